import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { FakeApi, REPOSITORY } from './api.js';
import { blessOnce, Repository, TOOLS } from './repository.js';

const reports = new Map();

/** The report of a real check in which `read` has risen by `tokens`. It is made once. */
export async function reportOfRise(tokens) {
  if (!reports.has(tokens)) {
    const project = toyProject(TOOLS);
    await blessOnce(project);
    project.serve({ ...TOOLS, read: words(100 + tokens) });
    reports.set(tokens, JSON.parse((await project.run(['check', '--format', 'json'])).stdout));
  }
  return structuredClone(reports.get(tokens));
}

/** Pull request 7 without git or a server, for tests of the comment alone. Its steps run `report` on a saved check. */
export class Thread extends Repository {
  #commits = 0;

  static async on(api = new FakeApi()) {
    return Object.assign(new Thread(), { api: await api.start() });
  }

  /** The event of a new commit, which raises `read` by `rise` tokens. */
  commit(rise = 0, { from = REPOSITORY, sender = 'contributor' } = {}) {
    const sha = String(++this.#commits).repeat(40);
    this.api.pulls?.set(7, { sha, ref: 'feature', repository: from });
    const pull = { number: 7, head: { sha, ref: 'feature', repo: { full_name: from } } };
    return { name: 'pull_request', rise, payload: { pull_request: pull, sender: { login: sender } } };
  }

  async post(event, inputs, options) {
    return this.report(event, [await reportOfRise(event.rise)], inputs, options);
  }
}
