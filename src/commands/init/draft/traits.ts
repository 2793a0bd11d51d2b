import type { Definition } from '../../../model/definition.js';
import { atPointer, isObject } from '../../../support/json.js';
import { propertiesOf } from './schema.js';
import { anyOf, firstSentence, lastWord, singular, wordsOf } from './words.js';

// These functions guess what a call does, from a tool's annotations or else from its name.

export type Effect = 'reads' | 'unknown' | 'creates' | 'changes' | 'destroys';

const namesCreation = anyOf('create add insert store save make mkdir write new remember register');
const namesChange = anyOf(
  'set update put append edit modify patch toggle start stop move rename import increment enable disable close ' +
    'mark assign complete archive commit apply upsert link attach',
);
const namesHarm = anyOf(
  'delete remove rm drop destroy purge prune wipe erase clear reset truncate overwrite replace revert rollback ' +
    'kill terminate shutdown restart reboot install uninstall run exec execute eval shell bash script launch click press ' +
    'send post upload publish deploy push merge approve cancel revoke pay buy purchase charge refund transfer',
);
const READING = /^(get|list|read|show|search|find|describe|count|view|lookup|fetch)$/;
const namesSecondAction = anyOf('and or then');

export function hint(tool: Definition, name: 'readOnly' | 'destructive' | 'openWorld'): unknown {
  return atPointer(tool, `/annotations/${name}Hint`);
}

/** By the protocol's default, a tool that is not read-only is destructive unless it says otherwise. */
export function isMarkedDestructive(tool: Definition): boolean {
  return (hint(tool, 'destructive') ?? hint(tool, 'readOnly') === false) === true;
}

export function effectOf(tool: Definition): Effect {
  if (isMarkedDestructive(tool)) return 'destroys';
  if (hint(tool, 'readOnly') === true) return 'reads';
  const byName = effectOfWords(tool.name);
  // A description usually opens with the verb, as in "Deletes a note".
  const [verb = ''] = wordsOf(firstSentence(tool.description));
  const effect = byName === 'unknown' ? effectOfWords(singular(verb)) : byName;
  if (effect === 'destroys') return hint(tool, 'destructive') === false ? 'changes' : effect;
  if (effect !== 'creates' && hint(tool, 'readOnly') === false) return 'changes';
  // A description that opens with "Get" is not proof of a read. The name needs a reading word too, as in
  // `issue_list`.
  return effect !== 'reads' || wordsOf(tool.name).some((word) => READING.test(word)) ? effect : 'unknown';
}

function effectOfWords(name: string): Effect {
  const words = wordsOf(name);
  // In `todo_list_clear` and `mark_all_read`, "list" and "read" are not the verb.
  const isNoun = (word: string, index: number) =>
    index > 0 && (index === words.length - 1 || /^(list|search|count|view)$/.test(word));
  const verb = words.findIndex((word, index) => READING.test(word) && !isNoun(word, index));
  // The words after a reading verb name the thing that is read, as in `ci_get_run`.
  const action = verb < 0 || namesSecondAction(name) ? name : words.slice(0, verb).join(' ');
  if (namesHarm(action)) return 'destroys';
  if (namesCreation(action)) return 'creates';
  if (namesChange(action)) return 'changes';
  return verb >= 0 && !namesSecondAction(name) ? 'reads' : 'unknown';
}

export function isWrite(effect: Effect): boolean {
  return effect !== 'reads' && effect !== 'unknown';
}

/** A tool whose verb is unknown, such as `trash_note`, could write too. */
export function mayWrite(effect: Effect): boolean {
  return effect !== 'reads';
}

/** The nouns in a tool's name, in the singular: `entity` for `create_entities`. */
export function nounsOf({ name }: Definition): string[] {
  const isVerb = (word: string) => effectOfWords(word) !== 'unknown';
  return wordsOf(name)
    .filter((word) => !isVerb(word) && !/^(all|by|to|from|for|in|of|a)$/.test(word))
    .map(singular);
}

export function usesGit({ name, description }: Definition): boolean {
  return anyOf('git')(name) || /\b(local|a|the) git repo/i.test(firstSentence(description));
}

/** Whether a tool loads a URL into a browser, on which the server's other tools then work. */
export function opensPage(tool: Definition): boolean {
  const takesUrl =
    isObject(tool.inputSchema) &&
    Object.keys(propertiesOf(tool.inputSchema)).some((name) => lastWord(name) === 'url');
  return takesUrl && /\b(navigate|goto|go to|visit)\b/.test(wordsOf(tool.name).join(' '));
}

/**
 * If a tool's name or description shows that its reply differs between runs or machines, returns the reason.
 */
export function reasonToVary({ name, description }: Definition): string | undefined {
  const printsEnvironment =
    /^((get|print|list|show|dump) )?env(ironment)?( var\w*)?$|^printenv$/.test(wordsOf(name).join(' ')) ||
    /^(return|print|list|show|dump|get)s?( \w+){0,3} environment variables/.test(
      wordsOf(description).join(' '),
    );
  if (printsEnvironment) return 'prints the environment, which differs between machines';
  return anyOf('random dice shuffle')(name)
    ? 'its reply is random; measure it with `gate: ceiling`'
    : undefined;
}
