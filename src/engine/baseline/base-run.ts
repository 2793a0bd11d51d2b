import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { indexRows, type Run } from '../../model/entry.js';
import { type Problem, problemSchema } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import { parseShard } from '../../support/shard.js';
import { writeAtomically } from '../../support/write.js';
import { readRunFromReport } from './blessed.js';
import { parseBaseline } from './parse.js';
import { serialiseBaseline } from './serialise.js';

/**
 * What `check` found on the base's commit. It differs from the base's baseline if a change was merged without
 * a bless.
 */
export interface BaseRun {
  measured: Run;
  problems: Problem[];
}

const MOST_RUNS_KEPT = 20;

const savedSchema = z.object({ measured: z.string(), problems: z.array(problemSchema) });

/** Saves a run of the default branch in a folder that later pull requests restore. */
export function recordRun(folder: string, report: GateReport): void {
  const { commit, shard } = report.run;
  if (!commit) return;
  const saved = {
    measured: serialiseBaseline(readRunFromReport(report)),
    problems: report.problems,
  };
  writeAtomically(
    join(folder, `run-${commit}-${parseShard(shard ?? '1/1').index}.json`),
    JSON.stringify(saved),
  );
  const runs = readdirSync(folder).filter((name) => name.startsWith('run-'));
  const newestFirst = runs
    .map((name) => ({ path: join(folder, name), time: statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(MOST_RUNS_KEPT)) rmSync(path);
}

/** Undefined if no run of that commit was saved, or if it cannot be read. */
export function readRun(folder: string, commit: string): BaseRun | undefined {
  try {
    const shards = readdirSync(folder)
      .filter((name) => name.startsWith(`run-${commit}-`))
      .map((name) => z.parse(savedSchema, JSON.parse(readFileSync(join(folder, name), 'utf8'))));
    const parts = shards.map(({ measured }) => parseBaseline('the saved run', measured));
    if (!parts[0]) return undefined;
    const rows = indexRows(parts.flatMap((part) => [...part.rows.values()]));
    return { measured: { ...parts[0], rows }, problems: shards.flatMap(({ problems }) => problems) };
  } catch {
    // The saved run is optional. Without it, the table compares with the base's baseline.
    return undefined;
  }
}
