import { runPostStep } from './action.js';

await runPostStep();
