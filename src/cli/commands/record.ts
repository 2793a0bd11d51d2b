import type { Command } from 'commander';
import type { RecordOptions } from '../../commands/record/command.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addRecordCommand(program: Command, host: Host): void {
  reportingCommand(program, 'record', 'run the scenarios against the real API and save its answers')
    .addOption(configOption())
    .addOption(onlyOption('only the scenarios that match, even if their tools write; may be repeated'))
    .option('--missing', 'keep every answer that is still asked for, and ask the API only for the rest')
    .action((flags: OutputOptions & RecordOptions) =>
      runAndPrint(host, flags, async (context) => {
        const { record } = await import('../../commands/record/command.js');
        return record(flags, context);
      }),
    );
}
