#!/usr/bin/env node
import { exitOnSignals } from '../support/cleanup.js';
import { runCli } from './cli.js';
import { exitOnWriteFailure } from './streams.js';

exitOnSignals();
exitOnWriteFailure();
await runCli(process);
