import * as z from 'zod/mini';
import type { KeyPath } from '../../support/json.js';
import { suggestion } from '../../support/text.js';
import { checkPlaceholders } from '../placeholders.js';
import type { InputIssue } from '../source.js';
import {
  commandLine,
  described,
  filePath,
  looseText,
  mapOf,
  nonEmptyText,
  oneOrMore,
  optional,
  pointer,
  seconds,
  textMap,
  withDefault,
} from './common.js';

export const ARMS = ['control', 'treatment'] as const;
export const AGENT_FORMATS = ['claude', 'codex', 'gemini', 'json'] as const;
export const MOST_REPEATS = 1000;

const summed = oneOrMore(pointer).check(z.refine((list) => list.length > 0, 'must not be empty.'));
const price = z.number().check(z.minimum(0));
const inputs = withDefault(
  'Files, folders or globs. A saved run is resumed only while they are unchanged.',
  oneOrMore(filePath),
  [],
);

const pointersSchema = z.strictObject({
  input: described('Input tokens. The values at a list of pointers are added.', summed),
  output: described('Output tokens.', summed),
  cached: optional('Input tokens read from a cache.', summed),
  turns: optional('The number of turns.', pointer),
  cost: optional('The cost in dollars.', pointer),
  error: optional('A value that is set only if the run failed.', pointer),
  toolCalls: optional("A list of the run's tool calls, each a name or { name, error }.", pointer),
});

const pricesSchema = z.strictObject({
  inputPerM: described('Dollars for a million input tokens.', price),
  cachedPerM: described('Dollars for a million tokens read from a cache.', price),
  outputPerM: described('Dollars for a million output tokens.', price),
});

const agentSchema = z.strictObject({
  command: described('Starts the agent in the workspace, with the prompt on stdin.', commandLine),
  format: described('How the agent reports its usage on stdout.', z.enum(AGENT_FORMATS)),
  pointers: optional('Where the `json` format finds each figure.', pointersSchema),
  inputIncludesCached: optional('Whether `pointers.input` already counts `pointers.cached`.', z.boolean()),
  prices: described(
    'For an agent that reports no cost: prices by model, or under `default`.',
    mapOf(z.string(), pricesSchema),
  ),
  env: withDefault("Variables added to the agent's pinned environment.", textMap, {}),
  timeout: withDefault('Seconds allowed for each run, and again for its `verify`.', seconds, 900),
  inputs,
});

const armSchema = z.strictObject({
  args: withDefault("Words added to the agent's command.", z.array(looseText), []),
  env: withDefault('Variables added in this arm.', textMap, {}),
  inputs,
});

const treatmentSchema = z.extend(armSchema, {
  uses: optional(
    'Globs of its tools, such as mcp__srv__*. The trial is inconclusive unless it uses one.',
    oneOrMore(nonEmptyText),
  ),
});

const taskSchema = z.strictObject({
  prompt: optional('What the agent is asked to do.', nonEmptyText),
  promptFile: optional('A file that holds the prompt. Its text is never expanded.', filePath),
  fixture: withDefault('What the workspace starts with.', oneOrMore(filePath), []),
  verify: optional('Runs in the workspace afterwards, and exits 0 if the task is done.', commandLine),
});

const limitsSchema = z.strictObject({
  minReductionPercent: optional(
    'The whole 95% interval must be at or above this. Negative allows an increase.',
    z.number().check(z.lt(100)),
  ),
  maxDollars: optional('No run starts once the trial has cost this much.', z.number().check(z.positive())),
});

export const trialSchema = z.strictObject({
  label: optional('Shown at the top of the report.', nonEmptyText),
  agent: described('The agent that both arms run.', agentSchema),
  arms: described(
    'What differs between the two runs of a pair.',
    z.strictObject({
      control: withDefault('The agent without the tools.', armSchema, {}),
      treatment: described('The agent with the tools.', treatmentSchema),
    }),
  ),
  models: withDefault('Every task runs on each of these, as ${model}.', z.array(nonEmptyText), []),
  repeat: withDefault(
    'Pairs of runs for each task and model.',
    z.int().check(z.minimum(1), z.maximum(MOST_REPEATS)),
    10,
  ),
  seed: withDefault('Decides the order of the runs.', z.int(), 1),
  tasks: described('The tasks, by id.', mapOf(nonEmptyText, taskSchema)),
  limits: withDefault('The bound and the budget.', limitsSchema, {}),
});

export type TrialConfig = z.output<typeof trialSchema>;
export type AgentConfig = z.output<typeof agentSchema>;
export type Arm = (typeof ARMS)[number];

export function pricesFor({ prices }: AgentConfig, model: string | null) {
  return prices.get(model ?? 'default') ?? prices.get('default');
}

export function checkTrial(trial: TrialConfig | undefined): InputIssue[] {
  if (!trial) return [];
  return [
    ...checkPointers(trial.agent),
    ...checkUses(trial),
    ...checkPrices(trial),
    ...checkModels(trial),
    ...checkTasks(trial),
    ...checkTrialPlaceholders(trial),
  ];
}

function faultIf(condition: unknown, path: KeyPath, message: string): InputIssue[] {
  return condition ? [{ path: ['trial', ...path], message }] : [];
}

function checkPointers({ format, pointers, inputIncludesCached }: AgentConfig): InputIssue[] {
  return [
    ...faultIf(
      format === 'json' && !pointers,
      ['agent', 'format'],
      'json needs `pointers`, such as { input: /usage/input, output: /usage/output }.',
    ),
    ...faultIf(format !== 'json' && pointers, ['agent', 'pointers'], 'needs `format: json`.'),
    ...faultIf(
      pointers?.cached && inputIncludesCached === undefined,
      ['agent', 'pointers', 'cached'],
      'set `agent.inputIncludesCached` to true or false, so that cached input is counted once.',
    ),
    ...faultIf(
      !pointers?.cached && inputIncludesCached !== undefined,
      ['agent', 'inputIncludesCached'],
      'needs `pointers.cached`.',
    ),
  ];
}

function checkUses({ agent, arms }: TrialConfig): InputIssue[] {
  return faultIf(
    arms.treatment.uses?.length && agent.format === 'json' && !agent.pointers?.toolCalls,
    ['arms', 'treatment', 'uses'],
    "needs `agent.pointers.toolCalls`, which says where the agent's output lists its calls.",
  );
}

function checkPrices({ agent, models, limits }: TrialConfig): InputIssue[] {
  const valid = [...models, 'default'];
  const reportsCost = agent.format === 'claude' || agent.pointers?.cost;
  const isPriced = (models.length > 0 ? models : [null]).every((model) => pricesFor(agent, model));
  return [
    ...[...agent.prices.keys()].flatMap((name) =>
      faultIf(!valid.includes(name), ['agent', 'prices', name], `is no model. ${suggestion(name, valid)}`),
    ),
    ...faultIf(
      limits.maxDollars !== undefined && !reportsCost && !isPriced,
      ['limits', 'maxDollars'],
      `cannot be kept, since the ${agent.format} format gives no cost here. Price every model, as in ` +
        '`agent.prices: { default: { inputPerM: 2, cachedPerM: 0.2, outputPerM: 8 } }`' +
        `${agent.format === 'json' ? ', or add `pointers.cost`' : ''}.`,
    ),
  ];
}

function checkModels({ models }: TrialConfig): InputIssue[] {
  return [
    ...faultIf(new Set(models).size < models.length, ['models'], 'names a model twice. Remove one.'),
    ...faultIf(
      models.some((model) => model.includes('${')),
      ['models'],
      'takes plain names, with no placeholder.',
    ),
  ];
}

function checkTasks({ tasks }: TrialConfig): InputIssue[] {
  return [
    ...faultIf(tasks.size === 0, ['tasks'], 'needs at least one task.'),
    ...[...tasks].flatMap(([id, { prompt, promptFile }]) =>
      faultIf(!prompt === !promptFile, ['tasks', id], 'needs either a `prompt` or a `promptFile`.'),
    ),
  ];
}

function checkTrialPlaceholders({ agent, arms, models, tasks }: TrialConfig): InputIssue[] {
  const known = ['project', 'workspace', 'task', 'arm', 'repeat', ...(models.length > 0 ? ['model'] : [])];
  const hints = { model: 'This trial has no `models`.', fixture: 'The fixture is written to ${workspace}.' };
  const check = (value: unknown, path: KeyPath, names: string[]) =>
    checkPlaceholders(value, ['trial', ...path], names, names.includes('workspace') ? hints : {});
  const launched = [...known, 'prompt'];
  return [
    ...check({ command: agent.command, env: agent.env }, ['agent'], launched),
    ...check(agent.inputs, ['agent', 'inputs'], ['project']),
    ...ARMS.flatMap((arm) => [
      ...check({ args: arms[arm].args, env: arms[arm].env }, ['arms', arm], launched),
      ...check(arms[arm].inputs, ['arms', arm, 'inputs'], ['project']),
    ]),
    ...[...tasks].flatMap(([id, { prompt, verify, promptFile }]) => [
      ...check({ prompt, verify }, ['tasks', id], known),
      ...check({ promptFile }, ['tasks', id], ['project']),
    ]),
  ];
}
