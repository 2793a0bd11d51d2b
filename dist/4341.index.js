export const id=4341;export const ids=[4341];export const modules={94341:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{capture:()=>capture});
var external_node_events_=__webpack_require__(78474);var external_node_path_=__webpack_require__(76760);var escape_string_regexp=__webpack_require__(48764);var config_project=__webpack_require__(29364);
var dispatch_open=__webpack_require__(47641);var write=__webpack_require__(55098);var harness=__webpack_require__(46990);var measure_server=__webpack_require__(21297);var upstream_upstream=__webpack_require__(
9061);var cleanup=__webpack_require__(7963);var files=__webpack_require__(88020);var json=__webpack_require__(70933);var scratch=__webpack_require__(39211);var secrets=__webpack_require__(3480);var options=__webpack_require__(
44626);var proxy=__webpack_require__(62592);var call=__webpack_require__(48382);var framing=__webpack_require__(49347);var limits=__webpack_require__(8551);;async function bridge(open,journal,warn){const finish=(0,
cleanup.qE)(()=>journal.finish());const unanswered=new Set;let end=()=>{};const ended=new Promise(settle=>end=settle);const endIfDone=()=>process.stdin.readableEnded&&unanswered.size===0&&end();const transport=open(
{message(message){const revision=(0,json.ZS)(message,"/result/protocolVersion");if(typeof revision==="string")transport.useRevision?.(revision);const line=Buffer.from(`${JSON.stringify({jsonrpc:"2.0",
...message})}
`);journal.copy("server",line);process.stdout.write(line);if(message.method===void 0)unanswered.delete(message.id);endIfDone()},broken(cause){if(!process.stdin.destroyed)warn(`the server ${cause}.`);if(!process.
stdin.destroyed)process.exitCode=2;end()}});const lines=new framing.g3(limits.b1.replyBytes,{line(text){journal.copy("client",Buffer.from(`${text}
`));for(const message of[(0,json.qF)(text)].flat().filter(json.Gv)){if(message.method!==void 0&&message.id!==void 0)unanswered.add(message.id);if(message.method==="notifications/cancelled")unanswered.
delete((0,json.ZS)(message,"/params/requestId"));const tool=journal.tools.get(String((0,json.ZS)(message,"/params/name")));transport.send(message,(0,call.k)(tool?.inputSchema,(0,json.ZS)(message,"/par\
ams/arguments")))}},oversized:()=>warn("a message of the client was too large to pass on.")});process.stdin.on("data",chunk=>lines.add(chunk)).on("end",endIfDone);await ended;process.stdin.destroy();finish();
await transport.close({patient:true})}var placeholders=__webpack_require__(83782);;function describeEntry({config,folder,source},start){const names=[...Object.keys(config.upstream?.secrets??{}),...(0,
placeholders.mO)(config.server,[]).flatMap(({name,fallback})=>fallback===void 0?name:[])];const entry={command:start[0],args:[...start.slice(1),"capture","--config",(0,external_node_path_.join)((0,files.
dN)(folder),(0,external_node_path_.basename)(source.name))],env:names.length>0?Object.fromEntries(names.map(name=>[name,`\${${name}}`])):void 0};const keys=entry.env?" It needs the real values of the \
variables under `env`.":"";return`capture is a stdio MCP server. Put this in your client, in place of your server's entry.${keys}

${JSON.stringify({mcpServers:{[(0,external_node_path_.basename)((0,files.dN)(folder))]:entry}},null,2)}

Use the tools as you usually do. Then \`lumen-bench add\` turns the calls into scenarios.
`}var folders=__webpack_require__(99794);var external_node_fs_=__webpack_require__(73024);var scenarios=__webpack_require__(81561);var answers_har=__webpack_require__(32001);var definition=__webpack_require__(
27416);var errors=__webpack_require__(87700);var conversation=__webpack_require__(17681);var stable=__webpack_require__(29555);var capture_paths=__webpack_require__(97455);var stores=__webpack_require__(
3505);;const QUIET_MILLISECONDS=100;const FEW_FILES=20;class Journal{project;around;tools=new Map;conversation=new conversation.s(this);file;store;folders;pending=new Map;postponed=[];stores;quiet=setTimeout(
()=>this.guard(()=>this.keepStores()),QUIET_MILLISECONDS).unref();writers=new Set;lastId=0;startUp={id:0,kept:0};group=this.startUp;constructor(project,around){this.project=project;this.around=around;
const folder=(0,folders.aE)(project);this.file=(0,external_node_path_.join)(folder,`${new Date().toISOString().replaceAll(":","")}-${process.pid}.jsonl`);this.store=new capture_paths.yI((0,external_node_path_.
join)(folder,"files"),text=>this.redact(text));this.folders={...(0,folders.r0)(project),scratch:around.scratch};this.guard(()=>{const path=this.folders.served;const served=path===void 0?path:{at:"",path,
form:"served",...this.store.keep(path)};(0,files.yp)(project.folder);(0,external_node_fs_.mkdirSync)(folder,{recursive:true});this.append({kind:"start",root:around.root,served},served?[served]:[])});this.
guard(()=>this.stores=new stores.v(project,this.folders.cwd,this.store))}copy(side,chunk){this.catchUp();this.guard(()=>this.conversation.add(side,chunk,Date.now()))}finish(){this.catchUp();this.guard(
()=>this.keepAnswers());this.guard(()=>this.keepStores())}listed(tools){for(const tool of tools)if(typeof tool.name==="string")this.tools.set(tool.name,tool)}began(request){const{tool}=request;const args=(0,
json.Gv)(request.args)?request.args:{};const call2={id:++this.lastId,paths:[],mayWrite:!(0,definition.H9)(this.tools.get(tool)??{name:tool})};if(this.pending.size===0)this.guard(()=>this.beginGroup(call2.
id));this.pending.set(request,call2);const group=this.group.id;const keepPaths=()=>call2.paths=this.store.keepPaths(tool,args,this.folders,call2.mayWrite);if(call2.mayWrite)this.guard(keepPaths);else this.
postpone(keepPaths);this.postpone(()=>{const redacted=this.redact(args);const paths=call2.paths.filter(({at})=>(0,json.ZS)(redacted,at)===(0,json.ZS)(args,at));this.append({kind:"call",id:call2.id,group,
tool,args:redacted,paths},paths)})}withdrawn(request){const{id:id2}=this.pending.get(request);this.pending.delete(request);this.postpone(()=>this.append({kind:"withdrawn",id:id2}))}ended(request,result){
const{id:id2,paths,mayWrite}=this.pending.get(request);if(!result)return this.withdrawn(request);this.pending.delete(request);this.postpone(()=>{this.keepAnswers();const made=paths.filter(capture_paths.
vm).map(({at})=>at);this.append({kind:"reply",id:id2,result:this.redact(result),made})});this.stores?.note(paths,mayWrite?Date.parse(request.ts):void 0);if(mayWrite&&!this.writers.has(request.tool))this.
postpone(()=>this.keepStores(FEW_FILES));if(mayWrite)this.writers.add(request.tool);if(mayWrite)this.catchUp();this.quiet.refresh()}beginGroup(id2){const{api}=this.around;if(!api)return;this.keepAnswers();
const scenario=(0,scenarios.d8)(["capture",id2],{tool:"any"},this.project.config);this.group={id:id2,scenario,kept:0};api.session.begin(scenario)}keepAnswers(){const recorder=this.around.api?.recorder;
for(const group of recorder?[this.startUp,this.group]:[]){const count=recorder.listExchanges(group.scenario).length;if(count===group.kept)continue;const{exchanges}=recorder.listCleaned(group.scenario);
const har=(0,answers_har.D)(exchanges.flatMap(exchange=>(0,stable.cJ)([exchange],this.project.config.upstream)));this.append({kind:"answers",group:group.id,har});group.kept=count}}keepStores(mostFiles=Infinity){
for(const store of this.stores?.take(mostFiles)??[])this.append({kind:"store",store},[store])}redact(value){const standIns=this.around.api?.recorder.standIns;return this.project.context.secrets.redact(
standIns?(0,json.to)(value,text=>standIns.inText(text)):value)}append(line,paths=[]){this.store.flush(paths);(0,external_node_fs_.appendFileSync)(this.file,`${JSON.stringify(line)}
`,{mode:384})}postpone(work){if(this.postponed.push(work)===1)setImmediate(()=>this.catchUp())}catchUp(){for(const work of this.postponed.splice(0))this.guard(work)}guard(work){try{work()}catch(error){
this.around.warn(`not all was kept: ${this.project.context.secrets.mask((0,errors.bD)(error))}`)}}};async function capture(config){const warn=(0,options.m)("capture");const progress={status(){},note:warn};
const context={cwd:process.cwd(),env:process.env,progress,secrets:new secrets.S,usesRealSecrets:true};const project=(0,config_project.gi)(config,context);(0,config_project.nA)(project,"server");if(!process.
stdin.isTTY)await(0,external_node_events_.once)(process.stdin,"readable");if(process.stdin.isTTY||process.stdin.readableLength===0)return void process.stdout.write(describeEntry(project,process.argv.slice(
0,2)));const api=project.config.upstream;if(api)api.refuse=api.refuse.filter(host=>host!=="*");project.config.tokenizerCommand=void 0;const upstream=api&&await(0,upstream_upstream.startUpstream)(project,
"record");const spec={project,upstream,scenarios:[],isLive:true,showsRepository:true};await(0,harness.k)(spec,async harness2=>{spec.isLive=false;const{root,written}=await replaceFixtureFolder(project,
harness2);const{server,folder,launch,upstream:session}=await(0,measure_server.T)(harness2,written);const scratch2=(0,external_node_path_.dirname)(launch.privateFolder);const journal=new Journal(project,
{root,scratch:scratch2,warn,api:session&&{session,recorder:upstream.recorder}});if(server.url!==void 0)return bridge(await(0,dispatch_open.lq)(server,folder,launch),journal,warn);await(0,proxy.B)({...launch,
command:(0,dispatch_open.OK)(server,folder)},()=>({copy:(side,chunk)=>journal.copy(side,chunk),finish:()=>(journal.finish(),(0,cleanup.D6)())}))})}async function replaceFixtureFolder(project,{runners:[
runner],fixtures}){const served=(0,folders.bt)(project).map(files.Wx);const root=served[0]??(0,files.Wx)((0,files.dN)(project.folder));const copies=(0,scratch.l)().work;(0,write.hV)(copies,(await fixtures.
getAll(runner.serverFixtures)).flatMap(({files:files2})=>files2));const command=runner.server.command?.flatMap(word=>word==="${fixtures.abs}"&&served.length>0?served:word);const literal=String.raw`(?<=^|=)(?:\$\{project\}/|\./)?${(0,
escape_string_regexp.A)(project.config.fixtureDir)}(?=/|$)`;const folder=new RegExp(String.raw`(?:\$\{fixtures(?:\.abs)?\}|${literal})(?=(.?))`,"g");const written=(0,json.to)({...runner.server,command},
text=>text.replace(folder,(_,next)=>next?(0,files.Wx)(copies):root));return{root,written}}})};
