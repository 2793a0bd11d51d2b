import * as z from 'zod/mini';
import { TOKENIZER_NAMES } from '../model/tokenizer.js';
import { backslashesToSlashes } from '../support/files.js';
import { checkScenario } from './scenarios.js';
import { described, filePath, mapOf, nonEmptyText, optional, withDefault } from './sections/common.js';
import { checkCorpus, corpusSchema } from './sections/corpus.js';
import { economicsSchema } from './sections/economics.js';
import { checkFixtures, fixtureSchema } from './sections/fixtures.js';
import { ledgerSchema } from './sections/ledger.js';
import { limitsSchema, scenarioSchema } from './sections/scenario.js';
import { scrubSchema } from './sections/scrub.js';
import { checkServer, serverSchema } from './sections/server.js';
import { checkTrial, trialSchema } from './sections/trial.js';
import type { InputIssue } from './source.js';

export const DEFAULT_BASELINE = 'lumen-bench.baseline.json';

const rowId = nonEmptyText.check(
  z.regex(/^\P{Cc}*$/u, 'an id cannot hold a line break or a control character.'),
);
const waiverReason = z
  .string('give the reason for the waiver, as text.')
  .check(z.regex(/\S/, 'give the reason.'));

/** The one description of the config: it gives the types, the validation and the published JSON Schema. */
export const configSchema = z.strictObject({
  $schema: optional('Where editors find this schema.', z.string()),
  server: optional('How to reach the tools.', serverSchema),
  tokenizer: withDefault('The encoding that replies are counted in.', z.enum(TOKENIZER_NAMES), 'cl100k_base'),
  baseline: withDefault('The committed file that `bless` writes.', filePath, DEFAULT_BASELINE),
  fixtureDir: withDefault('The folder that fixtures are laid in during a run.', filePath, 'bench-fixtures'),
  fixtures: described('Frozen inputs, by the path that they are laid at.', mapOf(z.string(), fixtureSchema)),
  scenarios: described('The calls to measure, by id.', mapOf(rowId, scenarioSchema)),
  waive: described('Tools left unmeasured, each with its reason.', mapOf(z.string(), waiverReason)),
  scrub: withDefault('Rules that replace what varies in every reply.', scrubSchema, []),
  limits: withDefault('Bounds on every scenario, which no bless lifts.', limitsSchema, {}),
  ratchet: withDefault('Whether an improvement fails until it is blessed.', z.boolean(), false),
  corpus: optional('What the tools save on the files of the repository.', corpusSchema),
  ledger: optional('What the tools saved in recorded use.', ledgerSchema),
  trial: optional('Paired runs of an agent, with and without the tools.', trialSchema),
  economics: optional('Prices and usage, for figures in dollars.', economicsSchema),
});

export type Config = z.output<typeof configSchema>;

/** Spells paths one way, then checks what the schema cannot: how the keys bear on each other. */
export function settleConfig(parsed: Config): { config: Config; findings: InputIssue[] } {
  const config = {
    ...parsed,
    fixtureDir: parsed.fixtureDir.replace(/^(\.\/)+|(?<=.)\/+$/g, ''),
    fixtures: new Map([...parsed.fixtures].map(([name, fixture]) => [backslashesToSlashes(name), fixture])),
  };
  const findings = [
    ...(config.server ? checkServer(config.server) : []),
    ...checkFixtures([...parsed.fixtures.keys()], config.fixtureDir),
    ...[...config.scenarios].flatMap(([id, scenario]) => checkScenario(id, scenario, config)),
    ...checkCorpus(config),
    ...checkTrial(config),
  ];
  if (config.baseline.replace(/^(\.\/)+/, '').startsWith(`${config.fixtureDir}/`)) {
    findings.push({
      path: ['baseline'],
      message: 'lies in the fixture folder, which every run empties. Move it.',
    });
  }
  return { config, findings };
}
