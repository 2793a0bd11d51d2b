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

/** The comments that have this key and were written by the token's own account, oldest first. */
export async function ownComments(api: Api, thread: string, key: string): Promise<Posted[]> {
  const marked = (await api.list(thread, postedSchema)).filter(
    ({ body }) => markerOf(body ?? '')?.key === key,
  );
  if (marked.length === 0) return [];
  const login = await ownLogin(api);
  return marked.filter((comment) => comment.user?.login === login || isSigned(api, comment));
}

/**
 * Signs a comment that was just posted if `ownLogin` cannot identify its author. A later run then recognises
 * the comment by its signature.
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
 * The login of the token's account. REST gives it for a personal token, and only GraphQL for an app's token.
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
