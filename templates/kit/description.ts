// What a field and a collection say about themselves, as plain data that can be sent to a browser.

/** Kinds whose value is one piece of text, as it was typed. */
export type TextKind =
  | 'line'
  | 'paragraph'
  | 'markdown'
  | 'date'
  /** A day, a month or a year. */
  | 'roughDate'
  | 'time'
  | 'email'
  | 'phone'
  /** A page of this site or an outside address. */
  | 'link'
  /** An outside address only. */
  | 'website'
  | 'number'
  /** One half of a group's `position`. */
  | 'coordinate'
  | 'choice'
  /** The name of a picture beside the record. */
  | 'image'
  /** The name of a document beside the record. */
  | 'download';

export type FieldKind = TextKind | 'flag' | 'words' | 'group' | 'list' | 'album';

/** A field applies only to the records with these names, or only while a field beside it has one of these values. */
export type Condition = { slugs: readonly string[] } | { field: string; is: readonly (string | boolean)[] };

/** The fields of a group that place a pin on a map. */
export interface Position {
  latitude: string;
  longitude: string;
  /** A flag that placing the pin turns off. */
  approximate?: string;
}

export interface Choice {
  value: string;
  label: string;
}

/** What a schema may say with `.meta({ … })`, beside the help that it gives with `.describe()`. */
export interface FieldNotes {
  /** Set by the readers in `collections/fields/`. */
  kind?: TextKind | 'flag';
  /** Made from the field's name, if missing. */
  label?: string;
  /** More help for those who edit the file by hand. A form does not show it. */
  byHand?: string;
  when?: Condition;
  /** Set by the readers of words and files. False on a group or a list holds for all that is in it. */
  translatable?: boolean;
  /** Seldom needed, so a form may fold it away. */
  advanced?: boolean;
  /** Kept by the program. Staff never see or type it. */
  hidden?: boolean;
  /** A new record's form starts with it, because it helps to fill in the others. */
  leads?: boolean;
  /** A date that a new record gets when it gives none: the day that it is added. A copy does not inherit it. */
  dayAdded?: boolean;
  /** For a `choice`, all that is allowed. For any other kind, suggestions. */
  choices?: readonly Choice[];
  /** The path of a collection whose records' names are the choices. */
  choicesFrom?: string;
  position?: Position;
  /** For `words`: a form shows a tick box, which stands for these words or for none. */
  ticked?: readonly string[];
  /** For a list: what one item is called, such as "Office". */
  itemLabel?: string;
  /** For a list of groups: the fields that tell one item from another, surest first. The default is its first field. */
  identity?: readonly string[];
  /** For a list of groups: the field that an item typed as plain text fills. */
  shorthand?: string;
  /** For a list whose `identity` is a key and then words: the key of an item that has none written. */
  defaultKey?: (words: string, index: number) => string;
}

declare module 'zod' {
  interface GlobalMeta extends FieldNotes {}
}

interface Described
  extends Pick<FieldNotes, 'when' | 'advanced' | 'hidden' | 'leads' | 'dayAdded' | 'choices' | 'choicesFrom'> {
  /** Its key in the values. Empty for the item of a list, whose label is what one item is called. */
  name: string;
  label: string;
  help: string;
  required: boolean;
  /** The most characters allowed. */
  limit?: number;
  /** What a blank stands for. */
  default?: string;
}

export interface TextDescription extends Described {
  kind: TextKind;
  /** A `download` that a file may leave unnamed when it is the PDF named like the record. */
  sameName?: true;
}

export interface GroupDescription extends Described {
  kind: 'group';
  fields: FieldDescription[];
  position?: Position;
}

/** An album's item is a group: `file`, then the words that go with the photo. */
export interface ListDescription extends Described, Pick<FieldNotes, 'identity' | 'shorthand'> {
  kind: 'list' | 'album';
  item: FieldDescription;
}

export type FieldDescription =
  | TextDescription
  | (Described & { kind: 'flag' })
  | (Described & Pick<FieldNotes, 'ticked'> & { kind: 'words' })
  | GroupDescription
  | ListDescription;

/** A `flag` is a boolean, `words` a list of text, a `group` is `Values`, and a `list` or an `album` an array. */
export type Value = string | boolean | Value[] | Values;

/** A record's fields as they were typed. A missing key, blank text, false and an empty list all mean "not given". */
export interface Values {
  [name: string]: Value | undefined;
}

/** Values that a new record may start from, and the words on its button. */
export interface Starter {
  label: string;
  values: Values;
}

/** The fields of a record whose document comes out in editions. */
export interface Editions {
  /** The list of superseded ones. Its items have fields named like `file` and `issued`. */
  list: string;
  file: string;
  issued: string;
  revised: string;
}

export interface CollectionDescription {
  /** The collection's `path`, which also identifies it. */
  path: string;
  /** For a menu, such as "Photo galleries". */
  label: string;
  noun: string;
  /** The heading that a menu lists it under. */
  section: string;
  /** Exactly one record, which can be neither created nor deleted. */
  single: boolean;
  ownersOnly: boolean;
  /** The words of its button among the common jobs, such as "Add minutes". */
  job?: string;
  starters?: readonly Starter[];
  /** The path of the field that names a record, where that is not its title or name. */
  titleFrom?: string;
  editions?: Editions;
  /** The categories that each record must be in one of. */
  groups?: Choice[];
  /** Its own fields, then `body` if it has Markdown under them, then what every record may carry. */
  fields: FieldDescription[];
}

/** Whether a form should offer a field. `siblings` holds the values of the group that it is in. */
export function applies({ when }: Pick<FieldNotes, 'when'>, slug: string, siblings: Values): boolean {
  if (!when) return true;
  return 'slugs' in when ? when.slugs.includes(slug) : when.is.some((value) => value === siblings[when.field]);
}

/** The value at a path such as `contacts.0.company`. */
export function valueAt(values: Values, path: string): Value | undefined {
  return path
    .split('.')
    .reduce<Value | undefined>(
      (value, key) => (typeof value === 'object' ? (value as Values)[key] : undefined),
      values,
    );
}

/** "Secondary name" for `secondaryName`, and "General members" for `general-members`. */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The document's field, where a record is no more than a date and a document, so that a file's name says it all. */
export function datedDocumentField({ fields }: CollectionDescription): string | undefined {
  const [document, ...others] = fields.filter(
    ({ name, kind, required, hidden }) => !hidden && name !== 'date' && (required || kind === 'download'),
  );
  const isDated = fields.some(({ name, kind }) => name === 'date' && kind === 'date');
  return isDated && others.length === 0 && document?.kind === 'download' ? document.name : undefined;
}
