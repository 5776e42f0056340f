import { type ReactElement, useState } from 'react';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { Entry, UnsentMail } from '../../../api/inbox.ts';
import { call, refresh, useQuery } from '../../client/call.ts';
import { Button } from '../../ui/Button.tsx';
import { Failure, Loaded, Notice } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useAction } from '../../ui/use-action.ts';
import { When } from '../../ui/When.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { TO_INBOX } from './paths.ts';

/** As often as the form server looks for new mail. */
const WATCHING = { refreshInterval: 5000 };

/** Mail is also late behind a message that keeps failing, and then that one's reason is the thing to read. */
function isStalled(mail: UnsentMail[]): boolean {
  const isBeingTried = ({ reason, isRefused, isLate }: UnsentMail): boolean => !!reason && !isRefused && !isLate;
  return mail.some(({ isLate }) => isLate) && !mail.some(isBeingTried);
}

function Progress({ reason, attempts, dueAt, delivered, isLate }: UnsentMail): ReactElement {
  return (
    <>
      {reason && <span className="mail-reason">{reason}</span>}
      {attempts > 0 && `Tried ${countOf(attempts, 'time')}. `}
      {delivered.length > 0 && `It has reached ${delivered.join(', ')}. `}
      {dueAt !== null && (
        <>
          {isLate ? 'Waiting since' : 'Due'} <When at={dueAt} />
        </>
      )}
    </>
  );
}

export function MailScreen(): ReactElement {
  const unsent = useQuery('GET /api/inbox/mail', {}, WATCHING);
  const [open, setOpen] = useState<Entry>();
  const resend = useAction(async ({ id }: UnsentMail) => {
    await call('POST /api/inbox/mail/resend', { id }).finally(refresh);
    toast('It is queued, and leaves this list once it has gone.');
  });
  return (
    <Screen
      title="Unsent mail"
      lead="Mail that is waiting is tried again by itself. Mail that was refused, or possibly sent, waits for you."
      back={TO_INBOX}
    >
      <Failure error={resend.error} />
      <Loaded query={unsent}>
        {({ mail, more }) => (
          <>
            {isStalled(mail) && (
              <Notice tone="warning" title="Nothing is sending this mail">
                The site has no mail server (the setting SMTP_URL), or its form server is stopped. Tell whoever runs the
                site. It all goes out once that is mended.
              </Notice>
            )}
            {mail.length === 0 ? (
              <Empty>All mail has gone out.</Empty>
            ) : (
              <Rows>
                {mail.map((each) => (
                  <Row key={each.id} title={each.title} detail={<Progress {...each} />}>
                    {each.isRefused ? (
                      <Badge tone="bad">{each.isPossiblySent ? 'Possibly sent' : 'Refused'}</Badge>
                    ) : (
                      <Badge tone="attention">Waiting</Badge>
                    )}
                    {each.entry && (
                      <Button tone="quiet" aria-label={`Read: ${each.title}`} onPress={() => setOpen(each.entry)}>
                        Read
                      </Button>
                    )}
                    {each.reason && (
                      <Button aria-label={`Resend: ${each.title}`} onPress={() => resend.run(each)}>
                        Resend
                      </Button>
                    )}
                  </Row>
                ))}
              </Rows>
            )}
            {more && <p className="field-hint">There is more behind these {mail.length}.</p>}
          </>
        )}
      </Loaded>
      {open && <EntryDialog entry={open} onChanged={refresh} onClose={() => setOpen(undefined)} />}
    </Screen>
  );
}
