import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import type { FieldDescription } from '../../../../../templates/kit/description.ts';
import type { CollectionInfo } from '../../../api/records.ts';
import { useQuery } from '../../client/call.ts';
import { labelAt, type Path } from '../../fields/form/values.ts';
import { useAdmin, useOwnCollections } from '../../frame/context.ts';
import { collectionPath, editPath, newPath } from '../../frame/paths.ts';
import { RecordRows } from '../../frame/RecordRows.tsx';
import { ChangedEvents } from '../../mailings/ChangedEvents.tsx';
import { matches, SearchBox } from '../../ui/Field.tsx';
import {
  CalendarDays,
  FileText,
  type IconComponent,
  Images,
  ListChecks,
  MapPinned,
  Newspaper,
  Plus,
  SlidersHorizontal,
} from '../../ui/icons.ts';
import { Loaded } from '../../ui/Notice.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Screen } from '../../ui/Screen.tsx';
import { Mentions } from '../lists/Mentions.tsx';
import { DuesLeft } from '../renewals/DuesLeft.tsx';
import { BackupFailure, Backups, ComingUp, Launch, Recent, Unpublished } from './panels.tsx';
import { Waiting } from './Waiting.tsx';
import './home.css';

/** A collection is pictured by its most telling field, so that a new one needs no icon of its own. */
const TELLING: [IconComponent, (field: FieldDescription) => boolean][] = [
  [Images, ({ kind }) => kind === 'album'],
  [CalendarDays, ({ kind }) => kind === 'time'],
  [MapPinned, (field) => field.kind === 'list' && 'position' in field.item],
  [ListChecks, ({ kind, required }) => kind === 'list' && required],
  [Newspaper, ({ kind }) => kind === 'markdown'],
  [FileText, ({ kind }) => kind === 'download'],
];

function iconOf({ single, fields }: CollectionInfo): IconComponent {
  return single ? SlidersHorizontal : (TELLING.find(([, tells]) => fields.some(tells))?.[0] ?? Plus);
}

function Jobs(): ReactElement {
  const withJobs = useOwnCollections().filter(({ job }) => job);
  // What everybody does comes before what only owners do.
  const inOrder = withJobs.toSorted((a, b) => Number(a.ownersOnly) - Number(b.ownersOnly));
  return (
    <ul className="jobs" aria-label="Common jobs">
      {inOrder.map((collection) => {
        const Icon = iconOf(collection);
        return (
          <li key={collection.path}>
            <Link className="card" href={collection.single ? collectionPath(collection) : newPath(collection)}>
              <span className="icon-badge">
                <Icon />
              </span>
              {collection.job}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function fieldsMatching(fields: FieldDescription[], typed: string, around: Path = []): Path[] {
  return fields.flatMap((field) => {
    const path = [...around, field.name];
    if (field.advanced || field.hidden) return [];
    if (matches(`${field.label} ${field.help}`, typed)) return [path];
    return field.kind === 'group' ? fieldsMatching(field.fields, typed, path) : [];
  });
}

/** Lists and settings by their names, so that "phone number" leads to its box. Then titles, then any text. */
function Found({ typed }: { typed: string }): ReactElement {
  const collections = useOwnCollections();
  const labels = new Map(collections.map(({ path, label }) => [path, label]));
  const places = collections.flatMap((collection) => {
    const { key, label, fields } = collection;
    if (matches(label, typed)) return { to: collectionPath(collection), title: label, detail: collection.section };
    if (!key) return [];
    return fieldsMatching(fields, typed).map((path) => ({
      to: editPath(key, path),
      title: labelAt(fields, path),
      detail: label,
    }));
  });
  return (
    <Loaded query={useQuery('GET /api/records', {})}>
      {(records) => {
        const listed = new Set(collections.filter(({ single }) => !single).map(({ path }) => path));
        const found = new Set(
          records.filter(
            ({ title, detail, collection }) =>
              listed.has(collection) && matches([title, detail, labels.get(collection)].join(' '), typed),
          ),
        );
        return (
          <>
            <p className="visually-hidden" role="status">
              {places.length + found.size} found by name
            </p>
            {places.length > 0 && (
              <Rows>
                {places.map((place) => (
                  <Row key={place.to} {...place} />
                ))}
              </Rows>
            )}
            {found.size > 0 && (
              <RecordRows
                records={[...found]}
                detailOf={({ collection, detail }) => [labels.get(collection), detail]}
              />
            )}
            <Mentions typed={typed} among={records.filter((record) => !found.has(record))}>
              {places.length + found.size === 0 && <Empty>Nothing matches “{typed}”.</Empty>}
            </Mentions>
          </>
        );
      }}
    </Loaded>
  );
}

export function HomeScreen(): ReactElement {
  const home = useQuery('GET /api/home', {});
  const { name, role } = useAdmin().person;
  const [firstName] = name.split(' ');
  const [typed, setTyped] = useState('');
  return (
    <Screen title={`Hello, ${firstName}`} lead="What would you like to do?">
      <SearchBox label="Find something to change" value={typed} onChange={setTyped} />
      {typed.trim() ? (
        <Found typed={typed} />
      ) : (
        <>
          {role === 'owner' && <BackupFailure />}
          {role === 'owner' && <DuesLeft />}
          {role === 'owner' && <ChangedEvents />}
          <Jobs />
          {role === 'owner' && <Waiting />}
          <Loaded query={home}>
            {(data) => (
              <div className="home-panels columns">
                <div>
                  <Unpublished {...data} />
                  <ComingUp {...data} />
                  <Launch {...data.launch} />
                  {role === 'owner' && <Backups />}
                </div>
                <Recent {...data} />
              </div>
            )}
          </Loaded>
        </>
      )}
    </Screen>
  );
}
