import type { Command } from 'commander';
import type { GateOptions } from '../../commands/gate/command.js';
import { type Context, isSwitchedOn } from '../../support/context.js';
import type { Host } from '../host.js';
import { configOption, onlyOption, positiveInteger, reportingCommand, shardOption } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

type Flags = OutputOptions & Omit<GateOptions, 'base' | 'forPage'> & { base?: string };

export function addGateCommands(program: Command, host: Host): void {
  const add = (name: 'check' | 'bless', description: string) =>
    reportingCommand(program, name, description)
      .addOption(configOption())
      .addOption(onlyOption())
      // `bless` parses a hidden `--shard` only so that it can explain why it refuses to run in shards.
      .addOption(shardOption().hideHelp(name === 'bless'))
      .option('--base <ref>', "show the change against this git ref's baseline")
      .option('--jobs <count>', 'how many fresh scenarios and variants to run at once', positiveInteger)
      .option('--keep-fixtures', "leave the last scenario's fixtures in place")
      .action(async (flags: Flags) => {
        const { bless, check } = await import('../../commands/gate/command.js');
        const base =
          flags.base === undefined
            ? undefined
            : (await import('../../engine/baseline/base.js')).baseFromGit(flags.base);
        const options = { ...flags, base, forPage: flags.format === 'html' };
        await runAndPrint(host, flags, (context) =>
          (name === 'bless' || isAskedToBless(context) ? bless : check)(options, context),
        );
      });

  add('check', 'measure the scenarios and compare them with the baseline');
  add('bless', 'measure the scenarios twice and write the baseline');
}

function isAskedToBless({ env, progress }: Context): boolean {
  if (!isSwitchedOn(env.LUMEN_BENCH_BLESS)) return false;
  if (env.CI)
    progress.note('LUMEN_BENCH_BLESS is ignored where CI is set: a gate that blesses itself can never fail.');
  return !env.CI;
}
