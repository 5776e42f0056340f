import type { ReactElement } from 'react';
import type { Receipt } from '../../shared/forms/answers.ts';
import type { Form } from '../../shared/forms/form.ts';
import { Prices } from './Prices.tsx';

interface PlaceOutcomeProps {
  form: Form;
  receipt: Receipt;
  address: string;
  heading: 'h2' | 'h3';
}

export function PlaceOutcome({ form, receipt, address, heading: Heading }: PlaceOutcomeProps): ReactElement {
  const { prices = [], paymentLink } = form.registration ?? {};
  const isWaiting = receipt.status === 'waiting';
  const already = receipt.alreadyRegistered ? 'already ' : '';
  return (
    <>
      <Heading>{isWaiting ? `You are ${already}on the waiting list` : `You are ${already}registered`}</Heading>
      {already ? (
        <p>
          One e-mail address holds one place, so the answers that {address} gave before are the ones we have. To
          register someone else, use their address below. To change your answers, write to the office.
        </p>
      ) : (
        <>
          <p>{isWaiting ? 'If a place opens, it goes to the first in line, and we will tell you.' : form.thanks}</p>
          <p>
            {receipt.unmailed
              ? `We cannot send ${address} a confirmation today. To cancel, write to the office.`
              : `We are sending a confirmation to ${address}, with a link to cancel.`}
          </p>
        </>
      )}
      {!isWaiting && <Prices prices={prices} />}
      {paymentLink && (
        <p>
          {isWaiting ? (
            'Please do not pay until you have a place.'
          ) : (
            <a className="button" href={paymentLink} rel="noopener">
              Go to the payment page
            </a>
          )}
        </p>
      )}
    </>
  );
}
