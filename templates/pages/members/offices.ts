import type { Office } from '../../../runtime/islands/map/types.ts';
import { positionOf } from '../../../runtime/shared/places/geography.ts';
import { addressOf, type Member } from '../../collections/members.ts';
import { memberPath } from '../../member-categories.ts';

/** What `?office=` names on a map page. */
export function officeId(member: Member, index: number): string {
  return `${member.slug}-${index + 1}`;
}

export function officesOf(member: Member, url: (path: string) => string): Office[] {
  return member.contacts.map((contact, index) => {
    const { company, city, name, email, secondaryName, secondaryEmail, phone, fax, website } = contact;
    const position = positionOf(contact);
    return {
      id: officeId(member, index),
      label: member.contacts.length > 1 ? `${company} (${index + 1})` : company,
      address: addressOf(contact),
      href: url(memberPath(member)),
      company,
      city,
      name,
      email,
      secondaryName,
      secondaryEmail,
      phone,
      fax,
      website,
      position,
      approximate: (position && contact.approximate) || undefined,
      draft: member.draft || undefined,
    };
  });
}
