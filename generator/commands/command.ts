import { statSync } from 'node:fs';
import path from 'node:path';
import { isRealDate } from '../../runtime/shared/text/dates.ts';
import { dateInToronto } from '../../runtime/shared/text/time-zones.ts';
import type { BuildOptions } from '../build/build.ts';
import { UsageError } from '../common/errors.ts';

export interface Option {
  /** The placeholder in `--out DIR`. An option without one is a switch. */
  value?: string;
  help: string;
}

export type Options = Record<string, Option>;

export type Values<All extends Options> = {
  [Name in keyof All]?: All[Name] extends { value: string } ? string : boolean;
};

export interface Command<All extends Options = Options> {
  /** The words that follow the command's name, such as "FILE". A command without them takes options only. */
  operands?: string;
  /** Shown by `--help`, under the options. */
  details?: string;
  options: All;
  /** Resolves to the exit status, if that may be other than 0. A server resolves once it is listening, and lives on. */
  run(values: Values<All>, operands: string[]): Promise<number> | Promise<void>;
}

export function defineCommand<const All extends Options>(command: Command<All>): Command<All> {
  return command;
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

/** The options that several commands take. The functions below read them. */
const SHARED = {
  content: { value: 'DIR', help: 'The content folder (default: content)' },
  out: { value: 'DIR', help: 'The built site (default: dist)' },
  cache: { value: 'DIR', help: 'Where finished images are kept (default: .cache)' },
  data: { value: 'DIR', help: 'Where submissions are stored (default: $DATA_DIR, or data)' },
  port: { value: 'N', help: 'The port (default: $PORT, or 3000; 0 picks a free one)' },
  host: { value: 'ADDRESS', help: 'The address to listen on (default: $HOST, or 127.0.0.1)' },
  base: { value: '/PATH/', help: 'The path that the site is served under (default: /)' },
  today: { value: 'YYYY-MM-DD', help: 'The day that "upcoming" counts from (default: today in Toronto)' },
  drafts: { help: 'Include drafts, labelled' },
} as const;

export type SharedValues = Values<typeof SHARED>;

export function shared<Name extends keyof typeof SHARED>(...names: Name[]): Pick<typeof SHARED, Name> {
  return Object.fromEntries(names.map((name) => [name, SHARED[name]])) as Pick<typeof SHARED, Name>;
}

export const buildOptions = shared('content', 'out', 'cache', 'base', 'today', 'drafts');

export function contentDir({ content = 'content' }: SharedValues): string {
  if (statSync(content, { throwIfNoEntry: false })?.isDirectory()) return path.resolve(content);
  throw new UsageError(`There is no folder "${content}". Name one with --content, or start one with "eacc-site init".`);
}

export function cacheDir({ cache = '.cache' }: SharedValues): string {
  return path.resolve(cache);
}

export function outDir({ out = 'dist' }: SharedValues): string {
  return path.resolve(out);
}

export function dataDir({ data }: SharedValues): string {
  return path.resolve(data ?? (process.env.DATA_DIR || 'data'));
}

export function listenAddress(values: SharedValues): { port: number; host: string } {
  const port = values.port ?? (process.env.PORT || '3000');
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new UsageError(`"${port}" is not a port. Use 0 to 65535.`);
  return { port: Number(port), host: values.host ?? (process.env.HOST || '127.0.0.1') };
}

export function today({ today = dateInToronto(new Date()) }: SharedValues): string {
  if (isRealDate(today)) return today;
  throw new UsageError(`--today "${today}" is not a date. Type it like 2025-02-20.`);
}

function basePath(typed = '/'): string {
  const parts = typed.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return `/${parts.map((part) => `${part}/`).join('')}`;
  throw new UsageError(`--base "${typed}" is not a plain path. Type it like /eacc/.`);
}

export function readBuildOptions(values: SharedValues): BuildOptions {
  return {
    contentDir: contentDir(values),
    outDir: outDir(values),
    cacheDir: cacheDir(values),
    base: basePath(values.base),
    today: today(values),
    drafts: values.drafts ?? false,
    env: process.env,
  };
}
