import { lstatSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { errnoOf, InputError } from '../../support/errors.js';
import { cannotRead, relativePath } from '../../support/files.js';
import type { ReadCommitted } from '../../support/git.js';
import { withLf } from '../../support/text.js';
import { removeFile, writeAtomically } from '../../support/write.js';
import { isSnapshotName } from './names.js';
import { isSnapshot } from './text.js';

/** The committed folder of snapshots. It may also hold the user's own files, which are never touched. */
export class SnapshotFolder {
  /** `name` is how messages refer to the folder. `read` gives the texts of `committed` in place of the files'. */
  constructor(
    readonly path: string,
    readonly name: string,
    private readonly committed: ReadonlyMap<string, string | undefined> = new Map(),
  ) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new InputError(
        `${name} is a file, but snapshots need a folder of that name. Move the file away.`,
      );
  }

  /**
   * Undefined if there is no such file. A symbolic link counts as missing, since it could lead out of the
   * project.
   */
  read(name: string): string | undefined {
    if (this.committed.has(name)) return this.committed.get(name);
    const path = join(this.path, name);
    try {
      return lstatSync(path).isSymbolicLink() ? undefined : decodeSnapshot(readFileSync(path));
    } catch (error) {
      if (errnoOf(error) === 'ENOENT') return undefined;
      throw cannotRead(`${this.name}/${name}`, error);
    }
  }

  /**
   * Lists the snapshots that are not in `wanted`. A file counts as a snapshot only if both its name and its
   * header match.
   */
  othersThan(wanted: ReadonlySet<string>): string[] {
    if (!statSync(this.path, { throwIfNoEntry: false })) return [];
    return readdirSync(this.path, { withFileTypes: true })
      .filter((file) => file.isFile() && isSnapshotName(file.name) && !wanted.has(file.name))
      .map((file) => file.name)
      .filter((name) => isOwnText(this.read(name) ?? ''));
  }

  write(name: string, text: string): void {
    const path = join(this.path, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
    const old = this.read(name)?.trim();
    if (old && !isOwnText(old))
      throw new InputError(
        `${this.name}/${name} is not a snapshot, but a snapshot needs its name. Move it away.`,
      );
    writeAtomically(path, text);
  }

  remove(name: string): void {
    removeFile(join(this.path, name));
  }

  /** A view of the folder in which these snapshots are as a commit has them. */
  async withCommitted(names: readonly string[], read: ReadCommitted): Promise<SnapshotFolder> {
    const texts = new Map<string, string | undefined>();
    for (const name of names) {
      // Without git, the file is compared as it is, and so shows as changed.
      const bytes = await read(join(this.path, name)).catch(() => null);
      if (bytes !== null) texts.set(name, bytes && decodeSnapshot(bytes));
    }
    return new SnapshotFolder(this.path, this.name, texts);
  }
}

/** A merge can put a conflict marker before the header. */
function isOwnText(text: string): boolean {
  return isSnapshot(text.replace(/^<{7}.*\n/, ''));
}

/** Undefined unless the config asks for snapshots. */
export function openSnapshotFolder({ config, files, context }: Project): SnapshotFolder | undefined {
  return config.snapshots
    ? new SnapshotFolder(files.snapshots, relativePath(context.cwd, files.snapshots))
    : undefined;
}

/**
 * Decodes a snapshot, and undoes what git or an editor may have changed: line ends, a byte-order mark and the
 * last newline.
 */
export function decodeSnapshot(bytes: Uint8Array): string {
  return `${withLf(new TextDecoder().decode(bytes)).trimEnd()}\n`;
}
