import * as z from 'zod/mini';
import { backslashesToSlashes, STATE_FOLDER } from '../../support/files.js';
import { nameFault, overlappingNames } from '../fixture-names.js';
import type { InputIssue } from '../source.js';
import { described, filePath, nonEmptyText, wholeNumber, withDefault } from './common.js';
import { generatorSchema } from './generators.js';

export const fixtureSchema = z.union(
  [
    generatorSchema,
    z.strictObject({ text: described("The file's text, exactly.", z.string()) }),
    z.strictObject({
      template: described('Text to repeat; {i} counts from 0.', z.string()),
      repeat: withDefault('How often the template is repeated.', wholeNumber, 1),
    }),
    z.strictObject({ copy: described('A committed file or folder.', filePath) }),
    z.strictObject({
      module: described('A JavaScript or TypeScript file that makes the fixture.', filePath),
      export: withDefault(
        'The export to use: a value, or a function that returns one.',
        nonEmptyText,
        'default',
      ),
    }),
  ],
  'expected a mapping with one of: generate, text, template, copy, module.',
);

export type FixtureConfig = z.output<typeof fixtureSchema>;

export function checkFixtures(written: readonly string[], fixtureDir: string): InputIssue[] {
  const names = written.map(backslashesToSlashes);
  const issues: InputIssue[] = [];
  const add = (name: string, message: string) => issues.push({ path: ['fixtures', name], message });
  for (const name of names) {
    const fault = nameFault(name);
    if (fault) add(name, `this fixture name ${fault}. Rename it.`);
  }
  for (const [name, fault] of overlappingNames(names))
    add(name, `this fixture name ${fault}. Rename one of them.`);

  const hidden = fixtureDir.split('/').some((segment) => /^\.[^.]/.test(segment) || segment === STATE_FOLDER);
  const fault = hidden
    ? 'is hidden, and tools that skip hidden files would report a saving'
    : nameFault(fixtureDir);
  if (fault)
    issues.push({ path: ['fixtureDir'], message: `${fault}. Name a visible folder inside the project.` });
  return issues;
}
