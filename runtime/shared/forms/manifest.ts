// What a build tells the form server, which imports no template and reads no content.
import type { Billing } from '../billing/accounts.ts';
import type { Language } from '../text/language.ts';
import type { Form } from './form.ts';
import type { Retention } from './retention.ts';

export const MANIFEST_PATH = '/.server/forms.json';
export const MANIFEST_VERSION = 2;

/** The page that the server fills for a visitor with no JavaScript, and the two marks that it replaces. */
export const SHELL_PATH = '/.server/shell.html';
export const SHELL_TITLE = '{{form-title}}';
export const SHELL_SLOT = '{{form-slot}}';

/** Addresses of pages and files start at the site's root and include the base path. */
export interface FormManifest {
  version: number;
  language: Language;
  siteName: string;
  /** The association's whole name and its postal address, on one line. */
  postalSender: string;
  origin: string;
  base: string;
  /** Set when the form server is not at the site's own address. */
  apiBase?: string | undefined;
  staffEmail: string;
  homePage: string;
  privacyPage: string;
  firebaseProject?: string | undefined;
  retention: Retention | undefined;
  /** With none, nothing is invoiced. */
  billing?: Billing | undefined;
  /** How many days after its invoice a firm that owes dues is reminded. */
  duesReminders?: number[] | undefined;
  forms: Form[];
  /** Firms can ask for their own links. */
  memberLinks?: true | undefined;
  /** The same, as French visitors have it. */
  french?: FormManifest | undefined;
}

/** English, unless `language` names French and the site has it. */
export function manifestIn(manifest: FormManifest, language: unknown): FormManifest {
  return (typeof language === 'string' && /^fr(-|_|$)/i.test(language) && manifest.french) || manifest;
}

/** What any form needs to know about the site. */
export interface FormLinks {
  action: string;
  privacyPage: string;
  staffEmail: string;
}

export type SiteLinks = Pick<FormManifest, 'apiBase' | 'base' | 'privacyPage' | 'staffEmail'>;

export function formLinks({ apiBase, base, privacyPage, staffEmail }: SiteLinks, form: Form): FormLinks {
  return { action: (apiBase ?? base) + form.endpoint, privacyPage, staffEmail };
}

/** The whole public address that the endpoints follow. */
export function serverAddress({ apiBase, origin, base }: FormManifest): string {
  return apiBase ?? origin + base;
}
