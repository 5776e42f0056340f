import type { ReactElement } from 'react';

export function StaffLink({ address }: { address: string }): ReactElement {
  return <a href={`mailto:${address}`}>{address}</a>;
}
