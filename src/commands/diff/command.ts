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
    const { refs, before, after, setup, forPage } = options;
    const hasCommands = (before ?? after) !== undefined;
    if (hasCommands ? refs.length > 0 || setup !== undefined : refs.length === 0 || refs.length > 2)
      throw new InputError(
        'Give one or two commits, as in `diff main`, or else --before and --after, which take no --setup.',
      );
    const [spec, ...sides] = await (hasCommands ? measureCommands : measureCommits)(options, invocation);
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
  const measure = async (ref: string | undefined) => {
    const commit = ref === undefined ? undefined : await repository.resolve(ref);
    const short = commit?.slice(0, 7);
    const label = !short ? 'the working tree' : ref!.startsWith(short) ? short : `${ref} (${short})`;
    return measureSide(label, () => repository.measure(commit, label));
  };
  try {
    return [repository.spec, await measure(options.refs[0]), await measure(options.refs[1])];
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
