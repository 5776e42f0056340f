// What the form server needs to know of the firms, for their own links.
import { type Firm, type Firms, type Listing, OFFICE_FIELDS } from '../../runtime/shared/members/firms.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import type { Content } from '../collections/index.ts';
import { type Member, memberPath } from '../collections/members.ts';
import { remembered } from '../kit/remembered.ts';
import { categoryViews } from '../member-categories.ts';

/** An application that is accepted is answered with a link, so such a form turns them on too. */
export function hasMemberLinks({ pages, forms }: Content): boolean {
  const asking = [
    ...pages.filter(({ key }) => key === 'your-listing'),
    ...forms.filter((form) => form.becomes === 'members'),
  ];
  return asking.length > 0;
}

export function listingOf({ contacts, services, profile }: Member): Listing {
  const offices = contacts.map((contact) =>
    Object.fromEntries(OFFICE_FIELDS.flatMap((name) => (contact[name] ? [[name, contact[name]]] : []))),
  );
  return { offices, services, profile };
}

export function firmOf(member: Member): Firm {
  const { key, group, paidUntil, publish, lastDay } = member;
  const days = { paidUntil, firstDay: publish, lastDay: lastDay?.day };
  return { key, category: group, page: memberPath(member), listing: listingOf(member), ...days };
}

const firmsJson = remembered((members: readonly Member[]): string =>
  JSON.stringify(members.filter(({ draft }) => !draft).map(firmOf)),
);

/** `content` has every valid record, lapsed firms and drafts too. */
export function firmsFile(content: Content): string | undefined {
  if (!hasMemberLinks(content)) return undefined;
  const { settings, members } = content;
  const namesIn = (language: Language): Firms['names'][Language] => ({
    association: String((language === 'fr' && settings.french?.values.name) || settings.name),
    categories: Object.fromEntries(categoryViews(language).map(({ id, label }) => [id, label])),
  });
  const names: Firms['names'] = { en: namesIn('en'), fr: namesIn('fr') };
  return `{"firms":${firmsJson(members)},"names":${JSON.stringify(names)}}`;
}
