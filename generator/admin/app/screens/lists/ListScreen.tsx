import type { ReactElement, ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import type { CollectionInfo, RecordSummary } from '../../../api/records.ts';
import { type Query, useQuery } from '../../client/call.ts';
import { useFilters } from '../../client/use-filters.ts';
import { useAdmin, useCollection, useOwnCollections } from '../../frame/context.ts';
import { editPath, newPath } from '../../frame/paths.ts';
import { RecordRows, STATES } from '../../frame/RecordRows.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { matches, SearchBox, Segments } from '../../ui/Field.tsx';
import { Plus } from '../../ui/icons.ts';
import { Loaded } from '../../ui/Notice.tsx';
import { Empty, NotFound, OwnersOnly, Screen } from '../../ui/Screen.tsx';
import { inSentence } from '../../ui/words.ts';
import { FolderButton } from '../launching/FolderScreen.tsx';
import { RosterButton } from '../roster/ImportScreen.tsx';
import { LeftFiles } from './LeftFiles.tsx';
import { Mentions } from './Mentions.tsx';

interface ListProps {
  collection: CollectionInfo;
  /** Each is offered as a filter. */
  watchLists?: Query<'GET /api/roster'>;
  children?: ReactNode;
}

function List({ collection, watchLists, children }: ListProps): ReactElement {
  const { path, label, noun, groups } = collection;
  const records = useQuery('GET /api/records', { collection: path });
  const [{ q = '', group = '', show = '' }, setFilter] = useFilters();
  const filter = { q, group, show };

  const watched = watchLists?.data?.find(({ id }) => id === filter.show);
  const reasons = new Map<string, string[]>();
  for (const { source, detail } of watched?.records ?? [])
    reasons.set(source, [...(reasons.get(source) ?? []), detail]);

  const actions = (
    <>
      <FolderButton collection={collection} />
      <RosterButton collection={collection} />
      <ButtonLink tone="primary" icon={Plus} to={newPath(collection, filter.group)}>
        Add {noun}
      </ButtonLink>
    </>
  );

  return (
    <Screen title={label} actions={actions}>
      <Loaded query={records}>
        {(all) => {
          if (all.length === 0) return <Empty>There is nothing here yet. Choose “Add {noun}” to begin.</Empty>;
          if (watchLists && filter.show && !watchLists.data) return <Loaded query={watchLists}>{() => null}</Loaded>;
          const byKey = new Map(all.map((record) => [record.key, record]));
          const shown = watched ? [...reasons.keys()].flatMap((key) => byKey.get(key) ?? []) : all;
          const inGroup = shown.filter(({ group }) => !filter.group || group === filter.group);
          const whenEmpty =
            watched && shown.length === 0 ? watched.whenEmpty : 'There is nothing in this category yet.';
          const isFound = ({ title, detail, states }: RecordSummary): boolean =>
            matches([title, detail, ...states.map((state) => STATES[state].label)].join(' '), filter.q);
          const found = inGroup.filter(isFound);
          return (
            <div className="stack">
              <SearchBox label={`Search ${inSentence(label)}`} value={filter.q} onChange={(q) => setFilter({ q })} />
              {groups && (
                <Segments
                  label="Category"
                  choices={[{ value: '', label: 'All' }, ...groups]}
                  value={filter.group}
                  onChange={(group) => setFilter({ group })}
                />
              )}
              {watchLists && (
                <Segments
                  label="Show"
                  choices={[
                    { value: '', label: 'Everyone' },
                    ...(watchLists.data ?? []).map(({ id, title }) => ({ value: id, label: title })),
                  ]}
                  value={watched?.id ?? ''}
                  onChange={(show) => setFilter({ show })}
                />
              )}
              <RecordRows
                records={found}
                detailOf={({ key, detail, group }) => [
                  !filter.group && groups?.find(({ value }) => value === group)?.label,
                  ...(reasons.get(key) ?? [detail]),
                ]}
              />
              <p className="field-hint" role="status">
                {found.length < all.length ? `${found.length} of ${all.length}` : `${all.length} in all`}
                {filter.q && ' by name'}
              </p>
              <Mentions typed={filter.q} collection={path} among={inGroup.filter((record) => !isFound(record))}>
                {found.length === 0 && <Empty>{filter.q ? `Nothing here matches “${filter.q}”.` : whenEmpty}</Empty>}
              </Mentions>
            </div>
          );
        }}
      </Loaded>
      {children}
    </Screen>
  );
}

function RosterList({ collection }: ListProps): ReactElement {
  const isOwner = useAdmin().person.role === 'owner';
  return (
    <List collection={collection} watchLists={useQuery('GET /api/roster', {})}>
      {isOwner && <LeftFiles />}
    </List>
  );
}

export function ListScreen(): ReactElement {
  const collection = useCollection(useParams().collection);
  const own = useOwnCollections();
  const Records = useAdmin().roster?.collection === collection?.path ? RosterList : List;
  if (!collection) return <NotFound />;
  if (!own.includes(collection)) return <OwnersOnly />;
  return collection.key ? (
    <Redirect to={editPath(collection.key)} replace />
  ) : (
    <Records key={collection.path} collection={collection} />
  );
}
