// What clients make of a server's definitions, apart from their size.

import type { Definition } from '../../model/definition.js';
import type { Loading } from '../../model/entry.js';
import { runWarning, type Warning } from '../../report/common.js';
import { atPointer, isObject, type JsonObject } from '../../support/json.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';

/** Claude Code cuts a tool's description, and a server's instructions, after this many characters. */
const LONGEST_TEXT = 2048;
const MOST_NAMED = 5;

/** A tool whose visibility lacks `model` is for an app alone, and hosts never show it to the model. */
export function findLoading(tool: JsonObject): Loading {
  const visibility = atPointer(tool, '/_meta/ui/visibility');
  if (Array.isArray(visibility) && !visibility.includes('model')) return 'never';
  return atPointer(tool, '/_meta/anthropic~1alwaysLoad') === true ? 'always' : 'on-demand';
}

export function warnOfCutTexts(tools: readonly Definition[], instructions: readonly string[]): Warning[] {
  const isCut = (text: unknown) => typeof text === 'string' && text.length > LONGEST_TEXT;
  const names = [
    ...new Set(
      tools.flatMap((tool) => (isCut(tool.description) && findLoading(tool) !== 'never' ? tool.name : [])),
    ),
  ];
  const listed = `${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? ', …' : ''}`;
  const subjects = [
    ...(names.length > 0 ? [`${plural(names.length, 'description')} (${listed})`] : []),
    ...(instructions.some(isCut) ? ['the instructions'] : []),
  ];
  const remedy =
    'Shorten the text, or put what matters first and set limits.maxDefinitionTokens to accept it.';
  const message = `claude-code cuts ${subjects.join(' and ')} at ${grouped(LONGEST_TEXT)} characters. ${remedy}`;
  return subjects.length > 0 ? [runWarning('cut-by-client', message)] : [];
}

/** Whether a tool takes another tool's name, and arguments of any shape for it. */
export function callsOtherTools(tool: Definition): boolean {
  const properties = atPointer(tool, '/inputSchema/properties');
  const keys = isObject(properties) ? Object.keys(properties) : [];
  const takesAny = (key: string) =>
    /arg|param|input/i.test(key) &&
    !/"(properties|type":"array)"/.test(JSON.stringify(atPointer(properties, `/${key}`)));
  const name = keys.find((key) => /^(name|tool([_-]?(name|id|slug))?)$/i.test(key));
  return (
    name !== undefined &&
    keys.some(takesAny) &&
    /tool/i.test(`${name} ${tool.name} ${String(tool.description)}`)
  );
}
