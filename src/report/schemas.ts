import { addReportSchema } from './add.js';
import { corpusReportSchema } from './corpus.js';
import { explainReportSchema } from './explain.js';
import { gateReportSchema } from './gate.js';
import { historyReportSchema } from './history.js';
import { initReportSchema } from './init.js';
import { ledgerReportSchema } from './ledger.js';
import { recordReportSchema } from './record.js';
import { trialReportSchema } from './trial.js';

/** The schema of each command's finished report. */
export const SCHEMAS = {
  add: addReportSchema,
  check: gateReportSchema,
  bless: gateReportSchema,
  diff: gateReportSchema,
  corpus: corpusReportSchema,
  explain: explainReportSchema,
  history: historyReportSchema,
  init: initReportSchema,
  ledger: ledgerReportSchema,
  record: recordReportSchema,
  trial: trialReportSchema,
};
