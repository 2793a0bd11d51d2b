import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { groupIntoBatches, runBatches } from '../../../src/engine/measure/schedule.js';

const runner = (server = {}, services = new Map()) => ({
  server,
  project: { config: { services, fixtureDir: 'bench-fixtures' } },
});
const scenario = (more) => ({ fresh: true, fixtures: [], steps: [], ...more });
const three = (server, more) => [1, 2, 3].map(() => ({ runner: server, scenario: scenario(more) }));

async function mostAtOnce(tasks, jobs) {
  let [running, most] = [0, 0];
  await runBatches(groupIntoBatches(tasks), jobs, async () => {
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
  });
  return most;
}

const plain = runner();
test.each([
  ['fresh scenarios, by default', three(plain), 1, 1],
  ['fresh scenarios', three(plain), 2, 2],
  ['scenarios of one process', three(plain, { fresh: false }), 2, 1],
  ['variants', [runner(), runner()].flatMap((each) => three(each, { fresh: false })), 4, 2],
  [
    'a shared process and a fresh one',
    [false, true].map((fresh) => ({ runner: plain, scenario: scenario({ fresh }) })),
    2,
    1,
  ],
  ['scenarios with fixtures', three(plain, { fixtures: ['a.txt'] }), 2, 1],
  [
    'calls that name the fixture folder',
    three(plain, { steps: [{ args: { to: '${fixtures}/out' } }] }),
    2,
    1,
  ],
  ['a server in the fixture folder', three(runner({ cwd: 'bench-fixtures' })), 2, 1],
  ['a server on a port', three(runner({ url: 'http://127.0.0.1:3000' })), 2, 1],
  ['a project with a service', three(runner({}, new Map([['db', {}]]))), 2, 1],
])('%s', async (_, tasks, jobs, expected) => expect(await mostAtOnce(tasks, jobs)).toBe(expected));

test('a failure starts no more batches, and is thrown once the running ones have ended', async () => {
  const events = [];
  const run = async () => {
    if (events.push('start') === 1) return Promise.reject(new Error('first'));
    await setImmediate();
    events.push('end');
  };
  await expect(runBatches(groupIntoBatches(three(plain)), 2, run)).rejects.toThrow('first');
  expect(events).toEqual(['start', 'start', 'end']);
});
