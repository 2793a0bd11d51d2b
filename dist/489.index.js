export const id=489;export const ids=[489];export const modules={90489:((module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.a(module,async(__webpack_handle_async_dependencies__,__webpack_async_result__)=>{
try{__webpack_require__.r(__webpack_exports__);var _worker_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(80898);await(0,_worker_js__WEBPACK_IMPORTED_MODULE_0__.J)();__webpack_async_result__()}catch(e){
__webpack_async_result__(e)}},1)}),80898:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J:()=>runMeterWorker});var external_node_worker_threads_=__webpack_require__(
75919);var recorder=__webpack_require__(36744);var tap=__webpack_require__(193);var external_node_crypto_=__webpack_require__(77598);var figures=__webpack_require__(52859);var reply=__webpack_require__(
77205);var errors=__webpack_require__(87700);var id_matcher=__webpack_require__(28733);var json=__webpack_require__(70933);var paths=__webpack_require__(92408);;const NOT_A_READ=new Set(`write edit cr\
eate delete remove move rename copy append insert replace patch update save set upload format
   add put modify apply touch stage commit push lint validate compile run exec execute info stat metadata exists`.split(/\s+/));const ROUTE=/^[\w.:/-]{1,64}$/;function recordToolCalls(options,record,warn){
const{root=".",pathPointer,routePointer,readTool}=options;const writers=new Set;const seemsToRead=tool=>{const words=tool.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);return!writers.has(tool)&&!words.some(
word=>NOT_A_READ.has(word.toLowerCase()))};const isRead=readTool?(0,id_matcher.S)(readTool):seemsToRead;return{listed(tools){for(const tool of tools)if((0,json.ZS)(tool,"/annotations/readOnlyHint")===
false)writers.add(tool.name)},ended({ts,tool,args},result){const route=routePointer&&(0,json.ZS)(result,routePointer);try{record({ts,id:(0,external_node_crypto_.randomUUID)(),tool,route:typeof route===
"string"&&ROUTE.test(route)?route:tool,paths:(0,paths.M)(args,root,pathPointer),isRead:isRead(tool),failed:result===void 0||(0,reply.bJ)(result),reply:count=>countResult(result,count)})}catch(error){warn(
`a call was not recorded: ${(0,errors.bD)(error)}.`)}}}}function countResult(result,count){if(!result||(result.content??result.structuredContent??result.error)===void 0)return{tokens:null};const{returned,
media,blobBytes}=(0,figures.wl)((0,reply.MB)(result),count);return{tokens:blobBytes>0?null:returned,estimated:media>0}};function runMeterWorker(){const options=external_node_worker_threads_.workerData;
return(0,tap.G)(async warn=>recordToolCalls(options,await(0,recorder.L)(options,warn),warn))}})};
