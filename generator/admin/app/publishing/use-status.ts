import type { Status } from '../../api/publishing.ts';
import { type Query, useQuery } from '../client/use-query.ts';

const SETTLED_MS = 20_000;
const BUSY_MS = 1000;

function nextAsk(status: Status | undefined): number {
  return status?.site === 'building' || status?.push?.state === 'pushing' ? BUSY_MS : SETTLED_MS;
}

export function useStatus(): Query<'GET /api/status'> {
  return useQuery('GET /api/status', {}, { refreshInterval: nextAsk });
}

export interface StatusWords {
  tone: 'success' | 'info' | 'warning' | 'error';
  short: string;
  /** What visitors can see of the newest change. */
  long: string;
}

const SITE_WORDS: Record<Status['site'], StatusWords> = {
  live: { tone: 'success', short: 'The site is up to date', long: 'The change is live.' },
  building: { tone: 'info', short: 'Updating the site…', long: 'The site is being updated.' },
  sent: {
    tone: 'success',
    short: 'Sent to the host',
    long: 'The change was sent to the host, and should be live in a few minutes.',
  },
  waiting: {
    tone: 'warning',
    short: 'Not sent yet',
    long: 'The change is saved, but visitors will not see it until it has been sent to the host.',
  },
  blocked: {
    tone: 'error',
    short: 'The site cannot update',
    long: 'The change is saved, but a problem is keeping the site from updating.',
  },
};

export function statusWords({ site, push }: Status): StatusWords {
  const words = SITE_WORDS[site];
  if (site === 'blocked') return words;
  if (push?.state === 'conflict') return { ...words, tone: 'error', short: 'Two versions to choose from' };
  if (push?.state === 'failed' && site === 'live')
    return { ...words, tone: 'warning', short: 'Live, but not backed up' };
  if (push?.state === 'pushing' && site === 'waiting')
    return { tone: 'info', short: 'Sending…', long: 'The change is being sent to the host.' };
  return words;
}
