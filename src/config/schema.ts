import * as z from 'zod/mini';
import { CLIENT_NAMES } from '../model/clients.js';
import { backslashesToSlashes } from '../support/files.js';
import { checkScenarios } from './check-scenarios.js';
import {
  described,
  filePath,
  mapOf,
  nonEmptyText,
  oneOrMore,
  optional,
  pattern,
  wholeNumber,
  withDefault,
} from './sections/common.js';
import { checkCorpus, corpusSchema } from './sections/corpus.js';
import { economicsSchema } from './sections/economics.js';
import { checkFixtures, fixtureSchema } from './sections/fixtures.js';
import { ledgerSchema } from './sections/ledger.js';
import { scenarioSchema, topLimitsSchema } from './sections/scenario.js';
import { scrubSchema } from './sections/scrub.js';
import { checkServer, checkServices, serverSchema, serviceSchema } from './sections/server.js';
import { resolveTokenizer, type TokenizerConfig, tokenizerSchema } from './sections/tokenizer.js';
import { checkTrial, trialSchema } from './sections/trial.js';
import { checkUpstream, upstreamSchema } from './sections/upstream.js';
import { checkVariants, variantName, variantSchema } from './sections/variants.js';
import type { AddIssue, InputIssue } from './source.js';

export const DEFAULT_BASELINE = 'lumen-bench.baseline.json';

const TOLERANCE = 'expected a number of tokens, or a share such as "2%".';

const rowId = nonEmptyText.check(
  z.regex(/^\P{Cc}*$/u, 'an id cannot hold a line break or a control character.'),
);
const waiverReason = z
  .string('give the reason for the waiver, as text.')
  .check(z.regex(/\S/, 'give the reason.'));

/** The config's schema. The types, the validation and the published JSON Schema all come from it. */
export const configSchema = z.strictObject({
  $schema: optional('Where editors find this schema.', z.string()),
  server: optional('How to reach the tools.', serverSchema),
  tokenizer: withDefault(
    'The encoding, or the program, that replies are counted in.',
    tokenizerSchema,
    'cl100k_base',
  ),
  baseline: withDefault(
    'The committed file that `bless` writes. By default it is named after the config: slim.yml has slim.baseline.json.',
    filePath,
    DEFAULT_BASELINE,
  ),
  snapshots: withDefault('Whether `bless` also commits each reply and definition.', z.boolean(), false),
  fixtureDir: withDefault(
    'The folder that fixtures are written to during a run.',
    filePath,
    'bench-fixtures',
  ),
  fixtures: described(
    'Frozen inputs, by the path that they are written to.',
    mapOf(z.string(), fixtureSchema),
  ),
  scenarios: described('The calls to measure, by id.', mapOf(rowId, scenarioSchema)),
  upstream: optional("Answers the server's HTTP requests offline.", upstreamSchema),
  services: described(
    'Programs that the server needs, such as a database, by name.',
    mapOf(variantName, serviceSchema),
  ),
  variants: described('The same server started in other ways, by name.', mapOf(variantName, variantSchema)),
  cover: withDefault(
    'What is gated, and must have a scenario or a waiver.',
    z.array(z.enum(['tools', 'prompts', 'resources'])),
    ['tools'],
  ),
  clients: withDefault('Clients whose own figure is gated too.', z.array(z.enum(CLIENT_NAMES)), []),
  waive: described(
    'Tools left unmeasured, by name or glob, each with its reason.',
    mapOf(z.string(), waiverReason),
  ),
  scrub: withDefault('Rules that replace what varies in every reply.', scrubSchema, []),
  limits: withDefault('Bounds on scenarios and definitions, which no bless lifts.', topLimitsSchema, {}),
  ratchet: withDefault('Whether an improvement fails until it is blessed.', z.boolean(), false),
  tolerance: optional(
    'How much all rises since the last bless may add up to: tokens, or a share of the baseline\'s total such as "2%".',
    z.union([wholeNumber, z.string().check(z.regex(/^\d+(\.\d+)? ?%$/, TOLERANCE))], TOLERANCE),
  ),
  notSecrets: withDefault(
    "Patterns for what only looks like a secret or a person's address.",
    oneOrMore(pattern),
    [],
  ),
  corpus: optional('What the tools save on the files of the repository.', corpusSchema),
  ledger: optional('What the tools saved in recorded use.', ledgerSchema),
  trial: optional('Paired runs of an agent, with and without the tools.', trialSchema),
  economics: optional('Prices and usage, for figures in dollars.', economicsSchema),
});

type WrittenConfig = z.output<typeof configSchema>;
export type Config = Omit<WrittenConfig, 'tokenizer'> & TokenizerConfig;

/** Normalises paths, and then checks the rules that involve several keys, which the schema cannot express. */
export function resolveConfig(parsed: WrittenConfig): { config: Config; issues: InputIssue[] } {
  const config = {
    ...parsed,
    ...resolveTokenizer(parsed.tokenizer),
    clients: [...new Set(parsed.clients)],
    fixtureDir: parsed.fixtureDir.replace(/^(\.\/)+|(?<=.)\/+$/g, ''),
    fixtures: new Map([...parsed.fixtures].map(([name, fixture]) => [backslashesToSlashes(name), fixture])),
  };
  const ports = [...config.services.keys()].map((name) => `port.${name}`);
  // These placeholders are available in the `server` section and in every scenario.
  const known = ['project', 'fixtures', 'fixtures.abs', 'tmp', ...ports];
  if (config.upstream?.base) known.push('upstream.url');

  const issues: InputIssue[] = [];
  const add: AddIssue = (path, message) => issues.push({ path, message });
  if (config.server) checkServer(add, config.server, known);
  checkVariants(add, config, known);
  checkFixtures(add, [...parsed.fixtures.keys()], config.fixtureDir);
  checkScenarios(add, config, known);
  if (config.corpus) checkCorpus(add, config.corpus, known);
  checkUpstream(add, config);
  checkServices(add, config.services, ports);
  if (config.trial) checkTrial((path, message) => add(['trial', ...path], message), config.trial);
  if (config.baseline.replace(/^(\.\/)+/, '').startsWith(`${config.fixtureDir}/`))
    add(['baseline'], 'lies in the fixture folder, which every run empties. Move it.');
  return { config, issues };
}
