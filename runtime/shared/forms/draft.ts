/** Where a tab keeps what was typed into a form until it is sent. */
export function draftKey(form: string): string {
  return `form:${form}`;
}
