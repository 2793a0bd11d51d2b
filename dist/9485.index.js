export const id=9485;export const ids=[9485];export const modules={59485:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{init:()=>init});
var external_node_fs_=__webpack_require__(73024);var external_node_util_=__webpack_require__(57975);var common=__webpack_require__(84069);var collections=__webpack_require__(58658);var support_files=__webpack_require__(
88020);var config_file=__webpack_require__(52318);var server=__webpack_require__(57682);var run_command=__webpack_require__(9251);var json=__webpack_require__(70933);var entry=__webpack_require__(3873);
var folders=__webpack_require__(99794);;const SCHEMA_URL="https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json";const DEFAULTS={snapshots:true,clients:["claude-code","codex",
"gemini-cli"],scrub:["timestamps","uuids"]};const COMMENTS={server:"Paths start at this folder. The server gets an empty home folder, and only the variables under `env`.",upstream:"The server's HTTP r\
equests never reach the network. A request to a host under `refuse` just fails.\nAny other needs an answer from `record` or `capture`. Only those use the real values of `secrets`.",[folders.ym]:"What \
the server serves under `capture`, in place of the fixtures.",variants:"A client that can ask its user, or show a page, is offered other tools. Their definitions are gated too.",tolerance:'Lets small \
rises pass until they add up to this many tokens, or to a share such as "2%".\ntolerance: 50',snapshots:"Each reply is committed too, so that a pull request shows how it changed.",clients:"What each o\
f these clients would send to its model is gated too.",cover:"Each of these needs a scenario or a waiver.",scrub:"What varies between runs is replaced before it is counted.",fixtures:"Frozen inputs, b\
y name. After `bank: { copy: test/sample }`, the server and the calls reach a fresh copy\nof that folder as ${fixtures.abs}/bank.",scenarios:"The calls that are measured. `lumen-bench add` writes them\
 from real ones.",waive:"These are never called, each for the reason given. Their definitions are still counted."};function addKeys(file,written){const{saved=""}=file;const keys=JSON.parse(JSON.stringify(
{...written,...DEFAULTS}));if(!file.hasContent){const text=skeleton(keys,file.path.endsWith(".json")?"json":"yaml");return saved.trim()?`${saved}
${text}`:text}const edits=Object.entries(keys).map(([key,value])=>{const present=file.keysOf(saved)[key];if(present===void 0)return{section:void 0,add:{[key]:value}};const missing=Object.entries((0,json.
Gv)(value)?value:{}).filter(([inner])=>!(inner in Object(present)));return{section:key,add:Object.fromEntries(missing)}});return file.edited(saved,edits)}function skeleton(keys,syntax){const all={tolerance:null,
fixtures:null,scenarios:null,waive:null,...keys};const ordered=Object.keys(COMMENTS).filter(key=>all[key]!==void 0);if(syntax==="json"){const filled=ordered.flatMap(key=>all[key]===null?[]:[[key,all[key]]]);
return`${JSON.stringify({$schema:SCHEMA_URL,...Object.fromEntries(filled)},null,2)}
`}const section=key=>{const value=all[key];const isEmpty2=value===null||(0,json.Gv)(value)&&Object.keys(value).length===0;return[COMMENTS[key].replace(/^/gm,"# "),...key==="tolerance"?[]:isEmpty2?[`${key}\
:`]:(0,entry.B4)({key,value})].join("\n")};return`# yaml-language-server: $schema=${SCHEMA_URL}

# \`lumen-bench bless\` records what each call below costs, and \`lumen-bench check\` fails when one costs more.
# Run \`lumen-bench init\` again to add new tools.

${ordered.map(section).join("\n\n")}
`}var fixture_names=__webpack_require__(14458);var config_scenarios=__webpack_require__(81561);var harness=__webpack_require__(46990);var id_matcher=__webpack_require__(28733);var add_draft=__webpack_require__(
74609);var add_reply=__webpack_require__(53626);var definition=__webpack_require__(27416);;const SAMPLES=[["sample-repo",/\b(git|repo|repository)\b/,{generate:"git"}],["sample-tree",/\b(dirs?|director(y|ies)|folders?|root|cwd|project|tree|search|list)\b/,
{generate:"tree",files:20,depth:2}],["sample.log",/\blogs?\b/,{generate:"log",lines:200}],["sample.md",/\b(markdown|md|document|note)\b/,{generate:"markdown",sections:6}],["sample.json",/\bjson\b/,{generate:"\
json",records:20}],["sample.ts",/\b(code|source)\b/,{generate:"source",language:"typescript",items:12,lines:20}]];const PATH=/^(?!.*\b(url|api|json|key|exclude)\b).*\b(paths?|dirs?|director(y|ies)|folders?|root|cwd|file(name|path)?s?)$/;
const OUTPUT=/\b(destination|dest|output|out|save)\b/;const SEARCH=/\b(query|q|pattern|regex|search|symbol|term|keywords?)$/;const FREE_TEXT=/\b(text|message|content|title|description|prompt|input|body|note|thought)$/;
const spell=text=>typeof text==="string"?(0,definition.yM)(text).join(" "):"";function draftCall(tool,given=new Map){const required=[(0,json.ZS)(tool,"/inputSchema/required")??[]].flat();const properties=Object.
entries((0,json.ZS)(tool,"/inputSchema/properties")??{}).map(([name,written])=>{const own=(0,json.Gv)(written)?written:{};const schema={...[own.anyOf].flat().find(json.Gv),...own};const isList=schema.
type==="array";const leaf=isList&&(0,json.Gv)(schema.items)?schema.items:schema;const[type="string"]=[leaf.type].flat();const words=spell(name);return{name,words,leaf,type,isList,isPath:type==="string"&&
!leaf.enum&&PATH.test(words)}});const inputs=properties.filter(({isPath,words})=>isPath&&!OUTPUT.test(words));const input=inputs.find(({name})=>required.includes(name))??inputs[0];const waits=properties.
filter(({words,leaf})=>/\b(duration|delay|wait)\b/.test(words)&&Number(leaf.default)>1);const samples=new Set;const guesses=[];const draftValue=property=>{const{name,words,leaf,type,isPath}=property;const described=spell(
leaf.description??(isPath?"":tool.description));if(isPath){const fitting=[words,spell(tool.name)].flatMap(text=>SAMPLES.filter(([,sign])=>sign.test(text)));const[sample]=fitting.find(([each])=>!(words.
includes("file")&&each.includes("-")))??["sample.ts"];const folder=/\brelative\b/.test(described)&&!/\babsolute\b/.test(described)?"fixtures":"fixtures.abs";if(inputs.includes(property))samples.add(sample);
return`\${${folder}}/${inputs.includes(property)?sample:"output"}`}const offered=[leaf.const,leaf.default,leaf.examples,leaf.enum].flat().find(value=>(value??"")!=="");if(offered!==void 0&&!waits.includes(
property))return(0,add_draft.es)(offered);if(given.has(name))return given.get(name);if(type==="boolean")return false;const isNumber=type==="number"||type==="integer";if(isNumber?/\bids?$/.test(words):
type!=="string"||!(SEARCH.test(words)||FREE_TEXT.test(words)))guesses.push(name);if(isNumber)return Math.max(1,Number(leaf.minimum??1));return input&&SEARCH.test(words)?/\bglob\b/.test(described)?"**/\
*.ts":"operation_1":"sample"};const entries=properties.filter(each=>required.includes(each.name)||each===input||waits.includes(each)).map(each=>[each.name,each.isList?[draftValue(each)]:draftValue(each)]);
return{args:Object.fromEntries(entries),samples:[...samples],guesses}}var traits=__webpack_require__(60700);var reply=__webpack_require__(77205);var add_rehearsal=__webpack_require__(12097);var saves=__webpack_require__(
83188);;const NEEDS_API="it asks an API";function draftItem(item,sources=new Map){const{args,samples}=draftCall(item.tool,new Map([...sources.keys()].map(name=>[name,`\${saved.${name}}`])));const listings=[
...sources.values()];const steps=[...new Set(listings.flatMap(({draft})=>draft.steps))].map(step=>{const own=[...sources].filter(([,{draft}])=>draft.steps.at(-1)===step);const save={...step.save,...Object.
fromEntries(own.map(([name,source])=>[name,source.save]))};return{...step,save,measure:false}});const last={target:item.target,args,save:{},measure:true,isRead:item.isRead};return(0,add_draft.cr)([...steps,
last],[...samples,...listings.flatMap(({draft})=>draft.fixtures)])}async function tryItems(harness2,items){const rehearsal=new add_rehearsal.g(harness2);const outcomes=new Map;const listings=[];const findNext=()=>{
for(const item of items.filter(each=>!outcomes.has(each))){const sources=draftCall(item.tool).guesses.map(name=>[name,findValue(name,item,listings)]);if(sources.every(([,source])=>source))return{item,
draft:draftItem(item,new Map(sources))}}return void 0};for(let next;next=findNext();){const{item,draft}=next;const{calls,hosts,failure}=await rehearsal.probe(draft);const call=calls.at(-1)[0];const flaw=hosts.
length>0?NEEDS_API:failure?.message??(isEmpty(call.result)&&`found nothing: ${(0,add_reply.Kb)(call.result)}`);outcomes.set(item,flaw||draft);if(!flaw)listings.push({item,draft,result:call.raw.result});
if(failure?.code==="server-fault")break}await rehearsal.settle(listings.map(({draft})=>draft),false);for(const{item,draft}of listings)outcomes.set(item,draft.steps.at(-1).flaw??draft);return outcomes}
function isEmpty(result){const channels=(0,reply.MB)(result);return(0,traits.b)(result,channels).filled.length===0||/^\W*(no|none|nothing|0)\b.{0,200}$/i.test(channels.text)}function findValue(name,item,listings){
const toNouns=text=>spell(text).replace(/ies\b/g,"y").replace(/s\b/g,"").split(" ");const wanted=toNouns(name);const subjects=wanted.length>1?wanted.slice(0,-1):[...wanted,...toNouns(item.tool.name).slice(
-1)];for(const listing2 of listings.filter(({item:{target}})=>target.kind==="tool"&&/^\w+$/.test(name))){const{result}=listing2;const{text}=(0,reply.MB)(result);const values=[...(0,saves.b1)(result.structuredContent??
(0,json.qF)(text)).map(([path,value])=>[(0,saves.E7)(path),value]),...[...text.slice(0,2e4).matchAll(/(\w+)["'*]*[:=][ "'*`]*([\w@][\w@./-]*\w|\w)/g)].map(([,label,value])=>[label,value])];const isRelated=toNouns(
listing2.item.tool.name).some(noun=>subjects.includes(noun));for(const[label,value]of values){const own=toNouns(label).join();const isExact=own===wanted.join()&&wanted.length>1;const fits=isExact||isRelated&&
(own===wanted.at(-1)||wanted.length===1&&/^(id|name)$/.test(own));const save=fits&&(typeof value==="string"||typeof value==="number")&&(0,saves.js)(result,value);if(save)return{...listing2,save}}}return void 0}
;const CALL_SECONDS=20;async function decide(file,project,items,choices){const{config,source}=project;const measured=(0,add_draft.qy)(project).flatMap(config_scenarios.gH);const hasScenario=({target:{
kind,name}})=>measured.some(({target})=>target.kind===kind&&(kind==="resource"||target.name===name));const globs=[...config.waive.keys()].filter(Boolean);const isWaived=({waiver})=>globs.length>0&&(0,
id_matcher.S)(globs)(waiver);const findSaved=({id:id2})=>[(0,json.ZS)(source.value,(0,json.rb)(["x-drafts",id2]))].find(json.Gv);const{draft:named=[]}=choices;const matches=(0,add_draft.jv)("--draft",
named,items.map(({id:id2})=>id2));const isNamed=({id:id2,isRead})=>matches(id2)&&(isRead||(choices.try?named.includes(id2):named.some(glob=>/[^*]/.test(glob)&&(0,id_matcher.S)([glob])(id2))));const isOurs=item=>config.
waive.get(item.waiver)?.startsWith(add_draft.LC)||findSaved(item);const isWanted=item=>isNamed(item)||choices.try&&item.isRead&&(!isWaived(item)||isOurs(item));const open=items.filter(item=>!hasScenario(
item)&&(!isWaived(item)||isWanted(item)));const wanted=open.filter(item=>isWanted(item)&&!(isNamed(item)&&findSaved(item)));const isFree=([name])=>(0,fixture_names.p)([...config.fixtures.keys(),name]).
length===0;const samples=Object.fromEntries(SAMPLES.filter(isFree).map(([name,,fixture])=>[name,fixture]));const outcomes=choices.try&&wanted.length>0?await tryOffline(file,project,samples,wanted):new Map(
wanted.map(item=>[item,draftItem(item)]));const scenarios={};const rows=items.map(item=>{const outcome=outcomes.get(item);const guesses=outcome&&choices.try?[]:draftCall(item.tool).guesses;const{name:id2,
kind}=item.target;const row={id:id2,kind,scenario:null,reason:null,guesses,changesState:!item.isRead};if(!open.includes(item))return{...row,status:"covered"};const draft=typeof outcome==="object"?outcome:
void 0;const written=draft?(0,add_draft.gs)(draft):isNamed(item)&&findSaved(item);const reason=typeof outcome==="string"?`${add_draft.LC} (${(0,add_reply.TN)(outcome,120)})`:add_draft.LC;if(!written)return{
...row,status:"waived",reason,needsRecording:outcome===NEEDS_API};const scenario=(0,add_draft.r8)(item.id,name=>config.scenarios.has(name)||Object.hasOwn(scenarios,name));scenarios[scenario]=written;const reply2=draft?.
steps.at(-1).reply;return{...row,status:"drafted",scenario,reply:reply2&&(0,add_reply.Kb)(reply2)}});const bare=items.filter((item,at)=>rows[at].status!=="drafted"&&!hasScenario(item));const waivers=bare.
filter(item=>!isWaived(item)).map(item=>[item.waiver,rows[items.indexOf(item)].reason]);const isLifted=key=>open.some(({waiver})=>waiver===key)&&!bare.some(({waiver})=>waiver===key);const used=Object.
values(scenarios).flatMap(({fixture})=>fixture);const edits=[{section:"fixtures",add:Object.fromEntries(Object.entries(samples).filter(([name])=>used.includes(name)))},{section:"scenarios",add:scenarios},
{section:"waive",remove:globs.filter(isLifted),add:Object.fromEntries(waivers)}];return{rows,edits}}function tryOffline(file,{source,config,context},samples,items){const value=source.value;const{command,
module,timeout}=config.server;const staged={...value,server:{...value.server,build:void 0,fresh:false,timeout:Math.min(timeout,CALL_SECONDS)},upstream:(command??module)&&{...value.upstream,refuse:["*",
...config.upstream?.refuse??[]]},fixtures:{...samples,...value.fixtures}};const project=file.projectOf(JSON.stringify(staged),context);return(0,harness.k)({project,scenarios:[]},harness2=>tryItems(harness2,
items))};function listItems({tools,prompts,resources,resourceTemplates}){const toItem=(kind,tool,name=tool.name)=>({...{target:{kind,name},tool,isRead:kind!=="tool"||(0,definition.H9)(tool)},...{id:kind===
"tool"?name:`${kind}/${tool.name}`,waiver:kind==="resource"?"resources":name}});const toTool=({name,arguments:parameters})=>{const required=[parameters].flat().flatMap(each=>(0,json.Gv)(each)&&each.required?
String(each.name):[]);return{name,inputSchema:{required,properties:Object.fromEntries(required.map(key=>[key,{}]))}}};return[...tools.map(tool=>toItem("tool",tool)),...prompts.map(prompt=>toItem("prom\
pt",toTool(prompt))),...[...resources,...resourceTemplates].slice(0,1).map(({name,uri,uriTemplate})=>{const address=typeof uri==="string"?uri:String(uriTemplate).replace(/\{.*?\}/g,"sample");return toItem(
"resource",{name:typeof name==="string"?name:address},(0,add_draft.es)(address))})]}var external_node_path_=__webpack_require__(76760);var errors=__webpack_require__(87700);var git=__webpack_require__(
32003);;async function placeOf(projectFolder,cwd){if(!(0,external_node_fs_.existsSync)(projectFolder))throw new errors.dz(`There is no folder ${projectFolder} for the config. Make it first.`);const folder=external_node_fs_.
realpathSync.native(projectFolder);const root=external_node_fs_.realpathSync.native(await(0,git.$Y)(folder,["rev-parse","--show-toplevel"])||cwd);return{folder,root:(0,support_files.UO)(root,folder)?root:
folder}}function foldersUpFrom({folder,root}){const isTop=folder===root||(0,external_node_path_.dirname)(folder)===folder;return[folder,...isTop?[]:foldersUpFrom({folder:(0,external_node_path_.dirname)(
folder),root})]}function folderHolding(place,...names){return foldersUpFrom(place).find(folder=>names.some(name=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,name))))}var advertised_rows=__webpack_require__(
50718);var listing=__webpack_require__(25825);var numbers=__webpack_require__(73085);;function tryListing(whole){const project={...whole,config:{...whole.config,cover:["tools"],variants:new Map}};return(0,
harness.k)({project,scenarios:[]},async({runners:[runner],upstream})=>{project.context.progress.status("Listing the tools");const hosts=()=>upstream?.listHosts()??[];const asFault=error=>{if(error instanceof
errors.yJ)return error;throw error};const listed=await runner.list().catch(asFault);if(listed instanceof errors.yJ)return{fault:listed,hosts:hosts()};const rows=await Promise.all((0,listing.zv)(listed,
["tools"]).map(item=>(0,advertised_rows.w)(runner,item)));const{raw}=listed;const{dispatcher}=await runner.start();const listRest=async()=>{if(whole.config.cover.includes("resources"))Object.assign(raw,
await dispatcher.listResources());if(whole.config.cover.includes("prompts"))raw.prompts=await dispatcher.listPrompts()};const partFault=(await listRest().catch(asFault))?.message;if(raw.tools.length+raw.
prompts.length+raw.resources.length===0){const message="The server advertises no tools, so there is nothing to measure. Check how it is started.";return{fault:new errors.yJ(message),hosts:hosts()}}const tokens=(0,
numbers.cz)(rows.map(({row})=>row.figures.returned));return{advertised:(0,listing.Dg)(listed),tokens,partFault,hosts:hosts()}})}var secret_signs=__webpack_require__(50428);var flags_section=__webpack_require__(
72161);var limits=__webpack_require__(8551);var saved_text=__webpack_require__(42754);;function runIn(place,folder,run){return{run,...folder!==place.root&&{"working-directory":fromRoot(place,folder)}}}
function fromRoot({root},...path){return(0,support_files.iZ)(root,(0,external_node_path_.join)(...path))};const LOCKFILES={"pnpm-lock.yaml":"pnpm","yarn.lock":"yarn","bun.lock":"bun","bun.lockb":"bun",
"package-lock.json":"npm","npm-shrinkwrap.json":"npm"};function manifestIn(folder){return(0,json.qF)((0,saved_text.Zj)((0,external_node_path_.join)(folder,"package.json"),"package.json",limits.b1.configBytes)??
"")}function packageManagerOf(place){const folder=folderHolding(place,...Object.keys(LOCKFILES))??folderHolding(place,"package.json");const field=folder&&(0,json.ZS)(manifestIn(folder),"/packageManage\
r");const[,declared,version]=/^(npm|pnpm|yarn|bun)@(.+)/.exec(typeof field==="string"?field:"")??[];const[lockfile,locked]=Object.entries(LOCKFILES).find(([file,name])=>folder&&name===(declared??name)&&
(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,file)))??[];return{name:declared??locked??"npm",folder,lockfile,version}}function nodeSteps(place,{builds,program}){const manager=packageManagerOf(
place);const{name,folder,lockfile,version}=manager;const isCached=folder&&lockfile&&(name==="npm"||name==="pnpm");const cache=isCached?{cache:name,"cache-dependency-path":fromRoot(place,folder,lockfile)}:
{"package-manager-cache":false};const steps=[{uses:"actions/setup-node@v6",with:{...nodeVersion(place),...cache}}];if(name==="bun"||/^bunx?$/.test(program))steps.push({uses:"oven-sh/setup-bun@v2"});if(!folder)
return steps;if(name==="pnpm"){const which=version?{package_json_file:fromRoot(place,folder,"package.json")}:{version:10};steps.unshift({uses:"pnpm/action-setup@v6",with:which})}if(name==="yarn"&&version)
steps.push({run:"npm install --global --force corepack"});steps.push(runIn(place,folder,installCommand(manager,folder)));const own=folderHolding(place,"package.json");if(builds&&own&&(0,json.ZS)(manifestIn(
own),"/scripts/build"))steps.push(runIn(place,own,`${name} run build`));return steps}function nodeVersion(place){for(const file of[".nvmrc",".node-version"]){const folder=folderHolding(place,file);if(folder)
return{"node-version-file":fromRoot(place,folder,file)}}return{"node-version":parseInt(process.versions.node)}}function installCommand({name,lockfile,version},folder){if(!lockfile)return`${name} insta\
ll`;if(name==="npm")return"npm ci";const isModernYarn=name==="yarn"&&(parseInt(version??"1")>1||(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,".yarnrc.yml")));return`${name} ins\
tall ${isModernYarn?"--immutable":"--frozen-lockfile"}`};const LAUNCHER=/^(node|npx|npm|pnpm|pnpx|yarn|bun|bunx|deno|tsx|python[\d.]*|uv|uvx|pipx|poetry|pdm|go|dotnet|java|ruby)$/;const SUBCOMMAND=/^(run|exec|dlx|x|tool)$/;
const LAUNCHER_FLAG_WITH_VALUE=/^(--(directory|project|prefix|dir|cwd|from|with|package|import|require)|-[Cpr]|-cp)$/;function programOf(command){return(0,external_node_path_.basename)(command?.[0]??"").
replace(/\.(exe|cmd)$/i,"")}function entryIndex(command){if(!LAUNCHER.test(programOf(command)))return 0;const isEntry=(word,index2)=>index2>0&&!word.startsWith("-")&&!SUBCOMMAND.test(word)&&!LAUNCHER_FLAG_WITH_VALUE.
test(command[index2-1]);const index=command.findIndex(isEntry);return index<0?command.length:index}function entryOf({command,module}){return(module??command?.[entryIndex(command)]??"").replace(/^\.\//,
"")}function entryPathOf(section){const entry2=entryOf(section);return section.cwd&&!external_node_path_.posix.isAbsolute(entry2)?external_node_path_.posix.join(section.cwd,entry2):entry2};function buildFor(section,place){
const entry2=entryPathOf(section);const has=path=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(place.folder,path));if(/^(dist|build|out)\/.*js$/.test(entry2)&&(0,json.ZS)(manifestIn(place.
folder),"/scripts/build"))return[packageManagerOf(place).name,"run","build"];const profile=/^(?:\.\.\/)*target\/(debug|release)\//.exec(entry2)?.[1];if(profile&&folderHolding(place,"Cargo.toml"))return[
"cargo","build",...profile==="release"?["--release"]:[]];const isOwnBinary=section.command?.[0]===`./${entry2}`&&/^[\w/-]+$/.test(entry2);const main=[`./cmd/${(0,external_node_path_.basename)(entry2)}`,
"."].find(folder=>has(`${folder}/main.go`));return isOwnBinary&&main?["go","build","-o",entry2,main]:void 0};function withPortablePaths(named,place,env){const{section,from}=named;const runsIn=section.
cwd?(0,support_files.dN)(section.cwd):place.folder;const relativeTo=(base,text)=>{const path=(0,external_node_path_.resolve)(from,text);if(!(0,external_node_path_.isAbsolute)(text)&&!(text&&(0,external_node_fs_.
existsSync)(path)))return void 0;const inside=[path,withRealFolder(path),(0,support_files.dN)(path)].find(spelling=>(0,support_files.UO)(place.root,spelling));return inside&&(0,support_files.iZ)(base,
inside)};const withPlaceholder=value=>{const[scheme,written]=splitScheme(value,from);const path=/[./\\]/.test(written)?relativeTo(place.folder,written):void 0;return path===void 0?value:`${scheme}\${pr\
oject}/${path}`.replace(/\/\.$/,"")};const argument=(word,base)=>{const[flag,value]=(0,flags_section.n3)(word);if(splitScheme(value,from)[0])return flag+withPlaceholder(value);const isPath=(0,external_node_path_.
isAbsolute)(value)||(0,support_files.dN)(from)!==base&&/[./\\]/.test(value);const path=isPath?relativeTo(base,value):void 0;return path===void 0?word:flag+(/^\.\//.test(value)?dotted(path):path)};const program=(word,base)=>{
if(!/[\\/]/.test(word))return installedProgram(word,{...place,folder:base})??word;const path=relativeTo(base,word);if(path!==void 0)return dotted(path);return(0,support_files.dN)(onPath((0,external_node_path_.
basename)(word),env)??"")===(0,support_files.dN)(word)?(0,external_node_path_.basename)(word,".exe"):word};const command=(words,base)=>words?.map((word,index)=>(index>0?argument:program)(word,base));const portable={
...section,command:command(section.command,runsIn),cwd:runsIn===place.folder?void 0:relativeTo(place.folder,runsIn)??(0,support_files.Wx)(runsIn),module:section.module&&(relativeTo(place.folder,section.
module)??section.module),env:(0,flags_section.LG)(section.env,withPlaceholder),build:command(section.build,place.folder)};return{...named,from:runsIn,section:(0,flags_section.oE)(portable)}}function splitScheme(value,from){
const[,name,slashes="",rest=""]=/^((?:sqlite3?|duckdb|file)(?:\+\w+)?:)(\/*)(.+)$/i.exec(value)??[];if(!name)return["",value];const isFromRoot=slashes.length!==2&&slashes!==""&&rest.includes("/")&&!rest.
startsWith(".");return isFromRoot&&!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(from,(0,external_node_path_.dirname)(rest)))?[name+slashes.slice(1),`/${rest}`]:[name+slashes,rest]}
function onPath(program,env){return(env.PATH??env.Path??"").split(external_node_path_.delimiter).flatMap(folder=>[(0,external_node_path_.join)(folder,program),(0,external_node_path_.join)(folder,`${program}\
.exe`)]).find(external_node_fs_.existsSync)}function dotted(path){return/^\.\.?(\/|$)/.test(path)?path:`./${path}`}function withRealFolder(path){return(0,external_node_path_.join)((0,support_files.dN)(
(0,external_node_path_.dirname)(path)),(0,external_node_path_.basename)(path))}function installedProgram(name,place){const path=foldersUpFrom(place).map(folder=>(0,external_node_path_.join)(folder,"no\
de_modules/.bin",name)).find(external_node_fs_.existsSync);return path&&name?dotted((0,support_files.iZ)(place.folder,path)):void 0}var placeholders=__webpack_require__(83782);var stand_in=__webpack_require__(
62563);;function requiredVariables(value){return[...new Set((0,placeholders.mO)(value,[]).flatMap(({name,fallback})=>fallback===void 0?name:[]))]}function serverWarnings(section,place,withheld){const{
command=[],module="",cwd="",url=""}=section;const warnings=[...command,module,cwd].map(word=>(0,flags_section.n3)(word)[1]).filter(path=>(0,external_node_path_.isAbsolute)(path)).map(path=>(0,common.Sj)(
"outside-repository",`${path} is outside the repository, so a runner will not have it. Install it in the project, and edit \`server\`.`));const variables=requiredVariables(section).filter(name=>withheld.
includes(name));if(variables.length>0){const message=`What may be secret was not copied into the config. Set ${variables.join(", ")} before you bless, and add each to the repository's secrets.`;warnings.
push((0,common.Sj)("withheld-secret",message))}if(command.length===0&&/^https?:\/\/(localhost|127\.|\[::1\])/.test(url))warnings.push((0,common.Sj)("unstarted-server","Nothing starts this server on a \
runner. Add its `command` beside `server.url`."));const entry2=entryOf(section);const isFetched=/^(npx|pnpx|bunx|uvx)$/.test(programOf(command))&&/^[@\w]/.test(entry2)&&!/(@|==)\d/.test(entry2);if(isFetched&&
!folderHolding(place,`node_modules/${entry2}`,`node_modules/.bin/${entry2}`)){const message=`${entry2} is fetched at whatever version is newest, so its figures can move with no change of yours. Name a\
 version, or install it in the project.`;warnings.push((0,common.Sj)("unpinned-server",message))}return warnings};const REFERENCE=/\$\{env\.(\w+)(?::-([^}]*))?\}/g;const LABELLED=/^(-{0,2}([\w-]+)(?:=|: ?(?![\\/])))(.*)$/s;
function withoutSecrets({section,name:server2},env){const values=new Map;const keep=(name,value)=>{let free=(0,flags_section.cG)(name);while((values.get(free)??value)!==value)free+="_2";values.set(free,
value);return`\${env.${free}}`};const clean=(written,label,name,isStrict)=>{const scheme=secret_signs.L.exec(written)?.[0]??"";const literal=written.slice(scheme.length).replace(REFERENCE,"");const verdict=literal.
length+scheme.length===written.length?(0,secret_signs.hy)(label,written):(0,secret_signs.hy)("",literal);if(verdict==="secret"||/:\/\/[^/@]{20,}@/.test(literal)||verdict==="unsure"&&isStrict)return scheme+
keep(name,(0,placeholders.fT)(written.slice(scheme.length),{},env));return written.replace(REFERENCE,(reference,variable,fallback)=>fallback===void 0||(0,secret_signs.hy)(variable,fallback)==="setting"?
reference:keep(variable,env[variable]||fallback))};const cleanWord=(word,previous)=>{const flag=word.startsWith("-")?"":/^--?([\w-]+)$/.exec(previous)?.[1]??"";const[,lead="",key="",value=word]=((0,secret_signs.
Bt)(flag)==="secret"?null:LABELLED.exec(word))??[];if(/^[A-Z][A-Z\d_]*=$/.test(lead))return lead+clean(value,key,key,true);const label=key||flag;const role=value.includes("://")?"url":label.length>1?label:
"secret";const isOpaque=/^[\w-]{20,}$/.test(value)&&(0,secret_signs.Bt)(label)!=="harmless";return lead+clean(value,label,`${server2}_${role}`,isOpaque||value.startsWith("http"))};const safe={...section,
env:(0,flags_section.LG)(section.env,(value,key)=>clean(value,key,key,true)),headers:(0,flags_section.LG)(section.headers,(value,key)=>clean(value,key,`${server2}_${/^authorization$/i.test(key)?"token":
key.replace(/^x-/i,"")}`,true)),command:section.command?.map((word,index,words)=>cleanWord(word,words[index-1]??"")),url:section.url&&clean(section.url,"",`${server2}_url`,true)};return{section:(0,flags_section.
oE)(safe),values:Object.fromEntries(values)}}function makeStandIns({command,env:given},env){const entries=requiredVariables([command,given]).flatMap(name=>{const real=env[name];if(!real)return/^(secret|doubtful)$/.
test((0,secret_signs.Bt)(name))?[[name,(0,stand_in.wS)("x".repeat(32),name)]]:[];if((0,secret_signs.hy)(name,real)==="setting"||/^(?!https?:)[\w+:]+:\/\//.test(real))return[];const anonymous=(0,stand_in.
t7)(real,stand_in.ZE);const parts=/^https?:|^[{[]/.test(real)?(0,secret_signs.jW)(name,real):anonymous===real?[real]:[];const standIn=parts.reduce((text,part)=>text.replaceAll(part,()=>(0,stand_in.wS)(
part,name)),anonymous);return standIn===real?[]:[[name,standIn]]});return Object.fromEntries(entries)}var external_node_os_=__webpack_require__(48161);;const FIXTURE_FOLDER="${fixtures.abs}";const SERVING_FLAG=/^(--(allow[\w-]*|(root|base|workspace|repo|repository|project|vault)s?(-?(dir|path|root))?|dir|directory|folder|path)|-r)=?$/;
function serveFixtures(section,{folder:project,root}){const{command=[]}=section;const entry2=entryIndex(command);const folders2=command.map(word=>folderAt((0,flags_section.n3)(word)[1],(0,flags_section.
gv)(section,project)));const isServed=(word,index)=>{if(index<=entry2||!folders2[index])return false;const[joined,value]=(0,flags_section.n3)(word);const flag=joined||(index-1>entry2&&/^-+\w[^=]*$/.test(
command[index-1])?command[index-1]:"");return flag?SERVING_FLAG.test(flag):/[./\\~]/.test(value)||folders2.slice(index).every(Boolean)};if(!command.some(isServed)){const isPointedAtFixtures=command.some(
word=>/\$\{(fixtures(\.abs)?|project)\}$/.test(word));return{section:isPointedAtFixtures?section:{...section,roots:[FIXTURE_FOLDER]},folders:[]}}const isReplaced=(word,index)=>isServed(word,index)&&folders2[index]!==
project;const words=command.map((word,index)=>isReplaced(word,index)?(0,flags_section.n3)(word)[0]+FIXTURE_FOLDER:word);return{section:{...section,command:words.filter((word,index)=>word!==FIXTURE_FOLDER||
words[index-1]!==word)},folders:folders2.filter((_,index)=>isReplaced(command[index],index)).map(path=>(0,support_files.UO)(root,path)?(0,support_files.iZ)(project,path):(0,support_files.Wx)(path))}}function folderAt(word,from){
try{const path=(0,external_node_path_.resolve)(from,word.replace(/^~(?=$|[/\\])/,external_node_os_.homedir));return word&&(0,external_node_fs_.statSync)(path).isDirectory()?external_node_fs_.realpathSync.
native(path):void 0}catch{return void 0}};const INTERACTIVE={elicitation:{},extensions:{"io.modelcontextprotocol/ui":{mimeTypes:["text/html;profile=mcp-app"]}}};const NOTHING={tools:[],prompts:[],resources:[],
resourceTemplates:[]};function describeServer(flags,place,{cwd,env}){const written=flags.env?.map(name=>{const value=env[name]??"";const isOwn=!/^~|[:;]\//.test(value.replace("://",""))&&(!(0,external_node_path_.
isAbsolute)(value)||(0,support_files.UO)(place.root,(0,support_files.dN)(value)));return value&&isOwn&&!value.includes("${")&&(0,secret_signs.hy)(name,value)==="setting"?`${name}=${value}`:name});const named=(0,
server.F)({...flags,env:written},cwd,[place.folder,cwd,place.root]);return withoutSecrets(withPortablePaths(named,place,env),env)}async function startNewServer(flags,file,place,given){const described=describeServer(
flags,place,given);const context={...given,env:{...given.env,...described.values}};const isStartedByUs=Boolean(described.section.command??described.section.module);const{section,base}=findLocalApi(described.
section,context.env);const secrets=isStartedByUs?makeStandIns(section,context.env):{};const missing=requiredVariables(section).filter(name=>!context.env[name]&&!Object.hasOwn(secrets,name));if(missing.
length>0)throw new errors.dz(`The server needs ${missing.join(", ")}. Set each in your environment, and run init again.`);const build=section.build??buildFor(section,place);let pendingBuild=!flags.try&&
(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(place.folder,entryPathOf(section)))?section.build:build;const upstream=isStartedByUs?(0,flags_section.oE)({secrets,base,refuse:["*"]}):
void 0;const list=(server3,cover2=["tools","prompts","resources"])=>{const value={server:{...server3,build:pendingBuild},upstream,cover:cover2};pendingBuild=void 0;return tryListing(file.projectOf(JSON.
stringify(value),context))};const listed=await list(section);const{hosts}=listed;const fault="fault"in listed?listed.fault:void 0;if(fault&&isStartedByUs){const mentioned=new Set(fault.details.detail?.
match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g));const flags2=[...mentioned].filter(name=>given.env[name]&&!section.env?.[name]).map(name=>` --env ${name}`);const advice=` It gets only the variables that you na\
me. Add${flags2.join("")||" --env NAME for each"}, and --env HOME if it needs your home folder.`;fault.message=fault.message.replace(/ It had an empty home folder.*/,advice)}if(fault&&hosts.length===0)
throw fault;const listing2="fault"in listed?{advertised:NOTHING,tokens:0}:listed;const{tools,prompts,resources,resourceTemplates}=listing2.advertised;const takesPaths=tools.some(tool=>JSON.stringify(draftCall(
tool).args).includes("${fixtures"));const serving=takesPaths?serveFixtures(section,place):{section,folders:[]};const second=!fault&&await list({...serving.section,capabilities:INTERACTIVE},["tools"]);
const other=second&&!("fault"in second)?second.advertised.tools:void 0;const server2=other?serving.section:section;const[own,others]=[tools,other??tools].map(list2=>list2.map(({name})=>name).sort());const hasVariant=!listing2.
partFault&&own.join()!==others.join();for(const name of hasVariant?others.filter(each=>!own.includes(each)):[])tools.push({name,annotations:{readOnlyHint:false}});const cover=["tools",prompts.length>0&&
"prompts",resources.length+resourceTemplates.length>0&&"resources"];const showsApi=(Object.keys(secrets).length>0||base)&&hosts.length===0;const keys={server:(0,flags_section.oE)({...server2,build}),upstream:upstream&&
(showsApi||fault?(0,flags_section.oE)({secrets,base}):upstream),[folders.ym]:other&&serving.folders.length>0?serving.folders:void 0,variants:hasVariant?{interactive:{capabilities:INTERACTIVE,scenarios:[]}}:
void 0,cover:cover.filter(Boolean).length>1?cover.filter(Boolean):void 0};const withheld=Object.keys(described.values).filter(name=>!Object.hasOwn(secrets,name));const warnings=(0,common.EB)({"needs-r\
ecording":fault&&`The server asked for ${hosts.join(", ")} and did not start offline, so no tool was listed. \`lumen-bench capture\` and \`lumen-bench add\` record its start-up too. ${fault.message}`,
"served-folder":serving.folders.length>0&&(other?`In the config, the server serves the fixtures in place of ${serving.folders.join(", ")}. Under \`capture\` it still serves yours.`:"The server does no\
t start on the fixtures. If it refuses their paths, set `fixtureDir` to a folder that it serves.")});return{keys,listing:listing2,context,warnings:[...warnings,...serverWarnings(server2,place,withheld)]}}
function findLocalApi(section,env){const read=text=>/^\$\{env\.\w+\}$/.test(text)?env[text.slice(6,-1)]??"":text;const isLocal=url2=>/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:\d+)?(\/[\w./-]*)?$/.
test(url2)&&!section.url?.startsWith(new URL(url2).origin);const settings=Object.entries(section.env??{}).filter(([name])=>!/proxy|redirect|callback/i.test(name));const urls=[...settings.map(([,value])=>value),
...(section.command??[]).map(word=>(0,flags_section.n3)(word)[1])];const url=urls.map(read).find(isLocal);if(!url)return{section};const base=new URL(url).origin;const point=text=>`${read(text)}/`.startsWith(
`${base}/`)?`\${upstream.url}${read(text).slice(base.length)}`:text;const command=section.command?.map(word=>(0,flags_section.n3)(word)[0]+point((0,flags_section.n3)(word)[1]));return{section:(0,flags_section.
oE)({...section,command,env:(0,flags_section.LG)(section.env,point)}),base}}var js_yaml=__webpack_require__(33243);var config_project=__webpack_require__(29364);var project_files=__webpack_require__(72185);
var write=__webpack_require__(54348);;const ACTION="lumen/bench-action";const FROM_RUNNER=/^(HOME|PATH|USER|PWD)$/;function workflowText({name,label,branch,setUp,inputs,variables}){const secrets=variables.
filter(variable=>!FROM_RUNNER.test(variable)).map(variable=>[variable,`\${{ secrets.${variable.replace(/^(?=GITHUB_)/i,"MCP_")} }}`]);const isRequested=`!cancelled() && github.event.label.name == '${label}\
'`;const steps=[{uses:"actions/checkout@v7",with:{"persist-credentials":false}},...setUp,{uses:`${ACTION}@v1`,id:"bench",with:{...inputs,"bless-label":label},...secrets.length>0&&{env:Object.fromEntries(
secrets)}},{if:`\${{ ${isRequested} && steps.bench.outputs.report-path }}`,uses:"actions/upload-artifact@v7",with:{name:"lumen-bench",path:"${{ steps.bench.outputs.report-path }}",overwrite:true}}];return`\
name: ${name}

# No path filter: a required check that is skipped by one blocks the merge.
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  # Keeps the default branch's replies in the cache, from which a pull request's comment says why a figure moved.
  push:
    ${(0,entry.Zk)({branches:[branch.replace(/[+!]/g,"\\$&")]},1)[0]}
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  # Require this check. It has no \`if\` and measures on every label, since a skipped job would pass.
  ${name}:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${(0,entry.Zk)(steps,-1).map(line=>`      ${line}`).join("\n")}

  # Commits the baseline when someone adds the label. It may write, so it never checks out or runs the project.
  bless:
    needs: ${name}
    if: \${{ ${isRequested} }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        continue-on-error: true # the last step says that the report is missing
        with:
          name: lumen-bench
          path: reports
      # Optional: with a GitHub App's token, the new commit's checks start without waiting for approval.
      - if: vars.LUMEN_BENCH_APP_ID && github.event.pull_request.head.repo.full_name == github.repository
        uses: actions/create-github-app-token@v3
        id: app
        with:
          app-id: \${{ vars.LUMEN_BENCH_APP_ID }}
          private-key: \${{ secrets.LUMEN_BENCH_APP_KEY }}
          permission-contents: write
          permission-pull-requests: write
      - uses: ${ACTION}@v1
        with:
          command: report
          reports: reports
          bless-label: ${label}
          comment: never # the other job has posted the table
          github-token: \${{ steps.app.outputs.token || github.token }}
`};const FAMILIES=[{programs:/(^|\/)(node|npx|npm|pnpm|pnpx|yarn|tsx|bunx?)$|node_modules\//,manifests:["package.json"],name:place=>packageManagerOf(place).name,steps:(place,{build,command})=>nodeSteps(
place,{builds:!build,program:programOf(command)})},{programs:/(^|\/)(uvx?|python[\d.]*)$|\.venv\//,manifests:["pyproject.toml","requirements.txt"],name:()=>"uv",steps:uvSteps},{programs:/(^|\/)cargo$|(^|\/)target\//,
manifests:["Cargo.toml"],name:()=>"cargo",steps:cargoSteps},{programs:/(^|\/)go$/,manifests:["go.mod"],name:()=>"go",steps:goSteps}];function setUpFor(place,server2){const programs=[server2.module?"no\
de":server2.command?.[0],server2.build?.[0]].filter(program=>program!==void 0).map(program=>program.replace(/\.(exe|cmd)$/i,""));const named=FAMILIES.filter(family=>programs.some(program=>family.programs.
test(program)));const nearest=foldersUpFrom(place).map(folder=>FAMILIES.filter(({manifests})=>manifests.some(file=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,file))))).find(found=>found.
length>0);const families=named.length>0||programs.length===0?named:nearest??[];return{toolchains:families.map(family=>family.name(place)),steps:families.flatMap(family=>family.steps(place,server2))}}function uvSteps(place,{
command}){const setUp={uses:"astral-sh/setup-uv@v7",with:{"ignore-nothing-to-cache":true}};const folder=folderHolding(place,"pyproject.toml","requirements.txt");if(!folder||programOf(command)==="uvx")
return[setUp];const locked=folderHolding(place,"uv.lock");const install=(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,"pyproject.toml"))?`uv sync${locked?" --locked":""}`:"uv ve\
nv && uv pip install -r requirements.txt";const activate=programOf(command)==="uv"?[]:[runIn(place,locked??folder,'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"')];return[setUp,runIn(place,folder,install),...activate]}
function cargoSteps(place,{command=[],build}){const folder=folderHolding(place,"Cargo.toml");if(!folder)return[];const locked=folderHolding(place,"Cargo.lock");const isRelease=[...command,...build??[]].
some(word=>/^(--release|-r)$|target\/release\//.test(word));return[{uses:"Swatinem/rust-cache@v2",with:{workspaces:fromRoot(place,locked??folder)}},runIn(place,folder,`cargo build${locked?" --locked":
""}${isRelease?" --release":""}`)]}function goSteps(place){const folder=folderHolding(place,"go.mod");const uses="actions/setup-go@v6";if(!folder)return[{uses,with:{"go-version":"stable",cache:false}}];
const module=fromRoot(place,folder,"go.mod");return[{uses,with:{"go-version-file":module,"cache-dependency-path":module}},runIn(place,folder,"go build ./...")]};async function ensureWorkflow(project,place){
const config=(0,external_node_path_.basename)(project.source.name);const isDefaultConfig=project_files.We.includes(config);const directory=fromRoot(place,place.folder);const key=`${directory} ${isDefaultConfig?
"":config.replace(/^lumen-bench|\.\w+$/g,"")}`.match(/\w+/g)?.join("-");const name=key?`lumen-bench-${key}`:"lumen-bench";const folder=(0,external_node_path_.join)(place.root,".github/workflows");const path=(0,
external_node_path_.join)(folder,`${name}.yml`);const server2=(0,config_project.nA)(project,"server");const{toolchains,steps}=setUpFor(place,server2);const existing=(0,external_node_fs_.existsSync)(folder)?
(0,external_node_fs_.readdirSync)(folder).filter(file=>/\.ya?ml$/.test(file)):[];const gating=existing.map(file=>(0,external_node_path_.join)(folder,file)).find(file=>runsCheck(file,place,config));if(gating)
return{path:gating,state:"kept",toolchains,warnings:[]};if((0,external_node_fs_.lstatSync)(path,{throwIfNoEntry:false})){const message2=`${fromRoot(place,path)} exists and does not seem to check this \
config. Add a step that uses ${ACTION}@v1, or rename it and run init again.`;return{path,state:"kept",toolchains,warnings:[(0,common.Sj)("workflow-kept",message2)]}}const inputs={...directory!=="."&&{
"working-directory":directory},...!isDefaultConfig&&{config},...key&&{"comment-key":key}};const{scenarios,upstream}=project.config;const variables=requiredVariables([server2,[...scenarios.values()]]).
filter(variable=>!Object.hasOwn(upstream?.secrets??{},variable));const label=key?`bless-${key.slice(-44)}`:"bless";(0,write.vK)(path,workflowText({name,label,branch:await defaultBranch(place.root),setUp:steps,
inputs,variables}));const isUnknown=toolchains.length===0&&server2.command;const message=`init knows no toolchain for ${server2.command?.[0]}. Add the steps that install it to the workflow.`;return{path,
state:"created",toolchains,warnings:isUnknown?[(0,common.Sj)("unknown-toolchain",message)]:[]}}function runsCheck(file,place,config){const checksConfig=({uses,with:inputs={}})=>{if(!uses?.startsWith(`${ACTION}\
@`)||(inputs.command??"check")!=="check")return false;const implied=project_files.We.find(name=>name===config)??project_files.We[0];const named=(0,external_node_path_.resolve)(place.root,String(inputs["\
working-directory"]??"."),String(inputs.config??implied));return named===(0,external_node_path_.join)(place.folder,config)||named.includes("${{")};try{const{jobs}=(0,js_yaml.Hh)((0,external_node_fs_.readFileSync)(
file,"utf8"));return Object.values(jobs).some(({steps})=>steps?.some(checksConfig))}catch{return false}}async function defaultBranch(root){const remote=await(0,git.$Y)(root,["symbolic-ref","--quiet","\
refs/remotes/origin/HEAD"]);if(remote)return remote.replace("refs/remotes/origin/","");for(const name of["main","master"]){for(const where of["heads","remotes/origin"])if(await(0,git.WL)(root,`refs/${where}\
/${name}`))return name}return await(0,git.$Y)(root,["symbolic-ref","--quiet","--short","HEAD"])||"main"};function init(options,given){return(0,run_command.runCommand)("init",options,given,async({context,
...invocation})=>{const file=new config_file.P(options.config,context.cwd);const place=await placeOf(file.folder,context.cwd);const hasServer=file.hasContent&&file.projectOf(file.saved,context).config.
server!==void 0;const started=await(hasServer?listConfiguredServer:startNewServer)(options,file,place,context);const{advertised,tokens,partFault}=started.listing;const base=started.keys?addKeys(file,started.
keys):file.saved;const decided=await decide(file,file.projectOf(base,started.context),listItems(advertised),options);const text=file.edited(base,decided.edits);file.projectOf(text,context);const state=file.
saved===void 0?"created":text===file.saved?"kept":"updated";if(state!=="kept")await file.write(text);const project=invocation.project();const workflow=options.workflow?await ensureWorkflow(project,place):
void 0;const files=[{role:"config",path:file.name,state}];const here=external_node_fs_.realpathSync.native(context.cwd);if(workflow)files.push({role:"workflow",path:(0,support_files.iZ)(here,workflow.
path),state:workflow.state});const partly=(0,common.EB)({"partly-listed":partFault&&`Not all of the server is covered. ${partFault}`});const rows=decided.rows.filter(({kind})=>kind==="tool");const counts={
drafted:0,waived:0,covered:0,...Object.fromEntries((0,collections.N)(rows.map(({status})=>status)))};return{...(0,common.sq)("init",await invocation.run(),[],[...started.warnings,...partly,...workflow?.
warnings??[]]),...{rows,files,otherRows:decided.rows.filter(({kind})=>kind!=="tool")},summary:{tools:rows.length,...counts,definitionTokens:tokens},tried:options.try===true,secrets:Object.keys(project.
config.upstream?.secrets??{}),toolchains:workflow?.toolchains??[]}})}async function listConfiguredServer(options,file,place,given){const named=(0,server.G)(options)?describeServer(options,place,given):
void 0;const context={...given,env:{...named?.values,...given.env}};const project=file.projectOf(file.saved,context);const listing2=await tryListing(project);if("fault"in listing2)throw listing2.fault;
const isIgnored=named?["command","url","module"].some(key=>!(0,external_node_util_.isDeepStrictEqual)(named.section[key],project.config.server[key])):[options.env,options.header,options.build].some(Boolean);
const message=`${file.name} already has a \`server\`, which was used as it is. Edit it there, or start another config with --config.`;return{keys:void 0,listing:listing2,context,warnings:(0,common.EB)(
{"server-kept":isIgnored&&message})}}})};
