import { statSync as e } from "node:fs";
import { resolve as t } from "node:path";
import { n, t as r } from "./globby-bt09k4DU.js";
import { $ as i, F as a, Ki as o, Na as s, Ni as c, Q as l, Ui as u, Wi as d, ct as f, d as ee, dt as p, ft as m, ga as h, ha as g, it as _, ji as te, lt as v, mt as ne, na as y, nt as b, pt as x, qi as S, rt as C, sa as w, st as T, va as re, vt as E } from "./start-DBsDtb7X.js";
import { B as D, F as O, H as k, L as A, Lt as j, M, Pt as N, R as P, V as F, d as I, it as L, u as R, z } from "./gate-CnDLq8L5.js";
import { n as B, r as V } from "./ledger-GtOamk32.js";
import { n as H } from "./trial-BW3isO-c.js";
// src/report/corpus.ts
const U = v(p()), W = m({
	id: E(),
	kind: f("file"),
	scenario: E(),
	path: E(),
	lines: T(),
	full: T(),
	returned: v(T()),
	saved: v(T()),
	ratio: U,
	steps: C(T()),
	media: T(),
	scrubbed: T(),
	micros: v(T()),
	failure: v(E())
}), G = {
	files: T(),
	failed: T(),
	full: T(),
	returned: T(),
	saved: T(),
	ratio: U,
	medianRatio: U,
	worstFile: v(m({
		path: E(),
		ratio: p()
	})),
	rounds: T(),
	...V,
	belowBreakEven: C(E())
}, K = m({
	id: E(),
	...G,
	steps: C(m({
		tool: E(),
		returned: T(),
		ratio: U
	}))
}), q = m({
	...N,
	command: f("corpus"),
	rows: C(W),
	summary: m({
		headline: E(),
		...G,
		worstOverage: v(m({
			scenario: E(),
			path: E(),
			tokens: T()
		})),
		minLines: T(),
		underThreshold: T(),
		unmeasurable: T(),
		tokenizer: E()
	}),
	scenarios: C(K),
	unmeasurable: C(m({
		path: E(),
		reason: E()
	})),
	economics: a
}), J = m({
	call: T(),
	index: T(),
	type: E(),
	figure: b([
		"text",
		"media",
		"blobBytes"
	]),
	amount: T()
}), Y = m({
	client: b(i),
	version: E(),
	gated: _(),
	cut: x(m({
		at: T(),
		unit: E()
	})),
	lost: x(b(["shown-empty", "text-dropped"]))
}), X = m({
	encoding: A,
	meta: T(),
	envelope: T(),
	blocks: C(J),
	omittedBlocks: T(),
	channels: C(m({
		channel: b(M),
		...O.shape
	})),
	passages: C(z),
	clients: x(C(Y))
}), ie = m({
	...D,
	variant: x(E()),
	returned: T(),
	text: T(),
	structured: T(),
	media: T(),
	blobBytes: T(),
	outputSchema: T(),
	clients: x(ne(b(i), T())),
	description: x(T()),
	schema: x(T()),
	error: _(),
	micros: v(T()),
	runs: T(),
	waste: v(C(k)),
	together: v(F),
	anatomy: x(X),
	change: x(P)
}), ae = m({
	tokenizer: E(),
	returned: T(),
	waste: C(m({
		...k.shape,
		rows: T()
	})),
	together: F
}), oe = m({
	...N,
	command: f("explain"),
	ids: C(E()),
	rows: C(ie),
	summary: ae
}), Z = m({
	id: E(),
	kind: b(l),
	status: b([
		"drafted",
		"waived",
		"covered"
	]),
	scenario: v(E()),
	reason: v(E()),
	guesses: C(E()),
	changesState: _(),
	draft: x(E()),
	needsRecording: x(_()),
	reply: x(E())
}), se = m({
	role: b(["config", "workflow"]),
	path: E(),
	state: b([
		"created",
		"updated",
		"kept"
	])
}), Q = b([
	"npm",
	"pnpm",
	"yarn",
	"bun",
	"uv",
	"cargo",
	"go"
]), ce = m({
	...N,
	command: f("init"),
	rows: C(Z),
	otherRows: x(C(Z)),
	summary: m({
		tools: T(),
		drafted: T(),
		waived: T(),
		covered: T()
	}),
	tried: x(_()),
	secrets: x(C(E())),
	files: C(se),
	toolchains: C(Q)
}), le = m({
	id: E(),
	kind: b(["scenario", "start-up"]),
	status: b([
		"recorded",
		"unchanged",
		"no-requests",
		"not-saved",
		"skipped"
	]),
	answers: T(),
	file: v(E()),
	writingTools: C(E())
}), ue = m({
	...N,
	command: f("record"),
	rows: C(le),
	summary: m({
		recorded: T(),
		unchanged: T(),
		notSaved: T(),
		skipped: T()
	})
}), $ = {
	check: R,
	bless: R,
	corpus: q,
	explain: oe,
	history: I,
	init: ce,
	ledger: B,
	record: ue,
	trial: H
}, de = c.replyDepth + 16;
async function readReports(e, t) {
	let n = await Promise.all(e.map((e) => filesFor(e, t)));
	return [...new Set(n.flat())].sort(g).map((e) => {
		let n = w(t, e);
		return {
			name: n,
			report: parseReport(n, te(e, n, c.baselineBytes) ?? "")
		};
	});
}
async function filesFor(i, a) {
	let o = t(a, y(i)), c = e(o, { throwIfNoEntry: !1 });
	if (c && !c.isDirectory()) return [o];
	let l = c ? `${r(o)}/**/*.json` : y(i), u = await n(l, {
		cwd: a,
		expandDirectories: !1,
		followSymbolicLinks: !1
	});
	if (u.length > 0) return u.map((e) => t(a, e));
	throw new s(`There is no report at ${i}. Check that the job that measures ran, and saved its JSON report there.`);
}
function parseReport(e, t) {
	let refusal = (t) => new s(`${e} is not a lumen-bench report: ${t} Save one with --format json.`), n = o(t);
	if (n === void 0) throw refusal(t.trim() ? "it is not valid JSON, or is cut short." : "it is empty.");
	if (!d(n) || typeof n.command != "string") throw refusal("it names no command.");
	if (u(n, de)) throw refusal("it is nested too deeply.");
	if (typeof n.format == "number" && n.format > 1) throw new s(`${e} has format ${n.format}, from a newer lumen-bench. Upgrade lumen-bench.`);
	let r = function(e, t) {
		return t ? /^[a-z]{1,20}$/.test(e) ? L : void 0 : Object.hasOwn($, e) ? $[e] : void 0;
	}(n.command, "aborted" in n);
	if (!r) throw refusal(`there is no command ${re(n.command, 40)}.`);
	let i = ee(r, n);
	if (i.issues) {
		let { path: e, message: t } = i.issues[0];
		throw refusal(`${h(S(e), 120)}: ${t}`);
	}
	if (i.data.verdict !== j(i.data.problems)) throw refusal("its verdict does not follow from its problems.");
	return i.data;
}
export { readReports as n, filesFor as t };
