import { type CSSProperties, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { squash } from '../../../../../runtime/shared/text/fold.ts';
import { Segments } from '../../ui/Field.tsx';
import { Monitor, Smartphone } from '../../ui/icons.ts';
import './Preview.css';

// Keeps the part of the page that is being edited in view. Pages carry no marks for this, so it is found by its text.

const SHORTEST = 4;
const LONGEST = 30;

function elementsWith({ document }: Window, text: string): Element[] {
  const sought = squash(text).slice(0, LONGEST);
  if (sought.length < SHORTEST) return [];
  const found: Element[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (parent && squash(node.textContent ?? '').includes(sought) && parent.offsetParent) found.push(parent);
  }
  return found;
}

/** `title` tells the record from others on its page, where `text` alone might be anybody's, such as a city. */
function follow(page: Window, title: string, text: string): void {
  const heading = elementsWith(page, title).find((element) => element.closest('main'));
  const item = heading?.closest('main li, main article');
  const isOwn = (element: Element): boolean =>
    item?.contains(element) ??
    (!heading || !(heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING));
  const target = (text && elementsWith(page, text).find(isOwn)) || ((item || page.scrollY === 0) && heading);
  if (!target) return;
  target.closest('details')?.setAttribute('open', '');
  const { top, bottom } = target.getBoundingClientRect();
  // Not scrollIntoView(), which would move the admin's own window too.
  if (top < 0 || bottom > page.innerHeight) page.scrollBy({ top: top - page.innerHeight / 3, behavior: 'instant' });
}

interface Page {
  id: number;
  /** Without its anchor, which would draw the focus into the frame. */
  src: string;
  url: string;
  version: unknown;
}

/** Gives a new page the place of the one that it replaces: what was unfolded, and how far it was scrolled. */
function takePlace(next: Window, last: Window | null | undefined, anchor: string): void {
  if (last && last.innerHeight > 0 && (last.scrollY > 0 || last.location.pathname === next.location.pathname)) {
    const folds = [...last.document.querySelectorAll('details')];
    for (const [index, fold] of next.document.querySelectorAll('details').entries())
      fold.open = folds[index]?.open ?? fold.open;
    next.scrollTo({ top: last.scrollY, behavior: 'instant' });
    return;
  }
  const target = next.document.getElementById(decodeURIComponent(anchor));
  if (!target) return;
  (target.closest('details') ?? target.querySelector('details'))?.setAttribute('open', '');
  // Not scrollIntoView(), which would move the admin's own window too.
  next.scrollTo({ top: target.getBoundingClientRect().top - next.innerHeight / 4, behavior: 'instant' });
}

export interface Subject {
  /** The record's. */
  title: string;
  /** What is in the field that was last in use. */
  typing: string;
}

type FramesProps = Pick<Page, 'url' | 'version'> & Subject & { style: CSSProperties };

/** Each new version loads out of sight and then takes the last one's place, so nothing flickers. */
function Frames({ url, version, style, title, typing }: FramesProps): ReactElement[] {
  const [{ shown, loading }, setPages] = useState<{ shown?: Page; loading?: Page }>({});
  const visible = useRef<HTMLIFrameElement>(null);
  // One load at a time: under steady typing, a load that was always replaced would never be seen.
  if (!loading && (shown?.url !== url || shown.version !== version)) {
    setPages({ shown, loading: { id: (shown?.id ?? 0) + 1, src: url.replace(/#.*/, ''), url, version } });
  }

  useLayoutEffect(() => {
    const page = shown && visible.current?.contentDocument?.defaultView;
    if (page) follow(page, title, typing);
  }, [shown, title, typing]);

  function reveal(page: Page, frame: HTMLIFrameElement): void {
    // A load that failed leaves the browser's own error page, which is out of reach. The last good one stays.
    const next = frame.contentDocument?.defaultView;
    if (next) takePlace(next, visible.current?.contentDocument?.defaultView, page.url.split('#')[1] ?? '');
    setPages({ shown: next || !shown ? page : { ...page, id: shown.id, src: shown.src } });
  }

  return [shown, loading]
    .filter((page) => page !== undefined)
    .map((page) => (
      <iframe
        key={page.id}
        ref={page === shown ? visible : undefined}
        className={page === shown ? 'shown' : 'arriving'}
        title="Preview of the page"
        src={page.src}
        style={style}
        onLoad={page === loading ? (event) => reveal(page, event.currentTarget) : undefined}
      />
    ));
}

const WIDTHS = { desktop: 1200, phone: 390 };

type Device = keyof typeof WIDTHS;

const DEVICES = [
  {
    value: 'desktop',
    label: (
      <>
        <Monitor /> Desktop
      </>
    ),
  },
  {
    value: 'phone',
    label: (
      <>
        <Smartphone /> Phone
      </>
    ),
  },
] as const;

interface PreviewProps extends Subject {
  url: string;
  /** The work has errors, so the page has stand-ins or is an earlier one. */
  isUnfinished: boolean;
  /** The page is loaded again whenever this is another value. */
  version: unknown;
}

/** The real page, laid out at a device's width and scaled down to fit. */
export function Preview({ isUnfinished, ...page }: PreviewProps): ReactElement {
  const [device, setDevice] = useState<Device>(innerWidth < 700 ? 'phone' : 'desktop');
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    observer.observe(stage.current as Element);
    return () => observer.disconnect();
  }, []);

  const width = device === 'desktop' ? Math.max(WIDTHS.desktop, room.width) : WIDTHS.phone;
  const scale = Math.min(1, room.width / width);
  return (
    <section className="preview" aria-label="Preview">
      <header className="bar">
        <h2>{isUnfinished ? 'Preview, unfinished' : 'Preview'}</h2>
        <Segments<Device> label="Preview width" choices={DEVICES} value={device} onChange={setDevice} />
      </header>
      <div className="preview-stage" ref={stage}>
        {/* Hidden behind the form on a phone, it loads nothing. */}
        {room.width > 0 && (
          <div className="preview-page" style={{ width: width * scale }}>
            <Frames {...page} style={{ width, height: room.height / scale, scale }} />
          </div>
        )}
      </div>
    </section>
  );
}
