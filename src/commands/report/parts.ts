import { type Problem, type ReportBase, reportBase } from '../../report/common.js';
import { isAborted, type Report } from '../../report/report.js';
import { InputError } from '../../support/errors.js';
import { parseShard } from '../../support/shard.js';
import { clip, quote } from '../../support/text.js';
import type { SavedReport } from './read.js';

/** Builds the fields that every report has. A problem or warning that several parts share is listed once. */
export function mergedBase<Command extends string>(
  command: Command,
  parts: readonly ReportBase[],
  ofWhole: readonly Problem[] = [],
) {
  const { run } = parts.find((part) => part.run.configHash !== null) ?? parts[0]!;
  const problems = distinct([...parts.flatMap((part) => part.problems), ...ofWhole]);
  const warnings = distinct(parts.flatMap((part) => part.warnings));
  return reportBase(command, { ...run, shard: null }, problems, warnings);
}

function distinct<Notice>(notices: readonly Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()];
}

/**
 * These facts must be equal in all shards of one run. A fact is undefined, and is not compared, if the shard
 * aborted before it was known.
 */
const SHARED_FACTS: Record<string, (report: Report) => unknown> = {
  commands: ({ command }) => command,
  commits: ({ run }) => run.commit,
  configs: (report) => (isAborted(report) ? (report.run.configHash ?? undefined) : report.run.configHash),
  'versions of lumen-bench': ({ run }) => run.version,
  '--only selections': ({ run }) => run.only,
  'numbers of shards': ({ run }) => (run.shard === null ? 'no shards' : parseShard(run.shard).of),
};

/** Sorts the reports by shard. Throws unless they are from one run and hold each shard exactly once. */
export function completeSet(saved: readonly SavedReport[]): SavedReport[] {
  for (const [facts, factOf] of Object.entries(SHARED_FACTS)) requireSame(saved, facts, factOf);
  const byIndex = new Map<number, SavedReport>();
  for (const part of saved) {
    const { shard } = part.report.run;
    const { index } = parseShard(shard ?? '1/1');
    const other = byIndex.get(index);
    if (other) {
      const overlap = shard ? `shard ${shard}` : 'the whole run';
      throw new InputError(`${other.name} and ${part.name} both hold ${overlap}. Give only one of them.`);
    }
    byIndex.set(index, part);
  }

  const { of } = parseShard(saved[0]!.report.run.shard ?? '1/1');
  const indices = Array.from({ length: of }, (_, position) => position + 1);
  const missing = indices.filter((index) => !byIndex.has(index)).map((index) => `${index}/${of}`);
  if (missing.length === 0) return indices.map((index) => byIndex.get(index)!);
  throw new InputError(
    `There is no report of ${missing.length === 1 ? 'shard' : 'shards'} ${clip(missing.join(', '), 200)}, so the whole cannot be judged. ` +
      'Run what is missing again, and save its report even if it fails.',
  );
}

export function requireSame<Kind extends Report>(
  saved: readonly SavedReport<Kind>[],
  facts: string,
  factOf: (report: Kind) => unknown,
): void {
  const [first, ...others] = saved
    .map(({ name, report }) => ({ name, fact: factOf(report) }))
    .filter(({ fact }) => fact !== undefined);
  const odd = others.find(({ fact }) => JSON.stringify(fact) !== JSON.stringify(first!.fact));
  if (!odd) return;
  throw new InputError(
    `The reports are of different ${facts}: ${quote(first!.fact)} in ${first!.name}, ${quote(odd.fact)} in ${odd.name}. Merge only the parts of one run.`,
  );
}
