import type { Command } from 'commander';
import type { ExplainOptions } from '../../commands/explain/command.js';
import type { Host } from '../host.js';
import {
  callOption,
  collect,
  configOption,
  envOption,
  headerOption,
  onlyOption,
  positiveInteger,
  reportingCommand,
  serverOption,
  urlOption,
} from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';
import { splitAtDashes } from './diff.js';

type Flags = OutputOptions & Omit<ExplainOptions, 'ids' | 'command' | 'forPage'>;

const EXAMPLES = `
Examples:
  lumen-bench explain -- node server.js
  lumen-bench explain --call 'search {"q":"slow"}' -- node server.js
  lumen-bench explain --file reply.json --without '/items/*/url'
  lumen-bench explain search      (a scenario or a tool of the config)`;

export function addExplainCommand(program: Command, host: Host): void {
  reportingCommand(
    program,
    'explain',
    'show what a server or a reply costs, and what to cut; needs no config',
  )
    .usage('[options] [id...] [-- <server command>]')
    .argument('[id...]', "a scenario's id, or the name of a tool or prompt; NAME:ID in a variant")
    .addOption(urlOption())
    .addOption(serverOption())
    .addOption(envOption())
    .addOption(headerOption())
    .addOption(callOption())
    .option('--file <path>', 'a saved reply, or any text; - is standard input')
    .option(
      '--without <pointer>',
      'recount without these JSON fields; * is every index; may be repeated',
      collect,
    )
    .addOption(configOption())
    .addOption(onlyOption('without an id, rank only the rows that match; may be repeated'))
    .option(
      '--repeat <n>',
      'with an id, how often to run it for the median time (default: 5, or 1 with --call)',
      positiveInteger,
    )
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[], flags: Flags) => {
      const [ids, command] = splitAtDashes(words, host);
      const { explain } = await import('../../commands/explain/command.js');
      await runAndPrint(host, flags, (context) =>
        explain({ ...flags, ids, command, forPage: flags.format === 'html' }, context),
      );
    });
}
