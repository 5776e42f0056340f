import { navigate } from 'wouter/use-browser-location';
import type { PublishResult, Status } from '../../api/publishing.ts';
import { type Query, refresh, useQuery } from '../client/call.ts';
import { toast } from '../ui/toasts.tsx';

const SETTLED_MS = 20_000;
const BUSY_MS = 1000;

function nextAsk(status: Status | undefined): number {
  return status?.site === 'building' || status?.push?.state === 'pushing' ? BUSY_MS : SETTLED_MS;
}

export function useStatus(): Query<'GET /api/status'> {
  return useQuery('GET /api/status', {}, { refreshInterval: nextAsk });
}

interface StatusWords {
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

export type Published = Extract<PublishResult, { outcome: 'published' }>;

/** For a change made in one step, such as a deletion: throws, in words, unless it went through. */
export function expectPublished(result: PublishResult): Published {
  if (result.outcome === 'published') return result;
  if (result.outcome === 'unchanged') throw new Error('The site is already like that, so nothing was changed.');
  if (result.outcome === 'conflict') {
    throw new Error(
      'It has been changed since, so nothing was done. Look at its history, and choose the version that you want.',
    );
  }
  const errors = result.problems.filter(({ severity }) => severity === 'error');
  const said = errors.slice(0, 3).map(({ title, message }) => `${title}: ${message}`);
  const more = errors.length > said.length ? ` There are ${errors.length - said.length} more.` : '';
  throw new Error(`Nothing was changed, because it would break the site. ${said.join(' ')}${more}`);
}

/** Brings the screen up to date, and says what was done and whether visitors see it, with a way back. */
export async function announce(done: string, { commit, status }: Published, whyHidden?: string): Promise<void> {
  await refresh();
  // "Live" would mislead beside a record that visitors cannot see.
  const isMisleading = whyHidden && status.site === 'live';
  const text = [done, whyHidden, !isMisleading && statusWords(status).long].filter(Boolean).join(' ');
  toast(text, { label: 'Undo', onPress: () => navigate(`/history?undo=${commit}`) });
}
