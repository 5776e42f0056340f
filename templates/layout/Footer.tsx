import type { ReactElement, ReactNode } from 'react';
import { Info } from '../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../runtime/islands/language.ts';
import { NavList } from '../components/Menus.tsx';
import { OfficeDetails } from '../components/Office.tsx';
import { Wordmark } from '../components/Wordmark.tsx';
import { usePage } from '../page-context.ts';
import { SubscribeForm } from '../pages/forms/SiteForm.tsx';
import { layoutWords } from '../words/layout.tsx';

function SampleNote(): ReactNode {
  const words = useWords(layoutWords);
  const { route, content } = usePage();
  const sentences = [
    route.records.some((record) => record.sample) && words.sampleContent,
    content.settings.sample && words.sampleContact,
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <p className="sample-note container">
      <Info /> {sentences.join(' ')}
    </p>
  );
}

export function Footer(): ReactElement {
  const words = useWords(layoutWords);
  const { content, today } = usePage();
  const { name, description, contact, navigation } = content.settings;
  return (
    <footer className="footer on-dark">
      <SampleNote />
      <div className="footer-columns container">
        <div className="stack no-print">
          <Wordmark />
          <p className="muted">{description}</p>
        </div>
        <div className="stack">
          <h2>{words.contact}</h2>
          <OfficeDetails />
          <NavList links={contact.social} className="footer-social cluster no-print" />
        </div>
        <div className="footer-newsletter no-print">
          <SubscribeForm />
        </div>
      </div>
      <div className="footer-end container">
        <p>{words.copyright(today.slice(0, 4), name)}</p>
        <nav aria-label={words.aboutThisSite} className="no-print">
          <NavList links={navigation.footer} className="cluster" />
        </nav>
      </div>
    </footer>
  );
}
