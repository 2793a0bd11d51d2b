import { Aa as e, At as t, Ea as n, F as r, Ia as i, It as a, Kt as o, Mt as s, Nt as c, O as l, Oa as u, Ua as d, Va as f, Vt as p, Wa as m, Xa as h, Ya as g, d as _, f as v, h as y, ja as b, ka as x, m as S, mo as C, no as w, oo as T, p as E, po as D, to as O, uo as k, xt as ee } from "./start-CdGyIAbZ.js";
import { resolve as A } from "node:path";
import { pipeline as j } from "node:stream/promises";
import { Transform as M } from "stream";
import { closeSync as N, openSync as P, readSync as F, statSync as I } from "node:fs";
import { t as L } from "./ledger-B-655rMX.js";
const R = {
	maxLeakShare(e, { summary: { leakShare: t, leaked: n, eligible: r }, leaks: i }) {
		if (t === null) return {
			code: "inconclusive",
			message: "maxLeakShare cannot be judged: no read is of a handled kind at or above the threshold. Check extensions and minLines."
		};
		if (t <= e) return;
		let a = S(t, e), o = i.flatMap(({ path: e }) => e ?? []).slice(0, 10);
		return {
			code: "over-limit",
			message: `${n} of ${u(r, "eligible read")} leaked, a share of ${a}, above maxLeakShare ${e}`,
			detail: o.join("\n")
		};
	},
	maxOverspendShare(e, { summary: { overspend: t, overspendShare: n, optimized: r }, routes: i }) {
		if (r === 0) return {
			code: "inconclusive",
			message: "maxOverspendShare cannot be judged: no read went through a tool."
		};
		let a = n ?? (t > 0 ? 1e400 : 0);
		if (a <= e) return;
		let o = a === 1e400 ? "no call saved any" : `that is a share of ${S(a, e)} of what the others saved`, s = i.filter((e) => e.overspend > 0).sort((e, t) => t.overspend - e.overspend);
		return {
			code: "over-limit",
			message: `calls returned ${u(t, "token")} more than plain reads, and ${o}, above maxOverspendShare ${e}`,
			detail: s.slice(0, 10).map(({ route: e, overspend: t }) => `${e ?? "other routes"}: ${u(t, "token")}`).join("\n")
		};
	},
	minMeasuredShare(e, { summary: { measuredShare: t } }) {
		if (t === null) return {
			code: "inconclusive",
			message: "minMeasuredShare cannot be judged: no call saved any tokens."
		};
		if (!(t >= e)) return {
			code: "over-limit",
			message: `a share of ${S(t, e)} of the saving rests on measured counts, below minMeasuredShare ${e}`
		};
	}
};
function limitProblems(e, t, n) {
	return Object.entries(R).flatMap(([r, i]) => {
		let a = e[r], o = typeof a == "number" && i(a, t);
		if (!o) return [];
		let s = n?.lineOf([
			"ledger",
			"limits",
			r
		]);
		return {
			...o,
			kind: null,
			id: null,
			file: n?.name,
			line: s
		};
	});
}
function findWarnings({ warningFacts: e }, { summary: t, routes: n }) {
	let { calls: r, failed: i, optimized: a, unmeasurable: o } = t, s = [], warn = (e, t) => s.push(c(e, t));
	return e.builtinRows === 0 && a > 0 && warn("no-builtin-reads", "No row has the route builtin_read, so a leak could not show. Record such reads with `lumen-bench meter --hook`."), o > 0 && o + i === r && warn("nothing-measured", "No call has a count, so the totals say nothing. If these were text files, see that `meter` finds them: it takes --root and --path-pointer."), s.push(...emptyReplyWarnings(e.emptyReplies, n)), i > 0 && warn("failed-calls", `${u(i, "call")} failed. A failure saves nothing, and its round is not priced.`), e.coarseDuplicates > 0 && warn("coarse-time", `${u(e.coarseDuplicates, "row")} collapsed as duplicates on a ts without seconds. Save the whole time, or add an id.`), e.tokenizers.size > 1 && warn("mixed-tokenizers", `The totals add up counts in ${[...e.tokenizers].sort().join(" and ")}.`), s;
}
function emptyReplyWarnings(e, t) {
	let n = t.filter(({ route: e, returned: t }) => e !== null && t === 0).slice(0, 10), r = n.map(({ route: e, calls: t }) => `The route ${e} returned no tokens in any of its ${u(t, "call")}, yet each is credited with its file and charged a round. If it is not a read, leave it out with \`ledger: { ignoreRoutes: [${JSON.stringify(e)}] }\`.`), i = e.ranked().filter(([e]) => !n.some(({ route: t }) => t === e)), a = f(i.map(([, { calls: e }]) => e));
	return a > 0 && r.push(`${u(a, "optimised read")} returned no tokens, which is counted as a saving. If a call failed, give its row \`error: true\`.`), r.map((e) => c("empty-reply", e));
}
// src/commands/ledger/counts.ts
var BadRow = class extends Error {};
const z = /^\+?(\d+)(?:[.,]0+)?$/, B = /^\+?([1-9]\d{0,2}([,.'\u2019\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/, V = /^\+?[1-9]\d{0,2}([.,])\d{3}$/, H = /^(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i, U = /^(?:|null|none|nan|n\/?a|#n\/a|\\N|-)$/i;
function isNoValue(e) {
	return U.test(e);
}
function parseCount(e, t, n) {
	if (t == null || typeof t == "string" && isNoValue(t.trim())) return null;
	let r = typeof t == "string" ? fromText(e, t.trim(), n) : t;
	if (Number.isSafeInteger(r) && r >= 0) return r;
	throw new BadRow(`${e} is ${x(t, 40)}, where a whole number of at least 0 belongs.`);
}
function fromText(e, t, n) {
	let r = H.exec(t);
	if (r) return fromScientific(e, r);
	let i = V.exec(t)?.[1];
	if (i !== void 0 && n === void 0) throw new BadRow(`${e} is "${t}", where "${i}" could mark thousands or decimals. Save counts without separators, or set ledger.thousands to "${i}".`);
	let a = i === void 0 ? [z, B] : [i === n ? B : z];
	for (let e of a) {
		let n = e.exec(t)?.[1];
		if (n !== void 0) return Number(n.replace(/\D/g, ""));
	}
}
function fromScientific(e, [t, n, r = "", i]) {
	if (r.length >= Number(i)) return Number(`${n}.${r}e${i}`);
	throw new BadRow(`${e} is "${t}", which may have been rounded. Save counts with all their digits.`);
}
// src/commands/ledger/format.ts
const W = "builtin_read", G = [
	"measured",
	"estimated",
	"unsupported"
], K = [
	"ts",
	"path",
	"lines",
	"route",
	"full_tokens",
	"returned_tokens"
], te = [
	"token_source",
	"tool",
	"id",
	"error",
	"partial",
	"tokenizer",
	"format"
];
function lettersOf(e) {
	return e.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}
function isBuiltinRead(e) {
	return e === "builtin_read" || lettersOf(e) === "builtinread";
}
const q = new Map([
	...[...K, ...te].flatMap((e) => [[e, e], [lettersOf(e), e]]),
	["routedvia", "route"],
	["tokensreturned", "returned_tokens"]
]);
function columnNamed(e) {
	return q.get(e) ?? q.get(lettersOf(e));
}
// src/commands/ledger/call.ts
function callFrom(e, t, n) {
	refuseLaterFormat(t);
	let r = routeOf(t), i = r === W, [a, o] = [sourceOf(t), flagOf(t, "error")], s = a !== "unsupported" && !o, count = (e, r) => s ? parseCount(e, t[e], n) ?? r ?? missing(e) : 0, c = count("full_tokens");
	return {
		line: e,
		ts: timeOf(t),
		id: optionalText(t, "id"),
		tool: optionalText(t, "tool"),
		route: r,
		path: O(s ? requiredText(t, "path") : textOf(t, "path")),
		lines: count("lines", i ? void 0 : 0),
		full: c,
		returned: count("returned_tokens", i ? c : void 0),
		statedTokens: s ? c : statedTokens(t, n),
		source: a,
		tokenizer: optionalText(t, "tokenizer"),
		failed: o,
		partial: flagOf(t, "partial")
	};
}
function routeOf(e) {
	let t = requiredText(e, "route");
	return isBuiltinRead(t) ? W : t;
}
function statedTokens(e, t) {
	let count = (n) => parseCount(n, e[n], t);
	try {
		return count("full_tokens") ?? count("returned_tokens") ?? 0;
	} catch {
		return 0;
	}
}
function missing(e) {
	throw new BadRow(`${e} is missing.`);
}
function textOf(e, t) {
	let n = e[t] ?? "";
	if (typeof n == "string") return n.trim();
	if (typeof n == "number" || typeof n == "boolean") return String(n);
	throw new BadRow(`${t} is ${x(n, 40)}, where text belongs.`);
}
function requiredText(e, t) {
	return textOf(e, t) || missing(t);
}
function optionalText(e, t) {
	let n = textOf(e, t);
	return isNoValue(n) ? "" : n;
}
function timeOf(e) {
	let t = requiredText(e, "ts");
	if (/\d/.test(t)) return t;
	throw new BadRow(`ts is ${x(t, 40)}, where a time belongs.`);
}
function sourceOf(e) {
	let t = optionalText(e, "token_source").toLowerCase();
	if (t === "" || t === "unknown") return "unknown";
	let n = G.find((e) => e === t);
	if (n) return n;
	throw new BadRow(`token_source is ${x(e.token_source, 40)}. Valid: ${G.join(", ")}.`);
}
function flagOf(e, t) {
	let n = optionalText(e, t);
	if (/^(?:|false|no|0)$/i.test(n)) return !1;
	if (/^(?:true|yes|1)$/i.test(n)) return !0;
	throw new BadRow(`${t} is ${x(n, 40)}, where true or false belongs.`);
}
function refuseLaterFormat({ format: e }) {
	if (Number(e) > 1) throw new BadRow(`the row has format ${Number(e)}, from a later release. Upgrade lumen-bench.`);
}
// node_modules/csv-parse/lib/utils/is_object.js
const is_object = function(e) {
	return typeof e == "object" && !!e && !Array.isArray(e);
};
// node_modules/csv-parse/lib/api/CsvError.js
var J = class CsvError extends Error {
	constructor(e, t, n, ...r) {
		Array.isArray(t) && (t = t.join(" ").trim()), super(t), Error.captureStackTrace !== void 0 && Error.captureStackTrace(this, CsvError), this.code = e;
		for (let e of r) for (let t in e) {
			let r = e[t];
			this[t] = Buffer.isBuffer(r) ? r.toString(n.encoding) : r == null ? r : JSON.parse(JSON.stringify(r));
		}
	}
};
// node_modules/csv-parse/lib/api/normalize_columns_array.js
const normalize_columns_array = function(e) {
	let t = [];
	for (let n = 0, r = e.length; n < r; n++) {
		let r = e[n];
		if (r == null || r === !1) t[n] = { disabled: !0 };
		else if (typeof r == "string" || typeof r == "number") t[n] = { name: `${r}` };
		else if (is_object(r)) {
			if (typeof r.name != "string") throw new J("CSV_OPTION_COLUMNS_MISSING_NAME", [
				"Option columns missing name:",
				`property "name" is required at position ${n}`,
				"when column is an object literal"
			]);
			t[n] = r;
		} else throw new J("CSV_INVALID_COLUMN_DEFINITION", [
			"Invalid column definition:",
			"expect a string or a literal object,",
			`got ${JSON.stringify(r)} at position ${n}`
		]);
	}
	return t;
};
// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
	constructor(e = 100) {
		this.size = e, this.length = 0, this.buf = Buffer.allocUnsafe(e);
	}
	prepend(e) {
		if (Buffer.isBuffer(e)) {
			let t = this.length + e.length;
			if (t >= this.size && (this.resize(), t >= this.size)) throw Error("INVALID_BUFFER_STATE");
			let n = this.buf;
			this.buf = Buffer.allocUnsafe(this.size), e.copy(this.buf, 0), n.copy(this.buf, e.length), this.length += e.length;
		} else {
			let t = this.length++;
			t === this.size && this.resize();
			let n = this.clone();
			this.buf[0] = e, n.copy(this.buf, 1, 0, t);
		}
	}
	append(e) {
		let t = this.length++;
		t === this.size && this.resize(), this.buf[t] = e;
	}
	clone() {
		return Buffer.from(this.buf.slice(0, this.length));
	}
	resize() {
		let e = this.length;
		this.size *= 2;
		let t = Buffer.allocUnsafe(this.size);
		this.buf.copy(t, 0, 0, e), this.buf = t;
	}
	toString(e) {
		return e ? this.buf.toString(e, 0, this.length) : Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
	}
	toJSON() {
		return this.toString("utf8");
	}
	reset() {
		this.length = 0;
	}
};
// node_modules/csv-parse/lib/api/init_state.js
const init_state = function(e) {
	let t = [
		32,
		9,
		10,
		13,
		12,
		11,
		160,
		5760,
		8192,
		8193,
		8194,
		8195,
		8196,
		8197,
		8198,
		8199,
		8200,
		8201,
		8202,
		8232,
		8233,
		8239,
		8287,
		12288,
		65279
	].reduce((t, n) => {
		let r = Buffer.from(String.fromCharCode(n), e.encoding);
		return n !== 63 && r.length === 1 && r[0] === 63 || t.push(r), t;
	}, []), n = new Uint8Array(256);
	for (let e of t) n[e[0]] = 1;
	return {
		bomSkipped: !1,
		bufBytesStart: 0,
		castField: e.cast_function,
		commenting: !1,
		delimiterBufPrevious: void 0,
		delimiterDiscovered: !1,
		error: void 0,
		enabled: e.from_line === 1,
		escaping: !1,
		escapeIsQuote: Buffer.isBuffer(e.escape) && Buffer.isBuffer(e.quote) && Buffer.compare(e.escape, e.quote) === 0,
		expectedRecordLength: Array.isArray(e.columns) ? e.columns.length : void 0,
		field: new ResizeableBuffer(20),
		firstLineToHeaders: e.cast_first_line_to_header,
		needMoreDataSize: Math.max(e.comment === null ? 0 : e.comment.length, ...e.delimiter ? e.delimiter.map((e) => e.length) : [], +!!e.delimiter_auto, e.quote === null ? 0 : e.quote.length, ...t.map((e) => e.length)),
		previousBuf: void 0,
		quoting: !1,
		stop: !1,
		rawBuffer: new ResizeableBuffer(100),
		record: [],
		recordHasError: !1,
		record_length: 0,
		recordDelimiterMaxLength: e.record_delimiter.length === 0 ? 0 : Math.max(...e.record_delimiter.map((e) => e.length)),
		trimChars: [Buffer.from(" ", e.encoding)[0], Buffer.from("	", e.encoding)[0]],
		wasQuoting: !1,
		wasRowDelimiter: !1,
		timchars: t,
		timcharFirstBytes: n
	};
}, underscore = function(e) {
	return e.replace(/([A-Z])/g, function(e, t) {
		return "_" + t.toLowerCase();
	});
}, normalize_options = function(e) {
	let t = {};
	for (let n in e) t[underscore(n)] = e[n];
	if (t.encoding === void 0 || t.encoding === !0) t.encoding = "utf8";
	else if (t.encoding === null || t.encoding === !1) t.encoding = null;
	else if (typeof t.encoding != "string" && t.encoding !== null) throw new J("CSV_INVALID_OPTION_ENCODING", [
		"Invalid option encoding:",
		"encoding must be a string or null to return a buffer,",
		`got ${JSON.stringify(t.encoding)}`
	], t);
	if (t.bom === void 0 || t.bom === null || t.bom === !1) t.bom = !1;
	else if (t.bom !== !0) throw new J("CSV_INVALID_OPTION_BOM", [
		"Invalid option bom:",
		"bom must be true,",
		`got ${JSON.stringify(t.bom)}`
	], t);
	if (t.cast_function = null, t.cast === void 0 || t.cast === null || t.cast === !1 || t.cast === "") t.cast = void 0;
	else if (typeof t.cast == "function") t.cast_function = t.cast, t.cast = !0;
	else if (t.cast !== !0) throw new J("CSV_INVALID_OPTION_CAST", [
		"Invalid option cast:",
		"cast must be true or a function,",
		`got ${JSON.stringify(t.cast)}`
	], t);
	if (t.cast_date === void 0 || t.cast_date === null || t.cast_date === !1 || t.cast_date === "") t.cast_date = !1;
	else if (t.cast_date === !0) t.cast_date = function(e) {
		let t = Date.parse(e);
		return isNaN(t) ? e : new Date(t);
	};
	else if (typeof t.cast_date != "function") throw new J("CSV_INVALID_OPTION_CAST_DATE", [
		"Invalid option cast_date:",
		"cast_date must be true or a function,",
		`got ${JSON.stringify(t.cast_date)}`
	], t);
	if (t.cast_first_line_to_header = void 0, t.columns === !0) t.cast_first_line_to_header = void 0;
	else if (typeof t.columns == "function") t.cast_first_line_to_header = t.columns, t.columns = !0;
	else if (Array.isArray(t.columns)) t.columns = normalize_columns_array(t.columns);
	else if (t.columns === void 0 || t.columns === null || t.columns === !1) t.columns = !1;
	else throw new J("CSV_INVALID_OPTION_COLUMNS", [
		"Invalid option columns:",
		"expect an array, a function or true,",
		`got ${JSON.stringify(t.columns)}`
	], t);
	if (t.group_columns_by_name === void 0 || t.group_columns_by_name === null || t.group_columns_by_name === !1) t.group_columns_by_name = !1;
	else if (t.group_columns_by_name !== !0) throw new J("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME", [
		"Invalid option group_columns_by_name:",
		"expect an boolean,",
		`got ${JSON.stringify(t.group_columns_by_name)}`
	], t);
	else if (t.columns === !1) throw new J("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME", ["Invalid option group_columns_by_name:", "the `columns` mode must be activated."], t);
	if (t.comment === void 0 || t.comment === null || t.comment === !1 || t.comment === "") t.comment = null;
	else if (typeof t.comment == "string" && (t.comment = Buffer.from(t.comment, t.encoding)), !Buffer.isBuffer(t.comment)) throw new J("CSV_INVALID_OPTION_COMMENT", [
		"Invalid option comment:",
		"comment must be a buffer or a string,",
		`got ${JSON.stringify(t.comment)}`
	], t);
	if (t.comment_no_infix === void 0 || t.comment_no_infix === null || t.comment_no_infix === !1) t.comment_no_infix = !1;
	else if (t.comment_no_infix !== !0) throw new J("CSV_INVALID_OPTION_COMMENT", [
		"Invalid option comment_no_infix:",
		"value must be a boolean,",
		`got ${JSON.stringify(t.comment_no_infix)}`
	], t);
	if (t.delimiter_auto === void 0 || t.delimiter_auto === null || t.delimiter_auto === !1) t.delimiter_auto = !1;
	else if (t.delimiter_auto === !0) t.delimiter_auto = {};
	else if (!is_object(t.delimiter_auto)) throw new J("CSV_INVALID_OPTION_DELIMITER_AUTO", [
		"Invalid option delimiter_auto:",
		"delimiter_auto must be a boolean or a configuration object,",
		`got ${JSON.stringify(t.delimiter_auto)}`
	], t);
	if (t.delimiter_auto) {
		if (t.delimiter_auto.preferred === void 0) t.delimiter_auto.preferred = {
			44: 1.8,
			9: 1.8,
			59: 1.6,
			32: 1.6,
			58: 1.5,
			46: 1.4,
			47: 1.4
		};
		else if (!is_object(t.delimiter_auto.preferred)) throw new J("CSV_INVALID_OPTION_DELIMITER_AUTO", [
			"Invalid option delimiter_auto:",
			"preferred must be an object,",
			`got ${JSON.stringify(t.delimiter_auto.preferred)}`
		], t);
		if (t.delimiter_auto.score === void 0) t.delimiter_auto.score = (e, t) => (e.total - e.std) * (t.preferred[e.char_code] || 1);
		else if (typeof t.delimiter_auto.score != "function") throw new J("CSV_INVALID_OPTION_DELIMITER_AUTO", [
			"Invalid option delimiter_auto:",
			"score must be a function,",
			`got ${JSON.stringify(t.delimiter_auto.score)}`
		], t);
		if (t.delimiter_auto.size === void 0) t.delimiter_auto.size = 2048;
		else if (typeof t.delimiter_auto.size != "number") throw new J("CSV_INVALID_OPTION_DELIMITER_AUTO", [
			"Invalid option delimiter_auto:",
			"size must be a number,",
			`got ${JSON.stringify(t.delimiter_auto.size)}`
		], t);
	}
	let n = JSON.stringify(t.delimiter);
	if (t.delimiter_auto !== !1 && (t.delimiter = []), Array.isArray(t.delimiter) || ((t.delimiter === void 0 || t.delimiter === null || t.delimiter === !1) && (t.delimiter = Buffer.from(",", t.encoding)), t.delimiter = [t.delimiter]), t.delimiter = t.delimiter.map(function(e) {
		if (typeof e == "string" && (e = Buffer.from(e, t.encoding)), !Buffer.isBuffer(e) || e.length === 0) throw new J("CSV_INVALID_OPTION_DELIMITER", [
			"Invalid option delimiter:",
			"delimiter must be a non empty string or buffer or array of string|buffer,",
			`got ${n}`
		], t);
		return e;
	}), t.escape === void 0 || t.escape === !0 ? t.escape = Buffer.from("\"", t.encoding) : typeof t.escape == "string" ? t.escape = Buffer.from(t.escape, t.encoding) : (t.escape === null || t.escape === !1) && (t.escape = null), t.escape !== null && !Buffer.isBuffer(t.escape)) throw Error(`Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(t.escape)}`);
	if (t.from === void 0 || t.from === null) t.from = 1;
	else if (typeof t.from == "string" && /\d+/.test(t.from) && (t.from = parseInt(t.from)), Number.isInteger(t.from)) {
		if (t.from < 0) throw Error(`Invalid Option: from must be a positive integer, got ${JSON.stringify(e.from)}`);
	} else throw Error(`Invalid Option: from must be an integer, got ${JSON.stringify(t.from)}`);
	if (t.from_line === void 0 || t.from_line === null) t.from_line = 1;
	else if (typeof t.from_line == "string" && /\d+/.test(t.from_line) && (t.from_line = parseInt(t.from_line)), Number.isInteger(t.from_line)) {
		if (t.from_line <= 0) throw Error(`Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(e.from_line)}`);
	} else throw Error(`Invalid Option: from_line must be an integer, got ${JSON.stringify(e.from_line)}`);
	if (t.ignore_last_delimiters === void 0 || t.ignore_last_delimiters === null) t.ignore_last_delimiters = !1;
	else if (typeof t.ignore_last_delimiters == "number") t.ignore_last_delimiters = Math.floor(t.ignore_last_delimiters), t.ignore_last_delimiters === 0 && (t.ignore_last_delimiters = !1);
	else if (typeof t.ignore_last_delimiters != "boolean") throw new J("CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS", [
		"Invalid option `ignore_last_delimiters`:",
		"the value must be a boolean value or an integer,",
		`got ${JSON.stringify(t.ignore_last_delimiters)}`
	], t);
	if (t.ignore_last_delimiters === !0 && t.columns === !1) throw new J("CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS", ["The option `ignore_last_delimiters`", "requires the activation of the `columns` option"], t);
	if (t.info === void 0 || t.info === null || t.info === !1) t.info = !1;
	else if (t.info !== !0) throw Error(`Invalid Option: info must be true, got ${JSON.stringify(t.info)}`);
	if (t.max_record_size === void 0 || t.max_record_size === null || t.max_record_size === !1) t.max_record_size = 0;
	else if (!(Number.isInteger(t.max_record_size) && t.max_record_size >= 0)) {
		if (typeof t.max_record_size == "string" && /\d+/.test(t.max_record_size)) t.max_record_size = parseInt(t.max_record_size);
		else throw Error(`Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(t.max_record_size)}`);
	}
	if (t.objname === void 0 || t.objname === null || t.objname === !1) t.objname = void 0;
	else if (Buffer.isBuffer(t.objname)) {
		if (t.objname.length === 0) throw Error("Invalid Option: objname must be a non empty buffer");
		t.encoding === null || (t.objname = t.objname.toString(t.encoding));
	} else if (typeof t.objname == "string") {
		if (t.objname.length === 0) throw Error("Invalid Option: objname must be a non empty string");
	} else if (typeof t.objname != "number") throw Error(`Invalid Option: objname must be a string or a buffer, got ${t.objname}`);
	if (t.objname !== void 0) {
		if (typeof t.objname == "number") {
			if (t.columns !== !1) throw Error("Invalid Option: objname index cannot be combined with columns or be defined as a field");
		} else if (t.columns === !1) throw Error("Invalid Option: objname field must be combined with columns or be defined as an index");
	}
	if (t.on_record === void 0 || t.on_record === null) t.on_record = void 0;
	else if (typeof t.on_record != "function") throw new J("CSV_INVALID_OPTION_ON_RECORD", [
		"Invalid option `on_record`:",
		"expect a function,",
		`got ${JSON.stringify(t.on_record)}`
	], t);
	if (t.on_skip !== void 0 && t.on_skip !== null && typeof t.on_skip != "function") throw Error(`Invalid Option: on_skip must be a function, got ${JSON.stringify(t.on_skip)}`);
	if (t.quote === null || t.quote === !1 || t.quote === "") t.quote = null;
	else if (t.quote === void 0 || t.quote === !0 ? t.quote = Buffer.from("\"", t.encoding) : typeof t.quote == "string" && (t.quote = Buffer.from(t.quote, t.encoding)), !Buffer.isBuffer(t.quote)) throw Error(`Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(t.quote)}`);
	if (t.raw === void 0 || t.raw === null || t.raw === !1) t.raw = !1;
	else if (t.raw !== !0) throw Error(`Invalid Option: raw must be true, got ${JSON.stringify(t.raw)}`);
	if (t.record_delimiter === void 0) t.record_delimiter = [];
	else if (typeof t.record_delimiter == "string" || Buffer.isBuffer(t.record_delimiter)) {
		if (t.record_delimiter.length === 0) throw new J("CSV_INVALID_OPTION_RECORD_DELIMITER", [
			"Invalid option `record_delimiter`:",
			"value must be a non empty string or buffer,",
			`got ${JSON.stringify(t.record_delimiter)}`
		], t);
		t.record_delimiter = [t.record_delimiter];
	} else if (!Array.isArray(t.record_delimiter)) throw new J("CSV_INVALID_OPTION_RECORD_DELIMITER", [
		"Invalid option `record_delimiter`:",
		"value must be a string, a buffer or array of string|buffer,",
		`got ${JSON.stringify(t.record_delimiter)}`
	], t);
	if (t.record_delimiter = t.record_delimiter.map(function(e, n) {
		if (typeof e != "string" && !Buffer.isBuffer(e)) throw new J("CSV_INVALID_OPTION_RECORD_DELIMITER", [
			"Invalid option `record_delimiter`:",
			"value must be a string, a buffer or array of string|buffer",
			`at index ${n},`,
			`got ${JSON.stringify(e)}`
		], t);
		if (e.length === 0) throw new J("CSV_INVALID_OPTION_RECORD_DELIMITER", [
			"Invalid option `record_delimiter`:",
			"value must be a non empty string or buffer",
			`at index ${n},`,
			`got ${JSON.stringify(e)}`
		], t);
		return typeof e == "string" && (e = Buffer.from(e, t.encoding)), e;
	}), typeof t.relax_column_count != "boolean") {
		if (t.relax_column_count === void 0 || t.relax_column_count === null) t.relax_column_count = !1;
		else throw Error(`Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(t.relax_column_count)}`);
	}
	if (typeof t.relax_column_count_less != "boolean") {
		if (t.relax_column_count_less === void 0 || t.relax_column_count_less === null) t.relax_column_count_less = !1;
		else throw Error(`Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(t.relax_column_count_less)}`);
	}
	if (typeof t.relax_column_count_more != "boolean") {
		if (t.relax_column_count_more === void 0 || t.relax_column_count_more === null) t.relax_column_count_more = !1;
		else throw Error(`Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(t.relax_column_count_more)}`);
	}
	if (typeof t.relax_quotes != "boolean") {
		if (t.relax_quotes === void 0 || t.relax_quotes === null) t.relax_quotes = !1;
		else throw Error(`Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(t.relax_quotes)}`);
	}
	if (typeof t.skip_empty_lines != "boolean") {
		if (t.skip_empty_lines === void 0 || t.skip_empty_lines === null) t.skip_empty_lines = !1;
		else throw Error(`Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(t.skip_empty_lines)}`);
	}
	if (typeof t.skip_records_with_empty_values != "boolean") {
		if (t.skip_records_with_empty_values === void 0 || t.skip_records_with_empty_values === null) t.skip_records_with_empty_values = !1;
		else throw Error(`Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(t.skip_records_with_empty_values)}`);
	}
	if (typeof t.skip_records_with_error != "boolean") {
		if (t.skip_records_with_error === void 0 || t.skip_records_with_error === null) t.skip_records_with_error = !1;
		else throw Error(`Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(t.skip_records_with_error)}`);
	}
	if (t.rtrim === void 0 || t.rtrim === null || t.rtrim === !1) t.rtrim = !1;
	else if (t.rtrim !== !0) throw Error(`Invalid Option: rtrim must be a boolean, got ${JSON.stringify(t.rtrim)}`);
	if (t.ltrim === void 0 || t.ltrim === null || t.ltrim === !1) t.ltrim = !1;
	else if (t.ltrim !== !0) throw Error(`Invalid Option: ltrim must be a boolean, got ${JSON.stringify(t.ltrim)}`);
	if (t.trim === void 0 || t.trim === null || t.trim === !1) t.trim = !1;
	else if (t.trim !== !0) throw Error(`Invalid Option: trim must be a boolean, got ${JSON.stringify(t.trim)}`);
	if (t.trim === !0 && e.ltrim !== !1 ? t.ltrim = !0 : t.ltrim !== !0 && (t.ltrim = !1), t.trim === !0 && e.rtrim !== !1 ? t.rtrim = !0 : t.rtrim !== !0 && (t.rtrim = !1), t.to === void 0 || t.to === null) t.to = -1;
	else if (t.to !== -1) {
		if (typeof t.to == "string" && /\d+/.test(t.to) && (t.to = parseInt(t.to)), Number.isInteger(t.to)) {
			if (t.to <= 0) throw Error(`Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(e.to)}`);
		} else throw Error(`Invalid Option: to must be an integer, got ${JSON.stringify(e.to)}`);
	}
	if (t.to_line === void 0 || t.to_line === null) t.to_line = -1;
	else if (t.to_line !== -1) {
		if (typeof t.to_line == "string" && /\d+/.test(t.to_line) && (t.to_line = parseInt(t.to_line)), Number.isInteger(t.to_line)) {
			if (t.to_line <= 0) throw Error(`Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(e.to_line)}`);
		} else throw Error(`Invalid Option: to_line must be an integer, got ${JSON.stringify(e.to_line)}`);
	}
	return t;
}, delimiter_discover = function(e, t) {
	t || ({delimiter_auto: t} = normalize_options({ delimiter_auto: !0 })), typeof e == "string" && (e = Buffer.from(e)), Buffer.isBuffer(e) && (e = ((e) => {
		let t = [], n = transform({ delimiter: [] }).parse(e, !0, (e) => t.push(e), () => {});
		if (n !== void 0) throw n;
		return t;
	})(e));
	let n = Array(127).fill().map(() => ({ lines: [] }));
	e.map(([e], t) => {
		for (let r = 0, i = e.length; r < i; r++) {
			let i = e.charCodeAt(r);
			n[i].lines[t] === void 0 && (n[i].lines[t] = 0), n[i].lines[t]++;
		}
	}), n.map((e, n) => {
		e.char_code = n, e.std = std(e.lines), e.total = e.lines.reduce((e, t) => e + t, 0), e.preferred = !!t.preferred[n], e.score = t.score(e, t);
	});
	let r = n.reduce((e, t) => e.score > t.score ? e : t, {});
	return String.fromCharCode(r.char_code);
}, std = function(e) {
	let t = e.length;
	if (t === 0) return 0;
	let n = e.reduce((e, t) => e + t) / t;
	return Math.sqrt(e.map((e) => (e - n) ** 2).reduce((e, t) => e + t) / t);
}, isRecordEmpty = function(e) {
	return e.every((e) => e == null || e.toString && e.toString().trim() === "");
}, Y = {
	utf8: Buffer.from([
		239,
		187,
		191
	]),
	utf16le: Buffer.from([255, 254])
}, transform = function(e = {}) {
	let t = {
		bytes: 0,
		bytes_records: 0,
		comment_lines: 0,
		empty_lines: 0,
		invalid_field_length: 0,
		lines: 1,
		records: 0
	}, n = normalize_options(e);
	return {
		info: t,
		original_options: e,
		options: n,
		state: init_state(n),
		__needMoreData: function(e, t, n) {
			if (n) return !1;
			let { encoding: r, escape: i, quote: a } = this.options, { quoting: o, needMoreDataSize: s, recordDelimiterMaxLength: c } = this.state;
			return t - e - 1 < Math.max(s, c === 0 ? Buffer.from("\r\n", r).length : c, o ? (i === null ? 0 : i.length) + a.length : 0, o ? a.length + c : 0);
		},
		parse: function(e, t, n, r) {
			let { bom: i, comment_no_infix: a, delimiter_auto: o, encoding: s, from_line: c, ltrim: l, max_record_size: u, raw: d, relax_quotes: f, rtrim: p, skip_empty_lines: m, to: h, to_line: g } = this.options, { comment: _, escape: v, quote: y, record_delimiter: b } = this.options, { bomSkipped: x, delimiterDiscovered: S, delimiterBufPrevious: C, rawBuffer: w, escapeIsQuote: T } = this.state;
			if (!S && o) {
				let n;
				if (n = C === void 0 ? e : C !== void 0 && e === void 0 ? C : Buffer.concat([C, e]), e = void 0, t || n.length > o.size) this.options.delimiter = [Buffer.from(delimiter_discover(n, this.options.delimiter_auto))], this.state.previousBuf = n, this.state.delimiterBufPrevious = void 0, this.state.delimiterDiscovered = !0;
				else {
					this.state.delimiterBufPrevious = n;
					return;
				}
			}
			let { previousBuf: E } = this.state, D;
			if (E === void 0) {
				if (e === void 0) {
					r();
					return;
				}
				D = e;
			} else D = E !== void 0 && e === void 0 ? E : Buffer.concat([E, e]);
			if (x === !1) {
				if (i === !1) this.state.bomSkipped = !0;
				else if (D.length < 3) {
					if (t === !1) {
						this.state.previousBuf = D;
						return;
					}
				} else {
					for (let e in Y) if (Y[e].compare(D, 0, Y[e].length) === 0) {
						let t = Y[e].length;
						this.state.bufBytesStart += t, D = D.slice(t);
						let n = normalize_options({
							...this.original_options,
							encoding: e
						});
						for (let e in n) this.options[e] = n[e];
						({comment: _, escape: v, quote: y} = this.options);
						break;
					}
					this.state.bomSkipped = !0;
				}
			}
			let O = D.length, k = 0;
			for (; k < O && !this.__needMoreData(k, O, t); k++) {
				if (this.state.wasRowDelimiter === !0 && (this.info.lines++, this.state.wasRowDelimiter = !1), g !== -1 && this.info.lines > g) {
					this.state.stop = !0, r();
					return;
				}
				this.state.quoting === !1 && b.length === 0 && this.__autoDiscoverRecordDelimiter(D, k) && (b = this.options.record_delimiter);
				let e = D[k];
				if (d === !0 && w.append(e), (e === 13 || e === 10) && this.state.wasRowDelimiter === !1 && (this.state.wasRowDelimiter = !0), this.state.escaping === !0) this.state.escaping = !1;
				else {
					if (v !== null && this.state.quoting === !0 && this.__isEscape(D, k, e) && k + v.length < O) {
						if (T) {
							if (this.__isQuote(D, k + v.length)) {
								this.state.escaping = !0, k += v.length - 1;
								continue;
							}
						} else {
							this.state.escaping = !0, k += v.length - 1;
							continue;
						}
					}
					if (this.state.commenting === !1 && this.__isQuote(D, k)) {
						if (this.state.quoting === !0) {
							let t = D[k + y.length], n = p && this.__isCharTrimable(D, k + y.length), r = _ !== null && this.__compareBytes(_, D, k + y.length, t), i = this.__isDelimiter(D, k + y.length, t), a = b.length === 0 ? this.__autoDiscoverRecordDelimiter(D, k + y.length) : this.__isRecordDelimiter(t, D, k + y.length);
							if (v !== null && this.__isEscape(D, k, e) && this.__isQuote(D, k + v.length)) k += v.length - 1;
							else if (!t || i || a || r || n) {
								this.state.quoting = !1, this.state.wasQuoting = !0, k += y.length - 1;
								continue;
							} else if (f === !1) {
								let e = this.__error(new J("CSV_INVALID_CLOSING_QUOTE", [
									"Invalid Closing Quote:",
									`got "${String.fromCharCode(t)}"`,
									`at line ${this.info.lines}`,
									"instead of delimiter, record delimiter, trimable character",
									"(if activated) or comment"
								], this.options, this.__infoField()));
								if (e !== void 0) return e;
							} else this.state.quoting = !1, this.state.wasQuoting = !0, this.state.field.prepend(y), k += y.length - 1;
						} else if (this.state.field.length !== 0) {
							if (f === !1) {
								let e = this.__infoField(), t = Object.keys(Y).map((e) => Y[e].equals(this.state.field.toString()) ? e : !1).filter(Boolean)[0], n = this.__error(new J("INVALID_OPENING_QUOTE", [
									"Invalid Opening Quote:",
									`a quote is found on field ${JSON.stringify(e.column)} at line ${e.lines}, value is ${JSON.stringify(this.state.field.toString(s))}`,
									t ? `(${t} bom)` : void 0
								], this.options, e, { field: this.state.field }));
								if (n !== void 0) return n;
							}
						} else {
							this.state.quoting = !0, k += y.length - 1;
							continue;
						}
					}
					if (this.state.quoting === !1) {
						let t = this.__isRecordDelimiter(e, D, k);
						if (t !== 0) {
							if (this.state.commenting && this.state.wasQuoting === !1 && this.state.record.length === 0 && this.state.field.length === 0) this.info.comment_lines++;
							else {
								if (this.state.enabled === !1 && this.info.lines + +(this.state.wasRowDelimiter === !0) >= c) {
									this.state.enabled = !0, this.__resetField(), this.__resetRecord(), k += t - 1;
									continue;
								}
								if (m === !0 && this.state.wasQuoting === !1 && this.state.record.length === 0 && this.state.field.length === 0) {
									this.info.empty_lines++, k += t - 1;
									continue;
								}
								this.info.bytes = this.state.bufBytesStart + k;
								let e = this.__onField();
								if (e !== void 0) return e;
								this.info.bytes = this.state.bufBytesStart + k + t;
								let i = this.__onRecord(n);
								if (i !== void 0) return i;
								if (h !== -1 && this.info.records >= h) {
									this.state.stop = !0, r();
									return;
								}
							}
							this.state.commenting = !1, k += t - 1;
							continue;
						}
						if (this.state.commenting) continue;
						if (_ !== null && (a === !1 || this.state.record.length === 0 && this.state.field.length === 0) && this.__compareBytes(_, D, k, e) !== 0) {
							this.state.commenting = !0;
							continue;
						}
						let i = this.__isDelimiter(D, k, e);
						if (i !== 0) {
							this.info.bytes = this.state.bufBytesStart + k;
							let e = this.__onField();
							if (e !== void 0) return e;
							k += i - 1;
							continue;
						}
					}
				}
				if (this.state.commenting === !1 && u !== 0 && this.state.record_length + this.state.field.length > u) return this.__error(new J("CSV_MAX_RECORD_SIZE", [
					"Max Record Size:",
					"record exceed the maximum number of tolerated bytes",
					`of ${u}`,
					`at line ${this.info.lines}`
				], this.options, this.__infoField()));
				let t = l === !1 || this.state.quoting === !0 || this.state.field.length !== 0 || !this.__isCharTrimable(D, k), i = p === !1 || this.state.wasQuoting === !1;
				if (t === !0 && i === !0) this.state.field.append(e);
				else if (p === !0 && !this.__isCharTrimable(D, k)) return this.__error(new J("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE", [
					"Invalid Closing Quote:",
					"found non trimable byte after quote",
					`at line ${this.info.lines}`
				], this.options, this.__infoField()));
				else t === !1 && (k += this.__isCharTrimable(D, k) - 1);
			}
			if (t === !0) {
				if (this.state.quoting === !0) {
					let e = this.__error(new J("CSV_QUOTE_NOT_CLOSED", ["Quote Not Closed:", `the parsing is finished with an opening quote at line ${this.info.lines}`], this.options, this.__infoField()));
					if (e !== void 0) return e;
				} else if (this.state.wasQuoting === !0 || this.state.record.length !== 0 || this.state.field.length !== 0) {
					this.info.bytes = this.state.bufBytesStart + k;
					let e = this.__onField();
					if (e !== void 0) return e;
					let t = this.__onRecord(n);
					if (t !== void 0) return t;
				} else this.state.wasRowDelimiter === !0 ? this.info.empty_lines++ : this.state.commenting === !0 && this.info.comment_lines++;
			} else this.state.bufBytesStart += k, this.state.previousBuf = D.slice(k);
			this.state.wasRowDelimiter === !0 && (this.info.lines++, this.state.wasRowDelimiter = !1);
		},
		__onRecord: function(e) {
			let { columns: t, group_columns_by_name: n, encoding: r, info: i, from: a, relax_column_count: o, relax_column_count_less: s, relax_column_count_more: c, raw: l, skip_records_with_empty_values: u } = this.options, { enabled: d, record: f } = this.state;
			if (d === !1) return this.__resetRecord();
			let p = f.length;
			if (t === !0) {
				if (u === !0 && isRecordEmpty(f)) {
					this.__resetRecord();
					return;
				}
				return this.__firstLineToColumns(f);
			}
			if (t === !1 && this.info.records === 0 && (this.state.expectedRecordLength = p), p !== this.state.expectedRecordLength) {
				let e = t === !1 ? new J("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH", [
					"Invalid Record Length:",
					`expect ${this.state.expectedRecordLength},`,
					`got ${p} on line ${this.info.lines}`
				], this.options, this.__infoField(), { record: f }) : new J("CSV_RECORD_INCONSISTENT_COLUMNS", [
					"Invalid Record Length:",
					`columns length is ${t.length},`,
					`got ${p} on line ${this.info.lines}`
				], this.options, this.__infoField(), { record: f });
				if (o === !0 || s === !0 && p < this.state.expectedRecordLength || c === !0 && p > this.state.expectedRecordLength) this.info.invalid_field_length++, this.state.error = e;
				else {
					let t = this.__error(e);
					if (t) return t;
				}
			}
			if (u === !0 && isRecordEmpty(f)) this.__resetRecord();
			else if (this.state.recordHasError === !0) this.__resetRecord(), this.state.recordHasError = !1;
			else {
				if (this.info.records++, a === 1 || this.info.records >= a) {
					let { objname: a } = this.options;
					if (t !== !1) {
						let o = {};
						for (let e = 0, r = f.length; e < r; e++) t[e] === void 0 || t[e].disabled || (n === !0 && Object.hasOwn(o, t[e].name) ? Array.isArray(o[t[e].name]) ? o[t[e].name] = o[t[e].name].concat(f[e]) : o[t[e].name] = [o[t[e].name], f[e]] : Object.defineProperty(o, t[e].name, {
							value: f[e],
							enumerable: !0,
							writable: !0,
							configurable: !0
						}));
						if (l === !0 || i === !0) {
							let t = Object.assign({ record: o }, l === !0 ? { raw: this.state.rawBuffer.toString(r) } : {}, i === !0 ? { info: this.__infoRecord() } : {}), n = this.__push(a === void 0 ? t : [o[a], t], e);
							if (n) return n;
						} else {
							let t = this.__push(a === void 0 ? o : [o[a], o], e);
							if (t) return t;
						}
					} else if (l === !0 || i === !0) {
						let t = Object.assign({ record: f }, l === !0 ? { raw: this.state.rawBuffer.toString(r) } : {}, i === !0 ? { info: this.__infoRecord() } : {}), n = this.__push(a === void 0 ? t : [f[a], t], e);
						if (n) return n;
					} else {
						let t = this.__push(a === void 0 ? f : [f[a], f], e);
						if (t) return t;
					}
				}
				this.__resetRecord();
			}
		},
		__firstLineToColumns: function(e) {
			let { firstLineToHeaders: t } = this.state;
			try {
				let n = t === void 0 ? e : t.call(null, e);
				if (!Array.isArray(n)) return this.__error(new J("CSV_INVALID_COLUMN_MAPPING", [
					"Invalid Column Mapping:",
					"expect an array from column function,",
					`got ${JSON.stringify(n)}`
				], this.options, this.__infoField(), { headers: n }));
				let r = normalize_columns_array(n);
				this.state.expectedRecordLength = r.length, this.options.columns = r, this.__resetRecord();
			} catch (e) {
				return e;
			}
		},
		__resetRecord: function() {
			this.options.raw === !0 && this.state.rawBuffer.reset(), this.state.error = void 0, this.state.record = [], this.state.record_length = 0;
		},
		__onField: function() {
			let { cast: e, encoding: t, rtrim: n, max_record_size: r } = this.options, { enabled: i, wasQuoting: a } = this.state;
			if (i === !1) return this.__resetField();
			let o = this.state.field.toString(t);
			if (n === !0 && a === !1 && (o = o.trimRight()), e === !0) {
				let [e, t] = this.__cast(o);
				if (e !== void 0) return e;
				o = t;
			}
			this.state.record.push(o), r !== 0 && typeof o == "string" && (this.state.record_length += o.length), this.__resetField();
		},
		__resetField: function() {
			this.state.field.reset(), this.state.wasQuoting = !1;
		},
		__push: function(e, t) {
			let { on_record: n } = this.options;
			if (n !== void 0) {
				let t = this.__infoRecord();
				try {
					e = n.call(null, e, t);
				} catch (e) {
					return e;
				}
				if (e == null) return;
			}
			this.info.bytes_records += this.info.bytes, t(e);
		},
		__cast: function(e) {
			let { columns: t, relax_column_count: n } = this.options;
			if (Array.isArray(t) === !0 && n && this.options.columns.length <= this.state.record.length) return [void 0, void 0];
			if (this.state.castField !== null) try {
				let t = this.__infoField();
				return [void 0, this.state.castField.call(null, e, t)];
			} catch (e) {
				return [e];
			}
			if (this.__isFloat(e)) return [void 0, parseFloat(e)];
			if (this.options.cast_date !== !1) {
				let t = this.__infoField();
				return [void 0, this.options.cast_date.call(null, e, t)];
			}
			return [void 0, e];
		},
		__compareBytes: function(e, t, n, r) {
			if (e[0] !== r) return 0;
			let i = e.length;
			for (let r = 1; r < i; r++) if (e[r] !== t[n + r]) return 0;
			return i;
		},
		__isCharTrimable: function(e, t) {
			let { timchars: n, timcharFirstBytes: r } = this.state, i = e[t];
			if (i === void 0 || r[i] === 0) return 0;
			e: for (let r = 0; r < n.length; r++) {
				let i = n[r];
				for (let n = 0; n < i.length; n++) if (i[n] !== e[t + n]) continue e;
				return i.length;
			}
			return 0;
		},
		__isDelimiter: function(e, t, n) {
			let { delimiter: r, ignore_last_delimiters: i } = this.options;
			if (i === !0 && this.state.record.length === this.options.columns.length - 1 || i !== !1 && typeof i == "number" && this.state.record.length === i - 1) return 0;
			e: for (let i = 0; i < r.length; i++) {
				let a = r[i];
				if (a[0] === n) {
					for (let n = 1; n < a.length; n++) if (a[n] !== e[t + n]) continue e;
					return a.length;
				}
			}
			return 0;
		},
		__isEscape: function(e, t, n) {
			let { escape: r } = this.options;
			if (r === null) return !1;
			let i = r.length;
			if (r[0] === n) {
				for (let n = 0; n < i; n++) if (r[n] !== e[t + n]) return !1;
				return !0;
			}
			return !1;
		},
		__isFloat: function(e) {
			return e - parseFloat(e) + 1 >= 0;
		},
		__isQuote: function(e, t) {
			let { quote: n } = this.options;
			if (n === null) return !1;
			let r = n.length;
			for (let i = 0; i < r; i++) if (n[i] !== e[t + i]) return !1;
			return !0;
		},
		__isRecordDelimiter: function(e, t, n) {
			let { record_delimiter: r } = this.options, i = r.length;
			e: for (let a = 0; a < i; a++) {
				let i = r[a], o = i.length;
				if (i[0] === e) {
					for (let e = 1; e < o; e++) if (i[e] !== t[n + e]) continue e;
					return i.length;
				}
			}
			return 0;
		},
		__autoDiscoverRecordDelimiter: function(e, t) {
			let { encoding: n } = this.options, r = [
				Buffer.from("\r\n", n),
				Buffer.from("\n", n),
				Buffer.from("\r", n)
			];
			e: for (let n = 0; n < r.length; n++) {
				let i = r[n].length;
				for (let a = 0; a < i; a++) if (r[n][a] !== e[t + a]) continue e;
				return this.options.record_delimiter.push(r[n]), this.state.recordDelimiterMaxLength = r[n].length, r[n].length;
			}
			return 0;
		},
		__error: function(e) {
			let { encoding: t, raw: n, skip_records_with_error: r } = this.options, i = typeof e == "string" ? Error(e) : e;
			if (r) {
				if (this.state.recordHasError = !0, this.options.on_skip !== void 0) try {
					this.options.on_skip(i, n ? this.state.rawBuffer.toString(t) : void 0);
				} catch (e) {
					return e;
				}
			} else return i;
		},
		__infoDataSet: function() {
			return {
				...this.info,
				columns: this.options.columns
			};
		},
		__infoRecord: function() {
			let { columns: e, raw: t, encoding: n } = this.options;
			return {
				...this.__infoDataSet(),
				bytes_records: this.info.bytes,
				error: this.state.error,
				header: e === !0,
				index: this.state.record.length,
				raw: t ? this.state.rawBuffer.toString(n) : void 0
			};
		},
		__infoField: function() {
			let { columns: e } = this.options, t = Array.isArray(e), n = this.info.bytes_records;
			return {
				...this.__infoRecord(),
				bytes_records: n,
				column: t === !0 ? e.length > this.state.record.length ? e[this.state.record.length].name : null : this.state.record.length,
				quoting: this.state.wasQuoting
			};
		}
	};
};
// node_modules/csv-parse/lib/index.js
var Parser = class extends M {
	constructor(e = {}) {
		super({
			readableObjectMode: !0,
			...e,
			encoding: null
		}), this.api = transform({
			on_skip: (e, t) => {
				this.emit("skip", e, t);
			},
			...e
		}), this.state = this.api.state, this.options = this.api.options, this.info = this.api.info;
	}
	_transform(e, t, n) {
		if (this.state.stop === !0) return;
		let r = this.api.parse(e, !1, (e) => {
			this.push(e);
		}, () => {
			this.push(null), this.end(), this.on("end", this.destroy);
		});
		r !== void 0 && (this.state.stop = !0), n(r);
	}
	_flush(e) {
		this.state.stop !== !0 && e(this.api.parse(void 0, !0, (e) => {
			this.push(e);
		}, () => {
			this.push(null), this.on("end", this.destroy);
		}));
	}
};
const parse$1 = function() {
	let e, t, n;
	for (let r in arguments) {
		let i = arguments[r], a = typeof i;
		if (e === void 0 && (typeof i == "string" || Buffer.isBuffer(i))) e = i;
		else if (t === void 0 && is_object(i)) t = i;
		else if (n === void 0 && a === "function") n = i;
		else throw new J("CSV_INVALID_ARGUMENT", ["Invalid argument:", `got ${JSON.stringify(i)} at index ${r}`], t || {});
	}
	let r = new Parser(t);
	if (n) {
		let e = t === void 0 || t.objname === void 0 ? [] : Object.create(null);
		r.on("readable", function() {
			let n;
			for (; (n = this.read()) !== null;) t === void 0 || t.objname === void 0 ? e.push(n) : Object.assign(e, { [n[0]]: n[1] });
		}), r.on("error", function(e) {
			n(e, void 0, r.api.__infoDataSet());
		}), r.on("end", function() {
			n(void 0, e, r.api.__infoDataSet());
		});
	}
	if (e !== void 0) {
		let writer = function() {
			r.write(e), r.end();
		};
		typeof setImmediate == "function" ? setImmediate(writer) : setTimeout(writer, 0);
	}
	return r;
}, parse = function(e, t = {}) {
	typeof e == "string" && (e = Buffer.from(e));
	let n = t && t.objname ? Object.create(null) : [], r = transform(t), i = r.parse(e, !0, (e) => {
		r.options.objname === void 0 ? n.push(e) : n[e[0]] = e[1];
	}, () => {});
	if (i !== void 0) throw i;
	return n;
}, X = {
	record_delimiter: "\n",
	relax_quotes: !0,
	relax_column_count: !0,
	ltrim: !0
}, ne = [
	",",
	";",
	"	",
	"|"
];
function findHeader(e, t) {
	for (let [n, r] of e.split("\n", 100).entries()) for (let e of ne) {
		let i = cellsOf(r, e).map(columnNamed);
		if (isHeader(i)) return validateHeader({
			line: n + 1,
			delimiter: e,
			columns: i
		}, t);
	}
	let n = [...K, "token_source"].join(", ");
	throw new k(`${t} is neither JSON Lines (one object a line), nor SQLite, nor CSV with a header row that names ${n}.`);
}
function isHeader(e) {
	return e.filter(Boolean).length >= 3;
}
function cellsOf(e, t) {
	try {
		return parse(e, {
			...X,
			delimiter: t
		})[0] ?? [];
	} catch {
		return [];
	}
}
function validateHeader(e, t) {
	let { line: n, columns: r } = e, i = K.filter((e) => !r.includes(e));
	if (i.length > 0) throw p(t, n, `the header lacks ${i.join(", ")}. Add or rename columns.`);
	let a = r.find((e, t) => e && r.indexOf(e) < t);
	if (a) throw p(t, n, `two columns both stand for ${a}. Remove one.`);
	return e;
}
// src/commands/ledger/text.ts
const Z = d;
async function* ledgerLines(e, t) {
	let error = () => new k(`${t} has a line of over ${m(Z)}. A ledger has one call a line.`);
	try {
		yield* i(e, {
			length: Z,
			error
		});
	} catch (e) {
		throw e instanceof k ? e : unreadable(t, e);
	}
}
function unreadable(e, t) {
	return D(t) === "ENOENT" ? new k(`There is no ledger at ${e}. Record one with \`lumen-bench meter\`, or name the right file in ledger.file.`) : w(e, t);
}
// src/commands/ledger/csv.ts
function readCsv(e, t, n) {
	return new CsvReader(t, n).read(e);
}
var CsvReader = class {
	header;
	listener;
	line;
	unendedLine;
	constructor(e, t) {
		this.header = e, this.listener = t, this.line = e.line;
	}
	async read(e) {
		let t = parse$1({
			...X,
			delimiter: this.header.delimiter,
			max_record_size: Z,
			on_record: (e) => void this.handleRecord(e)
		});
		try {
			await j(this.skipTitleRows(e), t.resume());
		} catch (e) {
			if (!(e instanceof J)) throw e;
			this.line === this.unendedLine ? this.listener.torn(this.line) : this.listener.bad(this.line, "a quote is never closed, so no row from here on could be read.");
		}
	}
	async *skipTitleRows(e) {
		let t = 0;
		for await (let n of e) {
			let e = this.header.line - 1 - t;
			t += E(n), n.endsWith("\n") || (this.unendedLine = t), yield e > 0 ? n.split("\n").slice(e).join("\n") : n;
		}
	}
	handleRecord(e) {
		let { line: t } = this;
		if (this.line += 1 + f(e.map((e) => e.includes("\n") ? e.split("\n").length - 1 : 0)), e.every((e) => e.trim() === "")) return;
		let { columns: n, delimiter: r } = this.header, i = {};
		for (let [t, r] of n.entries()) r && (i[r] = e[t]);
		if (columnNamed(String(i.ts)) === "ts" && isHeader(e.map(columnNamed))) return;
		if (t === this.unendedLine && isCutShort(i)) return this.listener.torn(t);
		let a = this.misalignment(e);
		a ? this.listener.bad(t, a) : this.listener.row(t, i, r === "," ? "," : void 0);
	}
	misalignment(e) {
		let { columns: t } = this.header;
		if (e.slice(t.length).some((e) => e.trim() !== "")) return `the row has ${e.length} cells, and the header ${t.length}. Quote a cell that holds the delimiter.`;
		let n = t.find((t, n) => t && e[n]?.trim().includes("\n"));
		return n && `${n} runs over several lines. Look for a quote that is not closed.`;
	}
};
function isCutShort(e) {
	if (K.some((t) => e[t] === void 0)) return !0;
	if (!("token_source" in e)) return e.returned_tokens === "" && !isBuiltinRead(String(e.route));
	let t = e.token_source;
	return typeof t != "string" || t !== "" && G.some((e) => e !== t && e.startsWith(t));
}
async function readJsonLines(e, t) {
	let n = 0;
	for await (let r of e) {
		let e = r.endsWith("\n");
		for (let i of (e ? r.slice(0, -1) : r).split("\n")) readLine(++n, i.trim(), e, t);
	}
}
function readLine(e, t, n, r) {
	if (t === "") return;
	let i = h(t);
	g(i) ? readObject(e, i, r) : function(e, t) {
		let n = !e.endsWith("}") || e.split("{").length > e.split("}").length;
		return t ? n && e.startsWith("{\"format\":1,") : n && /^[{\0]/.test(e);
	}(t, n) ? r.torn(e) : r.bad(e, `this is not one JSON object on one line: ${x(t, 60)}.`);
}
function readObject(e, t, n) {
	let r = {};
	for (let i in t) {
		let [a, o] = [columnNamed(i), t[i]];
		if (a !== void 0 && o !== null) {
			if (a in r && r[a] !== o) return n.bad(e, `${a} is given twice, with different values.`);
			r[a] = o;
		}
	}
	n.row(e, r);
}
async function readSqlite(e, t) {
	let { DatabaseSync: n } = await loadSqlite(e), r;
	try {
		(r = new n(e.path, { readOnly: !0 })).exec("PRAGMA busy_timeout = 10000");
		let i = findTable(r, e);
		readRows(r, i, t(i.name));
	} catch (t) {
		throw D(t) === "ERR_SQLITE_ERROR" ? new k(`Cannot read the SQLite database ${e.name}: ${C(t)}.`) : t;
	} finally {
		r?.close();
	}
}
async function loadSqlite({ name: t, table: n }) {
	try {
		return await import("node:sqlite");
	} catch {
		let r = e(`SELECT * FROM ${n === void 0 ? "read_events" : quoted(n)}`), i = `sqlite3 -readonly -header -csv ${e(t)} ${r} > ledger.csv`;
		throw new k(`${t} is a SQLite database, and Node ${process.versions.node} has no node:sqlite. Use Node 22.13 or later, or export the ledger's table with \`${i}\` and run \`lumen-bench ledger ledger.csv\`.`);
	}
}
function findTable(e, t) {
	let n = e.prepare("SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT GLOB 'sqlite_*' ORDER BY name").all(), r = n.filter(({ name: e, type: n }) => t.table === void 0 ? n === "table" : e.toLowerCase() === t.table.toLowerCase()).map(({ name: t, type: n, wr: r }) => ({
		name: t,
		hasRowid: n === "table" && !r,
		columns: function(e, t) {
			return e.prepare("SELECT name FROM pragma_table_xinfo(?)").all(t).flatMap(({ name: e }) => {
				let t = columnNamed(e);
				return t ? {
					name: e,
					column: t
				} : [];
			});
		}(e, t)
	})).sort((e, t) => missingIn(e).length - missingIn(t).length), refuse = (e) => new k(`The SQLite database ${t.name} ${e}`), [i] = r;
	if (!i) {
		let e = n.map(({ name: e }) => e);
		throw refuse(t.table ? `has no table "${t.table}". ${b(t.table, e)}` : "has no table.");
	}
	if (missingIn(i).length > 0) throw refuse(`has no table of calls: the nearest, ${i.name}, lacks ${missingIn(i).join(", ")}. Make a view with these columns, and name it in ledger.table.`);
	let a = r.filter((e) => missingIn(e).length === 0).map(({ name: e }) => e);
	if (a.length > 1) throw refuse(`has several tables of calls: ${a.join(", ")}. Name one in ledger.table.`);
	let o = i.columns.map(({ column: e }) => e), s = o.find((e, t) => o.indexOf(e) < t);
	if (s) throw refuse(`has two columns for ${s} in ${i.name}. Make a view with one of them, and name it in ledger.table.`);
	return i;
}
function missingIn({ columns: e }) {
	return K.filter((t) => !e.some(({ column: e }) => e === t));
}
function readRows(e, { name: t, hasRowid: n, columns: r }, i) {
	let a = r.map((e) => `${quoted(e.name)} AS ${quoted(e.column)}`).join(", "), o = n ? `SELECT _rowid_ AS number, ${a} FROM ${quoted(t)} ORDER BY _rowid_` : `SELECT ${a} FROM ${quoted(t)}`, s = e.prepare(o);
	s.setReadBigInts(!0);
	let c = 0;
	for (let e of s.iterate()) {
		for (let { column: t } of r) e[t] = asCell(e[t]);
		i.row(Number(e.number ?? ++c), e);
	}
	s.setReadBigInts(!1);
}
function asCell(e) {
	return typeof e == "bigint" ? Number.isSafeInteger(Number(e)) ? Number(e) : String(e) : e;
}
function quoted(e) {
	return `"${e.replaceAll("\"", "\"\"")}"`;
}
// src/commands/ledger/sqlite-header.ts
const Q = Buffer.from("SQLite format 3\0");
function isSqlite(e) {
	let t;
	try {
		if (!I(e).isFile()) return !1;
		let n = Buffer.alloc(Q.length);
		return F(t = P(e, "r"), n), n.equals(Q);
	} catch {
		return !1;
	} finally {
		t !== void 0 && N(t);
	}
}
// src/commands/ledger/totals.ts
var Totals = class {
	calls = 0;
	full = 0;
	returned = 0;
	overspentCalls = 0;
	overspend = 0;
	worstCall = null;
	add({ path: e, route: t, line: n, full: r, returned: i }) {
		let a = i - r;
		this.calls++, this.full += r, this.returned += i, a > 0 && (this.overspentCalls++, this.overspend += a), (!this.worstCall || a > this.worstCall.tokens) && (this.worstCall = {
			path: e,
			route: t,
			line: n,
			tokens: a
		});
	}
	savings() {
		let { full: e, returned: t, overspentCalls: n, overspend: r, worstCall: i } = this;
		return {
			full: e,
			returned: t,
			saved: e - t,
			overspentCalls: n,
			overspend: r,
			worstCall: i
		};
	}
};
function boundedName(e, t) {
	return e.size < 1e4 || e.has(t) ? t : null;
}
var TotalsByName = class {
	totals = new Map();
	add(e, t) {
		let n = boundedName(this.totals, e), r = this.totals.get(n);
		r || this.totals.set(n, r = new Totals()), r.add(t);
	}
	ranked() {
		return [...this.totals].sort(([e, t], [r, i]) => i.full - t.full || n(e ?? "", r ?? ""));
	}
};
async function readLedger(e, t) {
	let n = new RowChecker(e, t);
	return isSqlite(e.path) ? await readSqlite(e, (e) => n.forTable(e)) : await readText(e, n), n.result();
}
async function readText(e, t) {
	let n = ledgerLines(e.path, e.name);
	try {
		let r = await readHead(n), i = r.join(""), a = (async function* () {
			yield* r, yield* n;
		})();
		i.trim() === "" || /^\s*\{/.test(i) || /^\{\s*"/m.test(i) ? await readJsonLines(a, t) : await readCsv(a, findHeader(i, e.name), t);
	} finally {
		await n.return(void 0);
	}
}
async function readHead(e) {
	let t = [];
	for (let n = 0; n < 32768;) {
		let r = await e.next();
		if (r.done) break;
		t.push(r.value), n += r.value.length;
	}
	return t;
}
var RowChecker = class {
	file;
	visit;
	counts = {
		valid: 0,
		bad: 0,
		torn: 0
	};
	problems = [];
	warnings = [];
	ignored = new Map();
	matchesIgnored;
	table;
	constructor(e, t) {
		this.file = e, this.visit = t, this.matchesIgnored = e.ignoreRoutes.length > 0 ? r(e.ignoreRoutes) : void 0;
	}
	forTable(e) {
		return this.table = e, this;
	}
	row(e, t, n) {
		try {
			if (this.ignore(t)) return;
			this.visit(callFrom(e, t, this.file.thousands ?? n)), this.counts.valid++;
		} catch (t) {
			if (!(t instanceof BadRow)) throw t;
			this.bad(e, t.message);
		}
	}
	bad(e, t) {
		++this.counts.bad > 20 || this.problems.push({
			code: "bad-input",
			...this.at(e, `${t} Mend or remove the row.`)
		});
	}
	torn(e) {
		++this.counts.torn > 20 || this.warnings.push({
			code: "torn-row",
			...this.at(e, "the row was cut short, and is left out.")
		});
	}
	result() {
		let { problems: e, warnings: t, file: n, ignored: r, table: i } = this, { valid: a, bad: o, torn: c } = this.counts;
		if (a === 0 && o === 0 && r.size > 0) throw new k(`ledger.ignoreRoutes leaves out every row of ${n.name}. Narrow its globs.`);
		if (a === 0 && o === 0) {
			let e = c > 0 ? "holds no whole row" : "is empty";
			throw new k(`The ledger ${n.name} ${e}. Record calls with \`lumen-bench meter\`.`);
		}
		if (o > 20) {
			let t = `${n.name} has ${u(o - 20, "more bad row")}.`;
			e.push(s("bad-input", t));
		}
		return {
			badRows: o + c,
			ignored: r,
			table: i,
			problems: e,
			warnings: t
		};
	}
	ignore(e) {
		if (!this.matchesIgnored) return !1;
		let t = routeOf(e);
		if (t === "builtin_read" || !this.matchesIgnored(t)) return !1;
		let n = boundedName(this.ignored, t);
		return this.ignored.set(n, (this.ignored.get(n) ?? 0) + 1), !0;
	}
	at(e, t) {
		let n = this.file.name;
		return this.table === void 0 ? {
			kind: null,
			id: null,
			message: `${n}:${e}: ${t}`,
			file: n,
			line: e
		} : {
			kind: null,
			id: null,
			message: `${n}, row ${e} of ${this.table}: ${t}`,
			file: n
		};
	}
};
// src/commands/ledger/buckets.ts
const re = new Set(".png .jpg .jpeg .gif .webp .avif .heic .bmp .ico .icns .tif .tiff .psd .pdf .doc .docx .xls .xlsx .ppt .pptx\n   .zip .gz .tgz .bz2 .xz .zst .7z .rar .tar .jar .dmg .iso .exe .dll .so .dylib .a .o .bin .class .pyc .wasm\n   .mp3 .mp4 .m4a .mov .avi .mkv .webm .wav .ogg .flac .ttf .otf .woff .woff2 .db .sqlite .sqlite3 .parquet".split(/\s+/));
function extensionOf(e) {
	let t = e.lastIndexOf(".");
	return t > e.lastIndexOf("/") + 1 ? e.slice(t).toLowerCase() : "";
}
var BucketRules = class {
	extensions;
	minLines;
	constructor({ extensions: e, minLines: t }) {
		this.extensions = e?.map((e) => e.toLowerCase().replace(/^\.?/, ".")), this.minLines = t;
	}
	bucketOf(e) {
		return e.failed ? "failed" : e.source === "unsupported" || re.has(extensionOf(e.path)) ? "unmeasurable" : e.route === "builtin_read" ? e.lines < this.minLines ? "underThreshold" : e.partial ? "partial" : this.isEligible(e) ? "leaked" : "unhandled" : "optimized";
	}
	isEligible({ path: e, lines: t }) {
		if (t < this.minLines) return !1;
		let n = e.toLowerCase();
		return this.extensions?.some((e) => n.endsWith(e)) ?? !0;
	}
};
// src/commands/ledger/dates.ts
const ie = /^(\d{4})([-/.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/, ae = /^(\d{10})(?:\d{3}){0,3}(?:\.\d+)?$/;
function dateOf(e) {
	let [, t, , n, r] = ie.exec(e) ?? [];
	if (t) return `${t}-${n}-${r}`;
	let i = ae.exec(e)?.[1];
	return i && new Date(Number(i) * 1e3).toISOString().slice(0, 10);
}
var DateRange = class {
	firstDate = null;
	lastDate = null;
	undated = 0;
	add(e) {
		let t = dateOf(e);
		if (t === void 0) return void this.undated++;
		(this.firstDate === null || t < this.firstDate) && (this.firstDate = t), (this.lastDate === null || t > this.lastDate) && (this.lastDate = t);
	}
}, FollowUps = class {
	calls = 0;
	full = 0;
	recent = [];
	add(e) {
		this.recent.some(({ full: t, path: n }) => t === e.full && n === e.path) && (this.calls++, this.full += e.full), this.recent.push(e) > 20 && this.recent.shift();
	}
};
// src/commands/ledger/seen.ts
const $ = 1e7;
var SeenCalls = class {
	keys = new Set();
	add(e) {
		let t = this.keys.size;
		if (this.keys.add(keyOf(e)), this.keys.size > $) throw new k(`The ledger has over ${u($, "call")}. Split it up, such as by month.`);
		return this.keys.size > t;
	}
};
function keyOf({ id: e, ts: t, path: n, route: r, tool: i, lines: a, full: o, returned: s, failed: c, partial: l }) {
	return (e ? [
		e,
		n,
		r
	] : [
		t,
		n,
		r,
		i,
		a,
		o,
		s,
		+c,
		+l
	]).join("\0");
}
// src/commands/ledger/tally.ts
const oe = /\d[:.]\d\d[:.]\d\d(?!\d)|T\d{6}|^\d{9}/;
function byBucket(e) {
	return Object.fromEntries(L.map((t) => [t, e(t)]));
}
var Tally = class {
	warningFacts = {
		builtinRows: 0,
		emptyReplies: new TotalsByName(),
		coarseDuplicates: 0,
		tokenizers: new Set()
	};
	rules;
	seen = new SeenCalls();
	followUps = new FollowUps();
	buckets = byBucket(() => new Totals());
	routes = new TotalsByName();
	leaks = new TotalsByName();
	backlog = new TotalsByName();
	savedBy = {
		measured: 0,
		estimated: 0,
		unknown: 0,
		unsupported: 0
	};
	dates = new DateRange();
	duplicates = 0;
	unmeasurableTokens = 0;
	eligibleOptimized = 0;
	unknownSource = 0;
	constructor(e) {
		this.rules = new BucketRules(e);
	}
	add(e) {
		let { warningFacts: t } = this;
		if (!this.seen.add(e)) {
			this.duplicates++, !e.id && !oe.test(e.ts) && t.coarseDuplicates++;
			return;
		}
		e.route === "builtin_read" && t.builtinRows++, e.tokenizer && t.tokenizers.size < 5 && t.tokenizers.add(e.tokenizer), this.dates.add(e.ts);
		let n = this.rules.bucketOf(e);
		this.buckets[n].add(e), n === "optimized" ? this.addOptimized(e) : n === "leaked" ? this.leaks.add(e.path, e) : n === "unhandled" ? this.backlog.add(extensionOf(e.path), e) : n === "unmeasurable" && (this.unmeasurableTokens += e.statedTokens);
	}
	addOptimized(e) {
		this.routes.add(e.route, e), this.followUps.add(e), this.savedBy[e.source] += Math.max(0, e.full - e.returned), e.returned === 0 && e.full > 0 && this.warningFacts.emptyReplies.add(e.route, e), e.source === "unknown" && this.unknownSource++, this.rules.isEligible(e) && this.eligibleOptimized++;
	}
	summary(e, t) {
		let { optimized: n, leaked: r, unhandled: i, partial: a, underThreshold: o } = this.buckets, s = [
			r,
			i,
			a,
			o
		], { firstDate: c, lastDate: l, undated: u } = this.dates, d = byBucket((e) => this.buckets[e].calls), p = n.savings(), m = p.saved - this.followUps.full, h = this.eligibleOptimized + r.calls, g = f(Object.values(this.savedBy)), shareOf = (e) => y(this.savedBy[e], g);
		return {
			calls: f(Object.values(d)),
			...d,
			duplicates: this.duplicates,
			...t,
			firstDate: c,
			lastDate: l,
			undated: u,
			...p,
			overspendShare: y(p.overspend, g),
			missed: r.full + i.full,
			builtinReads: f(s.map(({ calls: e }) => e)),
			builtinTokens: f(s.map(({ returned: e }) => e)),
			unmeasurableTokens: this.unmeasurableTokens,
			eligible: h,
			leakShare: y(r.calls, h),
			measuredShare: shareOf("measured"),
			estimatedShare: shareOf("estimated"),
			unknownShare: shareOf("unknown"),
			unknownSource: this.unknownSource,
			...v(e, {
				saved: p.saved,
				rounds: n.calls
			}),
			followUps: this.followUps.calls,
			savedOnce: m,
			netOnce: v(e, {
				saved: m,
				rounds: n.calls
			}).net
		};
	}
	lists() {
		return {
			rows: L.map((e) => {
				let { calls: t, full: n, returned: r } = this.buckets[e];
				return {
					id: e,
					kind: "bucket",
					calls: t,
					...e === "failed" || e === "unmeasurable" ? {
						full: null,
						returned: null
					} : {
						full: n,
						returned: r
					}
				};
			}),
			routes: this.routes.ranked().map(([e, t]) => ({
				route: e,
				calls: t.calls,
				...t.savings()
			})),
			leaks: this.leaks.ranked().map(([e, { calls: t, full: n }]) => ({
				path: e,
				calls: t,
				full: n
			})),
			backlog: this.backlog.ranked().map(([e, { calls: t, full: n }]) => ({
				extension: e,
				calls: t,
				full: n
			}))
		};
	}
};
// src/commands/ledger/report.ts
async function ledgerReport(e, n) {
	let { path: r, name: i, section: a, economics: o, source: s } = n, c = new Tally(a), l = await readLedger({
		...a,
		path: r,
		name: i
	}, (e) => c.add(e)), u = {
		badRows: l.badRows,
		ignored: f([...l.ignored.values()])
	}, d = {
		summary: c.summary(o, u),
		...c.lists()
	}, p = [...l.problems, ...limitProblems(a.limits, d, s)], m = [...l.warnings, ...findWarnings(c, d)];
	return {
		...t("ledger", e, p, m),
		...d,
		ignoredRoutes: [...l.ignored].map(([e, t]) => ({
			route: e,
			rows: t
		})),
		file: i,
		table: l.table,
		tokenizers: [...c.warningFacts.tokenizers].sort(),
		minLines: a.minLines,
		economics: o
	};
}
// src/commands/ledger/command.ts
function ledger(e, t) {
	return ee("ledger", e, t, async (n) => {
		if (e.shard) throw new k("`ledger` takes no shard, since its limits are on totals. Remove it.");
		let { cwd: r, progress: i } = t, s = a(e.config, r) === void 0 ? void 0 : n.project(), c = function(e, t, n) {
			return e === void 0 ? A(t?.folder ?? n, t?.config.ledger?.file ?? ".lumen-bench/ledger.jsonl") : A(n, O(e));
		}(e.file, s, r), u = T(r, c);
		return l(), i.status(`Reading ${u}`), ledgerReport(await n.run(), {
			path: c,
			name: u,
			section: s?.config.ledger ?? o.parse({}),
			economics: s?.config.economics ?? _,
			source: s?.source
		});
	});
}
export { ledger };
