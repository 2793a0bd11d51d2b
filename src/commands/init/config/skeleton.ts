import type { ScrubName } from '../../../config/sections/scrub.js';
import type { ServerSection } from '../server/section.js';
import { blockLines } from './entry.js';

export const SCHEMA_URL = 'https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json';

/** No schema says which replies hold a time or a random id, so every draft is scrubbed of both. */
export const STOCK_SCRUB: ScrubName[] = ['timestamps', 'uuids'];

/** A new config, with its sections still empty. */
export function skeleton(server: ServerSection, syntax: 'yaml' | 'json'): string {
  if (syntax === 'json')
    return `${JSON.stringify({ $schema: SCHEMA_URL, server, ratchet: true, scrub: STOCK_SCRUB }, null, 2)}\n`;
  return `# yaml-language-server: $schema=${SCHEMA_URL}

# \`lumen-bench bless\` records what each call below costs, and \`lumen-bench check\` fails when one costs more.
# Run \`lumen-bench init\` again to add new tools. It leaves what is here alone.

# Paths start at this folder, and the server runs in it. It only gets the variables named under \`env\`.
${blockLines({ key: 'server', value: server }).join('\n')}

# An improvement fails too until it is blessed, so that it cannot be lost again unseen.
ratchet: true

# What varies between runs is replaced before it is counted.
scrub: [${STOCK_SCRUB.join(', ')}]

# Frozen inputs, laid in bench-fixtures/ while a scenario runs. For one of your own: { copy: test/sample }
fixtures:

# Drafted from each tool's schema. Make the arguments typical of real use, and say what a reply must hold,
# so that one that lost its content cannot pass as a saving: expect: { contains: [some text] }
scenarios:

# Tools that are never called, each with the reason. Their definitions are still counted.
# To measure one, delete its line and run: lumen-bench init --draft <tool>
waive:
`;
}
