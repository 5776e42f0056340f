import { type ReactElement, useState } from 'react';
import { formatCents, totalsOf } from '../../../../../runtime/shared/billing/money.ts';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { DueFirm, Offer, SentRenewals } from '../../../api/renewals.ts';
import { call, refresh } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Tick } from '../../ui/Field.tsx';
import { Pencil } from '../../ui/icons.ts';
import { Notice } from '../../ui/Notice.tsx';
import { FIRST_SHOWN, Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Section } from '../../ui/Screen.tsx';
import { AddressDialog, LANGUAGES } from './AddressDialog.tsx';

type Price = Pick<Offer, 'cents' | 'taxes'>;

const totalOf = ({ cents, taxes }: Price): number => totalsOf([{ quantity: 1, cents, taxes }]).total;

function Details({ firm, paysUntil }: { firm: DueFirm; paysUntil: string | undefined }): ReactElement {
  const { buyer, taxes, paidUntil, hasLapsed } = firm;
  return (
    <>
      <strong>{formatCents(totalOf(firm))}</strong>
      {taxes.length > 0 && ` with ${taxes.map(({ name }) => name).join(' and ')}`}
      {` · ${LANGUAGES[buyer.language]}`}
      <br />
      {hasLapsed ? 'Lapsed. On payment, it is back until' : paidUntil ? `${formatDate(paidUntil)} to` : 'Until'}{' '}
      {paysUntil ? formatDate(paysUntil) : 'the date that you choose'}
      <br />
      {buyer.emails.join(', ')}
    </>
  );
}

function Outcome({ sent, already, changed }: SentRenewals): ReactElement {
  return (
    <Notice tone={changed.length > 0 ? 'warning' : 'success'} title={`${countOf(sent, 'invoice')} issued`}>
      {sent > 0 && 'The mail goes out by itself, and any that bounces shows on Home. '}
      {already > 0 && `${countOf(already, 'firm')} had one already, and got no second. `}
      {changed.length > 0 && `Left out, because they changed after you looked: ${changed.join(', ')}.`}
    </Notice>
  );
}

interface Props {
  firms: DueFirm[];
  /** For the firms that have no date to count from. */
  chosenDate: string | undefined;
  unticked: ReadonlySet<string>;
  setUnticked: (members: ReadonlySet<string>) => void;
}

export function ToSend({ firms, chosenDate, unticked, setUnticked }: Props): ReactElement {
  const { sendsMail } = useAdmin();
  const [editing, setEditing] = useState<DueFirm>();
  // Held as they were seen, so that a reload behind the dialog changes nothing that is sent.
  const [offers, setOffers] = useState<Offer[]>();
  const [outcome, setOutcome] = useState<SentRenewals>();
  const ticked = firms.filter(({ member }) => !unticked.has(member));

  function tick(some: DueFirm[], isTicked: boolean): void {
    const next = new Set(unticked);
    for (const { member } of some) next[isTicked ? 'delete' : 'add'](member);
    setUnticked(next);
  }

  function review(): void {
    setOffers(
      ticked.map(({ member, buyer, paidUntil, paysUntil = chosenDate ?? '', cents, taxes, seen }) => {
        return { member, buyer, paidUntil, paysUntil, cents, taxes, seen };
      }),
    );
  }

  async function send(offers: Offer[]): Promise<void> {
    const sending = call('POST /api/renewals', { offers }).catch((failure: Error) => {
      throw new Error(`${failure.message} Sending again is safe: no firm is invoiced twice.`);
    });
    setOutcome(await sending);
    await refresh();
  }

  const canSend = ticked.length > 0 && ticked.every(({ paysUntil }) => paysUntil ?? chosenDate);
  return (
    <Section
      title="To send"
      actions={
        firms.length > 0 && (
          <Button tone="primary" isDisabled={!canSend} onPress={review}>
            Send {countOf(ticked.length, 'invoice')}
          </Button>
        )
      }
    >
      {outcome && <Outcome {...outcome} />}
      {firms.length === 0 ? (
        <Empty>No firm is waiting for an invoice. Try a later date, or tick one of the boxes above.</Empty>
      ) : (
        <>
          <Tick
            label="Tick all"
            checked={ticked.length === firms.length}
            onChange={({ target }) => tick(firms, target.checked)}
          />
          <Rows first={FIRST_SHOWN}>
            {firms.map((firm) => (
              <Row
                key={firm.member}
                title={
                  <Tick
                    label={firm.buyer.name}
                    help={<Details firm={firm} paysUntil={firm.paysUntil ?? chosenDate} />}
                    checked={!unticked.has(firm.member)}
                    onChange={({ target }) => tick([firm], target.checked)}
                  />
                }
              >
                <IconButton
                  label={`Address and language of ${firm.buyer.name}`}
                  icon={Pencil}
                  onPress={() => setEditing(firm)}
                />
              </Row>
            ))}
          </Rows>
        </>
      )}
      {editing && <AddressDialog {...editing} onClose={() => setEditing(undefined)} />}
      {offers && (
        <Confirm
          title={`Send ${countOf(offers.length, 'invoice')}?`}
          action="Send"
          onConfirm={() => send(offers)}
          onClose={() => setOffers(undefined)}
        >
          <p>
            They come to <strong>{formatCents(offers.reduce((sum, offer) => sum + totalOf(offer), 0))}</strong> with
            tax. An invoice cannot be taken back, only cancelled with a credit note.
          </p>
          {!sendsMail && (
            <Notice tone="warning">
              The admin has no mail server. Unless the form server has one, the mail waits.
            </Notice>
          )}
        </Confirm>
      )}
    </Section>
  );
}
