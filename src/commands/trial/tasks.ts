import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { convertPathToPattern, globby } from 'globby';
import { overlappingNames } from '../../config/fixture-names.js';
import { envUses, expand, type Values } from '../../config/placeholders.js';
import { configError, type Project } from '../../config/project.js';
import type { TrialConfig } from '../../config/sections/trial.js';
import type { FixtureCatalogue } from '../../engine/fixtures/catalogue.js';
import type { Fixture, FixtureFile } from '../../engine/fixtures/fixture.js';
import { messageOf } from '../../support/errors.js';
import { STATE_FOLDER, textOf } from '../../support/files.js';
import type { KeyPath } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import { byCodeUnit, suggestion, withLf } from '../../support/text.js';

/** A task's files are held in memory, so that editing the project during a trial does not affect later runs. */
export interface Task {
  promptFor(values: Values): string;
  /** The paths are relative to the workspace. */
  files: FixtureFile[];
  verify: string[] | undefined;
  hash: string;
}

export async function loadTask(
  project: Project,
  { tasks }: TrialConfig,
  id: string,
  catalogue: FixtureCatalogue,
): Promise<Task> {
  const { prompt, promptFile, fixture, verify } = tasks.get(id)!;
  const fromFile = promptFile && readPrompt(project, id, promptFile);
  const refuse = (fault: string) => configError(project, ['trial', 'tasks', id, 'fixture'], fault);
  // An undeclared fixture is found here, and not when the config loads, so that it fails only `trial`.
  const known = [...project.config.fixtures.keys()];
  const unknown = fixture.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const declare = `Declare it, as in \`fixtures: { ${unknown}: { copy: path/to/it } }\`.`;
    throw refuse(
      `there is no fixture "${unknown}". ${known.length > 0 ? suggestion(unknown, known) : declare}`,
    );
  }
  const fixtures = await catalogue.getAll([...new Set(fixture)]);
  const files = fixtures.flatMap(workspaceFiles);
  const [clash] = overlappingNames(files.map(({ path }) => path));
  if (clash) throw refuse(`in the workspace, "${clash[0]}" ${clash[1]}. Rename or remove one.`);
  const contents = fixtures.map(({ name, hash }) => [name, hash]);
  return {
    promptFor: (values) => fromFile ?? expand(prompt!, values, project.context.env),
    files,
    verify,
    hash: digest([prompt, fromFile, contents, verify, envValuesIn([prompt, verify], project)]),
  };
}

/** A folder fixture is the repository that the agent works in, so its contents go at the workspace's root. */
function workspaceFiles({ name, isFolder, files }: Fixture): FixtureFile[] {
  return isFolder ? files.map((file) => ({ ...file, path: file.path.slice(name.length + 1) })) : files;
}

function readPrompt(project: Project, id: string, written: string): string {
  const name = expand(written, { project: '.' }, project.context.env);
  const text = readSavedText(resolve(project.folder, name), name, LIMITS.configBytes);
  if (text?.trim()) return text;
  const fault = text === undefined ? `there is no ${name}. The path is relative to the config.` : 'is empty.';
  throw configError(project, ['trial', 'tasks', id, 'promptFile'], fault);
}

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
