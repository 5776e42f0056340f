import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { EmailLink } from '../../components/ContactLinks.tsx';
import { usePage } from '../../page-context.ts';

/** Where a page's completed forms go. */
export function SendByEmail({ page: { email, emailSubject } }: { page: PageRecord }): ReactElement {
  const office = usePage().content.settings.contact;
  return (
    <div>
      <p className="eyebrow">Send by e-mail</p>
      <p>
        <EmailLink address={email ?? office.email} subject={emailSubject} />
      </p>
      {emailSubject && (
        <p className="small">
          Subject line: <strong>{emailSubject}</strong>
        </p>
      )}
    </div>
  );
}
