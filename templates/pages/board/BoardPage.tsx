import type { ReactElement } from 'react';
import { Users } from '../../../runtime/islands/icons/lucide.tsx';
import type { BoardMember } from '../../collections/board.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Grid } from '../../components/Grid.tsx';
import { Photo } from '../../components/Photo.tsx';
import { usePage } from '../../page-context.ts';
import { ContactLines } from '../blocks/ContactLines.tsx';
import { ListPage } from '../blocks/ListPage.tsx';

function Portrait({ member: { name, image } }: { member: BoardMember }): ReactElement {
  if (image) return <Photo image={image} alt={`Portrait of ${name}`} sizes="7rem" className="portrait" />;
  return (
    <svg className="portrait portrait-placeholder" viewBox="0 0 100 100" role="img" aria-label={`No photo of ${name}`}>
      <circle cx="50" cy="42" r="19" />
      <path d="M14 100c0-22 16-33 36-33s36 11 36 33z" />
    </svg>
  );
}

function DirectorCard({ member }: { member: BoardMember }): ReactElement {
  const { slug, title, name, company, address, phone, fax, email } = member;
  return (
    <Card as="li" id={`board-${slug}`}>
      <div className="director">
        <Portrait member={member} />
        <div>
          <p className="eyebrow">{title}</p>
          <h2 className="card-title">{name}</h2>
          <p className="small muted">{company}</p>
        </div>
      </div>
      <ContactLines address={address} phone={phone} fax={fax} email={email} />
    </Card>
  );
}

export function BoardPage({ page }: { page: PageRecord }): ReactElement {
  const { board } = usePage().content;
  return (
    <ListPage page={page}>
      {board.length === 0 ? (
        <EmptyState icon={Users}>The directors will be listed here soon.</EmptyState>
      ) : (
        <Grid>
          {board.map((member) => (
            <DirectorCard key={member.slug} member={member} />
          ))}
        </Grid>
      )}
    </ListPage>
  );
}
