import type { ReactElement } from 'react';
import { BookOpen } from '../../../runtime/islands/icons/lucide.tsx';
import type { PageRecord } from '../../collections/pages.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { usePage } from '../../page-context.ts';
import { groupUnder } from '../blocks/group.ts';
import { JumpLinks } from '../blocks/JumpLinks.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { DrugOpioidMenu } from './SectionMenus.tsx';

export function DrugResourcesPage({ page }: { page: PageRecord }): ReactElement {
  const groups = groupUnder(usePage().content.drugResources, (resource) => resource.jurisdiction).map(
    ([title, resources], index) => ({ id: `jurisdiction-${index + 1}`, title, resources }),
  );
  return (
    <ListPage page={page} menu={<DrugOpioidMenu />}>
      {groups.length === 0 && <EmptyState icon={BookOpen}>No resources have been posted yet.</EmptyState>}
      <JumpLinks label="Jurisdictions" links={groups} />
      {groups.map(({ id, title, resources }) => (
        <section key={id} id={id} className="band jurisdiction">
          <h2>{title}</h2>
          <ul className="plain-list stack">
            {resources.map(({ slug, publisher, title, link, note }) => (
              <Card as="li" key={slug} id={`resource-${slug}`} eyebrow={publisher} title={title} to={link}>
                {note && <p className="small muted">{note}</p>}
              </Card>
            ))}
          </ul>
        </section>
      ))}
    </ListPage>
  );
}
