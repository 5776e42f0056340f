import { parseArgs } from 'node:util';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { UsageError } from '../errors.ts';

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
  /** Resolves to the exit status. A server resolves once it is listening, and keeps the process alive. */
  run(values: Values<All>, operands: string[]): Promise<number>;
}

export function defineCommand<const All extends Options>(command: Command<All>): Command<All> {
  return command;
}

export function parseCall(command: Command, args: string[]): { values: Values<Options>; operands: string[] } {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) {
      const names = Object.keys(options).map((name) => `--${name}`);
      throw new UsageError(`There is no option ${token.rawName}. ${didYouMean(token.name, names, '')}`.trim());
    }
    const placeholder = command.options[token.name]?.value;
    if (placeholder && (!token.value || (!token.inlineValue && token.value.startsWith('--')))) {
      throw new UsageError(`${token.rawName} needs a value: ${token.rawName} ${placeholder}`);
    }
    if (!placeholder && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
  }
  if (!command.operands && positionals.length > 0) {
    throw new UsageError(`"${positionals[0]}" was not expected. With npm, put -- before the options.`);
  }
  return { values: values as Values<Options>, operands: positionals };
}

export function helpText(name: string, summary: string, { operands, options, details }: Command): string {
  const rows = Object.entries(options).map(([option, { value = '', help }]) => [`--${option} ${value}`, help] as const);
  const usage = ['Usage: eacc-site', name, operands, rows.length > 0 && '[options]'].filter(Boolean).join(' ');
  return [usage, summary, columns(rows), details].filter(Boolean).join('\n\n');
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
