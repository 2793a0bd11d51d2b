import { t as e } from "./start-JLQgC0-p.js";
// src/commands/meter/meter-worker.main.ts
await e();
export {};
