// What a booking's mailed link shows. Every button is a plain post, so it needs no script.
import type { ReactElement } from 'react';
import { DefaultButton } from '../../../islands/booking/BookingForm.tsx';
import { People } from '../../../islands/booking/People.tsx';
import { Total, TotalTable } from '../../../islands/booking/Total.tsx';
import { marked } from '../../../islands/forms/marked.tsx';
import { StaffLink } from '../../../islands/forms/StaffLink.tsx';
import { useLanguage, useWords } from '../../../islands/language.ts';
import { owedOn } from '../../../shared/billing/accounts.ts';
import { formatCents } from '../../../shared/billing/money.ts';
import { partlyHidden } from '../../../shared/forms/address.ts';
import type { Refusal } from '../../../shared/forms/answers.ts';
import { EDITION } from '../../../shared/forms/form.ts';
import { attendeesIn, type Step } from '../../../shared/forms/party.ts';
import { addressIn } from '../../../shared/forms/sent-language.ts';
import { readValues } from '../../../shared/forms/values.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { billingWords } from '../../../words/billing.ts';
import { bookingLinkWords } from '../../../words/booking-link.ts';
import { formWords } from '../../../words/form.tsx';
import { formServerWords } from '../../../words/form-server.ts';
import { partyFields, partyWords } from '../../../words/party.ts';
import { attendeesOf } from '../../store/bookings.ts';
import { emailOf } from '../../store/kinds.ts';
import { afterStep, flatAnswers, peopleIn } from '../attendees.ts';
import type { Posted } from '../request.ts';
import type { Standing } from './standing.ts';

/** What became of the last request. */
export interface Shown {
  notice?: { tone: 'success' | 'error'; text: string; lost?: string[] };
  /** A post that was not saved, to go on from. */
  draft?: Posted['fields'];
  step?: Step;
  refusal?: Refusal;
}

/** This link again. Alone it cancels, as it always has, so everything else says what it is for. */
function linkTo({ booked: { id, place, lang = 'en' } }: Standing, purpose = ''): string {
  return addressIn(lang, `?token=${id}.${place.token}${purpose}`);
}

function Changes({ standing, draft, step, refusal }: Shown & { standing: Standing }): ReactElement {
  const { booked, party, most, form } = standing;
  const { attendees, revision } = booked.booking;
  const words = useWords(bookingLinkWords);
  const typed = afterStep(draft ?? flatAnswers(attendees), party.most, step);
  const rows = [...Array(peopleIn(typed)).keys()];
  const values = readValues({ fields: partyFields(party, rows.length, useLanguage()) }, typed);
  const common = { party, english: form?.english, step };
  return (
    <form className="form" method="post" action={linkTo(standing, '&change')}>
      <DefaultButton />
      {party.fields.some(({ type }) => type === 'name') && <p className="muted">{words.howToChange}</p>}
      <People {...common} rows={rows} most={most} values={values} refusal={refusal} />
      <input type="hidden" name="revision" value={String(draft?.revision ?? revision)} />
      <input type="hidden" name={EDITION} value={form?.edition ?? ''} />
      <Total {...common} attendees={attendeesIn(party, values, rows.length)}>
        {draft && <p className="notice notice-warning">{words.unsaved}</p>}
      </Total>
      <div className="form-actions">
        <button className="button" type="submit">
          {words.save}
        </button>
      </div>
    </form>
  );
}

function Unchangeable({ booked, party, form, manifest }: Standing): ReactElement {
  const [words, { write }, { person }] = [useWords(bookingLinkWords), useWords(formWords), useWords(partyWords)];
  return (
    <>
      <ol>
        {attendeesOf(booked, party).map(({ name, ticket }, index) => (
          <li key={index}>{[name || person(index + 1), ticket?.label].filter(Boolean).join(' – ')}</li>
        ))}
      </ol>
      <TotalTable party={party} attendees={booked.booking.attendees} english={form?.english} />
      <p>
        {words.settled} {write(<StaffLink address={manifest.staffEmail} />)}
      </p>
    </>
  );
}

function Papers(standing: Standing): ReactElement | undefined {
  const { account, entries } = standing;
  const [language, words, { entry: kinds }] = [useLanguage(), useWords(bookingLinkWords), useWords(billingWords)];
  if (!account) return undefined;
  const { dueDate, howToPay, paymentLink } = account.terms;
  const owed = owedOn(account);
  const amount = formatCents(Math.abs(owed), language);
  return (
    <section className="stack">
      <h2>{words.papers}</h2>
      <p>
        <strong>
          {owed > 0
            ? words.owed(amount, formatDate(dueDate, language))
            : owed < 0
              ? words.refund(amount)
              : words.nothingOwed}
        </strong>{' '}
        {owed > 0 && howToPay}
      </p>
      {owed > 0 && paymentLink && (
        <p>
          <a href={paymentLink} rel="noopener noreferrer">
            {words.pay}
          </a>
        </p>
      )}
      <dl className="form-prices booking-papers">
        {entries.map(({ id, type, number, cents }) => (
          <div key={id}>
            <dt>
              <a href={linkTo(standing, `&paper=${encodeURIComponent(id)}`)}>{`${kinds[type]} ${number} (PDF)`}</a>
              {type === 'invoice' && number !== account.invoice && `, ${words.replaced}`}
            </dt>
            <dd>{formatCents(cents, language)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Cancelling(standing: Standing): ReactElement {
  const [words, { cancel }] = [useWords(bookingLinkWords), useWords(formServerWords)];
  const isWaiting = standing.booked.place.status === 'waiting';
  return (
    <section>
      <form className="stack" method="post" action={linkTo(standing)}>
        <h2>{words.cancel}</h2>
        {!isWaiting && <p>{`${words.cancelling} ${standing.account?.invoice ? words.credited : ''}`}</p>}
        <button className="button button-secondary" type="submit">
          {(isWaiting ? cancel.waiting : cancel.confirmed).button}
        </button>
      </form>
    </section>
  );
}

export function BookingPage({ standing, ...shown }: Shown & { standing: Standing }): ReactElement {
  const { booked, form, mayChange, mayCancel } = standing;
  const { notice } = shown;
  const { status } = booked.place;
  const words = useWords(bookingLinkWords);
  return (
    <div className="stack booking-page">
      {notice && (
        <div className={`notice notice-${notice.tone}`} role={notice.tone === 'error' ? 'alert' : 'status'}>
          <p>{notice.lost?.length ? `${notice.text} ${words.typed}` : notice.text}</p>
          {notice.lost?.length ? <p className="form-unplaced">{notice.lost.join('\n')}</p> : undefined}
        </div>
      )}
      <h2>{marked(form?.event?.title ?? booked.booking.title, form?.english)}</h2>
      {form?.event && <p>{form.event.when}</p>}
      <p>{words[status](partlyHidden(emailOf(booked)))}</p>
      {mayChange ? (
        <Changes standing={standing} {...shown} />
      ) : (
        status !== 'cancelled' && <Unchangeable {...standing} />
      )}
      <Papers {...standing} />
      {mayCancel && <Cancelling {...standing} />}
    </div>
  );
}
