// What a change to a record means for the people who filled in its form.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Values } from '../../../../../templates/kit/description.ts';
import type { ChangedEvent } from '../../../api/mailings.ts';
import type { CollectionInfo } from '../../../api/records.ts';
import { call, useQuery } from '../../client/call.ts';
import { useEditor } from '../../fields/form/context.ts';
import { useAdmin } from '../../frame/context.ts';
import { ChangeNotice, TellDialog } from '../../mailings/ChangedEvents.tsx';
import { Notice } from '../../ui/Notice.tsx';

const TOLD = ['date', 'endDate', 'start', 'end', 'timeZone', 'place', 'cancelled'];

function whenAndWhere(values: Values = {}): string {
  return JSON.stringify(TOLD.map((name) => values[name] || ''));
}

function canBeCancelled({ fields }: CollectionInfo): boolean {
  return fields.some(({ name }) => name === 'cancelled');
}

/** For a record that is about to leave the site. */
export function FormStays(): ReactNode {
  const { record, collection } = useEditor();
  if (!record.published?.values?.form) return null;
  return (
    <Notice tone="warning" title="Its form stays, and nobody is told">
      {canBeCancelled(collection)
        ? 'To call it off, tick Cancelled and publish instead. Those who signed up can then be told.'
        : 'The form has a page of its own, where it can still be filled in. An owner can close it under Forms.'}
    </Notice>
  );
}

/** Opens by itself when a new time, place or cancellation is published from this editor. */
function Offer({ published }: { published: string }): ReactNode {
  const { slug } = useEditor();
  const event = useQuery('GET /api/changed-events', {}).data?.find((each) => each.event === slug);
  const [open, setOpen] = useState<ChangedEvent>();
  const seen = useRef(published);
  useEffect(() => {
    if (seen.current === published) return;
    seen.current = published;
    call('GET /api/changed-events', {}).then(
      (events) => setOpen(events.find((each) => each.event === slug)),
      // The notice here, and Home, make the same offer.
      () => {},
    );
  }, [published, slug]);
  return (
    <>
      {event && <ChangeNotice event={event} onOpen={() => setOpen(event)} />}
      {open && <TellDialog event={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export function SignedUp(): ReactNode {
  const { record, collection, values, isText } = useEditor();
  const isOwner = useAdmin().person.role === 'owner';
  const published = record.published?.values;
  if (!published?.form || published.draft || isText) return null;
  if (values.draft) return <FormStays />;
  if (!canBeCancelled(collection) || whenAndWhere(published) === whenAndWhere(values)) return null;
  return (
    <Notice title="Those who signed up can be told">
      Once you publish, {isOwner ? 'you are offered the message' : 'an owner is asked to tell them'}. If the form has a
      last day of its own, that does not move.
    </Notice>
  );
}

/** Not one of the panels, since an event may be published from its French tab. */
export function TellOffer(): ReactNode {
  const { record, collection } = useEditor();
  const isOwner = useAdmin().person.role === 'owner';
  const published = record.published?.values;
  return (
    isOwner && canBeCancelled(collection) && Boolean(published?.form) && <Offer published={whenAndWhere(published)} />
  );
}
