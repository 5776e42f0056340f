import type { ReactElement } from 'react';
import { BadgeCheck } from '../../../runtime/islands/icons/lucide.tsx';
import type { PageRecord } from '../../collections/pages.ts';
import type { RadonFirm } from '../../collections/radon-firms.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Grid } from '../../components/Grid.tsx';
import { Photo } from '../../components/Photo.tsx';
import { usePage } from '../../page-context.ts';
import { ContactLines } from '../blocks/ContactLines.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { RadonMenu } from './SectionMenus.tsx';

function FirmCard({ firm }: { firm: RadonFirm }): ReactElement {
  const { slug, name, logo, address, city, phone, website, contacts } = firm;
  return (
    <Card as="li" id={`firm-${slug}`} className="radon-firm">
      {logo && <Photo image={logo} alt={`Logo of ${name}`} sizes="14rem" />}
      <h2 className="card-title">{name}</h2>
      <ContactLines address={address ? `${address}, ${city}` : city} phone={phone} website={website} />
      {contacts.map((contact) => (
        <div key={contact.name} className="radon-firm-contact">
          <p className="small">
            <strong>{contact.name}</strong>
          </p>
          <ContactLines phone={contact.phone} email={contact.email} />
        </div>
      ))}
    </Card>
  );
}

export function RadonFirmsPage({ page }: { page: PageRecord }): ReactElement {
  const { radonFirms } = usePage().content;
  return (
    <ListPage page={page} menu={<RadonMenu />}>
      {radonFirms.length === 0 ? (
        <EmptyState icon={BadgeCheck}>No certified firms are listed yet.</EmptyState>
      ) : (
        <Grid>
          {radonFirms.map((firm) => (
            <FirmCard key={firm.slug} firm={firm} />
          ))}
        </Grid>
      )}
    </ListPage>
  );
}
