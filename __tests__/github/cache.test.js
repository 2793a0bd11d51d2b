import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { eventually } from '../support/processes.js';
import { Folder } from '../support/project.js';
import { FakeCache } from './support/cache.js';
import { blessOnce, Repository, TOOLS } from './support/repository.js';
import { clockWith } from './support/step.js';

describe("the default branch's replies", () => {
  let savedByMain;

  /** Main has run once. Every test starts from the same project, so that run's entry is reused. */
  async function cachedMain() {
    const [repository, cache] = [await Repository.of(), await new FakeCache().start()];
    const run = (event, inputs, options) => repository.run(event, inputs, { env: cache.env, ...options });
    if (savedByMain) cache.entries.push({ ...savedByMain });
    else await run(repository.push());
    savedByMain ??= { ...cache.saved[0] };
    const raise = (tokens) => repository.project.serve({ ...TOOLS, read: words(tokens) });
    return { repository, cache, run, raise };
  }
  const basis = ({ report }) => report.explanations[0].basis;

  test('are saved by it alone, and explain a pull request', async () => {
    const { repository, cache, run, raise } = await cachedMain();
    raise(120);
    const event = repository.pullRequest();
    expect(basis(await run(event))).toBe('both-replies');
    expect(basis(await run(event, { cache: 'false' }))).toBe('present-reply');
    await run(repository.push('feature'));
    expect(cache.saved).toHaveLength(1);
  });

  test('are kept apart for each system of a matrix', async () => {
    const { repository, cache } = await cachedMain();
    await repository.run(repository.push(), {}, { env: { ...cache.env, RUNNER_OS: 'Windows' } });
    expect(cache.entries.map(({ key }) => /Linux|Windows/.exec(key)[0]).sort()).toEqual(['Linux', 'Windows']);
  });

  test("are not used where they do not match the base's baseline", async () => {
    const { repository, run, raise } = await cachedMain();
    await repository.onMain(() => (raise(110), blessOnce(repository.project)));
    repository.project.git('merge', 'main');
    raise(120);
    const step = await run(repository.pullRequest());
    expect(step.stdout).toContain('Restored');
    expect(basis(step)).toBe('present-reply');
  });

  test('outlive a change on it that was not blessed', async () => {
    const { repository, cache, run, raise } = await cachedMain();
    await repository.onMain(() => raise(110));
    await run(repository.push());
    cache.entries[0].key = 'evicted';
    await repository.onMain(() => repository.project.write('next.txt', ''));
    expect(basis(await run(repository.pullRequest()))).toBe('both-replies');
  });

  test('explain a rise above what it measured without a bless', async () => {
    const { repository, run, raise } = await cachedMain();
    await repository.onMain(() => raise(110));
    await run(repository.push());
    repository.project.git('merge', 'main');
    raise(120);
    const step = await run(repository.pullRequest());
    expect([step.outputs.delta, basis(step)]).toEqual(['10', 'both-replies']);
    expect(step.report.explanations[0].causes[0].delta).toBe(10);
  });

  test('change no verdict where the cache is corrupt or down', async () => {
    const { repository, cache, run, raise } = await cachedMain();
    raise(120);
    const event = repository.pullRequest();
    cache.entries[0].archive = Buffer.from('not an archive');
    expect(await run(event)).toMatchObject({ status: 1, codes: ['regression'] });
    cache.isDown = true;
    expect(await run(event)).toMatchObject({ status: 1, codes: ['regression'] });
    expect(await run(repository.push())).toMatchObject({ status: 0, errors: [] });
  });

  test('are given up on where the cache never answers', async () => {
    const { repository, cache, run } = await cachedMain();
    const clock = clockWith(20_000);
    cache.intercept = () => (clock.expire(), { hang: true });
    const step = await run(repository.pullRequest(), {}, { clock });
    expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining('no answer in 20 s')] });
    expect(repository.comment).toContain('passed');
  });

  test('are given up on where an upload never ends', async () => {
    const [repository, cache] = [await Repository.of(), await new FakeCache().start()];
    const clock = clockWith(30_000);
    cache.intercept = ({ method }) => (method === 'PUT' ? (clock.expire(), { hang: true }) : undefined);
    const step = await repository.run(repository.push(), {}, { env: cache.env, clock });
    expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining('no answer in 30 s')] });
  });
});

describe('a trial', () => {
  /** Its agent counts its starts outside the checkout, and hangs at the fourth. */
  async function trialRepository() {
    const starts = new Folder({ starts: '' }).path('starts');
    const agent = `
      const fs = require('node:fs');
      fs.appendFileSync(process.argv[2], '.');
      if (fs.statSync(process.argv[2]).size === 4) setTimeout(() => {}, 60_000);
      else console.log('{ "input": 100, "output": 10 }');`;
    const trial = {
      agent: {
        command: ['node', '${project}/agent.cjs', starts],
        format: 'json',
        pointers: { input: '/input', output: '/output' },
      },
      arms: { control: {}, treatment: { args: ['--tools'] } },
      repeat: 3,
      tasks: { only: { prompt: 'Do it' } },
    };
    const project = new Folder({ 'agent.cjs': agent, 'lumen-bench.json': JSON.stringify({ trial }) });
    const [repository, cache] = [
      await Repository.of(project, { blessed: false }),
      await new FakeCache().start(),
    ];
    const event = repository.pullRequest();
    const start = (of = event) => repository.start(of, { command: 'trial' }, { env: cache.env });
    const started = () => fs.statSync(starts).size;
    const killedHalfway = async () => {
      const step = start();
      await eventually(() => started() === 4 && cache.saved.length > 0, 'the fourth run, and a save');
      step.child.kill();
      await step.finished;
      return step;
    };
    return { repository, start, started, killedHalfway };
  }

  test('that is cancelled repeats no finished run, and once finished starts anew', async () => {
    const { repository, start, started, killedHalfway } = await trialRepository();
    await (await killedHalfway()).post();
    expect((await start().finished).report.command).toBe('trial');
    expect(started()).toBe(4 + 3);
    expect(repository.comment).toMatch(/resumed/i);
    await start().finished;
    expect(started()).toBe(4 + 3 + 6);
  });

  test('keeps what it had saved when its runner dies, but not for another commit', async () => {
    const { repository, start, started, killedHalfway } = await trialRepository();
    await killedHalfway();
    await start(repository.pullRequest()).finished;
    expect(started()).toBe(4 + 6);
    await start().finished;
    expect(started()).toBeLessThan(4 + 6 + 6);
  });
});
