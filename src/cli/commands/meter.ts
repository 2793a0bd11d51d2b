import { type Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { MeterOptions } from '../../commands/meter/options.js';
import { TOKENIZER_NAMES } from '../../model/tokenizer.js';
import { DEFAULT_LEDGER_FILE } from '../../support/files.js';
import { configOption } from '../options.js';

export function addMeterCommand(program: Command): void {
  const meter: Command = program
    .command('meter')
    .description('record calls in a ledger: as a proxy for a stdio server, or as a post-tool hook')
    .usage('[options] -- <server command>\n       lumen-bench meter --hook [options]')
    .argument('[command...]', 'starts the server')
    .option('--hook', "record a built-in read from an agent's post-tool hook JSON on stdin")
    .option(
      '--ledger <file>',
      `where to append (default: ledger.file in the config, or ${DEFAULT_LEDGER_FILE})`,
    )
    .addOption(configOption())
    .addOption(new Option('--tokenizer <name>', "in place of the config's").choices(TOKENIZER_NAMES))
    .option('--root <folder>', 'where relative paths in calls start (default: here)')
    .option(
      '--path-pointer <pointer>',
      "where the path is in a call's arguments, as in /target/file",
      pointer,
    )
    .option('--route-pointer <pointer>', "where the route is in a call's result, as in /_meta/route", pointer)
    .option('--read-tool <glob>', 'only these tools stand in for reading a file; may be repeated', globs)
    .exitOverride((error) => {
      // With --hook, a usage error exits 0, because an agent treats a hook's exit status 2 as a blocking
      // error.
      const isHook = program.args.slice(0, endOfFlags(program.args)).includes('--hook');
      throw isHook ? new CommanderError(0, error.code, error.message) : error;
    })
    .action(async (command: string[], { hook = false, ...options }: MeterOptions & { hook?: boolean }) => {
      if (hook === command.length > 0)
        meter.error('error: give either --hook, or -- and the server command.');
      const { meterHook, meterServer } = await import('../../commands/meter/command.js');
      await (hook ? meterHook(options) : meterServer(command, options));
    });
}

function endOfFlags(args: readonly string[]): number {
  return args.includes('--') ? args.indexOf('--') : args.length;
}

function pointer(text: string): string {
  if (text.startsWith('/')) return text;
  throw new InvalidArgumentError('A JSON pointer starts with /.');
}

function globs(glob: string, earlier: string[] = []): string[] {
  if (glob !== '') return [...earlier, glob];
  throw new InvalidArgumentError("Give a tool's name or a glob.");
}
