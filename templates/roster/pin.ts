// Where a row puts its office on the map.
import { positionOf } from '../../runtime/shared/places/geography.ts';
import type { Contact } from '../collections/members.ts';
import { cityCentre, kilometresAstray } from '../office-position.ts';
import type { RosterRow } from './row.ts';

export type Pin = Pick<Contact, 'latitude' | 'longitude' | 'approximate' | 'formerPin'>;

export interface ChosenPin {
  pin: Pin;
  /** For the report. */
  note?: string | undefined;
}

/** Empty without both coordinates. */
export function spotOf(office: Pick<Pin, 'latitude' | 'longitude'> | undefined): string {
  const position = positionOf(office ?? {});
  return position ? `${position.latitude}, ${position.longitude}` : '';
}

function pinOf({ latitude, longitude, approximate, formerPin }: Pin): Pin {
  return { latitude, longitude, approximate, formerPin };
}

function atCityCentre(contact: Contact, formerPin: string | undefined): ChosenPin {
  const { position, approximate } = cityCentre(contact);
  const note = position
    ? `placed at the centre of ${contact.city}, and marked approximate`
    : `no pin on the map, since ${contact.city} is not a known city: give it a latitude and a longitude`;
  return { pin: { latitude: position?.latitude, longitude: position?.longitude, approximate, formerPin }, note };
}

function trusted({ contact, cells }: RosterRow, old: Contact | undefined): Pin {
  const typed = spotOf(contact);
  // An exported "approximate" describes the city's centre that was exported with it, not coordinates typed over that.
  const approximate = contact.approximate && (!old || typed === spotOf(cityCentre(contact).position));
  if (!old || typed !== spotOf(old)) return pinOf({ ...contact, approximate });
  const isDenied = Boolean(cells.approximate) && !contact.approximate;
  return pinOf({ ...old, approximate: approximate || (old.approximate && !isDenied) });
}

export function choosePin(row: RosterRow, old: Contact | undefined, moved: boolean): ChosenPin {
  const { contact } = row;
  const typed = spotOf(contact);
  const astray = kilometresAstray(contact);
  const isLeftOver = typed !== '' && ((moved && typed === spotOf(old)) || typed === old?.formerPin);
  if (typed && !astray && !isLeftOver) return { pin: trusted(row, old) };
  // Coordinates that look plausible would pass for new ones at the next import, so the office remembers them.
  const formerPin = isLeftOver && !astray ? typed : undefined;
  const chosen: ChosenPin = old && !moved ? { pin: pinOf(old) } : atCityCentre(contact, formerPin);
  if (!typed) return chosen;
  const why = astray ? `are ${astray} km from ${contact.city}` : 'are those of its old address';
  return { ...chosen, note: `its coordinates ${why}, and were not used${chosen.note ? `; ${chosen.note}` : ''}` };
}
