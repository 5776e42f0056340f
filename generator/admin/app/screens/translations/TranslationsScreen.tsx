import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { FRENCH } from '../../../../../templates/kit/french-fields.ts';
import type { CollectionInfo, TranslationRow } from '../../../api/records.ts';
import { useQuery } from '../../client/call.ts';
import { labelAt } from '../../fields/form/values.ts';
import { SINCE_TRANSLATED, Sides } from '../../fields/versions/Changes.tsx';
import { useAdmin, useCollection, useOwnCollections } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { Fold } from '../../ui/Fold.tsx';
import { Loaded } from '../../ui/Notice.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Empty, Screen, Section } from '../../ui/Screen.tsx';

const MOST_NAMED = 3;

const frenchPath = (key: string, path = ''): string => editPath(key, [path + FRENCH]);

function Behind({ row }: { row: TranslationRow }): ReactElement {
  const fields = useCollection(row.collection)?.fields ?? [];
  return (
    <dl className="changes">
      {row.behind.map(({ path, english, madeFrom }) => (
        <div key={path}>
          <dt>
            <Link href={frenchPath(row.key, path)}>
              {row.title}: {labelAt(fields, path.split('.'))}
            </Link>
          </dt>
          <dd>
            <Sides names={SINCE_TRANSLATED} before={madeFrom} after={english} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Missing({ collection, rows }: { collection: CollectionInfo; rows: TranslationRow[] }): ReactElement {
  function detailOf({ missing, isUntouched }: TranslationRow): string {
    if (isUntouched) return 'No French yet';
    const labels = missing.slice(0, MOST_NAMED).map((path) => labelAt(collection.fields, path.split('.')));
    return labels.join(', ') + (missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '');
  }
  return (
    <Fold title={`${collection.label} (${rows.length})`}>
      <Rows>
        {rows.map((row) => (
          <Row key={row.key} title={row.title} detail={detailOf(row)} to={frenchPath(row.key, row.missing[0])} />
        ))}
      </Rows>
    </Fold>
  );
}

function Gaps({ rows }: { rows: TranslationRow[] }): ReactElement {
  const [behind, missing] = [rows.filter((row) => row.behind.length > 0), rows.filter((row) => row.missing.length > 0)];
  const collections = useOwnCollections().toSorted((a, b) => a.label.localeCompare(b.label));
  return (
    <>
      <Section title="The English has changed">
        {behind.length === 0 && <Empty>No French has fallen behind its English.</Empty>}
        {behind.map((row) => (
          <Behind key={row.key} row={row} />
        ))}
      </Section>
      <Section title="French is missing">
        {missing.length === 0 && <Empty>Everything has French.</Empty>}
        {missing.length > 0 && (
          <p className="muted">The French site shows English in {countOf(missing.length, 'record')}.</p>
        )}
        <div>
          {collections.map((collection) => {
            const own = missing.filter((row) => row.collection === collection.path);
            return own.length > 0 && <Missing key={collection.path} collection={collection} rows={own} />;
          })}
        </div>
      </Section>
    </>
  );
}

export function TranslationsScreen(): ReactElement {
  const [{ hasFrench }, query] = [useAdmin(), useQuery('GET /api/translations', {})];
  return (
    <Screen
      title="Translations"
      lead="Published French that has fallen behind its English, and what has no French yet."
    >
      {hasFrench ? (
        <Loaded query={query}>{(rows) => <Gaps rows={rows} />}</Loaded>
      ) : (
        <Empty>The site is in English alone. An owner can turn French on in its settings.</Empty>
      )}
    </Screen>
  );
}
