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
 * Makes the scratch folders usable by a service that drops root privileges. If `account` is given, it becomes
 * their owner. If not, we cannot know which account the service will switch to, so the folders are made
 * writable by everyone, like /tmp.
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
