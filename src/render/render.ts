import type { Report } from '../report/report.js';
import { REMOTE_LAUNCHER } from '../support/package.js';
import type { Document, Medium } from './document.js';
import type { Format } from './formats.js';
import { htmlText } from './html/page.js';
import { jsonText } from './json.js';
import { withLauncher } from './launcher.js';
import { markdownText } from './markdown.js';
import { terminalText } from './terminal.js';
import { buildView } from './views/view.js';

/** `launcher` is how the user started lumen-bench. Only a terminal uses it, and `colour`. */
export function render(report: Report, format: Format, { colour = false, launcher = REMOTE_LAUNCHER } = {}) {
  switch (format) {
    case 'terminal':
      return terminalText(documentOf(report, 'terminal', launcher), colour);
    case 'json':
      return jsonText(report);
    case 'markdown':
      return markdownText(documentOf(report, 'comment'));
    case 'html':
      return htmlText(documentOf(report, 'page'));
  }
}

/** The default `launcher` makes suggested commands work for a reader who has not installed lumen-bench. */
export function documentOf(report: Report, medium: Medium, launcher = REMOTE_LAUNCHER): Document {
  return withLauncher(buildView(report, medium), { launcher, config: report.run.config });
}
