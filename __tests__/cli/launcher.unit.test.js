import { expect, test } from 'vitest';
import { launcherOf } from '../../src/cli/launcher.ts';
import { render } from '../../src/render/render.ts';
import { problem, report, row } from '../render/reports.js';

const REMOTE = 'npx --allow-git=root --package github:lumen/bench-action#v1 lumen-bench';

test.skipIf(process.platform === 'win32').for([
  ['/usr/local/bin/lumen-bench', 'lumen-bench'],
  ['/usr/lib/node_modules/lumen-bench/dist/cli.js', 'lumen-bench'],
  ['/repo/server/node_modules/.bin/lumen-bench', 'npx lumen-bench'],
  ['/repo/node_modules/.pnpm/lumen-bench@1/node_modules/lumen-bench/dist/cli.js', 'npx lumen-bench'],
  ['/repo/other/node_modules/.bin/lumen-bench', 'lumen-bench'],
  ['/home/me/.npm/_npx/0a1b/node_modules/.bin/lumen-bench', REMOTE],
  ['/repo/server/my tools/cli.js', "node 'my tools/cli.js'"],
])('started as %s, the hint is %s', ([script, launcher]) => {
  expect(launcherOf(script, '/repo/server')).toBe(launcher);
});

test("every hint gets the launcher and the config, and the user's own text gets neither", () => {
  const facts = report(
    [row('lumen-bench check', 1, 2)],
    [
      problem('regression', 'lumen-bench check'),
      problem('unrecorded-request', 'a', 'No answer.\nRun `lumen-bench record --only a`.'),
    ],
  );
  facts.run.config = 'my api/tokens.yml';
  const text = render(facts, 'terminal', { launcher: 'npx lumen-bench' });
  expect(text).toContain("Run `npx lumen-bench record --config 'my api/tokens.yml' --only a`.");
  expect(text).toMatch(/\n {4}npx lumen-bench bless --config 'my api\/tokens.yml'\n$/);
  expect(text).toMatch(/^lumen-bench check +2 [^]*regression {2}lumen-bench check: /m);
  expect(render(facts, 'markdown')).toContain(`\n${REMOTE} bless --config`);
  expect(render(facts, 'json')).not.toContain('npx');
});
