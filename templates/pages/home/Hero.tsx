import type { ReactElement } from 'react';
import { Link } from '../../components/Link.tsx';
import { usePage } from '../../page-context.ts';

export function Hero(): ReactElement {
  const { content, url } = usePage();
  const { welcome, title, text, buttons } = content.home.hero;
  return (
    <div className="hero on-dark">
      <div className="container">
        <div className="hero-words">
          {welcome && <p className="hero-welcome">{welcome}</p>}
          <h1>{title}</h1>
          <p className="lead muted">{text}</p>
          <div className="hero-buttons no-print">
            {buttons.map(({ label, to }, index) => (
              <Link key={label} to={to} className={index === buttons.length - 1 ? 'button' : 'button button-secondary'}>
                {label}
              </Link>
            ))}
          </div>
        </div>
        <img className="no-print" src={url('/artwork/hero.svg')} width={720} height={540} alt="" fetchPriority="high" />
      </div>
    </div>
  );
}
