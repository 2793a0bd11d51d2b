import { atPointer, type JsonObject, toPointer } from '../../../support/json.js';
import type { DraftedCall } from './call.js';
import { changesState, namesCreation } from './traits.js';
import { singular, wordsOf } from './words.js';

/** A tool that stores something in the server, and what it stores: `entity` for `create_entities`. */
interface Creator {
  call: DraftedCall;
  noun: string;
}

export function creatorsAmong(calls: readonly DraftedCall[]): Creator[] {
  return calls.flatMap((call) => {
    const noun = singular(wordsOf(call.tool.name).findLast((word) => !namesCreation(word)) ?? '');
    const stores = changesState(call.tool) && namesCreation(call.tool.name) && !call.takesPath;
    return stores && noun ? { call, noun } : [];
  });
}

/**
 * The steps that end in `call`. A store that is empty answers with nothing, so a tool that speaks of what another
 * one creates runs after it.
 */
export function stepsTo(
  call: DraftedCall,
  creators: readonly Creator[],
): { steps: JsonObject[]; guesses: string[] } {
  const own = creators.findIndex((creator) => creator.call === call);
  // A creator only builds on those before it, which rules out a circle.
  const creator = call.takesPath ? undefined : creatorFor(call, own < 0 ? creators : creators.slice(0, own));
  if (!creator) return { steps: [stepOf(call, call.args)], guesses: call.guesses };

  const earlier = stepsTo(creator.call, creators).steps.map((step): JsonObject => ({
    ...step,
    measure: false,
  }));
  const saved = call.guesses.flatMap((name) => {
    const field = /^\w+$/.test(name) && typeof call.args[name] !== 'object' && idField(creator, name);
    return field && name in call.args ? { name, pointer: toPointer(['structuredContent', field]) } : [];
  });
  if (saved.length > 0)
    earlier.at(-1)!.save = Object.fromEntries(saved.map(({ name, pointer }) => [name, pointer]));
  const args = { ...call.args, ...Object.fromEntries(saved.map(({ name }) => [name, `\${saved.${name}}`])) };
  return {
    steps: [...earlier, stepOf(call, args)],
    guesses: call.guesses.filter((guess) => !saved.some(({ name }) => name === guess)),
  };
}

function creatorFor({ tool }: DraftedCall, creators: readonly Creator[]): Creator | undefined {
  const everything = JSON.stringify([tool.description, tool.inputSchema, tool.outputSchema]);
  return [tool.name, everything]
    .map((text) => new Set(wordsOf(text).map(singular)))
    .flatMap((words) => creators.find(({ noun }) => words.has(noun)) ?? [])[0];
}

/** Where the creator's reply promises the id that a property asks for. */
function idField({ call, noun }: Creator, name: string): string | undefined {
  const isOwnId = ['id', `${noun} id`].includes(wordsOf(name).join(' '));
  return [name, ...(isOwnId ? ['id'] : [])].find((field) =>
    atPointer(call.tool, `/outputSchema/properties/${field}`),
  );
}

function stepOf({ tool }: DraftedCall, args: JsonObject): JsonObject {
  return { tool: tool.name, ...(Object.keys(args).length > 0 && { args }) };
}
