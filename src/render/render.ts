import type { Report } from '../report/report.js';
import type { Format } from './formats.js';
import { jsonText } from './json.js';
import { markdownText } from './markdown.js';
import { terminalText } from './terminal.js';
import { viewOf } from './views/view.js';

export async function render(report: Report, format: Format, { colour = false } = {}): Promise<string> {
  switch (format) {
    case 'terminal':
      return terminalText(viewOf(report, 'terminal'), { colour });
    case 'json':
      return jsonText(report);
    case 'markdown':
      return markdownText(viewOf(report, 'comment'));
    case 'html':
      return (await import('./html/page.js')).htmlText(viewOf(report, 'page'));
  }
}
