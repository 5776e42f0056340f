import { memo, type ReactElement } from 'react';
import { nearCity } from '../../shared/members/filter.ts';
import { CITIES } from '../../shared/places/cities.ts';
import { PROVINCES } from '../../shared/places/provinces.ts';
import { compareNatural } from '../../shared/text/fold.ts';
import { Menu } from './Menu.tsx';

// Most members and visitors are in Ontario, so it leads.
const GROUPS = [...new Set([PROVINCES.ON, ...Object.values(PROVINCES)])].map((province) => ({
  province,
  cities: CITIES.filter((city) => city.province === province)
    .map(nearCity)
    .sort(compareNatural),
}));

/** `position` is the value to offer when the visitor's own location, and not a city, is in use. */
export const NearMenu = memo(function NearMenu({ position }: { position: string | undefined }): ReactElement {
  return (
    <Menu name="near" label="Near" any="Anywhere">
      {position && <option value={position}>{`Location ${position}`}</option>}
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
