// These functions check that the treatment used its tools. If it did not, both arms did the same work, and
// any difference between them is noise.

import { runWarning, type Warning } from '../../report/common.js';
import type { ToolCalls, TrialPlan, TrialRun } from '../../report/trial.js';
import { cellId, totalCalls } from '../../report/trial-helpers.js';
import { idMatcher } from '../../support/id-matcher.js';
import { plural } from '../../support/text.js';
import { completedPairs, type PairedCell } from './pairs.js';

/** The arguments that give Claude Code and Codex an MCP server. */
const SERVER_ARGUMENT = /^--mcp-config\b|\bmcp_servers\./;
const MOST_TOOLS_NAMED = 8;

/** Returns a fault if the treatment's `runs` do not show that it used its tools as the plan requires. */
export function toolFault(plan: TrialPlan, runs: readonly TrialRun[]) {
  const calls = addUpCalls(runs);
  if (!calls) {
    if (!plan.uses?.length || runs.length === 0) return undefined;
    const message = `The agent's output shows no tool calls, so \`uses\` cannot be checked. ${howToShowCalls(plan)}`;
    return { cause: 'not-shown', message } as const;
  }
  const mcpCalls = calls.filter(({ name }) => isMcpTool(name));
  if (mcpCalls.length > 0 && mcpCalls.every(({ succeeded }) => succeeded === 0)) {
    const remedy = 'See that the server works, and that the agent may call its tools unattended.';
    const caveat =
      plan.agentFormat === 'claude'
        ? ' With `--output-format json` only denied calls show; `stream-json` shows the others too.'
        : '';
    const message = `Every MCP call of the treatment failed or was denied: ${callsText(mcpCalls)}. ${remedy}${caveat}`;
    return { cause: 'calls-failed', message } as const;
  }
  if (!mustUseTools(plan) || hasUsedTools(plan, calls)) return undefined;
  const called = calls.length > 0 ? `It called ${callsText(calls)}` : 'It called no tool';
  const remedy = plan.uses
    ? 'See that the server starts, and that `uses` has the right names.'
    : 'See that the server starts. To measure a server that is never called, set `uses: []`.';
  const message = `The treatment never used ${toolsText(plan)}, so both arms did the same work. ${called}. ${remedy}`;
  return { cause: 'unused', message } as const;
}

/** Returns the treatment's runs from the completed pairs. The reduction is computed from those pairs. */
export function countedRuns(cells: readonly PairedCell[]): TrialRun[] {
  return cells.flatMap(completedPairs).map(({ treatment }) => treatment);
}

export function toolWarnings(plan: TrialPlan, cells: readonly PairedCell[]): Warning[] {
  const runs = countedRuns(cells);
  if (runs.length === 0 || plan.uses?.length === 0) return [];
  const calls = addUpCalls(runs);
  if (!calls) {
    const message = `The agent's output shows no tool calls, so nothing checks that the treatment reached its server. ${howToShowCalls(plan)}`;
    return !plan.uses && addsServer(plan) ? [runWarning('calls-not-shown', message)] : [];
  }
  const unused = (message: string) => runWarning('treatment-unused', message);
  if (!hasUsedTools(plan, calls))
    return calls.some(({ name }) => isTreatmentTool(plan, name)) ? [] : [unused(unusedText(plan))];

  const unusedGlobs = (plan.uses ?? []).filter((glob) => !hasUsedTools({ ...plan, uses: [glob] }, calls));
  const unusedCells = cells.filter((cell) => isUnused(plan, countedRuns([cell])));
  const message = `the treatment never used ${toolsText(plan)} here, so this figure shows only what offering them costs.`;
  return [
    ...unusedGlobs.map((glob) => unused(`The treatment never used ${glob}, which \`uses\` names.`)),
    ...unusedCells.map((cell) => ({ ...unused(message), kind: 'task', id: cellId(cell) })),
  ];
}

/**
 * Whether the runs list their tool calls, and none is a successful call to a treatment tool. Always false
 * with `uses: []`, which says that the treatment adds no tools.
 */
export function isUnused(plan: TrialPlan, runs: readonly TrialRun[]): boolean {
  const calls = addUpCalls(runs);
  return calls !== undefined && plan.uses?.length !== 0 && !hasUsedTools(plan, calls);
}

export function unusedText(plan: TrialPlan): string {
  const remedy = mustUseTools(plan)
    ? ''
    : ' Name its tools in `arms.treatment.uses` to make this fail, or set `uses: []` if it adds none.';
  return `The treatment made no call to ${toolsText(plan)}, so the arms may not differ.${remedy}`;
}

/** Adds up the calls by tool. Returns undefined if no run shows its calls. */
function addUpCalls(runs: readonly TrialRun[]): ToolCalls[] | undefined {
  if (!runs.some(({ toolCalls }) => toolCalls)) return undefined;
  return totalCalls(runs.flatMap(({ toolCalls }) => toolCalls ?? []));
}

export function isMcpTool(name: string): boolean {
  return name.startsWith('mcp_');
}

function mustUseTools(plan: TrialPlan): boolean {
  return plan.uses ? plan.uses.length > 0 : addsServer(plan);
}

/** Whether only the treatment's command has an argument that adds an MCP server. */
function addsServer({ commands: { control, treatment } }: TrialPlan): boolean {
  return treatment.some((word) => SERVER_ARGUMENT.test(word) && !control.includes(word));
}

function hasUsedTools(plan: TrialPlan, calls: readonly ToolCalls[]): boolean {
  return calls.some(({ name, succeeded }) => succeeded > 0 && isTreatmentTool(plan, name));
}

/**
 * Whether `name` matches `uses` or, without `uses`, is any MCP tool. Gemini CLI writes `mcp__srv__read` as
 * `mcp_srv_read`, so repeated underscores are collapsed in the name and the globs. Names that start with
 * `mcp__` skip that step, or else `mcp__srv__*` would also match `mcp__srv_old__read`.
 */
function isTreatmentTool({ uses }: TrialPlan, name: string): boolean {
  const merged = (text: string) => (name.startsWith('mcp__') ? text : text.replace(/_+/g, '_'));
  return uses ? uses.length > 0 && idMatcher(uses.map(merged))(merged(name)) : isMcpTool(name);
}

function toolsText({ uses }: TrialPlan): string {
  return uses ? uses.join(' or ') : 'any MCP tool';
}

function callsText(calls: readonly ToolCalls[]): string {
  const named = calls.slice(0, MOST_TOOLS_NAMED).map(({ name, succeeded, failed }) => {
    const counts = [plural(succeeded + failed, 'call'), ...(failed > 0 ? [`${failed} failed`] : [])];
    return `${name} (${counts.join(', ')})`;
  });
  const more = calls.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${plural(more, 'more tool')}` : '');
}

function howToShowCalls({ agentFormat }: TrialPlan): string {
  if (agentFormat === 'claude') return 'Start it with `--output-format stream-json --verbose`.';
  return agentFormat === 'json' ? 'See `agent.pointers.toolCalls`.' : 'Upgrade the agent.';
}
