import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { Sending, UploadQueue } from './UploadQueue.ts';
import './media.css';

function Reasons({ files }: { files: Sending[] }): ReactElement {
  const reasons = [...new Set(files.map(({ message }) => message))];
  return (
    <ul className="upload-reasons">
      {reasons.map((reason) => {
        const names = files.filter(({ message }) => message === reason).map(({ file }) => file.name);
        const more = names.length > 5 ? ` and ${names.length - 5} more` : '';
        return (
          <li key={reason}>
            <b>{names.slice(0, 5).join(', ') + more}:</b> {reason}
          </li>
        );
      })}
    </ul>
  );
}

/** What is on its way, what must be sent again, and what was left out and why. */
export function Progress({ queue }: { queue: UploadQueue }): ReactNode {
  const all = useSyncExternalStore(queue.subscribe, () => queue.all);
  const having = (wanted: Sending['state']): Sending[] => all.filter(({ state }) => state === wanted);
  const [sending, done] = [having('sending'), having('done')];
  const [interrupted, refused] = [having('interrupted'), having('refused')];
  const isBusy = sending.length > 0;
  return (
    <>
      {isBusy && (
        <div className="uploads">
          <div className="uploads-total bar">
            <span role="status">
              {done.length} of {countOf(all.length - refused.length, 'file')} added
            </span>
            <Button tone="quiet" onPress={queue.clear}>
              Stop
            </Button>
          </div>
          {sending.map(({ id, file, share }) => (
            <label key={id} className="upload">
              <span>{file.name}</span>
              <progress value={share} />
              <span className="field-hint">{share < 1 ? `${Math.floor(share * 100)}%` : 'Preparing'}</span>
            </label>
          ))}
        </div>
      )}
      {!isBusy && interrupted.length > 0 && (
        <Notice
          tone="error"
          title={`${countOf(interrupted.length, 'file')} did not arrive.`}
          actions={
            <>
              <Button onPress={queue.retry}>Try again</Button>
              <Button tone="quiet" onPress={queue.clear}>
                Leave out
              </Button>
            </>
          }
        >
          <Reasons files={interrupted} />
          {done.length > 0 && 'Those that arrived are safe, and will not be sent again.'}
        </Notice>
      )}
      {refused.length > 0 && (
        <Notice tone="warning" title={`Left out: ${countOf(refused.length, 'file')}.`}>
          <Reasons files={refused} />
        </Notice>
      )}
    </>
  );
}
