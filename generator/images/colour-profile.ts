import { crc32, deflateSync } from 'node:zlib';

function nameOf(profile: Buffer): string {
  for (let tag = 0; tag < profile.readUInt32BE(128); tag++) {
    const entry = 132 + tag * 12;
    if (profile.toString('latin1', entry, entry + 4) !== 'desc') continue;
    const data = profile.subarray(profile.readUInt32BE(entry + 4));
    const isUnicode = data.toString('latin1', 0, 4) === 'mluc';
    const [start, length] = isUnicode ? [data.readUInt32BE(24), data.readUInt32BE(20)] : [12, data.readUInt32BE(8)];
    return data.toString('latin1', start, start + length).replaceAll('\0', '');
  }
  return '';
}

/** By the whole name, because Android calls Display P3 "Display P3 Gamut with sRGB Transfer". */
export function isSrgbProfile(profile: Buffer): boolean {
  try {
    return /^sRGB( IEC ?61966-2[.-]1| built-in)?$/.test(nameOf(profile).trim());
  } catch {
    return false;
  }
}

/** Labels a PNG's pixels with a profile. sharp can only convert to one. */
export function pngWithProfile(png: Buffer, profile: Buffer): Buffer {
  const AFTER_HEADER = 33;
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, AFTER_HEADER), chunk, png.subarray(AFTER_HEADER)]);
}
