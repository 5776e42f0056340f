const ENDINGS: Record<string, string> = { png: 'png', jpeg: 'jpg', gif: 'gif', webp: 'webp' };

function pictureFile(bytes: number[] | Uint8Array, type: string): File {
  return new File([new Uint8Array(bytes)], `picture.${ENDINGS[type]}`, { type: `image/${type}` });
}

function fromDataAddress(address: string): File | undefined {
  const [start, type] = /^data:image\/(png|jpeg|gif|webp);base64,(?=[A-Za-z\d+/=\s]*$)/.exec(address) ?? [];
  if (!start || !type) return undefined;
  return pictureFile(
    Uint8Array.from(atob(address.slice(start.length)), (character) => character.charCodeAt(0)),
    type,
  );
}

/** In order, with a gap for each drawing that is no PNG or JPEG. A `nonshppict` repeats the picture before it. */
function picturesInRtf(rtf: string): (File | undefined)[] {
  return rtf
    .split(/(?<!\\nonshppict\s*)\{\\pict(?![a-z])/)
    .slice(1)
    .map((group) => {
      const [, type, hex] =
        /^(?:(?!\\pict\b)[\s\S]){0,8000}?\\(png|jpeg)blip[\s\S]{0,400}?[\s}]((?:89504e47|ffd8ff)[\da-f\s]+)/i.exec(
          group,
        ) ?? [];
      const pairs = hex?.replace(/\s/g, '').match(/../g);
      return pairs && type
        ? pictureFile(
            pairs.map((pair) => Number.parseInt(pair, 16)),
            type,
          )
        : undefined;
    });
}

/**
 * The file behind each `<img>`, where the clipboard has it. Word's HTML names files on the person's disk, which no page
 * may read, but the same pictures are in its RTF.
 */
export function filesBehind(pictures: readonly HTMLImageElement[], rtf: string): (File | undefined)[] {
  const onDisk = pictures.filter((picture) => picture.getAttribute('src')?.startsWith('file:'));
  const inRtf = onDisk.length > 0 ? picturesInRtf(rtf) : [];
  // With any other count, there is no knowing which picture is which.
  const matched = inRtf.length === onDisk.length ? inRtf : [];
  return pictures.map((each) => matched[onDisk.indexOf(each)] ?? fromDataAddress(each.getAttribute('src') ?? ''));
}
