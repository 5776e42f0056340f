// What a booking form says of its people and its total. Other forms do not load these.
import { type Line, totalsOf } from '../shared/billing/money.ts';
import type { FormField } from '../shared/forms/form.ts';
import { answerName, type Party } from '../shared/forms/party.ts';
import { type Language, wordsIn } from '../shared/text/language.ts';
import { taxWords } from './tax.ts';

const en = {
  person: (number: number) => `Person ${number}`,
  ofPerson: (label: string, number: number) => `${label} (person ${number})`,
  tax: (name: string, rate: number) => `${name} (${rate}%)`,
  total: 'Total',
  add: 'Add a person',
  remove: (number: number) => `Remove person ${number}`,
  count: (count: number, most: number) => `${count} of up to ${most} people`,
  update: 'Update the total',
  totalIs: (amount: string) => `Total: ${amount}`,
  confirming: (address: string) =>
    `We are sending a confirmation to ${address}, with a link to change or cancel. If none comes, write to the office.`,
  onePlace: 'One mailbox holds one booking. If this one has booked before, that booking stands instead.',
};

const fr: typeof en = {
  person: (number) => `Personne ${number}`,
  ofPerson: (label, number) => `${label} (personne ${number})`,
  tax: (name, rate) => `${name} (${String(rate).replace('.', ',')} %)`,
  total: 'Total',
  add: 'Ajouter une personne',
  remove: (number) => `Retirer la personne ${number}`,
  count: (count, most) => `${count} sur un maximum de ${most} personnes`,
  update: 'Mettre le total à jour',
  totalIs: (amount) => `Total : ${amount}`,
  confirming: (address) =>
    `Nous envoyons à ${address} une confirmation, avec un lien pour modifier ou annuler. Si vous ne recevez rien, écrivez au bureau.`,
  onePlace:
    'Une adresse courriel donne droit à une seule réservation. Si celle-ci en avait déjà une, c’est la première qui demeure.',
};

/** Every person's questions in one list, so that they are read and checked like any others. */
export function partyFields({ fields }: Party, count: number, language: Language): FormField[] {
  const { ofPerson } = wordsIn(language, partyWords);
  return Array.from({ length: count }, (_, index) =>
    fields.map((field) => ({ ...field, name: answerName(index, field.name), label: ofPerson(field.label, index + 1) })),
  ).flat();
}

/** Each kind of ticket, each tax, then the total. None, when there are no tickets. */
export function totalRows(lines: readonly Line[], language: Language): { label: string; cents: number }[] {
  if (lines.length === 0) return [];
  const [words, { tax }] = [wordsIn(language, partyWords), wordsIn(language, taxWords)];
  const { taxes, total } = totalsOf(lines);
  return [
    ...lines.map(({ description, quantity, cents }) => ({
      label: `${quantity} × ${description}`,
      cents: quantity * cents,
    })),
    ...taxes.map(({ name, rate, cents }) => ({ label: words.tax(tax(name), rate), cents })),
    { label: words.total, cents: total },
  ];
}

export const partyWords = { en, fr };
