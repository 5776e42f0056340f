import type { ReactElement } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { IconButton } from './Button.tsx';
import { Ellipsis, type IconComponent } from './icons.ts';
import './popover.css';

export interface MenuAction {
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
              <MenuItem
                key={label}
                className={danger ? 'option danger' : 'option'}
                textValue={label}
                onAction={onAction}
              >
                <Icon />
                {label}
              </MenuItem>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
