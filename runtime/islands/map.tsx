import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { spreadOut } from '../shared/places/map-layout.ts';
import { InfoCard } from './map/InfoCard.tsx';
import { MapFrame } from './map/MapFrame.tsx';
import { OfficeList } from './map/OfficeList.tsx';
import type { Office, Pin, Provider } from './map/types.ts';

interface MemberMapProps {
  offices: Office[];
  provider: Provider;
}

function pinsOf(offices: readonly Office[]): Pin[] {
  const placed = offices.flatMap(({ id, label, position }) => (position ? [{ id, label, position }] : []));
  const offsets = spreadOut(placed.map(({ position }) => position));
  return placed.map((pin, index) => ({ ...pin, offset: offsets[index] ?? { x: 0, y: 0 } }));
}

function putInAddress(id: string | undefined): void {
  const address = new URL(location.href);
  if (id) address.searchParams.set('office', id);
  else address.searchParams.delete('office');
  history.replaceState(null, '', address);
}

/** Scrolls the list alone, where `scrollIntoView` would move the page as well. */
function scrollToEntry(list: HTMLElement, entry: HTMLElement): void {
  const top = entry.offsetTop - list.scrollTop;
  if (top < 0 || top + entry.offsetHeight > list.clientHeight) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
}

export default function MemberMap({ offices, provider }: MemberMapProps): ReactElement {
  const [selection, setSelection] = useState<{ id: string }>();
  const selected = offices.find(({ id }) => id === selection?.id);
  const pins = useMemo(() => pinsOf(offices), [offices]);
  const list = useRef<HTMLUListElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);

  const select = useCallback((id: string | undefined) => {
    setSelection(id ? { id } : undefined);
    putInAddress(id);
  }, []);

  const covered = useCallback(() => {
    if (!card.current || !stage.current || getComputedStyle(card.current).position !== 'absolute') return 0;
    return (card.current.offsetLeft + card.current.offsetWidth) / stage.current.offsetWidth;
  }, []);

  const selectedEntry = useCallback(() => list.current?.querySelector<HTMLElement>('[aria-current]'), []);

  useEffect(() => {
    const id = new URLSearchParams(location.search).get('office');
    if (id) setSelection({ id });
  }, []);

  useEffect(() => {
    const entry = selection && selectedEntry();
    if (!entry || !list.current) return;
    scrollToEntry(list.current, entry);
    card.current?.focus({ preventScroll: true });
    stage.current?.scrollIntoView({ block: 'nearest' });
  }, [selection, selectedEntry]);

  function close(): void {
    selectedEntry()?.focus();
    select(undefined);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape closes the card from any control inside
    <div className="member-map" onKeyDown={(event) => event.key === 'Escape' && selected && close()}>
      <div ref={stage} className="map-stage needs-script">
        <MapFrame provider={provider} pins={pins} selection={selection} covered={covered} onSelect={select} />
        {selected && <InfoCard ref={card} office={selected} onClose={close} />}
      </div>
      <OfficeList ref={list} offices={offices} selectedId={selected?.id} onSelect={select} />
    </div>
  );
}
