import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../support/errors.js';
import { isWithin, relativePath } from '../support/files.js';
import { type CommittedFiles, filesInGit, resolveCommit } from '../support/git.js';
import { isObject, parseJson } from '../support/json.js';
import type { Api } from './api.js';
import { adviceOn, ApiFailure, unlessMissing, unlessRefused } from './api-failure.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

/**
 * Gives access to a commit's files: through git if the clone has the commit, and otherwise (as in a shallow
 * clone) through the API.
 */
export async function filesAt(job: Job, commit: string): Promise<CommittedFiles> {
  const { checkout, api, workflow } = job;
  const { root } = checkout;
  if (await resolveCommit(root, commit)) return filesInGit(root, commit);
  const ask = <Result>(request: () => Promise<Result>) =>
    api.retrying(request, 0.4).catch((error: unknown) => {
      throw new InputError(adviceOn(error, 'contents: read', workflow));
    });
  const toPaths = (names: string[]) => names.map((name) => resolve(root, name));
  let isVisible: unknown;
  return {
    async read(file) {
      if (!isWithin(root, file)) throw new InputError(`${file} is outside the repository. Move it inside.`);
      return ask(async () => {
        const bytes = await download(api, relativePath(root, file), commit);
        if (!bytes) isVisible ??= await requireVisible(job, commit);
        return bytes;
      });
    },
    list: () => ask(() => namesAt(job, commit)).then(toPaths),
    changed: async () => {
      const names = await ask(() => namesChangedSince(job, commit)).catch(() => undefined);
      return names && toPaths(names);
    },
  };
}

/**
 * Throws if the token cannot see the repository. It is called after a file request gets a 404, which can mean
 * either a missing file or no access.
 */
async function requireVisible({ api, workflow }: Job, commit: string): Promise<unknown> {
  const pull = pullRequestInEvent(workflow);
  const found = api.get(api.repo(`git/commits/${commit}`), z.object({}));
  if (!pull) return found;
  return (
    (await found.catch(unlessMissing)) ??
    api.get(api.repo(`issues/${pull.number}/comments`), z.array(z.unknown()), { per_page: 1 })
  );
}

export function contentsPath(api: Api, path: string): string {
  return api.repo(['contents', ...path.split('/').filter(Boolean).map(encodeURIComponent)].join('/'));
}

export async function download(api: Api, path: string, ref: string): Promise<Buffer | undefined> {
  try {
    return unwrapped(await api.bytes(contentsPath(api, path), { ref }));
  } catch (error) {
    // A missing commit and a missing file both get a 404, and only the message differs.
    if (error instanceof ApiFailure && /no commit found/i.test(error.message))
      throw new InputError(`The repository has no commit ${ref}. Run the job for the newest commit.`);
    return unlessMissing(error);
  }
}

/** Gitea sends a file as Base64 inside JSON, even when asked for the raw bytes. This decodes it. */
function unwrapped(bytes: Buffer): Buffer {
  const described = parseJson(bytes.toString('utf8'));
  return isObject(described) && described.encoding === 'base64' && typeof described.content === 'string'
    ? Buffer.from(described.content, 'base64')
    : bytes;
}

const treeSchema = z.object({
  tree: z.array(z.object({ path: z.string(), type: z.string() })),
  truncated: z.optional(z.boolean()),
});
const changedFileSchema = z.object({
  filename: z.string(),
  status: z.string(),
  previous_filename: z.optional(z.string()),
});

/**
 * Lists a commit's files. If the API truncates the list, the files that the pull request changed are added.
 */
async function namesAt({ api, workflow }: Job, commit: string): Promise<string[]> {
  const listing = await api
    .get(api.repo(`git/trees/${commit}`), treeSchema, { recursive: 1 })
    .catch(unlessMissing);
  const names = listing?.tree.filter(({ type }) => type === 'blob').map(({ path }) => path) ?? [];
  const pull = pullRequestInEvent(workflow);
  if (!pull || (listing && !listing.truncated)) return names;
  const changed = await api
    .list(api.repo(`pulls/${pull.number}/files`), changedFileSchema)
    .catch(unlessRefused);
  const existing = (changed ?? []).filter(({ status }) => status !== 'added');
  return [...names, ...existing.map((file) => file.previous_filename || file.filename)];
}

/** The API lists at most this many files in a comparison. */
const MOST_COMPARED_FILES = 300;

async function namesChangedSince({ api, checkout, context }: Job, commit: string) {
  const address = api.repo(`compare/${commit}...${checkout.commit ?? context.env.GITHUB_SHA}`);
  const schema = z.object({ files: z.optional(z.array(changedFileSchema)) });
  const { files } = await api.get(address, schema, { per_page: 1 });
  if (!files || files.length >= MOST_COMPARED_FILES) return undefined;
  return files.flatMap((file) =>
    file.previous_filename ? [file.previous_filename, file.filename] : file.filename,
  );
}

/** A saved report can name any text as its commit, and that must not reach a URL or git. */
export const COMMIT_ID = /^[0-9a-f]{40,64}$/;

export async function fetchParents(api: Api, commit: string): Promise<string[]> {
  const schema = z.object({ parents: z.array(z.object({ sha: z.string() })) });
  const { parents } =
    (await api.get(api.repo(`git/commits/${commit}`), schema).catch(unlessMissing)) ??
    (await api.get(api.repo(`commits/${commit}`), schema, { per_page: 1 }));
  return parents.map(({ sha }) => sha);
}
