import { t as e } from "./start-KKaLCrYw.js";
// src/github/action.main.ts
await e();
export {};
