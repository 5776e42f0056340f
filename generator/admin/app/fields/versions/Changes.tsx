import { type ChangeObject, diffLines, diffWordsWithSpace } from 'diff';
import { type ReactElement, useId } from 'react';
import { type FieldDescription, labelOf } from '../../../../../templates/kit/description.ts';
import { FROM } from '../../../../../templates/kit/french-fields.ts';
import type { FileInfo, Version } from '../../../api/records.ts';
import { fieldsAlong, labelAt } from '../form/values.ts';
import { type Difference, differences, textOf } from './differences.ts';
import './versions.css';
import { ChosenFile } from '../media/FileControl.tsx';

const CONTEXT = 90;
const LONGEST_UNMARKED = 40;

/** Long unchanged stretches keep only their ends. */
function shortened(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length < CONTEXT * 3) return text;
  const head = isFirst ? '' : text.slice(0, CONTEXT).replace(/\S*$/, '');
  const tail = isLast ? '' : text.slice(-CONTEXT).replace(/^\S*/, '');
  return `${head}…${tail}`;
}

function partsOf(from: string, to: string, byLine = false): Partial<ChangeObject<string>>[] {
  const whole = [
    { value: from, removed: true },
    { value: to, added: true },
  ];
  if (Math.max(from.length, to.length) < LONGEST_UNMARKED && !byLine) return whole;
  // Texts with little in common would take seconds to match up, and read no better for it.
  const options = { maxEditLength: 400 };
  return (byLine ? diffLines(`${from}\n`, `${to}\n`, options) : diffWordsWithSpace(from, to, options)) ?? whole;
}

interface MarkedProps {
  text: string;
  /** The other version. What it lacks is marked. */
  against: string;
  as: 'ins' | 'del' | 'mark';
  byLine?: boolean;
}

/** One version of a text. */
function Marked({ text, against, as: Mark, byLine }: MarkedProps): ReactElement {
  if (!text) return <span className="muted">Nothing</span>;
  const parts = partsOf(against, text, byLine).filter(({ removed }) => !removed);
  return (
    <span className="marked">
      {parts.map(({ value = '', added }, index) => {
        const key = `${index}`;
        // A run of new words reads as one change, spaces and all.
        const joins = value === ' ' && parts[index - 1]?.added && parts[index + 1]?.added;
        return added || joins ? (
          <Mark key={key}>{value}</Mark>
        ) : (
          shortened(value, index === 0, index === parts.length - 1)
        );
      })}
    </span>
  );
}

export interface Worded {
  label: string;
  before: string;
  after: string;
  byLine?: boolean;
}

export function inWords(fields: FieldDescription[], { path, before, after }: Difference): Worded {
  const trail = fieldsAlong(fields, path);
  const field = trail.length === path.length ? trail.at(-1) : undefined;
  return {
    label: field ? labelAt(fields, path) : labelOf(String(path.at(-1))),
    before: textOf(field, before),
    after: textOf(field, after),
    byLine: field?.kind === 'album' || (field?.kind === 'list' && field.item.kind === 'group'),
  };
}

type Compared = Partial<Pick<Version, 'values' | 'raw'>> | null;

/** A file too broken to have fields, or one whose comments alone changed, is compared as text. */
function compare(fields: FieldDescription[], before: Compared, after: Compared): Worded[] {
  const hasFields = [before, after].every((side) => !side || side.values);
  const found = hasFields ? differences(fields, before?.values, after?.values) : [];
  // The source of a translation is only worth showing when nothing else changed.
  const shown = found.filter(({ path }) => !String(path.at(-1)).endsWith(FROM));
  if (found.length > 0) return (shown.length > 0 ? shown : found).map((difference) => inWords(fields, difference));
  if (before?.raw === after?.raw || (hasFields && after?.raw === undefined)) return [];
  return [{ label: 'The file’s text', before: before?.raw ?? '', after: after?.raw ?? '', byLine: true }];
}

type Names = [before: string, after: string];
export const SINCE_TRANSLATED: Names = ['English, when translated', 'English, now'];

/** Two versions of a text, each with what the other lacks marked. */
export function Sides({ names, before, after, byLine }: Omit<Worded, 'label'> & { names: Names }): ReactElement {
  return (
    <div className="sides">
      <p>
        <span className="side-name">{names[0]}</span>
        <Marked text={before} against={after} as="del" byLine={byLine} />
      </p>
      <p>
        <span className="side-name">{names[1]}</span>
        <Marked text={after} against={before} as="ins" byLine={byLine} />
      </p>
    </div>
  );
}

interface ChangesProps {
  fields: FieldDescription[];
  /** Null where there was, or is, no record. */
  before: Compared;
  after: Compared;
  names?: Names;
}

/** What differs between two versions of a record, field by field. */
export function Changes({ fields, before, after, names = ['Before', 'After'] }: ChangesProps): ReactElement {
  const changes = compare(fields, before, after);
  if (changes.length === 0) return <p className="muted">No field differs.</p>;
  return (
    <dl className="changes">
      {changes.map(({ label, byLine, ...text }) => (
        <div key={label}>
          <dt>{label}</dt>
          {before && after ? (
            <dd>
              <Sides names={names} byLine={byLine} {...text} />
            </dd>
          ) : (
            <dd className="marked">{before ? text.before : text.after}</dd>
          )}
        </div>
      ))}
    </dl>
  );
}

export type Side = 'before' | 'after';

interface ChooserProps extends Worded {
  names: Record<Side, string>;
  /** Where the two are pictures or documents, whose names would not tell them apart. */
  files?: Record<Side, FileInfo | undefined>;
  chosen: Side | undefined;
  onChoose: (side: Side) => void;
}

/** Two versions of one field, side by side. Neither is chosen to begin with. */
export function Chooser({ label, names, files, chosen, onChoose, byLine, ...text }: ChooserProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="chooser">
      <legend className="field-label">{label}</legend>
      <div className="sides">
        {(['before', 'after'] as const).map((side) => (
          <label key={side} className="tick">
            <input type="radio" name={name} required checked={chosen === side} onChange={() => onChoose(side)} />
            <span className="field-label">{names[side]}</span>
            {files?.[side] ? (
              <ChosenFile name={text[side]} file={files[side]} />
            ) : (
              <Marked
                text={text[side]}
                against={side === 'after' ? text.before : text.after}
                as="mark"
                byLine={byLine}
              />
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
