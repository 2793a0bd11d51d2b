import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { padded, words } from '../../support/oracle.js';
import { BASELINE, Folder, toyProject } from '../../support/project.js';
import { FakeApi, REPOSITORY } from './api.js';
import { runStep, startStep } from './step.js';

export const FORK = 'visitor/tools';

export const TOOLS = { read: padded(100), list: words(40) };

const baselines = new Map();

/** Blesses a project that has only a config and tools. Many tests use the same one, so its baseline is made once. */
export async function blessOnce(project) {
  const isPlain = readdirSync(project.root).every((name) =>
    /^(lumen-bench\.(yml|baseline\.json)|tools\.mjs|\..*)$/.test(name),
  );
  const key = isPlain && project.read('lumen-bench.yml') + project.read('tools.mjs');
  if (baselines.has(key)) return project.write(BASELINE, baselines.get(key));
  const { baselineFile, snapshots } = await project.bless();
  if (key && baselineFile === BASELINE && !snapshots) baselines.set(key, project.read(BASELINE));
}

/** A repository on the stand-in, whose branch `feature` is pull request 7. */
export class Repository {
  /** `project` is committed to main, blessed unless told otherwise, and left on the branch. */
  static async of(project = toyProject(TOOLS), { blessed = true, apiPrefix } = {}) {
    if (blessed) await blessOnce(project);
    const firstCommit = project.commit('Start');
    project.git('switch', '--create', 'feature');
    return Object.assign(new Repository(), {
      project,
      firstCommit,
      api: await new FakeApi().start(project.root, apiPrefix),
    });
  }

  /** Commits the project to the branch, and returns the event, with the ref that a checkout gets by default. */
  pullRequest({ name = 'pull_request', from = REPOSITORY, sender = 'contributor' } = {}) {
    const { project } = this;
    const sha = project.commit('Change');
    project.git('switch', '--force-create', `merge-${sha}`, 'main');
    project.git('merge', '--no-ff', '--no-edit', 'feature');
    project.git('switch', 'feature');
    this.api.pulls?.set(7, { sha, ref: 'feature', repository: from });
    // The event's base lags, as it can on GitHub.
    const pull = {
      number: 7,
      head: { sha, ref: 'feature', repo: { full_name: from } },
      base: { ref: 'main', sha: this.firstCommit },
    };
    return {
      name,
      ref: `merge-${sha}`,
      head: sha,
      payload: { pull_request: pull, sender: { login: sender } },
    };
  }

  push(branch = 'main', name = 'push') {
    return {
      name,
      ref: branch,
      payload: { ref: `refs/heads/${branch}`, repository: { default_branch: 'main' } },
    };
  }

  workflowRun({ head }, from = FORK) {
    const run = {
      id: 55,
      event: 'pull_request',
      head_sha: head,
      head_branch: 'feature',
      head_repository: { full_name: from },
      pull_requests: [],
    };
    return { name: 'workflow_run', ref: 'main', payload: { workflow_run: run } };
  }

  async onMain(change) {
    this.project.git('switch', 'main');
    await change();
    const commit = this.project.commit('Move on');
    this.project.git('switch', 'feature');
    return commit;
  }

  /** A clone of depth 1. */
  checkOut(ref, into = '.') {
    const workspace = new Folder({}, 'workspace');
    workspace.git('clone', '--depth=1', '--branch', ref, pathToFileURL(this.project.root).href, into);
    return workspace;
  }

  step(event, inputs = {}, options = {}) {
    return {
      event,
      inputs,
      api: this.api,
      ...options,
      workspace: options.workspace ?? this.checkOut(event.ref),
    };
  }

  start(event, inputs, options) {
    return startStep(this.step(event, inputs, options));
  }

  run(event, inputs, options) {
    return runStep(this.step(event, inputs, options));
  }

  /** Runs a `report` job, which has checked nothing out and has downloaded `reports`. */
  report(event, reports, inputs, options) {
    const files = reports.map((report, index) => [`reports/${index}.json`, JSON.stringify(report)]);
    const workspace = new Folder(Object.fromEntries(files));
    return this.run(event, { command: 'report', reports: 'reports', ...inputs }, { workspace, ...options });
  }

  /** The text of the only comment. It throws unless there is exactly one. */
  get comment() {
    const { comments } = this.api;
    if (comments.length !== 1) throw new Error(`There are ${comments.length} comments`);
    return comments[0].body;
  }
}
