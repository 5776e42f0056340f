import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { Link } from 'wouter';
import { ArrowLeft } from './icons.ts';
import './Screen.css';

export interface Back {
  to: string;
  label: string;
}

/** Names the browser's tab, and takes the focus on arrival so that a screen reader says where it is. */
export function ScreenTitle({ children }: { children: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${children} · Admin`;
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function BackLink({ to, label }: Back): ReactElement {
  return (
    <Link className="back-link" href={to}>
      <ArrowLeft />
      {label}
    </Link>
  );
}

interface ScreenProps {
  title: string;
  /** One sentence on what the screen is for. */
  lead?: ReactNode;
  back?: Back | undefined;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Screen({ title, lead, back, actions, children }: ScreenProps): ReactElement {
  return (
    <div className="screen">
      <header className="screen-header cluster">
        <div className="stack">
          {back && <BackLink {...back} />}
          <ScreenTitle key={back?.to}>{title}</ScreenTitle>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="cluster">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A titled part of a screen. */
export function Section(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className="screen-section stack" aria-labelledby={id}>
      <header className="bar cluster">
        <h2 id={id}>{props.title}</h2>
        {props.actions}
      </header>
      {props.children}
    </section>
  );
}

/** Stands where a list would, and says what to do about it. */
export function Empty({ children }: { children: ReactNode }): ReactElement {
  return <div className="empty">{children}</div>;
}

const HOME = { to: '/', label: 'Home' };

export function NotFound(): ReactElement {
  return <Screen title="There is nothing at this address" lead="It may have been renamed or deleted." back={HOME} />;
}

export function OwnersOnly(): ReactElement {
  return <Screen title="This is for owners" lead="Ask an owner to do it, or to make you an owner." back={HOME} />;
}
