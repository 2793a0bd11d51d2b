import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { parseHar } from '../../engine/upstream/answers/har.js';
import type { Exchange } from '../../engine/upstream/http.js';
import { channelsOf } from '../../model/reply.js';
import { InputError } from '../../support/errors.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { sum } from '../../support/numbers.js';
import { streamSavedLines } from '../../support/saved-text.js';
import { locateCaptures } from './folders.js';
import type { NamedPath } from './paths.js';

/** A call that a user or an agent really made. */
export interface Call {
  tool: string;
  args: JsonObject;
  result?: JsonObject;
  /** Whether the result, the files and the API's answers are whole, and of one moment. */
  isCaptured: boolean;
  paths: NamedPath[];
  exchanges: Exchange[];
  /** How often it was made. */
  uses: number;
  /** The characters of its reply; 0 if that is not known. */
  size: number;
}

/** Calls in the order in which one server process got them. */
export interface Session {
  calls: Call[];
  /** The folder that the fixture folder stands for. */
  root: string;
  /** The folder that holds the files of each `NamedPath`. */
  files: string;
  /** What the server served, if `init` gave it the fixtures in its place. */
  served?: NamedPath;
  /** The paths among the server's settings that a call changed, as they were at the start. */
  stores: NamedPath[];
  startUp: Exchange[];
}

/** A line of a capture. Calls that overlap share a `group`, since their requests cannot be told apart. */
export type Line =
  | { kind: 'start'; root: string; served?: NamedPath }
  | { kind: 'call'; id: number; group: number; tool: string; args: JsonObject; paths: NamedPath[] }
  | { kind: 'reply'; id: number; result: JsonObject; made: string[] }
  | { kind: 'withdrawn'; id: number }
  | { kind: 'answers'; group: number; har: string }
  | { kind: 'store'; store: NamedPath };

export function newCall(tool: string, args: JsonObject): Call {
  return { tool, args, isCaptured: false, paths: [], exchanges: [], uses: 1, size: 0 };
}

export function measureSize(result: JsonObject): number {
  const { text, structured, media } = channelsOf(result);
  return text.length + structured.length + sum(media.map(({ base64 }) => base64.length)) / 100;
}

/** What `capture` has kept for a project, oldest first. */
export async function readCaptures(project: Project): Promise<Session[]> {
  const folder = locateCaptures(project);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
  const sessions: Session[] = [];
  for (const name of names.sort())
    sessions.push(await readCapture(join(folder, name), join(folder, 'files')));
  return sessions.filter(({ calls }) => calls.length > 0);
}

async function readCapture(path: string, files: string): Promise<Session> {
  const session: Session = { calls: [], root: '', files, stores: [], startUp: [] };
  const calls = new Map<number, Call & { group: number }>();
  const answers = new Map<number, Exchange[]>();
  const error = () => new InputError(`${path} has a line that is too long. Delete the file.`);
  for await (const piece of streamSavedLines(path, { length: 4 * LIMITS.replyBytes, error })) {
    // A capture that was killed can end in half a line.
    for (const line of piece.split('\n').map(parseJson).filter(isObject) as Line[]) {
      if (line.kind === 'start') Object.assign(session, { root: line.root, served: line.served });
      if (line.kind === 'call')
        calls.set(line.id, { ...newCall(line.tool, line.args), paths: line.paths, group: line.group });
      if (line.kind === 'withdrawn') calls.delete(line.id);
      if (line.kind === 'answers') answers.set(line.group, parseHar(line.har, path));
      if (line.kind === 'store') session.stores.push(line.store);
      const call = line.kind === 'reply' && calls.get(line.id);
      if (!call) continue;
      Object.assign(call, { result: line.result, size: measureSize(line.result), isCaptured: true });
      for (const named of call.paths.filter(({ state, form }) => state === 'absent' && form !== 'url'))
        named.isUnlikely = !line.made.includes(named.at) && (named.isUnlikely || named.form !== 'absolute');
    }
  }
  for (const [, call] of [...calls].sort(([a], [b]) => a - b)) {
    call.exchanges = answers.get(call.group) ?? [];
    session.calls.push(call);
  }
  return { ...session, startUp: answers.get(0) ?? [] };
}
