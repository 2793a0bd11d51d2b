import type { Spec } from '../../engine/measure/spec.js';
import { listWarnings } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError, UserError } from '../../support/errors.js';
import { diffReport, type Side } from '../gate/report.js';
import { type Invocation, runCommand } from '../run-command.js';
import { specFromFlags, type VersionOptions } from './flags.js';
import { measureVersion } from './measure.js';
import { openRepository } from './repository.js';

export interface DiffOptions extends VersionOptions {
  refs: string[];
  before?: string;
  after?: string;
  forPage?: boolean;
}

const NOT_FROZEN =
  'With no config, both sides ran with your environment and network, so these figures are not frozen.';

export function diff(options: DiffOptions, context: Context): Promise<Report> {
  return runCommand('diff', options, context, async (invocation) => {
    const { before, after, setup, forPage } = options;
    // `A..B` names two commits, as it does for `git diff`.
    const refs = options.refs.flatMap((ref) => ref.split(/(?<!\.)\.\.(?!\.)/).map((end) => end || 'HEAD'));
    const hasCommands = (before ?? after) !== undefined;
    if (hasCommands ? refs.length > 0 || setup !== undefined : refs.length === 0 || refs.length > 2)
      throw new InputError(
        'Give one or two commits, as in `diff main`, or else --before and --after, which take no --setup.',
      );
    const [spec, ...sides] = await (hasCommands ? measureCommands : measureCommits)(
      { ...options, refs },
      invocation,
    );
    const report = await diffReport(spec.project, await invocation.run(), ...sides, forPage);
    // Where figures moved, their causes say it all.
    for (const each of report.explanations ?? []) if (each.causes.length > 0) each.sameCost = undefined;
    return {
      ...report,
      warnings: [...report.warnings, ...listWarnings({ 'not-frozen': spec.isLive && NOT_FROZEN })],
    };
  });
}

async function measureCommands(options: DiffOptions, invocation: Invocation): Promise<[Spec, Side, Side]> {
  const specs = [options.before, options.after].map((line) => specFromFlags(options, invocation, line));
  const measure = (spec: Spec) => {
    const { command, module, url } = spec.project.config.server!;
    const label = command?.join(' ') ?? module ?? url!;
    return measureSide(label, () => measureVersion(spec));
  };
  return [specs[1]!, await measure(specs[0]!), await measure(specs[1]!)];
}

async function measureCommits(options: DiffOptions, invocation: Invocation): Promise<[Spec, Side, Side]> {
  const repository = await openRepository(specFromFlags(options, invocation), options.setup);
  const measure = (ref: string | undefined, commit: string | undefined) => {
    const short = commit?.slice(0, 7);
    const label = !short ? 'the working tree' : ref!.startsWith(short) ? short : `${ref} (${short})`;
    return measureSide(label, () => repository.measure(commit, label));
  };
  try {
    // A wrong second name must not cost the first side's build.
    const [before, after] = await Promise.all(options.refs.map(repository.resolve));
    return [repository.spec, await measure(options.refs[0], before), await measure(options.refs[1], after)];
  } finally {
    repository.close();
  }
}

async function measureSide(label: string, measure: () => Promise<Side['run']>): Promise<Side> {
  try {
    return { label, run: await measure() };
  } catch (error) {
    if (error instanceof UserError) error.message = `Cannot measure ${label}. ${error.message}`;
    throw error;
  }
}
