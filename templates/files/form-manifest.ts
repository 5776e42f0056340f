import type { Billing } from '../../runtime/shared/billing/accounts.ts';
import type { Form } from '../../runtime/shared/forms/form.ts';
import {
  type FormManifest,
  MANIFEST_PATH,
  MANIFEST_VERSION,
  type SiteLinks,
} from '../../runtime/shared/forms/manifest.ts';
import { wordsIn } from '../../runtime/shared/text/language.ts';
import type { Guideline } from '../collections/guidelines.ts';
import type { Content } from '../collections/index.ts';
import { lazyFile } from '../kit/remembered.ts';
import type { Builds, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts';
import { type GuidelineLinks, guidelinesForm, specifiedForms } from '../specified-forms.ts';
import { formPageWords } from '../words/forms.tsx';
import { englishIn, servedForms } from './content-forms.ts';
import { hasMemberLinks } from './firms.ts';

function postalSender({ name, contact }: Content['settings']): string {
  return `${name}, ${contact.address}, ${contact.city}, ${contact.province} ${contact.postal}`;
}

/** Canada's anti-spam law asks for the sender's name and address, and for a word that consent can be withdrawn. */
export function newsletterForm({ content, language }: SiteBuild): Form {
  const { name, contact, forms } = content.settings;
  const words = wordsIn(language, formPageWords);
  const withdrawal = /withdraw|retir|retrait/i.test(forms.consent) ? '' : ` ${words.withdrawal}`;
  const english = englishIn(language, content.settings)?.filter((text) => [name, forms.consent].includes(text));
  return {
    ...specifiedForms(language).subscriptions,
    english,
    consent: `${forms.consent}${withdrawal} ${postalSender(content.settings)}, ${contact.email}.`,
  };
}

export function guidelineLinks({ url }: SiteBuild, { key, slug, label }: Guideline): GuidelineLinks {
  return { key, label, downloadPage: url(`/guidelines/${slug}/download`) };
}

export function siteLinks({ content, base, url }: SiteBuild): SiteLinks {
  const { forms, contact } = content.settings;
  return { base, apiBase: forms.apiBase, staffEmail: contact.email, privacyPage: url('/privacy') };
}

function billingOf({ content }: SiteBuild): Billing | undefined {
  const { name, contact, billing } = content.settings;
  if (!billing) return undefined;
  const { taxNumber, ...terms } = billing;
  const address = [contact.address, `${contact.city}, ${contact.province} ${contact.postal}`];
  return {
    supplier: { name, address, phone: contact.phone, email: contact.email, taxNumber },
    ...terms,
  };
}

function formManifest(build: SiteBuild): FormManifest {
  const { settings, guidelines } = build.content;
  const { language } = build;
  const { contact, ottawa } = specifiedForms(language);
  return {
    version: MANIFEST_VERSION,
    language,
    homePage: build.url('/'),
    siteName: settings.shortName,
    postalSender: postalSender(settings),
    origin: settings.url,
    ...siteLinks(build),
    firebaseProject: settings.firebase?.projectId,
    retention: settings.retention,
    billing: billingOf(build),
    duesReminders: settings.membership.reminders.length > 0 ? settings.membership.reminders : undefined,
    memberLinks: hasMemberLinks(build.content) || undefined,
    forms: [
      contact,
      newsletterForm(build),
      guidelinesForm(
        guidelines.map((guideline) => guidelineLinks(build, guideline)),
        language,
      ),
      ottawa,
      ...servedForms(build),
    ],
  };
}

export function formManifestFile([english, french]: Builds<Content>): SiteFile {
  return lazyFile(MANIFEST_PATH, () =>
    JSON.stringify({ ...formManifest(english), french: french && formManifest(french) }),
  );
}
