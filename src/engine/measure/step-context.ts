import type { Values } from '../../config/placeholders.js';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { eachString } from '../../support/json.js';
import type { Fixture } from '../fixtures/fixture.js';
import { type Inputs, normaliser } from '../normalise/normaliser.js';
import type { RunningServer } from './server.js';
import type { StepContext } from './steps.js';

/** A file of the project that a scenario is run on, as `${file}`, `${file.abs}` and `${file.text}`. */
export interface CorpusFile {
  /** Forward-slash, from the project's folder. */
  path: string;
  text: string;
}

interface ScenarioInput {
  scenario: Scenario;
  fixtures: readonly Fixture[];
  subject: CorpusFile | undefined;
}

const PATH_AMONG_FIXTURES = /^\$\{(fixtures?)(?:\.abs)?\}(\/[^$]*)$/;

/** What one scenario's placeholders stand for on one server process, and how its replies are normalised. */
export function stageFor(
  project: Project,
  server: RunningServer,
  scene: ScenarioInput,
): Omit<StepContext, 'count'> {
  const { config, context } = project;
  const placeholders = (name: string, path: string, text: Values[string]) => {
    const { relative, absolute } = server.locate(path);
    return { [name]: relative, [`${name}.abs`]: absolute, [`${name}.text`]: text };
  };
  const { subject, scenario } = scene;
  const [first] = scene.fixtures;
  return {
    dispatcher: server.dispatcher,
    values: {
      ...server.values,
      ...(first &&
        placeholders('fixture', `${config.fixtureDir}/${first.name}`, () =>
          textOf(first, scenario, project),
        )),
      ...(subject && placeholders('file', subject.path, subject.text)),
    },
    env: context.env,
    normalise: normaliser(server.roots, context.secrets, inputsOf(scene, config.fixtureDir)),
    timeoutSeconds: config.server!.timeout,
  };
}

function inputsOf({ scenario, fixtures, subject }: ScenarioInput, fixtureDir: string): Inputs {
  const files = fixtures.flatMap((fixture) => fixture.files);
  const paths = [fixtureDir, ...files.map(({ path }) => `${fixtureDir}/${path}`), subject?.path ?? ''];
  const texts = [...files.map(({ text }) => text ?? ''), subject?.text ?? ''];
  for (const { args } of scenario.steps) {
    eachString(args, (written) => {
      texts.push(written);
      // A file that the call itself makes is a fixture path too.
      const [, base, rest] = PATH_AMONG_FIXTURES.exec(written) ?? [];
      if (base) paths.push(`${fixtureDir}/${base === 'fixture' ? fixtures[0]?.name : ''}${rest}`);
    });
  }
  return { paths, texts };
}

function textOf(fixture: Fixture, scenario: Scenario, project: Project): string {
  const text = fixture.isFolder ? undefined : fixture.files[0]?.text;
  if (text !== undefined) return text;
  const actual = `"${fixture.name}" is ${fixture.isFolder ? 'a folder' : 'binary'}`;
  throw configError(
    project,
    ['scenarios', scenario.id],
    `\${fixture.text} needs a text file, and ${actual}. Pass \${fixture}.`,
  );
}
