import * as z from 'zod/mini';
import type { KeyPath } from '../../support/json.js';
import { suggestion } from '../../support/text.js';
import { checkPlaceholders } from '../placeholders.js';
import type { AddIssue } from '../source.js';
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

/** The paths given to `add` start below `trial`. */
export function checkTrial(add: AddIssue, trial: TrialConfig): void {
  const { models, tasks } = trial;
  checkPointers(add, trial);
  checkPrices(add, trial);
  if (new Set(models).size < models.length) add(['models'], 'names a model twice. Remove one.');
  if (models.some((model) => model.includes('${')))
    add(['models'], 'takes plain names, with no placeholder.');
  if (tasks.size === 0) add(['tasks'], 'needs at least one task.');
  for (const [id, { prompt, promptFile }] of tasks)
    if (!prompt === !promptFile) add(['tasks', id], 'needs either a `prompt` or a `promptFile`.');
  checkTrialPlaceholders(add, trial);
}

function checkPointers(add: AddIssue, { agent, arms }: TrialConfig): void {
  const { format, pointers, inputIncludesCached } = agent;
  if (format === 'json' && !pointers)
    add(
      ['agent', 'format'],
      'json needs `pointers`, such as { input: /usage/input, output: /usage/output }.',
    );
  if (format !== 'json' && pointers) add(['agent', 'pointers'], 'needs `format: json`.');
  if (pointers?.cached && inputIncludesCached === undefined)
    add(
      ['agent', 'pointers', 'cached'],
      'set `agent.inputIncludesCached` to true or false, so that cached input is counted once.',
    );
  if (!pointers?.cached && inputIncludesCached !== undefined)
    add(['agent', 'inputIncludesCached'], 'needs `pointers.cached`.');
  if (arms.treatment.uses?.length && format === 'json' && !pointers?.toolCalls)
    add(
      ['arms', 'treatment', 'uses'],
      "needs `agent.pointers.toolCalls`, which says where the agent's output lists its calls.",
    );
}

function checkPrices(add: AddIssue, { agent, models, limits }: TrialConfig): void {
  const valid = [...models, 'default'];
  for (const name of agent.prices.keys())
    if (!valid.includes(name)) add(['agent', 'prices', name], `is no model. ${suggestion(name, valid)}`);
  const reportsCost = agent.format === 'claude' || agent.pointers?.cost;
  const isPriced = (models.length > 0 ? models : [null]).every((model) => pricesFor(agent, model));
  if (limits.maxDollars !== undefined && !reportsCost && !isPriced)
    add(
      ['limits', 'maxDollars'],
      `cannot be kept, since the ${agent.format} format gives no cost here. Price every model, as in ` +
        '`agent.prices: { default: { inputPerM: 2, cachedPerM: 0.2, outputPerM: 8 } }`' +
        `${agent.format === 'json' ? ', or add `pointers.cost`' : ''}.`,
    );
}

function checkTrialPlaceholders(add: AddIssue, { agent, arms, models, tasks }: TrialConfig): void {
  const known = ['project', 'workspace', 'task', 'arm', 'repeat', ...(models.length > 0 ? ['model'] : [])];
  const hints = { model: 'This trial has no `models`.', fixture: 'The fixture is written to ${workspace}.' };
  const check = (value: object, path: KeyPath, names: string[]) =>
    checkPlaceholders(add, value, path, names, names.includes('workspace') ? hints : {});
  const launched = [...known, 'prompt'];
  check({ command: agent.command, env: agent.env }, ['agent'], launched);
  check({ inputs: agent.inputs }, ['agent'], ['project']);
  for (const arm of ARMS) {
    check({ args: arms[arm].args, env: arms[arm].env }, ['arms', arm], launched);
    check({ inputs: arms[arm].inputs }, ['arms', arm], ['project']);
  }
  for (const [id, { prompt, verify, promptFile }] of tasks) {
    check({ prompt, verify }, ['tasks', id], known);
    check({ promptFile }, ['tasks', id], ['project']);
  }
}
