// For a record that others carry by naming it, as an event does its form: where it is, and a way to put it elsewhere.
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { CollectionInfo } from '../../../api/records.ts';
import { useQuery } from '../../client/call.ts';
import { useEditor } from '../../fields/form/context.ts';
import { useOwnCollections } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { Dialog, DialogButton } from '../../ui/Dialog.tsx';
import { matches, SearchBox, Segments } from '../../ui/Field.tsx';
import { Loaded, Notice } from '../../ui/Notice.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { attachPath } from './Attached.tsx';

const MOST_SHOWN = 30;

function Picker({ among, onClose }: { among: CollectionInfo[]; onClose: () => void }): ReactElement {
  const { record } = useEditor();
  const [collection, setCollection] = useState(among[0]?.path ?? '');
  const [search, setSearch] = useState('');
  const query = useQuery('GET /api/records', { collection });
  return (
    <Dialog title={`Where should “${record.summary.title}” go?`} onClose={onClose}>
      <Segments
        label="Kind of page"
        choices={among.map(({ path, label }) => ({ value: path, label }))}
        value={collection}
        onChange={setCollection}
      />
      <SearchBox label="Search by title" value={search} onChange={setSearch} />
      <Loaded query={query}>
        {(records) => {
          // A dated record's name starts with its date, so the latest come first.
          const found = records
            .filter(({ title, states }) => !states.includes('broken') && matches(title, search))
            .toSorted((a, b) => (/^\d/.test(a.slug) && /^\d/.test(b.slug) ? b.slug.localeCompare(a.slug) : 0));
          if (found.length === 0) return <p className="muted">There is none{search && ' with that title'}.</p>;
          return (
            <>
              <Rows>
                {found.slice(0, MOST_SHOWN).map(({ key, title, detail }) => (
                  <Row key={key} to={attachPath(key, record.summary)} title={title} detail={detail} />
                ))}
              </Rows>
              {found.length > MOST_SHOWN && <p className="muted">Search to find the others.</p>}
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Placed({ among }: { among: CollectionInfo[] }): ReactNode {
  const { record, collection } = useEditor();
  const records = useQuery('GET /api/referencing-records', { key: record.summary.key }).data;
  if (!records) return null;
  const nouns = new Intl.ListFormat('en-CA', { type: 'disjunction' }).format(among.map(({ noun }) => noun));
  const picker = (onClose: () => void): ReactElement => <Picker among={among} onClose={onClose} />;
  return (
    <Notice actions={<DialogButton dialog={picker}>Choose where it goes</DialogButton>}>
      {records.length === 0 ? `This ${collection.noun} is on no ${nouns} yet.` : `This ${collection.noun} is on `}
      {records.map(({ key, title }, index) => (
        <Fragment key={key}>
          <Link href={editPath(key)}>{title}</Link>
          {index < records.length - 1 ? ', ' : '.'}
        </Fragment>
      ))}
    </Notice>
  );
}

export function ReferencingRecords(): ReactNode {
  const { record, collection } = useEditor();
  // One that names its own kind, as a translation does its original, does not carry it.
  const among = useOwnCollections().filter(
    ({ path, fields }) => path !== collection.path && fields.some((field) => field.choicesFrom === collection.path),
  );
  return record.published && among.length > 0 && <Placed among={among} />;
}
