import { paragraph } from '../../render/document.js';
import { messageWithLauncher } from '../../render/launcher.js';
import { withCodeSpans } from '../../render/views/common.js';
import type { GateReport } from '../../report/gate.js';
import type { Report } from '../../report/report.js';
import { hashJson } from '../../support/hash.js';
import { REMOTE_LAUNCHER } from '../../support/package.js';
import { plural } from '../../support/text.js';
import { warn } from '../annotations.js';
import { adviceOn, unlessMissing } from '../api-failure.js';
import { JOB_LOGIN, upsertComment } from '../comment.js';
import { type Job, stepKey } from '../job.js';
import { isPatchable } from '../patch.js';
import { carriesLabel, type PullRequest, pullRequestInEvent } from '../pull-request.js';
import { type Commit, commitPlan } from './commit.js';
import { type Plan, planCommit } from './plan.js';

/**
 * Whether the event is someone's adding `bless-label`. A label that merely is on the pull request asks for
 * nothing, since whoever added it had not seen the later commits.
 */
export function isBlessRequested({ inputs, workflow }: Job): boolean {
  const added = workflow.event('/action') === 'labeled' && workflow.event('/label/name');
  return Boolean(added) && String(added).toLowerCase() === inputs.blessLabel?.toLowerCase();
}

/** Sets `blessLabel`, by which the comment offers the label, unless it is known that the label would be refused. */
export async function withLabelOffer(report: GateReport, label: string, job: Job): Promise<GateReport> {
  const pull = pullRequestInEvent(job.workflow);
  const isAnswering = job.inputs.command === 'report' && isBlessRequested(job);
  let blessLabel: string | undefined;
  try {
    if (pull && !isAnswering && isPatchable(report)) {
      const { files } = await job.api.retrying(() => planCommit(report, pull, job), 0.3);
      if (files.length > 0) blessLabel = label;
    }
  } catch (error) {
    const reason = adviceOn(error, 'contents: read', job.workflow);
    job.context.progress.note(`The label ${label} is not offered. ${reason}`);
  }
  return { ...report, blessLabel };
}

/**
 * In a `report` step that the label started: commits the bless, takes the label off, and replies on the pull
 * request. Returns whether it committed. No step that measures ever writes to the branch.
 */
export async function answerLabel(report: Report, job: Job): Promise<boolean> {
  const { inputs, workflow, api, context } = job;
  const [pull, label] = [pullRequestInEvent(workflow), inputs.blessLabel];
  if (inputs.command !== 'report' || !pull || !label || !isBlessRequested(job)) return false;

  let [outcome, isRefused] = ['Nothing to bless: the baseline is up to date.', false];
  let commit: Commit | undefined;
  try {
    // Taking the label off withdraws the request. This also keeps a job that is run again from answering twice.
    if (!(await carriesLabel(api, pull, label))) {
      context.progress.note(`No bless: the label ${label} is no longer on the pull request.`);
      return false;
    }
    const plan = await api.retrying(() => planCommit(report, pull, job), 0.4);
    if (plan.files.length > 0) {
      commit = await api.retrying(() => commitPlan(plan, label, job), 0.6);
      outcome = describeSuccess(plan, commit, report);
    }
  } catch (error) {
    [outcome, isRefused] = [`Could not bless. ${adviceOn(error, 'contents: write', workflow)}`, true];
  }
  const launch = { launcher: REMOTE_LAUNCHER, config: report.run.config };
  const answer = messageWithLauncher(context.secrets.mask(outcome), launch);
  const texts = [answer, await removeLabel(pull, label, job)];
  if (isRefused) warn(texts.join(' '));
  else context.progress.note(texts.join(' '));

  // Each request gets a comment of its own, since an edit notifies nobody and the next check would overwrite it.
  const blocks = texts.map((text) => paragraph(...withCodeSpans(text, 'comment')));
  const reply = { key: hashJson([stepKey(job), workflow.runId]), document: { title: '', blocks } };
  await upsertComment({ ...reply, mayCreate: true, isReply: true }, job, warn);
  return commit !== undefined;
}

function describeSuccess({ branch, head, files }: Plan, { sha, author }: Commit, report: Report): string {
  const names = files.map(({ name }) => name).filter((name) => !name.includes('.snapshots/'));
  const snapshots = files.length - names.length;
  const written = [
    ...names.map((name) => `\`${name}\``),
    ...(snapshots ? [plural(snapshots, 'snapshot')] : []),
  ];
  return [
    `Blessed: commit \`${sha.slice(0, 7)}\` updates ${written.join(' and ')}, as measured at \`${head.slice(0, 7)}\`.`,
    author?.name === JOB_LOGIN
      ? 'Its checks wait for you: press "Approve workflows to run", or else close and reopen this pull request. With an App\'s token they would start at once.'
      : 'Its checks start now.',
    ...(needsApproval(report) ? ['The change still needs its approval label.'] : []),
    `Pull \`${branch}\` before you push again.`,
  ].join(' ');
}

export function needsApproval({ problems }: Report): boolean {
  return problems.some(({ code }) => code === 'needs-approval');
}

/** Takes the label off after a refusal too, so that it can be added again. Returns what to tell the reader. */
async function removeLabel({ number }: PullRequest, label: string, { api, workflow }: Job): Promise<string> {
  const remove = (name: string) =>
    api.send('DELETE', api.repo(`issues/${number}/labels/${encodeURIComponent(name)}`));
  const id = workflow.event('/label/id');
  // Gitea rejects a name here, and takes the label's id.
  const byId = (error: { cause?: unknown }) =>
    error.cause === 'rejected' && id ? remove(id) : unlessMissing(error);
  try {
    await api.retrying(() => remove(label).catch(byId), 0.4);
    return `The label \`${label}\` was taken off.`;
  } catch (error) {
    return `Take the label \`${label}\` off yourself. ${adviceOn(error, 'pull-requests: write', workflow)}`;
  }
}
