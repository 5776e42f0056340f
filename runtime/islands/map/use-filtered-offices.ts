import { useEffect, useMemo, useState } from 'react';
import { byDistance } from '../../shared/members/distance.ts';
import { type Filters, filterMembers, type Results } from '../../shared/members/filter.ts';
import { type ListedOffice, type Listing, listingWords, searchable } from '../../shared/members/listing.ts';
import { directoryWords } from '../../words/directory.ts';
import { mapWords } from '../../words/map.ts';
import {
  type Choices,
  carryFilters,
  FILTER_NAMES,
  filterQuery,
  MENUS,
  NO_FILTERS,
  usableFilters,
} from '../directory/choices.ts';
import { type Places, usePlaces } from '../directory/use-places.ts';
import { useWords } from '../language.ts';
import type { MappedMember, Office } from './types.ts';

interface FilteredOffices {
  offices: Office[];
  /** What the filters leave, in words. Missing when there are none. */
  summary: string | undefined;
  results?: Results<Listing>;
  failure: string | undefined;
  Notes: Places['Notes'];
  change(changes: Partial<Filters>): void;
}

interface MapListing extends Listing {
  offices: (ListedOffice & { shown: Office })[];
}

function listingOf({ text, services, offices: all }: MappedMember): MapListing {
  const offices = all.map((office) => ({ ...office.listed, shown: office }));
  const read = all.flatMap((at) => [
    at.company,
    at.name,
    at.address,
    at.phone,
    at.email,
    at.secondaryName,
    at.secondaryEmail,
  ]);
  const words = listingWords([...read, text].join(' '), { services, offices });
  return { name: searchable(all[0]?.company ?? ''), words, category: '', services, offices };
}

/** A blank value is taken out. */
export function putInAddress(values: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, '', address);
}

/** The map has no controls of its own: it takes the list's filters from the address, and hands them back. */
export function useFilteredOffices(members: readonly MappedMember[], choices: Choices): FilteredOffices {
  const [words, filterWords] = [useWords(mapWords), useWords(directoryWords)];
  const [values, setValues] = useState(NO_FILTERS);
  const { places, isLoading, failure, Notes } = usePlaces(values);

  useEffect(() => {
    const address = new URLSearchParams(location.search);
    const read = Object.fromEntries(FILTER_NAMES.map((name) => [name, address.get(name) ?? ''])) as Filters;
    if (filterQuery(read)) setValues(read);
  }, []);
  useEffect(() => carryFilters(filterQuery(values)), [values]);

  function change(changes: Partial<Filters>): void {
    const next = { ...values, ...changes };
    putInAddress(next);
    setValues(filterQuery(next) ? next : NO_FILTERS);
  }

  const found = useMemo(() => {
    if (values === NO_FILTERS || isLoading)
      return { offices: members.flatMap(({ offices }) => offices), summary: undefined };
    const { filters } = usableFilters(values, choices, places);
    const results = filterMembers(members.map(listingOf), filters, places);
    const { matches, origin } = results;
    const offices = matches
      .flatMap((match) => match.offices)
      .filter(({ office }) => !filters.province || office.province === filters.province)
      .sort(byDistance)
      .map(({ office }) => office.shown);
    const labels = MENUS.map((name) => choices[name].find(({ value }) => value === filters[name])?.label);
    const narrowed = [filters.q.trim() && words.quoted(filters.q.trim()), ...labels].filter(Boolean).join(', ');
    const count = filterWords.found(matches.length, members.length);
    const summary = narrowed ? words.narrowedBy(count, narrowed) : count;
    return { offices, summary: origin ? summary + filterWords.order(origin.value) : summary, results };
  }, [members, values, places, isLoading, choices, words, filterWords]);

  return { ...found, failure, Notes, change };
}
