// The personal links that end a subscription, give up a place or open a firm's page. Each carries a record's id and its secret.

import { createHash, timingSafeEqual } from 'node:crypto';
import {
  cancelEndpoint,
  FORM_NAME_PATTERN,
  MEMBER_LINK_ENDPOINT,
  UNSUBSCRIBE_ENDPOINT,
} from '../../shared/forms/endpoints.ts';
import { addressIn } from '../../shared/forms/sent-language.ts';
import { SUBSCRIBED } from '../store/kinds.ts';
import { mailingMailId, type Recipient } from '../store/mailings.ts';
import { MEMBER_LINKS, type MemberLinks } from '../store/member-links.ts';
import { type Mail, type MailValues, OUTBOX } from '../store/outbox.ts';
import { ID_PATTERN, type Store, type Submission } from '../store/store.ts';

export function unsubscribeLink(serverAddress: string, { id, record, lang = 'en' }: Submission): string {
  return addressIn(lang, `${serverAddress}${UNSUBSCRIBE_ENDPOINT}?token=${id}.${record.token}`);
}

/** `list` tells it from the newsletter's link. */
export function optOutLink(serverAddress: string, { mailing, to, lang, secret }: MailValues['mailing']): string {
  const token = `${mailingMailId(mailing, to).split('/').slice(1).join('.')}.${secret}`;
  return addressIn(lang, `${serverAddress}${UNSUBSCRIBE_ENDPOINT}?list=members&token=${token}`);
}

export function cancelLink(serverAddress: string, { kind, id, place, lang = 'en' }: Submission): string {
  return addressIn(lang, `${serverAddress}${cancelEndpoint(kind)}?token=${id}.${place?.token}`);
}

export function memberLink(serverAddress: string, { id, lang }: MemberLinks, secret: string): string {
  return addressIn(lang, `${serverAddress}${MEMBER_LINK_ENDPOINT}?token=${id}.${secret}`);
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

async function linked(
  store: Store,
  kind: string,
  linkToken: string,
  secretOf: (submission: Submission) => string | undefined,
): Promise<Submission | undefined> {
  const [id = '', secret = ''] = linkToken.split('.');
  const submission = FORM_NAME_PATTERN.test(kind) && ID_PATTERN.test(id) ? await store.get(kind, id) : undefined;
  const expected = submission && secretOf(submission);
  return expected && timingSafeEqual(digest(secret), digest(expected)) ? submission : undefined;
}

/** The subscription that an unsubscribe link was made for. */
export function subscriptionFor(store: Store, linkToken: string): Promise<Submission | undefined> {
  return linked(store, SUBSCRIBED, linkToken, ({ record }) => record.token);
}

/** Whom a general message's link was made for. */
export async function recipientFor(store: Store, linkToken: string): Promise<Recipient | undefined> {
  const [, mailing, address, secret = ''] = /^([\w-]{1,64})\.([\w-]{1,64})\.(\w+)$/.exec(linkToken) ?? [];
  const mail = mailing ? await store.documents.get(OUTBOX, `mailing/${mailing}/${address}`) : undefined;
  const values = (mail as Mail<'mailing'> | undefined)?.values;
  return values?.secret && timingSafeEqual(digest(secret), digest(values.secret)) ? values : undefined;
}

/** The sign-up that a link to cancel was made for. */
export function signUpFor(store: Store, kind: string, linkToken: string): Promise<Submission | undefined> {
  return linked(store, kind, linkToken, ({ place }) => place?.token);
}

/** The firm that a link was made for, and the address that it went to, until it expires. */
export async function firmLinkFor(
  store: Store,
  linkToken: string,
  now: number,
): Promise<{ key: string; email: string } | undefined> {
  const [id = '', secret = ''] = linkToken.split('.');
  const links = ID_PATTERN.test(id) ? await store.documents.get(MEMBER_LINKS, id) : undefined;
  const firm = links?.firms.find((each) => timingSafeEqual(digest(secret), digest(each.secret)));
  return links && firm && now < links.expiresAt ? { key: firm.key, email: links.email } : undefined;
}
