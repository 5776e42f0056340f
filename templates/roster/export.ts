import { type Member, members } from '../collections/members.ts';
import { CATEGORY_VIEWS } from '../member-categories.ts';
import { COLUMNS, CONTACT_FIELDS, PUBLIC_COLUMNS } from './columns.ts';
import { statusOf } from './membership.ts';
import { cellText } from './office.ts';
import { spotOf } from './pin.ts';

/** One row for each office, in the order of the site. Status and Paid Until are there once a member has either. */
export function tableOf(all: readonly Member[]): (string | number)[][] {
  const listed = all.filter(({ draft }) => !draft).sort(members.compare);
  const columns = listed.some(({ lapsed, paidUntil }) => lapsed || paidUntil) ? COLUMNS : PUBLIC_COLUMNS;
  const rows = CATEGORY_VIEWS.flatMap(({ id, label }) =>
    listed
      .filter(({ group }) => group === id)
      .flatMap((member) =>
        member.contacts.map((contact) => {
          const cells: Record<string, string | number | undefined> = {
            ...Object.fromEntries(CONTACT_FIELDS.map((field) => [field, cellText(contact, field)])),
            // Half a position is no pin, and the import would refuse it.
            latitude: spotOf(contact) && contact.latitude,
            longitude: spotOf(contact) && contact.longitude,
            category: label,
            services: member.services.join(', '),
            status: statusOf(member),
            paidUntil: member.paidUntil,
          };
          return columns.map((column) => cells[column] ?? '');
        }),
      ),
  );
  return [[...columns], ...rows];
}
