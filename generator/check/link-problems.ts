// Traces a broken link back to where it was typed, and says what to type instead.
import { withBase } from '../../runtime/shared/links/url.ts';
import type { RenderedPage } from '../../templates/kit/site.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import type { LoadedRecord } from '../content/record.ts';
import { error, type Fault, type Place, type Problem, warning } from '../problems.ts';
import { type BrokenLink, idsIn, type LinkTargets, whatIsMissing } from './links.ts';

export interface LinkSurroundings {
  base: string;
  records: readonly LoadedRecord[];
  targets: LinkTargets;
  /** What links could reach if the drafts were published. */
  targetsWithDrafts: LinkTargets;
  /** What they could reach if no event had passed and no job had closed. */
  targetsBeforeExpiry: LinkTargets;
  paths: readonly string[];
}

function placesOf({ address, page }: BrokenLink, { records, base }: LinkSurroundings): Place[] {
  const onPage = new Set(page.route.records.map((record) => record.source));
  const typed = records
    .flatMap((record) => record.links)
    .filter((link) => withBase(base, link.to) === address && (!address.startsWith('#') || onPage.has(link.file)));
  return typed.length > 0 ? typed : [{ file: page.route.records[0]?.source ?? '' }];
}

function faultOf({ address, path, anchor, missing, page }: BrokenLink, around: LinkSurroundings): Fault {
  if (missing === 'base') {
    const message = `The address "${address}" on ${page.route.path} does not start with ${around.base}.`;
    return { message, hint: 'A developer must pass it through url() in the template.' };
  }
  const shown = anchor ? `${path}#${anchor}` : path;
  if (!whatIsMissing(path, anchor, around.targetsWithDrafts)) {
    const hint = 'Publish the draft by deleting its "draft: true" line, or take this link out until then.';
    return { message: `The link to ${shown} leads to a draft, which is not on the live site.`, hint };
  }
  if (missing === 'page') {
    const hint = didYouMean(
      path,
      around.paths,
      'Open the page on the site and copy the part of its address after the site’s name.',
    );
    return { message: `The link to ${shown} leads nowhere: there is no such page or file.`, hint };
  }
  const anchors = [...(around.targets.idsOf(path) ?? [])].map((id) => `#${id}`);
  const hint = didYouMean(anchor, anchors, `Link to just ${path}, or to one of its headings.`);
  return { message: `The link to ${shown} leads nowhere: that page has no part named "${anchor}".`, hint };
}

function problemOf(link: BrokenLink, place: Place, around: LinkSurroundings): Problem {
  if (link.missing === 'base' || whatIsMissing(link.path, link.anchor, around.targetsBeforeExpiry)) {
    return error(place, faultOf(link, around));
  }
  // Nobody made a mistake, and the passing of a day must not stop the site from being published.
  const message = `The link to ${link.address} leads to something whose date has passed, so it is no longer shown.`;
  return warning(place, { message, hint: 'Take the link out.' });
}

export function linkProblems(broken: readonly BrokenLink[], around: LinkSurroundings): Problem[] {
  // A record with a problem of its own has no page yet, so links to it will mend with it.
  const failed = new Set(around.records.filter((record) => !record.entry).map((record) => record.slug));
  const once = new Map(broken.map((link) => [`${link.path}#${link.anchor}`, link]));
  return [...once.values()]
    .filter(({ path, anchor }) => ![...path.split('/'), anchor].some((part) => failed.has(part.replace(/\.\w+$/, ''))))
    .flatMap((link) => placesOf(link, around).map((place) => problemOf(link, place, around)));
}

/** Two parts of a page with one name, so that a link to the second would land on the first. */
export function findRepeatedIds(pages: readonly RenderedPage[]): Problem[] {
  return pages.flatMap(({ route, html }) => {
    const seen = new Set<string>();
    const repeated = idsIn(html).filter((id) => seen.has(id) || !seen.add(id));
    return repeated.map((id) => {
      const named = route.records.findLast(({ body }) =>
        body.nodes.some((node) => typeof node !== 'string' && 'id' in node && node.id === id),
      );
      const message = `Two parts of ${route.path} are both named "${id}", so links cannot tell them apart.`;
      return error(
        { file: (named ?? route.records[0])?.source ?? '' },
        { message, hint: 'Reword the heading, or rename the file, that has this name.' },
      );
    });
  });
}
