import { CommanderError, Option as Flag, Command as Program } from 'commander';
import { distance } from 'fastest-levenshtein';
import { StartupError } from '../../runtime/server/errors.ts';
import { PlainError, UsageError } from '../common/errors.ts';
import type { Command, Option, Options, Values } from './command.ts';

// In `npm run submissions purge 0 --data=COPY`, npm keeps `--data` for itself, and the live store would be purged.
// It does pass what it kept in the environment, as `npm_config_data`.

/** npm's own settings that are named like an option here, or one letter off. They may come from an `.npmrc`. */
const NPMS_OWN = ['cache', 'email', 'omit', 'tag'];

function keptByNpm(env: NodeJS.ProcessEnv): string[] {
  return Object.keys(env)
    .flatMap((variable) => /^npm_config_(.+)/.exec(variable)?.[1]?.replaceAll('_', '-') ?? [])
    .filter((name) => !NPMS_OWN.includes(name));
}

/** Refuses a call that would otherwise run without an option that was typed for it. */
function refuseOptionsKeptByNpm(missing: string[], env: NodeJS.ProcessEnv): void {
  const lost = missing.flatMap((name) => keptByNpm(env).filter((each) => distance(each, name.toLowerCase()) <= 1));
  if (lost.length > 0) {
    const names = new Intl.ListFormat('en').format([...new Set(lost)].map((name) => `--${name}`));
    const call = `npm run ${env.npm_lifecycle_event ?? 'COMMAND'} -- --${lost[0]} …`;
    throw new UsageError(`npm kept ${names} for itself, so nothing was done.\n  Put -- before the options: ${call}`);
  }
}

export type CommandTable = Record<string, [summary: string, load: () => Promise<{ command: Command }>]>;

/** commander's own terse messages, in the words of the program's other errors. */
function plainly(message: string): string {
  return message
    .replace(/^error: unknown command '(.*)'/, 'There is no command "$1".')
    .replace(/^error: unknown option '(.*)'/, 'There is no option $1.')
    .replace(/^error: option '(\S+) <(.*)>' argument missing/, '$1 needs a value: $1 $2')
    .replace(/\n\(Did you mean (\S+)\?\)/, ' Did you mean "$1"?');
}

function flagOf(name: string, { value, help }: Option): Flag {
  if (!value) return new Flag(`--${name}`, help);
  // Left to itself, commander would take the next option as this one's value.
  return new Flag(`--${name} <${value}>`, help).argParser((typed) => {
    if (typed && !/^--\w/.test(typed)) return typed;
    throw new UsageError(`--${name} needs a value: --${name} ${value}`);
  });
}

/** Teaches `subcommand` the options, and gives the function that runs the command once they are parsed. */
function prepare(subcommand: Program, command: Command): () => Promise<number> {
  const flags = Object.entries(command.options).map(([name, option]) => flagOf(name, option));
  for (const flag of flags) subcommand.addOption(flag);
  subcommand.usage([command.operands, '[options]'].filter(Boolean).join(' '));
  if (command.details) subcommand.addHelpText('after', `\n${command.details}`);
  return async () => {
    const given = flags
      .map((flag) => [flag.name(), subcommand.getOptionValue(flag.attributeName())])
      .filter(([, value]) => value !== undefined);
    const values: Values<Options> = Object.fromEntries(given);
    refuseOptionsKeptByNpm(
      Object.keys(command.options).filter((name) => !(name in values)),
      process.env,
    );
    if (!command.operands && subcommand.args.length > 0) {
      throw new UsageError(`"${subcommand.args[0]}" was not expected. With npm, put -- before the options.`);
    }
    return (await command.run(values, subcommand.args)) ?? 0;
  };
}

/** Runs the command that `args` name, loading only that one. Resolves to the exit status. */
async function dispatch(commands: CommandTable, args: string[]): Promise<number> {
  const program = new Program('eacc-site')
    .usage('COMMAND [options]')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand('help [COMMAND]', 'Show a command’s own help.')
    .allowExcessArguments()
    .configureOutput({ outputError: (message, write) => write(plainly(message)) })
    .exitOverride();
  const wanted = args[0] === 'help' ? args[1] : args[0];
  let run: (() => Promise<number>) | undefined;
  for (const [name, [summary, load]] of Object.entries(commands)) {
    const subcommand = program.command(name).description(summary);
    if (name === wanted) run = prepare(subcommand, (await load()).command);
  }
  try {
    program.parse(args, { from: 'user' });
  } catch (failure) {
    if (failure instanceof CommanderError) return failure.exitCode === 0 ? 0 : 2;
    throw failure;
  }
  if (!run) throw new UsageError('Name the command first, and its options after it.');
  return run();
}

/** Loaded on demand, so that a build does not pay for the server's packages. */
const COMMANDS: CommandTable = {
  start: ['Build the site, then serve it with working forms.', () => import('./start.ts')],
  admin: ['Serve the web app in which staff edit and publish.', () => import('./admin.ts')],
  dev: ['Preview the site, reloading on every change.', () => import('./dev.ts')],
  build: ['Build the site.', () => import('./build.ts')],
  serve: ['Serve a built site and its form endpoints.', () => import('./serve.ts')],
  check: ['Report every problem in the content, without building.', () => import('./check.ts')],
  new: ['Start a record: minutes, a gallery, a member or any other kind.', () => import('./new.ts')],
  'import-members': ['Read the office’s member spreadsheet.', () => import('./import-members.ts')],
  'export-members': ['Write the members as a spreadsheet.', () => import('./export-members.ts')],
  'remove-samples': ['Remove the samples, and list what must be rewritten.', () => import('./remove-samples.ts')],
  submissions: ['List, export, erase or purge what visitors sent.', () => import('./submissions.ts')],
  backup: ['Write the content, its history and the data to one archive.', () => import('./backup.ts')],
  restore: ['Unpack a backup into a new folder.', () => import('./restore.ts')],
  schemas: ['Write the JSON Schemas that help in an editor.', () => import('./schemas.ts')],
  firebase: ['Prepare a built site for Firebase.', () => import('./firebase.ts')],
  init: ['Lay down starter content in the current folder.', () => import('./init.ts')],
  bench: ['Measure build time, memory and page weight.', () => import('./bench.ts')],
};

/** A full disk or a forbidden folder is no fault in the program, so a stack trace would not help. */
function isSystemError(failure: unknown): failure is NodeJS.ErrnoException {
  return failure instanceof Error && 'syscall' in failure && 'code' in failure;
}

/** Resolves to the exit status: 0 for success, 1 for problems, 2 for a wrong call. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(COMMANDS, args);
  } catch (failure) {
    if (failure instanceof UsageError || failure instanceof PlainError || failure instanceof StartupError)
      console.error(failure.message);
    else if (isSystemError(failure))
      console.error(`${failure.message}\n  Check the path, its permissions and the free disk space.`);
    else console.error(failure);
    return failure instanceof UsageError ? 2 : 1;
  }
}
