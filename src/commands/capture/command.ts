// `capture` prints no report, because its stdout and exit status are read by the MCP client.

import { once } from 'node:events';
import { dirname } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { loadProject, type Project, requireSection } from '../../config/project.js';
import { prepareTransport, resolveCommand } from '../../engine/dispatch/open.js';
import { writeFiles } from '../../engine/fixtures/write.js';
import { type Harness, withHarness } from '../../engine/measure/harness.js';
import { prepareServer } from '../../engine/measure/server.js';
import { startUpstream } from '../../engine/upstream/upstream.js';
import { runCleanups } from '../../support/cleanup.js';
import { nativeToPosix, realPathOf } from '../../support/files.js';
import { mapStrings } from '../../support/json.js';
import { makeScratch } from '../../support/process/scratch.js';
import { Secrets } from '../../support/secrets.js';
import { warnOnce } from '../meter/options.js';
import { proxy } from '../meter/proxy.js';
import { bridge } from './bridge.js';
import { describeEntry } from './entry.js';
import { listServedFolders } from './folders.js';
import { Journal } from './journal.js';

export async function capture(config: string | undefined): Promise<void> {
  const warn = warnOnce('capture');
  const progress = { status() {}, note: warn };
  const context = {
    cwd: process.cwd(),
    env: process.env,
    progress,
    secrets: new Secrets(),
    usesRealSecrets: true,
  };
  const project = loadProject(config, context);
  requireSection(project, 'server');
  // A client speaks first. Whoever sends nothing is a person, or their script.
  if (!process.stdin.isTTY) await once(process.stdin, 'readable');
  if (process.stdin.isTTY || process.stdin.readableLength === 0)
    return void process.stdout.write(describeEntry(project, process.argv.slice(0, 2)));

  // The user's calls must reach their API, also one that `init` saw no sign of.
  const api = project.config.upstream;
  if (api) api.refuse = api.refuse.filter((host) => host !== '*');
  project.config.tokenizerCommand = undefined;
  const upstream = api && (await startUpstream(project, 'record'));
  // A client keeps its server for hours, so this takes neither the project's lock nor its fixture folder.
  const spec = { project, upstream, scenarios: [], isLive: true, showsRepository: true };
  await withHarness(spec, async (harness) => {
    // The server itself gets the pinned environment, in which its calls will be repeated.
    spec.isLive = false;
    const { root, written } = await replaceFixtureFolder(project, harness);
    const { server, folder, launch, upstream: session } = await prepareServer(harness, written);
    const scratch = dirname(launch.privateFolder);
    const journal = new Journal(project, {
      root,
      scratch,
      warn,
      api: session && { session, recorder: upstream!.recorder! },
    });
    if (server.url !== undefined)
      return bridge(await prepareTransport(server, folder, launch), journal, warn);
    await proxy({ ...launch, command: resolveCommand(server, folder)! }, () => ({
      copy: (side, chunk) => journal.copy(side, chunk),
      finish: () => (journal.finish(), runCleanups()),
    }));
  });
}

/** The server gets the user's own folders in place of the fixture folder, and a scratch copy of a fixture that it names. */
async function replaceFixtureFolder(project: Project, { runners: [runner], fixtures }: Harness) {
  const served = listServedFolders(project).map(nativeToPosix);
  const root = served[0] ?? nativeToPosix(realPathOf(project.folder));
  const copies = makeScratch().work;
  writeFiles(
    copies,
    (await fixtures.getAll(runner.serverFixtures)).flatMap(({ files }) => files),
  );
  const command = runner.server.command?.flatMap((word) =>
    word === '${fixtures.abs}' && served.length > 0 ? served : word,
  );
  // The folder may also be written out, and the server must not make it.
  const literal = String.raw`(?<=^|=)(?:\$\{project\}/|\./)?${escapeRegExp(project.config.fixtureDir)}(?=/|$)`;
  const folder = new RegExp(String.raw`(?:\$\{fixtures(?:\.abs)?\}|${literal})(?=(.?))`, 'g');
  const written = mapStrings({ ...runner.server, command }, (text) =>
    text.replace(folder, (_, next: string) => (next ? nativeToPosix(copies) : root)),
  );
  return { root, written };
}
