import { type ReactElement, useState } from 'react';
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { AccountList, AccountView } from '../../../api/accounts.ts';
import { AccountRow } from '../../accounts/AccountRow.tsx';
import { useQuery } from '../../client/call.ts';
import { useFilters, useSearch } from '../../client/use-filters.ts';
import { Button } from '../../ui/Button.tsx';
import { DialogButton } from '../../ui/Dialog.tsx';
import { SearchBox, Segments } from '../../ui/Field.tsx';
import { Sheet } from '../../ui/icons.ts';
import { Failure, Loaded } from '../../ui/Notice.tsx';
import { Rows } from '../../ui/Rows.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { BookkeeperDialog } from './BookkeeperDialog.tsx';
import '../../accounts/accounts.css';

const PAGE = 50;

const VIEWS: { value: AccountView; label: string; empty: string }[] = [
  { value: 'owing', label: 'Owing', empty: 'Nobody owes anything.' },
  { value: 'overpaid', label: 'To refund', empty: 'Nothing is due back to anybody.' },
  { value: 'all', label: 'All', empty: 'Nothing has been invoiced. Invoices come from bookings and renewals.' },
];

const SUMS = { owing: 'Owed', overdue: 'Of which late', overpaid: 'To refund' } as const;

function Sums({ sums }: Pick<AccountList, 'sums'>): ReactElement {
  return (
    <dl className="card account-sums">
      {(Object.keys(SUMS) as (keyof typeof SUMS)[]).map((name) => (
        <div key={name}>
          <dt>{SUMS[name]}</dt>
          <dd>
            <strong>{formatCents(sums[name].cents)}</strong> {countOf(sums[name].count, 'account')}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function AccountsScreen(): ReactElement {
  const [filters, setFilters] = useFilters();
  const { typed, setTyped, search } = useSearch();
  const [limit, setLimit] = useState(PAGE);
  const { value: show = 'owing', empty } = VIEWS.find(({ value }) => value === (filters.show ?? 'owing')) ?? {};
  const list = useQuery('POST /api/accounts', { show, search, limit }, { keepPreviousData: true });

  return (
    <Screen
      title="Accounts"
      lead="Who owes what, for bookings and dues."
      actions={
        <DialogButton icon={Sheet} dialog={(onClose) => <BookkeeperDialog onClose={onClose} />}>
          For the bookkeeper
        </DialogButton>
      }
    >
      <Loaded query={list}>
        {({ accounts, more, sums, today }) => (
          <div className="stack account-words">
            <Sums sums={sums} />
            <div className="inbox-filters">
              <SearchBox label="Search by name, event or number" value={typed} onChange={setTyped} />
              <Segments label="Show" choices={VIEWS} value={show} onChange={(view) => setFilters({ show: view })} />
            </div>
            <Failure error={list.error} />
            {accounts.length > 0 ? (
              <Rows>
                {accounts.map((account) => (
                  <AccountRow key={account.id} account={account} today={today} />
                ))}
              </Rows>
            ) : (
              <div role="status">
                <Empty>{search ? `No account here has “${search}”.${show === 'all' ? '' : ' Try All.'}` : empty}</Empty>
              </div>
            )}
            {more && (
              <div className="inbox-more">
                <Button isPending={list.isLoading} onPress={() => setLimit(limit * 2)}>
                  Show more
                </Button>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
