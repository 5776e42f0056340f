import * as z from 'zod';
import { isSitePath } from '../../runtime/shared/links/url.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { link } from './fields/contact.ts';
import { oldAddress, plainPath } from './fields/old-address.ts';

const redirect = z.object({
  from: oldAddress().meta({ label: 'Old address' }).describe('Such as /old/guidelines.html or /files/lead.pdf.'),
  to: link()
    .meta({ label: 'Leads to' })
    .describe('A page or file of this site, such as /guidelines, or a whole address.'),
});

const schema = z.object({
  redirects: z
    .array(redirect)
    .max(2000)
    .default([])
    .meta({ itemLabel: 'Redirect' })
    .describe('Addresses that people have saved or cited, and where each now leads.'),
});

/** The stops after `from`, up to a page or to the first that is met twice. */
export function stopsFrom(from: string, targets: ReadonlyMap<string, string>): string[] {
  const stops: string[] = [];
  const seen = new Set<string>();
  for (let at = from, to = targets.get(at); to !== undefined && !seen.has(at); to = targets.get(at)) {
    seen.add(at);
    stops.push(to);
    at = isSitePath(to) ? plainPath(to) : to;
  }
  return stops;
}

function checkTargets({ redirects }: Entry<typeof schema>): Finding[] {
  const targets = new Map(redirects.map(({ from, to }) => [from, to]));
  return redirects.flatMap(({ from, to }, index) => {
    const field = `redirects.${index}.to`;
    if (!/^(\/|https?:)/i.test(to)) {
      return [{ field, message: `A redirect cannot lead to "${to}".`, hint: 'Start it with / or https://.' }];
    }
    const stops = stopsFrom(from, targets);
    const last = stops.at(-1) ?? '';
    if (!isSitePath(last) || plainPath(last) !== from) return [];
    const message = `This leads round in a loop: ${[from, ...stops].join(' → ')}.`;
    return [{ field, message, hint: 'Make one of them lead to a page, or delete it.' }];
  });
}

export const redirects = {
  ...defineCollection({
    path: 'redirects',
    layout: 'single',
    noun: 'list of redirects',
    label: 'Redirects',
    section: 'Site',
    address: () => '/',
    schema,
    check: checkTargets,
  }),
  optional: true as const,
};
