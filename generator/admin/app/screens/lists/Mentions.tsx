import type { ReactNode } from 'react';
import useSWR from 'swr';
import type { RecordSummary } from '../../../api/records.ts';
import { call } from '../../client/call.ts';
import { useSettled } from '../../client/use-filters.ts';
import { labelAt } from '../../fields/form/values.ts';
import { useAdmin } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { Loaded } from '../../ui/Notice.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Screen.tsx';

const SHORTEST = 3;

interface MentionsProps {
  typed: string;
  collection?: string;
  /** The records that are not on screen already. */
  among: RecordSummary[];
  /** Shown when none of them has the words. */
  children: ReactNode;
}

/** Records that have the typed words inside them, each leading to the field that does. */
export function Mentions({ typed, collection, among, children }: MentionsProps): ReactNode {
  const { collections } = useAdmin();
  const input = { words: useSettled(typed), collection };
  const isAsked = input.words.length >= SHORTEST;
  const query = useSWR(isAsked && input, () => call('GET /api/mentions', input), { keepPreviousData: true });
  if (typed.trim().length < SHORTEST) return children;
  const records = new Map(among.map((record) => [record.key, record]));
  return (
    <Loaded query={query}>
      {({ mentions, more }) => {
        const rows = mentions.flatMap(({ key, path, excerpt }) => {
          const record = records.get(key);
          if (!record) return [];
          const { fields = [] } = collections.find((each) => each.path === record.collection) ?? {};
          const detail = `${labelAt(fields, path)}: ${excerpt}`;
          return <Row key={key} to={editPath(key, path)} title={record.title} detail={detail} />;
        });
        if (rows.length === 0 && !more) return children;
        return (
          <Section title="Mentioned in">
            <Rows>{rows}</Rows>
            {more && <p className="field-hint">There are more. Type another word to narrow them down.</p>}
          </Section>
        );
      }}
    </Loaded>
  );
}
