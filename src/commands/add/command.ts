import { join } from 'node:path';
import { requireSection } from '../../config/project.js';
import { listMeasuredTools } from '../../config/scenarios.js';
import { isRead } from '../../model/definition.js';
import type { AddRow } from '../../report/add.js';
import { listWarnings, reportBase, rowProblem, runProblem } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError, ServerFault } from '../../support/errors.js';
import { type Call, readCaptures, type Session } from '../capture/sessions.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import { ConfigFile } from './config/file.js';
import { listScenarios, matchGlobs, NEEDS_CALL } from './draft.js';
import { planDrafts } from './plan.js';
import { excerpt, hasFailed } from './reply.js';
import { readSources, type Sources } from './sources.js';
import { Stage } from './stage.js';
import { writeChanges } from './write.js';

export interface AddOptions extends Pick<CommonOptions, 'config'>, Sources {
  allow?: string[];
}

export function add(options: AddOptions, given: Context): Promise<Report> {
  return runCommand('add', options, given, async (invocation) => {
    const { context } = invocation;
    if (options.tool !== undefined && options.from)
      throw new InputError('Give either a tool to call, or --from. Run `lumen-bench add` once for each.');
    const project = invocation.project();
    requireSection(project, 'server');
    const stage = new Stage(new ConfigFile(options.config, context.cwd), project, context);
    return addCalls(options, stage, invocation).finally(() => stage.scratch.remove());
  });
}

async function addCalls(options: AddOptions, stage: Stage, invocation: Invocation): Promise<Report> {
  const { project } = stage;
  const { config } = project;
  const isTyped = options.tool !== undefined;
  const captured = isTyped || options.from ? undefined : await readCaptures(project);
  if (captured?.length === 0)
    throw new InputError(
      "No call has been captured. Run `lumen-bench capture` to see how, type one as `lumen-bench add TOOL '{}'`, or name a log with --from.",
    );
  const { tools, prompts } = await listOffer(stage, captured ?? []);
  const sessions =
    captured ?? (await readSources(options, project, tools, join(stage.scratch.work, 'files')));

  const flaws = new Map<Call, string>();
  const all = sessions.flatMap(({ calls }) => calls);
  for (const call of all)
    if (call.result && hasFailed(call.result))
      flaws.set(call, `in the session, it answered:  ${excerpt(call.result)}`);
  const isSound = (call: Call) => !flaws.has(call);
  for (const session of sessions) session.calls = session.calls.filter(isSound);
  const names = [
    ...new Set([...tools.map(({ name }) => name), ...all.filter(isSound).map(({ tool }) => tool)]),
  ];
  const reads = new Set(tools.filter(isRead).map(({ name }) => name));
  const isAllowed = matchGlobs('--allow', options.allow ?? [], names);
  const mayRepeat = ({ tool }: Call) => isTyped || reads.has(tool) || isAllowed(tool);
  const rules = { projectFolder: project.folder, isRead: ({ tool }: Call) => reads.has(tool), mayRepeat };
  const { drafts, ...plan } = await planDrafts(stage, sessions, rules, isTyped);
  for (const [call, flaw] of plan.flaws) flaws.set(call, flaw);

  const measured = drafts.flatMap((draft) =>
    draft.steps.filter(({ measure }) => measure).map((step) => ({ draft, step })),
  );
  const added = new Set(measured.map(({ step }) => step.call.tool));
  const covered = new Set(listScenarios(project).flatMap(listMeasuredTools));
  const isPrompt = (name: string) =>
    config.cover.includes('prompts') && prompts.some((prompt) => prompt.name === name);
  const remove = [...added].filter((name) => config.waive.has(name) && !isPrompt(name));
  // `init` could not list the tools of a server that needs its API to start.
  const unlisted = names.filter((name) => config.waive.size + covered.size === 0 && !added.has(name));
  const waivers = { remove, add: Object.fromEntries(unlisted.map((name) => [name, NEEDS_CALL])) };
  const written = drafts.length > 0 ? await writeChanges(stage, { ...plan, drafts, waivers }) : undefined;

  const rows = names.map((id): AddRow => {
    const own = measured.filter(({ step }) => step.call.tool === id);
    const calls = all.filter(({ tool }) => tool === id);
    const scenarios = [...new Set(own.map(({ draft }) => written!.ids.get(draft)!))];
    const row = { id, scenarios, calls: calls.reduce((count, { uses }) => count + uses, 0) };
    if (own.length > 0) return { ...row, status: 'added', reply: excerpt(own[0]!.step.reply!) };
    const reason = [...flaws].findLast(([call]) => call.tool === id)?.[1];
    if (covered.has(id) && (!reason || (plan.working.has(id) && !isTyped)))
      return { ...row, status: 'covered' };
    if (calls.some((call) => isSound(call) && !mayRepeat(call)))
      return { ...row, status: 'skipped', reason: 'not known to be a read' };
    return { ...row, status: reason ? 'failed' : 'uncalled', reason };
  });
  const hasFailedAll = !written && rows.every(({ calls, status }) => calls === 0 || status !== 'covered');
  const problems = rows.flatMap(({ id, status, reason }) =>
    hasFailedAll && status === 'failed'
      ? rowProblem({ kind: 'scenario', id }, 'expectation', `nothing was added: ${reason}`)
      : [],
  );
  if (plan.startUpFlaw)
    problems.push(
      runProblem(
        'unrecorded-request',
        `The calls were added, but \`bless\` needs the API's answers to the server's listings too: ${plan.startUpFlaw}`,
      ),
    );
  const warnings = listWarnings({
    'moved-store':
      written &&
      stage.moves.length > 0 &&
      `The server's state must be the same in each run, so ${stage.moves.join('; ')}.`,
    'lasting-state':
      stage.unmoved.size > 0 &&
      `The server keeps state in ${[...stage.unmoved].join(', ')}, so each repeat of a write adds to it. Point it at \${tmp} under \`server\`, and capture again.`,
    'time-in-request': written?.timed,
    'ignored-parts':
      written?.ignored !== undefined &&
      `A request differs in each run, so \`upstream.ignore\` is now ${JSON.stringify(written.ignored)}.`,
  });
  return {
    ...reportBase('add', await invocation.run(), problems, warnings),
    rows,
    summary: { tools: rows.length, gated: names.filter((id) => added.has(id) || covered.has(id)).length },
    written: {
      scenarios: drafts.length,
      recordings: written?.recordings ?? 0,
      copied: written?.copied ?? [],
    },
    options: { from: options.from ?? [], allow: options.allow ?? [] },
  };
}

/** A server that needs its API to start gets the answers that were captured. */
function listOffer(stage: Stage, captured: readonly Session[]) {
  const list = () => stage.open(async ({ runners: [runner] }) => (await runner.list()).raw);
  return list().catch((error: unknown) => {
    for (const { startUp } of captured) stage.addStartUp(startUp);
    if (error instanceof ServerFault && stage.startUp.length > 0) return list();
    throw error;
  });
}
