import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { median } from 'simple-statistics';
import { createAuthority } from '../src/engine/upstream/network/certificates.js';
import { sideBySide, timeNode } from './timing.js';

const [ROUNDS, MANY_REQUESTS] = [61, 501];
const [MAX_RUN_MS, MAX_REQUEST_MS] = [150, 5];
const SERVER = join(import.meta.dirname, 'upstream/server.js');
const REMOTE = 'https://api.example.test';

/** Replay is timed against the same server calling an HTTPS API on loopback, which is the fastest API there is. */
export default async function benchUpstream(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-bench-upstream-'));
  const authority = await createAuthority();
  const [credentials, trust] = [join(folder, 'api.json'), join(folder, 'ca.pem')];
  writeFileSync(credentials, JSON.stringify(await authority.credentialsFor('127.0.0.1')));
  writeFileSync(trust, authority.certificate);
  const api = spawn(process.execPath, [join(import.meta.dirname, 'upstream/api.js'), credentials]);
  try {
    const local = `https://127.0.0.1:${String(await once(api.stdout, 'data')).trim()}`;
    return rowsFor(join(bundle, 'cli.js'), folder, local, trust);
  } finally {
    api.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

function rowsFor(cli, folder, local, trust) {
  const project = (name, requests, env, upstream) => {
    const cwd = join(folder, name);
    mkdirSync(cwd, { recursive: true });
    const config = {
      server: { module: SERVER, env },
      upstream,
      scenarios: { get: { tool: 'get', args: { requests } } },
    };
    writeFileSync(join(cwd, 'lumen-bench.yml'), dump(config, { skipInvalid: true }));
    return cwd;
  };
  const checked = (cwd) => {
    timeNode([cli, 'bless'], { cwd });
    return () => timeNode([cli, 'check'], { cwd });
  };
  const direct = (requests) =>
    checked(project(`direct-${requests}`, requests, { API: local, NODE_EXTRA_CA_CERTS: trust }));
  const replayed = (requests) => {
    const name = `replay-${requests}`;
    const cwd = project(
      name,
      requests,
      { API: '${upstream.url}', NODE_EXTRA_CA_CERTS: trust },
      { base: local },
    );
    timeNode([cli, 'record', '--only', 'get'], { cwd });
    // Replay takes the longer way: through the preload and TLS.
    const recording = join(cwd, 'lumen-bench.recordings/get.har');
    writeFileSync(recording, readFileSync(recording, 'utf8').replaceAll(local, REMOTE));
    return checked(project(name, requests, { API: REMOTE }, {}));
  };

  const [directOne, replayOne, directMany, replayMany, plain, refusing] = sideBySide(ROUNDS, [
    direct(1),
    replayed(1),
    direct(MANY_REQUESTS),
    replayed(MANY_REQUESTS),
    checked(project('plain', 0, {})),
    checked(project('refusing', 0, {}, { refuse: ['*'] })),
  ]).map(({ eachRound }) => eachRound.map((seconds) => seconds * 1000));
  const perRequest = (many, one) => differences(many, one).map((ms) => ms / (MANY_REQUESTS - 1));
  return [
    addedTime(
      '`check` with one replayed HTTPS request',
      'an HTTPS API on loopback',
      replayOne,
      directOne,
      MAX_RUN_MS,
    ),
    addedTime(
      'each further replayed request',
      'an HTTPS API on loopback',
      perRequest(replayMany, replayOne),
      perRequest(directMany, directOne),
      MAX_REQUEST_MS,
    ),
    addedTime(
      '`check` of a local server with `refuse: ["*"]`',
      'no `upstream` section',
      refusing,
      plain,
      MAX_RUN_MS,
    ),
  ];
}

function differences(rounds, others) {
  return rounds.map((ms, round) => ms - others[round]);
}

/** Subtracts within each round, because a shared machine's speed drifts by more than the difference. */
function addedTime(work, against, rounds, baseRounds, mostMs) {
  const shown = (value) => `${value.toFixed(value < 20 ? 2 : 0)} ms`;
  const [added, base] = [median(differences(rounds, baseRounds)), median(baseRounds)];
  return {
    work,
    against,
    ratio: (base + added) / base,
    target: `at most ${mostMs} ms more`,
    holds: added <= mostMs,
    detail: `${shown(added)} more than ${shown(base)}`,
  };
}
