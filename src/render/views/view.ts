import type { AbortedReport } from '../../report/aborted.js';
import { type FinishedReport, isAborted, type Report } from '../../report/report.js';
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

type Command = FinishedReport['command'];
type View<Name> = (report: FinishedReport & { command: Name }, medium: Medium) => Block[];

const VIEWS: { [Name in Command]: View<Name> } = {
  add: addView,
  check: gateView,
  bless: gateView,
  diff: gateView,
  corpus: corpusView,
  explain: explainView,
  history: historyView,
  init: initView,
  ledger: ledgerView,
  record: recordView,
  trial: trialView,
};

/** Turns a report into a document, in the order that suits the medium. */
export function buildView(report: Report, medium: Medium): Document {
  const blocks = isAborted(report)
    ? abortedView(report, medium)
    : (VIEWS[report.command] as View<Command>)(report, medium);
  return { title: `lumen-bench ${report.command}`, blocks };
}

function abortedView(report: AbortedReport, medium: Medium): Block[] {
  return [
    { type: 'verdict', verdict: 'error', text: `lumen-bench ${report.command} could not run` },
    ...(medium === 'terminal' ? [] : measuredAt(report.run)),
    ...noticeBlocks(report, medium),
  ];
}
