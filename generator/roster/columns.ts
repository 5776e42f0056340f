import { squash } from '../../runtime/shared/text/fold.ts';
import { type Contact, contactSchema } from '../../templates/collections/members.ts';

export type ContactField = keyof Contact;

export const CONTACT_FIELDS = Object.keys(contactSchema.shape) as ContactField[];

/** In the order that `export-members` writes them. */
export const COLUMNS = ['category', ...CONTACT_FIELDS, 'services'] as const;

/** Columns that hold the tail of another, with what goes between the two. */
export const TAILS = {
  lastName: ['name', ' '],
  address2: ['address', ', '],
  extension: ['phone', ' ext. '],
} as const;

export type Column = (typeof COLUMNS)[number] | keyof typeof TAILS;

export const NEEDED_COLUMNS: readonly Column[] = ['category', 'company', 'city', 'province'];

const OTHER_HEADINGS: Partial<Record<Column, string>> = {
  category: 'member category, membership category, membership, membership type, member type, type, catégorie',
  company: 'company name, firm, firm name, business, business name, organization, organisation, member, entreprise',
  name: 'contact, contact name, contact person, primary contact, full name, first name, nom',
  lastName: 'last name, surname',
  phone: 'phone number, phone no, telephone, telephone number, tel, business phone, office phone, contact phone',
  extension: 'extension, ext',
  fax: 'fax number, fax no, télécopieur',
  email: 'email address, contact email, primary email, courriel',
  secondaryName: 'secondary contact, secondary contact name, second contact, contact 2, name 2, alternate contact',
  secondaryEmail: 'secondary email address, secondary contact email, second email, email 2, alternate email',
  address: 'street, street address, address 1, address line 1, office address, adresse',
  address2: 'address 2, address line 2',
  city: 'town, city/town, municipality, ville',
  province: 'prov, state, province/state, prov/state, state/province, province/territory',
  postal: 'postal code, postcode, zip, zip code, postal/zip, postal/zip code, zip/postal code, code postal',
  website: 'web, url, web address, website url, site web',
  latitude: 'lat',
  longitude: 'long, lng, lon',
  services: 'service, residential services',
};

const COLUMN_BY_HEADING = new Map<string, Column>([
  ...COLUMNS.map((column) => [squash(column), column] as const),
  ...Object.entries(OTHER_HEADINGS).flatMap(([column, headings]) =>
    headings.split(',').map((heading) => [squash(heading), column as Column] as const),
  ),
]);

export function columnOf(heading: string): Column | undefined {
  return COLUMN_BY_HEADING.get(squash(heading));
}

/** The row of headings, which a title may precede; -1 when there is none. */
export function headingIndex(rows: readonly (readonly string[])[]): number {
  return rows.findIndex((cells) => new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size >= 3);
}

/** A column as a spreadsheet names it: A, B, … Z, AA. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
