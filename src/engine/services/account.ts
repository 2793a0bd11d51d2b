import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../support/errors.js';
import type { Account } from '../../support/process/child.js';
import type { Scratch } from '../../support/process/scratch.js';

export const isRoot = process.getuid?.() === 0;

export function accountOf(user: string): Account {
  const idOf = (flag: string) => {
    const { status, stdout } = spawnSync('id', [flag, '--', user], { encoding: 'utf8' });
    if (status === 0) return Number(stdout);
    throw new InputError(`there is no account "${user}" on this machine. Most systems have "nobody".`);
  };
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/**
 * Lets a service that gives up root reach its scratch folders. With an `account`, the folders become that account's.
 * Without one, the service may switch to any account by itself, so its TMPDIR is open to all, as /tmp is.
 */
export function shareScratch(scratch: Scratch, account: Account | undefined): void {
  const parent = dirname(scratch.work);
  if (account) {
    for (const path of ['', ...readdirSync(parent, { recursive: true, encoding: 'utf8' })])
      chownSync(join(parent, path), account.uid, account.gid);
  } else {
    chmodSync(parent, 0o711);
    for (const folder of [scratch.work, scratch.system]) chmodSync(folder, 0o1777);
  }
}
