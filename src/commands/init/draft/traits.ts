import type { Definition } from '../../../model/definition.js';
import { atPointer } from '../../../support/json.js';
import { anyOf, wordsOf } from './words.js';

// What a tool's annotations, or else its name, say that a call does.

export const namesCreation = anyOf('create add insert store save make mkdir write');
const namesChange = anyOf(
  'set update put append edit modify patch toggle start stop move rename import increment enable disable close',
);
const namesHarm = anyOf(
  'delete remove rm drop destroy purge prune wipe erase clear reset truncate overwrite replace revert rollback ' +
    'kill terminate shutdown restart reboot install uninstall run exec execute eval shell bash ' +
    'send upload publish deploy push merge approve cancel revoke pay buy purchase charge refund transfer',
);
const READING = /^(get|list|read|show|search|find|describe|count)$/;
const namesSecondAction = anyOf('and or then');
const namesGit = anyOf('git');
const namesChance = anyOf('random dice shuffle');

function hint(tool: Definition, name: string): unknown {
  return atPointer(tool, `/annotations/${name}Hint`);
}

/** What follows a reading verb is the thing that is read, as in `ci_get_run`, unless it is a second action. */
function actionOf({ name }: Definition): string {
  const words = wordsOf(name);
  // In `todo_list_clear`, `list` is no verb.
  const isNoun = (word: string, index: number) => index > 0 && /^(list|search|count)$/.test(word);
  const verb = words.findIndex((word, index) => READING.test(word) && !isNoun(word, index));
  return verb < 0 || namesSecondAction(name) ? name : words.slice(0, verb).join(' ');
}

export function changesState(tool: Definition): boolean {
  const readOnly = hint(tool, 'readOnly');
  if (typeof readOnly === 'boolean') return !readOnly;
  return [namesCreation, namesChange, namesHarm].some((names) => names(actionOf(tool)));
}

/** Why nobody should call this tool on every pull request without a look at it first. */
export function reasonToAvoid(tool: Definition): string | undefined {
  if (hint(tool, 'destructive') === true) return 'marked destructive';
  if (hint(tool, 'openWorld') === true) return 'marked open-world, so its reply depends on the outside';
  const isVouchedFor = hint(tool, 'readOnly') === true || hint(tool, 'destructive') === false;
  if (!isVouchedFor && namesHarm(actionOf(tool)))
    return 'its name suggests a lasting effect, and no annotation says otherwise';
  if (namesGit(tool.name))
    return 'git would find your own repository around the fixtures; give it a frozen one';
  if (printsEnvironment(tool)) return 'prints the environment, which differs between machines';
  if (namesChance(tool.name)) return 'its reply is random; measure it with `gate: ceiling`';
  return undefined;
}

function printsEnvironment({ name, description }: Definition): boolean {
  return (
    /^((get|print|list|show|dump) )?env(ironment)?( var\w*)?$|^printenv$/.test(wordsOf(name).join(' ')) ||
    /^(return|print|list|show|dump|get)s?( \w+){0,3} environment variables/.test(
      wordsOf(description).join(' '),
    )
  );
}
