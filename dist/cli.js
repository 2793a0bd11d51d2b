#!/usr/bin/env node
import programs from './index.js';

await programs['cli']();
