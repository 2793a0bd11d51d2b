import type { Definition } from '../../../model/definition.js';
import type { JsonObject } from '../../../support/json.js';
import { changesState, namesCreation } from './traits.js';
import { anyOf, lastWord, wordsOf } from './words.js';

/** One property of a tool's input. The items of a list go by the list's name. */
export interface Property {
  tool: Definition;
  name: string;
  schema: JsonObject;
}

export const SAMPLE_FIXTURES = {
  'sample.ts': { generate: 'source', language: 'typescript', items: 12, lines: 20 },
  'sample.py': { generate: 'source', language: 'python', items: 12, lines: 20 },
  'sample.rs': { generate: 'source', language: 'rust', items: 12, lines: 20 },
  'sample.md': { generate: 'markdown', sections: 6 },
  'sample.json': { generate: 'json', records: 20 },
  'sample.log': { generate: 'log', lines: 200 },
  'sample.csv': { template: '{i},item {i},9.99\n', repeat: 100 },
  'sample.svg': {
    text: '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="32"/></svg>\n',
  },
  'sample-tree': { generate: 'tree', files: 20, depth: 2 },
} as const;

export type SampleName = keyof typeof SAMPLE_FIXTURES;

export type PathNeed =
  | { need: 'fixture'; sample: SampleName }
  | { need: 'unused-name'; name: string }
  | { need: 'other-format'; format: string };

const FILE_KINDS: [(text: unknown) => boolean, SampleName][] = [
  [anyOf('python py'), 'sample.py'],
  [anyOf('rust rs'), 'sample.rs'],
  [anyOf('typescript ts javascript code source'), 'sample.ts'],
  [anyOf('log logs'), 'sample.log'],
  [anyOf('markdown md document'), 'sample.md'],
  [anyOf('json'), 'sample.json'],
  [anyOf('csv'), 'sample.csv'],
  [anyOf('image media picture svg'), 'sample.svg'],
];
const OTHER_FORMAT = /^(pdf|docx|xlsx|pptx|excel|sqlite|zip|audio|video)$/;
const FOLDER_WORD = /^(dir|directory|folder|root|cwd|workdir|workspace)$/;
const FILE_WORD = /^(file|filename|filepath)$/;

const namesFolder = anyOf('dir directory directories folder folders root repo repository project tree');
const namesWalk = anyOf('list ls search find grep glob scan index files');
const namesOutput = anyOf('destination dest output out new');
const namesOtherPath = anyOf('url api endpoint route http key pointer xpath jsonpath field exclude ignore');

export function isPathLike({ name, schema }: Property): boolean {
  if (/^(file-?|directory-?)?path$/.test(String(schema.format))) return true;
  const description = wordsOf(schema.description).join(' ');
  if (namesOtherPath(name) || /\b(url|api|json|endpoint|request|key) path\b/.test(description)) return false;
  const word = lastWord(name);
  return (
    word === 'path' ||
    FOLDER_WORD.test(word) ||
    FILE_WORD.test(word) ||
    /\bfile name$/.test(wordsOf(name).join(' ')) ||
    /^((the|an?|absolute|relative|or) )*((file|directory|folder) path|path (to|of))\b/.test(description)
  );
}

export function pathNeedOf(property: Property): PathNeed {
  const { tool, name, schema } = property;
  const isFolder = wantsFolder(property);
  if (namesOutput(name) || (changesState(tool) && namesCreation(tool.name)))
    return { need: 'unused-name', name: isFolder ? 'new-folder' : 'new-file.txt' };
  if (isFolder) return { need: 'fixture', sample: 'sample-tree' };
  const format = [name, tool.name].flatMap(wordsOf).find((word) => OTHER_FORMAT.test(word));
  if (format) return { need: 'other-format', format };
  const hints = [schema.pattern, name, schema.description, tool.name, firstSentence(tool.description)];
  return { need: 'fixture', sample: fileKindIn(hints) ?? 'sample.ts' };
}

/** The nearest hint that names a kind of file decides. */
export function fileKindIn(hints: readonly unknown[]): SampleName | undefined {
  return hints.flatMap((hint) => FILE_KINDS.find(([names]) => names(hint))?.[1] ?? [])[0];
}

function wantsFolder({ tool, name, schema }: Property): boolean {
  if (FOLDER_WORD.test(lastWord(name)) || namesFolder(name)) return true;
  if (wordsOf(name).some((word) => FILE_WORD.test(word)) || /(file|path)s$/i.test(name)) return false;
  // "Relative to the project root" says where a path starts, and not what it leads to.
  const described = firstSentence(schema.description).replace(/relative to .*/i, '');
  const [file, folder] = [anyOf('file')(described), namesFolder(described)];
  if (file !== folder) return folder;
  return !anyOf('file')(tool.name) && (namesFolder(tool.name) || namesWalk(tool.name));
}

/** Servers differ in where a relative path starts, so a path is absolute unless the tool asks otherwise. */
export function wantsRelativePath({ name, schema }: Property): boolean {
  return anyOf('relative')(`${name} ${String(schema.description)}`) && !anyOf('absolute')(schema.description);
}

function firstSentence(text: unknown): string {
  return typeof text === 'string' ? text.split(/\.\s|\n/)[0]! : '';
}
