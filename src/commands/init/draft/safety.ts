import type { Definition } from '../../../model/definition.js';
import { atPointer, isObject } from '../../../support/json.js';
import { type DraftedCall, takesFixturePath } from './call.js';
import { propertiesOf } from './schema.js';
import { isForWritingSql, sqlPropertyOf } from './sql.js';
import type { Surroundings } from './surroundings.js';
import {
  type Effect,
  effectOf,
  hint,
  isMarkedDestructive,
  isWrite,
  mayWrite,
  opensPage,
  usesGit,
} from './traits.js';
import { anyOf, lastWord } from './words.js';

// These functions decide which tools may be drafted, and which drafts may be switched on without a try.

export const WRITES_TO_API = 'not known to be read-only, and the server has a credential or talks to an API';

/**
 * The effect of the drafted call, which can be milder than the tool's: a SQL tool gets only a SELECT, and a
 * browser opens only a local page.
 */
export function draftedEffectOf(
  tool: Definition,
  { fixtures, ownData, browser, hasCredential }: Surroundings,
): Effect {
  const isContained = !ownData && !hasCredential;
  if (opensPage(tool) && browser === 'started-by-server' && isContained) return 'changes';
  const isSelect = sqlPropertyOf(tool) !== undefined && !isForWritingSql(tool);
  const isMarkedAsWrite = isMarkedDestructive(tool) || hint(tool, 'readOnly') === false;
  return isSelect && (!isMarkedAsWrite || (fixtures.length > 0 && isContained)) ? 'reads' : effectOf(tool);
}

/** Why a tool must not be drafted, whatever its arguments are. */
export function reasonAgainstTool(
  tool: Definition,
  effect: Effect,
  { browser, ownData, hasCredential }: Surroundings,
): string | undefined {
  if (effect === 'destroys') {
    if (hint(tool, 'destructive') === true) return 'marked destructive';
    if (isMarkedDestructive(tool)) return "not read-only, and so destructive by the protocol's default";
    return 'its name suggests a lasting effect, and no annotation says otherwise';
  }
  if (browser === 'users-own') return 'it would use your own browser';
  if (effect === 'reads') return undefined;
  if (sqlPropertyOf(tool)) return 'needs a SQL statement that writes';
  if (hasCredential) return WRITES_TO_API;
  return ownData && `not known to be read-only, and could reach ${ownData}`;
}

/** Why this call must not be drafted. */
export function reasonAgainstCall(
  tool: Definition,
  effect: Effect,
  call: DraftedCall,
  surroundings: Surroundings,
): string | undefined {
  if (usesGit(tool) && call.fixtures.length === 0 && surroundings.fixtures.length === 0)
    return 'takes no path, so git would use your own repository';
  if (mayWrite(effect) && surroundings.servesProject && !takesFixturePath(call))
    return 'not known to be read-only, and could reach your own files in the project';
  return isWrite(effect) && surroundings.suggestsApi ? WRITES_TO_API : undefined;
}

/** Whether a call that reads is likely to need an answer from an API. */
export function mayUseApi(
  tool: Definition,
  call: DraftedCall,
  { hasCredential, suggestsApi, browser }: Surroundings,
): boolean {
  if (hasCredential) return true;
  if (browser !== 'none' || call.answers.length > 0) return false;
  const isOpenWorld = hint(tool, 'openWorld');
  return typeof isOpenWorld === 'boolean' ? isOpenWorld : suggestsApi && !takesFixturePath(call);
}

const namesLiveState = anyOf(
  'status health stats statistics metrics uptime info time now date current usage memory version logs',
);

/**
 * Whether a call with no guessed values is likely to pass `bless` without being tried first. The tool must be
 * marked read-only, since the protocol assumes that an unmarked tool writes.
 */
export function isPredictable(
  tool: Definition,
  call: DraftedCall,
  { ownData, browser }: Surroundings,
): boolean {
  if (hint(tool, 'readOnly') !== true || ownData || browser !== 'none' || usesGit(tool)) return false;
  const output = atPointer(tool, '/outputSchema');
  const hasVaryingField = Object.keys(isObject(output) ? propertiesOf(output) : {}).some((name) =>
    /^(id|duration|elapsed)$/.test(lastWord(name)),
  );
  return !hasVaryingField && (call.fixtures.length > 0 || !namesLiveState(tool.name));
}
