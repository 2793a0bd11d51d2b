name: lumen-bench
description: Fails a pull request that makes an MCP server's tools cost more tokens, and comments with the change.
branding:
  icon: bar-chart-2
  color: yellow

inputs:
  command:
    description: 'What to run: check, corpus, ledger, trial, or report to merge saved reports.'
    default: check
  config:
    description: The config, from working-directory. By default lumen-bench.yml, .yaml or .json.
  working-directory:
    description: The folder that config and reports start from, relative to the workspace.
    default: .
  github-token:
    description: "Reads the base branch's baseline and writes the comment. Needs contents: read and pull-requests: write."
    default: ${{ github.token }}
  comment:
    description: 'When to post the table on a pull request: always, on-change (once a row changes or the check fails) or never.'
    default: always
  comment-key:
    description: Names the one comment that this step keeps. By default made from the config's path, the command, the job, the runner's system and the shard. A matrix over anything else needs it.
  approve-label:
    description: For check and report. A pull request that raises a figure, or takes one out of comparison, fails until it carries this label.
  bless-label:
    description: 'Adding this label to a pull request commits the bless to its branch. check offers it in the comment, and report commits, which needs contents: write.'
  shard:
    description: For check and trial. Run only this part of the whole, as in 2/4. A report job merges the parts.
  jobs:
    description: How many run at once. For check, the scenarios and variants that have a process of their own; for trial, the agents. By default 1.
  reports:
    description: For report, the saved JSON reports. One file, folder or glob a line.
  cache:
    description: Keep the default branch's replies, and an interrupted trial's runs, in the Actions cache. true or false.
    default: 'true'

outputs:
  verdict:
    description: pass, fail or error, for the commit that was measured.
  delta:
    description: The change in tokens over the table's comparable rows. Empty where nothing could be compared.
  report-path:
    description: The JSON report, which is written whatever the verdict.
  patch-path:
    description: The patch that blesses the baseline, for git apply. Empty where there is nothing to bless or bless would refuse, in a shard, and under workflow_run.

runs:
  using: node24
  main: dist/action.js
  post: dist/action-post.js
