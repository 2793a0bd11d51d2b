import type { Command } from 'commander';
import type { HistoryOptions } from '../../commands/history/read.js';
import type { CommonOptions } from '../../commands/run-command.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, positiveInteger, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addHistoryCommand(program: Command, host: Host): void {
  reportingCommand(program, 'history', "show what each commit did to the baseline's figures")
    .addOption(configOption())
    .addOption(onlyOption())
    .option('--limit <count>', 'how many of the latest commits to read', positiveInteger, 100)
    .action(async (flags: OutputOptions & CommonOptions & HistoryOptions) => {
      const { history } = await import('../../commands/history/command.js');
      await runAndPrint(host, flags, (context) => history(flags, context));
    });
}
