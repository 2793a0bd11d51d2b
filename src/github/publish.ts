import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { info, setOutput } from '@actions/core';
import { type Document, paragraph } from '../render/document.js';
import { jsonText } from '../render/json.js';
import { documentOf, render } from '../render/render.js';
import { isChanged } from '../render/views/gate/moves.js';
import { isGateReport, type Report } from '../report/report.js';
import { messageOf } from '../support/errors.js';
import { annotate, warn } from './annotations.js';
import { upsertComment } from './comment.js';
import { type Job, stepKey } from './job.js';
import { blessingFor, isPatchable } from './patch.js';
import { writeSummary } from './summary.js';
import { runUrl } from './workflow.js';

/**
 * Writes the outputs, log, annotations, summary and comment. `job` is undefined if the step's inputs were
 * invalid. `isBlessed` says that the step has committed the bless, which settles the report's problems.
 */
export async function publish(report: Report, job: Job | undefined, isBlessed: boolean): Promise<void> {
  const { GITHUB_STEP_SUMMARY, RUNNER_TEMP, NO_COLOR } = process.env;
  const folder = mkdtempSync(join(RUNNER_TEMP || tmpdir(), 'lumen-bench-'));
  const save = (name: string, text: string | Buffer) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  setOutput('verdict', report.verdict);
  setOutput('delta', isGateReport(report) ? report.summary.delta : null);
  setOutput('report-path', save(reportName(job), jsonText(report)));
  info(render(report, 'terminal', { colour: !NO_COLOR }));
  if (isBlessed) return setOutput('patch-path', '');
  annotate(report);

  const document = documentOf(report, 'comment');
  // A `report` step under workflow_run makes no patch. Its comment links to the patch of the triggering
  // workflow run, which did the measuring.
  const measuringRun = job?.inputs.command === 'report' ? job.workflow.event('/workflow_run/id') : undefined;
  const patchable = job && isGateReport(report) && isPatchable(report) ? report : undefined;
  const blessing =
    job && patchable && !measuringRun
      ? await orWarn('make the baseline patch', () => blessingFor(patchable, job))
      : undefined;
  setOutput('patch-path', blessing && save('bless.patch', blessing.patch));
  if (GITHUB_STEP_SUMMARY)
    await orWarn('write the job summary', () => writeSummary(GITHUB_STEP_SUMMARY, document, blessing));

  if (!job || job.inputs.comment === 'never') return;
  const hasPatch = blessing !== undefined || (patchable && measuringRun);
  const linked = hasPatch ? withPatchLink(document, runUrl(job.workflow, measuringRun)) : document;
  const hasChanges = report.verdict !== 'pass' || (isGateReport(report) && report.rows.some(isChanged));
  const mayCreate = job.inputs.comment === 'always' || hasChanges;
  await upsertComment({ key: stepKey(job), document: linked, mayCreate }, job, warn);
}

/** The name differs between shards, so that their artifacts can be downloaded into one folder. */
function reportName(job: Job | undefined): string {
  const shard = job?.inputs.shard;
  return `${job?.inputs.command ?? 'report'}${shard ? `-${shard.index}-of-${shard.of}` : ''}.json`;
}

async function orWarn<Result>(task: string, work: () => Result | Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    warn(`Could not ${task}: ${messageOf(error)}`);
    return undefined;
  }
}

/** Adds a link to the patch right after the comment's `bless` command, since the reader can use either. */
function withPatchLink(document: Document, href: string): Document {
  const link = paragraph('Or apply the baseline patch in ', { text: 'the job summary', href }, '.');
  const command = document.blocks.findLastIndex((block) => block.type === 'code' && block.language === 'sh');
  const place = command < 0 ? document.blocks.length : command + 1;
  return { ...document, blocks: document.blocks.toSpliced(place, 0, link) };
}
