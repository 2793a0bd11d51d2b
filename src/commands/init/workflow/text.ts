import { yamlLines } from '../../add/config/entry.js';
import type { Step } from './step.js';

export const ACTION = 'lumen/bench-action';

export interface Workflow {
  /** The name of the workflow, which is also used for its file and its job. */
  name: string;
  /** The label that blesses a pull request. */
  label: string;
  branch: string;
  setUp: Step[];
  inputs: Record<string, string>;
  /** The variables that the config needs. */
  variables: string[];
}

/** A runner sets these variables itself. */
const FROM_RUNNER = /^(HOME|PATH|USER|PWD)$/;

export function workflowText({ name, label, branch, setUp, inputs, variables }: Workflow): string {
  // GitHub forbids secret names that start with GITHUB_, so those get the prefix MCP_. As a result, a server
  // that needs GITHUB_TOKEN never receives the job's own token.
  const secrets = variables
    .filter((variable) => !FROM_RUNNER.test(variable))
    .map((variable): [string, string] => [
      variable,
      `\${{ secrets.${variable.replace(/^(?=GITHUB_)/i, 'MCP_')} }}`,
    ]);
  const isRequested = `!cancelled() && github.event.label.name == '${label}'`;
  const steps: Step[] = [
    { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
    ...setUp,
    {
      uses: `${ACTION}@v1`,
      id: 'bench',
      with: { ...inputs, 'bless-label': label },
      ...(secrets.length > 0 && { env: Object.fromEntries(secrets) }),
    },
    {
      if: `\${{ ${isRequested} && steps.bench.outputs.report-path }}`,
      uses: 'actions/upload-artifact@v7',
      with: { name: 'lumen-bench', path: '${{ steps.bench.outputs.report-path }}', overwrite: true },
    },
  ];
  return `name: ${name}

# No path filter: a required check that is skipped by one blocks the merge.
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  # Keeps the default branch's replies in the cache, from which a pull request's comment says why a figure moved.
  push:
    ${yamlLines({ branches: [branch.replace(/[+!]/g, '\\$&')] }, 1)[0]}
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  # Require this check. It has no \`if\` and measures on every label, since a skipped job would pass.
  ${name}:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${yamlLines(steps, -1)
  .map((line) => `      ${line}`)
  .join('\n')}

  # Commits the baseline when someone adds the label. It may write, so it never checks out or runs the project.
  bless:
    needs: ${name}
    if: \${{ ${isRequested} }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        continue-on-error: true # the last step says that the report is missing
        with:
          name: lumen-bench
          path: reports
      # Optional: with a GitHub App's token, the new commit's checks start without waiting for approval.
      - if: vars.LUMEN_BENCH_APP_ID && github.event.pull_request.head.repo.full_name == github.repository
        uses: actions/create-github-app-token@v3
        id: app
        with:
          app-id: \${{ vars.LUMEN_BENCH_APP_ID }}
          private-key: \${{ secrets.LUMEN_BENCH_APP_KEY }}
          permission-contents: write
          permission-pull-requests: write
      - uses: ${ACTION}@v1
        with:
          command: report
          reports: reports
          bless-label: ${label}
          comment: never # the other job has posted the table
          github-token: \${{ steps.app.outputs.token || github.token }}
`;
}
