import { Building2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from '../../components/Card.tsx';
import { OfficeDetails } from '../../components/OfficeDetails.tsx';
import { usePage } from '../../page-context.ts';

export function OfficeCard(): ReactElement {
  return (
    <Card icon={Building2} title={usePage().content.settings.name} level={2}>
      <OfficeDetails />
    </Card>
  );
}
