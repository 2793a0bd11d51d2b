import { expect, test } from 'vitest';
import { TOKENS } from '../../github/support/api.js';
import { FORK, Repository } from '../../github/support/repository.js';
import { toyProject } from '../../support/project.js';
import { API, har, RECORDINGS } from './support.js';

test("a fork's pull request, with no secret, gets a red check and the cause of a wider reply", async () => {
  const issues = [1, 2, 3].map((id) => ({
    id,
    title: `Issue ${id}`,
    avatar: `https://img.example.test/users/${id}.png`,
  }));
  const project = toyProject(
    {
      issues: async () => {
        const found = await (await fetch(`https://api.example.test/issues?key=${process.env.TOKEN}`)).json();
        return JSON.stringify(found.map(({ id, title }) => ({ id, title })));
      },
    },
    {
      snapshots: true,
      server: { env: { TOKEN: '${env.API_KEY}' } },
      upstream: { secrets: { API_KEY: 'stand-in' } },
    },
    { [`${RECORDINGS}/issues.har`]: har([`GET ${API}/issues?key=stand-in`, JSON.stringify(issues)]) },
  );
  const repository = await Repository.of(project);
  project.edit('tools.mjs', /found\.map\(.*\)(?=\);)/, 'found');
  const step = await repository.run(repository.pullRequest({ from: FORK }), { 'github-token': TOKENS.fork });

  expect(step).toMatchObject({
    status: 1,
    codes: ['regression', 'reply-changed'],
    outputs: { verdict: 'fail' },
  });
  expect(step.row('issues').delta).toBeGreaterThan(20);
  expect(step.summary).toMatch(/Cause.*avatar/);
});
