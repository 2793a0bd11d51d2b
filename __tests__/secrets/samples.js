import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// These values are made up. The tokens are joined here, so that no scanner takes this file for a leak.
export const KEY = 'Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F';
export const HEX = '4f9a7c21e0b35d68a1c94e07b2d6f853';
export const UUID = '3b241101-e2bb-4255-8caf-4136c566a962';
export const TOKEN = ['ghp', 'madeUp0123456789abcdefghijABCDEFGHIJ'].join('_');
export const base64 = (text) => Buffer.from(text).toString('base64');

export function jwt(claims, signature = KEY) {
  const parts = [{ alg: 'HS256' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  return [...parts, signature].join('.');
}

/** The text of every file that lumen-bench keeps in a project, committed or not. */
export function readKept(project) {
  return readdirSync(project.root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, path, name }) => join(parentPath ?? path, name))
    .filter((path) => /^\.?lumen-bench/.test(path.slice(project.root.length + 1)))
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n');
}
