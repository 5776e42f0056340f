// A site with dues, for tests that go by the real clock as the form server does.
import { readFileSync } from 'node:fs';
import { addDays } from '../../runtime/shared/text/dates.ts';
import { dateInToronto } from '../../runtime/shared/text/time-zones.ts';
import { makeContent, writeFiles } from '../support/site.ts';

export const today = () => dateInToronto(new Date());
export const SOON = addDays(today(), 20);

const SETTINGS = `
membership:
  dues:
    - { category: consultants, amount: 650, tax: HST }
    - { category: associates, amount: "1 234,50 $" }
  reminders: [21, 30, 45]
billing:
  taxNumber: 000000000 RT0001
  taxes: [{ name: HST, rate: 13 }]
  howToPay: By cheque.
`;

export function firm(company, { office = {}, ...more } = {}) {
  const email = `${company.toLowerCase().replace(/\W/g, '')}@example.com`;
  const contacts = [{ company, email, city: 'Barrie', province: 'ON', ...office }];
  return JSON.stringify({ contacts, paidUntil: SOON, ...more }, null, 2);
}

export function manyFirms(count) {
  const numbers = Array.from({ length: count }, (_, at) => at + 1);
  return Object.fromEntries(numbers.map((at) => [`members/consultants/firm-${at}.yaml`, firm(`Firm ${at}`)]));
}

export function contentWithDues(files, settings = '') {
  const contentDir = makeContent({ 'pages/your-listing.md': '---\ntitle: Your Listing\n---\n', ...files });
  writeFiles(contentDir, { 'site.yaml': readFileSync(`${contentDir}/site.yaml`, 'utf8') + SETTINGS + settings });
  return contentDir;
}

export const mailSettings = ({ url }) => ({
  SMTP_URL: url,
  MAIL_TO: 'office@example.com',
  MAIL_FROM: 'site@example.com',
});
