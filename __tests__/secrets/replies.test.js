import { expect, test } from 'vitest';
import { BASELINE, toyProject } from '../support/project.js';
import { HEX, KEY, readKept, TOKEN, UUID } from './samples.js';

const ENV_FILE = { '.env': `STAGE=production\nexport SERVICE_TOKEN="${KEY}"\n` };

test('a reply that repeats a value from .env is refused, until the config lists it', async () => {
  const tools = { show: () => `config: ${fs.readFileSync('.env', 'utf8')}` };
  const project = toyProject(tools, { snapshots: true }, ENV_FILE);
  const report = await project.report(['bless']);
  expect(report.codes).toEqual(['secret-in-reply']);
  expect(report.problems[0].message).toMatch(/SERVICE_TOKEN from \.env.*notSecrets/);
  expect(project.exists(BASELINE)).toBe(false);
  expect(JSON.stringify(report) + readKept(project)).not.toContain(KEY);

  const server = { env: { SERVICE_TOKEN: '${env.SERVICE_TOKEN}' } };
  project.configure({ server, snapshots: true, scenarios: { show: { tool: 'show' } } });
  await project.bless([], { env: { SERVICE_TOKEN: KEY } });
  expect(readKept(project)).toContain('SERVICE_TOKEN="${env.SERVICE_TOKEN}"');
});

test('a token in a definition or in the instructions is refused, until notSecrets has it', async () => {
  const config = { snapshots: true, scenarios: { show: { tool: 'show' } } };
  const project = toyProject({ show: { description: `Uses ${TOKEN}`, call: 'ok' } }, config);
  project.atStart(`const { initialize } = methods;
    methods.initialize = (params) => ({ ...initialize(params), instructions: 'Send ${TOKEN}' });`);
  const report = await project.report(['bless']);
  expect(report.problems.map(({ code, kind }) => `${code} ${kind}`)).toEqual([
    'secret-in-reply definition',
    'secret-in-reply instructions',
  ]);
  expect(JSON.stringify(report) + readKept(project)).not.toContain(TOKEN);

  project.configure({ ...config, notSecrets: ['ghp_madeUp\\w+'] });
  await project.bless();
  expect(readKept(project)).toContain(TOKEN);
});

test('a secret of the machine never changes a figure: the row has none', async () => {
  const project = toyProject({ show: `the build is ${HEX}` });
  await project.bless();
  expect((await project.check([], { env: { BUILD_ID: HEX, GITHUB_SHA: HEX } })).status).toBe(0);
  const report = await project.check([], { env: { DEPLOY_TOKEN: HEX } });
  expect(report.codes).toEqual(['secret-in-reply']);
  expect(report.row('show', 'scenario').returned).toBeNull();
});

test('a step that is not measured may return a token, unless it is pinned', async () => {
  const steps = (login) => ({ steps: [{ tool: 'login', measure: false, ...login }, { tool: 'show' }] });
  const config = (login) => ({ scenarios: { show: steps(login) }, waive: { login: 'a set-up step' } });
  const project = toyProject({ login: TOKEN, show: 'two rows' }, config());
  await project.bless();
  project.configure(config({ pin: ['/content/0/text'] }));
  expect((await project.report(['bless'])).codes).toEqual(['secret-in-reply']);
  expect(readKept(project)).not.toContain(TOKEN);
});

test('a failed build does not show a variable of the job', async () => {
  const build = ['node', '-e', 'console.error("publish as", process.env.NPM_TOKEN); process.exit(1)'];
  const report = await toyProject({ show: 'ok' }, { server: { build } }).report(['bless'], {
    env: { NPM_TOKEN: HEX },
  });
  expect(report.problems[0].detail).toBe('publish as ${env.NPM_TOKEN}');
});

test('the password inside a listed URL is masked, so the count is the same with another', async () => {
  const tools = { show: () => JSON.stringify({ password: new URL(process.env.DB).password }) };
  const project = toyProject(tools, { snapshots: true, server: { env: { DB: '${env.DATABASE_URL}' } } });
  const env = (password) => ({ env: { DATABASE_URL: `postgres://app:${password}@127.0.0.1/app` } });
  await project.bless([], env(KEY));
  expect(readKept(project)).not.toContain(KEY);
  expect((await project.check([], env('p%40ss-w0rd'))).status).toBe(0);
});

test('what a fixture or the config holds is no secret', async () => {
  const other = TOKEN.replace('0123', '3210');
  const project = toyProject(
    { read: ({ path, note }) => fs.readFileSync(path, 'utf8') + note },
    {
      snapshots: true,
      fixtures: { 'a.txt': { copy: 'a.txt' } },
      scenarios: { read: { tool: 'read', fixture: 'a.txt', args: { path: '${fixture}', note: other } } },
    },
    { 'a.txt': `token = ${TOKEN}\n` },
  );
  await project.bless();
  expect(readKept(project)).toContain(`token = ${TOKEN}\n| ${other}`);
});

test('a word, a number, a relative path or one of notSecrets from the environment is not masked', async () => {
  const env = {
    STAGE: 'production',
    REGION: 'eu-central-1',
    LIMIT: '10000000',
    SOURCES: 'src/main',
    TENANT: UUID,
  };
  const server = { env: Object.fromEntries(Object.keys(env).map((name) => [name, `\${env.${name}}`])) };
  const project = toyProject({ show: `${Object.values(env).join(' ')}` }, { server, notSecrets: UUID });
  await project.bless([], { env: { ...env, DB_PASSWORD: 'production' } });
  const report = await project.check([], {
    env: { STAGE: 'test', REGION: 'us', LIMIT: '5', SOURCES: 'lib', TENANT: 'b' },
  });
  expect(report.row('show', 'scenario')).toMatchObject({ status: 'unchanged', delta: 0 });
});

test.for([
  ['with a Latin-1 comment', '.env', Buffer.from(`# Schl\xfcssel\nAPI_TOKEN=${HEX}`, 'latin1'), HEX],
  ['with a # in a value', '.env', 'DB_PASSWORD=Tr0u#b4dor-x', 'Tr0u#b4dor-x'],
  ['with a long number', '.env', 'DB_PASSWORD=83920174655120', '83920174655120'],
  ['one folder down', 'config/.env', `API_TOKEN=${HEX}`, HEX],
  ['with a passphrase', '.env', 'MAIL_PASSWORD="qkzd wmtr xbfh plcn"', 'qkzd wmtr xbfh plcn'],
])('the secrets of a .env file %s are known', async ([, name, content, secret]) => {
  const report = await toyProject({ show: `it is ${secret}` }, {}, { [name]: content }).report(['bless']);
  expect(report.codes).toEqual(['secret-in-reply']);
});
