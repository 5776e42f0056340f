import { type ReactElement, useState } from 'react';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { LaunchPlan } from '../../../api/launching.ts';
import { call, useQuery } from '../../client/call.ts';
import { useAdmin } from '../../frame/context.ts';
import { editPath } from '../../frame/paths.ts';
import { announce, expectPublished } from '../../publishing/use-status.ts';
import { Confirm, DialogButton } from '../../ui/Dialog.tsx';
import { Ticks } from '../../ui/Field.tsx';
import { Trash2 } from '../../ui/icons.ts';
import { Loaded, Notice } from '../../ui/Notice.tsx';
import { Row, Rows, Sentences } from '../../ui/Rows.tsx';
import { Screen, Section } from '../../ui/Screen.tsx';
import './launching.css';

function Removal({ going }: Pick<LaunchPlan, 'going'>): ReactElement {
  const { collections } = useAdmin();
  const [chosen, setChosen] = useState<string[]>();
  const ticked = going.filter(({ collection }) => chosen?.includes(collection) ?? true);
  const kinds = going.map(({ collection, count }) => ({
    value: collection,
    label: `${collections.find(({ path }) => path === collection)?.label} (${count})`,
  }));
  const samples = countOf(
    ticked.reduce((sum, { count }) => sum + count, 0),
    'sample',
  );

  async function remove(): Promise<void> {
    const result = await call('POST /api/remove-samples', { collections: ticked.map(({ collection }) => collection) });
    await announce('The samples are removed.', expectPublished(result));
  }

  const confirm = (onClose: () => void): ReactElement => (
    <Confirm title={`Remove ${samples}?`} action="Remove" danger onConfirm={remove} onClose={onClose}>
      <p>They leave the site at once, with their pictures and PDFs. You can undo this from History.</p>
    </Confirm>
  );
  return (
    <Section title="Samples that can go">
      <div className="card stack sample-removal">
        <p className="muted">Untick any that you would rather fill in with the real details.</p>
        <Ticks
          className="sample-kinds"
          aria-label="Kinds of sample"
          choices={kinds}
          ticked={ticked.map(({ collection }) => collection)}
          onChange={setChosen}
        />
        <div>
          <DialogButton tone="danger" icon={Trash2} isDisabled={ticked.length === 0} dialog={confirm}>
            Remove {samples}
          </DialogButton>
        </div>
      </div>
    </Section>
  );
}

/** One row for each record, with all that is still made up in it. */
function Rewriting({ staying, placeholders }: Omit<LaunchPlan, 'going'>): ReactElement {
  const titles = new Map([...staying, ...placeholders].map(({ key, title }) => [key, title]));
  return (
    <Section title="To rewrite">
      <p className="muted">Open each one, put in the real details, and untick “This is a sample”.</p>
      <Rows>
        {[...titles].map(([key, title]) => {
          const why = staying.find((one) => one.key === key)?.why;
          const faults = placeholders.filter((one) => one.key === key).map(({ message }) => message);
          const detail = <Sentences of={why ? [`It stays because ${why}.`, ...faults] : faults} />;
          return <Row key={key} to={editPath(key)} title={title} detail={detail} />;
        })}
      </Rows>
    </Section>
  );
}

export function LaunchScreen(): ReactElement {
  // Working it out checks the whole site, which is too much to repeat whenever the window comes forward.
  const plan = useQuery('GET /api/launch', {}, { revalidateOnFocus: false });
  return (
    <Screen
      title="Before launch"
      lead="The site came with stand-ins. Remove or rewrite them before visitors arrive."
      back={{ to: '/', label: 'Home' }}
    >
      <Loaded query={plan}>
        {({ going, ...rest }) => {
          const hasRest = rest.staying.length + rest.placeholders.length > 0;
          return (
            <>
              {going.length > 0 && <Removal going={going} />}
              {hasRest && <Rewriting {...rest} />}
              {going.length === 0 && !hasRest && (
                <Notice tone="success" title="Ready to launch">
                  No sample or made-up detail is left.
                </Notice>
              )}
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}
