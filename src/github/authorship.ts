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

/** The comments of a key that the token's own account wrote, oldest first. */
export async function ownComments(api: Api, thread: string, key: string): Promise<Posted[]> {
  const marked = (await api.list(thread, postedSchema)).filter(
    ({ body }) => markerOf(body ?? '')?.key === key,
  );
  if (marked.length === 0) return [];
  const login = await ownLogin(api);
  return marked.filter((comment) => comment.user?.login === login || isSigned(api, comment));
}

/** A token that may not ask for its own name learns it from its first comment, and signs that to know it again. */
export async function signIfUnknown(api: Api, answer: unknown, body: string): Promise<void> {
  const posted = z.safeParse(postedSchema, answer).data;
  if (!posted?.user || posted.user.login === JOB_LOGIN || posted.user.login === (await ownLogin(api))) return;
  await api.send('PATCH', addressOf(api, posted), { body: body + signature(api, posted) });
}

/** A new body for a comment, which stays signed if it was. */
export function withSignatureOf(api: Api, comment: Posted, body: string): string {
  return isSigned(api, comment) ? body + signature(api, comment) : body;
}

function isSigned(api: Api, comment: Posted): boolean {
  return comment.body?.includes(signature(api, comment).trim()) ?? false;
}

/** It covers the author, so a copy in anyone else's comment is worth nothing. */
function signature(api: Api, { user }: Posted): string {
  return `\n<!-- signed ${api.signature(`lumen-bench comment by ${user?.login}`)} -->\n`;
}

/** A personal token has a user. An app's token has none, and only GraphQL tells its name. */
async function ownLogin(api: Api): Promise<string> {
  const user = await api.get('/user', account).catch(unlessRefused);
  if (user) return user.login;
  const answer = await api
    .graphql('{ viewer { login } }', z.object({ viewer: account }))
    .catch(unlessRefused);
  const login = answer?.viewer.login ?? JOB_LOGIN;
  return login.endsWith('[bot]') ? login : `${login}[bot]`;
}
