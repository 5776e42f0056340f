import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { Band } from '../blocks/Band.tsx';
import { Highlights } from '../blocks/Highlights.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { PaperForms } from './PaperForms.tsx';

export function JoinPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <ListPage page={page} inFirstPassage={<PaperForms page={page} byPost />}>
      {page.highlights && (
        <Band title="Membership benefits">
          <Highlights page={page} />
        </Band>
      )}
    </ListPage>
  );
}
