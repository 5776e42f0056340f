// The association's own business, in order, as jobs for a WebDriver page.
import assert from 'node:assert/strict';
import path from 'node:path';
import { addYear } from '../../runtime/shared/text/dates.ts';
import { makeRepository, startTestAdmin } from '../admin/support.ts';
import { FILES } from '../forms/booking-site.ts';
import { contentWithDues, firm, mailSettings, SOON, today } from '../renewals/site.ts';
import { makePdf } from '../support/media.ts';
import { startInbox } from '../support/smtp.ts';
import { tempDir, writeFiles } from '../support/temp.ts';
import { until } from '../support/until.ts';

const APPLICATION = `title: Apply
becomes: members
button: Apply now
thanks: We have your application.
fields:
  - { name: company, label: Company, required: true }
  - { name: category, label: Category, type: choice, choices: [Associates, Consultants] }
  - { name: email, label: Email, type: email, required: true }
  - { name: city, label: City }
  - { name: province, label: Province }
  - { name: insurance, label: Insurance, type: file }
`;

export async function startBusiness(t) {
  const smtp = await startInbox();
  t.after(smtp.close);
  const files = {
    'forms/apply.yaml': APPLICATION,
    'forms/golf.yaml': FILES['forms/golf.yaml'],
    'events/golf.md': FILES['events/golf.md'],
    'members/consultants/quill.yaml': firm('Quill'),
  };
  const repository = makeRepository({ contentDir: contentWithDues(files, 'languages: [en, fr]\n') });
  const admin = await startTestAdmin({ repository, serve: true, env: mailSettings(smtp), today });
  t.after(admin.close);
  const mailTo = (address, text) =>
    until(() => smtp.messages.find((mail) => mail.recipients.includes(address) && text.test(mail.subject + mail.text)));
  const linkTo = async (address, link) => admin.siteUrl + link.exec((await mailTo(address, link)).text)[0];
  return { ...admin, mailTo, linkTo };
}

export const BUSINESS_JOBS = {
  async 'the search in French'(page, { siteUrl }) {
    await page.go(`${siteUrl}fr/search?q=quill`);
    await page.find('.search-results a[href$="/fr/members/consultants/quill"]');
  },

  async 'an application with a file'(page, admin) {
    const disk = tempDir();
    writeFiles(disk, { 'Assurance été.pdf': makePdf() });
    await page.go(`${admin.siteUrl}fill-in/apply`);
    const answers = { Company: 'Élan & Fils', Email: 'elan@example.com', City: 'Ottawa', Province: 'ON' };
    for (const [label, answer] of Object.entries(answers)) await page.fill(label, answer, 'main');
    await page.choose('category', 'Associates');
    await page.attachTo('[name=insurance]', path.join(disk, 'Assurance été.pdf'));
    await page.press('Apply now');
    await page.sees('We have your application.');

    await page.go(admin.url);
    await page.press('Élan & Fils', 'button');
    await page.sees('Assurance été.pdf');
    await page.press('Accept', 'button');
    await page.publish();
    assert.match(admin.built('/members/associates'), /Élan &amp; Fils/);
  },

  async 'a firm’s own link'(page, admin) {
    await page.go(await admin.linkTo('elan@example.com', /members\/link\?\S+/));
    await page.fill('City', 'Sudbury');
    await page.follow('Send the changes');
    await page.sees('The office has your changes');
    await page.go(admin.url);
    await page.press('Élan & Fils', 'button');
    await page.press('Take the ticked changes');
    await page.publish();
    assert.match(admin.built('/members/associates'), /Sudbury/);
  },

  async 'a group booking, and a change to it'(page, admin) {
    await page.go(`${admin.siteUrl}events/golf`);
    await page.fill('Name', 'Dana Example', 'main');
    await page.fill('Email', 'dana@example.com', 'main');
    await page.find('[data-island=booking][data-ready]');
    for (const [index, player] of ['Dana', 'Sam'].entries()) {
      if (index > 0) await page.press('Add a person');
      await (await page.find(`[name="attendees.${index}.player"]`)).sendKeys(player);
      await page.choose(`attendees.${index}.ticket`, 'Golf only');
    }
    await page.press('Register', 'button');
    await page.sees('Total: $372.90');

    await page.go(await admin.linkTo('dana@example.com', /forms\/golf\/cancel\S+/));
    await page.follow('Remove person 2');
    await page.follow('Save changes');
    await page.sees('You owe $186.45');
  },

  async 'a renewal, and its payment'(page, admin) {
    await page.go(`${admin.url}renewals`);
    await page.press('Send 1 invoice');
    await page.press('Send', '[role=dialog] button');
    await admin.mailTo('quill@example.com', /INV-00003/);
    await page.go(`${admin.url}accounts`);
    await page.press('Quill', 'main a');
    await page.press('Record a payment', 'button');
    await page.press('Record $734.50');
    await until(() => admin.read('members/consultants/quill.yaml').includes(addYear(SOON)));
  },

  async 'a message to members'(page, admin) {
    await page.go(`${admin.url}messages/new`);
    await page.press('Associates', 'label');
    await page.fill('Subject', 'Annual meeting');
    await page.fill('Message', 'It is on May 5.');
    await page.press('Check before sending');
    await page.press('Send to ');
    await page.press('Send', '[role=dialog] button');
    await admin.mailTo('elan@example.com', /It is on May 5/);
  },

  async 'moving an event'(page, admin) {
    await page.go(`${admin.url}edit?record=events/golf.md`);
    await page.fill('Place', 'Sample Links');
    await page.press('Publish', 'button');
    await page.sees('Tell 1 registrant');
    await page.press('Send', '[role=dialog] button');
    await admin.mailTo('dana@example.com', /Change of plans.*Sample Links/s);
  },
};
