import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
import{setFlagsFromString}from"node:v8";function collectGarbageSooner(){setFlagsFromString("--heap-growing-percent=30")}export{collectGarbageSooner};
