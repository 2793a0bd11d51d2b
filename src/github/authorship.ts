import * as z from 'zod/mini';
import type { Api } from './api.js';
import { unlessRefused } from './api-failure.js';
import { markerOf } from './comment-body.js';

const JOB_LOGIN = 'github-actions[bot]';

const account = z.object({ login: z.string() });
const postedSchema = z.object({ id: z.number(), body: z.nullish(z.string()), user: z.nullish(account) });
type Posted = z.output<typeof postedSchema>;

export function addressOf(api: Api, { id }: Posted): string {
  return api.repo(`issues/comments/${id}`);
}

/**
 * The comments with this key that were written by the token's account or bear its signature, oldest first.
 */
export async function ownComments(api: Api, thread: string, key: string): Promise<Posted[]> {
  const marked = (await api.list(thread, postedSchema)).filter(
    ({ body }) => markerOf(body ?? '')?.key === key,
  );
  if (marked.length === 0) return [];
  const login = await ownLogin(api);
  return marked.filter((comment) => comment.user?.login === login || isSigned(api, comment));
}

/**
 * Adds a signature to a newly posted comment if its author is not the login that `ownLogin` returns. A later
 * run could not recognise such a comment by its author, so it uses the signature.
 */
export async function signIfUnknown(api: Api, response: unknown, body: string): Promise<void> {
  const posted = z.safeParse(postedSchema, response).data;
  if (!posted?.user || posted.user.login === JOB_LOGIN || posted.user.login === (await ownLogin(api))) return;
  await api.send('PATCH', addressOf(api, posted), { body: body + signature(api, posted) });
}

/** Adds the signature to a comment's new body if the old body had one. */
export function withSignatureOf(api: Api, comment: Posted, body: string): string {
  return isSigned(api, comment) ? body + signature(api, comment) : body;
}

function isSigned(api: Api, comment: Posted): boolean {
  return comment.body?.includes(signature(api, comment).trim()) ?? false;
}

/** The signature includes the author's name, so it is invalid if someone else copies it. */
function signature(api: Api, { user }: Posted): string {
  return `\n<!-- signed ${api.signature(`lumen-bench comment by ${user?.login}`)} -->\n`;
}

/**
 * The login of the token's account. The REST API returns it for a personal token, but an app's token must ask
 * GraphQL. If both refuse, `JOB_LOGIN` is assumed.
 */
async function ownLogin(api: Api): Promise<string> {
  const user = await api.get('/user', account).catch(unlessRefused);
  if (user) return user.login;
  const response = await api
    .graphql('{ viewer { login } }', z.object({ viewer: account }))
    .catch(unlessRefused);
  const login = response?.viewer.login ?? JOB_LOGIN;
  return login.endsWith('[bot]') ? login : `${login}[bot]`;
}
