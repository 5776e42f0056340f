import type { InboxDownloads } from '../../api/inbox.ts';
import { request } from '../client/call.ts';
import { type Action, useAction } from '../ui/use-action.ts';

/** The browser is done with a saved file's address long before this. */
const KEPT = 60_000;

async function fileIn(response: Response): Promise<File> {
  const [, name = 'inbox.csv'] = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return new File([await response.blob()], name, { type: 'text/csv' });
}

/** The file is saved only once all of it has come, so a cut connection never leaves a short list that looks whole. */
export function useDownload<Name extends keyof InboxDownloads>(name: Name, input: InboxDownloads[Name]): Action<[]> {
  return useAction(async () => {
    const [method, path = ''] = name.split(' ');
    const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
    const file = await request(path, init, fileIn);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT);
  });
}
