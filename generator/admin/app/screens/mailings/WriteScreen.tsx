import { type ReactElement, useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { Addressee, Audience, Draft, MailingPreview, MessageText } from '../../../api/mailings.ts';
import { call, useQuery } from '../../client/call.ts';
import { useAdmin, useCollection } from '../../frame/context.ts';
import { Messages, mailingPath, PeopleList, TO_MAILINGS } from '../../mailings/parts.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm, DialogButton } from '../../ui/Dialog.tsx';
import { SelectField, TextBox, TextField, Ticks } from '../../ui/Field.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Badge, Row } from '../../ui/Rows.tsx';
import { Screen, Section } from '../../ui/Screen.tsx';
import { toast } from '../../ui/toasts.tsx';
import { submitting, useAction } from '../../ui/use-action.ts';

const BLANK: MessageText = { subject: '', text: '' };
const LEFT_OUT = { 'no-address': 'No address', 'opted-out': 'Has stopped these', 'has-it': 'Has had this' };
const STATUSES = [
  { value: 'confirmed', label: 'Those who hold places' },
  { value: 'waiting', label: 'The waiting list' },
] as const;

function AudienceFields({ value, onChange }: { value: Audience; onChange: (value: Audience) => void }): ReactElement {
  const categories = useCollection(useAdmin().roster?.collection)?.groups ?? [];
  const inbox = useQuery('GET /api/inbox', {});
  const lists = (inbox.data?.forms ?? []).filter(({ places }) => places);
  const nameOf = ({ kind, list = 0 }: { kind: string; list?: number | undefined }): string => `${kind}/${list}`;
  const choices = lists.map((form) => ({
    value: nameOf(form),
    label: [form.event?.title ?? form.title, form.event?.when].filter(Boolean).join(', '),
  }));
  function choose(name: string): void {
    const { kind, list = 0 } = lists.find((each) => nameOf(each) === name) ?? {};
    onChange(kind ? { kind, list, statuses: ['confirmed'] } : { categories: [] });
  }
  return (
    <>
      <Failure error={inbox.error} />
      <SelectField
        label="To"
        choices={[{ value: '', label: 'Members' }, ...choices]}
        value={'kind' in value ? nameOf(value) : ''}
        onChange={choose}
      />
      {'categories' in value ? (
        <Ticks
          aria-label="Which of them"
          choices={categories}
          ticked={value.categories}
          onChange={(ticked) => onChange({ categories: ticked })}
        />
      ) : (
        <Ticks
          aria-label="Which of them"
          choices={STATUSES}
          ticked={value.statuses}
          onChange={(statuses) => onChange({ ...value, statuses })}
        />
      )}
    </>
  );
}

interface ReviewProps {
  draft: Draft;
  preview: MailingPreview;
  reload: () => Promise<void>;
  onEdit: () => void;
  onSent: (id: string) => void;
}

function Review({ draft, preview: { messages, addressees }, reload, onEdit, onSent }: ReviewProps): ReactElement {
  const going = addressees.filter(({ leftOut }) => !leftOut);
  const leftOut = addressees.filter(({ leftOut }) => leftOut);
  const inFrench = going.filter(({ isFrench }) => isFrench).length;
  const count = countOf(going.length, 'recipient');
  const test = useAction(async () =>
    toast(`A test is on its way to ${(await call('POST /api/mailings/test', draft)).to}.`),
  );
  const optOut = useAction(async (address: string, isOut: boolean) => {
    await call('PUT /api/mailings/opt-out', { address, isOut });
    await reload();
    toast(`General messages ${isOut ? 'no longer go' : 'go again'} to ${address}.`);
  });

  async function send(): Promise<void> {
    const { id, queued } = await call('POST /api/mailings', draft);
    toast(
      queued > 0
        ? `It is on its way to ${countOf(queued, 'recipient')}.`
        : 'It had been sent, so nobody gets it twice.',
    );
    onSent(id);
  }

  function row({ name, to, isFrench, leftOut }: Addressee, index: number): ReactElement {
    const isOut = leftOut === 'opted-out';
    const action = isOut ? 'Start again' : 'Stop these';
    return (
      <Row key={to || index} title={name} detail={to}>
        {leftOut ? <Badge>{LEFT_OUT[leftOut]}</Badge> : isFrench && <Badge>French</Badge>}
        {to && 'categories' in draft.audience && (
          <Button tone="quiet" aria-label={`${action}: ${to}`} onPress={() => optOut.run(to, !isOut)}>
            {action}
          </Button>
        )}
      </Row>
    );
  }

  const confirm = (onClose: () => void): ReactElement => (
    <Confirm title={`Send it to ${count}?`} action="Send" onConfirm={send} onClose={onClose}>
      <p>A message cannot be called back.</p>
    </Confirm>
  );
  return (
    <Screen title="Check before sending" lead={`It will go to ${count}, one message to each.`} back={TO_MAILINGS}>
      <Messages messages={messages} />
      {inFrench > 0 && !draft.fr && (
        <Notice tone="warning">{inFrench} of them would rather have French, and will get the English.</Notice>
      )}
      <Failure error={test.error ?? optOut.error} />
      <div className="cluster">
        <Button onPress={onEdit}>Change it</Button>
        <Button isPending={test.isPending} onPress={() => test.run()}>
          Send me a test
        </Button>
        <DialogButton tone="primary" isDisabled={going.length === 0} dialog={confirm}>
          Send to {count}
        </DialogButton>
      </div>
      <Section title={`Will get it: ${going.length}`}>
        <PeopleList people={going}>{row}</PeopleList>
      </Section>
      {leftOut.length > 0 && (
        <Section title={`Left out: ${leftOut.length}`}>
          <PeopleList people={leftOut}>{row}</PeopleList>
        </Section>
      )}
    </Screen>
  );
}

/** What is typed outlasts a reload, and the tab is its own person's. */
function useDraft(): [Draft, (draft: Draft) => void, () => void] {
  const name = `message ${useAdmin().person.id}`;
  const brought = useHistoryState<{ draft?: Draft } | null>()?.draft;
  const [query] = useSearchParams();
  const [draft, setDraft] = useState((): Draft => {
    const kept: Draft | null = JSON.parse(sessionStorage.getItem(name) ?? 'null');
    const kind = query.get('kind');
    const audience: Audience | false = !!kind && { kind, list: Number(query.get('list')), statuses: ['confirmed'] };
    return brought ?? { en: BLANK, ...kept, audience: audience || kept?.audience || { categories: [] } };
  });
  // Or a reload would bring back what the screen was opened with.
  useEffect(() => history.replaceState(null, '', location.pathname), []);
  useEffect(() => sessionStorage.setItem(name, JSON.stringify(draft)), [name, draft]);
  return [draft, setDraft, () => sessionStorage.removeItem(name)];
}

export function WriteScreen(): ReactElement {
  const { hasFrench } = useAdmin();
  const [, navigate] = useLocation();
  const [typed, setTyped, forget] = useDraft();
  const [preview, setPreview] = useState<MailingPreview>();
  const { en, fr = BLANK } = typed;
  const draft = { ...typed, fr: hasFrench && (fr.subject + fr.text).trim() ? fr : undefined };
  const load = async (): Promise<void> => setPreview(await call('POST /api/mailings/preview', draft));
  const check = useAction(async () => {
    await load();
    scrollTo(0, 0);
  });

  function onSent(id: string): void {
    forget();
    navigate(mailingPath(id), { replace: true });
  }

  if (preview) {
    return (
      <Review draft={draft} preview={preview} reload={load} onEdit={() => setPreview(undefined)} onSent={onSent} />
    );
  }
  return (
    <Screen title="Write a message" lead="You see the text and the list before anything is sent." back={TO_MAILINGS}>
      <form className="stack mailing-draft" onSubmit={submitting(check.run)}>
        <AudienceFields value={typed.audience} onChange={(audience) => setTyped({ ...typed, audience })} />
        <TextField
          label="Subject"
          value={en.subject}
          onChange={(subject) => setTyped({ ...typed, en: { ...en, subject } })}
        />
        <TextBox
          label="Message"
          help="Plain text. The association’s name is added below it."
          rows={8}
          value={en.text}
          onChange={(text) => setTyped({ ...typed, en: { ...en, text } })}
        />
        {hasFrench && (
          <>
            <TextField
              label="French subject"
              optional
              lang="fr-CA"
              value={fr.subject}
              onChange={(subject) => setTyped({ ...typed, fr: { ...fr, subject } })}
            />
            <TextBox
              label="French message"
              help="For those who use French. Without it they get the English."
              optional
              lang="fr-CA"
              rows={5}
              value={fr.text}
              onChange={(text) => setTyped({ ...typed, fr: { ...fr, text } })}
            />
          </>
        )}
        <Failure error={check.error} />
        <div className="cluster">
          <Button type="submit" tone="primary" isPending={check.isPending}>
            Check before sending
          </Button>
        </div>
      </form>
    </Screen>
  );
}
