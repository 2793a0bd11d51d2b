import { fileKindIn, type SampleName } from './samples.js';
import type { Property } from './schema.js';
import { effectOf, usesGit } from './traits.js';
import { anyOf, firstSentence, lastWord, wordsOf } from './words.js';

export type PathNeed =
  /** `other` is the sample to try if the tool refuses the first. */
  | { need: 'fixture'; sample: SampleName; other: SampleName }
  | { need: 'file-in-repository' }
  | { need: 'output'; name: string }
  | { need: 'other-format'; format: string };

const OTHER_FORMAT = /^(pdf|docx|xlsx|pptx|excel|sqlite|zip|audio|video)$/;
const FOLDER_WORD = /^(dir|directory|folder|root|cwd|workdir|workspace)$/;
const FILE_WORD = /^(file|filename|filepath)$/;
const SOURCE_OR_DESTINATION = /^(source|src|from|destination|dest|target|to)$/;
const DESCRIBES_OUTPUT =
  /\b(to|be|is|are) (save|saved|write|written|export|exported)\b|^(the |an? )?(optional )?(output|destination)\b|^(save|write)\b/i;

const namesFolder = anyOf('dir directory directories folder folders root repo repository project tree');
const namesFiles = anyOf('file files directory folder');
const namesWalk = anyOf('list ls search find grep glob scan index files');
const namesOutput = anyOf('destination dest to output out new save');
const namesOtherPath = anyOf('url api endpoint route http key pointer xpath jsonpath field exclude ignore');

export function isPathLike({ tool, name, schema }: Property): boolean {
  if (/^(file-?|directory-?)?path$/.test(String(schema.format))) return true;
  const description = wordsOf(schema.description).join(' ');
  if (namesOtherPath(name) || /\b(url|api|json|endpoint|request|key) path\b/.test(description)) return false;
  const word = lastWord(name);
  return (
    word === 'path' ||
    (SOURCE_OR_DESTINATION.test(word) && namesFiles(tool.name)) ||
    FOLDER_WORD.test(word) ||
    FILE_WORD.test(word) ||
    /\bfile name$/.test(wordsOf(name).join(' ')) ||
    /^((the|an?|absolute|relative|or) )*((file|directory|folder) path|path (to|of))\b/.test(description)
  );
}

export function isOutputPath({ name, schema }: Property): boolean {
  return namesOutput(name) || DESCRIBES_OUTPUT.test(firstSentence(schema.description));
}

export function pathNeedOf(property: Property): PathNeed {
  const { tool, name, schema } = property;
  const isFolder = wantsFolder(property);
  const output = { need: 'output', name: isFolder ? 'new-folder' : 'new-file.txt' } as const;
  if (isOutputPath(property)) return output;
  if (usesGit(tool) && /file/i.test(name)) return { need: 'file-in-repository' };
  if (usesGit(tool) || anyOf('repo repository')(name))
    return { need: 'fixture', sample: 'sample-repo', other: 'sample-tree' };
  if (effectOf(tool) === 'creates' && !anyOf('project root workspace')(name)) return output;
  if (isFolder) return { need: 'fixture', sample: 'sample-tree', other: 'sample.ts' };
  const format = [name, tool.name].flatMap(wordsOf).find((word) => OTHER_FORMAT.test(word));
  if (format) return { need: 'other-format', format };
  const hints = [schema.pattern, name, schema.description, tool.name, firstSentence(tool.description)];
  return { need: 'fixture', sample: fileKindIn(hints) ?? 'sample.ts', other: 'sample-tree' };
}

function wantsFolder({ tool, name, schema }: Property): boolean {
  if (FOLDER_WORD.test(lastWord(name)) || namesFolder(name)) return true;
  if (wordsOf(name).some((word) => FILE_WORD.test(word)) || /(file|path)s$/i.test(name)) return false;
  // Ignore a phrase such as "relative to the project root", whose "root" would suggest a folder.
  const described = firstSentence(schema.description).replace(/relative to .*/i, '');
  const [file, folder] = [anyOf('file')(described), namesFolder(described)];
  if (file !== folder) return folder;
  return !anyOf('file')(tool.name) && (namesFolder(tool.name) || namesWalk(tool.name));
}

/**
 * Drafts use an absolute path unless the tool asks for a relative one, because servers resolve relative paths
 * differently.
 */
export function wantsRelativePath({ name, schema }: Property): boolean {
  return anyOf('relative')(`${name} ${String(schema.description)}`) && !anyOf('absolute')(schema.description);
}
