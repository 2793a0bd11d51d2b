export const id=5671;export const ids=[5671];export const modules={35671:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{countFormats:()=>countFormats});var _toon_format_toon__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(52460);var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96789);var js_yaml__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33243);var markdown_table__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(735);var _report_explain_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87389);var _support_json_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(70933);var _support_numbers_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(73085);var _json_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
92307);var _waste_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93441);const LEAST_SHARE_OF_JSON=.5;const LEAST_SHARE_FILLED=.25;const WRITERS={json:data=>JSON.stringify(data),yaml:data=>(0,js_yaml__WEBPACK_IMPORTED_MODULE_1__.
Bh)(data,{lineWidth:-1}),toon:writeToon,csv:data=>writeTable(data,rows=>(0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__.A)(rows)),markdown:data=>writeTable(data,writeMarkdown)};async function countFormats(payloads,count){
const found=payloads.map(findData);if(!found.every(each=>each!==void 0))return void 0;const formats={};for(const format of _report_explain_js__WEBPACK_IMPORTED_MODULE_2__.o){const texts=found.flatMap(
({prose,data})=>{const text=WRITERS[format](data);return text===void 0?[]:prose+text.replace(/\n$/,"")});if(texts.length===found.length)formats[format]=(0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_5__.
cz)(await Promise.all(texts.map(count)))}return formats}function findData(payload){const isStructured=payload.structured.length>payload.text.length&&!(0,_waste_js__WEBPACK_IMPORTED_MODULE_4__.sN)(payload);
const text=_waste_js__WEBPACK_IMPORTED_MODULE_4__.ee["double-encoded"](isStructured?payload.structured:payload.text);const documents=(0,_json_tree_js__WEBPACK_IMPORTED_MODULE_3__.IZ)(text).filter(({isPython})=>!isPython);
if((0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_5__.cz)(documents.map(({start,end})=>end-start))<=text.length*LEAST_SHARE_OF_JSON)return void 0;const values=documents.map(document=>(0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.
qF)((0,_json_tree_js__WEBPACK_IMPORTED_MODULE_3__.o$)(text,document)));const gaps=[{end:0},...documents].map(({end},index)=>text.slice(end,documents[index]?.start).trim());const prose=gaps.map(gap=>gap&&
`${gap}
`).join("");return{prose,data:values.length===1?values[0]:values}}function writeToon(data){try{return(0,_toon_format_toon__WEBPACK_IMPORTED_MODULE_7__.lF)(data)}catch{return void 0}}function writeTable(data,write){
const fields=(0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.Gv)(data)?flatten(data):[["",data]];const lists=fields.filter(([,value])=>holdsRecords(value));const list=lists.length===1&&lists[0][1];if(!Array.
isArray(list)||!list.every(_support_json_js__WEBPACK_IMPORTED_MODULE_6__.Gv))return void 0;const cells=list.map(record=>flatten(record));if(cells.flat().some(([,value])=>holdsRecords(value)))return void 0;
const columns=[...new Set(cells.flat().map(([key])=>key))];if(cells.flat().length<=columns.length*list.length*LEAST_SHARE_FILLED)return void 0;const rows=cells.map(entries=>{const record=new Map(entries);
return columns.map(key=>record.has(key)?writeCell(record.get(key)):"")});const others=fields.filter(field=>field!==lists[0]);return(others.length>0?`${JSON.stringify(Object.fromEntries(others))}
`:"")+write([columns,...rows])}function holdsRecords(value){return Array.isArray(value)&&value.some(_support_json_js__WEBPACK_IMPORTED_MODULE_6__.Gv)}function flatten(record,prefix=""){return Object.entries(
record).flatMap(([key,value])=>(0,_support_json_js__WEBPACK_IMPORTED_MODULE_6__.Gv)(value)&&Object.keys(value).length>0?flatten(value,`${prefix}${key}.`):[[prefix+key,value]])}function writeCell(value){
return typeof value==="string"?value:JSON.stringify(value)}function writeMarkdown(rows){const escaped=rows.map(row=>row.map(cell=>cell.replaceAll("|","\\|").replace(/\r?\n/g,"<br>")));return(0,markdown_table__WEBPACK_IMPORTED_MODULE_8__.
Q)(escaped,{alignDelimiters:false})}})};
