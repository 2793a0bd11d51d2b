import { basename } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { listFoldersToRepository } from '../../support/files.js';
import { quote } from '../../support/text.js';
import type { NormaliserOptions } from './normaliser.js';
import { PROJECT_ALIAS, splitFolders } from './roots.js';

/**
 * A checkout with one of these names is not reported, because such words occur in replies for many other
 * reasons.
 */
const COMMON_NAMES =
  /^(?:.{0,2}|app|src|tmp|home|code|work(?:space)?|project|repo|server|mcp|tests?|build|main)$/i;

/**
 * Returns a warning's message if the normalised `texts` still hold a root's path or the name of the
 * checkout's folder. Text that also occurs in the inputs is not reported, since it is the same in every
 * checkout.
 */
export function machineTraceIn(
  texts: readonly string[],
  { machine: { facts }, inputs }: Pick<NormaliserOptions, 'machine' | 'inputs'>,
): string | undefined {
  const find = (source: string) => {
    const pattern = new RegExp(source);
    const text = texts.find((candidate) => pattern.test(candidate));
    if (text === undefined || [...inputs.paths, ...inputs.texts].some((input) => pattern.test(input)))
      return undefined;
    const { index, 0: found } = pattern.exec(text)!;
    return quote(text.slice(Math.max(0, index - 20), index + found.length + 20), 200);
  };
  const consequence = 'so it will differ in another checkout. Add a `scrub` pattern for it, or';
  for (const { path } of facts.roots) {
    const folders = splitFolders(path);
    // Any punctuation can stand between the words, because servers turn a path into a name by replacing its
    // separators.
    const words = folders.flatMap((folder) => folder.match(/[A-Za-z\d]+/g) ?? []);
    const excerpt =
      folders.length > 1 && words.length > 1 && find(words.join(String.raw`(?:%\w\w|[^A-Za-z\d ]){1,12}`));
    if (excerpt)
      return `the reply holds a path of this machine (${excerpt}), ${consequence} make the server print a relative path.`;
  }
  const project = facts.roots.find(({ alias }) => alias === PROJECT_ALIAS);
  // Only the name of the repository's root differs between checkouts, since the folders inside are committed.
  const name = project ? basename(listFoldersToRepository(project.path)?.at(-1) ?? project.path) : '';
  // A part of an address, such as api.figma.com, comes from the service that the checkout is named after.
  const word = String.raw`(?:(?<![\w@-]|\w\.)|(?<=\\[nrt]))${escapeRegExp(name)}(?![\w-]|\.\w|://)`;
  const excerpt = !COMMON_NAMES.test(name) && find(String.raw`${word}(?<!https?://[^\s"'\\]{0,200})`);
  if (!excerpt) return undefined;
  return `the reply holds the name of the checkout's folder (${excerpt}), ${consequence} ignore this if the name is a constant.`;
}
