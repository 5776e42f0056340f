import { type ReactElement, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Entry } from '../../../api/inbox.ts';
import type { ProposalReview, Verdict } from '../../../api/proposals.ts';
import { call, useQuery } from '../../client/call.ts';
import { editPath } from '../../frame/paths.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { TextBox } from '../../ui/Field.tsx';
import { Failure, Loaded, Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useAction } from '../../ui/use-action.ts';
import { When } from '../../ui/When.tsx';
import { ProposedChanges, useChoice } from './ProposedChanges.tsx';
import { PROPOSAL_STATES, senderOf } from './words.ts';

interface PanelProps {
  entry: Entry;
  onChanged: () => unknown;
  onClose: () => void;
}

function Lookalikes({ lookalikes }: ProposalReview): ReactNode {
  return lookalikes.map(({ key, title }) => (
    <Notice key={key} tone="warning" title="This may be a duplicate">
      The site already has <Link href={editPath(key)}>{title}</Link>. Accepting would add a second record.
    </Notice>
  ));
}

function Decide({ entry, review, onChanged, onClose }: PanelProps & { review: ProposalReview }): ReactElement {
  const [, navigate] = useLocation();
  const [message, setMessage] = useState('');
  const { state, changes } = review.proposal;
  const { parts = [], obstacle } = review;
  const choice = useChoice(parts);
  const taking = parts.every((part) => part.state === 'done') ? 'Mark as done' : 'Take the ticked changes';
  const decide = useAction(async (verdict: Verdict) => {
    const { key } = await call('POST /api/proposal', {
      kind: entry.kind,
      id: entry.id,
      state: verdict,
      message,
      parts: choice.taken,
    });
    if (key) return navigate(editPath(key));
    await onChanged();
    toast(`${senderOf(entry)} is being told by e-mail.`);
    onClose();
  });
  const published = entry.reworded.filter(({ name }) => review.published.includes(name)).map(({ label }) => label);
  const language = entry.isFrench ? 'They wrote in French, so write in French. ' : '';
  return (
    <>
      <Lookalikes {...review} />
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {parts.length > 0 && <ProposedChanges parts={parts} {...choice} />}
      {published.length > 0 && (
        <p className="field-hint">
          Accepting opens a new record for you to check and publish, filled in from: {published.join(', ')}. The rest
          stays private.
        </p>
      )}
      <TextBox
        label="Message to the sender"
        help={`${language}If you accept, it is sent when you publish.`}
        rows={3}
        lang={entry.isFrench && 'fr-CA'}
        value={message}
        onChange={setMessage}
      />
      <Failure error={decide.error} />
      <footer className="dialog-buttons">
        {state !== 'declined' && <Button onPress={() => decide.run('declined')}>Decline</Button>}
        <Button onPress={() => decide.run('more-asked')}>Ask for more</Button>
        {!obstacle && (
          <Button tone="primary" isPending={decide.isPending} onPress={() => decide.run('accepted')}>
            {changes !== undefined ? taking : state === 'accepted' ? 'Open to publish' : 'Accept'}
          </Button>
        )}
      </footer>
    </>
  );
}

/** What has been decided about an application, a posting or a change, and what can be. */
export function ProposalPanel(props: PanelProps): ReactElement {
  const { kind, id } = props.entry;
  return (
    <Loaded query={useQuery('GET /api/proposal', { kind, id })}>
      {(review) => (
        <>
          {review.proposal.decisions?.map(({ state, message, at }) => (
            <p key={at} className="proposal-decision">
              <strong>{PROPOSAL_STATES[state].label}</strong>, <When at={at} />
              {message && `\n${message}`}
            </p>
          ))}
          {review.record ? (
            <footer className="dialog-buttons">
              <ButtonLink to={editPath(review.record.key)}>Open {review.record.title}</ButtonLink>
            </footer>
          ) : (
            review.proposal.state !== 'published' && <Decide {...props} review={review} />
          )}
        </>
      )}
    </Loaded>
  );
}
