import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSite } from '../support/site.ts';

const HOSTILE = '</script><img src=x onerror=alert(1)> $& "quoted"';
const SHOWN = '&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; $&amp; &quot;quoted&quot;';
const X = JSON.stringify(HOSTILE);
const LINK = 'https://example.com';

/** By page: the file and the text of a record that it shows. */
const RECORDS = {
  '/board-of-directors': ['board/a.yaml', `name: ${X}\ntitle: ${X}\ncompany: ${X}\naddress: ${X}`],
  '/committee': ['committees/a.yaml', `name: ${X}\ngoal: ${X}\nchairs:\n  - name: ${X}\n    company: ${X}`],
  '/documents': ['documents/a.yaml', `title: ${X}\ninfo: ${X}\nbullets: [${X}]\ndate: 2025\nwebsite: ${LINK}`],
  '/drug-opioid-resources': [
    'drug-resources/a.yaml',
    `jurisdiction: ${X}\npublisher: ${X}\ntitle: ${X}\nlink: ${LINK}`,
  ],
  '/news-events': ['events/a.md', `---\ntitle: ${X}\nplace: ${X}\ndate: 2027-01-01\n---\n${HOSTILE}`],
  '/faq': ['faq/a.md', `---\nquestion: ${X}\nsection: ${X}\nlistCommittees: true\n---\n${HOSTILE}`],
  '/job-postings': [
    'jobs/a.md',
    `---\ntitle: ${X}\nemployer: ${X}\nplace: ${X}\napply: Call.\ncloses: 2027-01-01\n---`,
  ],
  '/board-meeting-dates': ['meetings/a.yaml', `title: ${X}\nplace: ${X}\ndate: 2027-01-01`],
  '/radon-certified-members': ['radon-firms/a.yaml', `name: ${X}\ncity: ${X}\ncontacts:\n  - name: ${X}`],
  '/radon-resources': ['radon-resources/a.yaml', `title: ${X}\npublisher: ${X}\nsummary: ${X}\nlink: ${LINK}`],
};

test('markup typed into a record is shown as text', async () => {
  const { read } = await buildSite({ files: Object.fromEntries(Object.values(RECORDS)) });
  for (const [address, [, record]] of Object.entries(RECORDS)) {
    const html = read(address);
    assert.ok(!html.includes('<img src=x'), address);
    assert.ok(html.split(SHOWN).length >= record.split(X).length, address);
  }
  const data = [...read('/events/a').matchAll(/ld\+json">(.*?)<\/script>/g)].map((match) => JSON.parse(match[1]));
  assert.equal(data.find((each) => each['@type'] === 'Event').name, HOSTILE);
});

test('a page with no records says so', async () => {
  const { read } = await buildSite();
  for (const address of [...Object.keys(RECORDS), '/radon-101']) assert.match(read(address), /empty-state/, address);
});

test('a page keeps every word, however its headings and lists are arranged', async () => {
  const body =
    'Alpha\n\n- [Bravo](/join) Charlie\n- Delta\n\n## Echo\n\n- [Foxtrot](/faq) Golf\n\n## Hotel\n\n3. India';
  const pages = ['about', 'join', 'faq', 'documents', 'radon', 'job-postings', 'board-meeting-dates', 'press-release'];
  const { read } = await buildSite({
    files: Object.fromEntries(pages.map((page) => [`pages/${page}.md`, `---\ntitle: Page\n---\n${body}`])),
  });
  for (const page of pages) {
    for (const word of body.match(/[A-Z][a-z]+/g)) assert.ok(read(`/${page}`).includes(word), `${word} on ${page}`);
  }
});
