import type { ReactElement } from 'react';
import { Button, ComboBox, Group, Input, ListBox, ListBoxItem, Popover, Text } from 'react-aria-components';
import type { LinkTarget } from '../../../api/records.ts';
import { useQuery } from '../../client/call.ts';
import { type FieldAttributes, matches } from '../../ui/Field.tsx';
import { ChevronDown } from '../../ui/icons.ts';
import { Loading } from '../../ui/Notice.tsx';
import '../../ui/popover.css';
import './LinkPicker.css';

const MOST_SHOWN = 60;

interface LinkPickerProps extends FieldAttributes {
  value: string;
  onChange: (address: string) => void;
}

/** Finds a page or a document of the site by its title, and takes any other address as typed. */
export function LinkPicker({
  value,
  onChange,
  'aria-invalid': isInvalid,
  ...attributes
}: LinkPickerProps): ReactElement {
  const targets = useQuery('GET /api/link-targets', {}, { dedupingInterval: 10_000 }).data;
  const chosen = targets?.find(({ address }) => address === value);
  const others = (targets ?? []).filter((target) => target !== chosen);
  const shown = chosen
    ? [chosen, ...others.toSorted((a, b) => Number(b.address.startsWith(value)) - Number(a.address.startsWith(value)))]
    : others.filter(({ title, address }) => matches(`${title} ${address}`, value));
  return (
    <ComboBox
      {...attributes}
      className="link-picker"
      allowsCustomValue
      // It stays open while the pages are on their way.
      allowsEmptyCollection={!targets}
      validationBehavior="aria"
      isInvalid={isInvalid}
      items={shown.slice(0, MOST_SHOWN)}
      inputValue={value}
      onInputChange={onChange}
      value={chosen?.address ?? null}
      onChange={(address) => address && onChange(String(address))}
    >
      <Group>
        <Input className="input" placeholder="Search the site, or paste an address" autoCapitalize="none" />
        <Button className="icon-button">
          <ChevronDown />
        </Button>
      </Group>
      {chosen && <p className="field-hint">Opens “{chosen.title}”</p>}
      <Popover className="popover link-options" maxHeight={320}>
        <ListBox<LinkTarget> renderEmptyState={() => <Loading />}>
          {({ address, title }) => (
            <ListBoxItem className="option" id={address} textValue={address}>
              <Text slot="label">{title}</Text>
              <Text slot="description" className="field-hint">
                {address}
              </Text>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
