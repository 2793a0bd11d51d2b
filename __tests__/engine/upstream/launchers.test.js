import { expect, test } from 'vitest';
import { Launchers } from '../../../src/engine/upstream/launchers.js';
import { Secrets } from '../../../src/support/secrets.js';
import { Folder } from '../../support/project.js';

function launchersIn({ root }, PATH = process.env.PATH) {
  const env = { PATH, HOME: root };
  return new Launchers({ folder: root, context: { env, secrets: new Secrets() } });
}

test('npm is asked once for its default and scoped registries', async () => {
  const folder = new Folder({
    '.npmrc': [
      'registry=https://all.example.test/',
      '@a:registry=https://a.example.test/npm',
      '# @b:registry=https://old.example.test',
      'init-author-url=https://me.example.test',
    ].join('\n'),
  });
  const launchers = launchersIn(folder);
  const passed = (downloads) =>
    ['all', 'a', 'old', 'me', 'env'].filter((name) =>
      downloads.includes(`${name}.example.test`, { mayBeLauncher: true }),
    );
  expect(passed(await launchers.findDownloads(['cmd', '/c', 'C:\\node\\npx.cmd']))).toEqual(['all', 'a']);
  folder.write('.npmrc', '');
  const again = await launchers.findDownloads(['pnpm', 'dlx']);
  const env = { NPM_CONFIG_REGISTRY: 'https://me:pw@env.example.test', GOPROXY: 'https://old.example.test' };
  expect(passed(again.withVariables(env))).toEqual(['all', 'a', 'env']);
});

test.for([
  ['sh -c exec uvx server', 'uv/0.12.21 {"installer":{}}', true],
  ['cargo run', 'cargo/1.95.0 (f2d3ce0bd 2026-03-21)', true],
  ['uv run server', 'python-httpx/0.28.1', false],
  ['uv run server', undefined, false],
  ['node uvx.js', 'uv/0.12.21', false],
  // The PATH is empty, so `go env` fails.
  ['go run .', 'Go-http-client/1.1', false],
])('under `%s`, a connection by %s is a download: %s', async ([command, userAgent, expected]) => {
  const downloads = await launchersIn(new Folder(), '').findDownloads([command]);
  expect(downloads.includes('any.example.test', { userAgent, mayBeLauncher: true })).toBe(expected);
});
