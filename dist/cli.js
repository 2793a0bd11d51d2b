#!/usr/bin/env node
import { t as e } from "./start-DBsDtb7X.js";
// src/cli/cli.main.ts
await e(process.argv.slice(2));
export {};
