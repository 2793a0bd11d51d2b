import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { convertPathToPattern, globby } from 'globby';
import { envUses, expand } from '../../config/placeholders.js';
import { configError, type Project } from '../../config/project.js';
import { messageOf } from '../../support/errors.js';
import { STATE_FOLDER, textOf } from '../../support/files.js';
import type { KeyPath } from '../../support/json.js';
import { byCodeUnit, withLf } from '../../support/text.js';

/** Such variables are not hashed, so that a new API key or CI token does not discard saved runs. */
const CREDENTIAL = /(KEY|TOKEN|SECRET|PASSWORD)$/i;

export function digest(value: unknown): string {
  const data = Buffer.isBuffer(value) ? value : JSON.stringify(value);
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

/** Returns the values of the environment variables that `configPart` refers to, except credentials. */
export function envValuesIn(configPart: unknown, { context }: Project): string[] {
  const uses = envUses(configPart, []).filter(({ name }) => !CREDENTIAL.test(name));
  return uses.map(({ name, fallback }) => context.env[name] || fallback || '');
}

/** Hashes the names and contents of the files in `inputs`. Line endings do not affect the hash. */
export async function hashInputs(project: Project, inputs: string[], path: KeyPath): Promise<string> {
  const files = new Set<string>();
  for (const input of inputs) {
    const found = await listFiles(project, input).catch((error: unknown) => {
      throw configError(project, path, `cannot list ${input}: ${messageOf(error)}`);
    });
    if (found.length === 0)
      throw configError(project, path, `${input} matches no file. The path is relative to the config.`);
    for (const file of found) files.add(file);
  }
  const hashFile = (file: string) => {
    try {
      const bytes = readFileSync(resolve(project.folder, file));
      const text = textOf(bytes);
      return digest(text === undefined ? bytes : withLf(text));
    } catch (error) {
      throw configError(project, path, `cannot read ${file}: ${messageOf(error)}.`);
    }
  };
  return digest([...files].sort(byCodeUnit).map((file) => [file, hashFile(file)]));
}

async function listFiles({ folder, context }: Project, input: string): Promise<string[]> {
  const path = expand(input, { project: '.' }, context.env);
  const stats = statSync(resolve(folder, path), { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  return globby(stats ? `${convertPathToPattern(path)}/**` : path, {
    cwd: folder,
    dot: true,
    expandDirectories: false,
    ignore: ['**/.git/**', '**/__pycache__/**', `**/${STATE_FOLDER}/**`],
  });
}
