import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { FormStays } from '../attaching/SignedUp.tsx';
import { call } from '../client/call.ts';
import { useQuery } from '../client/use-query.ts';
import { useEditor } from '../form/context.ts';
import { collectionPath } from '../frame/paths.ts';
import { announce, expectPublished } from '../publishing/outcome.ts';
import { RecordRows } from '../records/RecordRows.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Notice } from '../ui/Notice.tsx';
import { startOf } from '../work/desk.ts';
import type { Pad } from '../work/Pad.ts';

export function DeleteDialog({ hash, pad, onClose }: { hash: string; pad: Pad; onClose: () => void }): ReactElement {
  const { record, collection } = useEditor();
  const { key, title } = record.summary;
  const links = useQuery('GET /api/links-here', { key });
  const [, navigate] = useLocation();

  async function remove(): Promise<void> {
    await pad.halt();
    const published = expectPublished(await call('POST /api/delete', { key, hash }));
    pad.reset(startOf({ ...record, work: null }));
    // At once, or the editor would ask again for a record that is gone.
    flushSync(() => navigate(collectionPath(collection), { replace: true }));
    await announce('Deleted.', published);
  }

  return (
    <Confirm
      title={`Delete “${title}”?`}
      action="Delete"
      danger
      isDisabled={!links.data}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>It leaves the site at once, with its photos and documents. You can bring it back from History.</p>
      <FormStays />
      <Loaded query={links}>
        {(records) =>
          records.length === 0 ? (
            <p className="muted">Nothing else on the site has a link typed to it.</p>
          ) : (
            <>
              <Notice tone="warning" title="These link to it">
                Take the links out first, or they would lead nowhere.
              </Notice>
              <RecordRows records={records} detailOf={({ detail }) => [detail]} />
            </>
          )
        }
      </Loaded>
    </Confirm>
  );
}
