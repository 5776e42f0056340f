import { Children, type ReactElement, type ReactNode } from 'react';
import type { IconComponent } from '../../runtime/islands/icons/lucide.tsx';
import { Link } from './Link.tsx';

interface CardProps {
  as?: 'div' | 'li' | 'article' | 'section';
  id?: string;
  icon?: IconComponent;
  eyebrow?: ReactNode;
  title?: string;
  level?: 2 | 3 | 4;
  /** Makes the whole card a link, named by its title. */
  to?: string;
  className?: string;
  lang?: string | undefined;
  children?: ReactNode;
}

export function Card(props: CardProps): ReactElement {
  const { as: Box = 'div', id, icon: Icon, eyebrow, title, level = 3, to, className, lang, children } = props;
  const Heading = `h${level}` as const;
  return (
    <Box id={id} lang={lang} className={className ? `card ${className}` : 'card'}>
      {Icon && (
        <span className="icon-badge">
          <Icon />
        </span>
      )}
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      {title && (
        <Heading className="card-title">
          {to ? (
            <Link to={to} className="card-link">
              {title}
            </Link>
          ) : (
            title
          )}
        </Heading>
      )}
      {children}
    </Box>
  );
}

interface GridProps {
  size?: 'small' | 'large';
  className?: string;
  /** Shown in place of a grid with no items. */
  empty?: ReactElement;
  /** List items, such as `<Card as="li">`. */
  children: ReactNode;
}

export function Grid({ size, className, empty, children }: GridProps): ReactElement {
  if (empty && Children.count(children) === 0) return empty;
  return <ul className={['grid', size && `grid-${size}`, className].filter(Boolean).join(' ')}>{children}</ul>;
}
