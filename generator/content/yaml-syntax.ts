import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS, overLimit } from './limits.ts';
import type { LineFault } from './yaml-node.ts';
import { realignments, type Slip, slipIn, strayedLine } from './yaml-slips.ts';

const MAX_REPAIRS = 30;
/** An unclosed quote or a missing space is noticed only some lines later. */
const LOOK_BACK = 12;

interface Stop {
  /** From 0. */
  index: number;
  reason: string;
}

function attempt(lines: readonly string[]): Event[] | Stop {
  try {
    return parseEvents(lines.join('\n'), { maxDepth: LIMITS.yamlDepth });
  } catch (failure) {
    if (!(failure instanceof YAMLException)) throw failure;
    const lastTyped = lines.findLastIndex((line) => line.trim() !== '');
    return { index: Math.min(failure.mark?.line ?? 0, lastTyped), reason: failure.reason };
  }
}

/** The slip whose repair gets the parser past `stop`, so that a guess is never reported. */
function findSlip(lines: readonly string[], stop: Stop): { index: number; slip: Slip } | undefined {
  const gets = (index: number, slip: Slip, past: number): boolean => {
    const result = attempt(lines.with(index, slip.repaired));
    return Array.isArray(result) || result.index > past;
  };
  for (let index = Math.max(0, stop.index - LOOK_BACK); index <= stop.index; index++) {
    const slip = slipIn(lines[index] ?? '');
    if (slip && (index === stop.index || gets(index, slip, stop.index))) return { index, slip };
  }
  const [before = '', previous = '', line = ''] = [2, 1, 0].map((back) => lines[stop.index - back]);
  const strayed = strayedLine(before, previous, line);
  if (strayed && gets(stop.index - 1, strayed, stop.index)) return { index: stop.index - 1, slip: strayed };
  const above = lines.slice(Math.max(0, stop.index - LOOK_BACK), stop.index);
  const slip = realignments(line, above).find((option) => gets(stop.index, option, stop.index));
  return slip && { index: stop.index, slip };
}

function unexplained({ index, reason }: Stop): LineFault {
  const line = index + 1;
  if (/depth/i.test(reason)) {
    const hint = 'Remove the extra brackets or indents.';
    return { line, ...overLimit('This is nested more than N levels deep', LIMITS.yamlDepth, hint) };
  }
  const hint =
    'Each line is a name, a colon, a space and a value, lined up with its neighbours. Indent text that runs on to ' +
    'a second line. Check the line above too.';
  return { line, message: 'This line cannot be read as "name: value" or as a list item.', hint };
}

/**
 * Parses, repairing each slip in memory and reporting it, so that one run finds the problems behind it too.
 * `events` is missing when a slip could not be repaired; its offsets point into `source`.
 */
export function parseSyntax(text: string): { source: string; events?: Event[]; faults: LineFault[] } {
  const lines = text.split('\n');
  const faults: LineFault[] = [];
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const result = attempt(lines);
    if (Array.isArray(result)) return { source: lines.join('\n'), events: result, faults };
    const found = /depth/i.test(result.reason) ? undefined : findSlip(lines, result);
    const line = (found ?? result).index + 1;
    // A second fault on one line is more likely the repair's than the writer's.
    if (!faults.some((fault) => fault.line === line))
      faults.push(found ? { ...found.slip, line } : unexplained(result));
    if (!found) break;
    lines[found.index] = found.slip.repaired;
  }
  return { source: text, faults };
}
