import { useParams } from 'wouter';
import type { FormList } from '../../../api/inbox.ts';
import { withQuery } from '../../client/call.ts';
import { useFilters } from '../../client/use-filters.ts';
import type { Back } from '../../ui/Screen.tsx';

export const TO_INBOX: Back = { to: '/inbox', label: 'Inbox' };

/** With the filters that `useFilters` reads. */
export function formPath(kind: string, filters: object = {}, screen = ''): string {
  return withQuery(`/inbox/form/${kind}${screen}`, filters);
}

/** The form that the address names, and which of its lists. */
export function useFormList(): FormList {
  const [{ kind = '' }, [{ list }]] = [useParams(), useFilters()];
  return { kind, list: list ? Number(list) : undefined };
}
