import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
import{LIMITS,mebibytes}from"./chunk-D5NLWI2Z.js";var OVERSIZED=`sent a reply above the limit of ${mebibytes(LIMITS.replyBytes)}`;function labelled(stream,tail){return tail&&`--- end of ${stream} ---
${tail}`}export{OVERSIZED,labelled};
