import { yamlLines } from '../config/entry.js';
import type { Step } from './step.js';

export const ACTION = 'lumen/bench-action';

export interface Workflow {
  /** The name of the workflow, which is also used for its file and its job. */
  name: string;
  branch: string;
  setUp: Step[];
  inputs: Record<string, string>;
  /** The variables that the config needs. */
  variables: string[];
}

/** A runner sets these variables itself. */
const FROM_RUNNER = /^(HOME|PATH|USER|PWD)$/;

export function workflowText({ name, branch, setUp, inputs, variables }: Workflow): string {
  // GitHub forbids secret names that start with GITHUB_, so those get the prefix MCP_. As a result, a server
  // that needs GITHUB_TOKEN never receives the job's own token.
  const secrets = variables
    .filter((variable) => !FROM_RUNNER.test(variable))
    .map((variable): [string, string] => [
      variable,
      `\${{ secrets.${variable.replace(/^(?=GITHUB_)/i, 'MCP_')} }}`,
    ]);
  const steps: Step[] = [
    { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
    ...setUp,
    {
      uses: `${ACTION}@v1`,
      ...(Object.keys(inputs).length > 0 && { with: inputs }),
      ...(secrets.length > 0 && { env: Object.fromEntries(secrets) }),
    },
  ];
  return `name: ${name}

# No path filter: a required check that is skipped by one blocks the merge.
on:
  pull_request:
  # Keeps the default branch's replies in the cache, from which a pull request's comment says why a figure moved.
  push:
    ${yamlLines({ branches: [branch.replace(/[+!]/g, '\\$&')] }, 1)[0]}
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  ${name}:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${yamlLines(steps, -1)
  .map((line) => `      ${line}`)
  .join('\n')}
`;
}
