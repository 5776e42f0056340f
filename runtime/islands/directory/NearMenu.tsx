import { memo, type ReactElement } from 'react';
import { nearCity } from '../../shared/members/distance.ts';
import { MAIN_CITIES } from '../../shared/places/main-cities.ts';
import { compareNatural } from '../../shared/text/fold.ts';
import type { Choice } from './choices.ts';
import { Menu } from './Menu.tsx';

const GROUPS = MAIN_CITIES.map((cities) => ({
  province: cities[0]?.province,
  cities: cities.map((city) => nearCity(city).value).sort(compareNatural),
}));

/** `value` gains an option of its own when it is a smaller town, or the visitor's own location. */
export const NearMenu = memo(function NearMenu({ value, label }: Choice): ReactElement {
  const isListed = !value || GROUPS.some(({ cities }) => cities.includes(value));
  return (
    <Menu name="near" label="Near" any="Anywhere">
      {!isListed && <option value={value}>{/^-?\d/.test(label) ? `Location ${label}` : label}</option>}
      {GROUPS.map(({ province, cities }) => (
        <optgroup key={province} label={province}>
          {cities.map((city) => (
            <option key={city}>{city}</option>
          ))}
        </optgroup>
      ))}
    </Menu>
  );
});
