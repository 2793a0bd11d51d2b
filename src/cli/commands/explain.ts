import type { Command } from 'commander';
import type { ExplainOptions } from '../../commands/explain/command.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, positiveInteger, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

type Flags = OutputOptions & Omit<ExplainOptions, 'ids' | 'forPage'>;

export function addExplainCommand(program: Command, host: Host): void {
  reportingCommand(
    program,
    'explain',
    "show where a reply's tokens go, or rank the definitions and the waste",
  )
    .argument('[id...]', "a scenario's id, or the name of a tool or prompt; NAME:ID in a variant")
    .addOption(configOption())
    .addOption(onlyOption('without an id, rank only the rows that match; may be repeated'))
    .option('--repeat <n>', 'with an id, how often to run it for the median time', positiveInteger, 5)
    .action(async (ids: string[], flags: Flags) => {
      const { explain } = await import('../../commands/explain/command.js');
      await runAndPrint(host, flags, (context) =>
        explain({ ...flags, ids, forPage: flags.format === 'html' }, context),
      );
    });
}
