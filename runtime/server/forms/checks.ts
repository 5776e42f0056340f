// What a post must be before the store sees it. Each check throws a `Refused`.
import { EDITION, type Form, HONEYPOT, type Values } from '../../shared/forms/form.ts';
import { asText, downloadPage, firstRefusal, readValues } from '../../shared/forms/values.ts';
import { ID_PATTERN } from '../store/store.ts';
import { Refused } from './request.ts';

export function checkedValues(form: Form, fields: Record<string, unknown>): Values {
  if (fields[HONEYPOT]) {
    throw new Refused(400, 'A hidden field was filled in, as spam programs do. Turn off any form filler.');
  }
  if (form.edition && fields[EDITION] && fields[EDITION] !== form.edition) {
    const message =
      'The questions have changed since you opened this page, so please check your answers and send them again.';
    throw new Refused(400, { message, reason: 'changed' });
  }
  const notText = form.fields.find((field) => asText(fields[field.name], field) === undefined);
  if (notText) throw new Refused(400, { message: `${notText.label} must be text.`, field: notText.name });

  const values = readValues(form, fields);
  const refusal = firstRefusal(form, values);
  if (refusal) throw new Refused(400, refusal);
  if (form.downloads && !downloadPage(form, values)) {
    throw new Refused(400, { message: form.downloads.unknown, field: form.downloads.field });
  }
  return values;
}

export function checkedId({ id }: Record<string, unknown>): string | undefined {
  if (id === undefined || id === null || id === '') return undefined;
  if (typeof id === 'string' && ID_PATTERN.test(id)) return id;
  throw new Refused(400, { message: 'The id must be a UUID, or up to 64 letters, digits and hyphens.', field: 'id' });
}
