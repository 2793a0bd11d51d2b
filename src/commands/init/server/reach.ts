import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, resolve } from 'node:path';
import { envUses } from '../../../config/placeholders.js';
import type { Project } from '../../../config/project.js';
import { isWithin, realPathOf } from '../../../support/files.js';
import { settingsOf, workingFolder } from '../../flags/section.js';
import { entryIndex } from './entry.js';

// These functions find what a server's settings point to on this machine.

const NAMES_PROGRAM_FOLDER = /^((PYTHON|CLASS|NODE_|\w+_BROWSERS_)?PATH|VIRTUAL_ENV)$/;
const PROGRAM_EXTENSION = /^\.([cm]?[jt]s|py|rb|sh|jar|dll|exe|cmd)$/i;
const LOOPBACK = /^(\w+:\/\/(?:[^/]*@)?)?(?:localhost|127\.[\d.]+|\[::1\])(?::(\d+|\$\{[^}]*\}))?(?![\w.-])/;
const NAMES_LISTENING_HOST = /^-*((mcp|server|http)[-_])*(host(name)?|bind|listen|addr(ess)?)=?$/i;

/** The existing files and folders that the settings name, other than fixtures and programs. */
export function existingPathsIn(project: Project): { setting: string; path: string }[] {
  const { command = [], env, roots = [], cwd } = project.config.server!;
  const from = workingFolder({ cwd }, project.folder);
  const fixtureFolder = realPathOf(resolve(project.folder, project.config.fixtureDir));
  const settings = [
    // The words up to the server's script belong to its launcher.
    ...settingsOf({ command: command.slice(entryIndex(command)), env }),
    ...[roots].flat().map((root): [string, string] => ['roots', root]),
  ];
  return settings
    .filter(([name]) => !NAMES_PROGRAM_FOLDER.test(name))
    .flatMap(([name, written]) => {
      const value = filledIn(written, project);
      // A path can be part of a list, a DSN or a mount, as in `/notes:/data`.
      return [value, ...value.split(/[:;,=]/)]
        .filter((part) => part !== '' && !part.includes('${'))
        .map((part) => realPathOf(resolve(from, part.replace(/^~(?=$|[/\\])/, homedir))))
        .filter((path) => !isWithin(fixtureFolder, path) && isData(path))
        .map((path) => ({ setting: name || written, path }));
    });
}

function isData(path: string): boolean {
  if (!existsSync(path)) return false;
  const stats = statSync(path);
  const isProgram = extname(path) ? PROGRAM_EXTENSION.test(extname(path)) : (stats.mode & 0o111) !== 0;
  return stats.isDirectory() || (stats.isFile() && !isProgram);
}

/** Whether a setting holds a loopback address other than the one that the server itself listens on. */
export function namesOtherLocalProgram(project: Project): boolean {
  const server = project.config.server!;
  const own = LOOPBACK.exec(filledIn(server.url ?? '', project));
  return settingsOf(server).some(([name, value]) => {
    const address = LOOPBACK.exec(filledIn(value, project));
    if (!address || !own) return address !== null;
    const [, scheme, port] = address;
    // A host without a scheme or port is the server's own address in `--host localhost`, but another
    // program's in `DB_HOST=localhost`.
    return scheme || port ? port !== own[2] : !NAMES_LISTENING_HOST.test(name);
  });
}

/** Fills in the placeholders whose values are known before a run, and leaves the others. */
function filledIn(text: string, { folder, context }: Project): string {
  return text.replace(/\$\{[^}]*\}/g, (written) => {
    const [use] = envUses(written, []);
    if (use) return context.env[use.name] || (use.fallback ?? written);
    return written === '${project}' ? folder : written;
  });
}
