// What 3,000 firms' own pages add to a running builder's rebuild: the same site with them and without, in turns.
import { statSync } from 'node:fs';
import path from 'node:path';
import { residentBuilder } from '../../generator/build/resident/builder.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { hasErrors } from '../../generator/common/problems.ts';
import { site } from '../../templates/site.tsx';
import { manyMembers } from '../directory/many-members.ts';
import { buildOptions, makeContent, tempDir, writeFiles } from '../support/site.ts';
import { median } from './timing.ts';

const [FIRMS, EDITS] = [3000, 9];
const isFirm = (address) => /\/firm-\d+/.test(address);

const withoutFirmPages = {
  ...site,
  routes: (...given) => site.routes(...given).filter((route) => !isFirm(route.path)),
  document: (build, ...rest) =>
    site.document({ ...build, url: (to, language) => build.url(isFirm(to) ? '/members' : to, language) }, ...rest),
};

export async function measure() {
  const members = manyMembers(FIRMS);
  const contentDir = makeContent(members);
  let rendered = 0;
  const counting = {
    ...site,
    document(build, route, place) {
      if (isFirm(route.path)) rendered++;
      return site.document(build, route, place);
    },
  };
  const sides = [counting, withoutFirmPages].map((each) => {
    const options = buildOptions(contentDir, { outDir: path.join(tempDir(), 'dist') });
    return { ...options, builder: residentBuilder(each, () => options), times: [] };
  });
  async function rebuild({ builder, times }) {
    const started = performance.now();
    if (hasErrors((await builder.build()).problems)) throw new Error('The site was not built.');
    times.push(performance.now() - started);
    await builder.idle();
  }
  for (const side of [...sides, ...sides]) await rebuild(side);

  const [{ outDir }] = sides;
  const file = 'members/consultants/firm-7.yaml';
  let editedAt = 0;
  for (let edit = 0; edit < EDITS; edit++) {
    [rendered, editedAt] = [0, Date.now()];
    writeFiles(contentDir, { [file]: members[file].replace('ext. 12', `ext. ${edit}`) });
    for (const side of edit % 2 ? sides.toReversed() : sides) await rebuild(side);
  }
  const written = filesUnder(outDir).filter(
    (each) => isFirm(each) && each.endsWith('.html') && statSync(path.join(outDir, each)).mtimeMs >= editedAt,
  );
  const [withPages, without] = sides.map(({ times }) => median(times.slice(-EDITS)));
  return [
    { name: 'Rebuild after one firm of 3,000 changes', value: withPages, unit: 'ms' },
    { name: 'The same, on a site with no firm’s page', value: without, unit: 'ms' },
    { name: 'Firms’ pages rendered', value: rendered, unit: '' },
    { name: 'Firms’ pages written', value: written.length, unit: '' },
  ];
}
