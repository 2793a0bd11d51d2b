import { appendFileSync } from 'node:fs';
import { type Block, code, type Document, heading, paragraph } from '../render/document.js';
import { fittedMarkdown } from '../render/fit.js';
import { markdownText } from '../render/markdown.js';
import { MIB } from '../support/limits.js';
import type { Blessing } from './patch.js';

/** Above 1 MiB the runner drops the whole summary. */
const MOST_BYTES = MIB - 1024;
const MOST_PATCH_BYTES = MIB / 2;
/**
 * A line added after the patch, which git ignores. GitHub's copy button drops the final newline. Without this
 * line, the last hunk would lose its newline and git would reject the patch.
 */
const PATCH_END = '# End of the patch\n';

export function writeSummary(path: string, document: Document, blessing: Blessing | undefined): void {
  const ending = blessing ? `\n${patchSection(blessing)}` : '';
  const room = MOST_BYTES - Buffer.byteLength(ending);
  const notice = paragraph(
    'Shortened to fit a job summary. The JSON report at the output ',
    code('report-path'),
    ' is whole.',
  );
  appendFileSync(path, fittedMarkdown(document, (text) => Buffer.byteLength(text) <= room, notice) + ending);
}

function patchSection({ patch, files }: Blessing): string {
  const asPatch = paragraph(
    'To bless without the toolchain, save this as ',
    code('bless.patch'),
    ', run ',
    code('git apply bless.patch'),
    " in the repository's top folder, and commit the result. If it does not apply, merge the base branch first.",
  );
  const asArtifact = paragraph(
    'The patch is too large to show here, or holds characters that cannot be shown. Upload the file at the output ',
    code('patch-path'),
    ' as an artifact to get it.',
  );
  return (
    copyable(asPatch, 'diff', patch.toString('utf8') + PATCH_END) ?? wholeFile(files) ?? section(asArtifact)
  );
}

function wholeFile([file, ...others]: Blessing['files']): string | undefined {
  if (!file?.text || others.length > 0) return undefined;
  const lead = paragraph(
    'To bless without the toolchain, merge the base branch, replace all of ',
    code(file.name),
    ' with this, and commit it.',
  );
  return copyable(lead, 'json', file.text);
}

/**
 * Returns a section that shows `text` for copying. Returns undefined if the text is too large, or if copying
 * would alter it, as by losing a carriage return or a byte-order mark.
 */
function copyable(lead: Block, language: 'diff' | 'json', text: string): string | undefined {
  const isIntact = section({ type: 'code', text }).includes(text) && !text.includes('\ufeff');
  // The runner masks each line of a secret wherever it occurs, and a JSON secret has lines of one bracket. A
  // fence cannot escape them, so this is the HTML that GitHub makes of one.
  const escaped = text.replace(/[&<>{}[\]]/g, (character) => `&#${character.charCodeAt(0)};`);
  const shown = `${section(lead)}\n<pre lang="${language}"><code>${escaped}</code></pre>\n`;
  return isIntact && Buffer.byteLength(shown) <= MOST_PATCH_BYTES ? shown : undefined;
}

function section(...blocks: Block[]): string {
  return markdownText({ title: '', blocks: [heading('Baseline patch'), ...blocks] });
}
