import { t as e } from "./start-CdGyIAbZ.js";
// src/github/action.main.ts
await e();
export {};
