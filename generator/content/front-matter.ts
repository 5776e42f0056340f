import matter from 'gray-matter';
import type { LineFault } from './yaml-node.ts';

export interface FrontMatter {
  yaml: string;
  yamlLine: number;
  body: string;
  bodyLine: number;
}

// gray-matter only splits the file. Its own engines would run JavaScript and shift dates by a day.
const leaveUnparsed = (): object => ({});
const ENGINES = { yaml: leaveUnparsed, javascript: leaveUnparsed, json: leaveUnparsed };

function lineCount(text: string): number {
  return text.split('\n').length;
}

export function splitFrontMatter(text: string): FrontMatter | { fault: LineFault } {
  // A blank line before the dashes would hide the front matter, and a space after them would name an engine.
  const trimmed = text.trimStart().replace(/^---[ \t]+(?=\n)/, '---');
  const line = lineCount(text) - lineCount(trimmed) + 1;
  const refuse = (message: string, hint: string): { fault: LineFault } => ({ fault: { line, message, hint } });

  const opening = trimmed.split('\n', 1)[0] ?? '';
  if (/^---\s*\w/.test(opening)) {
    return refuse(
      `"${opening}" is not allowed: the top of a page holds plain fields only.`,
      'Type just --- on this line.',
    );
  }
  if (opening !== '---') {
    return refuse(
      'This file does not start with a --- line.',
      'Start it with ---, then its fields (such as title:), then --- again.',
    );
  }
  if (!/^---[ \t]*$/.test(/\n(---.*)/.exec(trimmed)?.[1] ?? '')) {
    return refuse(
      'The fields that start here have no closing --- line.',
      'Add a line with just --- after the last field.',
    );
  }
  const { matter: yaml, content: body } = matter(trimmed, { engines: ENGINES });
  return { yaml, yamlLine: line, body, bodyLine: lineCount(text) - lineCount(body) + 1 };
}
