#!/usr/bin/env node
import { cli } from './index.js';
await (await cli()).runCli(process.argv.slice(2));
