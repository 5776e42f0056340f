import type { ReactElement } from 'react';
import { FormView } from '../../../runtime/islands/forms/FormView.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import { formLinks } from '../../../runtime/shared/forms/manifest.ts';
import { linkForm } from '../../../runtime/shared/members/link-form.ts';
import { memberLinkWords } from '../../../runtime/words/member-link.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { siteLinks } from '../../files/form-manifest.ts';
import { usePage } from '../../page-context.ts';
import { FormPage } from '../forms/FormPages.tsx';

/** Where a firm asks for its own link. The styles beside this are those of the pages that the link opens. */
export function YourListingPage({ page }: { page: PageRecord }): ReactElement {
  const form = linkForm(useWords(memberLinkWords).ask);
  return (
    <FormPage page={page} heading={form.title}>
      <FormView form={form} links={formLinks(siteLinks(usePage()), form)} refusal={undefined} />
    </FormPage>
  );
}
