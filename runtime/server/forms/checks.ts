// What a post must be before the store sees it. Each check throws a `Refused`.
import type { Fault } from '../../shared/forms/field-types.ts';
import { EDITION, type Form, HONEYPOT, type Values } from '../../shared/forms/form.ts';
import { asText, downloadPage, firstFault, type Questions, readValues } from '../../shared/forms/values.ts';
import { ID_PATTERN } from '../store/store.ts';
import { Refused } from './refusal.ts';

export function checkedAnswers(questions: Questions, fields: Record<string, unknown>): Values {
  const notText = questions.fields.find((field) => asText(fields[field.name], field) === undefined);
  const values = readValues(questions, fields);
  const fault: Fault | undefined = notText
    ? { code: 'notText', field: notText, value: '' }
    : firstFault(questions, values);
  if (fault) throw new Refused(400, { code: 'fault', about: fault, field: fault.field.name });
  return values;
}

/** The page is older than the form's questions or prices. */
export function isOutdated({ edition }: Form, fields: Record<string, unknown>): boolean {
  return Boolean(edition && fields[EDITION] && fields[EDITION] !== edition);
}

export function checkedValues(form: Form, fields: Record<string, unknown>, fileRefusal?: Refused): Values {
  if (fields[HONEYPOT]) throw new Refused(400, { code: 'honeypot' });
  if (isOutdated(form, fields)) {
    throw new Refused(400, { code: form.party?.tickets.length ? 'repriced' : 'changed', reason: 'changed' });
  }
  if (fileRefusal) throw fileRefusal;
  const values = checkedAnswers(form, fields);
  if (form.downloads && !downloadPage(form, values)) {
    throw new Refused(400, { code: 'unknownDownload', about: form.downloads, field: form.downloads.field });
  }
  return values;
}

export function checkedId({ id }: Record<string, unknown>): string | undefined {
  if (id === undefined || id === null || id === '') return undefined;
  if (typeof id === 'string' && ID_PATTERN.test(id)) return id;
  throw new Refused(400, { code: 'badId', field: 'id' });
}
