// A stand-in for GitHub's API, for what a real Gitea cannot show: fork tokens, limits, outages and long threads.
import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { cleanEnvironment } from '../../support/processes.js';

export const REPOSITORY = 'acme/tools';

/** `job` is a workflow's own token, `reader` the same without `contents: write`, and `fork` the one that a fork's pull request gets. */
export const TOKENS = {
  job: 'ghs_workflowtoken',
  reader: 'ghs_commentstoken',
  fork: 'ghs_readonlytoken',
  app: 'ghs_apptoken0000',
  personal: 'ghp_personaltoken',
};
const LOGINS = {
  [TOKENS.job]: 'github-actions[bot]',
  [TOKENS.reader]: 'github-actions[bot]',
  [TOKENS.fork]: 'github-actions[bot]',
  [TOKENS.app]: 'release-app[bot]',
  [TOKENS.personal]: 'maintainer',
};

export const DENIED = { status: 403, body: { message: 'Resource not accessible by integration' } };
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };

/** Serves `answer(request)` on loopback until the test ends. An answer of `hang` never comes. */
export async function serve(answer) {
  const server = createServer(async (incoming, response) => {
    const { pathname, searchParams } = new URL(incoming.url, 'http://localhost');
    const { method, headers } = incoming;
    const request = { method, headers, path: pathname, query: searchParams, bytes: await buffer(incoming) };
    const { status = 200, body, headers: extra, hang } = answer(request);
    if (hang) return;
    const isRaw = Buffer.isBuffer(body);
    response.writeHead(status, {
      'content-type': isRaw ? 'application/octet-stream' : 'application/json',
      ...extra,
    });
    response.end(isRaw ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export class FakeApi {
  comments = [];
  labels = [];
  /** By number: `{ sha, ref, repository }`. */
  pulls = new Map();
  /** The error with which GraphQL refuses a commit, as `{ type, message }`. */
  commitError;
  /** Each as `METHOD /path`. */
  requests = [];
  /** A test's own answer to a request, which may call `usual()`; undefined for the usual one. */
  intercept = () => undefined;
  #nextId = 1000;

  /** `folder` is the git repository that it serves. `prefix` is `/api/v3` on Enterprise Server. */
  async start(folder, prefix = '') {
    this.folder = folder;
    const origin = await serve((request) => {
      this.requests.push(`${request.method} ${request.path}`);
      const usual = () => this.#answer(request, prefix);
      return this.intercept(request, usual) ?? usual();
    });
    this.url = origin + prefix;
    return this;
  }

  addComment(login, body, pull = 7) {
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
    this.comments.push({ id: this.#nextId++, body, user, pull });
    return this.comments.at(-1);
  }

  get writes() {
    return this.requests.filter((request) => /^(POST|PATCH|DELETE) .*comments/.test(request));
  }

  #answer(request, prefix) {
    const token = request.headers.authorization?.split(' ')[1];
    const login = LOGINS[token];
    if (!login) return { status: 401, body: { message: 'Bad credentials' } };
    if (request.path === `${prefix.replace('/v3', '')}/graphql`)
      return { body: this.#graphql(JSON.parse(request.bytes), token) };
    if (request.path === `${prefix}/user`) return token === TOKENS.personal ? { body: { login } } : DENIED;
    if (request.method !== 'GET' && token === TOKENS.fork) return DENIED;

    const route = `${request.method} ${request.path.replace(`${prefix}/repos/${REPOSITORY}/`, '')}`;
    for (const [pattern, handle] of this.#routes(request, login)) {
      const match = pattern.exec(route);
      if (match) return handle(...match.slice(1));
    }
    return NOT_FOUND;
  }

  /** GraphQL answers with status 200 even when it refuses. */
  #graphql({ query, variables }, token) {
    const login = LOGINS[token];
    if (!query.includes('createCommitOnBranch')) return { data: { viewer: { login } } };
    const refuse = (error) => ({ data: { createCommitOnBranch: null }, errors: [error] });
    if ([TOKENS.fork, TOKENS.reader].includes(token)) return refuse({ type: 'FORBIDDEN', ...DENIED.body });
    if (this.commitError) return refuse(this.commitError);

    const { branch, expectedHeadOid, message, fileChanges } = variables.input;
    const [head] = this.#lines('rev-parse', `refs/heads/${branch.branchName}`) ?? [];
    if (!head || branch.repositoryNameWithOwner !== REPOSITORY)
      return refuse({ type: 'NOT_FOUND', message: 'Could not resolve to a Ref' });
    if (head !== expectedHeadOid) {
      const reason = `Expected branch to point to "${expectedHeadOid}" but it did not.  Pull and try again.`;
      return refuse({ type: 'STALE_DATA', message: reason });
    }
    const data = (bytes) => `data ${Buffer.byteLength(bytes)}\n${bytes}\n`;
    const input = [
      `commit refs/heads/${branch.branchName}\ncommitter ${login} <bot@example.invalid> 0 +0000\n`,
      `${data(`${message.headline}\n\n${message.body}`)}from ${head}\n`,
      ...fileChanges.additions.map(
        ({ path, contents }) => `M 100644 inline ${path}\n${data(Buffer.from(contents, 'base64'))}`,
      ),
      ...fileChanges.deletions.map(({ path }) => `D ${path}\n`),
    ].join('');
    execFileSync('git', ['fast-import', '--quiet'], { cwd: this.folder, env: cleanEnvironment(), input });
    const [sha] = this.#lines('rev-parse', `refs/heads/${branch.branchName}`);
    for (const pull of this.pulls.values()) if (pull.sha === head) pull.sha = sha;
    return { data: { createCommitOnBranch: { commit: { sha, author: { name: login } } } } };
  }

  /** A file's bytes, or a folder's listing. */
  #contents(ref, path) {
    return (
      this.#git('cat-file', 'blob', `${ref}:${path}`) ??
      this.#lines('ls-tree', `${ref}:${path}`)?.map((line) => {
        const [, sha, name] = / (\w+)\t(.*)/.exec(line);
        return { path: path ? `${path}/${name}` : name, sha };
      })
    );
  }

  #routes({ query, bytes }, login) {
    const written = (save) => {
      const { body } = JSON.parse(bytes);
      if (body.length <= 65_536) return { body: save(body) };
      return { status: 422, body: { message: 'Body is too long (maximum is 65536 characters)' } };
    };
    const comment = (id) => this.comments.find((each) => each.id === Number(id));
    const pulls = [...this.pulls].map(([number, { sha, ref, repository }]) => ({
      number,
      head: { sha, label: `${repository.split('/')[0]}:${ref}`, repo: { full_name: repository } },
    }));
    const found = (body) => (body === undefined ? NOT_FOUND : { body });
    return [
      [
        /^GET issues\/(\d+)\/comments$/,
        (n) =>
          this.#page(
            this.comments.filter(({ pull }) => pull === Number(n)),
            query,
          ),
      ],
      [/^POST issues\/(\d+)\/comments$/, (n) => written((body) => this.addComment(login, body, Number(n)))],
      [/^PATCH issues\/comments\/(\d+)$/, (id) => written((body) => Object.assign(comment(id), { body }))],
      [
        /^DELETE issues\/comments\/(\d+)$/,
        (id) => {
          this.comments.splice(this.comments.indexOf(comment(id)), 1);
          return { status: 204 };
        },
      ],
      [
        /^GET issues\/\d+\/labels$/,
        () =>
          this.#page(
            this.labels.map((name) => ({ name })),
            query,
          ),
      ],
      [
        /^GET pulls$/,
        () =>
          this.#page(
            pulls.filter(({ head }) => head.label === query.get('head')),
            query,
          ),
      ],
      [/^GET pulls\/(\d+)$/, (n) => found(pulls.find(({ number }) => number === Number(n)))],
      [
        /^DELETE issues\/\d+\/labels\/(.+)$/,
        (name) => {
          const index = this.labels.findIndex(
            (label) => label.toLowerCase() === decodeURIComponent(name).toLowerCase(),
          );
          return found(index < 0 ? undefined : (this.labels.splice(index, 1), []));
        },
      ],
      [/^GET contents\/?(.*)$/, (path) => found(this.#contents(query.get('ref'), decodeURIComponent(path)))],
      [
        /^GET git\/commits\/(\w+)$/,
        (sha) => {
          const parents = this.#lines('rev-parse', `${sha}^@`);
          return found(parents && { sha, parents: parents.map((parent) => ({ sha: parent })) });
        },
      ],
      [
        /^GET git\/trees\/(\w+)$/,
        (sha) => {
          const paths = this.#lines('ls-tree', '-r', '--name-only', sha);
          return found(paths && { tree: paths.map((path) => ({ path, type: 'blob' })), truncated: false });
        },
      ],
      [
        /^GET compare\/(\w+)\.\.\.(\w+)$/,
        (base, head) => {
          const sha = this.#git('merge-base', base, head)?.toString().trim();
          const names = sha && this.#lines('diff', '--name-only', '--no-renames', sha, head);
          const files = names?.map((filename) => ({ filename, status: 'changed' }));
          return found(sha && { merge_base_commit: { sha }, files });
        },
      ],
    ];
  }

  #page(items, query) {
    const size = Math.min(100, Number(query.get('per_page') ?? 30));
    const page = Number(query.get('page') ?? 1);
    const headers = page * size < items.length ? { link: `<${this.url}?page=${page + 1}>; rel="next"` } : {};
    return { headers, body: items.slice((page - 1) * size, page * size) };
  }

  #lines(...args) {
    return this.#git('-c', 'core.quotePath=false', ...args)
      ?.toString()
      .split('\n')
      .filter(Boolean);
  }

  #git(...args) {
    try {
      return execFileSync('git', args, {
        cwd: this.folder,
        env: cleanEnvironment(),
        stdio: 'pipe',
        maxBuffer: Infinity,
      });
    } catch {
      return undefined;
    }
  }
}
