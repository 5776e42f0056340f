import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { Highlights } from '../blocks/Highlights.tsx';
import { ListPage } from '../blocks/ListPage.tsx';
import { DrugOpioidMenu } from './SectionMenus.tsx';

export function DrugOpioidPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <div className="drug-opioid">
      <ListPage page={page} menu={<DrugOpioidMenu />}>
        <Highlights page={page} />
      </ListPage>
    </div>
  );
}
