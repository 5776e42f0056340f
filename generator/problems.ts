import path from 'node:path';
import { countOf } from '../runtime/shared/text/count.ts';

/** Where something was typed. `file` is relative to the content folder, with forward slashes. */
export interface Place {
  file: string;
  line?: number | undefined;
  field?: string | undefined;
  /** The whole way to the field, such as `contacts.1.phone`, for a form to mark it. */
  path?: string | undefined;
}

/** What is wrong, and what to do about it, both in words for office staff. */
export interface Fault {
  message: string;
  hint: string;
  /** In place of a hint that only makes sense to someone who is editing the file. */
  formHint?: string | undefined;
}

export interface Problem extends Place, Fault {
  /** A warning is shown, but stops nothing. */
  severity: 'error' | 'warning';
}

export function error(place: Place, { message, hint, formHint }: Fault): Problem {
  const { file, line, field, path } = place;
  return { severity: 'error', file, line, field, message, hint, ...(path && { path }), ...(formHint && { formHint }) };
}

export function warning(place: Place, fault: Fault): Problem {
  return { ...error(place, fault), severity: 'warning' };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** A content file's path as the user would type it from the current folder. */
export function shownPath(contentDir: string, file: string): string {
  const absolute = path.join(contentDir, file);
  const relative = path.relative(process.cwd(), absolute);
  return (relative.startsWith('..') ? absolute : relative).split(path.sep).join('/');
}

export function formatProblem(contentDir: string, { severity, file, line, field, message, hint }: Problem): string {
  const place = shownPath(contentDir, file) + (line ? `:${line}` : '');
  const cause = [severity === 'warning' && 'warning', field, message].filter(Boolean).join(': ');
  return `${place}  ${cause}\n${hint.replace(/^/gm, '  ')}`;
}

/** Each in the order of file and line. */
export function bySeverity(problems: readonly Problem[]): { errors: Problem[]; warnings: Problem[] } {
  const inFileOrder = problems.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
  return {
    errors: inFileOrder.filter(({ severity }) => severity === 'error'),
    warnings: inFileOrder.filter(({ severity }) => severity === 'warning'),
  };
}

/** Every problem, with errors last (nearest the prompt), then a count. */
export function formatProblems(contentDir: string, problems: readonly Problem[]): string {
  const { warnings, errors } = bySeverity(problems);
  const counts = [
    errors.length > 0 && `${countOf(errors.length, 'problem')} to fix`,
    warnings.length > 0 && countOf(warnings.length, 'warning'),
  ];
  const listed = [...warnings, ...errors].map((problem) => formatProblem(contentDir, problem));
  return [...listed, `${counts.filter(Boolean).join(', ')}.`].join('\n\n');
}

/** A broken photo or a menu link is met many times, and needs saying once. */
export function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
