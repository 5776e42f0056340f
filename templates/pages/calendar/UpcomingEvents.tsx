import type { ReactElement } from 'react';

export function UpcomingEvents(_props: { limit?: number }): ReactElement {
  return <p>No events are scheduled right now.</p>;
} // STUB
