import * as z from 'zod/mini';
import { backslashesToSlashes, STATE_FOLDER } from '../../support/files.js';
import { eachString } from '../../support/json.js';
import { nameFault, overlappingNames } from '../fixture-names.js';
import { checkPlaceholders } from '../placeholders.js';
import type { AddIssue } from '../source.js';
import {
  commandLine,
  described,
  filePath,
  nonEmptyText,
  oneOrMore,
  wholeNumber,
  withDefault,
} from './common.js';
import { generatorSchema } from './generators.js';

const fixtureCommand = commandLine.check(
  z.superRefine((words, context) => {
    checkPlaceholders((_, message) => context.addIssue(message), words, [], ['out', 'project']);
    if (!words.some((word) => word.includes('${out}')))
      context.addIssue('never mentions ${out}, the path of the file or folder that it must create.');
  }),
);

/** Each kind of fixture, by the key that selects it. */
const KINDS = {
  generate: generatorSchema,
  text: z.strictObject({ text: described("The file's text, exactly.", z.string()) }),
  template: z.strictObject({
    template: described('Text to repeat; {i} counts from 0.', z.string()),
    repeat: withDefault('How often the template is repeated.', wholeNumber, 1),
  }),
  copy: z.strictObject({ copy: described('A committed file or folder.', filePath) }),
  module: z.strictObject({
    module: described('A JavaScript or TypeScript file that makes the fixture.', filePath),
    export: withDefault(
      'The export to use: a value, or a function that returns one.',
      nonEmptyText,
      'default',
    ),
  }),
  command: z.strictObject({
    command: described('Creates the file or folder ${out}. No shell is used.', fixtureCommand),
    inputs: withDefault(
      'Committed files and folders that the command reads without naming them. They are hashed in place of its output.',
      oneOrMore(filePath),
      [],
    ),
  }),
};

export type FixtureKind = keyof typeof KINDS;
export type FixtureConfig<Kind extends FixtureKind = FixtureKind> = z.output<(typeof KINDS)[Kind]>;

const KIND_NAMES = Object.keys(KINDS) as FixtureKind[];

export const fixtureSchema = z.union(
  Object.values(KINDS),
  `expected a mapping with one of: ${KIND_NAMES.join(', ')}.`,
);

export function findFixtureKind(config: FixtureConfig): FixtureKind {
  return KIND_NAMES.find((kind) => kind in config)!;
}

const PATH_IN_FIXTURE_FOLDER = /(?<!\$)\$\{fixtures(?:\.abs)?\}[/\\]/;

/**
 * Lists the fixtures named in the `server` section, as in `--db ${fixtures.abs}/app.db`. The server may open
 * them at start-up, so they must be written before it starts.
 */
export function fixturesNamedBy(server: unknown, fixtures: ReadonlyMap<string, unknown>): string[] {
  const paths: string[] = [];
  eachString(server, (text) =>
    paths.push(...text.split(PATH_IN_FIXTURE_FOLDER).slice(1).map(backslashesToSlashes)),
  );
  const leadsTo = (name: string) => (path: string) =>
    path.startsWith(name) && !/^[\p{L}\p{N}_.-]/u.test(path.slice(name.length));
  return [...fixtures.keys()].filter((name) => paths.some(leadsTo(name))).sort();
}

export function checkFixtures(add: AddIssue, written: readonly string[], fixtureDir: string): void {
  const names = written.map(backslashesToSlashes);
  for (const name of names) {
    const fault = nameFault(name);
    if (fault) add(['fixtures', name], `this fixture name ${fault}. Rename it.`);
  }
  for (const [name, fault] of overlappingNames(names))
    add(['fixtures', name], `this fixture name ${fault}. Rename one of them.`);

  const hidden = fixtureDir.split('/').some((segment) => /^\.[^.]/.test(segment) || segment === STATE_FOLDER);
  const fault = hidden
    ? 'is hidden, and tools that skip hidden files would report a saving'
    : nameFault(fixtureDir);
  if (fault) add(['fixtureDir'], `${fault}. Name a visible folder inside the project.`);
}
