import { appendFileSync } from 'node:fs';
import { type Block, code, type Document, heading, paragraph } from '../render/document.js';
import { fittedMarkdown } from '../render/fit.js';
import { markdownText } from '../render/markdown.js';
import { MIB } from '../support/limits.js';

/** Above 1 MiB the runner drops the whole summary. */
const MOST_BYTES = MIB - 1024;
const MOST_PATCH_BYTES = MIB / 2;

export function writeSummary(path: string, document: Document, patch: string | undefined): void {
  const ending = patch === undefined ? '' : `\n${patchSection(patch)}`;
  const room = MOST_BYTES - Buffer.byteLength(ending);
  const notice = paragraph(
    'Shortened to fit a job summary. The JSON report at the output ',
    code('report-path'),
    ' is whole.',
  );
  appendFileSync(path, fittedMarkdown(document, (text) => Buffer.byteLength(text) <= room, notice) + ending);
}

/** A patch is of use only whole and unaltered, so where it cannot be shown so it is not shown at all. */
function patchSection(patch: string): string {
  const section = (...blocks: Block[]) =>
    markdownText({ title: '', blocks: [heading('Baseline patch'), ...blocks] });
  const shown = section(
    paragraph(
      'To bless without the toolchain, save this as ',
      code('bless.patch'),
      ', run ',
      code('git apply bless.patch'),
      " in the repository's top folder, and commit the baseline. If it does not apply, merge the base branch first.",
    ),
    { type: 'code', language: 'diff', text: patch },
  );
  if (shown.includes(patch) && Buffer.byteLength(shown) <= MOST_PATCH_BYTES) return shown;
  return section(
    paragraph(
      'The patch is too large to show here, or holds characters that cannot be shown. Upload the file at the output ',
      code('patch-path'),
      ' as an artifact to get it.',
    ),
  );
}
