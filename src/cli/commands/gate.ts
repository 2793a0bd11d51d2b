import type { Command } from 'commander';
import { baseFromGit } from '../../baseline/base.js';
import { bless } from '../../commands/bless.js';
import { check } from '../../commands/check.js';
import type { GateOptions } from '../../commands/gate.js';
import { type Context, isSwitchedOn } from '../../support/context.js';
import { configOption, onlyOption, reportingCommand, shardOption } from '../options.js';
import { type OutputOptions, present } from '../shell.js';

type Flags = OutputOptions & Omit<GateOptions, 'base' | 'forPage'> & { base?: string };

export function addGateCommands(program: Command): void {
  const add = (name: string, description: string, pick: (context: Context) => typeof check) =>
    reportingCommand(program, name, description)
      .addOption(configOption())
      .addOption(onlyOption())
      .option('--base <ref>', "show the change against this git ref's baseline")
      .option('--keep-fixtures', "leave the last scenario's fixtures in place")
      .action((flags: Flags) => {
        const base = flags.base === undefined ? undefined : baseFromGit(flags.base);
        return present(flags, (context) =>
          pick(context)({ ...flags, base, forPage: flags.format === 'html' }, context),
        );
      });

  add('check', 'measure the scenarios and compare them with the baseline', checkOrBless).addOption(
    shardOption(),
  );
  // The flag is known to `bless` only so that it can say why it is refused.
  add('bless', 'measure the scenarios twice and write the baseline', () => bless).addOption(
    shardOption().hideHelp(),
  );
}

function checkOrBless({ env, progress }: Context): typeof check {
  if (!isSwitchedOn(env.LUMEN_BENCH_BLESS)) return check;
  if (!env.CI) return bless;
  progress.note('LUMEN_BENCH_BLESS is ignored where CI is set: a gate that blesses itself can never fail.');
  return check;
}
