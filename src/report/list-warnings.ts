import { runWarning, type Warning } from './common.js';

/** Makes a warning about the whole run for each code that has a message. */
export function listWarnings(messages: Record<string, string | false | undefined>): Warning[] {
  return Object.entries(messages).flatMap(([code, message]) => (message ? runWarning(code, message) : []));
}
