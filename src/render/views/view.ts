import type { AbortedReport } from '../../report/aborted.js';
import { isAborted, type Report } from '../../report/report.js';
import type { Block, Document, Medium } from '../document.js';
import { addView } from './add.js';
import { measuredAt } from './common.js';
import { corpusView } from './corpus.js';
import { explainView } from './explain/view.js';
import { gateView } from './gate/view.js';
import { historyView } from './history/view.js';
import { initView } from './init.js';
import { ledgerView } from './ledger.js';
import { noticeBlocks } from './notices.js';
import { recordView } from './record.js';
import { trialView } from './trial/view.js';

/** Turns a report into a document, in the order that suits the medium. */
export function buildView(report: Report, medium: Medium): Document {
  return { title: `lumen-bench ${report.command}`, blocks: chooseView(report, medium) };
}

function chooseView(report: Report, medium: Medium): Block[] {
  if (isAborted(report)) return abortedView(report, medium);
  switch (report.command) {
    case 'add':
      return addView(report, medium);
    case 'check':
    case 'bless':
    case 'diff':
      return gateView(report, medium);
    case 'corpus':
      return corpusView(report, medium);
    case 'explain':
      return explainView(report, medium);
    case 'history':
      return historyView(report, medium);
    case 'init':
      return initView(report, medium);
    case 'ledger':
      return ledgerView(report, medium);
    case 'record':
      return recordView(report, medium);
    case 'trial':
      return trialView(report, medium);
  }
}

function abortedView(report: AbortedReport, medium: Medium): Block[] {
  return [
    { type: 'verdict', verdict: 'error', text: `lumen-bench ${report.command} could not run` },
    ...(medium === 'terminal' ? [] : measuredAt(report.run)),
    ...noticeBlocks(report, medium),
  ];
}
