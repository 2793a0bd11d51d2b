import type { ScrubRule } from '../../config/sections/scrub.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import type { PatternLimit } from '../../support/pattern.js';
import type { Secrets } from '../../support/secrets.js';
import { withLf } from '../../support/text.js';
import type { Machine } from './machine.js';
import { type ChangeText, mapResultText } from './result.js';
import type { RootReplacer } from './roots.js';
import { scrubStructure, scrubTexts } from './scrub.js';
import { separatorFixer } from './separators.js';

/**
 * The inputs of a call. An absolute path that occurs in `texts` is content, so it is not replaced in the
 * reply.
 */
export interface Inputs {
  /** Forward-slash relative paths of the files that the scenario uses. */
  paths: readonly string[];
  /** The text of those files, and of the arguments as written. */
  texts: readonly string[];
}

/**
 * A reply may cut short a path from the inputs. The cut path still counts as content if the cut is within
 * this many characters after the root.
 */
const LONGEST_CUT = 200;

export interface NormaliserOptions {
  machine: Machine;
  secrets: Secrets;
  inputs: Inputs;
  scrub: readonly ScrubRule[];
  /** The time limit for scrub rules that are patterns. */
  limit: PatternLimit;
}

export interface Normalised<T> {
  /** Normalised, with secrets masked and the scrub rules applied. */
  result: T;
  /** Normalised only, so it may hold a secret. It is the same object as `result` if nothing was masked or scrubbed. */
  unscrubbed: T;
}

type MapTexts<T> = (value: T, change: ChangeText) => T;

/**
 * Removes what differs between machines and runs: paths, ports, line ends, secrets and whatever scrub rules
 * match.
 */
export class Normaliser {
  private readonly roots: RootReplacer;
  private readonly fixSeparators: ChangeText;
  private pathsInInputs: Set<string> | undefined;
  private maskedTexts = 0;

  constructor(readonly options: NormaliserOptions) {
    this.roots = options.machine.roots;
    this.fixSeparators = separatorFixer(options.inputs.paths);
    options.secrets.spareTexts(options.inputs.texts);
  }

  /** The problem to report if something that was normalised still holds a secret. It must then not be kept. */
  findLeak(normalised: unknown, what: string): { code: 'secret-in-reply'; message: string } | undefined {
    const secret = this.options.secrets.findUnlisted(normalised);
    if (secret === undefined) return undefined;
    const message =
      `${what} holds ${secret}, so it was not counted or stored. Keep it out of the reply, give it to the server as ` +
      '${env.NAME} under `server.env` so that it is masked, or `scrub` it. If a recording holds it, record again. ' +
      'If it is no secret, add a pattern for it to `notSecrets`.';
    return { code: 'secret-in-reply', message };
  }

  /** Normalises the result of a call. */
  result(raw: JsonObject): Normalised<JsonObject> {
    const { result, unscrubbed } = this.normalise(raw, mapResultText, this.options.scrub);
    return { result: scrubStructure(result, this.options.scrub), unscrubbed };
  }

  /**
   * Normalises every string of any JSON value, such as a definition. Scrub rules with a `pointer` are
   * ignored.
   */
  value<T>(raw: T, rules = this.options.scrub): Normalised<T> {
    return this.normalise(raw, mapStrings, rules);
  }

  /** Normalises a text and masks its secrets. No scrub rule is applied. */
  readonly text = (text: string): string => {
    // The first pass skips secrets that are part of a root's path, since masking them would stop the path
    // from being replaced. The second pass masks them.
    const masked = this.mask(text, (secret) => this.roots.isPartOfRoot(secret));
    return withLf(this.mask(this.withoutMachine(masked)));
  };

  private normalise<T>(raw: T, map: MapTexts<T>, rules: readonly ScrubRule[]): Normalised<T> {
    const { machine, limit } = this.options;
    const value = machine.ports ? machine.ports.inNumbers(raw) : raw;
    const maskedBefore = this.maskedTexts;
    const masked = mapIfChanged(value, map, this.text);
    const unscrubbed =
      this.maskedTexts === maskedBefore ? masked : map(value, (text) => withLf(this.withoutMachine(text)));
    if (rules.length === 0) return { result: masked, unscrubbed };

    // The texts are collected first, so that the time limit is set up once for each pattern and not for each
    // string.
    const texts: string[] = [];
    map(masked, (text) => (texts.push(text), text));
    const scrubbed = scrubTexts(texts, rules, limit);
    if (scrubbed.every((text, index) => text === texts[index])) return { result: masked, unscrubbed };
    let next = 0;
    return { result: map(masked, () => scrubbed[next++]!), unscrubbed };
  }

  private mask(text: string, spare?: (secret: string) => boolean): string {
    const masked = this.options.secrets.maskListed(text, spare);
    if (masked !== text) this.maskedTexts++;
    return masked;
  }

  private withoutMachine(text: string): string {
    const { machine } = this.options;
    const portable = this.fixSeparators(this.roots.replace(machine.replaceAddresses(text), this.isContent));
    return machine.ports?.inText(portable) ?? portable;
  }

  private readonly isContent = (path: string): boolean =>
    (this.pathsInInputs ??= heldPaths(this.roots, this.options.inputs.texts)).has(withoutFullStop(path));
}

/** Returns `value` itself, and not a copy, if `change` leaves every text as it is. */
function mapIfChanged<T>(value: T, map: MapTexts<T>, change: ChangeText): T {
  let isChanged = false;
  const copy = map(value, (text) => {
    const changed = change(text);
    isChanged ||= changed !== text;
    return changed;
  });
  return isChanged ? copy : value;
}

function withoutFullStop(path: string): string {
  return path.replace(/\.+$|…$/, '');
}

/** The paths under a root that occur in `texts`, and their prefixes, since a reply may cut a path short. */
function heldPaths(roots: RootReplacer, texts: readonly string[]): Set<string> {
  const held = new Set<string>();
  for (const text of texts) {
    for (const { whole, root } of roots.pathsIn(text)) {
      const path = withoutFullStop(whole);
      if (held.has(path)) continue;
      held.add(path);
      const rootLength = root.length;
      const longest = Math.min(path.length, rootLength + LONGEST_CUT);
      for (let length = rootLength + 1; length < longest; length++) {
        if (!roots.isPartOfRoot(path.slice(0, length))) held.add(path.slice(0, length));
      }
    }
  }
  return held;
}
