import { type FieldDefinition, FORMS, type FormName, type Values } from './definitions.ts';

/** Why a submission was not taken, in words for the visitor. */
export interface Refusal {
  message: string;
  /** The field to correct, when the visitor can. */
  field?: string | undefined;
}

/** What the server says to a JSON request. */
export type Answer = { ok: true; id: string } | ({ ok: false } & Refusal);

export const NOT_SAVED = 'Sorry, we could not save this. What you typed is still here.';

/** Control characters could forge a mail header or drive a terminal; half an emoji cannot be stored. */
function tidy(typed: string, { control }: FieldDefinition): string {
  return typed
    .replace(/\r\n?/g, '\n')
    .replace(control === 'textarea' ? /[^\P{Cc}\n\t]/gu : /[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/\p{Cs}/gu, '\uFFFD')
    .trim();
}

/** The form's own fields, tidied. One that is missing is empty. */
export function readValues(form: FormName, typed: Record<string, unknown>): Values {
  return Object.fromEntries(
    FORMS[form].fields.map((field) => {
      const value = typed[field.name];
      return [field.name, typeof value === 'string' ? tidy(value, field) : ''];
    }),
  );
}

export function characters(count: number): string {
  return `${count.toLocaleString('en-CA')} characters`;
}

export function firstRefusal(form: FormName, values: Values): Refusal | undefined {
  const { fields, checkFirst = [] } = FORMS[form];
  const first = checkFirst.flatMap((name) => fields.filter((field) => field.name === name));
  for (const { name, label, limit, rule } of new Set([...first, ...fields])) {
    const value = values[name] ?? '';
    if (rule && !rule.holds(value)) return { field: name, message: rule.message };
    if (value.length > limit) {
      return { field: name, message: `${label} has ${characters(value.length)}. Shorten it to ${characters(limit)}.` };
    }
  }
  return undefined;
}

export function storedName({ name, storedAs = name }: FieldDefinition): string {
  return storedAs;
}

/** The same values under the names that they are stored by. */
export function toRecord(form: FormName, values: Values): Values {
  return Object.fromEntries(FORMS[form].fields.map((field) => [storedName(field), values[field.name] ?? '']));
}
