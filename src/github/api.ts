import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import * as z from 'zod/mini';
import { ApiFailure, failureFrom, failureInGraphql } from './api-failure.js';
import type { Workflow } from './workflow.js';

/** The total time allowed for all API requests and retries in one workflow step. */
const BUDGET_MILLISECONDS = 55_000;
const REQUEST_MILLISECONDS = 15_000;
const RETRIES = 3;

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';
type Parameters = Record<string, unknown>;

/**
 * GitHub's REST API for one repository. Requests are made inside `retrying`, and fail with an `ApiFailure`.
 */
export class Api {
  private octokit: ReturnType<typeof getOctokit> | undefined;
  private remaining = BUDGET_MILLISECONDS;
  private deadline = 0;

  constructor(
    private readonly workflow: Workflow,
    private readonly token: string | undefined,
  ) {}

  /**
   * Runs `work`, and reruns all of it after a temporary failure. A write can succeed although its response is
   * lost, so `work` must read the state again before it repeats the write. `share` is the fraction of the
   * remaining `BUDGET_MILLISECONDS` that this call may use.
   */
  async retrying<Result>(work: () => Promise<Result>, share = 1): Promise<Result> {
    const started = Date.now();
    this.deadline = started + this.remaining * share;
    try {
      for (let attempt = 1; ; attempt++) {
        try {
          return await work();
        } catch (error) {
          if (!(error instanceof ApiFailure) || !error.isTemporary || attempt > RETRIES) throw error;
          const wait = error.retryAfterMilliseconds ?? 500 * 2 ** attempt;
          if (Date.now() + wait >= this.deadline) throw error;
          await sleep(wait);
        }
      }
    } finally {
      this.remaining -= Date.now() - started;
    }
  }

  /** Prefixes `path` with the API path of this repository. */
  repo(path: string): string {
    return `/repos/${this.workflow.repository}/${path}`;
  }

  /** Signs `text` with the token. The signature does not reveal the token. */
  signature(text: string): string {
    return createHmac('sha256', this.token ?? '')
      .update(text)
      .digest('hex')
      .slice(0, 32);
  }

  async get<Shape>(path: string, schema: z.ZodMiniType<Shape>, query: Parameters = {}): Promise<Shape> {
    return validated(schema, (await this.send('GET', path, query)).data);
  }

  /** Fetches every page of a list. */
  async list<Item>(path: string, item: z.ZodMiniType<Item>, query: Parameters = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (let page: Parameters = { ...query, per_page: 100 }; ;) {
      const { data, headers } = await this.send('GET', path, page);
      items.push(...validated(z.array(item), data));
      // Take only the query from the link to the next page, so that the token is never sent to another host.
      const next = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
      if (next === undefined) return items;
      page = { ...page, ...Object.fromEntries(new URLSearchParams(next)) };
    }
  }

  async bytes(path: string, query: Parameters): Promise<Buffer> {
    const raw = { headers: { accept: 'application/vnd.github.raw+json' } };
    const { data } = await this.send('GET', path, { ...query, ...raw }, { parseSuccessResponseBody: false });
    return Buffer.from(await new Response(data as ReadableStream).arrayBuffer().catch(rethrow));
  }

  async graphql<Shape>(query: string, schema: z.ZodMiniType<Shape>, variables?: Parameters): Promise<Shape> {
    // On Enterprise Server, REST is at /api/v3 and GraphQL is at /api/graphql.
    const address = `${this.workflow.apiUrl.replace(/\/v3$/, '')}/graphql`;
    const { data } = await this.send('POST', address, { query, variables });
    const failure = failureInGraphql(data);
    if (failure) throw failure;
    return validated(z.object({ data: schema }), data).data;
  }

  async send(method: Method, url: string, parameters: Parameters = {}, options: Parameters = {}) {
    if (!this.token) throw new ApiFailure('no-token', 'there is no token');
    // Octokit is large and a push needs no request, so it is loaded on first use.
    this.octokit ??= (await import('@actions/github')).getOctokit(this.token, {
      baseUrl: this.workflow.apiUrl,
    });
    const allowed = Math.min(REQUEST_MILLISECONDS, this.deadline - Date.now());
    const request = { ...options, signal: AbortSignal.timeout(Math.max(1, Math.round(allowed))) };
    const { data, headers } = (await this.octokit
      .request(`${method} ${url}`, { ...parameters, request })
      .catch(rethrow)) as { data: unknown; headers: { link?: string } };
    return { data, headers };
  }
}

function rethrow(error: unknown): never {
  throw failureFrom(error);
}

/**
 * Throws if the response has the wrong shape. Otherwise a truncated response or a proxy's error page could be
 * mistaken for an empty result.
 */
export function validated<Shape>(schema: z.ZodMiniType<Shape>, data: unknown): Shape {
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;
  throw new ApiFailure('unavailable', 'an answer was not what the API documents');
}
