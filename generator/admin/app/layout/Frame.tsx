import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { call } from '../client/call.ts';
import { saveAllWork } from '../editor/work/Autosave.ts';
import { Brand } from '../frame/Brand.tsx';
import { type ScreenEntry, useAdmin, useOwnCollections } from '../frame/context.ts';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import { collectionPath } from '../frame/paths.ts';
import { PublishingAlert, SiteStatus } from '../publishing/SiteStatus.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { ArrowUpRight, ChevronRight, LogOut, Menu, X } from '../ui/icons.ts';
import { Failure } from '../ui/Notice.tsx';
import { NotFound, OwnersOnly } from '../ui/Screen.tsx';
import { useAction } from '../ui/use-action.ts';
import './Frame.css';

function Account(): ReactElement {
  const { name, role } = useAdmin().person;
  const signOut = useAction(async () => {
    // What cannot be saved now stays in this browser, and is sent when they next sign in.
    await saveAllWork().catch(() => {});
    await call('DELETE /api/session', {});
    // A fresh page keeps nothing of this person's in memory.
    location.assign('/');
  });
  return (
    <>
      <Failure error={signOut.error} />
      <div className="account bar">
        <p>
          <strong>{name}</strong> <span className="field-hint">{role === 'owner' ? 'Owner' : 'Editor'}</span>
        </p>
        <IconButton label="Sign out" icon={LogOut} onPress={() => signOut.run()} />
      </div>
    </>
  );
}

const OPEN_AT_FIRST = 2;

/** Whether it is folded is remembered while the tab is open, since the menu goes away during editing. */
function MenuSection(props: { title: string; startsOpen: boolean; children: ReactNode }): ReactElement {
  const name = `menu ${props.title}`;
  return (
    <details
      open={(sessionStorage.getItem(name) ?? String(props.startsOpen)) === 'true'}
      onToggle={({ currentTarget }) => sessionStorage.setItem(name, String(currentTarget.open))}
    >
      <summary className="sidebar-heading bar">
        {props.title} <ChevronRight />
      </summary>
      <ul className="plain-list">{props.children}</ul>
    </details>
  );
}

function Sidebar({ screens, onChoose }: { screens: ScreenEntry[]; onChoose?: () => void }): ReactElement {
  const { siteUrl, hasFrench, sections: order } = useAdmin();
  const [path] = useLocation();
  const collections = useOwnCollections().toSorted((a, b) => a.label.localeCompare(b.label));
  const used = collections.map(({ section }) => section);
  const sections = [...new Set([...order, ...used])].filter((section) => used.includes(section));

  function item(to: string, label: ReactNode): ReactElement {
    const isCurrent = path === to || path.startsWith(`${to}/`);
    return (
      <li key={to}>
        <Link href={to} aria-current={isCurrent ? 'page' : undefined} onClick={onChoose}>
          {label}
        </Link>
      </li>
    );
  }

  return (
    <nav className="sidebar" aria-label="Admin">
      <Brand />
      <div className="sidebar-links">
        <ul className="plain-list">
          {screens.map(
            ({ path, menu, needsFrench }) =>
              menu && (hasFrench || !needsFrench) && item(path, [<menu.icon key="icon" />, menu.label]),
          )}
          {siteUrl && (
            <li>
              <a href={siteUrl} target="_blank" rel="noreferrer">
                <ArrowUpRight />
                View the site
              </a>
            </li>
          )}
        </ul>
        {sections.map((section, index) => {
          const own = collections.filter((collection) => collection.section === section);
          const isHere = own.some((collection) => collectionPath(collection) === path);
          return (
            <MenuSection key={section} title={section} startsOpen={index < OPEN_AT_FIRST || isHere}>
              {own.map((collection) => item(collectionPath(collection), collection.label))}
            </MenuSection>
          );
        })}
      </div>
      <footer>
        <SiteStatus onChoose={onChoose} />
        <Account />
      </footer>
    </nav>
  );
}

/** On a phone, the menu slides in from a bar at the top. */
function PhoneBar({ screens }: { screens: ScreenEntry[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <header className="phone-bar bar">
      <Link href="/">
        <Brand />
      </Link>
      <Button tone="quiet" icon={Menu} onPress={() => setOpen(true)}>
        Menu
      </Button>
      <ModalOverlay className="backdrop drawer-backdrop" isOpen={isOpen} isDismissable onOpenChange={setOpen}>
        <Modal className="drawer">
          <Dialog aria-label="Menu">
            <IconButton label="Close" icon={X} onPress={() => setOpen(false)} />
            <Sidebar screens={screens} onChoose={() => setOpen(false)} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </header>
  );
}

export function Frame({ screens }: { screens: ScreenEntry[] }): ReactElement {
  const [path] = useLocation();
  const isOwner = useAdmin().person.role === 'owner';
  const allowed = screens.filter(({ ownerOnly }) => isOwner || !ownerOnly);
  const hasMenu = !screens.some((screen) => screen.fillsWindow && screen.path === path);

  useEffect(() => void scrollTo(0, 0), [path]);

  return (
    <div className={hasMenu ? 'frame' : undefined}>
      {hasMenu && (
        <>
          <a className="skip-link button" href="#main">
            Skip the menu
          </a>
          <PhoneBar screens={allowed} />
          <Sidebar screens={allowed} />
        </>
      )}
      <main id="main" tabIndex={-1}>
        {hasMenu && <PublishingAlert />}
        <ErrorBoundary key={path}>
          <Switch>
            {screens.map((screen) => (
              <Route key={screen.path} path={screen.path}>
                {allowed.includes(screen) ? <screen.component /> : <OwnersOnly />}
              </Route>
            ))}
            <Route path="/setup">
              <Redirect to="/" replace />
            </Route>
            <Route component={NotFound} />
          </Switch>
        </ErrorBoundary>
      </main>
    </div>
  );
}
