import type { ReactElement } from 'react';
import { Screen } from '../ui/Screen.tsx';

const HOME = { to: '/', label: 'Home' };

export function NotFound(): ReactElement {
  return <Screen title="There is nothing at this address" lead="It may have been renamed or deleted." back={HOME} />;
}

export function OwnersOnly(): ReactElement {
  return <Screen title="This is for owners" lead="Ask an owner to do it, or to make you an owner." back={HOME} />;
}
