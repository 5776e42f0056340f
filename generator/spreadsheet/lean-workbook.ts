// exceljs makes an object for every cell that a workbook so much as mentions, so it is given only those with values.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { keepWithin } from './limits.ts';

const NEEDED_PARTS =
  /^\/?xl\/(_rels\/workbook|workbook|styles|sharedStrings|worksheets\/(_rels\/)?[^/]+)\.xml(\.rels)?$/;

const UNNEEDED = [
  // Some programs put a prefix on every tag, which exceljs does not expect.
  /(?<=<\/?)x:/g,
  /<c r="[^<>]*\/>/g,
  /<row r="[^<>]*(\/>|>\s*<\/row>)/g,
  /<definedName [^<>]*>[^<]*<\/definedName>/g,
  /<Relationship [^<>]*\/(comments|drawing|table|vmlDrawing)"[^<>]*>/g,
];

function columnNumber(letters = ''): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function mergedAreas(xml: string): number[] {
  return [...xml.matchAll(/<mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g)].map(
    ([, left, top, right, bottom]) =>
      (Math.abs(columnNumber(right) - columnNumber(left)) + 1) * (Math.abs(Number(bottom) - Number(top)) + 1),
  );
}

/** Refuses one that is past a limit before unpacking it, or before exceljs sees it. */
export function leanWorkbook(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!NEEDED_PARTS.test(name)) return false;
      unpacked += originalSize / 1e6;
      keepWithin('unpackedMegabytes', unpacked, 'With its formatted empty rows, this workbook unpacks to over N MB');
      return true;
    },
  });
  let cells = 0;
  const lean = Object.entries(parts).map(([name, data]) => {
    const xml = UNNEEDED.reduce((text, unneeded) => text.replace(unneeded, ''), strFromU8(data));
    const merged = mergedAreas(xml);
    cells += merged.reduce((sum, area) => sum + area, xml.match(/<c[ >]/g)?.length ?? 0);
    keepWithin('merges', merged.length, 'A sheet has more than N groups of merged cells');
    keepWithin('cells', cells, 'This workbook has more than N filled or merged cells');
    return [name, strToU8(xml)];
  });
  return zipSync(Object.fromEntries(lean), { level: 0 });
}
