// One address asks for a firm's link, and with a token opens its page. Opening it changes nothing.
import type { Request, RequestHandler, Response } from 'express';
import { renderToStaticMarkup } from 'react-dom/server';
import { LanguageContext } from '../../../islands/language.ts';
import { withDeadline } from '../../../shared/forms/deadline.ts';
import { type FormManifest, SHELL_PATH } from '../../../shared/forms/manifest.ts';
import { addressIn } from '../../../shared/forms/sent-language.ts';
import { readValues } from '../../../shared/forms/values.ts';
import { changedParts, companyName, isCurrent } from '../../../shared/members/firms.ts';
import { pathIn, wordsIn } from '../../../shared/text/language.ts';
import { dateInToronto } from '../../../shared/text/time-zones.ts';
import { duesWords } from '../../../words/dues.ts';
import { memberLinkWords } from '../../../words/member-link.ts';
import { sendPdf } from '../../billing/pdf.ts';
import { openProposals } from '../../store/proposals.ts';
import { STORE_DEADLINE } from '../../store/store.ts';
import { Notice, sendPage } from '../pages.tsx';
import { manifestFor, readManifest } from '../parts.ts';
import { worded } from '../refusal.ts';
import { readPost } from '../request.ts';
import { discardUnkept, type PostedWithFiles, readPostWithFiles } from '../uploads.ts';
import { ask, askPage, asRefused, type LinkService } from './ask.tsx';
import { Certificate } from './Certificate.tsx';
import { proposeChange } from './change.ts';
import { documentForm, takeDocument } from './document.ts';
import { type Holder, holderOf, readFirms } from './firms.ts';
import { statementsOf } from './Invoices.tsx';
import { listingForm, readChange, readSeen, SEEN } from './listing-form.ts';
import { OwnPage, type Retry } from './OwnPage.tsx';

interface Visit extends LinkService {
  holder: Holder;
  manifest: FormManifest;
  request: Request;
  response: Response;
}

/** Nothing, once it is stored. */
type Outcome = (Retry & { status: number }) | undefined;

function refusedFor({ parts, manifest }: Visit, error: unknown): Pick<Retry, 'refusal'> & { status: number } {
  const { status, refusal } = asRefused(parts, error);
  return { status, refusal: worded(refusal, manifest.language) };
}

async function receiveChanges(visit: Visit): Promise<Outcome> {
  const { parts, limit, holder, manifest, request, response } = visit;
  const [lang, words] = [manifest.language, wordsIn(manifest.language, memberLinkWords)];
  let typed: Omit<Retry, 'refusal'> = { form: 'changes' };
  try {
    const { fields } = await readPost(listingForm(holder.firm.listing, lang), request, response);
    const seen = readSeen(fields[SEEN]);
    if (!seen) return { ...typed, status: 400, refusal: { message: words.unreadable } };
    const values = readValues(listingForm(seen, lang), fields);
    typed = { ...typed, seen, values };
    const listing = readChange(seen, values, lang);
    if ('message' in listing) return { ...typed, status: 400, refusal: listing };
    const { note = '' } = values;
    if (changedParts(listing).length === 0 && !note)
      return { ...typed, status: 400, refusal: { message: words.unchanged } };
    await limit(request, response);
    await withDeadline(proposeChange(parts, holder, { listing, note, lang }), STORE_DEADLINE);
    return undefined;
  } catch (error) {
    return { ...typed, ...refusedFor(visit, error) };
  }
}

async function receiveDocument(visit: Visit): Promise<Outcome> {
  const { parts, limit, holder, manifest, request, response } = visit;
  const form = documentForm(holder.documents, manifest.language);
  let posted: PostedWithFiles | undefined;
  try {
    posted = await readPostWithFiles(parts, form, request, response);
    await limit(request, response);
    await withDeadline(takeDocument(parts, holder, posted, manifest.language), STORE_DEADLINE);
    return undefined;
  } catch (error) {
    return { form: 'document', values: readValues(form, posted?.fields ?? {}), ...refusedFor(visit, error) };
  } finally {
    await discardUnkept(parts, posted);
  }
}

async function answer(visit: Visit): Promise<void> {
  const { parts, notify, holder, manifest, request, response } = visit;
  const [{ firm }, { language, origin, base }, { query }] = [holder, manifest, request];
  const link = `?token=${encodeURIComponent(String(query.token))}`;
  let retry: Outcome;
  if (request.method === 'POST') {
    const isDocument = query.send === 'document';
    retry = await (isDocument ? receiveDocument : receiveChanges)(visit);
    if (!retry) {
      await notify();
      return response.redirect(303, addressIn(language, `${link}&sent=${isDocument ? 'document' : 'changes'}`));
    }
  }

  const today = dateInToronto(new Date(parts.now()));
  const shared = { firm, today, publicPage: origin + base + pathIn(language, firm.page).slice(1) };
  if (query.show === 'certificate' && isCurrent(firm, today)) {
    const sheet = (
      <LanguageContext value={language}>
        <Certificate {...shared} names={readFirms(parts).names} back={addressIn(language, link)} />
      </LanguageContext>
    );
    const title = renderToStaticMarkup(`${wordsIn(language, memberLinkWords).toCertificate} | ${companyName(firm)}`);
    const html = parts
      .readSiteFile(pathIn(language, SHELL_PATH))
      .replace(/(?<=<title>)[^<]*/, () => title)
      .replace(/<script type="module".*?<\/script>/, '')
      .replace(/<body.*<\/body>/s, () => `<body>${renderToStaticMarkup(sheet)}</body>`);
    return void response.type('html').send(html);
  }

  // What was typed comes back even when the store is what failed.
  const statements = retry ? [] : await withDeadline(statementsOf(parts.store.documents, firm.key), STORE_DEADLINE);
  if (query.paper !== undefined && !retry) {
    // It is sought among this firm's papers alone.
    const entry = statements.flatMap(({ entries }) => entries).find(({ number }) => number === query.paper);
    if (entry) return sendPdf(response, entry);
    const body = <Notice manifest={manifest} tone="error" heading={wordsIn(language, duesWords).noSuchPaper} />;
    return sendPage(parts, manifest, response, { status: 404, title: companyName(firm), body });
  }
  const about = { becomes: 'members', changes: firm.key };
  const open = retry ? [] : await withDeadline(openProposals(parts.store.documents, about), STORE_DEADLINE);
  const waiting = [...new Set(open.map(({ receivedAt }) => dateInToronto(new Date(receivedAt))))];
  const props = { manifest, link, waiting, retry, sent: query.sent, hasFrench: Boolean(readManifest(parts).french) };
  const body = <OwnPage {...holder} {...shared} {...props} statements={statements} />;
  sendPage(parts, manifest, response, { status: retry?.status ?? 200, title: companyName(firm), body });
}

export function memberLinkHandler(service: LinkService): RequestHandler {
  const { parts } = service;
  return async (request, response) => {
    response.set('Referrer-Policy', 'no-referrer');
    const [manifest, { token }] = [manifestFor(parts, request), request.query];
    if (token === undefined && request.method === 'POST') return ask(service, request, response);
    try {
      const holder = token && (await withDeadline(holderOf(parts, String(token)), STORE_DEADLINE));
      if (holder) await answer({ ...service, holder, manifest, request, response });
      else sendPage(parts, manifest, response, askPage(manifest, token !== undefined));
    } catch (error) {
      const words = wordsIn(manifest.language, memberLinkWords);
      const body = (
        <Notice manifest={manifest} tone="error" heading={words.unavailable}>
          {words.tryAgain}
        </Notice>
      );
      sendPage(parts, manifest, response, { status: asRefused(parts, error).status, title: words.listing, body });
    }
  };
}
