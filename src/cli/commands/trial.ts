import type { Command } from 'commander';
import type { TrialOptions } from '../../commands/trial/command.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, positiveInteger, reportingCommand, shardOption } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addTrialCommand(program: Command, host: Host): void {
  reportingCommand(program, 'trial', 'run an agent with and without the tools, and compare its tokens')
    .addOption(configOption())
    .addOption(onlyOption('only the tasks that match, as task or task/model; may be repeated'))
    .addOption(shardOption())
    .option('--jobs <n>', 'how many runs go on at once', positiveInteger, 1)
    .option('--dry-run', 'list the runs, and start none')
    .option('--no-resume', 'discard the saved runs of an unfinished trial, and start over')
    .action(async (flags: OutputOptions & TrialOptions) => {
      const { trial } = await import('../../commands/trial/command.js');
      await runAndPrint(host, flags, (context) => trial(flags, context));
    });
}
