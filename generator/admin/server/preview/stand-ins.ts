// A record that is only half filled in has no page. With stand-ins for what it lacks, it has one from the start.
import {
  applies,
  type FieldDescription,
  type Value,
  type Values,
  valueAt,
} from '../../../../templates/kit/description.ts';

function standIn({ kind, label, choices }: FieldDescription, today: string): string | undefined {
  if (choices?.[0]) return choices[0].value;
  if (kind === 'date' || kind === 'roughDate') return today;
  if (kind === 'link') return '/';
  if (kind === 'website') return 'https://example.com/';
  if (kind === 'email') return 'name@example.com';
  return ['line', 'paragraph', 'markdown'].includes(kind) ? `(${label})` : undefined;
}

function filled(field: FieldDescription, value: Value | undefined, today: string): Value | undefined {
  if (!value && !field.required) return value;
  if (field.kind === 'group') return withStandIns(field.fields, (value || {}) as Values, today);
  if (field.kind !== 'list') return value || standIn(field, today) || value;
  const items = Array.isArray(value) ? value : [];
  return (items.length === 0 && field.required ? [''] : items).map((item) => filled(field.item, item, today) ?? '');
}

/** Leaves out the text at these paths, so that one half-typed field does not hold back the rest. */
export function without(values: Values, paths: (string | number)[][]): Values {
  const copy = structuredClone(values);
  for (const path of paths) {
    const around = path.length > 1 ? valueAt(copy, path.slice(0, -1).join('.')) : copy;
    const name = String(path.at(-1));
    if (typeof around === 'object' && typeof valueAt(copy, path.join('.')) === 'string')
      Object.assign(around, { [name]: '' });
  }
  return copy;
}

export function withStandIns(fields: FieldDescription[], values: Values, today: string): Values {
  const offered = fields.filter((field) => applies(field, '', values));
  return {
    ...values,
    ...Object.fromEntries(offered.map((field) => [field.name, filled(field, values[field.name], today)])),
  };
}
