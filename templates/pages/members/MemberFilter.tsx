import type { ReactElement } from 'react';
import type { Choice, Choices, CityGroups } from '../../../runtime/islands/directory/choices.ts';
import { serviceKey, usualService } from '../../../runtime/shared/members/services.ts';
import { MAIN_CITIES } from '../../../runtime/shared/places/main-cities.ts';
import { placeLabel } from '../../../runtime/shared/places/place.ts';
import { provinceName } from '../../../runtime/shared/places/province-names.ts';
import { compareNatural } from '../../../runtime/shared/text/fold.ts';
import { type Language, wordsIn } from '../../../runtime/shared/text/language.ts';
import type { Member } from '../../collections/members.ts';
import { pagePath } from '../../collections/pages.ts';
import { Island } from '../../kit/Island.tsx';
import { type CategoryView, categoryViews, serviceName } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { memberWords } from '../../words/members.tsx';

function distinct(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.value, choice])).values()].sort((a, b) =>
    compareNatural(a.label, b.label),
  );
}

/** The services and provinces on offer are those that some member has. Their values are the same in each language. */
export function filterChoices(members: readonly Member[], language: Language): Choices {
  const services = members
    .flatMap((member) => member.services)
    .map((typed) => {
      const { name, lang } = serviceName(usualService(typed) ?? typed, language);
      return { value: serviceKey(typed), label: name.charAt(0).toUpperCase() + name.slice(1), lang };
    });
  const offices = members.flatMap((member) => member.contacts);
  const provinces = offices.map(({ province }) => ({ value: province, label: provinceName(province, language) }));
  return { service: distinct(services), category: [], province: distinct(provinces) };
}

/** The first province keeps its lead, and the rest are in order. */
function cityGroups(language: Language): CityGroups {
  const groups: CityGroups = MAIN_CITIES.map((cities) => [
    provinceName(cities[0]?.province ?? '', language),
    cities.map(placeLabel).sort(compareNatural),
  ]);
  return [...groups.slice(0, 1), ...groups.slice(1).sort(([a], [b]) => compareNatural(a, b))];
}

/** Over one category's members, or else over all. */
export function MemberFilter(props: { members: readonly Member[]; category?: CategoryView }): ReactElement {
  const { members, category } = props;
  const { content, url, language } = usePage();
  const words = wordsIn(language, memberWords);
  const categories = category ? [] : categoryViews(language).map(({ id, label }) => ({ value: id, label }));
  // Radon firms are listed on a page of their own, which a search of the members would never find.
  const radon = pagePath(content.pages, 'radon-certified-members');
  const filter = {
    label: category ? words.searchIn(category.label) : words.searchAll,
    total: members.length,
    choices: { ...filterChoices(members, language), category: categories },
    cities: cityGroups(language),
    radon: radon && url(radon),
    allMembersHref: category && url('/members'),
  };
  return <Island name="directory" props={filter} />;
}
