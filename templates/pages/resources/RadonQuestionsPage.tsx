import type { ReactElement } from 'react';
import type { PageRecord } from '../../collections/pages.ts';
import { usePage } from '../../page-context.ts';
import { ListPage } from '../blocks/ListPage.tsx';
import { Questions } from '../blocks/Questions.tsx';
import { RadonMenu } from './SectionMenus.tsx';

export function RadonQuestionsPage({ page }: { page: PageRecord }): ReactElement {
  return (
    <ListPage page={page} menu={<RadonMenu />}>
      <Questions questions={usePage().content.radonQuestions} />
    </ListPage>
  );
}
