import { resolve } from 'node:path';
import { overlappingNames } from '../../config/fixture-names.js';
import { expand, type Values } from '../../config/placeholders.js';
import { configError, type Project } from '../../config/project.js';
import type { TrialConfig } from '../../config/sections/trial.js';
import type { FixtureCatalogue } from '../../engine/fixtures/catalogue.js';
import type { Fixture, FixtureFile } from '../../engine/fixtures/fixture.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import { suggestion } from '../../support/text.js';
import { digest, envValuesIn } from './inputs.js';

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
