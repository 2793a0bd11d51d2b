export const id=7733;export const ids=[7733];export const modules={17733:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{commentFromCli:()=>commentFromCli});
var _render_render_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22225);var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87700);var _api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28943);var _comment_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(47318);var _comment_body_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(47987);var _workflow_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
62426);const NO_EVENT="--comment finds the pull request in GITHUB_EVENT_PATH, which is not set. Use it in a workflow.";async function commentFromCli(report,namedKey,context){const{env,progress}=context;
const warn=text=>progress.note(`warning: ${text}`);try{if(!env.GITHUB_EVENT_PATH)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__.dz(NO_EVENT);const workflow=(0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__.
S6)(env);const api=new _api_js__WEBPACK_IMPORTED_MODULE_2__.j(workflow,env.GITHUB_TOKEN||env.GH_TOKEN);const[key,document]=[(0,_comment_body_js__WEBPACK_IMPORTED_MODULE_4__.Td)(namedKey,["report"],env),
(0,_render_render_js__WEBPACK_IMPORTED_MODULE_0__.documentOf)(report,"comment")];await(0,_comment_js__WEBPACK_IMPORTED_MODULE_3__.l)({key,document,mayCreate:true},{workflow,api,context},warn)}catch(error){
warn((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__.bD)(error))}}})};
