import { isObject, type JsonObject, parseJson } from '../../support/json.js';

const NEWLINE = 0x0a;
const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"\s*:/g;
const MOST_STARTS_TRIED = 20;

/** Cuts a byte stream into lines, in linear time, and gives up on a line above `maxBytes`. */
export class LineSplitter {
  private parts: Buffer[] = [];
  private size = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly listener: { line(text: string): void; oversized(): void },
  ) {}

  add(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      this.keep(chunk.subarray(start, end));
      const whole = this.size <= this.maxBytes ? this.unfinished() : undefined;
      [this.parts, this.size] = [[], 0];
      if (whole !== undefined) this.listener.line(whole);
    }
    this.keep(chunk.subarray(start));
  }

  /** What has come since the last line end. */
  unfinished(): string {
    return Buffer.concat(this.parts).toString('utf8');
  }

  private keep(part: Buffer): void {
    if (part.length === 0 || this.size > this.maxBytes) return;
    this.size += part.length;
    if (this.size <= this.maxBytes) return void this.parts.push(part);
    this.parts = [];
    this.listener.oversized();
  }
}

/** Finds the JSON-RPC message in a line, even if the server printed other text on the same line. */
export function messageIn(line: string): JsonObject | undefined {
  const whole = parseJson(line);
  if (whole !== undefined) return isMessage(whole) ? whole : undefined;
  let tried = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parseJson(line.slice(index, line.lastIndexOf('}') + 1));
    if (isMessage(rest)) return rest;
    if (++tried === MOST_STARTS_TRIED) break;
  }
  return undefined;
}

/** Whether a line that `messageIn` rejected looks like a response. If so, no valid response will follow. */
export function isBrokenAnswer(line: string): boolean {
  return (
    /^\{\s*"(?:jsonrpc|id|result)"/.test(line) &&
    line.includes('"jsonrpc"') &&
    /"(?:result|error)"\s*:/.test(line)
  );
}

/** Whether the text holds a JSON-RPC message after a Content-Length header, as a language server sends it. */
export function hasContentLengthFrame(text: string): boolean {
  const header = /Content-Length: *\d+\r?\n(?:Content-Type:.*\r?\n)?\r?\n\{/i.exec(text);
  return header !== null && text.includes('"jsonrpc"', header.index);
}

function isMessage(value: unknown): value is JsonObject {
  return isObject(value) && value.jsonrpc === '2.0';
}
