import type { Command } from 'commander';
import type { CommonOptions } from '../../commands/run-command.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addCorpusCommand(program: Command, host: Host): void {
  reportingCommand(program, 'corpus', "measure what the tools save on the repository's files")
    .addOption(configOption())
    .addOption(onlyOption('only the scenarios whose id matches; may be repeated'))
    .action(async (flags: OutputOptions & CommonOptions) => {
      const { corpus } = await import('../../commands/corpus/command.js');
      await runAndPrint(host, flags, (context) => corpus(flags, context));
    });
}
