import { type Project, requireSection } from '../../config/project.js';
import { nothingSelected, select } from '../../engine/measure/selection.js';
import { startUpstream, type Upstream } from '../../engine/upstream/upstream.js';
import { type Problem, reportBase, runWarning, type Warning } from '../../report/common.js';
import type { RecordReport, RecordRow } from '../../report/record.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { refuseCollidingNames, unusedRecordingWarnings } from './folder.js';
import { runScenarios } from './run.js';
import { saveRecordings } from './save.js';

export type RecordOptions = Omit<CommonOptions, 'shard'>;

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
      const selection = select(project, options);
      if (options.only?.length && selection.scenarios.length === 0) throw nothingSelected(project, options);
      refuseCollidingNames(project, selection.all);

      const upstream = await startUpstream(project, 'record');
      const recorder = upstream.recorder!;
      withStandIns = (text) => unmasked(recorder.standIns.inText(text), project);
      const runs = await runScenarios(project, upstream, selection.scenarios, options.only ?? []);
      const { rows, problems, warnings } = saveRecordings(project, recorder, runs, selection.isWhole);
      warnings.push(...refusalWarnings(upstream, rows));
      if (selection.isWhole) warnings.push(...unusedRecordingWarnings(project, selection.all));
      return {
        ...reportBase('record', await invocation.run(), problems, warnings),
        rows,
        summary: summaryOf(rows),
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

/** Other commands show a secret as `${env.NAME}`. Here it is shown as its stand-in, as it is in replay. */
function unmasked(text: string, { config }: Project): string {
  const secrets = Object.entries(config.upstream!.secrets);
  return secrets.reduce(
    (result, [name, standIn]) => result.replaceAll(`\${env.${name}}`, () => standIn),
    text,
  );
}

function refusalWarnings({ refusedHosts }: Upstream, rows: readonly RecordRow[]): Warning[] {
  if (refusedHosts.size === 0) return [];
  const refused = `\`upstream.refuse\` turned away ${[...refusedHosts].sort().join(', ')}`;
  const outcome = rows.some(({ answers }) => answers > 0) ? '' : ', and nothing was recorded';
  return [runWarning('refused-host', `${refused}${outcome}. To record a host, take it out of that list.`)];
}

function summaryOf(rows: readonly RecordRow[]): RecordReport['summary'] {
  const count = (wanted: RecordRow['status']) => rows.filter(({ status }) => status === wanted).length;
  return {
    recorded: count('recorded'),
    unchanged: count('unchanged'),
    notSaved: count('not-saved'),
    skipped: count('skipped'),
  };
}
