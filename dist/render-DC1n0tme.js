import { i as e, t } from "./rolldown-runtime-DX-Sp-OA.js";
import { Aa as n, Ca as r, Da as i, Ea as a, Oa as o, Sa as s, T as c, Ta as l, _a as u, da as d, f, ga as p, ha as m, i as h, n as g, r as _, wa as v, ya as y } from "./start-DBsDtb7X.js";
import { createHash as ee } from "node:crypto";
import { readFileSync as te } from "node:fs";
import { isDeepStrictEqual as ne, stripVTControlCharacters as re } from "node:util";
import { I as ie, J as b, M as x, Mt as S, Q as C, X as w, Y as T, ht as E, q as ae } from "./gate-CnDLq8L5.js";
import { i as D, r as O } from "./ratios-J2BioFdz.js";
import { i as k, r as oe } from "./economics-D6Dl2bFG.js";
import { c as se, n as ce, r as A, s as le, t as j } from "./interval-text-3KVDO16p.js";
// src/render/document.ts
function spansOf(e) {
	return (Array.isArray(e) ? e : [e]).map((e) => typeof e == "string" ? { text: e } : e);
}
function isWebAddress(e) {
	return /^https?:\/\/[^\s<>\\]+$/.test(e);
}
function code(e) {
	return {
		text: e,
		code: !0
	};
}
function strong(e, t) {
	return {
		text: e,
		strong: !0,
		tone: t
	};
}
function muted(e) {
	return {
		text: e,
		tone: "muted"
	};
}
function heading(e) {
	return {
		type: "heading",
		text: e
	};
}
function paragraph(...e) {
	return {
		type: "paragraph",
		text: e
	};
}
function section(e, t) {
	return t.length > 0 ? [heading(e), ...t] : [];
}
function fold(e, t) {
	return t.length > 0 ? [{
		type: "fold",
		summary: e,
		blocks: t
	}] : [];
}
function list(e) {
	return e.length > 0 ? [{
		type: "list",
		items: e
	}] : [];
}
function table(e, t) {
	if (e.length === 0) return [];
	let n = e.map((e) => t.map((t) => t.cell(e)));
	return [{
		type: "table",
		columns: t.map(({ title: e, numeric: t }) => ({
			title: e,
			numeric: t
		})),
		rows: n
	}];
}
// src/render/html/markup.ts
var Markup = class {
	html;
	constructor(e) {
		this.html = e;
	}
};
const ue = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function escaped(e) {
	return _(e).replace(/[&<>"]/g, (e) => ue[e]);
}
function htmlOf(e) {
	return e instanceof Markup ? e.html : typeof e == "string" ? escaped(e) : e ? e.map(htmlOf).join("") : "";
}
function voidElement(e, t) {
	return new Markup(`<${e}${Object.entries(t).map(([e, t]) => t === void 0 ? "" : ` ${e}="${typeof t == "number" ? t : escaped(t)}"`).join("")}>`);
}
function element(e, t, ...n) {
	return new Markup(`${voidElement(e, t).html}${htmlOf(n)}</${e}>`);
}
function classes(...e) {
	return e.filter(Boolean).join(" ") || void 0;
}
function axisFor(e, t, n) {
	let r = e.reduce((e, t) => Math.min(e, t), e[0] ?? 0), i = e.reduce((e, t) => Math.max(e, t), r), a = (i - r || Math.abs(i) || 1) / 4, o = function(e) {
		let t = 10 ** Math.floor(Math.log10(e));
		return t * ([
			1,
			2,
			5
		].find((n) => n * t >= e) ?? 10);
	}(e.every(Number.isInteger) ? Math.max(1, a) : a), s = r === i, c = Math.floor(r / o) - (s && r !== 0 ? 1 : 0), l = Math.ceil(i / o) + +!!s - c;
	return {
		ticks: Array.from({ length: l + 1 }, (e, t) => (c + t) * o),
		place: (e) => coordinate(t + (e / o - c) / l * (n - t))
	};
}
function coordinate(e) {
	return Math.round(e * 10) / 10;
}
function valueText(e) {
	return v(Number(e.toPrecision(12)));
}
function withUnit(e, t) {
	return `${valueText(e)}${t.startsWith("%") ? "" : " "}${t}`;
}
function chart(e, t, ...n) {
	return element("div", { class: "scroll" }, element("svg", {
		class: "chart",
		viewBox: `0 0 960 ${e}`,
		role: "img",
		"aria-label": t
	}, n));
}
function label(e, t, n, r) {
	return element("text", {
		x: e,
		y: t,
		"text-anchor": n
	}, r);
}
// src/render/html/figures/intervals.ts
const M = {
	left: 250,
	right: 770,
	top: 26
};
function intervalsChart({ unit: e, bound: t, items: n }, r) {
	let i = n.flatMap(({ value: e, interval: t }) => [e, ...t ?? []]), a = axisFor([
		0,
		t ?? 0,
		...i
	].filter(Number.isFinite), M.left, M.right), o = M.top + n.length * 32, rule = (e, t) => element("path", {
		class: t,
		d: `M${a.place(e)} ${M.top}V${o}`
	});
	return chart(o + 46, r, a.ticks.map((e) => [rule(e, e === 0 ? "zero" : "grid"), label(a.place(e), o + 18, "middle", valueText(e))]), label((M.left + M.right) / 2, o + 38, "middle", e), t !== null && [rule(t, "bound"), label(a.place(t), M.top - 8, "middle", `bound: ${withUnit(t, e)}`)], n.map((e, t) => itemMarkup$1(e, a, M.top + (t + .5) * 32)));
}
function itemMarkup$1(e, t, n) {
	let { value: r, interval: i } = e, a = i ? i.map(valueText).join(" to ") : "no interval", o = `${valueText(r)} (${a})`, [s, c] = i?.every(Number.isFinite) ? i.map((e) => t.place(e)) : [];
	return element("g", { class: "series series-0" }, element("title", {}, `${e.label}: ${o}`), label(M.left - 16, n + 4, "end", p(e.label, 30)), s !== void 0 && element("path", { d: `M${s} ${n - 5}v10m0 -5H${c}m0 -5v10` }), Number.isFinite(r) && element("circle", {
		cx: t.place(r),
		cy: n,
		r: 5
	}), label(M.right + 16, n + 4, "start", o));
}
// src/render/html/figures/lines.ts
const N = {
	left: 76,
	right: 944,
	top: 30,
	bottom: 250
};
function linesChart(e, t) {
	let { unit: n, labels: r, series: i } = e, a = i.flatMap(({ values: e }) => e.filter(isKnown));
	if (a.length === 0) return element("p", { class: "muted" }, "There is nothing to draw.");
	let o = axisFor(a, N.bottom, N.top), s = (N.right - N.left) / Math.max(1, r.length), xOf = (e) => coordinate(N.left + (e + .5) * s), c = o.ticks.map((e) => [element("path", {
		class: "grid",
		d: `M${N.left} ${o.place(e)}H${N.right}`
	}), label(N.left - 10, o.place(e) + 4, "end", valueText(e))]), l = i.map((e, t) => {
		let n = segmentsOf(e).map((t) => t.map((t) => [xOf(t), o.place(e.values[t])])).map((e) => function(e, t) {
			let n = e.filter((n, r) => t || r === 0 || r === e.length - 1);
			return [e.length > 1 && element("polyline", { points: e.join(" ") }), n.map(([e, t]) => element("circle", {
				cx: e,
				cy: t,
				r: 3.5
			}))];
		}(e, r.length <= 60));
		return element("g", { class: colourOf(t) }, n);
	}), u = r.map((t, n) => {
		let r = {
			x: coordinate(N.left + n * s),
			y: N.top,
			height: N.bottom - N.top
		}, i = element("title", {}, tipAt(e, n));
		return element("rect", {
			class: "hover",
			...r,
			width: coordinate(s)
		}, i);
	});
	return [chart(280, t, label(N.left - 10, 12, n.length > 9 ? "start" : "end", n), c, bottomLabels(r, s, xOf), l, u), element("ul", { class: "legend" }, i.map(({ name: e }, t) => element("li", { class: colourOf(t) }, e)))];
}
function isKnown(e) {
	return Number.isFinite(e);
}
function colourOf(e) {
	return `series series-${e % 8}`;
}
function segmentsOf({ values: e, breaks: t }) {
	let n = new Set(t), r = [];
	return e.forEach((t, i) => {
		isKnown(t) && ((n.has(i) || !isKnown(e[i - 1])) && r.push([]), r.at(-1).push(i));
	}), r;
}
function bottomLabels(e, t, n) {
	let r = Math.ceil(e.length / 7), i = Math.floor(t * r / 9.5);
	return e.map((t, a) => {
		if ((e.length - 1 - a) % r != 0) return;
		let o = p(t, i), s = o.length * 3.8;
		return label(Math.min(n(a), 960 - s), N.bottom + 22, "middle", o);
	});
}
function tipAt({ unit: e, labels: t, series: n }, r) {
	let i = n.flatMap(({ name: t, values: n }) => {
		let i = n[r];
		return isKnown(i) ? `${t}: ${withUnit(i, e)}` : [];
	});
	return [t[r], ...i].join("\n");
}
// src/render/html/figures/shaded.ts
const P = [
	{
		mostCharacters: 1.5,
		name: "heat-3",
		legend: "about 1"
	},
	{
		mostCharacters: 2.5,
		name: "heat-2",
		legend: "2"
	},
	{
		mostCharacters: 4.5,
		name: "heat-1",
		legend: "3 to 4"
	},
	{
		mostCharacters: 1e400,
		name: void 0,
		legend: "5 or more"
	}
];
function shadedText({ parts: e }) {
	let t = linesOf(e).map((e) => element("span", {
		class: "line",
		"data-tokens": o(e.map(({ tokens: e }) => e))
	}, e.map(partMarkup))), n = P.map(({ name: e, legend: t }) => [" ", element("span", { class: e }, t)]);
	return [element("pre", {
		class: "shaded",
		tabindex: 0
	}, t), element("p", { class: "shades" }, "The margin gives each line's tokens. Characters per token:", n)];
}
function partMarkup({ text: e, tokens: t, shade: n }) {
	return n ? element("span", {
		class: n,
		title: t > 1 ? u(t, "token") : void 0
	}, e) : e;
}
function linesOf(e) {
	let t = [], n = !1;
	for (let r of e) {
		let e = P.find(({ mostCharacters: e }) => r.text.length <= e * r.tokens)?.name;
		r.text.split(/(?<=\n)/).forEach((i, a) => {
			n || t.push([]), n = !i.endsWith("\n");
			let o = t.at(-1);
			(o.length === 0 || o.at(-1).shade !== e) && o.push({
				text: "",
				tokens: 0,
				shade: e
			}), o.at(-1).text += i, a === 0 && (o.at(-1).tokens += r.tokens);
		});
	}
	return t;
}
// src/render/html/inline.ts
function lineMarkup(e) {
	return spansOf(e).map(spanMarkup);
}
function spanMarkup({ text: e, code: t, strong: n, tone: r, href: i, bar: a }) {
	if (e === "") return;
	let o = t ? "code" : n ? "strong" : r && "span", s = o ? element(o, { class: classes(r, t && n && "strong") }, e) : e;
	return [i && isWebAddress(i) ? element("a", { href: i }, s) : s, a !== void 0 && function(e) {
		return element("svg", {
			class: "bar",
			"aria-hidden": "true"
		}, element("rect", {
			width: `${Math.round(Math.min(1, Math.max(0, e)) * 100)}%`,
			height: "100%"
		}));
	}(a)];
}
// src/render/html/blocks.ts
const F = {
	pass: "Pass",
	fail: "Fail",
	error: "Error"
}, I = {
	"+": "added",
	"-": "removed",
	"@": "place"
};
function blocksMarkup(e, t = 0) {
	return e.map((e) => [blockMarkup(e, t), "\n"]);
}
function blockMarkup(e, t) {
	switch (e.type) {
		case "verdict": return element("p", { class: `verdict ${e.verdict}` }, element("b", {}, F[e.verdict]), " ", element("span", {}, lineMarkup(e.text)));
		case "heading": return element(t === 0 ? "h2" : "h3", {}, lineMarkup(e.text));
		case "paragraph": return element("p", {}, lineMarkup(e.text));
		case "list": return element("ul", {}, e.items.map(itemMarkup));
		case "table": return tableMarkup(e.columns, e.rows);
		case "code": return e.language === "diff" ? diffMarkup(e.text) : verbatim(e.text);
		case "fold": return element("details", { open: e.open ? "" : void 0 }, element("summary", {}, lineMarkup(e.summary)), element("div", {}, blocksMarkup(e.blocks, t + 1)));
		case "figure": return element("figure", {}, element("figcaption", {}, e.caption), figureMarkup(e.figure, e.caption));
	}
}
function figureMarkup(e, t) {
	switch (e.kind) {
		case "lines": return linesChart(e, t);
		case "intervals": return intervalsChart(e, t);
		case "shaded": return shadedText(e);
	}
}
function itemMarkup({ text: e, detail: t }) {
	return element("li", {}, lineMarkup(e), t && verbatim(t));
}
function verbatim(e) {
	return element("pre", {}, element("code", {}, e));
}
function diffMarkup(e) {
	return element("pre", { class: "diff" }, element("code", {}, e.split("\n").map((e) => element("span", { class: I[e.charAt(0)] }, `${e}
`))));
}
function tableMarkup(e, t) {
	let alignment = (t) => classes(e[t]?.numeric && "numeric"), n = e.map(({ title: e }, t) => element("th", {
		scope: "col",
		class: alignment(t)
	}, e)), cell = (e, t) => {
		let n = spansOf(e).find((e) => e.sortKey !== void 0)?.sortKey;
		return element("td", {
			class: alignment(t),
			"data-sort": n
		}, lineMarkup(e));
	};
	return element("div", { class: "table" }, element("table", {}, element("thead", {}, element("tr", {}, n)), element("tbody", {}, t.map((e) => [element("tr", {}, e.map(cell)), "\n"]))));
}
// src/render/html/page.ts
const L = new URL("./assets/page.css", import.meta.url), R = new URL("./assets/tables.css", import.meta.url), z = new URL("./assets/figures.css", import.meta.url), B = new URL("./assets/sort-tables.js", import.meta.url);
function htmlText({ title: e, blocks: t }) {
	let n = inlined(L, R, z), r = inlined(B), i = [
		"default-src 'none'",
		`style-src ${hashSource(n)}`,
		`script-src ${hashSource(r)}`,
		"base-uri 'none'",
		"form-action 'none'"
	], a = [
		voidElement("meta", { charset: "utf-8" }),
		voidElement("meta", {
			"http-equiv": "Content-Security-Policy",
			content: i.join("; ")
		}),
		voidElement("meta", {
			name: "viewport",
			content: "width=device-width, initial-scale=1"
		}),
		voidElement("meta", {
			name: "referrer",
			content: "no-referrer"
		}),
		element("title", {}, e),
		element("style", {}, n)
	], o = [element("main", {}, element("h1", {}, e), blocksMarkup(t)), element("script", { type: "module" }, r)];
	return `<!doctype html>
${element("html", { lang: "en" }, element("head", {}, a), element("body", {}, o)).html.replace(/^([^\S\n]*):(?=:)/gm, "$1&#58;").replace(/##(?=(?:vso)?\[)/g, "#&#35;")}
`;
}
function inlined(...e) {
	return new Markup(e.map((e) => s(te(e, "utf8"))).join("\n"));
}
function hashSource({ html: e }) {
	return `'sha256-${ee("sha256").update(e).digest("base64")}'`;
}
// src/render/json.ts
function jsonText(e) {
	return `${JSON.stringify(e, null, 2).replace(/##(?=(?:vso)?\[)/g, "#\\u0023")}
`;
}
// src/render/launcher.ts
const V = /^lumen-bench (init|bless|check|record|explain|history|corpus|ledger|meter|trial|report)\b(.*)$/;
function messageWithLauncher(e, t) {
	return e.replace(/(?<=`)lumen-bench [^`\n]+(?=`)/g, (e) => asTyped(e, t));
}
function asTyped(e, { launcher: t, config: n }) {
	let [, r, i = ""] = V.exec(e) ?? [];
	return r === void 0 ? e : `${t} ${r}${!(n === null || f.some((e) => e === n)) && r !== "report" && !i.includes(" --config ") ? ` --config ${y(n)}` : ""}${i}`;
}
function blockWith(e, t) {
	let line = (e) => spansOf(e).map((e) => {
		if (e.literal) return e;
		let n = e.code && V.test(e.text);
		return {
			...e,
			text: (n ? asTyped : messageWithLauncher)(e.text, t)
		};
	});
	switch (e.type) {
		case "paragraph": return {
			...e,
			text: line(e.text)
		};
		case "list": {
			let n = e.items.map(({ text: e, detail: n }) => ({
				text: line(e),
				detail: n && messageWithLauncher(n, t)
			}));
			return {
				...e,
				items: n
			};
		}
		case "code": return e.language === "sh" ? {
			...e,
			text: e.text.replace(/^.+$/gm, (e) => asTyped(e, t))
		} : e;
		case "fold": return {
			...e,
			blocks: e.blocks.map((e) => blockWith(e, t))
		};
		default: return e;
	}
}
// src/render/markdown.ts
const H = {
	pass: "\u2705",
	fail: "\u274C",
	error: "\u26A0\uFE0F"
};
function markdownText({ blocks: e }) {
	return `${h(blocksText$1(e))}
`;
}
function blocksText$1(e) {
	return e.map(blockText$1).filter(Boolean).join("\n\n");
}
function blockText$1(e) {
	switch (e.type) {
		case "verdict": return `### ${H[e.verdict]} ${title(e.text)}`;
		case "heading": return `#### ${title(e.text)}`;
		case "paragraph": return e.small ? `<sub>${inline(e.text)}</sub>` : opening(e.text);
		case "list": return e.items.map(({ text: e, detail: t }) => `- ${opening(e)}${t ? `
${fenced(t).replace(/^/gm, "  ")}` : ""}`).join("\n");
		case "table": return tableText$1(e.columns, e.rows);
		case "code": return fenced(e.text, e.language);
		case "fold": return `<details><summary>${summaryHtml(e.summary)}</summary>

${blocksText$1(e.blocks)}

</details>`;
		case "figure": return "";
	}
}
function tableText$1(e, t) {
	let row = (e) => `| ${e.join(" | ")} |`, cell = (e) => inline(e).replace(/(\\?)\|/g, (e, t) => `${t && "\\\u200B"}\\|`);
	return [
		row(e.map(({ title: e }) => cell(e))),
		row(e.map(({ numeric: e }) => e ? "--:" : ":--")),
		...t.map((e) => row(e.map(cell)))
	].join("\n");
}
function inline(e) {
	let [t, n] = ["", ""];
	for (let r of spansOf(e).filter(({ text: e }) => e !== "")) {
		let [e, i] = [spanText(r), r.code ? " " : r.text], a = [
			"``",
			"![",
			"**"
		].includes(`${t.at(-1)}${e[0]}`);
		t += a || formsReference(n.slice(-60), i.slice(0, 60)) ? `\u200B${e}` : e, n += i;
	}
	return t;
}
function formsReference(e, t) {
	return withoutReferences(e + t) !== withoutReferences(e) + withoutReferences(t);
}
function spanText({ text: e, code: t, strong: n, href: r }) {
	let i = t ? function(e) {
		let t = "`".repeat(longestBacktickRun(e) + 1), n = /^[` ]|[` ]$/.test(e) ? " " : "";
		return t + n + e + n + t;
	}(g(e)) : function(e) {
		return withoutReferences(e).replace(/[\\`*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
	}(g(e)), a = r && isWebAddress(r) ? `[${i}](<${r}>)` : i;
	return n ? `**${a}**` : a;
}
function title(e) {
	return inline(e).replace(/#(?= *$)/, "\\#");
}
function opening(e) {
	return inline(e).trimStart().replace(/^[#>]|^[-+](?![\d$\\&])/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function withoutReferences(e) {
	return e.replace(/@(?=[\w.-])|#(?=\d)|GH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi, "$&\u200B");
}
function longestBacktickRun(e) {
	return (e.match(/`+/g) ?? []).reduce((e, t) => Math.max(e, t.length), 0);
}
function fenced(e, t = "text") {
	let n = "`".repeat(Math.max(3, longestBacktickRun(e) + 1));
	return `${n}${t}
${_(e).replace(/\n$/, "")}
${n}`;
}
function summaryHtml(e) {
	return withoutReferences(spansOf(e).map(({ text: e, code: t, strong: n }) => {
		let r = g(e).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
		return t ? `<code>${r}</code>` : n ? `<b>${r}</b>` : r;
	}).join(""));
}
const U = [
	161,
	161,
	164,
	164,
	167,
	168,
	170,
	170,
	173,
	174,
	176,
	180,
	182,
	186,
	188,
	191,
	198,
	198,
	208,
	208,
	215,
	216,
	222,
	225,
	230,
	230,
	232,
	234,
	236,
	237,
	240,
	240,
	242,
	243,
	247,
	250,
	252,
	252,
	254,
	254,
	257,
	257,
	273,
	273,
	275,
	275,
	283,
	283,
	294,
	295,
	299,
	299,
	305,
	307,
	312,
	312,
	319,
	322,
	324,
	324,
	328,
	331,
	333,
	333,
	338,
	339,
	358,
	359,
	363,
	363,
	462,
	462,
	464,
	464,
	466,
	466,
	468,
	468,
	470,
	470,
	472,
	472,
	474,
	474,
	476,
	476,
	593,
	593,
	609,
	609,
	708,
	708,
	711,
	711,
	713,
	715,
	717,
	717,
	720,
	720,
	728,
	731,
	733,
	733,
	735,
	735,
	768,
	879,
	913,
	929,
	931,
	937,
	945,
	961,
	963,
	969,
	1025,
	1025,
	1040,
	1103,
	1105,
	1105,
	8208,
	8208,
	8211,
	8214,
	8216,
	8217,
	8220,
	8221,
	8224,
	8226,
	8228,
	8231,
	8240,
	8240,
	8242,
	8243,
	8245,
	8245,
	8251,
	8251,
	8254,
	8254,
	8308,
	8308,
	8319,
	8319,
	8321,
	8324,
	8364,
	8364,
	8451,
	8451,
	8453,
	8453,
	8457,
	8457,
	8467,
	8467,
	8470,
	8470,
	8481,
	8482,
	8486,
	8486,
	8491,
	8491,
	8531,
	8532,
	8539,
	8542,
	8544,
	8555,
	8560,
	8569,
	8585,
	8585,
	8592,
	8601,
	8632,
	8633,
	8658,
	8658,
	8660,
	8660,
	8679,
	8679,
	8704,
	8704,
	8706,
	8707,
	8711,
	8712,
	8715,
	8715,
	8719,
	8719,
	8721,
	8721,
	8725,
	8725,
	8730,
	8730,
	8733,
	8736,
	8739,
	8739,
	8741,
	8741,
	8743,
	8748,
	8750,
	8750,
	8756,
	8759,
	8764,
	8765,
	8776,
	8776,
	8780,
	8780,
	8786,
	8786,
	8800,
	8801,
	8804,
	8807,
	8810,
	8811,
	8814,
	8815,
	8834,
	8835,
	8838,
	8839,
	8853,
	8853,
	8857,
	8857,
	8869,
	8869,
	8895,
	8895,
	8978,
	8978,
	9312,
	9449,
	9451,
	9547,
	9552,
	9587,
	9600,
	9615,
	9618,
	9621,
	9632,
	9633,
	9635,
	9641,
	9650,
	9651,
	9654,
	9655,
	9660,
	9661,
	9664,
	9665,
	9670,
	9672,
	9675,
	9675,
	9678,
	9681,
	9698,
	9701,
	9711,
	9711,
	9733,
	9734,
	9737,
	9737,
	9742,
	9743,
	9756,
	9756,
	9758,
	9758,
	9792,
	9792,
	9794,
	9794,
	9824,
	9825,
	9827,
	9829,
	9831,
	9834,
	9836,
	9837,
	9839,
	9839,
	9886,
	9887,
	9919,
	9919,
	9926,
	9933,
	9935,
	9939,
	9941,
	9953,
	9955,
	9955,
	9960,
	9961,
	9963,
	9969,
	9972,
	9972,
	9974,
	9977,
	9979,
	9980,
	9982,
	9983,
	10045,
	10045,
	10102,
	10111,
	11094,
	11097,
	12872,
	12879,
	57344,
	63743,
	65024,
	65039,
	65533,
	65533,
	127232,
	127242,
	127248,
	127277,
	127280,
	127337,
	127344,
	127373,
	127375,
	127376,
	127387,
	127404,
	917760,
	917999,
	983040,
	0xffffd,
	1048576,
	1114109
], de = [
	12288,
	12288,
	65281,
	65376,
	65504,
	65510
], W = [
	4352,
	4447,
	8986,
	8987,
	9001,
	9002,
	9193,
	9196,
	9200,
	9200,
	9203,
	9203,
	9725,
	9726,
	9748,
	9749,
	9776,
	9783,
	9800,
	9811,
	9855,
	9855,
	9866,
	9871,
	9875,
	9875,
	9889,
	9889,
	9898,
	9899,
	9917,
	9918,
	9924,
	9925,
	9934,
	9934,
	9940,
	9940,
	9962,
	9962,
	9970,
	9971,
	9973,
	9973,
	9978,
	9978,
	9981,
	9981,
	9989,
	9989,
	9994,
	9995,
	10024,
	10024,
	10060,
	10060,
	10062,
	10062,
	10067,
	10069,
	10071,
	10071,
	10133,
	10135,
	10160,
	10160,
	10175,
	10175,
	11035,
	11036,
	11088,
	11088,
	11093,
	11093,
	11904,
	11929,
	11931,
	12019,
	12032,
	12245,
	12272,
	12287,
	12289,
	12350,
	12353,
	12438,
	12441,
	12543,
	12549,
	12591,
	12593,
	12686,
	12688,
	12773,
	12783,
	12830,
	12832,
	12871,
	12880,
	42124,
	42128,
	42182,
	43360,
	43388,
	44032,
	55203,
	63744,
	64255,
	65040,
	65049,
	65072,
	65106,
	65108,
	65126,
	65128,
	65131,
	94176,
	94180,
	94192,
	94198,
	94208,
	101594,
	101631,
	101664,
	101760,
	101874,
	101888,
	102801,
	102816,
	102866,
	110576,
	110579,
	110581,
	110587,
	110589,
	110590,
	110592,
	110888,
	110898,
	110898,
	110928,
	110930,
	110933,
	110933,
	110948,
	110952,
	110960,
	111355,
	119552,
	119638,
	119648,
	119670,
	126980,
	126980,
	127183,
	127183,
	127374,
	127374,
	127377,
	127386,
	127406,
	127406,
	127488,
	127490,
	127504,
	127547,
	127552,
	127560,
	127568,
	127569,
	127584,
	127589,
	127744,
	127776,
	127789,
	127797,
	127799,
	127868,
	127870,
	127891,
	127904,
	127946,
	127951,
	127955,
	127968,
	127984,
	127988,
	127988,
	127992,
	128062,
	128064,
	128064,
	128066,
	128252,
	128255,
	128317,
	128331,
	128334,
	128336,
	128359,
	128378,
	128378,
	128405,
	128406,
	128420,
	128420,
	128507,
	128591,
	128640,
	128709,
	128716,
	128716,
	128720,
	128722,
	128725,
	128729,
	128732,
	128735,
	128747,
	128748,
	128756,
	128764,
	128986,
	128986,
	128992,
	129003,
	129008,
	129008,
	129292,
	129338,
	129340,
	129349,
	129351,
	129535,
	129648,
	129660,
	129664,
	129734,
	129736,
	129736,
	129740,
	129757,
	129759,
	129771,
	129775,
	129786,
	131072,
	196605,
	196608,
	262141
], isInRange = (e, t) => {
	let n = 0, r = Math.floor(e.length / 2) - 1;
	for (; n <= r;) {
		let i = Math.floor((n + r) / 2), a = i * 2;
		if (t < e[a]) r = i - 1;
		else if (t > e[a + 1]) n = i + 1;
		else return !0;
	}
	return !1;
}, G = 19968, [et, tt] = function(e) {
	let t = e[0], n = e[1];
	for (let r = 0; r < e.length; r += 2) {
		let i = e[r], a = e[r + 1];
		if (G >= i && G <= a) return [i, a];
		a - i > n - t && (t = i, n = a);
	}
	return [t, n];
}(W), isAmbiguous = (e) => e < 161 || e > 1114109 ? !1 : isInRange(U, e), isFullwidth = (e) => e < 12288 || e > 65510 ? !1 : isInRange(de, e), isWide = (e) => e >= et && e <= tt ? !0 : e < 4352 || e > 262141 ? !1 : isInRange(W, e);
function eastAsianWidth(e, { ambiguousAsWide: t = !1 } = {}) {
	return function(e) {
		if (!Number.isSafeInteger(e)) throw TypeError(`Expected a code point, got \`${typeof e}\`.`);
	}(e), isFullwidth(e) || isWide(e) || t && isAmbiguous(e) ? 2 : 1;
}
// src/render/terminal.ts
var nt = e(t(((e, t) => {
	let n = process || {}, r = n.argv || [], i = n.env || {}, a = !(i.NO_COLOR || r.includes("--no-color")) && (!!i.FORCE_COLOR || r.includes("--color") || n.platform === "win32" || (n.stdout || {}).isTTY && i.TERM !== "dumb" || !!i.CI), formatter = (e, t, n = e) => (r) => {
		let i = "" + r, a = i.indexOf(t, e.length);
		return ~a ? e + replaceClose(i, t, n, a) + t : e + i + t;
	}, replaceClose = (e, t, n, r) => {
		let i = "", a = 0;
		do
			i += e.substring(a, r) + n, a = r + t.length, r = e.indexOf(t, a);
		while (~r);
		return i + e.substring(a);
	}, createColors = (e = a) => {
		let t = e ? formatter : () => String;
		return {
			isColorSupported: e,
			reset: t("\x1B[0m", "\x1B[0m"),
			bold: t("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
			dim: t("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
			italic: t("\x1B[3m", "\x1B[23m"),
			underline: t("\x1B[4m", "\x1B[24m"),
			inverse: t("\x1B[7m", "\x1B[27m"),
			hidden: t("\x1B[8m", "\x1B[28m"),
			strikethrough: t("\x1B[9m", "\x1B[29m"),
			black: t("\x1B[30m", "\x1B[39m"),
			red: t("\x1B[31m", "\x1B[39m"),
			green: t("\x1B[32m", "\x1B[39m"),
			yellow: t("\x1B[33m", "\x1B[39m"),
			blue: t("\x1B[34m", "\x1B[39m"),
			magenta: t("\x1B[35m", "\x1B[39m"),
			cyan: t("\x1B[36m", "\x1B[39m"),
			white: t("\x1B[37m", "\x1B[39m"),
			gray: t("\x1B[90m", "\x1B[39m"),
			bgBlack: t("\x1B[40m", "\x1B[49m"),
			bgRed: t("\x1B[41m", "\x1B[49m"),
			bgGreen: t("\x1B[42m", "\x1B[49m"),
			bgYellow: t("\x1B[43m", "\x1B[49m"),
			bgBlue: t("\x1B[44m", "\x1B[49m"),
			bgMagenta: t("\x1B[45m", "\x1B[49m"),
			bgCyan: t("\x1B[46m", "\x1B[49m"),
			bgWhite: t("\x1B[47m", "\x1B[49m"),
			blackBright: t("\x1B[90m", "\x1B[39m"),
			redBright: t("\x1B[91m", "\x1B[39m"),
			greenBright: t("\x1B[92m", "\x1B[39m"),
			yellowBright: t("\x1B[93m", "\x1B[39m"),
			blueBright: t("\x1B[94m", "\x1B[39m"),
			magentaBright: t("\x1B[95m", "\x1B[39m"),
			cyanBright: t("\x1B[96m", "\x1B[39m"),
			whiteBright: t("\x1B[97m", "\x1B[39m"),
			bgBlackBright: t("\x1B[100m", "\x1B[49m"),
			bgRedBright: t("\x1B[101m", "\x1B[49m"),
			bgGreenBright: t("\x1B[102m", "\x1B[49m"),
			bgYellowBright: t("\x1B[103m", "\x1B[49m"),
			bgBlueBright: t("\x1B[104m", "\x1B[49m"),
			bgMagentaBright: t("\x1B[105m", "\x1B[49m"),
			bgCyanBright: t("\x1B[106m", "\x1B[49m"),
			bgWhiteBright: t("\x1B[107m", "\x1B[49m")
		};
	};
	t.exports = createColors(), t.exports.createColors = createColors;
}))(), 1);
const rt = {
	good: "green",
	bad: "red",
	warn: "yellow",
	muted: "dim"
}, it = {
	pass: {
		text: "PASS",
		strong: !0,
		tone: "good"
	},
	fail: {
		text: "FAIL",
		strong: !0,
		tone: "bad"
	},
	error: {
		text: "ERROR",
		strong: !0,
		tone: "bad"
	}
};
function terminalText({ blocks: e }, { colour: t }) {
	return `${h(blocksText(e, nt.default.createColors(t)))}
`;
}
function blocksText(e, t) {
	return e.map((e) => blockText(e, t)).filter(Boolean).join("\n\n");
}
function blockText(e, t) {
	let line = (e) => styled(e, t, _);
	switch (e.type) {
		case "verdict": return line([
			it[e.verdict],
			" ",
			...spansOf(e.text)
		]);
		case "heading": return t.bold(line(e.text));
		case "paragraph": return line(e.text);
		case "list": return e.items.flatMap(({ text: e, detail: t }) => [indent(line(e), 2), ...t ? [indent(_(t), 6)] : []]).join("\n");
		case "table": return tableText(e.columns, e.rows, t);
		case "code": return indent(e.language === "diff" ? colouredDiff(_(e.text), t) : _(e.text), 4);
		case "fold": return `${line(e.summary)}
${indent(blocksText(e.blocks, t), 2)}`;
		case "figure": return "";
	}
}
function styled(e, t, n) {
	return spansOf(e).map(({ text: e, strong: r, tone: i, href: a }) => {
		let o = n(a ? `${e} (${a})` : e), s = i ? t[rt[i]](o) : o;
		return r ? t.bold(s) : s;
	}).join("");
}
function indent(e, t) {
	return e.replace(/^(?=.)/gm, " ".repeat(t));
}
function colouredDiff(e, t) {
	return e.replace(/^\+.*/gm, t.green).replace(/^-.*/gm, t.red);
}
function tableText(e, t, n) {
	let r = [e.map(({ title: e }) => ({
		text: e,
		tone: "muted"
	})), ...t].map((e) => e.map((e) => styled(e, n, g)).map((e) => ({
		text: e,
		width: function(e) {
			let t = [...re(e).replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")];
			return o(t.map((e) => eastAsianWidth(e.codePointAt(0))));
		}(e)
	}))), i = e.map((e, t) => r.reduce((e, n) => Math.max(e, Math.min(n[t]?.width ?? 0, 60)), 0)), padded = ({ text: t, width: n }, r) => {
		let a = " ".repeat(Math.max(0, i[r] - n));
		return e[r].numeric ? a + t : t + a;
	};
	return r.map((e) => e.map(padded).join("  ").trimEnd()).join("\n");
}
// src/render/views/words.ts
function rowLabel({ kind: e, id: t }) {
	let n = ae.find((t) => t === e), r = n && T({ kind: n }).tag;
	return r ? `${t} (${r})` : t;
}
function nameSpan(e) {
	return {
		...code(p(e, 200)),
		literal: !0
	};
}
function withCodeSpans(e, t) {
	return t === "terminal" ? [e] : e.split(/(?<!`)`([^`]+)`(?!`)/).map((e, t) => t % 2 ? code(e) : e);
}
function joined$1(e, t) {
	return e.flatMap((e, n) => n > 0 ? [t, ...e] : e);
}
// src/render/views/notices.ts
const at = {
	terminal: 100,
	comment: 10,
	page: 100
};
function noticeBlocks({ problems: e, warnings: t }, n) {
	let section = (e, t, r) => t.length > 0 ? [heading(e), ...noticeList(t, r, n)] : [];
	return [...section("Problems", e, "bad"), ...section("Warnings", t, "warn")];
}
function noticeList(e, t, n) {
	return list(groupsOf(e, (e) => e.code).flatMap((e) => {
		let r = groupsOf(e, ({ id: e, message: t, detail: n }) => JSON.stringify([
			e === null,
			t,
			n
		])), i = sharedEnding(r.map(([e]) => e.message)), a = r.map((e) => itemFor(e, i.length, t, n));
		return i ? [...a, item(["For each of these: "], i.trim(), void 0, n)] : a;
	}));
}
function itemFor(e, t, n, r) {
	let { code: i, message: a, detail: o } = e[0], s = e.flatMap(({ kind: e, id: t }) => t === null ? [] : rowLabel({
		kind: e,
		id: t
	})), c = s.slice(0, at[r]);
	return item([
		strong(i, n),
		r === "terminal" ? "  " : " ",
		...c.flatMap((e, t) => [t > 0 ? ", " : "", nameSpan(e)]),
		s.length > c.length ? ` and ${u(s.length - c.length, "more row")}` : "",
		s.length > 0 ? ": " : ""
	], a.slice(0, a.length - t), o, r);
}
function item(e, t, n, r) {
	let [i = "", ...a] = t.split("\n");
	return {
		text: [...e, ...withCodeSpans(r === "terminal" ? i : p(i, 1500), r)],
		detail: [...a, ...n ? [n] : []].join("\n") || void 0
	};
}
function sharedEnding(e) {
	let [t] = e;
	return t === void 0 || e.length < 3 ? "" : [...t.matchAll(/(?<=[.?]) (?=[A-Z])|\n/g)].map(({ index: e }) => t.slice(e)).find((t) => e.every((e) => e.endsWith(t))) ?? "";
}
function groupsOf(e, t) {
	let n = new Map();
	for (let r of e) {
		let e = t(r);
		n.has(e) || n.set(e, []), n.get(e).push(r);
	}
	return [...n.values()];
}
// src/render/views/common.ts
function numberText(e, t) {
	return t === "terminal" ? String(e) : v(e);
}
function deltaText(e, t) {
	return i(e, (e) => numberText(e, t));
}
function numberCell(e, t) {
	return e === null ? muted("-") : {
		text: numberText(e, t),
		sortKey: e
	};
}
function numberColumn(e, t, n) {
	return {
		title: e,
		numeric: !0,
		cell: (e) => numberCell(n(e), t)
	};
}
function changePercent(e, t) {
	return e === 0 && t !== 0 ? t > 0 ? "+<0.1%" : "-<0.1%" : e === 0 ? "+0.0%" : i(e, a);
}
function rowName(e) {
	return nameSpan(rowLabel(e));
}
function measuredAt({ commit: e, head: t, shard: n, only: r }, ...i) {
	let short = (e) => code(e.slice(0, 7)), a = e && (t ? [
		short(t),
		" (merged as ",
		short(e),
		")"
	] : [short(e)]), o = [
		...a ? [["commit ", ...a]] : [],
		...i,
		...n ? [["shard ", code(n)]] : [],
		...r.length > 0 ? [["only ", code(r.join(", "))]] : []
	];
	return o.length > 0 ? [paragraph(...joined$1(o, " \u00B7 "))] : [];
}
function assumptionsText(e) {
	let { cacheWritePerM: t, cacheReadPerM: n, outputPerM: i, contextTokens: a, outputTokens: o, roundsRemaining: s } = e;
	return `Dollars are estimates that assume ${r(t)} cache write, ${r(n)} cache read and ${r(i)} output per million tokens; a round reads ${v(a)} tokens and writes ${v(o)}; a reply is read on ${v(s)} more rounds.`;
}
// src/render/views/savings.ts
const ot = {
	pass: "passed",
	fail: "failed",
	error: "could not measure everything"
};
function savingsView(e, t, { result: n, conditions: r, body: i }) {
	let { verdict: a, problems: o, command: s, run: c } = e, l = {
		type: "verdict",
		verdict: a,
		text: (t === "terminal" ? "" : `lumen-bench ${s} ${ot[a]}: `) + (o.length > 0 ? `${u(o.length, "problem")}; ` : "") + n
	}, [d, f] = [measuredAt(c, r), noticeBlocks(e, t)];
	return t === "terminal" ? [
		...i,
		...d,
		...f,
		l
	] : [
		l,
		...d,
		...f,
		...i
	];
}
function netCell(e) {
	return {
		...strong(r(e), e < 0 ? "bad" : void 0),
		sortKey: e
	};
}
function pricedBlocks({ gross: e, roundCost: t, net: n, breakEven: i, saved: a, rounds: o }, { economics: s, tokenizers: c }, l) {
	let d = c.length > 0 ? c.map((e) => k(s, e)).find(Boolean) : "No tokenizer is named, so the counts may not be in the tokens that these prices are for.", f = i === null ? "No saving pays for a round, since a token is priced at nothing." : `Break-even: a read must save ${numberText(i, l)} tokens to pay for one extra round.`;
	return [paragraph(`Gross ${r(e)} for ${numberText(a, l)} tokens saved, `, `less ${r(t)} for ${u(o, "extra round")}: net `, netCell(n), `.${l === "terminal" ? "\n" : " "}${f}`), paragraph(muted([assumptionsText(s), d].filter(Boolean).join(" ")))];
}
function shareColumn(e, t) {
	let cell = (e) => e === null ? muted("-") : {
		text: D(e),
		sortKey: e
	};
	return {
		title: e,
		numeric: !0,
		cell: (e) => cell(t(e))
	};
}
const st = {
	terminal: 25,
	comment: 50,
	page: 2e3
};
function listing(e, t, n, r) {
	if (t.length === 0) return [];
	let i = t.slice(0, st[r]), a = `\u2026and ${v(t.length - i.length)} more, which the JSON report lists.`, o = [...table(i, n), ...i.length < t.length ? [paragraph(muted(a))] : []];
	return r === "comment" ? [{
		type: "fold",
		summary: e,
		blocks: o
	}] : [heading(e), ...o];
}
function corpusView(e, t) {
	let { summary: n, economics: r, rows: i } = e, a = [heading(["In dollars: ", code(n.headline)]), ...pricedBlocks(n, {
		economics: r,
		tokenizers: [n.tokenizer]
	}, t)];
	return savingsView(e, t, {
		result: resultText$2(n, t),
		conditions: ["counted in ", code(n.tokenizer)],
		body: [
			...scenarioTable(e.scenarios, t),
			...list([...extremes(e, t), ...caveats$1(e, t)]),
			...i.some(({ returned: e }) => e !== null) ? a : [],
			...stepListing(e.scenarios, t),
			...fileListings(e, t)
		]
	});
}
function resultText$2({ files: e, failed: t, full: n, returned: r, ratio: i }, a) {
	if (e === 0) return "no file was measured";
	let o = i === null ? "" : ` (${D(i)})`;
	return `${numberText(r, a)} tokens returned for ${numberText(n, a)} read whole${o}, over ${u(e, "file")}${t > 0 ? `, without ${t} that failed` : ""}`;
}
function scenarioTable(e, t) {
	let n = numberColumn("failed", t, (e) => e.failed);
	return table(e, [
		{
			title: "scenario",
			cell: ({ id: e }) => code(e)
		},
		numberColumn("files", t, ({ files: e }) => e),
		...e.some((e) => e.failed > 0) ? [n] : [],
		numberColumn("full", t, ({ files: e, full: t }) => e > 0 ? t : null),
		numberColumn("returned", t, ({ files: e, returned: t }) => e > 0 ? t : null),
		shareColumn("share", ({ ratio: e }) => e),
		shareColumn("median file", ({ medianRatio: e }) => e),
		shareColumn("worst file", ({ worstFile: e }) => e?.ratio ?? null),
		numberColumn("rounds", t, ({ rounds: e }) => e),
		{
			title: "net",
			numeric: !0,
			cell: ({ files: e, net: t }) => e > 0 ? netCell(t) : "-"
		}
	]);
}
function extremes({ summary: { worstFile: e, worstOverage: t, headline: n } }, r) {
	let i = [];
	if (e) {
		let t = `, at ${D(e.ratio)} of a plain read`;
		i.push({ text: [
			"Worst file of ",
			code(n),
			": ",
			code(e.path),
			t
		] });
	}
	if (t) {
		let { tokens: e, scenario: n, path: a } = t, o = `Worst overage against a plain read: ${deltaText(e, r)} tokens, by `;
		i.push({ text: [
			o,
			code(n),
			" on ",
			code(a)
		] });
	}
	return i;
}
function caveats$1({ summary: e, rows: t }, n) {
	let { underThreshold: r, minLines: i } = e, [a, s] = [o(t.map((e) => e.media)), o(t.map((e) => e.scrubbed))];
	return [
		r > 0 && `Left out: ${u(r, "file")} of under ${u(i, "line")}`,
		a > 0 && `Estimated: ${numberText(a, n)} tokens of images, from their dimensions`,
		s !== 0 && `Scrub rules ${s < 0 ? "added" : "removed"} ${numberText(Math.abs(s), n)} tokens`
	].flatMap((e) => e ? { text: e } : []);
}
function stepListing(e, t) {
	return listing("The total after each step", e.filter(({ steps: e, files: t }) => e.length > 1 && t > 0).flatMap(({ id: e, steps: t }) => t.map((t, n) => ({
		...t,
		id: e,
		number: n + 1
	}))), [
		{
			title: "scenario",
			cell: ({ id: e }) => code(e)
		},
		{
			title: "step",
			cell: ({ number: e, tool: t }) => [`${e} `, code(t)]
		},
		numberColumn("returned", t, ({ returned: e }) => e),
		shareColumn("share", ({ ratio: e }) => e)
	], t);
}
function fileListings({ rows: e, summary: t, unmeasurable: n }, r) {
	let i = e.filter(({ scenario: e }) => e === t.headline).sort((e, t) => t.full - e.full), a = new Map(i.map((e) => [e.path, e])), o = t.belowBreakEven.flatMap((e) => a.get(e) ?? []), s = {
		title: "file",
		cell: (e) => code(e.path)
	}, c = [
		s,
		numberColumn("lines", r, ({ lines: e }) => e),
		numberColumn("full", r, ({ full: e }) => e),
		numberColumn("returned", r, ({ returned: e }) => e),
		numberColumn("saved", r, ({ saved: e }) => e),
		shareColumn("share", ({ ratio: e }) => e)
	];
	return [
		...listing("The largest files", r === "page" ? i : i.slice(0, 5), c, r),
		...listing(`${o.length} of ${u(t.files, "file")} short of break-even`, o, c, r),
		...listing(`${u(n.length, "unmeasurable file")}, left out of every total`, n, [s, {
			title: "why",
			cell: ({ reason: e }) => e
		}], r)
	];
}
// src/render/views/explain/definitions-table.ts
const K = {
	terminal: 15,
	comment: 25,
	page: 1e3
};
function definitionBlocks(e, t) {
	let n = e.filter(b).sort((e, t) => t.returned - e.returned);
	return [...new Set([void 0, ...n.flatMap(({ variant: e }) => e ?? []).sort()])].filter((e) => n.some((t) => t.variant === e)).flatMap((e) => [heading(["Definitions by cost", ...e === void 0 ? [] : [" in ", code(e)]]), ...serverBlocks(n.filter((t) => t.variant === e), t)]);
}
function serverBlocks(e, t) {
	let totalOf = (e, t) => o(e.map((e) => e[t] ?? 0)), n = totalOf(e, "returned"), share = (e) => a(l(e, n) ?? 0), part = (n) => `${n}s ${numberText(totalOf(e, n), t)} (${share(totalOf(e, n))})`, [r, i] = [e.slice(0, K[t]), e.slice(K[t])], s = r.some(({ outputSchema: e }) => e > 0), c = `and ${u(i.length, "cheaper row")} with ${numberText(totalOf(i, "returned"), t)} tokens; --format json has them all`;
	return [
		...table(r, [
			{
				title: "row",
				cell: rowName
			},
			numberColumn("tokens", t, ({ returned: e }) => e),
			{
				title: "share",
				numeric: !0,
				cell: ({ returned: e }) => ({
					text: share(e),
					sortKey: e,
					bar: e / n
				})
			},
			numberColumn("description", t, ({ description: e }) => e ?? null),
			numberColumn("schema", t, ({ schema: e }) => e ?? null),
			...s ? [numberColumn("outputSchema", t, (e) => e.outputSchema)] : []
		]),
		...i.length > 0 ? [paragraph(muted(c))] : [],
		paragraph(`In all ${numberText(n, t)} tokens: ${part("description")}, ${part("schema")}.`, muted(s ? " outputSchema is gated on its own, and is not part of tokens." : ""))
	];
}
// src/render/views/explain/waste-words.ts
const q = {
	"duplicate-payload": {
		name: "the same payload twice",
		remedy: "Drop structuredContent, and the outputSchema with it, unless a client reads it."
	},
	"double-encoded": {
		name: "JSON encoded twice",
		remedy: "Serialise it once. Return the object itself if your SDK serialises what a tool returns."
	},
	base64: {
		name: "base64 inside text",
		remedy: "Leave it out. An image block or a resource link in its place has a cost of its own."
	},
	"colour-codes": {
		name: "colour codes",
		remedy: "Strip them, or run the program with NO_COLOR=1."
	},
	"unicode-escapes": {
		name: "\\uXXXX escapes",
		remedy: "Write the characters themselves (in Python, ensure_ascii=False)."
	},
	"line-numbers": {
		name: "line-number gutter",
		remedy: "Leave the numbers out, unless the agent edits or cites by line."
	},
	"repeated-lines": {
		name: "repeated lines",
		remedy: "Give each once, with its count."
	},
	"empty-fields": {
		name: "null and empty fields",
		remedy: "Leave out fields that are null, \"\", [] or {}."
	},
	"repeated-keys": {
		name: "keys repeated down a list",
		remedy: "Give the keys once, then a row of values for each record."
	},
	"indented-json": {
		name: "indented JSON",
		remedy: "Write it without indents, line breaks and spaces."
	},
	"path-prefixes": {
		name: "repeated path prefix",
		remedy: "Name the folder once, and give paths from there."
	},
	"unused-definitions": {
		name: "$defs that nothing refers to",
		remedy: "Give each tool only the definitions that its schema reaches through $ref."
	},
	"schema-boilerplate": {
		name: "schema boilerplate",
		remedy: "Drop $schema, and each title that only repeats its property's name."
	}
};
function loweredText(e, t) {
	return x.filter((t) => e[t] > 0).map((n) => `${n} by ${numberText(e[n], t)}`).join(", ");
}
// src/render/views/explain/waste-table.ts
function savingColumns(e, t) {
	return ["returned", ...x.filter((t) => e.some(({ saves: e }) => e[t] > 0))].map((e) => numberColumn(e, t, ({ saves: t }) => t[e]));
}
function wasteBlocks({ waste: e, together: t, returned: n }, r) {
	if (e.length === 0) return [paragraph("No waste of a known kind was found.")];
	let i = numberColumn("rows", r, ({ rows: e }) => e), o = l(t.returned, n), s = t.returned > 0 ? `returned falls by ${numberText(t.returned, r)} of ${numberText(n, r)} (${a(o)})` : "returned stays as it is", c = e.some(({ saves: e }) => e.returned === 0 && e.text + e.structured > 0);
	return [
		...table(e, [
			{
				title: "tokens saved without",
				cell: ({ code: e }) => q[e].name
			},
			...e[0].rows === void 0 ? [] : [i],
			...savingColumns(e, r)
		]),
		paragraph(strong(`Without all of it, ${s}`), `: ${loweredText(t, r)}.`),
		...list(e.map(({ code: e }) => ({ text: [
			strong(`${q[e].name}:`),
			" ",
			q[e].remedy
		] }))),
		paragraph(muted("Each saving is a recount without that waste alone, so savings overlap."), muted(c ? " returned follows the larger of text and structured, so cutting the smaller leaves it." : ""))
	];
}
// src/render/views/explain/ranking.ts
const ct = {
	terminal: 15,
	comment: 25,
	page: 1e3
};
function rankingBlocks({ rows: e, summary: t }, n) {
	let r = e.flatMap(({ kind: e, id: t, waste: n, together: r }) => n?.[0] && r ? {
		kind: e,
		id: t,
		largest: n[0].code,
		saves: r
	} : []), i = [heading(`Waste over ${u(e.length, "row")}, by kind`), ...wasteBlocks(t, n)], a = definitionBlocks(e, n);
	if (r.length === 0) return [...a, ...i];
	let o = r.slice(0, ct[n]), s = r.length - o.length, c = [
		heading("Tokens saved without all waste, by row"),
		...table(o, [
			{
				title: "row",
				cell: rowName
			},
			...savingColumns(o, n),
			{
				title: "largest waste",
				cell: ({ largest: e }) => q[e].name
			}
		]),
		...s > 0 ? [paragraph(muted(`and ${u(s, "row")} with less; --format json has them all`))] : []
	], l = paragraph("To look inside a row, run ", code("lumen-bench explain <id>"), ".");
	return [
		...a,
		...n === "terminal" ? [...c, ...i] : [...i, ...c],
		l
	];
}
function pointerText(e) {
	if (e.length <= 60) return e || "(top level)";
	let t = e.slice(-59);
	return `\u2026${t.slice(Math.max(0, t.indexOf("/")))}`;
}
function costColumns(e, t) {
	return [numberColumn(e.encoding ? `${e.encoding} tokens` : "tokens", t, ({ tokens: e }) => e), {
		title: "share",
		numeric: !0,
		cell: ({ tokens: t }) => {
			let n = l(t, e.tokens) ?? 0;
			return {
				text: a(n),
				sortKey: t,
				bar: n / 100
			};
		}
	}];
}
function fieldsTable({ fields: e, omittedFields: t }, { most: n, ...r }, i) {
	let a = t + Math.max(0, e.length - n);
	return [...table(e.slice(0, n), [
		{
			title: `field of ${r.channel}`,
			cell: ({ pointer: e }) => code(pointerText(e))
		},
		numberColumn("times", i, ({ count: e }) => e),
		...costColumns(r, i)
	]), ...a > 0 ? [paragraph(muted(`and ${u(a, "cheaper field")}`))] : []];
}
function linesTable({ lines: e }, t, n) {
	return table(e, [
		{
			title: `costliest in ${t.channel}`,
			cell: ({ place: e }) => code(e)
		},
		...costColumns(t, n),
		{
			title: "text",
			cell: ({ text: e }) => code(p(e.trim(), 70))
		}
	]);
}
function passageBlocks(e) {
	let t = e.some(({ call: e }) => e > 1);
	return e.flatMap((e) => {
		let { call: n, channel: r, tokens: i, encoding: a, pieces: o } = e, s = `${t ? `call ${n}, ` : ""}${r}: ${u(i, "token")}${a ? ` in ${a}` : ""}`;
		return o ? shaded(e, o, s) : printed(e, s);
	});
}
function shaded({ text: e, omittedCharacters: t }, n, r) {
	let i = 0;
	return [{
		type: "figure",
		caption: r,
		figure: {
			kind: "shaded",
			parts: n.map(([t, n]) => ({
				text: e.slice(i, i += t),
				tokens: n
			}))
		}
	}, ...omission(t, "")];
}
function printed({ text: e, lineTokens: t, omittedCharacters: n }, r) {
	let i = t.slice(0, 60), a = e.split("\n", i.length).map((e) => p(e, 1e3)), o = String(Math.max(0, ...i)).length, s = a.map((e, t) => `${String(i[t]).padStart(o)} \u2502 ${e}`), c = e.replace(/\n$/, "").length - a.join("\n").length;
	return [
		paragraph(r, muted(" (the margin has the tokens of each line)")),
		{
			type: "code",
			text: s.join("\n")
		},
		...omission(n + c, " --format json and --format html show more.")
	];
}
function omission(e, t) {
	return e > 0 ? [paragraph(muted(`Not shown: ${u(e, "more character")}.${t}`))] : [];
}
function reasonWords(e, t, n) {
	let { figure: r } = e, { delta: i } = e.details ?? e, a = r === "structured" ? code("structuredContent") : r === "text" ? "text" : code(r), o = i > 0;
	switch (e.code) {
		case "new-copy": return r === "structured" ? [
			"a new ",
			a,
			" copy of the reply's content"
		] : ["a new text copy of ", code("structuredContent")];
		case "follows-text": return [
			"the same change, in the ",
			a,
			" copy"
		];
		case "appeared": return [
			`the ${T({ kind: t }).noun} now has `,
			r === "outputSchema" ? "an " : "",
			a
		];
		case "vanished": return [
			"the ",
			a,
			" is gone"
		];
		case "indented-json": return [`the same JSON, ${o ? "with more" : "with less"} indentation and spacing`];
		case "unicode-escapes": return [`the same text, with ${o ? "more" : "fewer"} characters written as `, code("\\uXXXX")];
		case "colour-codes": return [`the same text, with ${o ? "more" : "fewer"} colour codes`];
		case "double-encoded": return [`the same JSON, ${o ? "now" : "no longer"} encoded twice`];
		case "every-line": return e.everyLine ? everyLineWords(e.everyLine, i, n) : [];
		case "fields": return e.fields ? fieldWords(e.fields, n) : [];
		case "lines": return [e.diff ? linesText(e.diff) : "the text differs"];
		case "media": return e.media ? [mediaText(e.media, r)] : [];
		case "unknown": return ["not compared"];
	}
}
function linesText({ hunks: e, omitted: t }) {
	let [n] = e;
	if (!n || e.length > 1) return `the text differs in ${u(e.length + t, "place")}`;
	let [r, i] = [n.removed.length + n.omittedRemoved, n.added.length + n.omittedAdded], lines = (e) => u(e, "line was", "lines were");
	return r === 0 ? `${lines(i)} added` : i === 0 ? `${lines(r)} removed` : `${lines(r)} rewritten`;
}
function everyLineWords(e, t, n) {
	let { lines: r, of: a, delta: o, from: s, to: c, gutter: l } = e, d = `${i(Math.round(o / r * 10) / 10)} a line`, f = l ? `on every line with a gutter (${u(r, "line")}, ${d})` : r === a ? `on every line (${u(r, "line")}, ${d})` : `on ${v(r)} of ${u(a, "line")} (${d})`, quoted = (e) => code(JSON.stringify(e)), p = s === "" ? [quoted(c), " was added"] : c === "" ? [quoted(s), " was removed"] : [
		quoted(s),
		" became ",
		quoted(c)
	], m = t === o ? "" : `; ${deltaText(t - o, n)} elsewhere`;
	return [
		`${o > 0 ? "a cost" : "fewer tokens"} ${f}: `,
		...p,
		m
	];
}
function fieldWords({ changes: e, omitted: t }, n) {
	let r = Math.abs(e[0]?.delta ?? 0) * .05, i = e.filter(({ state: e, delta: t }) => e !== "changed" || Math.abs(t) >= r), a = i.slice(0, 3), o = i.length - a.length + t;
	return [...a.flatMap(({ pointer: e, state: t, delta: r }, i) => [
		i > 0 ? ", " : "",
		code(pointerText(e)),
		` ${deltaText(r, n)}${t === "changed" ? "" : ` (${t})`}`
	]), o > 0 ? ` and ${u(o, "more field")}` : ""];
}
function mediaText({ before: e, after: t }, n) {
	let amount = ({ blocks: e, bytes: t, images: r = [] }) => {
		if (e === 0) return "no media";
		if (n !== "media" || r.length === 0) return u(e, "media block") + (t === void 0 ? "" : ` of ${u(t, "byte")}`);
		let i = [...new Set(r.map(({ width: e, height: t }) => `${e}\u00D7${t}`))].join(", ");
		return e === r.length ? `${e === 1 ? "an image" : `${e} images`} of ${i} pixels` : `${u(e, "media block")} with images of ${i} pixels`;
	}, r = n === "media" ? " (an estimate)" : "";
	return `${e ? `${amount(e)} became` : "now"} ${amount(t)}${r}`;
}
// src/render/views/explain/client-words.ts
const lt = {
	text: [
		"it sends no ",
		code("structuredContent"),
		" beside content blocks"
	],
	structured: [
		"it sends ",
		code("structuredContent"),
		" in place of the text"
	],
	both: ["it sends both the text and ", code("structuredContent")]
};
function clientCauseWords(e) {
	let { before: t, after: n } = e;
	switch (e.code) {
		case "blocks": return t?.blocks === n.blocks ? ["it adds a frame to each block"] : [t ? `${u(n.blocks, "block")} in place of ${v(t.blocks)}` : `now ${u(n.blocks, "block")}`];
		case "block-types": return blockTypeWords(t, n);
		case "block-fields": return ["it sends the blocks' ", ...names(added(t, n, "fields") ?? added(n, t, "fields") ?? n.fields)];
		case "channels": return lt[e.sends];
		case "media": return ["it does not send this media as an attachment"];
		case "error": return ["it sends an error in a form of its own"];
		case "escaping": return ["it sends the text inside JSON, where quotes and line breaks are escaped"];
		case "unknown": return [t ? "it frames the reply differently" : "no earlier reply to compare with"];
	}
}
function blockTypeWords(e, t) {
	let [n, r] = [added(e, t, "types"), added(t, e, "types")];
	return e && n && r ? [
		...names(n),
		" blocks in place of ",
		...names(r)
	] : [
		"it does not send ",
		...names([...new Set([...t.types, ...e?.types ?? []])].filter((e) => e !== "text")),
		" blocks as plain text"
	];
}
function added(e, t, n) {
	let r = t?.[n].filter((t) => !e?.[n].includes(t));
	return r?.length ? r : void 0;
}
function names(e) {
	return e.flatMap((e, t) => [t > 0 ? ", " : "", code(e)]);
}
// src/render/views/explain/diff.ts
function diffBlock({ hunks: e }, t, n, r) {
	return {
		type: "code",
		language: "diff",
		text: e.slice(0, t.hunks).flatMap((e) => [
			headerOf(e, n, r),
			...sideLines("-", e.removed, e.omittedRemoved, t.linesASide),
			...sideLines("+", e.added, e.omittedAdded, t.linesASide)
		]).join("\n")
	};
}
function headerOf({ place: e, delta: t }, n, r) {
	let i = `${r ? `${r} ` : ""}${Math.abs(t) === 1 ? "token" : "tokens"}`, a = t === 0 ? "" : `: ${deltaText(t, n)} ${i}`;
	return `@@ ${e.replaceAll("\n", "\\n")}${a} @@`;
}
function sideLines(e, t, n, r) {
	let i = n + Math.max(0, t.length - r), a = t.slice(0, r).map((t) => `${e} ${t}`);
	return i === 0 ? a : [...a, `  \u2026 ${u(i, "more line")} ${e === "+" ? "added" : "removed"}`];
}
// src/render/views/explain/change.ts
const J = {
	terminal: {
		hunks: 2,
		linesASide: 4
	},
	comment: {
		hunks: 3,
		linesASide: 4
	},
	page: {
		hunks: 1e400,
		linesASide: 1e400
	}
};
function isUncompared({ basis: e, causes: t }) {
	return e === "present-reply" && t.some((e) => e.code === "unknown");
}
function causeLines(e, t) {
	let { causes: n, clients: r = [], sameCost: i } = e, line = (e, n, r) => [
		strong(`${e} ${n === 0 ? "unchanged" : deltaText(n, t)}`, n > 0 ? "bad" : void 0),
		": ",
		...r
	];
	return [
		...n.map((n) => line(n.figure, n.delta, reasonOf(n, e, t))),
		...r.map((e) => line(e.client, e.delta, clientCauseWords(e))),
		...i || n.length + r.length === 0 ? [sameCostWords(e)] : []
	];
}
function reasonOf(e, { kind: t, basis: n }, r) {
	return e.code === "unknown" ? [whyUncompared(n)] : function(e, t, n) {
		let r = (e.code === "every-line" || e.code === "fields") && e.details ? [muted(` (in ${e.details.encoding})`)] : [];
		return [...reasonWords(e, t, n), ...r];
	}(e, t, r);
}
function sameCostWords({ sameCost: e, basis: t }) {
	let [n] = e?.hunks ?? [];
	if (!e && t === "both-replies") return ["the same text at the same cost, in other blocks or with other media"];
	if (!e || !n) return [`other content at the same cost; ${whyUncompared(t)}`];
	let r = e.hunks.length - 1 + e.omitted, i = r > 0 ? ` and ${u(r, "more place")}` : "";
	return [code(pointerText(n.place)), `${i} changed, at the same cost`];
}
function whyUncompared(e) {
	return e === "too-large" ? "the reply is too large to compare" : "no earlier reply to compare with";
}
function evidenceBlocks({ causes: e, sameCost: t, waste: n = [] }, r, i) {
	let a = n.slice(0, 3).map(({ code: e, saves: t }) => ({ text: `${q[e].name}: removing it lowers ${loweredText(t, i)}` }));
	return [
		...e.flatMap((e) => [
			...i === "terminal" ? [] : fieldChangesTable(e, i),
			...causeDiffBlocks(e, i),
			...breakdownBlocks(e, r, i)
		]),
		...t ? diffBlocks(t, J[i], i, t.encoding) : [],
		...list(a)
	];
}
function fieldChangesTable({ figure: e, fields: t, details: n }, r) {
	return !t || t.changes.length <= 3 ? [] : table(t.changes, [
		{
			title: `field of ${e}`,
			cell: ({ pointer: e }) => code(pointerText(e))
		},
		{
			title: n ? `change in ${n.encoding}` : "change",
			numeric: !0,
			cell: ({ delta: e }) => ({
				text: deltaText(e, r),
				sortKey: e
			})
		},
		{
			title: "state",
			cell: ({ state: e }) => e
		}
	]);
}
function breakdownBlocks({ figure: e, breakdown: t, details: n }, r, i) {
	if (!t || e === "media" || e === "blobBytes") return [];
	let a = {
		channel: e,
		tokens: t.tokens ?? r[e] ?? 0,
		most: 1e400,
		encoding: n?.encoding
	};
	return o(t.fields.map(({ tokens: e }) => e)) > o(t.lines.map(({ tokens: e }) => e)) / 2 ? fieldsTable(t, a, i) : linesTable(t, a, i);
}
function causeDiffBlocks({ diff: e, everyLine: t, details: n, delta: r }, i) {
	let a = t?.delta === (n?.delta ?? r);
	return !e || a && i === "terminal" ? [] : diffBlocks(e, a && i === "comment" ? {
		hunks: 1,
		linesASide: 2
	} : J[i], i, n?.encoding);
}
function diffBlocks(e, t, n, r) {
	if (e.hunks.length === 0) return [];
	let i = e.omitted + Math.max(0, e.hunks.length - t.hunks), a = paragraph(muted(`and ${u(i, "more place")}, none with a larger change`));
	return [diffBlock(e, t, n, r), ...i > 0 ? [a] : []];
}
// src/render/views/explain/clients-table.ts
const ut = {
	"shown-empty": "shows it as empty",
	"text-dropped": "drops the text"
};
function clientsTable(e, { clients: t = [] }, n) {
	let tokensOf = ({ client: t }) => e.clients?.[t] ?? 0, againstReturned = (t) => {
		let n = tokensOf(t) - e.returned, r = l(n, e.returned);
		return {
			text: r === null ? "-" : changePercent(r, n),
			sortKey: n
		};
	}, r = t.some((e) => notesOn(e) !== ""), i = t.some(({ gated: e }) => e);
	return t.length === 0 ? [] : [...table(t, [
		{
			title: "client",
			cell: ({ client: e }) => code(e)
		},
		{
			title: "version",
			cell: ({ version: e }) => muted(e)
		},
		numberColumn("tokens", n, tokensOf),
		{
			title: "against returned",
			numeric: !0,
			cell: againstReturned
		},
		...r ? [{
			title: "note",
			cell: notesOn
		}] : []
	]), paragraph(muted(`Tokens are before any cut.${i ? "" : " To gate a client, list it under clients in the config."}`))];
}
function notesOn({ gated: e, cut: t, lost: n }) {
	return [
		e && "gated",
		t && `cuts at ${v(t.at)} ${t.unit}`,
		n && ut[n]
	].filter(Boolean).join("; ");
}
// src/render/views/explain/row.ts
const dt = {
	terminal: 10,
	comment: 10,
	page: 30
};
function rowBlocks(e, t) {
	let { anatomy: n, waste: r, together: i, returned: a } = e;
	if (!n) return [];
	let section = (e, n) => n.length === 0 ? [] : t === "terminal" ? [paragraph(strong(e)), ...n] : [{
		type: "fold",
		summary: strong(e),
		blocks: n,
		open: !0
	}], o = heading(rowName(e)), s = section(b(e) ? "As counted" : "The reply", passageBlocks(n.passages)), c = section("Where the tokens go", [
		...figuresTable(e, n, t),
		...blocksTable(n, t),
		...channelTables(e, n, t)
	]), l = section("What each client sends to the model", clientsTable(e, n, t)), u = section("Since the baseline", changeBlocks(e, t)), d = section("Waste", r && i ? wasteBlocks({
		waste: r,
		together: i,
		returned: a
	}, t) : []);
	return t === "terminal" ? [
		o,
		...s,
		...c,
		...l,
		...u,
		...d,
		headline$1(e, t)
	] : [
		o,
		headline$1(e, t),
		...u,
		...d,
		...l,
		...s,
		...c
	];
}
function headline$1({ returned: e, media: t, error: n, micros: r, runs: i }, a) {
	let o = strong(`returned ${t > 0 ? "~" : ""}${numberText(e, a)} tokens`), s = i > 1 ? `the median of ${i} runs` : "from one run";
	return paragraph(o, r === null ? "" : ` in ${numberText(r, a)} \u00B5s (${s})`, n ? ", as an error reply" : "");
}
function figuresTable(e, { meta: t, envelope: n }, r) {
	return table([
		{
			name: "text",
			amount: e.text,
			note: ""
		},
		{
			name: "description",
			amount: e.description ?? 0,
			note: "part of text"
		},
		{
			name: "schema",
			amount: e.schema ?? 0,
			note: "part of text"
		},
		{
			name: "structured",
			amount: e.structured,
			note: "returned takes the larger of text and structured"
		},
		{
			name: "media",
			amount: e.media,
			note: "estimated from the dimensions"
		},
		{
			name: "blobBytes",
			amount: e.blobBytes,
			note: "in bytes, and not part of returned"
		},
		{
			name: "outputSchema",
			amount: e.outputSchema,
			note: "gated, and not part of returned"
		},
		{
			name: "_meta",
			amount: t,
			note: "left out of the gate"
		},
		{
			name: "envelope",
			amount: n,
			note: "left out of the gate"
		}
	].filter(({ name: e, amount: t }) => t > 0 || e === "text"), [
		{
			title: "channel",
			cell: ({ name: e }) => code(e)
		},
		numberColumn("tokens", r, ({ amount: e }) => e),
		{
			title: "note",
			cell: ({ note: e }) => muted(e)
		}
	]);
}
function blocksTable({ blocks: e, omittedBlocks: t, encoding: n }, r) {
	if (e.length < 2) return [];
	let i = e.some(({ call: e }) => e > 1), a = e.toSorted((e, t) => t.amount - e.amount).slice(0, 10), o = e.length - a.length + t, place = ({ call: e, index: t }) => `${i ? `call ${e}, ` : ""}/content/${t}`;
	return [...table(a, [
		{
			title: "block",
			cell: (e) => code(place(e))
		},
		{
			title: "type",
			cell: ({ type: e }) => code(e)
		},
		numberColumn(n ? `amount in ${n}` : "amount", r, ({ amount: e }) => e),
		{
			title: "of",
			cell: ({ figure: e }) => e === "media" ? "media (estimated)" : e
		}
	]), ...o > 0 ? [paragraph(muted(`and ${u(o, "more block")}`))] : []];
}
function channelTables(e, { channels: t, encoding: n }, r) {
	return t.flatMap(({ channel: t, ...i }) => {
		let a = {
			channel: t,
			tokens: i.tokens ?? e[t],
			encoding: n,
			most: dt[r]
		}, s = o(i.fields.map(({ tokens: e }) => e)) !== a.tokens && i.lines.length > 1;
		return [...fieldsTable(i, a, r), ...s ? linesTable(i, a, r) : []];
	});
}
function changeBlocks(e, t) {
	if (!e.change) return [];
	let n = list(causeLines(e.change, t).map((e) => ({ text: e })));
	return e.change.basis === "both-replies" ? [...n, ...evidenceBlocks(e.change, e, t)] : n;
}
// src/render/views/explain/view.ts
function explainView(e, t) {
	let { ids: n, rows: r, verdict: i, problems: a, summary: o } = e, s = n.length > 0 ? r.flatMap((e) => rowBlocks(e, t)) : rankingBlocks(e, t), c = noticeBlocks(e, t), l = i === "error" ? "not everything could be measured" : "a reply is not as its scenario expects", d = i === "pass" ? [] : [{
		type: "verdict",
		verdict: i,
		text: `${u(a.length, "problem")}: ${l}`
	}], f = ["counted in ", code(o.tokenizer)];
	return t === "terminal" ? [
		...s,
		paragraph(...f),
		...c,
		...d
	] : [
		...d,
		...measuredAt(e.run, f),
		...c,
		...s
	];
}
function charts({ commits: e, rows: t, summary: n }) {
	let r = e.map(({ commit: e, subject: t }) => `${e.slice(0, 7)} ${p(t, 80)}`), chart = (e, t) => ({
		type: "figure",
		caption: e,
		figure: {
			kind: "lines",
			unit: "tokens",
			labels: r,
			series: t
		}
	}), i = t.filter((e) => movementOf(e) > 0).sort((e, t) => movementOf(t) - movementOf(e));
	return i.length === 0 ? [] : [chart(`Tokens returned by ${i.length > 6 ? "the 6 rows that moved most" : "each row that moved"}. A line breaks where its figures stop being comparable.`, i.slice(0, 6).map((e) => ({
		name: rowLabel(e),
		values: e.values,
		breaks: e.breaks
	}))), chart("The total change so far. Rows that came, went or got a new input do not move it.", [{
		name: "total change",
		values: e.map(({ net: e }) => e),
		breaks: n.breaks
	}])];
}
function movementOf({ values: e, breaks: t }) {
	let n = 0, r;
	return e.forEach((e, i) => {
		e !== null && (r !== void 0 && !t.includes(i) && (n += Math.abs(e - r)), r = e);
	}), n;
}
// src/render/views/history/delta.ts
function deltaCell(e, t) {
	if (e === null) return muted("-");
	let n = e > 0 ? "bad" : e < 0 ? "good" : "muted";
	return {
		text: deltaText(e, t),
		tone: n,
		sortKey: e
	};
}
const en = {
	input: "new input",
	tokenizer: "new tokenizer",
	gate: "new gate",
	error: "error state changed",
	empty: "now empty",
	counting: "new counting rules"
};
function commitsTable(e, t, n) {
	let r = t.commits.find(({ state: e }) => e === "found");
	return table(n === "terminal" ? e : e.toReversed(), [
		{
			title: "commit",
			cell: ({ commit: e }) => code(e.slice(0, 7))
		},
		{
			title: "date",
			cell: ({ date: e }) => ({
				...muted(e.slice(0, 10)),
				sortKey: Date.parse(e)
			})
		},
		{
			title: "subject",
			cell: (e) => code(p(subjectOf(e), n === "terminal" ? 60 : 200))
		},
		{
			title: "change",
			numeric: !0,
			cell: ({ delta: e }) => deltaCell(e, n)
		},
		{
			title: "effect",
			cell: (e) => e === r ? muted(`starts with ${u(e.effects.length, "row")}`) : effectOf(e, n)
		}
	]);
}
function subjectOf({ subject: e, merged: t }) {
	let n = /^Merge (?:pull request #\d+|branch '[^']*')/.exec(e)?.[0] ?? e;
	return t.length > 0 ? `${n}: ${t.join("; ")}` : e;
}
function effectOf({ state: e, effects: t }, n) {
	if (e !== "found") return [{
		text: e === "absent" ? "baseline deleted" : "baseline unreadable",
		tone: "warn"
	}];
	let r = new Map();
	for (let e of t.toSorted((e, t) => Math.abs(t.delta ?? 0) - Math.abs(e.delta ?? 0))) {
		let t = r.get(wordFor(e)) ?? [];
		t.push(e), r.set(wordFor(e), t);
	}
	let i = [...r].map(([e, t]) => {
		if (e && t.length > 3) return [`${e}: ${u(t.length, "row")}`];
		let r = t.slice(0, 3).map((e) => describe(e, n)), i = t.length > 3 ? [` and ${t.length - 3} more`] : [];
		return [
			e && `${e}: `,
			...joined(r, ", "),
			...i
		];
	});
	return i.length > 0 ? joined(i, "; ") : [muted("no row changed")];
}
function wordFor({ status: e, cause: t, changes: n }) {
	return t ? en[t] : n.length > 0 || e === "regressed" || e === "improved" ? "" : e === "unchanged" ? "renamed" : e === "changed" ? "pin changed" : e;
}
function describe(e, t) {
	let { renamedFrom: n, delta: r, changes: i, clientChanges: a = [], stepChanges: o = [], scrubbedChange: s } = e, c = code(p(`${n === null ? "" : `${n} \u2192 `}${rowLabel(e)}`, 200)), l = [
		...i,
		...a.map((e) => ({
			...e,
			figure: e.client
		})),
		...s ? [{
			...s,
			figure: "scrubbed characters"
		}] : [],
		...o.filter(({ figure: e }) => e === "returned" || e === "scrubbed").map((e) => ({
			...e,
			figure: `step ${e.step}`
		}))
	].filter(({ from: e, to: t }) => t - e !== r && (!r || t > e && r < 0)).map(({ figure: e, from: n, to: r }) => ` ${e} ${deltaText(r - n, t)}`);
	return [
		c,
		...r ? [" ", deltaCell(r, t)] : [],
		...l
	];
}
function joined(e, t) {
	return e.flatMap((e, n) => n > 0 ? [t, ...e] : e);
}
function sparkline(e, t, n) {
	let r = Math.ceil(e.length / n), i = [0, ...t], a = i.map((t, n) => bars(squeezed(e.slice(t, i[n + 1]), r))).join("\u250A");
	return a.length > n * 2 ? `\u2026${a.slice(1 - n * 2)}` : a;
}
function squeezed(e, t) {
	if (t === 1 || e.length <= 2) return [...e];
	let n = e.slice(1, -1), r = Array.from({ length: Math.ceil(n.length / t) }, (e, r) => {
		let i = n.slice(r * t, (r + 1) * t).filter((e) => e !== null);
		return i.length > 0 ? Math.max(...i) : null;
	});
	return [
		e[0],
		...r,
		e.at(-1)
	];
}
function bars(e) {
	let t = e.filter((e) => e !== null), [n, r] = [Math.min(...t), Math.max(...t)], bar = (e) => "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.ceil((e - n) / (r - n || 1) * 7)];
	return e.map((e) => e === null ? "\u00B7" : bar(e)).join("");
}
function trendsTable({ rows: e, commits: t, summary: n }, r) {
	if (e.length === 0) return [];
	let i = t.map(({ net: e }) => e), a = [...e.map((e) => ({
		...e,
		name: rowName(e),
		line: sparkline(e.values, e.breaks, 24),
		note: noteOn$3(e)
	})), {
		name: strong("total"),
		line: sparkline(i, n.breaks, 24),
		returned: n.total,
		delta: n.delta,
		percent: null,
		note: ""
	}];
	return [...table(a, [
		{
			title: "scenario",
			cell: ({ name: e }) => e
		},
		{
			title: "trend",
			cell: ({ line: e }) => code(e)
		},
		numberColumn("returned", r, ({ returned: e }) => e),
		{
			title: "change",
			numeric: !0,
			cell: ({ delta: e }) => deltaCell(e, r)
		},
		{
			title: "%",
			numeric: !0,
			cell: (e) => percentCell(e, r)
		},
		...a.some((e) => e.note) ? [{
			title: "note",
			cell: (e) => code(e.note)
		}] : []
	]), ...function(e) {
		let t = [...e.includes("\u250A") ? ["\u250A the two sides are not comparable, and each has its own scale."] : [], ...e.includes("\u00B7") ? ["\u00B7 no figure at that commit."] : []];
		return t.length > 0 ? [paragraph(muted(t.join(" ")))] : [];
	}(a.map(({ line: e }) => e).join(""))];
}
function percentCell({ percent: e, delta: t }, n) {
	return e === null ? muted("-") : {
		...deltaCell(t, n),
		text: changePercent(e, t),
		sortKey: e
	};
}
function noteOn$3({ removed: e, formerIds: t }) {
	let n = t.length > 0 ? [p(`was ${t.join(", ")}`, 200)] : [];
	return [...e ? ["removed"] : [], ...n].join(", ");
}
// src/render/views/history.ts
function historyView(e, t) {
	let n = heading(["History of ", code(e.baselineFile)]), [r, i] = [commitsTable(relevantCommits(e, e.run), e, t), trendsTable(e, t)], a = [...overview(e, t), ...noticeBlocks(e, t)];
	return t === "terminal" ? [
		n,
		...r,
		...i,
		...a
	] : [
		n,
		...a,
		...charts(e),
		...i,
		...r
	];
}
function historySection({ history: e, run: t }) {
	if (!e) return [];
	let n = {
		type: "fold",
		summary: "Each commit",
		blocks: commitsTable(relevantCommits(e, t), e, "page")
	};
	return [
		heading("History"),
		...overview(e, "page"),
		...charts(e),
		n
	];
}
function relevantCommits({ commits: e }, { only: t }) {
	return e.filter(({ effects: e }) => t.length === 0 || e.length > 0);
}
function overview({ summary: e, commits: t }, n) {
	let { delta: r, total: i, shallow: a, truncated: o, breaks: s } = e, c = `${o ? "the last " : ""}${u(t.length, "commit")}`, l = r === null ? [`Nothing to compare in ${c}.`] : [{
		...deltaCell(r, n),
		strong: !0
	}, ` tokens over ${c}, in the rows that can be compared.`], d = i === null ? "" : ` The rows now total ${numberText(i, n)}.`, f = [paragraph(...l, d)];
	return s.length > 0 && f.push(paragraph("The tokenizer changed on the way, so the sums add tokens of two encodings.")), o && f.push(paragraph("For older commits, give ", code("history"), " a higher ", code("--limit"), ".")), a && f.push(paragraph(strong("This clone is shallow", "warn"), ", so older commits may be missing. Run ", code("git fetch --unshallow"), ", or check out with ", code("fetch-depth: 0"), ".")), f;
}
function standsInForFile({ full: e, returned: t, baseline: n }) {
	return t !== null && isReadOf(Math.min(t, n ?? 1e400), e);
}
function fileNote({ summary: e }, t, n) {
	if (!t.some(standsInForFile)) return [];
	let { returned: r, full: i } = e, tokens = (e) => numberText(e, n), o = isReadOf(r, i) ? `${n === "terminal" ? "\n" : " "}Across scenarios with a file: ${tokens(r)} returned vs ${tokens(i)} full = ${a(l(r, i))}.` : "";
	return [paragraph(code("full"), muted(" is the tokens of reading the scenario's files whole, and "), code("saved"), muted(" is how many fewer the reply takes."), o)];
}
function isReadOf(e, t) {
	return t !== null && t > 0 && e <= t * 5;
}
// src/render/views/gate/moves.ts
function isChanged({ status: e, marks: t }) {
	return e !== "unchanged" || t.length > 0;
}
function deltaOf({ from: e, to: t }) {
	return t - e;
}
function otherFigures(e) {
	let t = e.changes.filter(({ figure: e }) => e !== "returned"), n = e.changes.find(({ figure: e }) => e === "returned"), r = E.filter((e) => e !== "blobBytes").map((e) => t.find((t) => t.figure === e)).find((e) => e && n && deltaOf(e) === deltaOf(n));
	return t.filter((t) => t !== r && isShown(t, e));
}
function otherClients(e, t) {
	let n = e.delta ?? 0;
	return (e.clientChanges ?? []).filter((r) => ((t ? t.clients?.some(({ client: e }) => e === r.client) : Math.abs(deltaOf(r) - n) > Math.max(3, Math.abs(n) / 4)) || deltaOf(r) > 0 && n <= 0) && isShown(r, e));
}
function hiddenSteps(e) {
	let t = new Map([
		...e.changes.map((e) => [e.figure, deltaOf(e)]),
		...(e.clientChanges ?? []).map((e) => [e.client, deltaOf(e)]),
		["scrubbed", e.scrubbedChange ? deltaOf(e.scrubbedChange) : 0]
	]);
	return (e.stepChanges ?? []).filter((e) => deltaOf(e) > Math.max(0, t.get(e.figure) ?? 0)).sort((e, t) => e.step - t.step || deltaOf(t) - deltaOf(e)).filter(({ step: e }, t, n) => e !== n[t - 1]?.step);
}
function isShown(e, { delta: t, marks: n }) {
	return !n.includes("inherited") && (t !== null || deltaOf(e) > 0);
}
function explanationFinder({ explanations: e = [] }) {
	let t = new Map(e.map((e) => [C(e), e]));
	return (e) => t.get(C(e));
}
// src/render/views/gate/headline.ts
const tn = {
	pass: "passed",
	fail: "failed",
	error: "could not measure"
}, nn = [
	["raised-ceiling", (e) => `${u(e, "ceiling")} raised`],
	["emptied", (e) => `${u(e, "reply", "replies")} now empty`],
	["unblessed", (e) => `${u(e, "unblessed saving")} not counted`],
	["blessed", (e) => `${u(e, "row")} blessed`]
];
function headline(e, t, n) {
	let { verdict: r, settled: i, command: a, definitionsOnly: o } = e, s = a === "bless" ? i ? "blessed" : "blessed nothing" : tn[r], c = [
		problemsText(e, t),
		changeText(e, n),
		o && "no reply is gated"
	];
	return {
		type: "verdict",
		verdict: r,
		text: (n === "terminal" && a === "check" && r !== "error" ? "" : `lumen-bench ${s}: `) + c.filter(Boolean).join("; ")
	};
}
function isFirstRun({ firstRun: e, problems: t, settled: n }) {
	return e ?? [...t, ...n ?? []].some(({ code: e, id: t }) => e === "missing-baseline" && t === null);
}
function problemsText({ problems: e, base: t }, n) {
	if (n.length === 0) return;
	let r = u(n.length, "problem");
	return e.every(({ inherited: e }) => e) ? `${r}, ${e.every(({ inherited: e }) => e === "measured") ? "" : "probably "}inherited from ${t?.ref ?? "the base"}` : r;
}
function changeText(e, t) {
	let { summary: n, rows: r, command: i, base: a } = e, { added: o, removed: s, statuses: c } = n, tokens = (e) => `${numberText(e, t)} ${e === 1 ? "token" : "tokens"}`;
	if (isFirstRun(e) && a?.state !== "found") {
		let e = `${tokens(o)} in ${u(c.new, "row")}`;
		return i === "bless" ? e : `no baseline yet for ${e}`;
	}
	if (r.length > 0 && !r.some(isChanged)) return `no change in ${u(r.length, "row")}`;
	let count = (e, t) => {
		let { length: n } = r.filter(e);
		return n > 0 && t(n);
	};
	return [
		...movedText(e, t),
		c.new > 0 && `${tokens(o)} added in ${u(c.new, "new row")}`,
		c.removed > 0 && `${tokens(s)} removed with ${u(c.removed, "row")}`,
		count(isAlteredAtSameCost, (e) => `${u(e, "row")} changed at the same cost`),
		count(isCountedAsUncompared, (e) => `${u(e, "row")} not compared`),
		...nn.map(([e, t]) => count(({ marks: t }) => t.includes(e), t))
	].filter(Boolean).join(", ") || (n.delta === null ? "nothing to compare" : "0 tokens");
}
function movedText(e, t) {
	let { delta: n, percent: r } = e.summary, i = e.rows.filter(({ marks: e }) => !e.includes("inherited")), a = i.filter(({ status: e }) => e === "regressed");
	if (n === null || a.length === 0 && !i.some((e) => e.delta !== null && hasMoved(e))) return [];
	let s = [...function(e) {
		let t = new Set(e.flatMap(otherFigures).map(({ figure: e }) => e)), n = e.flatMap(({ changes: e, delta: t }) => e.filter((e) => t !== null || deltaOf(e) > 0));
		return E.filter((e) => t.has(e)).map((e) => [e, o(n.filter((t) => t.figure === e).map(deltaOf))]);
	}(i), ...clientTotals(e)].filter(([, e]) => e !== 0), c = n > 0 || s.some(([, e]) => e > 0);
	return [
		`${deltaText(n, t)} tokens${r === null ? "" : ` (${changePercent(r, n)})`}`,
		...s.map(([e, n]) => `${e} ${deltaText(n, t)}`),
		...a.length > 0 && !c ? [`but ${u(a.length, "row")} rose`] : []
	];
}
function clientTotals(e) {
	let t = explanationFinder(e), n = new Set(e.rows.flatMap((e) => otherClients(e, t(e))).map(({ client: e }) => e));
	return groupsOf(e.rows.flatMap((e) => e.delta === null ? [] : e.clientChanges ?? []).filter(({ client: e }) => n.has(e)), ({ client: e }) => e).map((e) => [e[0].client, o(e.map(deltaOf))]).sort(([, e], [, t]) => t - e).slice(0, 1);
}
function hasMoved({ changes: e, clientChanges: t = [] }) {
	return e.length + t.length > 0;
}
function isAlteredAtSameCost(e) {
	return e.status === "changed" && e.delta === 0 && !hasMoved(e);
}
function isCountedAsUncompared({ delta: e, status: t, marks: n }) {
	let r = [
		"new",
		"removed",
		"unchanged"
	].includes(t) || n.includes("unblessed") || n.includes("raised-ceiling");
	return e === null && !r;
}
// src/render/views/gate/next-step.ts
const rn = {
	"bad-input": "Fix what the problem names, then run this again.",
	"server-fault": "Fix the server, or how the config starts it. Until then its rows have no figures.",
	"uncovered-tool": "Give each uncovered tool a scenario or a waiver; `lumen-bench init` drafts them.",
	"unknown-tool": "Rename or remove the scenarios and waivers that name a tool that is gone.",
	"unrecorded-request": "Give each request an answer, as its problem says; `lumen-bench record` records them.",
	expectation: "Fix the tool, or edit the scenario's `args` or `expect`.",
	"over-limit": "Make what is over its limit smaller, or edit `limits`. No bless lifts a limit.",
	unstable: "Make each unstable reply repeat, as its problem says.",
	"needs-approval": "Ask a maintainer to add the label, then run this job again."
};
function nextStep$1(e, t) {
	let { problems: n, settled: r, base: i } = e;
	if (r) return [afterBless(e, r.length)];
	if (n.length > 0 && n.every(({ inherited: e }) => e === "measured")) return [paragraph("This change needs no fix. Fix or bless ", code(i?.ref ?? "the base"), ", then update this branch.")];
	let a = new Set(n.map((e) => e.code)), o = Object.entries(rn).flatMap(([e, n]) => a.has(e) ? [withCodeSpans(n, t)] : []), s = o.length === 1 ? [paragraph(...o[0])] : list(o.map((e) => ({ text: e }))), c = reasonToBless(e, o.length > 0);
	return c ? [
		...s,
		paragraph(`${c} and commit `, ...filesOfBless(e), ":"),
		{
			type: "code",
			language: "sh",
			text: blessCommand(e)
		}
	] : s.length === 0 && t !== "terminal" && e.rows.some(isChanged) ? [paragraph("Nothing to do.")] : s;
}
function invitesBless({ problems: e, rows: t }) {
	return e.length > 0 ? e.some(S) : t.some(({ status: e, marks: t }) => e === "improved" && !t.includes("blessed"));
}
function blessCommand({ run: e }) {
	return ["lumen-bench bless", ...e.only.map((e) => `--only ${y(e)}`)].join(" ");
}
function reasonToBless(e, t) {
	let { command: n, problems: r } = e, i = isFirstRun(e);
	if (n === "bless") return `${i ? "Nothing was written" : "The baseline is as it was"}. After the fix, bless again`;
	if (invitesBless(e)) return i ? `${t ? "Then, to" : "To"} record the first baseline, run this` : t ? "Then, if the other changes are intended, run this" : r.length === 0 ? "To keep the saving from being lost again, run this" : r.every((e) => e.code === "unblessed-improvement") ? "The ratchet is on, so a saving must be recorded too. Run this" : "If this is intended, run this";
}
function filesOfBless({ baselineFile: e, snapshots: t }) {
	return [code(e), ...t?.changed.length ? [" and ", code(`${t.folder}/`)] : []];
}
function afterBless(e, t) {
	let n = filesOfBless(e), r = n.length > 1 ? "them" : "it";
	if (isFirstRun(e)) return paragraph("Wrote ", ...n, `. Commit ${r} with the config. From now on, `, code("lumen-bench check"), " fails if a figure rises.");
	if (t === 0 && !e.snapshots?.changed.length && e.rows.every(({ status: e }) => e === "unchanged")) return paragraph(code(e.baselineFile), " is up to date. Commit it if git shows a change.");
	let i = t > 0 ? `, which settles ${u(t, "problem")}` : "";
	return paragraph("Wrote ", ...n, `${i}. Commit ${r} with your change.`);
}
function conditions(e, t) {
	let { run: n, summary: r, approvedBy: i } = e, a = [
		["counted in ", code(r.tokenizer)],
		...comparedWith(e),
		...r.definitions > 0 ? [[`definitions and instructions: ${numberText(r.definitions, t)} tokens`]] : [],
		...i ? [["approved by the label ", code(i)]] : []
	];
	return measuredAt(t === "terminal" ? {
		...n,
		commit: null
	} : n, ...a);
}
function comparedWith(e) {
	let { base: t } = e;
	if (!t || t.state === "unreadable") return isFirstRun(e) ? [] : [["against the committed baseline"]];
	let n = t.commit ? [" at ", code(t.commit.slice(0, 7))] : [];
	return [[
		"against ",
		code(t.ref),
		...n,
		t.state === "absent" ? ", which has no baseline yet" : ""
	]];
}
function caveats({ rows: e, summary: t, waived: n, definitionsOnly: r }, i) {
	let a = [];
	r && a.push(paragraph("No reply is gated: the config has no scenario, so only the definitions are measured."));
	let o = e.filter((e) => e.scrubbed !== 0).length;
	if (o > 0) {
		let e = `${t.scrubbed < 0 ? "added" : "removed"} ${numberText(Math.abs(t.scrubbed), i)} tokens`;
		a.push(paragraph(muted(`Scrub rules ${e} in ${u(o, "row")}.`)));
	}
	e.some(({ media: e }) => e) && a.push(paragraph(muted("~ includes images, estimated from their dimensions.")));
	let s = Object.keys(n);
	if (s.length > 0 && !r) {
		let e = s.length > 20 ? ` and ${s.length - 20} more` : "";
		a.push(paragraph(muted("Waived, so not measured: "), code(s.slice(0, 20).join(", ")), e));
	}
	return a;
}
function priceNote({ summary: e, economics: t }) {
	if (!t || !e.delta) return [];
	let n = r(Math.abs(e.delta) * oe(t) * 1e3);
	return [paragraph(`The change ${e.delta > 0 ? "costs" : "saves"} about ${n} for every 1,000 times that an agent gets all of these replies. `, muted([assumptionsText(t), k(t, e.tokenizer)].filter(Boolean).join(" ")))];
}
// src/render/views/gate/problems.ts
const Y = {
	regression: "regressed",
	"unblessed-improvement": "improved",
	"missing-baseline": "new",
	"stale-baseline": "removed"
};
function listedProblems({ problems: e, rows: t }, n) {
	let r = function(e) {
		let t = new Set(e.filter((e) => e.code !== "reply-changed").map(C));
		return e.filter((e) => e.code !== "reply-changed" || e.id === null || !t.has(C(e)));
	}(e);
	if (n === "terminal") return r;
	let i = t.filter(({ marks: e }) => !e.includes("blessed")), a = new Map(i.map((e) => [C(e), e.status])), o = t.length > 0 && !t.some(({ baseline: e }) => e !== null), isShown = (e) => e.id === null ? e.code === "missing-baseline" && o : e.code in Y && Y[e.code] === a.get(C(e));
	return r.filter((e) => e.inherited !== void 0 || !isShown(e));
}
function problemBlocks({ base: e }, t, n) {
	let r = code(e?.ref ?? "the base"), section = (e, ...r) => {
		let i = t.filter((t) => t.inherited === e);
		return i.length > 0 ? [...r, ...noticeList(i, "bad", n)] : [];
	};
	return [
		...section(void 0),
		...section("measured", paragraph(strong("Inherited:"), " this also fails on ", r, ", without this change.")),
		...section("likely", paragraph(strong("Probably inherited"), " from ", r, ", since this change touches only documentation."))
	];
}
// src/render/views/gate/replies.ts
function replySection({ rows: e, replies: t = [] }) {
	let n = new Map(t.map((e) => [C(e), e.passages])), r = e.filter(({ returned: e }) => e !== null), i = r.flatMap((e) => {
		let t = n.get(C(e));
		if (!t) return [];
		let r = t.length > 0 ? passageBlocks(t) : [paragraph(muted("It holds no text."))], i = muted(` \u00B7 ${e.media ? "~" : ""}${u(e.returned, "token")}`);
		return [{
			type: "fold",
			summary: [rowName(e), i],
			blocks: r
		}];
	});
	if (i.length === 0) return [];
	let a = r.length - i.length, o = [
		`Left out to keep the page small: ${u(a, "row")}. Choose rows with `,
		code("--only"),
		"."
	];
	return [
		heading("Replies"),
		...i,
		...a > 0 ? [paragraph(...o)] : []
	];
}
// src/render/views/gate/table.ts
const X = {
	unchanged: "muted",
	improved: "good",
	regressed: "bad",
	changed: "warn",
	"not-comparable": "warn",
	new: "warn",
	removed: "warn",
	error: "bad"
}, an = {
	unchanged: "",
	"not-comparable": "not comparable",
	error: "not measured"
}, on = {
	"new-input": "new input",
	"raised-ceiling": "ceiling raised",
	"dropped-client": "client dropped",
	emptied: "now empty",
	unblessed: "lower but not blessed"
};
function changesTable$1(e, t) {
	let { name: n, before: r, tokens: i, change: a, note: o } = columnsFor(e, t, "comment");
	return table(t, [
		n,
		...r,
		i,
		...a,
		...o
	]);
}
function terminalTable(e) {
	let t = isFirstRun(e), isOnlyTotalled = (n) => t ? n.status === "new" && !e.definitionsOnly : !isChanged(n), n = new Set(e.rows.filter((e) => T(e).form === "definition" && isOnlyTotalled(e))), r = e.rows.filter((e) => !n.has(e)), { name: i, full: a, tokens: s, saved: c, change: l, micros: d, note: f } = columnsFor(e, r, "terminal"), p = [
		i,
		...a,
		s,
		...c,
		...l,
		...d,
		...f
	], m = new Map([[i, muted(u(n.size, t ? "definition" : "unchanged definition"))], [s, numberCell(o([...n].map(({ returned: e }) => e ?? 0)), "terminal")]]);
	return table(n.size > 0 ? [...r, "total"] : r, p.map((e) => ({
		...e,
		cell: (t) => t === "total" ? m.get(e) ?? "" : e.cell(t)
	})));
}
function columnsFor(e, t, n) {
	let ifAny = (e, ...n) => t.some(e) ? n : [], toned = (e, t, n) => ({
		text: t,
		tone: X[e.status],
		sortKey: n
	}), ofFile = (e) => ifAny(standsInForFile, numberColumn(e, n, (t) => t[e])), r = explanationFinder(e), i = e.rows.every(({ status: e }) => e === "new" || e === "error"), noteOf = (e) => noteOn$2(e, r(e), i, n), a = n !== "terminal" && t.some(({ baseline: e }) => e !== null);
	return {
		name: {
			title: e.definitionsOnly ? "definition" : "scenario",
			cell: rowName
		},
		tokens: {
			title: a ? "tokens now" : "tokens",
			numeric: !0,
			cell: ({ media: e, returned: t }) => [e ? "~" : "", numberCell(t, n)]
		},
		before: a ? [numberColumn("tokens before", n, ({ baseline: e }) => e)] : [],
		change: ifAny(({ delta: e }) => e !== null, {
			title: "change",
			numeric: !0,
			cell: (e) => e.delta === null ? muted("-") : toned(e, deltaText(e.delta, n), e.delta)
		}, {
			title: "%",
			numeric: !0,
			cell: (e) => e.percent === null ? muted("-") : toned(e, changePercent(e.percent, e.delta), e.percent)
		}),
		note: ifAny((e) => noteOf(e).length > 0, {
			title: "note",
			cell: noteOf
		}),
		full: ofFile("full"),
		saved: ofFile("saved"),
		micros: ifAny(({ micros: e }) => e !== null, {
			title: "\u00B5s",
			numeric: !0,
			cell: ({ micros: e }) => ({
				...numberCell(e, n),
				tone: "muted"
			})
		})
	};
}
function noteOn$2(e, t, n, r) {
	let { status: i, marks: a, scrubbedChange: o, ceilingChange: s } = e, moved = (e, t) => `${e} ${deltaText(deltaOf(t), r)}`, c = e.delta && i === (e.delta > 0 ? "regressed" : "improved"), l = [
		...otherFigures(e).map((e) => [moved(e.figure, e)]),
		...otherClients(e, t).map((e) => {
			let n = t?.clients?.find(({ client: t }) => t === e.client);
			return [moved(e.client, e), ...n ? [
				" (",
				...clientCauseWords(n),
				")"
			] : []];
		}),
		...hiddenSteps(e).map((e) => [moved(`step ${e.step} ${e.figure}`, e), e.figure === "scrubbed" ? " characters" : ""]),
		...o ? [[`${moved("scrubbed", o)} characters`]] : []
	], u = n && i === "new" || a.some((e) => e === "unblessed" || e === "inherited") || r !== "terminal" && (c || i === "regressed" && l.length > 0), d = s ? `ceiling ${deltaOf(s) > 0 ? "raised" : "lowered"} from ${numberText(s.from, r)} to ${numberText(s.to, r)}` : "", f = new Set([
		...a.map((e) => e === "raised-ceiling" && d || (on[e] ?? e)),
		d || (e.gate === "ceiling" && !a.includes("raised-ceiling") ? "ceiling" : ""),
		e.error ? "error reply" : ""
	]), p = u ? "" : an[i] ?? i;
	return f.delete(p), joined$1([
		[p],
		...l,
		...[...f].map((e) => [e])
	].filter(([e]) => e !== ""), ", ").map((e) => ({
		...typeof e == "string" ? { text: e } : e,
		tone: X[i]
	}));
}
// src/render/views/gate/variants.ts
function variantsTable(e, t) {
	let { rows: n, problems: r, run: a } = e, s = n.filter(({ status: e }) => e !== "removed"), c = [...new Set(s.flatMap(({ variant: e }) => e ?? []))].sort(m);
	if (c.length === 0) return [];
	let d = new Set(r.filter((e) => !S(e) || e.code === "behaviour-changed").map(C)), f = a.shard === null && a.only.length === 0 ? s.filter(b) : [], p = [...f.length > 0 ? [{
		name: "all definitions",
		rows: f
	}] : [], ...groupsOf(s.filter((e) => !b(e)), w).map((e) => ({
		name: nameSpan(w(e[0])),
		rows: e
	}))], tokensOf = (e) => e.length === 0 || e.some(({ returned: e }) => e === null) ? null : o(e.map((e) => e.returned)), isDoubtful = (e) => !b(e) && (e.error || d.has(C(e))), cell = (e, n) => {
		let [r, a] = [n, void 0].map((t) => e.rows.filter((e) => e.variant === t)), [o, s] = [tokensOf(r), tokensOf(a)];
		if (o === null) return muted(r.length > 0 ? "not measured" : "-");
		if (r.some(isDoubtful)) return [numberCell(o, t), {
			text: " (failed)",
			tone: "warn"
		}];
		let c = n === void 0 || s === null || a.some(isDoubtful) ? null : l(o - s, s);
		return [numberCell(o, t), c ? muted(` (${i(Math.round(c) || c)}%)`) : ""];
	}, h = table(p, [{
		title: "tokens",
		cell: ({ name: e }) => e
	}, ...[void 0, ...c].map((e) => ({
		title: e ?? "plain server",
		numeric: !0,
		cell: (t) => cell(t, e)
	}))]), g = `${u(c.length, "variant")} beside the plain server. A dash means that the scenario is not run there.`;
	return h.length > 0 ? [...h, paragraph(muted(g))] : [];
}
// src/render/views/explain/alike.ts
function sameEditKey({ kind: e, id: t, basis: n, causes: r, clients: i = [], sameCost: a }) {
	return JSON.stringify([
		e,
		n,
		r.map((e) => [
			e.figure,
			e.code,
			e.delta > 0,
			editOf(e, t)
		]),
		i.map((e) => [
			e.client,
			Math.sign(e.delta),
			clientCauseWords(e)
		]),
		a?.hunks.map(({ place: e, removed: t, added: n }) => [
			e,
			t,
			n
		])
	]);
}
function editOf({ figure: e, code: t, edit: n, media: r, diff: i, fields: a, breakdown: o }, s) {
	return n || (r ? e !== "media" || !r.before ? s : [r.before, r.after].map(({ blocks: e, images: t }) => [e, t]) : t === "appeared" && e !== "outputSchema" ? o?.fields[0]?.pointer ?? s : i || a || t === "unknown" && o ? s : void 0);
}
function sumExplanations(e) {
	let t = e[0];
	return {
		...t,
		causes: t.causes.map((t, n) => sumCauses(e.map(({ causes: e }) => e[n]))),
		clients: t.clients?.map((t, n) => ({
			...t,
			delta: o(e.map(({ clients: e }) => e[n].delta))
		}))
	};
}
function sumCauses(e) {
	let t = e[0], total = (t) => o(e.map((e) => t(e) ?? 0));
	return {
		...t,
		delta: total(({ delta: e }) => e),
		details: t.details && {
			...t.details,
			delta: total(({ details: e }) => e?.delta)
		},
		everyLine: t.everyLine && {
			...t.everyLine,
			lines: total(({ everyLine: e }) => e?.lines),
			of: total(({ everyLine: e }) => e?.of),
			delta: total(({ everyLine: e }) => e?.delta)
		},
		fields: t.fields && {
			...t.fields,
			changes: sumFields(e.flatMap(({ fields: e }) => e?.changes ?? []))
		}
	};
}
function sumFields(e) {
	let t = new Map();
	for (let n of e) {
		let { state: e, delta: r } = t.get(n.pointer) ?? {
			...n,
			delta: 0
		};
		t.set(n.pointer, {
			...n,
			state: e === n.state ? e : "changed",
			delta: r + n.delta
		});
	}
	return [...t.values()].sort((e, t) => Math.abs(t.delta) - Math.abs(e.delta));
}
// src/render/views/explain/lead-cause.ts
function causeSentence(e, t) {
	let n = mainCauseOf(e), [r] = (e.clients ?? []).toSorted((e, t) => t.delta - e.delta);
	return r && (!n || n.delta < 0 && r.delta > 0) ? [
		"in ",
		code(r.client),
		", ",
		...clientCauseWords(r)
	] : n ? [n.code === "fields" ? `JSON fields ${n.delta > 0 ? "grew" : "shrank"}: ` : "", ...reasonOf(n, e, t)] : sameCostWords(e);
}
function shortDiff(e, t) {
	let n = mainCauseOf(e), r = n ? n.diff : e.sameCost;
	return r?.hunks.length ? [diffBlock(r, {
		hunks: 1,
		linesASide: r.hunks[0].removed.length === 0 || r.hunks[0].added.length === 0 ? 4 : 2
	}, t, n ? n.details?.encoding : e.sameCost?.encoding)] : [];
}
function mainCauseOf({ causes: e }) {
	return e.filter((e) => e.code !== "follows-text").sort((e, t) => Number(t.delta > 0) - Number(e.delta > 0) || Math.abs(t.delta) - Math.abs(e.delta))[0];
}
// src/render/views/gate/why.ts
const sn = {
	terminal: 6,
	comment: 10,
	page: 1e400
}, cn = {
	terminal: 3,
	comment: 10,
	page: 50
}, Z = "This is no saving: the reply may be broken.";
function causeGroups(e) {
	let t = explanationFinder(e), isBlessed = ({ row: e }) => Number(e.marks.includes("blessed"));
	return groupsOf(e.rows.filter((e) => isChanged(e) && !e.marks.includes("unblessed")).flatMap((e) => {
		let n = t(e);
		return n && !e.marks.includes("inherited") ? {
			row: e,
			explanation: n
		} : [];
	}).sort((e, t) => isBlessed(e) - isBlessed(t) || ie(e.explanation, t.explanation)), ({ row: e, explanation: t }) => `${e.delta === null} ${sameEditKey(t)}`);
}
function leadCause([e, ...t], n) {
	if (!e) return [];
	let { row: r, explanation: i } = e[0];
	if (isUncompared(i)) {
		let e = [
			" No earlier reply is stored to compare with. With ",
			code("snapshots: true"),
			" there always is one."
		];
		return [paragraph(strong("Cause unknown."), ...e)];
	}
	let a = e.length > 1 ? u(e.length, "row") : rowName(r), o = causeSentence(sumOf(e), n);
	return [paragraph(strong(t.length > 0 ? "Main cause" : "Cause"), " in ", a, ": ", ...o, ".", r.delta === null ? ` ${Z}` : ""), ...shortDiff(i, n)];
}
function isCoveredByLeadCause([e, ...t], n) {
	if (!e || t.length > 0) return !1;
	let { row: r, explanation: i } = e[0];
	return causeLines(i, n).length === 1 && !isUncompared(i) && ne(evidenceBlocks(i, r, n), shortDiff(i, n));
}
function causeBlocks(e, { rows: t }, n) {
	let r = e.slice(0, sn[n]), i = new Set(r.flat().map(({ row: e }) => e)), a = t.filter((e) => e.changes.length > 0 && e.delta !== null && !i.has(e)).length, o = [
		`Not explained here: ${u(a, "more changed row")}. For any row, run `,
		code("lumen-bench explain <id>"),
		"."
	];
	return r.length === 0 ? [] : [
		...r.flat().some(({ explanation: e }) => isUncompared(e)) ? [paragraph(muted("No earlier reply is stored, so this shows where the tokens are now, not what changed. With snapshots: true, bless commits the replies, and every clone can compare them."))] : [],
		...r.flatMap((e, t) => groupBlocks(e, t < 3, n)),
		...a > 0 ? [paragraph(...o)] : []
	];
}
function sumOf(e) {
	return sumExplanations(e.map(({ explanation: e }) => e));
}
function groupBlocks(e, t, n) {
	let { row: r, explanation: i } = e[0], a = causeLines(sumOf(e), n);
	r.delta === null && a.push([{
		text: Z,
		tone: "warn"
	}]);
	let o = evidenceBlocks(i, r, n), s = e.length > 1 && o.length > 0 ? [paragraph("In ", rowName(r), ":")] : [], c = e.length > 1 ? `${u(e.length, "row")} alike` : rowName(r), l = e.length > 1 ? [
		c,
		": ",
		...namesOf(e, n)
	] : [c];
	if (n === "comment") return [
		paragraph(...l),
		...list(a.map((e) => ({ text: e }))),
		...s,
		...o
	];
	if (n === "terminal") {
		let e = joined$1([l, ...a], "\n  ");
		return [o.length > 0 ? {
			type: "fold",
			summary: e,
			blocks: [...s, ...o]
		} : paragraph(...e)];
	}
	let d = joined$1([[c], ...a], " \u00B7 "), f = [
		...e.length > 1 ? [paragraph(...namesOf(e, n))] : [],
		...s,
		...o
	];
	return f.length > 0 ? [{
		type: "fold",
		summary: d,
		blocks: f,
		open: t
	}] : list([{ text: d }]);
}
function namesOf(e, t) {
	let n = e.slice(0, cn[t]), r = e.length - n.length;
	return [...joined$1(n.map(({ row: e }) => [rowName(e)]), ", "), r > 0 ? ` and ${u(r, "more row")}` : ""];
}
const Q = {
	terminal: function(e) {
		let t = "terminal", n = listedProblems(e, t);
		return [
			...terminalTable(e),
			...fileNote(e, e.rows, t),
			...variantsTable(e, t),
			...conditions(e, t),
			...priceNote(e),
			...caveats(e, t),
			...section("Why it changed", causeBlocks(causeGroups(e), e, t)),
			...section("Problems", problemBlocks(e, n, t)),
			...section("Warnings", noticeList(e.warnings, "warn", t)),
			headline(e, n, t),
			...nextStep$1(e, t)
		];
	},
	comment: function(e) {
		let t = "comment", [n, r] = [listedProblems(e, t), causeGroups(e)], i = changedRows(e), [a, o] = [i.slice(0, 8), i.slice(8)], s = e.rows.filter((e) => !isChanged(e)), c = variantsTable(e, t);
		return [
			headline(e, n, t),
			...problemBlocks(e, n, t),
			...leadCause(r, t),
			...changesTable$1(e, a),
			...fold(u(o.length, "more row"), changesTable$1(e, o)),
			...priceNote(e),
			...nextStep$1(e, t),
			...section("Warnings", noticeList(e.warnings, "warn", t)),
			...i.length > 0 ? fold("Variants side by side", c) : c,
			...fold(r.length > 1 ? `All ${r.length} causes` : "More on the cause", isCoveredByLeadCause(r, t) ? [] : causeBlocks(r, e, t)),
			...fold(u(s.length, "unchanged row"), [...function(e, t) {
				let { name: n, tokens: r, full: i, saved: a, note: o } = columnsFor(e, t, "comment");
				return table(t, [
					n,
					{
						...r,
						title: "tokens"
					},
					...i,
					...a,
					...o
				]);
			}(e, s), ...fileNote(e, s, t)]),
			...[...caveats(e, t), ...conditions(e, t)].map((e) => e.type === "paragraph" ? {
				...e,
				small: !0
			} : e)
		];
	},
	page: function(e) {
		let t = "page", [n, r] = [listedProblems(e, t), causeGroups(e)], i = [...changedRows(e), ...e.rows.filter((e) => !isChanged(e))];
		return [
			headline(e, n, t),
			...conditions(e, t),
			...problemBlocks(e, n, t),
			...leadCause(r, t),
			...nextStep$1(e, t),
			...section("Warnings", noticeList(e.warnings, "warn", t)),
			heading("Rows"),
			...function(e, t) {
				let { name: n, before: r, tokens: i, change: a, note: o, full: s, saved: c, micros: l } = columnsFor(e, t, "page");
				return table(t, [
					n,
					...r,
					i,
					...a,
					...o,
					...s,
					...c,
					...l
				]);
			}(e, i),
			...fileNote(e, i, t),
			...priceNote(e),
			...caveats(e, t),
			...section("Variants", variantsTable(e, t)),
			...section("Why it changed", causeBlocks(r, e, t)),
			...historySection(e),
			...replySection(e)
		];
	}
};
function gateView(e, t) {
	return Q[t](e);
}
function changedRows({ rows: e, problems: t }) {
	let n = new Set(t.filter(({ inherited: e }) => !e).map(C)), rank = (e) => Number(n.has(C(e))) * 2 + Number(!["improved", "new"].includes(e.status));
	return e.filter(isChanged).sort((e, t) => rank(t) - rank(e) || sizeOfChange(t) - sizeOfChange(e));
}
function sizeOfChange(e) {
	let { status: t, changes: n, clientChanges: r = [], stepChanges: i = [], scrubbedChange: a, ceilingChange: o } = e;
	if (t === "error") return 2 ** 53 - 1;
	if (t === "new" || t === "removed") return e.returned ?? e.baseline ?? 0;
	let s = [
		...n,
		...r,
		...i,
		a,
		o
	];
	return Math.max(0, ...s.map((e) => e ? Math.abs(deltaOf(e)) : 0));
}
// src/render/views/init.ts
const ln = {
	created: "Wrote ",
	updated: "Added to ",
	kept: "Kept "
};
function initView(e, t) {
	let n = [...e.rows, ...e.otherRows ?? []].filter(({ status: e }) => e !== "covered"), r = e.tried ? "reply, or reason" : "note";
	return [
		...table(n, [
			{
				title: "tool",
				cell: ({ id: e, kind: t }) => code(p(t === "tool" ? e : `${t} ${e}`, 60))
			},
			{
				title: "status",
				cell: ({ status: e }) => ({
					text: e,
					tone: e === "drafted" ? "good" : "warn"
				})
			},
			...n.some(noteOn$1) ? [{
				title: r,
				cell: (e) => code(p(noteOn$1(e), 90))
			}] : []
		]),
		paragraph(outcome(e, n)),
		...list(e.files.map((t) => ({ text: fileLine(t, e) }))),
		...noticeBlocks(e, t),
		...nextSteps(e, n)
	];
}
function noteOn$1({ reason: e, reply: t, guesses: n, changesState: r }) {
	let i = n.length > 0 ? [`needs a real value for ${n.join(", ")}`] : [];
	return e ?? t ?? [...r ? ["changes state"] : [], ...i].join("; ");
}
function outcome({ summary: { tools: e, drafted: t, waived: n, covered: r }, tried: i }, a) {
	if (a.length === 0) return `Nothing to add: the config covers the server's ${u(e, "tool")}.`;
	let o = r > 0 ? `, ${r} already covered` : "", s = a.filter(({ draft: e, kind: t }) => t === "tool" && e).length, c = s > 0 ? ` (${s} with a draft under x-drafts)` : "";
	return `${u(e, "tool")}: ${t} drafted, ${n} waived${c}${o}.${i ? "" : " None was called."}`;
}
function fileLine({ role: e, path: t, state: n }, { toolchains: r }) {
	let i = e === "workflow" && n === "created" && r.length > 0;
	return [
		ln[n],
		code(t),
		i ? `, set up for ${r.join(" and ")}` : ""
	];
}
function nextSteps({ tried: e, secrets: t = [], warnings: n }, r) {
	if (r.length === 0) return [];
	let step = (e, ...t) => [paragraph(e), {
		type: "code",
		language: "sh",
		text: t.map((e) => `lumen-bench ${e}`).join("\n")
	}], i = r.filter(({ needsRecording: e }) => e), a = t.length > 0 ? `set ${t.join(", ")}, ` : "";
	if (n.some((e) => e.code === "needs-recording") || i.some(({ status: e }) => e === "drafted")) return step(`Read the drafts, ${a}and record the API's answers. Then bless, and commit the files:`, "record", "bless");
	let o = i.find(({ guesses: e }) => e.length === 0) ?? i[0], s = !e && r.some(({ draft: e, status: t }) => e ?? t === "drafted"), c = s ? "Or bless the config as it is" : "Bless the config";
	return [
		...s ? step("To call the safe drafts, and switch on those that answer well:", "init --try") : [],
		...step(`${c}, and commit the files:`, "bless"),
		...o ? step(`To gate a reply from the API, give its draft real values, ${a}and record it:`, `init --draft ${y(o.id)}`, "record", "bless") : []
	];
}
// src/render/views/ledger.ts
function ledgerView(e, t) {
	let { summary: n, economics: r, file: i, table: a, tokenizers: o = [] } = e, s = [
		leakFact(n),
		missedFact(e, t),
		builtinFact(n, t),
		overspendFact(e, t),
		sourceFact(n),
		unmeasurableFact(n, t),
		datesFact(n),
		rowsFact(e)
	], c = pricedBlocks({
		...n,
		rounds: n.optimized
	}, {
		economics: r,
		tokenizers: o
	}, t);
	return savingsView(e, t, {
		result: resultText$1(n, t),
		conditions: [
			"ledger ",
			code(i),
			...a === void 0 ? [] : [", table ", code(a)]
		],
		body: n.calls === 0 ? [] : [
			...bucketTable(e, t),
			...list(s.flatMap((e) => e ? { text: e } : [])),
			...c,
			...followUpBlocks(n, t),
			...listings(e, t)
		]
	});
}
function resultText$1({ calls: e, optimized: t, saved: n, leaked: r }, i) {
	if (e === 0) return "no row could be read";
	let a = numberText(Math.abs(n), i), o = n < 0 ? `cost ${a} tokens more than plain reads` : `saved ${a} tokens`;
	return `${u(t, "optimised read")} ${o}, and ${v(r)} leaked`;
}
function bucketTable({ rows: e, summary: t, minLines: n }, r) {
	let i = {
		optimized: "optimised by a tool",
		leaked: "leaked: read whole anyway",
		partial: "read in part, with no tool",
		underThreshold: `under ${u(n, "line")}`,
		unhandled: "of a kind not handled",
		failed: "failed, in no total",
		unmeasurable: "unmeasurable, in no total"
	}, a = t.calls - t.failed - t.unmeasurable;
	return table(e.filter(({ id: e, calls: t }) => t > 0 || e === "optimized" || e === "leaked"), [
		{
			title: "reads",
			cell: ({ id: e }) => i[e]
		},
		numberColumn("calls", r, ({ calls: e }) => e),
		shareColumn(`of ${v(a)}`, ({ calls: e, full: t }) => t === null ? null : O(e, a)),
		numberColumn("full", r, ({ full: e }) => e),
		numberColumn("returned", r, ({ returned: e }) => e)
	]);
}
function leakFact({ leaked: e, eligible: t, leakShare: n }) {
	return n === null ? "Leaks: no read was of a handled kind at or above the threshold" : `Leaks: ${v(e)} of the ${u(t, "read")} meant for a tool (${D(n)})`;
}
function missedFact({ summary: e, rows: t }, n) {
	let tokensOf = (e) => numberText(t.find(({ id: t }) => t === e)?.full ?? 0, n), r = `${tokensOf("leaked")} leaked, ${tokensOf("unhandled")} of kinds not handled`;
	return `Missed optimisation: ${numberText(e.missed, n)} tokens (${r})`;
}
function builtinFact({ builtinReads: e, builtinTokens: t = 0 }, n) {
	if (e) return `All built-in reads: ${numberText(t, n)} tokens in ${u(e, "read")}, with the partial ones and those under the threshold`;
}
function overspendFact(e, t) {
	let { overspend: n, overspendShare: r, overspentCalls: i, worstCall: a } = e.summary;
	if (!a || i === 0) return "Overspend: no call returned more than a plain read";
	let o = r ? ` (${D(r)} of what the others saved)` : "";
	return [`Overspend: ${numberText(n, t)} tokens above a plain read, in ${u(i, "call")}${o}; the worst is `, ...worstCallText(a, e, t)];
}
function worstCallText(e, { table: t }, n) {
	let r = `${t === void 0 ? "ledger line" : "row"} ${e.line}`;
	return [
		`${deltaText(e.tokens, n)} on `,
		code(e.path),
		` (${r})`
	];
}
function unmeasurableFact({ unmeasurable: e, unmeasurableTokens: t }, n) {
	if (e === 0 || t === void 0) return;
	let r = t > 0 ? `recorded as ${numberText(t, n)} tokens` : "with no count";
	return `Left out as unmeasurable: ${u(e, "call")}, ${r}`;
}
function datesFact({ firstDate: e, lastDate: t, undated: n }) {
	if (n !== void 0) return e ? `Dates: ${e === t ? e : `${e} to ${t}`}${n > 0 ? `, and ${u(n, "call")} of unknown date` : ""}` : "Dates: unknown, since no time starts with its year or is a Unix time";
}
function sourceFact({ measuredShare: e, estimatedShare: t, unknownShare: n, unknownSource: r }) {
	let i = `${u(r, "call")} with no token_source`;
	return e === null ? `Evidence: no call saved any tokens${r > 0 ? `; ${i}` : ""}` : [
		`Evidence: ${D(e)} of the saving is measured`,
		t ? `, ${D(t)} estimated` : "",
		r > 0 ? `, ${D(n ?? 0)} unknown (${i})` : ""
	];
}
function rowsFact({ summary: { calls: e, duplicates: t, badRows: n, ignored: r } }) {
	return `Rows: ${[
		u(e, "call"),
		`${u(t, "duplicate")} collapsed`,
		...n > 0 ? [`${u(n, "bad row")} left out`] : [],
		...r ? [`${u(r, "row")} left out by ignoreRoutes`] : []
	].join(", ")}`;
}
function followUpBlocks({ followUps: e, savedOnce: t, netOnce: n }, r) {
	return e === 0 ? [] : [paragraph(`${u(e, "optimised read")} came back to a file just read, where one plain read might have done.`, r === "terminal" ? "\n" : " ", `With each such file credited once, ${numberText(t, r)} tokens are saved: net `, netCell(n), ".")];
}
function nameCell(e) {
	return e ? code(e) : muted(e === null ? "(all others)" : "(none)");
}
function listings(e, t) {
	let { routes: n, ignoredRoutes: r = [], leaks: i, backlog: a } = e, o = [numberColumn("calls", t, ({ calls: e }) => e), numberColumn("full", t, ({ full: e }) => e)];
	return [
		...listing("Saving and overspend by route", n, [
			{
				title: "route",
				cell: ({ route: e }) => nameCell(e)
			},
			...o,
			numberColumn("returned", t, ({ returned: e }) => e),
			numberColumn("saved", t, ({ saved: e }) => e),
			numberColumn("overspend", t, ({ overspend: e }) => e),
			{
				title: "worst call",
				cell: ({ worstCall: n }) => n ? worstCallText(n, e, t) : ""
			}
		], t),
		...listing("Ignored routes", r, [{
			title: "route",
			cell: ({ route: e }) => nameCell(e)
		}, numberColumn("rows", t, ({ rows: e }) => e)], t),
		...listing("Leaked files", i, [{
			title: "file",
			cell: ({ path: e }) => nameCell(e)
		}, ...o], t),
		...listing("Coverage backlog: kinds not handled", a, [{
			title: "extension",
			cell: ({ extension: e }) => nameCell(e)
		}, ...o], t)
	];
}
// src/render/views/record.ts
const un = {
	recorded: {
		text: "recorded",
		tone: "good"
	},
	unchanged: {
		text: "unchanged",
		tone: "muted"
	},
	"no-requests": {
		text: "no requests",
		tone: "muted"
	},
	"not-saved": {
		text: "not saved",
		tone: "bad"
	},
	skipped: {
		text: "skipped",
		tone: "warn"
	}
};
function recordView(e, t) {
	return [
		...table(e.rows, [
			{
				title: "scenario",
				cell: ({ id: e, kind: t }) => t === "scenario" ? code(p(e, 200)) : "(start-up)"
			},
			{
				title: "status",
				cell: ({ status: e }) => un[e]
			},
			numberColumn("answers", t, ({ answers: e, status: t }) => t === "skipped" ? null : e),
			{
				title: "note",
				cell: noteOn
			}
		]),
		...noticeBlocks(e, t),
		...skippedAdvice(e),
		...nextStep(e)
	];
}
function noteOn({ file: e, writingTools: t }) {
	return t.length > 0 ? ["not marked read-only: ", code(p(t.join(", "), 200))] : e === null ? "" : code(e);
}
function skippedAdvice({ rows: e }) {
	let t = e.filter(({ status: e }) => e === "skipped");
	return t[0] ? [paragraph(`Skipped ${u(t.length, "scenario")} that could change a real account. `, "Write the answers by hand, or name a scenario to run it for real:"), {
		type: "code",
		language: "sh",
		text: `lumen-bench record --only ${y(t[0].id)}`
	}] : [];
}
function nextStep({ verdict: e, summary: { recorded: t } }) {
	let n = `Wrote ${u(t, "recording")}. Read ${t === 1 ? "it" : "them"} before you commit, since an answer may hold private data.`;
	if (e !== "pass") {
		let e = "No earlier recording was changed. Fix the problems and record again, or record a part with --only.";
		return [paragraph(t > 0 ? `${n} ${e}` : e)];
	}
	return [paragraph(t > 0 ? `${n} Then write the baseline:` : "No recording changed. To write the baseline:"), {
		type: "code",
		language: "sh",
		text: "lumen-bench bless"
	}];
}
// src/render/views/trial/figures.ts
function namedFigures({ rows: e, summary: t }) {
	let named = (e, t) => ({
		name: code(p(t, 200)),
		figures: e
	}), n = t.byTask.length > 1 && t.byModel.length > 1;
	return [
		...e.map((e) => named(e, e.id)),
		...n ? t.byTask.map((e) => named(e, `${e.id}/*`)) : [],
		...n ? t.byModel.map((e) => named(e, `*/${e.id}`)) : [],
		...e.length > 1 ? [{
			name: strong("overall"),
			figures: t
		}] : []
	];
}
function intervalPlot(e) {
	let t = namedFigures(e).flatMap(({ name: e, figures: { pctReduction: t, interval: n } }) => t === null ? [] : [{
		label: e.text,
		value: Number(t.toFixed(1)),
		interval: n && ce(n)
	}]);
	if (t.length === 0) return [];
	let n = e.summary.scope === "whole" ? e.plan.minReductionPercent : null;
	return [{
		type: "figure",
		caption: `Reduction in tokens${t.some(({ interval: e }) => e) ? ", with 95% intervals" : ""}. Above zero, the tools saved tokens.`,
		figure: {
			kind: "intervals",
			unit: "%",
			bound: n,
			items: t
		}
	}];
}
function reductionTable(e, t) {
	if (e.summary.pairs === 0) return [];
	let column = (e, t) => ({
		title: e,
		numeric: !0,
		cell: ({ figures: e }) => t(e)
	}), tokens = (e) => column(e, (n) => numberCell(n.tokens && Math.round(n.tokens[e]), t)), change = (t, n) => e.summary[n] ? [column(t, (e) => changeCell(e[n]))] : [], n = column("95% interval", ({ interval: e }) => e ? {
		text: j(e),
		sortKey: e[0]
	} : muted("-")), reduction = (t) => e.summary.toolFault ? {
		...reductionCell(t),
		tone: void 0
	} : reductionCell(t), r = column("without cached", ({ withoutCached: e }) => reduction(e));
	return table(namedFigures(e), [
		{
			title: "task",
			cell: ({ name: e }) => e
		},
		column("pairs", ({ completedPairs: e, pairs: t }) => ({
			text: `${e}/${t}`,
			sortKey: e
		})),
		tokens("control"),
		tokens("treatment"),
		column("reduction", reduction),
		...e.summary.scope === "whole" ? [n] : [],
		...e.runs.some(({ usage: e }) => e?.cached) && e.summary.withoutCached ? [r] : [],
		...change("turns", "turns"),
		...change("time", "seconds"),
		...change("cost", "dollars"),
		column("success", ({ successRate: e }) => successCell(e))
	]);
}
function changesTable({ summary: e }, t) {
	if (!e.tokens) return [];
	let n = [
		"turns",
		e.turns,
		(e) => e.toFixed(1)
	], i = [
		[
			"tokens",
			e.tokens,
			(e) => numberText(Math.round(e), t)
		],
		...e.turns ? [n] : [],
		[
			"seconds",
			e.seconds,
			(e) => e.toFixed(1)
		],
		[
			"cost (estimated)",
			e.dollars,
			r
		]
	], mean = (e) => ({
		title: e,
		numeric: !0,
		cell: ([, t, n]) => t ? n(t[e]) : muted("not reported")
	}), { pctReduction: o = null, interval: s = null } = e.withFailures ?? {};
	return [...table(i, [
		{
			title: "mean of a run",
			cell: ([e]) => e
		},
		mean("control"),
		mean("treatment"),
		{
			title: "change",
			numeric: !0,
			cell: ([, e]) => changeCell(e)
		}
	]), ...o === null ? [] : [paragraph(`With the treatment's failed runs charged to it, the reduction is ${a(o)}${s ? ` (${j(s)})` : ""}.`)]];
}
function reductionCell({ pctReduction: e, interval: t }) {
	if (e === null) return {
		text: "not measured",
		tone: "warn"
	};
	let n = t && t[0] > 0 ? "good" : t && t[1] < 0 ? "bad" : void 0;
	return {
		text: a(e),
		tone: n,
		sortKey: e
	};
}
function changeCell(e) {
	let t = e && l(e.treatment - e.control, e.control);
	return t === null ? muted("-") : {
		text: changePercent(t, e.treatment - e.control),
		sortKey: t
	};
}
function successCell(e) {
	return e ? {
		text: `${Math.floor(e.control * 100 + 1e-9)}% \u2192 ${Math.floor(e.treatment * 100 + 1e-9)}%`,
		tone: e.treatment < e.control ? "bad" : void 0,
		sortKey: e.treatment - e.control
	} : muted("-");
}
const $ = [
	{
		title: "task",
		cell: (e) => code(p(A(e), 200))
	},
	{
		title: "repeat",
		numeric: !0,
		cell: ({ repeat: e }) => ({
			text: String(e),
			sortKey: e
		})
	},
	{
		title: "arm",
		cell: ({ arm: e }) => e
	}
];
function dryRunBlocks({ plan: e, pending: t, runs: n }) {
	let i = Object.entries(e.commands).map(([e, t]) => ({ text: [`${e}: `, code(t.map(y).join(" "))] })), a = e.maxDollars === null ? "No maxDollars is set." : `maxDollars is ${r(e.maxDollars)}.`, o = n.length > 0 ? ` ${u(n.length, "saved run")} would be resumed.` : "";
	return [
		...table(t, $),
		...list(i),
		paragraph(a + o)
	];
}
function toolCallTable({ runs: e }, t) {
	let callsIn = (t) => se(e.flatMap((e) => t.includes(e.arm) ? e.toolCalls ?? [] : [])), n = callsIn(c).sort((e, t) => t.succeeded + t.failed - e.succeeded - e.failed);
	if (n.length === 0) return [];
	let armColumn = (e) => {
		let n = new Map(callsIn([e]).map((e) => [e.name, e]));
		return {
			title: e,
			numeric: !0,
			cell: ({ name: e }) => {
				let { succeeded: r = 0, failed: i = 0 } = n.get(e) ?? {};
				return {
					text: numberText(r + i, t) + (i > 0 ? ` (${i} failed)` : ""),
					sortKey: r + i
				};
			}
		};
	}, r = n.length - 20;
	return [...table(n.slice(0, 20), [{
		title: "tool calls",
		cell: ({ name: e }) => code(e)
	}, ...c.map(armColumn)]), ...r > 0 ? [paragraph(muted(`\u2026and ${u(r, "more tool")}, which the JSON report lists.`))] : []];
}
function runTotals({ summary: e, runs: t, plan: n }) {
	let { finishedRuns: i, plannedRuns: a, failedRuns: o, resumedRuns: s, spentDollars: c } = e, l = t.filter((e) => e.dollars === null).length, d = n.maxDollars === null ? "" : ` of ${r(n.maxDollars)}`, f = l > 0 ? `, and ${u(l, "run")} of unknown cost` : "";
	return [paragraph([
		`${v(i)} of ${u(a, "run")} made`,
		`${v(o)} failed`,
		`${v(s)} resumed`,
		c === null ? "cost not reported" : `about ${r(c)}${d} spent${f}`
	].join(" \u00B7 ")), ...resumedRunsOf(t)];
}
function resumedRunsOf(e) {
	let t = e.filter((e) => e.resumed);
	if (t.length === 0) return [];
	let n = new Map();
	for (let e of t.toSorted((e, t) => m(A(e) + e.arm, A(t) + t.arm) || e.repeat - t.repeat)) {
		let t = `${A(e)} ${e.arm}`;
		n.set(t, [...n.get(t) ?? [], e.repeat]);
	}
	let r = t.map((e) => e.finishedAt).sort()[0], i = [...n].map(([e, t]) => ({ text: [code(e), `: repeat ${t.join(", ")}`] }));
	return [{
		type: "fold",
		summary: `Resumed from an earlier attempt, the oldest from ${r.slice(0, 16).replace("T", " ")} UTC`,
		blocks: list(i)
	}];
}
function failedRuns({ runs: e }) {
	let t = e.filter(({ status: e }) => e !== "completed");
	if (t.length === 0) return [];
	let n = t.slice(0, 5).map((e, n) => ({
		text: code(p(`${le(e)}: ${e.message ?? e.status}`, 700)),
		detail: t.slice(0, n).some(({ detail: t }) => t === e.detail) ? void 0 : e.detail
	})), r = t.length - n.length;
	return [heading("Failed runs"), ...list(r > 0 ? [...n, { text: `and ${v(r)} more, under runs in the JSON report` }] : n)];
}
function runList({ runs: e }, t) {
	if (t !== "page" || e.length === 0) return [];
	let n = table(e, [
		...$,
		...[
			"input",
			"cached",
			"output"
		].map((e) => numberColumn(e, t, ({ usage: t }) => t?.[e] ?? null)),
		...e.some(({ turns: e }) => e !== null) ? [numberColumn("turns", t, (e) => e.turns)] : [],
		numberColumn("seconds", t, (e) => e.seconds),
		{
			title: "cost",
			numeric: !0,
			cell: (e) => e.dollars === null ? muted("-") : {
				text: r(e.dollars),
				sortKey: e.dollars
			}
		},
		{
			title: "status",
			cell: ({ status: e, resumed: t }) => ({
				text: t ? `${e}, resumed` : e,
				tone: e === "completed" ? void 0 : "bad"
			})
		}
	]);
	return [{
		type: "fold",
		summary: `All ${u(e.length, "run")}`,
		blocks: n
	}];
}
// src/render/views/trial/scope.ts
function scopeBlocks({ plan: e, summary: t }) {
	if (t.completedPairs === 0) return [];
	let n = t.byModel.length > 0 ? ` on ${u(t.byModel.length, "model")}` : "", r = ` the tokens that the agent reported (input, cached input once, and output) for ${u(t.byTask.length, "task")}${n}, ${u(e.repeat, "repeat")} planned, in the pairs that both arms completed. Control and treatment are means of a run; turns, time and cost are changes, and are not judged.`, i = [
		"other tasks, models or days",
		t.interval ? "any doubt but the noise between repeats" : "the noise between repeats",
		"the quality of the work beyond what verify checks",
		"your bill, since a cached token counts as much as any other and costs are estimates"
	];
	return [paragraph(strong("Measured:"), r), paragraph(strong("Not measured:"), ` ${i.join("; ")}.`)];
}
function trialView(e, t) {
	let n = {
		type: "verdict",
		verdict: e.verdict,
		text: verdictText(e, t)
	}, r = e.plan.label === null ? [] : [paragraph(code(e.plan.label))], i = noticeBlocks(e, t), a = e.summary.scope === "dry-run" ? dryRunBlocks(e) : [
		...e.summary.toolFault ? [paragraph({
			text: "These figures say nothing about the tools, since the treatment is not known to have used them.",
			tone: "warn"
		})] : intervalPlot(e),
		...reductionTable(e, t),
		...changesTable(e, t),
		...toolCallTable(e, t),
		...runTotals(e),
		...failedRuns(e),
		...runList(e, t),
		...scopeBlocks(e)
	];
	return t === "terminal" ? [
		...r,
		...a,
		...i,
		n
	] : [
		n,
		...r,
		...measuredAt(e.run),
		...i,
		heading(e.summary.scope === "dry-run" ? "Runs" : "Results"),
		...a
	];
}
function verdictText(e, t) {
	let { verdict: n, summary: r, run: i, pending: a, problems: o } = e;
	if (r.scope === "dry-run") return `dry run: ${u(a.length, "run")} to make; nothing was started or judged`;
	let s = {
		pass: "passed",
		fail: "failed",
		error: "could not measure"
	}[n], c = o.length > 0 && o.every((e) => e.code === "inconclusive"), l = t === "terminal" ? c ? "inconclusive: " : "" : `lumen-bench trial ${c ? "is inconclusive" : s}: `, d = `${r.finishedRuns} of ${u(r.plannedRuns, "run")}`;
	return r.finishedRuns < r.plannedRuns || e.stops.length > 0 ? `${l}stopped after ${d}` : r.scope === "shard" ? `${l}shard ${i.shard} made ${d}; the trial is judged once its shards are merged` : l + resultText(e);
}
function resultText({ summary: e, plan: t, runs: n }) {
	let { pctReduction: r, interval: i, scope: o, successRate: s } = e;
	if (e.toolFault) return "the treatment is not known to have used its tools";
	if (r === null) return "no pair was completed by both arms";
	let change = (e) => `${a(Math.abs(e))} ${e < 0 ? "more" : "fewer"}`, c = `${change(r)} tokens with the tools`, l = n.some(({ usage: e }) => e?.cached) ? e.withoutCached?.pctReduction : void 0, u = t.minReductionPercent === null ? "no bound is set" : `the bound is ${t.minReductionPercent}%`;
	return [
		`${c}${i ? ` (95% interval of the reduction: ${j(i)})` : ""}`,
		...typeof l == "number" ? [`${change(l)} without cached tokens`] : [],
		...s && s.treatment < s.control ? ["fewer tasks completed"] : [],
		o === "single" ? "a single trial, with no interval and no gate" : u
	].join("; ");
}
function blocksOf(e, t) {
	if (d(e)) return function(e, t) {
		return [
			{
				type: "verdict",
				verdict: "error",
				text: `lumen-bench ${e.command} could not run`
			},
			...t === "terminal" ? [] : measuredAt(e.run),
			...noticeBlocks(e, t)
		];
	}(e, t);
	switch (e.command) {
		case "check":
		case "bless": return gateView(e, t);
		case "corpus": return corpusView(e, t);
		case "explain": return explainView(e, t);
		case "history": return historyView(e, t);
		case "init": return initView(e, t);
		case "ledger": return ledgerView(e, t);
		case "record": return recordView(e, t);
		case "trial": return trialView(e, t);
	}
}
// src/render/render.ts
function render(e, t, { colour: n = !1, launcher: r } = {}) {
	switch (t) {
		case "terminal": return terminalText(documentOf(e, "terminal", r), { colour: n });
		case "json": return jsonText(e);
		case "markdown": return markdownText(documentOf(e, "comment"));
		case "html": return htmlText(documentOf(e, "page"));
	}
}
function documentOf(e, t, r = n) {
	return function(e, t) {
		return {
			...e,
			blocks: e.blocks.map((e) => blockWith(e, t))
		};
	}(function(e, t) {
		return {
			title: `lumen-bench ${e.command}`,
			blocks: blocksOf(e, t)
		};
	}(e, t), {
		launcher: r,
		config: e.run.config
	});
}
export { paragraph as a, muted as i, render as n, spansOf as o, markdownText as r, documentOf as t };
