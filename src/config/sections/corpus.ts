import * as z from 'zod/mini';
import { checkCalls } from '../check-scenarios.js';
import type { AddIssue } from '../source.js';
import { described, mapOf, nonEmptyText, oneOrMore, optional, wholeNumber, withDefault } from './common.js';
import { scenarioKeys } from './scenario.js';

const ratio = z.nullable(z.number().check(z.minimum(0)));
const globs = oneOrMore(nonEmptyText);

const scenarioLimits = {
  maxRatio: optional('The most that all replies may cost, as a fraction of the files read whole.', ratio),
  maxFileRatio: optional('The same bound, for each file.', ratio),
  maxOverFull: optional('The most that any file may cost above a plain read.', z.nullable(z.int())),
};

// Corpus scenarios do not accept `pin`: pins are stored in a baseline, and `corpus` has none.
const { pin, ...unpinnedKeys } = scenarioKeys;

const corpusScenarioSchema = z.strictObject({
  ...unpinnedKeys,
  rounds: withDefault('Extra rounds charged for each file.', wholeNumber, 1),
  limits: optional("This scenario's own limits; null lifts one.", z.strictObject(scenarioLimits)),
});

export const corpusSchema = z.strictObject({
  include: described('Globs of the files to run on, from the project.', globs),
  exclude: withDefault('Globs of files to leave out.', globs, []),
  gitignore: withDefault('Whether files that a .gitignore names are left out.', z.boolean(), true),
  minLines: withDefault('Files with fewer lines are left out.', wholeNumber, 0),
  scenarios: described(
    'The calls to make on every file, by id. The first is the headline.',
    mapOf(nonEmptyText, corpusScenarioSchema),
  ),
  limits: withDefault(
    'The claims to hold. maxOverFull bounds every scenario, and the others the headline.',
    z.strictObject({
      minFiles: optional('The fewest files that must be measured.', z.nullable(wholeNumber)),
      ...scenarioLimits,
    }),
    {},
  ),
});

export type CorpusConfig = z.output<typeof corpusSchema>;
export type CorpusLimits = CorpusConfig['limits'];

const FILE_PLACEHOLDERS = ['file', 'file.abs', 'file.text'];
const HINTS = { fixture: 'A corpus scenario runs on ${file}.' };

export function checkCorpus(
  add: AddIssue,
  { include, scenarios }: CorpusConfig,
  known: readonly string[],
): void {
  if (include.every((glob) => glob.startsWith('!')))
    add(['corpus', 'include'], 'needs a glob, such as "src/**/*.ts".');
  if (scenarios.size === 0) add(['corpus', 'scenarios'], 'needs a scenario that passes ${file} to a tool.');
  for (const [id, scenario] of scenarios) {
    const path = ['corpus', 'scenarios', id];
    const faults: Parameters<AddIssue>[] = [];
    checkCalls((...fault) => faults.push(fault), scenario, path, [...FILE_PLACEHOLDERS, ...known], HINTS);
    for (const fault of faults) add(...fault);
    const passed = (scenario.steps ?? [scenario]).map(({ args, resource }) => [args, resource]);
    if (faults.length === 0 && !/(?<!\$)\$\{file/.test(JSON.stringify(passed)))
      add(path, 'never passes the file, so its reply says nothing about it. Put ${file} in `args`.');
    if (scenario.steps?.some((step) => step.pin))
      add(path, 'has a `pin`, which needs a baseline. Use `expect`.');
    // The first scenario is the headline, and JavaScript would move a numeric key to the front.
    if (/^\d+$/.test(id) && scenarios.size > 1) add(path, 'an id cannot be a bare number. Add a letter.');
  }
}
