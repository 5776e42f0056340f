import type { ReactElement } from 'react';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { DateLeft } from '../../../api/renewals.ts';
import { call, refresh, useQuery } from '../../client/call.ts';
import { editPath, historyPath } from '../../frame/paths.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { useAction } from '../../ui/use-action.ts';

function DateNotice({ left: { account, key, title, message } }: { left: DateLeft }): ReactElement {
  const leave = useAction(() => call('DELETE /api/renewals/left', { account }).then(refresh));
  const actions = (
    <>
      {key && <ButtonLink to={editPath(key)}>Open</ButtonLink>}
      <ButtonLink to={key ? historyPath(key) : '/history'}>History</ButtonLink>
      <Button isPending={leave.isPending} onPress={() => leave.run()}>
        Leave the date
      </Button>
    </>
  );
  return (
    <Notice tone="warning" title={title} actions={actions}>
      {message}
      <Failure error={leave.error} />
    </Notice>
  );
}

/** For Home: what renewals have left for an owner to do. */
export function DuesLeft(): ReactElement {
  const { dates = [], bounced = 0 } = useQuery('GET /api/renewals/left', {}).data ?? {};
  return (
    <>
      {dates.map((left) => (
        <DateNotice key={left.account} left={left} />
      ))}
      {bounced > 0 && (
        <Notice tone="warning" actions={<ButtonLink to="/renewals?show=invoiced">See which</ButtonLink>}>
          Mail about dues may not have reached {countOf(bounced, 'firm')}.
        </Notice>
      )}
    </>
  );
}
