import type { ReactElement, ReactNode } from 'react';
import { canReplyTo, likelyAddress } from '../../shared/forms/address.ts';
import type { Receipt } from '../../shared/forms/answers.ts';
import type { Form, Values } from '../../shared/forms/form.ts';
import type { FormLinks } from '../../shared/forms/manifest.ts';
import { downloadPage } from '../../shared/forms/values.ts';
import { formWords } from '../../words/form.tsx';
import { useWords } from '../language.ts';
import { marked } from './marked.tsx';
import { type PlaceExtras, PlaceOutcome } from './PlaceOutcome.tsx';
import { RisingText } from './RisingText.tsx';
import { StaffLink } from './StaffLink.tsx';

export interface Sent {
  receipt: Receipt;
  values: Values;
  /** The visitor changed something while it was on its way. */
  editedSince?: boolean;
}

export interface OutcomeProps extends PlaceExtras {
  form: Form;
  links: FormLinks;
  sent: Sent;
  /** In the island, under the form's heading. Otherwise it is a page of its own. */
  live?: boolean;
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

/** Around an outcome in an island. */
export function Thanks({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="notice notice-success form-thanks" role="status" tabIndex={-1} ref={focus}>
      {children}
    </div>
  );
}

function ThanksText({ form, sent, live }: OutcomeProps): ReactElement {
  const words = useWords(formWords);
  const [thanks, { thanksAs }] = [marked(form.thanks, form.english), form];
  if (!live) return <h2>{thanks}</h2>;
  if (thanksAs) return thanksAs === 'rising' ? <RisingText text={form.thanks} /> : <h3>{thanks}</h3>;
  const download = downloadPage(form, sent.values);
  if (!download) return <p>{thanks}</p>;
  return (
    <p>
      {thanks} {words.toDownload(download)}
    </p>
  );
}

/** What a visitor reads once their form is stored. */
export function Outcome(props: OutcomeProps): ReactElement {
  const { form, links, sent, live } = props;
  const words = useWords(formWords);
  const { registration } = form;
  const address = sent.values[form.fields.find(({ type }) => type === 'email')?.name ?? ''] ?? '';
  const likely = likelyAddress(address);
  const staff = <StaffLink address={links.staffEmail} />;
  return (
    <>
      {registration ? (
        <PlaceOutcome {...props} receipt={sent.receipt} address={address} heading={live ? 'h3' : 'h2'} />
      ) : (
        <ThanksText {...props} />
      )}
      {address && !canReplyTo(address) && (
        <p>
          {words.cannotReply(address)} {likely && `${words.didYouMean(likely)} `}
          {words.toCorrect(staff)}
        </p>
      )}
      {sent.editedSince && (
        <p>
          <strong>{words.changeUnsaved}</strong> {registration ? words.mailChange(staff) : words.resendChange}
        </p>
      )}
    </>
  );
}
