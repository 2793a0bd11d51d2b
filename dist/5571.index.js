export const id=5571;export const ids=[5571];export const modules={35571:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{generate:()=>generate});
;const rust={preamble:["//! Checksums over batches of samples.","","const MODULUS: u64 = 1_000_003;"],gap:[""],indent:"    ",oneLiner:(name,value)=>`pub fn ${name}() -> u64 { ${value} }`,open:(name,summary)=>[
`/// ${summary}`,`pub fn ${name}(value: u64, samples: &[u64]) -> u64 {`],statements:[(step,last,a,b)=>[`let ${step} = ${last}.wrapping_mul(${a}).wrapping_add(${b});`],(step,last,a,b)=>[`let ${step} = ${last}\
.rotate_left(${a}) ^ ${b};`],(step,last,a)=>[`let ${step} = samples.get(${a}).copied().unwrap_or(${last});`],(step,last,a,b)=>[`let ${step} = ${last}.saturating_sub(${b}).max(${a});`],(step,last,a)=>[
`let ${step} = (${last} % MODULUS) * ${a};`]],branch:(step,last,a,b)=>[`let ${step} = match ${last} % ${a} {`,`    0 => ${last} / ${a},`,`    rest => rest + ${b},`,"};"],result:last=>`${last} % MODULU\
S + samples.len() as u64`,close:["}"],tiny:"pub fn operation_0() -> u64 {\n    42\n}\n"};const typescript={preamble:["// Checksums over batches of samples.","","const MODULUS = 1_000_003;"],gap:[""],indent:"\
  ",oneLiner:(name,value)=>`export function ${name}() { return ${value}; }`,open:(name,summary)=>[`/** ${summary} */`,`export function ${name}(value: number, samples: number[]): number {`],statements:[
(step,last,a,b)=>[`const ${step} = (${last} * ${a} + ${b}) % MODULUS;`],(step,last,a,b)=>[`const ${step} = (${last} >>> ${a}) ^ ${b};`],(step,last,a)=>[`const ${step} = samples.at(${a}) ?? ${last};`],
(step,last,a,b)=>[`const ${step} = Math.max(${last} - ${b}, ${a});`],(step,last)=>[`const ${step} = samples.filter((sample) => sample > ${last}).length;`]],branch:(step,last,a,b)=>[`let ${step} = ${last}\
 + ${b};`,`if (${last} % ${a} === 0) {`,`  ${step} = ${last} / ${a};`,"}"],result:last=>`return (${last} % MODULUS) + samples.length;`,close:["}"],tiny:"export function operation_0(): number {\n  retur\
n 42;\n}\n"};const python={preamble:['"""Checksums over batches of samples."""',"","MODULUS = 1_000_003"],gap:["",""],indent:"    ",oneLiner:(name,value)=>`def ${name}(): return ${value}`,open:(name,summary)=>[
`def ${name}(value: int, samples: list[int]) -> int:`,`    """${summary}"""`],statements:[(step,last,a,b)=>[`${step} = (${last} * ${a} + ${b}) % MODULUS`],(step,last,a,b)=>[`${step} = (${last} >> ${a}\
) ^ ${b}`],(step,last,a)=>[`${step} = sum(samples[:${a}], ${last})`],(step,last,a,b)=>[`${step} = max(${last} - ${b}, ${a})`],(step,last)=>[`${step} = len([sample for sample in samples if sample > ${last}\
])`]],branch:(step,last,a,b)=>[`if ${last} % ${a} == 0:`,`    ${step} = ${last} // ${a}`,"else:",`    ${step} = ${last} + ${b}`],result:last=>`return ${last} % MODULUS + len(samples)`,close:[],tiny:"d\
ef operation_0() -> int:\n    return 42\n"};const DIALECTS={rust,typescript,python};;const words=text=>text.split(" ");const NOUNS=words("account batch buffer cache channel cursor digest event invoice\
 ledger order packet queue record session shard");const VERBS=words("checks combines counts filters folds merges ranks samples scales scores splits weighs");const ADJECTIVES=words("active cached close\
d current expired incoming local pending remote shared signed stale");function capitalise(word){return word.charAt(0).toUpperCase()+word.slice(1)}function seededRandom(seed){let state=seed|0;const next=()=>{
state=state+1831565813|0;let mixed=Math.imul(state^state>>>15,state|1);mixed^=mixed+Math.imul(mixed^mixed>>>7,mixed|61);return(mixed^mixed>>>14)>>>0};return{between:(min,max)=>min+next()%(max-min+1),pick:choices=>choices[next()%
choices.length],hex(digits){let text="";while(text.length<digits)text+=next().toString(16).padStart(8,"0");return text.slice(0,digits)}}}var limits=__webpack_require__(8551);;const LIMIT=limits.b1.fixtureBytes;
const BATCH=2048;const margin=bytes=>bytes<2*limits.D6?1.25:1.02;function checkSize(bytes,done=1,total=1){const projected=Math.max(bytes,bytes/done*total);if(bytes<=LIMIT&&projected<=LIMIT*margin(bytes))
return;throw new RangeError(`these options would generate about ${Math.ceil(projected/limits.D6)} MiB, and a fixture is limited to ${LIMIT/limits.D6} MiB; lower the counts`)}function joinParts(parts,total,separator="\
\n"){const batches=[];let batch=[];let bytes=0;for(const part of parts){if(batch.length===BATCH){batches.push(batch.join(separator));checkSize(bytes,batches.length*BATCH,total);batch=[]}batch.push(part);
bytes+=part.length+separator.length}checkSize(bytes);return[...batches,batch.join(separator)].join(separator)}function repeat(count,more,separator="\n"){function*parts(){for(let round=0,left=count;left>
0;round++){const taken=more(round).slice(0,left);left-=taken.length;yield*taken}}return joinParts(parts(),count,separator)};const BRANCH_LINES=4;function*body(dialect,lines,random){let last="value";for(let index=0,
left=lines-1;left>0;index++){const step=`step_${index}`;const branches=index>1&&left>=BRANCH_LINES&&random.between(0,11)===0;const statement=branches?dialect.branch:random.pick(dialect.statements);const written=statement(
step,last,random.between(2,31),random.between(100,9999));for(const line of written)yield dialect.indent+line;left-=written.length;last=step}yield dialect.indent+dialect.result(last)}function*functions(dialect,items,lines,random){
yield*dialect.preamble;for(let index=0;index<items;index++){const summary=`${capitalise(random.pick(VERBS))} the ${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}.`;yield*dialect.gap;yield*dialect.open(
`operation_${index}`,summary);yield*body(dialect,lines,random);yield*dialect.close}}function source({language,items,lines,seed}){const dialect=DIALECTS[language];const random=seededRandom(seed);if(lines===
1)return`${repeat(items,index=>[dialect.oneLiner(`operation_${index}`,random.between(1,999))])}
`;const linesAroundBody=4;return`${joinParts(functions(dialect,items,lines,random),items*(lines+linesAroundBody))}
`}function stanza(index,random){const rules=Array.from({length:random.between(4,12)},()=>{const subject=`${random.pick(ADJECTIVES)}'${random.pick(NOUNS)}`;const arrow=random.pick(["~>","<~","=|","%%"]);
return`  :: ${subject} ${arrow} ${random.pick(VERBS)} ^${random.between(1,999)} !!`});return[`@@ weave ${random.pick(NOUNS)}~${index} <|`,...rules,"|> unweave"]}function unparseable({lines,seed}){const random=seededRandom(
seed);return`${repeat(lines,index=>stanza(index,random))}
`};const EPOCH=Date.UTC(2024,0,1);function timestamp(seconds){return new Date(EPOCH+seconds*1e3).toISOString()}function order(id2,random){const customer=random.between(1e3,9999);return{id:id2,reference:`\
ord_${random.hex(12)}`,status:random.pick(["pending","paid","shipped","refunded"]),created_at:timestamp(id2*3600+random.between(0,3599)),customer:{id:customer,email:`customer${customer}@example.com`},
total_cents:random.between(100,99999),tags:Array.from({length:random.between(0,3)},()=>random.pick(ADJECTIVES)),note:random.between(0,3)===0?`Check the ${random.pick(NOUNS)} first.`:null}}function json({
records,indent,seed}){if(records===0)return"[]\n";const random=seededRandom(seed);const lineStart=indent===0?"":`
${" ".repeat(indent)}`;const write2=id2=>[lineStart+JSON.stringify(order(id2,random),null,indent).replaceAll("\n",lineStart)];return`[${repeat(records,write2,",")}${indent===0?"":"\n"}]
`}const repetitive=(index,random)=>{const noun=random.pick(NOUNS);const repeated=random.pick([`WARN  [${noun}] connection refused by 192.0.2.${random.between(1,254)}:5432, retrying`,`INFO  [${noun}] w\
aiting for the lock on shard ${random.between(0,63)}`,`DEBUG [${noun}] heartbeat acknowledged, nothing to do`]);return[`${timestamp(index*7)} INFO  [${noun}] started job ${index}`,...Array(random.between(
15,60)).fill(`${timestamp(index*7+1)} ${repeated}`)]};function data_frame(random){const noun=random.pick(NOUNS);const method=`${capitalise(noun)}Service.${random.pick(["load","save","retry","flush","r\
esolve"])}`;return`    at ${method} (/srv/app/lib/${noun}.js:${random.between(10,900)}:${random.between(3,60)})`}const stackTraces=(index,random)=>[`${timestamp(index*7)} ERROR request ${index} failed`,
`${random.pick(["Error","TypeError","RangeError"])}: the ${random.pick(NOUNS)} is ${random.pick(ADJECTIVES)}`,...Array.from({length:random.between(12,30)},()=>data_frame(random))];const incompressible=(index,random)=>{
const event=`${random.pick(NOUNS)} ${random.pick(VERBS)} ${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}`;return[`${timestamp(index)} ${random.hex(16)} ${event} ${random.hex(random.between(8,24))}`]};
const STYLES={repetitive,"stack-traces":stackTraces,incompressible};function log({style,lines,seed}){const random=seededRandom(seed);return`${repeat(lines,index=>STYLES[style](index,random))}
`};function sentence(random){const thing=()=>`${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}`;const link=random.pick(["before it reads","and then updates","unless it holds","while it waits for"]);return`\
The ${random.pick(NOUNS)} ${random.pick(VERBS)} each ${thing()} ${link} the ${thing()}.`}const several=(random,line)=>Array.from({length:random.between(3,5)},line);const DETAILS=[random=>["### Rules",
"",...several(random,()=>`- ${sentence(random)}`)],random=>["### Settings","","| Name | Default |","| --- | --- |",...several(random,()=>`| \`${random.pick(ADJECTIVES)}_${random.pick(NOUNS)}\` | ${random.
between(1,512)} |`)],random=>["### Example","","```sh",...several(random,()=>`service ${random.pick(NOUNS)} --${random.pick(ADJECTIVES)} --limit ${random.between(1,99)}`),"```"]];function markdownSection(index,random){
return[`## Section ${index}: the ${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}`,"",several(random,()=>sentence(random)).join(" "),"",...DETAILS[index%DETAILS.length](random)].join("\n")}function markdown({
sections,seed}){const random=seededRandom(seed);return`# Service manual

${repeat(sections,index=>[markdownSection(index,random)],"\n\n")}
`}const STATUSES=["pending","paid","shipped"];function htmlSection(index,random){return`<section id="section-${index}">
  <h2>${capitalise(random.pick(ADJECTIVES))} ${random.pick(NOUNS)} ${index}</h2>
  <p>${sentence(random)} ${sentence(random)}</p>
  <ul>
    <li>${sentence(random)}</li>
    <li><a href="#orders">See the ${random.pick(NOUNS)} orders</a></li>
  </ul>
</section>`}function htmlRow(index,random){const item=`${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}`;const cells=[index+1,item,random.pick(STATUSES),random.between(1,999)];return`    <tr>${cells.map(
cell=>`<td>${cell}</td>`).join("")}</tr>`}function html({sections,rows,seed}){const random=seededRandom(seed);const page=`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Order desk</title>
<link rel="icon" href="data:,">
</head>
<body>
<header>
  <h1>Order desk</h1>
  <nav><a href="#section-0">Guide</a> <a href="#orders">Orders</a> <a href="#search">Search</a></nav>
</header>
<main>
${repeat(sections,index=>[htmlSection(index,random)])}
<table id="orders">
  <caption>Orders</caption>
  <thead>
    <tr><th>Number</th><th>Item</th><th>Status</th><th>Total</th></tr>
  </thead>
  <tbody>
${repeat(rows,index=>[htmlRow(index,random)])}
  </tbody>
</table>
<form id="search">
  <label>Item <input id="item" name="item"></label>
  <label>Status <select id="status" name="status">${STATUSES.map(status=>`<option>${status}</option>`).join("")}</select></label>
  <label><input id="urgent" name="urgent" type="checkbox"> Urgent</label>
  <button id="submit">Search</button>
</form>
<p id="result" role="status"></p>
</main>
<script>
  console.log('The order desk is ready.');
  document.getElementById('search').addEventListener('submit', (event) => {
    event.preventDefault();
    document.getElementById('result').textContent = 'Searched for: ' + document.getElementById('item').value;
  });
<\/script>
</body>
</html>
`;checkSize(page.length);return page}var external_node_crypto_=__webpack_require__(77598);var collections=__webpack_require__(58658);var support_text=__webpack_require__(15240);var write=__webpack_require__(
55098);;const FILE_MODE=33188;class GitRepository{files=new Map;bytes=0;blobIds=new Map;commit(tree2,parent,signature,message){const headers=[`tree ${this.tree([...tree2]).toString("hex")}`,...parent?
[`parent ${parent}`]:[],`author ${signature}`,`committer ${signature}`];return this.object("commit",Buffer.from(`${headers.join("\n")}

${message}
`)).toString("hex")}branch(name,commit){this.files.set(`refs/heads/${name}`,`${commit}
`)}tag(name,commit,signature,message){const text=`object ${commit}
type commit
tag ${name}
tagger ${signature}

${message}
`;this.files.set(`refs/tags/${name}`,`${this.object("tag",Buffer.from(text)).toString("hex")}
`)}stage(tree2){const entries=[...tree2].sort(([a],[b])=>(0,support_text.X)(a,b)).map(([path,text])=>{const entry=Buffer.alloc(62+path.length+8&~7);entry.writeUInt32BE(write.AZ,8);entry.writeUInt32BE(
FILE_MODE,24);entry.writeUInt32BE(text.length,36);this.blob(text).copy(entry,40);entry.writeUInt16BE(path.length,60);entry.write(path,62);return entry});const header=Buffer.from("DIRC\0\0\0\0\0\0\0");
header.writeUInt32BE(entries.length,8);const index=Buffer.concat([header,...entries]);this.files.set("index",Buffer.concat([index,sha1(index)]))}blob(text){if(!this.blobIds.has(text))this.blobIds.set(
text,this.object("blob",Buffer.from(text)));return this.blobIds.get(text)}tree(files){const children=(0,collections.$)(files,([path])=>path.slice(0,path.indexOf("/")+1)||path);const entries=[...children].
sort(([a],[b])=>(0,support_text.X)(a,b)).flatMap(([key,inner])=>key.endsWith("/")?[Buffer.from(`40000 ${key.slice(0,-1)}\0`),this.tree(inner.map(([path,text])=>[path.slice(key.length),text]))]:[Buffer.
from(`${FILE_MODE.toString(8)} ${key}\0`),this.blob(inner[0][1])]);return this.object("tree",Buffer.concat(entries))}object(type,body2){const object=Buffer.concat([Buffer.from(`${type} ${body2.length}\
\0`),body2]);const id2=sha1(object);const hex=id2.toString("hex");this.files.set(`objects/${hex.slice(0,2)}/${hex.slice(2)}`,uncompressedZlib(object));this.bytes+=object.length;return id2}}function sha1(bytes){
return(0,external_node_crypto_.createHash)("sha1").update(bytes).digest()}function uncompressedZlib(data){const blockBytes=65535;const parts=[Buffer.from([120,1])];for(let start=0;start<data.length;start+=
blockBytes){const block=data.subarray(start,start+blockBytes);const header=Buffer.from([start+blockBytes>=data.length?1:0,0,0,0,0]);header.writeUInt16LE(block.length,1);header.writeUInt16LE(block.length^
65535,3);parts.push(header,block)}let[low,high]=[1,0];for(const byte of data){low=(low+byte)%65521;high=(high+low)%65521}const adler32=Buffer.from([high>>8,high&255,low>>8,low&255]);return Buffer.concat(
[...parts,adler32])};const FIRST_COMMIT_SECONDS=1704067200;const COMMIT_INTERVAL_SECONDS=6*3600;const AUTHORS=["First Author <first@example.com>","Second Author <second@example.com>"];const CONFIG=`[c\
ore]
	repositoryformatversion = 0
	bare = false
	filemode = false
	autocrlf = false
	excludesFile = .git/info/exclude
	attributesFile = .git/info/attributes
	abbrev = 7
	checkStat = minimal
	trustctime = false
[user]
	name = First Author
	email = first@example.com
[commit]
	gpgsign = false
[gc]
	auto = 0
[maintenance]
	auto = false
`;function git({commits,files,seed}){const random=seededRandom(seed);const repository=new GitRepository;const signature=index=>`${AUTHORS[index%AUTHORS.length]} ${FIRST_COMMIT_SECONDS+index*COMMIT_INTERVAL_SECONDS}\
 +0000`;const modules2=Array.from({length:files},(_,index)=>({path:`src/module_${index}.ts`,seed:random.between(0,4294967295),revision:0}));const tree2=new Map(modules2.map(module=>[module.path,moduleText(
module)]));const revise=index=>{const module=modules2[index%files];module.revision++;tree2.set(module.path,moduleText(module))};const readme=markdown({sections:2,seed});tree2.set("README.md",readme);const history=[
repository.commit(tree2,void 0,signature(0),"Add the first modules")];for(let index=1;index<commits;index++){const parent=history[index-1];const isTip=index===commits-1;if(isTip){const feature=new Map(
tree2).set("docs/feature.md",markdown({sections:1,seed:seed+1}));repository.branch("feature",repository.commit(feature,parent,signature(commits),"Describe the feature"))}revise(isTip?1:index-1);const subject=`\
Handle the ${random.pick(ADJECTIVES)} ${random.pick(NOUNS)}`;history.push(repository.commit(tree2,parent,signature(index),`${subject}

${sentence(random)}`));checkSize(repository.bytes)}repository.branch("main",history.at(-1));const released=Math.floor((commits-1)/2);repository.tag("v1.0.0",history[released],signature(released),"Rele\
ase 1.0.0");revise(0);repository.stage(tree2);tree2.set("README.md",`${readme.replace("Service manual","Service handbook")}
${sentence(random)}
`);tree2.set("notes.txt",`${sentence(random)}
`);repository.files.set("HEAD","ref: refs/heads/main\n").set("config",CONFIG);return new Map([...tree2,...[...repository.files].map(([path,body2])=>[`.git/${path}`,body2])])}function moduleText({seed,
revision}){const text=source({language:"typescript",items:2+revision,lines:6,seed});return text.replace("1_000_003",String(1000003+2*revision))};const tiny=({language})=>DIALECTS[language].tiny;const GENERATORS={
source,tiny,unparseable,log,json,markdown,tree,git,html};function generate(options){return GENERATORS[options.generate](options)}const FOLDERS=["api","core","store"];const KINDS=[{extension:"ts",write:(lines,seed)=>source(
{language:"typescript",items:3,lines,seed})},{extension:"rs",write:(lines,seed)=>source({language:"rust",items:3,lines,seed})},{extension:"py",write:(lines,seed)=>source({language:"python",items:3,lines,
seed})},{extension:"md",write:(_,seed)=>markdown({sections:2,seed})},{extension:"json",write:(_,seed)=>json({records:3,indent:2,seed})}];function tree({files,depth,lines,seed}){const random=seededRandom(
seed);const folder=new Map;let bytes=0;for(let index=0;index<files;index++){const{extension,write:write2}=KINDS[index%KINDS.length];const parents=Array.from({length:index%(depth+1)},()=>random.pick(FOLDERS));
const name=`${random.pick(NOUNS)}_${index}.${extension}`;const text=write2(lines,random.between(0,4294967295));folder.set([...parents,name].join("/"),text);bytes+=text.length;if(folder.size%KINDS.length===
0||folder.size===files)checkSize(bytes,folder.size,files)}return folder}})};
