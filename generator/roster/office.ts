// What one row makes of one office.
import { allPlaces } from '../../runtime/shared/places/all-places.ts';
import type { Contact } from '../../templates/collections/members.ts';
import { CONTACT_FIELDS, type ContactField } from './columns.ts';
import { agree } from './match.ts';
import { type RosterRow, readCell } from './rows.ts';

type Pin = Pick<Contact, 'latitude' | 'longitude' | 'approximate'>;

export interface MergedOffice {
  contact: Contact;
  /** What the report should say about it, besides the values that changed. */
  notes: string[];
  /** Fields that have a value on the site and a blank cell in the roster. */
  blanked: ContactField[];
}

const PIN_FIELDS: readonly ContactField[] = ['latitude', 'longitude', 'approximate'];

/** A value as it is written in a file or a cell. */
export function cellText(contact: Contact, field: ContactField): string {
  const value = contact[field];
  if (field === 'website') return String(value ?? '').replace(/^http:\/\//, '');
  return value === undefined || value === false ? '' : String(value);
}

function pinOf({ latitude, longitude, approximate }: Pin): Pin {
  return { latitude, longitude, approximate };
}

function sameSpot(a: Partial<Pin>, b: Partial<Pin> | undefined): boolean {
  return a.latitude === b?.latitude && a.longitude === b?.longitude;
}

/** A corrected street name, a new suite number or North York called Toronto is no move. */
function hasMoved(old: Contact, next: Contact): boolean {
  if (agree('address', old, next) && agree('postal', old, next)) return false;
  if (!agree('city', old, next) || old.province !== next.province) return true;
  return Boolean(old.address && next.address) && !agree('address', old, next) && !agree('postal', old, next);
}

function atCityCentre(contact: Contact): { pin: Pin; note: string } {
  const city = allPlaces.find(contact.city, contact.province);
  const pin = { latitude: city?.latitude, longitude: city?.longitude, approximate: Boolean(city) };
  const note = city
    ? `placed at the centre of ${city.name}, and marked approximate`
    : `no pin on the map, since ${contact.city} is not a known city: give it a latitude and a longitude`;
  return { pin, note };
}

function choosePin({ contact, cells }: RosterRow, old: Contact | undefined): { pin: Pin; note?: string } {
  const hasBoth = contact.latitude !== undefined && contact.longitude !== undefined;
  if (hasBoth && !(old && sameSpot(contact, old))) {
    // An exported "approximate" describes the coordinates that were exported with it, not those typed over them.
    const isStale = old?.approximate && !sameSpot(contact, allPlaces.find(contact.city, contact.province));
    return { pin: pinOf({ ...contact, approximate: contact.approximate && !isStale }) };
  }
  if (!old || hasMoved(old, contact)) return atCityCentre(contact);
  return { pin: pinOf({ ...old, approximate: hasBoth && cells.approximate ? contact.approximate : old.approximate }) };
}

/** With `clear`, a blank cell removes a value. Otherwise only a move does, since the old address is then wrong. */
export function mergeOffice(row: RosterRow, old: Contact | undefined, clear: boolean): MergedOffice {
  const { pin, note } = choosePin(row, old);
  const contact: Contact = { ...row.contact, ...pin };
  const blanked: ContactField[] = [];
  const leftBehind = old && hasMoved(old, contact) && !agree('address', old, contact) ? ['address', 'postal'] : [];
  for (const field of CONTACT_FIELDS) {
    if (!old?.[field] || PIN_FIELDS.includes(field) || leftBehind.includes(field)) continue;
    const cell = row.cells[field];
    // Cells are tidied as they are read, and that alone must not count as a change.
    const differs = cell !== undefined && cell !== readCell(field, cellText(old, field));
    if (differs && !cell) blanked.push(field);
    if (!differs || (!cell && !clear)) Object.assign(contact, { [field]: old[field] });
  }
  return { contact, notes: note ? [note] : [], blanked };
}
