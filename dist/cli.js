#!/usr/bin/env node
import { t as e } from "./start-BvR5aR2z.js";
// src/cli/cli.main.ts
await e(process.argv.slice(2));
export {};
