// What a booking adds to a form, for its island and for the server's answer to a plain post.
import type { ReactElement } from 'react';
import { formatCents } from '../../shared/billing/money.ts';
import type { Form, Values } from '../../shared/forms/form.ts';
import { attendeesIn, type Party } from '../../shared/forms/party.ts';
import type { Language } from '../../shared/text/language.ts';
import { partyFields, partyWords } from '../../words/party.ts';
import { Fields } from '../forms/Field.tsx';
import { Outcome, type OutcomeProps } from '../forms/Outcome.tsx';
import { useLanguage, useWords } from '../language.ts';
import { People, type PeopleProps, withPrices } from './People.tsx';
import { Total } from './Total.tsx';

/** The form with each person's questions after its own. */
export function flatForm(form: Form, count: number, language: Language): Form {
  const { fields, party } = form;
  return party && !party.isSender ? { ...form, fields: [...fields, ...partyFields(party, count, language)] } : form;
}

interface BookingFieldsProps extends Omit<PeopleProps, 'party' | 'english' | 'most'> {
  form: Form & { party: Party };
  /** What the total is worked out from. */
  typed: Values;
}

export function BookingFields({ form, typed, ...people }: BookingFieldsProps): ReactElement {
  const { party, fields, english } = form;
  const own = withPrices({ fields, english }, party, useLanguage());
  const attendees = party.isSender ? [typed] : attendeesIn(party, typed, people.rows.length);
  return (
    <>
      <DefaultButton />
      <Fields form={own} values={people.values} refusal={people.refusal} />
      {!party.isSender && <People party={party} english={english} most={party.most} {...people} />}
      <Total party={party} attendees={attendees} english={english} isLive={!!people.onStep} step={people.step} />
    </>
  );
}

/** Enter presses a form's first button, which must not be one that removes somebody. */
export function DefaultButton(): ReactElement {
  return <input type="submit" className="visually-hidden" tabIndex={-1} aria-hidden />;
}

/** The total is the server's, and takes the place of the list of prices. */
export function BookingOutcome({ form, sent, ...rest }: OutcomeProps): ReactElement {
  const [language, words] = [useLanguage(), useWords(partyWords)];
  const { total } = sent.receipt;
  const registration = form.registration && { ...form.registration, ...(total !== undefined && { prices: [] }) };
  return (
    <Outcome {...rest} form={{ ...form, registration }} sent={sent} explain={words}>
      {total !== undefined && (
        <p>
          <strong>{words.totalIs(formatCents(total, language))}</strong>
        </p>
      )}
    </Outcome>
  );
}
