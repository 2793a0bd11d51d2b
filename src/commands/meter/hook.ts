import { randomUUID } from 'node:crypto';
import type { Count } from '../../model/tokenizer.js';
import { atPointer, isObject, type JsonObject } from '../../support/json.js';
import { BUILTIN_READ } from '../ledger/format.js';
import { pathsIn } from './paths.js';
import type { ObservedCall, PlainRead, ReplyCost } from './recorder.js';

const READ_TOOL = /^(?:read|read_?file|view|view_?file)$/i;
const POST_TOOL_EVENT = /^(?:PostToolUse|AfterTool)$/i;
/** Where Claude Code, Gemini CLI and other agents put the text that was read. */
const TEXT_POINTERS = ['/file/content', '/llmContent', '/content', ''];

/** Returns the built-in read in a post-tool hook's event, or undefined for any other event. */
export function builtinReadIn(event: JsonObject, root: string | undefined): ObservedCall | undefined {
  const { tool_input: input, tool_response: response } = event;
  const tool = textIn(event.tool_name);
  if (!tool) throw new Error('the event has no tool_name. Register --hook to run after a tool');
  if (!READ_TOOL.test(tool) || !POST_TOOL_EVENT.test(textIn(event.hook_event_name) ?? 'PostToolUse'))
    return undefined;
  // Skip reads that returned no content: failed ones, and `file_unchanged`, which means that the agent
  // already has the file.
  if (atPointer(response, '/error') || atPointer(response, '/type') === 'file_unchanged') return undefined;
  const paths = pathsIn(input, root ?? textIn(event.cwd) ?? '.');
  if (paths.length === 0 || !isObject(input))
    throw new Error(`the ${tool} event names no file in tool_input`);

  // Prefer the event's own id and time to generated ones. If the hook is registered twice, it then writes two
  // identical rows, which `ledger` counts once.
  const time = textIn(event.timestamp);
  return {
    ts: time && /\d/.test(time) ? time : new Date().toISOString(),
    id: textIn(event.tool_use_id) ?? (time ? undefined : randomUUID()),
    tool,
    route: BUILTIN_READ,
    paths,
    isRead: true,
    failed: false,
    reply: (count, plain) => (plain ? countRead(input, response, plain, count) : { tokens: null }),
  };
}

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function countRead(input: JsonObject, response: unknown, plain: PlainRead, count: Count): ReplyCost {
  const text = TEXT_POINTERS.map((pointer) => textIn(atPointer(response, pointer))).find(Boolean);
  const { first, last } = findLines(input, response);
  const partial = first > 1 || last < plain.lines || isCutShort(response, text, plain);
  if (text !== undefined) return { tokens: count(text), partial };
  if (!partial) return { tokens: plain.tokens };
  const lines = plain.text.split(/(?<=\n)/).slice(first - 1, last);
  return { tokens: count(lines.join('')), partial, estimated: true };
}

/**
 * Whether the agent's read tool returned only part of the file. Claude Code sets a flag for this. Gemini CLI
 * does not, so this also checks that every line of the file appears in the returned `text`.
 */
function isCutShort(response: unknown, text: string | undefined, plain: PlainRead): boolean {
  if (atPointer(response, '/file/truncatedByTokenCap') === true) return true;
  if (text === undefined) return false;
  let position = 0;
  for (const line of plain.text.split('\n').map((line) => line.trim())) {
    const found = text.indexOf(line, position);
    if (found < 0) return true;
    position = found + line.length;
  }
  return false;
}

/** Returns the lines that were read, counted from 1. Claude Code reports them; else the request tells. */
function findLines({ offset, limit, start_line, end_line }: JsonObject, response: unknown) {
  const reported = positive(atPointer(response, '/file/numLines'));
  const start = reported
    ? positive(atPointer(response, '/file/startLine'))
    : (positive(offset) ?? positive(start_line));
  const first = start ?? 1;
  if (reported) return { first, last: first - 1 + reported };
  return { first, last: positive(end_line) ?? first - 1 + (positive(limit) ?? Infinity) };
}

function positive(value: unknown): number | undefined {
  return Number(value) >= 1 ? Number(value) : undefined;
}
