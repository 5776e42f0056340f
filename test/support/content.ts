import assert from 'node:assert/strict';
import path from 'node:path';
import { loadContent } from '../../generator/content/load.ts';
import { collections } from '../../templates/collections/index.ts';
import { tempDir, writeFiles } from './temp.ts';

const cacheDir = tempDir();

const { events, galleries, guidelines, members, minutes } = collections;

/** Reads `files` as the whole of a content folder, with only the collections that need no other file. */
export async function readContent(files, contentDir = path.join(tempDir(), 'content')) {
  writeFiles(contentDir, files);
  return loadContent({ events, galleries, guidelines, members, minutes }, { contentDir, cacheDir, drafts: false });
}

export async function readClean(files) {
  const { content, problems } = await readContent(files);
  assert.deepEqual(problems, []);
  return content;
}

/** Asserts that there is exactly one problem, and that it has `expected`'s values or matches its patterns. */
export function assertOneProblem({ problems }, expected) {
  assert.equal(problems.length, 1, JSON.stringify(problems, null, 2));
  for (const [name, value] of Object.entries({ severity: 'error', ...expected })) {
    if (value instanceof RegExp) assert.match(problems[0][name], value);
    else assert.equal(problems[0][name], value, JSON.stringify(problems[0]));
  }
}

export const MEMBER_FILE = 'members/consultants/northline.yaml';

/** A member whose `contactLines` start on line 5. */
export function member(contactLines = '', rest = '') {
  const contact = [
    'company: Northline',
    'city: Toronto',
    'province: Ontario',
    ...contactLines.split('\n').filter(Boolean),
  ];
  return { [MEMBER_FILE]: `contacts:\n  - ${contact.join('\n    ')}\n${rest}` };
}
