// Markdown as numbered lines, so that a line can be added or dropped and a problem still names the one that was typed.
import { withoutInvisibles } from '../../runtime/shared/text/invisible.ts';
import type { LineFault } from './yaml-node.ts';

export interface Line {
  text: string;
  number: number;
  /** Between ``` fences, where everything is shown as typed. */
  verbatim: boolean;
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
/** Word turns two hyphens into a dash, and --> into an arrow. A code span comes first, to be passed over. */
const NOTE_START = /`[^`]*`|(?<!\\)<!(?:--|[–—])/g;
const NOTE_END = /(?:--|[–—])!?>|[→\uf0e0]$/;

const UNCLOSED_NOTE = {
  message: 'This <!-- note is never closed, so everything after it is left off the site.',
  hint: 'Type --> where the note ends.',
};

function noteStart(text: string): number {
  for (const { 0: found, index } of text.matchAll(NOTE_START)) if (found.startsWith('<')) return index;
  return -1;
}

/** A line without its notes, and whether the last of them runs on. */
function outsideNotes(typed: string, startsInNote: boolean): { text: string; inNote: boolean } {
  let [text, rest, inNote] = ['', typed, startsInNote];
  for (;;) {
    const end = inNote ? NOTE_END.exec(rest) : undefined;
    if (inNote && !end) return { text, inNote };
    if (end) rest = rest.slice(end.index + end[0].length);
    const start = noteStart(rest);
    if (start < 0) return { text: text + rest, inNote: false };
    [text, rest, inNote] = [text + rest.slice(0, start), rest.slice(start + 2), true];
  }
}

/** The lines of `source`, without invisible signs and without `<!-- notes -->`, which are for staff alone. */
export function linesOf(source: string, firstLine: number, warn: (fault: LineFault) => void): Line[] {
  const lines: Line[] = [];
  let fence: string | undefined;
  let noteLine: number | undefined;
  for (const [index, typed] of withoutInvisibles(source).split('\n').entries()) {
    const number = firstLine + index;
    const marks = noteLine === undefined ? FENCE.exec(typed)?.[1] : undefined;
    if (fence || marks) {
      lines.push({ text: typed, number, verbatim: true });
      if (!fence) fence = marks;
      else if (marks?.startsWith(fence)) fence = undefined;
      continue;
    }
    const { text, inNote } = outsideNotes(typed, noteLine !== undefined);
    // A line that held only a note must not leave a gap in a list or a table.
    const wasAllNote = text.trim() === '' && (text !== typed || noteLine !== undefined);
    if (!wasAllNote) lines.push({ text, number, verbatim: false });
    noteLine = inNote ? (noteLine ?? number) : undefined;
  }
  if (noteLine !== undefined) warn({ line: noteLine, ...UNCLOSED_NOTE });
  return lines;
}
