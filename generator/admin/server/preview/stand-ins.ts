// A record that is only half filled in has no page. With stand-ins for what it lacks, it has one from the start.
import { applies, type FieldDescription, type Value, type Values } from '../../../../templates/kit/description.ts';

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

export function withStandIns(fields: FieldDescription[], values: Values, today: string): Values {
  const offered = fields.filter((field) => applies(field, '', values));
  return {
    ...values,
    ...Object.fromEntries(offered.map((field) => [field.name, filled(field, values[field.name], today)])),
  };
}
