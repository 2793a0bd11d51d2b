import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import * as z from 'zod/mini';
import { ApiFailure, failureFrom } from './api-failure.js';
import type { Workflow } from './workflow.js';

/** All requests and waits of one step share this time. */
const BUDGET_MILLISECONDS = 55_000;
const REQUEST_MILLISECONDS = 15_000;
const RETRIES = 3;

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';
type Parameters = Record<string, unknown>;

/** GitHub's REST API for one repository. Requests are made inside `retrying`, and fail with an `ApiFailure`. */
export class Api {
  private octokit: ReturnType<typeof getOctokit> | undefined;
  private remaining = BUDGET_MILLISECONDS;
  private deadline = 0;

  constructor(
    private readonly workflow: Workflow,
    private readonly token: string | undefined,
  ) {}

  /**
   * Runs `work` again from its start after a temporary failure, so that a write whose answer was lost is looked
   * for before it is repeated. It may spend `share` of the time that is left.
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

  /** The path of something in this repository. */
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

  /** Every page of a list. */
  async list<Item>(path: string, item: z.ZodMiniType<Item>, query: Parameters = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (let page: Parameters = { ...query, per_page: 100 }; ;) {
      const { data, headers } = await this.send('GET', path, page);
      items.push(...validated(z.array(item), data));
      // Only the link's query is followed, so that the token goes to no other address.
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

  async graphql<Shape>(query: string, schema: z.ZodMiniType<Shape>): Promise<Shape | undefined> {
    // Enterprise Server has REST under /api/v3, and GraphQL beside it.
    const { data } = await this.send('POST', `${this.workflow.apiUrl.replace(/\/v3$/, '')}/graphql`, {
      query,
    });
    return z.safeParse(z.object({ data: schema }), data).data?.data;
  }

  async send(method: Method, url: string, parameters: Parameters = {}, options: Parameters = {}) {
    if (!this.token) throw new ApiFailure('no-token', 'there is no token');
    // Octokit is large, and a run for a push makes no request.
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

/** An answer that was cut short, or came from a proxy, must not be taken for an empty one. */
function validated<Shape>(schema: z.ZodMiniType<Shape>, data: unknown): Shape {
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;
  throw new ApiFailure('unavailable', 'an answer was not what the API documents');
}
