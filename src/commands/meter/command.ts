// `meter` prints no report, because its stdout and exit status are read by the MCP client or the agent.

import { buffer } from 'node:stream/consumers';
import { messageOf } from '../../support/errors.js';
import { isObject, parseJson } from '../../support/json.js';
import { decodeSavedText } from '../../support/saved-text.js';
import { builtinReadIn } from './hook.js';
import { type MeterOptions, warnOnce } from './options.js';
import { proxy } from './proxy.js';
import { openRecorder } from './recorder.js';
import { Tap } from './tap.js';

export function meterServer(command: string[], options: MeterOptions): Promise<never> {
  const launch = { command, cwd: process.cwd(), env: process.env };
  return proxy(launch, () => new Tap('meter-worker.js', options, warnOnce('meter')));
}

/** Records one read. It never throws or writes to stdout, because the agent would react to either. */
export async function meterHook(options: MeterOptions): Promise<void> {
  const warn = warnOnce('meter');
  try {
    const event = process.stdin.isTTY
      ? undefined
      : parseJson(decodeSavedText(await buffer(process.stdin), 'stdin'));
    if (!isObject(event)) throw new Error("--hook needs a post-tool hook's JSON object on stdin");
    const read = builtinReadIn(event, options.root);
    if (read) (await openRecorder(options, warn))(read);
  } catch (error) {
    warn(`nothing was recorded: ${messageOf(error).replace(/\.$/, '')}.`);
  }
}
