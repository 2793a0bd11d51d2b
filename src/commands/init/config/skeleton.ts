import type { ScrubName } from '../../../config/sections/scrub.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { blockLines } from './entry.js';

export const SCHEMA_URL = 'https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json';

/**
 * Every draft is scrubbed of times and UUIDs, because a tool's schema does not say whether its replies have
 * any.
 */
export const STOCK_SCRUB: ScrubName[] = ['timestamps', 'uuids'];

/** The section for drafts that are not switched on. Other commands ignore a key that starts with `x-`. */
export const SAVED_DRAFTS = 'x-drafts';

/** The keys of a new config, in order, and the comment above each. */
const COMMENTS: Record<string, string> = {
  server:
    'Paths start at this folder. The server gets an empty home folder, and only the variables under `env`.',
  upstream:
    "The server's HTTP requests never reach the network. A request to a host under `refuse` just fails.\n" +
    'Any other needs an answer from `lumen-bench record`, which alone uses the real values of `secrets`.',
  baseline: 'Each config in a folder needs a baseline of its own.',
  ratchet: 'An improvement fails too until it is blessed, so that it cannot be lost again unseen.',
  snapshots: 'Each reply is committed too, so that a pull request shows how it changed.',
  clients: 'What each of these clients would send to its model is gated too.',
  cover: 'Each of these needs a scenario or a waiver.',
  scrub: 'What varies between runs is replaced before it is counted.',
  fixtures:
    'Frozen inputs, written to bench-fixtures/ while a scenario runs. For your own: { copy: test/sample }',
  scenarios:
    'Make the arguments typical of real use. Say what a reply must hold, so that one that lost its content\n' +
    'cannot pass as a saving: expect: { contains: [some text] }',
  waive: 'These are never called, each for the reason given. Their definitions are still counted.',
  [SAVED_DRAFTS]:
    'Drafts for waived tools, which are not run. Edit them freely. `lumen-bench init --try` switches on those\n' +
    'that answer well, and `lumen-bench init --draft NAME` switches one on as it is.',
};

/**
 * The text of a new config. In YAML, `fixtures`, `scenarios` and `waive` are written even if they are empty.
 */
export function skeleton(keys: JsonObject, syntax: 'yaml' | 'json'): string {
  const all: JsonObject = { fixtures: null, scenarios: null, waive: null, ...keys };
  const ordered = Object.keys(COMMENTS).filter((key) => all[key] !== undefined);
  if (syntax === 'json') {
    const filled = ordered.flatMap((key) => (all[key] === null ? [] : [[key, all[key]] as const]));
    return `${JSON.stringify({ $schema: SCHEMA_URL, ...Object.fromEntries(filled) }, null, 2)}\n`;
  }
  const section = (key: string) => {
    const value = all[key];
    const isEmpty = value === null || (isObject(value) && Object.keys(value).length === 0);
    return [
      COMMENTS[key]!.replace(/^/gm, '# '),
      ...(isEmpty ? [`${key}:`] : blockLines({ key, value })),
    ].join('\n');
  };
  return `# yaml-language-server: $schema=${SCHEMA_URL}

# \`lumen-bench bless\` records what each call below costs, and \`lumen-bench check\` fails when one costs more.
# Run \`lumen-bench init\` again to add new tools.

${ordered.map(section).join('\n\n')}
`;
}
