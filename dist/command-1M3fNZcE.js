import { i as e } from "./rolldown-runtime-DX-Sp-OA.js";
import { buffer as t } from "node:stream/consumers";
import { t as n } from "./counter-jQNvYx3d.js";
import { Bi as r, Fi as i, Ki as a, La as o, Ma as s, O as c, Oa as l, Pa as u, Pi as d, Wi as f, X as p, Xi as m, Y as h, ca as g, ia as _, ki as v, na as y, o as b, oa as x, s as S, sa as C } from "./start-DBsDtb7X.js";
import { closeSync as w, fstatSync as T, mkdirSync as E, openSync as D, readSync as O, statSync as k, writeSync as A } from "node:fs";
import { n as j, s as M, t as N } from "./sqlite-header-FH64SGOc.js";
import { randomUUID as P } from "node:crypto";
import { basename as F, dirname as I, resolve as L } from "node:path";
import { constants as R, homedir as ee } from "node:os";
import { fileURLToPath as z } from "node:url";
import { once as B } from "node:events";
import { Bt as V, St as H, wt as U, zt as W } from "./gate-CnDLq8L5.js";
import { Worker as G } from "node:worker_threads";
import { t as K } from "./whole-file-CjnuMWqH.js";
// src/commands/meter/destination.ts
function destinationOf(e, t, n) {
	let r = projectIn(t, e.config, n), i = M(e.ledger, r, t);
	if (/\.(?:[ct]sv|db|sqlite3?)$/i.test(i) || N(i)) throw Error(`rows are JSON Lines, which would damage ${i}. Name a .jsonl file with --ledger`);
	if (function(e) {
		try {
			return !k(e).isFile();
		} catch {
			return !1;
		}
	}(i)) throw Error(`${i} is not a regular file. Name one with --ledger`);
	let a = e.tokenizer ?? r?.config.encoding ?? c[0];
	return r?.config.tokenizerCommand && !e.tokenizer && n(`counting in ${a}, since the meter does not run the command of ${r.config.tokenizer}. Choose an encoding with --tokenizer to silence this.`), {
		ledger: i,
		folder: r?.folder ?? t,
		tokenizer: a
	};
}
function projectIn(e, t, n) {
	let r = {
		status: () => void 0,
		note: n
	};
	try {
		return b(t, e) === void 0 ? void 0 : S(t, {
			cwd: e,
			env: process.env,
			progress: r,
			secrets: new m()
		});
	} catch (e) {
		n(`recording without the config: ${o(e)}`);
	}
}
// src/commands/meter/paths.ts
const q = [
	/^filepaths?$/,
	/^paths?$/,
	/^file(?:name)?s?$/,
	/(?:path|file|filename)s?$/,
	/^ur[il]s?$/
];
function pathsIn(e, t, n) {
	let i = (n === void 0 ? function(e) {
		let t = Object.entries(f(e) ? e : {});
		return q.flatMap((e) => t.filter(([t]) => e.test(t.toLowerCase().replace(/[_-]/g, ""))).map(([, e]) => e));
	}(e) : [r(e, n)]).map((e) => [e].flat().flatMap((e) => absolute(e, t) ?? []));
	return [...new Set(i.find((e) => e.length > 0))];
}
function absolute(e, t) {
	if (!(typeof e != "string" || !/^[^\n\0]+$/.test(e) || e.length > 4096)) {
		if (!/^[a-z][\w+.-]+:\/\//i.test(e)) return L(t, e.replace(/^~(?=[/\\])/, ee));
		try {
			return z(e);
		} catch {}
	}
}
// src/commands/meter/hook.ts
const J = /^(?:read|read_?file|view|view_?file)$/i, Y = /^(?:PostToolUse|AfterTool)$/i, X = [
	"/file/content",
	"/llmContent",
	"/content",
	""
];
function builtinReadIn(e, t) {
	let { tool_input: n, tool_response: i } = e, a = textIn(e.tool_name);
	if (!a) throw Error("the event has no tool_name. Register --hook to run after a tool");
	if (!J.test(a) || !Y.test(textIn(e.hook_event_name) ?? "PostToolUse") || r(i, "/error") || r(i, "/type") === "file_unchanged") return;
	let o = pathsIn(n, L(t ?? textIn(e.cwd) ?? "."));
	if (o.length === 0 || !f(n)) throw Error(`the ${a} event names no file in tool_input`);
	let s = textIn(e.timestamp);
	return {
		ts: s && /\d/.test(s) ? s : new Date().toISOString(),
		id: textIn(e.tool_use_id) ?? (s ? void 0 : P()),
		tool: a,
		route: j,
		paths: o,
		isRead: !0,
		failed: !1,
		reply: (e, t) => t ? costOf(n, i, t, e) : { tokens: null }
	};
}
function textIn(e) {
	return typeof e == "string" && e !== "" ? e : void 0;
}
function costOf(e, t, n, i) {
	let a = X.map((e) => textIn(r(t, e))).find(Boolean), { first: o, last: s } = function(e) {
		let t = positive(r(e, "/file/startLine")) ?? 1, n = positive(r(e, "/file/numLines"));
		return n === void 0 ? void 0 : {
			first: t,
			last: t + n - 1
		};
	}(t) ?? linesRequested(e), c = o > 1 || s < n.lines || isCutShort(t, a, n);
	return a === void 0 ? c ? {
		tokens: i(n.text.split(/(?<=\n)/).slice(o - 1, s).join("")),
		partial: c,
		estimated: !0
	} : { tokens: n.tokens } : {
		tokens: i(a),
		partial: c
	};
}
function isCutShort(e, t, n) {
	if (r(e, "/file/truncatedByTokenCap") === !0) return !0;
	if (t === void 0) return !1;
	let i = 0;
	for (let e of n.text.split("\n").map((e) => e.trim())) {
		let n = t.indexOf(e, i);
		if (n < 0) return !0;
		i = n + e.length;
	}
	return !1;
}
function linesRequested({ offset: e, limit: t, start_line: n, end_line: r }) {
	let i = positive(e) ?? positive(n) ?? 1;
	return {
		first: i,
		last: positive(r) ?? i - 1 + (positive(t) ?? 1e400)
	};
}
function positive(e) {
	return Number(e) >= 1 ? Number(e) : void 0;
}
// src/commands/meter/tap.ts
var Z = e(U(), 1);
const Q = 512 * d;
var Tap = class {
	warn;
	worker;
	stopped;
	bytesBehind = 0;
	constructor(e, t) {
		this.warn = t;
		let n = new G(s("meter-worker.js"), {
			workerData: e,
			stdout: !0
		});
		n.on("error", (e) => this.stopRecording(o(e))), n.on("message", (e) => {
			"processed" in e ? this.bytesBehind -= e.processed : t(e.warning);
		}), this.stopped = new Promise((e) => n.once("exit", e)), this.worker = n;
	}
	copy(e, t) {
		if (!this.worker) return;
		if ((this.bytesBehind += t.length) > Q) return this.stopRecording(`counting fell ${i(Q)} behind the server`);
		let n = new Uint8Array(t).buffer;
		this.worker.postMessage({
			side: e,
			bytes: n,
			at: Date.now()
		}, [n]);
	}
	async finish() {
		this.worker?.postMessage("end"), await p(3e4, this.stopped) === h && this.stopRecording("counting took too long");
	}
	stopRecording(e) {
		this.worker?.terminate(), this.worker = void 0, this.warn(`calls are not being recorded: ${e}.`);
	}
};
// src/commands/meter/proxy.ts
const $ = process.platform === "win32", te = $ ? [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGBREAK"
] : [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT",
	"SIGUSR1",
	"SIGUSR2"
];
async function proxy(e, t, n) {
	let [r = "", ...i] = e, refuse = (e) => {
		throw new u(`The server ${H(e, r, process.cwd())}.`);
	}, a = (0, Z.default)(r, i, {
		detached: !$,
		windowsHide: !0,
		stdio: [
			"pipe",
			"pipe",
			"inherit"
		]
	});
	await B(a, "spawn").catch(refuse);
	let o = W(a.pid);
	replaceSignalListeners((e) => V(a.pid, e));
	let s = new Tap(t, n);
	connect(a, s);
	let c = await B(a, "exit").catch(refuse);
	return o(), replaceSignalListeners(() => setTimeout(exitLikeServer, 1e3, c)), await flushOutput(a.stdout), await s.finish(), exitLikeServer(c);
}
function connect(e, t) {
	process.stdin.pipe(e.stdin), process.stdin.on("data", (e) => t.copy("client", e)), e.stdout.pipe(process.stdout), e.stdout.on("data", (e) => t.copy("server", e)), process.stdin.on("error", () => e.stdin.end()), e.stdin.on("error", () => process.stdin.destroy()), process.stdout.removeAllListeners("error").on("error", () => e.stdout.destroy());
}
function replaceSignalListeners(e) {
	for (let t of te) {
		let n = process.listeners(t);
		process.on(t, e);
		for (let e of n) process.off(t, e);
	}
}
async function flushOutput(e) {
	let t = new Promise((t) => e.once("close", t)), flushed = () => new Promise((e) => process.stdout.write("", e)), n = !0;
	for (e.on("data", () => n = !0); !e.closed && n;) n = !1, await flushed(), await p(200, t);
	await flushed();
}
function exitLikeServer([e, t]) {
	return t && (process.removeAllListeners(t), t !== "SIGUSR1" && process.kill(process.pid, t)), process.exit(t ? 128 + R.signals[t] : e ?? 1);
}
var Recorder = class {
	destination;
	count;
	constructor(e, t) {
		this.destination = e, this.count = t;
	}
	record(e) {
		let t = `${JSON.stringify(this.rowFor(e))}
`, { ledger: n } = this.destination;
		try {
			append(n, t);
		} catch (e) {
			throw Error(`cannot write ${n}: ${o(e)}. Name another file with --ledger`);
		}
	}
	rowFor(e) {
		let { ts: t, id: n, tool: r, route: i, paths: a, isRead: o, failed: s } = e, c = o && !s ? this.plainRead(a) : void 0, { tokens: l, estimated: u, partial: d } = e.reply(this.count, c);
		return {
			format: 1,
			ts: t,
			id: n,
			tool: r,
			route: i,
			path: a[0] === void 0 ? null : this.recordedPath(a[0]),
			lines: c?.lines ?? null,
			full_tokens: c?.tokens ?? null,
			returned_tokens: l,
			token_source: !c || l === null ? "unsupported" : u ? "estimated" : "measured",
			tokenizer: this.destination.tokenizer,
			error: s || void 0,
			partial: d || void 0
		};
	}
	plainRead(e) {
		let t = e.map(K).filter((e) => e.text !== void 0);
		if (!(t.length === 0 || t.length < e.length)) return {
			text: t.map(({ text: e }) => e).join(""),
			lines: l(t.map(({ lines: e }) => e)),
			tokens: l(t.map(({ text: e }) => this.count(e)))
		};
	}
	recordedPath(e) {
		let { folder: t } = this.destination;
		if (_(t, e)) return C(t, e);
		let [n, r] = [x(t), x(e)];
		return _(n, r) ? C(n, r) : y(e);
	}
};
function append(e, t) {
	let n = I(e);
	F(n) === ".lumen-bench" ? g(I(n)) : E(n, { recursive: !0 });
	let r = D(e, "a+");
	try {
		A(r, endsInMidLine(r) ? `
${t}` : t);
	} finally {
		w(r);
	}
}
function endsInMidLine(e) {
	let { size: t } = T(e), n = Buffer.alloc(1);
	return t > 0 && O(e, n, 0, 1, t - 1) === 1 && n[0] !== 10;
}
// src/commands/meter/command.ts
function meterServer(e, t) {
	return proxy(e, t, warnOnce());
}
async function meterHook(e) {
	let r = warnOnce();
	try {
		let i = process.stdin.isTTY ? void 0 : a(v(await t(process.stdin), "stdin"));
		if (!f(i)) throw Error("--hook needs a post-tool hook's JSON object on stdin");
		let o = builtinReadIn(i, e.root);
		if (!o) return;
		let s = destinationOf(e, process.cwd(), r);
		new Recorder(s, await n(s.tokenizer)).record(o);
	} catch (e) {
		r(`nothing was recorded: ${o(e).replace(/\.$/, "")}.`);
	}
}
function warnOnce() {
	let e = new Set();
	return process.stderr.on("error", () => void 0), (t) => {
		e.has(t) || process.stderr.write(`lumen-bench meter: ${t}
`), e.add(t);
	};
}
export { meterHook, meterServer };
