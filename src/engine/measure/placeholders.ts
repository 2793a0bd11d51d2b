import type { Values } from '../../config/placeholders.js';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { eachString } from '../../support/json.js';
import type { Fixture } from '../fixtures/fixture.js';
import type { Inputs } from '../normalise/normaliser.js';
import type { RunningServer } from './server.js';

/** A project file to run a scenario on. It fills `${file}`, `${file.abs}` and `${file.text}`. */
export interface CorpusFile {
  /** Relative to the project's folder, with forward slashes. */
  path: string;
  text: string;
}

interface ScenarioInput {
  scenario: Scenario;
  fixtures: readonly Fixture[];
  file: CorpusFile | undefined;
}

const PATH_AMONG_FIXTURES = /^\$\{(fixtures?)(?:\.abs)?\}(\/[^$]*)$/;

/** What one scenario's placeholders stand for on one server process. */
export function fillPlaceholders(
  project: Project,
  server: RunningServer,
  { scenario, fixtures, file }: ScenarioInput,
): Values {
  const placeholders = (name: string, path: string, text: Values[string]) => {
    const { relative, absolute } = server.locate(path);
    return { [name]: relative, [`${name}.abs`]: absolute, [`${name}.text`]: text };
  };
  const [first] = fixtures;
  return {
    ...server.values,
    ...(first &&
      placeholders('fixture', `${project.config.fixtureDir}/${first.name}`, () =>
        requireText(first, scenario, project),
      )),
    ...(file && placeholders('file', file.path, file.text)),
  };
}

/** The paths and texts that a scenario gives its tools. */
export function listInputs(
  { config: { fixtureDir } }: Project,
  { scenario, fixtures, file }: ScenarioInput,
): Inputs {
  const files = fixtures.flatMap((fixture) => fixture.files);
  const paths = [fixtureDir, ...files.map(({ path }) => `${fixtureDir}/${path}`), file?.path ?? ''];
  const texts = [...files.map(({ text }) => text ?? ''), file?.text ?? ''];
  for (const { args } of scenario.steps) {
    eachString(args, (written) => {
      texts.push(written);
      // Also add any path that an argument names in the fixture folder, since the call may create that file.
      const [, base, rest] = PATH_AMONG_FIXTURES.exec(written) ?? [];
      if (base) paths.push(`${fixtureDir}/${base === 'fixture' ? fixtures[0]?.name : ''}${rest}`);
    });
  }
  return { paths, texts };
}

function requireText(fixture: Fixture, scenario: Scenario, project: Project): string {
  const text = fixture.isFolder ? undefined : fixture.files[0]?.text;
  if (text !== undefined) return text;
  const actual = `"${fixture.name}" is ${fixture.isFolder ? 'a folder' : 'binary'}`;
  throw configError(
    project,
    scenario.path,
    `\${fixture.text} needs a text file, and ${actual}. Pass \${fixture}.`,
  );
}
