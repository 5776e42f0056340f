import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { labelOf } from '../../../../../templates/kit/description.ts';
import type { Entry, Overview } from '../../../api/inbox.ts';
import { refresh, useQuery } from '../../client/call.ts';
import { useSearch } from '../../client/use-filters.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { SearchBox } from '../../ui/Field.tsx';
import { Loaded, Notice } from '../../ui/Notice.tsx';
import { Badge, Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Screen, Section } from '../../ui/Screen.tsx';
import { When } from '../../ui/When.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { EntryRows } from './EntryRows.tsx';
import { formPath } from './paths.ts';
import { placesInWords } from './words.ts';
import './inbox.css';

function FormRow(form: Overview['forms'][number]): ReactElement {
  const { kind, list, title, event, places, count, latestAt, fields, isMailingList, isEarlier } = form;
  const counted = latestAt ? countOf(count, isMailingList ? 'subscriber' : 'submission') : 'Nothing yet';
  const size = places ? placesInWords(places) : counted;
  const detail = (
    <>
      {[places && event?.when, size].filter(Boolean).join(' · ')}
      {latestAt && (
        <>
          {' · latest '}
          <When at={latestAt} />
        </>
      )}
    </>
  );
  return (
    <Row title={(places && event?.title) || title} detail={detail} to={formPath(kind, isEarlier ? { list } : {})}>
      {!fields && <Badge>{isEarlier ? 'Earlier event' : 'Off the site'}</Badge>}
      {fields && places && places.confirmed >= (places.capacity ?? Infinity) && <Badge tone="attention">Full</Badge>}
    </Row>
  );
}

function Forms({ title, forms }: Pick<Overview, 'forms'> & { title: string }): ReactNode {
  const newestFirst = forms.toSorted((a, b) => (b.latestAt ?? 0) - (a.latestAt ?? 0));
  return (
    forms.length > 0 && (
      <Section title={title}>
        <Rows>
          {newestFirst.map((form) => (
            <FormRow key={`${form.kind}/${form.list}`} {...form} />
          ))}
        </Rows>
      </Section>
    )
  );
}

function Contents({ forms, stuckMail, store }: Overview): ReactElement {
  return (
    <>
      {stuckMail > 0 && (
        <Notice tone="warning" actions={<ButtonLink to="/inbox/mail">See why</ButtonLink>}>
          Some e-mail has not gone out. What visitors sent is safe here.
        </Notice>
      )}
      <div className="inbox-panels columns">
        <div>
          <Forms title="Forms" forms={forms.filter(({ places }) => !places)} />
          <Forms title="Registrations" forms={forms.filter(({ places }) => places)} />
        </div>
        <Section title="Reports and upkeep">
          <Rows>
            {forms.map(
              ({ kind, downloadNoun }) =>
                downloadNoun && (
                  <Row
                    key={kind}
                    to={`/inbox/report?kind=${kind}`}
                    title={`${labelOf(downloadNoun)} report`}
                    detail="Requests and people, for the board"
                  />
                ),
            )}
            <Row to="/inbox/address" title="Look up a person" detail="Export, unsubscribe or erase an address" />
            <Row to="/inbox/mail" title="Unsent mail" detail="What is waiting or was refused, and why" />
          </Rows>
          <p className="field-hint inbox-store">Read from {store}</p>
        </Section>
      </div>
    </>
  );
}

function Found({ search }: { search: string }): ReactElement {
  const [open, setOpen] = useState<Entry>();
  return (
    <Loaded query={useQuery('POST /api/inbox/search', { search })}>
      {(forms) => (
        <>
          <div role="status" className={forms.length > 0 ? 'visually-hidden' : undefined}>
            {forms.length > 0 ? `Found in ${countOf(forms.length, 'form')}` : <Empty>Nothing matches.</Empty>}
          </div>
          {forms.map(({ kind, list, title, entries, next }) => (
            <Section
              key={`${kind}/${list}`}
              title={title}
              actions={
                next && (
                  <Link href={formPath(kind, { list, show: 'all' })} state={{ search }}>
                    Look further<span className="visually-hidden"> in {title}</span>
                  </Link>
                )
              }
            >
              {entries.length > 0 ? (
                <EntryRows entries={entries} onOpen={setOpen} />
              ) : (
                <Empty>Nothing among the newest matches.</Empty>
              )}
            </Section>
          ))}
          {open && <EntryDialog entry={open} onChanged={refresh} onClose={() => setOpen(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

export function InboxScreen(): ReactElement {
  const overview = useQuery('GET /api/inbox', {});
  const { typed, setTyped, search } = useSearch();
  return (
    <Screen title="Inbox" lead="What visitors have sent through the site’s forms.">
      <SearchBox label="Search every form" value={typed} onChange={setTyped} />
      {search ? <Found search={search} /> : <Loaded query={overview}>{(data) => <Contents {...data} />}</Loaded>}
    </Screen>
  );
}
