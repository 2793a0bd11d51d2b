import fc from 'fast-check';
import { expect, test } from 'vitest';
import { API, apiProject, mockApi } from '../engine/upstream/support.js';
import { toyProject } from '../support/project.js';
import { base64, readKept } from './samples.js';

const FORMATS = ['terminal', 'json', 'markdown', 'html'];
const bytes = fc.noBias(fc.noShrink(fc.uint8Array({ minLength: 18, maxLength: 30 }))).map(Buffer.from);
const key = fc
  .tuple(bytes, fc.constantFrom('hex', 'base64', 'base64url'))
  .map(([each, as]) => each.toString(as));
const token = fc
  .tuple(fc.constantFrom('ghp_', 'sk-proj-', 'xoxb-', 'glpat-'), bytes)
  .map(([prefix, each]) => prefix + each.toString('hex'));
const secretsIn = (sources) =>
  fc.record(Object.fromEntries(sources.map((name) => [name, name === 'form' ? token : key])));

/** The middle of a secret is looked for, so that one that lost or encoded an end is found too. */
function expectNone(planted, text) {
  const isKept = (secret) =>
    [secret, encodeURIComponent(secret), base64(secret)].some((form) => text.includes(form.slice(9, -3)));
  expect(Object.keys(planted).filter((source) => isKept(planted[source]))).toEqual([]);
}

test('no secret of any source reaches a file or an output through a reply, an error or a crash', async () => {
  const sources = ['listed', 'password', 'bearer', 'field', 'basic', 'variable', 'file', 'form'];
  const property = fc.asyncProperty(
    secretsIn(sources),
    fc.constantFrom(...FORMATS),
    async (planted, format) => {
      const env = {
        LISTED_KEY: planted.listed,
        DB: `postgres://app:${encodeURIComponent(planted.password)}@127.0.0.1/app`,
        HEADER: `Bearer ${planted.bearer}`,
        ACCOUNT: JSON.stringify({ user: 'app', client_secret: planted.field }),
        LOGIN: `Basic ${base64(`app:${planted.basic}`)}`,
      };
      const server = { env: Object.fromEntries(Object.keys(env).map((name) => [name, `\${env.${name}}`])) };
      const tell = ({ source, how }) => {
        const secret = JSON.parse(fs.readFileSync('planted.json', 'utf8'))[source];
        if (how === 'crash') (console.error(`bad ${secret}`), process.exit(1));
        if (how === 'error') throw new Error(`bad ${secret}`);
        return how === 'encoded' ? `see /a?q=${encodeURIComponent(secret)}` : `it is ${secret}`;
      };
      const files = { 'planted.json': JSON.stringify(planted), '.env.local': `SOME_SECRET=${planted.file}` };
      const project = toyProject({ tell }, {}, files);
      const run = async (command, told, ways) => {
        const calls = told.flatMap((source) =>
          ways.map((how) => [`${source}-${how}`, { tool: 'tell', args: { source, how } }]),
        );
        project.configure({ server, snapshots: true, scenarios: Object.fromEntries(calls) });
        const options = { env: { ...env, JOB_TOKEN: planted.variable } };
        const { status, stdout, stderr } = await project.run([command, '--format', format], options);
        expectNone(planted, stdout + stderr + readKept(project));
        return status;
      };
      expect(await run('bless', sources.slice(0, 5), ['plain', 'encoded'])).toBe(0);
      expect(await run('bless', sources, ['plain', 'encoded'])).not.toBe(0);
      expect(await run('check', sources, ['plain', 'error', 'crash'])).not.toBe(0);
      await run('explain', sources, ['plain']);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 4 });
}, 240_000);

test('no secret of any source reaches a recording, and the recording replays', async () => {
  const sources = [
    'listed',
    'variable',
    'file',
    'bearer',
    'basic',
    'cookie',
    'query',
    'body',
    'answer',
    'form',
  ];
  const property = fc.asyncProperty(
    secretsIn(sources),
    fc.constantFrom(...FORMATS),
    async (planted, format) => {
      const api = await mockApi((_request, response) =>
        response.end(
          JSON.stringify({ access_token: planted.answer, said: Object.values(planted).join(' ') }),
        ),
      );
      const call = async () => {
        const { bearer, basic, cookie, query, body } = JSON.parse(fs.readFileSync('planted.json', 'utf8'));
        const send = (authorization) =>
          fetch(`https://api.example.test/a?${new URLSearchParams({ api_key: query })}`, {
            method: 'POST',
            headers: { authorization, cookie: `sid=${encodeURIComponent(cookie)}` },
            body: JSON.stringify({ login: { password: body } }),
          });
        await (await send(`Bearer ${bearer}`)).text();
        return (await send(`Basic ${btoa(`app:${basic}`)}`)).text();
      };
      const project = apiProject(
        { ask: { tool: 'ask', expect: { contains: ['access_token'] } } },
        { secrets: { LISTED_KEY: 'stand-in-key' } },
        {
          tools: { ask: { annotations: { readOnlyHint: true }, call } },
          files: { 'planted.json': JSON.stringify(planted), '.env': `SOME_SECRET=${planted.file}` },
          ...{ snapshots: true, waive: { get: `${API} is asked by another tool` } },
        },
      );
      const env = { ...api.env, LISTED_KEY: planted.listed, JOB_TOKEN: planted.variable };
      const { status, stdout, stderr } = await project.run(['record', '--format', format], { env });
      expect(status).toBe(0);
      api.stop();
      expectNone(planted, stdout + stderr + JSON.stringify(await project.bless()) + readKept(project));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 4 });
}, 240_000);
