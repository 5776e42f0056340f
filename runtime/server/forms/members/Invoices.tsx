// A firm's accounts on its own page, each with its papers to download.
import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useWords } from '../../../islands/language.ts';
import { type DuesAccount, type Entry, owedOn } from '../../../shared/billing/accounts.ts';
import { formatCents } from '../../../shared/billing/money.ts';
import { addressIn } from '../../../shared/forms/sent-language.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { billingWords } from '../../../words/billing.ts';
import { duesWords } from '../../../words/dues.ts';
import { accountsOfMember, entriesOf } from '../../store/accounts.ts';
import type { Reader } from '../../store/documents.ts';

export interface Statement {
  account: DuesAccount;
  entries: Entry[];
}

/** The newest first. */
export async function statementsOf(read: Reader, member: string): Promise<Statement[]> {
  const accounts = (await accountsOfMember(read, member)).toReversed() as DuesAccount[];
  return Promise.all(accounts.map(async (account) => ({ account, entries: await entriesOf(read, account) })));
}

function Term({ account, entries, link }: Statement & { link: string }): ReactElement {
  const [words, kinds, language] = [useWords(duesWords), useWords(billingWords).entry, useLanguage()];
  const owed = owedOn(account);
  const amount = formatCents(Math.abs(owed), language);
  const settled = owed < 0 ? words.dueBack(amount) : account.invoice ? words.paid : words.cancelled;
  return (
    <>
      <p className={owed > 0 ? 'notice notice-warning' : 'notice'}>
        <strong>{words.title(formatDate(account.about.paysUntil, language))}</strong>
        <br />
        {owed > 0 ? words.owed(amount, formatDate(account.terms.dueDate, language)) : settled}
      </p>
      {entries.map(({ id, type, number, date, cents }) => (
        <p key={id}>
          <a href={addressIn(language, `${link}&paper=${number}`)}>{`${kinds[type]} ${number} (PDF)`}</a>
          <br />
          <span className="muted small">{`${formatDate(date, language)} · ${formatCents(cents, language)}`}</span>
        </p>
      ))}
    </>
  );
}

export function Invoices({ statements, link }: { statements: Statement[]; link: string }): ReactNode {
  const words = useWords(duesWords);
  return (
    statements.length > 0 && (
      <section className="stack">
        <h2>{words.invoices}</h2>
        {statements.map((statement) => (
          <Term key={statement.account.id} {...statement} link={link} />
        ))}
      </section>
    )
  );
}
