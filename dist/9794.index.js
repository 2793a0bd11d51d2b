export const id=9794;export const ids=[9794];export const modules={99794:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{aE:()=>locateCaptures,
bt:()=>listServedFolders,r0:()=>findFolders,ym:()=>SERVED});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _config_project_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29364);var _support_files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88020);var _support_json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
70933);const SERVED="x-served";function listServedFolders({folder,source}){const written=[(0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__.ZS)(source.value,`/${SERVED}`)].flat().filter(path=>typeof path===
"string");return written.map(path=>(0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__.dN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder,path)))}function findFolders(project){const cwd=(0,_config_project_js__WEBPACK_IMPORTED_MODULE_1__.
nA)(project,"server").cwd?.replace(/^\$\{(project|fixtures(\.abs)?)\}/,".")??".";return{cwd:(0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__.dN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(project.
folder,cwd)),served:listServedFolders(project)[0]}}function locateCaptures({folder,source}){return(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder,_support_files_js__WEBPACK_IMPORTED_MODULE_2__.
P2,"captures",source.name.replace(/^.*\//,""))}})};
