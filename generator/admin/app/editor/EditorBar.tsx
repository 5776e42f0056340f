import { type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useLocation } from 'wouter';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import { CATEGORY } from '../../api/records.ts';
import { call, refresh, useQuery } from '../client/call.ts';
import { useEditor } from '../fields/form/context.ts';
import { Changes } from '../fields/versions/Changes.tsx';
import { useAdmin } from '../frame/context.ts';
import { collectionPath, editPath, historyPath, liveUrl } from '../frame/paths.ts';
import { RecordRows } from '../frame/RecordRows.tsx';
import { announce, expectPublished, statusWords, useStatus } from '../publishing/use-status.ts';
import { ActionMenu, Button } from '../ui/Button.tsx';
import { Confirm, Dialog } from '../ui/Dialog.tsx';
import { ArrowLeft, ArrowUpRight, Copy, Diff, FileText, History, Link2, Trash2, Undo2 } from '../ui/icons.ts';
import { Loaded, Notice } from '../ui/Notice.tsx';
import { ScreenTitle } from '../ui/Screen.tsx';
import { toast } from '../ui/toasts.tsx';
import { fieldsWithCategory } from './category.ts';
import { hiddenReasonOf } from './hidden-reason.ts';
import { AddressDialog, hasOwnAddress } from './panels/AddressDialog.tsx';
import { FormStays } from './panels/SignedUp.tsx';
import type { Publishing, RecordWork } from './use-work.ts';
import { type Autosave, startOf } from './work/Autosave.ts';

interface DeleteDialogProps {
  hash: string;
  autosave: Autosave;
  onClose: () => void;
}

function DeleteDialog({ hash, autosave, onClose }: DeleteDialogProps): ReactElement {
  const { record, collection } = useEditor();
  const { key, title } = record.summary;
  const links = useQuery('GET /api/links-here', { key });
  const [, navigate] = useLocation();

  async function remove(): Promise<void> {
    await autosave.halt();
    const published = expectPublished(await call('POST /api/delete', { key, hash }));
    autosave.reset(startOf({ ...record, work: null }));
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

function RecordMenu({ work, onDiscarded }: { work: RecordWork; onDiscarded: () => void }): ReactElement {
  const { record, collection, isText, change } = useEditor();
  const { autosave, state, hasChanges } = work;
  const { base, edit } = state;
  const { key } = autosave;
  const { published } = record;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'changes' | 'discard' | 'delete' | 'address'>();
  const close = (): void => setOpen(undefined);

  async function duplicate(): Promise<void> {
    try {
      navigate(editPath((await call('POST /api/duplicate', { key })).key));
      toast('This is a copy. Change it, then publish.');
    } catch (error) {
      toast((error as Error).message);
    }
  }

  async function discard(): Promise<void> {
    await autosave.halt();
    await call('DELETE /api/work', { key });
    autosave.reset(startOf({ ...record, work: null }));
    onDiscarded();
    if (published) await refresh();
    else navigate(collectionPath(collection), { replace: true });
  }

  const changes = (
    <Changes
      fields={fieldsWithCategory(collection)}
      before={isText ? base : { values: { [CATEGORY]: record.summary.group, ...base?.values } }}
      after={isText ? { raw: edit.raw } : { values: { [CATEGORY]: edit.group, ...edit.values } }}
    />
  );
  const isBroken = record.summary.states.includes('broken');
  return (
    <>
      <ActionMenu
        label="More"
        actions={[
          published && hasChanges && { label: 'See what I changed', icon: Diff, onAction: () => setOpen('changes') },
          published && { label: 'History', icon: History, onAction: () => navigate(historyPath(record.summary.key)) },
          published && !collection.single && { label: 'Duplicate', icon: Copy, onAction: duplicate },
          hasOwnAddress(record, collection) && {
            label: 'Change the address',
            icon: Link2,
            onAction: () => setOpen('address'),
          },
          isBroken &&
            !isText &&
            !hasChanges && {
              label: 'Mend the file as text',
              icon: FileText,
              onAction: () => change((edit) => ({ ...edit, raw: published?.raw })),
            },
          (hasChanges || !published) && {
            label: published ? 'Discard my changes' : 'Discard',
            icon: Undo2,
            danger: true,
            onAction: () => setOpen('discard'),
          },
          published &&
            record.deletable && { label: 'Delete', icon: Trash2, danger: true, onAction: () => setOpen('delete') },
        ]}
      />
      {open === 'changes' && (
        <Dialog title="What you changed" wide onClose={close}>
          {changes}
        </Dialog>
      )}
      {open === 'discard' && (
        <Confirm
          title={published ? 'Discard your changes?' : `Discard this ${collection.noun}?`}
          action="Discard"
          danger
          wide={Boolean(published)}
          onConfirm={discard}
          onClose={close}
        >
          <p>What was never published cannot be brought back.</p>
          {published && changes}
        </Confirm>
      )}
      {open === 'delete' && published && <DeleteDialog hash={published.hash} autosave={autosave} onClose={close} />}
      {open === 'address' && <AddressDialog onClose={close} />}
    </>
  );
}

interface PublishButtonProps {
  work: RecordWork;
  isPending: boolean;
  onPress: () => void;
}

export function PublishButton({ work, ...button }: PublishButtonProps): ReactElement {
  const { record, values } = useEditor();
  const admin = useAdmin();
  const hasNothing = Boolean(record.published) && !work.hasChanges;
  return (
    <Button tone={hasNothing ? 'secondary' : 'primary'} {...button}>
      {button.isPending ? 'Checking the site…' : (hiddenReasonOf(values, admin)?.button ?? 'Publish')}
    </Button>
  );
}

/** Where the record stands: what is saved, and what visitors see. */
function useStanding({ state, hasChanges, onTheirWay }: RecordWork): { tone: string; short: string } {
  const { record, values } = useEditor();
  const admin = useAdmin();
  const status = useStatus().data;
  if (state.failure) return { tone: 'error', short: state.hasLocalCopy ? 'Kept on this device only' : 'Not saved' };
  if (onTheirWay.length > 0) {
    const what = onTheirWay.length === 1 ? onTheirWay[0] : countOf(onTheirWay.length, 'file');
    return { tone: 'warning', short: `Still sending ${what}` };
  }
  if (!state.isSaved) return { tone: 'warning', short: 'Saving…' };
  if (hasChanges) return { tone: 'warning', short: 'Saved, not published' };
  if (!record.published) return { tone: 'warning', short: 'Not published' };
  if (record.summary.states.includes('broken')) return { tone: 'error', short: 'Needs mending' };
  const hiddenReason = hiddenReasonOf(values, admin);
  if (hiddenReason) return { tone: 'info', short: hiddenReason.short };
  if (!status) return { tone: 'success', short: 'Published' };
  if (status.site === 'live') return { tone: 'success', short: 'Published and live' };
  const { tone, short } = statusWords(status);
  return { tone, short: `Published. ${short}` };
}

interface EditorBarProps {
  work: RecordWork;
  publishing: Publishing;
  children: ReactNode;
}

export function EditorBar({ work, publishing, children }: EditorBarProps): ReactElement {
  const { record, collection } = useEditor();
  const admin = useAdmin();
  const { tone, short } = useStanding(work);
  const back = collection.single
    ? { to: '/', label: 'Home' }
    : { to: collectionPath(collection), label: collection.label };
  const isOnSite = record.published && !hiddenReasonOf(record.published.values ?? {}, admin);
  const url = isOnSite && liveUrl(admin.siteUrl, record.summary.address);
  return (
    <header className="editor-bar bar">
      <Link className="button button-quiet editor-back" href={back.to} aria-label={`Back to ${back.label}`}>
        <ArrowLeft />
        <span>{back.label}</span>
      </Link>
      <div className="editor-title">
        <ScreenTitle>{record.published ? record.summary.title : `New ${collection.noun}`}</ScreenTitle>
        <p className={`site-status status-${tone}`}>{short}</p>
      </div>
      {url && (
        <a className="button button-quiet" href={url} target="_blank" rel="noreferrer" aria-label="View on the site">
          <ArrowUpRight />
          <span>View on the site</span>
        </a>
      )}
      <RecordMenu work={work} onDiscarded={publishing.dismiss} />
      <div className="editor-publish">{children}</div>
    </header>
  );
}
