import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
import{rowKeyOf}from"./chunk-WAFENN5Q.js";var CHANNEL_NAMES=["text","structured","media"];function indexEntries(entries){return new Map([...entries].map(entry=>[rowKeyOf(entry),entry]))}export{CHANNEL_NAMES,indexEntries};
