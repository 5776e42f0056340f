import type { ReactElement, ReactNode } from 'react';
import { BookOpen, Play } from '../../../runtime/islands/icons/lucide.tsx';
import type { PageRecord } from '../../collections/pages.ts';
import type { RadonResource } from '../../collections/radon-resources.ts';
import { Card } from '../../components/Card.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Grid } from '../../components/Grid.tsx';
import { Photo } from '../../components/Photo.tsx';
import { usePage } from '../../page-context.ts';
import { Band } from '../blocks/Band.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { RadonMenu } from './SectionMenus.tsx';

function ResourceCard({ resource }: { resource: RadonResource }): ReactElement {
  const { slug, title, publisher, link, summary, image, video } = resource;
  return (
    <Card as="li" id={`resource-${slug}`} eyebrow={publisher} title={title} to={link} className="radon-resource">
      {summary && <p className="small muted">{summary}</p>}
      <div className="radon-resource-picture no-print">
        {image && <Photo image={image} alt="" sizes="(min-width: 40rem) 26rem, 92vw" />}
        {(video || !image) && <span className="icon-badge">{video ? <Play /> : <BookOpen />}</span>}
      </div>
    </Card>
  );
}

function Shelf({ title, resources }: { title: string; resources: RadonResource[] }): ReactNode {
  if (resources.length === 0) return null;
  return (
    <Band title={title}>
      <Grid size="small">
        {resources.map((resource) => (
          <ResourceCard key={resource.slug} resource={resource} />
        ))}
      </Grid>
    </Band>
  );
}

export function RadonResourcesPage({ page }: { page: PageRecord }): ReactElement {
  const { radonResources } = usePage().content;
  return (
    <ListPage page={page} menu={<RadonMenu />}>
      {radonResources.length === 0 && <EmptyState icon={BookOpen}>No resources have been posted yet.</EmptyState>}
      <Shelf title="Guides" resources={radonResources.filter((resource) => !resource.video)} />
      <Shelf title="Videos" resources={radonResources.filter((resource) => resource.video)} />
    </ListPage>
  );
}
