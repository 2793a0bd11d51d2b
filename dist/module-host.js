import { t as e } from "./start-gQng7c7L.js";
// src/engine/module-host/module-host.main.ts
await e(process.argv.slice(2));
export {};
