import { requireSection } from '../../config/project.js';
import { nothingSelected, select } from '../../engine/measure/spec.js';
import { startUpstream, type Upstream } from '../../engine/upstream/upstream.js';
import { type Problem, reportBase, runWarning, type Warning } from '../../report/common.js';
import type { RecordReport, RecordRow } from '../../report/record.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { runScenarios } from './run.js';
import { refuseCollidingNames, saveRecordings } from './save.js';

export type RecordOptions = Omit<CommonOptions, 'shard'> & { missing?: boolean };

export async function record(options: RecordOptions, context: Context): Promise<Report> {
  let withStandIns = (text: string) => text;
  const report = await runCommand(
    'record',
    options,
    { ...context, usesRealSecrets: true },
    async (invocation) => {
      const project = invocation.project();
      requireSection(project, 'server');
      if (!project.config.upstream)
        throw new InputError(
          `${project.source.name} has no \`upstream\` section. Add \`upstream: {}\`, with the API's key under \`secrets\`.`,
        );
      const selection = select({ ...options, project });
      if (options.only?.length && selection.scenarios.length === 0)
        throw nothingSelected({ ...options, project });
      refuseCollidingNames(project, selection.all);

      const upstream = await startUpstream(project, options.missing ? 'record-missing' : 'record');
      const recorder = upstream.recorder!;
      withStandIns = (text) => recorder.standIns.inText(text);
      const runs = await runScenarios(project, upstream, selection.scenarios, options.only ?? []);
      const { rows, problems, warnings } = saveRecordings(project, recorder, runs, selection.isWhole);
      warnings.push(...hostWarnings(upstream, rows));
      if (selection.isWhole) warnings.push(...upstream.warnOfUnusedRecordings());
      return {
        ...reportBase('record', await invocation.run(), problems, warnings),
        rows,
        summary: summarise(rows),
      };
    },
  );

  const safe = <Notice extends Problem | Warning>(notice: Notice): Notice => ({
    ...notice,
    message: withStandIns(notice.message),
    detail: notice.detail && withStandIns(notice.detail),
  });
  return { ...report, problems: report.problems.map(safe), warnings: report.warnings.map(safe) };
}

function hostWarnings({ refusedHosts }: Upstream, rows: readonly RecordRow[]): Warning[] {
  const warnings: Warning[] = [];
  if (refusedHosts.size > 0) {
    const hosts = [...refusedHosts].sort().join(', ');
    const message = `\`upstream.refuse\` blocked ${hosts}. To record a host, take it out of that list.`;
    warnings.push(runWarning('refused-host', message));
  }
  if (rows.every(({ answers }) => answers === 0) && rows.some(({ status }) => status === 'no-requests')) {
    const message =
      'no request went to the API. If you expected some, the HTTP client of the server may bypass the proxy: ' +
      'set `upstream.base`, and give the server ${upstream.url} as its base URL.';
    warnings.push(runWarning('nothing-recorded', message));
  }
  return warnings;
}

function summarise(rows: readonly RecordRow[]): RecordReport['summary'] {
  const count = (wanted: RecordRow['status']) => rows.filter(({ status }) => status === wanted).length;
  return {
    recorded: count('recorded'),
    unchanged: count('unchanged'),
    notSaved: count('not-saved'),
    skipped: count('skipped'),
  };
}
