import type { ReactElement } from 'react';
import { Prices } from '../../../runtime/islands/forms/Prices.tsx';
import { StaffLink } from '../../../runtime/islands/forms/StaffLink.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { availabilityAddress } from '../../../runtime/shared/forms/endpoints.ts';
import { type Form, isClosed } from '../../../runtime/shared/forms/form.ts';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import { addressIn, LANGUAGE } from '../../../runtime/shared/forms/sent-language.ts';
import { formWords } from '../../../runtime/words/form.tsx';
import { closedNotice, formServerWords } from '../../../runtime/words/form-server.ts';
import type { FormRecord } from '../../collections/forms.ts';
import { Link } from '../../components/Link.tsx';
import { RichText } from '../../components/RichText.tsx';
import { contentForm } from '../../files/content-forms.ts';
import { siteLinks } from '../../files/form-manifest.ts';
import { usePage } from '../../page-context.ts';
import { formPageWords } from '../../words/forms.tsx';
import { SiteForm } from './SiteForm.tsx';

/** With no `why`, the form server gives the reason. */
function ShutNotice({ why }: { why?: string }): ReactElement {
  return (
    <p className="notice notice-warning">
      <span data-why={why ? undefined : ''}>{why}</span>{' '}
      {useWords(formWords).write(<StaffLink address={usePage().content.settings.contact.email} />)}
    </p>
  );
}

function Terms({ form }: { form: Form }): ReactElement {
  const { prices = [], paymentLink, capacity } = form.registration ?? {};
  const words = useWords(formPageWords);
  const isGroup = (form.party?.most ?? 1) > 1;
  const isTaxed = form.party?.tickets.some(({ taxes }) => taxes.length > 0);
  const limits = [
    isTaxed && words.beforeTax,
    capacity !== undefined && (isGroup ? words.groupCapacity : words.capacity)(capacity),
    form.closes && words.lastDay(form.closes),
  ].filter(Boolean);
  return (
    <>
      <Prices prices={prices} />
      {paymentLink && (
        <p>
          {words.payment((text) => (
            <Link to={paymentLink}>{text}</Link>
          ))}
        </p>
      )}
      {limits.length > 0 && <p className="muted">{limits.join(' ')}</p>}
    </>
  );
}

/** A form from content/, with its terms. Each `data-when` part is for the states that it names. */
export function FormPanel({ record }: { record: FormRecord }): ReactElement {
  const site = usePage();
  const [{ checkPlaces }, { refusals, waiting }] = [useWords(formPageWords), useWords(formServerWords)];
  const form = contentForm(site, record);
  const intro = record.intro && <RichText text={record.intro} />;
  if (isClosed(form, site.today)) return <ShutNotice why={closedNotice(site.language, form)} />;

  const hasPlaces = form.registration?.capacity !== undefined;
  const mayClose = Boolean(form.closes || form.standsAlone);
  const check = availabilityAddress(formLinks(siteLinks(site), form).action);
  return (
    <div className="form-panel" data-availability={hasPlaces || mayClose ? addressIn(site.language, check) : undefined}>
      <div role="status">
        {mayClose && (
          <div data-when="closed" hidden>
            <ShutNotice />
          </div>
        )}
        {hasPlaces && (
          <>
            <div data-when="full" hidden>
              <ShutNotice why={refusals.full} />
            </div>
            <p className="notice notice-warning" data-when="waiting" hidden>
              {waiting}
            </p>
          </>
        )}
      </div>
      <div data-when="open waiting">
        <div className="stack">
          {intro}
          <Terms form={form} />
          {hasPlaces && (
            <noscript>
              <form action={check}>
                {site.language !== 'en' && <input type="hidden" name={LANGUAGE} value={site.language} />}
                <button className="button button-secondary button-small" type="submit">
                  {checkPlaces}
                </button>
              </form>
            </noscript>
          )}
          <SiteForm form={form} />
        </div>
      </div>
    </div>
  );
}
