import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
import{loadTokenizer}from"./chunk-EAPPOB5L.js";import"./chunk-6NHRUANK.js";import{parentPort,workerData}from"node:worker_threads";var tokenizer=await loadTokenizer(workerData);parentPort.on("message",text=>parentPort.postMessage(tokenizer.count(text)));
