import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { envUses } from '../../config/placeholders.js';
import { FixtureCatalogue } from '../../engine/fixtures/catalogue.js';
import { hashInputs } from '../../engine/fixtures/copy.js';
import type { MeasuredRun, Measurement } from '../../engine/measure/run.js';
import { select, type Spec } from '../../engine/measure/spec.js';
import { indexRows } from '../../model/entry.js';
import type { Reply } from '../../model/reply.js';
import { type RowKey, rowKeyOf } from '../../model/row.js';
import type { Warning } from '../../report/common.js';
import { relativePath, stateFolder } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import { parseJson } from '../../support/json.js';
import { VERSION } from '../../support/package.js';
import { writeAtomically } from '../../support/write.js';

type Saved = Omit<MeasuredRun, 'rows' | 'replies'> & {
  rows: Measurement[];
  replies: Record<string, Reply[]>;
};

/** What came of each commit that was tried on the same inputs. It is a cache, which only this release reads. */
export async function openSavedRuns(spec: Spec, setup: string | undefined) {
  const { project } = spec;
  const key = await hashConditions(spec, setup);
  const folder = stateFolder(project.folder, 'history');
  const locate = (commit: string) => join(folder, `${commit}-${key}.json`);
  const unsaved = { selection: select(spec), fixtures: new Map(), skipped: new Map() };
  return {
    folder: relativePath(project.context.cwd, folder),
    load(commit: string): MeasuredRun | Warning | undefined {
      if (!existsSync(locate(commit))) return undefined;
      const saved = parseJson(readFileSync(locate(commit), 'utf8')) as Saved | Warning | undefined;
      if (!saved || !('rows' in saved)) return saved;
      const replies = { load: (row: RowKey) => saved.replies[rowKeyOf(row)] };
      return { ...saved, ...unsaved, rows: indexRows(saved.rows), replies };
    },
    save(commit: string, result: MeasuredRun | Warning): void {
      writeAtomically(locate(commit), JSON.stringify('rows' in result ? toJson(result) : result));
    },
  };
}

/** A secret can be in the definitions as they were sent, and in the reply of a row with a problem. */
function toJson({ tokenizer, problems, warnings, offers, rows, replies }: MeasuredRun) {
  const sound = [...rows].filter(([, row]) => row.problems.length === 0);
  return {
    ...{ tokenizer, problems, warnings, rows: [...rows.values()] },
    offers: offers.map((offer) => ({ ...offer, definitions: [] })),
    replies: Object.fromEntries(sound.map(([key, row]) => [key, replies.load(row)])),
  };
}

/** Hashes what a measurement depends on besides the commit. Figures that are not frozen hold for a day. */
async function hashConditions(spec: Spec, setup: string | undefined): Promise<string> {
  const { project, only, isLive } = spec;
  const { config, configHash, source, context } = project;
  const fixtures = new FixtureCatalogue(project);
  await fixtures.getAll([...config.fixtures.keys()]);
  const upstream =
    config.upstream && (await (await import('../../engine/upstream/upstream.js')).startUpstream(project));
  return hashJson([
    ...[VERSION, process.version, configHash, only, setup, isLive && new Date().toDateString()],
    [...fixtures.hashes],
    [undefined, ...select(spec).scenarios].map((scenario) => upstream?.hashAnswersFor(scenario)),
    await hashInputs(
      project,
      [...config.services.values()].flatMap(({ inputs }) => inputs),
    ),
    envUses(source.value, []).map(({ name }) => context.env[name]),
  ]);
}
