import { request } from './call.ts';

/** The browser is done with a saved file's address long before this. */
const KEPT = 60_000;

async function fileIn(response: Response): Promise<File> {
  const [, name = 'download.csv'] = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return new File([await response.blob()], name, { type: 'text/csv' });
}

/** The file is saved only once all of it has come, so a cut connection never leaves a short list that looks whole. */
export async function download(address: string, init: RequestInit = {}): Promise<void> {
  const file = await request(address, init, fileIn);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}
