import { navigate } from 'wouter/use-browser-location';
import type { PublishResult } from '../../api/publishing.ts';
import { refresh } from '../client/use-query.ts';
import { toast } from '../ui/toasts.tsx';
import { statusWords } from './use-status.ts';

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
export async function announce(done: string, { commit, status }: Published, { isHidden = false } = {}): Promise<void> {
  await refresh();
  // "Live" would mislead beside a record that visitors cannot see.
  const text = isHidden && status.site === 'live' ? done : `${done} ${statusWords(status).long}`;
  toast(text, { label: 'Undo', onPress: () => navigate(`/history?undo=${commit}`) });
}
