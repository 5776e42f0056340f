// One pass over the commonest jobs in each engine but Chromium, which the other tests use.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { startTestAdmin } from '../admin/support.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { makeTextPdf } from '../support/pdf.ts';
import { tempDir, writeFiles } from '../support/temp.ts';
import { firefox, launch, webkit } from '../support/webdriver.ts';
import { pageOf } from '../support/webdriver-page.ts';
import { BUSINESS_JOBS, startBusiness } from './business-jobs.ts';

const [PHONE, DESKTOP] = [390, 1440];

const firm = (company, city) =>
  `contacts:\n  - { company: ${company}, name: Dana, phone: 416-555-0100, email: dana@example.com, address: 1 Main St, city: ${city}, province: ON, postal: M5H 2N2 }`;

const photos = { '1.jpg': await makePhoto(), '2.jpg': await makePhoto({ colour: '#c80' }) };
const files = {
  'members/associates/north.yaml': firm('North Example', 'Toronto'),
  'members/associates/south.yaml': firm('South Sample', 'Toronto'),
  'galleries/picnic/gallery.yaml': 'title: Picnic\ndate: 2025',
  'galleries/picnic/1.jpg': photos['1.jpg'],
  'galleries/picnic/2.jpg': photos['2.jpg'],
  'minutes/2025-03-20.yaml': 'date: 2025-03-20\npdf: 2025-03-20.pdf',
  'minutes/2025-03-20.pdf': makeTextPdf([
    'The meeting was called to order.',
    'The board bought a gazebo for the picnic.',
  ]),
};
const disk = tempDir();
writeFiles(disk, { ...photos, 'Minutes Sept 18, 2025.pdf': makePdf() });

const VISITS = {
  async 'the menus'(page, { siteUrl }) {
    await page.resize(DESKTOP);
    await page.go(siteUrl);
    await page.press('Board', '.main-nav summary');
    await page.follow('Board Meeting Dates', '.main-nav a');
    await page.resize(PHONE);
    await page.press('', '.mobile-menu summary');
    await page.follow('Radon', '.mobile-menu a');
    assert.equal(await page.run(() => location.pathname), '/radon');
  },

  async 'the photo viewer'(page, { siteUrl }) {
    await page.go(`${siteUrl}photos/picnic`);
    await page.press('', '.photo-grid a');
    await page.press('Next photo');
    await page.sees('2 of 2');
    await page.keys(Key.ARROW_RIGHT);
    await page.sees('1 of 2');
    // A key held for a few seconds, which must not run past WebKit's limit on changes of address.
    await page.run(() => {
      const held = { key: 'ArrowRight', repeat: true, bubbles: true };
      for (let count = 0; count < 150; count++)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', held));
    });
    await page.keys(Key.ESCAPE);
    await page.until('the thumbnail in focus', () => !location.hash && document.activeElement.matches('.photo-grid a'));
  },

  async 'the directory'(page, { siteUrl }) {
    await page.go(`${siteUrl}members/associates`);
    await page.fill('Search', 'south');
    await page.sees('1 of 2 members');
    await page.find('main h2, main h3', 'South Sample');
    await page.run(() => history.back());
    await page.find('main h2, main h3', 'North Example');
  },

  async 'the search, inside a PDF'(page, { siteUrl }) {
    await page.go(`${siteUrl}search`);
    await page.fill('Search', 'gazebo');
    await page.find('.search-page a[href$="#page=2"]');
    await page.find('.search-page mark', 'gazebo');
  },

  async 'a form'(page, { siteUrl }) {
    await page.go(`${siteUrl}contact-us`);
    await page.fill('Name', 'Dana Example');
    await page.fill('Email', 'dana@example.com');
    await page.fill('Message', 'Is there parking?');
    await page.press('Send message');
    await page.sees('Message successfully sent!');
  },
};

async function startJob(page, admin, job) {
  await page.go(admin.url);
  await page.press(job, '.jobs a');
  await page.find('.editor form');
}

const JOBS = {
  async 'signing in'(page, admin) {
    const { accounts } = admin.admin;
    const { email } = accounts.add({ name: 'Olive Owner', role: 'owner', email: 'olive@example.com' });
    await page.go(admin.url);
    await page.fill('E-mail address', email);
    await page.press('I already have a code');
    await page.fill('Sign-in code', await accounts.codeFor(email));
    await page.press('Sign in');
    await page.find('.jobs');
  },

  async minutes(page, admin) {
    await startJob(page, admin, 'Add minutes');
    await page.attach(path.join(disk, 'Minutes Sept 18, 2025.pdf'));
    await page.sees('comes from the file’s name');
    await page.publish();
    assert.match(admin.built('/board-meeting-minutes'), /2025-09-18\.pdf/);
  },

  async 'a gallery'(page, admin) {
    await startJob(page, admin, 'Add photos');
    await page.attach(...Object.keys(photos).map((name) => path.join(disk, name)));
    await page.sees('2 photos.');
    await page.press('Move photo 1 later');
    await page.fill('Title', 'Golf');
    await page.press('Today');
    await page.publish();
    assert.deepEqual(admin.built('/photos/2026-golf').match(/(?<=<a id="photo-)\d/g), ['2', '1']);
  },

  async 'news in the rich-text editor'(page, admin) {
    async function typeOn(...keys) {
      await page.until('the story in focus', () => document.activeElement.isContentEditable);
      await page.keys(...keys);
    }

    await startJob(page, admin, 'Post news');
    await page.fill('Headline', 'Fees');
    await page.press('Today');
    await page.fill('Summary', 'They stay the same.');
    await page.fill('Story', 'Fees are ');
    await page.press('Bold');
    await typeOn('unchanged', Key.ENTER, '- ');
    await page.press('Link', 'button');
    await page.fill('Leads to', 'Who');
    await page.press('Who We Are', '[role=option]');
    await page.press('Save the link');
    await typeOn(' says so.');
    await page.publish();
    const file = await page.run(() => new URLSearchParams(location.search).get('record'));
    assert.match(admin.read(file), /\nFees are \*\*unchanged\*\*\n\n- \[Who We Are\]\(\/about\) says so\.\n$/);
  },

  async 'the phone number, with its preview'(page, admin) {
    await page.resize(DESKTOP);
    await startJob(page, admin, 'Contact details');
    await page.fill('Phone', '905-555-0142');
    await page.until('the number in the preview', () =>
      document.querySelector('iframe.shown').contentDocument.body.textContent.includes('905-555-0142'),
    );
    await page.publish();
    assert.match(admin.built('/contact-us'), /905-555-0142/);
  },
};

for (const engine of [webkit, firefox]) {
  test(engine.name, { skip: engine.missing }, async (t) => {
    const { driver, refused, close } = await launch(engine);
    t.after(close);
    const admin = await startTestAdmin({ files, serve: true });
    t.after(admin.close);
    const page = pageOf(driver);

    async function doEach(jobs, site) {
      for (const [name, job] of Object.entries(jobs)) {
        await t.test(name, async () => {
          await job(page, site);
          assert.equal(await page.faults(), '');
          const overflow = await page.run(
            () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
          );
          assert.equal(overflow, 0, 'The page is wider than its window.');
        });
      }
    }
    await doEach({ ...VISITS, ...JOBS }, admin);
    await page.resize(PHONE);
    await doEach({ 'signing in to another site': JOBS['signing in'], ...BUSINESS_JOBS }, await startBusiness(t));
    assert.deepEqual(refused, [], 'Nothing asks for another machine.');
  });
}
