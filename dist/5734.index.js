export const id=5734;export const ids=[5734];export const modules={25734:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{meterHook:()=>meterHook,
meterServer:()=>meterServer});var consumers_=__webpack_require__(38321);var errors=__webpack_require__(87700);var json=__webpack_require__(70933);var saved_text=__webpack_require__(42754);var external_node_crypto_=__webpack_require__(
77598);var format=__webpack_require__(6103);var meter_paths=__webpack_require__(92408);;const READ_TOOL=/^(?:read|read_?file|view|view_?file)$/i;const POST_TOOL_EVENT=/^(?:PostToolUse|AfterTool)$/i;const TEXT_POINTERS=[
"/file/content","/llmContent","/content",""];function builtinReadIn(event,root){const{tool_input:input,tool_response:response}=event;const tool=textIn(event.tool_name);if(!tool)throw new Error("the ev\
ent has no tool_name. Register --hook to run after a tool");if(!READ_TOOL.test(tool)||!POST_TOOL_EVENT.test(textIn(event.hook_event_name)??"PostToolUse"))return void 0;if((0,json.ZS)(response,"/error")||
(0,json.ZS)(response,"/type")==="file_unchanged")return void 0;const paths=(0,meter_paths.M)(input,root??textIn(event.cwd)??".");if(paths.length===0||!(0,json.Gv)(input))throw new Error(`the ${tool} e\
vent names no file in tool_input`);const time=textIn(event.timestamp);return{ts:time&&/\d/.test(time)?time:new Date().toISOString(),id:textIn(event.tool_use_id)??(time?void 0:(0,external_node_crypto_.
randomUUID)()),tool,route:format.DF,paths,isRead:true,failed:false,reply:(count,plain)=>plain?countRead(input,response,plain,count):{tokens:null}}}function textIn(value){return typeof value==="string"&&
value!==""?value:void 0}function countRead(input,response,plain,count){const text=TEXT_POINTERS.map(pointer=>textIn((0,json.ZS)(response,pointer))).find(Boolean);const{first,last}=findLines(input,response);
const partial=first>1||last<plain.lines||isCutShort(response,text,plain);if(text!==void 0)return{tokens:count(text),partial};if(!partial)return{tokens:plain.tokens};const lines=plain.text.split(/(?<=\n)/).
slice(first-1,last);return{tokens:count(lines.join("")),partial,estimated:true}}function isCutShort(response,text,plain){if((0,json.ZS)(response,"/file/truncatedByTokenCap")===true)return true;if(text===
void 0)return false;let position=0;for(const line of plain.text.split("\n").map(line2=>line2.trim())){const found=text.indexOf(line,position);if(found<0)return true;position=found+line.length}return false}
function findLines({offset,limit,start_line,end_line},response){const reported=positive((0,json.ZS)(response,"/file/numLines"));const start=reported?positive((0,json.ZS)(response,"/file/startLine")):positive(
offset)??positive(start_line);const first=start??1;if(reported)return{first,last:first-1+reported};return{first,last:positive(end_line)??first-1+(positive(limit)??Infinity)}}function positive(value){return Number(
value)>=1?Number(value):void 0}var meter_options=__webpack_require__(44626);var proxy=__webpack_require__(62592);var recorder=__webpack_require__(36744);var tap=__webpack_require__(193);;function meterServer(command,options){
const launch={command,cwd:process.cwd(),env:process.env};return(0,proxy.B)(launch,()=>new tap.C("meter-worker.js",options,(0,meter_options.m)("meter")))}async function meterHook(options){const warn=(0,
meter_options.m)("meter");try{const event=process.stdin.isTTY?void 0:(0,json.qF)((0,saved_text.t)(await(0,consumers_.buffer)(process.stdin),"stdin"));if(!(0,json.Gv)(event))throw new Error("--hook nee\
ds a post-tool hook's JSON object on stdin");const read=builtinReadIn(event,options.root);if(read)(await(0,recorder.L)(options,warn))(read)}catch(error){warn(`nothing was recorded: ${(0,errors.bD)(error).
replace(/\.$/,"")}.`)}}})};
