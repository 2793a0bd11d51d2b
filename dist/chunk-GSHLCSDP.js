import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
function fnv1a64(data){let high=3421674724|0;let low=2216829733|0;for(const bytes of Array.isArray(data)?data:[data]){for(let index=0;index<bytes.length;index++){low^=bytes[index];const carry=(low>>>16)*435+((low&65535)*435>>>16)>>>16;high=Math.imul(high,435)+(low<<8)+carry|0;low=Math.imul(low,435)}}return[high,low].map(half=>(half>>>0).toString(16).padStart(8,"0")).join("")}function hashJson(value){
return fnv1a64(Buffer.from(JSON.stringify(value)))}export{fnv1a64,hashJson};
