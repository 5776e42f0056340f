// What a commit of the admin's says to programs. Its subject is for people, and nothing is decided by it.

/** Unlike a committer's name, it survives a rebase. Version 1 of the admin wrote this trailer alone. */
export const BY_ADMIN = 'Published-with: admin';

/** `edit` is one record's form, which may also move it. `keep` saves edits that the admin was about to overwrite. */
export type Action =
  'add' | 'edit' | 'delete' | 'restore' | 'undo' | 'import' | 'renew' | 'remove-samples' | 'keep' | 'merge';

export interface Purpose {
  action?: Action | undefined;
  /** For an undo, what was done in the first place. */
  undoes?: Action | undefined;
}

export function messageOf(subject: string, { action, undoes }: Purpose): string {
  const trailers = [BY_ADMIN, action && `Admin-action: ${action}`, undoes && `Admin-undoes: ${undoes}`];
  return `${subject.replace(/\s+/g, ' ')}\n\n${trailers.filter(Boolean).join('\n')}\n`;
}

/** `trailers` has one on each line. */
export function readTrailers(trailers: string): Purpose & { byHand: boolean } {
  const lines = trailers.split('\n');
  const actionIn = (key: string): Action | undefined =>
    lines.find((line) => line.startsWith(key))?.slice(key.length) as Action | undefined;
  if (!lines.includes(BY_ADMIN)) return { byHand: true };
  return { byHand: false, action: actionIn('Admin-action: '), undoes: actionIn('Admin-undoes: ') };
}
