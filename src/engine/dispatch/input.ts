import { isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import type { Session } from './session.js';

export const MISSING_CAPABILITY = -32021;

/**
 * Answers a result's `inputRequests`. Only roots can be given: a made-up "yes" could confirm a deletion, and the
 * short reply after a "no" would look like a saving.
 */
export function answerInputRequests(session: Session, requests: unknown, during: string): JsonObject {
  const { roots } = session;
  const entries = Object.entries(isObject(requests) ? requests : {});
  const unanswerable = entries.flatMap(([key, request]) => {
    const isForRoots = isObject(request) && request.method === 'roots/list';
    return !isForRoots ? key : roots ? [] : 'roots';
  });
  if (unanswerable.length > 0) throw session.fault(during, askedForInput(unanswerable));
  return Object.fromEntries(entries.map(([key]) => [key, roots]));
}

export function describeMissingCapability({ data, message }: JsonObject): string {
  const required = isObject(data) && data.requiredCapabilities;
  if (!isObject(required)) return askedForInput([`error ${MISSING_CAPABILITY}: ${quote(message)}`]);
  if (!required.extensions) return askedForInput(Object.keys(required));
  return `needs a client with an extension. Add to server.capabilities: ${quote(required, 400)}`;
}

export function askedForInput(wanted: readonly string[]): string {
  if (wanted.length > 0 && wanted.every((name) => name.split('/')[0] === 'roots'))
    return 'asked the client for input (roots), and the config has none. Set server.roots';
  return (
    `asked the client for input (${wanted.join(', ') || 'input_required'}), which a scenario cannot give. ` +
    'Pass the value as an argument, or waive the tool'
  );
}
