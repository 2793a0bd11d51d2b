import { isAborted, type Report } from '../../report/report.js';
import type { Document, Medium } from '../document.js';
import { abortedView } from './aborted.js';
import { gateView } from './gate/view.js';

/** What there is to say about a report, in the order that suits the medium. */
export function viewOf(report: Report, medium: Medium): Document {
  const title = `lumen-bench ${report.command}`;
  if (isAborted(report)) return { title, blocks: abortedView(report, medium) };
  switch (report.command) {
    case 'check':
    case 'bless':
      return { title, blocks: gateView(report, medium) };
  }
}
