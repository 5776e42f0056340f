import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  type SyntheticEvent,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { nearPosition } from '../shared/members/distance.ts';
import { type Filters, filterMembers } from '../shared/members/filter.ts';
import { WORDS_ONLY } from '../shared/members/query.ts';
import { squash } from '../shared/text/fold.ts';
import { directoryWords } from '../words/directory.ts';
import { type Card, makeWayForResults, readCards, showResults } from './directory/cards.ts';
import {
  type Choices,
  type CityGroups,
  carryFilters,
  FILTER_NAMES,
  filterQuery,
  MENUS,
  NO_FILTERS,
  offered,
  usableFilters,
} from './directory/choices.ts';
import { NearMenu } from './directory/NearMenu.tsx';
import type { NoMatchesProps } from './directory/NoMatches.tsx';
import { useLocation } from './directory/use-location.ts';
import { usePlaces } from './directory/use-places.ts';
import { LocateFixed } from './icons/lucide.tsx';
import { useWords } from './language.ts';
import { Menu } from './query/Menu.tsx';
import { SearchBox } from './query/SearchBox.tsx';
import { useAddressForm } from './query/use-address-form.ts';

interface DirectoryProps {
  label: string;
  total: number;
  /** A menu with no choices is left out. */
  choices: Choices;
  cities: CityGroups;
  /** The page of radon firms. */
  radon?: string | undefined;
  allMembersHref?: string | undefined;
}

// Most visits never need it. Offline, the count and "Clear filters" must do.
const NoMatches = lazy(() =>
  import('./directory/NoMatches.tsx').catch(() => ({ default: (_: NoMatchesProps): ReactNode => null })),
);

/** The menu's own spelling of "barrie" or "Barrie,ON". */
function listedCity(groups: CityGroups, near: string): string | undefined {
  return groups
    .flatMap(([, cities]) => cities)
    .find((city) => [city, city.slice(0, -2)].map(squash).includes(squash(near)));
}

export default function Directory({
  label,
  total,
  choices,
  cities,
  radon,
  allMembersHref,
}: DirectoryProps): ReactElement {
  const words = useWords(directoryWords);
  const { values, set, formProps } = useAddressForm(
    FILTER_NAMES,
    (name, value) =>
      (name === 'near' && listedCity(cities, value)) || (offered(choices, WORDS_ONLY, name, value) ?? value),
  );
  const { places, isLoading, failure: placesFailure, Notes } = usePlaces(values);
  const [cards, setCards] = useState<Card[]>();
  const { filters, unknown } = useMemo(() => usableFilters(values, choices, places), [values, choices, places]);
  const results = useMemo(() => cards && filterMembers(cards, filters, places), [cards, filters, places]);
  const countWith = useCallback(
    (changes: Partial<Filters>) => filterMembers(cards ?? [], { ...filters, ...changes }, places).matches.length,
    [cards, filters, places],
  );
  const { locate, isWaiting, failure, dismiss } = useLocation((position) => setNear(nearPosition(position)));

  const count = results?.matches.length ?? total;
  const isFiltered = FILTER_NAMES.some((name) => values[name].trim());
  const hasResults = isFiltered && (count > 0 || isLoading);
  const typedPlace = results?.query.origin?.value;
  // The list is not emptied for a word that may be about to turn out a town.
  const isLookingUp = isLoading && count === 0;
  const warnings = [
    failure,
    placesFailure,
    ...(isLoading || placesFailure ? [] : unknown).map((name) => words.notAChoice(values[name])),
  ];

  useLayoutEffect(() => setCards(readCards()), []);
  useLayoutEffect(
    () => (cards && results && !isLookingUp ? showResults(cards, results, words.distance) : undefined),
    [cards, results, isLookingUp, words],
  );
  useLayoutEffect(() => makeWayForResults(hasResults), [hasResults]);
  // A place counts before it has been looked up.
  const carried = filterQuery(isLoading || placesFailure ? { ...filters, near: values.near } : filters);
  useEffect(() => carryFilters(carried), [carried]);

  /** A place that was typed would overrule this one, so it is taken out of the box. */
  function setNear(near: string): void {
    dismiss();
    set(near && results && typedPlace ? { near, q: results.query.words.join(' ') } : { near });
  }

  function onChange(event: SyntheticEvent): void {
    const { name, value } = event.target as HTMLSelectElement;
    if (name === 'near') setNear(value);
    else formProps.onChange(event);
  }

  /** For a button that goes away once pressed, and would take the focus with it. */
  function widen(changes: Partial<Filters>): void {
    set(changes);
    formProps.ref.current?.focus({ preventScroll: true });
  }

  return (
    <search className="directory-filter needs-script no-print" aria-label={words.members}>
      <form {...formProps} onChange={onChange} className="directory-form" method="get" autoComplete="off" tabIndex={-1}>
        <SearchBox label={label} placeholder={words.placeholder} />
        <div className="directory-menus">
          {MENUS.filter((name) => choices[name].length > 0).map((name) => (
            <Menu key={name} name={name} label={words[name]} any={words.any}>
              {choices[name].map((choice) => (
                <option key={choice.value} value={choice.value} lang={choice.lang}>
                  {choice.label}
                </option>
              ))}
            </Menu>
          ))}
          <NearMenu groups={cities} value={isLoading || filters.near ? values.near : ''} label={filters.near} />
          <button type="button" className="button button-secondary directory-locate" onClick={locate}>
            <LocateFixed />
            {isWaiting ? words.locating : words.locate}
          </button>
        </div>
        {warnings.filter(Boolean).map((warning) => (
          <p key={warning} className="notice notice-warning" role="alert">
            {warning}
          </p>
        ))}
        {results && Notes && <Notes results={results} onChoose={widen} />}
        {radon && /\bradon/i.test(values.q) && (
          <p className="notice">
            {words.radon}
            <a href={radon}>{words.radonLink}</a>
          </p>
        )}
        <div className="directory-status">
          <p role="status">
            <strong>
              {isLookingUp ? words.searching : count === total ? words.total(total) : words.found(count, total)}
            </strong>
            {count > (results?.origin ? 0 : 1) && words.order(results?.origin?.value)}
          </p>
          {isFiltered && (
            <button type="button" className="directory-clear" onClick={() => widen(NO_FILTERS)}>
              {words.clear}
            </button>
          )}
        </div>
      </form>
      {cards && count === 0 && !isLoading && (
        <Suspense>
          <NoMatches
            listings={cards}
            filters={filters}
            countWith={countWith}
            choices={choices}
            allMembersHref={allMembersHref && `${allMembersHref}?${carried}`}
            onChange={widen}
          />
        </Suspense>
      )}
    </search>
  );
}
