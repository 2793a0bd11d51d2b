import { type Definition, splitWords } from '../../model/definition.js';
import { atPointer, isObject, type JsonObject } from '../../support/json.js';
import { escapePlaceholders } from '../add/draft.js';

/** A path gets the first sample whose words are in its own name, or else in the tool's. */
export const SAMPLES: [name: string, words: RegExp, fixture: JsonObject][] = [
  ['sample-repo', /\b(git|repo|repository)\b/, { generate: 'git' }],
  [
    'sample-tree',
    /\b(dirs?|director(y|ies)|folders?|root|cwd|project|tree|search|list)\b/,
    { generate: 'tree', files: 20, depth: 2 },
  ],
  ['sample.log', /\blogs?\b/, { generate: 'log', lines: 200 }],
  ['sample.md', /\b(markdown|md|document|note)\b/, { generate: 'markdown', sections: 6 }],
  ['sample.json', /\bjson\b/, { generate: 'json', records: 20 }],
  ['sample.ts', /\b(code|source)\b/, { generate: 'source', language: 'typescript', items: 12, lines: 20 }],
];

const PATH =
  /^(?!.*\b(url|api|json|key|exclude)\b).*\b(paths?|dirs?|director(y|ies)|folders?|root|cwd|file(name|path)?s?)$/;
const OUTPUT = /\b(destination|dest|output|out|save)\b/;
const SEARCH = /\b(query|q|pattern|regex|search|symbol|term|keywords?)$/;
const FREE_TEXT = /\b(text|message|content|title|description|prompt|input|body|note|thought)$/;

export const spell = (text: unknown) => (typeof text === 'string' ? splitWords(text).join(' ') : '');

/**
 * Drafts a tool's required arguments from its schema, so that the gate sees a default change. `guesses` are those
 * that must name something that exists. `given` has values for them.
 */
export function draftCall(tool: Definition, given: ReadonlyMap<string, unknown> = new Map()) {
  const required = [atPointer(tool, '/inputSchema/required') ?? []].flat();
  const properties = Object.entries(atPointer(tool, '/inputSchema/properties') ?? {}).map(
    ([name, written]) => {
      const own: JsonObject = isObject(written) ? written : {};
      const schema = { ...[own.anyOf].flat().find(isObject), ...own };
      const isList = schema.type === 'array';
      const leaf = isList && isObject(schema.items) ? schema.items : schema;
      const [type = 'string'] = [leaf.type].flat();
      const words = spell(name);
      return { name, words, leaf, type, isList, isPath: type === 'string' && !leaf.enum && PATH.test(words) };
    },
  );
  // Without an input path, a tool would read the project. A long wait is cut short.
  const inputs = properties.filter(({ isPath, words }) => isPath && !OUTPUT.test(words));
  const input = inputs.find(({ name }) => required.includes(name)) ?? inputs[0];
  const waits = properties.filter(
    ({ words, leaf }) => /\b(duration|delay|wait)\b/.test(words) && Number(leaf.default) > 1,
  );
  const samples = new Set<string>();
  const guesses: string[] = [];

  const draftValue = (property: (typeof properties)[0]): unknown => {
    const { name, words, leaf, type, isPath } = property;
    const described = spell(leaf.description ?? (isPath ? '' : tool.description));
    if (isPath) {
      const fitting = [words, spell(tool.name)].flatMap((text) =>
        SAMPLES.filter(([, sign]) => sign.test(text)),
      );
      const [sample] = fitting.find(([each]) => !(words.includes('file') && each.includes('-'))) ?? [
        'sample.ts',
      ];
      // Servers resolve a relative path in different ways, so a draft has one only if the tool asks for it.
      const folder =
        /\brelative\b/.test(described) && !/\babsolute\b/.test(described) ? 'fixtures' : 'fixtures.abs';
      if (inputs.includes(property)) samples.add(sample);
      return `\${${folder}}/${inputs.includes(property) ? sample : 'output'}`;
    }
    const offered = [leaf.const, leaf.default, leaf.examples, leaf.enum]
      .flat()
      .find((value) => (value ?? '') !== '');
    if (offered !== undefined && !waits.includes(property)) return escapePlaceholders(offered);
    if (given.has(name)) return given.get(name);
    if (type === 'boolean') return false;
    const isNumber = type === 'number' || type === 'integer';
    if (
      isNumber ? /\bids?$/.test(words) : type !== 'string' || !(SEARCH.test(words) || FREE_TEXT.test(words))
    )
      guesses.push(name);
    if (isNumber) return Math.max(1, Number(leaf.minimum ?? 1));
    // Every generated source file has this function.
    return input && SEARCH.test(words) ? (/\bglob\b/.test(described) ? '**/*.ts' : 'operation_1') : 'sample';
  };
  const entries = properties
    .filter((each) => required.includes(each.name) || each === input || waits.includes(each))
    .map((each): [string, unknown] => [each.name, each.isList ? [draftValue(each)] : draftValue(each)]);
  return { args: Object.fromEntries(entries), samples: [...samples], guesses };
}
