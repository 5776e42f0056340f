import { createElement, Fragment, type ReactElement } from 'react';

/** An address too long for its line breaks before the @ or a dot, not in mid-word. Copying it adds nothing. */
export function EmailText({ address }: { address: string }): ReactElement {
  const parts = address.split(/(?=[@._]\w{4})|(?=@)/);
  return createElement(Fragment, null, ...parts.flatMap((part) => [createElement('wbr'), part]).slice(1));
}
