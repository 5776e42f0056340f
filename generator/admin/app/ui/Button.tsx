import type { ReactElement, ReactNode } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaProps,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
} from 'react-aria-components';
import { Link } from 'wouter';
import { Ellipsis, type IconComponent, LoaderCircle } from './icons.ts';
import './Button.css';
import './popover.css';

interface Look {
  /** At most one primary button to a screen or dialog. */
  tone?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: IconComponent;
  children: ReactNode;
}

type Behaviour = Omit<AriaProps, 'children' | 'className'>;

export type ButtonProps = Look & Behaviour;

/** With `isPending` it shows a spinner and ignores presses, but keeps the focus. */
export function Button({ tone = 'secondary', icon: Icon, children, isPending, ...props }: ButtonProps): ReactElement {
  // React Aria's own `isPending` leaves an announcement behind that names nothing once the button has gone.
  const waiting = { type: 'button', 'aria-disabled': true, onPress: undefined } as const;
  return (
    <AriaButton className={`button button-${tone}`} {...props} {...(isPending && waiting)}>
      {isPending ? <LoaderCircle className="spinning" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

/** Leads to another screen. */
export function ButtonLink({ tone = 'secondary', icon: Icon, children, to }: Look & { to: string }): ReactElement {
  return (
    <Link className={`button button-${tone}`} href={to}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

export function IconButton(props: { label: string; icon: IconComponent } & Behaviour): ReactElement {
  const { label, icon: Icon, ...behaviour } = props;
  return (
    <AriaButton className="icon-button" aria-label={label} {...behaviour}>
      <span title={label}>
        <Icon />
      </span>
    </AriaButton>
  );
}

interface MenuAction {
  label: string;
  icon: IconComponent;
  onAction: () => void;
  danger?: boolean;
}

/** The "…" button. An action that does not apply may be left as `false`. */
export function ActionMenu(props: { label: string; actions: (MenuAction | false | null | undefined)[] }): ReactElement {
  return (
    <MenuTrigger>
      <IconButton label={props.label} icon={Ellipsis} />
      <Popover className="popover" placement="bottom end">
        <Menu>
          {props.actions
            .filter((action) => !!action)
            .map(({ label, icon: Icon, onAction, danger }) => (
              <MenuItem key={label} className="option" data-danger={danger} textValue={label} onAction={onAction}>
                <Icon />
                {label}
              </MenuItem>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
