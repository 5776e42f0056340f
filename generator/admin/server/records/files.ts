import path from 'node:path';
import type { Response } from 'express';
import { documentFault } from '../../../content/documents.ts';
import type { LoadedRecord } from '../../../content/record.ts';
import type { ContentFile } from '../../../content/tree.ts';
import type { SendOutput } from '../../../dev/send-output.ts';
import type { Picture } from '../../../images/measure.ts';
import type { FileInfo } from '../../api/records.ts';
import { Refused } from '../refused.ts';

/** A browser's PDF viewer does not work under a stricter one. */
export const PDF_POLICY = "frame-ancestors 'self'";

/** The address holds the picture's key, so that a replaced picture is never shown from the browser's cache. */
export function publishedFile(file: ContentFile, picture?: Picture): FileInfo {
  const url = `/files/content?${new URLSearchParams({ path: file.path, ...(picture && { key: picture.key }) })}`;
  return {
    name: path.posix.basename(file.path),
    kind: picture ? 'image' : 'document',
    bytes: file.stats.size,
    url,
    thumbnail: picture && `${url}&size=small`,
  };
}

/** Each is named as the record would name it, from its own folder. */
export function filesOf({ file, pictures, documents }: LoadedRecord): FileInfo[] {
  const named = (each: ContentFile, picture?: Picture): [string, FileInfo] => {
    const name = path.posix.relative(path.posix.dirname(file.path), each.path);
    return [name, { ...publishedFile(each, picture), name }];
  };
  return [
    ...new Map([
      ...pictures.map((each) => named(each.file, each)),
      ...documents.map((each) => named(each.file)),
    ]).values(),
  ];
}

/**
 * Never the bytes of a picture, only the WebP made from them, and only a document that is what its name says. So no
 * upload comes back as a page or as SVG, where its scripts could act for whoever is signed in.
 */
export async function sendFile(
  send: SendOutput,
  found: Picture | ContentFile | undefined,
  isSmall: boolean,
  response: Response,
): Promise<void> {
  if (!found || ('absolute' in found && documentFault(found))) throw new Refused(404, 'There is no such file.');
  if ('image' in found) {
    const variant = (isSmall && found.image.variants[0]) || found.image.largest;
    await send({ path: variant.path, picture: found, variant }, response);
    return;
  }
  if (/\.pdf$/i.test(found.path)) response.set('Content-Security-Policy', PDF_POLICY);
  else response.attachment(path.posix.basename(found.path));
  await send({ path: `/${found.path}`, copyOf: found.absolute }, response);
}
