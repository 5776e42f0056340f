import type { ReactElement, ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import type { CollectionInfo } from '../../../api/records.ts';
import { ROSTER_DOWNLOAD, type RosterInfo } from '../../../api/roster.ts';
import { download } from '../../client/call.ts';
import { useAdmin, useCollection } from '../../frame/context.ts';
import { collectionPath } from '../../frame/paths.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Download, Sheet } from '../../ui/icons.ts';
import { Failure } from '../../ui/Notice.tsx';
import { NotFound, Screen, Section } from '../../ui/Screen.tsx';
import { useAction } from '../../ui/use-action.ts';
import { inSentence } from '../../ui/words.ts';
import { Chooser, Comparison, useImport } from './Import.tsx';
import './roster.css';

export function RosterButton({ collection }: { collection: CollectionInfo }): ReactNode {
  return (
    useAdmin().roster?.collection === collection.path && (
      <ButtonLink icon={Sheet} to={`${collectionPath(collection)}/import`}>
        Update from a spreadsheet
      </ButtonLink>
    )
  );
}

function Roster({ roster, collection }: { roster: RosterInfo; collection: CollectionInfo }): ReactElement {
  const importing = useImport(roster.megabytes);
  const saving = useAction(() => download(ROSTER_DOWNLOAD));
  const { chosen } = importing;
  return (
    <Screen
      title="Update from a spreadsheet"
      back={{ to: collectionPath(collection), label: collection.label }}
      lead={`Update the ${inSentence(collection.label)} from a spreadsheet. You see what would change before anything does.`}
      actions={
        <Button icon={Download} isPending={saving.isPending} onPress={() => saving.run()}>
          Download the roster
        </Button>
      }
    >
      <Failure error={saving.error} />
      <Chooser roster={roster} importing={importing} />
      {chosen && (
        <Section title={chosen.sheet ? `${chosen.name}, sheet ${chosen.sheet}` : chosen.name}>
          <Comparison chosen={chosen} importing={importing} collection={collection} />
        </Section>
      )}
    </Screen>
  );
}

export function ImportScreen(): ReactElement {
  const { roster } = useAdmin();
  const collection = useCollection(useParams().collection);
  return collection && roster?.collection === collection.path ? (
    <Roster roster={roster} collection={collection} />
  ) : (
    <NotFound />
  );
}

/** The address that staff have saved. */
export function RosterRedirect(): ReactElement {
  const collection = useCollection(useAdmin().roster?.collection);
  return collection ? <Redirect to={collectionPath(collection)} replace /> : <NotFound />;
}
