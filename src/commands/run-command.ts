import { loadProject, type Project } from '../config/project.js';
import { abortedReport } from '../report/aborted.js';
import type { Problem, RunInfo, Warning } from '../report/common.js';
import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { resolveCommit } from '../support/git.js';
import { mapStrings } from '../support/json.js';
import { VERSION } from '../support/package.js';
import { type Shard, shardName } from '../support/shard.js';

export interface CommonOptions {
  config?: string;
  only?: string[];
  shard?: Shard;
}

/** What `runCommand` passes to a command. */
export interface Invocation {
  context: Context;
  /** Loads the config, once. */
  project(): Project;
  /** Builds the report's `run` field. Its config fields are null until `project` has been called. */
  run(): Promise<RunInfo>;
}

/** Runs a command. Any error becomes a report, and secrets are masked in it and in the log. */
export async function runCommand(
  name: string,
  options: CommonOptions,
  given: Context,
  body: (invocation: Invocation) => Promise<Report>,
): Promise<Report> {
  const { secrets, progress } = given;
  secrets.addEnvironment(given.env);
  const context: Context = {
    ...given,
    progress: {
      status: (text) => progress.status(secrets.mask(text)),
      note: (text) => progress.note(secrets.mask(text)),
    },
    cleansExports: name === 'bless',
  };
  let project: Project | undefined;
  let commit: Promise<string | undefined> | undefined;
  const run = async (): Promise<RunInfo> => ({
    commit:
      (await (commit ??= resolveCommit(project?.folder ?? context.cwd, 'HEAD'))) ??
      context.env.GITHUB_SHA ??
      null,
    configHash: project?.configHash ?? null,
    platform: process.platform,
    shard: shardName(options.shard),
    config: project?.source.name ?? null,
    only: options.only ?? [],
    version: VERSION,
  });

  const load = () => (project ??= loadProject(options.config, context));

  let report: Report;
  try {
    report = await body({ context, project: load, run });
  } catch (error) {
    report = abortedReport(name, await run(), error);
  }
  const masked = <Notice extends Problem | Warning>(notice: Notice): Notice => ({
    ...notice,
    message: secrets.maskMessage(notice.message),
    detail: notice.detail && secrets.maskMessage(notice.detail),
  });
  const [problems, warnings] = [report.problems.map(masked), report.warnings.map(masked)];
  return mapStrings({ ...report, problems, warnings }, (key) => key, secrets.maskCertain);
}
