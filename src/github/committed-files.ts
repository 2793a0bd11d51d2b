import * as z from 'zod/mini';
import { type ReadCommitted, readFromGit } from '../baseline/base.js';
import { InputError } from '../support/errors.js';
import { isWithin, relativePath } from '../support/files.js';
import { resolveCommit } from '../support/git.js';
import { isObject, parseJson } from '../support/json.js';
import type { Api } from './api.js';
import { adviceOn, ApiFailure } from './api-failure.js';
import type { Job } from './job.js';

/** Reads from the clone where it holds the commit, and otherwise, as after a shallow checkout, through the API. */
export async function filesAt({ checkout, api, workflow }: Job, commit: string): Promise<ReadCommitted> {
  const { root } = checkout;
  if (await resolveCommit(root, commit)) return readFromGit(root, commit);
  let commitExists: unknown;
  return async (file) => {
    if (!isWithin(root, file)) throw new InputError(`${file} is outside the repository. Move it inside.`);
    const read = async () => {
      const bytes = await download(api, relativePath(root, file), commit);
      // A missing commit and a missing permission answer 404 too, and must not pass for a missing file.
      if (!bytes) commitExists ??= await api.get(api.repo(`git/commits/${commit}`), z.object({}));
      return bytes;
    };
    return api.retrying(read, 0.4).catch((error: unknown) => {
      throw new InputError(adviceOn(error, 'contents: read', workflow));
    });
  };
}

async function download(api: Api, path: string, ref: string): Promise<Buffer | undefined> {
  try {
    const address = api.repo(`contents/${path.split('/').map(encodeURIComponent).join('/')}`);
    return unwrapped(await api.bytes(address, { ref }));
  } catch (error) {
    if (error instanceof ApiFailure && error.cause === 'not-found') return undefined;
    throw error;
  }
}

/** Gitea sends its description of a file even when asked for the file itself. */
function unwrapped(bytes: Buffer): Buffer {
  const described = parseJson(bytes.toString('utf8'));
  return isObject(described) && described.encoding === 'base64' && typeof described.content === 'string'
    ? Buffer.from(described.content, 'base64')
    : bytes;
}
