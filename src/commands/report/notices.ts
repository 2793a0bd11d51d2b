import { type ReportBase, reportBase } from '../../report/common.js';

/** Builds the fields that every report has. A problem or warning that several parts share is listed once. */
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
