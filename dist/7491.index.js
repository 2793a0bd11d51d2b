export const id=7491;export const ids=[7491];export const modules={87491:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BM:()=>projectFromFlags,
Dl:()=>maskSecretsIn,We:()=>parseArguments,Wp:()=>callsToScenarios,up:()=>withCalls});var _config_project_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29364);var _config_source_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
79397);var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87700);var _support_json_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(70933);var _support_secret_signs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
50428);var _support_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(15240);var _section_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(72161);function projectFromFlags(server,calls,context){
maskSecretsIn(server??{},context);const text=JSON.stringify({server,scenarios:callsToScenarios(calls)});return(0,_config_project_js__WEBPACK_IMPORTED_MODULE_0__.EG)({...(0,_config_source_js__WEBPACK_IMPORTED_MODULE_1__.
PJ)("lumen-bench.json",text),isUnsaved:true},context.cwd,context)}function maskSecretsIn(server,{secrets}){const{url="",headers={}}=server;for(const[name,value]of[...(0,_section_js__WEBPACK_IMPORTED_MODULE_5__.
f5)(server),...Object.entries({url,...headers})])for(const secret of value.includes("${env.")?[]:(0,_support_secret_signs_js__WEBPACK_IMPORTED_MODULE_3__.jW)(name,value))secrets.add(name,secret,"[secr\
et]")}function withCalls(project,calls){if(calls.length===0)return project;const written=project.source.value;const value={...written,scenarios:{...written.scenarios,...callsToScenarios(calls)}};return(0,
_config_project_js__WEBPACK_IMPORTED_MODULE_0__.EG)({...project.source,value},project.folder,project.context)}function callsToScenarios(calls){const uses=new Map;const entries=calls.map(call=>{const[,
tool="",json]=/^\s*([^\s{]*)\s*(.*)$/s.exec(call);if(!tool)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`Write --call as 'TOOL JSON', as in --call 'search {"q":"slow"}'.`);const use=uses.
set(tool,(uses.get(tool)??0)+1).get(tool);return[use===1?tool:`${tool}/${use}`,{tool,args:parseArguments(tool,json)}]});return Object.fromEntries(entries)}function parseArguments(tool,json){const args=json?
(0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.qF)(json):{};if((0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.Gv)(args))return(0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.to)(args,text=>text.replaceAll(
"${",()=>"$${"));throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`The arguments of ${tool} must be a JSON object, such as {"q":"slow"}. Found ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__.
hD)(json)}.`)}})};
