import { type ReactNode, useState } from 'react';
import type { LeftFile } from '../../../api/member-file.ts';
import { call, useQuery } from '../../client/call.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Trash2 } from '../../ui/icons.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Screen.tsx';

/** A deleted member has no screen, so its private file is removed from here. */
export function LeftFiles(): ReactNode {
  const { data: files = [], mutate } = useQuery('GET /api/member-file/left', {});
  const [chosen, setChosen] = useState<LeftFile>();
  return (
    files.length > 0 && (
      <Section title="Private files of deleted members">
        <Rows>
          {files.map((file) => (
            <Row key={file.member} title={file.member} detail={file.holds}>
              <IconButton label={`Remove the file of ${file.member}`} icon={Trash2} onPress={() => setChosen(file)} />
            </Row>
          ))}
        </Rows>
        {chosen && (
          <Confirm
            title="Remove this private file?"
            action="Remove"
            danger
            onConfirm={() => call('DELETE /api/member-file', { member: chosen.member }).then(() => mutate())}
            onClose={() => setChosen(undefined)}
          >
            <p>
              The file of <strong>{chosen.member}</strong> holds {chosen.holds}. History cannot bring it back. The
              firm’s invoices are kept.
            </p>
          </Confirm>
        )}
      </Section>
    )
  );
}
