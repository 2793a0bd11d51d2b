import * as z from 'zod/mini';
import { type ReadCommitted, readFromGit } from '../engine/baseline/base.js';
import { InputError } from '../support/errors.js';
import { isWithin, relativePath } from '../support/files.js';
import { resolveCommit } from '../support/git.js';
import { isObject, parseJson } from '../support/json.js';
import type { Api } from './api.js';
import { adviceOn, ApiFailure, unlessMissing } from './api-failure.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

/** Reads from the clone where it holds the commit, and otherwise, as after a shallow checkout, through the API. */
export async function filesAt(job: Job, commit: string): Promise<ReadCommitted> {
  const { checkout, api, workflow } = job;
  const { root } = checkout;
  if (await resolveCommit(root, commit)) return readFromGit(root, commit);
  let isVisible: unknown;
  return async (file) => {
    if (!isWithin(root, file)) throw new InputError(`${file} is outside the repository. Move it inside.`);
    const read = async () => {
      const bytes = await download(api, relativePath(root, file), commit);
      if (!bytes) isVisible ??= await requireVisible(job, commit);
      return bytes;
    };
    return api.retrying(read, 0.4).catch((error: unknown) => {
      throw new InputError(adviceOn(error, 'contents: read', workflow));
    });
  };
}

/** A repository that the token cannot see answers 404 too, and that must not pass for a missing file. */
async function requireVisible({ api, workflow }: Job, commit: string): Promise<unknown> {
  const pull = pullRequestInEvent(workflow);
  const found = api.get(api.repo(`git/commits/${commit}`), z.object({}));
  if (!pull) return found;
  return (
    (await found.catch(unlessMissing)) ??
    api.get(api.repo(`issues/${pull.number}/comments`), z.array(z.unknown()), { per_page: 1 })
  );
}

async function download(api: Api, path: string, ref: string): Promise<Buffer | undefined> {
  try {
    const address = api.repo(`contents/${path.split('/').map(encodeURIComponent).join('/')}`);
    return unwrapped(await api.bytes(address, { ref }));
  } catch (error) {
    if (error instanceof ApiFailure && /no commit found/i.test(error.message))
      throw new InputError(`The repository has no commit ${ref}. Run the job for the newest commit.`);
    return unlessMissing(error);
  }
}

/** Gitea sends its description of a file even when asked for the file itself. */
function unwrapped(bytes: Buffer): Buffer {
  const described = parseJson(bytes.toString('utf8'));
  return isObject(described) && described.encoding === 'base64' && typeof described.content === 'string'
    ? Buffer.from(described.content, 'base64')
    : bytes;
}
