import type { ReactElement } from 'react';
import type { FieldDescription } from '../../../../templates/kit/description.ts';
import { useQuery } from '../client/use-query.ts';
import { useOwnCollections } from '../frame/context.ts';
import { RecordRows } from '../lists/RecordRows.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Empty } from '../ui/Screen.tsx';
import { matches } from '../ui/SearchBox.tsx';

function wordsOf(fields: FieldDescription[]): string[] {
  return fields.flatMap((field) => [field.label, field.help, ...(field.kind === 'group' ? wordsOf(field.fields) : [])]);
}

/** Records of every collection. A settings file is found by its fields too, so that "phone number" leads to it. */
export function Found({ typed }: { typed: string }): ReactElement {
  const collections = new Map(useOwnCollections().map((collection) => [collection.path, collection]));
  return (
    <Loaded query={useQuery('GET /api/records', {})}>
      {(records) => {
        const found = records.filter(({ title, detail, collection }) => {
          const { label, single, fields = [] } = collections.get(collection) ?? {};
          return label && matches([title, detail, label, ...(single ? wordsOf(fields) : [])].join(' '), typed);
        });
        return (
          <>
            <p className="visually-hidden" role="status">
              {found.length} found
            </p>
            {found.length === 0 ? (
              <Empty>No title matches “{typed}”.</Empty>
            ) : (
              <RecordRows
                records={found}
                detailOf={({ collection, detail }) => [collections.get(collection)?.label, detail]}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
