import type { ReactElement, ReactNode } from 'react';
import type { Receipt } from '../../shared/forms/answers.ts';
import type { Form } from '../../shared/forms/form.ts';
import { formWords } from '../../words/form.tsx';
import { useWords } from '../language.ts';
import { marked } from './marked.tsx';
import { Prices } from './Prices.tsx';

/** What a booking says otherwise, or besides. */
export interface PlaceExtras {
  explain?: Pick<(typeof formWords)['en'], 'confirming' | 'onePlace'>;
  children?: ReactNode;
}

interface PlaceOutcomeProps extends PlaceExtras {
  form: Form;
  receipt: Receipt;
  address: string;
  heading: 'h2' | 'h3';
}

/** It reads the same whether or not the address had signed up before, since anyone can type it. */
export function PlaceOutcome(props: PlaceOutcomeProps): ReactElement {
  const words = useWords(formWords);
  const { form, receipt, address, heading: Heading, explain = words, children } = props;
  const { prices = [], paymentLink } = form.registration ?? {};
  const isWaiting = receipt.status === 'waiting';
  return (
    <>
      <Heading>{isWaiting ? words.waiting : words.registered}</Heading>
      <p>{isWaiting ? words.ifPlaceOpens : marked(form.thanks, form.english)}</p>
      {children}
      <p>{explain.confirming(address)}</p>
      <p>{explain.onePlace}</p>
      {!isWaiting && <Prices prices={prices} english={form.english} />}
      {paymentLink && (
        <p>
          {isWaiting ? (
            words.payLater
          ) : (
            <a className="button" href={paymentLink} rel="noopener">
              {words.pay}
            </a>
          )}
        </p>
      )}
    </>
  );
}
