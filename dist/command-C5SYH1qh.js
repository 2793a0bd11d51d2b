import { Bi as e, Fi as t, Na as n, Ni as r, Ri as i, Sa as a, a as o, ha as s, sa as c, u as l, ua as u } from "./start-DBsDtb7X.js";
import { $ as d, It as f, Nt as p, Z as m, _ as h, at as g, nt as _, ot as v, rt as y, v as b, y as x } from "./gate-CnDLq8L5.js";
import { a as S, c as C, d as w, f as T, i as E, l as D, n as O, o as k, p as A, r as j, s as M, u as N } from "./upstream-Bi_uKOY3.js";
import { existsSync as P, readFileSync as F, readdirSync as I } from "node:fs";
import { join as L } from "node:path";
import { t as R } from "./normalised-listing-pcYJf8gV.js";
import { isDeepStrictEqual as z } from "node:util";
// src/commands/record/folder.ts
function refuseCollidingNames(e, t) {
	let n = new Map();
	for (let { id: r, path: i } of t) {
		let t = M(e, r).path.toLowerCase(), a = n.get(t);
		if (a !== void 0) throw o(e, i, `differs from "${a}" only in case, so their recordings would collide. Rename one.`);
		n.set(t, r);
	}
}
function unusedRecordingWarnings(e, t) {
	let { files: n, context: r } = e;
	if (!P(n.recordings)) return [];
	let i = new Set([void 0, ...t].map((t) => M(e, t?.id).path));
	return I(n.recordings, {
		recursive: !0,
		encoding: "utf8"
	}).map((e) => L(n.recordings, e)).filter((e) => e.endsWith(".har") && !i.has(e)).sort().map((e) => f("unused-recording", `${c(r.cwd, e)} belongs to no scenario. Rename it after one, or delete it.`));
}
// src/commands/record/run.ts
function runScenarios(e, t, n, r) {
	let { config: i, context: a } = e, o = [...i.variants.keys()], s = r.filter((e) => /[^*]/.test(e)), c = s.length > 0 ? d(s) : () => !1, isNamed = ({ id: e }) => [void 0, ...o].some((t) => c(m(e, t)));
	return v(e, { upstream: t }, async (e) => {
		a.progress.status("Starting the server");
		let t = [];
		for (let n of [e, ...o.map((t) => g(e.harness, t))]) t.push({
			runner: n,
			variant: n.variant,
			advertised: await R(n)
		}), await n.stopServer();
		let startUp = () => ({
			scenario: void 0,
			writingTools: [],
			problems: t.flatMap(({ runner: e }) => e.problems)
		});
		if (startUp().problems.length > 0) return [startUp()];
		let r = h(n, t, i.variants).map((e) => new Set(e)), s = [];
		for (let [e, i] of n.entries()) {
			a.progress.status(`Recording ${e + 1}/${n.length} ${i.id}`);
			let o = t.filter((e, t) => r[t].has(i)), c = isNamed(i) ? [] : _(i).filter((e) => !o.every(({ advertised: t }) => isReadOnly(e, t))), l = [];
			if (c.length === 0) for (let { runner: e } of o) l.push(...await call(e, i));
			s.push({
				scenario: i,
				writingTools: c,
				problems: l
			});
		}
		return [startUp(), ...s];
	});
}
function isReadOnly(t, { tools: n }) {
	let r = n.find((e) => e.name === t);
	return e(r, "/annotations/readOnlyHint") === !0;
}
async function call(e, t) {
	let n = {
		kind: "scenario",
		id: m(t.id, e.variant)
	}, r = await e.call({
		...t,
		fresh: !0
	}, { isCounted: !1 });
	if (r.completed) return (await r.unmet()).map((e) => ({
		code: "expectation",
		...n,
		message: e
	}));
	let { completed: i, others: a = [], ...o } = r;
	return [o, ...a].map((e) => ({
		...e,
		...n
	}));
}
// src/engine/upstream/answers/har-write.ts
function serialiseHar(e, t) {
	if (t !== void 0 && e.length === 0) return t;
	let n = e.map(({ request: e, answer: t }) => ({
		startedDateTime: "1970-01-01T00:00:00.000Z",
		time: 0,
		request: harRequest(e),
		response: harResponse(t),
		cache: {},
		timings: {
			send: 0,
			wait: 0,
			receive: 0
		}
	})), r = t === void 0 ? { log: {
		version: "1.2",
		creator: {
			name: "lumen-bench",
			version: "1"
		},
		entries: []
	} } : JSON.parse(t);
	return r.log.entries.push(...n), `${JSON.stringify(r, null, 2)}
`;
}
const B = {
	httpVersion: "HTTP/1.1",
	cookies: [],
	headersSize: -1,
	bodySize: -1
};
function harRequest({ method: e, url: t, contentType: n, body: r }) {
	let { text: i, encoding: a } = stored(r, n), o = r.length > 0 || n ? {
		mimeType: n,
		text: i,
		_encoding: a
	} : void 0, s = [...t.searchParams].map(([e, t]) => ({
		name: e,
		value: t
	}));
	return {
		method: e,
		url: t.href,
		queryString: s,
		postData: o,
		headers: [],
		...B
	};
}
function harResponse({ status: e, headers: t, body: n, staysOpen: r }) {
	let i = N(t, "content-type") ?? "";
	return {
		status: e,
		statusText: "",
		headers: t.toSorted(([e], [t]) => s(e, t)).map(([e, t]) => ({
			name: e,
			value: t
		})),
		content: {
			size: n.length,
			mimeType: i,
			...stored(n, i)
		},
		redirectURL: N(t, "location") ?? "",
		_staysOpen: r || void 0,
		...B
	};
}
function stored(e, t) {
	return w(e, t) ? { text: e.toString() } : {
		text: e.toString("base64"),
		encoding: "base64"
	};
}
// src/commands/record/private-data.ts
const V = [
	/-----BEGIN [A-Z ]*PRIVATE KEY-----/,
	/\beyJ[\w-]+\.[\w-]+\.[\w-]{8}/,
	/\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|ntn_|npm_|AIza)[\w-]{16}/,
	/\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
	/\bBearer [\w.~+/-]{16}/,
	/:\/\/[^\s/:@"]{1,100}:[^\s/@"]{1,200}@/,
	/(?<!(?:page|next|cursor|continuation|sync)[_-]?)(?:token|secret|passw(?:or)?d|(?:api|access|private|secret)[_-]?key|signature)\\?["']?\s{0,4}[:=]\s{0,4}\\?["']?[\w.~+/=-]{8}/i
], H = /(?<=[\w+-])(?<!\bgit)@(?!\dx\.)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,}\b/i;
function findPrivateData(e, t) {
	let n = e.map(({ request: e, answer: n }) => {
		let r = [
			T(`${e.url.href}
${e.body.toString()}`),
			...n.headers.map((e) => e.join(": ")),
			n.body.toString()
		].join("\n");
		return t.reduce((e, t) => e.replaceAll(t, "\u2026"), r);
	}), entriesWith = (e) => n.flatMap((t, n) => e.some((e) => e.test(t)) ? n + 1 : []);
	return {
		credentials: entriesWith(V),
		emailAddresses: entriesWith([H])
	};
}
// src/commands/record/stable.ts
const U = /^(content-(type|length|range|disposition)|link|(.+-)?location)$/, W = /(^|-)(pag(e|ing|ination)|cursor|total|count($|-)|next|prev|offset|continuation|has-?more|scroll|limit$|records$)/, G = /rate-?limit|quota|usage|time|duration|retry|cache|nextjs/, K = /cookie|authori[sz]ation|authenticat/;
function isSavedHeader(e, { keepHeaders: t }) {
	return K.test(e) ? !1 : t.some((t) => A(t.toLowerCase(), e)) ? !0 : U.test(e) || W.test(e) && !G.test(e);
}
function stableExchanges(e, t) {
	let n = new Map();
	for (let { request: r, answer: i } of e) {
		let { address: e, ...a } = C(r, t.ignore), o = JSON.stringify([e, a]), c = i.headers.filter(([e]) => isSavedHeader(e, t)).sort(([e], [t]) => s(e, t)), l = {
			request: D(r, t.ignore),
			answer: {
				...i,
				headers: c
			}
		};
		n.get(o)?.push(l) || n.set(o, [l]);
	}
	return [...n.keys()].sort(s).flatMap((e) => {
		let t = n.get(e), r = t.at(-1).answer;
		return t.slice(0, t.findLastIndex(({ answer: e }) => !z(e, r)) + 2);
	});
}
// src/commands/record/save.ts
const q = /key|token|secret|pass|auth|credential/i;
function saveRecordings(e, t, n, r) {
	let i = n.map((n) => draftOf(e, t, n, r)), o = i.flatMap((e) => e.problems), statusOf = (e) => e.writingTools.length > 0 ? "skipped" : e.answers === 0 ? e.problems.length > 0 ? "not-saved" : "no-requests" : e.problems.some(({ code: e }) => e !== "expectation") ? "not-saved" : P(e.file.path) ? a(F(e.file.path, "utf8")) === e.text ? "unchanged" : o.length > 0 ? "not-saved" : "recorded" : "recorded", s = [], c = [];
	for (let e of i) {
		let { scenario: t, file: n, answers: r, writingTools: i } = e, a = statusOf(e);
		if (a === "recorded" && u(n.path, e.text), a !== "not-saved" && c.push(...e.warnings), !t && a === "no-requests") continue;
		let o = t ? {
			id: t.id,
			kind: "scenario"
		} : {
			id: "start-up",
			kind: "start-up"
		};
		s.push({
			...o,
			status: a,
			answers: r,
			file: r > 0 ? n.name : null,
			writingTools: i
		});
	}
	return {
		rows: s,
		problems: o,
		warnings: c
	};
}
function draftOf(e, n, i, a) {
	let o = l(e, "upstream"), { scenario: s } = i, c = M(e, s?.id), u = n.exchangesOf(s).map(({ request: e, answer: t }) => ({
		request: e,
		answer: n.standIns.inAnswer(t)
	})), d = stableExchanges(u, o), { exchanges: f, text: p } = s || a ? {
		exchanges: d,
		text: serialiseHar(d)
	} : function(e, t, n) {
		let { ignore: r } = l(e, "upstream"), i = E(t), a = k(i, r), o = n.filter(({ request: e }) => !a.find(C(e, r)));
		return {
			exchanges: [...i, ...o],
			text: serialiseHar(o, S(t))
		};
	}(e, c, d), m = {
		kind: s ? "scenario" : null,
		id: s?.id ?? null,
		file: c.name
	}, h = [...i.problems], g = [], _ = Buffer.byteLength(p);
	if (_ > r.recordingBytes) {
		let e = `${t(_)}, above the limit of ${t(r.recordingBytes)}`;
		h.push({
			code: "bad-input",
			...m,
			message: `the recording would be ${e}. Ask for less.`
		});
	}
	for (let t of variablesIn(p, e)) {
		let e = `the value of the variable ${t} is in the requests or answers. List ${t} under \`upstream.secrets\` with a stand-in, and record again.`;
		q.test(t) ? h.push({
			code: "bad-input",
			...m,
			message: e
		}) : g.push({
			code: "possible-credential",
			...m,
			message: e
		});
	}
	let { credentials: v, emailAddresses: y } = findPrivateData(f, Object.values(o.secrets)), warn = (e, t, n) => {
		let r = `${c.name}, ${t.length > 1 ? "entries" : "entry"} ${t.slice(0, 10).join(", ")}${t.length > 10 ? ", \u2026" : ""}: something there looks like ${n}. Read it, and replace what must not be committed.`;
		t.length > 0 && g.push({
			code: e,
			...m,
			message: r
		});
	};
	return warn("possible-credential", v, "a credential"), warn("possible-email-address", y, "an e-mail address"), {
		...i,
		file: c,
		answers: u.length,
		text: p,
		problems: h,
		warnings: g
	};
}
function variablesIn(e, { source: t, context: n, config: r }) {
	let a = i(t.value, []).flatMap(({ name: e, fallback: t }) => {
		let i = n.env[e] ?? "";
		return Object.hasOwn(r.upstream.secrets, e) || i.length < 8 || i === t ? [] : e;
	});
	return [...new Set(a)].filter((t) => new j([{
		real: n.env[t],
		standIn: ""
	}]).inText(e) !== e);
}
// src/commands/record/command.ts
async function record(e, t) {
	let withStandIns = (e) => e, r = await y("record", e, {
		...t,
		usesRealSecrets: !0
	}, async (t) => {
		let r = t.project();
		if (l(r, "server"), !r.config.upstream) throw new n(`${r.source.name} has no \`upstream\` section. Add \`upstream: {}\`, with the API's key under \`secrets\`.`);
		let i = x(r, e);
		if (e.only?.length && i.scenarios.length === 0) throw b(r, e);
		refuseCollidingNames(r, i.all);
		let a = await O(r, "record"), o = a.recorder;
		withStandIns = (e) => o.standIns.inText(e);
		let { rows: s, problems: c, warnings: u } = saveRecordings(r, o, await runScenarios(r, a, i.scenarios, e.only ?? []), i.isWhole);
		return u.push(...hostWarnings(a, s)), i.isWhole && u.push(...unusedRecordingWarnings(r, i.all)), {
			...p("record", await t.run(), c, u),
			rows: s,
			summary: function(e) {
				let count = (t) => e.filter(({ status: e }) => e === t).length;
				return {
					recorded: count("recorded"),
					unchanged: count("unchanged"),
					notSaved: count("not-saved"),
					skipped: count("skipped")
				};
			}(s)
		};
	}), safe = (e) => ({
		...e,
		message: withStandIns(e.message),
		detail: e.detail && withStandIns(e.detail)
	});
	return {
		...r,
		problems: r.problems.map(safe),
		warnings: r.warnings.map(safe)
	};
}
function hostWarnings({ refusedHosts: e }, t) {
	let n = [];
	if (e.size > 0) {
		let t = [...e].sort().join(", ");
		n.push(f("refused-host", `\`upstream.refuse\` blocked ${t}. To record a host, take it out of that list.`));
	}
	return t.every(({ answers: e }) => e === 0) && t.some(({ status: e }) => e === "no-requests") && n.push(f("nothing-recorded", "no request went to the API. If you expected some, the HTTP client of the server may bypass the proxy: set `upstream.base`, and give the server ${upstream.url} as its base URL.")), n;
}
export { record };
