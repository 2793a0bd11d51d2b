// Runs the action as a runner does, and reads what it left as a runner does.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { load } from 'js-yaml';
import { micromark } from 'micromark';
import { ROOT } from '../../support/bundle.js';
import { BUILD, canRunInProcess, runActionInProcess } from '../../support/in-process.js';
import { start } from '../../support/processes.js';
import { Folder } from '../../support/project.js';
import { REPOSITORY, TOKENS } from './api.js';

export const ACTION = load(fs.readFileSync(join(ROOT, 'action.yml'), 'utf8'));

let runId = 100;

/** The variables that a runner sets for any step. `event` is `{ name, payload }`. */
export function runnerEnvironment({ workspace, event, api }) {
  const temp = new Folder(
    { event: JSON.stringify(event.payload), output: '', summary: '', state: '' },
    'temp',
  );
  return {
    CI: 'true',
    NO_COLOR: '1',
    GITHUB_API_URL: api.url,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: temp.path('event'),
    GITHUB_JOB: 'gate',
    GITHUB_OUTPUT: temp.path('output'),
    GITHUB_REF: event.payload.ref ?? 'refs/pull/7/merge',
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: String(runId++),
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_STATE: temp.path('state'),
    GITHUB_STEP_SUMMARY: temp.path('summary'),
    GITHUB_WORKSPACE: workspace.root,
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: temp.root,
  };
}

/** `clock` is for a step that would wait: calling its `expire` ends the newest wait of `delay` milliseconds. */
export function clockWith(delay) {
  const folder = new Folder();
  return {
    args: ['--import', new URL('skip-waits.js', import.meta.url).href],
    env: { SKIP_DELAY: String(delay), SKIP_SIGNAL: folder.path('expired') },
    expire: () => folder.write('expired', ''),
  };
}

/** Runs a step to its end, in this process if it can. */
export function runStep(step) {
  return startStep({ ...step, inProcess: !step.clock && !step.bundle && canRunInProcess({ env: step.env }) })
    .finished;
}

export function startStep({ inputs = {}, env: extra, bundle = BUILD, clock, inProcess, ...job }) {
  const env = { ...runnerEnvironment(job), ...clock?.env, ...extra };
  for (const [name, { default: usual = '' }] of Object.entries(ACTION.inputs))
    env[`INPUT_${name.toUpperCase()}`] = inputs[name] ?? usual.replace('${{ github.token }}', TOKENS.job);
  const launch = (entry, state) =>
    start(process.execPath, [...(clock?.args ?? []), join(bundle, basename(ACTION.runs[entry]))], {
      cwd: job.workspace.root,
      env: { ...env, ...state },
    });

  const main = inProcess
    ? { finished: runActionInProcess({ cwd: job.workspace.root, env }) }
    : launch('main');
  const finished = main.finished.then((result) => {
    const outputs = valuesIn(env.GITHUB_OUTPUT);
    const report = outputs['report-path'] && JSON.parse(fs.readFileSync(outputs['report-path'], 'utf8'));
    const commands = commandsIn(`${result.stdout}\n${result.stderr}`);
    return {
      ...result,
      outputs,
      report,
      commands,
      codes: report?.problems.map(({ code }) => code),
      row: (id, kind = 'scenario') => report.rows.find((row) => row.id === id && row.kind === kind),
      summary: fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
      errors: commands.filter(({ name }) => name === 'error'),
      warnings: commands.filter(({ name }) => name === 'warning').map(({ message }) => message),
    };
  });
  const post = () => {
    const state = Object.entries(valuesIn(env.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
    return launch('post', Object.fromEntries(state)).finished;
  };
  return { child: main.child, finished, post };
}

function valuesIn(path) {
  const entries = fs.readFileSync(path, 'utf8').matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, list = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/.exec(line) ?? /##\[([\w-]+)()\](.*)/.exec(line) ?? [];
    const properties = Object.fromEntries(
      list
        .split(',')
        .filter(Boolean)
        .map((pair) => pair.split('=')),
    );
    return name && name !== 'debug' ? { name, message, ...properties } : [];
  });
}

/** The patch in a job summary, as GitHub's copy button gives it: rendered, and without its last newline. */
export function copiedPatch(summary, language = 'diff') {
  const html = micromark(summary, { allowDangerousHtml: true });
  const [, text] = new RegExp(`Baseline patch[^]*?<pre lang="${language}"><code>([^<]*)\n</code></pre>`).exec(
    html,
  );
  return text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}
