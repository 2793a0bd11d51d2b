import { atPointer, type JsonObject } from '../support/json.js';

/** A tool or a prompt as the server advertised it, with every field that it sent. */
export interface Definition extends JsonObject {
  name: string;
}

/** What a step can ask a server for. Each is also the step's key in the config. */
export const TARGET_KINDS = ['tool', 'prompt', 'resource'] as const;

export interface Target {
  kind: (typeof TARGET_KINDS)[number];
  /** The name of a tool or a prompt, or the URI of a resource. */
  name: string;
}

const wordSet = (words: string) => new Set(words.split(' '));

const READING_VERBS = wordSet(
  'get list read show search find describe count view lookup fetch retrieve inspect',
);
/** These are verbs wherever they stand. So is whatever follows a conjunction. */
const OTHER_VERBS = wordSet(
  'and or then add append apply approve assign attach buy cancel clean clear click close copy create delete destroy ' +
    'disable dismiss drop edit empty enable erase eval exec execute flush generate increment init insert install kill ' +
    'make mark modify move new overwrite pay pop prune publish purge put rebuild refresh register reindex remove rename ' +
    'reorder replace reset restart restore revert revoke rm save send set shuffle sort start stop submit subscribe ' +
    'sync toggle trash truncate uninstall unsubscribe update upload upsert wipe write',
);
/** After a reading verb, these name what is read, as in `get_commit`. */
const VERBS_OR_NOUNS = wordSet(
  'archive build call change comment commit deploy download export follow import index invite join link lock merge ' +
    'open order patch pin post pull push record refund release reply run schedule share star store tag transfer trigger',
);

/**
 * Whether a tool is known to change nothing, so that it may be called although the user did not name it. It is marked
 * read-only, or it has no such mark either way and its name has a reading verb and no other verb.
 */
export function isRead(tool: Definition): boolean {
  const readOnly = atPointer(tool, '/annotations/readOnlyHint');
  if (typeof readOnly === 'boolean') return readOnly;
  if (atPointer(tool, '/annotations/destructiveHint') === true) return false;
  const words = splitWords(tool.name);
  const verb = words.findIndex((word) => READING_VERBS.has(word));
  return (
    verb >= 0 && !words.some((word, at) => OTHER_VERBS.has(word) || (at < verb && VERBS_OR_NOUNS.has(word)))
  );
}

/** The lower-case words of a name or a sentence, however they are joined. */
export function splitWords(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
