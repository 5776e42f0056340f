import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { matcher, nearPosition, readNear } from '../shared/members/filter.ts';
import { countOf } from '../shared/text/count.ts';
import { arrange, type Card, makeWayForResults, readCards, showOnly } from './directory/cards.ts';
import { type Choices, FILTER_NAMES, type FilterValues, MENUS, NO_FILTERS, offered } from './directory/choices.ts';
import { Menu } from './directory/Menu.tsx';
import { NearMenu } from './directory/NearMenu.tsx';
import { NoMatches } from './directory/NoMatches.tsx';
import { useLocation } from './directory/use-location.ts';
import { LocateFixed } from './icons/lucide.tsx';
import { SearchBox } from './query/SearchBox.tsx';
import { useAddressForm } from './query/use-address-form.ts';

interface DirectoryProps {
  label: string;
  total: number;
  /** A menu with no choices is left out. */
  choices: Choices;
  allMembersHref?: string | undefined;
}

const MENU_LABELS = { service: 'Service', category: 'Category', province: 'Province' };

export default function Directory({ label, total, choices, allMembersHref }: DirectoryProps): ReactElement {
  const { values, set, formProps } = useAddressForm(
    FILTER_NAMES,
    (name, value) => offered(choices, name, value) ?? value,
  );
  const { locate, isWaiting, failure } = useLocation((position) => set({ near: nearPosition(position) }));
  const [cards, setCards] = useState<Card[]>();

  // An old or mistyped link may name something that is not on offer. It is left out, and the page says so.
  const unknown = FILTER_NAMES.filter((name) => offered(choices, name, values[name]) === undefined);
  const filters: FilterValues = { ...values, ...Object.fromEntries(unknown.map((name) => [name, ''])) };
  const near = useMemo(() => readNear(filters.near), [filters.near]);
  const shown = cards?.filter(matcher(filters));
  const count = shown?.length ?? total;
  const isFiltered = FILTER_NAMES.some((name) => values[name].trim());
  const hasResults = isFiltered && count > 0;

  useLayoutEffect(() => setCards(readCards()), []);
  useLayoutEffect(() => cards && arrange(cards, near?.position), [cards, near]);
  useLayoutEffect(() => cards && shown && showOnly(cards, shown), [cards, shown]);
  useLayoutEffect(() => makeWayForResults(hasResults), [hasResults]);

  /** For a button that goes away once pressed, and would take the focus with it. */
  function widen(changes: Partial<FilterValues>): void {
    set(changes);
    formProps.ref.current?.focus({ preventScroll: true });
  }

  return (
    <search className="directory-filter needs-script no-print" aria-label="Members">
      <form {...formProps} className="directory-form" method="get" autoComplete="off" tabIndex={-1}>
        <SearchBox label={label} placeholder="Name, city or service" />
        <div className="directory-menus">
          {MENUS.filter((name) => choices[name].length > 0).map((name) => (
            <Menu key={name} name={name} label={MENU_LABELS[name]} any="Any">
              {choices[name].map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {choice.label}
                </option>
              ))}
            </Menu>
          ))}
          <NearMenu position={near?.isCity === false ? near.value : undefined} />
          <button type="button" className="button button-secondary directory-locate" onClick={locate}>
            <LocateFixed />
            {isWaiting ? 'Finding you…' : 'Use my location'}
          </button>
        </div>
        {failure && !near && (
          <p className="notice notice-warning" role="alert">
            {failure}
          </p>
        )}
        {unknown.map((name) => (
          <p key={name} className="notice notice-warning" role="alert">
            {`“${values[name]}” is not a choice here, so the list is not narrowed by it.`}
          </p>
        ))}
        <div className="directory-status">
          <p role="status">
            <strong>{count === total ? countOf(total, 'member') : `${count} of ${countOf(total, 'member')}`}</strong>
            {count > 1 && (near ? ', nearest first' : ', A to Z')}
          </p>
          {isFiltered && (
            <button type="button" className="directory-clear" onClick={() => widen(NO_FILTERS)}>
              Clear filters
            </button>
          )}
        </div>
      </form>
      {cards && count === 0 && (
        <NoMatches
          listings={cards}
          filters={filters}
          choices={choices}
          allMembersHref={allMembersHref}
          onRemove={(name) => widen({ [name]: '' })}
        />
      )}
    </search>
  );
}
