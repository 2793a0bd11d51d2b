import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Folder } from '../support/project.js';

const SERVER = 'server: { command: node server.js }\n';
const scenario = (body) =>
  `${SERVER}fixtures: { big.rs: { text: a } }\nscenarios:\n  read:\n    tool: read\n    ${body}\n`;

async function refusal(config, files = {}) {
  const report = await new Folder({ 'lumen-bench.yml': config, ...files }).check();
  expect(report).toMatchObject({ status: 2, verdict: 'error', codes: ['bad-input'] });
  return report.problems[0].message;
}

describe('an error names the file, line and key, and the fix', () => {
  test('every error is given at once', async () => {
    expect((await refusal(`${SERVER}ratchet: 1\ntokenizer: x`)).split('\n')).toHaveLength(2);
  });

  test('a missing secret is named, with what a maintainer can do', async () => {
    const message = await refusal(scenario('args: { key: "${env.LUMEN_NO_SUCH_KEY}" }'));
    expect(message).toMatch(/:6: .*LUMEN_NO_SUCH_KEY is not set.*forks.*maintainer/);
  });

  test('no config, and two configs', async () => {
    expect((await new Folder().check()).problems[0].message).toContain('lumen-bench init');
    expect(await refusal(SERVER, { 'lumen-bench.json': '{}' })).toContain('--config');
  });
});

test('a config that is not UTF-8 or UTF-16 is refused', async () => {
  expect(await refusal(Buffer.from(`${SERVER}# Zoë\n`, 'latin1'))).toContain(':2: this is not valid UTF-8');
});

describe('the stated limits', () => {
  test('a config above 16 MiB', async () => {
    expect(await refusal('#'.repeat(16 * 2 ** 20 + 1))).toContain('above the limit of 16 MiB');
  });

  test('more than 50,000 scenarios', async () => {
    const scenarios = Array.from({ length: 50_001 }, (_, index) => `  s${index}: { tool: a }\n`).join('');
    expect(await refusal(`${SERVER}scenarios:\n${scenarios}`)).toContain(
      '50,001 scenarios, above the limit of 50,000',
    );
  });

  test('aliases that multiply, or contain themselves', async () => {
    const levels = Array.from(
      { length: 12 },
      (_, level) => `x-${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`,
    );
    expect(await refusal(`x-0: &a0 ha\n${levels.join('\n')}`)).toContain('aliases expand');
    expect(await refusal('x-a: &a [*a]')).toMatch(/alias/);
  });

  test('deep nesting', async () => {
    expect(await refusal(`x-a: ${'['.repeat(5000)}${']'.repeat(5000)}`)).toContain('limit of 64 levels');
  });

  test.each([
    '{ template: "{i} row\\n", repeat: 9000000000 }',
    '{ generate: source, items: 10000000, lines: 1000 }',
    '{ copy: huge.bin }',
  ])('a fixture above 256 MiB: %s', async (huge) => {
    const config = `server: { command: node }\nfixtures:\n  huge: ${huge}\nscenarios: { a: { tool: a, fixture: huge } }`;
    const project = new Folder({ 'lumen-bench.yml': config, 'huge.bin': '' });
    truncateSync(project.path('huge.bin'), 256 * 2 ** 20 + 1);
    expect((await project.check()).problems[0].message).toMatch(/:3: fixtures\.huge: .*256 MiB/);
  });
});
