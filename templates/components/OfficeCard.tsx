import type { ReactElement } from 'react';
import { Card } from './Card.tsx';
import { Link } from './Link.tsx';
import { useEnglishMark } from './languages.tsx';
import { OfficeDetails } from './OfficeDetails.tsx';

/** For a page's aside. Print leaves it out, as the footer has the same details. */
export function OfficeCard(): ReactElement {
  return (
    <Card title="Questions?" level={2} lang={useEnglishMark()} className="small no-print">
      <OfficeDetails />
      <p className="card-footer">
        <Link to="/contact-us" className="arrow-link">
          Write to the office
        </Link>
      </p>
    </Card>
  );
}
