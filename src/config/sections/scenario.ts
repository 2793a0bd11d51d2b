import * as z from 'zod/mini';
import {
  described,
  filePath,
  looseText,
  nonEmptyText,
  oneOrMore,
  optional,
  pattern,
  pointer,
  wholeNumber,
  withDefault,
} from './common.js';
import { scrubSchema } from './scrub.js';
import { answersSchema } from './upstream.js';

const soughtText = looseText.check(z.refine((text) => text !== '', 'must not be empty.'));

const expectSchema = z.strictObject({
  contains: optional('Texts that the reply must hold.', oneOrMore(soughtText)),
  excludes: optional('Texts that the reply must not hold.', oneOrMore(soughtText)),
  matches: optional('Regular expressions that must match; ^ and $ match at each line.', oneOrMore(pattern)),
  count: optional('How often each text must occur.', z.record(nonEmptyText, wholeNumber)),
  json: optional(
    'The value that each JSON pointer into the result must find.',
    z.record(pointer, z.unknown()),
  ),
  error: optional('Whether the call must fail. A failed call is a problem without it.', z.boolean()),
});

const saveSchema = z.union(
  [
    pointer,
    z.strictObject({
      pattern: described('Saves the first group, or the whole match.', pattern),
      pick: optional(
        'Which match to save. `median` is the middle one, by size if the pattern has a group named `size`, or `start` and `end`.',
        z.enum(['first', 'median']),
      ),
    }),
  ],
  'expected a JSON pointer or { pattern: ... }.',
);

const limitsSchema = z.strictObject({
  maxTokens: optional('The most that a reply may cost; null lifts it.', z.nullable(wholeNumber)),
  maxOverFull: optional(
    'The most that a reply may cost above a plain read; null lifts it.',
    z.nullable(z.int()),
  ),
});

export const topLimitsSchema = z.extend(limitsSchema, {
  maxDefinitionTokens: optional("The most that one tool's definition may cost.", z.nullable(wholeNumber)),
  maxDefinitionsTokens: optional(
    "The most that all tools' definitions and the instructions may cost together.",
    z.nullable(wholeNumber),
  ),
});

const callKeys = {
  tool: optional('The tool to call.', nonEmptyText),
  prompt: optional('The prompt to get, in place of `tool`.', nonEmptyText),
  resource: optional('The URI of the resource to read, in place of `tool`.', nonEmptyText),
  args: optional("The call's arguments.", z.record(z.string(), z.unknown())),
  expect: optional(
    'What the reply must say, so that a cheaper reply that lost its content fails.',
    expectSchema,
  ),
  pin: optional('JSON pointers into the result whose values the baseline records.', oneOrMore(pointer)),
};

const stepSchema = z.strictObject({
  ...callKeys,
  measure: withDefault("Whether this step's reply is counted.", z.boolean(), true),
  save: optional('Values for later steps, as ${saved.NAME}.', z.record(z.string(), saveSchema)),
  until: optional('Repeats the call until this holds.', expectSchema),
});

/** The keys shared by scenarios under `scenarios` and under `corpus`. */
export const scenarioKeys = {
  intent: optional('Why the scenario exists.', z.string()),
  ...callKeys,
  steps: optional('Several calls, in place of `tool` and `args`.', z.array(stepSchema).check(z.minLength(1))),
  fresh: optional('Runs in a server process of its own, started once the fixtures are written.', z.boolean()),
  scrub: optional('Scrub rules applied after the top-level ones.', scrubSchema),
};

export const scenarioSchema = z.strictObject({
  ...scenarioKeys,
  fixture: optional('The fixture, or fixtures, written for this scenario.', oneOrMore(filePath)),
  answers: optional("Answers to the server's HTTP requests, which come before the recording.", answersSchema),
  limits: optional('Overrides the top-level limits.', limitsSchema),
  unlisted: optional('The tools that it calls are callable, but missing from tools/list.', z.boolean()),
  gate: optional(
    '`ceiling` judges a reply that cannot be frozen by maxTokens alone.',
    z.enum(['exact', 'ceiling']),
  ),
});

export type ScenarioConfig = z.output<typeof scenarioSchema>;
export type StepConfig = z.output<typeof stepSchema>;
export type Expect = z.output<typeof expectSchema>;
export type Save = z.output<typeof saveSchema>;
export type Limits = z.output<typeof limitsSchema>;
