import { describe, expect, test } from 'vitest';
import { toyProject } from '../../support/project.js';

const OFFER = "({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } })";
/** The tool `t` says one word after a handshake, and `count` words in the stateless revision. */
const speakingBoth = (count, discover = `() => ${OFFER}`) => `
  methods['server/discover'] = ${discover};
  const list = methods['tools/list'];
  methods['tools/list'] = ({ _meta }) => ({ ...list(), resultType: _meta && 'complete' });
  methods['tools/call'] = ({ _meta }) => ({ content: [{ type: 'text', text: 'word '.repeat(_meta ? ${count} : 1).trim() }] });`;

function serving(code, config) {
  const project = toyProject({ t: 'ok' }, config);
  project.atStart(code);
  return project;
}

describe('a server that speaks both kinds of revision', () => {
  test('is gated in the newest, and in a pinned one through a variant', async () => {
    const project = serving(speakingBoth(5), { variants: { old: { protocol: '2025-06-18' } } });
    await project.bless();
    project.edit('tools.mjs', '? 5 :', '? 2000 :');
    const report = await project.check();
    expect(report.problems).toMatchObject([{ code: 'regression', id: 't' }]);
    expect(['t', 'old:t'].map((id) => report.row(id, 'scenario').returned)).toEqual([2000, 1]);
  });

  test('is measured in the newest even if it answers the handshake long before the probe', async () => {
    const slowly = `async () => (await new Promise((done) => setTimeout(done, 1500)), ${OFFER})`;
    const report = await serving(speakingBoth(5, slowly)).report(['explain']);
    expect(report.row('t').returned).toBe(5);
  });
});

test.each([
  ['refuses', "Promise.reject(new Error('No'))"],
  ['ignores', 'new Promise(() => {})'],
  ['exits on', 'process.exit(1)'],
])('an older server that %s the probe works, and gets it once in a run', async (_, reaction) => {
  const project = serving(
    `methods['server/discover'] = () => (fs.appendFileSync('probes.log', 'x'), ${reaction});`,
    {
      scenarios: { a: { tool: 't' }, b: { tool: 't', fresh: true } },
    },
  );
  expect((await project.bless(['--jobs', '2'])).row('b').returned).toBe(1);
  expect(project.read('probes.log')).toBe('x');
});

test("a server's complaint about the probe is not left to look like the cause of a later fault", async () => {
  const project = serving(`
    methods['server/discover'] = () => (fs.writeSync(2, 'Invalid: server/discover'), {});
    methods['tools/call'] = () => process.exit(1);`);
  expect((await project.report(['bless'])).problems[0].detail).toContain('server/discover are usual');
});

describe('server.protocol', () => {
  test.each([
    ['2026-07-28', '', /did not agree to MCP 2026-07-28.*remove server\.protocol/],
    [
      '2025-11-25',
      "methods.initialize = () => ({ protocolVersion: '2024-11-05' });",
      /did not agree.*2024-11-05/,
    ],
    ['2025-01-01', '', /"2025-01-01" is not valid. Did you mean "2025-11-25"/],
  ])('%s is never replaced by another revision', async (protocol, code, message) => {
    const project = serving(code, { server: { protocol: 'PIN' } });
    project.edit('lumen-bench.yml', 'PIN', protocol);
    const report = await project.report(['bless']);
    expect(report.status).toBe(2);
    expect(report.problems[0].message).toMatch(message);
  });
});

test("a tool that only a client with a UI gets is gated through a variant's capabilities", async () => {
  const capabilities = {
    extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
  };
  const project = serving(
    `const { initialize } = methods;
    const chart = { name: 'chart', description: 'word '.repeat(20) };
    methods.initialize = (params) => {
      if (params.capabilities.extensions) methods['tools/list'] = () => ({ tools: [chart] });
      return initialize(params);
    };`,
    { variants: { ui: { capabilities, scenarios: [] } }, waive: { chart: 'definition only' } },
  );
  await project.bless();
  project.edit('tools.mjs', 'repeat(20)', 'repeat(200)');
  expect((await project.check()).problems).toMatchObject([{ code: 'regression', id: 'ui:chart' }]);
});
