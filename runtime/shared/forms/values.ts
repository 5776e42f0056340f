// From what was typed or posted to the values of a record. The browser and the server both run this.
import { controlOf, type Fault, type FaultCode, limitOf, TYPE_RULES, UNTICKED } from './field-types.ts';
import type { Form, FormField, Values } from './form.ts';

export type Questions = Pick<Form, 'fields' | 'checkFirst'>;

/** Control characters could forge a mail header or drive a terminal; half an emoji cannot be stored. */
function tidy(typed: string, keepLines: boolean): string {
  return typed
    .replace(/\r\n?/g, '\n')
    .replace(keepLines ? /[^\P{Cc}\n\t]/gu : /[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/\p{Cs}/gu, '\uFFFD')
    .trim();
}

/** Nothing, when JSON holds a kind of value that the field cannot take. */
export function asText(posted: unknown, { type }: FormField): string | undefined {
  if (typeof posted === 'string') return posted;
  if (posted === undefined || posted === null) return '';
  return TYPE_RULES[type].takes?.(posted) ? [posted].flat().join('\n') : undefined;
}

function readValue(posted: unknown, field: FormField): string {
  const { control, read } = TYPE_RULES[field.type];
  const text = tidy(asText(posted, field) ?? '', control === 'textarea' || control === 'ticks');
  return read?.(text, field) ?? text;
}

/** The fields of a form-encoded post. A group of ticked boxes repeats its name; for other questions the last value counts. */
export function fromEntries({ fields }: Questions, entries: FormData | URLSearchParams): Record<string, unknown> {
  // A group that has since been reworded has a name that the form does not know.
  const isSingle = (name: string): boolean =>
    fields.some((field) => field.name === name && controlOf(field) !== 'ticks');
  const posted = new Map<string, unknown>();
  for (const [name, entry] of entries) {
    const value = typeof entry === 'string' ? entry : entry.name;
    posted.set(name, posted.has(name) && !isSingle(name) ? `${posted.get(name)}\n${value}` : value);
  }
  return Object.fromEntries(posted);
}

/** The form's own fields, tidied. One that is missing is empty. */
export function readValues({ fields }: Questions, posted: Record<string, unknown>): Values {
  return Object.fromEntries(fields.map((field) => [field.name, readValue(posted[field.name], field)]));
}

function faultOf(value: string, field: FormField): FaultCode | undefined {
  const { type, required, rule } = field;
  if (value.length > limitOf(field)) return 'tooLong';
  if (rule) return value.length >= rule.shortest && value.includes(rule.contains ?? '') ? undefined : 'rule';
  const { missing = 'empty', fault, control } = TYPE_RULES[type];
  if (value !== (control === 'tick' ? UNTICKED : '')) return fault?.(value, field);
  return required ? missing : undefined;
}

export function firstFault({ fields, checkFirst = [] }: Questions, values: Values): Fault | undefined {
  const first = checkFirst.flatMap((name) => fields.filter((field) => field.name === name));
  for (const field of new Set([...first, ...fields])) {
    const value = values[field.name] ?? '';
    const code = faultOf(value, field);
    if (code) return { code, field, value };
  }
  return undefined;
}

/** The same values under the names that they are stored by. */
export function toRecord({ fields }: Form, values: Values): Values {
  return Object.fromEntries(fields.map(({ name, storedAs = name }) => [storedAs, values[name] ?? '']));
}

/** Where these values lead, on a form that stands in front of downloads. */
export function downloadPage({ downloads }: Form, values: Values): string | undefined {
  return Object.entries(downloads?.pages ?? {}).find(([value]) => value === values[downloads?.field ?? ''])?.[1];
}
