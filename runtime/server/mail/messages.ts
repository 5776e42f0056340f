import type { FormManifest } from '../../shared/forms/manifest.ts';
import { readManifest } from '../read-manifest.ts';
import { isOn } from '../store/lists.ts';
import { MEMBER_LINKS } from '../store/member-links.ts';
import type { Mail, MailType, MailValues } from '../store/outbox.ts';
import { holdsPlace } from '../store/places.ts';
import type { Ref, Submission } from '../store/store.ts';
import { billingMessage } from './billing.ts';
import { digestMessage } from './digest.ts';
import { duesReminderMessage } from './dues-reminders.ts';
import type { Message } from './mailer.ts';
import { memberLinkMessage } from './member-link.ts';
import type { MailParts } from './parts.ts';
import { mailingMessage } from './to-many.ts';
import { decisionMessage } from './to-proposer.ts';
import { staffMessage } from './to-staff.ts';
import { visitorMessage } from './to-visitor.ts';
import { weeklyExport } from './weekly.ts';

type Sources = Pick<MailParts, 'store' | 'readSiteFile' | 'now'>;
/** Nothing, when there is no longer anything true to say. */
type Compose<Values> = (sources: Sources, values: Values) => Promise<Message | undefined>;
type Word = (manifest: FormManifest, submission: Submission) => Message | false;

function aboutSubmission(word: Word): Compose<{ submission: Ref }> {
  return async (sources, { submission: { kind, id } }) => {
    const submission = await sources.store.get(kind, id);
    return (submission && word(readManifest(sources), submission)) || undefined;
  };
}

/** These describe the form's present event, so a list at any other is not mailed. */
function aboutPlace(word: Word): Compose<{ submission: Ref }> {
  return async (sources, values) => {
    const places = await sources.store.places(values.submission.kind);
    return aboutSubmission((manifest, submission) => {
      const { key } = manifest.forms.find(({ name }) => name === submission.kind)?.event ?? {};
      const hasMoved = key && places?.event && key !== places.event.key;
      return !!places && isOn(places, submission) && !hasMoved && word(manifest, submission);
    })(sources, values);
  };
}

const MESSAGES: { [Type in MailType]: Compose<MailValues[Type]> } = {
  submission: aboutSubmission(staffMessage),
  withdrawal: aboutSubmission((manifest, signUp) => staffMessage(manifest, signUp, 'withdrawal')),
  amendment: aboutSubmission((manifest, signUp) => holdsPlace(signUp) && staffMessage(manifest, signUp, 'amendment')),
  change: aboutPlace((manifest, signUp) => holdsPlace(signUp) && visitorMessage(manifest, signUp, 'change')),
  confirmation: aboutPlace((manifest, signUp) => holdsPlace(signUp) && visitorMessage(manifest, signUp)),
  reminder: aboutPlace((manifest, signUp) => holdsPlace(signUp) && visitorMessage(manifest, signUp, 'reminder')),
  promotion: aboutPlace((manifest, signUp) => {
    const word = signUp.place?.unmailed ? staffMessage : visitorMessage;
    return holdsPlace(signUp) && word(manifest, signUp, 'promotion');
  }),
  cancellation: aboutPlace(visitorMessage),
  decision: (sources, values) =>
    aboutSubmission((manifest, sent) => decisionMessage(manifest, sent, values.decision))(sources, values),
  digest: digestMessage,
  mailing: mailingMessage,
  duesReminder: duesReminderMessage,
  weekly: ({ store }, { monday }) => weeklyExport(store, monday),
  billing: ({ store }, { entry }) => billingMessage(store.documents, entry),
  async memberLink(sources, values) {
    const links = await sources.store.documents.get(MEMBER_LINKS, values.links);
    return links && memberLinkMessage(readManifest(sources), links);
  },
};

/** Worded when it is sent, so the outbox holds no second copy of anyone's details. */
export function composeMessage<Type extends MailType>(
  sources: Sources,
  mail: Mail<Type>,
): Promise<Message | undefined> {
  return MESSAGES[mail.type](sources, mail.values);
}
