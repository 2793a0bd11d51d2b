import type { Project } from '../../config/project.js';
import { type Definition, isRead } from '../../model/definition.js';
import { InputError } from '../../support/errors.js';
import { realPathOf } from '../../support/files.js';
import { mapStrings } from '../../support/json.js';
import { suggestion } from '../../support/text.js';
import { findFolders } from '../capture/folders.js';
import { FileStore } from '../capture/paths.js';
import { type Call, newCall, type Session } from '../capture/sessions.js';
import { parseArguments } from '../flags/project.js';
import { chooseCalls } from './choose.js';
import { importCalls } from './import.js';

const LONG_LOG = 500;

export interface Sources {
  tool?: string;
  json?: string;
  from?: string[];
}

/** The typed call, or the calls in the logs, each log as one session. Their files are kept in `folder` as they are now. */
export async function readSources(
  { tool, json, from = [] }: Sources,
  project: Project,
  tools: readonly Definition[],
  folder: string,
): Promise<Session[]> {
  const { cwd, secrets } = project.context;
  const names = tools.map(({ name }) => name);
  const lists: Call[][] = [];
  if (tool !== undefined) {
    if (!names.includes(tool))
      throw new InputError(`The server has no tool "${tool}". ${suggestion(tool, names)}`);
    lists.push([
      newCall(
        tool,
        mapStrings(parseArguments(tool, json), (text) => text.replaceAll('$${', '${')),
      ),
    ]);
  }
  for (const name of from) lists.push(await importCalls(name, cwd, names));

  const store = new FileStore(folder, (text) => secrets.redact(text));
  const folders = findFolders(project);
  return lists.map((calls) => {
    const chosen = new Set(chooseCalls(calls));
    for (const call of calls) {
      const mayWrite = !isRead(tools.find(({ name }) => name === call.tool)!);
      call.args = secrets.redact(call.args);
      // A long log names more files than are worth reading. A write's paths always count, since it must not reach them.
      if (mayWrite || chosen.has(call) || calls.length < LONG_LOG)
        call.paths = store.keepPaths(call.tool, call.args, folders, mayWrite);
      store.flush(call.paths);
    }
    const path = folders.served;
    const served = path === undefined ? path : { at: '', path, form: 'served' as const, ...store.keep(path) };
    store.flush(served ? [served] : []);
    return {
      calls,
      root: path ?? realPathOf(project.folder),
      files: folder,
      served,
      stores: [],
      startUp: [],
    };
  });
}

/** Leaves out the texts that turned out to be no paths. A relative one may be an API's own, as in a repository. */
export function dropFalsePaths(call: Call): void {
  call.paths = call.paths.filter(
    ({ isUnlikely, form, state }) =>
      !isUnlikely &&
      (call.exchanges.length === 0 || state === 'absent' || (form === 'absolute' && state !== 'too-large')),
  );
}
