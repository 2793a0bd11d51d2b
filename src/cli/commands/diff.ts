import type { Command } from 'commander';
import type { DiffOptions } from '../../commands/diff/command.js';
import type { Host } from '../host.js';
import { callOption, configOption, envOption, onlyOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addDiffCommand(program: Command, host: Host): void {
  const command = reportingCommand(
    program,
    'diff',
    'measure two versions on the same inputs; needs no baseline',
  )
    .usage('[options] [before] [after] [-- command...]')
    .argument('[refs...]', 'two commits, or one to compare with the working tree')
    .option('--before <command>', "a command to measure in place of a commit (default: the config's)")
    .option('--after <command>', "the command to compare it with (default: the config's)")
    .addOption(configOption())
    .addOption(onlyOption());
  addVersionOptions(command).action(async (words: string[], flags: OutputOptions & DiffOptions) => {
    const { diff } = await import('../../commands/diff/command.js');
    const [refs, command] = splitAtDashes(words, host);
    const options = { ...flags, refs, command, forPage: flags.format === 'html' };
    await runAndPrint(host, flags, (context) => diff(options, context));
  });
}

export function addVersionOptions(command: Command): Command {
  return command
    .option('--setup <command>', "a shell command that installs a commit's dependencies, before its build")
    .option('--build <command>', 'builds each version, in place of `server.build`')
    .addOption(callOption())
    .addOption(envOption());
}

/** Commander joins the words before and after `--`. Those after it are the server's command. */
export function splitAtDashes(words: string[], { argv }: Host): [before: string[], after: string[]] {
  const start = words.length - (argv.includes('--') ? argv.length - argv.indexOf('--') - 1 : 0);
  return [words.slice(0, start), words.slice(start)];
}
