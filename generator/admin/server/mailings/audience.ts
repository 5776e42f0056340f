// Who a message is for.
import { recipientOf, signUpsOn } from '../../../../runtime/server/mail/event-notices.ts';
import { emailOf, sameAddress, sender } from '../../../../runtime/server/store/kinds.ts';
import type { Recipient } from '../../../../runtime/server/store/mailings.ts';
import { allMemberFiles } from '../../../../runtime/server/store/member-files.ts';
import { readOptOuts } from '../../../../runtime/server/store/opt-outs.ts';
import type { Submission } from '../../../../runtime/server/store/store.ts';
import { canReplyTo } from '../../../../runtime/shared/forms/address.ts';
import { companyName, isCurrent } from '../../../../runtime/shared/members/firms.ts';
import { labelOf } from '../../../../templates/kit/description.ts';
import type { Addressee, Audience } from '../../api/mailings.ts';
import type { Admin } from '../admin.ts';
import { inboxForm } from '../inbox/forms.ts';
import type { Inbox } from '../inbox/submissions.ts';
import { Refused } from '../refused.ts';

export type Addressed = Addressee & Pick<Recipient, 'submission'>;

export interface Gathered {
  /** In words for staff. */
  label: string;
  /** What they signed up for. Unset for members. */
  title?: string;
  /** One for each address, and one for each who has none. */
  addressees: Addressed[];
}

const inWords = new Intl.ListFormat('en-CA');
const STATUS_NAMES = { confirmed: 'Registrants', waiting: 'Waiting list' };

export function addresseeOf(signUp: Submission): Addressee {
  const to = recipientOf(signUp)?.to ?? '';
  const name = sender(signUp, 'name') || emailOf(signUp) || 'No name';
  return { name, to, isFrench: signUp.lang === 'fr', leftOut: to ? undefined : 'no-address' };
}

function onceEach(addressees: Addressed[]): Addressed[] {
  const seen = new Set<string>();
  return addressees.filter(({ to }) => !to || (!seen.has(to) && seen.add(to)));
}

/** Every address in the listing of each current member. Billing contacts were given for invoices alone. */
async function members({ site, authoring, options }: Admin, { store }: Inbox, categories: string[]): Promise<Gathered> {
  const { roster } = site;
  if (!roster || categories.some((category) => !roster.collection.groups?.includes(category))) {
    throw new Refused(404, 'There is no such category of members.');
  }
  const [{ records }, files, isOut] = await Promise.all([
    authoring.load(),
    allMemberFiles(store.documents),
    readOptOuts(store.documents),
  ]);
  const inFrench = new Set(files.filter(({ language }) => language === 'fr').map(({ key }) => key));
  const firms = records
    .flatMap(({ collection, entry }) => (collection === roster.collection && entry && !entry.draft ? entry : []))
    .map((entry) => roster.firmOf(entry))
    .filter((firm) => categories.includes(firm.category) && isCurrent(firm, options.today()));
  const addressees = firms.flatMap((firm): Addressee[] => {
    const who = { name: companyName(firm), isFrench: inFrench.has(firm.key) };
    const listed = firm.listing.offices.flatMap(({ email = '', secondaryEmail = '' }) => [email, secondaryEmail]);
    const addresses = listed.map(sameAddress).filter(canReplyTo);
    if (addresses.length === 0) return [{ ...who, to: '', leftOut: 'no-address' }];
    return addresses.map((to) => ({ ...who, to, leftOut: isOut(to) ? 'opted-out' : undefined }));
  });
  const labels = categories.map((category) => roster.collection.groupLabels?.[category] ?? labelOf(category));
  return { label: inWords.format(labels), addressees: onceEach(addressees) };
}

export async function gather(admin: Admin, inbox: Inbox, audience: Audience): Promise<Gathered> {
  if ('categories' in audience) return members(admin, inbox, audience.categories);
  const { kind, list, statuses } = audience;
  const form = await inboxForm(inbox, { kind, list });
  const title = form.event?.title ?? form.title;
  const signUps = await signUpsOn(inbox.store, kind, list);
  const chosen = signUps.filter(({ place }) => statuses.some((status) => status === place?.status));
  return {
    label: `${statuses.length > 1 ? 'All who signed up for' : `${STATUS_NAMES[statuses[0] ?? 'confirmed']} of`} ${title}`,
    title,
    addressees: onceEach(chosen.map((signUp) => ({ ...addresseeOf(signUp), submission: signUp }))),
  };
}
