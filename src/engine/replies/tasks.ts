import type { CountLater, TokenizerName } from '../../model/tokenizer.js';
import { type ItemJob, processItem } from './item.js';
import { processReply } from './reply.js';
import { type ListedItem, needsSecondListing } from './varying-scrub.js';

/** What the worker can be asked to do. Each input and each result is plain data. */
export const TASKS = {
  reply: processReply,
  items: (jobs: ItemJob[], count: CountLater) => Promise.all(jobs.map((job) => processItem(job, count))),
  needSecondListing: async (items: ListedItem[]) =>
    (await Promise.all(items.map(needsSecondListing))).includes(true),
  count: (texts: string[], count: CountLater) => Promise.all(texts.map((text) => count(text))),
} satisfies Record<string, (input: never, count: CountLater) => Promise<unknown>>;

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface WorkerFunctions {
  /**
   * Takes a serialised input, and returns the serialised result or the message of an `InputError`. `encoding`
   * is undefined if the project has a `tokenizer.command`.
   */
  run(name: TaskName, input: Uint8Array, encoding: TokenizerName | undefined): Promise<Uint8Array | string>;
}

export interface MainFunctions {
  /** Counts with the user's `tokenizer.command`. The main thread owns it, as it owns every process. */
  countByCommand: CountLater;
}
