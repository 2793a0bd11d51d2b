export const id=9913;export const ids=[9913];export const modules={66730:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b$:()=>checkOut,
dc:()=>listInstalled,eM:()=>isVenv,j$:()=>isInstalled});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87700);var _support_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88020);var _support_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(32003);var _support_process_run_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
67876);async function checkOut(root,commit,folder,context,leftOut){const run=async(cwd,args,env={})=>{const settings=[`hooksPath=${folder}/.git/none`,"sparseCheckout=","splitIndex=","fsmonitor="];const command=[
"git",...settings.flatMap(setting=>["-c",`core.${setting}`]),...args];const launch={command,cwd,env:{...context.env,...env},secrets:context.secrets};const{failure,tail}=await(0,_support_process_run_js__WEBPACK_IMPORTED_MODULE_5__.
c)(launch);if(failure)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`git ${args[0]} ${failure} in ${cwd}.`,{detail:tail})};await run(root,["clone","--quiet","--shared","--no-checkout","\
--template=",".",folder]);const objects=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,await(0,_support_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(root,["rev-parse","--git-path","objects"]));node_fs__WEBPACK_IMPORTED_MODULE_0__.
writeFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,".git/objects/info/alternates"),`${objects}
`);const head=commit??await(0,_support_git_js__WEBPACK_IMPORTED_MODULE_4__.WL)(root,"HEAD");const index={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,".git/index")};if(head)await run(
folder,["update-ref","--no-deref","HEAD",head]);if(head)await run(root,["read-tree",head],index);if(commit)await run(root,["checkout-index","--all",`--prefix=${(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__.
Wx)(folder)}/`],index);const listing=commit?["ls-tree","-r","-z","--name-only",commit]:["ls-files","-z","--cached","--others","--exclude-standard"];const listed=await(0,_support_git_js__WEBPACK_IMPORTED_MODULE_4__.
$Y)(root,listing);if(listed===void 0)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`git cannot list the files of ${root}.`);const names=[];for(const name of new Set(listed.split("\0").filter(
Boolean))){const[from,to]=[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,name),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,name)];if(!commit&&leftOut.some(each=>(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__.
UO)(each,from)))continue;const stats=node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(commit?to:from,{throwIfNoEntry:false});if(stats?.isDirectory()&&node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(from,".git"))){const pinned=commit&&await(0,_support_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(root,["rev-parse",`${commit}:${name}`]);for(const inner of await checkOut(from,pinned,to,context,leftOut))
names.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(name,inner))}else if(stats&&!stats.isDirectory()){if(!commit)node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(from,to,{verbatimSymlinks:true});names.
push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(name))}}return names}const isVenv=folder=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"p\
yvenv.cfg"));const isInstalled=folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)==="node_modules"||isVenv(folder);async function listInstalled(root){const list=(...flags)=>(0,_support_git_js__WEBPACK_IMPORTED_MODULE_4__.
$Y)(root,["ls-files","-z","--others","--directory",...flags]);const names=[await list(),await list("--ignored","--exclude-standard")].join("").split("\0");return[...new Set(names)].flatMap(name=>name?
(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,name):[]).filter(isInstalled)}}),17831:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Z:()=>specFromFlags});var _config_project_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29364);var _config_source_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79397);var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87700);var _flags_project_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87491);var _flags_server_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(57682);function specFromFlags(options,invocation,line){
const{context}=invocation;const{only,call=[]}=options;const saved=(0,_config_project_js__WEBPACK_IMPORTED_MODULE_0__.u0)(options.config,context.cwd)?invocation.project():void 0;const isNamed=line!==void 0||
options.command.length>0;if(!saved&&!isNamed)throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz("There is no config here, so give the server's command after --, as in `-- node server.js`.");
const words=options.command.length>0?options.command:["unused"];const{command,env,build}=(0,_flags_server_js__WEBPACK_IMPORTED_MODULE_4__.F)({...options,command:words},context.cwd,[]).section;const source=saved?.
source??(0,_config_source_js__WEBPACK_IMPORTED_MODULE_1__.PJ)("lumen-bench.json","{}");const written=source.value;const server={...written.server,...isNamed&&{command:line??command,module:void 0},...env&&
{env:{...saved?.config.server?.env,...env}},...build&&{build}};const value={...written,server,scenarios:{...written.scenarios,...(0,_flags_project_js__WEBPACK_IMPORTED_MODULE_3__.Wp)(call)}};const isUnsaved=isNamed||
Boolean(env);const project=(0,_config_project_js__WEBPACK_IMPORTED_MODULE_0__.EG)({...source,value,isUnsaved},saved?.folder??context.cwd,context);(0,_flags_project_js__WEBPACK_IMPORTED_MODULE_3__.Dl)(
{command:isNamed?project.config.server.command:[],env},context);project.config.snapshots=!("measure"in options);for(const scenario of project.config.scenarios.values())scenario.gate="exact";return{project,
only,isLive:!saved}}}),35596:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F:()=>measureVersion});var _engine_measure_again_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
72477);var _engine_measure_harness_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(46990);var _engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(49860);var _engine_measure_spec_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
70770);function measureVersion(spec,earlier=[]){return(0,_engine_measure_harness_js__WEBPACK_IMPORTED_MODULE_1__.k)(spec,async harness=>{const run=await(0,_engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_2__.
QE)(harness);if(run.rows.size===0)throw(0,_engine_measure_spec_js__WEBPACK_IMPORTED_MODULE_3__.Pq)(spec);const unseen=[...run.rows].flatMap(([key,row])=>earlier.some(({rows})=>rows.get(key)?.digest===
row.digest&&!rows.get(key).instability)?[]:row);return(0,_engine_measure_again_js__WEBPACK_IMPORTED_MODULE_0__.P)(harness,run,unseen)})}}),12115:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>openRepository});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var config_project=__webpack_require__(
29364);var errors=__webpack_require__(87700);var files=__webpack_require__(88020);var git=__webpack_require__(32003);var json=__webpack_require__(70933);var environment=__webpack_require__(3136);var run=__webpack_require__(
67876);var process_scratch=__webpack_require__(39211);var checkout=__webpack_require__(66730);var promises_=__webpack_require__(58500);var escape_string_regexp=__webpack_require__(48764);;const ABSOLUTE_PATH=/(?<=^|[\s=:;"'])\/[^\s:;"']+/g;
function movePaths(text,moves){const copies=new Map(moves.flatMap(([from,to])=>[[from,to],[(0,files.Wx)(from),(0,files.Wx)(to)]]));const folders=[...copies.keys()].map(escape_string_regexp.A).join("|");
const pattern=new RegExp(`(?<![\\w.-])(?:${folders})(?![^\\s\\\\/:;,"'])`,"g");const move=part=>part.replace(pattern,folder=>copies.get(folder));return move(text).replace(ABSOLUTE_PATH,path=>{const inRealFolder=(0,
external_node_path_.join)((0,files.dN)((0,external_node_path_.dirname)(path)),path.slice((0,external_node_path_.dirname)(path).length));const real=[inRealFolder,(0,files.dN)(path)].find(each=>move(each)!==
each);return real===void 0?path:move(real)})}function copyLink(original,link,moves){const named=(0,external_node_path_.resolve)((0,external_node_path_.dirname)(original),external_node_fs_.readlinkSync(
original));const target=[named,(0,files.dN)(named)].flatMap(path=>moves.flatMap(([from,to])=>(0,files.UO)(from,path)?(0,external_node_path_.join)(to,(0,files.iZ)(from,path)):[]));const isFolder=external_node_fs_.
statSync(named,{throwIfNoEntry:false})?.isDirectory();external_node_fs_.symlinkSync(target[0]??named,link,isFolder?"junction":"file")}const HOLDS_PATHS=/\/(\.?bin|Scripts|site-packages)\/[^/]+$/;const TOOL_CACHE=/\/node_modules\/\.(?!(bin|pnpm|store|bun|deno)$)[^/]+$/;
async function copyInstalled(from,to,moves){external_node_fs_.mkdirSync(to,{recursive:true});await(0,promises_.setImmediate)();for(const entry of external_node_fs_.readdirSync(from,{withFileTypes:true})){
const[source,copy]=[(0,external_node_path_.join)(from,entry.name),(0,external_node_path_.join)(to,entry.name)];if(entry.isSymbolicLink())copyLink(source,copy,moves);else if(entry.isDirectory()&&!TOOL_CACHE.
test((0,files.Wx)(copy)))await copyInstalled(source,copy,moves);else if(entry.isFile()){external_node_fs_.copyFileSync(source,copy,external_node_fs_.constants.COPYFILE_FICLONE);if(HOLDS_PATHS.test((0,
files.Wx)(copy)))movePathsIn(copy,moves);else if(entry.name.endsWith(".py"))external_node_fs_.utimesSync(copy,new Date,external_node_fs_.statSync(source).mtime)}}}function movePathsIn(file,moves){const isLink=external_node_fs_.
lstatSync(file).isSymbolicLink();const bytes=isLink?external_node_fs_.readlinkSync(file,"buffer"):external_node_fs_.readFileSync(file);const text=isLink||moves.some(([from])=>bytes.includes(from))?(0,
files.b6)(bytes):void 0;const moved=text&&movePaths(text,moves);if(!moved||moved===text)return;if(!isLink)return external_node_fs_.writeFileSync(file,moved);external_node_fs_.rmSync(file);external_node_fs_.
symlinkSync(moved,file)}var measure=__webpack_require__(35596);var soundness=__webpack_require__(16572);;const isWindows=process.platform==="win32";const LEADS_BACK=/^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)|CARGO_TARGET_DIR|UV_PROJECT_ENVIRONMENT)$/;
const NO_BUILD=" It ran without the files that git ignores. If it needs a build, give --build.";async function openRepository(spec,setup){const{project}=spec;const{progress}=project.context;const{command,
module,build}=(0,config_project.nA)(project,"server");if(!command&&!module)throw new errors.dz("Every commit has the same server.url. Add its `command`.");await(0,git.Cc)(project.folder,"Commits are r\
ead from git");const root=(0,files.dN)(await(0,git.$Y)(project.folder,["rev-parse","--show-toplevel"])||project.folder);const installed=await(0,checkout.dc)(root);const scratch=(0,process_scratch.l)();
if((0,files.UO)(root,scratch.work))throw new errors.dz("Set TMPDIR to a folder outside the repository.");const copy=(0,external_node_path_.join)(scratch.work,(0,external_node_path_.basename)(root));const folder=(0,
external_node_path_.join)(copy,(0,files.iZ)(root,(0,files.dN)(project.folder)));const{VIRTUAL_ENV:active=root}=project.context.env;const moves=installed.map(each=>[(0,files.dN)(each),(0,external_node_path_.
join)(copy,(0,files.iZ)(root,each))]);if((0,checkout.eM)(active)&&!(0,files.UO)(root,(0,files.dN)(active)))moves.push([(0,external_node_path_.resolve)(active),(0,external_node_path_.join)(setup?folder:
scratch.work,".venv")]);const allMoves=[...moves,[root,copy]];let isCodeProven=false;async function prepare(commit,moved){(0,process_scratch.d)(scratch.work);const names=await(0,checkout.b$)(root,commit,
copy,moved.context,installed);if(!(0,external_node_fs_.existsSync)(folder))throw new errors.yJ(`It has no folder ${(0,files.iZ)(copy,folder)}.`);if((0,external_node_path_.dirname)(root)!==(0,external_node_path_.
dirname)((0,external_node_path_.dirname)(root)))for(const name of names)movePathsIn((0,external_node_path_.join)(copy,name),allMoves);const version={root,copy,names,installed,spec:{...spec,project:moved,
inputs:project}};const hasPython=names.some(name=>name.endsWith(".py"));if(setup)await runSetup(setup,moved);else(0,soundness.lR)(version);for(const[from,to]of moves.filter(([from2])=>!setup&&(hasPython||
!(0,checkout.eM)(from2))))if((0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(to))&&!(0,external_node_fs_.existsSync)(to))await copyInstalled(from,to,allMoves);if(hasPython)await(0,soundness.
at)(version);return version}return{...{spec,setup,root,close:()=>scratch.remove()},resolve:async ref=>{const commit=await(0,git.WL)(root,ref);if(commit)return commit;throw new errors.dz(`There is no c\
ommit "${ref}" in this repository. Check the name, or fetch it.`)},async measure(commit,label,earlier){const moved=moveProject(project,folder,allMoves,Boolean(setup));moved.context.progress={...progress,
status:text=>progress.status(`${label}: ${text}`)};moved.context.progress.status("Copying");const version=await prepare(commit,moved);const started=performance.now();const run2=await(0,measure.F)(version.
spec,earlier).catch(error=>{if(error instanceof errors.yJ&&!build&&!setup)error.message+=NO_BUILD;throw error});if(!isCodeProven)await(0,soundness.jN)(version,Boolean(setup),(performance.now()-started)/
1e3);isCodeProven=true;return run2}}}function moveProject(project,folder,moves,hasSetup){const{config,context}=project;const move=value=>(0,json.to)(value,text=>movePaths(text,moves));const env={PIP_REQUIRE_VIRTUALENV:"\
1"};for(const[name,value]of Object.entries(context.env))if(!LEADS_BACK.test(name))env[isWindows?name.toUpperCase():name]=move(value);if(hasSetup)env.PATH=[(0,external_node_path_.join)(folder,".venv",isWindows?
"Scripts":"bin"),env.PATH].join(external_node_path_.delimiter);const[server,variants]=[move(config.server),new Map(move([...config.variants]))];return{...project,folder,config:{...config,server,variants},
context:{...context,env}}}async function runSetup(setup,{folder,context}){const{env,secrets,progress}=context;progress.status(`Setting up: ${setup}`);const command=isWindows?["cmd","/d","/s","/c",setup]:
["sh","-c",setup];const{failure,tail}=await(0,run.c)({command,cwd:folder,env:(0,environment.A)(env),secrets});if(failure)throw new errors.yJ(`--setup (${setup}) ${failure}.`,{detail:tail})}}),16572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R8:()=>Unsound,at:()=>requireOwnPython,jN:()=>requireOwnCode,lR:()=>requireSameDependencies});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);
var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(49860);var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87700);var _support_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88020);var _support_json_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(70933);var _support_process_run_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
67876);var _checkout_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(66730);class Unsound extends _support_errors_js__WEBPACK_IMPORTED_MODULE_3__.dz{constructor(cause){const examples="--setup 'npm\
 ci' or --setup 'python -m venv .venv && pip install -e .'";super(`${cause}. Install each version in its own folder, as with ${examples}, and start it from there.`)}}const readText=path=>node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync(path)?node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(path,"utf8"):"";const MANIFESTS=[[/^package\.json$/,/"(\w*[dD]ependencies|overrides|resolutions)":\s*\{[^}]*/g],[/^package-lock\.json$/,
/"[^"]*node_modules\/[^"]+": \{\s*"version": "[^"]*"/g],[/^uv\.lock$/,/name = .*\s+version = .*\s+source = \{ (?!editable|virtual)/g],[/^pyproject\.toml$/,/^(dependencies *= *\[("[^"]*"|[^\]"])*|.*\.dependencies\](\s+[^[\s].*)*)/gm],
[/^(pnpm-lock\.yaml|(yarn|bun|poetry|pdm|Pipfile)\.lockb?|requirements.*\.txt)$/,/.+/g]];function requireSameDependencies({root,copy,names,installed,spec}){const modules2=installed.filter(folder2=>!(0,
_checkout_js__WEBPACK_IMPORTED_MODULE_6__.eM)(folder2)).map(_support_files_js__WEBPACK_IMPORTED_MODULE_4__.dN);const{folder,config}=spec.project;const inUse=[folder,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(folder,config.server?.cwd??".")].map(each=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(copy,each));inUse.push(...installed.map(each=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(
root,each)));for(const name of names){const part=MANIFESTS.find(([pattern])=>pattern.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name)))?.[1];if(!part||modules2.length===0&&/^(package|pnpm|yarn|bun)/.
test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name)))continue;const read=top=>readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top,name)).match(part)?.join("").replace(/\s/g,"");if(inUse.
some(each=>(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.UO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(name),each))&&read(copy)!==read(root))throw new Unsound(`${name} asks for other depe\
ndencies than in the working tree`);const id2=(0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__.ZS)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__.qF)(readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(copy,name))),"/name");for(const path of typeof id2==="string"&&id2?modules2.map(each=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each,id2)):[])if(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(
path)&&modules2.some(each=>(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.UO)(each,(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.dN)(path))))throw new Unsound(`${path} is a copy of a package of\
 this repository`)}}function findProgram({folder,config,context},name=config.server?.command?.[0]??""){const program=name.replace("${project}",()=>folder);return(/[\\/]/.test(program)?[folder]:(context.
env.PATH??"").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)).flatMap(each=>["",".exe"].map(ending=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(each,program+ending))).find(path=>node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync(path)&&node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(path).isFile())}const LIST_SOURCES=`
import json, os, sys
print(*sys.path, sep="\\n")
import importlib.metadata, urllib.request
for package in importlib.metadata.distributions():
    source = json.loads(package.read_text("direct_url.json") or "{}")
    is_copy = str(package.locate_file("")).startswith(os.getcwd())
    if "dir_info" in source and not (is_copy and source["dir_info"].get("editable")):
        print(urllib.request.url2pathname(source["url"][len("file://"):]))
`;async function requireOwnPython({root,copy,spec:{project}}){const program=findProgram(project)??"";const own=/^python/.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(program))?program:/^#!(\S*python\S*)/.
exec(readText(program))?.[1];const python=own??findProgram(project,"python3")??findProgram(project,"python");if(!python)return;const{env,secrets}=project.context;const launch={command:[python,"-Xutf8",
"-c",LIST_SOURCES],cwd:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy),env,secrets};const{stdout}=await(0,_support_process_run_js__WEBPACK_IMPORTED_MODULE_5__.c)(launch,{captureStdout:true});
if(stdout.split(/\r?\n/).some(path=>(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.UO)(root,(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(
copy,path)))))throw new Unsound(`${python} has the working tree's code installed`)}async function requireOwnCode({copy,spec},hasSetup,seconds){const{config}=spec.project;if(hasSetup&&(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__.
UO)(copy,findProgram(spec.project)??(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy)))return;removeCode(copy);const env={...config.server.env,npm_config_offline:"true",UV_OFFLINE:"1"};const server={
...config.server,env,build:void 0,startTimeout:2*seconds};const project={...spec.project,config:{...config,server,variants:new Map}};try{await(0,_engine_measure_measure_js__WEBPACK_IMPORTED_MODULE_2__.
xP)({...spec,scenarios:[],project})}catch(error){if(error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo)return;throw error}throw new Unsound("The server also starts without the reposit\
ory's files, so it runs code from elsewhere")}function removeCode(folder){for(const entry of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder,{withFileTypes:true})){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(folder,entry.name);if((0,_checkout_js__WEBPACK_IMPORTED_MODULE_6__.j$)(path)||MANIFESTS.some(([pattern])=>pattern.test(entry.name)))continue;if(entry.isDirectory())removeCode(path);else node_fs__WEBPACK_IMPORTED_MODULE_0__.
rmSync(path,{force:true})}}})};
