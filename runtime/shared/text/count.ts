import { counted } from './language.ts';

/** For the admin and the terminal: "1 member", "1,000 members". */
export function countOf(count: number, noun: string): string {
  return counted('en', count, noun, `${noun}s`);
}

/** Of several that are equally common, the first. */
export function commonest(values: readonly string[]): string | undefined {
  const count = (value: string): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}
