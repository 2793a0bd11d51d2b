export const id=2321;export const ids=[2321];export const modules={82321:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{load:()=>load,resolve:()=>resolve});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
var sucrase__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(26305);const TYPESCRIPT=/\.[cm]?tsx?$/;const resolve=async(specifier,context,next)=>{try{return await next(specifier,context)}catch(error){
if(!specifier.startsWith("."))throw error;const candidates=[specifier.replace(/\.([cm]?)js(x?)$/,".$1ts$2"),`${specifier}.ts`,`${specifier}.js`,`${specifier}/index.ts`];for(const candidate of candidates){
try{return await next(candidate,context)}catch{}}throw error}};const load=async(url,context,next)=>{if(url.startsWith("file:")&&url.endsWith(".json"))return next(url,{...context,importAttributes:{type:"\
json"}});if(!url.startsWith("file:")||!TYPESCRIPT.test(url))return next(url,context);const filePath=(0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(url);const isCommonJs=url.endsWith(".cts");const{
code}=(0,sucrase__WEBPACK_IMPORTED_MODULE_2__.pd)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(filePath,"utf8"),{filePath,transforms:isCommonJs?["typescript","imports"]:["typescript"],
disableESTransforms:true});return{format:isCommonJs?"commonjs":"module",source:code,shortCircuit:true}}})};
