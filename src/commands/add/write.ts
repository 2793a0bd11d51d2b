import { join } from 'node:path';
import { fixturesNamedBy } from '../../config/sections/fixtures.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { relativePath } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import type { JsonObject } from '../../support/json.js';
import { writeAtomically } from '../../support/write.js';
import { compact } from '../flags/section.js';
import { describeTimeDependence } from '../record/times.js';
import { writeRecording } from './answers.js';
import { type Draft, findFreeName, toScenario } from './draft.js';
import { describeFixture, hideGit, nameInputFolder, writeInput } from './inputs.js';
import type { Stage } from './stage.js';

export interface Changes {
  drafts: readonly Draft[];
  waivers: { remove: string[]; add: JsonObject };
  /** The section as the drafts need it. */
  upstream: UpstreamConfig | undefined;
}

/** Writes the inputs, the recordings and last the config, once its new text is known to be valid. */
export async function writeChanges(stage: Stage, { drafts, waivers, upstream: needed }: Changes) {
  const { file, project } = stage;
  const { config, context } = project;
  const ids = new Map<Draft, string>();
  for (const draft of drafts) {
    const tools = new Set(draft.steps.filter(({ measure }) => measure).map(({ target }) => target.name));
    // Ids that differ only in case would share a recording on some systems.
    const taken = [...config.scenarios.keys(), ...ids.values()].map((id) => id.toLowerCase());
    const wanted = tools.size > 1 ? 'session' : [...tools][0]!;
    ids.set(
      draft,
      findFreeName(wanted, (id) => taken.includes(id.toLowerCase())),
    );
  }
  const folder = nameInputFolder(project);
  const named = fixturesNamedBy(file.keysOf(stage.text).server, stage.inputs);
  const isUsed = (name: string) =>
    named.includes(name) || drafts.some(({ fixtures }) => fixtures.includes(name));
  const inputs = [...stage.inputs].filter(([name]) => isUsed(name) && !config.fixtures.has(name));
  const recorded = drafts.filter(({ exchanges, time }) => exchanges.length > 0 || time !== undefined);

  const keys = (['refuse', 'ignore'] as const).filter(
    (key) => needed && hashJson(needed[key]) !== hashJson(config.upstream![key]),
  );
  const upstream = Object.fromEntries(
    keys.map((key) => [key, key === 'ignore' ? compact(needed!.ignore) : [...new Set(needed!.refuse)]]),
  );
  const text = file.edited(stage.text, [
    { section: 'upstream', add: upstream },
    {
      section: 'fixtures',
      add: Object.fromEntries(inputs.map(([key, input]) => [key, describeFixture(folder, key, input)])),
    },
    { section: 'scenarios', add: Object.fromEntries([...ids].map(([draft, id]) => [id, toScenario(draft)])) },
    { section: 'waive', ...waivers },
  ]);
  const written = file.projectOf(text, context);

  const path = join(project.folder, folder);
  // The inputs must be committed, whatever the project's own rules say of such names.
  if (inputs.length > 0) writeAtomically(join(path, '.gitignore'), '!*\n');
  for (const [, input] of inputs) writeInput(path, input);
  for (const draft of recorded) writeRecording(written, ids.get(draft), draft);
  if (stage.startUp.length > 0) writeRecording(written, undefined, { exchanges: stage.listStartUp() });
  await file.write(text);
  const copied = inputs.map(([name, { from, files }]) => ({
    from: relativePath(context.cwd, from),
    to: relativePath(context.cwd, join(path, hideGit(name))),
    files: files.size,
  }));
  // Such a request can match in every rehearsal, and miss on a slower machine.
  const [timed] = recorded.flatMap(({ exchanges }) => describeTimeDependence(written, exchanges, true));
  return { ids, copied, timed, recordings: recorded.length, ignored: upstream.ignore };
}
