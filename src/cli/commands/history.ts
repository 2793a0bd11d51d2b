import type { Command } from 'commander';
import type { VersionOptions } from '../../commands/diff/flags.js';
import type { HistoryOptions } from '../../commands/history/read.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, positiveInteger, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';
import { addVersionOptions, splitAtDashes } from './diff.js';

type Flags = OutputOptions & HistoryOptions & VersionOptions & { measure?: string };

export function addHistoryCommand(program: Command, host: Host): void {
  const history = reportingCommand(program, 'history', 'show what each commit did to the figures')
    .argument('[command...]', "with --measure, after --: the server's command, in place of the config's")
    .addOption(configOption())
    .addOption(onlyOption())
    .option('--limit <count>', "how many of the baseline's latest commits to read", positiveInteger, 100)
    .option('--measure <a..b>', 'build and measure commits of this range, in place of reading baselines');
  addVersionOptions(history).action(async (words: string[], flags: Flags) => {
    const { measure, setup, build, call, env } = flags;
    const [[stray], command] = splitAtDashes(words, host);
    if (stray !== undefined)
      history.error(`error: unexpected "${stray}". A range goes after --measure, and a command after --.`);
    if (measure !== undefined) {
      if (history.getOptionValueSource('limit') === 'cli')
        history.error('error: --measure takes no --limit. Give it a shorter range.');
      const { measureHistory } = await import('../../commands/diff/history.js');
      return runAndPrint(host, flags, (context) => measureHistory({ ...flags, measure, command }, context));
    }
    if (setup ?? build ?? call ?? env ?? command[0])
      history.error('error: --setup, --build, --call, --env and a command need --measure A..B.');
    const { history: read } = await import('../../commands/history/command.js');
    await runAndPrint(host, flags, (context) => read(flags, context));
  });
}
