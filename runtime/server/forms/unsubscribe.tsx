import type { Request, RequestHandler } from 'express';
import { withDeadline } from '../../shared/forms/deadline.ts';
import type { FormManifest } from '../../shared/forms/manifest.ts';
import { subscriptionFor } from '../staff/links.ts';
import { unsubscribeAddress } from '../staff/subscribers.ts';
import { emailOf } from '../store/kinds.ts';
import { mailFor, STORE_DEADLINE } from '../store/store.ts';
import { type FormPage, Notice, sendPage } from './pages.tsx';
import { errorText, type FormParts, readManifest } from './parts.ts';
import type { OnQueued } from './router.ts';

const title = 'Unsubscribe';

function failurePage(manifest: FormManifest, status: number, heading: string, advice: string): FormPage {
  const body = (
    <Notice manifest={manifest} tone="error" heading={heading}>
      {advice}
    </Notice>
  );
  return { status, title, body };
}

/** Mail scanners open every link, so opening one only asks. With no `action`, the form posts to the link itself. */
function questionPage({ siteName }: FormManifest): FormPage {
  const body = (
    <form className="stack" method="post">
      <h2>Stop getting the {siteName} newsletter?</h2>
      <button className="button" type="submit">
        Unsubscribe
      </button>
    </form>
  );
  return { status: 200, title, body };
}

export function unsubscribeHandler(parts: FormParts, onQueued: OnQueued): RequestHandler {
  const { store } = parts;

  async function answer(request: Request, manifest: FormManifest): Promise<FormPage> {
    const subscription = await withDeadline(subscriptionFor(store, String(request.query.token)), STORE_DEADLINE);
    if (!subscription) {
      const advice = 'Part of it may be missing, or your details may have been erased already.';
      return failurePage(manifest, 404, 'This link is not recognized', advice);
    }
    if (request.method !== 'POST') return questionPage(manifest);

    // The link may be from an older subscription of the same address.
    const withdrawal = await unsubscribeAddress(store, emailOf(subscription), parts.now());
    if (withdrawal) await onQueued(mailFor(withdrawal));
    return { status: 200, title, body: <Notice manifest={manifest} tone="success" heading="You are unsubscribed." /> };
  }

  return async (request, response) => {
    const manifest = readManifest(parts);
    const page = await answer(request, manifest).catch((error: unknown) => {
      parts.log(`An unsubscribe link could not be followed: ${errorText(error)}`);
      return failurePage(manifest, 503, 'You are not unsubscribed yet', 'Please try the link again in a few minutes.');
    });
    sendPage(parts, response, page);
  };
}
