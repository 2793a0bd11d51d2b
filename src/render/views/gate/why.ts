import type { GateReport } from '../../../report/gate.js';
import type { Block, Medium } from '../../document.js';

export const whyBlocks: (report: GateReport, medium: Medium) => Block[] = () => [];
