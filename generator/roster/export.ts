import { stringify } from 'csv-stringify/sync';
import { type Member, members } from '../../templates/collections/members.ts';
import { CATEGORY_VIEWS } from '../../templates/member-categories.ts';
import { contactFields } from './changes.ts';
import { COLUMNS } from './columns.ts';

/** One row for each office, in the order of the site. The byte-order mark makes Excel read accents rightly. */
export function rosterCsv(all: readonly Member[]): string {
  const rows = CATEGORY_VIEWS.flatMap(({ id, label }) =>
    all
      .filter(({ group, draft }) => group === id && !draft)
      .sort(members.compare)
      .flatMap(({ contacts, services }) =>
        contacts.map((contact) => {
          // Half a position is no pin, and the import would refuse it.
          const { latitude, longitude } =
            contact.latitude && contact.longitude ? contact : { latitude: '', longitude: '' };
          return { ...contactFields(contact), latitude, longitude, category: label, services: services.join(', ') };
        }),
      ),
  );
  return stringify(rows, {
    columns: [...COLUMNS],
    header: true,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /\n/,
    escape_formulas: true,
    // A minus sign on a number is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
