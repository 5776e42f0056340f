import type { ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import type { MailingDetails, MailingSummary } from '../../../api/mailings.ts';
import { call, refresh, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { Messages, mailingPath, PeopleList, TO_MAILINGS, WRITE_PATH } from '../../mailings/parts.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Pencil } from '../../ui/icons.ts';
import { Failure, Loaded, Notice } from '../../ui/Notice.tsx';
import { Badge, type BadgeTone, Row, Rows } from '../../ui/Rows.tsx';
import { Screen, Section } from '../../ui/Screen.tsx';
import { useAction } from '../../ui/use-action.ts';
import { When } from '../../ui/When.tsx';

const STATES: Record<keyof MailingSummary['progress'], { tone: BadgeTone; label: string }> = {
  sent: { tone: 'good', label: 'Sent' },
  waiting: { tone: 'attention', label: 'Waiting' },
  failed: { tone: 'bad', label: 'Failed' },
  dropped: { tone: 'neutral', label: 'No longer needed' },
};

/** Only while something is on its way, since each look is billed on Firestore. */
function nextLook(mailings: MailingSummary[] = []): number {
  return mailings.some(({ progress }) => progress.waiting > 0) ? 3000 : 0;
}

function Progress({ progress, isPartial }: MailingSummary): ReactElement {
  return (
    <>
      {isPartial && <Badge tone="bad">Cut short</Badge>}
      {Object.entries(STATES).map(([state, { tone, label }]) => {
        const count = progress[state as keyof typeof STATES];
        return (
          count > 0 && (
            <Badge key={state} tone={tone}>
              {count.toLocaleString('en-CA')} {label.toLowerCase()}
            </Badge>
          )
        );
      })}
    </>
  );
}

function Origin({ audience, by, at }: MailingSummary): ReactElement {
  return (
    <>
      {audience} · {by ?? 'Sent by the site'}, <When at={at} />
    </>
  );
}

export function MailingsScreen(): ReactElement {
  const mailings = useQuery('GET /api/mailings', {}, { refreshInterval: nextLook });
  return (
    <Screen
      title="Messages"
      lead="What members and registrants were sent in the last year."
      actions={
        <ButtonLink tone="primary" icon={Pencil} to={WRITE_PATH}>
          Write a message
        </ButtonLink>
      }
    >
      <Loaded query={mailings}>
        {(all) => (
          <Rows empty="Nothing has been sent yet.">
            {all.map((mailing) => (
              <Row
                key={mailing.id}
                to={mailingPath(mailing.id)}
                title={mailing.subject}
                detail={<Origin {...mailing} />}
              >
                <Progress {...mailing} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Screen>
  );
}

function Sent(mailing: MailingDetails): ReactElement {
  const { subject, messages, draft, copies, isPartial, progress } = mailing;
  const { sendsMail } = useAdmin();
  const [, navigate] = useLocation();
  const resend = useAction(async (...ids: string[]) => {
    try {
      for (const id of ids) await call('POST /api/inbox/mail/resend', { id });
    } finally {
      await refresh();
    }
  });
  // A mail server that has reached its day's limit may refuse hundreds.
  const refused = copies
    .filter(({ state, isPossiblySent }) => state === 'failed' && !isPossiblySent)
    .map(({ id }) => id);
  const resendAll = refused.length > 1 && (
    <Button isPending={resend.isPending} onPress={() => resend.run(...refused)}>
      Resend the {refused.length} that were refused
    </Button>
  );
  const again = draft && <Button onPress={() => navigate(WRITE_PATH, { state: { draft } })}>Use again</Button>;
  return (
    <Screen title={subject} lead={<Origin {...mailing} />} back={TO_MAILINGS} actions={again}>
      <div className="cluster" role="status">
        <Progress {...mailing} />
      </div>
      {isPartial && draft && (
        <Notice tone="warning" title="Sending was cut short">
          Choose “Use again” and send it unchanged. It goes only to those who have not had it.
        </Notice>
      )}
      {progress.waiting > 0 && !sendsMail && <Notice>It waits until the site has a mail server.</Notice>}
      <Failure error={resend.error} />
      <Section title="Recipients" actions={resendAll}>
        <PeopleList people={copies}>
          {({ id, to, state, isPossiblySent, reason }) => (
            <Row key={id} title={to} detail={reason}>
              <Badge tone={STATES[state].tone}>{isPossiblySent ? 'Possibly sent' : STATES[state].label}</Badge>
              {state === 'failed' && (
                <Button aria-label={`Resend to ${to}`} onPress={() => resend.run(id)}>
                  Resend
                </Button>
              )}
            </Row>
          )}
        </PeopleList>
      </Section>
      <Section title="The message">
        <Messages messages={messages} />
      </Section>
    </Screen>
  );
}

export function MailingScreen(): ReactElement {
  const { id = '' } = useParams();
  const mailing = useQuery('GET /api/mailing', { id }, { refreshInterval: (data) => nextLook(data && [data]) });
  if (mailing.data) return <Sent {...mailing.data} />;
  return (
    <Screen title="Message" back={TO_MAILINGS}>
      <Loaded query={mailing}>{() => null}</Loaded>
    </Screen>
  );
}
