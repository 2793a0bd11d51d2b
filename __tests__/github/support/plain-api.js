// The least that a forge can offer: comments, contents, and one way to read a pull request. All else is 404.
import { execFileSync } from 'node:child_process';
import { cleanEnvironment } from '../../support/processes.js';
import { REPOSITORY, serve, TOKENS } from './api.js';

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const PAGE = 30;

export class PlainApi {
  comments = [];
  labels = [];
  /** `pull`, `labels` or nothing. */
  offers;
  writes = 0;
  #nextId = 1;

  async start(folder) {
    this.folder = folder;
    this.url = await serve((request) => this.#answer(request) ?? NOT_FOUND);
    return this;
  }

  addComment(login, body) {
    this.comments.push({ id: this.#nextId++, body, user: { login } });
    return this.comments.at(-1);
  }

  #answer({ method, path, query, headers, bytes }) {
    const route = `${method} ${path.replace(`/repos/${REPOSITORY}/`, '')}`;
    const labels = this.labels.map((name) => ({ name }));
    if (method !== 'GET' && route.includes('comments')) this.writes++;
    if (route === 'GET pulls/7') return this.offers === 'pull' ? { body: { labels } } : undefined;
    if (route === 'GET issues/7/labels') return this.offers === 'labels' ? { body: labels } : undefined;
    if (route === 'GET issues/7/comments') return this.#page(path, Number(query.get('after')));
    if (route === 'POST issues/7/comments') {
      const login = headers.authorization.endsWith(TOKENS.personal) ? 'maintainer' : 'github-actions[bot]';
      return { status: 201, body: this.addComment(login, JSON.parse(bytes).body) };
    }
    const edited = this.comments.find(({ id }) => route === `PATCH issues/comments/${id}`);
    if (edited) return { body: Object.assign(edited, JSON.parse(bytes)) };
    const [, file] = /^GET contents\/(.+)/.exec(route) ?? [];
    return file && this.#file(`${query.get('ref')}:${decodeURIComponent(file)}`);
  }

  /** Only the `Link` header leads to the next page. */
  #page(path, after) {
    const link = `<${this.url}${path}?after=${after + PAGE}>; rel="next"`;
    const headers = after + PAGE < this.comments.length ? { link } : {};
    return { headers, body: this.comments.slice(after, after + PAGE) };
  }

  #file(name) {
    try {
      const bytes = execFileSync('git', ['cat-file', 'blob', name], {
        cwd: this.folder,
        env: cleanEnvironment(),
        stdio: 'pipe',
      });
      return { body: { encoding: 'base64', content: bytes.toString('base64') } };
    } catch {
      return undefined;
    }
  }
}
