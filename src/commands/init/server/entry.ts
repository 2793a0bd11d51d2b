import { basename, posix } from 'node:path';
import type { ServerSection } from '../../flags/section.js';

// These functions find the server in a command that starts with a launcher, such as `npx` or `python`.

const LAUNCHER =
  /^(node|npx|npm|pnpm|pnpx|yarn|bun|bunx|deno|tsx|python[\d.]*|uv|uvx|pipx|poetry|pdm|go|dotnet|java|ruby)$/;
const SUBCOMMAND = /^(run|exec|dlx|x|tool)$/;
const LAUNCHER_FLAG_WITH_VALUE =
  /^(--(directory|project|prefix|dir|cwd|from|with|package|import|require)|-[Cpr]|-cp)$/;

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

/** The file or package that is run. */
export function entryOf({ command, module }: ServerSection): string {
  return (module ?? command?.[entryIndex(command)] ?? '').replace(/^\.\//, '');
}

/** The path of the file that is run. It is absolute, or relative to the project's folder. */
export function entryPathOf(section: ServerSection): string {
  const entry = entryOf(section);
  return section.cwd && !posix.isAbsolute(entry) ? posix.join(section.cwd, entry) : entry;
}
