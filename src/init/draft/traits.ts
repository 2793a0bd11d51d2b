import type { ToolDefinition } from '../../dispatch/dispatcher.js';
import { atPointer } from '../../support/json.js';
import { anyOf, wordsOf } from './words.js';

// What a tool's annotations, or else its name, say that a call does.

export const namesCreation = anyOf('create add insert store save make mkdir write');
const namesChange = anyOf('set update put append edit toggle start stop move rename import increment');
const namesHarm = anyOf(
  'delete remove rm drop destroy purge wipe erase clear reset truncate kill terminate shutdown restart ' +
    'uninstall exec execute shell bash send publish deploy push pay',
);
const namesReading = /^(get|list|read|show|search|find|describe|count)$/;
const namesChance = anyOf('random dice shuffle');

function hint(tool: ToolDefinition, name: string): unknown {
  return atPointer(tool, `/annotations/${name}Hint`);
}

export function changesState(tool: ToolDefinition): boolean {
  const readOnly = hint(tool, 'readOnly');
  if (typeof readOnly === 'boolean') return !readOnly;
  return [namesCreation, namesChange, namesHarm].some((names) => names(tool.name));
}

/** Why nobody should call this tool on every pull request without a look at it first. */
export function reasonToAvoid(tool: ToolDefinition): string | undefined {
  if (hint(tool, 'destructive') === true) return 'marked destructive';
  if (hint(tool, 'openWorld') === true) return 'marked open-world, so its reply depends on the outside';
  const isVouchedFor = hint(tool, 'readOnly') === true || hint(tool, 'destructive') === false;
  if (!isVouchedFor && namesHarm(tool.name) && !namesReading.test(wordsOf(tool.name)[0]!))
    return 'its name suggests a lasting effect, and no annotation says otherwise';
  if (printsEnvironment(tool)) return 'prints the environment, which differs between machines';
  if (namesChance(tool.name)) return 'its reply is random; measure it with `gate: ceiling`';
  return undefined;
}

function printsEnvironment({ name, description }: ToolDefinition): boolean {
  return (
    /^((get|print|list|show|dump) )?env(ironment)?( var\w*)?$|^printenv$/.test(wordsOf(name).join(' ')) ||
    /^(return|print|list|show|dump|get)s?( \w+){0,3} environment variables/.test(
      wordsOf(description).join(' '),
    )
  );
}
