export function MeetingDatesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
