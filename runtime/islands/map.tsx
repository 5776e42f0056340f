import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { spreadOut } from '../shared/places/map-layout.ts';
import { directoryWords } from '../words/directory.ts';
import { mapWords } from '../words/map.ts';
import { type Choices, NO_FILTERS } from './directory/choices.ts';
import { useWords } from './language.ts';
import { InfoCard } from './map/InfoCard.tsx';
import { MapFrame } from './map/MapFrame.tsx';
import { OfficeList } from './map/OfficeList.tsx';
import type { MappedMember, Office, Pin, Provider } from './map/types.ts';
import { putInAddress, useFilteredOffices } from './map/use-filtered-offices.ts';

interface MemberMapProps {
  members: MappedMember[];
  choices: Choices;
  provider: Provider;
}

function pinsOf(offices: readonly Office[]): Pin[] {
  const placed = offices.flatMap(({ id, label, position }) => (position ? [{ id, label, position }] : []));
  const offsets = spreadOut(placed.map(({ position }) => position));
  return placed.map((pin, index) => ({ ...pin, offset: offsets[index] ?? { x: 0, y: 0 } }));
}

/** An older link counts a member's offices, as in `northline-2`. */
function officeNamed(members: readonly MappedMember[], id: string): Office | undefined {
  return members
    .flatMap(({ slug, offices }) => offices.filter((office, index) => [office.id, `${slug}-${index + 1}`].includes(id)))
    .at(0);
}

/** Scrolls the list alone, where `scrollIntoView` would move the page as well. */
function scrollToEntry(list: HTMLElement, entry: HTMLElement): void {
  const top = entry.offsetTop - list.scrollTop;
  if (top < 0 || top + entry.offsetHeight > list.clientHeight) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
}

export default function MemberMap({ members, choices, provider }: MemberMapProps): ReactElement {
  const [{ gone }, { clear }] = [useWords(mapWords), useWords(directoryWords)];
  const { offices, summary, results, failure, Notes, change } = useFilteredOffices(members, choices);
  const [isGone, setGone] = useState(false);
  const [selection, setSelection] = useState<{ id: string }>();
  const selected = offices.find(({ id }) => id === selection?.id);
  const pins = useMemo(() => pinsOf(offices), [offices]);
  const list = useRef<HTMLUListElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);

  const select = useCallback((id: string | undefined) => {
    setSelection(id ? { id } : undefined);
    setGone(false);
    putInAddress({ office: id });
  }, []);

  const covered = useCallback(() => {
    if (!card.current || !stage.current || getComputedStyle(card.current).position !== 'absolute') return 0;
    return (card.current.offsetLeft + card.current.offsetWidth) / stage.current.offsetWidth;
  }, []);

  const selectedEntry = useCallback(() => list.current?.querySelector<HTMLElement>('[aria-current]'), []);

  useEffect(() => {
    const id = new URLSearchParams(location.search).get('office');
    const office = id ? officeNamed(members, id) : undefined;
    if (office) select(office.id);
    else if (id) setGone(true);
  }, [members, select]);

  useEffect(() => {
    const entry = selection && selectedEntry();
    if (!entry || !list.current) return;
    scrollToEntry(list.current, entry);
    card.current?.focus({ preventScroll: true });
    stage.current?.scrollIntoView({ block: 'nearest' });
  }, [selection, selectedEntry]);

  /** On a phone the entry is far below the map, and only a keyboard needs to see where the focus went. */
  function close(byKeyboard: boolean): void {
    selectedEntry()?.focus({ preventScroll: !byKeyboard });
    select(undefined);
  }

  return (
    <>
      {summary && (
        <div className="notice map-notice">
          <p role="status">{summary}</p>
          <button type="button" className="directory-clear" onClick={() => change(NO_FILTERS)}>
            {clear}
          </button>
        </div>
      )}
      {failure && (
        <p className="notice notice-warning map-notice" role="alert">
          {failure}
        </p>
      )}
      {results && Notes && (
        <div className="map-places">
          <Notes results={results} onChoose={change} />
        </div>
      )}
      {isGone && (
        <p className="notice notice-warning map-notice" role="alert">
          {gone}
        </p>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape closes the card from any control inside */}
      <div className="member-map" onKeyDown={(event) => event.key === 'Escape' && selected && close(true)}>
        <div ref={stage} className="map-stage needs-script">
          <MapFrame
            provider={provider}
            pins={pins}
            focus={summary ? pins[0]?.position : undefined}
            selection={selection}
            covered={covered}
            onSelect={select}
          />
          {selected && <InfoCard ref={card} office={selected} onClose={close} />}
        </div>
        <OfficeList ref={list} offices={offices} selectedId={selected?.id} onSelect={select} />
      </div>
    </>
  );
}
