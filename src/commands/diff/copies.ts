import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import escapeRegExp from 'escape-string-regexp';
import { isWithin, nativeToPosix, realPathOf, relativePath, textOf } from '../../support/files.js';

/** Pairs of one of the user's folders and its copy. The first pair that fits a path wins. */
export type Moves = readonly (readonly [from: string, to: string])[];

const ABSOLUTE_PATH = /(?<=^|[\s=:;"'])\/[^\s:;"']+/g;

/** Makes each path in a text name the copy, also a path that reaches the user's folder through a link. */
export function movePaths(text: string, moves: Moves): string {
  const copies = new Map(
    moves.flatMap(([from, to]) => [[from, to] as const, [nativeToPosix(from), nativeToPosix(to)] as const]),
  );
  const folders = [...copies.keys()].map(escapeRegExp).join('|');
  const pattern = new RegExp(`(?<![\\w.-])(?:${folders})(?![^\\s\\\\/:;,"'])`, 'g');
  const move = (part: string) => part.replace(pattern, (folder) => copies.get(folder)!);
  return move(text).replace(ABSOLUTE_PATH, (path) => {
    // The last name is not followed, since a virtual environment's `python` is a link that leads out of it.
    const inRealFolder = join(realPathOf(dirname(path)), path.slice(dirname(path).length));
    const real = [inRealFolder, realPathOf(path)].find((each) => move(each) !== each);
    return real === undefined ? path : move(real);
  });
}

/** The new link leads to the copy of its target, or to the target itself if that has no copy. */
function copyLink(original: string, link: string, moves: Moves): void {
  const named = resolve(dirname(original), fs.readlinkSync(original));
  const target = [named, realPathOf(named)].flatMap((path) =>
    moves.flatMap(([from, to]) => (isWithin(from, path) ? join(to, relativePath(from, path)) : [])),
  );
  const isFolder = fs.statSync(named, { throwIfNoEntry: false })?.isDirectory();
  fs.symlinkSync(target[0] ?? named, link, isFolder ? 'junction' : 'file');
}

/** The files in which installers write absolute paths: launchers, and the hooks of editable installs. */
const HOLDS_PATHS = /\/(\.?bin|Scripts|site-packages)\/[^/]+$/;
/** Tools keep what they made from the project's code in such folders. The exceptions hold packages. */
const TOOL_CACHE = /\/node_modules\/\.(?!(bin|pnpm|store|bun|deno)$)[^/]+$/;

/** Copies installed packages. Links would let a build write to the user's, and lead back to the user's code. */
export async function copyInstalled(from: string, to: string, moves: Moves): Promise<void> {
  fs.mkdirSync(to, { recursive: true });
  // Ctrl-C is only noticed between turns of the event loop.
  await setImmediate();
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isSymbolicLink()) copyLink(source, copy, moves);
    else if (entry.isDirectory() && !TOOL_CACHE.test(nativeToPosix(copy)))
      await copyInstalled(source, copy, moves);
    else if (entry.isFile()) {
      fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
      if (HOLDS_PATHS.test(nativeToPosix(copy))) movePathsIn(copy, moves);
      // Python trusts its compiled files only while their sources keep their times.
      else if (entry.name.endsWith('.py')) fs.utimesSync(copy, new Date(), fs.statSync(source).mtime);
    }
  }
}

/** Mends a file of the project that names the user's folder, such as a link or a start script. */
export function movePathsIn(file: string, moves: Moves): void {
  const isLink = fs.lstatSync(file).isSymbolicLink();
  const bytes = isLink ? fs.readlinkSync(file, 'buffer') : fs.readFileSync(file);
  const text = isLink || moves.some(([from]) => bytes.includes(from)) ? textOf(bytes) : undefined;
  const moved = text && movePaths(text, moves);
  if (!moved || moved === text) return;
  if (!isLink) return fs.writeFileSync(file, moved);
  fs.rmSync(file);
  fs.symlinkSync(moved, file);
}
