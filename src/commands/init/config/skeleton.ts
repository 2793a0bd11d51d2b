import { isObject, type JsonObject } from '../../../support/json.js';
import { blockLines } from '../../add/config/entry.js';
import type { ConfigFile, Edit } from '../../add/config/file.js';
import { SERVED } from '../../capture/folders.js';

export const SCHEMA_URL = 'https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json';

const DEFAULTS = {
  snapshots: true,
  clients: ['claude-code', 'codex', 'gemini-cli'],
  scrub: ['timestamps', 'uuids'],
};

/** The keys of a new config, in order, and the comment above each. */
const COMMENTS: Record<string, string> = {
  server:
    'Paths start at this folder. The server gets an empty home folder, and only the variables under `env`.',
  upstream:
    "The server's HTTP requests never reach the network. A request to a host under `refuse` just fails.\n" +
    'Any other needs an answer from `record` or `capture`. Only those use the real values of `secrets`.',
  [SERVED]: 'What the server serves under `capture`, in place of the fixtures.',
  variants:
    'A client that can ask its user, or show a page, is offered other tools. Their definitions are gated too.',
  tolerance:
    'Lets small rises pass until they add up to this many tokens, or to a share such as "2%".\ntolerance: 50',
  snapshots: 'Each reply is committed too, so that a pull request shows how it changed.',
  clients: 'What each of these clients would send to its model is gated too.',
  cover: 'Each of these needs a scenario or a waiver.',
  scrub: 'What varies between runs is replaced before it is counted.',
  fixtures:
    'Frozen inputs, by name. After `bank: { copy: test/sample }`, the server and the calls reach a fresh copy\nof that folder as ${fixtures.abs}/bank.',
  scenarios: 'The calls that are measured. `lumen-bench add` writes them from real ones.',
  waive: 'These are never called, each for the reason given. Their definitions are still counted.',
};

/** Returns the saved text with the missing `keys` added, or a new config if the file has no content. */
export function addKeys(file: ConfigFile, written: JsonObject): string {
  const { saved = '' } = file;
  const keys = JSON.parse(JSON.stringify({ ...written, ...DEFAULTS })) as JsonObject;
  if (!file.hasContent) {
    const text = skeleton(keys, file.path.endsWith('.json') ? 'json' : 'yaml');
    return saved.trim() ? `${saved}\n${text}` : text;
  }
  const edits = Object.entries(keys).map(([key, value]): Edit => {
    const present = file.keysOf(saved)[key];
    if (present === undefined) return { section: undefined, add: { [key]: value } };
    const missing = Object.entries(isObject(value) ? value : {}).filter(
      ([inner]) => !(inner in Object(present)),
    );
    return { section: key, add: Object.fromEntries(missing) };
  });
  return file.edited(saved, edits);
}

/** In YAML, `fixtures`, `scenarios` and `waive` are written even if they are empty, and `tolerance` as a comment. */
function skeleton(keys: JsonObject, syntax: 'yaml' | 'json'): string {
  const all: JsonObject = { tolerance: null, fixtures: null, scenarios: null, waive: null, ...keys };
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
      ...(key === 'tolerance' ? [] : isEmpty ? [`${key}:`] : blockLines({ key, value })),
    ].join('\n');
  };
  return `# yaml-language-server: $schema=${SCHEMA_URL}

# \`lumen-bench bless\` records what each call below costs, and \`lumen-bench check\` fails when one costs more.
# Run \`lumen-bench init\` again to add new tools.

${ordered.map(section).join('\n\n')}
`;
}
