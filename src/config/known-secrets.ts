import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import type { Context } from '../support/context.js';
import { ifPossible } from '../support/errors.js';
import { listFoldersToRepository, relativePath } from '../support/files.js';
import { eachString } from '../support/json.js';
import { firstMatch } from '../support/pattern.js';
import { decodeLeniently } from '../support/saved-text.js';
import { envUses } from './placeholders.js';
import type { Config } from './schema.js';
import type { Source } from './source.js';

const ENV_FILE = /^\.env(rc|[.-].+)?$|\.env$|^\.dev\.vars$/;
const SAMPLE_FILE = /example|sample|template|dist|defaults/i;

/** Tells the redactor what a project lists, what lies around it, and what it holds in the open. */
export function learnSecrets(config: Config, source: Source, folder: string, context: Context): void {
  const { env, secrets, usesRealSecrets } = context;
  const standIns = config.upstream?.secrets ?? {};
  const limit = { rule: 'notSecrets', seconds: config.server?.timeout ?? 30 };
  const isExcepted = (value: string) =>
    config.notSecrets.some((pattern) => firstMatch(pattern, [value], limit));
  secrets.guardsReplies = !usesRealSecrets;
  if (usesRealSecrets) {
    for (const [name, standIn] of Object.entries(standIns)) secrets.add(name, env[name] ?? '', standIn);
  }
  const fixtures = [...config.fixtures.values()].map((fixture) => 'command' in fixture && fixture.command);
  // The whole config is read, so that a run with `--only` masks the same text as a full run.
  const written = Object.entries(source.value as object).filter(([key]) => !key.startsWith('x-'));
  for (const { name, fallback } of envUses({ ...Object.fromEntries(written), fixtures }, [])) {
    const value = env[name];
    if (value && value !== fallback && !Object.hasOwn(standIns, name) && !isExcepted(value))
      secrets.add(name, value);
  }

  secrets.addEnvironment(env);
  for (const path of listEnvFiles(folder, config, context.cwd, !source.isUnsaved)) {
    // A server reads past a comment in another encoding, so that must not hide the file's secrets.
    const text = ifPossible(() => decodeLeniently(readFileSync(path))) ?? '';
    // A `#` inside a bare value starts a comment for Node's dotenv, and not for Python's or a shell.
    for (const reading of [text.replace(/=([^\s"'`#]+#[^\s']*)/g, "='$1'"), text])
      secrets.addEnvironment(parseEnv(reading), relativePath(context.cwd, path));
  }

  // The server of a project with no file comes from flags, which may hold a real key.
  eachString(source.isUnsaved ? [...config.scenarios.values()] : source.value, (text) =>
    secrets.spareTexts([text]),
  );
  const answers = [config.upstream, ...config.scenarios.values()].flatMap((each) => each?.answers ?? []);
  let answerTexts: string[] | undefined;
  const read = (file: string) => ifPossible(() => readFileSync(resolve(folder, file), 'utf8')) ?? '';
  secrets.spareIf(
    (value) =>
      isExcepted(value) ||
      (answerTexts ??= answers.flatMap(({ file }) => (file ? read(file) : []))).some((text) =>
        text.includes(value),
      ),
  );
}

/** Looks where a server would: in its own folder, beside its arguments, one folder down, and up to the repository's root. */
function listEnvFiles(folder: string, { server }: Config, cwd: string, isProject: boolean): string[] {
  const serverFolder = resolve(folder, server?.cwd?.replace('${project}', '.') ?? '.');
  const words = (server?.command ?? []).map((word) =>
    word.replace(/^-[^=]*=/, '').replace('${project}', folder),
  );
  const relative = words.filter((word) => /^[^/].*\/|env/.test(word));
  const list = (each: string) => ifPossible(() => readdirSync(each)) ?? [];
  const folders = new Set([
    folder,
    serverFolder,
    cwd,
    ...(listFoldersToRepository(folder) ?? []),
    // Outside a project, as under `explain` in a home folder, the folders below belong to other things.
    ...(isProject ? list(folder).map((name) => join(folder, name)) : []),
    ...relative.map((word) => dirname(resolve(serverFolder, word))),
  ]);
  return [...folders].flatMap((each) =>
    list(each)
      .filter((name) => ENV_FILE.test(name) && !SAMPLE_FILE.test(name))
      .map((name) => join(each, name))
      // A password manager can make `.env` a pipe, and Python can make it a folder.
      .filter((path) => ifPossible(() => statSync(path).isFile())),
  );
}
