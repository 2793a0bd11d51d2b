import { overlappingNames } from '../../config/fixture-names.js';
import type { Project } from '../../config/project.js';
import { listMeasuredSteps } from '../../config/scenarios.js';
import { withHarness } from '../../engine/measure/harness.js';
import type { InitRow } from '../../report/init.js';
import { idMatcher } from '../../support/id-matcher.js';
import { atPointer, isObject, type JsonObject, toPointer } from '../../support/json.js';
import type { ConfigFile, Edit } from '../add/config/file.js';
import { findFreeName, listScenarios, matchGlobs, NEEDS_CALL, toScenario } from '../add/draft.js';
import { excerpt, oneLine } from '../add/reply.js';
import { draftCall, SAMPLES } from './draft.js';
import type { Item } from './items.js';
import { draftItem, NEEDS_API, type Outcome, tryItems } from './try.js';

const CALL_SECONDS = 20;

export interface Choices {
  draft?: string[];
  try?: boolean;
}

/** Gives a scenario or a waiver to each item that has neither, or only a waiver of our own. */
export async function decide(file: ConfigFile, project: Project, items: readonly Item[], choices: Choices) {
  const { config, source } = project;
  const measured = listScenarios(project).flatMap(listMeasuredSteps);
  const hasScenario = ({ target: { kind, name } }: Item) =>
    measured.some(({ target }) => target.kind === kind && (kind === 'resource' || target.name === name));
  const globs = [...config.waive.keys()].filter(Boolean);
  const isWaived = ({ waiver }: Item) => globs.length > 0 && idMatcher(globs)(waiver);
  // Earlier releases saved their drafts under this key, where the user may have edited them.
  const findSaved = ({ id }: Item) => [atPointer(source.value, toPointer(['x-drafts', id]))].find(isObject);
  const { draft: named = [] } = choices;
  const matches = matchGlobs(
    '--draft',
    named,
    items.map(({ id }) => id),
  );
  // With `--try`, a tool that may write needs its exact name, since it is called before the user has seen the draft.
  const isNamed = ({ id, isRead }: Item) =>
    matches(id) &&
    (isRead ||
      (choices.try ? named.includes(id) : named.some((glob) => /[^*]/.test(glob) && idMatcher([glob])(id))));
  const isOurs = (item: Item) => config.waive.get(item.waiver)?.startsWith(NEEDS_CALL) || findSaved(item);
  const isWanted = (item: Item) =>
    isNamed(item) || (choices.try && item.isRead && (!isWaived(item) || isOurs(item)));
  const open = items.filter((item) => !hasScenario(item) && (!isWaived(item) || isWanted(item)));
  const wanted = open.filter((item) => isWanted(item) && !(isNamed(item) && findSaved(item)));

  const isFree = ([name]: (typeof SAMPLES)[0]) =>
    overlappingNames([...config.fixtures.keys(), name]).length === 0;
  const samples = Object.fromEntries(SAMPLES.filter(isFree).map(([name, , fixture]) => [name, fixture]));
  const outcomes =
    choices.try && wanted.length > 0
      ? await tryOffline(file, project, samples, wanted)
      : new Map(wanted.map((item): [Item, Outcome] => [item, draftItem(item)]));

  const scenarios: Record<string, JsonObject> = {};
  const rows = items.map((item): InitRow => {
    const outcome = outcomes.get(item);
    const guesses = outcome && choices.try ? [] : draftCall(item.tool).guesses;
    const { name: id, kind } = item.target;
    const row = { id, kind, scenario: null, reason: null, guesses, changesState: !item.isRead };
    if (!open.includes(item)) return { ...row, status: 'covered' };
    const draft = typeof outcome === 'object' ? outcome : undefined;
    const written = draft ? toScenario(draft) : isNamed(item) && findSaved(item);
    const reason = typeof outcome === 'string' ? `${NEEDS_CALL} (${oneLine(outcome, 120)})` : NEEDS_CALL;
    if (!written) return { ...row, status: 'waived', reason, needsRecording: outcome === NEEDS_API };
    const scenario = findFreeName(
      item.id,
      (name) => config.scenarios.has(name) || Object.hasOwn(scenarios, name),
    );
    scenarios[scenario] = written;
    const reply = draft?.steps.at(-1)!.reply;
    return { ...row, status: 'drafted', scenario, reply: reply && excerpt(reply) };
  });

  // A tool and a prompt with one name share a waiver.
  const bare = items.filter((item, at) => rows[at]!.status !== 'drafted' && !hasScenario(item));
  const waivers = bare
    .filter((item) => !isWaived(item))
    .map((item) => [item.waiver, rows[items.indexOf(item)]!.reason]);
  const isLifted = (key: string) =>
    open.some(({ waiver }) => waiver === key) && !bare.some(({ waiver }) => waiver === key);
  const used = Object.values(scenarios).flatMap(({ fixture }) => fixture);
  const edits: Edit[] = [
    {
      section: 'fixtures',
      add: Object.fromEntries(Object.entries(samples).filter(([name]) => used.includes(name))),
    },
    { section: 'scenarios', add: scenarios },
    { section: 'waive', remove: globs.filter(isLifted), add: Object.fromEntries(waivers) as JsonObject },
  ];
  return { rows, edits };
}

/** The server gets stand-ins for its secrets, and every request that has no answer is refused. */
function tryOffline(
  file: ConfigFile,
  { source, config, context }: Project,
  samples: JsonObject,
  items: Item[],
) {
  const value = source.value as Record<string, JsonObject | undefined>;
  const { command, module, timeout } = config.server!;
  const staged = {
    ...value,
    server: { ...value.server, build: undefined, fresh: false, timeout: Math.min(timeout, CALL_SECONDS) },
    upstream: (command ?? module) && { ...value.upstream, refuse: ['*', ...(config.upstream?.refuse ?? [])] },
    fixtures: { ...samples, ...value.fixtures },
  };
  const project = file.projectOf(JSON.stringify(staged), context);
  return withHarness({ project, scenarios: [] }, (harness) => tryItems(harness, items));
}
