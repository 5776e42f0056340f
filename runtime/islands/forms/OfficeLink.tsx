import type { ReactElement } from 'react';

export function OfficeLink({ address }: { address: string }): ReactElement {
  return <a href={`mailto:${address}`}>{address}</a>;
}
