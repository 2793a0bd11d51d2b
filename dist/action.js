import { t as e } from "./start-DSTwnW4M.js";
// src/github/action.main.ts
await e();
export {};
