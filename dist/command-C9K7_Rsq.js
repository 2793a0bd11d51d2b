import { $ as e, It as t, K as n, M as r, Nt as i, P as a, U as o, Vt as s, Y as c, Z as l, b as u, dt as d, f, ft as p, g as m, m as h, mt as g, ot as _, p as v, pt as y, rt as b, ut as x, v as S, w as C, y as w } from "./gate-CnDLq8L5.js";
import { $ as T, Ki as E, Na as D, Oa as O, Wi as k, ba as A, ga as j, va as M } from "./start-DBsDtb7X.js";
import { _ as N, a as P, c as F, d as I, f as L, g as R, h as z, i as B, l as V, m as H, n as U, o as W, p as G, r as K, s as q, t as J, u as Y } from "./counters-C2ZKevZ6.js";
import { i as X } from "./simple-statistics-dME2jL05.js";
const Z = {
	slices: 8,
	length: 200
}, Q = T.filter((e) => e !== "codex-script");
function findClientLosses(e, { channels: t, figures: n }, r = []) {
	let i = F(e, t.structured);
	return (Math.max(t.text.length, t.structured.length) > 4e4 || r.includes("codex-script") ? T : Q).flatMap((e) => {
		let t = W(e, i);
		if (isEmpty(t, i)) return hasContent(i) ? [{
			client: e,
			how: "shown-empty"
		}] : [];
		let r = t.text === i.structured ? n.structured : n.text, a = P[e].cuts?.(i).find((e) => q(t.text, r, e));
		return [...a ? [{
			client: e,
			how: "cut",
			cut: a
		}] : [], ...dropsText(i, t.text) ? [{
			client: e,
			how: "text-dropped"
		}] : []];
	});
}
function isEmpty({ text: e, media: t }, { blocks: n, structured: r }) {
	return t.length > 0 ? !1 : e.trim() === "" || n.every(isBlank) && !(r && e.includes(r));
}
function isBlank({ text: e, base64: t, uri: n }) {
	return !/\S/.test(e) && !t && !n;
}
function hasContent({ blocks: e, structured: t, result: n }) {
	return !e.every(isBlank) || !y(n) && ![
		"",
		"{}",
		"[]"
	].includes(t);
}
function dropsText({ blocks: e }, t) {
	if (O(e.map(({ text: e }) => e.length)) <= t.length) return !1;
	let n = sampleOf(e.map(({ text: e }) => e).join("\n")), r = t.toLowerCase(), [i, a] = [0, 0];
	for (let e of n.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) r.includes(e) ? i += e.length : a += e.length;
	return a >= 60 && a > i;
}
function sampleOf(e) {
	let { slices: t, length: n } = Z;
	if (e.length <= t * n) return e;
	let r = Math.floor(e.length / t);
	return Array.from({ length: t }, (t, i) => e.slice(i * r, i * r + n)).join(" ");
}
// src/commands/explain/inspect/clients.ts
async function allClients(e, t, n) {
	let r = e.filter(({ call: e }) => e.step.target.kind === "tool");
	if (r.length === 0) return;
	let i = O(e.filter((e) => !r.includes(e)).map(({ figures: e }) => e.returned)), a = await Promise.all(r.map((e) => B(e, T, n))), o = r.flatMap(({ tool: e, args: t, result: n, figures: r, call: i }) => {
		let { definition: a, normaliser: o } = i.job, s = p(n, o.counting);
		return findClientLosses({
			tool: e,
			args: t,
			result: n,
			definition: a
		}, {
			channels: s,
			figures: r
		}, T);
	});
	return {
		tokens: Object.fromEntries(T.map((e) => [e, i + O(a.map((t) => t[e]))])),
		details: T.map((e) => {
			let n = o.filter((t) => t.client === e);
			return {
				client: e,
				version: P[e].version,
				gated: t.includes(e),
				cut: n.find((e) => e.how === "cut")?.cut,
				lost: n.find((e) => e.how !== "cut")?.how
			};
		})
	};
}
// src/commands/explain/inspect/details.ts
const $ = 1e3, ee = {
	fields: 1e3,
	lines: 5
};
async function detailsOf(e, t, n, { count: i, tokenizer: a, encoding: o }) {
	let tokensOfJson = async (e) => O(await Promise.all(e.map((e) => i(JSON.stringify(e) ?? "")))), s = t.flatMap(({ result: e }, t) => blockCosts(e, t + 1, a)), c = r.filter((t) => N(e, t).some(Boolean));
	return {
		encoding: o,
		meta: await tokensOfJson(t.map(({ result: e }) => e._meta)),
		envelope: await tokensOfJson(t.map(emptiedMessage)),
		blocks: s.slice(0, $),
		omittedBlocks: Math.max(0, s.length - $),
		channels: (z(e) ? [] : c).map((t) => ({
			channel: t,
			...V(N(e, t), ee, a)
		})),
		passages: n.copy(e)
	};
}
function blockCosts(e, t, n) {
	let { text: r, textBlocks: i } = p({ content: e.content }), a = 0, o = i.map(({ length: e }) => (a += e + 1) - e - 1), s = Y(r, o, n).values();
	return d(e).map((e, n) => {
		let r = k(e) && typeof e.type == "string" ? j(e.type, 40) : "unknown", i = g(e);
		if (!i) return {
			call: t,
			index: n,
			type: r,
			figure: "text",
			amount: s.next().value
		};
		let { tokens: a, bytes: o } = I(i);
		return {
			call: t,
			index: n,
			type: r,
			figure: a === void 0 ? "blobBytes" : "media",
			amount: a ?? o
		};
	});
}
function emptiedMessage({ envelope: e, result: t }) {
	if (t.content === void 0 && k(t.error)) return {
		...e,
		error: without(t.error, ["message", "data"])
	};
	let n = t.content === void 0 ? void 0 : d(t).map(emptiedBlock);
	return {
		...e,
		result: {
			...without(t, ["structuredContent", "_meta"]),
			content: n
		}
	};
}
function emptiedBlock(e) {
	if (!k(e)) return {};
	switch (e.type) {
		case "text":
		case "image":
		case "audio": return without(e, ["text", "data"]);
		case "resource": return {
			...e,
			resource: k(e.resource) ? without(e.resource, ["text", "blob"]) : {}
		};
		case "resource_link": return without(e, x);
		default: return {};
	}
}
function without(e, t) {
	return Object.fromEntries(Object.entries(e).filter(([e]) => !t.includes(e)));
}
// src/commands/explain/inspect/since-baseline.ts
function rulesOf(e) {
	return s[e?.counting ?? 2];
}
function baselineComparer(e, t, r) {
	let i = {
		readSnapshot: f(e),
		store: new v(e.folder),
		rules: rulesOf(t)
	}, a = new K(i, r);
	return async ({ measurement: r, replies: i }) => {
		let { kind: s, id: c, clients: l } = r, u = h(n(r), e.config.tokenizer, t);
		if (u.state !== "compared" || !u.entry.figures) return;
		let { changes: d, clientChanges: f, stepChanges: p } = o(u.moves), m = {
			...u.entry,
			kind: s,
			id: c
		};
		return a.explain({
			entry: m,
			present: i,
			changes: d,
			clientChanges: f,
			clients: l,
			isKnownToDiffer: !!p
		});
	};
}
// src/commands/explain/inspect/row-builder.ts
const te = {
	each: 1e6,
	inAll: 4e6
}, ne = {
	each: 2e5,
	inAll: 5e5
};
var RowBuilder = class {
	options;
	copier;
	compare;
	constructor(e) {
		this.options = e;
		let { project: t, counters: n, baseline: r, forPage: i } = e, a = i ? ne : te;
		this.copier = new U(n, {
			...a,
			withPieces: i
		}), this.compare = baselineComparer(t, r, n);
	}
	async rowOf(e, t) {
		let { project: n, counters: r, baseline: i, inDetail: a } = this.options, { kind: o, id: s, variant: l, figures: u, clients: d, error: f, micros: p } = e.measurement, m = R(o, e.replies, rulesOf(i)), h = !z(m), g = {
			kind: o,
			id: s,
			variant: l,
			...u,
			clients: Object.keys(d).length > 0 ? d : void 0,
			...c({ kind: o }).form === "definition" && await this.partsOfDefinition(m[0]),
			error: f,
			micros: p,
			runs: p === null ? 0 : 1,
			...h ? await G(o, m, r.count) : {
				waste: null,
				together: null
			}
		};
		if (!a) return g;
		let _ = h ? await allClients(t, n.config.clients, r.count) : void 0;
		return {
			...g,
			clients: _?.tokens ?? g.clients,
			anatomy: {
				...await detailsOf(m, t, this.copier, r),
				clients: _?.details
			},
			change: await this.compare(e)
		};
	}
	async partsOfDefinition({ text: e }) {
		let { name: t, description: n, inputSchema: r, arguments: i } = E(e);
		if (t === void 0) return {};
		let tokensOf = (e) => this.options.counters.count(JSON.stringify(e) ?? "");
		return {
			description: await tokensOf(n),
			schema: await tokensOf(r ?? i)
		};
	}
};
// src/commands/explain/inspect/timing.ts
async function timeScenario(e, t, n, r) {
	let i = [n.micros], timing = (e, t = "") => ({
		micros: Math.round(X(i)),
		runs: i.length,
		warning: e === void 0 ? void 0 : {
			code: e,
			kind: n.kind,
			id: n.id,
			message: t
		}
	}), a = !1;
	for (; i.length < r;) {
		a && await t.runner.stopServer();
		let r = await runAgain(e, t);
		if (isSameReply(n, r)) i.push(r.micros);
		else if (!a && !t.scenario.fresh) a = !0;
		else return timing("varying-reply", `a run in a new process ${r.figures ? "gave another reply" : `failed (${r.problems[0]?.message})`}, so timing stopped there. What is shown is the first reply.`);
	}
	return a ? timing("stateful-reply", "the reply changed when the call was repeated, so each run had a new server process. What is shown is the first reply.") : timing();
}
async function runAgain(e, t) {
	let n;
	return await e.observeScenarios([t], "Timing", (e) => void ({measurement: n} = e)), n;
}
function isSameReply(e, t) {
	return e.gate === "ceiling" ? t.problems.length === 0 : t.digest === e.digest;
}
// src/commands/explain/inspect/inspection.ts
async function inspect(t, n, r, i) {
	let { project: a, worker: o } = t.harness, s = i.ids.length > 0, c = [], u = new RowBuilder({
		project: a,
		counters: await J(a, o.count),
		baseline: r,
		inDetail: s,
		forPage: i.forPage
	}), d = await m(t, n, async (e) => {
		let { measurement: t } = e, n = "outcome" in e ? e : void 0, r = n?.outcome.completed ? n.outcome.steps : [];
		return {
			measurement: t,
			task: n && {
				runner: n.runner,
				scenario: n.scenario
			},
			row: t.figures && await u.rowOf(e, r)
		};
	}), f = a.config.cover.includes("prompts"), p = d.offers.flatMap(({ variant: e, tools: t, prompts: n, scenarios: r }) => [
		...r,
		...t,
		...f ? n : []
	].map((t) => l(t, e)));
	if (function(t, n) {
		let r = t.find((t) => !n.some(e([t])));
		if (r !== void 0) throw new D(`There is no scenario or tool ${M(r)}. ${A(r, n)}`);
	}(i.ids, [...new Set([...p, ...d.rows.map(({ measurement: e }) => e.id)])]), d.rows.length === 0) throw S(a, i);
	for (let { measurement: e, task: n, row: r } of d.rows) {
		if (!s || !n || !r || e.problems.length > 0) continue;
		let { warning: a, ...o } = await timeScenario(t, n, e, i.repeat);
		Object.assign(r, o), a && c.push(a);
	}
	let h = d.rows.flatMap(({ row: e }) => e ?? []);
	c.push(...h.filter(({ waste: e }) => e === null).map(tooLarge));
	let g = [...t.problems, ...d.rows.flatMap(({ measurement: e }) => e.problems)];
	return {
		rows: s ? h : h.toSorted(byMostWaste),
		problems: g,
		warnings: c
	};
}
function tooLarge({ kind: e, id: t }) {
	return {
		code: "too-large",
		kind: e,
		id: t,
		message: "the reply is too large to break down, so it was counted but not searched for waste. Try a smaller fixture."
	};
}
function byMostWaste(e, t) {
	let waste = ({ together: e }) => ({ saves: e ?? H(() => 0) });
	return L(waste(e), waste(t));
}
// src/commands/explain/inspect/summary.ts
function summariseWaste(e, t) {
	let n = e.flatMap(({ waste: e }) => e ?? []), r = a.map((e) => {
		let t = n.filter((t) => t.code === e).map(({ saves: e }) => e);
		return {
			code: e,
			saves: totalOf(t),
			rows: t.length
		};
	});
	return {
		tokenizer: t,
		returned: O(e.map(({ returned: e }) => e)),
		waste: r.filter((e) => e.rows > 0).sort(L),
		together: totalOf(e.flatMap(({ together: e }) => e ?? []))
	};
}
function totalOf(e) {
	return H((t) => O(e.map((e) => e[t])));
}
// src/commands/explain/command.ts
function explain(e, t) {
	return b("explain", e, t, async (t) => {
		let { ids: n, only: r } = e;
		if (n.length > 0 && r?.length) throw new D("Give ids to look inside their replies, or --only to rank the waste, but not both.");
		if (n.includes("")) throw new D("An id is empty. Leave it out to rank the waste over all rows.");
		let a = t.project(), o = w(a, { only: n.length > 0 ? n : r }), { baseline: s, warning: c } = usableBaseline(a), { rows: l, problems: d, warnings: f } = await _(a, { counting: s?.counting }, ({ harness: t }) => inspect(new u(t), o, s, e));
		return c && n.length > 0 && f.unshift(c), {
			...i("explain", await t.run(), d, f),
			ids: n,
			rows: l,
			summary: summariseWaste(l, a.config.tokenizer)
		};
	});
}
function usableBaseline(e) {
	try {
		return { baseline: C(e) };
	} catch (e) {
		if (!(e instanceof D)) throw e;
		return { warning: t("unreadable-baseline", `Nothing is compared with the baseline. ${e.message}`) };
	}
}
export { explain };
