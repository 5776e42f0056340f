// Reads a row's services as those that the site already has, so that no spelling becomes a menu choice of its own.
import { serviceKey, usualService } from '../../runtime/shared/members/services.ts';
import type { Member } from '../collections/members.ts';
import { didYouMean } from '../kit/suggest.ts';
import type { RosterRow } from './row.ts';

export interface ServiceReader {
  /** The services in a firm's rows, each once. `own` are those that it has now. */
  read(rows: readonly RosterRow[], own: readonly string[]): string[];
  /** One for each service that was read and that no member had. */
  notes: string[];
}

export function sameServices(a: readonly string[], b: readonly string[]): boolean {
  const [one, other] = [a, b].map((services) => [...new Set(services.map(serviceKey))].sort().join());
  return one === other;
}

export function serviceReaderOf(members: readonly Member[]): ServiceReader {
  const onSite = [...new Set(members.flatMap((member) => member.services))];
  const known = new Map(onSite.toReversed().map((name) => [serviceKey(name), name]));
  const established = new Set(known.keys());
  const notes: string[] = [];

  /** "Asbestos & Lead" is two services, and "Fire & Flood Repair" is one. */
  function partsOf(typed: string): string[] {
    const parts = typed.split(/[/&+]|(?:^| )(?:and|et) /i).flatMap((part) => part.trim() || []);
    return parts.some(usualService) || parts.every((part) => established.has(serviceKey(part))) ? parts : [typed];
  }

  function spelled(typed: string, row: RosterRow): string {
    const key = serviceKey(typed);
    const name = known.get(key) ?? usualService(typed) ?? typed;
    if (!known.has(key)) {
      const hint = didYouMean(name, known.values(), 'It will be a choice in the Service menu.');
      notes.push(`"${name}", in row ${row.number}, is a new service. ${hint}`);
      known.set(key, name);
    }
    return name;
  }

  function read(rows: readonly RosterRow[], own: readonly string[]): string[] {
    const owned = new Map(own.map((name) => [serviceKey(name), name]));
    const names = rows.flatMap((row) =>
      row.services
        .flatMap((typed) => (owned.has(serviceKey(typed)) ? [typed] : partsOf(typed)))
        .map((typed) => owned.get(serviceKey(typed)) ?? spelled(typed, row)),
    );
    return [...new Set(names)];
  }

  return { read, notes };
}
