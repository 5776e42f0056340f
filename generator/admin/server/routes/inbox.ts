import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { exportCsv } from '../../../../runtime/server/staff/export.ts';
import { eraseAddress, heldAbout, subscribedAs } from '../../../../runtime/server/staff/removal.ts';
import { type DownloadReport, downloadReport } from '../../../../runtime/server/staff/report.ts';
import { currentSubscribers, unsubscribeAddress } from '../../../../runtime/server/staff/subscribers.ts';
import { wordingOf } from '../../../../runtime/server/staff/wording.ts';
import { accountsMailedTo } from '../../../../runtime/server/store/accounts.ts';
import { ownPartOf } from '../../../../runtime/server/store/attendee-data.ts';
import { openFile } from '../../../../runtime/server/store/files.ts';
import { mailingsTo } from '../../../../runtime/server/store/mailings.ts';
import { soughtAddress } from '../../../../runtime/shared/forms/address.ts';
import type { InputOf, OutputOf } from '../../api/endpoints.ts';
import type { InboxDownloads, InboxEndpoints, Overview, ReportQuery } from '../../api/inbox.ts';
import type { Admin } from '../admin.ts';
import { endpoint, nothing, parsed, type Route, route } from '../http/route.ts';
import { billedFor } from '../inbox/billing-contacts.ts';
import { changeBooking, openBooking } from '../inbox/booking.ts';
import { answersGiven, changedEntry, entriesOf, entryPage } from '../inbox/entries.ts';
import { inboxForm, inboxForms } from '../inbox/forms.ts';
import * as inputs from '../inbox/inputs.ts';
import { describeMail, isStuck, MAIL_SHOWN, unsentMail } from '../inbox/mail.ts';
import { signUp } from '../inbox/sign-up.ts';
import { addressCsv, fileName, reportCsv, sendCsv } from '../inbox/spreadsheets.ts';
import type { Inbox } from '../inbox/submissions.ts';
import { Refused } from '../refused.ts';

const PAGE = 50;
const MATCHES_SHOWN = 5;

const byName = new Intl.Collator('en-CA').compare;

function call<Name extends keyof InboxEndpoints>(
  name: Name,
  input: z.ZodType<InputOf<Name>>,
  answer: (input: InputOf<Name>, inbox: Inbox, admin: Admin) => Promise<OutputOf<Name>>,
): Route {
  return endpoint(name, 'owner', input, (given, { admin }) =>
    admin.submissions.use((inbox) => answer(given, inbox, admin)),
  );
}

function download<Name extends keyof InboxDownloads>(
  name: Name,
  input: z.ZodType<InboxDownloads[Name]>,
  file: (
    input: InboxDownloads[Name],
    inbox: Inbox,
    admin: Admin,
  ) => Promise<[string, AsyncIterable<string> | string[]]>,
): Route {
  return route(name, 'owner', async ({ admin, request, response }) => {
    const given = parsed(input, request.body);
    await sendCsv(response, ...(await admin.submissions.use((inbox) => file(given, inbox, admin))));
  });
}

async function overview(inbox: Inbox): Promise<Overview> {
  const { store } = inbox;
  const counted = (await inboxForms(inbox)).map(async (form) => {
    const { submissions } = await store.page(form.kind, { list: form.list, limit: 1, newestFirst: true });
    const count = form.isMailingList ? (await currentSubscribers(store)).size : await store.count(form.kind);
    return { ...form, count, latestAt: submissions[0]?.receivedAt };
  });
  const forms = (await Promise.all(counted)).filter(({ fields, latestAt }) => fields || latestAt);
  const stuckMail = (await unsentMail(store)).filter((mail) => isStuck(mail, Date.now())).length;
  return { forms, stuckMail, store: store.name };
}

function report(query: ReportQuery, { store, siteForms }: Inbox): Promise<DownloadReport> {
  const form = siteForms.find(({ name, downloads }) => downloads && name === (query.kind ?? name));
  if (!form) throw new Refused(404, 'There is nothing to report until the site is published.');
  return downloadReport(store, inputs.timesOf(query), query.by, form);
}

const { kind, ref, formList, selection, address, reportQuery, filterOf } = inputs;
const values = z.record(z.string(), z.string());
const attendees = z.array(values);
const mark = z.boolean().exactOptional();

export const inboxRoutes: Route[] = [
  call('GET /api/inbox', nothing, (_, inbox) => overview(inbox)),

  call('GET /api/inbox/form', formList, (input, inbox) => inboxForm(inbox, input)),

  call('GET /api/inbox/answers', z.object({ kind }), (input, { store }) => answersGiven(store, input.kind)),

  call('POST /api/inbox/page', selection.extend({ after: inputs.cursor.optional() }), async (input, { store }) => {
    const wording = await wordingOf(store, input.kind);
    const query = {
      ...filterOf(input, wording),
      after: input.after,
      limit: PAGE,
      newestFirst: input.status !== 'waiting',
    };
    return entryPage(store, await store.page(input.kind, query), wording);
  }),

  call('POST /api/inbox/search', z.object({ search: inputs.search }), async ({ search }, inbox) => {
    const found = (await inboxForms(inbox)).map(async ({ kind, list, title, event }) => {
      const page = await inbox.store.page(kind, { search, list, limit: MATCHES_SHOWN, newestFirst: true });
      return {
        kind,
        list,
        title: event?.title ?? title,
        ...(await entryPage(inbox.store, page, await wordingOf(inbox.store, kind))),
      };
    });
    return (await Promise.all(found)).filter(({ entries, next }) => entries.length > 0 || next);
  }),

  call('POST /api/inbox/mark', ref.extend({ answered: mark, paid: mark }), async ({ kind, id, ...marks }, { store }) =>
    changedEntry(await store.mark({ kind, id }, marks)),
  ),

  download('POST /api/inbox/csv', selection, async (input, inbox) => {
    const { kind, answer, status } = input;
    const { isMailingList, isEarlier, event, filters } = await inboxForm(inbox, input);
    const chosen = filters
      .find(({ name }) => name === answer?.name)
      ?.choices.find(({ value }) => value === answer?.value);
    const name = fileName(
      [
        isMailingList ? 'subscribers' : kind,
        isEarlier ? event?.when : undefined,
        chosen?.label ?? answer?.value,
        status,
      ],
      input,
    );
    return [name, exportCsv(inbox.store, kind, filterOf(input, await wordingOf(inbox.store, kind)))];
  }),

  // Any stored file, whatever it belongs to. A stranger may have made it, so a browser must never show it.
  route('GET /api/inbox/file', 'owner', async ({ admin, request, response }) => {
    const { id } = parsed(z.object({ id: z.uuid() }), request.query);
    const file = await admin.submissions.use(({ store }) => openFile(store.documents, id));
    if (!file) throw new Refused(404, 'This file has been erased.');
    response.attachment(file.name).type(file.type);
    await pipeline(file.bytes, response.set('Content-Length', String(file.size)));
  }),

  call(
    'POST /api/inbox/sign-up',
    ref.extend({ values, attendees: attendees.optional(), isFrench: mark }),
    (input, inbox) => signUp(inbox, input),
  ),

  call('GET /api/inbox/booking', ref, (input, inbox) => openBooking(inbox, input)),

  call('POST /api/inbox/booking', ref.extend({ attendees, revision: z.int() }), async (input, inbox) => {
    await changeBooking(inbox, input);
    return {};
  }),

  call('POST /api/inbox/cancel', ref, async (input, { store }) =>
    changedEntry(await store.cancel(input, 'staff', Date.now())),
  ),

  call('GET /api/inbox/door-list', formList, async (input, inbox) => {
    const { kind, list } = await inboxForm(inbox, input);
    const confirmed = await inbox.store.list(kind, { list, status: 'confirmed' });
    return (await entriesOf(inbox.store, confirmed, await wordingOf(inbox.store, kind))).sort((a, b) =>
      byName(a.name || a.email, b.name || b.email),
    );
  }),

  call('GET /api/inbox/report', reportQuery, report),

  download('POST /api/inbox/report/csv', reportQuery, async (input, inbox) => {
    const figures = await report(input, inbox);
    return [fileName([figures.noun, 'requests by', input.by], input), [reportCsv(figures)]];
  }),

  call('POST /api/inbox/address', address, async (input, { store }, admin) => {
    const held = (await heldAbout(store, input.address)).sort((a, b) => b.receivedAt - a.receivedAt);
    return {
      entries: await entriesOf(store, held),
      isSubscribed: (await subscribedAs(store, input.address)).length > 0,
      billedFor: (await billedFor(admin, store, input.address)).map(({ member }) => member),
      mailed: (await mailingsTo(store.documents, soughtAddress(input.address))).map(
        ({ wording }) => wording.en.subject,
      ),
      accounts: await accountsMailedTo(store.documents, soughtAddress(input.address)),
    };
  }),

  download('POST /api/inbox/address/csv', address, async (input, { store }, admin) => [
    fileName(['held about', input.address]),
    [
      addressCsv(
        (await heldAbout(store, input.address)).map((held) => ownPartOf(held, soughtAddress(input.address))),
        await billedFor(admin, store, input.address),
        await accountsMailedTo(store.documents, soughtAddress(input.address)),
        await mailingsTo(store.documents, soughtAddress(input.address)),
      ),
    ],
  ]),

  call('POST /api/inbox/address/unsubscribe', address, async (input, { store }) => {
    for (const typed of await subscribedAs(store, input.address)) await unsubscribeAddress(store, typed, Date.now());
    return {};
  }),

  call('POST /api/inbox/address/erase', address, (input, { store }) => eraseAddress(store, input.address, Date.now())),

  call('GET /api/inbox/mail', nothing, async (_, { store }) => {
    const unsent = await unsentMail(store);
    const mail = await Promise.all(unsent.slice(0, MAIL_SHOWN).map((each) => describeMail(store, each, Date.now())));
    return { mail, more: unsent.length > MAIL_SHOWN };
  }),

  call('POST /api/inbox/mail/resend', inputs.mailRef, async (input, { store }) => {
    if (!(await store.resendMail(input, Date.now())))
      throw new Refused(409, 'This mail has been sent or erased since.');
    return {};
  }),
];
