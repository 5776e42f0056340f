// The four forms, as both the browser and the server know them. Endpoints and field names are a public contract.
import { PROVINCES } from '../places/provinces.ts';

export const FORM_NAMES = ['contact', 'subscriptions', 'guidelines', 'ottawa'] as const;

export type FormName = (typeof FORM_NAMES)[number];

export type Values = Record<string, string>;

interface Rule {
  holds(value: string): boolean;
  message: string;
}

export interface FieldDefinition {
  /** Its name in a request. */
  name: string;
  /** Its name in the stored record, where that differs. */
  storedAs?: string;
  label: string;
  control: 'text' | 'email' | 'tel' | 'textarea' | 'select' | 'hidden';
  choices?: readonly string[];
  autoComplete?: string;
  /** The most characters that it may hold. */
  limit: number;
  rule?: Rule;
}

interface FormDefinition {
  endpoint: string;
  title: string;
  /** In the order shown. */
  fields: readonly FieldDefinition[];
  /** Whether the browser itself stops a form with an empty field. */
  browserRequired: boolean;
  /** Fields to check before the rest, which follow in the order shown. */
  checkFirst?: readonly string[];
  button: string;
  thanks: string;
}

type SharedField = Omit<FieldDefinition, 'name'>;

function filledIn(noun: string): Rule {
  return { holds: (value) => value !== '', message: `Enter your ${noun}.` };
}

function longerThanTwo(noun: string): Rule {
  return { holds: (value) => value.length > 2, message: `Enter your ${noun}, using at least 3 characters.` };
}

const person: SharedField = {
  label: 'Name',
  control: 'text',
  autoComplete: 'name',
  limit: 200,
  rule: longerThanTwo('name'),
};

const company: SharedField = {
  label: 'Company',
  control: 'text',
  autoComplete: 'organization',
  limit: 200,
  rule: longerThanTwo('company'),
};

const email: SharedField = {
  label: 'Email',
  control: 'email',
  autoComplete: 'email',
  limit: 254,
  rule: {
    holds: (value) => value.length > 3 && value.includes('@'),
    message: 'Enter your e-mail address, such as name@example.com.',
  },
};

export const FORMS: Record<FormName, FormDefinition> = {
  contact: {
    endpoint: 'emailMessage',
    title: 'Contact Us',
    fields: [
      { ...person, name: 'from_name' },
      { ...email, name: 'email' },
      { name: 'message', label: 'Message', control: 'textarea', limit: 10_000, rule: filledIn('message') },
    ],
    browserRequired: true,
    button: 'Send message',
    thanks: 'Message successfully sent!',
  },
  subscriptions: {
    endpoint: 'emailSubSubmission',
    title: 'Newsletter',
    fields: [
      { ...person, name: 'from_name' },
      { ...company, name: 'company' },
      { ...email, name: 'from_email' },
      { name: 'page', label: 'Page', control: 'hidden', limit: 500 },
    ],
    browserRequired: false,
    button: 'Subscribe',
    thanks: 'Thank you for subscribing!',
  },
  guidelines: {
    endpoint: 'emailFormSubmission',
    title: 'Guidelines',
    fields: [
      { name: 'form_name', storedAs: 'Guideline', label: 'Guideline', control: 'hidden', limit: 100 },
      { ...person, name: 'from_name', storedAs: 'Name' },
      { ...email, name: 'from_email', storedAs: 'Email', label: 'Email Address' },
      { ...company, name: 'company', storedAs: 'Company' },
      {
        name: 'province',
        storedAs: 'Province',
        label: 'Province',
        control: 'select',
        choices: [...Object.values(PROVINCES), 'Other'],
        autoComplete: 'address-level1',
        limit: 100,
      },
    ],
    browserRequired: false,
    checkFirst: ['from_name', 'company'],
    button: 'SUBMIT',
    thanks: 'Thank you for your request.',
  },
  ottawa: {
    endpoint: 'ottawaEventSignup',
    title: 'Ottawa Chapter Event',
    fields: [
      { ...person, name: 'name', rule: filledIn('name') },
      { ...company, name: 'company', rule: filledIn('company') },
      { ...email, name: 'email', rule: filledIn('e-mail address') },
      { name: 'phone', label: 'Phone', control: 'tel', autoComplete: 'tel', limit: 60, rule: filledIn('phone number') },
    ],
    browserRequired: true,
    button: 'Submit',
    thanks: 'Thank you for your submission.',
  },
};

export const UNSUBSCRIBE_ENDPOINT = 'unsubscribe';

/** Every address that the form server answers, under the base path. */
export const FORM_PATHS = [...FORM_NAMES.map((name) => FORMS[name].endpoint), UNSUBSCRIBE_ENDPOINT].map(
  (endpoint) => `/${endpoint}`,
);

/** A field that people never see, and that spam programs fill in. */
export const HONEYPOT = 'leave_blank';
