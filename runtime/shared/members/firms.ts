// What a build tells the form server of every firm, and what a firm may propose to change.
import type { Language } from '../text/language.ts';

/** What a firm may change of an office, in the order of its form. */
export const OFFICE_FIELDS = [
  'company',
  'address',
  'city',
  'province',
  'postal',
  'phone',
  'fax',
  'website',
  'name',
  'email',
  'secondaryName',
  'secondaryEmail',
] as const;

export type OfficeField = (typeof OFFICE_FIELDS)[number];
export type Office = Partial<Record<OfficeField, string>>;

export interface Listing {
  offices: Office[];
  services: string[];
  profile: string[];
}

/** A wanted office is at the index where the firm saw it, or is null to be removed. New ones follow. */
export interface ListingChange {
  seen: Listing;
  wanted: Omit<Listing, 'offices'> & { offices: (Office | null)[] };
}

/** The kinds of submission that a firm sends through its link. */
export const LISTING_CHANGES = 'listing-changes';
export const MEMBER_DOCUMENTS = 'member-documents';

export interface Firm {
  key: string;
  category: string;
  /** Its public page in English, with no base path. */
  page: string;
  listing: Listing;
  paidUntil?: string | undefined;
  /** Its first and last days as a current member. */
  firstDay?: string | undefined;
  lastDay?: string | undefined;
}

/** It names lapsed firms and what each has paid, so it is never part of the built site. */
export interface Firms {
  firms: Firm[];
  names: Record<Language, { association: string; categories: Record<string, string> }>;
}

export function companyName({ listing }: Firm): string {
  return listing.offices[0]?.company ?? '';
}

/** The first office's come first. */
export function listedAddresses({ listing }: Firm): string[] {
  return listing.offices.flatMap(({ email, secondaryEmail }) => [email ?? [], secondaryEmail ?? []].flat());
}

export function isCurrent({ firstDay, lastDay }: Firm, today: string): boolean {
  return (firstDay ?? today) <= today && today <= (lastDay ?? today);
}

// One change, as the office takes or leaves it.

const ADDRESS: readonly OfficeField[] = ['address', 'city', 'province', 'postal'];

/** An address changes whole, so that half of a move is never taken. */
const FIELD_GROUPS = [ADDRESS, ...OFFICE_FIELDS.filter((name) => !ADDRESS.includes(name)).map((name) => [name])];

export type ListingPart =
  | { id: string; part: 'services' | 'profile' }
  | { id: string; part: 'added' | 'removed'; office: number }
  | { id: string; part: 'fields'; office: number; fields: readonly OfficeField[] };

export function changedParts({ seen, wanted }: ListingChange): ListingPart[] {
  const offices = wanted.offices.flatMap((after, office): ListingPart[] => {
    const before = seen.offices[office];
    if (!before || !after) return [{ id: `${office}`, part: after ? 'added' : 'removed', office }];
    const changed = FIELD_GROUPS.filter((fields) => fields.some((name) => before[name] !== after[name]));
    return changed.map((fields) => ({ id: `${office}.${fields[0]}`, part: 'fields', office, fields }));
  });
  const lists = (['services', 'profile'] as const).filter((part) => `${seen[part]}` !== `${wanted[part]}`);
  return [...offices, ...lists.map((part) => ({ id: part, part }))];
}

/** That part of a listing, as text. */
export function partText(part: ListingPart, listing: ListingChange['wanted']): string {
  if (!('office' in part)) return listing[part.part].join(part.part === 'services' ? ', ' : '\n\n');
  const fields = part.part === 'fields' ? part.fields : OFFICE_FIELDS;
  return fields.flatMap((name) => listing.offices[part.office]?.[name] ?? []).join(', ');
}
