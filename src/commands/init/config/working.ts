import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../../config/project.js';
import { listMeasuredSteps, resolveScenario } from '../../../config/scenarios.js';
import type { Target } from '../../../model/definition.js';
import type { Context } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import { idMatcher } from '../../../support/id-matcher.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { type Draft, fromScenario, targetOf, toScenario } from '../draft/draft.js';
import { firstFree, sampleNamesIn } from '../draft/fixture-names.js';
import type { Item } from '../draft/items.js';
import type { Decision } from '../draft/plan.js';
import { SAMPLE_FIXTURES, type SampleName } from '../draft/samples.js';
import type { Entry } from './entry.js';
import type { ConfigFile, Edit } from './file.js';
import { SAVED_DRAFTS } from './skeleton.js';

/** The config that `init` is adding to. It already has a `server` section. */
export class WorkingConfig {
  readonly project: Project;
  readonly sampleNames: Map<SampleName, string>;
  private readonly measured: { id: string; target: Target }[];

  constructor(
    private readonly file: ConfigFile,
    readonly value: JsonObject,
    private readonly context: Context,
  ) {
    this.project = this.projectOf(value);
    this.sampleNames = sampleNamesIn(this.project);
    const { config } = this.project;
    this.measured = [...config.scenarios].flatMap(([id, written]) =>
      listMeasuredSteps(resolveScenario(['scenarios', id], written, config)).map(({ target }) => ({
        id,
        target,
      })),
    );
  }

  /**
   * A copy of the project for `--try`, with only these scenarios and with every sample fixture. If it has an
   * `upstream` section, that refuses every host.
   */
  withOnly(scenarios: JsonObject, serverChanges: JsonObject = {}): Project {
    const { value } = this;
    const samples = [...this.sampleNames].map(([sample, name]): [string, unknown] => [
      name,
      SAMPLE_FIXTURES[sample],
    ]);
    return this.projectOf({
      ...value,
      // The server was already built, when its tools were listed.
      server: { ...this.section('server'), build: undefined, ...serverChanges },
      upstream: this.project.config.upstream && { ...this.section('upstream'), refuse: ['*'] },
      variants: undefined,
      fixtures: { ...Object.fromEntries(samples), ...this.section('fixtures') },
      scenarios,
    });
  }

  isWaived({ waiver, target }: Item): boolean {
    const keys = [...this.project.config.waive.keys()].filter((key) => key !== '');
    return keys.length > 0 && [waiver, target.name].some(idMatcher(keys));
  }

  hasScenario({ target }: Item): boolean {
    return this.measured.some(
      (other) =>
        other.target.kind === target.kind &&
        (target.kind === 'resource' || other.target.name === target.name),
    );
  }

  /** The id and the content of the draft that an earlier `init` saved for an item. */
  savedDraftOf({ target }: Item): [id: string, scenario: JsonObject] | undefined {
    return Object.entries(this.section(SAVED_DRAFTS)).find(
      (entry): entry is [string, JsonObject] =>
        isObject(entry[1]) && isDeepStrictEqual(targetOf(fromScenario(entry[1]).steps.at(-1)), target),
    );
  }

  /** The saved draft, if it differs from what `init` would draft now. Throws if it is not a valid scenario. */
  editedDraftOf(item: Item, drafted: Draft | undefined): Draft | undefined {
    const [id, scenario] = this.savedDraftOf(item) ?? [];
    if (!scenario || (drafted && isDeepStrictEqual(scenario, toScenario(drafted)))) return undefined;
    try {
      this.withOnly({ [id!]: scenario });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `${this.file.name}: ${error.message.replaceAll('scenarios.', `${SAVED_DRAFTS}.`)}`,
        { file: this.file.name },
      );
    }
    return fromScenario(scenario);
  }

  /** The id of a scenario that is still exactly as `init` drafted it, and was never blessed. */
  untouchedScenarioOf({ item, draft }: Decision): string | undefined {
    const isSame = draft && isDeepStrictEqual(this.section('scenarios')[item.id], toScenario(draft));
    return isSame && !existsSync(this.project.files.baseline) ? item.id : undefined;
  }

  /** Turns the decisions into edits, and gives each draft a free id. The scenarios in `replaced` are removed. */
  editsFor({ items, decisions, replaced }: { items: Item[]; decisions: Decision[]; replaced: string[] }): {
    edits: Edit[];
    ids: Map<Item, string>;
  } {
    const { config } = this.project;
    const ids = new Map<Item, string>();
    const saved = decisions.flatMap(({ item }) => this.savedDraftOf(item)?.[0] ?? []);
    const taken = new Set([...config.scenarios.keys(), ...Object.keys(this.section(SAVED_DRAFTS))]);
    for (const id of replaced) taken.delete(id);
    for (const id of saved) if (!config.scenarios.has(id)) taken.delete(id);
    const entries = (isOn: boolean) =>
      decisions.flatMap(({ item, draft, reason, written }): Entry[] => {
        if (!draft || (reason === undefined) !== isOn) return [];
        const key = firstFree(
          item.id,
          (id) => !taken.has(id),
          (count) => `${item.id}/${count}`,
        );
        taken.add(key);
        ids.set(item, key);
        return [{ key, value: written ?? toScenario(draft) }];
      });

    const used = new Set(decisions.flatMap(({ draft }) => draft?.fixture ?? []));
    const fixtures = [...this.sampleNames].filter(([, name]) => used.has(name) && !config.fixtures.has(name));
    // A tool and a prompt with the same name share one waiver. Keep it as long as either of them needs it.
    const undecided = items.filter(
      (item) =>
        item.target.kind !== 'resource' &&
        !this.hasScenario(item) &&
        !decisions.some((decision) => decision.item === item),
    );
    const isNeeded = (key: string) => config.waive.has(key) && undecided.some(({ waiver }) => waiver === key);
    const stale = decisions
      .map(({ item }) => item.waiver)
      .filter((key) => config.waive.has(key) && !isNeeded(key));
    const isResourceRead = decisions.some(
      ({ item, reason }) => item.target.kind === 'resource' && reason === undefined,
    );
    const waivers = decisions.flatMap(({ item, reason }): [string, string][] =>
      reason === undefined || (item.target.kind === 'resource' && isResourceRead)
        ? []
        : [[item.waiver, reason]],
    );
    const edits: Edit[] = [
      {
        section: 'fixtures',
        add: fixtures.map(([sample, key]) => ({ key, value: SAMPLE_FIXTURES[sample] })),
      },
      { section: 'scenarios', remove: replaced, add: entries(true) },
      {
        section: 'waive',
        remove: [...new Set(stale)],
        add: waivers
          .filter(([key], index) => !isNeeded(key) && waivers.findIndex(([first]) => first === key) === index)
          .map(([key, value]) => ({ key, value })),
      },
      { section: SAVED_DRAFTS, remove: saved, add: entries(false) },
    ];
    return { edits: edits.map((edit) => this.withoutRewrites(edit)), ids };
  }

  /** Drops a removal and an addition that cancel out, so that the entry keeps its place and its comments. */
  private withoutRewrites({ section, remove = [], add }: Edit): Edit {
    const present = this.section(section!);
    const same = add
      .filter(({ key, value }) => remove.includes(key) && isDeepStrictEqual(present[key], value))
      .map(({ key }) => key);
    return {
      section,
      remove: remove.filter((key) => !same.includes(key)),
      add: add.filter(({ key }) => !same.includes(key)),
    };
  }

  private section(name: string): JsonObject {
    const section = this.value[name];
    return isObject(section) ? section : {};
  }

  private projectOf(value: JsonObject): Project {
    return this.file.projectOf(JSON.stringify(value), this.context);
  }
}
