// Runs the recipes of docs/trial.md, as they are written there, through the real agents against the mock model.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { Folder } from '../support/project.js';
import { codexEnvironment, DUMMY_KEY, geminiEnvironment, INSTALLED } from './installed.js';
import { startMockModel } from './mock-model.js';

const PAGE = readFileSync(join(ROOT, 'docs/trial.md'), 'utf8');
const REPLY = 'The text of the file.';
const ANSWERS = { content: [{ type: 'text', text: REPLY }] };
const FAILS = { content: [{ type: 'text', text: 'No such file.' }], isError: true };
const USAGE = { input: 1000, cached: 600, output: 10 };
/** The mock bills `USAGE` for each request, and its input includes the cached tokens. */
const billFor = (requests) => ({ input: 400 * requests, cached: 600 * requests, output: 10 * requests });

function recipe(heading, language) {
  const section = PAGE.slice(PAGE.indexOf(`### ${heading}\n`));
  return load(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(section)[1]);
}

/** The model first makes the calls that `callsFor(request)` gives, and then ends. */
async function projectFor(result, callsFor) {
  const model = await startMockModel((request) => {
    const calls = request.results.length > 0 ? [] : callsFor(request);
    const numbered = calls.map((call, index) => ({ id: `call_${index}`, ...call }));
    return { usage: USAGE, ...(calls.length > 0 ? { calls: numbered } : { text: 'Done.' }) };
  });
  onTestFinished(() => model.close());
  const server = JSON.stringify(join(import.meta.dirname, 'replay-server.js'));
  const project = new Folder({ 'build/calls.json': JSON.stringify([{ tool: 'read', result }]) });
  project.write('build/server.js', `process.argv[2] = __dirname + '/calls.json';\nimport(${server});\n`);
  return { project, model };
}

function runTrial(project, trial) {
  project.write('lumen-bench.json', JSON.stringify({ trial }));
  const PATH = join(INSTALLED, 'node_modules/.bin') + delimiter + process.env.PATH;
  const keys = { OPENAI_API_KEY: DUMMY_KEY, GEMINI_API_KEY: DUMMY_KEY };
  return project.report(['trial'], { env: { PATH, HOME: project.parent, ...keys } });
}

const runOf = ({ runs }, arm) => runs.find((run) => run.arm === arm);
const mcpCalls = ({ toolCalls }) => toolCalls.filter(({ name }) => name.startsWith('mcp_'));

const replied = ({ requests }) =>
  requests.filter(({ results }) => results.some(({ text }) => text.includes(REPLY)));
const WRITE = 'echo hello > hello.txt';

describe('a trial with Codex', () => {
  const CALLS = [
    { name: 'exec_command', args: { cmd: WRITE } },
    { namespace: 'mcp__srv', name: 'read' },
  ];
  const SCRIPTS = [`tools.exec_command({ cmd: '${WRITE}' })`, 'tools.mcp__srv__read({})'].map((call) => ({
    script: `text(await ${call})`,
  }));

  /** The model tries the server's tool in both arms. `edit` changes the text of the recipe. */
  async function codexTrial({ result = ANSWERS, calls = CALLS, repeat = 1, edit = (text) => text }) {
    const { project, model } = await projectFor(result, () => calls);
    const { trial } = JSON.parse(edit(JSON.stringify(recipe('Codex', 'yaml'))));
    Object.assign(trial.agent.env, codexEnvironment(project.parent, model.url));
    return { report: await runTrial(project, { ...trial, repeat }), model };
  }

  test.each([
    ['calls tools', {}],
    ['writes scripts', { calls: SCRIPTS, edit: (text) => text.replace(',"--model","${model}"', '') }],
  ])("with a model that %s, gives the mock's bill and the calls", async (_name, options) => {
    const { report, model } = await codexTrial(options);
    expect(report.runs).toMatchObject(Array(2).fill({ status: 'completed', usage: billFor(2), turns: null }));
    expect(mcpCalls(runOf(report, 'control'))).toEqual([]);
    expect(mcpCalls(runOf(report, 'treatment'))).toEqual([
      { name: 'mcp__srv__read', succeeded: 1, failed: 0 },
    ]);
    expect([report.problems, model.requests.length, replied(model).length]).toEqual([[], 4, 1]);
  });

  test('stops early on a wrong server path, also without `required` and `uses`', async () => {
    const edit = (text) =>
      text
        .replace('server.js', 'absent.js')
        .replace('required=true,', '')
        .replace('"uses":["mcp__srv__*"],', '');
    const { report } = await codexTrial({ edit, repeat: 10 });
    expect([report.status, report.codes, report.stops[0].reason]).toEqual([1, ['inconclusive'], 'tools']);
    expect(report.summary.finishedRuns).toBeLessThanOrEqual(6);
  });

  test.each([
    ['fails', { result: FAILS }],
    ['is refused', { edit: (text) => text.replace(/,default_tools_approval_mode=[^}]*/, '') }],
  ])('is inconclusive if the call %s', async (_name, options) => {
    const { report } = await codexTrial(options);
    expect(report.problems).toMatchObject([
      { code: 'inconclusive', message: expect.stringContaining('1 failed') },
    ]);
  });
});

describe('a trial with Gemini CLI', () => {
  async function geminiTrial({ result = ANSWERS, edit = (text) => text }) {
    const { project, model } = await projectFor(result, ({ tools }) => [
      { name: 'write_file', args: { file_path: 'hello.txt', content: 'hello' } },
      ...tools.filter((name) => name.startsWith('mcp_')).map((name) => ({ name })),
    ]);
    const { mcpServers, ...settings } = JSON.parse(edit(JSON.stringify(recipe('Gemini CLI', 'json'))));
    geminiEnvironment(project.path('gemini/control'), model.url, settings);
    geminiEnvironment(project.path('gemini/treatment'), model.url, { ...settings, mcpServers });
    const { trial } = recipe('Gemini CLI', 'yaml');
    trial.agent.env.GOOGLE_GEMINI_BASE_URL = model.url;
    return { report: await runTrial(project, { ...trial, repeat: 1 }), model };
  }

  test("gives the mock's bill and the calls", async () => {
    const { report, model } = await geminiTrial({});
    expect(report.runs).toMatchObject(Array(2).fill({ status: 'completed', usage: billFor(2), turns: 2 }));
    expect(mcpCalls(runOf(report, 'control'))).toEqual([]);
    expect(mcpCalls(runOf(report, 'treatment'))).toEqual([{ name: 'mcp_srv_read', succeeded: 1, failed: 0 }]);
    expect([report.problems, model.requests.length, replied(model).length]).toEqual([[], 4, 1]);
  });

  test.each([
    ['the call fails', { result: FAILS }, '1 failed'],
    ['the server path is wrong', { edit: (text) => text.replace('server.js', 'absent.js') }, 'never used'],
  ])('is inconclusive if %s', async (_name, options, message) => {
    const { report } = await geminiTrial(options);
    expect(report.problems).toMatchObject([
      { code: 'inconclusive', message: expect.stringContaining(message) },
    ]);
  });
});
