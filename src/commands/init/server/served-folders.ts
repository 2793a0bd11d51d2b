import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { splitFlag } from './portable.js';

const FIXTURES = '${fixtures.abs}';
const LAUNCHER =
  /^(node|npx|npm|pnpm|pnpx|yarn|bun|bunx|deno|tsx|python[\d.]*|uv|uvx|pipx|poetry|pdm|go|dotnet|java|ruby)$/;
const SUBCOMMAND = /^(run|exec|dlx|x|tool)$/;
const LAUNCHER_FLAG_WITH_VALUE =
  /^(--(directory|project|prefix|dir|cwd|from|with|package|import|require)|-[Cpr]|-cp)$/;
const SERVING_FLAG = /^--(allow[\w-]*|(root|base|workspace)s?(-?(dir|path))?|dir|directory|folder)=?$/;

export function programOf(command: readonly string[] | undefined): string {
  return basename(command?.[0] ?? '').replace(/\.(exe|cmd)$/i, '');
}

/** The index of the word that is the server itself: the program, or what a launcher is told to run. */
export function entryIndex(command: readonly string[]): number {
  if (!LAUNCHER.test(programOf(command))) return 0;
  const isEntry = (word: string, index: number) =>
    index > 0 &&
    !word.startsWith('-') &&
    !SUBCOMMAND.test(word) &&
    !LAUNCHER_FLAG_WITH_VALUE.test(command[index - 1]!);
  const index = command.findIndex(isEntry);
  return index < 0 ? command.length : index;
}

/**
 * A server that is confined to some folders must be able to reach the fixtures. The project's own folder holds
 * them; any other gives way to theirs.
 */
export function servingFixtures(command: readonly string[], project: string, needsFolder: boolean): string[] {
  const entry = entryIndex(command);
  let servesAny = command.some((word) => /\$\{(fixtures|project)/.test(word));
  const words = command.map((word, index) => {
    const [joined, value] = splitFlag(word);
    const flag =
      joined || (/^-+\w/.test(command[index - 1] ?? '') && index - 1 > entry ? command[index - 1]! : '');
    const folder = index > entry && (!flag || SERVING_FLAG.test(flag)) && folderAt(value, project);
    // For a server that we do not know, a bare word may be a subcommand that only happens to name a folder too.
    if (!folder || !(needsFolder || flag || /[./\\~]/.test(value) || index === command.length - 1))
      return word;
    servesAny = true;
    return folder === project ? word : joined + FIXTURES;
  });
  if (needsFolder && !servesAny) words.push(FIXTURES);
  return words.filter((word, index) => word !== FIXTURES || words[index - 1] !== FIXTURES);
}

function folderAt(word: string, project: string): string | undefined {
  try {
    const path = resolve(project, word.replace(/^~(?=$|[/\\])/, homedir));
    return word && statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}
