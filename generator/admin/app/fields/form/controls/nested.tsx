import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { GroupDescription, ListDescription, Value, Values } from '../../../../../../templates/kit/description.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Tick } from '../../../ui/Field.tsx';
import { ArrowDown, ArrowUp, ChevronRight, Plus, Trash2 } from '../../../ui/icons.ts';
import { inSentence } from '../../../ui/words.ts';
import { type ControlProps, useEditor } from '../context.ts';
import { Control, Fields, OwnProblems, useFold } from '../Fields.tsx';
import { PinControl } from '../pin/PinControl.tsx';
import { asList, asText, asValues, idOf, isBlank, type Path, valueIn } from '../values.ts';
import './ListControl.css';

/** A heading, help and problems, over several controls. */
function Legend({
  field,
  path,
  children,
}: Pick<ControlProps, 'field' | 'path'> & { children: ReactNode }): ReactElement {
  return (
    <fieldset className="legend-set stack" id={idOf(path)} tabIndex={-1}>
      <legend>{field.label}</legend>
      {field.help && <p className="field-hint">{field.help}</p>}
      <OwnProblems path={path} />
      {children}
    </fieldset>
  );
}

function GroupFields({ group, path }: { group: GroupDescription; path: Path }): ReactElement {
  const { fields, position } = group;
  const onMap = fields.filter(({ name }) => Object.values(position ?? {}).includes(name));
  return (
    <Fields fields={fields.filter((field) => !onMap.includes(field))} path={path}>
      {position && <PinControl position={position} fields={onMap} path={path} />}
    </Fields>
  );
}

export function GroupControl({ field, path, value, onChange }: ControlProps): ReactElement {
  const group = field as GroupDescription;
  // A required list keeps its last item, so nothing else could empty such a group.
  const canBeOff = !group.required && group.fields.some(({ kind, required }) => kind === 'list' && required);
  const [isWanted, setWanted] = useState(false);
  const [kept, keep] = useState<Value>();
  const isOn = !canBeOff || isWanted || !isBlank(value);

  function toggle(): void {
    setWanted(!isOn);
    keep(value);
    onChange(isOn ? undefined : kept);
  }

  return (
    <Legend field={field} path={path}>
      {canBeOff && <Tick label={`Use ${inSentence(field.label)}`} checked={isOn} onChange={toggle} />}
      {isOn && <GroupFields group={group} path={path} />}
    </Legend>
  );
}

/** What tells an item from the others: its required fields first, such as a firm and its city. */
function wordsOf({ fields }: GroupDescription, values: Values): string[] {
  return fields
    .filter(({ hidden }) => !hidden)
    .toSorted((a, b) => Number(b.required) - Number(a.required))
    .map((field) => {
      const value = values[field.name];
      if (field.kind === 'choice') return field.choices?.find((choice) => choice.value === value)?.label ?? '';
      if (field.kind !== 'list' || field.item.kind !== 'group') return asText(value);
      const group = field.item;
      return asList(value)
        .map((item) => wordsOf(group, asValues(item))[0])
        .join(', ');
    })
    .filter(Boolean);
}

interface GroupItemProps {
  group: GroupDescription;
  label: string;
  path: Path;
  tools: ReactNode;
  startsOpen: boolean;
}

/** One of a list's groups, folded to a line so that the whole list can be seen and put in order. */
function GroupItem({ group, label, path, tools, startsOpen }: GroupItemProps): ReactElement {
  const [isOpen, setOpen] = useFold([path], startsOpen);
  const [title = label, detail] = wordsOf(group, asValues(valueIn(useEditor().values, path)));
  return (
    <fieldset className="group-item" aria-label={label}>
      <div className="group-item-bar">
        <button type="button" id={idOf(path)} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight />
          <span>
            <strong>{title}</strong> <span className="muted">{detail}</span>
          </span>
        </button>
        {tools}
      </div>
      {isOpen && (
        <div className="group-item-body stack">
          <OwnProblems path={path} />
          <GroupFields group={group} path={path} />
        </div>
      )}
    </fieldset>
  );
}

let lastId = 0;

function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);
}

export function ListControl({ field, path, value, onChange }: ControlProps): ReactElement {
  const { item, shorthand } = field as ListDescription;
  const onlyField = item.kind === 'group' ? item.fields.find(({ name }) => name === shorthand) : item;
  const blank = item.kind === 'group' ? {} : '';
  const items = field.required && asList(value).length === 0 ? [blank] : asList(value);
  // Values have no ids of their own. These follow the items about, so that each keeps its focus and its fold.
  const [ids, setIds] = useState(() => items.map(() => ++lastId));
  if (ids.length !== items.length) setIds(items.map((_, index) => ids[index] ?? ++lastId));
  const [removed, setRemoved] = useState<{ index: number; value: Value }>();
  const [announcement, announce] = useState('');
  const [added, setAdded] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const footer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-item="${added}"] :is(input, textarea, select)`)?.focus();
  }, [added]);

  function insert(index: number, inserted: Value): void {
    setIds(ids.toSpliced(index, 0, ++lastId));
    setAdded(lastId);
    setRemoved(undefined);
    onChange(items.toSpliced(index, 0, inserted));
  }

  function remove(index: number, one: Value): void {
    setIds(ids.toSpliced(index, 1));
    setRemoved(isBlank(one) ? undefined : { index, value: one });
    announce(`${item.label} ${index + 1} was removed.`);
    onChange(items.toSpliced(index, 1));
    footer.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  function move(from: number, to: number): void {
    if (to < 0 || to >= items.length) return;
    setIds(moved(ids, from, to));
    announce(`Moved to place ${to + 1} of ${items.length}.`);
    onChange(moved(items, from, to));
  }

  return (
    <Legend field={field} path={path}>
      <ol className="items stack" ref={list}>
        {items.map((one, index) => {
          const label = `${item.label} ${index + 1}`;
          const tools = (items.length > 1 || !field.required) && (
            <div className="item-tools">
              {/* Never disabled, which would drop the focus as an item reached the end. */}
              {items.length > 1 && (
                <>
                  <IconButton
                    label={`Move ${label} up`}
                    icon={ArrowUp}
                    aria-disabled={index === 0}
                    onPress={() => move(index, index - 1)}
                  />
                  <IconButton
                    label={`Move ${label} down`}
                    icon={ArrowDown}
                    aria-disabled={index === items.length - 1}
                    onPress={() => move(index, index + 1)}
                  />
                </>
              )}
              <IconButton label={`Remove ${label}`} icon={Trash2} onPress={() => remove(index, one)} />
            </div>
          );
          const itemPath = [...path, index];
          return (
            <li key={ids[index] ?? 0} data-item={ids[index]}>
              {item.kind === 'group' && !onlyField ? (
                <GroupItem
                  group={item}
                  label={label}
                  path={itemPath}
                  tools={tools}
                  startsOpen={items.length === 1 || ids[index] === added}
                />
              ) : (
                <div className="plain-item">
                  <Control
                    field={{ ...(onlyField ?? item), label, help: '', required: true }}
                    path={shorthand && typeof one === 'object' ? [...itemPath, shorthand] : itemPath}
                  />
                  {tools}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="cluster" ref={footer}>
        <Button icon={Plus} onPress={() => insert(items.length, blank)}>
          Add {items.length > 0 ? 'another ' : ''}
          {inSentence(item.label)}
        </Button>
        {removed && (
          <Button tone="quiet" onPress={() => insert(Math.min(removed.index, items.length), removed.value)}>
            Put back the removed {inSentence(item.label)}
          </Button>
        )}
      </div>
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </Legend>
  );
}
