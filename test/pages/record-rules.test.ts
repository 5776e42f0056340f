import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadContent } from '../../generator/content/load.ts';
import { collections } from '../../templates/collections/index.ts';
import { makePdf } from '../support/media.ts';
import { makeContent, SHARED_CACHE } from '../support/site.ts';

const REFUSED = {
  'meetings/no-end.yaml': ['title: A\ndate: 2026-03-10\nstart: 9:30 am', 'start', /no end time/],
  'meetings/no-start.yaml': ['title: B\ndate: 2026-03-10\nend: 9:30 am', 'end', /no start time/],
  'events/backwards.md': ['---\ntitle: C\ndate: 2026-03-10\nstart: 11 am\nend: 1 am\n---', 'end', /not after/],
  'documents/nowhere.yaml': ['title: D\ndate: 2025', 'file', /nothing to download/],
  'documents/both.yaml': [
    'title: E\nfile: both.pdf\ndate: 2025\nwebsite: https://example.com',
    'website',
    /both a file and/,
  ],
  'faq/unanswered.md': ['---\nquestion: Why?\n---', 'question', /no answer/],
  'pages/unsubscribe.md': ['---\ntitle: G\n---', 'title', /server already answers/],
  'pages/extra.md': ['---\ntitle: F\nemailSubject: Hello\n---', 'emailSubject', /no place for/],
};

const COPIED = {
  'board/person.yaml': 'name: Dana Example\ntitle: Director\ncompany: Example Ltd.',
  'committees/lead.yaml': 'name: Lead\ngoal: To help.',
  'documents/link.yaml': 'title: A\ndate: 2025\nwebsite: https://example.com/a',
  'drug-resources/link.yaml': 'jurisdiction: A\npublisher: B\ntitle: C\nlink: https://example.com',
  'events/social.md': '---\ntitle: Social\ndate: 2026-03-10\n---',
  'faq/how.md': '---\nquestion: How?\n---\nLike so.',
  'jobs/job.md': '---\ntitle: A\nemployer: B\nplace: C\napply: Call.\ncloses: 2026-03-10\n---',
  'meetings/march.yaml': 'title: Meeting\ndate: 2026-03-10',
  'news/item.md': '---\ntitle: A\ndate: 2026-03-10\nsummary: B\n---',
  'radon-firms/firm.yaml': 'name: A\ncity: B',
  'radon-questions/how.md': '---\nquestion: How?\n---\nLike so.',
  'radon-resources/link.yaml': 'title: A\npublisher: B\nlink: https://example.com',
};

async function problemsIn(files) {
  const contentDir = makeContent(files);
  return (await loadContent(collections, { contentDir, cacheDir: SHARED_CACHE, drafts: false, today: '2027-01-01' }))
    .problems;
}

test('a record that could not be shown as typed is refused, with its field and a fix', async () => {
  const files = Object.fromEntries(Object.entries(REFUSED).map(([file, [text]]) => [file, text]));
  const problems = await problemsIn({ ...files, 'documents/both.pdf': makePdf('Both') });
  for (const [file, [, field, message]] of Object.entries(REFUSED)) {
    const problem = problems.find((each) => each.file === file);
    assert.equal(problem?.field, field, file);
    assert.match(problem.message, message);
    assert.ok(problem.hint, file);
  }
});

test('a file that was copied and left unchanged is caught, in every kind of record', async () => {
  assert.deepEqual(await problemsIn(COPIED), []);
  const copies = Object.entries(COPIED).map(([file, text]) => [file.replace('.', '-copy.'), text]);
  const problems = await problemsIn({ ...COPIED, ...Object.fromEntries(copies) });
  const folderOf = (file) => file.split('/')[0];
  assert.deepEqual(problems.map(({ file }) => folderOf(file)).sort(), Object.keys(COPIED).map(folderOf));
});
