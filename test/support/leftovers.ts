import { after } from 'node:test';

const open = new Set();

export const closeLeftovers = () => Promise.all([...open].map((close) => close()));
after(closeLeftovers);

/** Returns `close`, made safe to call twice. If nobody calls it, the end of the test file does. */
export function closedWithFile(close) {
  const closeOnce = async () => open.delete(closeOnce) && (await close());
  open.add(closeOnce);
  return closeOnce;
}
