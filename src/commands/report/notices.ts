import { type ReportBase, reportBase } from '../../report/common.js';

/** The opening fields of the whole. What every part says, such as that there is no baseline, is said once. */
export function mergedBase<Command extends string>(command: Command, parts: readonly ReportBase[]) {
  const { run } = parts.find((part) => part.run.configHash !== null) ?? parts[0]!;
  return reportBase(
    command,
    { ...run, shard: null },
    distinct(parts.flatMap(({ problems }) => problems)),
    distinct(parts.flatMap(({ warnings }) => warnings)),
  );
}

function distinct<Notice>(notices: readonly Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()];
}
