import { findNodeAtLocation, parseTree } from 'jsonc-parser/lib/esm/main.js';
import { isObject } from '../../../support/json.js';
import type { Answer, Exchange, HttpRequest } from '../http.js';
import { parseStructure } from './exact-json.js';

export function isRpcCall(value: unknown): boolean {
  return isObject(value) && 'jsonrpc' in value && 'method' in value;
}

/**
 * The id of each JSON-RPC call in a request, as JSON. A call that has none, as in a recording made with `ignore`,
 * gets its position. Any other request has no ids.
 */
export function listRpcIds({ body }: HttpRequest): string[] {
  const text = body.includes('"jsonrpc"') ? body.toString() : '';
  if (![parseStructure(text)].flat().every(isRpcCall)) return [];
  return listMessages(text).map(({ id }, index) => id?.text ?? String(index + 1));
}

/** Gives the responses in an answer the ids `wanted`. A batch's responses are told apart by the ids `saved`. */
export function withRpcIds(
  answer: Answer,
  wanted: readonly string[],
  saved: readonly string[] = countTo(wanted),
): Answer {
  if (wanted.length === 0) return answer;
  const rewrite = (json: string) =>
    replaceIds(json, false, (ids) => {
      if (wanted.length === 1) return wanted;
      return ids.every((id) => saved.includes(id)) ? ids.map((id) => wanted[saved.indexOf(id)]) : [];
    });
  const text = answer.body.toString();
  const rewritten = parseStructure(text) ? rewrite(text) : text.replace(/(?<=^data:).*/gm, rewrite);
  return rewritten === text ? answer : { ...answer, body: Buffer.from(rewritten) };
}

/** Numbers the calls from 1, so that random ids do not change a recording. */
export function withCountedIds(exchange: Exchange): Exchange {
  const { request, answer } = exchange;
  const ids = listRpcIds(request);
  if (ids.length === 0) return exchange;
  const counted = countTo(ids);
  const body = replaceIds(request.body.toString(), true, (own) => own.map((id) => counted[ids.indexOf(id)]));
  return {
    ...exchange,
    request: { ...request, body: Buffer.from(body) },
    answer: withRpcIds(answer, counted, ids),
  };
}

function countTo(list: readonly string[]): string[] {
  return list.map((_, index) => String(index + 1));
}

/** Replaces the ids of the calls, or else of the responses, and changes no other byte. */
function replaceIds(
  json: string,
  inCalls: boolean,
  choose: (ids: string[]) => readonly (string | undefined)[],
): string {
  const ids = listMessages(json).flatMap(({ id, isCall }) => (id && isCall === inCalls ? id : []));
  const chosen = choose(ids.map(({ text }) => text));
  return ids.reduceRight(
    (all, { offset, text }, index) =>
      all.slice(0, offset) + (chosen[index] ?? text) + all.slice(offset + text.length),
    json,
  );
}

function listMessages(json: string) {
  const root = parseStructure(json) && parseTree(json);
  return (root?.type === 'array' ? root.children! : root ? [root] : []).map((message) => {
    const node = findNodeAtLocation(message, ['id']);
    const id = node?.type === 'string' || node?.type === 'number' ? node : undefined;
    return {
      id: id && { offset: id.offset, text: json.slice(id.offset, id.offset + id.length) },
      isCall: findNodeAtLocation(message, ['method']) !== undefined,
    };
  });
}
