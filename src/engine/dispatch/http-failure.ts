import { SdkHttpError } from '@modelcontextprotocol/client';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { clip } from '../../support/text.js';
import { TOO_MANY_REQUESTS } from './http-fetch.js';

export function statusOf(error: unknown): number {
  return error instanceof SdkHttpError ? error.status : 0;
}

/** The JSON-RPC error message in the body of a failed response, if there is one. */
export function rpcErrorIn(error: unknown): JsonObject | undefined {
  const body = error instanceof SdkHttpError ? parseJson(String(error.data.text)) : undefined;
  return isObject(body) && isObject(body.error) ? body : undefined;
}

/** Describes a failed request, in words that follow "the server" in a message. */
export function describeFailure(error: unknown, url: URL): string {
  if (!(error instanceof SdkHttpError)) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    return `gave no usable answer at ${url.href}: ${clip(messageOf(cause), 2000)}. Check that it runs, and server.url`;
  }
  const body = typeof error.data.text === 'string' ? error.data.text.trim() : '';
  // A long body that is not a JSON-RPC error is usually a page of HTML.
  const said = body && (body.length < 500 || rpcErrorIn(error)) ? ` (${clip(body, 500)})` : '';
  return `answered HTTP ${error.status} at ${url.href}${said}. ${adviceOn(error.status)}`;
}

function adviceOn(status: number): string {
  if (status === TOO_MANY_REQUESTS)
    return 'Its rate limit outlasted the retries that fit in server.timeout. Raise that or the limit, or lower --jobs';
  return `Check ${[401, 403].includes(status) ? 'server.headers' : 'server.url'}`;
}
