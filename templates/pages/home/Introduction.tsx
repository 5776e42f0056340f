import type { ReactElement, ReactNode } from 'react';

interface IntroductionProps {
  title: string;
  text: string;
  /** What to do next: a button or a form. */
  children: ReactNode;
}

export function Introduction({ title, text, children }: IntroductionProps): ReactElement {
  return (
    <div className="introduction">
      <h2>{title}</h2>
      <p className="muted">{text}</p>
      {children}
    </div>
  );
}
