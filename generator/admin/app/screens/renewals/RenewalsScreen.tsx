import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { addDays, addYear, isRealDate } from '../../../../../runtime/shared/text/dates.ts';
import { formatNumber } from '../../../../../runtime/shared/text/language.ts';
import type { Renewals } from '../../../api/renewals.ts';
import { useQuery } from '../../client/call.ts';
import { useFilters } from '../../client/use-filters.ts';
import { useAdmin, useCollection } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { matches, SearchBox, Segments, SelectField, TextField, Tick } from '../../ui/Field.tsx';
import { Loaded, Notice } from '../../ui/Notice.tsx';
import { FIRST_SHOWN, Rows } from '../../ui/Rows.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { InvoiceRow, Obstacles } from './lists.tsx';
import { ToSend } from './ToSend.tsx';
import './renewals.css';

const DAYS_AHEAD = 60;

const settingsPath = (field: string): string => editPath('site.yaml', ['membership', field]);

function Contents({ firms, invoices, broken, reminders, hasSampleDues }: Renewals): ReactElement {
  const { today, roster } = useAdmin();
  const categories = useCollection(roster?.collection)?.groups ?? [];
  const [{ show: view = 'due' }, setFilters] = useFilters();
  const [typed, setTyped] = useState('');
  const [category, setCategory] = useState('');
  const [dueBy, setDueBy] = useState(addDays(today, DAYS_AHEAD));
  const [withLapsed, setWithLapsed] = useState(false);
  const [withUndated, setWithUndated] = useState(false);
  const [chosenDate, setChosenDate] = useState(addYear(today));
  // Held here, so that a look at Invoiced ticks nobody again.
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());

  const isFound = ({ buyer }: Renewals['firms' | 'invoices'][number]): boolean =>
    !typed || matches([buyer.name, ...buyer.emails].join(' '), typed);
  const inCategory = firms.filter((firm) => (!category || firm.category === category) && isFound(firm));
  const lapsed = inCategory.filter(({ hasLapsed, paidUntil = '' }) => hasLapsed && paidUntil <= dueBy);
  const undated = inCategory.filter(({ hasLapsed, paidUntil }) => !hasLapsed && !paidUntil);
  const due = inCategory.filter(
    ({ hasLapsed, paidUntil = '' }) => paidUntil <= dueBy && (hasLapsed ? withLapsed : paidUntil || withUndated),
  );
  const [ready, stuck] = [due.filter(({ obstacle }) => !obstacle), due.filter(({ obstacle }) => obstacle)];
  const sent = invoices.filter(isFound);
  const counted = (label: string, count: number): string => `${label} (${formatNumber('en', count)})`;
  const isDateGood = isRealDate(chosenDate) && chosenDate > today && chosenDate <= addYear(addYear(today));

  return (
    <div className="stack renewals">
      {hasSampleDues && (
        <Notice tone="warning">
          These dues are samples. <Link href={settingsPath('dues')}>Type the real ones</Link> before you send anything.
        </Notice>
      )}
      <Segments
        label="Show"
        value={view}
        onChange={(show) => setFilters({ show })}
        choices={[
          { value: 'due', label: counted('Due', due.length + broken.length) },
          { value: 'invoiced', label: counted('Invoiced', sent.length) },
        ]}
      />
      <SearchBox label="Find a firm" value={typed} onChange={setTyped} />
      {view === 'invoiced' ? (
        <Rows first={FIRST_SHOWN} empty="No invoice for dues is waiting to be paid.">
          {sent.map((invoice) => (
            <InvoiceRow key={invoice.account} invoice={invoice} />
          ))}
        </Rows>
      ) : (
        <>
          <div className="renewal-filters">
            <TextField label="Running out by" type="date" max="2199-12-31" value={dueBy} onChange={setDueBy} />
            <SelectField
              label="Category"
              choices={[{ value: '', label: 'All' }, ...categories]}
              value={category}
              onChange={setCategory}
            />
          </div>
          <div className="ticks">
            <Tick
              label={counted('Lapsed firms too', lapsed.length)}
              checked={withLapsed}
              onChange={({ target }) => setWithLapsed(target.checked)}
            />
            <Tick
              label={counted('Firms with no date too', undated.length)}
              checked={withUndated}
              onChange={({ target }) => setWithUndated(target.checked)}
            />
          </div>
          {ready.some(({ paysUntil }) => !paysUntil) && (
            <div className="renewal-filters">
              <TextField
                label="New date for lapsed and undated firms"
                help="The others gain a year."
                error={!isDateGood && 'Choose a day within the next two years.'}
                type="date"
                max="2199-12-31"
                value={chosenDate}
                onChange={setChosenDate}
              />
            </div>
          )}
          <Obstacles firms={stuck} broken={broken} />
          <ToSend
            firms={ready}
            chosenDate={isDateGood ? chosenDate : undefined}
            unticked={unticked}
            setUnticked={setUnticked}
          />
        </>
      )}
      <p className="field-hint">
        {reminders.length > 0
          ? `Firms that still owe are reminded ${new Intl.ListFormat('en').format(reminders.map(String))} days after their invoice.`
          : 'No reminders are sent.'}{' '}
        <Link href={settingsPath('reminders')}>Change the dues or the reminders</Link>
      </p>
    </div>
  );
}

export function RenewalsScreen(): ReactElement {
  return (
    <Screen title="Renewals" lead="Invoice the firms that are due. Paying in full moves a firm’s date.">
      <Loaded query={useQuery('GET /api/renewals', {})}>
        {(renewals) =>
          renewals ? (
            <Contents {...renewals} />
          ) : (
            <Empty>
              To invoice members, fill in <Link href={settingsPath('dues')}>Dues and Billing in the settings</Link>.
            </Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}
