import { type ReactElement, Suspense, useEffect, useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { Brand } from '../frame/Brand.tsx';
import { useAdmin } from '../frame/context.ts';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import { NotFound, OwnersOnly } from '../frame/refusals.tsx';
import type { ScreenEntry } from '../frame/screen-entry.ts';
import { PublishingAlert } from '../publishing/SiteStatus.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Menu, X } from '../ui/icons.ts';
import { Loading } from '../ui/Loaded.tsx';
import { Sidebar } from './Sidebar.tsx';
import './Frame.css';

/** On a phone, the menu slides in from a bar at the top. */
function PhoneBar({ screens }: { screens: ScreenEntry[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <header className="phone-bar">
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
          <Suspense fallback={<Loading />}>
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
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
