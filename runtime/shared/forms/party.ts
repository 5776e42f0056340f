// The people that a booking is for, and what their tickets come to. The browser and the server both run this.
import type { Line } from '../billing/money.ts';
import type { Party, Ticket, Values } from './form.ts';

export type { Party, Ticket } from './form.ts';

/** In JSON, a list of each person's answers. */
export const ATTENDEES = 'attendees';

/** In a plain post: how many people it has, since unticked boxes send nothing. */
export const PEOPLE = `${ATTENDEES}.count`;

/** A number is the index of a person to remove. */
export type Step = 'add' | 'total' | number;

/** The name of the buttons that ask for the form again, with a step taken, and store nothing. */
export const STEP = `${ATTENDEES}.step`;

/** What a plain post and a refusal call one person's answer. No question's own name holds a dot. */
export function answerName(index: number, name: string): string {
  return `${ATTENDEES}.${index}.${name}`;
}

export function attendeesIn({ fields }: Party, values: Values, count: number): Values[] {
  return Array.from({ length: count }, (_, index) =>
    Object.fromEntries(fields.map(({ name }) => [name, values[answerName(index, name)] ?? ''])),
  );
}

/** Its `ticket` question offers them. */
export function withTickets(party: Omit<Party, 'tickets'>, tickets: readonly Ticket[]): Party {
  const choices = tickets.map(({ value, label }) => ({ value, label }));
  const fields = party.fields.map((field) => (field.type === 'ticket' ? { ...field, choices, required: true } : field));
  return { ...party, fields, tickets };
}

export function ticketOf({ fields, tickets }: Party, attendee: Values): Ticket | undefined {
  const chosen = attendee[fields.find(({ type }) => type === 'ticket')?.name ?? ''];
  return tickets.find(({ value }) => value === chosen);
}

/** In the order of the prices, so that the same tickets always make the same lines. */
export function ticketLines(party: Party, attendees: readonly Values[]): Line[] {
  return party.tickets.flatMap((ticket) => {
    const quantity = attendees.filter((attendee) => ticketOf(party, attendee) === ticket).length;
    return quantity > 0 ? [{ description: ticket.label, quantity, cents: ticket.cents, taxes: ticket.taxes }] : [];
  });
}
