import { t as e } from "./start-CjQrtCIz.js";
// src/github/action-post.main.ts
await e();
export {};
