export const id=2615;export const ids=[2615];export const modules={22615:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{explain:()=>explain});
var _config_project_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29364);var _engine_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(49392);var _engine_measure_harness_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
46990);var _engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(49860);var _report_common_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(84069);var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87700);var _flags_project_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87491);var _flags_server_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(57682);var _run_command_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
9251);var _live_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(15866);const USUAL_REPEATS=5;function explain(options,context){return(0,_run_command_js__WEBPACK_IMPORTED_MODULE_8__.runCommand)("ex\
plain",options,context,async invocation=>{refuseMisuse(options,context);const{ids:ids2,only,file,call=[]}=options;const isLive=(0,_flags_server_js__WEBPACK_IMPORTED_MODULE_7__.G)(options);const project=chooseProject(
options,invocation);const repeat=options.repeat??(isLive||call.length>0?1:USUAL_REPEATS);const settings={...options,repeat,called:Object.keys((0,_flags_project_js__WEBPACK_IMPORTED_MODULE_6__.Wp)(call))};
const{baseline,warning}=ids2.length>0&&!isLive?usableBaseline(project):{};const spec={project,isLive,only:ids2.length>0?ids2:only};const inspectServer=async harness=>{const meanwhile=[(0,_engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_3__.
QE)(harness),Promise.all([__webpack_require__.e(1564),__webpack_require__.e(827),__webpack_require__.e(3778),__webpack_require__.e(1276),__webpack_require__.e(6311),__webpack_require__.e(5521)]).then(
__webpack_require__.bind(__webpack_require__,70827)),invocation.run()];const[run,{inspect}]=await Promise.all(meanwhile);return inspect(harness,run,baseline,settings)};const{rows,summary,problems,warnings,
offers}=await(file===void 0?(0,_engine_measure_harness_js__WEBPACK_IMPORTED_MODULE_2__.k)(spec,inspectServer):(await Promise.all([__webpack_require__.e(1564),__webpack_require__.e(827),__webpack_require__.
e(3778),__webpack_require__.e(1276),__webpack_require__.e(6311),__webpack_require__.e(5521),__webpack_require__.e(219)]).then(__webpack_require__.bind(__webpack_require__,80219))).inspectFile(file,project,
settings));return{...(0,_report_common_js__WEBPACK_IMPORTED_MODULE_4__.sq)("explain",await invocation.run(),problems,warning?[warning,...warnings]:warnings),ids:ids2,live:isLive?(0,_live_js__WEBPACK_IMPORTED_MODULE_9__.
IY)(options,offers[0],context.cwd):void 0,file,rows,summary}})}function chooseProject(options,invocation){const{context}=invocation;const{call=[],file,config}=options;if((0,_flags_server_js__WEBPACK_IMPORTED_MODULE_7__.
G)(options))return(0,_flags_project_js__WEBPACK_IMPORTED_MODULE_6__.BM)((0,_flags_server_js__WEBPACK_IMPORTED_MODULE_7__.F)(options,context.cwd,[context.cwd]).section,call,context);if(file!==void 0&&config===
void 0)return(0,_flags_project_js__WEBPACK_IMPORTED_MODULE_6__.BM)(void 0,[],context);return(0,_flags_project_js__WEBPACK_IMPORTED_MODULE_6__.up)(invocation.project(),call)}function refuseMisuse(options,{
cwd}){const{ids:ids2,only,file,config,call,env,header,without=[]}=options;const isLive=(0,_flags_server_js__WEBPACK_IMPORTED_MODULE_7__.G)(options);const refuse=(isWrong,message)=>{if(isWrong)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__.
dz(message)};refuse(ids2.length>0&&only?.length,"Give ids to look inside their replies, or --only to rank the waste, but not both.");refuse(ids2.includes(""),"An id is empty. Leave it out to rank the \
waste over all rows.");refuse(without.some(pointer=>!pointer.startsWith("/")),"--without takes a JSON pointer, as in --without '/items/*/url'.");refuse(file!==void 0&&(isLive||call||only||ids2.length>
0),"--file explains only that file. Leave out the server, the ids, --call and --only.");refuse(isLive&&config!==void 0,"Give --config, or name a server, but not both.");refuse(!isLive&&(env??header),"\
--env and --header need a server: a command after --, --url or --server.");refuse(!isLive&&file===void 0&&(0,_config_project_js__WEBPACK_IMPORTED_MODULE_0__.u0)(config,cwd)===void 0,`There is no lumen\
-bench.yml here, so name what to explain:
lumen-bench explain -- node server.js    a server's command, after --
lumen-bench explain --url URL            a server that is running
lumen-bench explain --server NAME        a server in .mcp.json
lumen-bench explain --file PATH          a saved reply, or any text`)}function usableBaseline(project){try{return{baseline:(0,_engine_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__.mF)(project)}}catch(error){
if(!(error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_5__.dz))throw error;return{warning:(0,_report_common_js__WEBPACK_IMPORTED_MODULE_4__.Sj)("unreadable-baseline",`Nothing is compared wi\
th the baseline. ${error.message}`)}}}}),15866:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IY:()=>describeLive,Zi:()=>describeFailedCall,
g:()=>listLiveWarnings});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _model_definition_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
27416);var _model_reply_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(77205);var _support_json_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(70933);var _support_secret_signs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
50428);var _support_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(15240);var _flags_section_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(72161);const PLAIN_WORD=/^[-@/._a-z]*[\d.]{0,9}$/;
function describeLive(flags,{server,definitions},cwd){const[example]=definitions.filter(tool=>(0,_model_definition_js__WEBPACK_IMPORTED_MODULE_2__.H9)(tool)&&listRequired(tool).length>0).sort((a,b)=>listRequired(
a).length-listRequired(b).length);return{server,serverArguments:quoteServer(flags,cwd),exampleCall:example&&draftCall(example)}}function listLiveWarnings({warnings}){const hidden="A tool calls other t\
ools by name. Those that the server does not list are not in the total.";return warnings.filter(({code})=>["cut-by-client","hidden-tools","refused-roots"].includes(code)).map(warning=>warning.code==="\
hidden-tools"?{...warning,message:hidden}:warning)}function describeFailedCall({tool:name,result},tools){const tool=tools.find(each=>each.name===name);const names=tools.map(each=>each.name);if(!tool)return`\
the server lists no such tool. ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__.h)(name,names)}`;const needs=listRequired(tool).length>0?`
It needs --call ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__.r7)(draftCall(tool))}`:"";return`the call failed: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__.hD)((0,_model_reply_js__WEBPACK_IMPORTED_MODULE_6__.
MB)(result).text,300)}${needs}`}function listRequired(tool){return[(0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__.ZS)(tool,"/inputSchema/required")??[]].flat().map(String)}function draftCall(tool){return`${tool.
name} ${JSON.stringify(Object.fromEntries(listRequired(tool).map(name=>[name,"\u2026"])))}`}function quoteServer({command,url,server,env=[],header=[]},cwd){const isPlain=[["",command[0]??""],...(0,_flags_section_js__WEBPACK_IMPORTED_MODULE_5__.
f5)({command})].every(([flag,word])=>!["secret","doubtful"].includes((0,_support_secret_signs_js__WEBPACK_IMPORTED_MODULE_3__.Bt)(flag))&&(PLAIN_WORD.test(word)||(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd,word))));return[...server===void 0?[]:["--server",(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__.r7)(server)],...url===void 0?[]:["\
--url <url>"],...header.map(()=>"--header <header>"),...env.map(variable=>`--env ${variable.split("=")[0]}`),...command.length===0?[]:["--",...isPlain?command.map(_support_text_js__WEBPACK_IMPORTED_MODULE_4__.
r7):["<server command>"]]].join(" ")}})};
