import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { quote } from '../../support/text.js';
import { type Machine, PROJECT_ALIAS } from './machine.js';
import type { Inputs } from './normaliser.js';
import { foldersOf } from './roots.js';

/** A reply holds these words for many reasons, and the folder's name is seldom one of them. */
const COMMON_NAMES =
  /^(?:.{0,2}|app|src|tmp|home|code|work(?:space)?|project|repo|server|mcp|tests?|build|main)$/i;

/**
 * The message of a warning, if normalised `texts` still hold a root's path or the name of the checkout's folder.
 * What the inputs hold is the same in every checkout, and is not reported.
 */
export function machineTraceIn(
  texts: readonly string[],
  machine: Machine,
  inputs: Inputs,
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
  for (const { path } of machine.roots) {
    const folders = foldersOf(path);
    // Servers flatten a path into a name by putting another character in the place of each separator.
    const words = folders.flatMap((folder) => folder.match(/[A-Za-z\d]+/g) ?? []);
    const excerpt =
      folders.length > 1 && words.length > 1 && find(words.join(String.raw`(?:%\w\w|[^A-Za-z\d ]){1,12}`));
    if (excerpt)
      return `the reply holds a path of this machine (${excerpt}), ${consequence} make the server print a relative path.`;
  }
  const project = machine.roots.find(({ alias }) => alias === PROJECT_ALIAS);
  const name = project ? basename(checkoutOf(project.path)) : '';
  const excerpt =
    !COMMON_NAMES.test(name) && find(String.raw`(?:(?<![\w-])|(?<=\\[nrt]))${escapeRegExp(name)}(?![\w-])`);
  if (!excerpt) return undefined;
  return `the reply holds the name of the checkout's folder (${excerpt}), ${consequence} ignore this if the name is a constant.`;
}

/** The names of the folders inside a repository are committed, so only the repository's own name can differ. */
function checkoutOf(project: string): string {
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return project;
}
