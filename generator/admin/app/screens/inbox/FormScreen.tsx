import { type ReactElement, useState } from 'react';
import useSWRInfinite from 'swr/infinite';
import type { Entry, EntryPage, InboxForm, Selection } from '../../../api/inbox.ts';
import { type CallError, call, refresh, useQuery } from '../../client/call.ts';
import { useFilters, useSearch } from '../../client/use-filters.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { SearchBox } from '../../ui/Field.tsx';
import { Download, Mail, Plus, Printer } from '../../ui/icons.ts';
import { Failure, Loaded } from '../../ui/Notice.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { EntryRows } from './EntryRows.tsx';
import { FormFilters, selectionOf, Views } from './FormFilters.tsx';
import { formPath, TO_INBOX, useFormList } from './paths.ts';
import { SignUpDialog } from './SignUpDialog.tsx';
import { useDownload } from './use-download.ts';
import { figure, placesInWords, senderOf } from './words.ts';

interface Entries {
  data: Entry[] | undefined;
  error: CallError | undefined;
  mutate: () => Promise<unknown>;
  /** Missing once the store has no more. */
  readMore: (() => void) | undefined;
  isReading: boolean;
}

/** A selection's submissions, a page at a time. */
function useEntries(selection: Selection): Entries {
  const { data, error, mutate, setSize, isValidating } = useSWRInfinite<EntryPage, CallError>(
    (_, previous: EntryPage | null) => (previous && !previous.next ? null : { ...selection, after: previous?.next }),
    (input: Selection) => call('POST /api/inbox/page', input),
    { dedupingInterval: 0, revalidateOnMount: true },
  );
  const entries = data?.flatMap((page) => page.entries);
  // Places are given out by turn, which two servers' clocks may not agree with.
  if (selection.status === 'waiting') entries?.sort((a, b) => (a.place?.turn ?? 0) - (b.place?.turn ?? 0));
  const readMore = data?.at(-1)?.next && (() => void setSize(data.length + 1));
  return { data: entries, error, mutate: () => mutate(), readMore, isReading: isValidating };
}

function leadOf({ places, event, fields, isMailingList, isEarlier }: InboxForm): string | undefined {
  if (isMailingList) return 'The download lists each current subscriber once, with their link to unsubscribe.';
  const parts = [
    event?.when,
    places && placesInWords(places),
    !fields && (isEarlier ? 'The form is no longer on this event' : 'This form is no longer on the site'),
  ];
  return parts.filter(Boolean).join(' · ') || undefined;
}

interface ListProps {
  selection: Selection;
  entries: Entries;
  onOpen: (entry: Entry) => void;
}

function List({ selection: { status, search, answer, from, to }, entries, onOpen }: ListProps): ReactElement {
  const { readMore, isReading } = entries;
  const isNarrowed = Boolean(search || answer || from || to);
  // A part of the line would be numbered wrongly.
  const titleOf = (entry: Entry, index: number): string =>
    status === 'waiting' && !isNarrowed ? `${index + 1}. ${senderOf(entry)}` : senderOf(entry);
  const nothing = readMore ? 'Nothing among the newest matches.' : isNarrowed ? 'Nothing matches.' : 'Nothing here.';
  return (
    <Loaded query={entries}>
      {(shown) => (
        <>
          {shown.length > 0 ? (
            <EntryRows entries={shown} showsStatus={!status} titleOf={titleOf} onOpen={onOpen} />
          ) : (
            <Empty>{nothing}</Empty>
          )}
          <Failure error={entries.error} />
          <div className="inbox-more">
            <p className={shown.length > 0 ? 'field-hint' : 'visually-hidden'} role="status">
              {figure(shown.length)} shown
            </p>
            {readMore && (
              <Button isPending={isReading} onPress={readMore}>
                Show more
              </Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Submissions({ form }: { form: InboxForm }): ReactElement {
  const [filters, change] = useFilters();
  const { typed, setTyped, search } = useSearch();
  const selection = selectionOf(form, filters, search);
  const entries = useEntries(selection);
  const download = useDownload('POST /api/inbox/csv', selection);
  const [open, setOpen] = useState<Entry | 'new'>();
  const dialog = { onChanged: () => Promise.all([entries.mutate(), refresh()]), onClose: () => setOpen(undefined) };

  const actions = (
    <>
      <Button icon={Download} isPending={download.isPending} onPress={() => download.run()}>
        Download
      </Button>
      {form.places && (
        <ButtonLink icon={Printer} to={formPath(form.kind, { list: form.list }, '/door-list')}>
          Door list
        </ButtonLink>
      )}
      {form.places && (
        <ButtonLink icon={Mail} to={`/messages/new?kind=${form.kind}&list=${form.list ?? 0}`}>
          Write
        </ButtonLink>
      )}
      {form.places && form.fields && (
        <Button tone="primary" icon={Plus} onPress={() => setOpen('new')}>
          {form.party && !form.party.isSender ? 'Add a booking' : 'Add someone'}
        </Button>
      )}
    </>
  );

  return (
    <Screen title={form.event?.title ?? form.title} lead={leadOf(form)} back={TO_INBOX} actions={actions}>
      <Failure error={download.error} />
      <div className="inbox-filters">
        <SearchBox label="Search the answers" value={typed} onChange={setTyped} />
        <FormFilters form={form} filters={filters} onChange={change} />
      </div>
      <div className="stack">
        <Views form={form} filters={filters} onChange={change} />
        <List selection={selection} entries={entries} onOpen={setOpen} />
      </div>
      {open === 'new' ? <SignUpDialog form={form} {...dialog} /> : open && <EntryDialog entry={open} {...dialog} />}
    </Screen>
  );
}

export function FormScreen(): ReactElement {
  const form = useQuery('GET /api/inbox/form', useFormList());
  if (form.data) return <Submissions form={form.data} />;
  return (
    <Screen title="Submissions" back={TO_INBOX}>
      <Loaded query={form}>{() => null}</Loaded>
    </Screen>
  );
}
