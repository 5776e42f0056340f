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

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
