// The pages that are about one form, and the band in which any other page carries one.
import type { ReactElement, ReactNode } from 'react';
import { Building2 } from '../../../runtime/islands/icons/lucide.tsx';
import { useLanguage, useWords } from '../../../runtime/islands/language.ts';
import { SHELL_SLOT, SHELL_TITLE } from '../../../runtime/shared/forms/manifest.ts';
import type { FormRecord } from '../../collections/forms.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { OfficeCard, OfficeDetails } from '../../components/Office.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { Section } from '../../components/Section.tsx';
import { WithAside } from '../../components/WithAside.tsx';
import { usePage } from '../../page-context.ts';
import { specifiedForms } from '../../specified-forms.ts';
import { formPageWords } from '../../words/forms.tsx';
import { FormCard } from './FormCard.tsx';
import { FormPanel } from './FormPanel.tsx';
import { SiteForm } from './SiteForm.tsx';

interface FormPageProps {
  page: PageRecord;
  heading: string;
  children: ReactNode;
}

/** A form, with the other ways to reach the office beside it. */
export function FormPage({ page, heading, children }: FormPageProps): ReactElement {
  const staff = (
    <Card icon={Building2} title={usePage().content.settings.name} level={2}>
      <OfficeDetails />
    </Card>
  );
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} lead={page.body} aside={staff}>
      <FormCard title={heading}>{children}</FormCard>
    </PlainPage>
  );
}

export function ContactPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <FormPage page={page} heading={useWords(formPageWords).contactHeading}>
      <SiteForm form={specifiedForms(useLanguage()).contact} />
    </FormPage>
  );
}

export function OttawaEventPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <FormPage page={page} heading={useWords(formPageWords).ottawaHeading}>
      <SiteForm form={specifiedForms(useLanguage()).ottawa} />
    </FormPage>
  );
}

/** A form by itself: for its preview, and for a link in an e-mail. */
export function ContentFormPage({ record }: { record: FormRecord }): ReactElement {
  return (
    <PlainPage title={record.title} aside={<OfficeCard />}>
      <FormCard title={useWords(formPageWords).details}>
        <FormPanel record={record} />
      </FormCard>
    </PlainPage>
  );
}

/** Never served as it is: the form server puts a title and a form or a message in place of the two marks. */
export function FormShellPage(): ReactElement {
  return (
    <PlainPage title={SHELL_TITLE} aside={<OfficeCard />}>
      <FormCard>{SHELL_SLOT}</FormCard>
    </PlainPage>
  );
}

export const FORM_ANCHOR = 'form';

export function AttachedForm({ record }: { record: FormRecord }): ReactElement {
  return (
    <Section id={FORM_ANCHOR} tone="tint">
      <WithAside aside={null}>
        <FormCard title={record.title}>
          <FormPanel record={record} />
        </FormCard>
      </WithAside>
    </Section>
  );
}
