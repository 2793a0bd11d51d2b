import { i as e, n as t, t as n } from "./rolldown-runtime-DX-Sp-OA.js";
import * as r from "os";
import * as i from "crypto";
import { Co as a, Do as o, Eo as s, Oo as c, So as l, To as u, _o as d, bo as f, go as p, ho as m, vo as h, wo as g, xo as _, yo as v } from "./start-CdGyIAbZ.js";
import y from "assert";
import * as b from "path";
import { URL as ee } from "url";
import te, { EOL as ne } from "node:os";
import * as re from "util";
import ie, { inspect as ae } from "node:util";
import oe from "node:process";
import { Readable as se, Transform as ce } from "node:stream";
import * as le from "buffer";
import { Buffer as ue } from "buffer";
import { createHmac as de } from "node:crypto";
import { EventEmitter as fe } from "events";
import pe from "node:buffer";
import * as me from "stream";
import { Readable as he } from "stream";
import ge from "node:http";
import _e from "node:https";
import ve from "node:zlib";
import ye from "node:fs";
import * as x from "fs";
import { existsSync as be, writeFileSync as xe } from "fs";
import { createRequire as Se } from "node:module";
function __require() {
	let e = Se(import.meta.url);
	return __require = () => e, e;
}
// node_modules/@actions/glob/lib/internal-glob-options-helper.js
function getOptions(e) {
	let t = {
		followSymbolicLinks: !0,
		implicitDescendants: !0,
		matchDirectories: !0,
		omitBrokenSymbolicLinks: !0,
		excludeHiddenFiles: !1
	};
	return e && (typeof e.followSymbolicLinks == "boolean" && (t.followSymbolicLinks = e.followSymbolicLinks, m(`followSymbolicLinks '${t.followSymbolicLinks}'`)), typeof e.implicitDescendants == "boolean" && (t.implicitDescendants = e.implicitDescendants, m(`implicitDescendants '${t.implicitDescendants}'`)), typeof e.matchDirectories == "boolean" && (t.matchDirectories = e.matchDirectories, m(`matchDirectories '${t.matchDirectories}'`)), typeof e.omitBrokenSymbolicLinks == "boolean" && (t.omitBrokenSymbolicLinks = e.omitBrokenSymbolicLinks, m(`omitBrokenSymbolicLinks '${t.omitBrokenSymbolicLinks}'`)), typeof e.excludeHiddenFiles == "boolean" && (t.excludeHiddenFiles = e.excludeHiddenFiles, m(`excludeHiddenFiles '${t.excludeHiddenFiles}'`))), t;
}
// node_modules/@actions/glob/lib/internal-path-helper.js
const Ce = process.platform === "win32";
function dirname(e) {
	if (e = safeTrimTrailingSeparator(e), Ce && /^\\\\[^\\]+(\\[^\\]+)?$/.test(e)) return e;
	let t = b.dirname(e);
	return Ce && /^\\\\[^\\]+\\[^\\]+\\$/.test(t) && (t = safeTrimTrailingSeparator(t)), t;
}
function ensureAbsoluteRoot(e, t) {
	if (y(e, "ensureAbsoluteRoot parameter 'root' must not be empty"), y(t, "ensureAbsoluteRoot parameter 'itemPath' must not be empty"), hasAbsoluteRoot(t)) return t;
	if (Ce) {
		if (t.match(/^[A-Z]:[^\\/]|^[A-Z]:$/i)) {
			let e = process.cwd();
			return y(e.match(/^[A-Z]:\\/i), `Expected current directory to start with an absolute drive root. Actual '${e}'`), t[0].toUpperCase() === e[0].toUpperCase() ? t.length === 2 ? `${t[0]}:\\${e.substr(3)}` : (e.endsWith("\\") || (e += "\\"), `${t[0]}:\\${e.substr(3)}${t.substr(2)}`) : `${t[0]}:\\${t.substr(2)}`;
		}
		if (normalizeSeparators(t).match(/^\\$|^\\[^\\]/)) {
			let e = process.cwd();
			return y(e.match(/^[A-Z]:\\/i), `Expected current directory to start with an absolute drive root. Actual '${e}'`), `${e[0]}:\\${t.substr(1)}`;
		}
	}
	return y(hasAbsoluteRoot(e), "ensureAbsoluteRoot parameter 'root' must have an absolute root"), e.endsWith("/") || Ce && e.endsWith("\\") || (e += b.sep), e + t;
}
function hasAbsoluteRoot(e) {
	return y(e, "hasAbsoluteRoot parameter 'itemPath' must not be empty"), e = normalizeSeparators(e), Ce ? e.startsWith("\\\\") || /^[A-Z]:\\/i.test(e) : e.startsWith("/");
}
function hasRoot(e) {
	return y(e, "isRooted parameter 'itemPath' must not be empty"), e = normalizeSeparators(e), Ce ? e.startsWith("\\") || /^[A-Z]:/i.test(e) : e.startsWith("/");
}
function normalizeSeparators(e) {
	return e ||= "", Ce ? (e = e.replace(/\//g, "\\"), (/^\\\\+[^\\]/.test(e) ? "\\" : "") + e.replace(/\\\\+/g, "\\")) : e.replace(/\/\/+/g, "/");
}
function safeTrimTrailingSeparator(e) {
	return e ? !(e = normalizeSeparators(e)).endsWith(b.sep) || e === b.sep || Ce && /^[A-Z]:\\$/i.test(e) ? e : e.substr(0, e.length - 1) : "";
}
// node_modules/@actions/glob/lib/internal-match-kind.js
var we;
{
	let e = we ||= {};
	e[e.None = 0] = "None", e[e.Directory = 1] = "Directory", e[e.File = 2] = "File", e[e.All = 3] = "All";
}
// node_modules/@actions/glob/lib/internal-pattern-helper.js
const Te = process.platform === "win32";
function getSearchPaths(e) {
	e = e.filter((e) => !e.negate);
	let t = {};
	for (let n of e) {
		let e = Te ? n.searchPath.toUpperCase() : n.searchPath;
		t[e] = "candidate";
	}
	let n = [];
	for (let r of e) {
		let e = Te ? r.searchPath.toUpperCase() : r.searchPath;
		if (t[e] === "included") continue;
		let i = !1, a = e, o = dirname(a);
		for (; o !== a;) {
			if (t[o]) {
				i = !0;
				break;
			}
			a = o, o = dirname(a);
		}
		i || (n.push(r.searchPath), t[e] = "included");
	}
	return n;
}
function match$1(e, t) {
	let n = we.None;
	for (let r of e) r.negate ? n &= ~r.match(t) : n |= r.match(t);
	return n;
}
function partialMatch(e, t) {
	return e.some((e) => !e.negate && e.partialMatch(t));
}
// node_modules/balanced-match/dist/esm/index.js
const range$1 = (e, t, n) => {
	let r, i, a, o, s, c = n.indexOf(e), l = n.indexOf(t, c + 1), u = c;
	if (c >= 0 && l > 0) {
		if (e === t) return [c, l];
		for (r = [], a = n.length; u >= 0 && !s;) {
			if (u === c) r.push(u), c = n.indexOf(e, u + 1);
			else if (r.length === 1) {
				let e = r.pop();
				e !== void 0 && (s = [e, l]);
			} else (i = r.pop()) !== void 0 && i < a && (a = i, o = l), l = n.indexOf(t, u + 1);
			u = c < l && c >= 0 ? c : l;
		}
		r.length && o !== void 0 && (s = [a, o]);
	}
	return s;
}, Ee = "\0SLASH" + Math.random().toFixed(16) + "", et = "\0OPEN" + Math.random().toFixed(16) + "", tt = "\0CLOSE" + Math.random().toFixed(16) + "", nt = "\0COMMA" + Math.random().toFixed(16) + "", rt = "\0PERIOD" + Math.random().toFixed(16) + "", it = "\0RCLOS" + Math.random().toFixed(16) + "", at = new RegExp(Ee, "g"), ot = new RegExp(et, "g"), st = new RegExp(tt, "g"), ct = new RegExp(nt, "g"), lt = new RegExp(rt, "g"), ut = new RegExp(it, "g"), dt = /\\\\/g, ft = /\\{/g, pt = /\\}/g, mt = /\\,/g, ht = /\\\./g;
function numeric(e) {
	return isNaN(e) ? e.charCodeAt(0) : parseInt(e, 10);
}
function unescapeBraces(e) {
	return e.indexOf("\0") === -1 ? e : e.replace(at, "\\").replace(ot, "{").replace(st, "}").replace(ut, "}").replace(ct, ",").replace(lt, ".");
}
function pushAll(e, t) {
	for (let n = 0; n < t.length; n++) e.push(t[n]);
}
function unescapedLength(e, t) {
	return t.escaped || t.rewrote ? unescapeBraces(e).length : e.length;
}
function balancedWithBudget(e, t, n) {
	if (n.remaining < 0) return;
	let r = range$1("{", "}", t), i = r !== void 0 && t.indexOf("{") < r[0];
	if (n.remaining -= r && !i ? r[1] + 1 : e.length, !(!r || n.remaining < 0)) return {
		end: r[1],
		pre: e.slice(0, r[0]),
		body: e.slice(r[0] + 1, r[1]),
		post: e.slice(r[1] + 1),
		unmatched: i
	};
}
function maskUnmatchedOpens(e, t) {
	t.remaining -= e.length;
	let n = [];
	for (let t = 0; t < e.length; t++) {
		let r = e.charCodeAt(t);
		r === 123 ? n.push(t) : r === 125 && n.length && n.pop();
	}
	let r = "", i = 0;
	for (let t = 0; t < n.length; t++) {
		let a = n[t];
		r += e.slice(i, a) + "\0", i = a + 1;
	}
	return r + e.slice(i);
}
function commaSetFollows(e, t) {
	if (t.remaining -= e.length, t.remaining < 0) return !1;
	let n = !1;
	for (let t = e.length - 1; t >= 0; t--) {
		let r = e.charCodeAt(t);
		if (r === 125) n = !0;
		else if (r === 10 || r === 13 || r === 8232 || r === 8233) n = !1;
		else if (r === 44 && n && e.charCodeAt(t + 1) !== 44) return !0;
	}
	return !1;
}
const gt = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/, _t = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
function scanLiteralBody(e, t, n) {
	if (e.indexOf("..") === -1 || (n.remaining -= e.length, n.remaining < 0)) return "none";
	let r = [], i = !1;
	for (let n = 0; n < e.length; n++) {
		let a = e.charCodeAt(n);
		if (a === 123) {
			let t = r[r.length - 1];
			t && (t.hasChild = !0), r.push({
				start: n,
				dollar: n > 0 && e.charCodeAt(n - 1) === 36,
				hasChild: !1,
				hasSeqDots: !1,
				hasValid: !1
			});
		} else if (a === 125) {
			let a = r.pop();
			if (!a) continue;
			let o = r.length + 1, s = !1;
			if (!a.dollar) {
				if (a.hasChild) s = !a.hasSeqDots && a.hasValid;
				else if (a.hasSeqDots && o <= t) {
					let t = e.slice(a.start + 1, n);
					s = gt.test(t) || _t.test(t);
				}
			}
			if (s) {
				let e = r[r.length - 1];
				e ? e.hasValid = !0 : i = !0;
			}
		} else if (a === 46 && e.charCodeAt(n + 1) === 46) {
			let t = r[r.length - 1];
			if (t) e.charCodeAt(n + 2) !== 125 && !e.startsWith(it, n + 2) && (t.hasSeqDots = !0);
			else if (n + 2 < e.length && !e.startsWith(it, n + 2)) return "topLevelSeq";
		}
	}
	return i ? "nestedSeq" : "none";
}
function runsPast(e, t) {
	let n = Math.min(e.length, t.remaining + 1), r = 0, i = !1;
	for (let a = 0; a < n; a++) {
		let n = e.charCodeAt(a);
		if (n === 123) r++;
		else if (n === 125) {
			if (r > 0) r--;
			else if (i) return t.remaining -= a + 1, a;
		} else r === 0 && (n === 44 || n === 46 && e.charCodeAt(a + 1) === 46 && e.charCodeAt(a + 2) !== 125 && !e.startsWith(it, a + 2)) && (i = !0);
	}
	return t.remaining -= e.length, -1;
}
function parseCommaParts(e, t) {
	let n = [], r = "";
	for (;;) {
		let i = balancedWithBudget(e, e, t);
		if (t.remaining < 0) return;
		if (!i) {
			let t = e.split(",");
			return t[0] = r + t[0], pushAll(n, t), n;
		}
		let { pre: a, body: o, post: s } = i, c = a.split(",");
		if (c[0] = r + c[0], c[c.length - 1] += "{" + o + "}", !s.length) return pushAll(n, c), n;
		r = c.pop(), pushAll(n, c), e = s;
	}
}
function bound(e, t) {
	return e === void 0 || isNaN(e) ? t : e;
}
function expand(e, t = {}) {
	var n;
	if (!e) return [];
	let r = bound(t.max, 1e5), i = bound(t.maxLength, 4e6), a = bound(t.maxDepth, 1e3), o = bound(t.maxRewrites, 1e3), s = bound(t.maxSteps, 2e7);
	e.slice(0, 2) === "{}" && (e = "\\{\\}" + e.slice(2));
	let c = (n = e).indexOf("\\") === -1 ? n : n.replace(dt, Ee).replace(ft, et).replace(pt, tt).replace(mt, nt).replace(ht, rt), l = {
		remaining: s,
		rewrote: !1,
		escaped: c !== e
	}, u = expand_(c, r, i, a, 0, o, l, !0);
	return c === e && !l.rewrote ? u : u.map(unescapeBraces);
}
function embrace(e) {
	return "{" + e + "}";
}
function isPadded(e) {
	return /^-?0\d/.test(e);
}
function lte(e, t) {
	return e <= t;
}
function gte(e, t) {
	return e >= t;
}
function combine(e, t, n, r, i, a, o, s, c = []) {
	let l = [], u = 0, d, f = s.escaped || s.rewrote, p = unescapedLength(n, s), m = [], h = [];
	e: for (let s = 0; s < e.length; s++) {
		let g = e[s] + n, _ = f ? (t[s] ?? e[s].length) + p : g.length, v = r, y = m;
		o && !g && (v = d ||= r.filter((e) => e), y = h);
		for (let e = 0; e < v.length; e++) {
			if (l.length >= i) break e;
			let t = v[e], n = _ + (f ? y[e] ??= unescapeBraces(t).length : t.length);
			if (u + n > a) break e;
			l.push(g + t), f && c.push(n), u += n;
		}
	}
	return s.remaining -= l.length, l;
}
function expandSequence(e, t, n, r, i) {
	let a = e.split(/\.\./), o = [];
	if (a[0] === void 0 || a[1] === void 0) return o;
	let s = numeric(a[0]), c = numeric(a[1]), l = Math.max(a[0].length, a[1].length), u = a.length === 3 && a[2] !== void 0 ? Math.max(Math.abs(numeric(a[2])), 1) : 1, d = lte;
	c < s && (u *= -1, d = gte);
	let f = isPadded(a[0]) || isPadded(a[1]), p = f ? l : 1, m = 0;
	for (let e = s; d(e, c) && o.length < n; e += u) {
		if (i.remaining -= p, i.remaining < 0) return;
		let n;
		if (t) (n = String.fromCharCode(e)) === "\\" && (n = "");
		else if (n = String(e), f) {
			let t = l - n.length;
			if (t > 0) {
				let r = Array(t + 1).join("0");
				n = e < 0 ? "-" + r + n.slice(1) : r + n;
			}
		}
		if (m + n.length > r) break;
		o.push(n), m += n.length;
	}
	return o;
}
function expand_(e, t, n, r, i, a, o, s) {
	if (o.remaining -= 16, i > r) return [e];
	let c = [""], l = [], u = 0, d = !1, f = !0, p = e, m = !1, h = !1, g = "";
	for (;;) {
		let _ = balancedWithBudget(e, p, o);
		if (!_) {
			let r = g + e;
			return combine(c, l, r, [""], t, n, d, o);
		}
		_.unmatched && (p = maskUnmatchedOpens(p, o));
		let v = g + _.pre, literal = () => combine(c, l, v + "{" + _.body + "}" + _.post, [""], t, n, d, o);
		if (/\$$/.test(_.pre)) {
			g = "";
			let r = [];
			if (c = combine(c, l, v + "{" + _.body + "}", [""], t, n, d && !_.post.length, o, r), l = r, f = !1, !_.post.length) break;
			e = _.post, p = p.slice(_.end + 1);
			continue;
		}
		let y = gt.test(_.body), b = _t.test(_.body), ee = y || b, te = _.body.indexOf(",") >= 0, ne;
		if (!ee && !te) {
			let y = scanLiteralBody(_.body, r - i, o);
			if (o.remaining < 0) return literal();
			if (_.post.length && y !== "topLevelSeq") {
				if (!m && u < a) {
					if (commaSetFollows(_.post, o)) {
						u++, o.rewrote = !0, e = _.pre + "{" + _.body + it + _.post, p = p.slice(0, _.end) + it + p.slice(_.end + 1), s = !0;
						continue;
					}
					if (o.remaining < 0) return literal();
					m = !0;
				}
				if (!h) {
					let t = runsPast(_.post, o);
					if (o.remaining < 0) return literal();
					if (t >= 0) {
						f = !1, g = v + "{" + _.body + "}" + _.post.slice(0, t + 1), e = _.post.slice(t + 1), p = p.slice(_.end + 1 + t + 1);
						continue;
					}
					h = !0;
				}
			}
			if (y === "nestedSeq") {
				let s = expand_(_.body, t, n, r, i + 1, a, o, !1);
				if (o.remaining < 0) return literal();
				g = "", f = !1;
				let u = [], m = combine(c, l, v, s.map(embrace), t, n, d && !_.post.length, o, u);
				if (o.remaining < 0) return literal();
				if (c = m, l = u, !_.post.length) break;
				e = _.post, p = p.slice(_.end + 1);
				continue;
			}
			f = !1, g = v + "{" + _.body + "}", e = _.post, p = p.slice(_.end + 1);
			continue;
		}
		if (g = "", f &&= (d = s && !ee, !1), ee) {
			if (!(ne = expandSequence(_.body, b, t, n, o))) return literal();
		} else {
			let s = parseCommaParts(_.body, o);
			if (!s) return literal();
			if (s.length === 1 && s[0] !== void 0) {
				if (s = expand_(s[0], t, n, r, i + 1, a, o, !1).map(embrace), o.remaining < 0) return literal();
				if (s.length === 1) {
					let r = [], i = combine(c, l, v + s[0], [""], t, n, d && !_.post.length, o, r);
					if (o.remaining < 0) return literal();
					if (c = i, l = r, !_.post.length) break;
					e = _.post, p = p.slice(_.end + 1);
					continue;
				}
			}
			let u = d && !_.post.length && !v;
			for (let e = 0; u && e < c.length; e++) c[e] && (u = !1);
			ne = [];
			let f = 0;
			e: for (let e = 0; e < s.length; e++) {
				let c = expand_(s[e], t, n, r, i + 1, a, o, !1);
				if (o.remaining < 0) return literal();
				for (let e = 0; e < c.length; e++) {
					let r = c[e];
					if (u && !r) continue;
					let i = unescapedLength(r, o);
					if (ne.length >= t || f + i > n) break e;
					ne.push(r), f += i;
				}
			}
		}
		let re = [], ie = combine(c, l, v, ne, t, n, d && !_.post.length, o, re);
		if (o.remaining < 0) return literal();
		if (c = ie, l = re, !_.post.length) break;
		e = _.post, p = p.slice(_.end + 1);
	}
	return c;
}
const assertValidPattern = (e) => {
	if (typeof e != "string") throw TypeError("invalid pattern");
	if (e.length > 65536) throw TypeError("pattern is too long");
}, vt = {
	"[:alnum:]": ["\\p{L}\\p{Nl}\\p{Nd}", !0],
	"[:alpha:]": ["\\p{L}\\p{Nl}", !0],
	"[:ascii:]": ["\\x00-\\x7f", !1],
	"[:blank:]": ["\\p{Zs}\\t", !0],
	"[:cntrl:]": ["\\p{Cc}", !0],
	"[:digit:]": ["\\p{Nd}", !0],
	"[:graph:]": [
		"\\p{Z}\\p{C}",
		!0,
		!0
	],
	"[:lower:]": ["\\p{Ll}", !0],
	"[:print:]": ["\\p{C}", !0],
	"[:punct:]": ["\\p{P}", !0],
	"[:space:]": ["\\p{Z}\\t\\r\\n\\v\\f", !0],
	"[:upper:]": ["\\p{Lu}", !0],
	"[:word:]": ["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}", !0],
	"[:xdigit:]": ["A-Fa-f0-9", !1]
}, braceEscape = (e) => e.replace(/[[\]\\-]/g, "\\$&"), regexpEscape = (e) => e.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&"), rangesToString = (e) => e.join(""), parseClass = (e, t) => {
	let n = t;
	if (e.charAt(n) !== "[") throw Error("not in a brace expression");
	let r = [], i = [], a = n + 1, o = !1, s = !1, c = !1, l = !1, u = n, d = "";
	e: for (; a < e.length;) {
		let t = e.charAt(a);
		if ((t === "!" || t === "^") && a === n + 1) l = !0, a++;
		else {
			if (t === "]" && o && !c) {
				u = a + 1;
				break;
			}
			if (o = !0, t === "\\" && !c) c = !0, a++;
			else {
				if (t === "[" && !c) {
					for (let [t, [o, c, l]] of Object.entries(vt)) if (e.startsWith(t, a)) {
						if (d) return [
							"$.",
							!1,
							e.length - n,
							!0
						];
						a += t.length, l ? i.push(o) : r.push(o), s ||= c;
						continue e;
					}
				}
				c = !1, d ? (t > d ? r.push(braceEscape(d) + "-" + braceEscape(t)) : t === d && r.push(braceEscape(t)), d = "", a++) : e.startsWith("-]", a + 1) ? (r.push(braceEscape(t + "-")), a += 2) : e.startsWith("-", a + 1) ? (d = t, a += 2) : (r.push(braceEscape(t)), a++);
			}
		}
	}
	if (u < a) return [
		"",
		!1,
		0,
		!1
	];
	if (!r.length && !i.length) return [
		"$.",
		!1,
		e.length - n,
		!0
	];
	if (i.length === 0 && r.length === 1 && /^\\?.$/.test(r[0]) && !l) {
		let e = r[0].length === 2 ? r[0].slice(-1) : r[0];
		return [
			regexpEscape(e),
			!1,
			u - n,
			!1
		];
	}
	let f = "[" + (l ? "^" : "") + rangesToString(r) + "]", p = "[" + (l ? "" : "^") + rangesToString(i) + "]";
	return [
		r.length && i.length ? "(" + f + "|" + p + ")" : r.length ? f : p,
		s,
		u - n,
		!0
	];
}, unescape = (e, { windowsPathsNoEscape: t = !1, magicalBraces: n = !0 } = {}) => n ? t ? e.replace(/\[([^/\\])\]/g, "$1") : e.replace(/((?!\\).|^)\[([^/\\])\]/g, "$1$2").replace(/\\([^/])/g, "$1") : t ? e.replace(/\[([^/\\{}])\]/g, "$1") : e.replace(/((?!\\).|^)\[([^/\\{}])\]/g, "$1$2").replace(/\\([^/{}])/g, "$1");
// node_modules/minimatch/dist/esm/ast.js
var S;
const yt = new Set([
	"!",
	"?",
	"+",
	"*",
	"@"
]), isExtglobType = (e) => yt.has(e), isExtglobAST = (e) => isExtglobType(e.type), bt = new Map([
	["!", ["@"]],
	["?", ["?", "@"]],
	["@", ["@"]],
	["*", [
		"*",
		"+",
		"?",
		"@"
	]],
	["+", ["+", "@"]]
]), xt = new Map([
	["!", ["?"]],
	["@", ["?"]],
	["+", ["?", "*"]]
]), St = new Map([
	["!", ["?", "@"]],
	["?", ["?", "@"]],
	["@", ["?", "@"]],
	["*", [
		"*",
		"+",
		"?",
		"@"
	]],
	["+", [
		"+",
		"@",
		"?",
		"*"
	]]
]), Ct = new Map([
	["!", new Map([["!", "@"]])],
	["?", new Map([["*", "*"], ["+", "*"]])],
	["@", new Map([
		["!", "!"],
		["?", "?"],
		["@", "@"],
		["*", "*"],
		["+", "+"]
	])],
	["+", new Map([["?", "*"], ["*", "*"]])]
]), wt = "(?!\\.)", Tt = new Set(["[", "."]), Et = new Set(["..", "."]), en = new Set("().*{}+?[]^$\\!"), regExpEscape$1 = (e) => e.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&"), tn = "[^/]+?";
let nn = 0;
var AST = class {
	type;
	#e;
	#t;
	#n = !1;
	#r = [];
	#i;
	#a;
	#o;
	#s = !1;
	#c;
	#l;
	#u = !1;
	id = ++nn;
	get depth() {
		return (this.#i?.depth ?? -1) + 1;
	}
	[Symbol.for("nodejs.util.inspect.custom")]() {
		return {
			"@@type": "AST",
			id: this.id,
			type: this.type,
			root: this.#e.id,
			parent: this.#i?.id,
			depth: this.depth,
			partsLength: this.#r.length,
			parts: this.#r
		};
	}
	constructor(e, t, n = {}) {
		this.type = e, e && (this.#t = !0), this.#i = t, this.#e = this.#i ? this.#i.#e : this, this.#c = this.#e === this ? n : this.#e.#c, this.#o = this.#e === this ? [] : this.#e.#o, e === "!" && !this.#e.#s && this.#o.push(this), this.#a = this.#i ? this.#i.#r.length : 0;
	}
	get hasMagic() {
		if (this.#t !== void 0) return this.#t;
		for (let e of this.#r) if (typeof e != "string" && (e.type || e.hasMagic)) return this.#t = !0;
		return this.#t;
	}
	toString() {
		return this.#l === void 0 ? this.#l = this.type ? this.type + "(" + this.#r.map((e) => String(e)).join("|") + ")" : this.#r.map((e) => String(e)).join("") : this.#l;
	}
	#d() {
		if (this !== this.#e) throw Error("should only call on root");
		if (this.#s) return this;
		this.toString(), this.#s = !0;
		let e;
		for (; e = this.#o.pop();) {
			if (e.type !== "!") continue;
			let t = e, n = t.#i;
			for (; n;) {
				for (let r = t.#a + 1; !n.type && r < n.#r.length; r++) for (let t of e.#r) {
					if (typeof t == "string") throw Error("string part in extglob AST??");
					t.copyIn(n.#r[r]);
				}
				t = n, n = t.#i;
			}
		}
		return this;
	}
	push(...e) {
		for (let t of e) if (t !== "") {
			if (typeof t != "string" && !(t instanceof S && t.#i === this)) throw Error("invalid part: " + t);
			this.#r.push(t);
		}
	}
	toJSON() {
		let e = this.type === null ? this.#r.slice().map((e) => typeof e == "string" ? e : e.toJSON()) : [this.type, ...this.#r.map((e) => e.toJSON())];
		return this.isStart() && !this.type && e.unshift([]), this.isEnd() && (this === this.#e || this.#e.#s && this.#i?.type === "!") && e.push({}), e;
	}
	isStart() {
		if (this.#e === this) return !0;
		if (!this.#i?.isStart()) return !1;
		if (this.#a === 0) return !0;
		let e = this.#i;
		for (let t = 0; t < this.#a; t++) {
			let n = e.#r[t];
			if (!(n instanceof S && n.type === "!")) return !1;
		}
		return !0;
	}
	isEnd() {
		if (this.#e === this || this.#i?.type === "!") return !0;
		if (!this.#i?.isEnd()) return !1;
		if (!this.type) return this.#i?.isEnd();
		let e = this.#i ? this.#i.#r.length : 0;
		return this.#a === e - 1;
	}
	copyIn(e) {
		typeof e == "string" ? this.push(e) : this.push(e.clone(this));
	}
	clone(e) {
		let t = new S(this.type, e);
		for (let e of this.#r) t.copyIn(e);
		return t;
	}
	static #f(e, t, n, r, i) {
		let a = r.maxExtglobRecursion ?? 2, o = !1, s = !1, c = -1, l = !1;
		if (t.type === null) {
			let u = n, d = "";
			for (; u < e.length;) {
				let n = e.charAt(u++);
				if (o || n === "\\") o = !o, d += n;
				else if (s) u === c + 1 ? (n === "^" || n === "!") && (l = !0) : n === "]" && !(u === c + 2 && l) && (s = !1), d += n;
				else if (n === "[") s = !0, c = u, l = !1, d += n;
				else if (!r.noext && isExtglobType(n) && e.charAt(u) === "(" && i <= a) {
					t.push(d), d = "";
					let a = new S(n, t);
					u = S.#f(e, a, u, r, i + 1), t.push(a);
				} else d += n;
			}
			return t.push(d), u;
		}
		let u = n + 1, d = new S(null, t), f = [], p = "";
		for (; u < e.length;) {
			let n = e.charAt(u++);
			if (o || n === "\\") o = !o, p += n;
			else if (s) u === c + 1 ? (n === "^" || n === "!") && (l = !0) : n === "]" && !(u === c + 2 && l) && (s = !1), p += n;
			else if (n === "[") s = !0, c = u, l = !1, p += n;
			else if (!r.noext && isExtglobType(n) && e.charAt(u) === "(" && (i <= a || t && t.#h(n))) {
				let a = t && t.#h(n) ? 0 : 1;
				d.push(p), p = "";
				let o = new S(n, d);
				d.push(o), u = S.#f(e, o, u, r, i + a);
			} else if (n === "|") d.push(p), p = "", f.push(d), d = new S(null, t);
			else {
				if (n === ")") return p === "" && t.#r.length === 0 && (t.#u = !0), d.push(p), p = "", t.push(...f, d), u;
				p += n;
			}
		}
		return t.type = null, t.#t = void 0, t.#r = [e.substring(n - 1)], u;
	}
	#p(e) {
		return this.#m(e, xt);
	}
	#m(e, t = bt) {
		if (!e || typeof e != "object" || e.type !== null || e.#r.length !== 1 || this.type === null) return !1;
		let n = e.#r[0];
		return !n || typeof n != "object" || n.type === null ? !1 : this.#h(n.type, t);
	}
	#h(e, t = St) {
		return !!t.get(this.type)?.includes(e);
	}
	#g(e, t) {
		let n = e.#r[0], r = new S(null, n, this.options);
		r.#r.push(""), n.push(r), this.#_(e, t);
	}
	#_(e, t) {
		let n = e.#r[0];
		this.#r.splice(t, 1, ...n.#r);
		for (let e of n.#r) typeof e == "object" && (e.#i = this);
		this.#l = void 0;
	}
	#v(e) {
		return !!Ct.get(this.type)?.has(e);
	}
	#y(e) {
		if (!e || typeof e != "object" || e.type !== null || e.#r.length !== 1 || this.type === null || this.#r.length !== 1) return !1;
		let t = e.#r[0];
		return !t || typeof t != "object" || t.type === null ? !1 : this.#v(t.type);
	}
	#b(e) {
		let t = Ct.get(this.type), n = e.#r[0], r = t?.get(n.type);
		if (!r) return !1;
		this.#r = n.#r;
		for (let e of this.#r) typeof e == "object" && (e.#i = this);
		this.type = r, this.#l = void 0, this.#u = !1;
	}
	static fromGlob(e, t = {}) {
		let n = new S(null, void 0, t);
		return S.#f(e, n, 0, t, 0), n;
	}
	toMMPattern() {
		if (this !== this.#e) return this.#e.toMMPattern();
		let e = this.toString(), [t, n, r, i] = this.toRegExpSource();
		if (!(r || this.#t || this.#c.nocase && !this.#c.nocaseMagicOnly && e.toUpperCase() !== e.toLowerCase())) return n;
		let a = (this.#c.nocase ? "i" : "") + (i ? "u" : "");
		return Object.assign(RegExp(`^${t}$`, a), {
			_src: t,
			_glob: e
		});
	}
	get options() {
		return this.#c;
	}
	toRegExpSource(e) {
		let t = e ?? !!this.#c.dot;
		if (this.#e === this && (this.#x(), this.#d()), !isExtglobAST(this)) {
			let n = this.isStart() && this.isEnd() && !this.#r.some((e) => typeof e != "string"), r = this.#r.map((t) => {
				let [r, i, a, o] = typeof t == "string" ? S.#C(t, this.#t, n) : t.toRegExpSource(e);
				return this.#t = this.#t || a, this.#n = this.#n || o, r;
			}).join(""), i = "";
			if (this.isStart() && typeof this.#r[0] == "string" && !(this.#r.length === 1 && Et.has(this.#r[0]))) {
				let n = Tt, a = t && n.has(r.charAt(0)) || r.startsWith("\\.") && n.has(r.charAt(2)) || r.startsWith("\\.\\.") && n.has(r.charAt(4)), o = !t && !e && n.has(r.charAt(0));
				i = a ? "(?!(?:^|/)\\.\\.?(?:$|/))" : o ? wt : "";
			}
			let a = "";
			return this.isEnd() && this.#e.#s && this.#i?.type === "!" && (a = "(?:$|\\/)"), [
				i + r + a,
				unescape(r),
				this.#t = !!this.#t,
				this.#n
			];
		}
		let n = this.type === "*" || this.type === "+", r = this.type === "!" ? "(?:(?!(?:" : "(?:", i = this.#S(t);
		if (this.isStart() && this.isEnd() && !i && this.type !== "!") {
			let e = this.toString(), t = this;
			return t.#r = [e], t.type = null, t.#t = void 0, [
				e,
				unescape(this.toString()),
				!1,
				!1
			];
		}
		let a = !n || e || t ? "" : this.#S(!0);
		a === i && (a = ""), a && (i = `(?:${i})(?:${a})*?`);
		let o = "";
		if (this.type === "!" && this.#u) o = (this.isStart() && !t ? wt : "") + tn;
		else {
			let n = this.type === "!" ? "))" + (this.isStart() && !t && !e ? wt : "") + "[^/]*?)" : this.type === "@" ? ")" : this.type === "?" ? ")?" : this.type === "+" && a ? ")" : this.type === "*" && a ? ")?" : `)${this.type}`;
			o = r + i + n;
		}
		return [
			o,
			unescape(i),
			this.#t = !!this.#t,
			this.#n
		];
	}
	#x() {
		if (isExtglobAST(this)) {
			let e = 0, t = !1;
			do {
				t = !0;
				for (let e = 0; e < this.#r.length; e++) {
					let n = this.#r[e];
					typeof n == "object" && (n.#x(), this.#m(n) ? (t = !1, this.#_(n, e)) : this.#p(n) ? (t = !1, this.#g(n, e)) : this.#y(n) && (t = !1, this.#b(n)));
				}
			} while (!t && ++e < 10);
		} else for (let e of this.#r) typeof e == "object" && e.#x();
		this.#l = void 0;
	}
	#S(e) {
		return this.#r.map((t) => {
			if (typeof t == "string") throw Error("string type in extglob ast??");
			let [n, r, i, a] = t.toRegExpSource(e);
			return this.#n = this.#n || a, n;
		}).filter((e) => !(this.isStart() && this.isEnd()) || !!e).join("|");
	}
	static #C(e, t, n = !1) {
		let r = !1, i = "", a = !1, o = !1;
		for (let s = 0; s < e.length; s++) {
			let c = e.charAt(s);
			if (r) r = !1, i += (en.has(c) ? "\\" : "") + c;
			else if (c === "*") {
				if (o) continue;
				o = !0, i += n && /^[*]+$/.test(e) ? tn : "[^/]*?", t = !0;
			} else if (o = !1, c === "\\") s === e.length - 1 ? i += "\\\\" : r = !0;
			else {
				if (c === "[") {
					let [n, r, o, c] = parseClass(e, s);
					if (o) {
						i += n, a ||= r, s += o - 1, t ||= c;
						continue;
					}
				}
				c === "?" ? (i += "[^/]", t = !0) : i += regExpEscape$1(c);
			}
		}
		return [
			i,
			unescape(e),
			!!t,
			a
		];
	}
};
S = AST;
// node_modules/minimatch/dist/esm/escape.js
const escape$1 = (e, { windowsPathsNoEscape: t = !1, magicalBraces: n = !1 } = {}) => n ? t ? e.replace(/[?*()[\]{}]/g, "[$&]") : e.replace(/[?*()[\]\\{}]/g, "\\$&") : t ? e.replace(/[?*()[\]]/g, "[$&]") : e.replace(/[?*()[\]\\]/g, "\\$&"), minimatch = (e, t, n = {}) => (assertValidPattern(t), !n.nocomment && t.charAt(0) === "#" ? !1 : new Minimatch(t, n).match(e)), rn = /^\*+([^+@!?*[(]*)$/, starDotExtTest = (e) => (t) => !t.startsWith(".") && t.endsWith(e), starDotExtTestDot = (e) => (t) => t.endsWith(e), starDotExtTestNocase = (e) => (e = e.toLowerCase(), (t) => !t.startsWith(".") && t.toLowerCase().endsWith(e)), starDotExtTestNocaseDot = (e) => (e = e.toLowerCase(), (t) => t.toLowerCase().endsWith(e)), an = /^\*+\.\*+$/, starDotStarTest = (e) => !e.startsWith(".") && e.includes("."), starDotStarTestDot = (e) => e !== "." && e !== ".." && e.includes("."), on = /^\.\*+$/, dotStarTest = (e) => e !== "." && e !== ".." && e.startsWith("."), sn = /^\*+$/, starTest = (e) => e.length !== 0 && !e.startsWith("."), starTestDot = (e) => e.length !== 0 && e !== "." && e !== "..", cn = /^\?+([^+@!?*[(]*)?$/, qmarksTestNocase = ([e, t = ""]) => {
	let n = qmarksTestNoExt([e]);
	return t ? (t = t.toLowerCase(), (e) => n(e) && e.toLowerCase().endsWith(t)) : n;
}, qmarksTestNocaseDot = ([e, t = ""]) => {
	let n = qmarksTestNoExtDot([e]);
	return t ? (t = t.toLowerCase(), (e) => n(e) && e.toLowerCase().endsWith(t)) : n;
}, qmarksTestDot = ([e, t = ""]) => {
	let n = qmarksTestNoExtDot([e]);
	return t ? (e) => n(e) && e.endsWith(t) : n;
}, qmarksTest = ([e, t = ""]) => {
	let n = qmarksTestNoExt([e]);
	return t ? (e) => n(e) && e.endsWith(t) : n;
}, qmarksTestNoExt = ([e]) => {
	let t = e.length;
	return (e) => e.length === t && !e.startsWith(".");
}, qmarksTestNoExtDot = ([e]) => {
	let t = e.length;
	return (e) => e.length === t && e !== "." && e !== "..";
}, ln = typeof process == "object" && process ? typeof process.env == "object" && process.env && process.env.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix", un = {
	win32: { sep: "\\" },
	posix: { sep: "/" }
};
minimatch.sep = ln === "win32" ? un.win32.sep : un.posix.sep;
const C = Symbol("globstar **");
minimatch.GLOBSTAR = C, minimatch.filter = (e, t = {}) => (n) => minimatch(n, e, t);
const ext = (e, t = {}) => Object.assign({}, e, t);
minimatch.defaults = (e) => {
	if (!e || typeof e != "object" || !Object.keys(e).length) return minimatch;
	let t = minimatch;
	return Object.assign((n, r, i = {}) => t(n, r, ext(e, i)), {
		Minimatch: class extends t.Minimatch {
			constructor(t, n = {}) {
				super(t, ext(e, n));
			}
			static defaults(n) {
				return t.defaults(ext(e, n)).Minimatch;
			}
		},
		AST: class extends t.AST {
			constructor(t, n, r = {}) {
				super(t, n, ext(e, r));
			}
			static fromGlob(n, r = {}) {
				return t.AST.fromGlob(n, ext(e, r));
			}
		},
		unescape: (n, r = {}) => t.unescape(n, ext(e, r)),
		escape: (n, r = {}) => t.escape(n, ext(e, r)),
		filter: (n, r = {}) => t.filter(n, ext(e, r)),
		defaults: (n) => t.defaults(ext(e, n)),
		makeRe: (n, r = {}) => t.makeRe(n, ext(e, r)),
		braceExpand: (n, r = {}) => t.braceExpand(n, ext(e, r)),
		match: (n, r, i = {}) => t.match(n, r, ext(e, i)),
		sep: t.sep,
		GLOBSTAR: C
	});
};
const braceExpand = (e, t = {}) => (assertValidPattern(e), t.nobrace || !/\{(?:(?!\{).)*\}/.test(e) ? [e] : expand(e, { max: t.braceExpandMax }));
minimatch.braceExpand = braceExpand, minimatch.makeRe = (e, t = {}) => new Minimatch(e, t).makeRe(), minimatch.match = (e, t, n = {}) => {
	let r = new Minimatch(t, n);
	return e = e.filter((e) => r.match(e)), r.options.nonull && !e.length && e.push(t), e;
};
const dn = /[?*]|[+@!]\(.*?\)|\[|\]/, regExpEscape = (e) => e.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var Minimatch = class {
	options;
	set;
	pattern;
	windowsPathsNoEscape;
	nonegate;
	negate;
	comment;
	empty;
	preserveMultipleSlashes;
	partial;
	globSet;
	globParts;
	nocase;
	isWindows;
	platform;
	windowsNoMagicRoot;
	maxGlobstarRecursion;
	regexp;
	constructor(e, t = {}) {
		assertValidPattern(e), t ||= {}, this.options = t, this.maxGlobstarRecursion = t.maxGlobstarRecursion ?? 200, this.pattern = e, this.platform = t.platform || ln, this.isWindows = this.platform === "win32", this.windowsPathsNoEscape = !!t.windowsPathsNoEscape || t.allowWindowsEscape === !1, this.windowsPathsNoEscape && (this.pattern = this.pattern.replace(/\\/g, "/")), this.preserveMultipleSlashes = !!t.preserveMultipleSlashes, this.regexp = null, this.negate = !1, this.nonegate = !!t.nonegate, this.comment = !1, this.empty = !1, this.partial = !!t.partial, this.nocase = !!this.options.nocase, this.windowsNoMagicRoot = t.windowsNoMagicRoot === void 0 ? !!(this.isWindows && this.nocase) : t.windowsNoMagicRoot, this.globSet = [], this.globParts = [], this.set = [], this.make();
	}
	hasMagic() {
		if (this.options.magicalBraces && this.set.length > 1) return !0;
		for (let e of this.set) for (let t of e) if (typeof t != "string") return !0;
		return !1;
	}
	debug(...e) {}
	make() {
		let e = this.pattern, t = this.options;
		if (!t.nocomment && e.charAt(0) === "#") {
			this.comment = !0;
			return;
		}
		if (!e) {
			this.empty = !0;
			return;
		}
		this.parseNegate(), this.globSet = [...new Set(this.braceExpand())], t.debug && (this.debug = (...e) => console.error(...e)), this.debug(this.pattern, this.globSet);
		let n = this.globSet.map((e) => this.slashSplit(e));
		this.globParts = this.preprocess(n), this.debug(this.pattern, this.globParts);
		let r = this.globParts.map((e, t, n) => {
			if (this.isWindows && this.windowsNoMagicRoot) {
				let t = e[0] === "" && e[1] === "" && (e[2] === "?" || !dn.test(e[2])) && !dn.test(e[3]), n = /^[a-z]:/i.test(e[0]);
				if (t) return [...e.slice(0, 4), ...e.slice(4).map((e) => this.parse(e))];
				if (n) return [e[0], ...e.slice(1).map((e) => this.parse(e))];
			}
			return e.map((e) => this.parse(e));
		});
		if (this.debug(this.pattern, r), this.set = r.filter((e) => e.indexOf(!1) === -1), this.isWindows) for (let e = 0; e < this.set.length; e++) {
			let t = this.set[e];
			t[0] === "" && t[1] === "" && this.globParts[e][2] === "?" && typeof t[3] == "string" && /^[a-z]:$/i.test(t[3]) && (t[2] = "?");
		}
		this.debug(this.pattern, this.set);
	}
	preprocess(e) {
		if (this.options.noglobstar) for (let t of e) for (let e = 0; e < t.length; e++) t[e] === "**" && (t[e] = "*");
		let { optimizationLevel: t = 1 } = this.options;
		return t >= 2 ? (e = this.firstPhasePreProcess(e), e = this.secondPhasePreProcess(e)) : e = t >= 1 ? this.levelOneOptimize(e) : this.adjascentGlobstarOptimize(e), e;
	}
	adjascentGlobstarOptimize(e) {
		return e.map((e) => {
			let t = -1;
			for (; (t = e.indexOf("**", t + 1)) !== -1;) {
				let n = t;
				for (; e[n + 1] === "**";) n++;
				n !== t && e.splice(t, n - t);
			}
			return e;
		});
	}
	levelOneOptimize(e) {
		return e.map((e) => (e = e.reduce((e, t) => {
			let n = e[e.length - 1];
			return t === "**" && n === "**" ? e : t === ".." && n && n !== ".." && n !== "." && n !== "**" ? (e.pop(), e) : (e.push(t), e);
		}, [])).length === 0 ? [""] : e);
	}
	levelTwoFileOptimize(e) {
		Array.isArray(e) || (e = this.slashSplit(e));
		let t = !1;
		do {
			if (t = !1, !this.preserveMultipleSlashes) {
				for (let n = 1; n < e.length - 1; n++) {
					let r = e[n];
					n === 1 && r === "" && e[0] === "" || r !== "." && r !== "" || (t = !0, e.splice(n, 1), n--);
				}
				e[0] === "." && e.length === 2 && (e[1] === "." || e[1] === "") && (t = !0, e.pop());
			}
			let n = 0;
			for (; (n = e.indexOf("..", n + 1)) !== -1;) {
				let r = e[n - 1];
				r && r !== "." && r !== ".." && r !== "**" && !(this.isWindows && /^[a-z]:$/i.test(r)) && (t = !0, e.splice(n - 1, 2), n -= 2);
			}
		} while (t);
		return e.length === 0 ? [""] : e;
	}
	firstPhasePreProcess(e) {
		let t = !1;
		do {
			t = !1;
			for (let n of e) {
				let r = -1;
				for (; (r = n.indexOf("**", r + 1)) !== -1;) {
					let i = r;
					for (; n[i + 1] === "**";) i++;
					i > r && n.splice(r + 1, i - r);
					let a = n[r + 1], o = n[r + 2], s = n[r + 3];
					if (a !== ".." || !o || o === "." || o === ".." || !s || s === "." || s === "..") continue;
					t = !0, n.splice(r, 1);
					let c = n.slice(0);
					c[r] = "**", e.push(c), r--;
				}
				if (!this.preserveMultipleSlashes) {
					for (let e = 1; e < n.length - 1; e++) {
						let r = n[e];
						e === 1 && r === "" && n[0] === "" || r !== "." && r !== "" || (t = !0, n.splice(e, 1), e--);
					}
					n[0] === "." && n.length === 2 && (n[1] === "." || n[1] === "") && (t = !0, n.pop());
				}
				let i = 0;
				for (; (i = n.indexOf("..", i + 1)) !== -1;) {
					let e = n[i - 1];
					if (e && e !== "." && e !== ".." && e !== "**") {
						t = !0;
						let e = i === 1 && n[i + 1] === "**" ? ["."] : [];
						n.splice(i - 1, 2, ...e), n.length === 0 && n.push(""), i -= 2;
					}
				}
			}
		} while (t);
		return e;
	}
	secondPhasePreProcess(e) {
		for (let t = 0; t < e.length - 1; t++) for (let n = t + 1; n < e.length; n++) {
			let r = this.partsMatch(e[t], e[n], !this.preserveMultipleSlashes);
			if (r) {
				e[t] = [], e[n] = r;
				break;
			}
		}
		return e.filter((e) => e.length);
	}
	partsMatch(e, t, n = !1) {
		let r = 0, i = 0, a = [], o = "";
		for (; r < e.length && i < t.length;) if (e[r] === t[i]) a.push(o === "b" ? t[i] : e[r]), r++, i++;
		else if (n && e[r] === "**" && t[i] === e[r + 1]) a.push(e[r]), r++;
		else if (n && t[i] === "**" && e[r] === t[i + 1]) a.push(t[i]), i++;
		else if (e[r] === "*" && t[i] && (this.options.dot || !t[i].startsWith(".")) && t[i] !== "**") {
			if (o === "b") return !1;
			o = "a", a.push(e[r]), r++, i++;
		} else if (t[i] === "*" && e[r] && (this.options.dot || !e[r].startsWith(".")) && e[r] !== "**") {
			if (o === "a") return !1;
			o = "b", a.push(t[i]), r++, i++;
		} else return !1;
		return e.length === t.length && a;
	}
	parseNegate() {
		if (this.nonegate) return;
		let e = this.pattern, t = !1, n = 0;
		for (let r = 0; r < e.length && e.charAt(r) === "!"; r++) t = !t, n++;
		n && (this.pattern = e.slice(n)), this.negate = t;
	}
	matchOne(e, t, n = !1) {
		let r = 0, i = 0;
		if (this.isWindows) {
			let n = typeof e[0] == "string" && /^[a-z]:$/i.test(e[0]), a = !n && e[0] === "" && e[1] === "" && e[2] === "?" && /^[a-z]:$/i.test(e[3]), o = typeof t[0] == "string" && /^[a-z]:$/i.test(t[0]), s = !o && t[0] === "" && t[1] === "" && t[2] === "?" && typeof t[3] == "string" && /^[a-z]:$/i.test(t[3]), c = a ? 3 : n ? 0 : void 0, l = s ? 3 : o ? 0 : void 0;
			if (typeof c == "number" && typeof l == "number") {
				let [n, a] = [e[c], t[l]];
				n.toLowerCase() === a.toLowerCase() && (t[l] = n, i = l, r = c);
			}
		}
		let { optimizationLevel: a = 1 } = this.options;
		return a >= 2 && (e = this.levelTwoFileOptimize(e)), t.includes(C) ? this.#e(e, t, n, r, i) : this.#n(e, t, n, r, i);
	}
	#e(e, t, n, r, i) {
		let a = t.indexOf(C, i), o = t.lastIndexOf(C), [s, c, l] = n ? [
			t.slice(i, a),
			t.slice(a + 1),
			[]
		] : [
			t.slice(i, a),
			t.slice(a + 1, o),
			t.slice(o + 1)
		];
		if (s.length) {
			let t = e.slice(r, r + s.length);
			if (!this.#n(t, s, n, 0, 0)) return !1;
			r += s.length, i += s.length;
		}
		let u = 0;
		if (l.length) {
			if (l.length + r > e.length) return !1;
			let t = e.length - l.length;
			if (this.#n(e, l, n, t, 0)) u = l.length;
			else {
				if (e[e.length - 1] !== "" || r + l.length === e.length || (t--, !this.#n(e, l, n, t, 0))) return !1;
				u = l.length + 1;
			}
		}
		if (!c.length) {
			let t = !!u;
			for (let n = r; n < e.length - u; n++) {
				let r = String(e[n]);
				if (t = !0, r === "." || r === ".." || !this.options.dot && r.startsWith(".")) return !1;
			}
			return n || t;
		}
		let d = [[[], 0]], f = d[0], p = 0, m = [0];
		for (let e of c) e === C ? (m.push(p), f = [[], 0], d.push(f)) : (f[0].push(e), p++);
		let h = d.length - 1, g = e.length - u;
		for (let e of d) e[1] = g - (m[h--] + e[0].length);
		return !!this.#t(e, d, r, 0, n, 0, !!u);
	}
	#t(e, t, n, r, i, a, o) {
		let s = t[r];
		if (!s) {
			for (let t = n; t < e.length; t++) {
				o = !0;
				let n = e[t];
				if (n === "." || n === ".." || !this.options.dot && n.startsWith(".")) return !1;
			}
			return o;
		}
		let [c, l] = s;
		for (; n <= l;) {
			if (this.#n(e.slice(0, n + c.length), c, i, n, 0) && a < this.maxGlobstarRecursion) {
				let s = this.#t(e, t, n + c.length, r + 1, i, a + 1, o);
				if (s !== !1) return s;
			}
			let s = e[n];
			if (s === "." || s === ".." || !this.options.dot && s.startsWith(".")) return !1;
			n++;
		}
		return i || null;
	}
	#n(e, t, n, r, i) {
		let a, o, s, c;
		for (a = r, o = i, c = e.length, s = t.length; a < c && o < s; a++, o++) {
			this.debug("matchOne loop");
			let n = t[o], r = e[a], i;
			if (this.debug(t, n, r), n === !1 || n === C || (typeof n == "string" ? (i = r === n, this.debug("string match", n, r, i)) : (i = n.test(r), this.debug("pattern match", n, r, i)), !i)) return !1;
		}
		if (a === c && o === s) return !0;
		if (a === c) return n;
		if (o === s) return a === c - 1 && e[a] === "";
		throw Error("wtf?");
	}
	braceExpand() {
		return braceExpand(this.pattern, this.options);
	}
	parse(e) {
		assertValidPattern(e);
		let t = this.options;
		if (e === "**") return C;
		if (e === "") return "";
		let n, r = null;
		(n = e.match(sn)) ? r = t.dot ? starTestDot : starTest : (n = e.match(rn)) ? r = (t.nocase ? t.dot ? starDotExtTestNocaseDot : starDotExtTestNocase : t.dot ? starDotExtTestDot : starDotExtTest)(n[1]) : (n = e.match(cn)) ? r = (t.nocase ? t.dot ? qmarksTestNocaseDot : qmarksTestNocase : t.dot ? qmarksTestDot : qmarksTest)(n) : (n = e.match(an)) ? r = t.dot ? starDotStarTestDot : starDotStarTest : (n = e.match(on)) && (r = dotStarTest);
		let i = AST.fromGlob(e, this.options).toMMPattern();
		return r && typeof i == "object" && Reflect.defineProperty(i, "test", { value: r }), i;
	}
	makeRe() {
		if (this.regexp || this.regexp === !1) return this.regexp;
		let e = this.set;
		if (!e.length) return this.regexp = !1, this.regexp;
		let t = this.options, n = t.noglobstar ? "[^/]*?" : t.dot ? "(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?" : "(?:(?!(?:\\/|^)\\.).)*?", r = new Set(t.nocase ? ["i"] : []), i = e.map((e) => {
			let t = e.map((e) => {
				if (e instanceof RegExp) for (let t of e.flags.split("")) r.add(t);
				return typeof e == "string" ? regExpEscape(e) : e === C ? C : e._src;
			});
			t.forEach((e, r) => {
				let i = t[r + 1], a = t[r - 1];
				e === C && a !== C && (a === void 0 ? i !== void 0 && i !== C ? t[r + 1] = "(?:\\/|" + n + "\\/)?" + i : t[r] = n : i === void 0 ? t[r - 1] = a + "(?:\\/|\\/" + n + ")?" : i !== C && (t[r - 1] = a + "(?:\\/|\\/" + n + "\\/)" + i, t[r + 1] = C));
			});
			let i = t.filter((e) => e !== C);
			if (this.partial && i.length >= 1) {
				let e = [];
				for (let t = 1; t <= i.length; t++) e.push(i.slice(0, t).join("/"));
				return "(?:" + e.join("|") + ")";
			}
			return i.join("/");
		}).join("|"), [a, o] = e.length > 1 ? ["(?:", ")"] : ["", ""];
		i = "^" + a + i + o + "$", this.partial && (i = "^(?:\\/|" + a + i.slice(1, -1) + o + ")$"), this.negate && (i = "^(?!" + i + ").+$");
		try {
			this.regexp = new RegExp(i, [...r].join(""));
		} catch {
			this.regexp = !1;
		}
		return this.regexp;
	}
	slashSplit(e) {
		return this.preserveMultipleSlashes ? e.split("/") : this.isWindows && /^\/\/[^/]+/.test(e) ? ["", ...e.split(/\/+/)] : e.split(/\/+/);
	}
	match(e, t = this.partial) {
		if (this.debug("match", e, this.pattern), this.comment) return !1;
		if (this.empty) return e === "";
		if (e === "/" && t) return !0;
		let n = this.options;
		this.isWindows && (e = e.split("\\").join("/"));
		let r = this.slashSplit(e);
		this.debug(this.pattern, "split", r);
		let i = this.set;
		this.debug(this.pattern, "set", i);
		let a = r[r.length - 1];
		if (!a) for (let e = r.length - 2; !a && e >= 0; e--) a = r[e];
		for (let e of i) {
			let i = r;
			if (n.matchBase && e.length === 1 && (i = [a]), this.matchOne(i, e, t)) return n.flipNegate ? !0 : !this.negate;
		}
		return !n.flipNegate && this.negate;
	}
	static defaults(e) {
		return minimatch.defaults(e).Minimatch;
	}
};
minimatch.AST = AST, minimatch.Minimatch = Minimatch, minimatch.escape = escape$1, minimatch.unescape = unescape;
// node_modules/@actions/glob/lib/internal-path.js
const fn = process.platform === "win32";
var Path = class {
	constructor(e) {
		if (this.segments = [], typeof e == "string") {
			if (y(e, "Parameter 'itemPath' must not be empty"), e = safeTrimTrailingSeparator(e), !hasRoot(e)) this.segments = e.split(b.sep);
			else {
				let t = e, n = dirname(t);
				for (; n !== t;) {
					let e = b.basename(t);
					this.segments.unshift(e), t = n, n = dirname(t);
				}
				this.segments.unshift(t);
			}
		} else {
			y(e.length > 0, "Parameter 'itemPath' must not be an empty array");
			for (let t = 0; t < e.length; t++) {
				let n = e[t];
				y(n, "Parameter 'itemPath' must not contain any empty segments"), n = normalizeSeparators(e[t]), t === 0 && hasRoot(n) ? (n = safeTrimTrailingSeparator(n), y(n === dirname(n), "Parameter 'itemPath' root segment contains information for multiple segments"), this.segments.push(n)) : (y(!n.includes(b.sep), "Parameter 'itemPath' contains unexpected path separators"), this.segments.push(n));
			}
		}
	}
	toString() {
		let e = this.segments[0], t = e.endsWith(b.sep) || fn && /^[A-Z]:$/i.test(e);
		for (let n = 1; n < this.segments.length; n++) t ? t = !1 : e += b.sep, e += this.segments[n];
		return e;
	}
};
// node_modules/@actions/glob/lib/internal-pattern.js
const pn = process.platform === "win32";
var mn = class Pattern {
	constructor(e, t = !1, n, r) {
		this.negate = !1;
		let i;
		if (typeof e == "string") i = e.trim();
		else {
			n ||= [], y(n.length, "Parameter 'segments' must not empty");
			let t = Pattern.getLiteral(n[0]);
			y(t && hasAbsoluteRoot(t), "Parameter 'segments' first element must be a root path"), i = new Path(n).toString().trim(), e && (i = `!${i}`);
		}
		for (; i.startsWith("!");) this.negate = !this.negate, i = i.substr(1).trim();
		i = Pattern.fixupPattern(i, r), this.segments = new Path(i).segments, this.trailingSeparator = normalizeSeparators(i).endsWith(b.sep), i = safeTrimTrailingSeparator(i);
		let a = !1, o = this.segments.map((e) => Pattern.getLiteral(e)).filter((e) => !a && !(a = e === ""));
		this.searchPath = new Path(o).toString(), this.rootRegExp = new RegExp(Pattern.regExpEscape(o[0]), pn ? "i" : ""), this.isImplicitPattern = t;
		let s = {
			dot: !0,
			nobrace: !0,
			nocase: pn,
			nocomment: !0,
			noext: !0,
			nonegate: !0
		};
		i = pn ? i.replace(/\\/g, "/") : i, this.minimatch = new Minimatch(i, s);
	}
	match(e) {
		return this.segments[this.segments.length - 1] === "**" ? !(e = normalizeSeparators(e)).endsWith(b.sep) && this.isImplicitPattern === !1 && (e = `${e}${b.sep}`) : e = safeTrimTrailingSeparator(e), this.minimatch.match(e) ? this.trailingSeparator ? we.Directory : we.All : we.None;
	}
	partialMatch(e) {
		return e = safeTrimTrailingSeparator(e), dirname(e) === e ? this.rootRegExp.test(e) : this.minimatch.matchOne(e.split(pn ? /\\+/ : /\/+/), this.minimatch.set[0], !0);
	}
	static globEscape(e) {
		return (pn ? e : e.replace(/\\/g, "\\\\")).replace(/(\[)(?=[^/]+\])/g, "[[]").replace(/\?/g, "[?]").replace(/\*/g, "[*]");
	}
	static fixupPattern(e, t) {
		y(e, "pattern cannot be empty");
		let n = new Path(e).segments.map((e) => Pattern.getLiteral(e));
		if (y(n.every((e, t) => (e !== "." || t === 0) && e !== ".."), `Invalid pattern '${e}'. Relative pathing '.' and '..' is not allowed.`), y(!hasRoot(e) || n[0], `Invalid pattern '${e}'. Root segment must not contain globs.`), (e = normalizeSeparators(e)) === "." || e.startsWith(`.${b.sep}`)) e = Pattern.globEscape(process.cwd()) + e.substr(1);
		else if (e === "~" || e.startsWith(`~${b.sep}`)) t ||= r.homedir(), y(t, "Unable to determine HOME directory"), y(hasAbsoluteRoot(t), `Expected HOME directory to be a rooted path. Actual '${t}'`), e = Pattern.globEscape(t) + e.substr(1);
		else if (pn && (e.match(/^[A-Z]:$/i) || e.match(/^[A-Z]:[^\\]/i))) {
			let t = ensureAbsoluteRoot("C:\\dummy-root", e.substr(0, 2));
			e.length > 2 && !t.endsWith("\\") && (t += "\\"), e = Pattern.globEscape(t) + e.substr(2);
		} else if (pn && (e === "\\" || e.match(/^\\[^\\]/))) {
			let t = ensureAbsoluteRoot("C:\\dummy-root", "\\");
			t.endsWith("\\") || (t += "\\"), e = Pattern.globEscape(t) + e.substr(1);
		} else e = ensureAbsoluteRoot(Pattern.globEscape(process.cwd()), e);
		return normalizeSeparators(e);
	}
	static getLiteral(e) {
		let t = "";
		for (let n = 0; n < e.length; n++) {
			let r = e[n];
			if (r === "\\" && !pn && n + 1 < e.length) t += e[++n];
			else {
				if (r === "*" || r === "?") return "";
				if (r === "[" && n + 1 < e.length) {
					let r = "", i = -1;
					for (let t = n + 1; t < e.length; t++) {
						let n = e[t];
						if (n === "\\" && !pn && t + 1 < e.length) r += e[++t];
						else {
							if (n === "]") {
								i = t;
								break;
							}
							r += n;
						}
					}
					if (i >= 0) {
						if (r.length > 1) return "";
						if (r) {
							t += r, n = i;
							continue;
						}
					}
				}
				t += r;
			}
		}
		return t;
	}
	static regExpEscape(e) {
		return e.replace(/[[\\^$.|?*+()]/g, "\\$&");
	}
}, SearchState = class {
	constructor(e, t) {
		this.path = e, this.level = t;
	}
}, __awaiter$10 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, __asyncValues$2 = function(e) {
	if (!Symbol.asyncIterator) throw TypeError("Symbol.asyncIterator is not defined.");
	var t = e[Symbol.asyncIterator], n;
	return t ? t.call(e) : (e = typeof __values == "function" ? __values(e) : e[Symbol.iterator](), n = {}, verb("next"), verb("throw"), verb("return"), n[Symbol.asyncIterator] = function() {
		return this;
	}, n);
	function verb(t) {
		n[t] = e[t] && function(n) {
			return new Promise(function(r, i) {
				n = e[t](n), function(e, t, n, r) {
					Promise.resolve(r).then(function(t) {
						e({
							value: t,
							done: n
						});
					}, t);
				}(r, i, n.done, n.value);
			});
		};
	}
}, __await = function(e) {
	return this instanceof __await ? (this.v = e, this) : new __await(e);
}, __asyncGenerator = function(e, t, n) {
	if (!Symbol.asyncIterator) throw TypeError("Symbol.asyncIterator is not defined.");
	var r = n.apply(e, t || []), i, a = [];
	return i = Object.create((typeof AsyncIterator == "function" ? AsyncIterator : Object).prototype), verb("next"), verb("throw"), verb("return", function(e) {
		return function(t) {
			return Promise.resolve(t).then(e, reject);
		};
	}), i[Symbol.asyncIterator] = function() {
		return this;
	}, i;
	function verb(e, t) {
		r[e] && (i[e] = function(t) {
			return new Promise(function(n, r) {
				a.push([
					e,
					t,
					n,
					r
				]) > 1 || resume(e, t);
			});
		}, t && (i[e] = t(i[e])));
	}
	function resume(e, t) {
		try {
			step(r[e](t));
		} catch (e) {
			settle(a[0][3], e);
		}
	}
	function step(e) {
		e.value instanceof __await ? Promise.resolve(e.value.v).then(fulfill, reject) : settle(a[0][2], e);
	}
	function fulfill(e) {
		resume("next", e);
	}
	function reject(e) {
		resume("throw", e);
	}
	function settle(e, t) {
		e(t), a.shift(), a.length && resume(a[0][0], a[0][1]);
	}
};
const hn = process.platform === "win32";
var gn = class DefaultGlobber {
	constructor(e) {
		this.patterns = [], this.searchPaths = [], this.options = getOptions(e);
	}
	getSearchPaths() {
		return this.searchPaths.slice();
	}
	glob() {
		return __awaiter$10(this, void 0, void 0, function* () {
			var e, t, n, r;
			let i = [];
			try {
				for (var a = !0, o = __asyncValues$2(this.globGenerator()), s; s = yield o.next(), !(e = s.done); a = !0) {
					r = s.value, a = !1;
					let e = r;
					i.push(e);
				}
			} catch (e) {
				t = { error: e };
			} finally {
				try {
					!a && !e && (n = o.return) && (yield n.call(o));
				} finally {
					if (t) throw t.error;
				}
			}
			return i;
		});
	}
	globGenerator() {
		return __asyncGenerator(this, arguments, function* () {
			let e = getOptions(this.options), t = [];
			for (let n of this.patterns) t.push(n), e.implicitDescendants && (n.trailingSeparator || n.segments[n.segments.length - 1] !== "**") && t.push(new mn(n.negate, !0, n.segments.concat("**")));
			let n = [];
			for (let e of getSearchPaths(t)) {
				m(`Search path '${e}'`);
				try {
					yield __await(x.promises.lstat(e));
				} catch (e) {
					if (e.code === "ENOENT") continue;
					throw e;
				}
				n.unshift(new SearchState(e, 1));
			}
			let r = [];
			for (; n.length;) {
				let i = n.pop(), a = match$1(t, i.path), o = !!a || partialMatch(t, i.path);
				if (!a && !o) continue;
				let s = yield __await(DefaultGlobber.stat(i, e, r));
				if (s && !(e.excludeHiddenFiles && b.basename(i.path).match(/^\./))) {
					if (s.isDirectory()) {
						if (a & we.Directory && e.matchDirectories) yield yield __await(i.path);
						else if (!o) continue;
						let t = i.level + 1, r = (yield __await(x.promises.readdir(i.path))).map((e) => new SearchState(b.join(i.path, e), t));
						n.push(...r.reverse());
					} else a & we.File && (yield yield __await(i.path));
				}
			}
		});
	}
	static create(e, t) {
		return __awaiter$10(this, void 0, void 0, function* () {
			let n = new DefaultGlobber(t);
			hn && (e = e.replace(/\r\n/g, "\n"), e = e.replace(/\r/g, "\n"));
			let r = e.split("\n").map((e) => e.trim());
			for (let e of r) !e || e.startsWith("#") || n.patterns.push(new mn(e));
			return n.searchPaths.push(...getSearchPaths(n.patterns)), n;
		});
	}
	static stat(e, t, n) {
		return __awaiter$10(this, void 0, void 0, function* () {
			let r;
			if (t.followSymbolicLinks) try {
				r = yield x.promises.stat(e.path);
			} catch (n) {
				if (n.code === "ENOENT") {
					if (t.omitBrokenSymbolicLinks) {
						m(`Broken symlink '${e.path}'`);
						return;
					}
					throw Error(`No information found for the path '${e.path}'. This may indicate a broken symbolic link.`);
				}
				throw n;
			}
			else r = yield x.promises.lstat(e.path);
			if (r.isDirectory() && t.followSymbolicLinks) {
				let t = yield x.promises.realpath(e.path);
				for (; n.length >= e.level;) n.pop();
				if (n.some((e) => e === t)) {
					m(`Symlink cycle detected for path '${e.path}' and realpath '${t}'`);
					return;
				}
				n.push(t);
			}
			return r;
		});
	}
}, __awaiter$8 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, _n = n(((e, t) => {
	t.exports = {
		MAX_LENGTH: 256,
		MAX_SAFE_COMPONENT_LENGTH: 16,
		MAX_SAFE_BUILD_LENGTH: 250,
		MAX_SAFE_INTEGER: 2 ** 53 - 1 || 0x1fffffffffffff,
		WHITESPACE_CHARACTERS: [
			"	",
			"\n",
			"\v",
			"\f",
			"\r",
			" ",
			"\u00A0",
			"\u1680",
			"\u2000",
			"\u2001",
			"\u2002",
			"\u2003",
			"\u2004",
			"\u2005",
			"\u2006",
			"\u2007",
			"\u2008",
			"\u2009",
			"\u200A",
			"\u2028",
			"\u2029",
			"\u202F",
			"\u205F",
			"\u3000",
			"\uFEFF"
		],
		RELEASE_TYPES: [
			"major",
			"premajor",
			"minor",
			"preminor",
			"patch",
			"prepatch",
			"prerelease"
		],
		SEMVER_SPEC_VERSION: "2.0.0",
		FLAG_INCLUDE_PRERELEASE: 1,
		FLAG_LOOSE: 2
	};
})), vn = n(((e, t) => {
	t.exports = typeof process == "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...e) => console.error("SEMVER", ...e) : () => {};
})), yn = n(((e, t) => {
	let { MAX_SAFE_COMPONENT_LENGTH: n, MAX_SAFE_BUILD_LENGTH: r, MAX_LENGTH: i } = _n(), a = vn();
	e = t.exports = {};
	let o = e.re = [], s = e.safeRe = [], c = e.src = [], l = e.safeSrc = [], u = e.t = {}, d = 0, f = "[a-zA-Z0-9-]", p = [
		["\\s", 1],
		["\\d", i],
		[f, r]
	], makeSafeRegex = (e) => {
		for (let [t, n] of p) e = e.split(`${t}*`).join(`${t}{0,${n}}`).split(`${t}+`).join(`${t}{1,${n}}`);
		return e;
	}, createToken = (e, t, n) => {
		let r = makeSafeRegex(t), i = d++;
		a(e, i, t), u[e] = i, c[i] = t, l[i] = r, o[i] = new RegExp(t, n ? "g" : void 0), s[i] = new RegExp(r, n ? "g" : void 0);
	};
	createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*"), createToken("NUMERICIDENTIFIERLOOSE", "\\d+"), createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${f}*`), createToken("MAINVERSION", `(${c[u.NUMERICIDENTIFIER]})\\.(${c[u.NUMERICIDENTIFIER]})\\.(${c[u.NUMERICIDENTIFIER]})`), createToken("MAINVERSIONLOOSE", `(${c[u.NUMERICIDENTIFIERLOOSE]})\\.(${c[u.NUMERICIDENTIFIERLOOSE]})\\.(${c[u.NUMERICIDENTIFIERLOOSE]})`), createToken("PRERELEASEIDENTIFIER", `(?:${c[u.NONNUMERICIDENTIFIER]}|${c[u.NUMERICIDENTIFIER]})`), createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${c[u.NONNUMERICIDENTIFIER]}|${c[u.NUMERICIDENTIFIERLOOSE]})`), createToken("PRERELEASE", `(?:-(${c[u.PRERELEASEIDENTIFIER]}(?:\\.${c[u.PRERELEASEIDENTIFIER]})*))`), createToken("PRERELEASELOOSE", `(?:-?(${c[u.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${c[u.PRERELEASEIDENTIFIERLOOSE]})*))`), createToken("BUILDIDENTIFIER", `${f}+`), createToken("BUILD", `(?:\\+(${c[u.BUILDIDENTIFIER]}(?:\\.${c[u.BUILDIDENTIFIER]})*))`), createToken("FULLPLAIN", `v?${c[u.MAINVERSION]}${c[u.PRERELEASE]}?${c[u.BUILD]}?`), createToken("FULL", `^${c[u.FULLPLAIN]}$`), createToken("LOOSEPLAIN", `[v=\\s]*${c[u.MAINVERSIONLOOSE]}${c[u.PRERELEASELOOSE]}?${c[u.BUILD]}?`), createToken("LOOSE", `^${c[u.LOOSEPLAIN]}$`), createToken("GTLT", "((?:<|>)?=?)"), createToken("XRANGEIDENTIFIERLOOSE", `${c[u.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`), createToken("XRANGEIDENTIFIER", `${c[u.NUMERICIDENTIFIER]}|x|X|\\*`), createToken("XRANGEPLAIN", `[v=\\s]*(${c[u.XRANGEIDENTIFIER]})(?:\\.(${c[u.XRANGEIDENTIFIER]})(?:\\.(${c[u.XRANGEIDENTIFIER]})(?:${c[u.PRERELEASE]})?${c[u.BUILD]}?)?)?`), createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${c[u.XRANGEIDENTIFIERLOOSE]})(?:\\.(${c[u.XRANGEIDENTIFIERLOOSE]})(?:\\.(${c[u.XRANGEIDENTIFIERLOOSE]})(?:${c[u.PRERELEASELOOSE]})?${c[u.BUILD]}?)?)?`), createToken("XRANGE", `^${c[u.GTLT]}\\s*${c[u.XRANGEPLAIN]}$`), createToken("XRANGELOOSE", `^${c[u.GTLT]}\\s*${c[u.XRANGEPLAINLOOSE]}$`), createToken("COERCEPLAIN", `(^|[^\\d])(\\d{1,${n}})(?:\\.(\\d{1,${n}}))?(?:\\.(\\d{1,${n}}))?`), createToken("COERCE", `${c[u.COERCEPLAIN]}(?:$|[^\\d])`), createToken("COERCEFULL", c[u.COERCEPLAIN] + `(?:${c[u.PRERELEASE]})?(?:${c[u.BUILD]})?(?:$|[^\\d])`), createToken("COERCERTL", c[u.COERCE], !0), createToken("COERCERTLFULL", c[u.COERCEFULL], !0), createToken("LONETILDE", "(?:~>?)"), createToken("TILDETRIM", `(\\s*)${c[u.LONETILDE]}\\s+`, !0), e.tildeTrimReplace = "$1~", createToken("TILDE", `^${c[u.LONETILDE]}${c[u.XRANGEPLAIN]}$`), createToken("TILDELOOSE", `^${c[u.LONETILDE]}${c[u.XRANGEPLAINLOOSE]}$`), createToken("LONECARET", "(?:\\^)"), createToken("CARETTRIM", `(\\s*)${c[u.LONECARET]}\\s+`, !0), e.caretTrimReplace = "$1^", createToken("CARET", `^${c[u.LONECARET]}${c[u.XRANGEPLAIN]}$`), createToken("CARETLOOSE", `^${c[u.LONECARET]}${c[u.XRANGEPLAINLOOSE]}$`), createToken("COMPARATORLOOSE", `^${c[u.GTLT]}\\s*(${c[u.LOOSEPLAIN]})$|^$`), createToken("COMPARATOR", `^${c[u.GTLT]}\\s*(${c[u.FULLPLAIN]})$|^$`), createToken("COMPARATORTRIM", `(\\s*)${c[u.GTLT]}\\s*(${c[u.LOOSEPLAIN]}|${c[u.XRANGEPLAIN]})`, !0), e.comparatorTrimReplace = "$1$2$3", createToken("HYPHENRANGE", `^\\s*(${c[u.XRANGEPLAIN]})\\s+-\\s+(${c[u.XRANGEPLAIN]})\\s*$`), createToken("HYPHENRANGELOOSE", `^\\s*(${c[u.XRANGEPLAINLOOSE]})\\s+-\\s+(${c[u.XRANGEPLAINLOOSE]})\\s*$`), createToken("STAR", "(<|>)?=?\\s*\\*"), createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$"), createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
})), bn = n(((e, t) => {
	let n = Object.freeze({ loose: !0 }), r = Object.freeze({});
	t.exports = (e) => e ? typeof e == "object" ? e : n : r;
})), xn = n(((e, t) => {
	let n = /^[0-9]+$/, compareIdentifiers = (e, t) => {
		if (typeof e == "number" && typeof t == "number") return e === t ? 0 : e < t ? -1 : 1;
		let r = n.test(e), i = n.test(t);
		return r && i && (e = +e, t = +t), e === t ? 0 : r && !i ? -1 : i && !r ? 1 : e < t ? -1 : 1;
	};
	t.exports = {
		compareIdentifiers,
		rcompareIdentifiers: (e, t) => compareIdentifiers(t, e)
	};
})), w = n(((e, t) => {
	let n = vn(), { MAX_LENGTH: r, MAX_SAFE_INTEGER: i } = _n(), { safeRe: a, t: o } = yn(), s = bn(), { compareIdentifiers: c } = xn(), isPrereleaseIdentifier = (e, t) => {
		let n = t.split(".");
		if (n.length > e.length) return !1;
		for (let t = 0; t < n.length; t++) if (c(e[t], n[t]) !== 0) return !1;
		return !0;
	};
	t.exports = class SemVer {
		constructor(e, t) {
			if (t = s(t), e instanceof SemVer) {
				if (e.loose === !!t.loose && e.includePrerelease === !!t.includePrerelease) return e;
				e = e.version;
			} else if (typeof e != "string") throw TypeError(`Invalid version. Must be a string. Got type "${typeof e}".`);
			if (e.length > r) throw TypeError(`version is longer than ${r} characters`);
			n("SemVer", e, t), this.options = t, this.loose = !!t.loose, this.includePrerelease = !!t.includePrerelease;
			let c = e.trim().match(t.loose ? a[o.LOOSE] : a[o.FULL]);
			if (!c) throw TypeError(`Invalid Version: ${e}`);
			if (this.raw = e, this.major = +c[1], this.minor = +c[2], this.patch = +c[3], this.major > i || this.major < 0) throw TypeError("Invalid major version");
			if (this.minor > i || this.minor < 0) throw TypeError("Invalid minor version");
			if (this.patch > i || this.patch < 0) throw TypeError("Invalid patch version");
			this.prerelease = c[4] ? c[4].split(".").map((e) => {
				if (/^[0-9]+$/.test(e)) {
					let t = +e;
					if (t >= 0 && t < i) return t;
				}
				return e;
			}) : [], this.build = c[5] ? c[5].split(".") : [], this.format();
		}
		format() {
			return this.version = `${this.major}.${this.minor}.${this.patch}`, this.prerelease.length && (this.version += `-${this.prerelease.join(".")}`), this.version;
		}
		toString() {
			return this.version;
		}
		compare(e) {
			if (n("SemVer.compare", this.version, this.options, e), !(e instanceof SemVer)) {
				if (typeof e == "string" && e === this.version) return 0;
				e = new SemVer(e, this.options);
			}
			return e.version === this.version ? 0 : this.compareMain(e) || this.comparePre(e);
		}
		compareMain(e) {
			return e instanceof SemVer || (e = new SemVer(e, this.options)), this.major < e.major ? -1 : this.major > e.major ? 1 : this.minor < e.minor ? -1 : this.minor > e.minor ? 1 : this.patch < e.patch ? -1 : +(this.patch > e.patch);
		}
		comparePre(e) {
			if (e instanceof SemVer || (e = new SemVer(e, this.options)), this.prerelease.length && !e.prerelease.length) return -1;
			if (!this.prerelease.length && e.prerelease.length) return 1;
			if (!this.prerelease.length && !e.prerelease.length) return 0;
			let t = 0;
			do {
				let r = this.prerelease[t], i = e.prerelease[t];
				if (n("prerelease compare", t, r, i), r === void 0 && i === void 0) return 0;
				if (i === void 0) return 1;
				if (r === void 0) return -1;
				if (r !== i) return c(r, i);
			} while (++t);
		}
		compareBuild(e) {
			e instanceof SemVer || (e = new SemVer(e, this.options));
			let t = 0;
			do {
				let r = this.build[t], i = e.build[t];
				if (n("build compare", t, r, i), r === void 0 && i === void 0) return 0;
				if (i === void 0) return 1;
				if (r === void 0) return -1;
				if (r !== i) return c(r, i);
			} while (++t);
		}
		inc(e, t, n) {
			if (e.startsWith("pre")) {
				if (!t && n === !1) throw Error("invalid increment argument: identifier is empty");
				if (t) {
					let e = `-${t}`.match(this.options.loose ? a[o.PRERELEASELOOSE] : a[o.PRERELEASE]);
					if (!e || e[1] !== t) throw Error(`invalid identifier: ${t}`);
				}
			}
			switch (e) {
				case "premajor":
					this.prerelease.length = 0, this.patch = 0, this.minor = 0, this.major++, this.inc("pre", t, n);
					break;
				case "preminor":
					this.prerelease.length = 0, this.patch = 0, this.minor++, this.inc("pre", t, n);
					break;
				case "prepatch":
					this.prerelease.length = 0, this.inc("patch", t, n), this.inc("pre", t, n);
					break;
				case "prerelease":
					this.prerelease.length === 0 && this.inc("patch", t, n), this.inc("pre", t, n);
					break;
				case "release":
					if (this.prerelease.length === 0) throw Error(`version ${this.raw} is not a prerelease`);
					this.prerelease.length = 0;
					break;
				case "major":
					(this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) && this.major++, this.minor = 0, this.patch = 0, this.prerelease = [];
					break;
				case "minor":
					(this.patch !== 0 || this.prerelease.length === 0) && this.minor++, this.patch = 0, this.prerelease = [];
					break;
				case "patch":
					this.prerelease.length === 0 && this.patch++, this.prerelease = [];
					break;
				case "pre": {
					let e = +!!Number(n);
					if (this.prerelease.length === 0) this.prerelease = [e];
					else {
						let r = this.prerelease.length;
						for (; --r >= 0;) typeof this.prerelease[r] == "number" && (this.prerelease[r]++, r = -2);
						if (r === -1) {
							if (t === this.prerelease.join(".") && n === !1) throw Error("invalid increment argument: identifier already exists");
							this.prerelease.push(e);
						}
					}
					if (t) {
						let r = [t, e];
						if (n === !1 && (r = [t]), isPrereleaseIdentifier(this.prerelease, t)) {
							let e = this.prerelease[t.split(".").length];
							isNaN(e) && (this.prerelease = r);
						} else this.prerelease = r;
					}
					break;
				}
				default: throw Error(`invalid increment argument: ${e}`);
			}
			return this.raw = this.format(), this.build.length && (this.raw += `+${this.build.join(".")}`), this;
		}
	};
})), Sn = n(((e, t) => {
	let n = w();
	t.exports = (e, t, r = !1) => {
		if (e instanceof n) return e;
		try {
			return new n(e, t);
		} catch (e) {
			if (!r) return null;
			throw e;
		}
	};
})), Cn = n(((e, t) => {
	let n = Sn();
	t.exports = (e, t) => {
		let r = n(e, t);
		return r ? r.version : null;
	};
})), wn = n(((e, t) => {
	let n = Sn();
	t.exports = (e, t) => {
		let r = n(e.trim().replace(/^[=v]+/, ""), t);
		return r ? r.version : null;
	};
})), Tn = n(((e, t) => {
	let n = w();
	t.exports = (e, t, r, i, a) => {
		typeof r == "string" && (a = i, i = r, r = void 0);
		try {
			return new n(e instanceof n ? e.version : e, r).inc(t, i, a).version;
		} catch {
			return null;
		}
	};
})), En = n(((e, t) => {
	let n = Sn();
	t.exports = (e, t) => {
		let r = n(e, null, !0), i = n(t, null, !0), a = r.compare(i);
		if (a === 0) return null;
		let o = a > 0, s = o ? r : i, c = o ? i : r, l = !!s.prerelease.length;
		if (c.prerelease.length && !l) {
			if (!c.patch && !c.minor) return "major";
			if (c.compareMain(s) === 0) return c.minor && !c.patch ? "minor" : "patch";
		}
		let u = l ? "pre" : "";
		return r.major === i.major ? r.minor === i.minor ? r.patch === i.patch ? "prerelease" : u + "patch" : u + "minor" : u + "major";
	};
})), er = n(((e, t) => {
	let n = w();
	t.exports = (e, t) => new n(e, t).major;
})), tr = n(((e, t) => {
	let n = w();
	t.exports = (e, t) => new n(e, t).minor;
})), nr = n(((e, t) => {
	let n = w();
	t.exports = (e, t) => new n(e, t).patch;
})), rr = n(((e, t) => {
	let n = Sn();
	t.exports = (e, t) => {
		let r = n(e, t);
		return r && r.prerelease.length ? r.prerelease : null;
	};
})), ir = n(((e, t) => {
	let n = w();
	t.exports = (e, t, r) => new n(e, r).compare(new n(t, r));
})), ar = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(t, e, r);
})), or = n(((e, t) => {
	let n = ir();
	t.exports = (e, t) => n(e, t, !0);
})), sr = n(((e, t) => {
	let n = w();
	t.exports = (e, t, r) => {
		let i = new n(e, r), a = new n(t, r);
		return i.compare(a) || i.compareBuild(a);
	};
})), cr = n(((e, t) => {
	let n = sr();
	t.exports = (e, t) => e.sort((e, r) => n(e, r, t));
})), lr = n(((e, t) => {
	let n = sr();
	t.exports = (e, t) => e.sort((e, r) => n(r, e, t));
})), ur = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) > 0;
})), dr = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) < 0;
})), fr = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) === 0;
})), pr = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) !== 0;
})), mr = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) >= 0;
})), hr = n(((e, t) => {
	let n = ir();
	t.exports = (e, t, r) => n(e, t, r) <= 0;
})), gr = n(((e, t) => {
	let n = fr(), r = pr(), i = ur(), a = mr(), o = dr(), s = hr();
	t.exports = (e, t, c, l) => {
		switch (t) {
			case "===": return typeof e == "object" && (e = e.version), typeof c == "object" && (c = c.version), e === c;
			case "!==": return typeof e == "object" && (e = e.version), typeof c == "object" && (c = c.version), e !== c;
			case "":
			case "=":
			case "==": return n(e, c, l);
			case "!=": return r(e, c, l);
			case ">": return i(e, c, l);
			case ">=": return a(e, c, l);
			case "<": return o(e, c, l);
			case "<=": return s(e, c, l);
			default: throw TypeError(`Invalid operator: ${t}`);
		}
	};
})), _r = n(((e, t) => {
	let n = w(), r = Sn(), { safeRe: i, t: a } = yn();
	t.exports = (e, t) => {
		if (e instanceof n) return e;
		if (typeof e == "number" && (e = String(e)), typeof e != "string") return null;
		t ||= {};
		let o = null;
		if (!t.rtl) o = e.match(t.includePrerelease ? i[a.COERCEFULL] : i[a.COERCE]);
		else {
			let n = t.includePrerelease ? i[a.COERCERTLFULL] : i[a.COERCERTL], r;
			for (; (r = n.exec(e)) && (!o || o.index + o[0].length !== e.length);) o && r.index + r[0].length === o.index + o[0].length || (o = r), n.lastIndex = r.index + r[1].length + r[2].length;
			n.lastIndex = -1;
		}
		if (o === null) return null;
		let s = o[2], c = o[3] || "0", l = o[4] || "0", u = t.includePrerelease && o[5] ? `-${o[5]}` : "", d = t.includePrerelease && o[6] ? `+${o[6]}` : "";
		return r(`${s}.${c}.${l}${u}${d}`, t);
	};
})), vr = n(((e, t) => {
	let n = Sn(), r = _n(), i = w(), truncate = (e, t, n) => {
		if (!r.RELEASE_TYPES.includes(t)) return null;
		let i = cloneInputVersion(e, n);
		return i && doTruncation(i, t);
	}, cloneInputVersion = (e, t) => {
		let r = e instanceof i ? e.version : e;
		return n(r, t);
	}, doTruncation = (e, t) => {
		if (isPrerelease(t)) return e.version;
		switch (e.prerelease = [], t) {
			case "major":
				e.minor = 0, e.patch = 0;
				break;
			case "minor": e.patch = 0;
		}
		return e.format();
	}, isPrerelease = (e) => e.startsWith("pre");
	t.exports = truncate;
})), yr = n(((e, t) => {
	t.exports = class {
		constructor() {
			this.max = 1e3, this.map = new Map();
		}
		get(e) {
			let t = this.map.get(e);
			if (t !== void 0) return this.map.delete(e), this.map.set(e, t), t;
		}
		delete(e) {
			return this.map.delete(e);
		}
		set(e, t) {
			if (!this.delete(e) && t !== void 0) {
				if (this.map.size >= this.max) {
					let e = this.map.keys().next().value;
					this.delete(e);
				}
				this.map.set(e, t);
			}
			return this;
		}
	};
})), br = n(((e, t) => {
	let { MAX_LENGTH: n, MAX_SAFE_BUILD_LENGTH: r, WHITESPACE_CHARACTERS: i } = _n(), a = new Uint8Array(65536);
	for (let e of i) a[e.charCodeAt(0)] = 1;
	let isWhitespace = (e) => e !== void 0 && a[e.charCodeAt(0)] === 1, isVersionPrefix = (e) => e === "v" || e === "=" || isWhitespace(e), isDigit = (e) => e !== void 0 && e >= "0" && e <= "9", isLetter = (e) => e !== void 0 && (e >= "a" && e <= "z" || e >= "A" && e <= "Z"), isIdentifierCharacter = (e) => isDigit(e) || isLetter(e) || e === "-", isVersionStart = (e) => isDigit(e) || e === "x" || e === "X" || e === "*", findDigitsEndIndex = (e, t, n, r) => {
		if (!isDigit(e[t])) return t;
		if (t >= r.start && t < r.end) return Math.min(t + n, r.end);
		if (t >= r.previousStart && t < r.previousEnd) return Math.min(t + n, r.previousEnd);
		let i = t + 1;
		for (; isDigit(e[i]);) i++;
		return r.previousStart = r.start, r.previousEnd = r.end, r.start = t, r.end = i, Math.min(t + n, i);
	}, findVersionNumberEndIndex = (e, t, r, i) => !r && e[t] === "0" ? t + 1 : findDigitsEndIndex(e, t, r ? n : n + 1, i), findPrereleaseIdentifierEndIndex = (e, t, i, a) => {
		let o = findDigitsEndIndex(e, t, n, a);
		if (isLetter(e[o]) || e[o] === "-") {
			let t = o + 1, n = t + r;
			for (; t < n && isIdentifierCharacter(e[t]);) t++;
			return t;
		}
		return findVersionNumberEndIndex(e, t, i, a);
	}, findPrereleaseEndIndex = (e, t, n, r) => {
		let i = e[t] === "-";
		if (!n && !i) return t;
		let a = t + +!!i, o = findPrereleaseIdentifierEndIndex(e, a, n, r);
		if (o === a) {
			if (!n || !i) return t;
			o = findPrereleaseIdentifierEndIndex(e, t, n, r);
		}
		for (; e[o] === ".";) {
			let t = findPrereleaseIdentifierEndIndex(e, o + 1, n, r);
			if (t === o + 1) break;
			o = t;
		}
		return o;
	}, findBuildIdentifierEndIndex = (e, t) => {
		let n = t;
		for (; n - t < r && isIdentifierCharacter(e[n]);) n++;
		return n;
	}, findBuildEndIndex = (e, t) => {
		if (e[t] !== "+") return t;
		let n = findBuildIdentifierEndIndex(e, t + 1);
		if (n === t + 1) return t;
		for (; e[n] === ".";) {
			let t = findBuildIdentifierEndIndex(e, n + 1);
			if (t === n + 1) break;
			n = t;
		}
		return n;
	}, findLooseFullVersionEndIndex = (e, t, n) => {
		let r = t;
		for (let i = 0; i < 3; i++) {
			let a = findVersionNumberEndIndex(e, r, !0, n);
			if (a === r) return t;
			if (r = a, i < 2) {
				if (e[r] !== ".") return t;
				r++;
			}
		}
		let i = findPrereleaseEndIndex(e, r, !0, n);
		return findBuildEndIndex(e, i);
	}, findPartialVersionComponentEndIndex = (e, t, n) => isDigit(e[t]) ? findVersionNumberEndIndex(e, t, !1, n) : isVersionStart(e[t]) ? t + 1 : t, findPartialVersionEndIndex = (e, t, n) => {
		let r = findPartialVersionComponentEndIndex(e, t, n);
		for (let t = 0; t < 2; t++) {
			if (e[r] !== ".") return r;
			let t = findPartialVersionComponentEndIndex(e, r + 1, n);
			if (t === r + 1) return r;
			r = t;
		}
		let i = findPrereleaseEndIndex(e, r, !1, n);
		return findBuildEndIndex(e, i);
	}, findVersionEndIndex = (e, t, n) => {
		let r = findLooseFullVersionEndIndex(e, t, n);
		return r === t ? findPartialVersionEndIndex(e, t, n) : r;
	}, findRemovableWhitespaceIndex = (e, t) => {
		let n = t;
		return isWhitespace(e[n]) && n++, (e[n] === "<" || e[n] === ">") && n++, e[n] === "=" && n++, isWhitespace(e[n]) ? n : -1;
	};
	t.exports = (e) => {
		let t = "", n = 0, r = 0, i = {
			start: -1,
			end: -1,
			previousStart: -1,
			previousEnd: -1
		};
		for (; r < e.length;) {
			let a = r;
			if (e[r] === "<" || e[r] === ">") r++;
			else if (!isVersionPrefix(e[r]) && !isVersionStart(e[r])) {
				r++;
				continue;
			}
			for (; r < e.length && isVersionPrefix(e[r]);) r++;
			if (!isVersionStart(e[r])) continue;
			let o = findRemovableWhitespaceIndex(e, a);
			o !== -1 && (t += e.slice(n, o), n = o + 1), r = findVersionEndIndex(e, r, i);
		}
		return t + e.slice(n);
	};
})), xr = n(((e, t) => {
	let n = /\s+/g;
	t.exports = class Range {
		constructor(e, t) {
			if (t = i(t), e instanceof Range) return e.loose === !!t.loose && e.includePrerelease === !!t.includePrerelease ? e : new Range(e.raw, t);
			if (e instanceof a) return this.raw = e.value, this.set = [[e]], this.formatted = void 0, this;
			if (this.options = t, this.loose = !!t.loose, this.includePrerelease = !!t.includePrerelease, this.raw = e.trim().replace(n, " "), this.set = this.raw.split("||").map((e) => this.parseRange(e.trim())).filter((e) => e.length), !this.set.length) throw TypeError(`Invalid SemVer Range: ${this.raw}`);
			if (this.set.length > 1) {
				let e = this.set[0];
				if (this.set = this.set.filter((e) => !isNullSet(e[0])), this.set.length === 0) this.set = [e];
				else if (this.set.length > 1) {
					for (let e of this.set) if (e.length === 1 && isAny(e[0])) {
						this.set = [e];
						break;
					}
				}
			}
			this.formatted = void 0;
		}
		get range() {
			if (this.formatted === void 0) {
				this.formatted = "";
				for (let e = 0; e < this.set.length; e++) {
					e > 0 && (this.formatted += "||");
					let t = this.set[e];
					for (let e = 0; e < t.length; e++) e > 0 && (this.formatted += " "), this.formatted += t[e].toString().trim();
				}
			}
			return this.formatted;
		}
		format() {
			return this.range;
		}
		toString() {
			return this.range;
		}
		parseRange(e) {
			e = e.replace(g, "");
			let t = ((this.options.includePrerelease && m) | (this.options.loose && h)) + ":" + e, n = r.get(t);
			if (n) return n;
			let i = this.options.loose, s = i ? l[d.HYPHENRANGELOOSE] : l[d.HYPHENRANGE];
			e = e.replace(s, hyphenReplace(this.options.includePrerelease)), o("hyphen replace", e), e = c(e), o("comparator trim", e), e = e.replace(l[d.TILDETRIM], f), o("tilde trim", e), e = e.replace(l[d.CARETTRIM], p), o("caret trim", e);
			let u = e.split(" ").map((e) => parseComparator(e, this.options)).join(" ").split(/\s+/).map((e) => replaceGTE0(e, this.options));
			i && (u = u.filter((e) => (o("loose invalid filter", e, this.options), !!e.match(l[d.COMPARATORLOOSE])))), o("range list", u);
			let _ = new Map(), v = u.map((e) => new a(e, this.options));
			for (let e of v) {
				if (isNullSet(e)) return [e];
				_.set(e.value, e);
			}
			_.size > 1 && _.has("") && _.delete("");
			let y = [..._.values()];
			return r.set(t, y), y;
		}
		intersects(e, t) {
			if (!(e instanceof Range)) throw TypeError("a Range is required");
			return this.set.some((n) => isSatisfiable(n, t) && e.set.some((e) => isSatisfiable(e, t) && n.every((n) => e.every((e) => n.intersects(e, t)))));
		}
		test(e) {
			if (!e) return !1;
			if (typeof e == "string") try {
				e = new s(e, this.options);
			} catch {
				return !1;
			}
			for (let t = 0; t < this.set.length; t++) if (testSet(this.set[t], e, this.options)) return !0;
			return !1;
		}
	};
	let r = new (yr())(), i = bn(), a = Sr(), o = vn(), s = w(), c = br(), { safeRe: l, src: u, t: d, tildeTrimReplace: f, caretTrimReplace: p } = yn(), { FLAG_INCLUDE_PRERELEASE: m, FLAG_LOOSE: h } = _n(), g = new RegExp(u[d.BUILD], "g"), isNullSet = (e) => e.value === "<0.0.0-0", isAny = (e) => e.value === "", isSatisfiable = (e, t) => {
		let n = !0, r = e.slice(), i = r.pop();
		for (; n && r.length;) n = r.every((e) => i.intersects(e, t)), i = r.pop();
		return n;
	}, parseComparator = (e, t) => (e = e.replace(l[d.BUILD], ""), o("comp", e, t), e = replaceCarets(e, t), o("caret", e), e = replaceTildes(e, t), o("tildes", e), e = replaceXRanges(e, t), o("xrange", e), e = replaceStars(e, t), o("stars", e), e), isX = (e) => !e || e.toLowerCase() === "x" || e === "*", invalidXRangeOrder = (e, t, n) => isX(e) && !isX(t) || isX(t) && n && !isX(n), replaceTildes = (e, t) => e.trim().split(/\s+/).map((e) => replaceTilde(e, t)).join(" "), replaceTilde = (e, t) => {
		let n = t.loose ? l[d.TILDELOOSE] : l[d.TILDE], r = t.includePrerelease ? "-0" : "";
		return e.replace(n, (t, n, i, a, s) => {
			o("tilde", e, t, n, i, a, s);
			let c;
			return isX(n) ? c = "" : isX(i) ? c = `>=${n}.0.0${r} <${+n + 1}.0.0-0` : isX(a) ? c = `>=${n}.${i}.0${r} <${n}.${+i + 1}.0-0` : s ? (o("replaceTilde pr", s), c = `>=${n}.${i}.${a}-${s} <${n}.${+i + 1}.0-0`) : c = `>=${n}.${i}.${a} <${n}.${+i + 1}.0-0`, o("tilde return", c), c;
		});
	}, replaceCarets = (e, t) => e.trim().split(/\s+/).map((e) => replaceCaret(e, t)).join(" "), replaceCaret = (e, t) => {
		o("caret", e, t);
		let n = t.loose ? l[d.CARETLOOSE] : l[d.CARET], r = t.includePrerelease ? "-0" : "";
		return e.replace(n, (t, n, i, a, s) => {
			o("caret", e, t, n, i, a, s);
			let c;
			return isX(n) ? c = "" : isX(i) ? c = `>=${n}.0.0${r} <${+n + 1}.0.0-0` : isX(a) ? c = n === "0" ? `>=${n}.${i}.0${r} <${n}.${+i + 1}.0-0` : `>=${n}.${i}.0${r} <${+n + 1}.0.0-0` : s ? (o("replaceCaret pr", s), c = n === "0" ? i === "0" ? `>=${n}.${i}.${a}-${s} <${n}.${i}.${+a + 1}-0` : `>=${n}.${i}.${a}-${s} <${n}.${+i + 1}.0-0` : `>=${n}.${i}.${a}-${s} <${+n + 1}.0.0-0`) : (o("no pr"), c = n === "0" ? i === "0" ? `>=${n}.${i}.${a} <${n}.${i}.${+a + 1}-0` : `>=${n}.${i}.${a} <${n}.${+i + 1}.0-0` : `>=${n}.${i}.${a} <${+n + 1}.0.0-0`), o("caret return", c), c;
		});
	}, replaceXRanges = (e, t) => (o("replaceXRanges", e, t), e.split(/\s+/).map((e) => replaceXRange(e, t)).join(" ")), replaceXRange = (e, t) => {
		e = e.trim();
		let n = t.loose ? l[d.XRANGELOOSE] : l[d.XRANGE];
		return e.replace(n, (n, r, i, a, s, c) => {
			if (o("xRange", e, n, r, i, a, s, c), invalidXRangeOrder(i, a, s)) return e;
			let l = isX(i), u = l || isX(a), d = u || isX(s), f = d;
			return r === "=" && f && (r = ""), c = t.includePrerelease ? "-0" : "", l ? n = r === ">" || r === "<" ? "<0.0.0-0" : "*" : r && f ? (u && (a = 0), s = 0, r === ">" ? (r = ">=", u ? (i = +i + 1, s = a = 0) : (a = +a + 1, s = 0)) : r === "<=" && (r = "<", u ? i = +i + 1 : a = +a + 1), r === "<" && (c = "-0"), n = `${r + i}.${a}.${s}${c}`) : u ? n = `>=${i}.0.0${c} <${+i + 1}.0.0-0` : d && (n = `>=${i}.${a}.0${c} <${i}.${+a + 1}.0-0`), o("xRange return", n), n;
		});
	}, replaceStars = (e, t) => (o("replaceStars", e, t), e.trim().replace(l[d.STAR], "")), replaceGTE0 = (e, t) => (o("replaceGTE0", e, t), e.trim().replace(l[t.includePrerelease ? d.GTE0PRE : d.GTE0], "")), hyphenReplace = (e) => (t, n, r, i, a, o, s, c, l, u, d, f) => (n = isX(r) ? "" : isX(i) ? `>=${r}.0.0${e ? "-0" : ""}` : isX(a) ? `>=${r}.${i}.0${e ? "-0" : ""}` : o ? `>=${n}` : `>=${n}${e ? "-0" : ""}`, c = isX(l) ? "" : isX(u) ? `<${+l + 1}.0.0-0` : isX(d) ? `<${l}.${+u + 1}.0-0` : f ? `<=${l}.${u}.${d}-${f}` : e ? `<${l}.${u}.${+d + 1}-0` : `<=${c}`, `${n} ${c}`.trim()), testSet = (e, t, n) => {
		for (let n = 0; n < e.length; n++) if (!e[n].test(t)) return !1;
		if (t.prerelease.length && !n.includePrerelease) {
			for (let n = 0; n < e.length; n++) if (o(e[n].semver), e[n].semver !== a.ANY && e[n].semver.prerelease.length > 0) {
				let r = e[n].semver;
				if (r.major === t.major && r.minor === t.minor && r.patch === t.patch) return !0;
			}
			return !1;
		}
		return !0;
	};
})), Sr = n(((e, t) => {
	let n = Symbol("SemVer ANY");
	t.exports = class Comparator {
		static get ANY() {
			return n;
		}
		constructor(e, t) {
			if (t = r(t), e instanceof Comparator) {
				if (e.loose === !!t.loose) return e;
				e = e.value;
			}
			e = e.trim().split(/\s+/).join(" "), s("comparator", e, t), this.options = t, this.loose = !!t.loose, this.parse(e), this.value = this.semver === n ? "" : this.operator + this.semver.version, s("comp", this);
		}
		parse(e) {
			let t = this.options.loose ? i[a.COMPARATORLOOSE] : i[a.COMPARATOR], r = e.match(t);
			if (!r) throw TypeError(`Invalid comparator: ${e}`);
			this.operator = r[1] === void 0 ? "" : r[1], this.operator === "=" && (this.operator = ""), this.semver = r[2] ? new c(r[2], this.options.loose) : n;
		}
		toString() {
			return this.value;
		}
		test(e) {
			if (s("Comparator.test", e, this.options.loose), this.semver === n || e === n) return !0;
			if (typeof e == "string") try {
				e = new c(e, this.options);
			} catch {
				return !1;
			}
			return o(e, this.operator, this.semver, this.options);
		}
		intersects(e, t) {
			if (!(e instanceof Comparator)) throw TypeError("a Comparator is required");
			return this.operator === "" ? this.value === "" || new l(e.value, t).test(this.value) : e.operator === "" ? e.value === "" || new l(this.value, t).test(e.semver) : (t = r(t)).includePrerelease && (this.value === "<0.0.0-0" || e.value === "<0.0.0-0") || !t.includePrerelease && (this.value.startsWith("<0.0.0") || e.value.startsWith("<0.0.0")) ? !1 : !!(this.operator.startsWith(">") && e.operator.startsWith(">") || this.operator.startsWith("<") && e.operator.startsWith("<") || this.semver.version === e.semver.version && this.operator.includes("=") && e.operator.includes("=") || o(this.semver, "<", e.semver, t) && this.operator.startsWith(">") && e.operator.startsWith("<") || o(this.semver, ">", e.semver, t) && this.operator.startsWith("<") && e.operator.startsWith(">"));
		}
	};
	let r = bn(), { safeRe: i, t: a } = yn(), o = gr(), s = vn(), c = w(), l = xr();
})), Cr = n(((e, t) => {
	let n = xr();
	t.exports = (e, t, r) => {
		try {
			t = new n(t, r);
		} catch {
			return !1;
		}
		return t.test(e);
	};
})), wr = n(((e, t) => {
	let n = xr();
	t.exports = (e, t) => new n(e, t).set.map((e) => e.map((e) => e.value).join(" ").trim().split(" "));
})), Tr = n(((e, t) => {
	let n = w(), r = xr();
	t.exports = (e, t, i) => {
		let a = null, o = null, s = null;
		try {
			s = new r(t, i);
		} catch {
			return null;
		}
		return e.forEach((e) => {
			s.test(e) && (a && o.compare(e) !== -1 || (a = e, o = new n(a, i)));
		}), a;
	};
})), Er = n(((e, t) => {
	let n = w(), r = xr();
	t.exports = (e, t, i) => {
		let a = null, o = null, s = null;
		try {
			s = new r(t, i);
		} catch {
			return null;
		}
		return e.forEach((e) => {
			s.test(e) && (a && o.compare(e) !== 1 || (a = e, o = new n(a, i)));
		}), a;
	};
})), ei = n(((e, t) => {
	let n = w(), r = xr(), i = ur();
	t.exports = (e, t) => {
		e = new r(e, t);
		let a = new n("0.0.0");
		if (e.test(a) || (a = new n("0.0.0-0"), e.test(a))) return a;
		a = null;
		for (let t = 0; t < e.set.length; ++t) {
			let r = e.set[t], o = null;
			r.forEach((e) => {
				let t = new n(e.semver.version);
				switch (e.operator) {
					case ">": t.prerelease.length === 0 ? t.patch++ : t.prerelease.push(0), t.raw = t.format();
					case "":
					case ">=":
						(!o || i(t, o)) && (o = t);
						break;
					case "<":
					case "<=": break;
					default: throw Error(`Unexpected operation: ${e.operator}`);
				}
			}), o && (!a || i(a, o)) && (a = o);
		}
		return a && e.test(a) ? a : null;
	};
})), ti = n(((e, t) => {
	let n = xr();
	t.exports = (e, t) => {
		try {
			return new n(e, t).range || "*";
		} catch {
			return null;
		}
	};
})), ni = n(((e, t) => {
	let n = w(), r = Sr(), { ANY: i } = r, a = xr(), o = Cr(), s = ur(), c = dr(), l = hr(), u = mr();
	t.exports = (e, t, d, f) => {
		e = new n(e, f), t = new a(t, f);
		let p, m, h, g, _;
		switch (d) {
			case ">":
				p = s, m = l, h = c, g = ">", _ = ">=";
				break;
			case "<":
				p = c, m = u, h = s, g = "<", _ = "<=";
				break;
			default: throw TypeError("Must provide a hilo val of \"<\" or \">\"");
		}
		if (o(e, t, f)) return !1;
		for (let n = 0; n < t.set.length; ++n) {
			let a = t.set[n], o = null, s = null;
			if (a.forEach((e) => {
				e.semver === i && (e = new r(">=0.0.0")), o ||= e, s ||= e, p(e.semver, o.semver, f) ? o = e : h(e.semver, s.semver, f) && (s = e);
			}), o.operator === g || o.operator === _ || (!s.operator || s.operator === g) && m(e, s.semver) || s.operator === _ && h(e, s.semver)) return !1;
		}
		return !0;
	};
})), ri = n(((e, t) => {
	let n = ni();
	t.exports = (e, t, r) => n(e, t, ">", r);
})), ii = n(((e, t) => {
	let n = ni();
	t.exports = (e, t, r) => n(e, t, "<", r);
})), ai = n(((e, t) => {
	let n = xr();
	t.exports = (e, t, r) => (e = new n(e, r), t = new n(t, r), e.intersects(t, r));
})), oi = n(((e, t) => {
	let n = Cr(), r = ir();
	t.exports = (e, t, i) => {
		let a = [], o = null, s = null, c = e.sort((e, t) => r(e, t, i));
		for (let e of c) n(e, t, i) ? (s = e, o ||= e) : (s && a.push([o, s]), o = s = null);
		o && a.push([o, null]);
		let l = [];
		for (let [e, t] of a) e === t ? l.push(e) : !t && e === c[0] ? l.push("*") : t ? e === c[0] ? l.push(`<=${t}`) : l.push(`${e} - ${t}`) : l.push(`>=${e}`);
		let u = l.join(" || "), d = typeof t.raw == "string" ? t.raw : String(t);
		return u.length < d.length ? u : t;
	};
})), si = n(((e, t) => {
	let n = xr(), r = Sr(), { ANY: i } = r, a = Cr(), o = ir(), subset = (e, t, r = {}) => {
		if (e === t) return !0;
		e = new n(e, r), t = new n(t, r);
		let i = !1;
		e: for (let n of e.set) {
			for (let e of t.set) {
				let t = simpleSubset(n, e, r);
				if (i ||= t !== null, t) continue e;
			}
			if (i) return !1;
		}
		return !0;
	}, s = [new r(">=0.0.0-0")], c = [new r(">=0.0.0")], simpleSubset = (e, t, n) => {
		if (e === t) return !0;
		if (e.length === 1 && e[0].semver === i) {
			if (t.length === 1 && t[0].semver === i) return !0;
			e = n.includePrerelease ? s : c;
		}
		if (t.length === 1 && t[0].semver === i) {
			if (n.includePrerelease) return !0;
			t = c;
		}
		let r = new Set(), l, u, d;
		for (let t of e) t.operator === ">" || t.operator === ">=" ? l = higherGT(l, t, n) : t.operator === "<" || t.operator === "<=" ? u = lowerLT(u, t, n) : r.add(t.semver);
		if (r.size > 1 || l && u && ((d = o(l.semver, u.semver, n)) > 0 || d === 0 && (l.operator !== ">=" || u.operator !== "<="))) return null;
		for (let e of r) {
			if (l && !a(e, String(l), n) || u && !a(e, String(u), n)) return null;
			for (let r of t) if (!a(e, String(r), n)) return !1;
			return !0;
		}
		let f, p, m, h, g = u && !n.includePrerelease && u.semver.prerelease.length ? u.semver : !1, _ = l && !n.includePrerelease && l.semver.prerelease.length ? l.semver : !1;
		g && g.prerelease.length === 1 && u.operator === "<" && g.prerelease[0] === 0 && (g = !1);
		for (let e of t) {
			if (h = h || e.operator === ">" || e.operator === ">=", m = m || e.operator === "<" || e.operator === "<=", l) {
				if (_ && e.semver.prerelease && e.semver.prerelease.length && e.semver.major === _.major && e.semver.minor === _.minor && e.semver.patch === _.patch && (_ = !1), e.operator === ">" || e.operator === ">=") {
					if ((f = higherGT(l, e, n)) === e && f !== l) return !1;
				} else if (l.operator === ">=" && !e.test(l.semver)) return !1;
			}
			if (u) {
				if (g && e.semver.prerelease && e.semver.prerelease.length && e.semver.major === g.major && e.semver.minor === g.minor && e.semver.patch === g.patch && (g = !1), e.operator === "<" || e.operator === "<=") {
					if ((p = lowerLT(u, e, n)) === e && p !== u) return !1;
				} else if (u.operator === "<=" && !e.test(u.semver)) return !1;
			}
			if (!e.operator && (u || l) && d !== 0) return !1;
		}
		return !(l && m && !u && d !== 0 || u && h && !l && d !== 0 || _ || g);
	}, higherGT = (e, t, n) => {
		if (!e) return t;
		let r = o(e.semver, t.semver, n);
		return r > 0 ? e : r < 0 || t.operator === ">" && e.operator === ">=" ? t : e;
	}, lowerLT = (e, t, n) => {
		if (!e) return t;
		let r = o(e.semver, t.semver, n);
		return r < 0 ? e : r > 0 || t.operator === "<" && e.operator === "<=" ? t : e;
	};
	t.exports = subset;
})), ci = e(n(((e, t) => {
	let n = yn(), r = _n(), i = w(), a = xn();
	t.exports = {
		parse: Sn(),
		valid: Cn(),
		clean: wn(),
		inc: Tn(),
		diff: En(),
		major: er(),
		minor: tr(),
		patch: nr(),
		prerelease: rr(),
		compare: ir(),
		rcompare: ar(),
		compareLoose: or(),
		compareBuild: sr(),
		sort: cr(),
		rsort: lr(),
		gt: ur(),
		lt: dr(),
		eq: fr(),
		neq: pr(),
		gte: mr(),
		lte: hr(),
		cmp: gr(),
		coerce: _r(),
		truncate: vr(),
		Comparator: Sr(),
		Range: xr(),
		satisfies: Cr(),
		toComparators: wr(),
		maxSatisfying: Tr(),
		minSatisfying: Er(),
		minVersion: ei(),
		validRange: ti(),
		outside: ni(),
		gtr: ri(),
		ltr: ii(),
		intersects: ai(),
		simplifyRange: oi(),
		subset: si(),
		SemVer: i,
		re: n.re,
		src: n.src,
		tokens: n.t,
		SEMVER_SPEC_VERSION: r.SEMVER_SPEC_VERSION,
		RELEASE_TYPES: r.RELEASE_TYPES,
		compareIdentifiers: a.compareIdentifiers,
		rcompareIdentifiers: a.rcompareIdentifiers
	};
}))(), 1), li;
{
	let e = li ||= {};
	e.Gzip = "cache.tgz", e.Zstd = "cache.tzst";
}
var ui;
{
	let e = ui ||= {};
	e.Gzip = "gzip", e.ZstdWithoutLong = "zstd-without-long", e.Zstd = "zstd";
}
var di;
{
	let e = di ||= {};
	e.GNU = "gnu", e.BSD = "bsd";
}
const fi = 5e3, pi = 5e3, mi = `${process.env.PROGRAMFILES}\\Git\\usr\\bin\\tar.exe`, hi = `${process.env.SYSTEMDRIVE}\\Windows\\System32\\tar.exe`, gi = "cache.tar", _i = "manifest.txt";
// node_modules/@actions/cache/lib/internal/cacheUtils.js
var __awaiter$7 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, __asyncValues = function(e) {
	if (!Symbol.asyncIterator) throw TypeError("Symbol.asyncIterator is not defined.");
	var t = e[Symbol.asyncIterator], n;
	return t ? t.call(e) : (e = typeof __values == "function" ? __values(e) : e[Symbol.iterator](), n = {}, verb("next"), verb("throw"), verb("return"), n[Symbol.asyncIterator] = function() {
		return this;
	}, n);
	function verb(t) {
		n[t] = e[t] && function(n) {
			return new Promise(function(r, i) {
				n = e[t](n), function(e, t, n, r) {
					Promise.resolve(r).then(function(t) {
						e({
							value: t,
							done: n
						});
					}, t);
				}(r, i, n.done, n.value);
			});
		};
	}
};
function createTempDirectory() {
	return __awaiter$7(this, void 0, void 0, function* () {
		let e = process.platform === "win32", t = process.env.RUNNER_TEMP || "";
		if (!t) {
			let n;
			n = e ? process.env.USERPROFILE || "C:\\" : process.platform === "darwin" ? "/Users" : "/home", t = b.join(n, "actions", "temp");
		}
		let n = b.join(t, i.randomUUID());
		return yield l(n), n;
	});
}
function getArchiveFileSizeInBytes(e) {
	return x.statSync(e).size;
}
function resolvePaths(e) {
	return __awaiter$7(this, void 0, void 0, function* () {
		var t, n, r, i;
		let a = [], o = process.env.GITHUB_WORKSPACE ?? process.cwd(), s = yield function(e, t) {
			return __awaiter$8(this, void 0, void 0, function* () {
				return yield gn.create(e, t);
			});
		}(e.join("\n"), { implicitDescendants: !1 });
		try {
			for (var c = !0, l = __asyncValues(s.globGenerator()), u; u = yield l.next(), !(t = u.done); c = !0) {
				i = u.value, c = !1;
				let e = i, t = b.relative(o, e).replace(RegExp(`\\${b.sep}`, "g"), "/");
				m(`Matched: ${t}`), t === "" ? a.push(".") : a.push(`${t}`);
			}
		} catch (e) {
			n = { error: e };
		} finally {
			try {
				!c && !t && (r = l.return) && (yield r.call(l));
			} finally {
				if (n) throw n.error;
			}
		}
		return a;
	});
}
function unlinkFile(e) {
	return __awaiter$7(this, void 0, void 0, function* () {
		return re.promisify(x.unlink)(e);
	});
}
function getVersion(e) {
	return __awaiter$7(this, arguments, void 0, function* (e, t = []) {
		let n = "";
		t.push("--version"), m(`Checking ${e} ${t.join(" ")}`);
		try {
			yield _(`${e}`, t, {
				ignoreReturnCode: !0,
				silent: !0,
				listeners: {
					stdout: (e) => n += e.toString(),
					stderr: (e) => n += e.toString()
				}
			});
		} catch (e) {
			m(e.message);
		}
		return n = n.trim(), m(n), n;
	});
}
function getCompressionMethod() {
	return __awaiter$7(this, void 0, void 0, function* () {
		let e = yield getVersion("zstd", ["--quiet"]), t = ci.clean(e);
		return m(`zstd version: ${t}`), e === "" ? ui.Gzip : ui.ZstdWithoutLong;
	});
}
function getCacheFileName(e) {
	return e === ui.Gzip ? li.Gzip : li.Zstd;
}
function getGnuTarPathOnWindows() {
	return __awaiter$7(this, void 0, void 0, function* () {
		return x.existsSync(mi) ? mi : (yield getVersion("tar")).toLowerCase().includes("gnu tar") ? g("tar") : "";
	});
}
function assertDefined(e, t) {
	if (t === void 0) throw Error(`Expected ${e} but value was undefiend`);
	return t;
}
function getCacheVersion(e, t, n = !1) {
	let r = e.slice();
	return t && r.push(t), process.platform === "win32" && !n && r.push("windows-only"), r.push("1.0"), i.createHash("sha256").update(r.join("|")).digest("hex");
}
function getRuntimeToken() {
	let e = process.env.ACTIONS_RUNTIME_TOKEN;
	if (!e) throw Error("Unable to get the ACTIONS_RUNTIME_TOKEN env variable");
	return e;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/abort-controller/AbortError.js
var AbortError$1 = class extends Error {
	constructor(e) {
		super(e), this.name = "AbortError";
	}
};
// node_modules/@typespec/ts-http-runtime/dist/esm/env.js
function getEnvironmentVariable(e) {
	return oe.env[e];
}
typeof oe.versions.deno == "string" && oe.versions.deno.length, typeof oe.versions.bun == "string" && oe.versions.bun.length;
// node_modules/@typespec/ts-http-runtime/dist/esm/logger/debug.js
const vi = getEnvironmentVariable("DEBUG");
let yi, bi = [], xi = [];
const Si = [];
vi && enable(vi);
const Ci = Object.assign((e) => createDebugger(e), {
	enable,
	enabled,
	disable: function() {
		let e = yi || "";
		return enable(""), e;
	},
	log: 
	// node_modules/@typespec/ts-http-runtime/dist/esm/logger/log.js
	function(e, ...t) {
		oe.stderr.write(`${ie.format(e, ...t)}${ne}`);
	}
});
function enable(e) {
	yi = e, bi = [], xi = [];
	let t = e.split(",").map((e) => e.trim());
	for (let e of t) e.startsWith("-") ? xi.push(e.substring(1)) : bi.push(e);
	for (let e of Si) e.enabled = enabled(e.namespace);
}
function enabled(e) {
	if (e.endsWith("*")) return !0;
	for (let t of xi) if (namespaceMatches(e, t)) return !1;
	for (let t of bi) if (namespaceMatches(e, t)) return !0;
	return !1;
}
function namespaceMatches(e, t) {
	if (t.indexOf("*") === -1) return e === t;
	let n = t;
	if (t.indexOf("**") !== -1) {
		let e = [], r = "";
		for (let n of t) n === "*" && r === "*" || (r = n, e.push(n));
		n = e.join("");
	}
	let r = 0, i = 0, a = n.length, o = e.length, s = -1, c = -1;
	for (; r < o && i < a;) if (n[i] === "*") {
		if (s = i, ++i === a) return !0;
		for (; e[r] !== n[i];) if (++r === o) return !1;
		c = r, r++, i++;
	} else if (n[i] === e[r]) i++, r++;
	else if (s >= 0) {
		if (i = s + 1, (r = c + 1) === o) return !1;
		for (; e[r] !== n[i];) if (++r === o) return !1;
		c = r, r++, i++;
	} else return !1;
	let l = r === e.length, u = i === n.length, d = i === n.length - 1 && n[i] === "*";
	return l && (u || d);
}
function createDebugger(e) {
	let t = Object.assign(function(...n) {
		t.enabled && (n.length > 0 && (n[0] = `${e} ${n[0]}`), t.log(...n));
	}, {
		enabled: enabled(e),
		destroy,
		log: Ci.log,
		namespace: e,
		extend
	});
	return Si.push(t), t;
}
function destroy() {
	let e = Si.indexOf(this);
	return e >= 0 && (Si.splice(e, 1), !0);
}
function extend(e) {
	let t = createDebugger(`${this.namespace}:${e}`);
	return t.log = this.log, t;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/logger/logger.js
const wi = [
	"verbose",
	"info",
	"warning",
	"error"
], Ti = {
	verbose: 400,
	info: 300,
	warning: 200,
	error: 100
};
function patchLogMethod(e, t) {
	t.log = (...t) => {
		e.log(...t);
	};
}
function isTypeSpecRuntimeLogLevel(e) {
	return wi.includes(e);
}
function createLoggerContext(e) {
	let t = new Set(), n = getEnvironmentVariable(e.logLevelEnvVarName), r, i = Ci(e.namespace);
	i.log = (...e) => {
		Ci.log(...e);
	};
	function contextSetLogLevel(e) {
		if (e && !isTypeSpecRuntimeLogLevel(e)) throw Error(`Unknown log level '${e}'. Acceptable values: ${wi.join(",")}`);
		r = e;
		let n = [];
		for (let e of t) shouldEnable(e) && n.push(e.namespace);
		Ci.enable(n.join(","));
	}
	n && (isTypeSpecRuntimeLogLevel(n) ? contextSetLogLevel(n) : console.error(`${e.logLevelEnvVarName} set to unknown log level '${n}'; logging is not enabled. Acceptable values: ${wi.join(", ")}.`));
	function shouldEnable(e) {
		return !!(r && Ti[e.level] <= Ti[r]);
	}
	function createLogger(e, n) {
		let r = Object.assign(e.extend(n), { level: n });
		if (patchLogMethod(e, r), shouldEnable(r)) {
			let e = Ci.disable();
			Ci.enable(e + "," + r.namespace);
		}
		return t.add(r), r;
	}
	return {
		setLogLevel: contextSetLogLevel,
		getLogLevel: function() {
			return r;
		},
		createClientLogger: function(e) {
			let t = i.extend(e);
			return patchLogMethod(i, t), {
				error: createLogger(t, "error"),
				warning: createLogger(t, "warning"),
				info: createLogger(t, "info"),
				verbose: createLogger(t, "verbose")
			};
		},
		logger: i
	};
}
const Ei = createLoggerContext({
	logLevelEnvVarName: "TYPESPEC_RUNTIME_LOG_LEVEL",
	namespace: "typeSpecRuntime"
});
Ei.logger;
function createClientLogger$1(e) {
	return Ei.createClientLogger(e);
}
// node_modules/@typespec/ts-http-runtime/dist/esm/httpHeaders.js
function normalizeName(e) {
	return e.toLowerCase();
}
function normalizeValue(e) {
	return String(e).trim().replace(/[\r\n]/g, "");
}
function* headerIterator(e) {
	for (let t of e.values()) yield [t.name, t.value];
}
var HttpHeadersImpl = class {
	_headersMap;
	constructor(e) {
		if (this._headersMap = new Map(), e) for (let t of Object.keys(e)) this.set(t, e[t]);
	}
	set(e, t) {
		this._headersMap.set(normalizeName(e), {
			name: e,
			value: normalizeValue(t)
		});
	}
	get(e) {
		return this._headersMap.get(normalizeName(e))?.value;
	}
	has(e) {
		return this._headersMap.has(normalizeName(e));
	}
	delete(e) {
		this._headersMap.delete(normalizeName(e));
	}
	toJSON(e = {}) {
		let t = {};
		if (e.preserveCase) for (let e of this._headersMap.values()) t[e.name] = e.value;
		else for (let [e, n] of this._headersMap) t[e] = n.value;
		return t;
	}
	toString() {
		return JSON.stringify(this.toJSON({ preserveCase: !0 }));
	}
	[Symbol.iterator]() {
		return headerIterator(this._headersMap);
	}
};
function createHttpHeaders$1(e) {
	return new HttpHeadersImpl(e);
}
// node_modules/@typespec/ts-http-runtime/dist/esm/util/uuidUtils.js
function randomUUID$1() {
	return crypto.randomUUID();
}
// node_modules/@typespec/ts-http-runtime/dist/esm/pipelineRequest.js
var PipelineRequestImpl = class {
	url;
	method;
	headers;
	timeout;
	withCredentials;
	body;
	multipartBody;
	formData;
	streamResponseStatusCodes;
	enableBrowserStreams;
	proxySettings;
	disableKeepAlive;
	abortSignal;
	requestId;
	allowInsecureConnection;
	onUploadProgress;
	onDownloadProgress;
	requestOverrides;
	authSchemes;
	constructor(e) {
		this.url = e.url, this.body = e.body, this.headers = e.headers ?? createHttpHeaders$1(), this.method = e.method ?? "GET", this.timeout = e.timeout ?? 0, this.multipartBody = e.multipartBody, this.formData = e.formData, this.disableKeepAlive = e.disableKeepAlive ?? !1, this.proxySettings = e.proxySettings, this.streamResponseStatusCodes = e.streamResponseStatusCodes, this.withCredentials = e.withCredentials ?? !1, this.abortSignal = e.abortSignal, this.onUploadProgress = e.onUploadProgress, this.onDownloadProgress = e.onDownloadProgress, this.requestId = e.requestId || randomUUID$1(), this.allowInsecureConnection = e.allowInsecureConnection ?? !1, this.enableBrowserStreams = e.enableBrowserStreams ?? !1, this.requestOverrides = e.requestOverrides, this.authSchemes = e.authSchemes;
	}
};
// node_modules/@typespec/ts-http-runtime/dist/esm/pipeline.js
const ea = new Set([
	"Deserialize",
	"Serialize",
	"Retry",
	"Sign"
]);
var ta = class HttpPipeline {
	_policies = [];
	_orderedPolicies;
	constructor(e) {
		this._policies = e?.slice(0) ?? [], this._orderedPolicies = void 0;
	}
	addPolicy(e, t = {}) {
		if (t.phase && t.afterPhase) throw Error("Policies inside a phase cannot specify afterPhase.");
		if (t.phase && !ea.has(t.phase)) throw Error(`Invalid phase name: ${t.phase}`);
		if (t.afterPhase && !ea.has(t.afterPhase)) throw Error(`Invalid afterPhase name: ${t.afterPhase}`);
		this._policies.push({
			policy: e,
			options: t
		}), this._orderedPolicies = void 0;
	}
	removePolicy(e) {
		let t = [];
		return this._policies = this._policies.filter((n) => e.name && n.policy.name === e.name || e.phase && n.options.phase === e.phase ? (t.push(n.policy), !1) : !0), this._orderedPolicies = void 0, t;
	}
	sendRequest(e, t) {
		return this.getOrderedPolicies().reduceRight((e, t) => (n) => t.sendRequest(n, e), (t) => e.sendRequest(t))(t);
	}
	getOrderedPolicies() {
		return this._orderedPolicies ||= this.orderPolicies(), this._orderedPolicies;
	}
	clone() {
		return new HttpPipeline(this._policies);
	}
	static create() {
		return new HttpPipeline();
	}
	orderPolicies() {
		let e = [], t = new Map();
		function createPhase(e) {
			return {
				name: e,
				policies: new Set(),
				hasRun: !1,
				hasAfterPolicies: !1
			};
		}
		let n = createPhase("Serialize"), r = createPhase("None"), i = createPhase("Deserialize"), a = createPhase("Retry"), o = createPhase("Sign"), s = [
			n,
			r,
			i,
			a,
			o
		];
		function getPhase(e) {
			return e === "Retry" ? a : e === "Serialize" ? n : e === "Deserialize" ? i : e === "Sign" ? o : r;
		}
		for (let e of this._policies) {
			let n = e.policy, r = e.options, i = n.name;
			if (t.has(i)) throw Error("Duplicate policy names not allowed in pipeline");
			let a = {
				policy: n,
				dependsOn: new Set(),
				dependants: new Set()
			};
			r.afterPhase && (a.afterPhase = getPhase(r.afterPhase), a.afterPhase.hasAfterPolicies = !0), t.set(i, a), getPhase(r.phase).policies.add(a);
		}
		for (let e of this._policies) {
			let { policy: n, options: r } = e, i = n.name, a = t.get(i);
			if (!a) throw Error(`Missing node for policy ${i}`);
			if (r.afterPolicies) for (let e of r.afterPolicies) {
				let n = t.get(e);
				n && (a.dependsOn.add(n), n.dependants.add(a));
			}
			if (r.beforePolicies) for (let e of r.beforePolicies) {
				let n = t.get(e);
				n && (n.dependsOn.add(a), a.dependants.add(n));
			}
		}
		function walkPhase(n) {
			n.hasRun = !0;
			for (let r of n.policies) if ((!r.afterPhase || r.afterPhase.hasRun && !r.afterPhase.policies.size) && r.dependsOn.size === 0) {
				e.push(r.policy);
				for (let e of r.dependants) e.dependsOn.delete(r);
				t.delete(r.policy.name), n.policies.delete(r);
			}
		}
		function walkPhases() {
			for (let e of s) {
				if (walkPhase(e), e.policies.size > 0 && e !== r) {
					r.hasRun || walkPhase(r);
					return;
				}
				e.hasAfterPolicies && walkPhase(r);
			}
		}
		let c = 0;
		for (; t.size > 0;) {
			c++;
			let t = e.length;
			if (walkPhases(), e.length <= t && c > 1) throw Error("Cannot satisfy policy dependencies due to requirements cycle.");
		}
		return e;
	}
};
// node_modules/@typespec/ts-http-runtime/dist/esm/util/object.js
function isObject(e) {
	return typeof e == "object" && !!e && !Array.isArray(e) && !(e instanceof RegExp) && !(e instanceof Date);
}
// node_modules/@typespec/ts-http-runtime/dist/esm/util/error.js
function isError$1(e) {
	if (isObject(e)) {
		let t = typeof e.name == "string", n = typeof e.message == "string";
		return t && n;
	}
	return !1;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/util/inspect.js
const na = ae.custom, ra = "REDACTED", ia = "x-ms-client-request-id.x-ms-return-client-request-id.x-ms-useragent.x-ms-correlation-request-id.x-ms-request-id.client-request-id.ms-cv.return-client-request-id.traceparent.Access-Control-Allow-Credentials.Access-Control-Allow-Headers.Access-Control-Allow-Methods.Access-Control-Allow-Origin.Access-Control-Expose-Headers.Access-Control-Max-Age.Access-Control-Request-Headers.Access-Control-Request-Method.Origin.Accept.Accept-Encoding.Cache-Control.Connection.Content-Length.Content-Type.Date.ETag.Expires.If-Match.If-Modified-Since.If-None-Match.If-Unmodified-Since.Last-Modified.Pragma.Request-Id.Retry-After.Server.Transfer-Encoding.User-Agent.WWW-Authenticate".split("."), aa = ["api-version"];
var Sanitizer = class {
	allowedHeaderNames;
	allowedQueryParameters;
	constructor({ additionalAllowedHeaderNames: e = [], additionalAllowedQueryParameters: t = [] } = {}) {
		e = ia.concat(e), t = aa.concat(t), this.allowedHeaderNames = new Set(e.map((e) => e.toLowerCase())), this.allowedQueryParameters = new Set(t.map((e) => e.toLowerCase()));
	}
	sanitize(e) {
		let t = new Set();
		return JSON.stringify(e, (e, n) => {
			if (n instanceof Error) return {
				...n,
				name: n.name,
				message: n.message
			};
			if (e === "headers" && isObject(n)) return this.sanitizeHeaders(n);
			if (e === "url" && typeof n == "string") return this.sanitizeUrl(n);
			if (e === "query" && isObject(n)) return this.sanitizeQuery(n);
			if (e !== "body" && e !== "response" && e !== "operationSpec") {
				if (Array.isArray(n) || isObject(n)) {
					if (t.has(n)) return "[Circular]";
					t.add(n);
				}
				return n;
			}
		}, 2);
	}
	sanitizeUrl(e) {
		if (typeof e != "string" || e === null || e === "") return e;
		let t = new URL(e);
		if (!t.search) return e;
		for (let [e] of t.searchParams) this.allowedQueryParameters.has(e.toLowerCase()) || t.searchParams.set(e, ra);
		return t.toString();
	}
	sanitizeHeaders(e) {
		let t = {};
		for (let n of Object.keys(e)) t[n] = this.allowedHeaderNames.has(n.toLowerCase()) ? e[n] : ra;
		return t;
	}
	sanitizeQuery(e) {
		if (typeof e != "object" || !e) return e;
		let t = {};
		for (let n of Object.keys(e)) t[n] = this.allowedQueryParameters.has(n.toLowerCase()) ? e[n] : ra;
		return t;
	}
};
// node_modules/@typespec/ts-http-runtime/dist/esm/restError.js
const oa = new Sanitizer();
var sa = class RestError$2 extends Error {
	static REQUEST_SEND_ERROR = "REQUEST_SEND_ERROR";
	static PARSE_ERROR = "PARSE_ERROR";
	code;
	statusCode;
	request;
	response;
	details;
	constructor(e, t = {}) {
		super(e), this.name = "RestError", this.code = t.code, this.statusCode = t.statusCode, Object.defineProperty(this, "request", {
			value: t.request,
			enumerable: !1
		}), Object.defineProperty(this, "response", {
			value: t.response,
			enumerable: !1
		});
		let n = this.request?.agent ? {
			maxFreeSockets: this.request.agent.maxFreeSockets,
			maxSockets: this.request.agent.maxSockets
		} : void 0;
		Object.defineProperty(this, na, {
			value: () => `RestError: ${this.message} 
 ${oa.sanitize({
				...this,
				request: {
					...this.request,
					agent: n
				},
				response: this.response
			})}`,
			enumerable: !1
		}), Object.setPrototypeOf(this, RestError$2.prototype);
	}
};
function isRestError$2(e) {
	return e instanceof sa || isError$1(e) && e.name === "RestError";
}
function stringToUint8Array$1(e, t) {
	return Buffer.from(e, t);
}
// node_modules/@typespec/ts-http-runtime/dist/esm/log.js
const ca = createClientLogger$1("ts-http-runtime"), la = {};
function isReadableStream(e) {
	return e && typeof e.pipe == "function";
}
function isStreamComplete(e) {
	return e.readable === !1 ? Promise.resolve() : new Promise((t) => {
		let handler = () => {
			t(), e.removeListener("close", handler), e.removeListener("end", handler), e.removeListener("error", handler);
		};
		e.on("close", handler), e.on("end", handler), e.on("error", handler);
	});
}
function isArrayBuffer(e) {
	return e && typeof e.byteLength == "number";
}
var ReportTransform = class extends ce {
	loadedBytes = 0;
	progressCallback;
	_transform(e, t, n) {
		this.push(e), this.loadedBytes += e.length;
		try {
			this.progressCallback({ loadedBytes: this.loadedBytes }), n();
		} catch (e) {
			n(e);
		}
	}
	constructor(e) {
		super(), this.progressCallback = e;
	}
}, NodeHttpClient = class {
	cachedHttpAgent;
	cachedHttpsAgents = new WeakMap();
	async sendRequest(e) {
		let t = new AbortController(), abortListener, n;
		if (e.abortSignal) {
			if (e.abortSignal.aborted) throw new AbortError$1("The operation was aborted. Request has already been canceled.");
			abortListener = (e) => {
				e.type === "abort" && t.abort();
			}, e.abortSignal.addEventListener("abort", abortListener);
		}
		e.timeout > 0 && (n = setTimeout(() => {
			let n = new Sanitizer();
			ca.info(`request to '${n.sanitizeUrl(e.url)}' timed out. canceling...`), t.abort();
		}, e.timeout));
		let r = e.headers.get("Accept-Encoding"), i = r?.includes("gzip") || r?.includes("deflate"), a = typeof e.body == "function" ? e.body() : e.body, o;
		if (a && !e.headers.has("Content-Length")) {
			let t = getBodyLength(a);
			t !== null && e.headers.set("Content-Length", t);
		}
		try {
			if (a && e.onUploadProgress) {
				let t = new ReportTransform(e.onUploadProgress);
				t.on("error", (e) => {
					ca.error("Error in upload progress", e);
				}), isReadableStream(a) ? a.pipe(t) : t.end(a), a = t;
			}
			let r = await this.makeRequest(e, t, a);
			n !== void 0 && clearTimeout(n);
			let s = getResponseHeaders(r), c = {
				status: r.statusCode ?? 0,
				headers: s,
				request: e
			};
			if (e.method === "HEAD") return r.resume(), c;
			o = i ? getDecodedResponseStream(r, s) : r;
			let l = e.onDownloadProgress;
			if (l) {
				let e = new ReportTransform(l);
				e.on("error", (e) => {
					ca.error("Error in download progress", e);
				}), o.pipe(e), o = e;
			}
			return e.streamResponseStatusCodes?.has(1e400) || e.streamResponseStatusCodes?.has(c.status) ? c.readableStreamBody = o : c.bodyAsText = await streamToText(o), c;
		} finally {
			if (e.abortSignal && abortListener) {
				let t = Promise.resolve();
				isReadableStream(a) && (t = isStreamComplete(a));
				let n = Promise.resolve();
				isReadableStream(o) && (n = isStreamComplete(o)), Promise.all([t, n]).then(() => {
					abortListener && e.abortSignal?.removeEventListener("abort", abortListener);
				}).catch((e) => {
					ca.warning("Error when cleaning up abortListener on httpRequest", e);
				});
			}
		}
	}
	makeRequest(e, t, n) {
		let r = new URL(e.url), i = r.protocol !== "https:";
		if (i && !e.allowInsecureConnection) throw Error(`Cannot connect to ${e.url} while allowInsecureConnection is false.`);
		let a = {
			agent: e.agent ?? this.getOrCreateAgent(e, i),
			hostname: r.hostname,
			path: `${r.pathname}${r.search}`,
			port: r.port,
			method: e.method,
			headers: e.headers.toJSON({ preserveCase: !0 }),
			...e.requestOverrides
		};
		return new Promise((r, o) => {
			let s = i ? ge.request(a, r) : _e.request(a, r);
			s.once("error", (t) => {
				o(new sa(t.message, {
					code: t.code ?? sa.REQUEST_SEND_ERROR,
					request: e
				}));
			}), t.signal.addEventListener("abort", () => {
				let e = new AbortError$1("The operation was aborted. Rejecting from abort signal callback while making request.");
				s.destroy(e), o(e);
			}), n && isReadableStream(n) ? n.pipe(s) : n ? typeof n == "string" || Buffer.isBuffer(n) ? s.end(n) : isArrayBuffer(n) ? s.end(ArrayBuffer.isView(n) ? Buffer.from(n.buffer, n.byteOffset, n.byteLength) : Buffer.from(n)) : (ca.error("Unrecognized body type", n), o(new sa("Unrecognized body type"))) : s.end();
		});
	}
	getOrCreateAgent(e, t) {
		let n = e.disableKeepAlive;
		if (t) return n ? ge.globalAgent : (this.cachedHttpAgent ||= new ge.Agent({ keepAlive: !0 }), this.cachedHttpAgent);
		{
			if (n && !e.tlsSettings) return _e.globalAgent;
			let t = e.tlsSettings ?? la, r = this.cachedHttpsAgents.get(t);
			return r && r.options.keepAlive === !n || (ca.info("No cached TLS Agent exist, creating a new Agent"), r = new _e.Agent({
				keepAlive: !n,
				...t
			}), this.cachedHttpsAgents.set(t, r)), r;
		}
	}
};
function getResponseHeaders(e) {
	let t = createHttpHeaders$1();
	for (let n of Object.keys(e.headers)) {
		let r = e.headers[n];
		Array.isArray(r) ? r.length > 0 && t.set(n, r[0]) : r && t.set(n, r);
	}
	return t;
}
function getDecodedResponseStream(e, t) {
	let n = t.get("Content-Encoding");
	if (n === "gzip") {
		let t = ve.createGunzip();
		return e.pipe(t), t;
	}
	if (n === "deflate") {
		let t = ve.createInflate();
		return e.pipe(t), t;
	}
	return e;
}
function streamToText(e) {
	return new Promise((t, n) => {
		let r = [];
		e.on("data", (e) => {
			Buffer.isBuffer(e) ? r.push(e) : r.push(Buffer.from(e));
		}), e.on("end", () => {
			t(Buffer.concat(r).toString("utf8"));
		}), e.on("error", (e) => {
			e && e?.name === "AbortError" ? n(e) : n(new sa(`Error reading response as text: ${e.message}`, { code: sa.PARSE_ERROR }));
		});
	});
}
function getBodyLength(e) {
	return e ? Buffer.isBuffer(e) ? e.length : isReadableStream(e) ? null : isArrayBuffer(e) ? e.byteLength : typeof e == "string" ? Buffer.from(e).length : null : 0;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/defaultHttpClient.js
function createDefaultHttpClient$2() {
	return new NodeHttpClient();
}
function logPolicy$1(e = {}) {
	let t = e.logger ?? ca.info, n = new Sanitizer({
		additionalAllowedHeaderNames: e.additionalAllowedHeaderNames,
		additionalAllowedQueryParameters: e.additionalAllowedQueryParameters
	});
	return {
		name: "logPolicy",
		async sendRequest(e, r) {
			if (!t.enabled) return r(e);
			t(`Request: ${n.sanitize(e)}`);
			let i = await r(e);
			return t(`Response status code: ${i.status}`), t(`Headers: ${n.sanitize(i.headers)}`), i;
		}
	};
}
function delay$2(e, t, n) {
	return new Promise((r, i) => {
		let a, onAborted, rejectOnAbort = () => i(new AbortError$1(n?.abortErrorMsg ? n?.abortErrorMsg : "The operation was aborted.")), removeListeners = () => {
			n?.abortSignal && onAborted && n.abortSignal.removeEventListener("abort", onAborted);
		};
		if (onAborted = () => (a && clearTimeout(a), removeListeners(), rejectOnAbort()), n?.abortSignal && n.abortSignal.aborted) return rejectOnAbort();
		a = setTimeout(() => {
			removeListeners(), r(t);
		}, e), n?.abortSignal && n.abortSignal.addEventListener("abort", onAborted);
	});
}
function parseHeaderValueAsNumber(e, t) {
	let n = e.headers.get(t);
	if (!n) return;
	let r = Number(n);
	if (!Number.isNaN(r)) return r;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/retryStrategies/throttlingRetryStrategy.js
const ua = "Retry-After", da = [
	"retry-after-ms",
	"x-ms-retry-after-ms",
	ua
];
function getRetryAfterInMs(e) {
	if (e && [429, 503].includes(e.status)) try {
		for (let t of da) {
			let n = parseHeaderValueAsNumber(e, t);
			if (n === 0 || n) return n * (t === ua ? 1e3 : 1);
		}
		let t = e.headers.get(ua);
		if (!t) return;
		let n = Date.parse(t) - Date.now();
		return Number.isFinite(n) ? Math.max(0, n) : void 0;
	} catch {}
}
function exponentialRetryStrategy(e = {}) {
	let t = e.retryDelayInMs ?? 1e3, n = e.maxRetryDelayInMs ?? 64e3;
	return {
		name: "exponentialRetryStrategy",
		retry({ retryCount: r, response: i, responseError: a }) {
			let o = isSystemError(a), s = o && e.ignoreSystemErrors, c = !!(i && i.status !== void 0 && (i.status >= 500 || i.status === 408) && i.status !== 501 && i.status !== 505), l = c && e.ignoreHttpStatusCodes;
			return i && (function(e) {
				return Number.isFinite(getRetryAfterInMs(e));
			}(i) || !c) || l || s ? { skipStrategy: !0 } : a && !o && !c ? { errorToThrow: a } : function(e, t) {
				let n = t.retryDelayInMs * 2 ** e, r = Math.min(t.maxRetryDelayInMs, n);
				return { retryAfterInMs: r / 2 + function(e, t) {
					return e = Math.ceil(e), t = Math.floor(t), Math.floor(Math.random() * (t - e + 1)) + e;
				}(0, r / 2) };
			}(r, {
				retryDelayInMs: t,
				maxRetryDelayInMs: n
			});
		}
	};
}
function isSystemError(e) {
	return e ? e.code === "ETIMEDOUT" || e.code === "ESOCKETTIMEDOUT" || e.code === "ECONNREFUSED" || e.code === "ECONNRESET" || e.code === "ENOENT" || e.code === "ENOTFOUND" : !1;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/policies/retryPolicy.js
const fa = createClientLogger$1("ts-http-runtime retryPolicy");
function retryPolicy(e, t = { maxRetries: 3 }) {
	let n = t.logger || fa;
	return {
		name: "retryPolicy",
		async sendRequest(r, i) {
			let a, o, s = -1;
			e: for (;;) {
				s += 1, o = a = void 0;
				try {
					n.info(`Retry ${s}: Attempting to send request`, r.requestId), a = await i(r), n.info(`Retry ${s}: Received a response from request`, r.requestId);
				} catch (e) {
					if (n.error(`Retry ${s}: Received an error from request`, r.requestId), !isRestError$2(e)) throw e;
					o = e, a = e.response;
				}
				if (r.abortSignal?.aborted) throw n.error(`Retry ${s}: Request aborted.`), new AbortError$1();
				if (s >= (t.maxRetries ?? 3)) {
					if (n.info(`Retry ${s}: Maximum retries reached. Returning the last received response, or throwing the last received error.`), o) throw o;
					if (a) return a;
					throw Error("Maximum retries reached with no response or error to throw");
				}
				n.info(`Retry ${s}: Processing ${e.length} retry strategies.`);
				for (let t of e) {
					let e = t.logger || n;
					e.info(`Retry ${s}: Processing retry strategy ${t.name}.`);
					let i = t.retry({
						retryCount: s,
						response: a,
						responseError: o
					});
					if (i.skipStrategy) {
						e.info(`Retry ${s}: Skipped.`);
						continue;
					}
					let { errorToThrow: c, retryAfterInMs: l, redirectTo: u } = i;
					if (c) throw e.error(`Retry ${s}: Retry strategy ${t.name} throws error:`, c), c;
					if (l || l === 0) {
						e.info(`Retry ${s}: Retry strategy ${t.name} retries after ${l}`), await delay$2(l, void 0, { abortSignal: r.abortSignal });
						continue e;
					}
					if (u) {
						e.info(`Retry ${s}: Retry strategy ${t.name} redirects to ${u}`), r.url = u;
						continue e;
					}
				}
				if (o) throw n.info("None of the retry strategies could work with the received error. Throwing it."), o;
				if (a) return n.info("None of the retry strategies could work with the received response. Returning it."), a;
			}
		}
	};
}
function defaultRetryPolicy$1(e = {}) {
	return {
		name: "defaultRetryPolicy",
		sendRequest: retryPolicy([{
			name: "throttlingRetryStrategy",
			retry({ response: e }) {
				let t = getRetryAfterInMs(e);
				return Number.isFinite(t) ? { retryAfterInMs: t } : { skipStrategy: !0 };
			}
		}, exponentialRetryStrategy(e)], { maxRetries: e.maxRetries ?? 3 }).sendRequest
	};
}
// node_modules/@typespec/ts-http-runtime/dist/esm/formData.js
function convertBodyToFormDataMap(e) {
	if (typeof FormData < "u" && e instanceof FormData) {
		let t = {};
		for (let [n, r] of e.entries()) {
			let e = t[n];
			Array.isArray(e) ? e.push(r) : t[n] = e === void 0 ? [r] : [e, r];
		}
		return t;
	}
}
function formDataPolicy$1() {
	return {
		name: "formDataPolicy",
		async sendRequest(e, t) {
			let n = convertBodyToFormDataMap(e.body);
			if (n && (e.formData = n, e.body = void 0), e.formData) {
				let t = e.headers.get("Content-Type");
				t && t.indexOf("application/x-www-form-urlencoded") !== -1 ? e.body = wwwFormUrlEncode(e.formData) : await prepareFormData(e.formData, e), e.formData = void 0;
			}
			return t(e);
		}
	};
}
function wwwFormUrlEncode(e) {
	let t = new URLSearchParams();
	for (let [n, r] of Object.entries(e)) if (Array.isArray(r)) for (let e of r) t.append(n, e.toString());
	else t.append(n, r.toString());
	return t.toString();
}
async function prepareFormData(e, t) {
	let n = t.headers.get("Content-Type");
	if (n && !n.startsWith("multipart/form-data")) return;
	t.headers.set("Content-Type", n ?? "multipart/form-data");
	let r = [];
	for (let [t, n] of Object.entries(e)) for (let e of Array.isArray(n) ? n : [n]) if (typeof e == "string") r.push({
		headers: createHttpHeaders$1({ "Content-Disposition": `form-data; name="${t}"` }),
		body: stringToUint8Array$1(e, "utf-8")
	});
	else if (typeof e != "object" || !e) throw Error(`Unexpected value for key ${t}: ${e}. Value should be serialized to string first.`);
	else {
		let n = e.name || "blob", i = createHttpHeaders$1();
		i.set("Content-Disposition", `form-data; name="${t}"; filename="${n}"`), i.set("Content-Type", e.type || "application/octet-stream"), r.push({
			headers: i,
			body: e
		});
	}
	t.multipartBody = { parts: r };
}
// node_modules/ms/index.js
var pa = n(((e, t) => {
	var n = 1e3, r = n * 60, i = r * 60, a = i * 24, o = a * 7, s = a * 365.25;
	t.exports = function(e, t) {
		t ||= {};
		var n = typeof e;
		if (n === "string" && e.length > 0) return parse(e);
		if (n === "number" && isFinite(e)) return t.long ? fmtLong(e) : fmtShort(e);
		throw Error("val is not a non-empty string or a valid number. val=" + JSON.stringify(e));
	};
	function parse(e) {
		if (!((e = String(e)).length > 100)) {
			var t = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(e);
			if (t) {
				var c = parseFloat(t[1]);
				switch ((t[2] || "ms").toLowerCase()) {
					case "years":
					case "year":
					case "yrs":
					case "yr":
					case "y": return c * s;
					case "weeks":
					case "week":
					case "w": return c * o;
					case "days":
					case "day":
					case "d": return c * a;
					case "hours":
					case "hour":
					case "hrs":
					case "hr":
					case "h": return c * i;
					case "minutes":
					case "minute":
					case "mins":
					case "min":
					case "m": return c * r;
					case "seconds":
					case "second":
					case "secs":
					case "sec":
					case "s": return c * n;
					case "milliseconds":
					case "millisecond":
					case "msecs":
					case "msec":
					case "ms": return c;
				}
			}
		}
	}
	function fmtShort(e) {
		var t = Math.abs(e);
		return t >= a ? Math.round(e / a) + "d" : t >= i ? Math.round(e / i) + "h" : t >= r ? Math.round(e / r) + "m" : t >= n ? Math.round(e / n) + "s" : e + "ms";
	}
	function fmtLong(e) {
		var t = Math.abs(e);
		return t >= a ? plural(e, t, a, "day") : t >= i ? plural(e, t, i, "hour") : t >= r ? plural(e, t, r, "minute") : t >= n ? plural(e, t, n, "second") : e + " ms";
	}
	function plural(e, t, n, r) {
		var i = t >= n * 1.5;
		return Math.round(e / n) + " " + r + (i ? "s" : "");
	}
})), ma = n(((e, t) => {
	t.exports = function(e) {
		createDebug.debug = createDebug, createDebug.default = createDebug, createDebug.coerce = function(e) {
			return e instanceof Error ? e.stack || e.message : e;
		}, createDebug.disable = function() {
			let e = [...createDebug.names, ...createDebug.skips.map((e) => "-" + e)].join(",");
			return createDebug.enable(""), e;
		}, createDebug.enable = function(e) {
			createDebug.save(e), createDebug.namespaces = e, createDebug.names = [], createDebug.skips = [];
			let t = (typeof e == "string" ? e : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
			for (let e of t) e[0] === "-" ? createDebug.skips.push(e.slice(1)) : createDebug.names.push(e);
		}, createDebug.enabled = function(e) {
			for (let t of createDebug.skips) if (matchesTemplate(e, t)) return !1;
			for (let t of createDebug.names) if (matchesTemplate(e, t)) return !0;
			return !1;
		}, createDebug.humanize = pa(), createDebug.destroy = function() {
			console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
		}, Object.keys(e).forEach((t) => {
			createDebug[t] = e[t];
		}), createDebug.names = [], createDebug.skips = [], createDebug.formatters = {}, createDebug.selectColor = function(e) {
			let t = 0;
			for (let n = 0; n < e.length; n++) t = (t << 5) - t + e.charCodeAt(n), t |= 0;
			return createDebug.colors[Math.abs(t) % createDebug.colors.length];
		};
		function createDebug(e) {
			let t, n = null, r, i;
			function debug(...e) {
				if (!debug.enabled) return;
				let n = debug, r = Number(new Date());
				n.diff = r - (t || r), n.prev = t, n.curr = r, t = r, e[0] = createDebug.coerce(e[0]), typeof e[0] != "string" && e.unshift("%O");
				let i = 0;
				e[0] = e[0].replace(/%([a-zA-Z%])/g, (t, r) => {
					if (t === "%%") return "%";
					i++;
					let a = createDebug.formatters[r];
					if (typeof a == "function") {
						let r = e[i];
						t = a.call(n, r), e.splice(i, 1), i--;
					}
					return t;
				}), createDebug.formatArgs.call(n, e), (n.log || createDebug.log).apply(n, e);
			}
			return debug.namespace = e, debug.useColors = createDebug.useColors(), debug.color = createDebug.selectColor(e), debug.extend = extend, debug.destroy = createDebug.destroy, Object.defineProperty(debug, "enabled", {
				enumerable: !0,
				configurable: !1,
				get: () => n === null ? (r !== createDebug.namespaces && (r = createDebug.namespaces, i = createDebug.enabled(e)), i) : n,
				set: (e) => {
					n = e;
				}
			}), typeof createDebug.init == "function" && createDebug.init(debug), debug;
		}
		function extend(e, t) {
			let n = createDebug(this.namespace + (t === void 0 ? ":" : t) + e);
			return n.log = this.log, n;
		}
		function matchesTemplate(e, t) {
			let n = 0, r = 0, i = -1, a = 0;
			for (; n < e.length;) if (r < t.length && (t[r] === e[n] || t[r] === "*")) t[r] === "*" ? (i = r, a = n, r++) : (n++, r++);
			else if (i !== -1) r = i + 1, a++, n = a;
			else return !1;
			for (; r < t.length && t[r] === "*";) r++;
			return r === t.length;
		}
		return createDebug.enable(createDebug.load()), createDebug;
	};
})), ha = n(((e, t) => {
	e.formatArgs = function(e) {
		if (e[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + e[0] + (this.useColors ? "%c " : " ") + "+" + t.exports.humanize(this.diff), !this.useColors) return;
		let n = "color: " + this.color;
		e.splice(1, 0, n, "color: inherit");
		let r = 0, i = 0;
		e[0].replace(/%[a-zA-Z%]/g, (e) => {
			e !== "%%" && (r++, e === "%c" && (i = r));
		}), e.splice(i, 0, n);
	}, e.save = function(t) {
		try {
			t ? e.storage.setItem("debug", t) : e.storage.removeItem("debug");
		} catch {}
	}, e.load = function() {
		let t;
		try {
			t = e.storage.getItem("debug") || e.storage.getItem("DEBUG");
		} catch {}
		return !t && typeof process < "u" && "env" in process && (t = process.env.DEBUG), t;
	}, e.useColors = function() {
		if (typeof window < "u" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) return !0;
		if (typeof navigator < "u" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) return !1;
		let e;
		return typeof document < "u" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || typeof window < "u" && window.console && (window.console.firebug || window.console.exception && window.console.table) || typeof navigator < "u" && navigator.userAgent && (e = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(e[1], 10) >= 31 || typeof navigator < "u" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
	}, e.storage = function() {
		try {
			return localStorage;
		} catch {}
	}(), e.destroy = (() => {
		let e = !1;
		return () => {
			e || (e = !0, console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."));
		};
	})(), e.colors = "#0000CC.#0000FF.#0033CC.#0033FF.#0066CC.#0066FF.#0099CC.#0099FF.#00CC00.#00CC33.#00CC66.#00CC99.#00CCCC.#00CCFF.#3300CC.#3300FF.#3333CC.#3333FF.#3366CC.#3366FF.#3399CC.#3399FF.#33CC00.#33CC33.#33CC66.#33CC99.#33CCCC.#33CCFF.#6600CC.#6600FF.#6633CC.#6633FF.#66CC00.#66CC33.#9900CC.#9900FF.#9933CC.#9933FF.#99CC00.#99CC33.#CC0000.#CC0033.#CC0066.#CC0099.#CC00CC.#CC00FF.#CC3300.#CC3333.#CC3366.#CC3399.#CC33CC.#CC33FF.#CC6600.#CC6633.#CC9900.#CC9933.#CCCC00.#CCCC33.#FF0000.#FF0033.#FF0066.#FF0099.#FF00CC.#FF00FF.#FF3300.#FF3333.#FF3366.#FF3399.#FF33CC.#FF33FF.#FF6600.#FF6633.#FF9900.#FF9933.#FFCC00.#FFCC33".split("."), e.log = console.debug || console.log || (() => {}), t.exports = ma()(e);
	let { formatters: n } = t.exports;
	n.j = function(e) {
		try {
			return JSON.stringify(e);
		} catch (e) {
			return "[UnexpectedJSONParseError]: " + e.message;
		}
	};
})), ga = n(((e, t) => {
	t.exports = (e, t = process.argv) => {
		let n = e.startsWith("-") ? "" : e.length === 1 ? "-" : "--", r = t.indexOf(n + e), i = t.indexOf("--");
		return r !== -1 && (i === -1 || r < i);
	};
})), _a = n(((e, t) => {
	let n = __require()("os"), r = __require()("tty"), i = ga(), { env: a } = process, o;
	i("no-color") || i("no-colors") || i("color=false") || i("color=never") ? o = 0 : (i("color") || i("colors") || i("color=true") || i("color=always")) && (o = 1), "FORCE_COLOR" in a && (o = a.FORCE_COLOR === "true" ? 1 : a.FORCE_COLOR === "false" ? 0 : a.FORCE_COLOR.length === 0 ? 1 : Math.min(parseInt(a.FORCE_COLOR, 10), 3));
	function translateLevel(e) {
		return e !== 0 && {
			level: e,
			hasBasic: !0,
			has256: e >= 2,
			has16m: e >= 3
		};
	}
	function supportsColor(e, t) {
		if (o === 0) return 0;
		if (i("color=16m") || i("color=full") || i("color=truecolor")) return 3;
		if (i("color=256")) return 2;
		if (e && !t && o === void 0) return 0;
		let r = o || 0;
		if (a.TERM === "dumb") return r;
		if (process.platform === "win32") {
			let e = n.release().split(".");
			return Number(e[0]) >= 10 && Number(e[2]) >= 10586 ? Number(e[2]) >= 14931 ? 3 : 2 : 1;
		}
		if ("CI" in a) return [
			"TRAVIS",
			"CIRCLECI",
			"APPVEYOR",
			"GITLAB_CI",
			"GITHUB_ACTIONS",
			"BUILDKITE"
		].some((e) => e in a) || a.CI_NAME === "codeship" ? 1 : r;
		if ("TEAMCITY_VERSION" in a) return +!!/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.test(a.TEAMCITY_VERSION);
		if (a.COLORTERM === "truecolor") return 3;
		if ("TERM_PROGRAM" in a) {
			let e = parseInt((a.TERM_PROGRAM_VERSION || "").split(".")[0], 10);
			switch (a.TERM_PROGRAM) {
				case "iTerm.app": return e >= 3 ? 3 : 2;
				case "Apple_Terminal": return 2;
			}
		}
		return /-256(color)?$/i.test(a.TERM) ? 2 : /^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(a.TERM) || "COLORTERM" in a ? 1 : r;
	}
	t.exports = {
		supportsColor: function(e) {
			return translateLevel(supportsColor(e, e && e.isTTY));
		},
		stdout: translateLevel(supportsColor(!0, r.isatty(1))),
		stderr: translateLevel(supportsColor(!0, r.isatty(2)))
	};
})), va = n(((e, t) => {
	let n = __require()("tty"), r = __require()("util");
	e.init = function(t) {
		t.inspectOpts = {};
		let n = Object.keys(e.inspectOpts);
		for (let r = 0; r < n.length; r++) t.inspectOpts[n[r]] = e.inspectOpts[n[r]];
	}, e.log = function(...t) {
		return process.stderr.write(r.formatWithOptions(e.inspectOpts, ...t) + "\n");
	}, e.formatArgs = function(n) {
		let { namespace: r, useColors: i } = this;
		if (i) {
			let e = this.color, i = "\x1B[3" + (e < 8 ? e : "8;5;" + e), a = `  ${i};1m${r} [0m`;
			n[0] = a + n[0].split("\n").join("\n" + a), n.push(i + "m+" + t.exports.humanize(this.diff) + "\x1B[0m");
		} else n[0] = (e.inspectOpts.hideDate ? "" : new Date().toISOString() + " ") + r + " " + n[0];
	}, e.save = function(e) {
		e ? process.env.DEBUG = e : delete process.env.DEBUG;
	}, e.load = function() {
		return process.env.DEBUG;
	}, e.useColors = function() {
		return "colors" in e.inspectOpts ? !!e.inspectOpts.colors : n.isatty(process.stderr.fd);
	}, e.destroy = r.deprecate(() => {}, "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."), e.colors = [
		6,
		2,
		3,
		4,
		5,
		1
	];
	try {
		let t = _a();
		t && (t.stderr || t).level >= 2 && (e.colors = [
			20,
			21,
			26,
			27,
			32,
			33,
			38,
			39,
			40,
			41,
			42,
			43,
			44,
			45,
			56,
			57,
			62,
			63,
			68,
			69,
			74,
			75,
			76,
			77,
			78,
			79,
			80,
			81,
			92,
			93,
			98,
			99,
			112,
			113,
			128,
			129,
			134,
			135,
			148,
			149,
			160,
			161,
			162,
			163,
			164,
			165,
			166,
			167,
			168,
			169,
			170,
			171,
			172,
			173,
			178,
			179,
			184,
			185,
			196,
			197,
			198,
			199,
			200,
			201,
			202,
			203,
			204,
			205,
			206,
			207,
			208,
			209,
			214,
			215,
			220,
			221
		]);
	} catch {}
	e.inspectOpts = Object.keys(process.env).filter((e) => /^debug_/i.test(e)).reduce((e, t) => {
		let n = t.substring(6).toLowerCase().replace(/_([a-z])/g, (e, t) => t.toUpperCase()), r = process.env[t];
		return r = /^(yes|on|true|enabled)$/i.test(r) ? !0 : /^(no|off|false|disabled)$/i.test(r) ? !1 : r === "null" ? null : Number(r), e[n] = r, e;
	}, {}), t.exports = ma()(e);
	let { formatters: i } = t.exports;
	i.o = function(e) {
		return this.inspectOpts.colors = this.useColors, r.inspect(e, this.inspectOpts).split("\n").map((e) => e.trim()).join(" ");
	}, i.O = function(e) {
		return this.inspectOpts.colors = this.useColors, r.inspect(e, this.inspectOpts);
	};
})), ya = n(((e, t) => {
	t.exports = typeof process > "u" || process.type === "renderer" || process.browser === !0 || process.__nwjs ? ha() : va();
})), ba = n(((e, t, n) => {
	var r = n && n.__createBinding || (Object.create ? (function(e, t, n, r) {
		r === void 0 && (r = n);
		var i = Object.getOwnPropertyDescriptor(t, n);
		(!i || ("get" in i ? !t.__esModule : i.writable || i.configurable)) && (i = {
			enumerable: !0,
			get: function() {
				return t[n];
			}
		}), Object.defineProperty(e, r, i);
	}) : (function(e, t, n, r) {
		r === void 0 && (r = n), e[r] = t[n];
	})), i = n && n.__setModuleDefault || (Object.create ? (function(e, t) {
		Object.defineProperty(e, "default", {
			enumerable: !0,
			value: t
		});
	}) : function(e, t) {
		e.default = t;
	}), a = n && n.__importStar || function(e) {
		if (e && e.__esModule) return e;
		var t = {};
		if (e != null) for (var n in e) n !== "default" && Object.prototype.hasOwnProperty.call(e, n) && r(t, e, n);
		return i(t, e), t;
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.req = e.json = e.toBuffer = void 0;
	let o = a(__require()("http")), s = a(__require()("https"));
	async function toBuffer(e) {
		let t = 0, n = [];
		for await (let r of e) t += r.length, n.push(r);
		return Buffer.concat(n, t);
	}
	e.toBuffer = toBuffer, e.json = async function(e) {
		let t = (await toBuffer(e)).toString("utf8");
		try {
			return JSON.parse(t);
		} catch (e) {
			let n = e;
			throw n.message += ` (input: ${t})`, n;
		}
	}, e.req = function(e, t = {}) {
		let n = ((typeof e == "string" ? e : e.href).startsWith("https:") ? s : o).request(e, t), r = new Promise((e, t) => {
			n.once("response", e).once("error", t).end();
		});
		return n.then = r.then.bind(r), n;
	};
})), xa = n(((e, t, n) => {
	var r = n && n.__createBinding || (Object.create ? (function(e, t, n, r) {
		r === void 0 && (r = n);
		var i = Object.getOwnPropertyDescriptor(t, n);
		(!i || ("get" in i ? !t.__esModule : i.writable || i.configurable)) && (i = {
			enumerable: !0,
			get: function() {
				return t[n];
			}
		}), Object.defineProperty(e, r, i);
	}) : (function(e, t, n, r) {
		r === void 0 && (r = n), e[r] = t[n];
	})), i = n && n.__setModuleDefault || (Object.create ? (function(e, t) {
		Object.defineProperty(e, "default", {
			enumerable: !0,
			value: t
		});
	}) : function(e, t) {
		e.default = t;
	}), a = n && n.__importStar || function(e) {
		if (e && e.__esModule) return e;
		var t = {};
		if (e != null) for (var n in e) n !== "default" && Object.prototype.hasOwnProperty.call(e, n) && r(t, e, n);
		return i(t, e), t;
	}, o = n && n.__exportStar || function(e, t) {
		for (var n in e) n !== "default" && !Object.prototype.hasOwnProperty.call(t, n) && r(t, e, n);
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.Agent = void 0;
	let s = a(__require()("net")), c = a(__require()("http")), l = __require()("https");
	o(ba(), e);
	let u = Symbol("AgentBaseInternalState");
	e.Agent = class extends c.Agent {
		constructor(e) {
			super(e), this[u] = {};
		}
		isSecureEndpoint(e) {
			if (e) {
				if (typeof e.secureEndpoint == "boolean") return e.secureEndpoint;
				if (typeof e.protocol == "string") return e.protocol === "https:";
			}
			let { stack: t } = Error();
			return typeof t == "string" && t.split("\n").some((e) => e.indexOf("(https.js:") !== -1 || e.indexOf("node:https:") !== -1);
		}
		incrementSockets(e) {
			if (this.maxSockets === 1e400 && this.maxTotalSockets === 1e400) return null;
			this.sockets[e] || (this.sockets[e] = []);
			let t = new s.Socket({ writable: !1 });
			return this.sockets[e].push(t), this.totalSocketCount++, t;
		}
		decrementSockets(e, t) {
			if (!this.sockets[e] || t === null) return;
			let n = this.sockets[e], r = n.indexOf(t);
			r !== -1 && (n.splice(r, 1), this.totalSocketCount--, n.length === 0 && delete this.sockets[e]);
		}
		getName(e) {
			return this.isSecureEndpoint(e) ? l.Agent.prototype.getName.call(this, e) : super.getName(e);
		}
		createSocket(e, t, n) {
			let r = {
				...t,
				secureEndpoint: this.isSecureEndpoint(t)
			}, i = this.getName(r), a = this.incrementSockets(i);
			Promise.resolve().then(() => this.connect(e, r)).then((o) => {
				if (this.decrementSockets(i, a), o instanceof c.Agent) try {
					return o.addRequest(e, r);
				} catch (e) {
					return n(e);
				}
				this[u].currentSocket = o, super.createSocket(e, t, n);
			}, (e) => {
				this.decrementSockets(i, a), n(e);
			});
		}
		createConnection() {
			let e = this[u].currentSocket;
			if (this[u].currentSocket = void 0, !e) throw Error("No socket was returned in the `connect()` function");
			return e;
		}
		get defaultPort() {
			return this[u].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
		}
		set defaultPort(e) {
			this[u] && (this[u].defaultPort = e);
		}
		get protocol() {
			return this[u].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
		}
		set protocol(e) {
			this[u] && (this[u].protocol = e);
		}
	};
})), Sa = n(((e, t, n) => {
	var r = n && n.__importDefault || function(e) {
		return e && e.__esModule ? e : { default: e };
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.parseProxyResponse = void 0;
	let i = (0, r(ya()).default)("https-proxy-agent:parse-proxy-response");
	e.parseProxyResponse = function(e) {
		return new Promise((t, n) => {
			let r = 0, a = [];
			function read() {
				let t = e.read();
				t ? ondata(t) : e.once("readable", read);
			}
			function cleanup() {
				e.removeListener("end", onend), e.removeListener("error", onerror), e.removeListener("readable", read);
			}
			function onend() {
				cleanup(), i("onend"), n(Error("Proxy connection ended before receiving CONNECT response"));
			}
			function onerror(e) {
				cleanup(), i("onerror %o", e), n(e);
			}
			function ondata(o) {
				a.push(o), r += o.length;
				let s = Buffer.concat(a, r), c = s.indexOf("\r\n\r\n");
				if (c === -1) {
					i("have not received end of HTTP headers yet..."), read();
					return;
				}
				let l = s.slice(0, c).toString("ascii").split("\r\n"), u = l.shift();
				if (!u) return e.destroy(), n(Error("No header received from proxy CONNECT response"));
				let d = u.split(" "), f = +d[1], p = d.slice(2).join(" "), m = {};
				for (let t of l) {
					if (!t) continue;
					let r = t.indexOf(":");
					if (r === -1) return e.destroy(), n(Error(`Invalid header from proxy CONNECT response: "${t}"`));
					let i = t.slice(0, r).toLowerCase(), a = t.slice(r + 1).trimStart(), o = m[i];
					typeof o == "string" ? m[i] = [o, a] : Array.isArray(o) ? o.push(a) : m[i] = a;
				}
				i("got proxy server response: %o %o", u, m), cleanup(), t({
					connect: {
						statusCode: f,
						statusText: p,
						headers: m
					},
					buffered: s
				});
			}
			e.on("error", onerror), e.on("end", onend), read();
		});
	};
})), Ca = n(((e, t, n) => {
	var r = n && n.__createBinding || (Object.create ? (function(e, t, n, r) {
		r === void 0 && (r = n);
		var i = Object.getOwnPropertyDescriptor(t, n);
		(!i || ("get" in i ? !t.__esModule : i.writable || i.configurable)) && (i = {
			enumerable: !0,
			get: function() {
				return t[n];
			}
		}), Object.defineProperty(e, r, i);
	}) : (function(e, t, n, r) {
		r === void 0 && (r = n), e[r] = t[n];
	})), i = n && n.__setModuleDefault || (Object.create ? (function(e, t) {
		Object.defineProperty(e, "default", {
			enumerable: !0,
			value: t
		});
	}) : function(e, t) {
		e.default = t;
	}), a = n && n.__importStar || function(e) {
		if (e && e.__esModule) return e;
		var t = {};
		if (e != null) for (var n in e) n !== "default" && Object.prototype.hasOwnProperty.call(e, n) && r(t, e, n);
		return i(t, e), t;
	}, o = n && n.__importDefault || function(e) {
		return e && e.__esModule ? e : { default: e };
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.HttpsProxyAgent = void 0;
	let s = a(__require()("net")), c = a(__require()("tls")), l = o(__require()("assert")), u = o(ya()), d = xa(), f = __require()("url"), p = Sa(), m = (0, u.default)("https-proxy-agent"), setServernameFromNonIpHost = (e) => e.servername === void 0 && e.host && !s.isIP(e.host) ? {
		...e,
		servername: e.host
	} : e;
	var HttpsProxyAgent = class extends d.Agent {
		constructor(e, t) {
			super(t), this.options = { path: void 0 }, this.proxy = typeof e == "string" ? new f.URL(e) : e, this.proxyHeaders = t?.headers ?? {}, m("Creating new HttpsProxyAgent instance: %o", this.proxy.href);
			let n = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, ""), r = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
			this.connectOpts = {
				ALPNProtocols: ["http/1.1"],
				...t ? omit(t, "headers") : null,
				host: n,
				port: r
			};
		}
		async connect(e, t) {
			let { proxy: n } = this, r;
			if (!t.host) throw TypeError("No \"host\" provided");
			n.protocol === "https:" ? (m("Creating `tls.Socket`: %o", this.connectOpts), r = c.connect(setServernameFromNonIpHost(this.connectOpts))) : (m("Creating `net.Socket`: %o", this.connectOpts), r = s.connect(this.connectOpts));
			let i = typeof this.proxyHeaders == "function" ? this.proxyHeaders() : { ...this.proxyHeaders }, a = s.isIPv6(t.host) ? `[${t.host}]` : t.host, o = `CONNECT ${a}:${t.port} HTTP/1.1\r
`;
			if (n.username || n.password) {
				let e = `${decodeURIComponent(n.username)}:${decodeURIComponent(n.password)}`;
				i["Proxy-Authorization"] = `Basic ${Buffer.from(e).toString("base64")}`;
			}
			i.Host = `${a}:${t.port}`, i["Proxy-Connection"] ||= this.keepAlive ? "Keep-Alive" : "close";
			for (let e of Object.keys(i)) o += `${e}: ${i[e]}\r
`;
			let u = (0, p.parseProxyResponse)(r);
			r.write(`${o}\r
`);
			let { connect: d, buffered: f } = await u;
			if (e.emit("proxyConnect", d), this.emit("proxyConnect", d, e), d.statusCode === 200) return e.once("socket", resume), t.secureEndpoint ? (m("Upgrading socket connection to TLS"), c.connect({
				...omit(setServernameFromNonIpHost(t), "host", "path", "port"),
				socket: r
			})) : r;
			r.destroy();
			let h = new s.Socket({ writable: !1 });
			return h.readable = !0, e.once("socket", (e) => {
				m("Replaying proxy buffer for failed request"), (0, l.default)(e.listenerCount("data") > 0), e.push(f), e.push(null);
			}), h;
		}
	};
	HttpsProxyAgent.protocols = ["http", "https"], e.HttpsProxyAgent = HttpsProxyAgent;
	function resume(e) {
		e.resume();
	}
	function omit(e, ...t) {
		let n = {}, r;
		for (r in e) t.includes(r) || (n[r] = e[r]);
		return n;
	}
})), wa = n(((e, t, n) => {
	var r = n && n.__createBinding || (Object.create ? (function(e, t, n, r) {
		r === void 0 && (r = n);
		var i = Object.getOwnPropertyDescriptor(t, n);
		(!i || ("get" in i ? !t.__esModule : i.writable || i.configurable)) && (i = {
			enumerable: !0,
			get: function() {
				return t[n];
			}
		}), Object.defineProperty(e, r, i);
	}) : (function(e, t, n, r) {
		r === void 0 && (r = n), e[r] = t[n];
	})), i = n && n.__setModuleDefault || (Object.create ? (function(e, t) {
		Object.defineProperty(e, "default", {
			enumerable: !0,
			value: t
		});
	}) : function(e, t) {
		e.default = t;
	}), a = n && n.__importStar || function(e) {
		if (e && e.__esModule) return e;
		var t = {};
		if (e != null) for (var n in e) n !== "default" && Object.prototype.hasOwnProperty.call(e, n) && r(t, e, n);
		return i(t, e), t;
	}, o = n && n.__importDefault || function(e) {
		return e && e.__esModule ? e : { default: e };
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.HttpProxyAgent = void 0;
	let s = a(__require()("net")), c = a(__require()("tls")), l = o(ya()), u = __require()("events"), d = xa(), f = __require()("url"), p = (0, l.default)("http-proxy-agent");
	var HttpProxyAgent = class extends d.Agent {
		constructor(e, t) {
			super(t), this.proxy = typeof e == "string" ? new f.URL(e) : e, this.proxyHeaders = t?.headers ?? {}, p("Creating new HttpProxyAgent instance: %o", this.proxy.href);
			let n = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, ""), r = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
			this.connectOpts = {
				...t ? omit(t, "headers") : null,
				host: n,
				port: r
			};
		}
		addRequest(e, t) {
			e._header = null, this.setRequestProps(e, t), super.addRequest(e, t);
		}
		setRequestProps(e, t) {
			let { proxy: n } = this, r = `${t.secureEndpoint ? "https:" : "http:"}//${e.getHeader("host") || "localhost"}`, i = new f.URL(e.path, r);
			t.port !== 80 && (i.port = String(t.port)), e.path = String(i);
			let a = typeof this.proxyHeaders == "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
			if (n.username || n.password) {
				let e = `${decodeURIComponent(n.username)}:${decodeURIComponent(n.password)}`;
				a["Proxy-Authorization"] = `Basic ${Buffer.from(e).toString("base64")}`;
			}
			a["Proxy-Connection"] ||= this.keepAlive ? "Keep-Alive" : "close";
			for (let t of Object.keys(a)) {
				let n = a[t];
				n && e.setHeader(t, n);
			}
		}
		async connect(e, t) {
			e._header = null, e.path.includes("://") || this.setRequestProps(e, t);
			let n, r, i;
			return p("Regenerating stored HTTP header string for request"), e._implicitHeader(), e.outputData && e.outputData.length > 0 && (p("Patching connection write() output buffer with updated header"), n = e.outputData[0].data, r = n.indexOf("\r\n\r\n") + 4, e.outputData[0].data = e._header + n.substring(r), p("Output buffer: %o", e.outputData[0].data)), this.proxy.protocol === "https:" ? (p("Creating `tls.Socket`: %o", this.connectOpts), i = c.connect(this.connectOpts)) : (p("Creating `net.Socket`: %o", this.connectOpts), i = s.connect(this.connectOpts)), await (0, u.once)(i, "connect"), i;
		}
	};
	HttpProxyAgent.protocols = ["http", "https"], e.HttpProxyAgent = HttpProxyAgent;
	function omit(e, ...t) {
		let n = {}, r;
		for (r in e) t.includes(r) || (n[r] = e[r]);
		return n;
	}
})), Ta = Ca(), Ea = wa();
const eo = [];
let to = !1;
const no = new Map();
function getEnvironmentValue(e) {
	if (process.env[e]) return process.env[e];
	if (process.env[e.toLowerCase()]) return process.env[e.toLowerCase()];
}
function loadEnvironmentProxyValue() {
	if (!process) return;
	let e = getEnvironmentValue("HTTPS_PROXY"), t = getEnvironmentValue("ALL_PROXY"), n = getEnvironmentValue("HTTP_PROXY");
	return e || t || n;
}
function isBypassed(e, t, n) {
	if (t.length === 0) return !1;
	let r = new URL(e).hostname;
	if (n?.has(r)) return n.get(r);
	let i = !1;
	for (let e of t) e[0] === "." ? (r.endsWith(e) || r.length === e.length - 1 && r === e.slice(1)) && (i = !0) : r === e && (i = !0);
	return n?.set(r, i), i;
}
function getDefaultProxySettings$1(e) {
	if (!e && !(e = loadEnvironmentProxyValue())) return;
	let t = new URL(e);
	return {
		host: (t.protocol ? t.protocol + "//" : "") + t.hostname,
		port: Number.parseInt(t.port || "80"),
		username: t.username,
		password: t.password
	};
}
function getUrlFromProxySettings(e) {
	let t;
	try {
		t = new URL(e.host);
	} catch {
		throw Error(`Expecting a valid host string in proxy settings, but found "${e.host}".`);
	}
	return t.port = String(e.port), e.username && (t.username = e.username), e.password && (t.password = e.password), t;
}
function setProxyAgentOnRequest(e, t, n) {
	if (e.agent) return;
	let r = new URL(e.url).protocol !== "https:";
	e.tlsSettings && ca.warning("TLS settings are not supported in combination with custom Proxy, certificates provided to the client will be ignored."), r ? (t.httpProxyAgent ||= new Ea.HttpProxyAgent(n), e.agent = t.httpProxyAgent) : (t.httpsProxyAgent ||= new Ta.HttpsProxyAgent(n), e.agent = t.httpsProxyAgent);
}
function proxyPolicy$1(e, t) {
	to || eo.push(...function() {
		let e = getEnvironmentValue("NO_PROXY");
		return to = !0, e ? e.split(",").map((e) => e.trim()).filter((e) => e.length) : [];
	}());
	let n = e ? getUrlFromProxySettings(e) : function() {
		let e = loadEnvironmentProxyValue();
		return e ? new URL(e) : void 0;
	}(), r = {};
	return {
		name: "proxyPolicy",
		async sendRequest(e, i) {
			return !e.proxySettings && n && !isBypassed(e.url, t?.customNoProxyList ?? eo, t?.customNoProxyList ? void 0 : no) ? setProxyAgentOnRequest(e, r, n) : e.proxySettings && setProxyAgentOnRequest(e, r, getUrlFromProxySettings(e.proxySettings)), i(e);
		}
	};
}
// node_modules/@typespec/ts-http-runtime/dist/esm/policies/decompressResponsePolicy.js
const ro = ["GET", "HEAD"];
function redirectPolicy$1(e = {}) {
	let { maxRetries: t = 20, allowCrossOriginRedirects: n = !1 } = e;
	return {
		name: "redirectPolicy",
		async sendRequest(e, r) {
			return handleRedirect(r, await r(e), t, n);
		}
	};
}
async function handleRedirect(e, t, n, r, i = 0) {
	let { request: a, status: o, headers: s } = t, c = s.get("location");
	if (c && (o === 300 || o === 301 && ro.includes(a.method) || o === 302 && ro.includes(a.method) || o === 303 && a.method === "POST" || o === 307) && i < n) {
		let s = new URL(c, a.url);
		if (!r) {
			let e = new URL(a.url);
			if (s.origin !== e.origin) return ca.verbose(`Skipping cross-origin redirect from ${e.origin} to ${s.origin}.`), t;
		}
		return a.url = s.toString(), o === 303 && (a.method = "GET", a.headers.delete("Content-Length"), delete a.body), a.headers.delete("Authorization"), handleRedirect(e, await e(a), n, r, i + 1);
	}
	return t;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/util/typeGuards.js
function isBlob(e) {
	return e instanceof Blob;
}
// node_modules/@typespec/ts-http-runtime/dist/esm/util/concat.js
async function* streamAsyncIterator() {
	let e = this.getReader();
	try {
		for (;;) {
			let { done: t, value: n } = await e.read();
			if (t) return;
			yield n;
		}
	} finally {
		e.releaseLock();
	}
}
function ensureNodeStream(e) {
	return e instanceof ReadableStream ? (function(e) {
		e[Symbol.asyncIterator] || (e[Symbol.asyncIterator] = streamAsyncIterator.bind(e)), e.values ||= streamAsyncIterator.bind(e);
	}(e), he.fromWeb(e)) : e;
}
function toStream(e) {
	return e instanceof Uint8Array ? he.from(Buffer.from(e)) : isBlob(e) ? ensureNodeStream(e.stream()) : ensureNodeStream(e);
}
async function concat(e) {
	return function() {
		let t = e.map((e) => typeof e == "function" ? e() : e).map(toStream);
		return he.from((async function* () {
			for (let e of t) for await (let t of e) yield t;
		})());
	};
}
function encodeHeaders(e) {
	let t = "";
	for (let [n, r] of e) t += `${n}: ${r}\r
`;
	return t;
}
function getLength(e) {
	if (e instanceof Uint8Array) return e.byteLength;
	if (isBlob(e)) return e.size === -1 ? void 0 : e.size;
}
function getTotalLength(e) {
	let t = 0;
	for (let n of e) {
		let e = getLength(n);
		if (e === void 0) return;
		t += e;
	}
	return t;
}
async function buildRequestBody(e, t, n) {
	let r = [
		stringToUint8Array$1(`--${n}`, "utf-8"),
		...t.flatMap((e) => [
			stringToUint8Array$1("\r\n", "utf-8"),
			stringToUint8Array$1(encodeHeaders(e.headers), "utf-8"),
			stringToUint8Array$1("\r\n", "utf-8"),
			e.body,
			stringToUint8Array$1(`\r
--${n}`, "utf-8")
		]),
		stringToUint8Array$1("--\r\n\r\n", "utf-8")
	], i = getTotalLength(r);
	i && e.headers.set("Content-Length", i), e.body = await concat(r);
}
const io = "multipartPolicy", ao = new Set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'()+,-./:=?");
function assertValidBoundary(e) {
	if (e.length > 70) throw Error(`Multipart boundary "${e}" exceeds maximum length of 70 characters`);
	if (Array.from(e).some((e) => !ao.has(e))) throw Error(`Multipart boundary "${e}" contains invalid characters`);
}
function multipartPolicy$1() {
	return {
		name: io,
		async sendRequest(e, t) {
			if (!e.multipartBody) return t(e);
			if (e.body) throw Error("multipartBody and regular body cannot be set at the same time");
			let n = e.multipartBody.boundary, r = e.headers.get("Content-Type") ?? "multipart/mixed", i = r.match(/^(multipart\/[^ ;]+)(?:; *boundary=(.+))?$/);
			if (!i) throw Error(`Got multipart request body, but content-type header was not multipart: ${r}`);
			let [, a, o] = i;
			if (o && n && o !== n) throw Error(`Multipart boundary was specified as ${o} in the header, but got ${n} in the request body`);
			return (n ??= o) ? assertValidBoundary(n) : n = `----AzSDKFormBoundary${randomUUID$1()}`, e.headers.set("Content-Type", `${a}; boundary=${n}`), await buildRequestBody(e, e.multipartBody.parts, n), e.multipartBody = void 0, t(e);
		}
	};
}
// node_modules/@azure/logger/dist/esm/index.js
const oo = createLoggerContext({
	logLevelEnvVarName: "AZURE_LOG_LEVEL",
	namespace: "azure"
});
oo.logger;
function createClientLogger(e) {
	return oo.createClientLogger(e);
}
// node_modules/@azure/core-rest-pipeline/dist/esm/log.js
const so = createClientLogger("core-rest-pipeline");
// node_modules/@azure/core-rest-pipeline/dist/esm/policies/logPolicy.js
function logPolicy(e = {}) {
	return logPolicy$1({
		logger: so.info,
		...e
	});
}
function redirectPolicy(e = {}) {
	return redirectPolicy$1(e);
}
async function setPlatformSpecificData(e) {
	if (oe && oe.versions) {
		let t = `${te.type()} ${te.release()}; ${te.arch()}`, n = oe.versions;
		n.bun ? e.set("Bun", `${n.bun} (${t})`) : n.deno ? e.set("Deno", `${n.deno} (${t})`) : n.node && e.set("Node", `${n.node} (${t})`);
	}
}
// node_modules/@azure/core-rest-pipeline/dist/esm/constants.js
const co = "1.22.3";
// node_modules/@azure/core-rest-pipeline/dist/esm/util/userAgent.js
function getUserAgentString$1(e) {
	let t = [];
	for (let [n, r] of e) {
		let e = r ? `${n}/${r}` : n;
		t.push(e);
	}
	return t.join(" ");
}
async function getUserAgentValue(e) {
	let t = new Map();
	t.set("core-rest-pipeline", co), await setPlatformSpecificData(t);
	let n = getUserAgentString$1(t);
	return e ? `${e} ${n}` : n;
}
// node_modules/@azure/core-rest-pipeline/dist/esm/policies/userAgentPolicy.js
const lo = "User-Agent";
function userAgentPolicy(e = {}) {
	let t = getUserAgentValue(e.userAgentPrefix);
	return {
		name: "userAgentPolicy",
		async sendRequest(e, n) {
			return e.headers.has(lo) || e.headers.set(lo, await t), n(e);
		}
	};
}
// node_modules/@azure/abort-controller/dist/esm/AbortError.js
var AbortError = class extends Error {
	constructor(e) {
		super(e), this.name = "AbortError";
	}
};
// node_modules/@azure/core-util/dist/esm/createAbortablePromise.js
function createAbortablePromise(e, t) {
	let { cleanupBeforeAbort: n, abortSignal: r, abortErrorMsg: i } = t ?? {};
	return new Promise((t, a) => {
		function rejectOnAbort() {
			a(new AbortError(i ?? "The operation was aborted."));
		}
		function removeListeners() {
			r?.removeEventListener("abort", onAbort);
		}
		function onAbort() {
			n?.(), removeListeners(), rejectOnAbort();
		}
		if (r?.aborted) return rejectOnAbort();
		try {
			e((e) => {
				removeListeners(), t(e);
			}, (e) => {
				removeListeners(), a(e);
			});
		} catch (e) {
			a(e);
		}
		r?.addEventListener("abort", onAbort);
	});
}
function delay$1(e, t) {
	let n, { abortSignal: r, abortErrorMsg: i } = t ?? {};
	return createAbortablePromise((t) => {
		n = setTimeout(t, e);
	}, {
		cleanupBeforeAbort: () => clearTimeout(n),
		abortSignal: r,
		abortErrorMsg: i ?? "The delay was aborted."
	});
}
// node_modules/@azure/core-util/dist/esm/error.js
function getErrorMessage(e) {
	if (isError$1(e)) return e.message;
	{
		let t;
		try {
			t = typeof e == "object" && e ? JSON.stringify(e) : String(e);
		} catch {
			t = "[unable to stringify input]";
		}
		return `Unknown error ${t}`;
	}
}
// node_modules/@azure/core-util/dist/esm/index.js
function isError(e) {
	return isError$1(e);
}
function randomUUID() {
	return randomUUID$1();
}
// node_modules/@azure/core-rest-pipeline/dist/esm/util/file.js
const uo = Symbol("rawContent");
function hasRawContent(e) {
	return typeof e[uo] == "function";
}
function getRawContent$1(e) {
	return hasRawContent(e) ? e[uo]() : e;
}
// node_modules/@azure/core-rest-pipeline/dist/esm/policies/multipartPolicy.js
const fo = io;
function multipartPolicy() {
	let e = multipartPolicy$1();
	return {
		name: fo,
		sendRequest: async (t, n) => {
			if (t.multipartBody) for (let e of t.multipartBody.parts) hasRawContent(e.body) && (e.body = getRawContent$1(e.body));
			return e.sendRequest(t, n);
		}
	};
}
// node_modules/@azure/core-rest-pipeline/dist/esm/policies/defaultRetryPolicy.js
function defaultRetryPolicy(e = {}) {
	return defaultRetryPolicy$1(e);
}
// node_modules/@azure/core-rest-pipeline/dist/esm/policies/proxyPolicy.js
function getDefaultProxySettings(e) {
	return getDefaultProxySettings$1(e);
}
function setClientRequestIdPolicy(e = "x-ms-client-request-id") {
	return {
		name: "setClientRequestIdPolicy",
		async sendRequest(t, n) {
			return t.headers.has(e) || t.headers.set(e, t.requestId), n(t);
		}
	};
}
// node_modules/@azure/core-tracing/dist/esm/tracingContext.js
const po = {
	span: Symbol.for("@azure/core-tracing span"),
	namespace: Symbol.for("@azure/core-tracing namespace")
};
function createTracingContext(e = {}) {
	let t = new mo(e.parentContext);
	return e.span && (t = t.setValue(po.span, e.span)), e.namespace && (t = t.setValue(po.namespace, e.namespace)), t;
}
var mo = class TracingContextImpl {
	_contextMap;
	constructor(e) {
		this._contextMap = e instanceof TracingContextImpl ? new Map(e._contextMap) : new Map();
	}
	setValue(e, t) {
		let n = new TracingContextImpl(this);
		return n._contextMap.set(e, t), n;
	}
	getValue(e) {
		return this._contextMap.get(e);
	}
	deleteValue(e) {
		let t = new TracingContextImpl(this);
		return t._contextMap.delete(e), t;
	}
};
const ho = n(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.state = void 0, e.state = { instrumenterImplementation: void 0 };
}))().state;
function getInstrumenter() {
	return ho.instrumenterImplementation ||= {
		createRequestHeaders: () => ({}),
		parseTraceparentHeader: () => {},
		startSpan: (e, t) => ({
			span: {
				end: () => {},
				isRecording: () => !1,
				recordException: () => {},
				setAttribute: () => {},
				setStatus: () => {},
				addEvent: () => {}
			},
			tracingContext: createTracingContext({ parentContext: t.tracingContext })
		}),
		withContext(e, t, ...n) {
			return t(...n);
		}
	}, ho.instrumenterImplementation;
}
// node_modules/@azure/core-tracing/dist/esm/tracingClient.js
function createTracingClient(e) {
	let { namespace: t, packageName: n, packageVersion: r } = e;
	function startSpan(e, i, a) {
		let o = getInstrumenter().startSpan(e, {
			...a,
			packageName: n,
			packageVersion: r,
			tracingContext: i?.tracingOptions?.tracingContext
		}), s = o.tracingContext, c = o.span;
		return s.getValue(po.namespace) || (s = s.setValue(po.namespace, t)), c.setAttribute("az.namespace", s.getValue(po.namespace)), {
			span: c,
			updatedOptions: Object.assign({}, i, { tracingOptions: {
				...i?.tracingOptions,
				tracingContext: s
			} })
		};
	}
	function withContext(e, t, ...n) {
		return getInstrumenter().withContext(e, t, ...n);
	}
	return {
		startSpan,
		withSpan: async function(e, t, n, r) {
			let { span: i, updatedOptions: a } = startSpan(e, t, r);
			try {
				let e = await withContext(a.tracingOptions.tracingContext, () => Promise.resolve(n(a, i)));
				return i.setStatus({ status: "success" }), e;
			} catch (e) {
				throw i.setStatus({
					status: "error",
					error: e
				}), e;
			} finally {
				i.end();
			}
		},
		withContext,
		parseTraceparentHeader: function(e) {
			return getInstrumenter().parseTraceparentHeader(e);
		},
		createRequestHeaders: function(e) {
			return getInstrumenter().createRequestHeaders(e);
		}
	};
}
// node_modules/@azure/core-rest-pipeline/dist/esm/restError.js
const go = sa;
function isRestError$1(e) {
	return isRestError$2(e);
}
function tracingPolicy(e = {}) {
	let t = getUserAgentValue(e.userAgentPrefix), n = new Sanitizer({ additionalAllowedQueryParameters: e.additionalAllowedQueryParameters }), r = function() {
		try {
			return createTracingClient({
				namespace: "",
				packageName: "@azure/core-rest-pipeline",
				packageVersion: co
			});
		} catch (e) {
			so.warning(`Error when creating the TracingClient: ${getErrorMessage(e)}`);
		}
	}();
	return {
		name: "tracingPolicy",
		async sendRequest(e, i) {
			if (!r) return i(e);
			let a = await t, o = {
				"http.url": n.sanitizeUrl(e.url),
				"http.method": e.method,
				"http.user_agent": a,
				requestId: e.requestId
			};
			a && (o["http.user_agent"] = a);
			let { span: s, tracingContext: c } = tryCreateSpan(r, e, o) ?? {};
			if (!s || !c) return i(e);
			try {
				let t = await r.withContext(c, i, e);
				return tryProcessResponse(s, t), t;
			} catch (e) {
				throw tryProcessError(s, e), e;
			}
		}
	};
}
function tryCreateSpan(e, t, n) {
	try {
		let { span: r, updatedOptions: i } = e.startSpan(`HTTP ${t.method}`, { tracingOptions: t.tracingOptions }, {
			spanKind: "client",
			spanAttributes: n
		});
		if (!r.isRecording()) {
			r.end();
			return;
		}
		let a = e.createRequestHeaders(i.tracingOptions.tracingContext);
		for (let [e, n] of Object.entries(a)) t.headers.set(e, n);
		return {
			span: r,
			tracingContext: i.tracingOptions.tracingContext
		};
	} catch (e) {
		so.warning(`Skipping creating a tracing span due to an error: ${getErrorMessage(e)}`);
	}
}
function tryProcessError(e, t) {
	try {
		e.setStatus({
			status: "error",
			error: isError(t) ? t : void 0
		}), isRestError$1(t) && t.statusCode && e.setAttribute("http.status_code", t.statusCode), e.end();
	} catch (e) {
		so.warning(`Skipping tracing span processing due to an error: ${getErrorMessage(e)}`);
	}
}
function tryProcessResponse(e, t) {
	try {
		e.setAttribute("http.status_code", t.status);
		let n = t.headers.get("x-ms-request-id");
		n && e.setAttribute("serviceRequestId", n), t.status >= 400 && e.setStatus({ status: "error" }), e.end();
	} catch (e) {
		so.warning(`Skipping tracing span processing due to an error: ${getErrorMessage(e)}`);
	}
}
// node_modules/@azure/core-rest-pipeline/dist/esm/util/wrapAbortSignal.js
function wrapAbortSignalLike$1(e) {
	if (e instanceof AbortSignal) return { abortSignal: e };
	if (e.aborted) return { abortSignal: AbortSignal.abort(e.reason) };
	let t = new AbortController(), n = !0;
	function cleanup() {
		n &&= (e.removeEventListener("abort", listener), !1);
	}
	function listener() {
		t.abort(e.reason), cleanup();
	}
	return e.addEventListener("abort", listener), {
		abortSignal: t.signal,
		cleanup
	};
}
function wrapAbortSignalLikePolicy() {
	return {
		name: "wrapAbortSignalLikePolicy",
		sendRequest: async (e, t) => {
			if (!e.abortSignal) return t(e);
			let { abortSignal: n, cleanup: r } = wrapAbortSignalLike$1(e.abortSignal);
			e.abortSignal = n;
			try {
				return await t(e);
			} finally {
				r?.();
			}
		}
	};
}
// node_modules/@azure/core-rest-pipeline/dist/esm/createPipelineFromOptions.js
function createPipelineFromOptions(e) {
	let t = ta.create();
	return e.agent && t.addPolicy(function(e) {
		return function(e) {
			return {
				name: "agentPolicy",
				sendRequest: async (t, n) => (t.agent ||= e, n(t))
			};
		}(e);
	}(e.agent)), e.tlsOptions && t.addPolicy(function(e) {
		return function(e) {
			return {
				name: "tlsPolicy",
				sendRequest: async (t, n) => (t.tlsSettings ||= e, n(t))
			};
		}(e);
	}(e.tlsOptions)), t.addPolicy(function(e, t) {
		return proxyPolicy$1(e, t);
	}(e.proxyOptions)), t.addPolicy({
		name: "decompressResponsePolicy",
		async sendRequest(e, t) {
			return e.method !== "HEAD" && e.headers.set("Accept-Encoding", "gzip,deflate"), t(e);
		}
	}), t.addPolicy(wrapAbortSignalLikePolicy()), t.addPolicy(formDataPolicy$1(), { beforePolicies: [fo] }), t.addPolicy(userAgentPolicy(e.userAgentOptions)), t.addPolicy(setClientRequestIdPolicy(e.telemetryOptions?.clientRequestIdHeaderName)), t.addPolicy(multipartPolicy(), { afterPhase: "Deserialize" }), t.addPolicy(defaultRetryPolicy(e.retryOptions), { phase: "Retry" }), t.addPolicy(tracingPolicy({
		...e.userAgentOptions,
		...e.loggingOptions
	}), { afterPhase: "Retry" }), t.addPolicy(redirectPolicy(e.redirectOptions), { afterPhase: "Retry" }), t.addPolicy(logPolicy(e.loggingOptions), { afterPhase: "Sign" }), t;
}
// node_modules/@azure/core-rest-pipeline/dist/esm/defaultHttpClient.js
function createDefaultHttpClient$1() {
	let e = createDefaultHttpClient$2();
	return { async sendRequest(t) {
		let { abortSignal: n, cleanup: r } = t.abortSignal ? wrapAbortSignalLike$1(t.abortSignal) : {};
		try {
			return t.abortSignal = n, await e.sendRequest(t);
		} finally {
			r?.();
		}
	} };
}
// node_modules/@azure/core-rest-pipeline/dist/esm/httpHeaders.js
function createHttpHeaders(e) {
	return createHttpHeaders$1(e);
}
// node_modules/@azure/core-rest-pipeline/dist/esm/pipelineRequest.js
function createPipelineRequest(e) {
	return function(e) {
		return new PipelineRequestImpl(e);
	}(e);
}
// node_modules/@azure/core-rest-pipeline/dist/esm/util/tokenCycler.js
const _o = {
	forcedRefreshWindowInMs: 1e3,
	retryIntervalInMs: 3e3,
	refreshWindowInMs: 12e4
};
async function beginRefresh(e, t, n) {
	async function tryGetAccessToken() {
		if (Date.now() < n) try {
			return await e();
		} catch {
			return null;
		}
		{
			let t = await e();
			if (t === null) throw Error("Failed to refresh access token.");
			return t;
		}
	}
	let r = await tryGetAccessToken();
	for (; r === null;) await delay$1(t), r = await tryGetAccessToken();
	return r;
}
function createTokenCycler(e, t) {
	let n = null, r = null, i, a = {
		..._o,
		...t
	}, o = {
		get isRefreshing() {
			return n !== null;
		},
		get shouldRefresh() {
			return o.isRefreshing ? !1 : r?.refreshAfterTimestamp && r.refreshAfterTimestamp < Date.now() ? !0 : (r?.expiresOnTimestamp ?? 0) - a.refreshWindowInMs < Date.now();
		},
		get mustRefresh() {
			return r === null || r.expiresOnTimestamp - a.forcedRefreshWindowInMs < Date.now();
		}
	};
	function refresh(t, s) {
		return o.isRefreshing || (n = beginRefresh(() => e.getToken(t, s), a.retryIntervalInMs, r?.expiresOnTimestamp ?? Date.now()).then((e) => (n = null, r = e, i = s.tenantId, r)).catch((e) => {
			throw n = null, r = null, i = void 0, e;
		})), n;
	}
	return async (e, t) => {
		let n = !!t.claims, a = i !== t.tenantId;
		return n && (r = null), a || n || o.mustRefresh ? refresh(e, t) : (o.shouldRefresh && refresh(e, t), r);
	};
}
async function trySendRequest(e, t) {
	try {
		return [await t(e), void 0];
	} catch (e) {
		if (isRestError$1(e) && e.response) return [e.response, e];
		throw e;
	}
}
async function defaultAuthorizeRequest(e) {
	let { scopes: t, getAccessToken: n, request: r } = e, i = await n(t, {
		abortSignal: r.abortSignal,
		tracingOptions: r.tracingOptions,
		enableCae: !0
	});
	i && e.request.headers.set("Authorization", `Bearer ${i.token}`);
}
function isChallengeResponse(e) {
	return e.status === 401 && e.headers.has("WWW-Authenticate");
}
async function authorizeRequestOnCaeChallenge(e, t) {
	let { scopes: n } = e, r = await e.getAccessToken(n, {
		enableCae: !0,
		claims: t
	});
	return r ? (e.request.headers.set("Authorization", `${r.tokenType ?? "Bearer"} ${r.token}`), !0) : !1;
}
function bearerTokenAuthenticationPolicy(e) {
	let { credential: t, scopes: n, challengeCallbacks: r } = e, i = e.logger || so, a = {
		authorizeRequest: r?.authorizeRequest?.bind(r) ?? defaultAuthorizeRequest,
		authorizeRequestOnChallenge: r?.authorizeRequestOnChallenge?.bind(r)
	}, o = t ? createTokenCycler(t) : () => Promise.resolve(null);
	return {
		name: "bearerTokenAuthenticationPolicy",
		async sendRequest(e, t) {
			if (!e.url.toLowerCase().startsWith("https://")) throw Error("Bearer token authentication is not permitted for non-TLS protected (non-https) URLs.");
			await a.authorizeRequest({
				scopes: Array.isArray(n) ? n : [n],
				request: e,
				getAccessToken: o,
				logger: i
			});
			let r, s;
			if ([r, s] = await trySendRequest(e, t), isChallengeResponse(r)) {
				let c = getCaeChallengeClaims(r.headers.get("WWW-Authenticate"));
				if (c) {
					let a;
					try {
						a = atob(c);
					} catch {
						return i.warning(`The WWW-Authenticate header contains "claims" that cannot be parsed. Unable to perform the Continuous Access Evaluation authentication flow. Unparsable claims: ${c}`), r;
					}
					await authorizeRequestOnCaeChallenge({
						scopes: Array.isArray(n) ? n : [n],
						response: r,
						request: e,
						getAccessToken: o,
						logger: i
					}, a) && ([r, s] = await trySendRequest(e, t));
				} else if (a.authorizeRequestOnChallenge && (await a.authorizeRequestOnChallenge({
					scopes: Array.isArray(n) ? n : [n],
					request: e,
					response: r,
					getAccessToken: o,
					logger: i
				}) && ([r, s] = await trySendRequest(e, t)), isChallengeResponse(r) && (c = getCaeChallengeClaims(r.headers.get("WWW-Authenticate"))))) {
					let a;
					try {
						a = atob(c);
					} catch {
						return i.warning(`The WWW-Authenticate header contains "claims" that cannot be parsed. Unable to perform the Continuous Access Evaluation authentication flow. Unparsable claims: ${c}`), r;
					}
					await authorizeRequestOnCaeChallenge({
						scopes: Array.isArray(n) ? n : [n],
						response: r,
						request: e,
						getAccessToken: o,
						logger: i
					}, a) && ([r, s] = await trySendRequest(e, t));
				}
			}
			if (s) throw s;
			return r;
		}
	};
}
function parseChallenges(e) {
	let t = /(\w+)\s+((?:\w+=(?:"[^"]*"|[^,]*),?\s*)+)/g, n = /(\w+)="([^"]*)"/g, r = [], i;
	for (; (i = t.exec(e)) !== null;) {
		let e = i[1], t = i[2], a = {}, o;
		for (; (o = n.exec(t)) !== null;) a[o[1]] = o[2];
		r.push({
			scheme: e,
			params: a
		});
	}
	return r;
}
function getCaeChallengeClaims(e) {
	if (e) return parseChallenges(e).find((e) => e.scheme === "Bearer" && e.params.claims && e.params.error === "insufficient_claims")?.params.claims;
}
// node_modules/@azure/core-auth/dist/esm/tokenCredential.js
function isTokenCredential(e) {
	let t = e;
	return t && typeof t.getToken == "function" && (t.signRequest === void 0 || t.getToken.length > 0);
}
// node_modules/@azure/core-http-compat/dist/esm/policies/disableKeepAlivePolicy.js
const vo = "DisableKeepAlivePolicy";
function createDisableKeepAlivePolicy() {
	return {
		name: vo,
		async sendRequest(e, t) {
			return e.disableKeepAlive = !0, t(e);
		}
	};
}
function pipelineContainsDisableKeepAlivePolicy(e) {
	return e.getOrderedPolicies().some((e) => e.name === vo);
}
// node_modules/@azure/core-client/dist/esm/base64.js
function encodeByteArray(e) {
	return function(e, t) {
		return function(e, t) {
			return Buffer.from(e).toString(t);
		}(e, t);
	}(e, "base64");
}
function decodeString(e) {
	return function(e, t) {
		return stringToUint8Array$1(e, t);
	}(e, "base64");
}
// node_modules/@azure/core-client/dist/esm/utils.js
function isPrimitiveBody(e, t) {
	return t !== "Composite" && t !== "Dictionary" && (typeof e == "string" || typeof e == "number" || typeof e == "boolean" || t?.match(/^(Date|DateTime|DateTimeRfc1123|UnixTime|ByteArray|Base64Url)$/i) !== null || e == null);
}
const yo = /^(-|\+)?P(?:([-+]?[0-9,.]*)Y)?(?:([-+]?[0-9,.]*)M)?(?:([-+]?[0-9,.]*)W)?(?:([-+]?[0-9,.]*)D)?(?:T(?:([-+]?[0-9,.]*)H)?(?:([-+]?[0-9,.]*)M)?(?:([-+]?[0-9,.]*)S)?)?$/, bo = /^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$/i;
function flattenResponse(e, t) {
	let n = e.parsedHeaders;
	if (e.request.method === "HEAD") return {
		...n,
		body: e.parsedBody
	};
	let r = t && t.bodyMapper, i = !!r?.nullable, a = r?.type.name;
	if (a === "Stream") return {
		...n,
		blobBody: e.blobBody,
		readableStreamBody: e.readableStreamBody
	};
	let o = a === "Composite" && r.type.modelProperties || {}, s = Object.keys(o).some((e) => o[e].serializedName === "");
	if (a === "Sequence" || s) {
		let t = e.parsedBody ?? [];
		for (let n of Object.keys(o)) o[n].serializedName && (t[n] = e.parsedBody?.[n]);
		if (n) for (let e of Object.keys(n)) t[e] = n[e];
		return i && !e.parsedBody && !n && Object.getOwnPropertyNames(o).length === 0 ? null : t;
	}
	return function(e) {
		let t = {
			...e.headers,
			...e.body
		};
		return e.hasNullableType && Object.getOwnPropertyNames(t).length === 0 ? e.shouldWrapBody ? { body: null } : null : e.shouldWrapBody ? {
			...e.headers,
			body: e.body
		} : t;
	}({
		body: e.parsedBody,
		headers: n,
		hasNullableType: i,
		shouldWrapBody: isPrimitiveBody(e.parsedBody, a)
	});
}
// node_modules/@azure/core-client/dist/esm/serializer.js
var SerializerImpl = class {
	modelMappers;
	isXML;
	constructor(e = {}, t = !1) {
		this.modelMappers = e, this.isXML = t;
	}
	validateConstraints(e, t, n) {
		let failValidation = (e, r) => {
			throw Error(`"${n}" with value "${t}" should satisfy the constraint "${e}": ${r}.`);
		};
		if (e.constraints && t != null) {
			let { ExclusiveMaximum: n, ExclusiveMinimum: r, InclusiveMaximum: i, InclusiveMinimum: a, MaxItems: o, MaxLength: s, MinItems: c, MinLength: l, MultipleOf: u, Pattern: d, UniqueItems: f } = e.constraints;
			if (n !== void 0 && t >= n && failValidation("ExclusiveMaximum", n), r !== void 0 && t <= r && failValidation("ExclusiveMinimum", r), i !== void 0 && t > i && failValidation("InclusiveMaximum", i), a !== void 0 && t < a && failValidation("InclusiveMinimum", a), o !== void 0 && t.length > o && failValidation("MaxItems", o), s !== void 0 && t.length > s && failValidation("MaxLength", s), c !== void 0 && t.length < c && failValidation("MinItems", c), l !== void 0 && t.length < l && failValidation("MinLength", l), u !== void 0 && t % u !== 0 && failValidation("MultipleOf", u), d) {
				let e = typeof d == "string" ? new RegExp(d) : d;
				(typeof t != "string" || t.match(e) === null) && failValidation("Pattern", d);
			}
			f && t.some((e, t, n) => n.indexOf(e) !== t) && failValidation("UniqueItems", f);
		}
	}
	serialize(e, t, n, r = { xml: {} }) {
		let i = { xml: {
			rootName: r.xml.rootName ?? "",
			includeRoot: r.xml.includeRoot ?? !1,
			xmlCharKey: r.xml.xmlCharKey ?? "_"
		} }, a = {}, o = e.type.name;
		n ||= e.serializedName, o.match(/^Sequence$/i) !== null && (a = []), e.isConstant && (t = e.defaultValue);
		let { required: s, nullable: c } = e;
		if (s && c && t === void 0) throw Error(`${n} cannot be undefined.`);
		if (s && !c && t == null) throw Error(`${n} cannot be null or undefined.`);
		if (!s && c === !1 && t === null) throw Error(`${n} cannot be null.`);
		return t == null ? a = t : o.match(/^any$/i) === null ? o.match(/^(Number|String|Boolean|Object|Stream|Uuid)$/i) === null ? o.match(/^Enum$/i) === null ? o.match(/^(Date|DateTime|TimeSpan|DateTimeRfc1123|UnixTime)$/i) === null ? o.match(/^ByteArray$/i) === null ? o.match(/^Base64Url$/i) === null ? o.match(/^Sequence$/i) === null ? o.match(/^Dictionary$/i) === null ? o.match(/^Composite$/i) !== null && (a = serializeCompositeType(this, e, t, n, !!this.isXML, i)) : a = serializeDictionaryType(this, e, t, n, !!this.isXML, i) : a = serializeSequenceType(this, e, t, n, !!this.isXML, i) : a = serializeBase64UrlType(n, t) : a = serializeByteArrayType(n, t) : a = serializeDateTypes(o, t, n) : a = serializeEnumType(n, e.type.allowedValues, t) : a = serializeBasicTypes(o, n, t) : a = t, a;
	}
	deserialize(e, t, n, r = { xml: {} }) {
		let i = {
			xml: {
				rootName: r.xml.rootName ?? "",
				includeRoot: r.xml.includeRoot ?? !1,
				xmlCharKey: r.xml.xmlCharKey ?? "_"
			},
			ignoreUnknownProperties: r.ignoreUnknownProperties ?? !1
		};
		if (t == null) return this.isXML && e.type.name === "Sequence" && !e.xmlIsWrapped && (t = []), e.defaultValue !== void 0 && (t = e.defaultValue), t;
		let a, o = e.type.name;
		if (n ||= e.serializedName, o.match(/^Composite$/i) !== null) a = deserializeCompositeType(this, e, t, n, i);
		else {
			if (this.isXML) {
				let e = i.xml.xmlCharKey;
				t.$ !== void 0 && t[e] !== void 0 && (t = t[e]);
			}
			o.match(/^Number$/i) === null ? o.match(/^Boolean$/i) === null ? o.match(/^(String|Enum|Object|Stream|Uuid|TimeSpan|any)$/i) === null ? o.match(/^(Date|DateTime|DateTimeRfc1123)$/i) === null ? o.match(/^UnixTime$/i) === null ? o.match(/^ByteArray$/i) === null ? o.match(/^Base64Url$/i) === null ? o.match(/^Sequence$/i) === null ? o.match(/^Dictionary$/i) !== null && (a = deserializeDictionaryType(this, e, t, n, i)) : a = deserializeSequenceType(this, e, t, n, i) : a = base64UrlToByteArray(t) : a = decodeString(t) : a = unixTimeToDate(t) : a = new Date(t) : a = t : a = t === "true" || t !== "false" && t : (a = parseFloat(t), isNaN(a) && (a = t));
		}
		return e.isConstant && (a = e.defaultValue), a;
	}
};
function createSerializer(e = {}, t = !1) {
	return new SerializerImpl(e, t);
}
function trimEnd(e, t) {
	let n = e.length;
	for (; n - 1 >= 0 && e[n - 1] === t;) --n;
	return e.substr(0, n);
}
function bufferToBase64Url(e) {
	if (e) {
		if (!(e instanceof Uint8Array)) throw Error("Please provide an input of type Uint8Array for converting to Base64Url.");
		return trimEnd(encodeByteArray(e), "=").replace(/\+/g, "-").replace(/\//g, "_");
	}
}
function base64UrlToByteArray(e) {
	if (e) {
		if (e && typeof e.valueOf() != "string") throw Error("Please provide an input of type string for converting to Uint8Array");
		return e = e.replace(/-/g, "+").replace(/_/g, "/"), decodeString(e);
	}
}
function splitSerializeName(e) {
	let t = [], n = "";
	if (e) {
		let r = e.split(".");
		for (let e of r) e.charAt(e.length - 1) === "\\" ? n += e.substr(0, e.length - 1) + "." : (n += e, t.push(n), n = "");
	}
	return t;
}
function unixTimeToDate(e) {
	if (e) return new Date(e * 1e3);
}
function serializeBasicTypes(e, t, n) {
	if (n != null) {
		if (e.match(/^Number$/i) !== null) {
			if (typeof n != "number") throw Error(`${t} with value ${n} must be of type number.`);
		} else if (e.match(/^String$/i) !== null) {
			if (typeof n.valueOf() != "string") throw Error(`${t} with value "${n}" must be of type string.`);
		} else if (e.match(/^Uuid$/i) !== null) {
			if (!(typeof n.valueOf() == "string" && function(e) {
				return bo.test(e);
			}(n))) throw Error(`${t} with value "${n}" must be of type string and a valid uuid.`);
		} else if (e.match(/^Boolean$/i) !== null) {
			if (typeof n != "boolean") throw Error(`${t} with value ${n} must be of type boolean.`);
		} else if (e.match(/^Stream$/i) !== null) {
			let e = typeof n;
			if (e !== "string" && typeof n.pipe != "function" && typeof n.tee != "function" && !(n instanceof ArrayBuffer) && !ArrayBuffer.isView(n) && !((typeof Blob == "function" || typeof Blob == "object") && n instanceof Blob) && e !== "function") throw Error(`${t} must be a string, Blob, ArrayBuffer, ArrayBufferView, ReadableStream, or () => ReadableStream.`);
		}
	}
	return n;
}
function serializeEnumType(e, t, n) {
	if (!t) throw Error(`Please provide a set of allowedValues to validate ${e} as an Enum Type.`);
	if (!t.some((e) => typeof e.valueOf() == "string" ? e.toLowerCase() === n.toLowerCase() : e === n)) throw Error(`${n} is not a valid value for ${e}. The valid values are: ${JSON.stringify(t)}.`);
	return n;
}
function serializeByteArrayType(e, t) {
	if (t != null) {
		if (!(t instanceof Uint8Array)) throw Error(`${e} must be of type Uint8Array.`);
		t = encodeByteArray(t);
	}
	return t;
}
function serializeBase64UrlType(e, t) {
	if (t != null) {
		if (!(t instanceof Uint8Array)) throw Error(`${e} must be of type Uint8Array.`);
		t = bufferToBase64Url(t);
	}
	return t;
}
function serializeDateTypes(e, t, n) {
	if (t != null) {
		if (e.match(/^Date$/i) !== null) {
			if (!(t instanceof Date || typeof t.valueOf() == "string" && !isNaN(Date.parse(t)))) throw Error(`${n} must be an instanceof Date or a string in ISO8601 format.`);
			t = t instanceof Date ? t.toISOString().substring(0, 10) : new Date(t).toISOString().substring(0, 10);
		} else if (e.match(/^DateTime$/i) !== null) {
			if (!(t instanceof Date || typeof t.valueOf() == "string" && !isNaN(Date.parse(t)))) throw Error(`${n} must be an instanceof Date or a string in ISO8601 format.`);
			t = t instanceof Date ? t.toISOString() : new Date(t).toISOString();
		} else if (e.match(/^DateTimeRfc1123$/i) !== null) {
			if (!(t instanceof Date || typeof t.valueOf() == "string" && !isNaN(Date.parse(t)))) throw Error(`${n} must be an instanceof Date or a string in RFC-1123 format.`);
			t = t instanceof Date ? t.toUTCString() : new Date(t).toUTCString();
		} else if (e.match(/^UnixTime$/i) !== null) {
			if (!(t instanceof Date || typeof t.valueOf() == "string" && !isNaN(Date.parse(t)))) throw Error(`${n} must be an instanceof Date or a string in RFC-1123/ISO8601 format for it to be serialized in UnixTime/Epoch format.`);
			t = function(e) {
				if (e) return typeof e.valueOf() == "string" && (e = new Date(e)), Math.floor(e.getTime() / 1e3);
			}(t);
		} else if (e.match(/^TimeSpan$/i) !== null && !function(e) {
			return yo.test(e);
		}(t)) throw Error(`${n} must be a string in ISO 8601 format. Instead was "${t}".`);
	}
	return t;
}
function serializeSequenceType(e, t, n, r, i, a) {
	if (!Array.isArray(n)) throw Error(`${r} must be of type Array.`);
	let o = t.type.element;
	if (!o || typeof o != "object") throw Error(`"element" metadata for an Array must be defined in the mapper and it must be of type "object" in ${r}.`);
	o.type.name === "Composite" && o.type.className && (o = e.modelMappers[o.type.className] ?? o);
	let s = [];
	for (let t = 0; t < n.length; t++) {
		let c = e.serialize(o, n[t], r, a);
		if (i && o.xmlNamespace) {
			let e = o.xmlNamespacePrefix ? `xmlns:${o.xmlNamespacePrefix}` : "xmlns";
			o.type.name === "Composite" ? (s[t] = { ...c }, s[t].$ = { [e]: o.xmlNamespace }) : (s[t] = {}, s[t][a.xml.xmlCharKey] = c, s[t].$ = { [e]: o.xmlNamespace });
		} else s[t] = c;
	}
	return s;
}
function serializeDictionaryType(e, t, n, r, i, a) {
	if (typeof n != "object") throw Error(`${r} must be of type object.`);
	let o = t.type.value;
	if (!o || typeof o != "object") throw Error(`"value" metadata for a Dictionary must be defined in the mapper and it must of type "object" in ${r}.`);
	let s = {};
	for (let t of Object.keys(n)) s[t] = getXmlObjectValue(o, e.serialize(o, n[t], r, a), i, a);
	if (i && t.xmlNamespace) {
		let e = t.xmlNamespacePrefix ? `xmlns:${t.xmlNamespacePrefix}` : "xmlns", n = s;
		return n.$ = { [e]: t.xmlNamespace }, n;
	}
	return s;
}
function resolveReferencedMapper(e, t, n) {
	let r = t.type.className;
	if (!r) throw Error(`Class name for model "${n}" is not provided in the mapper "${JSON.stringify(t, void 0, 2)}".`);
	return e.modelMappers[r];
}
function resolveModelProperties(e, t, n) {
	let r = t.type.modelProperties;
	if (!r) {
		let i = resolveReferencedMapper(e, t, n);
		if (!i) throw Error(`mapper() cannot be null or undefined for model "${t.type.className}".`);
		if (!(r = i?.type.modelProperties)) throw Error(`modelProperties cannot be null or undefined in the mapper "${JSON.stringify(i)}" of type "${t.type.className}" for object "${n}".`);
	}
	return r;
}
function serializeCompositeType(e, t, n, r, i, a) {
	if (getPolymorphicDiscriminatorRecursively(e, t) && (t = getPolymorphicMapper(e, t, n, "clientName")), n != null) {
		let o = {}, s = resolveModelProperties(e, t, r);
		for (let c of Object.keys(s)) {
			let l = s[c];
			if (l.readOnly) continue;
			let u, d = o;
			if (e.isXML) u = l.xmlIsWrapped ? l.xmlName : l.xmlElementName || l.xmlName;
			else {
				let e = splitSerializeName(l.serializedName);
				u = e.pop();
				for (let t of e) d[t] == null && (n[c] !== void 0 && n[c] !== null || l.defaultValue !== void 0) && (d[t] = {}), d = d[t];
			}
			if (d != null) {
				if (i && t.xmlNamespace) {
					let e = t.xmlNamespacePrefix ? `xmlns:${t.xmlNamespacePrefix}` : "xmlns";
					d.$ = {
						...d.$,
						[e]: t.xmlNamespace
					};
				}
				let o = l.serializedName === "" ? r : r + "." + l.serializedName, s = n[c], f = getPolymorphicDiscriminatorRecursively(e, t);
				f && f.clientName === c && s == null && (s = t.serializedName);
				let p = e.serialize(l, s, o, a);
				if (p !== void 0 && u != null) {
					let e = getXmlObjectValue(l, p, i, a);
					i && l.xmlIsAttribute ? (d.$ = d.$ || {}, d.$[u] = p) : i && l.xmlIsWrapped ? d[u] = { [l.xmlElementName]: e } : d[u] = e;
				}
			}
		}
		let c = function(e, t, n) {
			let r = t.type.additionalProperties;
			return !r && t.type.className ? resolveReferencedMapper(e, t, n)?.type.additionalProperties : r;
		}(e, t, r);
		if (c) {
			let t = Object.keys(s);
			for (let i of Object.keys(n)) t.every((e) => e !== i) && Object.defineProperty(o, i, {
				value: e.serialize(c, n[i], r + "[\"" + i + "\"]", a),
				enumerable: !0,
				configurable: !0,
				writable: !0
			});
		}
		return o;
	}
	return n;
}
function getXmlObjectValue(e, t, n, r) {
	if (!n || !e.xmlNamespace) return t;
	let i = { [e.xmlNamespacePrefix ? `xmlns:${e.xmlNamespacePrefix}` : "xmlns"]: e.xmlNamespace };
	if (["Composite"].includes(e.type.name)) {
		if (t.$) return t;
		{
			let e = { ...t };
			return e.$ = i, e;
		}
	}
	let a = {};
	return a[r.xml.xmlCharKey] = t, a.$ = i, a;
}
function isSpecialXmlProperty(e, t) {
	return ["$", t.xml.xmlCharKey].includes(e);
}
function deserializeCompositeType(e, t, n, r, i) {
	let a = i.xml.xmlCharKey ?? "_";
	getPolymorphicDiscriminatorRecursively(e, t) && (t = getPolymorphicMapper(e, t, n, "serializedName"));
	let o = resolveModelProperties(e, t, r), s = {}, c = [];
	for (let l of Object.keys(o)) {
		let u = o[l], d = splitSerializeName(o[l].serializedName);
		c.push(d[0]);
		let { serializedName: f, xmlName: p, xmlElementName: m } = u, h = r;
		f !== "" && f !== void 0 && (h = r + "." + f);
		let g = u.headerCollectionPrefix;
		if (g) {
			let t = {};
			for (let r of Object.keys(n)) r.startsWith(g) && (t[r.substring(g.length)] = e.deserialize(u.type.value, n[r], h, i)), c.push(r);
			s[l] = t;
		} else if (e.isXML) {
			if (u.xmlIsAttribute && n.$) s[l] = e.deserialize(u, n.$[p], h, i);
			else if (u.xmlIsMsText) n[a] === void 0 ? typeof n == "string" && (s[l] = n) : s[l] = n[a];
			else {
				let t = m || p || f;
				if (u.xmlIsWrapped) {
					let t = n[p]?.[m] ?? [];
					Object.defineProperty(s, l, {
						value: e.deserialize(u, t, h, i),
						enumerable: !0,
						configurable: !0,
						writable: !0
					}), c.push(p);
				} else {
					let r = n[t];
					s[l] = e.deserialize(u, r, h, i), c.push(t);
				}
			}
		} else {
			let r, a = n, c = 0;
			for (let e of d) {
				if (!a) break;
				c++, a = a[e];
			}
			a === null && c < d.length && (a = void 0), r = a;
			let f = t.type.polymorphicDiscriminator, p;
			if (f && l === f.clientName && r == null && (r = t.serializedName), Array.isArray(n[l]) && o[l].serializedName === "") {
				r = n[l];
				let t = e.deserialize(u, r, h, i);
				for (let [e, n] of Object.entries(s)) Object.prototype.hasOwnProperty.call(t, e) || (t[e] = n);
				s = t;
			} else (r !== void 0 || u.defaultValue !== void 0) && (p = e.deserialize(u, r, h, i), s[l] = p);
		}
	}
	let l = t.type.additionalProperties;
	if (l) {
		let isAdditionalProperty = (e) => {
			for (let t of Object.keys(o)) if (splitSerializeName(o[t].serializedName)[0] === e) return !1;
			return !0;
		};
		for (let t of Object.keys(n)) if (isAdditionalProperty(t)) {
			let a = e.deserialize(l, n[t], r + "[\"" + t + "\"]", i);
			Object.defineProperty(s, t, {
				value: a,
				enumerable: !0,
				configurable: !0,
				writable: !0
			});
		}
	} else if (n && !i.ignoreUnknownProperties) for (let e of Object.keys(n)) s[e] === void 0 && !c.includes(e) && !isSpecialXmlProperty(e, i) && Object.defineProperty(s, e, {
		value: n[e],
		enumerable: !0,
		configurable: !0,
		writable: !0
	});
	return s;
}
function deserializeDictionaryType(e, t, n, r, i) {
	let a = t.type.value;
	if (!a || typeof a != "object") throw Error(`"value" metadata for a Dictionary must be defined in the mapper and it must of type "object" in ${r}`);
	if (n) {
		let t = {};
		for (let o of Object.keys(n)) t[o] = e.deserialize(a, n[o], r, i);
		return t;
	}
	return n;
}
function deserializeSequenceType(e, t, n, r, i) {
	let a = t.type.element;
	if (!a || typeof a != "object") throw Error(`"element" metadata for an Array must be defined in the mapper and it must be of type "object" in ${r}`);
	if (n) {
		Array.isArray(n) || (n = [n]), a.type.name === "Composite" && a.type.className && (a = e.modelMappers[a.type.className] ?? a);
		let t = [];
		for (let o = 0; o < n.length; o++) t[o] = e.deserialize(a, n[o], `${r}[${o}]`, i);
		return t;
	}
	return n;
}
function getIndexDiscriminator(e, t, n) {
	let r = [n];
	for (; r.length;) {
		let n = r.shift(), i = t === n ? t : n + "." + t;
		if (Object.prototype.hasOwnProperty.call(e, i)) return e[i];
		for (let [t, i] of Object.entries(e)) t.startsWith(n + ".") && i.type.uberParent === n && i.type.className && r.push(i.type.className);
	}
}
function getPolymorphicMapper(e, t, n, r) {
	let i = getPolymorphicDiscriminatorRecursively(e, t);
	if (i) {
		let a = i[r];
		if (a) {
			r === "serializedName" && (a = a.replace(/\\/gi, ""));
			let i = n[a], o = t.type.uberParent ?? t.type.className;
			if (typeof i == "string" && o) {
				let n = getIndexDiscriminator(e.modelMappers.discriminators, i, o);
				n && (t = n);
			}
		}
	}
	return t;
}
function getPolymorphicDiscriminatorRecursively(e, t) {
	return t.type.polymorphicDiscriminator || getPolymorphicDiscriminatorSafely(e, t.type.uberParent) || getPolymorphicDiscriminatorSafely(e, t.type.className);
}
function getPolymorphicDiscriminatorSafely(e, t) {
	return t && e.modelMappers[t] && e.modelMappers[t].type.polymorphicDiscriminator;
}
const xo = {
	Base64Url: "Base64Url",
	Boolean: "Boolean",
	ByteArray: "ByteArray",
	Composite: "Composite",
	Date: "Date",
	DateTime: "DateTime",
	DateTimeRfc1123: "DateTimeRfc1123",
	Dictionary: "Dictionary",
	Enum: "Enum",
	Number: "Number",
	Object: "Object",
	Sequence: "Sequence",
	String: "String",
	Stream: "Stream",
	TimeSpan: "TimeSpan",
	UnixTime: "UnixTime"
}, So = n(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.state = void 0, e.state = { operationRequestMap: new WeakMap() };
}))().state;
// node_modules/@azure/core-client/dist/esm/operationHelpers.js
function getOperationArgumentValueFromParameter(e, t, n) {
	let r = t.parameterPath, i = t.mapper, a;
	if (typeof r == "string" && (r = [r]), Array.isArray(r)) {
		if (r.length > 0) {
			if (i.isConstant) a = i.defaultValue;
			else {
				let t = getPropertyFromParameterPath(e, r);
				!t.propertyFound && n && (t = getPropertyFromParameterPath(n, r));
				let o = !1;
				t.propertyFound || (o = i.required || r[0] === "options" && r.length === 2), a = o ? i.defaultValue : t.propertyValue;
			}
		}
	} else {
		i.required && (a = {});
		for (let [t, o] of Object.entries(r)) {
			let r = getOperationArgumentValueFromParameter(e, {
				parameterPath: o,
				mapper: i.type.modelProperties[t]
			}, n);
			r !== void 0 && (a ||= {}, Object.defineProperty(a, t, {
				value: r,
				enumerable: !0,
				configurable: !0,
				writable: !0
			}));
		}
	}
	return a;
}
function getPropertyFromParameterPath(e, t) {
	let n = { propertyFound: !1 }, r = 0;
	for (; r < t.length; ++r) {
		let n = t[r];
		if (e && n in e) e = e[n];
		else break;
	}
	return r === t.length && (n.propertyValue = e, n.propertyFound = !0), n;
}
const Co = Symbol.for("@azure/core-client original request");
function getOperationRequestInfo(e) {
	if (function(e) {
		return Co in e;
	}(e)) return getOperationRequestInfo(e[Co]);
	let t = So.operationRequestMap.get(e);
	return t || (t = {}, So.operationRequestMap.set(e, t)), t;
}
// node_modules/@azure/core-client/dist/esm/deserializationPolicy.js
const wo = ["application/json", "text/json"], To = ["application/xml", "application/atom+xml"];
function deserializationPolicy(e = {}) {
	let t = e.expectedContentTypes?.json ?? wo, n = e.expectedContentTypes?.xml ?? To, r = e.parseXML, i = e.serializerOptions, a = { xml: {
		rootName: i?.xml.rootName ?? "",
		includeRoot: i?.xml.includeRoot ?? !1,
		xmlCharKey: i?.xml.xmlCharKey ?? "_"
	} };
	return {
		name: "deserializationPolicy",
		async sendRequest(e, i) {
			let o = await i(e);
			return deserializeResponseBody(t, n, o, a, r);
		}
	};
}
async function deserializeResponseBody(e, t, n, r, i) {
	var a, o, s;
	let c = await parse(e, t, n, r, i);
	if (!function(e) {
		let t = getOperationRequestInfo(e.request)?.shouldDeserialize;
		return t === void 0 ? !0 : typeof t == "boolean" ? t : t(e);
	}(c)) return c;
	let l = getOperationRequestInfo(c.request)?.operationSpec;
	if (!l || !l.responses) return c;
	let u = (o = getOperationRequestInfo(c.request), (s = o?.operationSpec) && (a = o?.operationResponseGetter ? o?.operationResponseGetter(s, c) : s.responses[c.status]), a), { error: d, shouldReturnResponse: f } = handleErrorResponse(c, l, u, r);
	if (d) throw d;
	if (f) return c;
	if (u) {
		if (u.bodyMapper) {
			let e = c.parsedBody;
			l.isXML && u.bodyMapper.type.name === xo.Sequence && (e = typeof e == "object" ? e[u.bodyMapper.xmlElementName] : []);
			try {
				c.parsedBody = l.serializer.deserialize(u.bodyMapper, e, "operationRes.parsedBody", r);
			} catch (e) {
				throw new go(`Error ${e} occurred in deserializing the responseBody - ${c.bodyAsText}`, {
					statusCode: c.status,
					request: c.request,
					response: c
				});
			}
		} else l.httpMethod === "HEAD" && (c.parsedBody = n.status >= 200 && n.status < 300);
		u.headersMapper && (c.parsedHeaders = l.serializer.deserialize(u.headersMapper, c.headers.toJSON(), "operationRes.parsedHeaders", {
			xml: {},
			ignoreUnknownProperties: !0
		}));
	}
	return c;
}
function handleErrorResponse(e, t, n, r) {
	let i = 200 <= e.status && e.status < 300;
	if (function(e) {
		let t = Object.keys(e.responses);
		return t.length === 0 || t.length === 1 && t[0] === "default";
	}(t) ? i : n) {
		if (n) {
			if (!n.isError) return {
				error: null,
				shouldReturnResponse: !1
			};
		} else return {
			error: null,
			shouldReturnResponse: !1
		};
	}
	let a = n ?? t.responses.default, o = e.request.streamResponseStatusCodes?.has(e.status) ? `Unexpected status code: ${e.status}` : e.bodyAsText, s = new go(o, {
		statusCode: e.status,
		request: e.request,
		response: e
	});
	if (!a && !(e.parsedBody?.error?.code && e.parsedBody?.error?.message)) throw s;
	let c = a?.bodyMapper, l = a?.headersMapper;
	try {
		if (e.parsedBody) {
			let n = e.parsedBody, i;
			if (c) {
				let e = n;
				if (t.isXML && c.type.name === xo.Sequence) {
					e = [];
					let t = c.xmlElementName;
					typeof n == "object" && t && (e = n[t]);
				}
				i = t.serializer.deserialize(c, e, "error.response.parsedBody", r);
			}
			let a = n.error || i || n;
			s.code = a.code, a.message && (s.message = a.message), c && (s.response.parsedBody = i);
		}
		e.headers && l && (s.response.parsedHeaders = t.serializer.deserialize(l, e.headers.toJSON(), "operationRes.parsedHeaders"));
	} catch (t) {
		s.message = `Error "${t.message}" occurred in deserializing the responseBody - "${e.bodyAsText}" for the default response.`;
	}
	return {
		error: s,
		shouldReturnResponse: !1
	};
}
async function parse(e, t, n, r, i) {
	if (!n.request.streamResponseStatusCodes?.has(n.status) && n.bodyAsText) {
		let a = n.bodyAsText, o = n.headers.get("Content-Type") || "", s = o ? o.split(";").map((e) => e.toLowerCase()) : [];
		try {
			if (s.length === 0 || s.some((t) => e.indexOf(t) !== -1)) return n.parsedBody = JSON.parse(a), n;
			if (s.some((e) => t.indexOf(e) !== -1)) {
				if (!i) throw Error("Parsing XML not supported.");
				return n.parsedBody = await i(a, r.xml), n;
			}
		} catch (e) {
			let t = `Error "${e}" occurred while parsing the response body - ${n.bodyAsText}.`, r = e.code || go.PARSE_ERROR;
			throw new go(t, {
				code: r,
				statusCode: n.status,
				request: n.request,
				response: n
			});
		}
	}
	return n;
}
// node_modules/@azure/core-client/dist/esm/interfaceHelpers.js
function getStreamingResponseStatusCodes(e) {
	let t = new Set();
	for (let [n, r] of Object.entries(e.responses)) r.bodyMapper && r.bodyMapper.type.name === xo.Stream && t.add(Number(n));
	return t;
}
function getPathStringFromParameter(e) {
	let { parameterPath: t, mapper: n } = e;
	return typeof t == "string" ? t : Array.isArray(t) ? t.join(".") : n.serializedName;
}
function serializationPolicy(e = {}) {
	let t = e.stringifyXML;
	return {
		name: "serializationPolicy",
		sendRequest(e, n) {
			let r = getOperationRequestInfo(e), i = r?.operationSpec, a = r?.operationArguments;
			return i && a && (serializeHeaders(e, a, i), serializeRequestBody(e, a, i, t)), n(e);
		}
	};
}
function serializeHeaders(e, t, n) {
	if (n.headerParameters) for (let r of n.headerParameters) {
		let i = getOperationArgumentValueFromParameter(t, r);
		if (i != null || r.mapper.required) {
			i = n.serializer.serialize(r.mapper, i, getPathStringFromParameter(r));
			let t = r.mapper.headerCollectionPrefix;
			if (t) for (let n of Object.keys(i)) e.headers.set(t + n, i[n]);
			else e.headers.set(r.mapper.serializedName || getPathStringFromParameter(r), i);
		}
	}
	let r = t.options?.requestOptions?.customHeaders;
	if (r) for (let t of Object.keys(r)) e.headers.set(t, r[t]);
}
function serializeRequestBody(e, t, n, stringifyXML = function() {
	throw Error("XML serialization unsupported!");
}) {
	let r = t.options?.serializerOptions, i = { xml: {
		rootName: r?.xml.rootName ?? "",
		includeRoot: r?.xml.includeRoot ?? !1,
		xmlCharKey: r?.xml.xmlCharKey ?? "_"
	} }, a = i.xml.xmlCharKey;
	if (n.requestBody && n.requestBody.mapper) {
		e.body = getOperationArgumentValueFromParameter(t, n.requestBody);
		let r = n.requestBody.mapper, { required: o, serializedName: s, xmlName: c, xmlElementName: l, xmlNamespace: u, xmlNamespacePrefix: d, nullable: f } = r, p = r.type.name;
		try {
			if (e.body !== void 0 && e.body !== null || f && e.body === null || o) {
				let t = getPathStringFromParameter(n.requestBody);
				e.body = n.serializer.serialize(r, e.body, t, i);
				let o = p === xo.Stream;
				if (n.isXML) {
					let t = d ? `xmlns:${d}` : "xmlns", n = getXmlValueWithNamespace(u, t, p, e.body, i);
					p === xo.Sequence ? e.body = stringifyXML(prepareXMLRootList(n, l || c || s, t, u), {
						rootName: c || s,
						xmlCharKey: a
					}) : o || (e.body = stringifyXML(n, {
						rootName: c || s,
						xmlCharKey: a
					}));
				} else p === xo.String && (n.contentType?.match("text/plain") || n.mediaType === "text") || o || (e.body = JSON.stringify(e.body));
			}
		} catch (e) {
			throw Error(`Error "${e.message}" occurred in serializing the payload - ${JSON.stringify(s, void 0, "  ")}.`);
		}
	} else if (n.formDataParameters && n.formDataParameters.length > 0) {
		e.formData = {};
		for (let r of n.formDataParameters) {
			let a = getOperationArgumentValueFromParameter(t, r);
			if (a != null) {
				let t = r.mapper.serializedName || getPathStringFromParameter(r);
				e.formData[t] = n.serializer.serialize(r.mapper, a, getPathStringFromParameter(r), i);
			}
		}
	}
}
function getXmlValueWithNamespace(e, t, n, r, i) {
	if (e && ![
		"Composite",
		"Sequence",
		"Dictionary"
	].includes(n)) {
		let n = {};
		return n[i.xml.xmlCharKey] = r, n.$ = { [t]: e }, n;
	}
	return r;
}
function prepareXMLRootList(e, t, n, r) {
	if (Array.isArray(e) || (e = [e]), !n || !r) return { [t]: e };
	let i = { [t]: e };
	return i.$ = { [n]: r }, i;
}
// node_modules/@azure/core-client/dist/esm/pipeline.js
function createClientPipeline(e = {}) {
	let t = createPipelineFromOptions(e ?? {});
	return e.credentialOptions && t.addPolicy(bearerTokenAuthenticationPolicy({
		credential: e.credentialOptions.credential,
		scopes: e.credentialOptions.credentialScopes
	})), t.addPolicy(serializationPolicy(e.serializationOptions), { phase: "Serialize" }), t.addPolicy(deserializationPolicy(e.deserializationOptions), { phase: "Deserialize" }), t;
}
// node_modules/@azure/core-client/dist/esm/httpClientCache.js
let Eo;
function getCachedDefaultHttpClient$1() {
	return Eo ||= createDefaultHttpClient$1();
}
// node_modules/@azure/core-client/dist/esm/urlHelpers.js
const es = {
	CSV: ",",
	SSV: " ",
	Multi: "Multi",
	TSV: "	",
	Pipes: "|"
};
function getRequestUrl(e, t, n, r) {
	let i = calculateUrlReplacements(t, n, r), a = !1, o = replaceAll(e, i);
	if (t.path) {
		let e = replaceAll(t.path, i);
		t.path === "/{nextLink}" && e.startsWith("/") && (e = e.substring(1)), e.includes("://") ? (o = e, a = !0) : o = appendPath(o, e);
	}
	let { queryParams: s, sequenceParams: c } = calculateQueryParameters(t, n, r);
	return o = appendQueryParams(o, s, c, a);
}
function replaceAll(e, t) {
	let n = e;
	for (let [e, r] of t) n = n.split(e).join(r);
	return n;
}
function calculateUrlReplacements(e, t, n) {
	let r = new Map();
	if (e.urlParameters?.length) for (let i of e.urlParameters) {
		let a = getOperationArgumentValueFromParameter(t, i, n), o = getPathStringFromParameter(i);
		a = e.serializer.serialize(i.mapper, a, o), i.skipEncoding || (a = encodeURIComponent(a)), r.set(`{${i.mapper.serializedName || o}}`, a);
	}
	return r;
}
function appendPath(e, t) {
	if (!t) return e;
	let n = new URL(e), r = n.pathname;
	r.endsWith("/") || (r = `${r}/`), t.startsWith("/") && (t = t.substring(1));
	let i = t.indexOf("?");
	if (i !== -1) {
		let e = t.substring(0, i), a = t.substring(i + 1);
		r += e, a && (n.search = n.search ? `${n.search}&${a}` : a);
	} else r += t;
	return Object.assign(n, { pathname: r }), n.toString();
}
function calculateQueryParameters(e, t, n) {
	let r = new Map(), i = new Set();
	if (e.queryParameters?.length) for (let a of e.queryParameters) {
		a.mapper.type.name === "Sequence" && a.mapper.serializedName && i.add(a.mapper.serializedName);
		let o = getOperationArgumentValueFromParameter(t, a, n);
		if (o != null || a.mapper.required) {
			o = e.serializer.serialize(a.mapper, o, getPathStringFromParameter(a));
			let t = a.collectionFormat ? es[a.collectionFormat] : "";
			if (Array.isArray(o) && (o = o.map((e) => e ?? "")), a.collectionFormat === "Multi" && o.length === 0) continue;
			Array.isArray(o) && (a.collectionFormat === "SSV" || a.collectionFormat === "TSV") && (o = o.join(t)), a.skipEncoding || (o = Array.isArray(o) ? o.map((e) => encodeURIComponent(e)) : encodeURIComponent(o)), Array.isArray(o) && (a.collectionFormat === "CSV" || a.collectionFormat === "Pipes") && (o = o.join(t)), r.set(a.mapper.serializedName || getPathStringFromParameter(a), o);
		}
	}
	return {
		queryParams: r,
		sequenceParams: i
	};
}
function simpleParseQueryParams(e) {
	let t = new Map();
	if (!e || e[0] !== "?") return t;
	e = e.slice(1);
	let n = e.split("&");
	for (let e of n) {
		let [n, r] = e.split("=", 2), i = t.get(n);
		i ? Array.isArray(i) ? i.push(r) : t.set(n, [i, r]) : t.set(n, r);
	}
	return t;
}
function appendQueryParams(e, t, n, r = !1) {
	if (t.size === 0) return e;
	let i = new URL(e), a = simpleParseQueryParams(i.search);
	for (let [e, i] of t) {
		let t = a.get(e);
		if (Array.isArray(t)) {
			if (Array.isArray(i)) {
				t.push(...i);
				let n = new Set(t);
				a.set(e, Array.from(n));
			} else t.push(i);
		} else t ? (Array.isArray(i) ? i.unshift(t) : n.has(e) && a.set(e, [t, i]), r || a.set(e, i)) : a.set(e, i);
	}
	let o = [];
	for (let [e, t] of a) if (typeof t == "string") o.push(`${e}=${t}`);
	else if (Array.isArray(t)) for (let n of t) o.push(`${e}=${n}`);
	else o.push(`${e}=${t}`);
	return i.search = o.length ? `?${o.join("&")}` : "", i.toString();
}
// node_modules/@azure/core-client/dist/esm/log.js
const ts = createClientLogger("core-client");
// node_modules/@azure/core-client/dist/esm/serviceClient.js
var ServiceClient = class {
	_endpoint;
	_requestContentType;
	_allowInsecureConnection;
	_httpClient;
	pipeline;
	constructor(e = {}) {
		if (this._requestContentType = e.requestContentType, this._endpoint = e.endpoint ?? e.baseUri, e.baseUri && ts.warning("The baseUri option for SDK Clients has been deprecated, please use endpoint instead."), this._allowInsecureConnection = e.allowInsecureConnection, this._httpClient = e.httpClient || getCachedDefaultHttpClient$1(), this.pipeline = e.pipeline || createDefaultPipeline(e), e.additionalPolicies?.length) for (let { policy: t, position: n } of e.additionalPolicies) {
			let e = n === "perRetry" ? "Sign" : void 0;
			this.pipeline.addPolicy(t, { afterPhase: e });
		}
	}
	sendRequest(e) {
		return this.pipeline.sendRequest(this._httpClient, e);
	}
	async sendOperationRequest(e, t) {
		let n = t.baseUrl || this._endpoint;
		if (!n) throw Error("If operationSpec.baseUrl is not specified, then the ServiceClient must have a endpoint string property that contains the base URL to use.");
		let r = createPipelineRequest({ url: getRequestUrl(n, t, e, this) });
		r.method = t.httpMethod;
		let i = getOperationRequestInfo(r);
		i.operationSpec = t, i.operationArguments = e;
		let a = t.contentType || this._requestContentType;
		a && t.requestBody && r.headers.set("Content-Type", a);
		let o = e.options;
		if (o) {
			let e = o.requestOptions;
			e && (e.timeout && (r.timeout = e.timeout), e.onUploadProgress && (r.onUploadProgress = e.onUploadProgress), e.onDownloadProgress && (r.onDownloadProgress = e.onDownloadProgress), e.shouldDeserialize !== void 0 && (i.shouldDeserialize = e.shouldDeserialize), e.allowInsecureConnection && (r.allowInsecureConnection = !0)), o.abortSignal && (r.abortSignal = o.abortSignal), o.tracingOptions && (r.tracingOptions = o.tracingOptions);
		}
		this._allowInsecureConnection && (r.allowInsecureConnection = !0), r.streamResponseStatusCodes === void 0 && (r.streamResponseStatusCodes = getStreamingResponseStatusCodes(t));
		try {
			let e = await this.sendRequest(r), n = flattenResponse(e, t.responses[e.status]);
			return o?.onResponse && o.onResponse(e, n), n;
		} catch (e) {
			if (typeof e == "object" && e?.response) {
				let n = e.response, r = flattenResponse(n, t.responses[e.statusCode] || t.responses.default);
				e.details = r, o?.onResponse && o.onResponse(n, r, e);
			}
			throw e;
		}
	}
};
function createDefaultPipeline(e) {
	let t = getCredentialScopes(e), n = e.credential && t ? {
		credentialScopes: t,
		credential: e.credential
	} : void 0;
	return createClientPipeline({
		...e,
		credentialOptions: n
	});
}
function getCredentialScopes(e) {
	if (e.credentialScopes) return e.credentialScopes;
	if (e.endpoint) return `${e.endpoint}/.default`;
	if (e.baseUri) return `${e.baseUri}/.default`;
	if (e.credential) throw Error("When using credentials, the ServiceClientOptions must contain either a endpoint or a credentialScopes. Unable to create a bearerTokenAuthenticationPolicy");
}
// node_modules/@azure/core-client/dist/esm/authorizeRequestOnTenantChallenge.js
const ns = {
	DefaultScope: "/.default",
	HeaderConstants: { AUTHORIZATION: "authorization" }
}, authorizeRequestOnTenantChallenge = async (e) => {
	var t = e.request;
	let n = {
		abortSignal: t.abortSignal,
		requestOptions: { timeout: t.timeout },
		tracingOptions: t.tracingOptions
	}, r = function(e) {
		let t = e.headers.get("WWW-Authenticate");
		if (e.status === 401 && t) return t;
	}(e.response);
	if (r) {
		let t = parseChallenge(r), i = buildScopes(e, t), a = function(e) {
			let t = new URL(e.authorization_uri).pathname.split("/")[1];
			if (t && function(e) {
				return /^[0-9a-fA-F]{8}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{12}$/.test(e);
			}(t)) return t;
		}(t);
		if (!a) return !1;
		let o = await e.getAccessToken(i, {
			...n,
			tenantId: a
		});
		return o ? (e.request.headers.set(ns.HeaderConstants.AUTHORIZATION, `${o.tokenType ?? "Bearer"} ${o.token}`), !0) : !1;
	}
	return !1;
};
function buildScopes(e, t) {
	if (!t.resource_id) return e.scopes;
	let n = new URL(t.resource_id), r = new URL(ns.DefaultScope, n.origin).toString();
	return r === "https://disk.azure.com/.default" && (r = "https://disk.azure.com//.default"), [r];
}
function parseChallenge(e) {
	return `${e.slice(7).trim()} `.split(" ").filter((e) => e).map((e) => (([e, t]) => ({ [e]: t }))(e.trim().split("="))).reduce((e, t) => ({
		...e,
		...t
	}), {});
}
// node_modules/@azure/core-http-compat/dist/esm/util.js
const rs = Symbol("Original PipelineRequest"), as = Symbol.for("@azure/core-client original request");
function toPipelineRequest(e, t = {}) {
	let n = e[rs], r = createHttpHeaders(e.headers.toJson({ preserveCase: !0 }));
	if (n) return n.headers = r, n;
	{
		let n = createPipelineRequest({
			url: e.url,
			method: e.method,
			headers: r,
			withCredentials: e.withCredentials,
			timeout: e.timeout,
			requestId: e.requestId,
			abortSignal: e.abortSignal,
			body: e.body,
			formData: e.formData,
			disableKeepAlive: !!e.keepAlive,
			onDownloadProgress: e.onDownloadProgress,
			onUploadProgress: e.onUploadProgress,
			proxySettings: e.proxySettings,
			streamResponseStatusCodes: e.streamResponseStatusCodes,
			agent: e.agent,
			requestOverrides: e.requestOverrides
		});
		return t.originalRequest && (n[as] = t.originalRequest), n;
	}
}
function toWebResourceLike(e, t) {
	let n = t?.originalRequest ?? e, r = {
		url: e.url,
		method: e.method,
		headers: toHttpHeadersLike(e.headers),
		withCredentials: e.withCredentials,
		timeout: e.timeout,
		requestId: e.headers.get("x-ms-client-request-id") || e.requestId,
		abortSignal: e.abortSignal,
		body: e.body,
		formData: e.formData,
		keepAlive: !!e.disableKeepAlive,
		onDownloadProgress: e.onDownloadProgress,
		onUploadProgress: e.onUploadProgress,
		proxySettings: e.proxySettings,
		streamResponseStatusCodes: e.streamResponseStatusCodes,
		agent: e.agent,
		requestOverrides: e.requestOverrides,
		clone() {
			throw Error("Cannot clone a non-proxied WebResourceLike");
		},
		prepare() {
			throw Error("WebResourceLike.prepare() is not supported by @azure/core-http-compat");
		},
		validateRequestProperties() {}
	};
	return t?.createProxy ? new Proxy(r, {
		get(t, i, a) {
			return i === rs ? e : i === "clone" ? () => toWebResourceLike(toPipelineRequest(r, { originalRequest: n }), {
				createProxy: !0,
				originalRequest: n
			}) : Reflect.get(t, i, a);
		},
		set(t, n, r, i) {
			return n === "keepAlive" && (e.disableKeepAlive = !r), typeof n == "string" && [
				"url",
				"method",
				"withCredentials",
				"timeout",
				"requestId",
				"abortSignal",
				"body",
				"formData",
				"onDownloadProgress",
				"onUploadProgress",
				"proxySettings",
				"streamResponseStatusCodes",
				"agent",
				"requestOverrides"
			].includes(n) && (e[n] = r), Reflect.set(t, n, r, i);
		}
	}) : r;
}
function toHttpHeadersLike(e) {
	return new os(e.toJSON({ preserveCase: !0 }));
}
function getHeaderKey(e) {
	return e.toLowerCase();
}
var os = class HttpHeaders {
	_headersMap;
	constructor(e) {
		if (this._headersMap = {}, e) for (let t in e) this.set(t, e[t]);
	}
	set(e, t) {
		this._headersMap[getHeaderKey(e)] = {
			name: e,
			value: t.toString()
		};
	}
	get(e) {
		let t = this._headersMap[getHeaderKey(e)];
		return t ? t.value : void 0;
	}
	contains(e) {
		return !!this._headersMap[getHeaderKey(e)];
	}
	remove(e) {
		let t = this.contains(e);
		return delete this._headersMap[getHeaderKey(e)], t;
	}
	rawHeaders() {
		return this.toJson({ preserveCase: !0 });
	}
	headersArray() {
		let e = [];
		for (let t in this._headersMap) e.push(this._headersMap[t]);
		return e;
	}
	headerNames() {
		let e = [], t = this.headersArray();
		for (let n = 0; n < t.length; ++n) e.push(t[n].name);
		return e;
	}
	headerValues() {
		let e = [], t = this.headersArray();
		for (let n = 0; n < t.length; ++n) e.push(t[n].value);
		return e;
	}
	toJson(e = {}) {
		let t = {};
		if (e.preserveCase) for (let e in this._headersMap) {
			let n = this._headersMap[e];
			t[n.name] = n.value;
		}
		else for (let e in this._headersMap) {
			let n = this._headersMap[e];
			t[getHeaderKey(n.name)] = n.value;
		}
		return t;
	}
	toString() {
		return JSON.stringify(this.toJson({ preserveCase: !0 }));
	}
	clone() {
		let e = {};
		for (let t in this._headersMap) {
			let n = this._headersMap[t];
			e[n.name] = n.value;
		}
		return new HttpHeaders(e);
	}
};
// node_modules/@azure/core-http-compat/dist/esm/response.js
const ss = Symbol("Original FullOperationResponse");
function toCompatResponse(e, t) {
	let n = toWebResourceLike(e.request), r = toHttpHeadersLike(e.headers);
	return t?.createProxy ? new Proxy(e, {
		get(t, i, a) {
			return i === "headers" ? r : i === "request" ? n : i === ss ? e : Reflect.get(t, i, a);
		},
		set(e, t, i, a) {
			return t === "headers" ? r = i : t === "request" && (n = i), Reflect.set(e, t, i, a);
		}
	}) : {
		...e,
		request: n,
		headers: r
	};
}
function toPipelineResponse(e) {
	let t = e[ss], n = createHttpHeaders(e.headers.toJson({ preserveCase: !0 }));
	return t ? (t.headers = n, t) : {
		...e,
		headers: n,
		request: toPipelineRequest(e.request)
	};
}
// node_modules/@azure/core-http-compat/dist/esm/extendedClient.js
var ExtendedServiceClient = class extends ServiceClient {
	constructor(e) {
		super(e), e.keepAliveOptions?.enable === !1 && !pipelineContainsDisableKeepAlivePolicy(this.pipeline) && this.pipeline.addPolicy(createDisableKeepAlivePolicy()), e.redirectOptions?.handleRedirects === !1 && this.pipeline.removePolicy({ name: "redirectPolicy" });
	}
	async sendOperationRequest(e, t) {
		let n = e?.options?.onResponse, r;
		e.options = {
			...e.options,
			onResponse: function(e, t, i) {
				r = e, n && n(e, t, i);
			}
		};
		let i = await super.sendOperationRequest(e, t);
		return r && Object.defineProperty(i, "_response", { value: toCompatResponse(r) }), i;
	}
}, cs;
{
	let e = cs ||= {};
	e[e.ERROR = 1] = "ERROR", e[e.INFO = 3] = "INFO", e[e.OFF = 0] = "OFF", e[e.WARNING = 2] = "WARNING";
}
const ls = {
	log(e, t) {},
	shouldLog(e) {
		return !1;
	}
};
function createRequestPolicyFactoryPolicy(e) {
	let t = e.slice().reverse();
	return {
		name: "RequestPolicyFactoryPolicy",
		async sendRequest(e, n) {
			let r = { async sendRequest(e) {
				return toCompatResponse(await n(toPipelineRequest(e)), { createProxy: !0 });
			} };
			for (let e of t) r = e.create(r, ls);
			let i = toWebResourceLike(e, { createProxy: !0 });
			return toPipelineResponse(await r.sendRequest(i));
		}
	};
}
// node_modules/fast-xml-parser/src/util.js
const us = RegExp("^[:A-Za-z_\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD][:A-Za-z_\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\-.\\d\\u00B7\\u0300-\\u036F\\u203F-\\u2040]*$");
function getAllMatches(e, t) {
	let n = [], r = t.exec(e);
	for (; r;) {
		let i = [];
		i.startIndex = t.lastIndex - r[0].length;
		let a = r.length;
		for (let e = 0; e < a; e++) i.push(r[e]);
		n.push(i), r = t.exec(e);
	}
	return n;
}
const isName = function(e) {
	return us.exec(e) != null;
}, ds = [
	"hasOwnProperty",
	"toString",
	"valueOf",
	"__defineGetter__",
	"__defineSetter__",
	"__lookupGetter__",
	"__lookupSetter__"
], fs = [
	"__proto__",
	"constructor",
	"prototype"
], ps = {
	allowBooleanAttributes: !1,
	unpairedTags: []
};
function validate(e, t) {
	t = Object.assign({}, ps, t);
	let n = [], r = !1, i = !1;
	e[0] === "\uFEFF" && (e = e.substr(1));
	for (let a = 0; a < e.length; a++) if (e[a] === "<" && e[a + 1] === "?") {
		if (a += 2, a = readPI(e, a), a.err) return a;
	} else if (e[a] === "<") {
		let o = a;
		if (a++, e[a] === "!") {
			a = readCommentAndCDATA(e, a);
			continue;
		}
		{
			let s = !1;
			e[a] === "/" && (s = !0, a++);
			let c = "";
			for (; a < e.length && e[a] !== ">" && e[a] !== " " && e[a] !== "	" && e[a] !== "\n" && e[a] !== "\r"; a++) c += e[a];
			if (c = c.trim(), c[c.length - 1] === "/" && (c = c.substring(0, c.length - 1), a--), !validateTagName(c)) {
				let t;
				return t = c.trim().length === 0 ? "Invalid space after '<'." : "Tag '" + c + "' is an invalid name.", getErrorObject("InvalidTag", t, getLineNumberForPosition(e, a));
			}
			let l = readAttributeStr(e, a);
			if (l === !1) return getErrorObject("InvalidAttr", "Attributes for '" + c + "' have open quote.", getLineNumberForPosition(e, a));
			let u = l.value;
			if (a = l.index, u[u.length - 1] === "/") {
				let n = a - u.length;
				u = u.substring(0, u.length - 1);
				let i = validateAttributeString(u, t);
				if (i === !0) r = !0;
				else return getErrorObject(i.err.code, i.err.msg, getLineNumberForPosition(e, n + i.err.line));
			} else if (s) {
				if (!l.tagClosed) return getErrorObject("InvalidTag", "Closing tag '" + c + "' doesn't have proper closing.", getLineNumberForPosition(e, a));
				if (u.trim().length > 0) return getErrorObject("InvalidTag", "Closing tag '" + c + "' can't have attributes or invalid starting.", getLineNumberForPosition(e, o));
				if (n.length === 0) return getErrorObject("InvalidTag", "Closing tag '" + c + "' has not been opened.", getLineNumberForPosition(e, o));
				{
					let t = n.pop();
					if (c !== t.tagName) {
						let n = getLineNumberForPosition(e, t.tagStartPos);
						return getErrorObject("InvalidTag", "Expected closing tag '" + t.tagName + "' (opened in line " + n.line + ", col " + n.col + ") instead of closing tag '" + c + "'.", getLineNumberForPosition(e, o));
					}
					n.length == 0 && (i = !0);
				}
			} else {
				let s = validateAttributeString(u, t);
				if (s !== !0) return getErrorObject(s.err.code, s.err.msg, getLineNumberForPosition(e, a - u.length + s.err.line));
				if (i === !0) return getErrorObject("InvalidXml", "Multiple possible root nodes found.", getLineNumberForPosition(e, a));
				t.unpairedTags.indexOf(c) !== -1 || n.push({
					tagName: c,
					tagStartPos: o
				}), r = !0;
			}
			for (a++; a < e.length; a++) if (e[a] === "<") {
				if (e[a + 1] === "!") {
					a++, a = readCommentAndCDATA(e, a);
					continue;
				}
				if (e[a + 1] === "?") {
					if (a = readPI(e, ++a), a.err) return a;
				} else break;
			} else if (e[a] === "&") {
				let t = validateAmpersand(e, a);
				if (t == -1) return getErrorObject("InvalidChar", "char '&' is not expected.", getLineNumberForPosition(e, a));
				a = t;
			} else if (i === !0 && !isWhiteSpace(e[a])) return getErrorObject("InvalidXml", "Extra text at the end", getLineNumberForPosition(e, a));
			e[a] === "<" && a--;
		}
	} else {
		if (isWhiteSpace(e[a])) continue;
		return getErrorObject("InvalidChar", "char '" + e[a] + "' is not expected.", getLineNumberForPosition(e, a));
	}
	return r ? n.length == 1 ? getErrorObject("InvalidTag", "Unclosed tag '" + n[0].tagName + "'.", getLineNumberForPosition(e, n[0].tagStartPos)) : n.length > 0 ? getErrorObject("InvalidXml", "Invalid '" + JSON.stringify(n.map((e) => e.tagName), null, 4).replace(/\r?\n/g, "") + "' found.", {
		line: 1,
		col: 1
	}) : !0 : getErrorObject("InvalidXml", "Start tag expected.", 1);
}
function isWhiteSpace(e) {
	return e === " " || e === "	" || e === "\n" || e === "\r";
}
function readPI(e, t) {
	let n = t;
	for (; t < e.length; t++) if (e[t] == "?" || e[t] == " ") {
		let r = e.substr(n, t - n);
		if (t > 5 && r === "xml") return getErrorObject("InvalidXml", "XML declaration allowed only at the start of the document.", getLineNumberForPosition(e, t));
		if (e[t] == "?" && e[t + 1] == ">") {
			t++;
			break;
		}
	}
	return t;
}
function readCommentAndCDATA(e, t) {
	if (e.length > t + 5 && e[t + 1] === "-" && e[t + 2] === "-") {
		for (t += 3; t < e.length; t++) if (e[t] === "-" && e[t + 1] === "-" && e[t + 2] === ">") {
			t += 2;
			break;
		}
	} else if (e.length > t + 8 && e[t + 1] === "D" && e[t + 2] === "O" && e[t + 3] === "C" && e[t + 4] === "T" && e[t + 5] === "Y" && e[t + 6] === "P" && e[t + 7] === "E") {
		let n = 1;
		for (t += 8; t < e.length; t++) if (e[t] === "<") n++;
		else if (e[t] === ">" && --n === 0) break;
	} else if (e.length > t + 9 && e[t + 1] === "[" && e[t + 2] === "C" && e[t + 3] === "D" && e[t + 4] === "A" && e[t + 5] === "T" && e[t + 6] === "A" && e[t + 7] === "[") {
		for (t += 8; t < e.length; t++) if (e[t] === "]" && e[t + 1] === "]" && e[t + 2] === ">") {
			t += 2;
			break;
		}
	}
	return t;
}
function readAttributeStr(e, t) {
	let n = "", r = "", i = !1;
	for (; t < e.length; t++) {
		if (e[t] === "\"" || e[t] === "'") r === "" ? r = e[t] : r !== e[t] || (r = "");
		else if (e[t] === ">" && r === "") {
			i = !0;
			break;
		}
		n += e[t];
	}
	return r === "" && {
		value: n,
		index: t,
		tagClosed: i
	};
}
function scanAttributeTokens(e) {
	let t = [], n = e.length, r = 0;
	for (; r < n;) {
		let i = r;
		for (; r < n && isWhiteSpace(e[r]);) r++;
		if (r >= n) break;
		if (e[r] === "=") {
			r++;
			continue;
		}
		let a = e.slice(i, r), o = r;
		for (; r < n && !isWhiteSpace(e[r]) && e[r] !== "=";) r++;
		let s = e.slice(o, r), c, l = r;
		for (; l < n && isWhiteSpace(e[l]);) l++;
		l < n && e[l] === "=" && (c = e.slice(r, l + 1), r = l + 1);
		let u, d, f = r;
		for (; f < n && isWhiteSpace(e[f]);) f++;
		if (f < n && (e[f] === "\"" || e[f] === "'")) {
			let t = f + 1, n = e.indexOf(e[f], t);
			n !== -1 && (u = e[f], d = e.slice(t, n), r = n + 1);
		}
		let p = { startIndex: i };
		p[1] = a, p[2] = s, p[3] = c, p[4] = u !== void 0 || void 0, p[5] = u, p[6] = d, t.push(p);
	}
	return t;
}
function validateAttributeString(e, t) {
	let n = scanAttributeTokens(e), r = {};
	for (let e = 0; e < n.length; e++) {
		if (n[e][1].length === 0) return getErrorObject("InvalidAttr", "Attribute '" + n[e][2] + "' has no space in starting.", getPositionFromMatch(n[e]));
		if (n[e][3] !== void 0 && n[e][4] === void 0) return getErrorObject("InvalidAttr", "Attribute '" + n[e][2] + "' is without value.", getPositionFromMatch(n[e]));
		if (n[e][3] === void 0 && !t.allowBooleanAttributes) return getErrorObject("InvalidAttr", "boolean attribute '" + n[e][2] + "' is not allowed.", getPositionFromMatch(n[e]));
		let i = n[e][2];
		if (!validateAttrName(i)) return getErrorObject("InvalidAttr", "Attribute '" + i + "' is an invalid name.", getPositionFromMatch(n[e]));
		if (!Object.prototype.hasOwnProperty.call(r, i)) r[i] = 1;
		else return getErrorObject("InvalidAttr", "Attribute '" + i + "' is repeated.", getPositionFromMatch(n[e]));
	}
	return !0;
}
function validateNumberAmpersand(e, t) {
	let n = /\d/;
	for (e[t] === "x" && (t++, n = /[\da-fA-F]/); t < e.length; t++) {
		if (e[t] === ";") return t;
		if (!e[t].match(n)) break;
	}
	return -1;
}
function validateAmpersand(e, t) {
	if (t++, e[t] === ";") return -1;
	if (e[t] === "#") return t++, validateNumberAmpersand(e, t);
	let n = 0;
	for (; t < e.length; t++, n++) if (!(e[t].match(/\w/) && n < 20)) {
		if (e[t] === ";") break;
		return -1;
	}
	return t;
}
function getErrorObject(e, t, n) {
	return { err: {
		code: e,
		msg: t,
		line: n.line || n,
		col: n.col
	} };
}
function validateAttrName(e) {
	return isName(e);
}
function validateTagName(e) {
	return isName(e);
}
function getLineNumberForPosition(e, t) {
	let n = e.substring(0, t).split(/\r?\n/);
	return {
		line: n.length,
		col: n[n.length - 1].length + 1
	};
}
function getPositionFromMatch(e) {
	return e.startIndex + e[1].length;
}
// node_modules/@nodable/entities/src/entities.js
const ms = {
	cent: "\u00A2",
	pound: "\u00A3",
	curren: "\u00A4",
	yen: "\u00A5",
	euro: "\u20AC",
	dollar: "$",
	fnof: "\u0192",
	inr: "\u20B9",
	af: "\u060B",
	birr: "\u1265\u122D",
	peso: "\u20B1",
	rub: "\u20BD",
	won: "\u20A9",
	yuan: "\u00A5",
	cedil: "\u00B8"
}, hs = {
	amp: "&",
	apos: "'",
	gt: ">",
	lt: "<",
	quot: "\""
}, gs = {
	nbsp: "\u00A0",
	copy: "\u00A9",
	reg: "\u00AE",
	trade: "\u2122",
	mdash: "\u2014",
	ndash: "\u2013",
	hellip: "\u2026",
	laquo: "\u00AB",
	raquo: "\u00BB",
	lsquo: "\u2018",
	rsquo: "\u2019",
	ldquo: "\u201C",
	rdquo: "\u201D",
	bull: "\u2022",
	para: "\u00B6",
	sect: "\u00A7",
	deg: "\u00B0",
	frac12: "\u00BD",
	frac14: "\u00BC",
	frac34: "\u00BE"
}, _s = Object.freeze({
	ALLOW: "allow",
	BLOCK: "block",
	THROW: "throw"
}), vs = new Set("!?\\\\/[]$%{}^&*()<>|+");
function validateEntityName$1(e) {
	if (e[0] === "#") throw Error(`[EntityReplacer] Invalid character '#' in entity name: "${e}"`);
	for (let t of e) if (vs.has(t)) throw Error(`[EntityReplacer] Invalid character '${t}' in entity name: "${e}"`);
	return e;
}
function mergeEntityMaps(...e) {
	let t = Object.create(null);
	for (let n of e) if (n) for (let e of Object.keys(n)) {
		let r = n[e];
		if (typeof r == "string") t[e] = r;
		else if (r && typeof r == "object" && r.val !== void 0) {
			let n = r.val;
			typeof n == "string" && (t[e] = n);
		}
	}
	return t;
}
const ys = "external", bs = "base";
function parseLimitTiers(e) {
	return !e || e === ys ? new Set([ys]) : e === "all" ? new Set(["all"]) : e === bs ? new Set([bs]) : Array.isArray(e) ? new Set(e) : new Set([ys]);
}
const xs = Object.freeze({
	allow: 0,
	leave: 1,
	remove: 2,
	throw: 3
}), Ss = new Set([
	9,
	10,
	13
]);
function parseNCRConfig(e) {
	if (!e) return {
		xmlVersion: 1,
		onLevel: xs.allow,
		nullLevel: xs.remove
	};
	let t = e.xmlVersion === 1.1 ? 1.1 : 1, n = xs[e.onNCR] ?? xs.allow, r = xs[e.nullNCR] ?? xs.remove;
	return {
		xmlVersion: t,
		onLevel: n,
		nullLevel: Math.max(r, xs.remove)
	};
}
var EntityDecoder = class {
	constructor(e = {}) {
		this._limit = e.limit || {}, this._maxTotalExpansions = this._limit.maxTotalExpansions || 0, this._maxExpandedLength = this._limit.maxExpandedLength || 0, this._postCheck = typeof e.postCheck == "function" ? e.postCheck : (e) => e, this._limitTiers = parseLimitTiers(this._limit.applyLimitsTo ?? ys), this._numericAllowed = e.numericAllowed ?? !0, this._baseMap = mergeEntityMaps(hs, e.namedEntities || null), this._externalMap = Object.create(null), this._inputMap = Object.create(null), this._totalExpansions = 0, this._expandedLength = 0, this._removeSet = new Set(e.remove && Array.isArray(e.remove) ? e.remove : []), this._leaveSet = new Set(e.leave && Array.isArray(e.leave) ? e.leave : []);
		let t = parseNCRConfig(e.ncr);
		this._ncrXmlVersion = t.xmlVersion, this._ncrOnLevel = t.onLevel, this._ncrNullLevel = t.nullLevel, this._onExternalEntity = typeof e.onExternalEntity == "function" ? e.onExternalEntity : null, this._onInputEntity = typeof e.onInputEntity == "function" ? e.onInputEntity : null;
	}
	_applyRegistrationHook(e, t, n, r) {
		if (!e) return !0;
		let i = e(t, n);
		if (i === _s.BLOCK) return !1;
		if (i === _s.THROW) throw Error(`[EntityDecoder] Registration of ${r} entity "&${t};" was rejected by hook`);
		return !0;
	}
	setExternalEntities(e) {
		if (e) for (let t of Object.keys(e)) validateEntityName$1(t);
		if (!this._onExternalEntity) {
			this._externalMap = mergeEntityMaps(e);
			return;
		}
		let t = mergeEntityMaps(e), n = Object.create(null);
		for (let [e, r] of Object.entries(t)) this._applyRegistrationHook(this._onExternalEntity, e, r, "external") && (n[e] = r);
		this._externalMap = n;
	}
	addExternalEntity(e, t) {
		validateEntityName$1(e), typeof t == "string" && t.indexOf("&") === -1 && this._applyRegistrationHook(this._onExternalEntity, e, t, "external") && (this._externalMap[e] = t);
	}
	addInputEntities(e) {
		if (this._totalExpansions = 0, this._expandedLength = 0, !this._onInputEntity) {
			this._inputMap = mergeEntityMaps(e);
			return;
		}
		let t = mergeEntityMaps(e), n = Object.create(null);
		for (let [e, r] of Object.entries(t)) this._applyRegistrationHook(this._onInputEntity, e, r, "input") && (n[e] = r);
		this._inputMap = n;
	}
	reset() {
		return this._inputMap = Object.create(null), this._totalExpansions = 0, this._expandedLength = 0, this;
	}
	setXmlVersion(e) {
		this._ncrXmlVersion = e === 1.1 ? 1.1 : 1;
	}
	decode(e) {
		if (typeof e != "string" || e.length === 0 || e.indexOf("&") === -1) return e;
		let t = e, n = [], r = e.length, i = 0, a = 0, o = this._maxTotalExpansions > 0, s = this._maxExpandedLength > 0, c = o || s;
		for (; a < r;) {
			if (e.charCodeAt(a) !== 38) {
				a++;
				continue;
			}
			let t = a + 1;
			for (; t < r && e.charCodeAt(t) !== 59 && t - a <= 32;) t++;
			if (t >= r || e.charCodeAt(t) !== 59) {
				a++;
				continue;
			}
			let l = e.slice(a + 1, t), u, d;
			if (l.length === 0) a++;
			else {
				if (this._removeSet.has(l)) u = "", d === void 0 && (d = ys);
				else if (this._leaveSet.has(l)) {
					a++;
					continue;
				} else if (l.charCodeAt(0) === 35) {
					let e = this._resolveNCR(l);
					if (e === void 0) {
						a++;
						continue;
					}
					u = e, d = bs;
				} else {
					let e = this._resolveName(l);
					u = e?.value, d = e?.tier;
				}
				if (u === void 0) a++;
				else if (a > i && n.push(e.slice(i, a)), n.push(u), a = i = t + 1, c && this._tierCounts(d)) {
					if (o && (this._totalExpansions++, this._totalExpansions > this._maxTotalExpansions)) throw Error(`[EntityReplacer] Entity expansion count limit exceeded: ${this._totalExpansions} > ${this._maxTotalExpansions}`);
					if (s) {
						let e = u.length - (l.length + 2);
						if (e > 0 && (this._expandedLength += e, this._expandedLength > this._maxExpandedLength)) throw Error(`[EntityReplacer] Expanded content length limit exceeded: ${this._expandedLength} > ${this._maxExpandedLength}`);
					}
				}
			}
		}
		i < r && n.push(e.slice(i));
		let l = n.length === 0 ? e : n.join("");
		return this._postCheck(l, t);
	}
	_tierCounts(e) {
		return this._limitTiers.has("all") ? !0 : this._limitTiers.has(e);
	}
	_resolveName(e) {
		if (e in this._inputMap) return {
			value: this._inputMap[e],
			tier: ys
		};
		if (e in this._externalMap) return {
			value: this._externalMap[e],
			tier: ys
		};
		if (e in this._baseMap) return {
			value: this._baseMap[e],
			tier: bs
		};
	}
	_classifyNCR(e) {
		return e === 0 ? this._ncrNullLevel : e >= 55296 && e <= 57343 || this._ncrXmlVersion === 1 && e >= 1 && e <= 31 && !Ss.has(e) ? xs.remove : -1;
	}
	_applyNCRAction(e, t, n) {
		switch (e) {
			case xs.allow: return String.fromCodePoint(n);
			case xs.remove: return "";
			case xs.leave: return;
			case xs.throw: throw Error(`[EntityDecoder] Prohibited numeric character reference &${t}; (U+${n.toString(16).toUpperCase().padStart(4, "0")})`);
			default: return String.fromCodePoint(n);
		}
	}
	_resolveNCR(e) {
		let t = e.charCodeAt(1), n;
		if (n = t === 120 || t === 88 ? parseInt(e.slice(2), 16) : parseInt(e.slice(1), 10), Number.isNaN(n) || n < 0 || n > 1114111) return;
		let r = this._classifyNCR(n);
		if (!this._numericAllowed && r < xs.remove) return;
		let i = r === -1 ? this._ncrOnLevel : Math.max(this._ncrOnLevel, r);
		return this._applyNCRAction(i, e, n);
	}
};
// node_modules/fast-xml-parser/src/xmlparser/OptionsBuilder.js
const defaultOnDangerousProperty = (e) => ds.includes(e) ? "__" + e : e, Cs = {
	preserveOrder: !1,
	attributeNamePrefix: "@_",
	attributesGroupName: !1,
	textNodeName: "#text",
	ignoreAttributes: !0,
	removeNSPrefix: !1,
	allowBooleanAttributes: !1,
	parseTagValue: !0,
	parseAttributeValue: !1,
	trimValues: !0,
	cdataPropName: !1,
	numberParseOptions: {
		hex: !0,
		leadingZeros: !0,
		eNotation: !0,
		unicode: !1
	},
	tagValueProcessor: function(e, t) {
		return t;
	},
	attributeValueProcessor: function(e, t) {
		return t;
	},
	stopNodes: [],
	alwaysCreateTextNode: !1,
	isArray: () => !1,
	commentPropName: !1,
	unpairedTags: [],
	processEntities: !0,
	htmlEntities: !1,
	entityDecoder: null,
	ignoreDeclaration: !1,
	ignorePiTags: !1,
	transformTagName: !1,
	transformAttributeName: !1,
	updateTag: function(e, t, n) {
		return e;
	},
	captureMetaData: !1,
	maxNestedTags: 100,
	strictReservedNames: !0,
	jPath: !0,
	onDangerousProperty: defaultOnDangerousProperty
};
function validatePropertyName(e, t) {
	if (typeof e != "string") return;
	let n = e.toLowerCase();
	if (ds.some((e) => n === e.toLowerCase()) || fs.some((e) => n === e.toLowerCase())) throw Error(`[SECURITY] Invalid ${t}: "${e}" is a reserved JavaScript keyword that could cause prototype pollution`);
}
function normalizeProcessEntities(e, t) {
	return typeof e == "boolean" ? {
		enabled: e,
		maxEntitySize: 1e4,
		maxExpansionDepth: 1e4,
		maxTotalExpansions: 1e400,
		maxExpandedLength: 1e5,
		maxEntityCount: 1e3,
		allowedTags: null,
		tagFilter: null,
		appliesTo: "all"
	} : typeof e == "object" && e ? {
		enabled: e.enabled !== !1,
		maxEntitySize: Math.max(1, e.maxEntitySize ?? 1e4),
		maxExpansionDepth: Math.max(1, e.maxExpansionDepth ?? 1e4),
		maxTotalExpansions: Math.max(1, e.maxTotalExpansions ?? 1e400),
		maxExpandedLength: Math.max(1, e.maxExpandedLength ?? 1e5),
		maxEntityCount: Math.max(1, e.maxEntityCount ?? 1e3),
		allowedTags: e.allowedTags ?? null,
		tagFilter: e.tagFilter ?? null,
		appliesTo: e.appliesTo ?? "all"
	} : normalizeProcessEntities(!0);
}
const buildOptions = function(e) {
	let t = Object.assign({}, Cs, e), n = [
		{
			value: t.attributeNamePrefix,
			name: "attributeNamePrefix"
		},
		{
			value: t.attributesGroupName,
			name: "attributesGroupName"
		},
		{
			value: t.textNodeName,
			name: "textNodeName"
		},
		{
			value: t.cdataPropName,
			name: "cdataPropName"
		},
		{
			value: t.commentPropName,
			name: "commentPropName"
		}
	];
	for (let { value: e, name: t } of n) e && validatePropertyName(e, t);
	return t.onDangerousProperty === null && (t.onDangerousProperty = defaultOnDangerousProperty), t.processEntities = normalizeProcessEntities(t.processEntities, t.htmlEntities), t.unpairedTagsSet = new Set(t.unpairedTags), t.stopNodes && Array.isArray(t.stopNodes) && (t.stopNodes = t.stopNodes.map((e) => typeof e == "string" && e.startsWith("*.") ? ".." + e.substring(2) : e)), t;
};
// node_modules/fast-xml-parser/src/xmlparser/xmlNode.js
let ws;
ws = typeof Symbol == "function" ? Symbol("XML Node Metadata") : "@@xmlMetadata";
var XmlNode = class {
	constructor(e) {
		this.tagname = e, this.child = [], this[":@"] = Object.create(null);
	}
	add(e, t) {
		e === "__proto__" && (e = "#__proto__"), this.child.push({ [e]: t });
	}
	addChild(e, t) {
		e.tagname === "__proto__" && (e.tagname = "#__proto__"), e[":@"] && Object.keys(e[":@"]).length > 0 ? this.child.push({
			[e.tagname]: e.child,
			":@": e[":@"]
		}) : this.child.push({ [e.tagname]: e.child }), this.addStartIndex(t);
	}
	addStartIndex(e) {
		e !== void 0 && (this.child[this.child.length - 1][ws] = { startIndex: e });
	}
	addEndIndex(e) {
		let t = this.child[this.child.length - 1];
		t !== void 0 && t[ws] !== void 0 && t[ws].endIndex === void 0 && (t[ws].endIndex = e);
	}
	static getMetaDataSymbol() {
		return ws;
	}
};
// node_modules/xml-naming/src/index.js
const buildRegexes = (e, t, n = "") => {
	let r = `[${e.replace(":", "")}][${t.replace(":", "")}]*`;
	return {
		name: RegExp(`^[${e}][${t}]*$`, n),
		ncName: RegExp(`^${r}$`, n),
		qName: RegExp(`^${r}(?::${r})?$`, n),
		nmToken: RegExp(`^[${t}]+$`, n),
		nmTokens: RegExp(`^[${t}]+(?:[\\x20\\x09\\x0D\\x0A]+[${t}]+)*$`, n)
	};
}, Ts = buildRegexes(":A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD", ":A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\\-\\.\\d\u00B7\u0300-\u036F\u203F-\u2040"), Es = buildRegexes(":A-Za-z_\u00C0-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}", ":A-Za-z_\u00C0-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}\\-\\.\\d\u00B7\u0300-\u036F\u0487\u203F-\u2040", "u"), ec = buildRegexes(":A-Za-z_", ":A-Za-z_\\-\\.\\d"), getRegexes = (e = "1.0", t = !1) => t ? ec : e === "1.1" ? Es : Ts, qName = (e, { xmlVersion: t = "1.0", asciiOnly: n = !1 } = {}) => typeof e == "string" && getRegexes(t, n).qName.test(e), tc = [
	"name",
	"ncName",
	"qName",
	"nmToken",
	"nmTokens"
], createValidator = (e, { xmlVersion: t = "1.0", asciiOnly: n = !1, maxCacheSize: r = 2048 } = {}) => {
	if (!tc.includes(e)) throw TypeError(`Unknown production "${e}". Must be one of: ${tc.join(", ")}`);
	let i = getRegexes(t, n)[e], a = new Map(), validator = (e) => {
		if (typeof e != "string") return !1;
		let t = a.get(e);
		if (t !== void 0) return t;
		let n = i.test(e);
		return a.size < r && e.length <= 256 && a.set(e, n), n;
	};
	return validator.reset = () => {
		a = new Map();
	}, validator;
};
// node_modules/fast-xml-parser/src/xmlparser/DocTypeReader.js
var DocTypeReader = class {
	constructor(e, t) {
		this.suppressValidationErr = !e, this.options = e, this.xmlVersion = t || 1;
	}
	setXmlVersion(e = 1) {
		this.xmlVersion = e;
	}
	readDocType(e, t) {
		let n = Object.create(null), r = 0;
		if (e[t + 3] === "O" && e[t + 4] === "C" && e[t + 5] === "T" && e[t + 6] === "Y" && e[t + 7] === "P" && e[t + 8] === "E") {
			t += 9;
			let i = 1, a = !1, o = !1, s = null, c = "";
			for (; t < e.length; t++) if (s !== null) e[t] === s && (s = null), c += e[t];
			else if (!a && !o && (e[t] === "\"" || e[t] === "'")) s = e[t], c += e[t];
			else if (e[t] === "<" && !o) {
				if (a && hasSeq(e, "!ENTITY", t)) {
					t += 7;
					let i, a;
					if ([i, a, t] = this.readEntityExp(e, t + 1, this.suppressValidationErr), a.indexOf("&") === -1) {
						if (this.options.enabled !== !1 && this.options.maxEntityCount != null && r >= this.options.maxEntityCount) throw Error(`Entity count (${r + 1}) exceeds maximum allowed (${this.options.maxEntityCount})`);
						n[i] = a, r++;
					}
				} else if (a && hasSeq(e, "!ELEMENT", t)) {
					t += 8;
					let { index: n } = this.readElementExp(e, t + 1);
					t = n;
				} else if (a && hasSeq(e, "!ATTLIST", t)) t += 8;
				else if (a && hasSeq(e, "!NOTATION", t)) {
					t += 9;
					let { index: n } = this.readNotationExp(e, t + 1, this.suppressValidationErr);
					t = n;
				} else if (hasSeq(e, "!--", t)) o = !0;
				else throw Error("Invalid DOCTYPE");
				i++, c = "";
			} else if (e[t] === ">") {
				if (o ? e[t - 1] === "-" && e[t - 2] === "-" && (o = !1, i--) : i--, i === 0) break;
			} else e[t] === "[" ? a = !0 : c += e[t];
			if (s !== null || i !== 0) throw Error("Unclosed DOCTYPE");
		} else throw Error("Invalid Tag instead of DOCTYPE");
		return {
			entities: n,
			i: t
		};
	}
	readEntityExp(e, t) {
		t = skipWhitespace(e, t);
		let n = t;
		for (; t < e.length && !/\s/.test(e[t]) && e[t] !== "\"" && e[t] !== "'";) t++;
		let r = e.substring(n, t);
		if (validateEntityName(r, { xmlVersion: this.xmlVersion }), t = skipWhitespace(e, t), !this.suppressValidationErr) {
			if (e.substring(t, t + 6).toUpperCase() === "SYSTEM") throw Error("External entities are not supported");
			if (e[t] === "%") throw Error("Parameter entities are not supported");
		}
		let i = "";
		if ([t, i] = this.readIdentifierVal(e, t, "entity"), this.options.enabled !== !1 && this.options.maxEntitySize != null && i.length > this.options.maxEntitySize) throw Error(`Entity "${r}" size (${i.length}) exceeds maximum allowed size (${this.options.maxEntitySize})`);
		return t--, [
			r,
			i,
			t
		];
	}
	readNotationExp(e, t) {
		t = skipWhitespace(e, t);
		let n = t;
		for (; t < e.length && !/\s/.test(e[t]);) t++;
		let r = e.substring(n, t);
		!this.suppressValidationErr && validateEntityName(r, { xmlVersion: this.xmlVersion }), t = skipWhitespace(e, t);
		let i = e.substring(t, t + 6).toUpperCase();
		if (!this.suppressValidationErr && i !== "SYSTEM" && i !== "PUBLIC") throw Error(`Expected SYSTEM or PUBLIC, found "${i}"`);
		t += i.length, t = skipWhitespace(e, t);
		let a = null, o = null;
		if (i === "PUBLIC") [t, a] = this.readIdentifierVal(e, t, "publicIdentifier"), t = skipWhitespace(e, t), (e[t] === "\"" || e[t] === "'") && ([t, o] = this.readIdentifierVal(e, t, "systemIdentifier"));
		else if (i === "SYSTEM" && ([t, o] = this.readIdentifierVal(e, t, "systemIdentifier"), !this.suppressValidationErr && !o)) throw Error("Missing mandatory system identifier for SYSTEM notation");
		return {
			notationName: r,
			publicIdentifier: a,
			systemIdentifier: o,
			index: --t
		};
	}
	readIdentifierVal(e, t, n) {
		let r = "", i = e[t];
		if (i !== "\"" && i !== "'") throw Error(`Expected quoted string, found "${i}"`);
		t++;
		let a = t;
		for (; t < e.length && e[t] !== i;) t++;
		if (r = e.substring(a, t), e[t] !== i) throw Error(`Unterminated ${n} value`);
		return t++, [t, r];
	}
	readElementExp(e, t) {
		t = skipWhitespace(e, t);
		let n = t;
		for (; t < e.length && !/\s/.test(e[t]);) t++;
		let r = e.substring(n, t);
		if (!this.suppressValidationErr && !qName(r, { xmlVersion: this.xmlVersion })) throw Error(`Invalid element name: "${r}"`);
		t = skipWhitespace(e, t);
		let i = "";
		if (e[t] === "E" && hasSeq(e, "MPTY", t)) t += 4;
		else if (e[t] === "A" && hasSeq(e, "NY", t)) t += 2;
		else if (e[t] === "(") {
			t++;
			let n = t;
			for (; t < e.length && e[t] !== ")";) t++;
			if (i = e.substring(n, t), e[t] !== ")") throw Error("Unterminated content model");
		} else if (!this.suppressValidationErr) throw Error(`Invalid Element Expression, found "${e[t]}"`);
		return {
			elementName: r,
			contentModel: i.trim(),
			index: t
		};
	}
	readAttlistExp(e, t) {
		t = skipWhitespace(e, t);
		let n = t;
		for (; t < e.length && !/\s/.test(e[t]);) t++;
		let r = e.substring(n, t);
		for (validateEntityName(r, { xmlVersion: this.xmlVersion }), n = t = skipWhitespace(e, t); t < e.length && !/\s/.test(e[t]);) t++;
		let i = e.substring(n, t);
		if (!validateEntityName(i, { xmlVersion: this.xmlVersion })) throw Error(`Invalid attribute name: "${i}"`);
		t = skipWhitespace(e, t);
		let a = "";
		if (e.substring(t, t + 8).toUpperCase() === "NOTATION") {
			if (a = "NOTATION", t += 8, t = skipWhitespace(e, t), e[t] !== "(") throw Error(`Expected '(', found "${e[t]}"`);
			t++;
			let n = [];
			for (; t < e.length && e[t] !== ")";) {
				let r = t;
				for (; t < e.length && e[t] !== "|" && e[t] !== ")";) t++;
				let i = e.substring(r, t);
				if (i = i.trim(), !validateEntityName(i, { xmlVersion: this.xmlVersion })) throw Error(`Invalid notation name: "${i}"`);
				n.push(i), e[t] === "|" && (t++, t = skipWhitespace(e, t));
			}
			if (e[t] !== ")") throw Error("Unterminated list of notations");
			t++, a += " (" + n.join("|") + ")";
		} else {
			let n = t;
			for (; t < e.length && !/\s/.test(e[t]);) t++;
			if (a += e.substring(n, t), !this.suppressValidationErr && ![
				"CDATA",
				"ID",
				"IDREF",
				"IDREFS",
				"ENTITY",
				"ENTITIES",
				"NMTOKEN",
				"NMTOKENS"
			].includes(a.toUpperCase())) throw Error(`Invalid attribute type: "${a}"`);
		}
		t = skipWhitespace(e, t);
		let o = "";
		return e.substring(t, t + 8).toUpperCase() === "#REQUIRED" ? (o = "#REQUIRED", t += 8) : e.substring(t, t + 7).toUpperCase() === "#IMPLIED" ? (o = "#IMPLIED", t += 7) : [t, o] = this.readIdentifierVal(e, t, "ATTLIST"), {
			elementName: r,
			attributeName: i,
			attributeType: a,
			defaultValue: o,
			index: t
		};
	}
};
const skipWhitespace = (e, t) => {
	for (; t < e.length && /\s/.test(e[t]);) t++;
	return t;
};
function hasSeq(e, t, n) {
	for (let r = 0; r < t.length; r++) if (t[r] !== e[n + r + 1]) return !1;
	return !0;
}
function validateEntityName(e, t) {
	if (qName(e, { xmlVersion: t })) return e;
	throw Error(`Invalid entity name ${e}`);
}
// node_modules/anynum/digitTable.js
const nc = [
	48,
	1632,
	1776,
	2406,
	2534,
	2662,
	2790,
	2918,
	3046,
	3174,
	3302,
	3430,
	3558,
	3664,
	3792,
	3872,
	4160,
	4240,
	6112,
	6160,
	6470,
	6608,
	6784,
	6800,
	6992,
	7088,
	7232,
	7248,
	65296,
	120782,
	120792,
	120802,
	120812,
	120822,
	66720,
	68912,
	69734,
	69872,
	69942,
	70096,
	70384,
	70736,
	70864,
	71248,
	71360,
	71472,
	71904,
	72016,
	72688,
	72784,
	73040,
	73120,
	73552,
	92768,
	92864,
	93008,
	123200,
	123632,
	124144,
	125264,
	130032
], rc = new Map(), ic = 1632, ac = new Uint8Array(63904).fill(255);
for (let e of nc) for (let t = 0; t < 10; t++) {
	let n = e + t;
	n <= 65535 ? ac[n - ic] = t : rc.set(n, t);
}
const oc = new Set([
	8722,
	65293,
	65123
]);
function anynum(e) {
	if (typeof e != "string") return e;
	let t = e.length;
	if (t === 0) return e;
	let n = -1;
	for (let r = 0; r < t; r++) {
		let i = e.charCodeAt(r);
		if (!(i >= 48 && i <= 57 || i === 45)) {
			if (i < 1632) {
				if (oc.has(i)) {
					n = r;
					break;
				}
			} else if (i >= 55296 && i <= 56319) {
				if (r + 1 < t) {
					let t = e.charCodeAt(r + 1);
					if (t >= 56320 && t <= 57343) {
						let e = 65536 + (i - 55296 << 10) + (t - 56320);
						if (rc.has(e)) {
							n = r;
							break;
						}
					}
				}
			} else if (ac[i - 1632] !== 255 || oc.has(i)) {
				n = r;
				break;
			}
		}
	}
	if (n === -1) return e;
	let r = [];
	n > 0 && r.push(e.slice(0, n));
	for (let i = n; i < t; i++) {
		let n = e.charCodeAt(i);
		if (n >= 48 && n <= 57 || n === 45) {
			r.push(e[i]);
			continue;
		}
		if (n < 1632) {
			r.push(oc.has(n) ? "-" : e[i]);
			continue;
		}
		if (n >= 55296 && n <= 56319) {
			if (i + 1 < t) {
				let t = e.charCodeAt(i + 1);
				if (t >= 56320 && t <= 57343) {
					let e = 65536 + (n - 55296 << 10) + (t - 56320), a = rc.get(e);
					if (a !== void 0) {
						r.push(String.fromCharCode(a + 48)), i++;
						continue;
					}
				}
			}
			r.push(e[i]);
			continue;
		}
		if (oc.has(n)) {
			r.push("-");
			continue;
		}
		let a = ac[n - ic];
		r.push(a === 255 ? e[i] : String.fromCharCode(a + 48));
	}
	return r.join("");
}
// node_modules/strnum/strnum.js
const sc = /^[-+]?0x[a-fA-F0-9]+$/, cc = /^0b[01]+$/, lc = /^0o[0-7]+$/, uc = /^([\-\+])?(0*)([0-9]*(\.[0-9]*)?)$/, dc = {
	hex: !0,
	binary: !1,
	octal: !1,
	leadingZeros: !0,
	decimalPoint: ".",
	eNotation: !0,
	infinity: "original",
	unicode: !1
};
function toNumber(e, t = {}) {
	if (t = Object.assign({}, dc, t), !e || typeof e != "string") return e;
	let n = e.trim();
	if (n.length === 0 || t.skipLike !== void 0 && t.skipLike.test(n)) return e;
	if (n === "0" || t.unicode && (n = anynum(n)) === "0") return 0;
	if (t.hex && sc.test(n)) return parse_int(n, 16);
	if (t.binary && cc.test(n)) return parse_int(n, 2);
	if (t.octal && lc.test(n)) return parse_int(n, 8);
	if (!isFinite(n)) {
		let r = Number(n);
		return Number.isNaN(r) ? e : handleInfinity(e, r, t);
	}
	if (n.includes("e") || n.includes("E")) return resolveEnotation(e, n, t);
	{
		let r = uc.exec(n);
		if (r) {
			let i = r[1] || "", a = r[2], o = trimZeros(r[3]), s = i ? n[a.length + 1] === "." : n[a.length] === ".";
			if (!t.leadingZeros && (a.length > 1 || a.length === 1 && !s)) return e;
			{
				let r = Number(n), s = String(r);
				if (r === 0) return r;
				if (s.search(/[eE]/) !== -1) return t.eNotation ? r : e;
				if (n.indexOf(".") !== -1) return s === "0" || s === o || s === `${i}${o}` ? r : e;
				let c = a ? o : n;
				return a ? c === s || i + c === s ? r : e : c === s || c === i + s ? r : e;
			}
		}
		return e;
	}
}
const fc = /^([-+])?(0*)(\d*(\.\d*)?[eE][-\+]?\d+)$/;
function resolveEnotation(e, t, n) {
	if (!n.eNotation) return e;
	let r = t.match(fc);
	if (r) {
		let i = r[1] || "", a = r[3].indexOf("e") === -1 ? "E" : "e", o = r[2], s = i ? t[o.length + 1] === a : t[o.length] === a;
		return o.length > 1 && s ? e : o.length === 1 && (r[3].startsWith(`.${a}`) || r[3][0] === a) ? Number(t) : o.length > 0 ? n.leadingZeros && !s ? Number(t) : e : Number(t);
	}
	return e;
}
function trimZeros(e) {
	if (e && e.indexOf(".") !== -1) {
		let t = e.length;
		for (; t > 0 && e.charCodeAt(t - 1) === 48;) t--;
		return (e = e.slice(0, t)) === "." ? e = "0" : e[0] === "." ? e = "0" + e : e[e.length - 1] === "." && (e = e.substring(0, e.length - 1)), e;
	}
	return e;
}
function parse_int(e, t) {
	let n = e.trim();
	if ((t === 2 || t === 8) && (e = n.substring(2)), parseInt) return parseInt(e, t);
	if (Number.parseInt) return Number.parseInt(e, t);
	if (window && window.parseInt) return window.parseInt(e, t);
	throw Error("parseInt, Number.parseInt, window.parseInt are not supported");
}
function handleInfinity(e, t, n) {
	let r = t === 1e400;
	switch (n.infinity.toLowerCase()) {
		case "null": return null;
		case "infinity": return t;
		case "string": return r ? "Infinity" : "-Infinity";
		default: return e;
	}
}
// node_modules/fast-xml-parser/src/ignoreAttributes.js
function getIgnoreAttributesFn$1(e) {
	return typeof e == "function" ? e : Array.isArray(e) ? (t) => {
		for (let n of e) if (typeof n == "string" && t === n || n instanceof RegExp && n.test(t)) return !0;
	} : () => !1;
}
// node_modules/path-expression-matcher/src/Expression.js
var Expression = class {
	constructor(e, t = {}, n) {
		this.pattern = e, this.separator = t.separator || ".", this.segments = this._parse(e), this.data = n, this._hasDeepWildcard = this.segments.some((e) => e.type === "deep-wildcard"), this._hasAttributeCondition = this.segments.some((e) => e.attrName !== void 0), this._hasPositionSelector = this.segments.some((e) => e.position !== void 0);
	}
	_parse(e) {
		let t = [], n = 0, r = "";
		for (; n < e.length;) e[n] === this.separator ? n + 1 < e.length && e[n + 1] === this.separator ? (r.trim() && (t.push(this._parseSegment(r.trim())), r = ""), t.push({ type: "deep-wildcard" }), n += 2) : (r.trim() && t.push(this._parseSegment(r.trim())), r = "", n++) : (r += e[n], n++);
		return r.trim() && t.push(this._parseSegment(r.trim())), t;
	}
	_parseSegment(e) {
		let t = { type: "tag" }, n = null, r = e, i = e.match(/^([^\[]+)(\[[^\]]*\])(.*)$/);
		if (i && (r = i[1] + i[3], i[2])) {
			let e = i[2].slice(1, -1);
			e && (n = e);
		}
		let a, o = r;
		if (r.includes("::")) {
			let t = r.indexOf("::");
			if (a = r.substring(0, t).trim(), o = r.substring(t + 2).trim(), !a) throw Error(`Invalid namespace in pattern: ${e}`);
		}
		let s, c = null;
		if (o.includes(":")) {
			let e = o.lastIndexOf(":"), t = o.substring(0, e).trim(), n = o.substring(e + 1).trim();
			[
				"first",
				"last",
				"odd",
				"even"
			].includes(n) || /^nth\(\d+\)$/.test(n) ? (s = t, c = n) : s = o;
		} else s = o;
		if (!s) throw Error(`Invalid segment pattern: ${e}`);
		if (t.tag = s, a && (t.namespace = a), n) {
			if (n.includes("=")) {
				let e = n.indexOf("=");
				t.attrName = n.substring(0, e).trim(), t.attrValue = n.substring(e + 1).trim();
			} else t.attrName = n.trim();
		}
		if (c) {
			let e = c.match(/^nth\((\d+)\)$/);
			e ? (t.position = "nth", t.positionValue = parseInt(e[1], 10)) : t.position = c;
		}
		return t;
	}
	get length() {
		return this.segments.length;
	}
	hasDeepWildcard() {
		return this._hasDeepWildcard;
	}
	hasAttributeCondition() {
		return this._hasAttributeCondition;
	}
	hasPositionSelector() {
		return this._hasPositionSelector;
	}
	toString() {
		return this.pattern;
	}
}, ExpressionSet = class {
	constructor() {
		this._byDepthAndTag = new Map(), this._wildcardByDepth = new Map(), this._deepWildcards = [], this._deepByTerminalTag = new Map(), this._patterns = new Set(), this._sealed = !1;
	}
	add(e) {
		if (this._sealed) throw TypeError("ExpressionSet is sealed. Create a new ExpressionSet to add more expressions.");
		if (this._patterns.has(e.pattern)) return this;
		if (this._patterns.add(e.pattern), e.hasDeepWildcard()) {
			let t = e.segments[e.segments.length - 1];
			if (t && t.type !== "deep-wildcard" && t.tag !== "*") {
				let n = t.tag;
				this._deepByTerminalTag.has(n) || this._deepByTerminalTag.set(n, []), this._deepByTerminalTag.get(n).push(e);
			} else this._deepWildcards.push(e);
			return this;
		}
		let t = e.length, n = e.segments[e.segments.length - 1]?.tag;
		if (!n || n === "*") this._wildcardByDepth.has(t) || this._wildcardByDepth.set(t, []), this._wildcardByDepth.get(t).push(e);
		else {
			let r = `${t}:${n}`;
			this._byDepthAndTag.has(r) || this._byDepthAndTag.set(r, []), this._byDepthAndTag.get(r).push(e);
		}
		return this;
	}
	addAll(e) {
		for (let t of e) this.add(t);
		return this;
	}
	has(e) {
		return this._patterns.has(e.pattern);
	}
	get size() {
		return this._patterns.size;
	}
	seal() {
		return this._sealed = !0, this;
	}
	get isSealed() {
		return this._sealed;
	}
	matchesAny(e) {
		return this.findMatch(e) !== null;
	}
	findMatch(e) {
		let t = e.getDepth(), n = e.getCurrentTag(), r = `${t}:${n}`, i = this._byDepthAndTag.get(r);
		if (i) {
			for (let t = 0; t < i.length; t++) if (e.matches(i[t])) return i[t];
		}
		let a = this._wildcardByDepth.get(t);
		if (a) {
			for (let t = 0; t < a.length; t++) if (e.matches(a[t])) return a[t];
		}
		let o = this._deepByTerminalTag.get(n);
		if (o) {
			for (let t = 0; t < o.length; t++) if (e.matches(o[t])) return o[t];
		}
		for (let t = 0; t < this._deepWildcards.length; t++) if (e.matches(this._deepWildcards[t])) return this._deepWildcards[t];
		return null;
	}
}, MatcherView = class {
	constructor(e) {
		this._matcher = e;
	}
	get separator() {
		return this._matcher.separator;
	}
	getCurrentTag() {
		let e = this._matcher.path;
		return e.length > 0 ? e[e.length - 1].tag : void 0;
	}
	getCurrentNamespace() {
		let e = this._matcher.path;
		return e.length > 0 ? e[e.length - 1].namespace : void 0;
	}
	getAttrValue(e) {
		let t = this._matcher.path;
		if (t.length !== 0) return t[t.length - 1].values?.[e];
	}
	hasAttr(e) {
		let t = this._matcher.path;
		if (t.length === 0) return !1;
		let n = t[t.length - 1];
		return n.values !== void 0 && e in n.values;
	}
	getAnyParentAttr(e) {
		return this._matcher.getAnyParentAttr(e);
	}
	hasAnyParentAttr(e) {
		return this._matcher.hasAnyParentAttr(e);
	}
	getPosition() {
		let e = this._matcher.path;
		return e.length === 0 ? -1 : e[e.length - 1].position ?? 0;
	}
	getCounter() {
		let e = this._matcher.path;
		return e.length === 0 ? -1 : e[e.length - 1].counter ?? 0;
	}
	getIndex() {
		return this.getPosition();
	}
	getDepth() {
		return this._matcher.path.length;
	}
	toString(e, t = !0) {
		return this._matcher.toString(e, t);
	}
	toArray() {
		return this._matcher.path.map((e) => e.tag);
	}
	matches(e) {
		return this._matcher.matches(e);
	}
	matchesAny(e) {
		return e.matchesAny(this._matcher);
	}
}, Matcher = class {
	constructor(e = {}) {
		this.separator = e.separator || ".", this.path = [], this.siblingStacks = [], this._pathStringCache = null, this._view = new MatcherView(this), this._keptAttrs = [];
	}
	push(e, t = null, n = null, r = null) {
		this._pathStringCache = null, this.path.length > 0 && (this.path[this.path.length - 1].values = void 0);
		let i = this.path.length, a = this.siblingStacks[i];
		a || (a = {
			counts: new Map(),
			total: 0
		}, this.siblingStacks[i] = a);
		let o = n ? `${n}:${e}` : e, s = a.counts.get(o) || 0, c = a.total;
		a.counts.set(o, s + 1), a.total++;
		let l = {
			tag: e,
			position: c,
			counter: s
		};
		n != null && (l.namespace = n), t != null && (l.values = t), this.path.push(l);
		let u = this.path.length, d = r === null ? null : r.keep;
		if (d != null && d.length > 0 && t) for (let e = 0; e < d.length; e++) {
			let n = d[e];
			t[n] !== void 0 && this._keptAttrs.push({
				depth: u,
				name: n,
				value: t[n]
			});
		}
	}
	pop() {
		if (this.path.length === 0) return;
		this._pathStringCache = null;
		let e = this.path.pop();
		this.siblingStacks.length > this.path.length + 1 && (this.siblingStacks.length = this.path.length + 1);
		let t = this.path.length + 1;
		for (; this._keptAttrs.length > 0 && this._keptAttrs[this._keptAttrs.length - 1].depth >= t;) this._keptAttrs.pop();
		return e;
	}
	updateCurrent(e) {
		if (this.path.length > 0) {
			let t = this.path[this.path.length - 1];
			e != null && (t.values = e);
		}
	}
	getCurrentTag() {
		return this.path.length > 0 ? this.path[this.path.length - 1].tag : void 0;
	}
	getCurrentNamespace() {
		return this.path.length > 0 ? this.path[this.path.length - 1].namespace : void 0;
	}
	getAttrValue(e) {
		if (this.path.length !== 0) return this.path[this.path.length - 1].values?.[e];
	}
	hasAttr(e) {
		if (this.path.length === 0) return !1;
		let t = this.path[this.path.length - 1];
		return t.values !== void 0 && e in t.values;
	}
	getAnyParentAttr(e) {
		let t = this._keptAttrs;
		for (let n = t.length - 1; n >= 0; n--) if (t[n].name === e) return t[n].value;
	}
	hasAnyParentAttr(e) {
		let t = this._keptAttrs;
		for (let n = t.length - 1; n >= 0; n--) if (t[n].name === e) return !0;
		return !1;
	}
	getPosition() {
		return this.path.length === 0 ? -1 : this.path[this.path.length - 1].position ?? 0;
	}
	getCounter() {
		return this.path.length === 0 ? -1 : this.path[this.path.length - 1].counter ?? 0;
	}
	getIndex() {
		return this.getPosition();
	}
	getDepth() {
		return this.path.length;
	}
	toString(e, t = !0) {
		let n = e || this.separator;
		if (n === this.separator && t === !0) {
			if (this._pathStringCache !== null) return this._pathStringCache;
			let e = this.path.map((e) => e.namespace ? `${e.namespace}:${e.tag}` : e.tag).join(n);
			return this._pathStringCache = e, e;
		}
		return this.path.map((e) => t && e.namespace ? `${e.namespace}:${e.tag}` : e.tag).join(n);
	}
	toArray() {
		return this.path.map((e) => e.tag);
	}
	reset() {
		this._pathStringCache = null, this.path = [], this.siblingStacks = [], this._keptAttrs = [];
	}
	matches(e) {
		let t = e.segments;
		return t.length === 0 ? !1 : e.hasDeepWildcard() ? this._matchWithDeepWildcard(t) : this._matchSimple(t);
	}
	_matchSimple(e) {
		if (this.path.length !== e.length) return !1;
		for (let t = 0; t < e.length; t++) if (!this._matchSegment(e[t], this.path[t], t === this.path.length - 1)) return !1;
		return !0;
	}
	_matchWithDeepWildcard(e) {
		let t = this.path.length - 1, n = e.length - 1;
		for (; n >= 0 && t >= 0;) {
			let r = e[n];
			if (r.type === "deep-wildcard") {
				if (--n < 0) return !0;
				let r = e[n], i = !1;
				for (let e = t; e >= 0; e--) if (this._matchSegment(r, this.path[e], e === this.path.length - 1)) {
					t = e - 1, n--, i = !0;
					break;
				}
				if (!i) return !1;
			} else {
				if (!this._matchSegment(r, this.path[t], t === this.path.length - 1)) return !1;
				t--, n--;
			}
		}
		return n < 0;
	}
	_matchSegment(e, t, n) {
		if (e.tag !== "*" && e.tag !== t.tag || e.namespace !== void 0 && e.namespace !== "*" && e.namespace !== t.namespace || e.attrName !== void 0 && (!n || !t.values || !(e.attrName in t.values) || e.attrValue !== void 0 && String(t.values[e.attrName]) !== String(e.attrValue))) return !1;
		if (e.position !== void 0) {
			if (!n) return !1;
			let r = t.counter ?? 0;
			if (e.position === "first" && r !== 0 || e.position === "odd" && r % 2 != 1 || e.position === "even" && r % 2 != 0 || e.position === "nth" && r !== e.positionValue) return !1;
		}
		return !0;
	}
	matchesAny(e) {
		return e.matchesAny(this);
	}
	snapshot() {
		return {
			path: this.path.map((e) => ({ ...e })),
			siblingStacks: this.siblingStacks.map((e) => e && {
				counts: new Map(e.counts),
				total: e.total
			}),
			keptAttrs: this._keptAttrs.map((e) => ({ ...e }))
		};
	}
	restore(e) {
		this._pathStringCache = null, this.path = e.path.map((e) => ({ ...e })), this.siblingStacks = e.siblingStacks.map((e) => e && {
			counts: new Map(e.counts),
			total: e.total
		}), this._keptAttrs = (e.keptAttrs || []).map((e) => ({ ...e }));
	}
	readOnly() {
		return this._view;
	}
};
// node_modules/is-unsafe/src/contexts/html.js
const pc = [
	{
		id: "html-script-open",
		description: "<script opening tag",
		pattern: /<script[\s>/]/i
	},
	{
		id: "html-script-close",
		description: "<\/script closing tag",
		pattern: /<\/script[\s>]/i
	},
	{
		id: "html-javascript-protocol",
		description: "javascript: URI scheme (with optional whitespace/encoding)",
		pattern: /j[\t\n\r ]*a[\t\n\r ]*v[\t\n\r ]*a[\t\n\r ]*s[\t\n\r ]*c[\t\n\r ]*r[\t\n\r ]*i[\t\n\r ]*p[\t\n\r ]*t[\t\n\r ]*:/i
	},
	{
		id: "html-vbscript-protocol",
		description: "vbscript: URI scheme",
		pattern: /vbscript[\t\n\r ]*:/i
	},
	{
		id: "html-data-html",
		description: "data:text/html URI \u2014 can execute scripts in browsers",
		pattern: /data[\t\n\r ]*:[\t\n\r ]*text\/html/i
	},
	{
		id: "html-data-xhtml",
		description: "data:application/xhtml+xml URI",
		pattern: /data[\t\n\r ]*:[\t\n\r ]*application\/xhtml/i
	},
	{
		id: "html-data-svg",
		description: "data:image/svg+xml URI \u2014 can execute scripts",
		pattern: /data[\t\n\r ]*:[\t\n\r ]*image\/svg\+xml/i
	},
	{
		id: "html-inline-event-handler",
		description: "Inline event handler attributes: onclick=, onerror=, onload=, etc.",
		pattern: /\bon\w{1,30}\s*=/i
	},
	{
		id: "html-entity-obfuscated-script",
		description: "HTML-entity-encoded <script (e.g. &#x3C;script or &lt;script)",
		pattern: /(?:&#x0*3[Cc];?|&#0*60;?|&lt;)\s*script/i
	},
	{
		id: "html-entity-obfuscated-javascript",
		description: "HTML-entity-encoded javascript: (partial \u2014 catches common &#106; or &#x6a; for \"j\")",
		pattern: /(?:&#x0*6[Aa];?|&#0*106;?)\s*(?:&#x0*61;?|a)[\s\S]{0,80}script\s*:/i
	},
	{
		id: "html-style-expression",
		description: "CSS expression() \u2014 IE-era code execution in style attributes",
		pattern: /style[\s\S]{0,20}expression\s*\(/i
	},
	{
		id: "html-object-embed",
		description: "<object or <embed tags that can load active content",
		pattern: /<(?:object|embed)[\s>/]/i
	},
	{
		id: "html-base-tag",
		description: "<base href= \u2014 can hijack all relative URLs on a page",
		pattern: /<base[\s>]/i
	},
	{
		id: "html-meta-refresh",
		description: "<meta http-equiv=\"refresh\" \u2014 can redirect users",
		pattern: /<meta[\s\S]{0,40}http-equiv[\s\S]{0,20}refresh/i
	},
	{
		id: "html-srcdoc",
		description: "srcdoc= attribute on iframes \u2014 embeds HTML that can run scripts",
		pattern: /srcdoc\s*=/i
	},
	{
		id: "html-iframe",
		description: "<iframe tag",
		pattern: /<iframe[\s>/]/i
	},
	{
		id: "html-form",
		description: "<form tag \u2014 can be used for phishing / credential harvesting injection",
		pattern: /<form[\s>/]/i
	}
], mc = [
	{
		id: "xml-cdata-injection",
		description: "CDATA section injection: <![CDATA[ breaks out of text node context",
		pattern: /<!\[CDATA\[/i
	},
	{
		id: "xml-cdata-close",
		description: "CDATA close sequence: ]]> can terminate an enclosing CDATA section",
		pattern: /\]\]>/
	},
	{
		id: "xml-processing-instruction",
		description: "XML processing instruction: <?xml-stylesheet or <?php etc.",
		pattern: /<\?(?:xml[\- ]|php|asp)/i
	},
	{
		id: "xml-doctype-injection",
		description: "DOCTYPE declaration embedded in content \u2014 can define entities",
		pattern: /<!DOCTYPE(?:[\s[]|$)/i
	},
	{
		id: "xml-entity-system",
		description: "SYSTEM keyword \u2014 used in external entity declarations (XXE)",
		pattern: /\bSYSTEM\s+["']/i
	},
	{
		id: "xml-entity-public",
		description: "PUBLIC keyword \u2014 used in external entity declarations (XXE)",
		pattern: /\bPUBLIC\s+["']/i
	},
	{
		id: "xml-entity-declaration",
		description: "<!ENTITY declaration \u2014 defines entities, potential XXE or entity expansion",
		pattern: /<!ENTITY[\s%]/i
	},
	{
		id: "xml-billion-laughs",
		description: "Entity reference chaining / billion laughs: repeated &eX; style references",
		pattern: /(?:&\w{1,20};){3,}/
	},
	{
		id: "xml-namespace-confusion",
		description: "xmlns: attribute injection \u2014 can redefine namespaces to confuse parsers",
		pattern: /\bxmlns(?::\w{1,40})?\s*=/i
	},
	{
		id: "xml-comment-injection",
		description: "<!-- comment injection \u2014 can hide content from some parsers",
		pattern: /<!--/
	},
	{
		id: "xml-comment-close",
		description: "--> closes an enclosing XML comment",
		pattern: /-->/
	},
	{
		id: "xml-pi-close",
		description: "?> closes an enclosing processing instruction",
		pattern: /\?>/
	}
], hc = [
	{
		id: "svg-script-element",
		description: "<script element inside SVG executes JavaScript",
		pattern: /<script[\s>/]/i
	},
	{
		id: "svg-xlink-href-javascript",
		description: "xlink:href with javascript: \u2014 classic SVG XSS via <a> or <use>",
		pattern: /xlink\s*:\s*href\s*=\s*["']?\s*javascript\s*:/i
	},
	{
		id: "svg-href-javascript",
		description: "href= with javascript: in SVG context (<a>, <animate>, etc.)",
		pattern: /href\s*=\s*["']?\s*javascript\s*:/i
	},
	{
		id: "svg-foreignobject",
		description: "<foreignObject embeds HTML inside SVG \u2014 can execute scripts",
		pattern: /<foreignObject[\s>/]/i
	},
	{
		id: "svg-use-external",
		description: "<use xlink:href or href pointing to external resource (non-fragment URL)",
		pattern: /<use[\s\S]{0,60}(?:xlink\s*:\s*)?href\s*=\s*(?:["'][^#]|[^"'#\s>])/i
	},
	{
		id: "svg-animate-href",
		description: "<animate attributeName=\"href\" \u2014 can dynamically change href to javascript:",
		pattern: /<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*href["']/i
	},
	{
		id: "svg-animate-xlinkhref",
		description: "<animate attributeName=\"xlink:href\"",
		pattern: /<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*xlink\s*:\s*href["']/i
	},
	{
		id: "svg-set-javascript",
		description: "<set to=\"javascript:...\" \u2014 sets an attribute to a javascript: URI",
		pattern: /<set[\s\S]{0,80}to\s*=\s*["']?\s*javascript\s*:/i
	},
	{
		id: "svg-event-handler",
		description: "SVG-specific event handler attributes: onload=, onerror=, onactivate=, etc.",
		pattern: /\bon(?:load|error|activate|begin|end|repeat|focus|blur|click|mouse\w{1,20}|key\w{1,20})\s*=/i
	},
	{
		id: "svg-handler-generic",
		description: "Generic on* handler catch-all for SVG attributes",
		pattern: /\bon\w{1,30}\s*=/i
	},
	{
		id: "svg-filter-feimage",
		description: "<feImage href= \u2014 filter primitive that can load external resources",
		pattern: /<feImage[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=/i
	},
	{
		id: "svg-image-external",
		description: "<image xlink:href with http/https or javascript protocol",
		pattern: /<image[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=\s*["']?\s*(?:https?|javascript)\s*:/i
	},
	{
		id: "svg-style-javascript",
		description: "style= attribute containing javascript: (e.g. background:url(javascript:...))",
		pattern: /style\s*=[\s\S]{0,60}javascript\s*:/i
	}
], gc = [
	{
		id: "sql-block-comment-open",
		description: "SQL block comment open: /* ... */ \u2014 unusual in legitimate user text",
		pattern: /\/\*/
	},
	{
		id: "sql-union-select",
		description: "UNION SELECT \u2014 most common SQL injection aggregation attack",
		pattern: /\bUNION\s{1,20}(?:ALL\s{1,20})?SELECT\b/i
	},
	{
		id: "sql-drop-table",
		description: "DROP TABLE \u2014 destructive DDL injection",
		pattern: /\bDROP\s{1,20}TABLE\b/i
	},
	{
		id: "sql-drop-database",
		description: "DROP DATABASE \u2014 destructive DDL injection",
		pattern: /\bDROP\s{1,20}DATABASE\b/i
	},
	{
		id: "sql-insert-into",
		description: "INSERT INTO \u2014 data injection",
		pattern: /\bINSERT\s{1,20}INTO\b/i
	},
	{
		id: "sql-delete-from",
		description: "DELETE FROM \u2014 data deletion injection",
		pattern: /\bDELETE\s{1,20}FROM\b/i
	},
	{
		id: "sql-update-set",
		description: "UPDATE ... SET \u2014 data modification injection",
		pattern: /\bUPDATE\b[\s\S]{1,60}\bSET\b/i
	},
	{
		id: "sql-exec-xp",
		description: "EXEC xp_ \u2014 MSSQL extended stored procedure execution",
		pattern: /\bEXEC(?:UTE)?\s{1,20}xp_/i
	},
	{
		id: "sql-tautology-string",
		description: "Classic string tautology: ' OR '1'='1 or \" OR \"1\"=\"1\"",
		pattern: /'\s{0,10}OR\s{0,10}'[^']{0,20}'\s*=\s*'[^']{0,20}/i
	},
	{
		id: "sql-tautology-numeric",
		description: "Numeric tautology: OR 1=1",
		pattern: /\bOR\s{1,10}1\s*=\s*1\b/i
	},
	{
		id: "sql-always-true-zero",
		description: "Numeric tautology: OR 0=0",
		pattern: /\bOR\s{1,10}0\s*=\s*0\b/i
	},
	{
		id: "sql-sleep-benchmark",
		description: "Time-based blind injection: SLEEP() or BENCHMARK()",
		pattern: /\b(?:SLEEP|BENCHMARK)\s*\(/i
	},
	{
		id: "sql-waitfor-delay",
		description: "MSSQL time-based blind injection: WAITFOR DELAY",
		pattern: /\bWAITFOR\s{1,20}DELAY\b/i
	},
	{
		id: "sql-char-function",
		description: "CHAR() function \u2014 used to obfuscate injected strings",
		pattern: /\bCHAR\s*\(\s*\d{1,3}/i
	},
	{
		id: "sql-information-schema",
		description: "INFORMATION_SCHEMA \u2014 reconnaissance query for table/column enumeration",
		pattern: /\bINFORMATION_SCHEMA\b/i
	}
], _c = [
	{
		id: "shell-path-traversal-unix",
		description: "Unix path traversal: ../  \u2014 climbing the directory tree",
		pattern: /\.\.\//
	},
	{
		id: "shell-path-traversal-windows",
		description: "Windows path traversal: ..\\ \u2014 climbing the directory tree",
		pattern: /\.\.\\/
	},
	{
		id: "shell-path-traversal-encoded",
		description: "URL-encoded path traversal: %2e%2e or %2f variants",
		pattern: /%2e%2e|%2f\.\.|\.\.%2f/i
	},
	{
		id: "shell-null-byte",
		description: "Null byte injection: \\x00 or %00 \u2014 truncates strings in C-backed functions",
		pattern: /\x00|%00/
	},
	{
		id: "shell-semicolon",
		description: "Semicolon command separator: cmd1; cmd2",
		pattern: /;/
	},
	{
		id: "shell-pipe",
		description: "Pipe operator: cmd1 | cmd2",
		pattern: /\|/
	},
	{
		id: "shell-and-operator",
		description: "AND operator: cmd1 && cmd2",
		pattern: /&&/
	},
	{
		id: "shell-or-operator",
		description: "OR operator: cmd1 || cmd2",
		pattern: /\|\|/
	},
	{
		id: "shell-backtick",
		description: "Backtick command substitution: `cmd`",
		pattern: /`/
	},
	{
		id: "shell-dollar-paren",
		description: "Dollar-paren command substitution: $(cmd)",
		pattern: /\$\(/
	},
	{
		id: "shell-dollar-brace",
		description: "Dollar-brace variable expansion: ${var} \u2014 can be abused for injection",
		pattern: /\$\{/
	},
	{
		id: "shell-redirect-out",
		description: "Output redirection: cmd > file or cmd >> file",
		pattern: />{1,2}/
	},
	{
		id: "shell-redirect-in",
		description: "Input redirection: cmd < file",
		pattern: /</
	},
	{
		id: "shell-newline-injection",
		description: "Newline injection: \\n or \\r \u2014 can inject new shell commands",
		pattern: /[\n\r]/
	},
	{
		id: "shell-glob-star",
		description: "Glob expansion: * or ? \u2014 can expand to unintended files",
		pattern: /[/\\][*?]/
	},
	{
		id: "shell-absolute-root",
		description: "Absolute root path injection: string starting with / or \\ (Windows UNC)",
		pattern: /^(?:\/|\\\\)/
	},
	{
		id: "shell-windows-drive",
		description: "Windows drive letter path injection: C:\\ or D:/",
		pattern: /^[a-zA-Z]:[/\\]/
	},
	{
		id: "shell-curl-wget",
		description: "curl/wget with URL or flags \u2014 can exfiltrate data or download payloads",
		pattern: /\b(?:curl|wget)\s+(?:https?:\/\/|ftp:\/\/|-)/i
	}
], vc = [
	{
		id: "redos-nested-quantifier-plus",
		description: "Nested + quantifier inside a group with outer quantifier: (a+)+, (.+b)*, etc.",
		pattern: /\([^)]*\+[^)]*\)[+*]/
	},
	{
		id: "redos-nested-quantifier-star",
		description: "Nested * quantifier: (a*)* or (a*)+ \u2014 catastrophic backtracking",
		pattern: /\([^)]*\*[^)]*\)[*+]/
	},
	{
		id: "redos-nested-groups",
		description: "Doubly nested quantified groups: ((a+)+) \u2014 guaranteed catastrophic",
		pattern: /\(\([^)]{0,40}\)[+*]\)[+*]/
	},
	{
		id: "redos-alternation-overlap",
		description: "Overlapping alternation under quantifier: (a|a)+ \u2014 ambiguous NFA paths",
		pattern: /\(([^|()]{1,20})\|(?:\1)(?:\|[^|()]{1,20}){0,5}\)[+*?]{1,2}/
	},
	{
		id: "redos-star-plus-concat",
		description: "(x*x)+ pattern \u2014 triggers super-linear backtracking",
		pattern: /\([^)]{0,10}\*[^)]{0,10}\)[+*]/
	},
	{
		id: "redos-dot-star-greedy",
		description: "(.*){n,} or (.+){n,} \u2014 repeated greedy dot quantifiers",
		pattern: /\(\.[*+]\)\{?\d/
	},
	{
		id: "redos-large-repetition",
		description: "Very large fixed or range repetition count {1000,} or {1000,n} \u2014 denial of service via backtracking",
		pattern: /\{\d{4,}(?:,\d*)?\}/
	},
	{
		id: "redos-catastrophic-alternation",
		description: "Long alternation with many similar branches \u2014 polynomial backtracking risk",
		pattern: /\([^)]{0,200}(?:\|[^|)]{0,50}){9,}\)/
	}
], yc = "[\"'\\s]*:", bc = [
	{
		id: "nosql-where-operator",
		description: "$where \u2014 executes arbitrary JavaScript server-side in MongoDB",
		pattern: RegExp(`\\$where${yc}`, "i")
	},
	{
		id: "nosql-ne-operator",
		description: "$ne \u2014 \"not equal\" operator used to bypass equality checks",
		pattern: RegExp(`\\$ne${yc}`, "i")
	},
	{
		id: "nosql-gt-operator",
		description: "$gt \u2014 \"greater than\" used to bypass password/value checks",
		pattern: RegExp(`\\$gte?${yc}`, "i")
	},
	{
		id: "nosql-lt-operator",
		description: "$lt / $lte \u2014 \"less than\" bypass variants",
		pattern: RegExp(`\\$lte?${yc}`, "i")
	},
	{
		id: "nosql-regex-operator",
		description: "$regex \u2014 can be used to extract data character by character (blind injection)",
		pattern: RegExp(`\\$regex${yc}`, "i")
	},
	{
		id: "nosql-or-operator",
		description: "$or \u2014 logical OR; used to create always-true conditions",
		pattern: RegExp(`\\$or${yc}\\s*\\[`, "i")
	},
	{
		id: "nosql-and-operator",
		description: "$and \u2014 logical AND operator injection",
		pattern: RegExp(`\\$and${yc}\\s*\\[`, "i")
	},
	{
		id: "nosql-nor-operator",
		description: "$nor \u2014 logical NOR operator injection",
		pattern: RegExp(`\\$nor${yc}\\s*\\[`, "i")
	},
	{
		id: "nosql-exists-operator",
		description: "$exists \u2014 can enumerate fields to determine schema",
		pattern: RegExp(`\\$exists${yc}`, "i")
	},
	{
		id: "nosql-in-operator",
		description: "$in \u2014 matches any value in a list; can enumerate values",
		pattern: RegExp(`\\$in${yc}\\s*\\[`, "i")
	},
	{
		id: "nosql-expr-operator",
		description: "$expr \u2014 allows aggregation expressions in queries (MongoDB 3.6+)",
		pattern: RegExp(`\\$expr${yc}`, "i")
	},
	{
		id: "nosql-function-operator",
		description: "$function \u2014 executes arbitrary JavaScript in MongoDB 4.4+",
		pattern: RegExp(`\\$function${yc}`, "i")
	},
	{
		id: "nosql-accumulator-operator",
		description: "$accumulator \u2014 custom aggregation with arbitrary JS execution",
		pattern: RegExp(`\\$accumulator${yc}`, "i")
	},
	{
		id: "nosql-proto-pollution",
		description: "__proto__ \u2014 prototype pollution via object key injection",
		pattern: /__proto__/
	},
	{
		id: "nosql-constructor-prototype",
		description: "constructor.prototype \u2014 alternative prototype pollution vector (dot notation or JSON key)",
		pattern: /constructor[\s"':.,{\[]*prototype/i
	},
	{
		id: "nosql-proto-bracket",
		description: "[\"__proto__\"] \u2014 bracket-notation prototype pollution",
		pattern: /\[["']__proto__["']\]/
	}
], xc = [
	{
		id: "log-crlf-injection",
		description: "CRLF injection: literal \\r or \\n embeds fake log lines",
		pattern: /[\r\n]/
	},
	{
		id: "log-url-encoded-crlf",
		description: "URL-encoded CRLF: %0d, %0a, %0D, %0A \u2014 decoded by some log parsers",
		pattern: /%0[dDaA]/
	},
	{
		id: "log-unicode-newline",
		description: "Unicode newline variants: U+2028 (line separator), U+2029 (paragraph separator)",
		pattern: /[\u2028\u2029]/
	},
	{
		id: "log-log4shell-jndi",
		description: "Log4Shell: ${jndi:...} triggers remote code execution in Apache Log4j",
		pattern: /\$\{jndi\s*:/i
	},
	{
		id: "log-log4shell-obfuscated",
		description: "Obfuscated Log4Shell: ${::-j}... lookup-bypass prefix used to evade WAF detection",
		pattern: /\$\{::-/
	},
	{
		id: "log-log4j-lookup",
		description: "Log4j lookup syntax: ${env:...}, ${sys:...}, ${ctx:...} \u2014 data exfiltration",
		pattern: /\$\{(?:env|sys|ctx|main|map|sd|web|docker|k8s|spring)\s*:/i
	},
	{
		id: "log-ssti-double-brace",
		description: "SSTI double-brace: {{expression}} \u2014 Jinja2, Twig, Handlebars, etc.",
		pattern: /\{\{[\s\S]{0,80}\}\}/
	},
	{
		id: "log-ssti-hash-brace",
		description: "SSTI hash-brace: #{expression} \u2014 Thymeleaf, Velocity, Ruby ERB",
		pattern: /#\{[\s\S]{0,80}\}/
	},
	{
		id: "log-ssti-dollar-brace",
		description: "SSTI/EL injection: ${expression with operators or method calls} \u2014 JSP EL, Freemarker, SpEL",
		pattern: /\$\{[^}]*(?:\.|\(|\*|\+|\bclass\b|\bruntime\b|\bprocess\b|\bexec\b)[^}]{0,80}\}/i
	},
	{
		id: "log-ssti-percent-tag",
		description: "SSTI ERB/ASP tag: <%= expression %> \u2014 Ruby ERB, ASP",
		pattern: /<%=[\s\S]{0,80}%>/
	},
	{
		id: "log-null-byte",
		description: "Null byte: \\x00 or %00 \u2014 can truncate log entries in C-backed loggers",
		pattern: /\x00|%00/
	},
	{
		id: "log-ansi-escape",
		description: "ANSI escape sequence: ESC[ \u2014 can manipulate terminal output when logs are tailed",
		pattern: /\x1b\[/
	}
], Sc = [
	{
		id: "sql-line-comment",
		description: "SQL line comment: -- followed by whitespace or end of string",
		pattern: /--(?:\s|$)/
	},
	{
		id: "sql-stacked-query",
		description: "Stacked queries: semicolon immediately followed by a SQL keyword",
		pattern: /;\s{0,10}(?:SELECT|INSERT|UPDATE|DELETE|DROP|CREATE|ALTER|EXEC)\b/i
	},
	{
		id: "sql-hex-encoding",
		description: "Hex-encoded string injection: 0x41414141 style (MySQL)",
		pattern: /\b0x[0-9a-f]{4,}/i
	}
], Cc = [...gc, ...Sc], wc = Object.freeze({
	colon: ":",
	Tab: "	",
	NewLine: "\n"
}), Tc = /&(?:#[xX]0*([0-9a-fA-F]{1,6});?|#0*([0-9]{1,7});?|([a-zA-Z][a-zA-Z0-9]{1,15});)/g;
function decodeEntities(e) {
	return e.indexOf("&") === -1 ? e : e.replace(Tc, (e, t, n, r) => {
		if (r !== void 0) return Object.prototype.hasOwnProperty.call(wc, r) ? wc[r] : e;
		let i = t === void 0 ? parseInt(n, 10) : parseInt(t, 16);
		return !Number.isFinite(i) || i > 1114111 ? e : String.fromCodePoint(i);
	});
}
pc.label = "HTML", mc.label = "XML", hc.label = "SVG", pc.decodeEntities = !0, mc.decodeEntities = !0, hc.decodeEntities = !0, gc.label = "SQL", Cc.label = "SQL-STRICT", _c.label = "SHELL", vc.label = "REDOS", bc.label = "NOSQL", xc.label = "LOG", Object.freeze({
	HTML: pc,
	XML: mc,
	SVG: hc,
	SQL: gc,
	"SQL-STRICT": Cc,
	SHELL: _c,
	REDOS: vc,
	NOSQL: bc,
	LOG: xc
});
function assertContext(e) {
	if (!(e instanceof RegExp)) {
		if (Array.isArray(e)) {
			if (e.length === 0) throw TypeError("is-unsafe: context must not be an empty array");
			if (Array.isArray(e[0])) {
				for (let t of e) if (!Array.isArray(t) || t.length === 0) throw TypeError("is-unsafe: each context in the array must be a non-empty pattern array (PatternList)");
			}
		} else throw TypeError(`is-unsafe: second argument must be a PatternList (e.g. HTML), an array of PatternLists (e.g. [HTML, XML]), or a RegExp. Got: ${typeof e}`);
	}
}
function decodedCopy(e, t) {
	if (!t.decodeEntities) return null;
	let n = decodeEntities(e);
	return n === e ? null : n;
}
function matchList(e, t) {
	let n = t.label ?? "CUSTOM", r = decodedCopy(e, t);
	for (let i of t) if (i.pattern.test(e) || r !== null && i.pattern.test(r)) return {
		context: n,
		id: i.id,
		description: i.description,
		pattern: i.pattern
	};
	return null;
}
function isUnsafe(e, t) {
	(function(e) {
		if (typeof e != "string") throw TypeError(`is-unsafe: first argument must be a string, got ${typeof e}`);
	})(e), assertContext(t);
	let { lists: n, regex: r } = t instanceof RegExp ? {
		lists: null,
		regex: t
	} : Array.isArray(t[0]) ? {
		lists: t,
		regex: null
	} : {
		lists: [t],
		regex: null
	};
	if (r) return r.test(e);
	for (let t of n) if (matchList(e, t) !== null) return !0;
	return !1;
}
// node_modules/fast-xml-parser/src/xmlparser/OrderedObjParser.js
function extractRawAttributes(e, t) {
	if (!e) return {};
	let n = t.attributesGroupName ? e[t.attributesGroupName] : e;
	if (!n) return {};
	let r = {};
	for (let e in n) if (e.startsWith(t.attributeNamePrefix)) {
		let i = e.substring(t.attributeNamePrefix.length);
		r[i] = n[e];
	} else r[e] = n[e];
	return r;
}
function extractNamespace(e) {
	if (!e || typeof e != "string") return;
	let t = e.indexOf(":");
	if (t !== -1 && t > 0) {
		let n = e.substring(0, t);
		if (n !== "xmlns") return n;
	}
}
var OrderedObjParser = class {
	constructor(e, t) {
		this.options = e, this.currentNode = null, this.tagsNodeStack = [], this.parseXml = parseXml, this.parseTextData = parseTextData, this.resolveNameSpace = resolveNameSpace, this.buildAttributesMap = buildAttributesMap, this.isItStopNode = isItStopNode, this.replaceEntitiesValue = replaceEntitiesValue$1, this.readStopNodeData = readStopNodeData, this.saveTextToParentTag = saveTextToParentTag, this.addChild = addChild, this.ignoreAttributesFn = getIgnoreAttributesFn$1(this.options.ignoreAttributes), this.entityExpansionCount = 0, this.currentExpandedLength = 0, this.doctypefound = !1;
		let n = { ...hs };
		this.options.entityDecoder ? this.entityDecoder = this.options.entityDecoder : (typeof this.options.htmlEntities == "object" ? n = this.options.htmlEntities : this.options.htmlEntities === !0 && (n = {
			...gs,
			...ms
		}), this.entityDecoder = new EntityDecoder({
			namedEntities: {
				...n,
				...t
			},
			numericAllowed: this.options.htmlEntities,
			limit: {
				maxTotalExpansions: this.options.processEntities.maxTotalExpansions,
				maxExpandedLength: this.options.processEntities.maxExpandedLength,
				applyLimitsTo: this.options.processEntities.appliesTo
			},
			onInputEntity: (e, t) => isUnsafe(t, [pc, mc]) ? _s.BLOCK : _s.ALLOW
		})), this.matcher = new Matcher(), this.readonlyMatcher = this.matcher.readOnly(), this.isCurrentNodeStopNode = !1, this.stopNodeExpressionsSet = new ExpressionSet();
		let r = this.options.stopNodes;
		if (r && r.length > 0) {
			for (let e = 0; e < r.length; e++) {
				let t = r[e];
				typeof t == "string" ? this.stopNodeExpressionsSet.add(new Expression(t)) : t instanceof Expression && this.stopNodeExpressionsSet.add(t);
			}
			this.stopNodeExpressionsSet.seal();
		}
	}
};
function parseTextData(e, t, n, r, i, a, o) {
	let s = this.options;
	if (e !== void 0 && (s.trimValues && !r && (e = e.trim()), e.length > 0)) {
		o || (e = this.replaceEntitiesValue(e, t, n));
		let r = s.jPath ? n.toString() : n, c = s.tagValueProcessor(t, e, r, i, a);
		return c == null ? e : typeof c != typeof e || c !== e ? c : s.trimValues || e.trim() === e ? parseValue(e, s.parseTagValue, s.numberParseOptions) : e;
	}
}
function resolveNameSpace(e) {
	if (this.options.removeNSPrefix) {
		let t = e.split(":"), n = e.charAt(0) === "/" ? "/" : "";
		if (t[0] === "xmlns") return "";
		t.length === 2 && (e = n + t[1]);
	}
	return e;
}
const Ec = /([^\s=]+)\s*(=\s*(?:"([^"]*)"|'([^']*)'))?/gm;
function attrValue(e) {
	return e[3] === void 0 ? e[4] : e[3];
}
function buildAttributesMap(e, t, n, r = !1) {
	let i = this.options;
	if (r === !0 || i.ignoreAttributes !== !0 && typeof e == "string") {
		let r = getAllMatches(e, Ec), a = r.length, o = {}, s = Array(a), c = !1, l = {};
		for (let e = 0; e < a; e++) {
			let t = this.resolveNameSpace(r[e][1]), a = attrValue(r[e]);
			if (t.length && a !== void 0) {
				let r = a;
				i.trimValues && (r = r.trim()), r = this.replaceEntitiesValue(r, n, this.readonlyMatcher), s[e] = r, l[t] = r, c = !0;
			}
		}
		c && typeof t == "object" && t.updateCurrent && t.updateCurrent(l);
		let u = i.jPath ? t.toString() : this.readonlyMatcher, d = !1;
		for (let e = 0; e < a; e++) {
			let t = this.resolveNameSpace(r[e][1]);
			if (this.ignoreAttributesFn(t, u)) continue;
			let n = i.attributeNamePrefix + t;
			if (t.length) {
				if (i.transformAttributeName && (n = i.transformAttributeName(n)), n = sanitizeName(n, i), attrValue(r[e]) !== void 0) {
					let r = s[e], a = i.attributeValueProcessor(t, r, u);
					a == null ? o[n] = r : typeof a != typeof r || a !== r ? o[n] = a : o[n] = parseValue(r, i.parseAttributeValue, i.numberParseOptions), d = !0;
				} else i.allowBooleanAttributes && (o[n] = !0, d = !0);
			}
		}
		if (!d) return;
		if (i.attributesGroupName && !i.preserveOrder) {
			let e = {};
			return e[i.attributesGroupName] = o, e;
		}
		return o;
	}
}
const parseXml = function(e) {
	let t = this.options, n = t.captureMetaData ? [] : void 0;
	e = e.replace(/\r\n?/g, t.captureMetaData ? (e, t) => (e.length === 2 && n.push(t - n.length), "\n") : "\n");
	let r = new XmlNode("!xml"), i = r, a = "";
	this.matcher.reset(), this.entityDecoder.reset(), this.entityExpansionCount = 0, this.currentExpandedLength = 0, this.doctypefound = !1;
	let o = new DocTypeReader(t.processEntities), s = e.length;
	for (let c = 0; c < s; c++) if (e[c] === "<") {
		let l = e.charCodeAt(c + 1);
		if (l === 47) {
			let o = findClosingIndex(e, ">", c, "Closing Tag is not closed."), s = e.substring(c + 2, o).trim();
			if (t.removeNSPrefix) {
				let e = s.indexOf(":");
				e !== -1 && (s = s.substr(e + 1));
			}
			s = transformTagName(t.transformTagName, s, "", t).tagName, i && (a = this.saveTextToParentTag(a, i, this.readonlyMatcher));
			let l = this.matcher.getCurrentTag();
			if (s && t.unpairedTagsSet.has(s)) throw Error(`Unpaired tag can not be used as closing tag: </${s}>`);
			l && t.unpairedTagsSet.has(l) && (this.matcher.pop(), this.tagsNodeStack.pop()), this.matcher.pop(), this.isCurrentNodeStopNode = !1, i = this.tagsNodeStack.pop() || r, t.captureMetaData && i && i.addEndIndex(getOriginalIndex(o + 1, n)), a = "", c = o;
		} else if (l === 63) {
			let r = readTagExp(e, c, !1, "?>");
			if (!r) throw Error("Pi Tag is not closed.");
			a = this.saveTextToParentTag(a, i, this.readonlyMatcher);
			let s = this.buildAttributesMap(r.tagExp, this.matcher, r.tagName, !0);
			if (s) {
				let e = s[this.options.attributeNamePrefix + "version"];
				this.entityDecoder.setXmlVersion(Number(e) || 1), o.setXmlVersion(Number(e) || 1);
			}
			if (!(t.ignoreDeclaration && r.tagName === "?xml" || t.ignorePiTags)) {
				let e = new XmlNode(r.tagName);
				e.add(t.textNodeName, ""), r.tagName !== r.tagExp && r.attrExpPresent && t.ignoreAttributes !== !0 && (e[":@"] = s);
				let a = t.captureMetaData ? getOriginalIndex(c, n) : c;
				this.addChild(i, e, this.readonlyMatcher, a), t.captureMetaData && i.addEndIndex(getOriginalIndex(r.closeIndex + 2, n));
			}
			c = r.closeIndex + 1;
		} else if (l === 33 && e.charCodeAt(c + 2) === 45 && e.charCodeAt(c + 3) === 45) {
			let n = findClosingIndex(e, "-->", c + 4, "Comment is not closed.");
			if (t.commentPropName) {
				let r = e.substring(c + 4, n - 2);
				a = this.saveTextToParentTag(a, i, this.readonlyMatcher), i.add(t.commentPropName, [{ [t.textNodeName]: r }]);
			}
			c = n;
		} else if (l === 33 && e.charCodeAt(c + 2) === 68) {
			if (this.doctypefound) throw Error("Multiple DOCTYPE declarations found.");
			this.doctypefound = !0;
			let t = o.readDocType(e, c);
			this.entityDecoder.addInputEntities(t.entities), c = t.i;
		} else if (l === 33 && e.charCodeAt(c + 2) === 91) {
			let n = findClosingIndex(e, "]]>", c, "CDATA is not closed.") - 2, r = e.substring(c + 9, n);
			a = this.saveTextToParentTag(a, i, this.readonlyMatcher);
			let o = this.parseTextData(r, i.tagname, this.readonlyMatcher, !0, !1, !0, !0);
			o ??= "", t.cdataPropName ? i.add(t.cdataPropName, [{ [t.textNodeName]: r }]) : i.add(t.textNodeName, o), c = n + 2;
		} else {
			let o = readTagExp(e, c, t.removeNSPrefix);
			if (!o) {
				let t = e.substring(Math.max(0, c - 50), Math.min(s, c + 50));
				throw Error(`readTagExp returned undefined at position ${c}. Context: "${t}"`);
			}
			let l = o.tagName, u = o.rawTagName, d = o.tagExp, f = o.attrExpPresent, p = o.closeIndex;
			if ({tagName: l, tagExp: d} = transformTagName(t.transformTagName, l, d, t), t.strictReservedNames && (l === t.commentPropName || l === t.cdataPropName || l === t.textNodeName || l === t.attributesGroupName)) throw Error(`Invalid tag name: ${l}`);
			i && a && i.tagname !== "!xml" && (a = this.saveTextToParentTag(a, i, this.readonlyMatcher, !1));
			let m = i;
			m && t.unpairedTagsSet.has(m.tagname) && (i = this.tagsNodeStack.pop(), this.matcher.pop());
			let h = !1;
			d.length > 0 && d.lastIndexOf("/") === d.length - 1 && (h = !0, l[l.length - 1] === "/" ? (l = l.substr(0, l.length - 1), d = l) : d = d.substr(0, d.length - 1), f = l !== d);
			let g = null, _;
			_ = extractNamespace(u), l !== r.tagname && this.matcher.push(l, {}, _), l !== d && f && (g = this.buildAttributesMap(d, this.matcher, l)) && extractRawAttributes(g, t), l !== r.tagname && (this.isCurrentNodeStopNode = this.isItStopNode());
			let v = t.captureMetaData ? getOriginalIndex(c, n) : c;
			if (this.isCurrentNodeStopNode) {
				let r = "";
				if (h) c = o.closeIndex;
				else if (t.unpairedTagsSet.has(l)) c = o.closeIndex;
				else {
					let t = this.readStopNodeData(e, u, p + 1);
					if (!t) throw Error(`Unexpected end of ${u}`);
					c = t.i, r = t.tagContent;
				}
				let a = new XmlNode(l);
				g && (a[":@"] = g), a.add(t.textNodeName, r), this.matcher.pop(), this.isCurrentNodeStopNode = !1, this.addChild(i, a, this.readonlyMatcher, v), t.captureMetaData && i.addEndIndex(getOriginalIndex(c + 1, n));
			} else {
				if (h) {
					({tagName: l, tagExp: d} = transformTagName(t.transformTagName, l, d, t));
					let e = new XmlNode(l);
					g && (e[":@"] = g), this.addChild(i, e, this.readonlyMatcher, v), t.captureMetaData && i.addEndIndex(getOriginalIndex(p + 1, n)), this.matcher.pop(), this.isCurrentNodeStopNode = !1;
				} else if (t.unpairedTagsSet.has(l)) {
					let e = new XmlNode(l);
					g && (e[":@"] = g), this.addChild(i, e, this.readonlyMatcher, v), t.captureMetaData && i.addEndIndex(getOriginalIndex(o.closeIndex + 1, n)), this.matcher.pop(), this.isCurrentNodeStopNode = !1, c = o.closeIndex;
					continue;
				} else {
					let e = new XmlNode(l);
					if (this.tagsNodeStack.length > t.maxNestedTags) throw Error("Maximum nested tags exceeded");
					this.tagsNodeStack.push(i), g && (e[":@"] = g), this.addChild(i, e, this.readonlyMatcher, v), i = e;
				}
				a = "", c = p;
			}
		}
	} else a += e[c];
	return r.child;
};
function getOriginalIndex(e, t) {
	let n = 0, r = t.length;
	for (; n < r;) {
		let i = Math.floor((n + r) / 2);
		t[i] < e ? n = i + 1 : r = i;
	}
	return e + n;
}
function addChild(e, t, n, r) {
	this.options.captureMetaData || (r = void 0);
	let i = this.options.jPath ? n.toString() : n, a = this.options.updateTag(t.tagname, i, t[":@"]);
	a === !1 || (typeof a == "string" && (t.tagname = a), e.addChild(t, r));
}
function replaceEntitiesValue$1(e, t, n) {
	let r = this.options.processEntities;
	if (!r || !r.enabled) return e;
	if (r.allowedTags) {
		let i = this.options.jPath ? n.toString() : n;
		if (!(Array.isArray(r.allowedTags) ? r.allowedTags.includes(t) : r.allowedTags(t, i))) return e;
	}
	if (r.tagFilter) {
		let i = this.options.jPath ? n.toString() : n;
		if (!r.tagFilter(t, i)) return e;
	}
	return this.entityDecoder.decode(e);
}
function saveTextToParentTag(e, t, n, r) {
	return e &&= (r === void 0 && (r = t.child.length === 0), (e = this.parseTextData(e, t.tagname, n, !1, t[":@"] ? Object.keys(t[":@"]).length !== 0 : !1, r)) !== void 0 && e !== "" && t.add(this.options.textNodeName, e), "");
}
function isItStopNode() {
	return this.stopNodeExpressionsSet.size !== 0 && this.matcher.matchesAny(this.stopNodeExpressionsSet);
}
function tagExpWithClosingIndex(e, t, n = ">") {
	let r = e.length, i = n.charCodeAt(0), a = n.length > 1 ? n.charCodeAt(1) : -1, o = "", s = t;
	for (let n = t; n < r; n++) {
		let t = e.charCodeAt(n);
		if (t === 34 || t === 39) {
			if ((n = e.indexOf(e[n], n + 1)) === -1) return;
		} else if (t === i) {
			if (a !== -1) {
				if (e.charCodeAt(n + 1) === a) return o += e.substring(s, n), {
					data: o,
					index: n
				};
			} else return o += e.substring(s, n), {
				data: o,
				index: n
			};
		} else t === 9 && (o += e.substring(s, n) + " ", s = n + 1);
	}
}
function findClosingIndex(e, t, n, r) {
	let i = e.indexOf(t, n);
	if (i === -1) throw Error(r);
	return i + t.length - 1;
}
function findClosingChar(e, t, n, r) {
	let i = e.indexOf(t, n);
	if (i === -1) throw Error(r);
	return i;
}
function readTagExp(e, t, n, r = ">") {
	let i = tagExpWithClosingIndex(e, t + 1, r);
	if (!i) return;
	let a = i.data, o = i.index, s = a.search(/\s/), c = a, l = !0;
	s !== -1 && (c = a.substring(0, s), a = a.substring(s + 1).trimStart());
	let u = c;
	if (n) {
		let e = c.indexOf(":");
		e !== -1 && (c = c.substr(e + 1), l = c !== i.data.substr(e + 1));
	}
	return {
		tagName: c,
		tagExp: a,
		closeIndex: o,
		attrExpPresent: l,
		rawTagName: u
	};
}
function readStopNodeData(e, t, n) {
	let r = n, i = 1, a = !1, o = -1, s = e.length;
	for (; n < s; n++) if (e[n] === "<") {
		let s = e.charCodeAt(n + 1);
		if (s === 47) {
			let a = findClosingChar(e, ">", n, `${t} is not closed`);
			if (e.substring(n + 2, a).trim() === t && --i === 0) return {
				tagContent: e.substring(r, n),
				i: a
			};
			n = a;
		} else if (s === 63) n = findClosingIndex(e, "?>", n + 1, "StopNode is not closed.");
		else if (s === 33 && e.charCodeAt(n + 2) === 45 && e.charCodeAt(n + 3) === 45) n = findClosingIndex(e, "-->", n + 3, "StopNode is not closed.");
		else if (s === 33 && e.charCodeAt(n + 2) === 91) n = findClosingIndex(e, "]]>", n, "StopNode is not closed.") - 2;
		else {
			let r = a ? void 0 : readTagExp(e, n, !1);
			if (r) r.tagName === t && r.tagExp[r.tagExp.length - 1] !== "/" && i++, n = r.closeIndex;
			else {
				if (a = !0, o < n && (o = e.indexOf(">", n)) === -1) return;
				let r = e.indexOf("<", n + 1);
				if (r === -1 || r > o) {
					let r = e.substring(n + 1, o), a = r.search(/\s/);
					(a === -1 ? r : r.substring(0, a)) === t && r[r.length - 1] !== "/" && i++, n = o;
				}
			}
		}
	}
}
function parseValue(e, t, n) {
	if (t && typeof e == "string") {
		let t = e.trim();
		return t === "true" || t !== "false" && toNumber(e, n);
	}
	return e === void 0 ? "" : e;
}
function transformTagName(e, t, n, r) {
	if (e) {
		let r = e(t);
		n === t && (n = r), t = r;
	}
	return t = sanitizeName(t, r), {
		tagName: t,
		tagExp: n
	};
}
function sanitizeName(e, t) {
	if (fs.includes(e)) throw Error(`[SECURITY] Invalid name: "${e}" is a reserved JavaScript keyword that could cause prototype pollution`);
	return ds.includes(e) ? t.onDangerousProperty(e) : e;
}
// node_modules/fast-xml-parser/src/xmlparser/node2json.js
const el = XmlNode.getMetaDataSymbol();
function stripAttributePrefix(e, t) {
	if (!e || typeof e != "object") return {};
	if (!t) return e;
	let n = {};
	for (let r in e) if (r.startsWith(t)) {
		let i = r.substring(t.length);
		n[i] = e[r];
	} else n[r] = e[r];
	return n;
}
function prettify(e, t, n, r) {
	return compress(e, t, n, r);
}
function compress(e, t, n, r) {
	let i, a = {};
	for (let o = 0; o < e.length; o++) {
		let s = e[o], c = propName$1(s);
		if (c !== void 0 && c !== t.textNodeName) {
			let e = stripAttributePrefix(s[":@"] || {}, t.attributeNamePrefix);
			n.push(c, e);
		}
		if (c === t.textNodeName) i === void 0 ? i = s[c] : i += "" + s[c];
		else if (c !== void 0 && s[c]) {
			let e = compress(s[c], t, n, r), i = isLeafTag(e, t);
			if (Object.keys(e).length === 0 && t.alwaysCreateTextNode && (e[t.textNodeName] = ""), s[":@"] ? assignAttributes(e, s[":@"], r, t) : Object.keys(e).length === 1 && e[t.textNodeName] !== void 0 && !t.alwaysCreateTextNode ? e = e[t.textNodeName] : Object.keys(e).length === 0 && (t.alwaysCreateTextNode ? e[t.textNodeName] = "" : e = ""), s[el] !== void 0 && typeof e == "object" && e && (e[el] = s[el]), a[c] !== void 0 && Object.prototype.hasOwnProperty.call(a, c)) Array.isArray(a[c]) || (a[c] = [a[c]]), a[c].push(e);
			else {
				let n = t.jPath ? r.toString() : r;
				a[c] = t.isArray(c, n, i) ? [e] : e;
			}
			c !== void 0 && c !== t.textNodeName && n.pop();
		}
	}
	return typeof i == "string" ? i.length > 0 && (a[t.textNodeName] = i) : i !== void 0 && (a[t.textNodeName] = i), a;
}
function propName$1(e) {
	let t = Object.keys(e);
	for (let e = 0; e < t.length; e++) {
		let n = t[e];
		if (n !== ":@") return n;
	}
}
function assignAttributes(e, t, n, r) {
	if (t) {
		let i = Object.keys(t), a = i.length;
		for (let o = 0; o < a; o++) {
			let a = i[o], s = a.startsWith(r.attributeNamePrefix) ? a.substring(r.attributeNamePrefix.length) : a, c = r.jPath ? n.toString() + "." + s : n;
			e[a] = r.isArray(a, c, !0, !0) ? [t[a]] : t[a];
		}
	}
}
function isLeafTag(e, t) {
	let { textNodeName: n } = t, r = Object.keys(e).length;
	return !!(r === 0 || r === 1 && (e[n] || typeof e[n] == "boolean" || e[n] === 0));
}
// node_modules/fast-xml-parser/src/xmlparser/XMLParser.js
var XMLParser = class {
	constructor(e) {
		this.externalEntities = {}, this.options = buildOptions(e);
	}
	parse(e, t) {
		if (typeof e != "string" && e.toString) e = e instanceof Uint8Array && !(typeof Buffer < "u" && Buffer.isBuffer(e)) ? new TextDecoder("utf-8", { ignoreBOM: !0 }).decode(e) : e.toString();
		else if (typeof e != "string") throw Error("XML data is accepted in String or Bytes[] form.");
		if (t) {
			t === !0 && (t = {});
			let n = validate(e, t);
			if (n !== !0) throw Error(`${n.err.msg}:${n.err.line}:${n.err.col}`);
		}
		let n = new OrderedObjParser(this.options, this.externalEntities), r = n.parseXml(e);
		return this.options.preserveOrder || r === void 0 ? r : prettify(r, this.options, n.matcher, n.readonlyMatcher);
	}
	addEntity(e, t) {
		if (t.indexOf("&") !== -1) throw Error("Entity value can't have '&'");
		if (e.indexOf("&") !== -1 || e.indexOf(";") !== -1) throw Error("An entity must be set without '&' and ';'. Eg. use '#xD' for '&#xD;'");
		if (t === "&") throw Error("An entity with value '&' is not permitted");
		this.externalEntities[e] = t;
	}
	static getMetaDataSymbol() {
		return XmlNode.getMetaDataSymbol();
	}
};
// node_modules/fast-xml-builder/src/util.js
function valToStr(e) {
	return typeof e == "number" && Object.is(e, -0) ? "-0" : String(e);
}
function safeComment(e) {
	return valToStr(e).replace(/--/g, "- -").replace(/--/g, "- -").replace(/-$/, "- ");
}
function safeCdata(e) {
	return valToStr(e).replace(/\]\]>/g, "]]]]><![CDATA[>");
}
function escapeAttribute(e) {
	return valToStr(e).replace(/"/g, "&quot;").replace(/'/g, "&apos;");
}
function resolveName(e, t, n, r, i) {
	if (!n.sanitizeName) return e;
	let a = !t && e[0] === "?", o = a ? e.slice(1) : e;
	if (i(o)) return e;
	let s = n.sanitizeName(o, {
		isAttribute: t,
		matcher: r.readOnly()
	});
	if (typeof s != "string" || !i(s)) throw Error(`sanitizeName returned an invalid XML name for "${o}"`);
	return a ? "?" + s : s;
}
function detectXmlVersionFromArray(e, t) {
	if (!Array.isArray(e) || e.length === 0) return "1.0";
	let n = e[0];
	if (propName(n) === "?xml") {
		let e = n[":@"];
		if (e) {
			let n = t.attributeNamePrefix + "version";
			if (e[n]) return e[n];
		}
	}
	return "1.0";
}
function toXml(e, t) {
	let n = "";
	t.format && (n = "\n");
	let r = [];
	if (t.stopNodes && Array.isArray(t.stopNodes)) for (let e = 0; e < t.stopNodes.length; e++) {
		let n = t.stopNodes[e];
		typeof n == "string" ? r.push(new Expression(n)) : n instanceof Expression && r.push(n);
	}
	let i = detectXmlVersionFromArray(e, t), a = createValidator("qName", { xmlVersion: i }), o = new Matcher();
	return arrToStr(e, t, n, o, r, a);
}
function arrToStr(e, t, n, r, i, a) {
	let o = "", s = !1;
	if (t.maxNestedTags && r.getDepth() > t.maxNestedTags) throw Error("Maximum nested tags exceeded");
	if (!Array.isArray(e)) {
		if (e != null) {
			let n = valToStr(e);
			return n = replaceEntitiesValue(n, t);
		}
		return "";
	}
	for (let c = 0; c < e.length; c++) {
		let l = e[c], u = propName(l);
		if (u === void 0) continue;
		let d = u === t.textNodeName || u === t.cdataPropName || u === t.commentPropName ? u : resolveName(u, !1, t, r, a), f = extractAttributeValues(l[":@"], t);
		r.push(d, f);
		let p = checkStopNode(r, i);
		if (d === t.textNodeName) {
			let e = l[u];
			p || (e = t.tagValueProcessor(d, e), e = replaceEntitiesValue(e, t)), e = valToStr(e), s && (o += n), o += e, s = !1, r.pop();
			continue;
		}
		if (d === t.cdataPropName) {
			s && (o += n);
			let e = safeCdata(l[u][0][t.textNodeName]);
			o += `<![CDATA[${e}]]>`, s = !1, r.pop();
			continue;
		}
		if (d === t.commentPropName) {
			let e = safeComment(l[u][0][t.textNodeName]);
			o += n + `<!--${e}-->`, s = !0, r.pop();
			continue;
		}
		if (d[0] === "?") {
			let e = attr_to_str(l[":@"], t, p, r, a);
			o += (d === "?xml" ? "" : n) + `<${d}${e}?>`, s = !0, r.pop();
			continue;
		}
		let m = n;
		m !== "" && (m += t.indentBy);
		let h = n + `<${d}${attr_to_str(l[":@"], t, p, r, a)}`, g;
		g = p ? getRawContent(l[u], t, r.getDepth()) : arrToStr(l[u], t, m, r, i, a), t.unpairedTags.indexOf(d) === -1 ? (!g || g.length === 0) && t.suppressEmptyNode ? o += h + "/>" : g && g.endsWith(">") ? o += h + `>${g}${n}</${d}>` : (o += h + ">", g && n !== "" && (g.includes("/>") || g.includes("</")) ? o += n + t.indentBy + g + n : o += g, o += `</${d}>`) : t.suppressUnpairedNode ? o += h + ">" : o += h + "/>", s = !0, r.pop();
	}
	return o;
}
function extractAttributeValues(e, t) {
	if (!e || t.ignoreAttributes) return null;
	let n = {}, r = !1;
	for (let i in e) {
		if (!Object.prototype.hasOwnProperty.call(e, i)) continue;
		let a = i.startsWith(t.attributeNamePrefix) ? i.substr(t.attributeNamePrefix.length) : i;
		n[a] = escapeAttribute(e[i]), r = !0;
	}
	return r ? n : null;
}
function getRawContent(e, t, n = 0) {
	if (t.maxNestedTags && n > t.maxNestedTags) throw Error("Maximum nested tags exceeded");
	if (!Array.isArray(e)) return e == null ? "" : valToStr(e);
	let r = "";
	for (let i = 0; i < e.length; i++) {
		let a = e[i], o = propName(a);
		if (o === t.textNodeName) r += valToStr(a[o]);
		else if (o === t.cdataPropName) r += a[o][0][t.textNodeName];
		else if (o === t.commentPropName) r += a[o][0][t.textNodeName];
		else if (!(o && o[0] === "?") && o) {
			let e = attr_to_str_raw(a[":@"], t), i = getRawContent(a[o], t, n + 1);
			!i || i.length === 0 ? r += `<${o}${e}/>` : r += `<${o}${e}>${i}</${o}>`;
		}
	}
	return r;
}
function attr_to_str_raw(e, t) {
	let n = "";
	if (e && !t.ignoreAttributes) for (let r in e) {
		if (!Object.prototype.hasOwnProperty.call(e, r)) continue;
		let i = e[r];
		i === !0 && t.suppressBooleanAttributes ? n += ` ${r.substr(t.attributeNamePrefix.length)}` : n += ` ${r.substr(t.attributeNamePrefix.length)}="${escapeAttribute(i)}"`;
	}
	return n;
}
function propName(e) {
	let t = Object.keys(e);
	for (let n = 0; n < t.length; n++) {
		let r = t[n];
		if (Object.prototype.hasOwnProperty.call(e, r) && r !== ":@") return r;
	}
}
function attr_to_str(e, t, n, r, i) {
	let a = "";
	if (e && !t.ignoreAttributes) for (let o in e) {
		if (!Object.prototype.hasOwnProperty.call(e, o)) continue;
		let s = o.substr(t.attributeNamePrefix.length), c = n ? s : resolveName(s, !0, t, r, i), l;
		n ? l = e[o] : (l = t.attributeValueProcessor(o, e[o]), l = replaceEntitiesValue(l, t)), l === !0 && t.suppressBooleanAttributes ? a += ` ${c}` : a += ` ${c}="${escapeAttribute(l)}"`;
	}
	return a;
}
function checkStopNode(e, t) {
	if (!t || t.length === 0) return !1;
	for (let n = 0; n < t.length; n++) if (e.matches(t[n])) return !0;
	return !1;
}
function replaceEntitiesValue(e, t) {
	if (e && e.length > 0 && t.processEntities) for (let n = 0; n < t.entities.length; n++) {
		let r = t.entities[n];
		e = e.replace(r.regex, r.val);
	}
	return e;
}
// node_modules/fast-xml-builder/src/ignoreAttributes.js
function getIgnoreAttributesFn(e) {
	return typeof e == "function" ? e : Array.isArray(e) ? (t) => {
		for (let n of e) if (typeof n == "string" && t === n || n instanceof RegExp && n.test(t)) return !0;
	} : () => !1;
}
// node_modules/fast-xml-builder/src/fxb.js
const tl = {
	attributeNamePrefix: "@_",
	attributesGroupName: !1,
	textNodeName: "#text",
	ignoreAttributes: !0,
	cdataPropName: !1,
	format: !1,
	indentBy: "  ",
	suppressEmptyNode: !1,
	suppressUnpairedNode: !0,
	suppressBooleanAttributes: !0,
	tagValueProcessor: function(e, t) {
		return t;
	},
	attributeValueProcessor: function(e, t) {
		return t;
	},
	preserveOrder: !1,
	commentPropName: !1,
	unpairedTags: [],
	entities: [
		{
			regex: RegExp("&", "g"),
			val: "&amp;"
		},
		{
			regex: RegExp(">", "g"),
			val: "&gt;"
		},
		{
			regex: RegExp("<", "g"),
			val: "&lt;"
		},
		{
			regex: RegExp("'", "g"),
			val: "&apos;"
		},
		{
			regex: RegExp("\"", "g"),
			val: "&quot;"
		}
	],
	processEntities: !0,
	stopNodes: [],
	oneListGroup: !1,
	maxNestedTags: 100,
	jPath: !0,
	sanitizeName: !1
};
function Builder(e) {
	if (this.options = Object.assign({}, tl, e), this.options.stopNodes && Array.isArray(this.options.stopNodes) && (this.options.stopNodes = this.options.stopNodes.map((e) => typeof e == "string" && e.startsWith("*.") ? ".." + e.substring(2) : e)), this.stopNodeExpressions = [], this.options.stopNodes && Array.isArray(this.options.stopNodes)) for (let e = 0; e < this.options.stopNodes.length; e++) {
		let t = this.options.stopNodes[e];
		typeof t == "string" ? this.stopNodeExpressions.push(new Expression(t)) : t instanceof Expression && this.stopNodeExpressions.push(t);
	}
	this.options.ignoreAttributes === !0 || this.options.attributesGroupName ? this.isAttribute = function() {
		return !1;
	} : (this.ignoreAttributesFn = getIgnoreAttributesFn(this.options.ignoreAttributes), this.attrPrefixLen = this.options.attributeNamePrefix.length, this.isAttribute = isAttribute), this.processTextOrObjNode = processTextOrObjNode, this.options.format ? (this.indentate = indentate, this.tagEndChar = ">\n", this.newLine = "\n") : (this.indentate = function() {
		return "";
	}, this.tagEndChar = ">", this.newLine = "");
}
function detectXmlVersionFromObj(e, t) {
	let n = e["?xml"];
	if (n && typeof n == "object") {
		if (t.attributesGroupName && n[t.attributesGroupName]) {
			let e = n[t.attributesGroupName][t.attributeNamePrefix + "version"];
			if (e) return e;
		}
		let e = n[t.attributeNamePrefix + "version"];
		if (e) return e;
	}
	return "1.0";
}
Builder.prototype.build = function(e) {
	if (this.options.preserveOrder) return toXml(e, this.options);
	{
		Array.isArray(e) && this.options.arrayNodeName && this.options.arrayNodeName.length > 1 && (e = { [this.options.arrayNodeName]: e });
		let t = new Matcher(), n = detectXmlVersionFromObj(e, this.options), r = createValidator("qName", { xmlVersion: n });
		return this.j2x(e, 0, t, r).val;
	}
}, Builder.prototype.j2x = function(e, t, n, r) {
	let i = "", a = "";
	if (this.options.maxNestedTags && n.getDepth() >= this.options.maxNestedTags) throw Error("Maximum nested tags exceeded");
	let o = this.options.jPath ? n.toString() : n, s = this.checkStopNode(n);
	for (let c in e) {
		if (!Object.prototype.hasOwnProperty.call(e, c)) continue;
		let l = c === this.options.textNodeName || c === this.options.cdataPropName || c === this.options.commentPropName || this.options.attributesGroupName && c === this.options.attributesGroupName || this.isAttribute(c) ? c : resolveName(c, !1, this.options, n, r);
		if (e[c] === void 0) this.isAttribute(c) && (a += "");
		else if (e[c] === null) this.isAttribute(c) || l === this.options.cdataPropName || l === this.options.commentPropName ? a += "" : l[0] === "?" ? a += this.indentate(t) + "<" + l + "?" + this.tagEndChar : a += this.indentate(t) + "<" + l + "/" + this.tagEndChar;
		else if (e[c] instanceof Date) a += this.buildTextValNode(e[c], l, "", t, n);
		else if (typeof e[c] != "object") {
			let u = this.isAttribute(c);
			if (u && !this.ignoreAttributesFn(u, o)) {
				let t = resolveName(u, !0, this.options, n, r);
				i += this.buildAttrPairStr(t, valToStr(e[c]), s);
			} else if (!u) {
				if (c === this.options.textNodeName) {
					let t = this.options.tagValueProcessor(c, valToStr(e[c]));
					a += this.replaceEntitiesValue(t);
				} else {
					n.push(l);
					let r = this.checkStopNode(n);
					if (n.pop(), r) {
						let n = valToStr(e[c]);
						a += n === "" ? this.indentate(t) + "<" + l + this.closeTag(l) + this.tagEndChar : this.indentate(t) + "<" + l + ">" + n + "</" + l + this.tagEndChar;
					} else a += this.buildTextValNode(e[c], l, "", t, n);
				}
			}
		} else if (Array.isArray(e[c])) {
			let i = e[c].length, o = "", s = "";
			for (let u = 0; u < i; u++) {
				let i = e[c][u];
				if (i !== void 0) {
					if (i === null) l[0] === "?" ? a += this.indentate(t) + "<" + l + "?" + this.tagEndChar : a += this.indentate(t) + "<" + l + "/" + this.tagEndChar;
					else if (typeof i == "object") {
						if (this.options.oneListGroup) {
							n.push(l);
							let e = this.j2x(i, t + 1, n, r);
							n.pop(), o += e.val, this.options.attributesGroupName && i.hasOwnProperty(this.options.attributesGroupName) && (s += e.attrStr);
						} else o += this.processTextOrObjNode(i, l, t, n, r);
					} else if (this.options.oneListGroup) {
						let e = this.options.tagValueProcessor(l, i);
						e = this.replaceEntitiesValue(e), e = valToStr(e), o += e;
					} else {
						n.push(l);
						let e = this.checkStopNode(n);
						if (n.pop(), e) {
							let e = valToStr(i);
							o += e === "" ? this.indentate(t) + "<" + l + this.closeTag(l) + this.tagEndChar : this.indentate(t) + "<" + l + ">" + e + "</" + l + this.tagEndChar;
						} else o += this.buildTextValNode(i, l, "", t, n);
					}
				}
			}
			this.options.oneListGroup && (o = this.buildObjectNode(o, l, s, t)), a += o;
		} else if (this.options.attributesGroupName && c === this.options.attributesGroupName) {
			let t = Object.keys(e[c]), a = t.length;
			for (let o = 0; o < a; o++) {
				let a = resolveName(t[o], !0, this.options, n, r);
				i += this.buildAttrPairStr(a, valToStr(e[c][t[o]]), s);
			}
		} else a += this.processTextOrObjNode(e[c], l, t, n, r);
	}
	return {
		attrStr: i,
		val: a
	};
}, Builder.prototype.buildAttrPairStr = function(e, t, n) {
	return n || (t = this.options.attributeValueProcessor(e, valToStr(t)), t = this.replaceEntitiesValue(t)), this.options.suppressBooleanAttributes && t === "true" ? " " + e : " " + e + "=\"" + escapeAttribute(t) + "\"";
};
function processTextOrObjNode(e, t, n, r, i) {
	let a = this.extractAttributes(e);
	if (r.push(t, a), this.checkStopNode(r)) {
		let i = this.buildRawContent(e, r.getDepth()), a = this.buildAttributesForStopNode(e);
		return r.pop(), this.buildObjectNode(i, t, a, n);
	}
	let o = this.j2x(e, n + 1, r, i);
	return r.pop(), t[0] === "?" ? this.buildTextValNode("", t, o.attrStr, n, r) : e[this.options.textNodeName] !== void 0 && Object.keys(e).length === 1 ? this.buildTextValNode(e[this.options.textNodeName], t, o.attrStr, n, r) : this.buildObjectNode(o.val, t, o.attrStr, n);
}
Builder.prototype.extractAttributes = function(e) {
	if (!e || typeof e != "object") return null;
	let t = {}, n = !1;
	if (this.options.attributesGroupName && e[this.options.attributesGroupName]) {
		let r = e[this.options.attributesGroupName];
		for (let e in r) {
			if (!Object.prototype.hasOwnProperty.call(r, e)) continue;
			let i = e.startsWith(this.options.attributeNamePrefix) ? e.substring(this.options.attributeNamePrefix.length) : e;
			t[i] = escapeAttribute(r[e]), n = !0;
		}
	} else for (let r in e) {
		if (!Object.prototype.hasOwnProperty.call(e, r)) continue;
		let i = this.isAttribute(r);
		i && (t[i] = escapeAttribute(e[r]), n = !0);
	}
	return n ? t : null;
}, Builder.prototype.buildRawContent = function(e, t = 0) {
	if (this.options.maxNestedTags && t >= this.options.maxNestedTags) throw Error("Maximum nested tags exceeded");
	if (typeof e == "string") return e;
	if (typeof e != "object" || !e) return String(e);
	if (e[this.options.textNodeName] !== void 0) return e[this.options.textNodeName];
	let n = "";
	for (let r in e) {
		if (!Object.prototype.hasOwnProperty.call(e, r) || this.isAttribute(r) || this.options.attributesGroupName && r === this.options.attributesGroupName) continue;
		let i = e[r];
		if (r === this.options.textNodeName) n += i;
		else if (Array.isArray(i)) {
			for (let e of i) if (typeof e == "string" || typeof e == "number") n += `<${r}>${e}</${r}>`;
			else if (typeof e == "object" && e) {
				let i = this.buildRawContent(e, t + 1), a = this.buildAttributesForStopNode(e);
				n += i === "" ? `<${r}${a}/>` : `<${r}${a}>${i}</${r}>`;
			}
		} else if (typeof i == "object" && i) {
			let e = this.buildRawContent(i, t + 1), a = this.buildAttributesForStopNode(i);
			n += e === "" ? `<${r}${a}/>` : `<${r}${a}>${e}</${r}>`;
		} else n += `<${r}>${i}</${r}>`;
	}
	return n;
}, Builder.prototype.buildAttributesForStopNode = function(e) {
	if (!e || typeof e != "object") return "";
	let t = "";
	if (this.options.attributesGroupName && e[this.options.attributesGroupName]) {
		let n = e[this.options.attributesGroupName];
		for (let e in n) {
			if (!Object.prototype.hasOwnProperty.call(n, e)) continue;
			let r = e.startsWith(this.options.attributeNamePrefix) ? e.substring(this.options.attributeNamePrefix.length) : e, i = n[e];
			i === !0 && this.options.suppressBooleanAttributes ? t += " " + r : t += " " + r + "=\"" + escapeAttribute(i) + "\"";
		}
	} else for (let n in e) {
		if (!Object.prototype.hasOwnProperty.call(e, n)) continue;
		let r = this.isAttribute(n);
		if (r) {
			let i = e[n];
			i === !0 && this.options.suppressBooleanAttributes ? t += " " + r : t += " " + r + "=\"" + escapeAttribute(i) + "\"";
		}
	}
	return t;
}, Builder.prototype.buildObjectNode = function(e, t, n, r) {
	if (e === "") return t[0] === "?" ? this.indentate(r) + "<" + t + n + "?" + this.tagEndChar : this.indentate(r) + "<" + t + n + this.closeTag(t) + this.tagEndChar;
	if (t[0] === "?") return this.indentate(r) + "<" + t + n + "?" + this.tagEndChar;
	{
		let i = "</" + t + this.tagEndChar, a = "";
		return t[0] === "?" && (a = "?", i = ""), (n || n === "") && e.indexOf("<") === -1 ? this.indentate(r) + "<" + t + n + a + ">" + e + i : this.options.commentPropName !== !1 && t === this.options.commentPropName && a.length === 0 ? this.indentate(r) + `<!--${safeComment(e)}-->` + this.newLine : this.indentate(r) + "<" + t + n + a + this.tagEndChar + e + this.indentate(r) + i;
	}
}, Builder.prototype.closeTag = function(e) {
	let t = "";
	return this.options.unpairedTags.indexOf(e) === -1 ? t = this.options.suppressEmptyNode ? "/" : `></${e}` : this.options.suppressUnpairedNode || (t = "/"), t;
}, Builder.prototype.checkStopNode = function(e) {
	if (!this.stopNodeExpressions || this.stopNodeExpressions.length === 0) return !1;
	for (let t = 0; t < this.stopNodeExpressions.length; t++) if (e.matches(this.stopNodeExpressions[t])) return !0;
	return !1;
}, Builder.prototype.buildTextValNode = function(e, t, n, r, i) {
	if (this.options.cdataPropName !== !1 && t === this.options.cdataPropName) {
		let t = safeCdata(e);
		return this.indentate(r) + `<![CDATA[${t}]]>` + this.newLine;
	}
	if (this.options.commentPropName !== !1 && t === this.options.commentPropName) {
		let t = safeComment(e);
		return this.indentate(r) + `<!--${t}-->` + this.newLine;
	}
	if (t[0] === "?") return this.indentate(r) + "<" + t + n + "?" + this.tagEndChar;
	{
		let i = this.options.tagValueProcessor(t, e);
		return i = this.replaceEntitiesValue(i), (i = valToStr(i)) === "" ? this.indentate(r) + "<" + t + n + this.closeTag(t) + this.tagEndChar : this.indentate(r) + "<" + t + n + ">" + i + "</" + t + this.tagEndChar;
	}
}, Builder.prototype.replaceEntitiesValue = function(e) {
	if (e && e.length > 0 && this.options.processEntities) for (let t = 0; t < this.options.entities.length; t++) {
		let n = this.options.entities[t];
		e = e.replace(n.regex, n.val);
	}
	return e;
};
function indentate(e) {
	return this.options.indentBy.repeat(e);
}
function isAttribute(e) {
	return e.startsWith(this.options.attributeNamePrefix) && e !== this.options.textNodeName ? e.substr(this.attrPrefixLen) : !1;
}
// node_modules/fast-xml-parser/src/xmlbuilder/json2xml.js
var nl = Builder;
// node_modules/fast-xml-parser/src/fxp.js
const rl = { validate };
// node_modules/@azure/core-xml/dist/esm/xml.js
function getCommonOptions(e) {
	return {
		attributesGroupName: "$",
		textNodeName: e.xmlCharKey ?? "_",
		ignoreAttributes: !1,
		suppressBooleanAttributes: !1
	};
}
function getSerializerOptions(e = {}) {
	return {
		...getCommonOptions(e),
		attributeNamePrefix: "@_",
		format: !0,
		suppressEmptyNode: !0,
		indentBy: "",
		rootNodeName: e.rootName ?? "root",
		cdataPropName: e.cdataPropName ?? "__cdata"
	};
}
function getParserOptions(e = {}) {
	return {
		...getCommonOptions(e),
		parseAttributeValue: !1,
		parseTagValue: !1,
		attributeNamePrefix: "",
		stopNodes: e.stopNodes,
		processEntities: !0,
		trimValues: !1
	};
}
function stringifyXML(e, t = {}) {
	let n = getSerializerOptions(t), r = new nl(n), i = { [n.rootNodeName]: e };
	return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>${r.build(i)}`.replace(/\n/g, "");
}
async function parseXML(e, t = {}) {
	if (!e) throw Error("Document is empty");
	let n = rl.validate(e);
	if (n !== !0) throw n;
	let r = new XMLParser(getParserOptions(t)).parse(e);
	if (r["?xml"] && delete r["?xml"], !t.includeRoot) for (let e of Object.keys(r)) {
		let t = r[e];
		return typeof t == "object" ? { ...t } : t;
	}
	return r;
}
// node_modules/@azure/storage-blob/dist/esm/log.js
const il = createClientLogger("storage-blob");
// node_modules/@azure/storage-common/dist/esm/BuffersStream.js
var BuffersStream = class extends se {
	buffers;
	byteLength;
	byteOffsetInCurrentBuffer;
	bufferIndex;
	pushedBytesLength;
	constructor(e, t, n) {
		super(n), this.buffers = e, this.byteLength = t, this.byteOffsetInCurrentBuffer = 0, this.bufferIndex = 0, this.pushedBytesLength = 0;
		let r = 0;
		for (let e of this.buffers) r += e.byteLength;
		if (r < this.byteLength) throw Error("Data size shouldn't be larger than the total length of buffers.");
	}
	_read(e) {
		this.pushedBytesLength >= this.byteLength && this.push(null), e ||= this.readableHighWaterMark;
		let t = [], n = 0;
		for (; n < e && this.pushedBytesLength < this.byteLength;) {
			let r = this.byteLength - this.pushedBytesLength, i = this.buffers[this.bufferIndex].byteLength - this.byteOffsetInCurrentBuffer, a = Math.min(i, r);
			if (a > e - n) {
				let r = this.byteOffsetInCurrentBuffer + e - n;
				t.push(this.buffers[this.bufferIndex].slice(this.byteOffsetInCurrentBuffer, r)), this.pushedBytesLength += e - n, this.byteOffsetInCurrentBuffer = r, n = e;
				break;
			}
			{
				let e = this.byteOffsetInCurrentBuffer + a;
				t.push(this.buffers[this.bufferIndex].slice(this.byteOffsetInCurrentBuffer, e)), a === i ? (this.byteOffsetInCurrentBuffer = 0, this.bufferIndex++) : this.byteOffsetInCurrentBuffer = e, this.pushedBytesLength += a, n += a;
			}
		}
		t.length > 1 ? this.push(Buffer.concat(t)) : t.length === 1 && this.push(t[0]);
	}
};
// node_modules/@azure/storage-common/dist/esm/PooledBuffer.js
const al = pe.constants.MAX_LENGTH;
var PooledBuffer = class {
	buffers = [];
	capacity;
	_size;
	get size() {
		return this._size;
	}
	constructor(e, t, n) {
		this.capacity = e, this._size = 0;
		let r = Math.ceil(e / al);
		for (let t = 0; t < r; t++) {
			let n = t === r - 1 ? e % al : al;
			n === 0 && (n = al), this.buffers.push(Buffer.allocUnsafe(n));
		}
		t && this.fill(t, n);
	}
	fill(e, t) {
		this._size = Math.min(this.capacity, t);
		let n = 0, r = 0, i = 0, a = 0, o = 0;
		for (; o < this._size;) {
			let t = e[n], s = this.buffers[r], c = t.copy(s, i, a);
			o += c, a += c, i += c, a === t.length && (n++, a = 0), i === s.length && (r++, i = 0);
		}
		e.splice(0, n), e.length > 0 && (e[0] = e[0].slice(a));
	}
	getReadableStream() {
		return new BuffersStream(this.buffers, this.size);
	}
}, BufferScheduler = class {
	bufferSize;
	maxBuffers;
	readable;
	outgoingHandler;
	emitter = new fe();
	concurrency;
	offset = 0;
	isStreamEnd = !1;
	isError = !1;
	executingOutgoingHandlers = 0;
	encoding;
	numBuffers = 0;
	unresolvedDataArray = [];
	unresolvedLength = 0;
	incoming = [];
	outgoing = [];
	constructor(e, t, n, r, i, a) {
		if (t <= 0) throw RangeError(`bufferSize must be larger than 0, current is ${t}`);
		if (n <= 0) throw RangeError(`maxBuffers must be larger than 0, current is ${n}`);
		if (i <= 0) throw RangeError(`concurrency must be larger than 0, current is ${i}`);
		this.bufferSize = t, this.maxBuffers = n, this.readable = e, this.outgoingHandler = r, this.concurrency = i, this.encoding = a;
	}
	async do() {
		return new Promise((e, t) => {
			this.readable.on("data", (e) => {
				e = typeof e == "string" ? Buffer.from(e, this.encoding) : e, this.appendUnresolvedData(e), this.resolveData() || this.readable.pause();
			}), this.readable.on("error", (e) => {
				this.emitter.emit("error", e);
			}), this.readable.on("end", () => {
				this.isStreamEnd = !0, this.emitter.emit("checkEnd");
			}), this.emitter.on("error", (e) => {
				this.isError = !0, this.readable.pause(), t(e);
			}), this.emitter.on("checkEnd", () => {
				if (this.outgoing.length > 0) this.triggerOutgoingHandlers();
				else if (this.isStreamEnd && this.executingOutgoingHandlers === 0) {
					if (this.unresolvedLength > 0 && this.unresolvedLength < this.bufferSize) {
						let n = this.shiftBufferFromUnresolvedDataArray();
						this.outgoingHandler(() => n.getReadableStream(), n.size, this.offset).then(e).catch(t);
					} else this.unresolvedLength >= this.bufferSize || e();
				}
			});
		});
	}
	appendUnresolvedData(e) {
		this.unresolvedDataArray.push(e), this.unresolvedLength += e.length;
	}
	shiftBufferFromUnresolvedDataArray(e) {
		return e ? e.fill(this.unresolvedDataArray, this.unresolvedLength) : e = new PooledBuffer(this.bufferSize, this.unresolvedDataArray, this.unresolvedLength), this.unresolvedLength -= e.size, e;
	}
	resolveData() {
		for (; this.unresolvedLength >= this.bufferSize;) {
			let e;
			if (this.incoming.length > 0) e = this.incoming.shift(), this.shiftBufferFromUnresolvedDataArray(e);
			else if (this.numBuffers < this.maxBuffers) e = this.shiftBufferFromUnresolvedDataArray(), this.numBuffers++;
			else return !1;
			this.outgoing.push(e), this.triggerOutgoingHandlers();
		}
		return !0;
	}
	async triggerOutgoingHandlers() {
		let e;
		do {
			if (this.executingOutgoingHandlers >= this.concurrency) return;
			(e = this.outgoing.shift()) && this.triggerOutgoingHandler(e);
		} while (e);
	}
	async triggerOutgoingHandler(e) {
		let t = e.size;
		this.executingOutgoingHandlers++, this.offset += t;
		try {
			await this.outgoingHandler(() => e.getReadableStream(), t, this.offset - t);
		} catch (e) {
			this.emitter.emit("error", e);
			return;
		}
		this.executingOutgoingHandlers--, this.reuseBuffer(e), this.emitter.emit("checkEnd");
	}
	reuseBuffer(e) {
		this.incoming.push(e), !this.isError && this.resolveData() && !this.isStreamEnd && this.readable.resume();
	}
};
// node_modules/@azure/storage-common/node_modules/@azure/core-rest-pipeline/dist/esm/restError.js
const ol = sa;
function isRestError(e) {
	return isRestError$2(e);
}
// node_modules/@azure/storage-common/node_modules/@azure/core-rest-pipeline/dist/esm/util/wrapAbortSignal.js
function wrapAbortSignalLike(e) {
	if (e instanceof AbortSignal) return { abortSignal: e };
	if (e.aborted) return { abortSignal: AbortSignal.abort("reason" in e ? e.reason : void 0) };
	let t = new AbortController(), n = !0;
	function cleanup() {
		n &&= (e.removeEventListener("abort", listener), !1);
	}
	function listener() {
		t.abort("reason" in e ? e.reason : void 0), cleanup();
	}
	return e.addEventListener("abort", listener), {
		abortSignal: t.signal,
		cleanup
	};
}
// node_modules/@azure/storage-common/node_modules/@azure/core-rest-pipeline/dist/esm/defaultHttpClient.js
function createDefaultHttpClient() {
	let e = createDefaultHttpClient$2();
	return { async sendRequest(t) {
		let { abortSignal: n, cleanup: r } = t.abortSignal ? wrapAbortSignalLike(t.abortSignal) : {};
		try {
			return t.abortSignal = n, await e.sendRequest(t);
		} finally {
			r?.();
		}
	} };
}
// node_modules/@azure/storage-common/dist/esm/cache.js
let sl;
// node_modules/@azure/storage-common/dist/esm/policies/RequestPolicy.js
var BaseRequestPolicy = class {
	_nextPolicy;
	_options;
	constructor(e, t) {
		this._nextPolicy = e, this._options = t;
	}
	shouldLog(e) {
		return this._options.shouldLog(e);
	}
	log(e, t) {
		this._options.log(e, t);
	}
}, StorageBrowserPolicy = class extends BaseRequestPolicy {
	constructor(e, t) {
		super(e, t);
	}
	async sendRequest(e) {
		return this._nextPolicy.sendRequest(e);
	}
}, StorageBrowserPolicyFactory = class {
	create(e, t) {
		return new StorageBrowserPolicy(e, t);
	}
}, CredentialPolicy = class extends BaseRequestPolicy {
	sendRequest(e) {
		return this._nextPolicy.sendRequest(this.signRequest(e));
	}
	signRequest(e) {
		return e;
	}
}, AnonymousCredentialPolicy = class extends CredentialPolicy {
	constructor(e, t) {
		super(e, t);
	}
}, Credential = class {
	create(e, t) {
		throw Error("Method should be implemented in children classes.");
	}
}, AnonymousCredential = class extends Credential {
	create(e, t) {
		return new AnonymousCredentialPolicy(e, t);
	}
};
// node_modules/@azure/storage-common/dist/esm/utils/constants.js
const cl = { Parameters: {
	FORCE_BROWSER_NO_CACHE: "_",
	SIGNATURE: "sig",
	SNAPSHOT: "snapshot",
	VERSIONID: "versionid",
	TIMEOUT: "timeout"
} }, T = {
	AUTHORIZATION: "Authorization",
	AUTHORIZATION_SCHEME: "Bearer",
	CONTENT_ENCODING: "Content-Encoding",
	CONTENT_ID: "Content-ID",
	CONTENT_LANGUAGE: "Content-Language",
	CONTENT_LENGTH: "Content-Length",
	CONTENT_MD5: "Content-Md5",
	CONTENT_TRANSFER_ENCODING: "Content-Transfer-Encoding",
	CONTENT_TYPE: "Content-Type",
	COOKIE: "Cookie",
	DATE: "date",
	IF_MATCH: "if-match",
	IF_MODIFIED_SINCE: "if-modified-since",
	IF_NONE_MATCH: "if-none-match",
	IF_UNMODIFIED_SINCE: "if-unmodified-since",
	PREFIX_FOR_STORAGE: "x-ms-",
	RANGE: "Range",
	USER_AGENT: "User-Agent",
	X_MS_CLIENT_REQUEST_ID: "x-ms-client-request-id",
	X_MS_COPY_SOURCE: "x-ms-copy-source",
	X_MS_DATE: "x-ms-date",
	X_MS_ERROR_CODE: "x-ms-error-code",
	X_MS_VERSION: "x-ms-version",
	X_MS_CopySourceErrorCode: "x-ms-copy-source-error-code"
};
// node_modules/@azure/storage-common/dist/esm/utils/utils.common.js
function setURLParameter$1(e, t, n) {
	let r = new URL(e), i = encodeURIComponent(t), a = n ? encodeURIComponent(n) : void 0, o = r.search === "" ? "?" : r.search, s = [];
	for (let e of o.slice(1).split("&")) if (e) {
		let [t] = e.split("=", 2);
		t !== i && s.push(e);
	}
	return a && s.push(`${i}=${a}`), r.search = s.length ? `?${s.join("&")}` : "", r.toString();
}
function setURLHost(e, t) {
	let n = new URL(e);
	return n.hostname = t, n.toString();
}
function getURLPath(e) {
	try {
		return new URL(e).pathname;
	} catch {}
}
function getURLQueries(e) {
	let t = new URL(e).search;
	if (!t) return {};
	t = t.trim(), t = t.startsWith("?") ? t.substring(1) : t;
	let n = t.split("&");
	n = n.filter((e) => {
		let t = e.indexOf("="), n = e.lastIndexOf("=");
		return t > 0 && t === n && n < e.length - 1;
	});
	let r = {};
	for (let e of n) {
		let t = e.split("="), n = t[0];
		r[n] = t[1];
	}
	return r;
}
async function delay(e, t, n) {
	return new Promise((r, i) => {
		let a, abortHandler = () => {
			a !== void 0 && clearTimeout(a), i(n);
		};
		a = setTimeout(() => {
			t !== void 0 && t.removeEventListener("abort", abortHandler), r();
		}, e), t !== void 0 && t.addEventListener("abort", abortHandler);
	});
}
// node_modules/@azure/storage-common/dist/esm/utils/SharedKeyComparator.js
const ll = new Uint32Array([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	1820,
	0,
	1823,
	1825,
	1827,
	1829,
	0,
	0,
	0,
	1837,
	2051,
	0,
	0,
	1843,
	0,
	3331,
	3354,
	3356,
	3358,
	3360,
	3362,
	3364,
	3366,
	3368,
	3370,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	3586,
	3593,
	3594,
	3610,
	3617,
	3619,
	3621,
	3628,
	3634,
	3637,
	3638,
	3656,
	3665,
	3696,
	3708,
	3710,
	3721,
	3722,
	3729,
	3737,
	3743,
	3746,
	3748,
	3750,
	3751,
	3753,
	0,
	0,
	0,
	1859,
	1860,
	1864,
	3586,
	3593,
	3594,
	3610,
	3617,
	3619,
	3621,
	3628,
	3634,
	3637,
	3638,
	3656,
	3665,
	3696,
	3708,
	3710,
	3721,
	3722,
	3729,
	3737,
	3743,
	3746,
	3748,
	3750,
	3751,
	3753,
	0,
	1868,
	0,
	1872,
	0
]), ul = new Uint32Array([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	18,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0
]), dl = new Uint32Array([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	32786,
	0,
	0,
	0,
	0,
	0,
	33298,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0
]);
function compareHeader(e, t) {
	return isLessThan(e, t) ? -1 : 1;
}
function isLessThan(e, t) {
	let n = [
		ll,
		ul,
		dl
	], r = 0, i = 0, a = 0;
	for (; r < n.length;) {
		if (r === n.length - 1 && i !== a) return i > a;
		let o = i < e.length ? n[r][e[i].charCodeAt(0)] : 1, s = a < t.length ? n[r][t[a].charCodeAt(0)] : 1;
		if (o === 1 && s === 1) a = i = 0, ++r;
		else if (o === s) ++i, ++a;
		else if (o === 0) ++i;
		else if (s === 0) ++a;
		else return o < s;
	}
	return !1;
}
// node_modules/@azure/storage-common/dist/esm/policies/StorageSharedKeyCredentialPolicy.js
var StorageSharedKeyCredentialPolicy = class extends CredentialPolicy {
	factory;
	constructor(e, t, n) {
		super(e, t), this.factory = n;
	}
	signRequest(e) {
		e.headers.set(T.X_MS_DATE, new Date().toUTCString()), e.body && (typeof e.body == "string" || e.body !== void 0) && e.body.length > 0 && e.headers.set(T.CONTENT_LENGTH, Buffer.byteLength(e.body));
		let t = [
			e.method.toUpperCase(),
			this.getHeaderValueToSign(e, T.CONTENT_LANGUAGE),
			this.getHeaderValueToSign(e, T.CONTENT_ENCODING),
			this.getHeaderValueToSign(e, T.CONTENT_LENGTH),
			this.getHeaderValueToSign(e, T.CONTENT_MD5),
			this.getHeaderValueToSign(e, T.CONTENT_TYPE),
			this.getHeaderValueToSign(e, T.DATE),
			this.getHeaderValueToSign(e, T.IF_MODIFIED_SINCE),
			this.getHeaderValueToSign(e, T.IF_MATCH),
			this.getHeaderValueToSign(e, T.IF_NONE_MATCH),
			this.getHeaderValueToSign(e, T.IF_UNMODIFIED_SINCE),
			this.getHeaderValueToSign(e, T.RANGE)
		].join("\n") + "\n" + this.getCanonicalizedHeadersString(e) + this.getCanonicalizedResourceString(e), n = this.factory.computeHMACSHA256(t);
		return e.headers.set(T.AUTHORIZATION, `SharedKey ${this.factory.accountName}:${n}`), e;
	}
	getHeaderValueToSign(e, t) {
		let n = e.headers.get(t);
		return !n || t === T.CONTENT_LENGTH && n === "0" ? "" : n;
	}
	getCanonicalizedHeadersString(e) {
		let t = e.headers.headersArray().filter((e) => e.name.toLowerCase().startsWith(T.PREFIX_FOR_STORAGE));
		t.sort((e, t) => compareHeader(e.name.toLowerCase(), t.name.toLowerCase())), t = t.filter((e, t, n) => !(t > 0 && e.name.toLowerCase() === n[t - 1].name.toLowerCase()));
		let n = "";
		return t.forEach((e) => {
			n += `${e.name.toLowerCase().trimRight()}:${e.value.trimLeft()}
`;
		}), n;
	}
	getCanonicalizedResourceString(e) {
		let t = getURLPath(e.url) || "/", n = "";
		n += `/${this.factory.accountName}${t}`;
		let r = getURLQueries(e.url), i = {};
		if (r) {
			let e = [];
			for (let t in r) if (Object.prototype.hasOwnProperty.call(r, t)) {
				let n = t.toLowerCase();
				i[n] = r[t], e.push(n);
			}
			e.sort();
			for (let t of e) n += `
${t}:${decodeURIComponent(i[t])}`;
		}
		return n;
	}
}, StorageSharedKeyCredential = class extends Credential {
	accountName;
	accountKey;
	constructor(e, t) {
		super(), this.accountName = e, this.accountKey = Buffer.from(t, "base64");
	}
	create(e, t) {
		return new StorageSharedKeyCredentialPolicy(e, t, this);
	}
	computeHMACSHA256(e) {
		return de("sha256", this.accountKey).update(e, "utf8").digest("base64");
	}
};
// node_modules/@azure/storage-common/dist/esm/log.js
const E = createClientLogger("storage-common");
// node_modules/@azure/storage-common/dist/esm/policies/StorageRetryPolicyType.js
var fl;
{
	let e = fl ||= {};
	e[e.EXPONENTIAL = 0] = "EXPONENTIAL", e[e.FIXED = 1] = "FIXED";
}
// node_modules/@azure/storage-common/dist/esm/policies/StorageRetryPolicy.js
const pl = {
	maxRetryDelayInMs: 12e4,
	maxTries: 4,
	retryDelayInMs: 4e3,
	retryPolicyType: fl.EXPONENTIAL,
	secondaryHost: "",
	tryTimeoutInMs: void 0
}, ml = new AbortError("The operation was aborted.");
var StorageRetryPolicy = class extends BaseRequestPolicy {
	retryOptions;
	constructor(e, t, n = pl) {
		super(e, t), this.retryOptions = {
			retryPolicyType: n.retryPolicyType ? n.retryPolicyType : pl.retryPolicyType,
			maxTries: n.maxTries && n.maxTries >= 1 ? Math.floor(n.maxTries) : pl.maxTries,
			tryTimeoutInMs: n.tryTimeoutInMs && n.tryTimeoutInMs >= 0 ? n.tryTimeoutInMs : pl.tryTimeoutInMs,
			retryDelayInMs: n.retryDelayInMs && n.retryDelayInMs >= 0 ? Math.min(n.retryDelayInMs, n.maxRetryDelayInMs ? n.maxRetryDelayInMs : pl.maxRetryDelayInMs) : pl.retryDelayInMs,
			maxRetryDelayInMs: n.maxRetryDelayInMs && n.maxRetryDelayInMs >= 0 ? n.maxRetryDelayInMs : pl.maxRetryDelayInMs,
			secondaryHost: n.secondaryHost ? n.secondaryHost : pl.secondaryHost
		};
	}
	async sendRequest(e) {
		return this.attemptSendRequest(e, !1, 1);
	}
	async attemptSendRequest(e, t, n) {
		let r = e.clone(), i = t || !this.retryOptions.secondaryHost || e.method !== "GET" && e.method !== "HEAD" && e.method !== "OPTIONS" || n % 2 == 1, a;
		i || (r.url = setURLHost(r.url, this.retryOptions.secondaryHost)), this.retryOptions.tryTimeoutInMs && (r.url = setURLParameter$1(r.url, cl.Parameters.TIMEOUT, Math.floor(this.retryOptions.tryTimeoutInMs / 1e3).toString()));
		try {
			if (E.info(`RetryPolicy: =====> Try=${n} ${i ? "Primary" : "Secondary"}`), a = await this._nextPolicy.sendRequest(r), !this.shouldRetry(i, n, a)) return a;
			t ||= !i && a.status === 404;
		} catch (e) {
			if (E.error(`RetryPolicy: Caught error, message: ${e.message}, code: ${e.code}`), !this.shouldRetry(i, n, a, e)) throw e;
		}
		return await this.delay(i, n, e.abortSignal), this.attemptSendRequest(e, t, ++n);
	}
	shouldRetry(e, t, n, r) {
		if (t >= this.retryOptions.maxTries) return E.info(`RetryPolicy: Attempt(s) ${t} >= maxTries ${this.retryOptions.maxTries}, no further try.`), !1;
		let i = [
			"ETIMEDOUT",
			"ESOCKETTIMEDOUT",
			"ECONNREFUSED",
			"ECONNRESET",
			"ENOENT",
			"ENOTFOUND",
			"TIMEOUT",
			"EPIPE",
			"REQUEST_SEND_ERROR"
		];
		if (r) {
			for (let e of i) if (r.name.toUpperCase().includes(e) || r.message.toUpperCase().includes(e) || r.code && r.code.toString().toUpperCase() === e) return E.info(`RetryPolicy: Network error ${e} found, will retry.`), !0;
		}
		if (n || r) {
			let t = n ? n.status : r ? r.statusCode : 0;
			if (!e && t === 404) return E.info("RetryPolicy: Secondary access with 404, will retry."), !0;
			if (t === 503 || t === 500) return E.info(`RetryPolicy: Will retry for status code ${t}.`), !0;
		}
		if (n && n?.status >= 400) {
			let e = n.headers.get(T.X_MS_CopySourceErrorCode);
			if (e !== void 0) switch (e) {
				case "InternalError":
				case "OperationTimedOut":
				case "ServerBusy": return !0;
			}
		}
		return r?.code === "PARSE_ERROR" && r?.message.startsWith("Error \"Error: Unclosed root tag") ? (E.info("RetryPolicy: Incomplete XML response likely due to service timeout, will retry."), !0) : !1;
	}
	async delay(e, t, n) {
		let r = 0;
		if (e) switch (this.retryOptions.retryPolicyType) {
			case fl.EXPONENTIAL:
				r = Math.min((2 ** (t - 1) - 1) * this.retryOptions.retryDelayInMs, this.retryOptions.maxRetryDelayInMs);
				break;
			case fl.FIXED: r = this.retryOptions.retryDelayInMs;
		}
		else r = Math.random() * 1e3;
		return E.info(`RetryPolicy: Delay for ${r}ms`), delay(r, n, ml);
	}
}, StorageRetryPolicyFactory = class {
	retryOptions;
	constructor(e) {
		this.retryOptions = e;
	}
	create(e, t) {
		return new StorageRetryPolicy(e, t, this.retryOptions);
	}
};
const hl = {
	maxRetryDelayInMs: 12e4,
	maxTries: 4,
	retryDelayInMs: 4e3,
	retryPolicyType: fl.EXPONENTIAL,
	secondaryHost: "",
	tryTimeoutInMs: void 0
}, gl = [
	"ETIMEDOUT",
	"ESOCKETTIMEDOUT",
	"ECONNREFUSED",
	"ECONNRESET",
	"ENOENT",
	"ENOTFOUND",
	"TIMEOUT",
	"EPIPE",
	"REQUEST_SEND_ERROR"
], _l = new AbortError("The operation was aborted.");
function storageRetryPolicy(e = {}) {
	let t = e.retryPolicyType ?? hl.retryPolicyType, n = e.maxTries ?? hl.maxTries, r = e.retryDelayInMs ?? hl.retryDelayInMs, i = e.maxRetryDelayInMs ?? hl.maxRetryDelayInMs, a = e.secondaryHost ?? hl.secondaryHost, o = e.tryTimeoutInMs ?? hl.tryTimeoutInMs;
	function shouldRetry({ isPrimaryRetry: e, attempt: t, response: r, error: i }) {
		if (t >= n) return E.info(`RetryPolicy: Attempt(s) ${t} >= maxTries ${n}, no further try.`), !1;
		if (i) {
			for (let e of gl) if (i.name.toUpperCase().includes(e) || i.message.toUpperCase().includes(e) || i.code && i.code.toString().toUpperCase() === e) return E.info(`RetryPolicy: Network error ${e} found, will retry.`), !0;
			if (i?.code === "PARSE_ERROR" && i?.message.startsWith("Error \"Error: Unclosed root tag")) return E.info("RetryPolicy: Incomplete XML response likely due to service timeout, will retry."), !0;
		}
		if (r || i) {
			let t = r?.status ?? i?.statusCode ?? 0;
			if (!e && t === 404) return E.info("RetryPolicy: Secondary access with 404, will retry."), !0;
			if (t === 503 || t === 500) return E.info(`RetryPolicy: Will retry for status code ${t}.`), !0;
		}
		if (r && r?.status >= 400) {
			let e = r.headers.get(T.X_MS_CopySourceErrorCode);
			if (e !== void 0) switch (e) {
				case "InternalError":
				case "OperationTimedOut":
				case "ServerBusy": return !0;
			}
		}
		return !1;
	}
	function calculateDelay(e, n) {
		let a = 0;
		if (e) switch (t) {
			case fl.EXPONENTIAL:
				a = Math.min((2 ** (n - 1) - 1) * r, i);
				break;
			case fl.FIXED: a = r;
		}
		else a = Math.random() * 1e3;
		return E.info(`RetryPolicy: Delay for ${a}ms`), a;
	}
	return {
		name: "storageRetryPolicy",
		async sendRequest(e, t) {
			o && (e.url = setURLParameter$1(e.url, cl.Parameters.TIMEOUT, String(Math.floor(o / 1e3))));
			let n = e.url, r = a ? setURLHost(e.url, a) : void 0, i = !1, s = 1, c = !0, l, u;
			for (; c;) {
				let a = i || !r || ![
					"GET",
					"HEAD",
					"OPTIONS"
				].includes(e.method) || s % 2 == 1;
				e.url = a ? n : r, u = l = void 0;
				try {
					E.info(`RetryPolicy: =====> Try=${s} ${a ? "Primary" : "Secondary"}`), l = await t(e), i ||= !a && l.status === 404;
				} catch (e) {
					if (isRestError(e)) E.error(`RetryPolicy: Caught error, message: ${e.message}, code: ${e.code}`), u = e;
					else throw E.error(`RetryPolicy: Caught error, message: ${getErrorMessage(e)}`), e;
				}
				(c = shouldRetry({
					isPrimaryRetry: a,
					attempt: s,
					response: l,
					error: u
				})) && await delay(calculateDelay(a, s), e.abortSignal, _l), s++;
			}
			if (l) return l;
			throw u ?? new ol("RetryPolicy failed without known error.");
		}
	};
}
function storageSharedKeyCredentialPolicy(e) {
	function signRequest(t) {
		t.headers.set(T.X_MS_DATE, new Date().toUTCString()), t.body && (typeof t.body == "string" || Buffer.isBuffer(t.body)) && t.body.length > 0 && t.headers.set(T.CONTENT_LENGTH, Buffer.byteLength(t.body));
		let n = [
			t.method.toUpperCase(),
			getHeaderValueToSign(t, T.CONTENT_LANGUAGE),
			getHeaderValueToSign(t, T.CONTENT_ENCODING),
			getHeaderValueToSign(t, T.CONTENT_LENGTH),
			getHeaderValueToSign(t, T.CONTENT_MD5),
			getHeaderValueToSign(t, T.CONTENT_TYPE),
			getHeaderValueToSign(t, T.DATE),
			getHeaderValueToSign(t, T.IF_MODIFIED_SINCE),
			getHeaderValueToSign(t, T.IF_MATCH),
			getHeaderValueToSign(t, T.IF_NONE_MATCH),
			getHeaderValueToSign(t, T.IF_UNMODIFIED_SINCE),
			getHeaderValueToSign(t, T.RANGE)
		].join("\n") + "\n" + getCanonicalizedHeadersString(t) + getCanonicalizedResourceString(t), r = de("sha256", e.accountKey).update(n, "utf8").digest("base64");
		t.headers.set(T.AUTHORIZATION, `SharedKey ${e.accountName}:${r}`);
	}
	function getHeaderValueToSign(e, t) {
		let n = e.headers.get(t);
		return !n || t === T.CONTENT_LENGTH && n === "0" ? "" : n;
	}
	function getCanonicalizedHeadersString(e) {
		let t = [];
		for (let [n, r] of e.headers) n.toLowerCase().startsWith(T.PREFIX_FOR_STORAGE) && t.push({
			name: n,
			value: r
		});
		t.sort((e, t) => compareHeader(e.name.toLowerCase(), t.name.toLowerCase())), t = t.filter((e, t, n) => !(t > 0 && e.name.toLowerCase() === n[t - 1].name.toLowerCase()));
		let n = "";
		return t.forEach((e) => {
			n += `${e.name.toLowerCase().trimRight()}:${e.value.trimLeft()}
`;
		}), n;
	}
	function getCanonicalizedResourceString(t) {
		let n = getURLPath(t.url) || "/", r = "";
		r += `/${e.accountName}${n}`;
		let i = getURLQueries(t.url), a = {};
		if (i) {
			let e = [];
			for (let t in i) if (Object.prototype.hasOwnProperty.call(i, t)) {
				let n = t.toLowerCase();
				a[n] = i[t], e.push(n);
			}
			e.sort();
			for (let t of e) r += `
${t}:${decodeURIComponent(a[t])}`;
		}
		return r;
	}
	return {
		name: "storageSharedKeyCredentialPolicy",
		async sendRequest(e, t) {
			return signRequest(e), t(e);
		}
	};
}
function storageRequestFailureDetailsParserPolicy() {
	return {
		name: "storageRequestFailureDetailsParserPolicy",
		async sendRequest(e, t) {
			try {
				return await t(e);
			} catch (e) {
				throw typeof e == "object" && e && e.response && e.response.parsedBody && e.response.parsedBody.code === "InvalidHeaderValue" && e.response.parsedBody.HeaderName === "x-ms-version" && (e.message = "The provided service version is not enabled on this storage account. Please see https://learn.microsoft.com/rest/api/storageservices/versioning-for-the-azure-storage-services for additional information.\n"), e;
			}
		}
	};
}
// node_modules/@azure/storage-common/dist/esm/credentials/UserDelegationKeyCredential.js
var UserDelegationKeyCredential = class {
	accountName;
	userDelegationKey;
	key;
	constructor(e, t) {
		this.accountName = e, this.userDelegationKey = t, this.key = Buffer.from(t.value, "base64");
	}
	computeHMACSHA256(e) {
		return de("sha256", this.key).update(e, "utf8").digest("base64");
	}
};
// node_modules/@azure/storage-blob/dist/esm/utils/constants.js
const vl = "12.31.0", yl = "2026-02-06", bl = 5e4, xl = 4194304, Sl = { Parameters: {
	FORCE_BROWSER_NO_CACHE: "_",
	SIGNATURE: "sig",
	SNAPSHOT: "snapshot",
	VERSIONID: "versionid",
	TIMEOUT: "timeout"
} }, Cl = "Access-Control-Allow-Origin.Cache-Control.Content-Length.Content-Type.Date.Request-Id.traceparent.Transfer-Encoding.User-Agent.x-ms-client-request-id.x-ms-date.x-ms-error-code.x-ms-request-id.x-ms-return-client-request-id.x-ms-version.Accept-Ranges.Content-Disposition.Content-Encoding.Content-Language.Content-MD5.Content-Range.ETag.Last-Modified.Server.Vary.x-ms-content-crc64.x-ms-copy-action.x-ms-copy-completion-time.x-ms-copy-id.x-ms-copy-progress.x-ms-copy-status.x-ms-has-immutability-policy.x-ms-has-legal-hold.x-ms-lease-state.x-ms-lease-status.x-ms-range.x-ms-request-server-encrypted.x-ms-server-encrypted.x-ms-snapshot.x-ms-source-range.If-Match.If-Modified-Since.If-None-Match.If-Unmodified-Since.x-ms-access-tier.x-ms-access-tier-change-time.x-ms-access-tier-inferred.x-ms-account-kind.x-ms-archive-status.x-ms-blob-append-offset.x-ms-blob-cache-control.x-ms-blob-committed-block-count.x-ms-blob-condition-appendpos.x-ms-blob-condition-maxsize.x-ms-blob-content-disposition.x-ms-blob-content-encoding.x-ms-blob-content-language.x-ms-blob-content-length.x-ms-blob-content-md5.x-ms-blob-content-type.x-ms-blob-public-access.x-ms-blob-sequence-number.x-ms-blob-type.x-ms-copy-destination-snapshot.x-ms-creation-time.x-ms-default-encryption-scope.x-ms-delete-snapshots.x-ms-delete-type-permanent.x-ms-deny-encryption-scope-override.x-ms-encryption-algorithm.x-ms-if-sequence-number-eq.x-ms-if-sequence-number-le.x-ms-if-sequence-number-lt.x-ms-incremental-copy.x-ms-lease-action.x-ms-lease-break-period.x-ms-lease-duration.x-ms-lease-id.x-ms-lease-time.x-ms-page-write.x-ms-proposed-lease-id.x-ms-range-get-content-md5.x-ms-rehydrate-priority.x-ms-sequence-number-action.x-ms-sku-name.x-ms-source-content-md5.x-ms-source-if-match.x-ms-source-if-modified-since.x-ms-source-if-none-match.x-ms-source-if-unmodified-since.x-ms-tag-count.x-ms-encryption-key-sha256.x-ms-copy-source-error-code.x-ms-copy-source-status-code.x-ms-if-tags.x-ms-source-if-tags".split("."), wl = "comp.maxresults.rscc.rscd.rsce.rscl.rsct.se.si.sip.sp.spr.sr.srt.ss.st.sv.include.marker.prefix.copyid.restype.blockid.blocklisttype.delimiter.prevsnapshot.ske.skoid.sks.skt.sktid.skv.snapshot".split("."), Tl = [
	"10000",
	"10001",
	"10002",
	"10003",
	"10004",
	"10100",
	"10101",
	"10102",
	"10103",
	"10104",
	"11000",
	"11001",
	"11002",
	"11003",
	"11004",
	"11100",
	"11101",
	"11102",
	"11103",
	"11104"
];
// node_modules/@azure/storage-blob/dist/esm/Pipeline.js
function isPipelineLike(e) {
	if (!e || typeof e != "object") return !1;
	let t = e;
	return Array.isArray(t.factories) && typeof t.options == "object" && typeof t.toServiceClientOptions == "function";
}
var Pipeline = class {
	factories;
	options;
	constructor(e, t = {}) {
		this.factories = e, this.options = t;
	}
	toServiceClientOptions() {
		return {
			httpClient: this.options.httpClient,
			requestPolicyFactories: this.factories
		};
	}
};
function newPipeline(e, t = {}) {
	e ||= new AnonymousCredential();
	let n = new Pipeline([], t);
	return n._credential = e, n;
}
function processDownlevelPipeline(e) {
	let t = [
		isAnonymousCredential,
		isStorageSharedKeyCredential,
		isCoreHttpBearerTokenFactory,
		isStorageBrowserPolicyFactory,
		isStorageRetryPolicyFactory,
		isStorageTelemetryPolicyFactory,
		isCoreHttpPolicyFactory
	];
	if (e.factories.length) {
		let n = e.factories.filter((e) => !t.some((t) => t(e)));
		if (n.length) {
			let e = n.some((e) => e.constructor.name === "InjectorPolicyFactory");
			return {
				wrappedPolicies: createRequestPolicyFactoryPolicy(n),
				afterRetry: e
			};
		}
	}
}
function getCoreClientOptions(e) {
	let { httpClient: t, ...n } = e.options, r = e._coreHttpClient;
	r || (r = t ? function(e) {
		return { sendRequest: async (t) => toPipelineResponse(await e.sendRequest(toWebResourceLike(t, { createProxy: !0 }))) };
	}(t) : sl ||= createDefaultHttpClient(), e._coreHttpClient = r);
	let i = e._corePipeline;
	if (!i) {
		let t = `azsdk-js-azure-storage-blob/${vl}`, r = n.userAgentOptions && n.userAgentOptions.userAgentPrefix ? `${n.userAgentOptions.userAgentPrefix} ${t}` : `${t}`;
		(i = createClientPipeline({
			...n,
			loggingOptions: {
				additionalAllowedHeaderNames: Cl,
				additionalAllowedQueryParameters: wl,
				logger: il.info
			},
			userAgentOptions: { userAgentPrefix: r },
			serializationOptions: {
				stringifyXML,
				serializerOptions: { xml: { xmlCharKey: "#" } }
			},
			deserializationOptions: {
				parseXML,
				serializerOptions: { xml: { xmlCharKey: "#" } }
			}
		})).removePolicy({ phase: "Retry" }), i.removePolicy({ name: "decompressResponsePolicy" }), i.addPolicy({
			name: "StorageCorrectContentLengthPolicy",
			async sendRequest(e, t) {
				return function(e) {
					e.body && (typeof e.body == "string" || Buffer.isBuffer(e.body)) && e.body.length > 0 && e.headers.set(T.CONTENT_LENGTH, Buffer.byteLength(e.body));
				}(e), t(e);
			}
		}), i.addPolicy(storageRetryPolicy(n.retryOptions), { phase: "Retry" }), i.addPolicy(storageRequestFailureDetailsParserPolicy()), i.addPolicy({
			name: "storageBrowserPolicy",
			async sendRequest(e, t) {
				return t(e);
			}
		});
		let a = processDownlevelPipeline(e);
		a && i.addPolicy(a.wrappedPolicies, a.afterRetry ? { afterPhase: "Retry" } : void 0);
		let o = getCredentialFromPipeline(e);
		isTokenCredential(o) ? i.addPolicy(bearerTokenAuthenticationPolicy({
			credential: o,
			scopes: n.audience ?? "https://storage.azure.com/.default",
			challengeCallbacks: { authorizeRequestOnChallenge: authorizeRequestOnTenantChallenge }
		}), { phase: "Sign" }) : o instanceof StorageSharedKeyCredential && i.addPolicy(storageSharedKeyCredentialPolicy({
			accountName: o.accountName,
			accountKey: o.accountKey
		}), { phase: "Sign" }), e._corePipeline = i;
	}
	return {
		...n,
		allowInsecureConnection: !0,
		httpClient: r,
		pipeline: i
	};
}
function getCredentialFromPipeline(e) {
	if (e._credential) return e._credential;
	let t = new AnonymousCredential();
	for (let n of e.factories) if (isTokenCredential(n.credential)) t = n.credential;
	else if (isStorageSharedKeyCredential(n)) return n;
	return t;
}
function isStorageSharedKeyCredential(e) {
	return e instanceof StorageSharedKeyCredential || e.constructor.name === "StorageSharedKeyCredential";
}
function isAnonymousCredential(e) {
	return e instanceof AnonymousCredential || e.constructor.name === "AnonymousCredential";
}
function isCoreHttpBearerTokenFactory(e) {
	return isTokenCredential(e.credential);
}
function isStorageBrowserPolicyFactory(e) {
	return e instanceof StorageBrowserPolicyFactory || e.constructor.name === "StorageBrowserPolicyFactory";
}
function isStorageRetryPolicyFactory(e) {
	return e instanceof StorageRetryPolicyFactory || e.constructor.name === "StorageRetryPolicyFactory";
}
function isStorageTelemetryPolicyFactory(e) {
	return e.constructor.name === "TelemetryPolicyFactory";
}
function isCoreHttpPolicyFactory(e) {
	let t = [
		"GenerateClientRequestIdPolicy",
		"TracingPolicy",
		"LogPolicy",
		"ProxyPolicy",
		"DisableResponseDecompressionPolicy",
		"KeepAlivePolicy",
		"DeserializationPolicy"
	], n = e.create({ sendRequest: async (e) => ({
		request: e,
		headers: e.headers.clone(),
		status: 500
	}) }, {
		log(e, t) {},
		shouldLog(e) {
			return !1;
		}
	}).constructor.name;
	return t.some((e) => n.startsWith(e));
}
// node_modules/@azure/storage-blob/dist/esm/generated/src/models/mappers.js
var El = t({
	AccessPolicy: () => vu,
	AppendBlobAppendBlockExceptionHeaders: () => eg,
	AppendBlobAppendBlockFromUrlExceptionHeaders: () => ng,
	AppendBlobAppendBlockFromUrlHeaders: () => tg,
	AppendBlobAppendBlockHeaders: () => Eh,
	AppendBlobCreateExceptionHeaders: () => Th,
	AppendBlobCreateHeaders: () => wh,
	AppendBlobSealExceptionHeaders: () => ig,
	AppendBlobSealHeaders: () => rg,
	ArrowConfiguration: () => dd,
	ArrowField: () => fd,
	BlobAbortCopyFromURLExceptionHeaders: () => Sm,
	BlobAbortCopyFromURLHeaders: () => xm,
	BlobAcquireLeaseExceptionHeaders: () => om,
	BlobAcquireLeaseHeaders: () => am,
	BlobBreakLeaseExceptionHeaders: () => mm,
	BlobBreakLeaseHeaders: () => pm,
	BlobChangeLeaseExceptionHeaders: () => fm,
	BlobChangeLeaseHeaders: () => dm,
	BlobCopyFromURLExceptionHeaders: () => bm,
	BlobCopyFromURLHeaders: () => ym,
	BlobCreateSnapshotExceptionHeaders: () => gm,
	BlobCreateSnapshotHeaders: () => hm,
	BlobDeleteExceptionHeaders: () => _p,
	BlobDeleteHeaders: () => gp,
	BlobDeleteImmutabilityPolicyExceptionHeaders: () => em,
	BlobDeleteImmutabilityPolicyHeaders: () => Ep,
	BlobDownloadExceptionHeaders: () => pp,
	BlobDownloadHeaders: () => fp,
	BlobFlatListSegment: () => bu,
	BlobGetAccountInfoExceptionHeaders: () => Em,
	BlobGetAccountInfoHeaders: () => Tm,
	BlobGetPropertiesExceptionHeaders: () => hp,
	BlobGetPropertiesHeaders: () => mp,
	BlobGetTagsExceptionHeaders: () => rh,
	BlobGetTagsHeaders: () => nh,
	BlobHierarchyListSegment: () => Tu,
	BlobItemInternal: () => xu,
	BlobName: () => Su,
	BlobPrefix: () => Eu,
	BlobPropertiesInternal: () => Cu,
	BlobQueryExceptionHeaders: () => th,
	BlobQueryHeaders: () => eh,
	BlobReleaseLeaseExceptionHeaders: () => cm,
	BlobReleaseLeaseHeaders: () => sm,
	BlobRenewLeaseExceptionHeaders: () => um,
	BlobRenewLeaseHeaders: () => lm,
	BlobServiceProperties: () => eu,
	BlobServiceStatistics: () => ou,
	BlobSetExpiryExceptionHeaders: () => xp,
	BlobSetExpiryHeaders: () => bp,
	BlobSetHttpHeadersExceptionHeaders: () => Cp,
	BlobSetHttpHeadersHeaders: () => Sp,
	BlobSetImmutabilityPolicyExceptionHeaders: () => Tp,
	BlobSetImmutabilityPolicyHeaders: () => wp,
	BlobSetLegalHoldExceptionHeaders: () => nm,
	BlobSetLegalHoldHeaders: () => tm,
	BlobSetMetadataExceptionHeaders: () => im,
	BlobSetMetadataHeaders: () => rm,
	BlobSetTagsExceptionHeaders: () => ah,
	BlobSetTagsHeaders: () => ih,
	BlobSetTierExceptionHeaders: () => wm,
	BlobSetTierHeaders: () => Cm,
	BlobStartCopyFromURLExceptionHeaders: () => vm,
	BlobStartCopyFromURLHeaders: () => _m,
	BlobTag: () => gu,
	BlobTags: () => hu,
	BlobUndeleteExceptionHeaders: () => yp,
	BlobUndeleteHeaders: () => vp,
	Block: () => nd,
	BlockBlobCommitBlockListExceptionHeaders: () => mg,
	BlockBlobCommitBlockListHeaders: () => pg,
	BlockBlobGetBlockListExceptionHeaders: () => gg,
	BlockBlobGetBlockListHeaders: () => hg,
	BlockBlobPutBlobFromUrlExceptionHeaders: () => cg,
	BlockBlobPutBlobFromUrlHeaders: () => sg,
	BlockBlobStageBlockExceptionHeaders: () => ug,
	BlockBlobStageBlockFromURLExceptionHeaders: () => fg,
	BlockBlobStageBlockFromURLHeaders: () => dg,
	BlockBlobStageBlockHeaders: () => lg,
	BlockBlobUploadExceptionHeaders: () => og,
	BlockBlobUploadHeaders: () => ag,
	BlockList: () => td,
	BlockLookupList: () => ed,
	ClearRange: () => ad,
	ContainerAcquireLeaseExceptionHeaders: () => wf,
	ContainerAcquireLeaseHeaders: () => Cf,
	ContainerBreakLeaseExceptionHeaders: () => rp,
	ContainerBreakLeaseHeaders: () => np,
	ContainerChangeLeaseExceptionHeaders: () => ap,
	ContainerChangeLeaseHeaders: () => ip,
	ContainerCreateExceptionHeaders: () => rf,
	ContainerCreateHeaders: () => nf,
	ContainerDeleteExceptionHeaders: () => cf,
	ContainerDeleteHeaders: () => sf,
	ContainerFilterBlobsExceptionHeaders: () => Sf,
	ContainerFilterBlobsHeaders: () => xf,
	ContainerGetAccessPolicyExceptionHeaders: () => ff,
	ContainerGetAccessPolicyHeaders: () => df,
	ContainerGetAccountInfoExceptionHeaders: () => dp,
	ContainerGetAccountInfoHeaders: () => up,
	ContainerGetPropertiesExceptionHeaders: () => of,
	ContainerGetPropertiesHeaders: () => af,
	ContainerItem: () => lu,
	ContainerListBlobFlatSegmentExceptionHeaders: () => sp,
	ContainerListBlobFlatSegmentHeaders: () => op,
	ContainerListBlobHierarchySegmentExceptionHeaders: () => lp,
	ContainerListBlobHierarchySegmentHeaders: () => cp,
	ContainerProperties: () => uu,
	ContainerReleaseLeaseExceptionHeaders: () => Ef,
	ContainerReleaseLeaseHeaders: () => Tf,
	ContainerRenameExceptionHeaders: () => vf,
	ContainerRenameHeaders: () => _f,
	ContainerRenewLeaseExceptionHeaders: () => tp,
	ContainerRenewLeaseHeaders: () => ep,
	ContainerRestoreExceptionHeaders: () => gf,
	ContainerRestoreHeaders: () => hf,
	ContainerSetAccessPolicyExceptionHeaders: () => mf,
	ContainerSetAccessPolicyHeaders: () => pf,
	ContainerSetMetadataExceptionHeaders: () => uf,
	ContainerSetMetadataHeaders: () => lf,
	ContainerSubmitBatchExceptionHeaders: () => bf,
	ContainerSubmitBatchHeaders: () => yf,
	CorsRule: () => iu,
	DelimitedTextConfiguration: () => ld,
	FilterBlobItem: () => mu,
	FilterBlobSegment: () => pu,
	GeoReplication: () => su,
	JsonTextConfiguration: () => ud,
	KeyInfo: () => du,
	ListBlobsFlatSegmentResponse: () => yu,
	ListBlobsHierarchySegmentResponse: () => wu,
	ListContainersSegmentResponse: () => cu,
	Logging: () => tu,
	Metrics: () => ru,
	PageBlobClearPagesExceptionHeaders: () => dh,
	PageBlobClearPagesHeaders: () => uh,
	PageBlobCopyIncrementalExceptionHeaders: () => Ch,
	PageBlobCopyIncrementalHeaders: () => Sh,
	PageBlobCreateExceptionHeaders: () => sh,
	PageBlobCreateHeaders: () => oh,
	PageBlobGetPageRangesDiffExceptionHeaders: () => _h,
	PageBlobGetPageRangesDiffHeaders: () => gh,
	PageBlobGetPageRangesExceptionHeaders: () => hh,
	PageBlobGetPageRangesHeaders: () => mh,
	PageBlobResizeExceptionHeaders: () => yh,
	PageBlobResizeHeaders: () => vh,
	PageBlobUpdateSequenceNumberExceptionHeaders: () => xh,
	PageBlobUpdateSequenceNumberHeaders: () => bh,
	PageBlobUploadPagesExceptionHeaders: () => lh,
	PageBlobUploadPagesFromURLExceptionHeaders: () => ph,
	PageBlobUploadPagesFromURLHeaders: () => fh,
	PageBlobUploadPagesHeaders: () => ch,
	PageList: () => rd,
	PageRange: () => id,
	QueryFormat: () => cd,
	QueryRequest: () => od,
	QuerySerialization: () => sd,
	RetentionPolicy: () => nu,
	ServiceFilterBlobsExceptionHeaders: () => tf,
	ServiceFilterBlobsHeaders: () => ef,
	ServiceGetAccountInfoExceptionHeaders: () => wd,
	ServiceGetAccountInfoHeaders: () => Cd,
	ServiceGetPropertiesExceptionHeaders: () => gd,
	ServiceGetPropertiesHeaders: () => hd,
	ServiceGetStatisticsExceptionHeaders: () => vd,
	ServiceGetStatisticsHeaders: () => _d,
	ServiceGetUserDelegationKeyExceptionHeaders: () => Sd,
	ServiceGetUserDelegationKeyHeaders: () => xd,
	ServiceListContainersSegmentExceptionHeaders: () => bd,
	ServiceListContainersSegmentHeaders: () => yd,
	ServiceSetPropertiesExceptionHeaders: () => md,
	ServiceSetPropertiesHeaders: () => pd,
	ServiceSubmitBatchExceptionHeaders: () => Ed,
	ServiceSubmitBatchHeaders: () => Td,
	SignedIdentifier: () => _u,
	StaticWebsite: () => au,
	StorageError: () => D,
	UserDelegationKey: () => fu
});
const eu = {
	serializedName: "BlobServiceProperties",
	xmlName: "StorageServiceProperties",
	type: {
		name: "Composite",
		className: "BlobServiceProperties",
		modelProperties: {
			blobAnalyticsLogging: {
				serializedName: "Logging",
				xmlName: "Logging",
				type: {
					name: "Composite",
					className: "Logging"
				}
			},
			hourMetrics: {
				serializedName: "HourMetrics",
				xmlName: "HourMetrics",
				type: {
					name: "Composite",
					className: "Metrics"
				}
			},
			minuteMetrics: {
				serializedName: "MinuteMetrics",
				xmlName: "MinuteMetrics",
				type: {
					name: "Composite",
					className: "Metrics"
				}
			},
			cors: {
				serializedName: "Cors",
				xmlName: "Cors",
				xmlIsWrapped: !0,
				xmlElementName: "CorsRule",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "CorsRule"
					} }
				}
			},
			defaultServiceVersion: {
				serializedName: "DefaultServiceVersion",
				xmlName: "DefaultServiceVersion",
				type: { name: "String" }
			},
			deleteRetentionPolicy: {
				serializedName: "DeleteRetentionPolicy",
				xmlName: "DeleteRetentionPolicy",
				type: {
					name: "Composite",
					className: "RetentionPolicy"
				}
			},
			staticWebsite: {
				serializedName: "StaticWebsite",
				xmlName: "StaticWebsite",
				type: {
					name: "Composite",
					className: "StaticWebsite"
				}
			}
		}
	}
}, tu = {
	serializedName: "Logging",
	type: {
		name: "Composite",
		className: "Logging",
		modelProperties: {
			version: {
				serializedName: "Version",
				required: !0,
				xmlName: "Version",
				type: { name: "String" }
			},
			deleteProperty: {
				serializedName: "Delete",
				required: !0,
				xmlName: "Delete",
				type: { name: "Boolean" }
			},
			read: {
				serializedName: "Read",
				required: !0,
				xmlName: "Read",
				type: { name: "Boolean" }
			},
			write: {
				serializedName: "Write",
				required: !0,
				xmlName: "Write",
				type: { name: "Boolean" }
			},
			retentionPolicy: {
				serializedName: "RetentionPolicy",
				xmlName: "RetentionPolicy",
				type: {
					name: "Composite",
					className: "RetentionPolicy"
				}
			}
		}
	}
}, nu = {
	serializedName: "RetentionPolicy",
	type: {
		name: "Composite",
		className: "RetentionPolicy",
		modelProperties: {
			enabled: {
				serializedName: "Enabled",
				required: !0,
				xmlName: "Enabled",
				type: { name: "Boolean" }
			},
			days: {
				constraints: { InclusiveMinimum: 1 },
				serializedName: "Days",
				xmlName: "Days",
				type: { name: "Number" }
			}
		}
	}
}, ru = {
	serializedName: "Metrics",
	type: {
		name: "Composite",
		className: "Metrics",
		modelProperties: {
			version: {
				serializedName: "Version",
				xmlName: "Version",
				type: { name: "String" }
			},
			enabled: {
				serializedName: "Enabled",
				required: !0,
				xmlName: "Enabled",
				type: { name: "Boolean" }
			},
			includeAPIs: {
				serializedName: "IncludeAPIs",
				xmlName: "IncludeAPIs",
				type: { name: "Boolean" }
			},
			retentionPolicy: {
				serializedName: "RetentionPolicy",
				xmlName: "RetentionPolicy",
				type: {
					name: "Composite",
					className: "RetentionPolicy"
				}
			}
		}
	}
}, iu = {
	serializedName: "CorsRule",
	type: {
		name: "Composite",
		className: "CorsRule",
		modelProperties: {
			allowedOrigins: {
				serializedName: "AllowedOrigins",
				required: !0,
				xmlName: "AllowedOrigins",
				type: { name: "String" }
			},
			allowedMethods: {
				serializedName: "AllowedMethods",
				required: !0,
				xmlName: "AllowedMethods",
				type: { name: "String" }
			},
			allowedHeaders: {
				serializedName: "AllowedHeaders",
				required: !0,
				xmlName: "AllowedHeaders",
				type: { name: "String" }
			},
			exposedHeaders: {
				serializedName: "ExposedHeaders",
				required: !0,
				xmlName: "ExposedHeaders",
				type: { name: "String" }
			},
			maxAgeInSeconds: {
				constraints: { InclusiveMinimum: 0 },
				serializedName: "MaxAgeInSeconds",
				required: !0,
				xmlName: "MaxAgeInSeconds",
				type: { name: "Number" }
			}
		}
	}
}, au = {
	serializedName: "StaticWebsite",
	type: {
		name: "Composite",
		className: "StaticWebsite",
		modelProperties: {
			enabled: {
				serializedName: "Enabled",
				required: !0,
				xmlName: "Enabled",
				type: { name: "Boolean" }
			},
			indexDocument: {
				serializedName: "IndexDocument",
				xmlName: "IndexDocument",
				type: { name: "String" }
			},
			errorDocument404Path: {
				serializedName: "ErrorDocument404Path",
				xmlName: "ErrorDocument404Path",
				type: { name: "String" }
			},
			defaultIndexDocumentPath: {
				serializedName: "DefaultIndexDocumentPath",
				xmlName: "DefaultIndexDocumentPath",
				type: { name: "String" }
			}
		}
	}
}, D = {
	serializedName: "StorageError",
	type: {
		name: "Composite",
		className: "StorageError",
		modelProperties: {
			message: {
				serializedName: "Message",
				xmlName: "Message",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "CopySourceStatusCode",
				xmlName: "CopySourceStatusCode",
				type: { name: "Number" }
			},
			copySourceErrorCode: {
				serializedName: "CopySourceErrorCode",
				xmlName: "CopySourceErrorCode",
				type: { name: "String" }
			},
			copySourceErrorMessage: {
				serializedName: "CopySourceErrorMessage",
				xmlName: "CopySourceErrorMessage",
				type: { name: "String" }
			},
			code: {
				serializedName: "Code",
				xmlName: "Code",
				type: { name: "String" }
			},
			authenticationErrorDetail: {
				serializedName: "AuthenticationErrorDetail",
				xmlName: "AuthenticationErrorDetail",
				type: { name: "String" }
			}
		}
	}
}, ou = {
	serializedName: "BlobServiceStatistics",
	xmlName: "StorageServiceStats",
	type: {
		name: "Composite",
		className: "BlobServiceStatistics",
		modelProperties: { geoReplication: {
			serializedName: "GeoReplication",
			xmlName: "GeoReplication",
			type: {
				name: "Composite",
				className: "GeoReplication"
			}
		} }
	}
}, su = {
	serializedName: "GeoReplication",
	type: {
		name: "Composite",
		className: "GeoReplication",
		modelProperties: {
			status: {
				serializedName: "Status",
				required: !0,
				xmlName: "Status",
				type: {
					name: "Enum",
					allowedValues: [
						"live",
						"bootstrap",
						"unavailable"
					]
				}
			},
			lastSyncOn: {
				serializedName: "LastSyncTime",
				required: !0,
				xmlName: "LastSyncTime",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, cu = {
	serializedName: "ListContainersSegmentResponse",
	xmlName: "EnumerationResults",
	type: {
		name: "Composite",
		className: "ListContainersSegmentResponse",
		modelProperties: {
			serviceEndpoint: {
				serializedName: "ServiceEndpoint",
				required: !0,
				xmlName: "ServiceEndpoint",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			prefix: {
				serializedName: "Prefix",
				xmlName: "Prefix",
				type: { name: "String" }
			},
			marker: {
				serializedName: "Marker",
				xmlName: "Marker",
				type: { name: "String" }
			},
			maxPageSize: {
				serializedName: "MaxResults",
				xmlName: "MaxResults",
				type: { name: "Number" }
			},
			containerItems: {
				serializedName: "ContainerItems",
				required: !0,
				xmlName: "Containers",
				xmlIsWrapped: !0,
				xmlElementName: "Container",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "ContainerItem"
					} }
				}
			},
			continuationToken: {
				serializedName: "NextMarker",
				xmlName: "NextMarker",
				type: { name: "String" }
			}
		}
	}
}, lu = {
	serializedName: "ContainerItem",
	xmlName: "Container",
	type: {
		name: "Composite",
		className: "ContainerItem",
		modelProperties: {
			name: {
				serializedName: "Name",
				required: !0,
				xmlName: "Name",
				type: { name: "String" }
			},
			deleted: {
				serializedName: "Deleted",
				xmlName: "Deleted",
				type: { name: "Boolean" }
			},
			version: {
				serializedName: "Version",
				xmlName: "Version",
				type: { name: "String" }
			},
			properties: {
				serializedName: "Properties",
				xmlName: "Properties",
				type: {
					name: "Composite",
					className: "ContainerProperties"
				}
			},
			metadata: {
				serializedName: "Metadata",
				xmlName: "Metadata",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			}
		}
	}
}, uu = {
	serializedName: "ContainerProperties",
	type: {
		name: "Composite",
		className: "ContainerProperties",
		modelProperties: {
			lastModified: {
				serializedName: "Last-Modified",
				required: !0,
				xmlName: "Last-Modified",
				type: { name: "DateTimeRfc1123" }
			},
			etag: {
				serializedName: "Etag",
				required: !0,
				xmlName: "Etag",
				type: { name: "String" }
			},
			leaseStatus: {
				serializedName: "LeaseStatus",
				xmlName: "LeaseStatus",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			leaseState: {
				serializedName: "LeaseState",
				xmlName: "LeaseState",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseDuration: {
				serializedName: "LeaseDuration",
				xmlName: "LeaseDuration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			publicAccess: {
				serializedName: "PublicAccess",
				xmlName: "PublicAccess",
				type: {
					name: "Enum",
					allowedValues: ["container", "blob"]
				}
			},
			hasImmutabilityPolicy: {
				serializedName: "HasImmutabilityPolicy",
				xmlName: "HasImmutabilityPolicy",
				type: { name: "Boolean" }
			},
			hasLegalHold: {
				serializedName: "HasLegalHold",
				xmlName: "HasLegalHold",
				type: { name: "Boolean" }
			},
			defaultEncryptionScope: {
				serializedName: "DefaultEncryptionScope",
				xmlName: "DefaultEncryptionScope",
				type: { name: "String" }
			},
			preventEncryptionScopeOverride: {
				serializedName: "DenyEncryptionScopeOverride",
				xmlName: "DenyEncryptionScopeOverride",
				type: { name: "Boolean" }
			},
			deletedOn: {
				serializedName: "DeletedTime",
				xmlName: "DeletedTime",
				type: { name: "DateTimeRfc1123" }
			},
			remainingRetentionDays: {
				serializedName: "RemainingRetentionDays",
				xmlName: "RemainingRetentionDays",
				type: { name: "Number" }
			},
			isImmutableStorageWithVersioningEnabled: {
				serializedName: "ImmutableStorageWithVersioningEnabled",
				xmlName: "ImmutableStorageWithVersioningEnabled",
				type: { name: "Boolean" }
			}
		}
	}
}, du = {
	serializedName: "KeyInfo",
	type: {
		name: "Composite",
		className: "KeyInfo",
		modelProperties: {
			startsOn: {
				serializedName: "Start",
				required: !0,
				xmlName: "Start",
				type: { name: "String" }
			},
			expiresOn: {
				serializedName: "Expiry",
				required: !0,
				xmlName: "Expiry",
				type: { name: "String" }
			}
		}
	}
}, fu = {
	serializedName: "UserDelegationKey",
	type: {
		name: "Composite",
		className: "UserDelegationKey",
		modelProperties: {
			signedObjectId: {
				serializedName: "SignedOid",
				required: !0,
				xmlName: "SignedOid",
				type: { name: "String" }
			},
			signedTenantId: {
				serializedName: "SignedTid",
				required: !0,
				xmlName: "SignedTid",
				type: { name: "String" }
			},
			signedStartsOn: {
				serializedName: "SignedStart",
				required: !0,
				xmlName: "SignedStart",
				type: { name: "String" }
			},
			signedExpiresOn: {
				serializedName: "SignedExpiry",
				required: !0,
				xmlName: "SignedExpiry",
				type: { name: "String" }
			},
			signedService: {
				serializedName: "SignedService",
				required: !0,
				xmlName: "SignedService",
				type: { name: "String" }
			},
			signedVersion: {
				serializedName: "SignedVersion",
				required: !0,
				xmlName: "SignedVersion",
				type: { name: "String" }
			},
			value: {
				serializedName: "Value",
				required: !0,
				xmlName: "Value",
				type: { name: "String" }
			}
		}
	}
}, pu = {
	serializedName: "FilterBlobSegment",
	xmlName: "EnumerationResults",
	type: {
		name: "Composite",
		className: "FilterBlobSegment",
		modelProperties: {
			serviceEndpoint: {
				serializedName: "ServiceEndpoint",
				required: !0,
				xmlName: "ServiceEndpoint",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			where: {
				serializedName: "Where",
				required: !0,
				xmlName: "Where",
				type: { name: "String" }
			},
			blobs: {
				serializedName: "Blobs",
				required: !0,
				xmlName: "Blobs",
				xmlIsWrapped: !0,
				xmlElementName: "Blob",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "FilterBlobItem"
					} }
				}
			},
			continuationToken: {
				serializedName: "NextMarker",
				xmlName: "NextMarker",
				type: { name: "String" }
			}
		}
	}
}, mu = {
	serializedName: "FilterBlobItem",
	xmlName: "Blob",
	type: {
		name: "Composite",
		className: "FilterBlobItem",
		modelProperties: {
			name: {
				serializedName: "Name",
				required: !0,
				xmlName: "Name",
				type: { name: "String" }
			},
			containerName: {
				serializedName: "ContainerName",
				required: !0,
				xmlName: "ContainerName",
				type: { name: "String" }
			},
			tags: {
				serializedName: "Tags",
				xmlName: "Tags",
				type: {
					name: "Composite",
					className: "BlobTags"
				}
			}
		}
	}
}, hu = {
	serializedName: "BlobTags",
	xmlName: "Tags",
	type: {
		name: "Composite",
		className: "BlobTags",
		modelProperties: { blobTagSet: {
			serializedName: "BlobTagSet",
			required: !0,
			xmlName: "TagSet",
			xmlIsWrapped: !0,
			xmlElementName: "Tag",
			type: {
				name: "Sequence",
				element: { type: {
					name: "Composite",
					className: "BlobTag"
				} }
			}
		} }
	}
}, gu = {
	serializedName: "BlobTag",
	xmlName: "Tag",
	type: {
		name: "Composite",
		className: "BlobTag",
		modelProperties: {
			key: {
				serializedName: "Key",
				required: !0,
				xmlName: "Key",
				type: { name: "String" }
			},
			value: {
				serializedName: "Value",
				required: !0,
				xmlName: "Value",
				type: { name: "String" }
			}
		}
	}
}, _u = {
	serializedName: "SignedIdentifier",
	xmlName: "SignedIdentifier",
	type: {
		name: "Composite",
		className: "SignedIdentifier",
		modelProperties: {
			id: {
				serializedName: "Id",
				required: !0,
				xmlName: "Id",
				type: { name: "String" }
			},
			accessPolicy: {
				serializedName: "AccessPolicy",
				xmlName: "AccessPolicy",
				type: {
					name: "Composite",
					className: "AccessPolicy"
				}
			}
		}
	}
}, vu = {
	serializedName: "AccessPolicy",
	type: {
		name: "Composite",
		className: "AccessPolicy",
		modelProperties: {
			startsOn: {
				serializedName: "Start",
				xmlName: "Start",
				type: { name: "String" }
			},
			expiresOn: {
				serializedName: "Expiry",
				xmlName: "Expiry",
				type: { name: "String" }
			},
			permissions: {
				serializedName: "Permission",
				xmlName: "Permission",
				type: { name: "String" }
			}
		}
	}
}, yu = {
	serializedName: "ListBlobsFlatSegmentResponse",
	xmlName: "EnumerationResults",
	type: {
		name: "Composite",
		className: "ListBlobsFlatSegmentResponse",
		modelProperties: {
			serviceEndpoint: {
				serializedName: "ServiceEndpoint",
				required: !0,
				xmlName: "ServiceEndpoint",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			containerName: {
				serializedName: "ContainerName",
				required: !0,
				xmlName: "ContainerName",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			prefix: {
				serializedName: "Prefix",
				xmlName: "Prefix",
				type: { name: "String" }
			},
			marker: {
				serializedName: "Marker",
				xmlName: "Marker",
				type: { name: "String" }
			},
			maxPageSize: {
				serializedName: "MaxResults",
				xmlName: "MaxResults",
				type: { name: "Number" }
			},
			segment: {
				serializedName: "Segment",
				xmlName: "Blobs",
				type: {
					name: "Composite",
					className: "BlobFlatListSegment"
				}
			},
			continuationToken: {
				serializedName: "NextMarker",
				xmlName: "NextMarker",
				type: { name: "String" }
			}
		}
	}
}, bu = {
	serializedName: "BlobFlatListSegment",
	xmlName: "Blobs",
	type: {
		name: "Composite",
		className: "BlobFlatListSegment",
		modelProperties: { blobItems: {
			serializedName: "BlobItems",
			required: !0,
			xmlName: "BlobItems",
			xmlElementName: "Blob",
			type: {
				name: "Sequence",
				element: { type: {
					name: "Composite",
					className: "BlobItemInternal"
				} }
			}
		} }
	}
}, xu = {
	serializedName: "BlobItemInternal",
	xmlName: "Blob",
	type: {
		name: "Composite",
		className: "BlobItemInternal",
		modelProperties: {
			name: {
				serializedName: "Name",
				xmlName: "Name",
				type: {
					name: "Composite",
					className: "BlobName"
				}
			},
			deleted: {
				serializedName: "Deleted",
				required: !0,
				xmlName: "Deleted",
				type: { name: "Boolean" }
			},
			snapshot: {
				serializedName: "Snapshot",
				required: !0,
				xmlName: "Snapshot",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "VersionId",
				xmlName: "VersionId",
				type: { name: "String" }
			},
			isCurrentVersion: {
				serializedName: "IsCurrentVersion",
				xmlName: "IsCurrentVersion",
				type: { name: "Boolean" }
			},
			properties: {
				serializedName: "Properties",
				xmlName: "Properties",
				type: {
					name: "Composite",
					className: "BlobPropertiesInternal"
				}
			},
			metadata: {
				serializedName: "Metadata",
				xmlName: "Metadata",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			blobTags: {
				serializedName: "BlobTags",
				xmlName: "Tags",
				type: {
					name: "Composite",
					className: "BlobTags"
				}
			},
			objectReplicationMetadata: {
				serializedName: "ObjectReplicationMetadata",
				xmlName: "OrMetadata",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			hasVersionsOnly: {
				serializedName: "HasVersionsOnly",
				xmlName: "HasVersionsOnly",
				type: { name: "Boolean" }
			}
		}
	}
}, Su = {
	serializedName: "BlobName",
	type: {
		name: "Composite",
		className: "BlobName",
		modelProperties: {
			encoded: {
				serializedName: "Encoded",
				xmlName: "Encoded",
				xmlIsAttribute: !0,
				type: { name: "Boolean" }
			},
			content: {
				serializedName: "content",
				xmlName: "content",
				xmlIsMsText: !0,
				type: { name: "String" }
			}
		}
	}
}, Cu = {
	serializedName: "BlobPropertiesInternal",
	xmlName: "Properties",
	type: {
		name: "Composite",
		className: "BlobPropertiesInternal",
		modelProperties: {
			createdOn: {
				serializedName: "Creation-Time",
				xmlName: "Creation-Time",
				type: { name: "DateTimeRfc1123" }
			},
			lastModified: {
				serializedName: "Last-Modified",
				required: !0,
				xmlName: "Last-Modified",
				type: { name: "DateTimeRfc1123" }
			},
			etag: {
				serializedName: "Etag",
				required: !0,
				xmlName: "Etag",
				type: { name: "String" }
			},
			contentLength: {
				serializedName: "Content-Length",
				xmlName: "Content-Length",
				type: { name: "Number" }
			},
			contentType: {
				serializedName: "Content-Type",
				xmlName: "Content-Type",
				type: { name: "String" }
			},
			contentEncoding: {
				serializedName: "Content-Encoding",
				xmlName: "Content-Encoding",
				type: { name: "String" }
			},
			contentLanguage: {
				serializedName: "Content-Language",
				xmlName: "Content-Language",
				type: { name: "String" }
			},
			contentMD5: {
				serializedName: "Content-MD5",
				xmlName: "Content-MD5",
				type: { name: "ByteArray" }
			},
			contentDisposition: {
				serializedName: "Content-Disposition",
				xmlName: "Content-Disposition",
				type: { name: "String" }
			},
			cacheControl: {
				serializedName: "Cache-Control",
				xmlName: "Cache-Control",
				type: { name: "String" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			blobType: {
				serializedName: "BlobType",
				xmlName: "BlobType",
				type: {
					name: "Enum",
					allowedValues: [
						"BlockBlob",
						"PageBlob",
						"AppendBlob"
					]
				}
			},
			leaseStatus: {
				serializedName: "LeaseStatus",
				xmlName: "LeaseStatus",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			leaseState: {
				serializedName: "LeaseState",
				xmlName: "LeaseState",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseDuration: {
				serializedName: "LeaseDuration",
				xmlName: "LeaseDuration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			copyId: {
				serializedName: "CopyId",
				xmlName: "CopyId",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "CopyStatus",
				xmlName: "CopyStatus",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			copySource: {
				serializedName: "CopySource",
				xmlName: "CopySource",
				type: { name: "String" }
			},
			copyProgress: {
				serializedName: "CopyProgress",
				xmlName: "CopyProgress",
				type: { name: "String" }
			},
			copyCompletedOn: {
				serializedName: "CopyCompletionTime",
				xmlName: "CopyCompletionTime",
				type: { name: "DateTimeRfc1123" }
			},
			copyStatusDescription: {
				serializedName: "CopyStatusDescription",
				xmlName: "CopyStatusDescription",
				type: { name: "String" }
			},
			serverEncrypted: {
				serializedName: "ServerEncrypted",
				xmlName: "ServerEncrypted",
				type: { name: "Boolean" }
			},
			incrementalCopy: {
				serializedName: "IncrementalCopy",
				xmlName: "IncrementalCopy",
				type: { name: "Boolean" }
			},
			destinationSnapshot: {
				serializedName: "DestinationSnapshot",
				xmlName: "DestinationSnapshot",
				type: { name: "String" }
			},
			deletedOn: {
				serializedName: "DeletedTime",
				xmlName: "DeletedTime",
				type: { name: "DateTimeRfc1123" }
			},
			remainingRetentionDays: {
				serializedName: "RemainingRetentionDays",
				xmlName: "RemainingRetentionDays",
				type: { name: "Number" }
			},
			accessTier: {
				serializedName: "AccessTier",
				xmlName: "AccessTier",
				type: {
					name: "Enum",
					allowedValues: [
						"P4",
						"P6",
						"P10",
						"P15",
						"P20",
						"P30",
						"P40",
						"P50",
						"P60",
						"P70",
						"P80",
						"Hot",
						"Cool",
						"Archive",
						"Cold"
					]
				}
			},
			accessTierInferred: {
				serializedName: "AccessTierInferred",
				xmlName: "AccessTierInferred",
				type: { name: "Boolean" }
			},
			archiveStatus: {
				serializedName: "ArchiveStatus",
				xmlName: "ArchiveStatus",
				type: {
					name: "Enum",
					allowedValues: [
						"rehydrate-pending-to-hot",
						"rehydrate-pending-to-cool",
						"rehydrate-pending-to-cold"
					]
				}
			},
			customerProvidedKeySha256: {
				serializedName: "CustomerProvidedKeySha256",
				xmlName: "CustomerProvidedKeySha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "EncryptionScope",
				xmlName: "EncryptionScope",
				type: { name: "String" }
			},
			accessTierChangedOn: {
				serializedName: "AccessTierChangeTime",
				xmlName: "AccessTierChangeTime",
				type: { name: "DateTimeRfc1123" }
			},
			tagCount: {
				serializedName: "TagCount",
				xmlName: "TagCount",
				type: { name: "Number" }
			},
			expiresOn: {
				serializedName: "Expiry-Time",
				xmlName: "Expiry-Time",
				type: { name: "DateTimeRfc1123" }
			},
			isSealed: {
				serializedName: "Sealed",
				xmlName: "Sealed",
				type: { name: "Boolean" }
			},
			rehydratePriority: {
				serializedName: "RehydratePriority",
				xmlName: "RehydratePriority",
				type: {
					name: "Enum",
					allowedValues: ["High", "Standard"]
				}
			},
			lastAccessedOn: {
				serializedName: "LastAccessTime",
				xmlName: "LastAccessTime",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyExpiresOn: {
				serializedName: "ImmutabilityPolicyUntilDate",
				xmlName: "ImmutabilityPolicyUntilDate",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyMode: {
				serializedName: "ImmutabilityPolicyMode",
				xmlName: "ImmutabilityPolicyMode",
				type: {
					name: "Enum",
					allowedValues: [
						"Mutable",
						"Unlocked",
						"Locked"
					]
				}
			},
			legalHold: {
				serializedName: "LegalHold",
				xmlName: "LegalHold",
				type: { name: "Boolean" }
			}
		}
	}
}, wu = {
	serializedName: "ListBlobsHierarchySegmentResponse",
	xmlName: "EnumerationResults",
	type: {
		name: "Composite",
		className: "ListBlobsHierarchySegmentResponse",
		modelProperties: {
			serviceEndpoint: {
				serializedName: "ServiceEndpoint",
				required: !0,
				xmlName: "ServiceEndpoint",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			containerName: {
				serializedName: "ContainerName",
				required: !0,
				xmlName: "ContainerName",
				xmlIsAttribute: !0,
				type: { name: "String" }
			},
			prefix: {
				serializedName: "Prefix",
				xmlName: "Prefix",
				type: { name: "String" }
			},
			marker: {
				serializedName: "Marker",
				xmlName: "Marker",
				type: { name: "String" }
			},
			maxPageSize: {
				serializedName: "MaxResults",
				xmlName: "MaxResults",
				type: { name: "Number" }
			},
			delimiter: {
				serializedName: "Delimiter",
				xmlName: "Delimiter",
				type: { name: "String" }
			},
			segment: {
				serializedName: "Segment",
				xmlName: "Blobs",
				type: {
					name: "Composite",
					className: "BlobHierarchyListSegment"
				}
			},
			continuationToken: {
				serializedName: "NextMarker",
				xmlName: "NextMarker",
				type: { name: "String" }
			}
		}
	}
}, Tu = {
	serializedName: "BlobHierarchyListSegment",
	xmlName: "Blobs",
	type: {
		name: "Composite",
		className: "BlobHierarchyListSegment",
		modelProperties: {
			blobPrefixes: {
				serializedName: "BlobPrefixes",
				xmlName: "BlobPrefixes",
				xmlElementName: "BlobPrefix",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "BlobPrefix"
					} }
				}
			},
			blobItems: {
				serializedName: "BlobItems",
				required: !0,
				xmlName: "BlobItems",
				xmlElementName: "Blob",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "BlobItemInternal"
					} }
				}
			}
		}
	}
}, Eu = {
	serializedName: "BlobPrefix",
	type: {
		name: "Composite",
		className: "BlobPrefix",
		modelProperties: { name: {
			serializedName: "Name",
			xmlName: "Name",
			type: {
				name: "Composite",
				className: "BlobName"
			}
		} }
	}
}, ed = {
	serializedName: "BlockLookupList",
	xmlName: "BlockList",
	type: {
		name: "Composite",
		className: "BlockLookupList",
		modelProperties: {
			committed: {
				serializedName: "Committed",
				xmlName: "Committed",
				xmlElementName: "Committed",
				type: {
					name: "Sequence",
					element: { type: { name: "String" } }
				}
			},
			uncommitted: {
				serializedName: "Uncommitted",
				xmlName: "Uncommitted",
				xmlElementName: "Uncommitted",
				type: {
					name: "Sequence",
					element: { type: { name: "String" } }
				}
			},
			latest: {
				serializedName: "Latest",
				xmlName: "Latest",
				xmlElementName: "Latest",
				type: {
					name: "Sequence",
					element: { type: { name: "String" } }
				}
			}
		}
	}
}, td = {
	serializedName: "BlockList",
	type: {
		name: "Composite",
		className: "BlockList",
		modelProperties: {
			committedBlocks: {
				serializedName: "CommittedBlocks",
				xmlName: "CommittedBlocks",
				xmlIsWrapped: !0,
				xmlElementName: "Block",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "Block"
					} }
				}
			},
			uncommittedBlocks: {
				serializedName: "UncommittedBlocks",
				xmlName: "UncommittedBlocks",
				xmlIsWrapped: !0,
				xmlElementName: "Block",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "Block"
					} }
				}
			}
		}
	}
}, nd = {
	serializedName: "Block",
	type: {
		name: "Composite",
		className: "Block",
		modelProperties: {
			name: {
				serializedName: "Name",
				required: !0,
				xmlName: "Name",
				type: { name: "String" }
			},
			size: {
				serializedName: "Size",
				required: !0,
				xmlName: "Size",
				type: { name: "Number" }
			}
		}
	}
}, rd = {
	serializedName: "PageList",
	type: {
		name: "Composite",
		className: "PageList",
		modelProperties: {
			pageRange: {
				serializedName: "PageRange",
				xmlName: "PageRange",
				xmlElementName: "PageRange",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "PageRange"
					} }
				}
			},
			clearRange: {
				serializedName: "ClearRange",
				xmlName: "ClearRange",
				xmlElementName: "ClearRange",
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "ClearRange"
					} }
				}
			},
			continuationToken: {
				serializedName: "NextMarker",
				xmlName: "NextMarker",
				type: { name: "String" }
			}
		}
	}
}, id = {
	serializedName: "PageRange",
	xmlName: "PageRange",
	type: {
		name: "Composite",
		className: "PageRange",
		modelProperties: {
			start: {
				serializedName: "Start",
				required: !0,
				xmlName: "Start",
				type: { name: "Number" }
			},
			end: {
				serializedName: "End",
				required: !0,
				xmlName: "End",
				type: { name: "Number" }
			}
		}
	}
}, ad = {
	serializedName: "ClearRange",
	xmlName: "ClearRange",
	type: {
		name: "Composite",
		className: "ClearRange",
		modelProperties: {
			start: {
				serializedName: "Start",
				required: !0,
				xmlName: "Start",
				type: { name: "Number" }
			},
			end: {
				serializedName: "End",
				required: !0,
				xmlName: "End",
				type: { name: "Number" }
			}
		}
	}
}, od = {
	serializedName: "QueryRequest",
	xmlName: "QueryRequest",
	type: {
		name: "Composite",
		className: "QueryRequest",
		modelProperties: {
			queryType: {
				serializedName: "QueryType",
				required: !0,
				xmlName: "QueryType",
				type: { name: "String" }
			},
			expression: {
				serializedName: "Expression",
				required: !0,
				xmlName: "Expression",
				type: { name: "String" }
			},
			inputSerialization: {
				serializedName: "InputSerialization",
				xmlName: "InputSerialization",
				type: {
					name: "Composite",
					className: "QuerySerialization"
				}
			},
			outputSerialization: {
				serializedName: "OutputSerialization",
				xmlName: "OutputSerialization",
				type: {
					name: "Composite",
					className: "QuerySerialization"
				}
			}
		}
	}
}, sd = {
	serializedName: "QuerySerialization",
	type: {
		name: "Composite",
		className: "QuerySerialization",
		modelProperties: { format: {
			serializedName: "Format",
			xmlName: "Format",
			type: {
				name: "Composite",
				className: "QueryFormat"
			}
		} }
	}
}, cd = {
	serializedName: "QueryFormat",
	type: {
		name: "Composite",
		className: "QueryFormat",
		modelProperties: {
			type: {
				serializedName: "Type",
				required: !0,
				xmlName: "Type",
				type: {
					name: "Enum",
					allowedValues: [
						"delimited",
						"json",
						"arrow",
						"parquet"
					]
				}
			},
			delimitedTextConfiguration: {
				serializedName: "DelimitedTextConfiguration",
				xmlName: "DelimitedTextConfiguration",
				type: {
					name: "Composite",
					className: "DelimitedTextConfiguration"
				}
			},
			jsonTextConfiguration: {
				serializedName: "JsonTextConfiguration",
				xmlName: "JsonTextConfiguration",
				type: {
					name: "Composite",
					className: "JsonTextConfiguration"
				}
			},
			arrowConfiguration: {
				serializedName: "ArrowConfiguration",
				xmlName: "ArrowConfiguration",
				type: {
					name: "Composite",
					className: "ArrowConfiguration"
				}
			},
			parquetTextConfiguration: {
				serializedName: "ParquetTextConfiguration",
				xmlName: "ParquetTextConfiguration",
				type: {
					name: "Dictionary",
					value: { type: { name: "any" } }
				}
			}
		}
	}
}, ld = {
	serializedName: "DelimitedTextConfiguration",
	xmlName: "DelimitedTextConfiguration",
	type: {
		name: "Composite",
		className: "DelimitedTextConfiguration",
		modelProperties: {
			columnSeparator: {
				serializedName: "ColumnSeparator",
				xmlName: "ColumnSeparator",
				type: { name: "String" }
			},
			fieldQuote: {
				serializedName: "FieldQuote",
				xmlName: "FieldQuote",
				type: { name: "String" }
			},
			recordSeparator: {
				serializedName: "RecordSeparator",
				xmlName: "RecordSeparator",
				type: { name: "String" }
			},
			escapeChar: {
				serializedName: "EscapeChar",
				xmlName: "EscapeChar",
				type: { name: "String" }
			},
			headersPresent: {
				serializedName: "HeadersPresent",
				xmlName: "HasHeaders",
				type: { name: "Boolean" }
			}
		}
	}
}, ud = {
	serializedName: "JsonTextConfiguration",
	xmlName: "JsonTextConfiguration",
	type: {
		name: "Composite",
		className: "JsonTextConfiguration",
		modelProperties: { recordSeparator: {
			serializedName: "RecordSeparator",
			xmlName: "RecordSeparator",
			type: { name: "String" }
		} }
	}
}, dd = {
	serializedName: "ArrowConfiguration",
	xmlName: "ArrowConfiguration",
	type: {
		name: "Composite",
		className: "ArrowConfiguration",
		modelProperties: { schema: {
			serializedName: "Schema",
			required: !0,
			xmlName: "Schema",
			xmlIsWrapped: !0,
			xmlElementName: "Field",
			type: {
				name: "Sequence",
				element: { type: {
					name: "Composite",
					className: "ArrowField"
				} }
			}
		} }
	}
}, fd = {
	serializedName: "ArrowField",
	xmlName: "Field",
	type: {
		name: "Composite",
		className: "ArrowField",
		modelProperties: {
			type: {
				serializedName: "Type",
				required: !0,
				xmlName: "Type",
				type: { name: "String" }
			},
			name: {
				serializedName: "Name",
				xmlName: "Name",
				type: { name: "String" }
			},
			precision: {
				serializedName: "Precision",
				xmlName: "Precision",
				type: { name: "Number" }
			},
			scale: {
				serializedName: "Scale",
				xmlName: "Scale",
				type: { name: "Number" }
			}
		}
	}
}, pd = {
	serializedName: "Service_setPropertiesHeaders",
	type: {
		name: "Composite",
		className: "ServiceSetPropertiesHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, md = {
	serializedName: "Service_setPropertiesExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceSetPropertiesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, hd = {
	serializedName: "Service_getPropertiesHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetPropertiesHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, gd = {
	serializedName: "Service_getPropertiesExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetPropertiesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, _d = {
	serializedName: "Service_getStatisticsHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetStatisticsHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, vd = {
	serializedName: "Service_getStatisticsExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetStatisticsExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, yd = {
	serializedName: "Service_listContainersSegmentHeaders",
	type: {
		name: "Composite",
		className: "ServiceListContainersSegmentHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, bd = {
	serializedName: "Service_listContainersSegmentExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceListContainersSegmentExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, xd = {
	serializedName: "Service_getUserDelegationKeyHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetUserDelegationKeyHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Sd = {
	serializedName: "Service_getUserDelegationKeyExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetUserDelegationKeyExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Cd = {
	serializedName: "Service_getAccountInfoHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetAccountInfoHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			skuName: {
				serializedName: "x-ms-sku-name",
				xmlName: "x-ms-sku-name",
				type: {
					name: "Enum",
					allowedValues: [
						"Standard_LRS",
						"Standard_GRS",
						"Standard_RAGRS",
						"Standard_ZRS",
						"Premium_LRS"
					]
				}
			},
			accountKind: {
				serializedName: "x-ms-account-kind",
				xmlName: "x-ms-account-kind",
				type: {
					name: "Enum",
					allowedValues: [
						"Storage",
						"BlobStorage",
						"StorageV2",
						"FileStorage",
						"BlockBlobStorage"
					]
				}
			},
			isHierarchicalNamespaceEnabled: {
				serializedName: "x-ms-is-hns-enabled",
				xmlName: "x-ms-is-hns-enabled",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, wd = {
	serializedName: "Service_getAccountInfoExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceGetAccountInfoExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Td = {
	serializedName: "Service_submitBatchHeaders",
	type: {
		name: "Composite",
		className: "ServiceSubmitBatchHeaders",
		modelProperties: {
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Ed = {
	serializedName: "Service_submitBatchExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceSubmitBatchExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ef = {
	serializedName: "Service_filterBlobsHeaders",
	type: {
		name: "Composite",
		className: "ServiceFilterBlobsHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, tf = {
	serializedName: "Service_filterBlobsExceptionHeaders",
	type: {
		name: "Composite",
		className: "ServiceFilterBlobsExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, nf = {
	serializedName: "Container_createHeaders",
	type: {
		name: "Composite",
		className: "ContainerCreateHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, rf = {
	serializedName: "Container_createExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerCreateExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, af = {
	serializedName: "Container_getPropertiesHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetPropertiesHeaders",
		modelProperties: {
			metadata: {
				serializedName: "x-ms-meta",
				headerCollectionPrefix: "x-ms-meta-",
				xmlName: "x-ms-meta",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseDuration: {
				serializedName: "x-ms-lease-duration",
				xmlName: "x-ms-lease-duration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			leaseState: {
				serializedName: "x-ms-lease-state",
				xmlName: "x-ms-lease-state",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseStatus: {
				serializedName: "x-ms-lease-status",
				xmlName: "x-ms-lease-status",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			blobPublicAccess: {
				serializedName: "x-ms-blob-public-access",
				xmlName: "x-ms-blob-public-access",
				type: {
					name: "Enum",
					allowedValues: ["container", "blob"]
				}
			},
			hasImmutabilityPolicy: {
				serializedName: "x-ms-has-immutability-policy",
				xmlName: "x-ms-has-immutability-policy",
				type: { name: "Boolean" }
			},
			hasLegalHold: {
				serializedName: "x-ms-has-legal-hold",
				xmlName: "x-ms-has-legal-hold",
				type: { name: "Boolean" }
			},
			defaultEncryptionScope: {
				serializedName: "x-ms-default-encryption-scope",
				xmlName: "x-ms-default-encryption-scope",
				type: { name: "String" }
			},
			denyEncryptionScopeOverride: {
				serializedName: "x-ms-deny-encryption-scope-override",
				xmlName: "x-ms-deny-encryption-scope-override",
				type: { name: "Boolean" }
			},
			isImmutableStorageWithVersioningEnabled: {
				serializedName: "x-ms-immutable-storage-with-versioning-enabled",
				xmlName: "x-ms-immutable-storage-with-versioning-enabled",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, of = {
	serializedName: "Container_getPropertiesExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetPropertiesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, sf = {
	serializedName: "Container_deleteHeaders",
	type: {
		name: "Composite",
		className: "ContainerDeleteHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, cf = {
	serializedName: "Container_deleteExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerDeleteExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, lf = {
	serializedName: "Container_setMetadataHeaders",
	type: {
		name: "Composite",
		className: "ContainerSetMetadataHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, uf = {
	serializedName: "Container_setMetadataExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerSetMetadataExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, df = {
	serializedName: "Container_getAccessPolicyHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetAccessPolicyHeaders",
		modelProperties: {
			blobPublicAccess: {
				serializedName: "x-ms-blob-public-access",
				xmlName: "x-ms-blob-public-access",
				type: {
					name: "Enum",
					allowedValues: ["container", "blob"]
				}
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, ff = {
	serializedName: "Container_getAccessPolicyExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetAccessPolicyExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, pf = {
	serializedName: "Container_setAccessPolicyHeaders",
	type: {
		name: "Composite",
		className: "ContainerSetAccessPolicyHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, mf = {
	serializedName: "Container_setAccessPolicyExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerSetAccessPolicyExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, hf = {
	serializedName: "Container_restoreHeaders",
	type: {
		name: "Composite",
		className: "ContainerRestoreHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, gf = {
	serializedName: "Container_restoreExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerRestoreExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, _f = {
	serializedName: "Container_renameHeaders",
	type: {
		name: "Composite",
		className: "ContainerRenameHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, vf = {
	serializedName: "Container_renameExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerRenameExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, yf = {
	serializedName: "Container_submitBatchHeaders",
	type: {
		name: "Composite",
		className: "ContainerSubmitBatchHeaders",
		modelProperties: {
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			}
		}
	}
}, bf = {
	serializedName: "Container_submitBatchExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerSubmitBatchExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, xf = {
	serializedName: "Container_filterBlobsHeaders",
	type: {
		name: "Composite",
		className: "ContainerFilterBlobsHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, Sf = {
	serializedName: "Container_filterBlobsExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerFilterBlobsExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Cf = {
	serializedName: "Container_acquireLeaseHeaders",
	type: {
		name: "Composite",
		className: "ContainerAcquireLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, wf = {
	serializedName: "Container_acquireLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerAcquireLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Tf = {
	serializedName: "Container_releaseLeaseHeaders",
	type: {
		name: "Composite",
		className: "ContainerReleaseLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, Ef = {
	serializedName: "Container_releaseLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerReleaseLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ep = {
	serializedName: "Container_renewLeaseHeaders",
	type: {
		name: "Composite",
		className: "ContainerRenewLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, tp = {
	serializedName: "Container_renewLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerRenewLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, np = {
	serializedName: "Container_breakLeaseHeaders",
	type: {
		name: "Composite",
		className: "ContainerBreakLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseTime: {
				serializedName: "x-ms-lease-time",
				xmlName: "x-ms-lease-time",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, rp = {
	serializedName: "Container_breakLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerBreakLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ip = {
	serializedName: "Container_changeLeaseHeaders",
	type: {
		name: "Composite",
		className: "ContainerChangeLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, ap = {
	serializedName: "Container_changeLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerChangeLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, op = {
	serializedName: "Container_listBlobFlatSegmentHeaders",
	type: {
		name: "Composite",
		className: "ContainerListBlobFlatSegmentHeaders",
		modelProperties: {
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, sp = {
	serializedName: "Container_listBlobFlatSegmentExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerListBlobFlatSegmentExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, cp = {
	serializedName: "Container_listBlobHierarchySegmentHeaders",
	type: {
		name: "Composite",
		className: "ContainerListBlobHierarchySegmentHeaders",
		modelProperties: {
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, lp = {
	serializedName: "Container_listBlobHierarchySegmentExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerListBlobHierarchySegmentExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, up = {
	serializedName: "Container_getAccountInfoHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetAccountInfoHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			skuName: {
				serializedName: "x-ms-sku-name",
				xmlName: "x-ms-sku-name",
				type: {
					name: "Enum",
					allowedValues: [
						"Standard_LRS",
						"Standard_GRS",
						"Standard_RAGRS",
						"Standard_ZRS",
						"Premium_LRS"
					]
				}
			},
			accountKind: {
				serializedName: "x-ms-account-kind",
				xmlName: "x-ms-account-kind",
				type: {
					name: "Enum",
					allowedValues: [
						"Storage",
						"BlobStorage",
						"StorageV2",
						"FileStorage",
						"BlockBlobStorage"
					]
				}
			},
			isHierarchicalNamespaceEnabled: {
				serializedName: "x-ms-is-hns-enabled",
				xmlName: "x-ms-is-hns-enabled",
				type: { name: "Boolean" }
			}
		}
	}
}, dp = {
	serializedName: "Container_getAccountInfoExceptionHeaders",
	type: {
		name: "Composite",
		className: "ContainerGetAccountInfoExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, fp = {
	serializedName: "Blob_downloadHeaders",
	type: {
		name: "Composite",
		className: "BlobDownloadHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			createdOn: {
				serializedName: "x-ms-creation-time",
				xmlName: "x-ms-creation-time",
				type: { name: "DateTimeRfc1123" }
			},
			metadata: {
				serializedName: "x-ms-meta",
				headerCollectionPrefix: "x-ms-meta-",
				xmlName: "x-ms-meta",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			objectReplicationPolicyId: {
				serializedName: "x-ms-or-policy-id",
				xmlName: "x-ms-or-policy-id",
				type: { name: "String" }
			},
			objectReplicationRules: {
				serializedName: "x-ms-or",
				headerCollectionPrefix: "x-ms-or-",
				xmlName: "x-ms-or",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			contentLength: {
				serializedName: "content-length",
				xmlName: "content-length",
				type: { name: "Number" }
			},
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			contentRange: {
				serializedName: "content-range",
				xmlName: "content-range",
				type: { name: "String" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			contentEncoding: {
				serializedName: "content-encoding",
				xmlName: "content-encoding",
				type: { name: "String" }
			},
			cacheControl: {
				serializedName: "cache-control",
				xmlName: "cache-control",
				type: { name: "String" }
			},
			contentDisposition: {
				serializedName: "content-disposition",
				xmlName: "content-disposition",
				type: { name: "String" }
			},
			contentLanguage: {
				serializedName: "content-language",
				xmlName: "content-language",
				type: { name: "String" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			blobType: {
				serializedName: "x-ms-blob-type",
				xmlName: "x-ms-blob-type",
				type: {
					name: "Enum",
					allowedValues: [
						"BlockBlob",
						"PageBlob",
						"AppendBlob"
					]
				}
			},
			copyCompletedOn: {
				serializedName: "x-ms-copy-completion-time",
				xmlName: "x-ms-copy-completion-time",
				type: { name: "DateTimeRfc1123" }
			},
			copyStatusDescription: {
				serializedName: "x-ms-copy-status-description",
				xmlName: "x-ms-copy-status-description",
				type: { name: "String" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyProgress: {
				serializedName: "x-ms-copy-progress",
				xmlName: "x-ms-copy-progress",
				type: { name: "String" }
			},
			copySource: {
				serializedName: "x-ms-copy-source",
				xmlName: "x-ms-copy-source",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "x-ms-copy-status",
				xmlName: "x-ms-copy-status",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			leaseDuration: {
				serializedName: "x-ms-lease-duration",
				xmlName: "x-ms-lease-duration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			leaseState: {
				serializedName: "x-ms-lease-state",
				xmlName: "x-ms-lease-state",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseStatus: {
				serializedName: "x-ms-lease-status",
				xmlName: "x-ms-lease-status",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			isCurrentVersion: {
				serializedName: "x-ms-is-current-version",
				xmlName: "x-ms-is-current-version",
				type: { name: "Boolean" }
			},
			acceptRanges: {
				serializedName: "accept-ranges",
				xmlName: "accept-ranges",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			blobCommittedBlockCount: {
				serializedName: "x-ms-blob-committed-block-count",
				xmlName: "x-ms-blob-committed-block-count",
				type: { name: "Number" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-server-encrypted",
				xmlName: "x-ms-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			blobContentMD5: {
				serializedName: "x-ms-blob-content-md5",
				xmlName: "x-ms-blob-content-md5",
				type: { name: "ByteArray" }
			},
			tagCount: {
				serializedName: "x-ms-tag-count",
				xmlName: "x-ms-tag-count",
				type: { name: "Number" }
			},
			isSealed: {
				serializedName: "x-ms-blob-sealed",
				xmlName: "x-ms-blob-sealed",
				type: { name: "Boolean" }
			},
			lastAccessed: {
				serializedName: "x-ms-last-access-time",
				xmlName: "x-ms-last-access-time",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyExpiresOn: {
				serializedName: "x-ms-immutability-policy-until-date",
				xmlName: "x-ms-immutability-policy-until-date",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyMode: {
				serializedName: "x-ms-immutability-policy-mode",
				xmlName: "x-ms-immutability-policy-mode",
				type: {
					name: "Enum",
					allowedValues: [
						"Mutable",
						"Unlocked",
						"Locked"
					]
				}
			},
			legalHold: {
				serializedName: "x-ms-legal-hold",
				xmlName: "x-ms-legal-hold",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			contentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			}
		}
	}
}, pp = {
	serializedName: "Blob_downloadExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobDownloadExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, mp = {
	serializedName: "Blob_getPropertiesHeaders",
	type: {
		name: "Composite",
		className: "BlobGetPropertiesHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			createdOn: {
				serializedName: "x-ms-creation-time",
				xmlName: "x-ms-creation-time",
				type: { name: "DateTimeRfc1123" }
			},
			metadata: {
				serializedName: "x-ms-meta",
				headerCollectionPrefix: "x-ms-meta-",
				xmlName: "x-ms-meta",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			objectReplicationPolicyId: {
				serializedName: "x-ms-or-policy-id",
				xmlName: "x-ms-or-policy-id",
				type: { name: "String" }
			},
			objectReplicationRules: {
				serializedName: "x-ms-or",
				headerCollectionPrefix: "x-ms-or-",
				xmlName: "x-ms-or",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			blobType: {
				serializedName: "x-ms-blob-type",
				xmlName: "x-ms-blob-type",
				type: {
					name: "Enum",
					allowedValues: [
						"BlockBlob",
						"PageBlob",
						"AppendBlob"
					]
				}
			},
			copyCompletedOn: {
				serializedName: "x-ms-copy-completion-time",
				xmlName: "x-ms-copy-completion-time",
				type: { name: "DateTimeRfc1123" }
			},
			copyStatusDescription: {
				serializedName: "x-ms-copy-status-description",
				xmlName: "x-ms-copy-status-description",
				type: { name: "String" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyProgress: {
				serializedName: "x-ms-copy-progress",
				xmlName: "x-ms-copy-progress",
				type: { name: "String" }
			},
			copySource: {
				serializedName: "x-ms-copy-source",
				xmlName: "x-ms-copy-source",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "x-ms-copy-status",
				xmlName: "x-ms-copy-status",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			isIncrementalCopy: {
				serializedName: "x-ms-incremental-copy",
				xmlName: "x-ms-incremental-copy",
				type: { name: "Boolean" }
			},
			destinationSnapshot: {
				serializedName: "x-ms-copy-destination-snapshot",
				xmlName: "x-ms-copy-destination-snapshot",
				type: { name: "String" }
			},
			leaseDuration: {
				serializedName: "x-ms-lease-duration",
				xmlName: "x-ms-lease-duration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			leaseState: {
				serializedName: "x-ms-lease-state",
				xmlName: "x-ms-lease-state",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseStatus: {
				serializedName: "x-ms-lease-status",
				xmlName: "x-ms-lease-status",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			contentLength: {
				serializedName: "content-length",
				xmlName: "content-length",
				type: { name: "Number" }
			},
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			contentEncoding: {
				serializedName: "content-encoding",
				xmlName: "content-encoding",
				type: { name: "String" }
			},
			contentDisposition: {
				serializedName: "content-disposition",
				xmlName: "content-disposition",
				type: { name: "String" }
			},
			contentLanguage: {
				serializedName: "content-language",
				xmlName: "content-language",
				type: { name: "String" }
			},
			cacheControl: {
				serializedName: "cache-control",
				xmlName: "cache-control",
				type: { name: "String" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			acceptRanges: {
				serializedName: "accept-ranges",
				xmlName: "accept-ranges",
				type: { name: "String" }
			},
			blobCommittedBlockCount: {
				serializedName: "x-ms-blob-committed-block-count",
				xmlName: "x-ms-blob-committed-block-count",
				type: { name: "Number" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-server-encrypted",
				xmlName: "x-ms-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			accessTier: {
				serializedName: "x-ms-access-tier",
				xmlName: "x-ms-access-tier",
				type: { name: "String" }
			},
			accessTierInferred: {
				serializedName: "x-ms-access-tier-inferred",
				xmlName: "x-ms-access-tier-inferred",
				type: { name: "Boolean" }
			},
			archiveStatus: {
				serializedName: "x-ms-archive-status",
				xmlName: "x-ms-archive-status",
				type: { name: "String" }
			},
			accessTierChangedOn: {
				serializedName: "x-ms-access-tier-change-time",
				xmlName: "x-ms-access-tier-change-time",
				type: { name: "DateTimeRfc1123" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			isCurrentVersion: {
				serializedName: "x-ms-is-current-version",
				xmlName: "x-ms-is-current-version",
				type: { name: "Boolean" }
			},
			tagCount: {
				serializedName: "x-ms-tag-count",
				xmlName: "x-ms-tag-count",
				type: { name: "Number" }
			},
			expiresOn: {
				serializedName: "x-ms-expiry-time",
				xmlName: "x-ms-expiry-time",
				type: { name: "DateTimeRfc1123" }
			},
			isSealed: {
				serializedName: "x-ms-blob-sealed",
				xmlName: "x-ms-blob-sealed",
				type: { name: "Boolean" }
			},
			rehydratePriority: {
				serializedName: "x-ms-rehydrate-priority",
				xmlName: "x-ms-rehydrate-priority",
				type: {
					name: "Enum",
					allowedValues: ["High", "Standard"]
				}
			},
			lastAccessed: {
				serializedName: "x-ms-last-access-time",
				xmlName: "x-ms-last-access-time",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyExpiresOn: {
				serializedName: "x-ms-immutability-policy-until-date",
				xmlName: "x-ms-immutability-policy-until-date",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyMode: {
				serializedName: "x-ms-immutability-policy-mode",
				xmlName: "x-ms-immutability-policy-mode",
				type: {
					name: "Enum",
					allowedValues: [
						"Mutable",
						"Unlocked",
						"Locked"
					]
				}
			},
			legalHold: {
				serializedName: "x-ms-legal-hold",
				xmlName: "x-ms-legal-hold",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, hp = {
	serializedName: "Blob_getPropertiesExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobGetPropertiesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, gp = {
	serializedName: "Blob_deleteHeaders",
	type: {
		name: "Composite",
		className: "BlobDeleteHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, _p = {
	serializedName: "Blob_deleteExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobDeleteExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, vp = {
	serializedName: "Blob_undeleteHeaders",
	type: {
		name: "Composite",
		className: "BlobUndeleteHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, yp = {
	serializedName: "Blob_undeleteExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobUndeleteExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, bp = {
	serializedName: "Blob_setExpiryHeaders",
	type: {
		name: "Composite",
		className: "BlobSetExpiryHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, xp = {
	serializedName: "Blob_setExpiryExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetExpiryExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Sp = {
	serializedName: "Blob_setHttpHeadersHeaders",
	type: {
		name: "Composite",
		className: "BlobSetHttpHeadersHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Cp = {
	serializedName: "Blob_setHttpHeadersExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetHttpHeadersExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, wp = {
	serializedName: "Blob_setImmutabilityPolicyHeaders",
	type: {
		name: "Composite",
		className: "BlobSetImmutabilityPolicyHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyExpiry: {
				serializedName: "x-ms-immutability-policy-until-date",
				xmlName: "x-ms-immutability-policy-until-date",
				type: { name: "DateTimeRfc1123" }
			},
			immutabilityPolicyMode: {
				serializedName: "x-ms-immutability-policy-mode",
				xmlName: "x-ms-immutability-policy-mode",
				type: {
					name: "Enum",
					allowedValues: [
						"Mutable",
						"Unlocked",
						"Locked"
					]
				}
			}
		}
	}
}, Tp = {
	serializedName: "Blob_setImmutabilityPolicyExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetImmutabilityPolicyExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Ep = {
	serializedName: "Blob_deleteImmutabilityPolicyHeaders",
	type: {
		name: "Composite",
		className: "BlobDeleteImmutabilityPolicyHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, em = {
	serializedName: "Blob_deleteImmutabilityPolicyExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobDeleteImmutabilityPolicyExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, tm = {
	serializedName: "Blob_setLegalHoldHeaders",
	type: {
		name: "Composite",
		className: "BlobSetLegalHoldHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			legalHold: {
				serializedName: "x-ms-legal-hold",
				xmlName: "x-ms-legal-hold",
				type: { name: "Boolean" }
			}
		}
	}
}, nm = {
	serializedName: "Blob_setLegalHoldExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetLegalHoldExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, rm = {
	serializedName: "Blob_setMetadataHeaders",
	type: {
		name: "Composite",
		className: "BlobSetMetadataHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, im = {
	serializedName: "Blob_setMetadataExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetMetadataExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, am = {
	serializedName: "Blob_acquireLeaseHeaders",
	type: {
		name: "Composite",
		className: "BlobAcquireLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, om = {
	serializedName: "Blob_acquireLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobAcquireLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, sm = {
	serializedName: "Blob_releaseLeaseHeaders",
	type: {
		name: "Composite",
		className: "BlobReleaseLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, cm = {
	serializedName: "Blob_releaseLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobReleaseLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, lm = {
	serializedName: "Blob_renewLeaseHeaders",
	type: {
		name: "Composite",
		className: "BlobRenewLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, um = {
	serializedName: "Blob_renewLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobRenewLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, dm = {
	serializedName: "Blob_changeLeaseHeaders",
	type: {
		name: "Composite",
		className: "BlobChangeLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			leaseId: {
				serializedName: "x-ms-lease-id",
				xmlName: "x-ms-lease-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, fm = {
	serializedName: "Blob_changeLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobChangeLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, pm = {
	serializedName: "Blob_breakLeaseHeaders",
	type: {
		name: "Composite",
		className: "BlobBreakLeaseHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			leaseTime: {
				serializedName: "x-ms-lease-time",
				xmlName: "x-ms-lease-time",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			}
		}
	}
}, mm = {
	serializedName: "Blob_breakLeaseExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobBreakLeaseExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, hm = {
	serializedName: "Blob_createSnapshotHeaders",
	type: {
		name: "Composite",
		className: "BlobCreateSnapshotHeaders",
		modelProperties: {
			snapshot: {
				serializedName: "x-ms-snapshot",
				xmlName: "x-ms-snapshot",
				type: { name: "String" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, gm = {
	serializedName: "Blob_createSnapshotExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobCreateSnapshotExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, _m = {
	serializedName: "Blob_startCopyFromURLHeaders",
	type: {
		name: "Composite",
		className: "BlobStartCopyFromURLHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "x-ms-copy-status",
				xmlName: "x-ms-copy-status",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, vm = {
	serializedName: "Blob_startCopyFromURLExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobStartCopyFromURLExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, ym = {
	serializedName: "Blob_copyFromURLHeaders",
	type: {
		name: "Composite",
		className: "BlobCopyFromURLHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyStatus: {
				defaultValue: "success",
				isConstant: !0,
				serializedName: "x-ms-copy-status",
				type: { name: "String" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, bm = {
	serializedName: "Blob_copyFromURLExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobCopyFromURLExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, xm = {
	serializedName: "Blob_abortCopyFromURLHeaders",
	type: {
		name: "Composite",
		className: "BlobAbortCopyFromURLHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Sm = {
	serializedName: "Blob_abortCopyFromURLExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobAbortCopyFromURLExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Cm = {
	serializedName: "Blob_setTierHeaders",
	type: {
		name: "Composite",
		className: "BlobSetTierHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, wm = {
	serializedName: "Blob_setTierExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetTierExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Tm = {
	serializedName: "Blob_getAccountInfoHeaders",
	type: {
		name: "Composite",
		className: "BlobGetAccountInfoHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			skuName: {
				serializedName: "x-ms-sku-name",
				xmlName: "x-ms-sku-name",
				type: {
					name: "Enum",
					allowedValues: [
						"Standard_LRS",
						"Standard_GRS",
						"Standard_RAGRS",
						"Standard_ZRS",
						"Premium_LRS"
					]
				}
			},
			accountKind: {
				serializedName: "x-ms-account-kind",
				xmlName: "x-ms-account-kind",
				type: {
					name: "Enum",
					allowedValues: [
						"Storage",
						"BlobStorage",
						"StorageV2",
						"FileStorage",
						"BlockBlobStorage"
					]
				}
			},
			isHierarchicalNamespaceEnabled: {
				serializedName: "x-ms-is-hns-enabled",
				xmlName: "x-ms-is-hns-enabled",
				type: { name: "Boolean" }
			}
		}
	}
}, Em = {
	serializedName: "Blob_getAccountInfoExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobGetAccountInfoExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, eh = {
	serializedName: "Blob_queryHeaders",
	type: {
		name: "Composite",
		className: "BlobQueryHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			metadata: {
				serializedName: "x-ms-meta",
				headerCollectionPrefix: "x-ms-meta-",
				xmlName: "x-ms-meta",
				type: {
					name: "Dictionary",
					value: { type: { name: "String" } }
				}
			},
			contentLength: {
				serializedName: "content-length",
				xmlName: "content-length",
				type: { name: "Number" }
			},
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			contentRange: {
				serializedName: "content-range",
				xmlName: "content-range",
				type: { name: "String" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			contentEncoding: {
				serializedName: "content-encoding",
				xmlName: "content-encoding",
				type: { name: "String" }
			},
			cacheControl: {
				serializedName: "cache-control",
				xmlName: "cache-control",
				type: { name: "String" }
			},
			contentDisposition: {
				serializedName: "content-disposition",
				xmlName: "content-disposition",
				type: { name: "String" }
			},
			contentLanguage: {
				serializedName: "content-language",
				xmlName: "content-language",
				type: { name: "String" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			blobType: {
				serializedName: "x-ms-blob-type",
				xmlName: "x-ms-blob-type",
				type: {
					name: "Enum",
					allowedValues: [
						"BlockBlob",
						"PageBlob",
						"AppendBlob"
					]
				}
			},
			copyCompletionTime: {
				serializedName: "x-ms-copy-completion-time",
				xmlName: "x-ms-copy-completion-time",
				type: { name: "DateTimeRfc1123" }
			},
			copyStatusDescription: {
				serializedName: "x-ms-copy-status-description",
				xmlName: "x-ms-copy-status-description",
				type: { name: "String" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyProgress: {
				serializedName: "x-ms-copy-progress",
				xmlName: "x-ms-copy-progress",
				type: { name: "String" }
			},
			copySource: {
				serializedName: "x-ms-copy-source",
				xmlName: "x-ms-copy-source",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "x-ms-copy-status",
				xmlName: "x-ms-copy-status",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			leaseDuration: {
				serializedName: "x-ms-lease-duration",
				xmlName: "x-ms-lease-duration",
				type: {
					name: "Enum",
					allowedValues: ["infinite", "fixed"]
				}
			},
			leaseState: {
				serializedName: "x-ms-lease-state",
				xmlName: "x-ms-lease-state",
				type: {
					name: "Enum",
					allowedValues: [
						"available",
						"leased",
						"expired",
						"breaking",
						"broken"
					]
				}
			},
			leaseStatus: {
				serializedName: "x-ms-lease-status",
				xmlName: "x-ms-lease-status",
				type: {
					name: "Enum",
					allowedValues: ["locked", "unlocked"]
				}
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			acceptRanges: {
				serializedName: "accept-ranges",
				xmlName: "accept-ranges",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			blobCommittedBlockCount: {
				serializedName: "x-ms-blob-committed-block-count",
				xmlName: "x-ms-blob-committed-block-count",
				type: { name: "Number" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-server-encrypted",
				xmlName: "x-ms-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			blobContentMD5: {
				serializedName: "x-ms-blob-content-md5",
				xmlName: "x-ms-blob-content-md5",
				type: { name: "ByteArray" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			contentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			}
		}
	}
}, th = {
	serializedName: "Blob_queryExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobQueryExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, nh = {
	serializedName: "Blob_getTagsHeaders",
	type: {
		name: "Composite",
		className: "BlobGetTagsHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, rh = {
	serializedName: "Blob_getTagsExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobGetTagsExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ih = {
	serializedName: "Blob_setTagsHeaders",
	type: {
		name: "Composite",
		className: "BlobSetTagsHeaders",
		modelProperties: {
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, ah = {
	serializedName: "Blob_setTagsExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlobSetTagsExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, oh = {
	serializedName: "PageBlob_createHeaders",
	type: {
		name: "Composite",
		className: "PageBlobCreateHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, sh = {
	serializedName: "PageBlob_createExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobCreateExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ch = {
	serializedName: "PageBlob_uploadPagesHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUploadPagesHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, lh = {
	serializedName: "PageBlob_uploadPagesExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUploadPagesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, uh = {
	serializedName: "PageBlob_clearPagesHeaders",
	type: {
		name: "Composite",
		className: "PageBlobClearPagesHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, dh = {
	serializedName: "PageBlob_clearPagesExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobClearPagesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, fh = {
	serializedName: "PageBlob_uploadPagesFromURLHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUploadPagesFromURLHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, ph = {
	serializedName: "PageBlob_uploadPagesFromURLExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUploadPagesFromURLExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, mh = {
	serializedName: "PageBlob_getPageRangesHeaders",
	type: {
		name: "Composite",
		className: "PageBlobGetPageRangesHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			blobContentLength: {
				serializedName: "x-ms-blob-content-length",
				xmlName: "x-ms-blob-content-length",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, hh = {
	serializedName: "PageBlob_getPageRangesExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobGetPageRangesExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, gh = {
	serializedName: "PageBlob_getPageRangesDiffHeaders",
	type: {
		name: "Composite",
		className: "PageBlobGetPageRangesDiffHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			blobContentLength: {
				serializedName: "x-ms-blob-content-length",
				xmlName: "x-ms-blob-content-length",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, _h = {
	serializedName: "PageBlob_getPageRangesDiffExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobGetPageRangesDiffExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, vh = {
	serializedName: "PageBlob_resizeHeaders",
	type: {
		name: "Composite",
		className: "PageBlobResizeHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, yh = {
	serializedName: "PageBlob_resizeExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobResizeExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, bh = {
	serializedName: "PageBlob_updateSequenceNumberHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUpdateSequenceNumberHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			blobSequenceNumber: {
				serializedName: "x-ms-blob-sequence-number",
				xmlName: "x-ms-blob-sequence-number",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, xh = {
	serializedName: "PageBlob_updateSequenceNumberExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobUpdateSequenceNumberExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Sh = {
	serializedName: "PageBlob_copyIncrementalHeaders",
	type: {
		name: "Composite",
		className: "PageBlobCopyIncrementalHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			copyId: {
				serializedName: "x-ms-copy-id",
				xmlName: "x-ms-copy-id",
				type: { name: "String" }
			},
			copyStatus: {
				serializedName: "x-ms-copy-status",
				xmlName: "x-ms-copy-status",
				type: {
					name: "Enum",
					allowedValues: [
						"pending",
						"success",
						"aborted",
						"failed"
					]
				}
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Ch = {
	serializedName: "PageBlob_copyIncrementalExceptionHeaders",
	type: {
		name: "Composite",
		className: "PageBlobCopyIncrementalExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, wh = {
	serializedName: "AppendBlob_createHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobCreateHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, Th = {
	serializedName: "AppendBlob_createExceptionHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobCreateExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, Eh = {
	serializedName: "AppendBlob_appendBlockHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobAppendBlockHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			blobAppendOffset: {
				serializedName: "x-ms-blob-append-offset",
				xmlName: "x-ms-blob-append-offset",
				type: { name: "String" }
			},
			blobCommittedBlockCount: {
				serializedName: "x-ms-blob-committed-block-count",
				xmlName: "x-ms-blob-committed-block-count",
				type: { name: "Number" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, eg = {
	serializedName: "AppendBlob_appendBlockExceptionHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobAppendBlockExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, tg = {
	serializedName: "AppendBlob_appendBlockFromUrlHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobAppendBlockFromUrlHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			blobAppendOffset: {
				serializedName: "x-ms-blob-append-offset",
				xmlName: "x-ms-blob-append-offset",
				type: { name: "String" }
			},
			blobCommittedBlockCount: {
				serializedName: "x-ms-blob-committed-block-count",
				xmlName: "x-ms-blob-committed-block-count",
				type: { name: "Number" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, ng = {
	serializedName: "AppendBlob_appendBlockFromUrlExceptionHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobAppendBlockFromUrlExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, rg = {
	serializedName: "AppendBlob_sealHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobSealHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isSealed: {
				serializedName: "x-ms-blob-sealed",
				xmlName: "x-ms-blob-sealed",
				type: { name: "Boolean" }
			}
		}
	}
}, ig = {
	serializedName: "AppendBlob_sealExceptionHeaders",
	type: {
		name: "Composite",
		className: "AppendBlobSealExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, ag = {
	serializedName: "BlockBlob_uploadHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobUploadHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, og = {
	serializedName: "BlockBlob_uploadExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobUploadExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, sg = {
	serializedName: "BlockBlob_putBlobFromUrlHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobPutBlobFromUrlHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, cg = {
	serializedName: "BlockBlob_putBlobFromUrlExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobPutBlobFromUrlExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, lg = {
	serializedName: "BlockBlob_stageBlockHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobStageBlockHeaders",
		modelProperties: {
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, ug = {
	serializedName: "BlockBlob_stageBlockExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobStageBlockExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, dg = {
	serializedName: "BlockBlob_stageBlockFromURLHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobStageBlockFromURLHeaders",
		modelProperties: {
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, fg = {
	serializedName: "BlockBlob_stageBlockFromURLExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobStageBlockFromURLExceptionHeaders",
		modelProperties: {
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			},
			copySourceErrorCode: {
				serializedName: "x-ms-copy-source-error-code",
				xmlName: "x-ms-copy-source-error-code",
				type: { name: "String" }
			},
			copySourceStatusCode: {
				serializedName: "x-ms-copy-source-status-code",
				xmlName: "x-ms-copy-source-status-code",
				type: { name: "Number" }
			}
		}
	}
}, pg = {
	serializedName: "BlockBlob_commitBlockListHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobCommitBlockListHeaders",
		modelProperties: {
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			contentMD5: {
				serializedName: "content-md5",
				xmlName: "content-md5",
				type: { name: "ByteArray" }
			},
			xMsContentCrc64: {
				serializedName: "x-ms-content-crc64",
				xmlName: "x-ms-content-crc64",
				type: { name: "ByteArray" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			versionId: {
				serializedName: "x-ms-version-id",
				xmlName: "x-ms-version-id",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			isServerEncrypted: {
				serializedName: "x-ms-request-server-encrypted",
				xmlName: "x-ms-request-server-encrypted",
				type: { name: "Boolean" }
			},
			encryptionKeySha256: {
				serializedName: "x-ms-encryption-key-sha256",
				xmlName: "x-ms-encryption-key-sha256",
				type: { name: "String" }
			},
			encryptionScope: {
				serializedName: "x-ms-encryption-scope",
				xmlName: "x-ms-encryption-scope",
				type: { name: "String" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, mg = {
	serializedName: "BlockBlob_commitBlockListExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobCommitBlockListExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, hg = {
	serializedName: "BlockBlob_getBlockListHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobGetBlockListHeaders",
		modelProperties: {
			lastModified: {
				serializedName: "last-modified",
				xmlName: "last-modified",
				type: { name: "DateTimeRfc1123" }
			},
			etag: {
				serializedName: "etag",
				xmlName: "etag",
				type: { name: "String" }
			},
			contentType: {
				serializedName: "content-type",
				xmlName: "content-type",
				type: { name: "String" }
			},
			blobContentLength: {
				serializedName: "x-ms-blob-content-length",
				xmlName: "x-ms-blob-content-length",
				type: { name: "Number" }
			},
			clientRequestId: {
				serializedName: "x-ms-client-request-id",
				xmlName: "x-ms-client-request-id",
				type: { name: "String" }
			},
			requestId: {
				serializedName: "x-ms-request-id",
				xmlName: "x-ms-request-id",
				type: { name: "String" }
			},
			version: {
				serializedName: "x-ms-version",
				xmlName: "x-ms-version",
				type: { name: "String" }
			},
			date: {
				serializedName: "date",
				xmlName: "date",
				type: { name: "DateTimeRfc1123" }
			},
			errorCode: {
				serializedName: "x-ms-error-code",
				xmlName: "x-ms-error-code",
				type: { name: "String" }
			}
		}
	}
}, gg = {
	serializedName: "BlockBlob_getBlockListExceptionHeaders",
	type: {
		name: "Composite",
		className: "BlockBlobGetBlockListExceptionHeaders",
		modelProperties: { errorCode: {
			serializedName: "x-ms-error-code",
			xmlName: "x-ms-error-code",
			type: { name: "String" }
		} }
	}
}, _g = {
	parameterPath: ["options", "contentType"],
	mapper: {
		defaultValue: "application/xml",
		isConstant: !0,
		serializedName: "Content-Type",
		type: { name: "String" }
	}
}, vg = {
	parameterPath: "blobServiceProperties",
	mapper: eu
}, yg = {
	parameterPath: "accept",
	mapper: {
		defaultValue: "application/xml",
		isConstant: !0,
		serializedName: "Accept",
		type: { name: "String" }
	}
}, O = {
	parameterPath: "url",
	mapper: {
		serializedName: "url",
		required: !0,
		xmlName: "url",
		type: { name: "String" }
	},
	skipEncoding: !0
}, bg = {
	parameterPath: "restype",
	mapper: {
		defaultValue: "service",
		isConstant: !0,
		serializedName: "restype",
		type: { name: "String" }
	}
}, xg = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "properties",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, k = {
	parameterPath: ["options", "timeoutInSeconds"],
	mapper: {
		constraints: { InclusiveMinimum: 0 },
		serializedName: "timeout",
		xmlName: "timeout",
		type: { name: "Number" }
	}
}, A = {
	parameterPath: "version",
	mapper: {
		defaultValue: "2026-02-06",
		isConstant: !0,
		serializedName: "x-ms-version",
		type: { name: "String" }
	}
}, j = {
	parameterPath: ["options", "requestId"],
	mapper: {
		serializedName: "x-ms-client-request-id",
		xmlName: "x-ms-client-request-id",
		type: { name: "String" }
	}
}, M = {
	parameterPath: "accept",
	mapper: {
		defaultValue: "application/xml",
		isConstant: !0,
		serializedName: "Accept",
		type: { name: "String" }
	}
}, Sg = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "stats",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, Cg = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "list",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, wg = {
	parameterPath: ["options", "prefix"],
	mapper: {
		serializedName: "prefix",
		xmlName: "prefix",
		type: { name: "String" }
	}
}, Tg = {
	parameterPath: ["options", "marker"],
	mapper: {
		serializedName: "marker",
		xmlName: "marker",
		type: { name: "String" }
	}
}, Eg = {
	parameterPath: ["options", "maxPageSize"],
	mapper: {
		constraints: { InclusiveMinimum: 1 },
		serializedName: "maxresults",
		xmlName: "maxresults",
		type: { name: "Number" }
	}
}, e_ = {
	parameterPath: ["options", "include"],
	mapper: {
		serializedName: "include",
		xmlName: "include",
		xmlElementName: "ListContainersIncludeType",
		type: {
			name: "Sequence",
			element: { type: {
				name: "Enum",
				allowedValues: [
					"metadata",
					"deleted",
					"system"
				]
			} }
		}
	},
	collectionFormat: "CSV"
}, t_ = {
	parameterPath: "keyInfo",
	mapper: du
}, n_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "userdelegationkey",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, r_ = {
	parameterPath: "restype",
	mapper: {
		defaultValue: "account",
		isConstant: !0,
		serializedName: "restype",
		type: { name: "String" }
	}
}, i_ = {
	parameterPath: "body",
	mapper: {
		serializedName: "body",
		required: !0,
		xmlName: "body",
		type: { name: "Stream" }
	}
}, a_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "batch",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, o_ = {
	parameterPath: "contentLength",
	mapper: {
		serializedName: "Content-Length",
		required: !0,
		xmlName: "Content-Length",
		type: { name: "Number" }
	}
}, s_ = {
	parameterPath: "multipartContentType",
	mapper: {
		serializedName: "Content-Type",
		required: !0,
		xmlName: "Content-Type",
		type: { name: "String" }
	}
}, c_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "blobs",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, l_ = {
	parameterPath: ["options", "where"],
	mapper: {
		serializedName: "where",
		xmlName: "where",
		type: { name: "String" }
	}
}, N = {
	parameterPath: "restype",
	mapper: {
		defaultValue: "container",
		isConstant: !0,
		serializedName: "restype",
		type: { name: "String" }
	}
}, u_ = {
	parameterPath: ["options", "metadata"],
	mapper: {
		serializedName: "x-ms-meta",
		xmlName: "x-ms-meta",
		headerCollectionPrefix: "x-ms-meta-",
		type: {
			name: "Dictionary",
			value: { type: { name: "String" } }
		}
	}
}, d_ = {
	parameterPath: ["options", "access"],
	mapper: {
		serializedName: "x-ms-blob-public-access",
		xmlName: "x-ms-blob-public-access",
		type: {
			name: "Enum",
			allowedValues: ["container", "blob"]
		}
	}
}, f_ = {
	parameterPath: [
		"options",
		"containerEncryptionScope",
		"defaultEncryptionScope"
	],
	mapper: {
		serializedName: "x-ms-default-encryption-scope",
		xmlName: "x-ms-default-encryption-scope",
		type: { name: "String" }
	}
}, p_ = {
	parameterPath: [
		"options",
		"containerEncryptionScope",
		"preventEncryptionScopeOverride"
	],
	mapper: {
		serializedName: "x-ms-deny-encryption-scope-override",
		xmlName: "x-ms-deny-encryption-scope-override",
		type: { name: "Boolean" }
	}
}, P = {
	parameterPath: [
		"options",
		"leaseAccessConditions",
		"leaseId"
	],
	mapper: {
		serializedName: "x-ms-lease-id",
		xmlName: "x-ms-lease-id",
		type: { name: "String" }
	}
}, F = {
	parameterPath: [
		"options",
		"modifiedAccessConditions",
		"ifModifiedSince"
	],
	mapper: {
		serializedName: "If-Modified-Since",
		xmlName: "If-Modified-Since",
		type: { name: "DateTimeRfc1123" }
	}
}, I = {
	parameterPath: [
		"options",
		"modifiedAccessConditions",
		"ifUnmodifiedSince"
	],
	mapper: {
		serializedName: "If-Unmodified-Since",
		xmlName: "If-Unmodified-Since",
		type: { name: "DateTimeRfc1123" }
	}
}, m_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "metadata",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, h_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "acl",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, g_ = {
	parameterPath: ["options", "containerAcl"],
	mapper: {
		serializedName: "containerAcl",
		xmlName: "SignedIdentifiers",
		xmlIsWrapped: !0,
		xmlElementName: "SignedIdentifier",
		type: {
			name: "Sequence",
			element: { type: {
				name: "Composite",
				className: "SignedIdentifier"
			} }
		}
	}
}, __ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "undelete",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, v_ = {
	parameterPath: ["options", "deletedContainerName"],
	mapper: {
		serializedName: "x-ms-deleted-container-name",
		xmlName: "x-ms-deleted-container-name",
		type: { name: "String" }
	}
}, y_ = {
	parameterPath: ["options", "deletedContainerVersion"],
	mapper: {
		serializedName: "x-ms-deleted-container-version",
		xmlName: "x-ms-deleted-container-version",
		type: { name: "String" }
	}
}, b_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "rename",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, x_ = {
	parameterPath: "sourceContainerName",
	mapper: {
		serializedName: "x-ms-source-container-name",
		required: !0,
		xmlName: "x-ms-source-container-name",
		type: { name: "String" }
	}
}, S_ = {
	parameterPath: ["options", "sourceLeaseId"],
	mapper: {
		serializedName: "x-ms-source-lease-id",
		xmlName: "x-ms-source-lease-id",
		type: { name: "String" }
	}
}, C_ = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "lease",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, w_ = {
	parameterPath: "action",
	mapper: {
		defaultValue: "acquire",
		isConstant: !0,
		serializedName: "x-ms-lease-action",
		type: { name: "String" }
	}
}, T_ = {
	parameterPath: ["options", "duration"],
	mapper: {
		serializedName: "x-ms-lease-duration",
		xmlName: "x-ms-lease-duration",
		type: { name: "Number" }
	}
}, E_ = {
	parameterPath: ["options", "proposedLeaseId"],
	mapper: {
		serializedName: "x-ms-proposed-lease-id",
		xmlName: "x-ms-proposed-lease-id",
		type: { name: "String" }
	}
}, e1 = {
	parameterPath: "action",
	mapper: {
		defaultValue: "release",
		isConstant: !0,
		serializedName: "x-ms-lease-action",
		type: { name: "String" }
	}
}, t1 = {
	parameterPath: "leaseId",
	mapper: {
		serializedName: "x-ms-lease-id",
		required: !0,
		xmlName: "x-ms-lease-id",
		type: { name: "String" }
	}
}, n1 = {
	parameterPath: "action",
	mapper: {
		defaultValue: "renew",
		isConstant: !0,
		serializedName: "x-ms-lease-action",
		type: { name: "String" }
	}
}, r1 = {
	parameterPath: "action",
	mapper: {
		defaultValue: "break",
		isConstant: !0,
		serializedName: "x-ms-lease-action",
		type: { name: "String" }
	}
}, i1 = {
	parameterPath: ["options", "breakPeriod"],
	mapper: {
		serializedName: "x-ms-lease-break-period",
		xmlName: "x-ms-lease-break-period",
		type: { name: "Number" }
	}
}, a1 = {
	parameterPath: "action",
	mapper: {
		defaultValue: "change",
		isConstant: !0,
		serializedName: "x-ms-lease-action",
		type: { name: "String" }
	}
}, o1 = {
	parameterPath: "proposedLeaseId",
	mapper: {
		serializedName: "x-ms-proposed-lease-id",
		required: !0,
		xmlName: "x-ms-proposed-lease-id",
		type: { name: "String" }
	}
}, s1 = {
	parameterPath: ["options", "include"],
	mapper: {
		serializedName: "include",
		xmlName: "include",
		xmlElementName: "ListBlobsIncludeItem",
		type: {
			name: "Sequence",
			element: { type: {
				name: "Enum",
				allowedValues: [
					"copy",
					"deleted",
					"metadata",
					"snapshots",
					"uncommittedblobs",
					"versions",
					"tags",
					"immutabilitypolicy",
					"legalhold",
					"deletedwithversions"
				]
			} }
		}
	},
	collectionFormat: "CSV"
}, c1 = {
	parameterPath: ["options", "startFrom"],
	mapper: {
		serializedName: "startFrom",
		xmlName: "startFrom",
		type: { name: "String" }
	}
}, l1 = {
	parameterPath: "delimiter",
	mapper: {
		serializedName: "delimiter",
		required: !0,
		xmlName: "delimiter",
		type: { name: "String" }
	}
}, u1 = {
	parameterPath: ["options", "snapshot"],
	mapper: {
		serializedName: "snapshot",
		xmlName: "snapshot",
		type: { name: "String" }
	}
}, d1 = {
	parameterPath: ["options", "versionId"],
	mapper: {
		serializedName: "versionid",
		xmlName: "versionid",
		type: { name: "String" }
	}
}, f1 = {
	parameterPath: ["options", "range"],
	mapper: {
		serializedName: "x-ms-range",
		xmlName: "x-ms-range",
		type: { name: "String" }
	}
}, p1 = {
	parameterPath: ["options", "rangeGetContentMD5"],
	mapper: {
		serializedName: "x-ms-range-get-content-md5",
		xmlName: "x-ms-range-get-content-md5",
		type: { name: "Boolean" }
	}
}, m1 = {
	parameterPath: ["options", "rangeGetContentCRC64"],
	mapper: {
		serializedName: "x-ms-range-get-content-crc64",
		xmlName: "x-ms-range-get-content-crc64",
		type: { name: "Boolean" }
	}
}, L = {
	parameterPath: [
		"options",
		"cpkInfo",
		"encryptionKey"
	],
	mapper: {
		serializedName: "x-ms-encryption-key",
		xmlName: "x-ms-encryption-key",
		type: { name: "String" }
	}
}, R = {
	parameterPath: [
		"options",
		"cpkInfo",
		"encryptionKeySha256"
	],
	mapper: {
		serializedName: "x-ms-encryption-key-sha256",
		xmlName: "x-ms-encryption-key-sha256",
		type: { name: "String" }
	}
}, z = {
	parameterPath: [
		"options",
		"cpkInfo",
		"encryptionAlgorithm"
	],
	mapper: {
		serializedName: "x-ms-encryption-algorithm",
		xmlName: "x-ms-encryption-algorithm",
		type: { name: "String" }
	}
}, B = {
	parameterPath: [
		"options",
		"modifiedAccessConditions",
		"ifMatch"
	],
	mapper: {
		serializedName: "If-Match",
		xmlName: "If-Match",
		type: { name: "String" }
	}
}, V = {
	parameterPath: [
		"options",
		"modifiedAccessConditions",
		"ifNoneMatch"
	],
	mapper: {
		serializedName: "If-None-Match",
		xmlName: "If-None-Match",
		type: { name: "String" }
	}
}, H = {
	parameterPath: [
		"options",
		"modifiedAccessConditions",
		"ifTags"
	],
	mapper: {
		serializedName: "x-ms-if-tags",
		xmlName: "x-ms-if-tags",
		type: { name: "String" }
	}
}, h1 = {
	parameterPath: ["options", "deleteSnapshots"],
	mapper: {
		serializedName: "x-ms-delete-snapshots",
		xmlName: "x-ms-delete-snapshots",
		type: {
			name: "Enum",
			allowedValues: ["include", "only"]
		}
	}
}, g1 = {
	parameterPath: ["options", "blobDeleteType"],
	mapper: {
		serializedName: "deletetype",
		xmlName: "deletetype",
		type: { name: "String" }
	}
}, _1 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "expiry",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, v1 = {
	parameterPath: "expiryOptions",
	mapper: {
		serializedName: "x-ms-expiry-option",
		required: !0,
		xmlName: "x-ms-expiry-option",
		type: { name: "String" }
	}
}, y1 = {
	parameterPath: ["options", "expiresOn"],
	mapper: {
		serializedName: "x-ms-expiry-time",
		xmlName: "x-ms-expiry-time",
		type: { name: "String" }
	}
}, b1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobCacheControl"
	],
	mapper: {
		serializedName: "x-ms-blob-cache-control",
		xmlName: "x-ms-blob-cache-control",
		type: { name: "String" }
	}
}, x1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobContentType"
	],
	mapper: {
		serializedName: "x-ms-blob-content-type",
		xmlName: "x-ms-blob-content-type",
		type: { name: "String" }
	}
}, S1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobContentMD5"
	],
	mapper: {
		serializedName: "x-ms-blob-content-md5",
		xmlName: "x-ms-blob-content-md5",
		type: { name: "ByteArray" }
	}
}, C1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobContentEncoding"
	],
	mapper: {
		serializedName: "x-ms-blob-content-encoding",
		xmlName: "x-ms-blob-content-encoding",
		type: { name: "String" }
	}
}, w1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobContentLanguage"
	],
	mapper: {
		serializedName: "x-ms-blob-content-language",
		xmlName: "x-ms-blob-content-language",
		type: { name: "String" }
	}
}, T1 = {
	parameterPath: [
		"options",
		"blobHttpHeaders",
		"blobContentDisposition"
	],
	mapper: {
		serializedName: "x-ms-blob-content-disposition",
		xmlName: "x-ms-blob-content-disposition",
		type: { name: "String" }
	}
}, E1 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "immutabilityPolicies",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, e0 = {
	parameterPath: ["options", "immutabilityPolicyExpiry"],
	mapper: {
		serializedName: "x-ms-immutability-policy-until-date",
		xmlName: "x-ms-immutability-policy-until-date",
		type: { name: "DateTimeRfc1123" }
	}
}, t0 = {
	parameterPath: ["options", "immutabilityPolicyMode"],
	mapper: {
		serializedName: "x-ms-immutability-policy-mode",
		xmlName: "x-ms-immutability-policy-mode",
		type: {
			name: "Enum",
			allowedValues: [
				"Mutable",
				"Unlocked",
				"Locked"
			]
		}
	}
}, n0 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "legalhold",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, r0 = {
	parameterPath: "legalHold",
	mapper: {
		serializedName: "x-ms-legal-hold",
		required: !0,
		xmlName: "x-ms-legal-hold",
		type: { name: "Boolean" }
	}
}, U = {
	parameterPath: ["options", "encryptionScope"],
	mapper: {
		serializedName: "x-ms-encryption-scope",
		xmlName: "x-ms-encryption-scope",
		type: { name: "String" }
	}
}, i0 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "snapshot",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, a0 = {
	parameterPath: ["options", "tier"],
	mapper: {
		serializedName: "x-ms-access-tier",
		xmlName: "x-ms-access-tier",
		type: {
			name: "Enum",
			allowedValues: [
				"P4",
				"P6",
				"P10",
				"P15",
				"P20",
				"P30",
				"P40",
				"P50",
				"P60",
				"P70",
				"P80",
				"Hot",
				"Cool",
				"Archive",
				"Cold"
			]
		}
	}
}, o0 = {
	parameterPath: ["options", "rehydratePriority"],
	mapper: {
		serializedName: "x-ms-rehydrate-priority",
		xmlName: "x-ms-rehydrate-priority",
		type: {
			name: "Enum",
			allowedValues: ["High", "Standard"]
		}
	}
}, s0 = {
	parameterPath: [
		"options",
		"sourceModifiedAccessConditions",
		"sourceIfModifiedSince"
	],
	mapper: {
		serializedName: "x-ms-source-if-modified-since",
		xmlName: "x-ms-source-if-modified-since",
		type: { name: "DateTimeRfc1123" }
	}
}, c0 = {
	parameterPath: [
		"options",
		"sourceModifiedAccessConditions",
		"sourceIfUnmodifiedSince"
	],
	mapper: {
		serializedName: "x-ms-source-if-unmodified-since",
		xmlName: "x-ms-source-if-unmodified-since",
		type: { name: "DateTimeRfc1123" }
	}
}, l0 = {
	parameterPath: [
		"options",
		"sourceModifiedAccessConditions",
		"sourceIfMatch"
	],
	mapper: {
		serializedName: "x-ms-source-if-match",
		xmlName: "x-ms-source-if-match",
		type: { name: "String" }
	}
}, u0 = {
	parameterPath: [
		"options",
		"sourceModifiedAccessConditions",
		"sourceIfNoneMatch"
	],
	mapper: {
		serializedName: "x-ms-source-if-none-match",
		xmlName: "x-ms-source-if-none-match",
		type: { name: "String" }
	}
}, d0 = {
	parameterPath: [
		"options",
		"sourceModifiedAccessConditions",
		"sourceIfTags"
	],
	mapper: {
		serializedName: "x-ms-source-if-tags",
		xmlName: "x-ms-source-if-tags",
		type: { name: "String" }
	}
}, f0 = {
	parameterPath: "copySource",
	mapper: {
		serializedName: "x-ms-copy-source",
		required: !0,
		xmlName: "x-ms-copy-source",
		type: { name: "String" }
	}
}, p0 = {
	parameterPath: ["options", "blobTagsString"],
	mapper: {
		serializedName: "x-ms-tags",
		xmlName: "x-ms-tags",
		type: { name: "String" }
	}
}, m0 = {
	parameterPath: ["options", "sealBlob"],
	mapper: {
		serializedName: "x-ms-seal-blob",
		xmlName: "x-ms-seal-blob",
		type: { name: "Boolean" }
	}
}, h0 = {
	parameterPath: ["options", "legalHold"],
	mapper: {
		serializedName: "x-ms-legal-hold",
		xmlName: "x-ms-legal-hold",
		type: { name: "Boolean" }
	}
}, g0 = {
	parameterPath: "xMsRequiresSync",
	mapper: {
		defaultValue: "true",
		isConstant: !0,
		serializedName: "x-ms-requires-sync",
		type: { name: "String" }
	}
}, _0 = {
	parameterPath: ["options", "sourceContentMD5"],
	mapper: {
		serializedName: "x-ms-source-content-md5",
		xmlName: "x-ms-source-content-md5",
		type: { name: "ByteArray" }
	}
}, v0 = {
	parameterPath: ["options", "copySourceAuthorization"],
	mapper: {
		serializedName: "x-ms-copy-source-authorization",
		xmlName: "x-ms-copy-source-authorization",
		type: { name: "String" }
	}
}, y0 = {
	parameterPath: ["options", "copySourceTags"],
	mapper: {
		serializedName: "x-ms-copy-source-tag-option",
		xmlName: "x-ms-copy-source-tag-option",
		type: {
			name: "Enum",
			allowedValues: ["REPLACE", "COPY"]
		}
	}
}, b0 = {
	parameterPath: ["options", "fileRequestIntent"],
	mapper: {
		serializedName: "x-ms-file-request-intent",
		xmlName: "x-ms-file-request-intent",
		type: { name: "String" }
	}
}, x0 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "copy",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, S0 = {
	parameterPath: "copyActionAbortConstant",
	mapper: {
		defaultValue: "abort",
		isConstant: !0,
		serializedName: "x-ms-copy-action",
		type: { name: "String" }
	}
}, C0 = {
	parameterPath: "copyId",
	mapper: {
		serializedName: "copyid",
		required: !0,
		xmlName: "copyid",
		type: { name: "String" }
	}
}, w0 = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "tier",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, T0 = {
	parameterPath: "tier",
	mapper: {
		serializedName: "x-ms-access-tier",
		required: !0,
		xmlName: "x-ms-access-tier",
		type: {
			name: "Enum",
			allowedValues: [
				"P4",
				"P6",
				"P10",
				"P15",
				"P20",
				"P30",
				"P40",
				"P50",
				"P60",
				"P70",
				"P80",
				"Hot",
				"Cool",
				"Archive",
				"Cold"
			]
		}
	}
}, E0 = {
	parameterPath: ["options", "queryRequest"],
	mapper: od
}, ev = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "query",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, tv = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "tags",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, nv = {
	parameterPath: [
		"options",
		"blobModifiedAccessConditions",
		"ifModifiedSince"
	],
	mapper: {
		serializedName: "x-ms-blob-if-modified-since",
		xmlName: "x-ms-blob-if-modified-since",
		type: { name: "DateTimeRfc1123" }
	}
}, rv = {
	parameterPath: [
		"options",
		"blobModifiedAccessConditions",
		"ifUnmodifiedSince"
	],
	mapper: {
		serializedName: "x-ms-blob-if-unmodified-since",
		xmlName: "x-ms-blob-if-unmodified-since",
		type: { name: "DateTimeRfc1123" }
	}
}, iv = {
	parameterPath: [
		"options",
		"blobModifiedAccessConditions",
		"ifMatch"
	],
	mapper: {
		serializedName: "x-ms-blob-if-match",
		xmlName: "x-ms-blob-if-match",
		type: { name: "String" }
	}
}, av = {
	parameterPath: [
		"options",
		"blobModifiedAccessConditions",
		"ifNoneMatch"
	],
	mapper: {
		serializedName: "x-ms-blob-if-none-match",
		xmlName: "x-ms-blob-if-none-match",
		type: { name: "String" }
	}
}, ov = {
	parameterPath: ["options", "tags"],
	mapper: hu
}, sv = {
	parameterPath: ["options", "transactionalContentMD5"],
	mapper: {
		serializedName: "Content-MD5",
		xmlName: "Content-MD5",
		type: { name: "ByteArray" }
	}
}, cv = {
	parameterPath: ["options", "transactionalContentCrc64"],
	mapper: {
		serializedName: "x-ms-content-crc64",
		xmlName: "x-ms-content-crc64",
		type: { name: "ByteArray" }
	}
}, lv = {
	parameterPath: "blobType",
	mapper: {
		defaultValue: "PageBlob",
		isConstant: !0,
		serializedName: "x-ms-blob-type",
		type: { name: "String" }
	}
}, uv = {
	parameterPath: "blobContentLength",
	mapper: {
		serializedName: "x-ms-blob-content-length",
		required: !0,
		xmlName: "x-ms-blob-content-length",
		type: { name: "Number" }
	}
}, dv = {
	parameterPath: ["options", "blobSequenceNumber"],
	mapper: {
		defaultValue: 0,
		serializedName: "x-ms-blob-sequence-number",
		xmlName: "x-ms-blob-sequence-number",
		type: { name: "Number" }
	}
}, fv = {
	parameterPath: ["options", "contentType"],
	mapper: {
		defaultValue: "application/octet-stream",
		isConstant: !0,
		serializedName: "Content-Type",
		type: { name: "String" }
	}
}, pv = {
	parameterPath: "body",
	mapper: {
		serializedName: "body",
		required: !0,
		xmlName: "body",
		type: { name: "Stream" }
	}
}, mv = {
	parameterPath: "accept",
	mapper: {
		defaultValue: "application/xml",
		isConstant: !0,
		serializedName: "Accept",
		type: { name: "String" }
	}
}, hv = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "page",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, gv = {
	parameterPath: "pageWrite",
	mapper: {
		defaultValue: "update",
		isConstant: !0,
		serializedName: "x-ms-page-write",
		type: { name: "String" }
	}
}, _v = {
	parameterPath: [
		"options",
		"sequenceNumberAccessConditions",
		"ifSequenceNumberLessThanOrEqualTo"
	],
	mapper: {
		serializedName: "x-ms-if-sequence-number-le",
		xmlName: "x-ms-if-sequence-number-le",
		type: { name: "Number" }
	}
}, vv = {
	parameterPath: [
		"options",
		"sequenceNumberAccessConditions",
		"ifSequenceNumberLessThan"
	],
	mapper: {
		serializedName: "x-ms-if-sequence-number-lt",
		xmlName: "x-ms-if-sequence-number-lt",
		type: { name: "Number" }
	}
}, yv = {
	parameterPath: [
		"options",
		"sequenceNumberAccessConditions",
		"ifSequenceNumberEqualTo"
	],
	mapper: {
		serializedName: "x-ms-if-sequence-number-eq",
		xmlName: "x-ms-if-sequence-number-eq",
		type: { name: "Number" }
	}
}, bv = {
	parameterPath: "pageWrite",
	mapper: {
		defaultValue: "clear",
		isConstant: !0,
		serializedName: "x-ms-page-write",
		type: { name: "String" }
	}
}, xv = {
	parameterPath: "sourceUrl",
	mapper: {
		serializedName: "x-ms-copy-source",
		required: !0,
		xmlName: "x-ms-copy-source",
		type: { name: "String" }
	}
}, Sv = {
	parameterPath: "sourceRange",
	mapper: {
		serializedName: "x-ms-source-range",
		required: !0,
		xmlName: "x-ms-source-range",
		type: { name: "String" }
	}
}, Cv = {
	parameterPath: ["options", "sourceContentCrc64"],
	mapper: {
		serializedName: "x-ms-source-content-crc64",
		xmlName: "x-ms-source-content-crc64",
		type: { name: "ByteArray" }
	}
}, wv = {
	parameterPath: "range",
	mapper: {
		serializedName: "x-ms-range",
		required: !0,
		xmlName: "x-ms-range",
		type: { name: "String" }
	}
}, Tv = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "pagelist",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, Ev = {
	parameterPath: ["options", "prevsnapshot"],
	mapper: {
		serializedName: "prevsnapshot",
		xmlName: "prevsnapshot",
		type: { name: "String" }
	}
}, ey = {
	parameterPath: ["options", "prevSnapshotUrl"],
	mapper: {
		serializedName: "x-ms-previous-snapshot-url",
		xmlName: "x-ms-previous-snapshot-url",
		type: { name: "String" }
	}
}, ty = {
	parameterPath: "sequenceNumberAction",
	mapper: {
		serializedName: "x-ms-sequence-number-action",
		required: !0,
		xmlName: "x-ms-sequence-number-action",
		type: {
			name: "Enum",
			allowedValues: [
				"max",
				"update",
				"increment"
			]
		}
	}
}, ny = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "incrementalcopy",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, ry = {
	parameterPath: "blobType",
	mapper: {
		defaultValue: "AppendBlob",
		isConstant: !0,
		serializedName: "x-ms-blob-type",
		type: { name: "String" }
	}
}, iy = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "appendblock",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, ay = {
	parameterPath: [
		"options",
		"appendPositionAccessConditions",
		"maxSize"
	],
	mapper: {
		serializedName: "x-ms-blob-condition-maxsize",
		xmlName: "x-ms-blob-condition-maxsize",
		type: { name: "Number" }
	}
}, oy = {
	parameterPath: [
		"options",
		"appendPositionAccessConditions",
		"appendPosition"
	],
	mapper: {
		serializedName: "x-ms-blob-condition-appendpos",
		xmlName: "x-ms-blob-condition-appendpos",
		type: { name: "Number" }
	}
}, sy = {
	parameterPath: ["options", "sourceRange"],
	mapper: {
		serializedName: "x-ms-source-range",
		xmlName: "x-ms-source-range",
		type: { name: "String" }
	}
}, cy = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "seal",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, ly = {
	parameterPath: "blobType",
	mapper: {
		defaultValue: "BlockBlob",
		isConstant: !0,
		serializedName: "x-ms-blob-type",
		type: { name: "String" }
	}
}, uy = {
	parameterPath: ["options", "copySourceBlobProperties"],
	mapper: {
		serializedName: "x-ms-copy-source-blob-properties",
		xmlName: "x-ms-copy-source-blob-properties",
		type: { name: "Boolean" }
	}
}, dy = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "block",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, fy = {
	parameterPath: "blockId",
	mapper: {
		serializedName: "blockid",
		required: !0,
		xmlName: "blockid",
		type: { name: "String" }
	}
}, py = {
	parameterPath: "blocks",
	mapper: ed
}, my = {
	parameterPath: "comp",
	mapper: {
		defaultValue: "blocklist",
		isConstant: !0,
		serializedName: "comp",
		type: { name: "String" }
	}
}, hy = {
	parameterPath: "listType",
	mapper: {
		defaultValue: "committed",
		serializedName: "blocklisttype",
		required: !0,
		xmlName: "blocklisttype",
		type: {
			name: "Enum",
			allowedValues: [
				"committed",
				"uncommitted",
				"all"
			]
		}
	}
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/service.js
var ServiceImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	setProperties(e, t) {
		return this.client.sendOperationRequest({
			blobServiceProperties: e,
			options: t
		}, _y);
	}
	getProperties(e) {
		return this.client.sendOperationRequest({ options: e }, vy);
	}
	getStatistics(e) {
		return this.client.sendOperationRequest({ options: e }, yy);
	}
	listContainersSegment(e) {
		return this.client.sendOperationRequest({ options: e }, by);
	}
	getUserDelegationKey(e, t) {
		return this.client.sendOperationRequest({
			keyInfo: e,
			options: t
		}, xy);
	}
	getAccountInfo(e) {
		return this.client.sendOperationRequest({ options: e }, Sy);
	}
	submitBatch(e, t, n, r) {
		return this.client.sendOperationRequest({
			contentLength: e,
			multipartContentType: t,
			body: n,
			options: r
		}, Cy);
	}
	filterBlobs(e) {
		return this.client.sendOperationRequest({ options: e }, wy);
	}
};
const gy = createSerializer(El, !0), _y = {
	path: "/",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: pd },
		default: {
			bodyMapper: D,
			headersMapper: md
		}
	},
	requestBody: vg,
	queryParameters: [
		bg,
		xg,
		k
	],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: gy
}, vy = {
	path: "/",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: eu,
			headersMapper: hd
		},
		default: {
			bodyMapper: D,
			headersMapper: gd
		}
	},
	queryParameters: [
		bg,
		xg,
		k
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: gy
}, yy = {
	path: "/",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: ou,
			headersMapper: _d
		},
		default: {
			bodyMapper: D,
			headersMapper: vd
		}
	},
	queryParameters: [
		bg,
		k,
		Sg
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: gy
}, by = {
	path: "/",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: cu,
			headersMapper: yd
		},
		default: {
			bodyMapper: D,
			headersMapper: bd
		}
	},
	queryParameters: [
		k,
		Cg,
		wg,
		Tg,
		Eg,
		e_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: gy
}, xy = {
	path: "/",
	httpMethod: "POST",
	responses: {
		200: {
			bodyMapper: fu,
			headersMapper: xd
		},
		default: {
			bodyMapper: D,
			headersMapper: Sd
		}
	},
	requestBody: t_,
	queryParameters: [
		bg,
		k,
		n_
	],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: gy
}, Sy = {
	path: "/",
	httpMethod: "GET",
	responses: {
		200: { headersMapper: Cd },
		default: {
			bodyMapper: D,
			headersMapper: wd
		}
	},
	queryParameters: [
		xg,
		k,
		r_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: gy
}, Cy = {
	path: "/",
	httpMethod: "POST",
	responses: {
		202: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: Td
		},
		default: {
			bodyMapper: D,
			headersMapper: Ed
		}
	},
	requestBody: i_,
	queryParameters: [k, a_],
	urlParameters: [O],
	headerParameters: [
		yg,
		A,
		j,
		o_,
		s_
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: gy
}, wy = {
	path: "/",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: pu,
			headersMapper: ef
		},
		default: {
			bodyMapper: D,
			headersMapper: tf
		}
	},
	queryParameters: [
		k,
		Tg,
		Eg,
		c_,
		l_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: gy
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/container.js
var ContainerImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	create(e) {
		return this.client.sendOperationRequest({ options: e }, Ty);
	}
	getProperties(e) {
		return this.client.sendOperationRequest({ options: e }, Ey);
	}
	delete(e) {
		return this.client.sendOperationRequest({ options: e }, e2);
	}
	setMetadata(e) {
		return this.client.sendOperationRequest({ options: e }, t2);
	}
	getAccessPolicy(e) {
		return this.client.sendOperationRequest({ options: e }, n2);
	}
	setAccessPolicy(e) {
		return this.client.sendOperationRequest({ options: e }, r2);
	}
	restore(e) {
		return this.client.sendOperationRequest({ options: e }, i2);
	}
	rename(e, t) {
		return this.client.sendOperationRequest({
			sourceContainerName: e,
			options: t
		}, a2);
	}
	submitBatch(e, t, n, r) {
		return this.client.sendOperationRequest({
			contentLength: e,
			multipartContentType: t,
			body: n,
			options: r
		}, o2);
	}
	filterBlobs(e) {
		return this.client.sendOperationRequest({ options: e }, s2);
	}
	acquireLease(e) {
		return this.client.sendOperationRequest({ options: e }, c2);
	}
	releaseLease(e, t) {
		return this.client.sendOperationRequest({
			leaseId: e,
			options: t
		}, l2);
	}
	renewLease(e, t) {
		return this.client.sendOperationRequest({
			leaseId: e,
			options: t
		}, u2);
	}
	breakLease(e) {
		return this.client.sendOperationRequest({ options: e }, d2);
	}
	changeLease(e, t, n) {
		return this.client.sendOperationRequest({
			leaseId: e,
			proposedLeaseId: t,
			options: n
		}, f2);
	}
	listBlobFlatSegment(e) {
		return this.client.sendOperationRequest({ options: e }, p2);
	}
	listBlobHierarchySegment(e, t) {
		return this.client.sendOperationRequest({
			delimiter: e,
			options: t
		}, m2);
	}
	getAccountInfo(e) {
		return this.client.sendOperationRequest({ options: e }, h2);
	}
};
const W = createSerializer(El, !0), Ty = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: nf },
		default: {
			bodyMapper: D,
			headersMapper: rf
		}
	},
	queryParameters: [k, N],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		d_,
		f_,
		p_
	],
	isXML: !0,
	serializer: W
}, Ey = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: { headersMapper: af },
		default: {
			bodyMapper: D,
			headersMapper: of
		}
	},
	queryParameters: [k, N],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P
	],
	isXML: !0,
	serializer: W
}, e2 = {
	path: "/{containerName}",
	httpMethod: "DELETE",
	responses: {
		202: { headersMapper: sf },
		default: {
			bodyMapper: D,
			headersMapper: cf
		}
	},
	queryParameters: [k, N],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I
	],
	isXML: !0,
	serializer: W
}, t2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: lf },
		default: {
			bodyMapper: D,
			headersMapper: uf
		}
	},
	queryParameters: [
		k,
		N,
		m_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		P,
		F
	],
	isXML: !0,
	serializer: W
}, n2 = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: {
				type: {
					name: "Sequence",
					element: { type: {
						name: "Composite",
						className: "SignedIdentifier"
					} }
				},
				serializedName: "SignedIdentifiers",
				xmlName: "SignedIdentifiers",
				xmlIsWrapped: !0,
				xmlElementName: "SignedIdentifier"
			},
			headersMapper: df
		},
		default: {
			bodyMapper: D,
			headersMapper: ff
		}
	},
	queryParameters: [
		k,
		N,
		h_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P
	],
	isXML: !0,
	serializer: W
}, r2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: pf },
		default: {
			bodyMapper: D,
			headersMapper: mf
		}
	},
	requestBody: g_,
	queryParameters: [
		k,
		N,
		h_
	],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j,
		d_,
		P,
		F,
		I
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: W
}, i2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: hf },
		default: {
			bodyMapper: D,
			headersMapper: gf
		}
	},
	queryParameters: [
		k,
		N,
		__
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		v_,
		y_
	],
	isXML: !0,
	serializer: W
}, a2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: _f },
		default: {
			bodyMapper: D,
			headersMapper: vf
		}
	},
	queryParameters: [
		k,
		N,
		b_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		x_,
		S_
	],
	isXML: !0,
	serializer: W
}, o2 = {
	path: "/{containerName}",
	httpMethod: "POST",
	responses: {
		202: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: yf
		},
		default: {
			bodyMapper: D,
			headersMapper: bf
		}
	},
	requestBody: i_,
	queryParameters: [
		k,
		a_,
		N
	],
	urlParameters: [O],
	headerParameters: [
		yg,
		A,
		j,
		o_,
		s_
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: W
}, s2 = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: pu,
			headersMapper: xf
		},
		default: {
			bodyMapper: D,
			headersMapper: Sf
		}
	},
	queryParameters: [
		k,
		Tg,
		Eg,
		c_,
		l_,
		N
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: W
}, c2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: Cf },
		default: {
			bodyMapper: D,
			headersMapper: wf
		}
	},
	queryParameters: [
		k,
		N,
		C_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		w_,
		T_,
		E_
	],
	isXML: !0,
	serializer: W
}, l2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: Tf },
		default: {
			bodyMapper: D,
			headersMapper: Ef
		}
	},
	queryParameters: [
		k,
		N,
		C_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		e1,
		t1
	],
	isXML: !0,
	serializer: W
}, u2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: ep },
		default: {
			bodyMapper: D,
			headersMapper: tp
		}
	},
	queryParameters: [
		k,
		N,
		C_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		t1,
		n1
	],
	isXML: !0,
	serializer: W
}, d2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: np },
		default: {
			bodyMapper: D,
			headersMapper: rp
		}
	},
	queryParameters: [
		k,
		N,
		C_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		r1,
		i1
	],
	isXML: !0,
	serializer: W
}, f2 = {
	path: "/{containerName}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: ip },
		default: {
			bodyMapper: D,
			headersMapper: ap
		}
	},
	queryParameters: [
		k,
		N,
		C_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		t1,
		a1,
		o1
	],
	isXML: !0,
	serializer: W
}, p2 = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: yu,
			headersMapper: op
		},
		default: {
			bodyMapper: D,
			headersMapper: sp
		}
	},
	queryParameters: [
		k,
		Cg,
		wg,
		Tg,
		Eg,
		N,
		s1,
		c1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: W
}, m2 = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: wu,
			headersMapper: cp
		},
		default: {
			bodyMapper: D,
			headersMapper: lp
		}
	},
	queryParameters: [
		k,
		Cg,
		wg,
		Tg,
		Eg,
		N,
		s1,
		c1,
		l1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: W
}, h2 = {
	path: "/{containerName}",
	httpMethod: "GET",
	responses: {
		200: { headersMapper: up },
		default: {
			bodyMapper: D,
			headersMapper: dp
		}
	},
	queryParameters: [
		xg,
		k,
		r_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: W
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/blob.js
var BlobImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	download(e) {
		return this.client.sendOperationRequest({ options: e }, g2);
	}
	getProperties(e) {
		return this.client.sendOperationRequest({ options: e }, _2);
	}
	delete(e) {
		return this.client.sendOperationRequest({ options: e }, v2);
	}
	undelete(e) {
		return this.client.sendOperationRequest({ options: e }, y2);
	}
	setExpiry(e, t) {
		return this.client.sendOperationRequest({
			expiryOptions: e,
			options: t
		}, b2);
	}
	setHttpHeaders(e) {
		return this.client.sendOperationRequest({ options: e }, x2);
	}
	setImmutabilityPolicy(e) {
		return this.client.sendOperationRequest({ options: e }, S2);
	}
	deleteImmutabilityPolicy(e) {
		return this.client.sendOperationRequest({ options: e }, C2);
	}
	setLegalHold(e, t) {
		return this.client.sendOperationRequest({
			legalHold: e,
			options: t
		}, w2);
	}
	setMetadata(e) {
		return this.client.sendOperationRequest({ options: e }, T2);
	}
	acquireLease(e) {
		return this.client.sendOperationRequest({ options: e }, E2);
	}
	releaseLease(e, t) {
		return this.client.sendOperationRequest({
			leaseId: e,
			options: t
		}, e4);
	}
	renewLease(e, t) {
		return this.client.sendOperationRequest({
			leaseId: e,
			options: t
		}, t4);
	}
	changeLease(e, t, n) {
		return this.client.sendOperationRequest({
			leaseId: e,
			proposedLeaseId: t,
			options: n
		}, n4);
	}
	breakLease(e) {
		return this.client.sendOperationRequest({ options: e }, r4);
	}
	createSnapshot(e) {
		return this.client.sendOperationRequest({ options: e }, i4);
	}
	startCopyFromURL(e, t) {
		return this.client.sendOperationRequest({
			copySource: e,
			options: t
		}, a4);
	}
	copyFromURL(e, t) {
		return this.client.sendOperationRequest({
			copySource: e,
			options: t
		}, o4);
	}
	abortCopyFromURL(e, t) {
		return this.client.sendOperationRequest({
			copyId: e,
			options: t
		}, s4);
	}
	setTier(e, t) {
		return this.client.sendOperationRequest({
			tier: e,
			options: t
		}, c4);
	}
	getAccountInfo(e) {
		return this.client.sendOperationRequest({ options: e }, l4);
	}
	query(e) {
		return this.client.sendOperationRequest({ options: e }, u4);
	}
	getTags(e) {
		return this.client.sendOperationRequest({ options: e }, d4);
	}
	setTags(e) {
		return this.client.sendOperationRequest({ options: e }, f4);
	}
};
const G = createSerializer(El, !0), g2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: fp
		},
		206: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: fp
		},
		default: {
			bodyMapper: D,
			headersMapper: pp
		}
	},
	queryParameters: [
		k,
		u1,
		d1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		f1,
		p1,
		m1,
		L,
		R,
		z,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, _2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "HEAD",
	responses: {
		200: { headersMapper: mp },
		default: {
			bodyMapper: D,
			headersMapper: hp
		}
	},
	queryParameters: [
		k,
		u1,
		d1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, v2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "DELETE",
	responses: {
		202: { headersMapper: gp },
		default: {
			bodyMapper: D,
			headersMapper: _p
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		g1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		B,
		V,
		H,
		h1
	],
	isXML: !0,
	serializer: G
}, y2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: vp },
		default: {
			bodyMapper: D,
			headersMapper: yp
		}
	},
	queryParameters: [k, __],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: G
}, b2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: bp },
		default: {
			bodyMapper: D,
			headersMapper: xp
		}
	},
	queryParameters: [k, _1],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		v1,
		y1
	],
	isXML: !0,
	serializer: G
}, x2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: Sp },
		default: {
			bodyMapper: D,
			headersMapper: Cp
		}
	},
	queryParameters: [xg, k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1
	],
	isXML: !0,
	serializer: G
}, S2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: wp },
		default: {
			bodyMapper: D,
			headersMapper: Tp
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		E1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		I,
		e0,
		t0
	],
	isXML: !0,
	serializer: G
}, C2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "DELETE",
	responses: {
		200: { headersMapper: Ep },
		default: {
			bodyMapper: D,
			headersMapper: em
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		E1
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: G
}, w2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: tm },
		default: {
			bodyMapper: D,
			headersMapper: nm
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		n0
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		r0
	],
	isXML: !0,
	serializer: G
}, T2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: rm },
		default: {
			bodyMapper: D,
			headersMapper: im
		}
	},
	queryParameters: [k, m_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U
	],
	isXML: !0,
	serializer: G
}, E2 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: am },
		default: {
			bodyMapper: D,
			headersMapper: om
		}
	},
	queryParameters: [k, C_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		w_,
		T_,
		E_,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, e4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: sm },
		default: {
			bodyMapper: D,
			headersMapper: cm
		}
	},
	queryParameters: [k, C_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		e1,
		t1,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, t4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: lm },
		default: {
			bodyMapper: D,
			headersMapper: um
		}
	},
	queryParameters: [k, C_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		t1,
		n1,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, n4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: dm },
		default: {
			bodyMapper: D,
			headersMapper: fm
		}
	},
	queryParameters: [k, C_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		t1,
		a1,
		o1,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, r4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: pm },
		default: {
			bodyMapper: D,
			headersMapper: mm
		}
	},
	queryParameters: [k, C_],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		r1,
		i1,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: G
}, i4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: hm },
		default: {
			bodyMapper: D,
			headersMapper: gm
		}
	},
	queryParameters: [k, i0],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U
	],
	isXML: !0,
	serializer: G
}, a4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: _m },
		default: {
			bodyMapper: D,
			headersMapper: vm
		}
	},
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		P,
		F,
		I,
		B,
		V,
		H,
		e0,
		t0,
		a0,
		o0,
		s0,
		c0,
		l0,
		u0,
		d0,
		f0,
		p0,
		m0,
		h0
	],
	isXML: !0,
	serializer: G
}, o4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: ym },
		default: {
			bodyMapper: D,
			headersMapper: bm
		}
	},
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		u_,
		P,
		F,
		I,
		B,
		V,
		H,
		e0,
		t0,
		U,
		a0,
		s0,
		c0,
		l0,
		u0,
		f0,
		p0,
		h0,
		g0,
		_0,
		v0,
		y0,
		b0
	],
	isXML: !0,
	serializer: G
}, s4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		204: { headersMapper: xm },
		default: {
			bodyMapper: D,
			headersMapper: Sm
		}
	},
	queryParameters: [
		k,
		x0,
		C0
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		S0
	],
	isXML: !0,
	serializer: G
}, c4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: Cm },
		202: { headersMapper: Cm },
		default: {
			bodyMapper: D,
			headersMapper: wm
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		w0
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		H,
		o0,
		T0
	],
	isXML: !0,
	serializer: G
}, l4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: { headersMapper: Tm },
		default: {
			bodyMapper: D,
			headersMapper: Em
		}
	},
	queryParameters: [
		xg,
		k,
		r_
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M
	],
	isXML: !0,
	serializer: G
}, u4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "POST",
	responses: {
		200: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: eh
		},
		206: {
			bodyMapper: {
				type: { name: "Stream" },
				serializedName: "parsedResponse"
			},
			headersMapper: eh
		},
		default: {
			bodyMapper: D,
			headersMapper: th
		}
	},
	requestBody: E0,
	queryParameters: [
		k,
		u1,
		ev
	],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: G
}, d4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: hu,
			headersMapper: nh
		},
		default: {
			bodyMapper: D,
			headersMapper: rh
		}
	},
	queryParameters: [
		k,
		u1,
		d1,
		tv
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		H,
		nv,
		rv,
		iv,
		av
	],
	isXML: !0,
	serializer: G
}, f4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		204: { headersMapper: ih },
		default: {
			bodyMapper: D,
			headersMapper: ah
		}
	},
	requestBody: ov,
	queryParameters: [
		k,
		d1,
		tv
	],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j,
		P,
		H,
		nv,
		rv,
		iv,
		av,
		sv,
		cv
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: G
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/pageBlob.js
var PageBlobImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	create(e, t, n) {
		return this.client.sendOperationRequest({
			contentLength: e,
			blobContentLength: t,
			options: n
		}, m4);
	}
	uploadPages(e, t, n) {
		return this.client.sendOperationRequest({
			contentLength: e,
			body: t,
			options: n
		}, h4);
	}
	clearPages(e, t) {
		return this.client.sendOperationRequest({
			contentLength: e,
			options: t
		}, g4);
	}
	uploadPagesFromURL(e, t, n, r, i) {
		return this.client.sendOperationRequest({
			sourceUrl: e,
			sourceRange: t,
			contentLength: n,
			range: r,
			options: i
		}, _4);
	}
	getPageRanges(e) {
		return this.client.sendOperationRequest({ options: e }, v4);
	}
	getPageRangesDiff(e) {
		return this.client.sendOperationRequest({ options: e }, y4);
	}
	resize(e, t) {
		return this.client.sendOperationRequest({
			blobContentLength: e,
			options: t
		}, b4);
	}
	updateSequenceNumber(e, t) {
		return this.client.sendOperationRequest({
			sequenceNumberAction: e,
			options: t
		}, x4);
	}
	copyIncremental(e, t) {
		return this.client.sendOperationRequest({
			copySource: e,
			options: t
		}, S4);
	}
};
const p4 = createSerializer(El, !0), m4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: oh },
		default: {
			bodyMapper: D,
			headersMapper: sh
		}
	},
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1,
		e0,
		t0,
		U,
		a0,
		p0,
		h0,
		lv,
		uv,
		dv
	],
	isXML: !0,
	serializer: p4
}, h4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: ch },
		default: {
			bodyMapper: D,
			headersMapper: lh
		}
	},
	requestBody: pv,
	queryParameters: [k, hv],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		o_,
		P,
		F,
		I,
		f1,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		sv,
		cv,
		fv,
		mv,
		gv,
		_v,
		vv,
		yv
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "binary",
	serializer: p4
}, g4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: uh },
		default: {
			bodyMapper: D,
			headersMapper: dh
		}
	},
	queryParameters: [k, hv],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		P,
		F,
		I,
		f1,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		_v,
		vv,
		yv,
		bv
	],
	isXML: !0,
	serializer: p4
}, _4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: fh },
		default: {
			bodyMapper: D,
			headersMapper: ph
		}
	},
	queryParameters: [k, hv],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		s0,
		c0,
		l0,
		u0,
		_0,
		v0,
		b0,
		gv,
		_v,
		vv,
		yv,
		xv,
		Sv,
		Cv,
		wv
	],
	isXML: !0,
	serializer: p4
}, v4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: rd,
			headersMapper: mh
		},
		default: {
			bodyMapper: D,
			headersMapper: hh
		}
	},
	queryParameters: [
		k,
		Tg,
		Eg,
		u1,
		Tv
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		f1,
		B,
		V,
		H
	],
	isXML: !0,
	serializer: p4
}, y4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: rd,
			headersMapper: gh
		},
		default: {
			bodyMapper: D,
			headersMapper: _h
		}
	},
	queryParameters: [
		k,
		Tg,
		Eg,
		u1,
		Tv,
		Ev
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		f1,
		B,
		V,
		H,
		ey
	],
	isXML: !0,
	serializer: p4
}, b4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: vh },
		default: {
			bodyMapper: D,
			headersMapper: yh
		}
	},
	queryParameters: [xg, k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		uv
	],
	isXML: !0,
	serializer: p4
}, x4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: bh },
		default: {
			bodyMapper: D,
			headersMapper: xh
		}
	},
	queryParameters: [xg, k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		B,
		V,
		H,
		dv,
		ty
	],
	isXML: !0,
	serializer: p4
}, S4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		202: { headersMapper: Sh },
		default: {
			bodyMapper: D,
			headersMapper: Ch
		}
	},
	queryParameters: [k, ny],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		F,
		I,
		B,
		V,
		H,
		f0
	],
	isXML: !0,
	serializer: p4
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/appendBlob.js
var AppendBlobImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	create(e, t) {
		return this.client.sendOperationRequest({
			contentLength: e,
			options: t
		}, w4);
	}
	appendBlock(e, t, n) {
		return this.client.sendOperationRequest({
			contentLength: e,
			body: t,
			options: n
		}, T4);
	}
	appendBlockFromUrl(e, t, n) {
		return this.client.sendOperationRequest({
			sourceUrl: e,
			contentLength: t,
			options: n
		}, E4);
	}
	seal(e) {
		return this.client.sendOperationRequest({ options: e }, e3);
	}
};
const C4 = createSerializer(El, !0), w4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: wh },
		default: {
			bodyMapper: D,
			headersMapper: Th
		}
	},
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1,
		e0,
		t0,
		U,
		p0,
		h0,
		ry
	],
	isXML: !0,
	serializer: C4
}, T4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: Eh },
		default: {
			bodyMapper: D,
			headersMapper: eg
		}
	},
	requestBody: pv,
	queryParameters: [k, iy],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		o_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		sv,
		cv,
		fv,
		mv,
		ay,
		oy
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "binary",
	serializer: C4
}, E4 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: tg },
		default: {
			bodyMapper: D,
			headersMapper: ng
		}
	},
	queryParameters: [k, iy],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		U,
		s0,
		c0,
		l0,
		u0,
		_0,
		v0,
		b0,
		sv,
		xv,
		Cv,
		ay,
		oy,
		sy
	],
	isXML: !0,
	serializer: C4
}, e3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		200: { headersMapper: rg },
		default: {
			bodyMapper: D,
			headersMapper: ig
		}
	},
	queryParameters: [k, cy],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		F,
		I,
		B,
		V,
		oy
	],
	isXML: !0,
	serializer: C4
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/operations/blockBlob.js
var BlockBlobImpl = class {
	client;
	constructor(e) {
		this.client = e;
	}
	upload(e, t, n) {
		return this.client.sendOperationRequest({
			contentLength: e,
			body: t,
			options: n
		}, n3);
	}
	putBlobFromUrl(e, t, n) {
		return this.client.sendOperationRequest({
			contentLength: e,
			copySource: t,
			options: n
		}, r3);
	}
	stageBlock(e, t, n, r) {
		return this.client.sendOperationRequest({
			blockId: e,
			contentLength: t,
			body: n,
			options: r
		}, i3);
	}
	stageBlockFromURL(e, t, n, r) {
		return this.client.sendOperationRequest({
			blockId: e,
			contentLength: t,
			sourceUrl: n,
			options: r
		}, a3);
	}
	commitBlockList(e, t) {
		return this.client.sendOperationRequest({
			blocks: e,
			options: t
		}, o3);
	}
	getBlockList(e, t) {
		return this.client.sendOperationRequest({
			listType: e,
			options: t
		}, s3);
	}
};
const t3 = createSerializer(El, !0), n3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: ag },
		default: {
			bodyMapper: D,
			headersMapper: og
		}
	},
	requestBody: pv,
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		o_,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1,
		e0,
		t0,
		U,
		a0,
		p0,
		h0,
		sv,
		cv,
		fv,
		mv,
		ly
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "binary",
	serializer: t3
}, r3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: sg },
		default: {
			bodyMapper: D,
			headersMapper: cg
		}
	},
	queryParameters: [k],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1,
		U,
		a0,
		s0,
		c0,
		l0,
		u0,
		d0,
		f0,
		p0,
		_0,
		v0,
		y0,
		b0,
		sv,
		ly,
		uy
	],
	isXML: !0,
	serializer: t3
}, i3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: lg },
		default: {
			bodyMapper: D,
			headersMapper: ug
		}
	},
	requestBody: pv,
	queryParameters: [
		k,
		dy,
		fy
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		o_,
		P,
		L,
		R,
		z,
		U,
		sv,
		cv,
		fv,
		mv
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "binary",
	serializer: t3
}, a3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: dg },
		default: {
			bodyMapper: D,
			headersMapper: fg
		}
	},
	queryParameters: [
		k,
		dy,
		fy
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		o_,
		P,
		L,
		R,
		z,
		U,
		s0,
		c0,
		l0,
		u0,
		_0,
		v0,
		b0,
		xv,
		Cv,
		sy
	],
	isXML: !0,
	serializer: t3
}, o3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "PUT",
	responses: {
		201: { headersMapper: pg },
		default: {
			bodyMapper: D,
			headersMapper: mg
		}
	},
	requestBody: py,
	queryParameters: [k, my],
	urlParameters: [O],
	headerParameters: [
		_g,
		yg,
		A,
		j,
		u_,
		P,
		F,
		I,
		L,
		R,
		z,
		B,
		V,
		H,
		b1,
		x1,
		S1,
		C1,
		w1,
		T1,
		e0,
		t0,
		U,
		a0,
		p0,
		h0,
		sv,
		cv
	],
	isXML: !0,
	contentType: "application/xml; charset=utf-8",
	mediaType: "xml",
	serializer: t3
}, s3 = {
	path: "/{containerName}/{blob}",
	httpMethod: "GET",
	responses: {
		200: {
			bodyMapper: td,
			headersMapper: hg
		},
		default: {
			bodyMapper: D,
			headersMapper: gg
		}
	},
	queryParameters: [
		k,
		u1,
		my,
		hy
	],
	urlParameters: [O],
	headerParameters: [
		A,
		j,
		M,
		P,
		H
	],
	isXML: !0,
	serializer: t3
};
// node_modules/@azure/storage-blob/dist/esm/generated/src/storageClient.js
var StorageClient$1 = class extends ExtendedServiceClient {
	url;
	version;
	constructor(e, t) {
		if (e === void 0) throw Error("'url' cannot be null");
		t ||= {};
		let n = { requestContentType: "application/json; charset=utf-8" }, r = "azsdk-js-azure-storage-blob/12.30.0", i = t.userAgentOptions && t.userAgentOptions.userAgentPrefix ? `${t.userAgentOptions.userAgentPrefix} ${r}` : `${r}`, a = {
			...n,
			...t,
			userAgentOptions: { userAgentPrefix: i },
			endpoint: t.endpoint ?? t.baseUri ?? "{url}"
		};
		super(a), this.url = e, this.version = t.version || "2026-02-06", this.service = new ServiceImpl(this), this.container = new ContainerImpl(this), this.blob = new BlobImpl(this), this.pageBlob = new PageBlobImpl(this), this.appendBlob = new AppendBlobImpl(this), this.blockBlob = new BlockBlobImpl(this);
	}
	service;
	container;
	blob;
	pageBlob;
	appendBlob;
	blockBlob;
}, StorageContextClient = class extends StorageClient$1 {
	async sendOperationRequest(e, t) {
		let n = { ...t };
		return (n.path === "/{containerName}" || n.path === "/{containerName}/{blob}") && (n.path = ""), super.sendOperationRequest(e, n);
	}
};
// node_modules/@azure/storage-blob/dist/esm/utils/utils.common.js
function escapeURLPath(e) {
	let t = new URL(e), n = t.pathname;
	return n ||= "/", n = function(e) {
		return encodeURIComponent(e).replace(/%2F/g, "/").replace(/'/g, "%27").replace(/\+/g, "%20").replace(/%25/g, "%");
	}(n), t.pathname = n, t.toString();
}
function getProxyUriFromDevConnString(e) {
	let t = "";
	if (e.search("DevelopmentStorageProxyUri=") !== -1) {
		let n = e.split(";");
		for (let e of n) e.trim().startsWith("DevelopmentStorageProxyUri=") && (t = e.trim().match("DevelopmentStorageProxyUri=(.*)")[1]);
	}
	return t;
}
function getValueInConnString(e, t) {
	let n = e.split(";");
	for (let e of n) if (e.trim().startsWith(t)) return e.trim().match(t + "=(.*)")[1];
	return "";
}
function extractConnectionStringParts(e) {
	let t = "";
	e.startsWith("UseDevelopmentStorage=true") && (t = getProxyUriFromDevConnString(e), e = "DefaultEndpointsProtocol=http;AccountName=devstoreaccount1;AccountKey=Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==;BlobEndpoint=http://127.0.0.1:10000/devstoreaccount1;");
	let n = getValueInConnString(e, "BlobEndpoint");
	if (n = n.endsWith("/") ? n.slice(0, -1) : n, e.search("DefaultEndpointsProtocol=") !== -1 && e.search("AccountKey=") !== -1) {
		let r = "", i = "", a = Buffer.from("accountKey", "base64"), o = "";
		if (i = getValueInConnString(e, "AccountName"), a = Buffer.from(getValueInConnString(e, "AccountKey"), "base64"), !n) {
			r = getValueInConnString(e, "DefaultEndpointsProtocol");
			let t = r.toLowerCase();
			if (t !== "https" && t !== "http") throw Error("Invalid DefaultEndpointsProtocol in the provided Connection String. Expecting 'https' or 'http'");
			if (!(o = getValueInConnString(e, "EndpointSuffix"))) throw Error("Invalid EndpointSuffix in the provided Connection String");
			n = `${r}://${i}.blob.${o}`;
		}
		if (!i) throw Error("Invalid AccountName in the provided Connection String");
		if (a.length === 0) throw Error("Invalid AccountKey in the provided Connection String");
		return {
			kind: "AccountConnString",
			url: n,
			accountName: i,
			accountKey: a,
			proxyUri: t
		};
	}
	{
		let t = getValueInConnString(e, "SharedAccessSignature"), r = getValueInConnString(e, "AccountName");
		if (r ||= getAccountNameFromUrl(n), !n) throw Error("Invalid BlobEndpoint in the provided SAS Connection String");
		if (!t) throw Error("Invalid SharedAccessSignature in the provided SAS Connection String");
		return t.startsWith("?") && (t = t.substring(1)), {
			kind: "SASConnString",
			url: n,
			accountName: r,
			accountSas: t
		};
	}
}
function appendToURLPath(e, t) {
	let n = new URL(e), r = n.pathname;
	return r = r ? r.endsWith("/") ? `${r}${t}` : `${r}/${t}` : t, n.pathname = r, n.toString();
}
function setURLParameter(e, t, n) {
	let r = new URL(e), i = encodeURIComponent(t), a = n ? encodeURIComponent(n) : void 0, o = r.search === "" ? "?" : r.search, s = [];
	for (let e of o.slice(1).split("&")) if (e) {
		let [t] = e.split("=", 2);
		t !== i && s.push(e);
	}
	return a && s.push(`${i}=${a}`), r.search = s.length ? `?${s.join("&")}` : "", r.toString();
}
function getURLParameter(e, t) {
	return new URL(e).searchParams.get(t) ?? void 0;
}
function getURLScheme(e) {
	try {
		let t = new URL(e);
		return t.protocol.endsWith(":") ? t.protocol.slice(0, -1) : t.protocol;
	} catch {}
}
function appendToURLQuery(e, t) {
	let n = new URL(e), r = n.search;
	return r ? r += "&" + t : r = t, n.search = r, n.toString();
}
function truncatedISO8061Date(e, t = !0) {
	let n = e.toISOString();
	return t ? n.substring(0, n.length - 1) + "0000Z" : n.substring(0, n.length - 5) + "Z";
}
function generateBlockID(e, t) {
	return e.length > 42 && (e = e.slice(0, 42)), function(e) {
		return Buffer.from(e).toString("base64");
	}(e + padStart(t.toString(), 48 - e.length, "0"));
}
function padStart(e, t, n = " ") {
	return String.prototype.padStart ? e.padStart(t, n) : (n ||= " ", e.length > t ? e : ((t -= e.length) > n.length && (n += n.repeat(t / n.length)), n.slice(0, t) + e));
}
function iEqual(e, t) {
	return e.toLocaleLowerCase() === t.toLocaleLowerCase();
}
function getAccountNameFromUrl(e) {
	let t = new URL(e);
	try {
		return t.hostname.split(".")[1] === "blob" ? t.hostname.split(".")[0] : isIpEndpointStyle(t) ? t.pathname.split("/")[1] : "";
	} catch {
		throw Error("Unable to extract accountName with provided information.");
	}
}
function isIpEndpointStyle(e) {
	let t = e.host;
	return /^.*:.*:.*$|^(localhost|host.docker.internal)(:[0-9]+)?$|^(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])(\.(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])){3}(:[0-9]+)?$/.test(t) || !!e.port && Tl.includes(e.port);
}
function toBlobTagsString(e) {
	if (e === void 0) return;
	let t = [];
	for (let n in e) if (Object.prototype.hasOwnProperty.call(e, n)) {
		let r = e[n];
		t.push(`${encodeURIComponent(n)}=${encodeURIComponent(r)}`);
	}
	return t.join("&");
}
function toBlobTags(e) {
	if (e === void 0) return;
	let t = { blobTagSet: [] };
	for (let n in e) if (Object.prototype.hasOwnProperty.call(e, n)) {
		let r = e[n];
		t.blobTagSet.push({
			key: n,
			value: r
		});
	}
	return t;
}
function toTags(e) {
	if (e === void 0) return;
	let t = {};
	for (let n of e.blobTagSet) t[n.key] = n.value;
	return t;
}
function toQuerySerialization(e) {
	if (e !== void 0) switch (e.kind) {
		case "csv": return { format: {
			type: "delimited",
			delimitedTextConfiguration: {
				columnSeparator: e.columnSeparator || ",",
				fieldQuote: e.fieldQuote || "",
				recordSeparator: e.recordSeparator,
				escapeChar: e.escapeCharacter || "",
				headersPresent: e.hasHeaders || !1
			}
		} };
		case "json": return { format: {
			type: "json",
			jsonTextConfiguration: { recordSeparator: e.recordSeparator }
		} };
		case "arrow": return { format: {
			type: "arrow",
			arrowConfiguration: { schema: e.schema }
		} };
		case "parquet": return { format: { type: "parquet" } };
		default: throw Error("Invalid BlobQueryTextConfiguration.");
	}
}
function parseObjectReplicationRecord(e) {
	if (!e || "policy-id" in e) return;
	let t = [];
	for (let n in e) {
		let r = n.split("_");
		r[0].startsWith("or-") && (r[0] = r[0].substring(3));
		let i = {
			ruleId: r[1],
			replicationStatus: e[n]
		}, a = t.findIndex((e) => e.policyId === r[0]);
		a > -1 ? t[a].rules.push(i) : t.push({
			policyId: r[0],
			rules: [i]
		});
	}
	return t;
}
function httpAuthorizationToString(e) {
	return e ? e.scheme + " " + e.value : void 0;
}
function* ExtractPageRangeInfoItems(e) {
	let t = [], n = [];
	e.pageRange && (t = e.pageRange), e.clearRange && (n = e.clearRange);
	let r = 0, i = 0;
	for (; r < t.length && i < n.length;) t[r].start < n[i].start ? (yield {
		start: t[r].start,
		end: t[r].end,
		isClear: !1
	}, ++r) : (yield {
		start: n[i].start,
		end: n[i].end,
		isClear: !0
	}, ++i);
	for (; r < t.length; ++r) yield {
		start: t[r].start,
		end: t[r].end,
		isClear: !1
	};
	for (; i < n.length; ++i) yield {
		start: n[i].start,
		end: n[i].end,
		isClear: !0
	};
}
function assertResponse(e) {
	if ("_response" in e) return e;
	throw TypeError(`Unexpected response object ${e}`);
}
// node_modules/@azure/storage-blob/dist/esm/StorageClient.js
var StorageClient = class {
	url;
	accountName;
	pipeline;
	credential;
	storageClientContext;
	isHttps;
	constructor(e, t) {
		this.url = escapeURLPath(e), this.accountName = getAccountNameFromUrl(e), this.pipeline = t, this.storageClientContext = new StorageContextClient(this.url, getCoreClientOptions(t)), this.isHttps = iEqual(getURLScheme(this.url) || "", "https"), this.credential = getCredentialFromPipeline(t);
		let n = this.storageClientContext;
		n.requestContentType = void 0;
	}
};
// node_modules/@azure/storage-blob/dist/esm/utils/tracing.js
const K = createTracingClient({
	packageName: "@azure/storage-blob",
	packageVersion: vl,
	namespace: "Microsoft.Storage"
});
// node_modules/@azure/storage-blob/dist/esm/sas/BlobSASPermissions.js
var c3 = class BlobSASPermissions {
	static parse(e) {
		let t = new BlobSASPermissions();
		for (let n of e) switch (n) {
			case "r":
				t.read = !0;
				break;
			case "a":
				t.add = !0;
				break;
			case "c":
				t.create = !0;
				break;
			case "w":
				t.write = !0;
				break;
			case "d":
				t.delete = !0;
				break;
			case "x":
				t.deleteVersion = !0;
				break;
			case "t":
				t.tag = !0;
				break;
			case "m":
				t.move = !0;
				break;
			case "e":
				t.execute = !0;
				break;
			case "i":
				t.setImmutabilityPolicy = !0;
				break;
			case "y":
				t.permanentDelete = !0;
				break;
			default: throw RangeError(`Invalid permission: ${n}`);
		}
		return t;
	}
	static from(e) {
		let t = new BlobSASPermissions();
		return e.read && (t.read = !0), e.add && (t.add = !0), e.create && (t.create = !0), e.write && (t.write = !0), e.delete && (t.delete = !0), e.deleteVersion && (t.deleteVersion = !0), e.tag && (t.tag = !0), e.move && (t.move = !0), e.execute && (t.execute = !0), e.setImmutabilityPolicy && (t.setImmutabilityPolicy = !0), e.permanentDelete && (t.permanentDelete = !0), t;
	}
	read = !1;
	add = !1;
	create = !1;
	write = !1;
	delete = !1;
	deleteVersion = !1;
	tag = !1;
	move = !1;
	execute = !1;
	setImmutabilityPolicy = !1;
	permanentDelete = !1;
	toString() {
		let e = [];
		return this.read && e.push("r"), this.add && e.push("a"), this.create && e.push("c"), this.write && e.push("w"), this.delete && e.push("d"), this.deleteVersion && e.push("x"), this.tag && e.push("t"), this.move && e.push("m"), this.execute && e.push("e"), this.setImmutabilityPolicy && e.push("i"), this.permanentDelete && e.push("y"), e.join("");
	}
}, l3 = class ContainerSASPermissions {
	static parse(e) {
		let t = new ContainerSASPermissions();
		for (let n of e) switch (n) {
			case "r":
				t.read = !0;
				break;
			case "a":
				t.add = !0;
				break;
			case "c":
				t.create = !0;
				break;
			case "w":
				t.write = !0;
				break;
			case "d":
				t.delete = !0;
				break;
			case "l":
				t.list = !0;
				break;
			case "t":
				t.tag = !0;
				break;
			case "x":
				t.deleteVersion = !0;
				break;
			case "m":
				t.move = !0;
				break;
			case "e":
				t.execute = !0;
				break;
			case "i":
				t.setImmutabilityPolicy = !0;
				break;
			case "y":
				t.permanentDelete = !0;
				break;
			case "f":
				t.filterByTags = !0;
				break;
			default: throw RangeError(`Invalid permission ${n}`);
		}
		return t;
	}
	static from(e) {
		let t = new ContainerSASPermissions();
		return e.read && (t.read = !0), e.add && (t.add = !0), e.create && (t.create = !0), e.write && (t.write = !0), e.delete && (t.delete = !0), e.list && (t.list = !0), e.deleteVersion && (t.deleteVersion = !0), e.tag && (t.tag = !0), e.move && (t.move = !0), e.execute && (t.execute = !0), e.setImmutabilityPolicy && (t.setImmutabilityPolicy = !0), e.permanentDelete && (t.permanentDelete = !0), e.filterByTags && (t.filterByTags = !0), t;
	}
	read = !1;
	add = !1;
	create = !1;
	write = !1;
	delete = !1;
	deleteVersion = !1;
	list = !1;
	tag = !1;
	move = !1;
	execute = !1;
	setImmutabilityPolicy = !1;
	permanentDelete = !1;
	filterByTags = !1;
	toString() {
		let e = [];
		return this.read && e.push("r"), this.add && e.push("a"), this.create && e.push("c"), this.write && e.push("w"), this.delete && e.push("d"), this.deleteVersion && e.push("x"), this.list && e.push("l"), this.tag && e.push("t"), this.move && e.push("m"), this.execute && e.push("e"), this.setImmutabilityPolicy && e.push("i"), this.permanentDelete && e.push("y"), this.filterByTags && e.push("f"), e.join("");
	}
};
// node_modules/@azure/storage-blob/dist/esm/sas/SasIPRange.js
function ipRangeToString(e) {
	return e.end ? `${e.start}-${e.end}` : e.start;
}
// node_modules/@azure/storage-blob/dist/esm/sas/SASQueryParameters.js
var u3;
{
	let e = u3 ||= {};
	e.Https = "https", e.HttpsAndHttp = "https,http";
}
var SASQueryParameters = class {
	version;
	protocol;
	startsOn;
	expiresOn;
	permissions;
	services;
	resourceTypes;
	identifier;
	delegatedUserObjectId;
	encryptionScope;
	resource;
	signature;
	cacheControl;
	contentDisposition;
	contentEncoding;
	contentLanguage;
	contentType;
	ipRangeInner;
	signedOid;
	signedTenantId;
	signedStartsOn;
	signedExpiresOn;
	signedService;
	signedVersion;
	preauthorizedAgentObjectId;
	correlationId;
	get ipRange() {
		if (this.ipRangeInner) return {
			end: this.ipRangeInner.end,
			start: this.ipRangeInner.start
		};
	}
	constructor(e, t, n, r, i, a, o, s, c, l, u, d, f, p, m, h, g, _, v, y, b) {
		this.version = e, this.signature = t, n !== void 0 && typeof n != "string" ? (this.permissions = n.permissions, this.services = n.services, this.resourceTypes = n.resourceTypes, this.protocol = n.protocol, this.startsOn = n.startsOn, this.expiresOn = n.expiresOn, this.ipRangeInner = n.ipRange, this.identifier = n.identifier, this.delegatedUserObjectId = n.delegatedUserObjectId, this.encryptionScope = n.encryptionScope, this.resource = n.resource, this.cacheControl = n.cacheControl, this.contentDisposition = n.contentDisposition, this.contentEncoding = n.contentEncoding, this.contentLanguage = n.contentLanguage, this.contentType = n.contentType, n.userDelegationKey && (this.signedOid = n.userDelegationKey.signedObjectId, this.signedTenantId = n.userDelegationKey.signedTenantId, this.signedStartsOn = n.userDelegationKey.signedStartsOn, this.signedExpiresOn = n.userDelegationKey.signedExpiresOn, this.signedService = n.userDelegationKey.signedService, this.signedVersion = n.userDelegationKey.signedVersion, this.preauthorizedAgentObjectId = n.preauthorizedAgentObjectId, this.correlationId = n.correlationId)) : (this.services = r, this.resourceTypes = i, this.expiresOn = s, this.permissions = n, this.protocol = a, this.startsOn = o, this.ipRangeInner = c, this.delegatedUserObjectId = b, this.encryptionScope = y, this.identifier = l, this.resource = u, this.cacheControl = d, this.contentDisposition = f, this.contentEncoding = p, this.contentLanguage = m, this.contentType = h, g && (this.signedOid = g.signedObjectId, this.signedTenantId = g.signedTenantId, this.signedStartsOn = g.signedStartsOn, this.signedExpiresOn = g.signedExpiresOn, this.signedService = g.signedService, this.signedVersion = g.signedVersion, this.preauthorizedAgentObjectId = _, this.correlationId = v));
	}
	toString() {
		let e = "sv.ss.srt.spr.st.se.sip.si.ses.skoid.sktid.skt.ske.sks.skv.sr.sp.sig.rscc.rscd.rsce.rscl.rsct.saoid.scid.sduoid".split("."), t = [];
		for (let n of e) switch (n) {
			case "sv":
				this.tryAppendQueryParameter(t, n, this.version);
				break;
			case "ss":
				this.tryAppendQueryParameter(t, n, this.services);
				break;
			case "srt":
				this.tryAppendQueryParameter(t, n, this.resourceTypes);
				break;
			case "spr":
				this.tryAppendQueryParameter(t, n, this.protocol);
				break;
			case "st":
				this.tryAppendQueryParameter(t, n, this.startsOn ? truncatedISO8061Date(this.startsOn, !1) : void 0);
				break;
			case "se":
				this.tryAppendQueryParameter(t, n, this.expiresOn ? truncatedISO8061Date(this.expiresOn, !1) : void 0);
				break;
			case "sip":
				this.tryAppendQueryParameter(t, n, this.ipRange ? ipRangeToString(this.ipRange) : void 0);
				break;
			case "si":
				this.tryAppendQueryParameter(t, n, this.identifier);
				break;
			case "ses":
				this.tryAppendQueryParameter(t, n, this.encryptionScope);
				break;
			case "skoid":
				this.tryAppendQueryParameter(t, n, this.signedOid);
				break;
			case "sktid":
				this.tryAppendQueryParameter(t, n, this.signedTenantId);
				break;
			case "skt":
				this.tryAppendQueryParameter(t, n, this.signedStartsOn ? truncatedISO8061Date(this.signedStartsOn, !1) : void 0);
				break;
			case "ske":
				this.tryAppendQueryParameter(t, n, this.signedExpiresOn ? truncatedISO8061Date(this.signedExpiresOn, !1) : void 0);
				break;
			case "sks":
				this.tryAppendQueryParameter(t, n, this.signedService);
				break;
			case "skv":
				this.tryAppendQueryParameter(t, n, this.signedVersion);
				break;
			case "sr":
				this.tryAppendQueryParameter(t, n, this.resource);
				break;
			case "sp":
				this.tryAppendQueryParameter(t, n, this.permissions);
				break;
			case "sig":
				this.tryAppendQueryParameter(t, n, this.signature);
				break;
			case "rscc":
				this.tryAppendQueryParameter(t, n, this.cacheControl);
				break;
			case "rscd":
				this.tryAppendQueryParameter(t, n, this.contentDisposition);
				break;
			case "rsce":
				this.tryAppendQueryParameter(t, n, this.contentEncoding);
				break;
			case "rscl":
				this.tryAppendQueryParameter(t, n, this.contentLanguage);
				break;
			case "rsct":
				this.tryAppendQueryParameter(t, n, this.contentType);
				break;
			case "saoid":
				this.tryAppendQueryParameter(t, n, this.preauthorizedAgentObjectId);
				break;
			case "scid":
				this.tryAppendQueryParameter(t, n, this.correlationId);
				break;
			case "sduoid": this.tryAppendQueryParameter(t, n, this.delegatedUserObjectId);
		}
		return t.join("&");
	}
	tryAppendQueryParameter(e, t, n) {
		n && (t = encodeURIComponent(t), n = encodeURIComponent(n), t.length > 0 && n.length > 0 && e.push(`${t}=${n}`));
	}
};
// node_modules/@azure/storage-blob/dist/esm/sas/BlobSASSignatureValues.js
function generateBlobSASQueryParameters(e, t, n) {
	return generateBlobSASQueryParametersInternal(e, t, n).sasQueryParameters;
}
function generateBlobSASQueryParametersInternal(e, t, n) {
	let r = e.version ? e.version : yl, i = t instanceof StorageSharedKeyCredential ? t : void 0, a;
	if (i === void 0 && n !== void 0 && (a = new UserDelegationKeyCredential(n, t)), i === void 0 && a === void 0) throw TypeError("Invalid sharedKeyCredential, userDelegationKey or accountName.");
	if (r >= "2020-12-06") return i === void 0 ? r >= "2025-07-05" ? generateBlobSASQueryParametersUDK20250705(e, a) : generateBlobSASQueryParametersUDK20201206(e, a) : generateBlobSASQueryParameters20201206(e, i);
	if (r >= "2018-11-09") return i === void 0 ? r >= "2020-02-10" ? generateBlobSASQueryParametersUDK20200210(e, a) : generateBlobSASQueryParametersUDK20181109(e, a) : generateBlobSASQueryParameters20181109(e, i);
	if (r >= "2015-04-05") {
		if (i !== void 0) return generateBlobSASQueryParameters20150405(e, i);
		throw RangeError("'version' must be >= '2018-11-09' when generating user delegation SAS using user delegation key.");
	}
	throw RangeError("'version' must be >= '2015-04-05'.");
}
function generateBlobSASQueryParameters20150405(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).identifier && !(e.permissions && e.expiresOn)) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");
	let n = "c", r;
	e.blobName && (n = "b"), e.permissions && (r = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let i = [
		r || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		e.identifier,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		e.cacheControl ? e.cacheControl : "",
		e.contentDisposition ? e.contentDisposition : "",
		e.contentEncoding ? e.contentEncoding : "",
		e.contentLanguage ? e.contentLanguage : "",
		e.contentType ? e.contentType : ""
	].join("\n"), a = t.computeHMACSHA256(i);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, a, r, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType),
		stringToSign: i
	};
}
function generateBlobSASQueryParameters20181109(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).identifier && !(e.permissions && e.expiresOn)) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		e.identifier,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.cacheControl ? e.cacheControl : "",
		e.contentDisposition ? e.contentDisposition : "",
		e.contentEncoding ? e.contentEncoding : "",
		e.contentLanguage ? e.contentLanguage : "",
		e.contentType ? e.contentType : ""
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType),
		stringToSign: a
	};
}
function generateBlobSASQueryParameters20201206(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).identifier && !(e.permissions && e.expiresOn)) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		e.identifier,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.encryptionScope,
		e.cacheControl ? e.cacheControl : "",
		e.contentDisposition ? e.contentDisposition : "",
		e.contentEncoding ? e.contentEncoding : "",
		e.contentLanguage ? e.contentLanguage : "",
		e.contentType ? e.contentType : ""
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType, void 0, void 0, void 0, e.encryptionScope),
		stringToSign: a
	};
}
function generateBlobSASQueryParametersUDK20181109(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).permissions || !e.expiresOn) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		t.userDelegationKey.signedObjectId,
		t.userDelegationKey.signedTenantId,
		t.userDelegationKey.signedStartsOn ? truncatedISO8061Date(t.userDelegationKey.signedStartsOn, !1) : "",
		t.userDelegationKey.signedExpiresOn ? truncatedISO8061Date(t.userDelegationKey.signedExpiresOn, !1) : "",
		t.userDelegationKey.signedService,
		t.userDelegationKey.signedVersion,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.cacheControl,
		e.contentDisposition,
		e.contentEncoding,
		e.contentLanguage,
		e.contentType
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType, t.userDelegationKey),
		stringToSign: a
	};
}
function generateBlobSASQueryParametersUDK20200210(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).permissions || !e.expiresOn) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		t.userDelegationKey.signedObjectId,
		t.userDelegationKey.signedTenantId,
		t.userDelegationKey.signedStartsOn ? truncatedISO8061Date(t.userDelegationKey.signedStartsOn, !1) : "",
		t.userDelegationKey.signedExpiresOn ? truncatedISO8061Date(t.userDelegationKey.signedExpiresOn, !1) : "",
		t.userDelegationKey.signedService,
		t.userDelegationKey.signedVersion,
		e.preauthorizedAgentObjectId,
		void 0,
		e.correlationId,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.cacheControl,
		e.contentDisposition,
		e.contentEncoding,
		e.contentLanguage,
		e.contentType
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType, t.userDelegationKey, e.preauthorizedAgentObjectId, e.correlationId),
		stringToSign: a
	};
}
function generateBlobSASQueryParametersUDK20201206(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).permissions || !e.expiresOn) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		t.userDelegationKey.signedObjectId,
		t.userDelegationKey.signedTenantId,
		t.userDelegationKey.signedStartsOn ? truncatedISO8061Date(t.userDelegationKey.signedStartsOn, !1) : "",
		t.userDelegationKey.signedExpiresOn ? truncatedISO8061Date(t.userDelegationKey.signedExpiresOn, !1) : "",
		t.userDelegationKey.signedService,
		t.userDelegationKey.signedVersion,
		e.preauthorizedAgentObjectId,
		void 0,
		e.correlationId,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.encryptionScope,
		e.cacheControl,
		e.contentDisposition,
		e.contentEncoding,
		e.contentLanguage,
		e.contentType
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType, t.userDelegationKey, e.preauthorizedAgentObjectId, e.correlationId, e.encryptionScope),
		stringToSign: a
	};
}
function generateBlobSASQueryParametersUDK20250705(e, t) {
	if (!(e = SASSignatureValuesSanityCheckAndAutofill(e)).permissions || !e.expiresOn) throw RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");
	let n = "c", r = e.snapshotTime, i;
	e.blobName && (n = "b", e.snapshotTime ? n = "bs" : e.versionId && (n = "bv", r = e.versionId)), e.permissions && (i = e.blobName ? c3.parse(e.permissions.toString()).toString() : l3.parse(e.permissions.toString()).toString());
	let a = [
		i || "",
		e.startsOn ? truncatedISO8061Date(e.startsOn, !1) : "",
		e.expiresOn ? truncatedISO8061Date(e.expiresOn, !1) : "",
		getCanonicalName(t.accountName, e.containerName, e.blobName),
		t.userDelegationKey.signedObjectId,
		t.userDelegationKey.signedTenantId,
		t.userDelegationKey.signedStartsOn ? truncatedISO8061Date(t.userDelegationKey.signedStartsOn, !1) : "",
		t.userDelegationKey.signedExpiresOn ? truncatedISO8061Date(t.userDelegationKey.signedExpiresOn, !1) : "",
		t.userDelegationKey.signedService,
		t.userDelegationKey.signedVersion,
		e.preauthorizedAgentObjectId,
		void 0,
		e.correlationId,
		void 0,
		e.delegatedUserObjectId,
		e.ipRange ? ipRangeToString(e.ipRange) : "",
		e.protocol ? e.protocol : "",
		e.version,
		n,
		r,
		e.encryptionScope,
		e.cacheControl,
		e.contentDisposition,
		e.contentEncoding,
		e.contentLanguage,
		e.contentType
	].join("\n"), o = t.computeHMACSHA256(a);
	return {
		sasQueryParameters: new SASQueryParameters(e.version, o, i, void 0, void 0, e.protocol, e.startsOn, e.expiresOn, e.ipRange, e.identifier, n, e.cacheControl, e.contentDisposition, e.contentEncoding, e.contentLanguage, e.contentType, t.userDelegationKey, e.preauthorizedAgentObjectId, e.correlationId, e.encryptionScope, e.delegatedUserObjectId),
		stringToSign: a
	};
}
function getCanonicalName(e, t, n) {
	let r = [`/blob/${e}/${t}`];
	return n && r.push(`/${n}`), r.join("");
}
function SASSignatureValuesSanityCheckAndAutofill(e) {
	let t = e.version ? e.version : yl;
	if (e.snapshotTime && t < "2018-11-09") throw RangeError("'version' must be >= '2018-11-09' when providing 'snapshotTime'.");
	if (e.blobName === void 0 && e.snapshotTime) throw RangeError("Must provide 'blobName' when providing 'snapshotTime'.");
	if (e.versionId && t < "2019-10-10") throw RangeError("'version' must be >= '2019-10-10' when providing 'versionId'.");
	if (e.blobName === void 0 && e.versionId) throw RangeError("Must provide 'blobName' when providing 'versionId'.");
	if (e.permissions && e.permissions.setImmutabilityPolicy && t < "2020-08-04") throw RangeError("'version' must be >= '2020-08-04' when provided 'i' permission.");
	if (e.permissions && e.permissions.deleteVersion && t < "2019-10-10") throw RangeError("'version' must be >= '2019-10-10' when providing 'x' permission.");
	if (e.permissions && e.permissions.permanentDelete && t < "2019-10-10") throw RangeError("'version' must be >= '2019-10-10' when providing 'y' permission.");
	if (e.permissions && e.permissions.tag && t < "2019-12-12") throw RangeError("'version' must be >= '2019-12-12' when providing 't' permission.");
	if (t < "2020-02-10" && e.permissions && (e.permissions.move || e.permissions.execute)) throw RangeError("'version' must be >= '2020-02-10' when providing the 'm' or 'e' permission.");
	if (t < "2021-04-10" && e.permissions && e.permissions.filterByTags) throw RangeError("'version' must be >= '2021-04-10' when providing the 'f' permission.");
	if (t < "2020-02-10" && (e.preauthorizedAgentObjectId || e.correlationId)) throw RangeError("'version' must be >= '2020-02-10' when providing 'preauthorizedAgentObjectId' or 'correlationId'.");
	if (e.encryptionScope && t < "2020-12-06") throw RangeError("'version' must be >= '2020-12-06' when provided 'encryptionScope' in SAS.");
	return e.version = t, e;
}
// node_modules/@azure/storage-blob/dist/esm/BlobLeaseClient.js
var BlobLeaseClient = class {
	_leaseId;
	_url;
	_containerOrBlobOperation;
	_isContainer;
	get leaseId() {
		return this._leaseId;
	}
	get url() {
		return this._url;
	}
	constructor(e, t) {
		let n = e.storageClientContext;
		this._url = e.url, e.name === void 0 ? (this._isContainer = !0, this._containerOrBlobOperation = n.container) : (this._isContainer = !1, this._containerOrBlobOperation = n.blob), t ||= randomUUID(), this._leaseId = t;
	}
	async acquireLease(e, t = {}) {
		if (this._isContainer && (t.conditions?.ifMatch && t.conditions?.ifMatch !== "" || t.conditions?.ifNoneMatch && t.conditions?.ifNoneMatch !== "" || t.conditions?.tagConditions)) throw RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");
		return K.withSpan("BlobLeaseClient-acquireLease", t, async (n) => assertResponse(await this._containerOrBlobOperation.acquireLease({
			abortSignal: t.abortSignal,
			duration: e,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			proposedLeaseId: this._leaseId,
			tracingOptions: n.tracingOptions
		})));
	}
	async changeLease(e, t = {}) {
		if (this._isContainer && (t.conditions?.ifMatch && t.conditions?.ifMatch !== "" || t.conditions?.ifNoneMatch && t.conditions?.ifNoneMatch !== "" || t.conditions?.tagConditions)) throw RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");
		return K.withSpan("BlobLeaseClient-changeLease", t, async (n) => {
			let r = assertResponse(await this._containerOrBlobOperation.changeLease(this._leaseId, e, {
				abortSignal: t.abortSignal,
				modifiedAccessConditions: {
					...t.conditions,
					ifTags: t.conditions?.tagConditions
				},
				tracingOptions: n.tracingOptions
			}));
			return this._leaseId = e, r;
		});
	}
	async releaseLease(e = {}) {
		if (this._isContainer && (e.conditions?.ifMatch && e.conditions?.ifMatch !== "" || e.conditions?.ifNoneMatch && e.conditions?.ifNoneMatch !== "" || e.conditions?.tagConditions)) throw RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");
		return K.withSpan("BlobLeaseClient-releaseLease", e, async (t) => assertResponse(await this._containerOrBlobOperation.releaseLease(this._leaseId, {
			abortSignal: e.abortSignal,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			tracingOptions: t.tracingOptions
		})));
	}
	async renewLease(e = {}) {
		if (this._isContainer && (e.conditions?.ifMatch && e.conditions?.ifMatch !== "" || e.conditions?.ifNoneMatch && e.conditions?.ifNoneMatch !== "" || e.conditions?.tagConditions)) throw RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");
		return K.withSpan("BlobLeaseClient-renewLease", e, async (t) => this._containerOrBlobOperation.renewLease(this._leaseId, {
			abortSignal: e.abortSignal,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			tracingOptions: t.tracingOptions
		}));
	}
	async breakLease(e, t = {}) {
		if (this._isContainer && (t.conditions?.ifMatch && t.conditions?.ifMatch !== "" || t.conditions?.ifNoneMatch && t.conditions?.ifNoneMatch !== "" || t.conditions?.tagConditions)) throw RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");
		return K.withSpan("BlobLeaseClient-breakLease", t, async (n) => {
			let r = {
				abortSignal: t.abortSignal,
				breakPeriod: e,
				modifiedAccessConditions: {
					...t.conditions,
					ifTags: t.conditions?.tagConditions
				},
				tracingOptions: n.tracingOptions
			};
			return assertResponse(await this._containerOrBlobOperation.breakLease(r));
		});
	}
}, RetriableReadableStream = class extends se {
	start;
	offset;
	end;
	getter;
	source;
	retries = 0;
	maxRetryRequests;
	onProgress;
	options;
	constructor(e, t, n, r, i = {}) {
		super({ highWaterMark: i.highWaterMark }), this.getter = t, this.source = e, this.start = n, this.offset = n, this.end = n + r - 1, this.maxRetryRequests = i.maxRetryRequests && i.maxRetryRequests >= 0 ? i.maxRetryRequests : 0, this.onProgress = i.onProgress, this.options = i, this.setSourceEventHandlers();
	}
	_read() {
		this.source.resume();
	}
	setSourceEventHandlers() {
		this.source.on("data", this.sourceDataHandler), this.source.on("end", this.sourceErrorOrEndHandler), this.source.on("error", this.sourceErrorOrEndHandler), this.source.on("aborted", this.sourceAbortedHandler);
	}
	removeSourceEventHandlers() {
		this.source.removeListener("data", this.sourceDataHandler), this.source.removeListener("end", this.sourceErrorOrEndHandler), this.source.removeListener("error", this.sourceErrorOrEndHandler), this.source.removeListener("aborted", this.sourceAbortedHandler);
	}
	sourceDataHandler = (e) => {
		this.options.doInjectErrorOnce ? (this.options.doInjectErrorOnce = void 0, this.source.pause(), this.sourceErrorOrEndHandler(), this.source.destroy()) : (this.offset += e.length, this.onProgress && this.onProgress({ loadedBytes: this.offset - this.start }), this.push(e) || this.source.pause());
	};
	sourceAbortedHandler = () => {
		let e = new AbortError("The operation was aborted.");
		this.destroy(e);
	};
	sourceErrorOrEndHandler = (e) => {
		e && e.name === "AbortError" ? this.destroy(e) : (this.removeSourceEventHandlers(), this.offset - 1 === this.end ? this.push(null) : this.offset <= this.end ? this.retries < this.maxRetryRequests ? (this.retries += 1, this.getter(this.offset).then((e) => {
			this.source = e, this.setSourceEventHandlers();
		}).catch((e) => {
			this.destroy(e);
		})) : this.destroy(Error(`Data corruption failure: received less data than required and reached maxRetires limitation. Received data offset: ${this.offset - 1}, data needed offset: ${this.end}, retries: ${this.retries}, max retries: ${this.maxRetryRequests}`)) : this.destroy(Error(`Data corruption failure: Received more data than original request, data needed offset is ${this.end}, received offset: ${this.offset - 1}`)));
	};
	_destroy(e, t) {
		this.removeSourceEventHandlers(), this.source.destroy(), t(e === null ? void 0 : e);
	}
}, BlobDownloadResponse = class {
	get acceptRanges() {
		return this.originalResponse.acceptRanges;
	}
	get cacheControl() {
		return this.originalResponse.cacheControl;
	}
	get contentDisposition() {
		return this.originalResponse.contentDisposition;
	}
	get contentEncoding() {
		return this.originalResponse.contentEncoding;
	}
	get contentLanguage() {
		return this.originalResponse.contentLanguage;
	}
	get blobSequenceNumber() {
		return this.originalResponse.blobSequenceNumber;
	}
	get blobType() {
		return this.originalResponse.blobType;
	}
	get contentLength() {
		return this.originalResponse.contentLength;
	}
	get contentMD5() {
		return this.originalResponse.contentMD5;
	}
	get contentRange() {
		return this.originalResponse.contentRange;
	}
	get contentType() {
		return this.originalResponse.contentType;
	}
	get copyCompletedOn() {
		return this.originalResponse.copyCompletedOn;
	}
	get copyId() {
		return this.originalResponse.copyId;
	}
	get copyProgress() {
		return this.originalResponse.copyProgress;
	}
	get copySource() {
		return this.originalResponse.copySource;
	}
	get copyStatus() {
		return this.originalResponse.copyStatus;
	}
	get copyStatusDescription() {
		return this.originalResponse.copyStatusDescription;
	}
	get leaseDuration() {
		return this.originalResponse.leaseDuration;
	}
	get leaseState() {
		return this.originalResponse.leaseState;
	}
	get leaseStatus() {
		return this.originalResponse.leaseStatus;
	}
	get date() {
		return this.originalResponse.date;
	}
	get blobCommittedBlockCount() {
		return this.originalResponse.blobCommittedBlockCount;
	}
	get etag() {
		return this.originalResponse.etag;
	}
	get tagCount() {
		return this.originalResponse.tagCount;
	}
	get errorCode() {
		return this.originalResponse.errorCode;
	}
	get isServerEncrypted() {
		return this.originalResponse.isServerEncrypted;
	}
	get blobContentMD5() {
		return this.originalResponse.blobContentMD5;
	}
	get lastModified() {
		return this.originalResponse.lastModified;
	}
	get lastAccessed() {
		return this.originalResponse.lastAccessed;
	}
	get createdOn() {
		return this.originalResponse.createdOn;
	}
	get metadata() {
		return this.originalResponse.metadata;
	}
	get requestId() {
		return this.originalResponse.requestId;
	}
	get clientRequestId() {
		return this.originalResponse.clientRequestId;
	}
	get version() {
		return this.originalResponse.version;
	}
	get versionId() {
		return this.originalResponse.versionId;
	}
	get isCurrentVersion() {
		return this.originalResponse.isCurrentVersion;
	}
	get encryptionKeySha256() {
		return this.originalResponse.encryptionKeySha256;
	}
	get contentCrc64() {
		return this.originalResponse.contentCrc64;
	}
	get objectReplicationDestinationPolicyId() {
		return this.originalResponse.objectReplicationDestinationPolicyId;
	}
	get objectReplicationSourceProperties() {
		return this.originalResponse.objectReplicationSourceProperties;
	}
	get isSealed() {
		return this.originalResponse.isSealed;
	}
	get immutabilityPolicyExpiresOn() {
		return this.originalResponse.immutabilityPolicyExpiresOn;
	}
	get immutabilityPolicyMode() {
		return this.originalResponse.immutabilityPolicyMode;
	}
	get legalHold() {
		return this.originalResponse.legalHold;
	}
	get contentAsBlob() {
		return this.originalResponse.blobBody;
	}
	get readableStreamBody() {
		return this.blobDownloadStream;
	}
	get _response() {
		return this.originalResponse._response;
	}
	originalResponse;
	blobDownloadStream;
	constructor(e, t, n, r, i = {}) {
		this.originalResponse = e, this.blobDownloadStream = new RetriableReadableStream(this.originalResponse.readableStreamBody, t, n, r, i);
	}
};
// node_modules/@azure/storage-blob/dist/esm/internal-avro/AvroConstants.js
const d3 = new Uint8Array([
	79,
	98,
	106,
	1
]);
// node_modules/@azure/storage-blob/dist/esm/internal-avro/AvroParser.js
var q = class AvroParser {
	static async readFixedBytes(e, t, n = {}) {
		let r = await e.read(t, { abortSignal: n.abortSignal });
		if (r.length !== t) throw Error("Hit stream end.");
		return r;
	}
	static async readByte(e, t = {}) {
		return (await AvroParser.readFixedBytes(e, 1, t))[0];
	}
	static async readZigZagLong(e, t = {}) {
		let n = 0, r = 0, i, a, o;
		do
			i = await AvroParser.readByte(e, t), a = i & 128, n |= (i & 127) << r, r += 7;
		while (a && r < 28);
		if (a) {
			n = n, o = 268435456;
			do
				i = await AvroParser.readByte(e, t), n += (i & 127) * o, o *= 128;
			while (i & 128);
			let r = (n % 2 ? -(n + 1) : n) / 2;
			if (r < -(2 ** 53 - 1) || r > 2 ** 53 - 1) throw Error("Integer overflow.");
			return r;
		}
		return n >> 1 ^ -(n & 1);
	}
	static async readLong(e, t = {}) {
		return AvroParser.readZigZagLong(e, t);
	}
	static async readInt(e, t = {}) {
		return AvroParser.readZigZagLong(e, t);
	}
	static async readNull() {
		return null;
	}
	static async readBoolean(e, t = {}) {
		let n = await AvroParser.readByte(e, t);
		if (n === 1) return !0;
		if (n === 0) return !1;
		throw Error("Byte was not a boolean.");
	}
	static async readFloat(e, t = {}) {
		let n = await AvroParser.readFixedBytes(e, 4, t);
		return new DataView(n.buffer, n.byteOffset, n.byteLength).getFloat32(0, !0);
	}
	static async readDouble(e, t = {}) {
		let n = await AvroParser.readFixedBytes(e, 8, t);
		return new DataView(n.buffer, n.byteOffset, n.byteLength).getFloat64(0, !0);
	}
	static async readBytes(e, t = {}) {
		let n = await AvroParser.readLong(e, t);
		if (n < 0) throw Error("Bytes size was negative.");
		return e.read(n, { abortSignal: t.abortSignal });
	}
	static async readString(e, t = {}) {
		let n = await AvroParser.readBytes(e, t);
		return new TextDecoder().decode(n);
	}
	static async readMapPair(e, t, n = {}) {
		return {
			key: await AvroParser.readString(e, n),
			value: await t(e, n)
		};
	}
	static async readMap(e, t, n = {}) {
		let r = await AvroParser.readArray(e, (e, n = {}) => AvroParser.readMapPair(e, t, n), n), i = {};
		for (let e of r) i[e.key] = e.value;
		return i;
	}
	static async readArray(e, t, n = {}) {
		let r = [];
		for (let i = await AvroParser.readLong(e, n); i !== 0; i = await AvroParser.readLong(e, n)) for (i < 0 && (await AvroParser.readLong(e, n), i = -i); i--;) {
			let i = await t(e, n);
			r.push(i);
		}
		return r;
	}
}, f3;
{
	let e = f3 ||= {};
	e.RECORD = "record", e.ENUM = "enum", e.ARRAY = "array", e.MAP = "map", e.UNION = "union", e.FIXED = "fixed";
}
var J;
{
	let e = J ||= {};
	e.NULL = "null", e.BOOLEAN = "boolean", e.INT = "int", e.LONG = "long", e.FLOAT = "float", e.DOUBLE = "double", e.BYTES = "bytes", e.STRING = "string";
}
var p3 = class AvroType {
	static fromSchema(e) {
		return typeof e == "string" ? AvroType.fromStringSchema(e) : Array.isArray(e) ? AvroType.fromArraySchema(e) : AvroType.fromObjectSchema(e);
	}
	static fromStringSchema(e) {
		switch (e) {
			case J.NULL:
			case J.BOOLEAN:
			case J.INT:
			case J.LONG:
			case J.FLOAT:
			case J.DOUBLE:
			case J.BYTES:
			case J.STRING: return new AvroPrimitiveType(e);
			default: throw Error(`Unexpected Avro type ${e}`);
		}
	}
	static fromArraySchema(e) {
		return new AvroUnionType(e.map(AvroType.fromSchema));
	}
	static fromObjectSchema(e) {
		let t = e.type;
		try {
			return AvroType.fromStringSchema(t);
		} catch {}
		switch (t) {
			case f3.RECORD:
				if (e.aliases) throw Error(`aliases currently is not supported, schema: ${e}`);
				if (!e.name) throw Error(`Required attribute 'name' doesn't exist on schema: ${e}`);
				let n = {};
				if (!e.fields) throw Error(`Required attribute 'fields' doesn't exist on schema: ${e}`);
				for (let t of e.fields) n[t.name] = AvroType.fromSchema(t.type);
				return new AvroRecordType(n, e.name);
			case f3.ENUM:
				if (e.aliases) throw Error(`aliases currently is not supported, schema: ${e}`);
				if (!e.symbols) throw Error(`Required attribute 'symbols' doesn't exist on schema: ${e}`);
				return new AvroEnumType(e.symbols);
			case f3.MAP:
				if (!e.values) throw Error(`Required attribute 'values' doesn't exist on schema: ${e}`);
				return new AvroMapType(AvroType.fromSchema(e.values));
			case f3.ARRAY:
			case f3.FIXED:
			default: throw Error(`Unexpected Avro type ${t} in ${e}`);
		}
	}
}, AvroPrimitiveType = class extends p3 {
	_primitive;
	constructor(e) {
		super(), this._primitive = e;
	}
	read(e, t = {}) {
		switch (this._primitive) {
			case J.NULL: return q.readNull();
			case J.BOOLEAN: return q.readBoolean(e, t);
			case J.INT: return q.readInt(e, t);
			case J.LONG: return q.readLong(e, t);
			case J.FLOAT: return q.readFloat(e, t);
			case J.DOUBLE: return q.readDouble(e, t);
			case J.BYTES: return q.readBytes(e, t);
			case J.STRING: return q.readString(e, t);
			default: throw Error("Unknown Avro Primitive");
		}
	}
}, AvroEnumType = class extends p3 {
	_symbols;
	constructor(e) {
		super(), this._symbols = e;
	}
	async read(e, t = {}) {
		let n = await q.readInt(e, t);
		return this._symbols[n];
	}
}, AvroUnionType = class extends p3 {
	_types;
	constructor(e) {
		super(), this._types = e;
	}
	async read(e, t = {}) {
		let n = await q.readInt(e, t);
		return this._types[n].read(e, t);
	}
}, AvroMapType = class extends p3 {
	_itemType;
	constructor(e) {
		super(), this._itemType = e;
	}
	read(e, t = {}) {
		return q.readMap(e, (e, t) => this._itemType.read(e, t), t);
	}
}, AvroRecordType = class extends p3 {
	_name;
	_fields;
	constructor(e, t) {
		super(), this._fields = e, this._name = t;
	}
	async read(e, t = {}) {
		let n = {};
		n.$schema = this._name;
		for (let r in this._fields) Object.prototype.hasOwnProperty.call(this._fields, r) && (n[r] = await this._fields[r].read(e, t));
		return n;
	}
};
// node_modules/@azure/storage-blob/dist/esm/internal-avro/utils/utils.common.js
function arraysEqual(e, t) {
	if (e === t) return !0;
	if (e == null || t == null || e.length !== t.length) return !1;
	for (let n = 0; n < e.length; ++n) if (e[n] !== t[n]) return !1;
	return !0;
}
// node_modules/@azure/storage-blob/dist/esm/internal-avro/AvroReader.js
var AvroReader = class {
	_dataStream;
	_headerStream;
	_syncMarker;
	_metadata;
	_itemType;
	_itemsRemainingInBlock;
	_initialBlockOffset;
	_blockOffset;
	get blockOffset() {
		return this._blockOffset;
	}
	_objectIndex;
	get objectIndex() {
		return this._objectIndex;
	}
	_initialized;
	constructor(e, t, n, r) {
		this._dataStream = e, this._headerStream = t || e, this._initialized = !1, this._blockOffset = n || 0, this._objectIndex = r || 0, this._initialBlockOffset = n || 0;
	}
	async initialize(e = {}) {
		if (!arraysEqual(await q.readFixedBytes(this._headerStream, d3.length, { abortSignal: e.abortSignal }), d3)) throw Error("Stream is not an Avro file.");
		this._metadata = await q.readMap(this._headerStream, q.readString, { abortSignal: e.abortSignal });
		let t = this._metadata["avro.codec"];
		if (t != null && t !== "null") throw Error("Codecs are not supported");
		this._syncMarker = await q.readFixedBytes(this._headerStream, 16, { abortSignal: e.abortSignal });
		let n = JSON.parse(this._metadata["avro.schema"]);
		if (this._itemType = p3.fromSchema(n), this._blockOffset === 0 && (this._blockOffset = this._initialBlockOffset + this._dataStream.position), this._itemsRemainingInBlock = await q.readLong(this._dataStream, { abortSignal: e.abortSignal }), await q.readLong(this._dataStream, { abortSignal: e.abortSignal }), this._initialized = !0, this._objectIndex && this._objectIndex > 0) for (let t = 0; t < this._objectIndex; t++) await this._itemType.read(this._dataStream, { abortSignal: e.abortSignal }), this._itemsRemainingInBlock--;
	}
	hasNext() {
		return !this._initialized || this._itemsRemainingInBlock > 0;
	}
	async *parseObjects(e = {}) {
		for (this._initialized || await this.initialize(e); this.hasNext();) {
			let t = await this._itemType.read(this._dataStream, { abortSignal: e.abortSignal });
			if (this._itemsRemainingInBlock--, this._objectIndex++, this._itemsRemainingInBlock === 0) {
				let t = await q.readFixedBytes(this._dataStream, 16, { abortSignal: e.abortSignal });
				if (this._blockOffset = this._initialBlockOffset + this._dataStream.position, this._objectIndex = 0, !arraysEqual(this._syncMarker, t)) throw Error("Stream is not a valid Avro file.");
				try {
					this._itemsRemainingInBlock = await q.readLong(this._dataStream, { abortSignal: e.abortSignal });
				} catch {
					this._itemsRemainingInBlock = 0;
				}
				this._itemsRemainingInBlock > 0 && await q.readLong(this._dataStream, { abortSignal: e.abortSignal });
			}
			yield t;
		}
	}
}, AvroReadable = class {};
// node_modules/@azure/storage-blob/dist/esm/internal-avro/AvroReadableFromStream.js
const m3 = new AbortError("Reading from the avro stream was aborted.");
var AvroReadableFromStream = class extends AvroReadable {
	_position;
	_readable;
	toUint8Array(e) {
		return typeof e == "string" ? ue.from(e) : e;
	}
	constructor(e) {
		super(), this._readable = e, this._position = 0;
	}
	get position() {
		return this._position;
	}
	async read(e, t = {}) {
		if (t.abortSignal?.aborted) throw m3;
		if (e < 0) throw Error(`size parameter should be positive: ${e}`);
		if (e === 0) return new Uint8Array();
		if (!this._readable.readable) throw Error("Stream no longer readable.");
		let n = this._readable.read(e);
		return n ? (this._position += n.length, this.toUint8Array(n)) : new Promise((n, r) => {
			let cleanUp = () => {
				this._readable.removeListener("readable", readableCallback), this._readable.removeListener("error", rejectCallback), this._readable.removeListener("end", rejectCallback), this._readable.removeListener("close", rejectCallback), t.abortSignal && t.abortSignal.removeEventListener("abort", abortHandler);
			}, readableCallback = () => {
				let t = this._readable.read(e);
				t && (this._position += t.length, cleanUp(), n(this.toUint8Array(t)));
			}, rejectCallback = () => {
				cleanUp(), r();
			}, abortHandler = () => {
				cleanUp(), r(m3);
			};
			this._readable.on("readable", readableCallback), this._readable.once("error", rejectCallback), this._readable.once("end", rejectCallback), this._readable.once("close", rejectCallback), t.abortSignal && t.abortSignal.addEventListener("abort", abortHandler);
		});
	}
}, BlobQuickQueryStream = class extends se {
	source;
	avroReader;
	avroIter;
	avroPaused = !0;
	onProgress;
	onError;
	constructor(e, t = {}) {
		super(), this.source = e, this.onProgress = t.onProgress, this.onError = t.onError, this.avroReader = new AvroReader(new AvroReadableFromStream(this.source)), this.avroIter = this.avroReader.parseObjects({ abortSignal: t.abortSignal });
	}
	_read() {
		this.avroPaused && this.readInternal().catch((e) => {
			this.emit("error", e);
		});
	}
	async readInternal() {
		this.avroPaused = !1;
		let e;
		do {
			if ((e = await this.avroIter.next()).done) break;
			let t = e.value, n = t.$schema;
			if (typeof n != "string") throw Error("Missing schema in avro record.");
			switch (n) {
				case "com.microsoft.azure.storage.queryBlobContents.resultData":
					{
						let e = t.data;
						if (!(e instanceof Uint8Array)) throw Error("Invalid data in avro result record.");
						this.push(Buffer.from(e)) || (this.avroPaused = !0);
					}
					break;
				case "com.microsoft.azure.storage.queryBlobContents.progress":
					{
						let e = t.bytesScanned;
						if (typeof e != "number") throw Error("Invalid bytesScanned in avro progress record.");
						this.onProgress && this.onProgress({ loadedBytes: e });
					}
					break;
				case "com.microsoft.azure.storage.queryBlobContents.end":
					if (this.onProgress) {
						let e = t.totalBytes;
						if (typeof e != "number") throw Error("Invalid totalBytes in avro end record.");
						this.onProgress({ loadedBytes: e });
					}
					this.push(null);
					break;
				case "com.microsoft.azure.storage.queryBlobContents.error":
					if (this.onError) {
						let e = t.fatal;
						if (typeof e != "boolean") throw Error("Invalid fatal in avro error record.");
						let n = t.name;
						if (typeof n != "string") throw Error("Invalid name in avro error record.");
						let r = t.description;
						if (typeof r != "string") throw Error("Invalid description in avro error record.");
						let i = t.position;
						if (typeof i != "number") throw Error("Invalid position in avro error record.");
						this.onError({
							position: i,
							name: n,
							isFatal: e,
							description: r
						});
					}
					break;
				default: throw Error(`Unknown schema ${n} in avro progress record.`);
			}
		} while (!e.done && !this.avroPaused);
	}
}, BlobQueryResponse = class {
	get acceptRanges() {
		return this.originalResponse.acceptRanges;
	}
	get cacheControl() {
		return this.originalResponse.cacheControl;
	}
	get contentDisposition() {
		return this.originalResponse.contentDisposition;
	}
	get contentEncoding() {
		return this.originalResponse.contentEncoding;
	}
	get contentLanguage() {
		return this.originalResponse.contentLanguage;
	}
	get blobSequenceNumber() {
		return this.originalResponse.blobSequenceNumber;
	}
	get blobType() {
		return this.originalResponse.blobType;
	}
	get contentLength() {
		return this.originalResponse.contentLength;
	}
	get contentMD5() {
		return this.originalResponse.contentMD5;
	}
	get contentRange() {
		return this.originalResponse.contentRange;
	}
	get contentType() {
		return this.originalResponse.contentType;
	}
	get copyCompletedOn() {}
	get copyId() {
		return this.originalResponse.copyId;
	}
	get copyProgress() {
		return this.originalResponse.copyProgress;
	}
	get copySource() {
		return this.originalResponse.copySource;
	}
	get copyStatus() {
		return this.originalResponse.copyStatus;
	}
	get copyStatusDescription() {
		return this.originalResponse.copyStatusDescription;
	}
	get leaseDuration() {
		return this.originalResponse.leaseDuration;
	}
	get leaseState() {
		return this.originalResponse.leaseState;
	}
	get leaseStatus() {
		return this.originalResponse.leaseStatus;
	}
	get date() {
		return this.originalResponse.date;
	}
	get blobCommittedBlockCount() {
		return this.originalResponse.blobCommittedBlockCount;
	}
	get etag() {
		return this.originalResponse.etag;
	}
	get errorCode() {
		return this.originalResponse.errorCode;
	}
	get isServerEncrypted() {
		return this.originalResponse.isServerEncrypted;
	}
	get blobContentMD5() {
		return this.originalResponse.blobContentMD5;
	}
	get lastModified() {
		return this.originalResponse.lastModified;
	}
	get metadata() {
		return this.originalResponse.metadata;
	}
	get requestId() {
		return this.originalResponse.requestId;
	}
	get clientRequestId() {
		return this.originalResponse.clientRequestId;
	}
	get version() {
		return this.originalResponse.version;
	}
	get encryptionKeySha256() {
		return this.originalResponse.encryptionKeySha256;
	}
	get contentCrc64() {
		return this.originalResponse.contentCrc64;
	}
	get blobBody() {}
	get readableStreamBody() {
		return this.blobDownloadStream;
	}
	get _response() {
		return this.originalResponse._response;
	}
	originalResponse;
	blobDownloadStream;
	constructor(e, t = {}) {
		this.originalResponse = e, this.blobDownloadStream = new BlobQuickQueryStream(this.originalResponse.readableStreamBody, t);
	}
}, h3;
{
	let e = h3 ||= {};
	e.Hot = "Hot", e.Cool = "Cool", e.Cold = "Cold", e.Archive = "Archive";
}
var g3;
{
	let e = g3 ||= {};
	e.P4 = "P4", e.P6 = "P6", e.P10 = "P10", e.P15 = "P15", e.P20 = "P20", e.P30 = "P30", e.P40 = "P40", e.P50 = "P50", e.P60 = "P60", e.P70 = "P70", e.P80 = "P80";
}
function toAccessTier(e) {
	if (e !== void 0) return e;
}
function ensureCpkIfSpecified(e, t) {
	if (e && !t) throw RangeError("Customer-provided encryption key must be used over HTTPS.");
	e && !e.encryptionAlgorithm && (e.encryptionAlgorithm = "AES256");
}
var _3;
{
	let e = _3 ||= {};
	e.StorageOAuthScopes = "https://storage.azure.com/.default", e.DiskComputeOAuthScopes = "https://disk.compute.azure.com/.default";
}
// node_modules/@azure/storage-blob/dist/esm/PageBlobRangeResponse.js
function rangeResponseFromModel(e) {
	let t = (e._response.parsedBody.pageRange || []).map((e) => ({
		offset: e.start,
		count: e.end - e.start
	})), n = (e._response.parsedBody.clearRange || []).map((e) => ({
		offset: e.start,
		count: e.end - e.start
	}));
	return {
		...e,
		pageRange: t,
		clearRange: n,
		_response: {
			...e._response,
			parsedBody: {
				pageRange: t,
				clearRange: n
			}
		}
	};
}
// node_modules/@azure/core-lro/dist/esm/legacy/poller.js
var v3 = class PollerStoppedError extends Error {
	constructor(e) {
		super(e), this.name = "PollerStoppedError", Object.setPrototypeOf(this, PollerStoppedError.prototype);
	}
}, y3 = class PollerCancelledError extends Error {
	constructor(e) {
		super(e), this.name = "PollerCancelledError", Object.setPrototypeOf(this, PollerCancelledError.prototype);
	}
}, Poller = class {
	constructor(e) {
		this.resolveOnUnsuccessful = !1, this.stopped = !0, this.pollProgressCallbacks = [], this.operation = e, this.promise = new Promise((e, t) => {
			this.resolve = e, this.reject = t;
		}), this.promise.catch(() => {});
	}
	async startPolling(e = {}) {
		for (this.stopped &&= !1; !this.isStopped() && !this.isDone();) await this.poll(e), await this.delay();
	}
	async pollOnce(e = {}) {
		this.isDone() || (this.operation = await this.operation.update({
			abortSignal: e.abortSignal,
			fireProgress: this.fireProgress.bind(this)
		})), this.processUpdatedState();
	}
	fireProgress(e) {
		for (let t of this.pollProgressCallbacks) t(e);
	}
	async cancelOnce(e = {}) {
		this.operation = await this.operation.cancel(e);
	}
	poll(e = {}) {
		if (!this.pollOncePromise) {
			this.pollOncePromise = this.pollOnce(e);
			let clearPollOncePromise = () => {
				this.pollOncePromise = void 0;
			};
			this.pollOncePromise.then(clearPollOncePromise, clearPollOncePromise).catch(this.reject);
		}
		return this.pollOncePromise;
	}
	processUpdatedState() {
		if (this.operation.state.error && (this.stopped = !0, !this.resolveOnUnsuccessful)) throw this.reject(this.operation.state.error), this.operation.state.error;
		if (this.operation.state.isCancelled && (this.stopped = !0, !this.resolveOnUnsuccessful)) {
			let e = new y3("Operation was canceled");
			throw this.reject(e), e;
		}
		this.isDone() && this.resolve && this.resolve(this.getResult());
	}
	async pollUntilDone(e = {}) {
		return this.stopped && this.startPolling(e).catch(this.reject), this.processUpdatedState(), this.promise;
	}
	onProgress(e) {
		return this.pollProgressCallbacks.push(e), () => {
			this.pollProgressCallbacks = this.pollProgressCallbacks.filter((t) => t !== e);
		};
	}
	isDone() {
		let e = this.operation.state;
		return !!(e.isCompleted || e.isCancelled || e.error);
	}
	stopPolling() {
		this.stopped || (this.stopped = !0, this.reject && this.reject(new v3("This poller is already stopped")));
	}
	isStopped() {
		return this.stopped;
	}
	cancelOperation(e = {}) {
		if (!this.cancelPromise) this.cancelPromise = this.cancelOnce(e);
		else if (e.abortSignal) throw Error("A cancel request is currently pending");
		return this.cancelPromise;
	}
	getOperationState() {
		return this.operation.state;
	}
	getResult() {
		return this.operation.state.result;
	}
	toString() {
		return this.operation.toString();
	}
}, BlobBeginCopyFromUrlPoller = class extends Poller {
	intervalInMs;
	constructor(e) {
		let { blobClient: t, copySource: n, intervalInMs: r = 15e3, onProgress: i, resumeFrom: a, startCopyFromURLOptions: o } = e, s;
		a && (s = JSON.parse(a).state);
		let c = makeBlobBeginCopyFromURLPollOperation({
			...s,
			blobClient: t,
			copySource: n,
			startCopyFromURLOptions: o
		});
		super(c), typeof i == "function" && this.onProgress(i), this.intervalInMs = r;
	}
	delay() {
		return delay$1(this.intervalInMs);
	}
};
const cancel = async function(e = {}) {
	let t = this.state, { copyId: n } = t;
	return t.isCompleted ? makeBlobBeginCopyFromURLPollOperation(t) : n ? (await t.blobClient.abortCopyFromURL(n, { abortSignal: e.abortSignal }), t.isCancelled = !0, makeBlobBeginCopyFromURLPollOperation(t)) : (t.isCancelled = !0, makeBlobBeginCopyFromURLPollOperation(t));
}, update = async function(e = {}) {
	let t = this.state, { blobClient: n, copySource: r, startCopyFromURLOptions: i } = t;
	if (!t.isStarted) {
		t.isStarted = !0;
		let e = await n.startCopyFromURL(r, i);
		t.copyId = e.copyId, e.copyStatus === "success" && (t.result = e, t.isCompleted = !0);
	} else if (!t.isCompleted) try {
		let n = await t.blobClient.getProperties({ abortSignal: e.abortSignal }), { copyStatus: r, copyProgress: i } = n, a = t.copyProgress;
		i && (t.copyProgress = i), r === "pending" && i !== a && typeof e.fireProgress == "function" ? e.fireProgress(t) : r === "success" ? (t.result = n, t.isCompleted = !0) : r === "failed" && (t.error = Error(`Blob copy failed with reason: "${n.copyStatusDescription || "unknown"}"`), t.isCompleted = !0);
	} catch (e) {
		t.error = e, t.isCompleted = !0;
	}
	return makeBlobBeginCopyFromURLPollOperation(t);
}, toString = function() {
	return JSON.stringify({ state: this.state }, (e, t) => {
		if (e !== "blobClient") return t;
	});
};
function makeBlobBeginCopyFromURLPollOperation(e) {
	return {
		state: { ...e },
		cancel,
		toString,
		update
	};
}
// node_modules/@azure/storage-blob/dist/esm/Range.js
function rangeToString(e) {
	if (e.offset < 0) throw RangeError("Range.offset cannot be smaller than 0.");
	if (e.count && e.count <= 0) throw RangeError("Range.count must be larger than 0. Leave it undefined if you want a range from offset to the end.");
	return e.count ? `bytes=${e.offset}-${e.offset + e.count - 1}` : `bytes=${e.offset}-`;
}
// node_modules/@azure/storage-blob/dist/esm/utils/Batch.js
var b3;
{
	let e = b3 ||= {};
	e[e.Good = 0] = "Good", e[e.Error = 1] = "Error";
}
var Batch = class {
	concurrency;
	actives = 0;
	completed = 0;
	offset = 0;
	operations = [];
	state = b3.Good;
	emitter;
	constructor(e = 5) {
		if (e < 1) throw RangeError("concurrency must be larger than 0");
		this.concurrency = e, this.emitter = new fe();
	}
	addOperation(e) {
		this.operations.push(async () => {
			try {
				this.actives++, await e(), this.actives--, this.completed++, this.parallelExecute();
			} catch (e) {
				this.emitter.emit("error", e);
			}
		});
	}
	async do() {
		return this.operations.length === 0 ? Promise.resolve() : (this.parallelExecute(), new Promise((e, t) => {
			this.emitter.on("finish", e), this.emitter.on("error", (e) => {
				this.state = b3.Error, t(e);
			});
		}));
	}
	nextOperation() {
		return this.offset < this.operations.length ? this.operations[this.offset++] : null;
	}
	parallelExecute() {
		if (this.state !== b3.Error) {
			if (this.completed >= this.operations.length) this.emitter.emit("finish");
			else for (; this.actives < this.concurrency;) {
				let e = this.nextOperation();
				if (e) e();
				else return;
			}
		}
	}
};
// node_modules/@azure/storage-blob/dist/esm/utils/utils.js
async function streamToBuffer(e, t, n, r, i) {
	let a = 0, o = r - n;
	return new Promise((r, s) => {
		let c = setTimeout(() => s(Error("The operation cannot be completed in timeout.")), 1e5);
		e.on("readable", () => {
			if (a >= o) {
				clearTimeout(c), r();
				return;
			}
			let s = e.read();
			if (!s) return;
			typeof s == "string" && (s = Buffer.from(s, i));
			let l = a + s.length > o ? o - a : s.length;
			t.fill(s.slice(0, l), n + a, n + a + l), a += l;
		}), e.on("end", () => {
			clearTimeout(c), a < o && s(Error(`Stream drains before getting enough data needed. Data read: ${a}, data need: ${o}`)), r();
		}), e.on("error", (e) => {
			clearTimeout(c), s(e);
		});
	});
}
async function readStreamToLocalFile(e, t) {
	return new Promise((n, r) => {
		let i = ye.createWriteStream(t);
		e.on("error", (e) => {
			r(e);
		}), i.on("error", (e) => {
			r(e);
		}), i.on("close", n), e.pipe(i);
	});
}
const x3 = ie.promisify(ye.stat), S3 = ye.createReadStream;
// node_modules/@azure/storage-blob/dist/esm/Clients.js
var C3 = class BlobClient extends StorageClient {
	blobContext;
	_name;
	_containerName;
	_versionId;
	_snapshot;
	get name() {
		return this._name;
	}
	get containerName() {
		return this._containerName;
	}
	constructor(e, t, n, r) {
		r ||= {};
		let i, a;
		if (isPipelineLike(t)) a = e, i = t;
		else if (t instanceof StorageSharedKeyCredential || t instanceof AnonymousCredential || isTokenCredential(t)) a = e, r = n, i = newPipeline(t, r);
		else if (!t && typeof t != "string") a = e, n && typeof n != "string" && (r = n), i = newPipeline(new AnonymousCredential(), r);
		else if (t && typeof t == "string" && n && typeof n == "string") {
			let o = t, s = n, c = extractConnectionStringParts(e);
			if (c.kind === "AccountConnString") {
				let e = new StorageSharedKeyCredential(c.accountName, c.accountKey);
				a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)), r.proxyOptions || (r.proxyOptions = getDefaultProxySettings(c.proxyUri)), i = newPipeline(e, r);
			} else if (c.kind === "SASConnString") a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)) + "?" + c.accountSas, i = newPipeline(new AnonymousCredential(), r);
			else throw Error("Connection string must be either an Account connection string or a SAS connection string");
		} else throw Error("Expecting non-empty strings for containerName and blobName parameters");
		super(a, i), {blobName: this._name, containerName: this._containerName} = this.getBlobAndContainerNamesFromUrl(), this.blobContext = this.storageClientContext.blob, this._snapshot = getURLParameter(this.url, Sl.Parameters.SNAPSHOT), this._versionId = getURLParameter(this.url, Sl.Parameters.VERSIONID);
	}
	withSnapshot(e) {
		return new BlobClient(setURLParameter(this.url, Sl.Parameters.SNAPSHOT, e.length === 0 ? void 0 : e), this.pipeline);
	}
	withVersion(e) {
		return new BlobClient(setURLParameter(this.url, Sl.Parameters.VERSIONID, e.length === 0 ? void 0 : e), this.pipeline);
	}
	getAppendBlobClient() {
		return new w3(this.url, this.pipeline);
	}
	getBlockBlobClient() {
		return new T3(this.url, this.pipeline);
	}
	getPageBlobClient() {
		return new E3(this.url, this.pipeline);
	}
	async download(e = 0, t, n = {}) {
		return n.conditions = n.conditions || {}, n.conditions = n.conditions || {}, ensureCpkIfSpecified(n.customerProvidedKey, this.isHttps), K.withSpan("BlobClient-download", n, async (r) => {
			let i = assertResponse(await this.blobContext.download({
				abortSignal: n.abortSignal,
				leaseAccessConditions: n.conditions,
				modifiedAccessConditions: {
					...n.conditions,
					ifTags: n.conditions?.tagConditions
				},
				requestOptions: { onDownloadProgress: void 0 },
				range: e === 0 && !t ? void 0 : rangeToString({
					offset: e,
					count: t
				}),
				rangeGetContentMD5: n.rangeGetContentMD5,
				rangeGetContentCRC64: n.rangeGetContentCrc64,
				snapshot: n.snapshot,
				cpkInfo: n.customerProvidedKey,
				tracingOptions: r.tracingOptions
			})), a = {
				...i,
				_response: i._response,
				objectReplicationDestinationPolicyId: i.objectReplicationPolicyId,
				objectReplicationSourceProperties: parseObjectReplicationRecord(i.objectReplicationRules)
			};
			if ((n.maxRetryRequests === void 0 || n.maxRetryRequests < 0) && (n.maxRetryRequests = 5), i.contentLength === void 0) throw RangeError("File download response doesn't contain valid content length header");
			if (!i.etag) throw RangeError("File download response doesn't contain valid etag header");
			return new BlobDownloadResponse(a, async (t) => {
				let r = {
					leaseAccessConditions: n.conditions,
					modifiedAccessConditions: {
						ifMatch: n.conditions.ifMatch || i.etag,
						ifModifiedSince: n.conditions.ifModifiedSince,
						ifNoneMatch: n.conditions.ifNoneMatch,
						ifUnmodifiedSince: n.conditions.ifUnmodifiedSince,
						ifTags: n.conditions?.tagConditions
					},
					range: rangeToString({
						count: e + i.contentLength - t,
						offset: t
					}),
					rangeGetContentMD5: n.rangeGetContentMD5,
					rangeGetContentCRC64: n.rangeGetContentCrc64,
					snapshot: n.snapshot,
					cpkInfo: n.customerProvidedKey
				};
				return (await this.blobContext.download({
					abortSignal: n.abortSignal,
					...r
				})).readableStreamBody;
			}, e, i.contentLength, {
				maxRetryRequests: n.maxRetryRequests,
				onProgress: n.onProgress
			});
		});
	}
	async exists(e = {}) {
		return K.withSpan("BlobClient-exists", e, async (t) => {
			try {
				return ensureCpkIfSpecified(e.customerProvidedKey, this.isHttps), await this.getProperties({
					abortSignal: e.abortSignal,
					customerProvidedKey: e.customerProvidedKey,
					conditions: e.conditions,
					tracingOptions: t.tracingOptions
				}), !0;
			} catch (e) {
				if (e.statusCode === 404) return !1;
				if (e.statusCode === 409 && (e.details.errorCode === "BlobUsesCustomerSpecifiedEncryption" || e.details.errorCode === "BlobDoesNotUseCustomerSpecifiedEncryption")) return !0;
				throw e;
			}
		});
	}
	async getProperties(e = {}) {
		return e.conditions = e.conditions || {}, ensureCpkIfSpecified(e.customerProvidedKey, this.isHttps), K.withSpan("BlobClient-getProperties", e, async (t) => {
			let n = assertResponse(await this.blobContext.getProperties({
				abortSignal: e.abortSignal,
				leaseAccessConditions: e.conditions,
				modifiedAccessConditions: {
					...e.conditions,
					ifTags: e.conditions?.tagConditions
				},
				cpkInfo: e.customerProvidedKey,
				tracingOptions: t.tracingOptions
			}));
			return {
				...n,
				_response: n._response,
				objectReplicationDestinationPolicyId: n.objectReplicationPolicyId,
				objectReplicationSourceProperties: parseObjectReplicationRecord(n.objectReplicationRules)
			};
		});
	}
	async delete(e = {}) {
		return e.conditions = e.conditions || {}, K.withSpan("BlobClient-delete", e, async (t) => assertResponse(await this.blobContext.delete({
			abortSignal: e.abortSignal,
			deleteSnapshots: e.deleteSnapshots,
			leaseAccessConditions: e.conditions,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			tracingOptions: t.tracingOptions
		})));
	}
	async deleteIfExists(e = {}) {
		return K.withSpan("BlobClient-deleteIfExists", e, async (e) => {
			try {
				let t = assertResponse(await this.delete(e));
				return {
					succeeded: !0,
					...t,
					_response: t._response
				};
			} catch (e) {
				if (e.details?.errorCode === "BlobNotFound") return {
					succeeded: !1,
					...e.response?.parsedHeaders,
					_response: e.response
				};
				throw e;
			}
		});
	}
	async undelete(e = {}) {
		return K.withSpan("BlobClient-undelete", e, async (t) => assertResponse(await this.blobContext.undelete({
			abortSignal: e.abortSignal,
			tracingOptions: t.tracingOptions
		})));
	}
	async setHTTPHeaders(e, t = {}) {
		return t.conditions = t.conditions || {}, ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("BlobClient-setHTTPHeaders", t, async (n) => assertResponse(await this.blobContext.setHttpHeaders({
			abortSignal: t.abortSignal,
			blobHttpHeaders: e,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			tracingOptions: n.tracingOptions
		})));
	}
	async setMetadata(e, t = {}) {
		return t.conditions = t.conditions || {}, ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("BlobClient-setMetadata", t, async (n) => assertResponse(await this.blobContext.setMetadata({
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			metadata: e,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			cpkInfo: t.customerProvidedKey,
			encryptionScope: t.encryptionScope,
			tracingOptions: n.tracingOptions
		})));
	}
	async setTags(e, t = {}) {
		return K.withSpan("BlobClient-setTags", t, async (n) => assertResponse(await this.blobContext.setTags({
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			blobModifiedAccessConditions: t.conditions,
			tracingOptions: n.tracingOptions,
			tags: toBlobTags(e)
		})));
	}
	async getTags(e = {}) {
		return K.withSpan("BlobClient-getTags", e, async (t) => {
			let n = assertResponse(await this.blobContext.getTags({
				abortSignal: e.abortSignal,
				leaseAccessConditions: e.conditions,
				modifiedAccessConditions: {
					...e.conditions,
					ifTags: e.conditions?.tagConditions
				},
				blobModifiedAccessConditions: e.conditions,
				tracingOptions: t.tracingOptions
			}));
			return {
				...n,
				_response: n._response,
				tags: toTags({ blobTagSet: n.blobTagSet }) || {}
			};
		});
	}
	getBlobLeaseClient(e) {
		return new BlobLeaseClient(this, e);
	}
	async createSnapshot(e = {}) {
		return e.conditions = e.conditions || {}, ensureCpkIfSpecified(e.customerProvidedKey, this.isHttps), K.withSpan("BlobClient-createSnapshot", e, async (t) => assertResponse(await this.blobContext.createSnapshot({
			abortSignal: e.abortSignal,
			leaseAccessConditions: e.conditions,
			metadata: e.metadata,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			cpkInfo: e.customerProvidedKey,
			encryptionScope: e.encryptionScope,
			tracingOptions: t.tracingOptions
		})));
	}
	async beginCopyFromURL(e, t = {}) {
		let n = new BlobBeginCopyFromUrlPoller({
			blobClient: {
				abortCopyFromURL: (...e) => this.abortCopyFromURL(...e),
				getProperties: (...e) => this.getProperties(...e),
				startCopyFromURL: (...e) => this.startCopyFromURL(...e)
			},
			copySource: e,
			intervalInMs: t.intervalInMs,
			onProgress: t.onProgress,
			resumeFrom: t.resumeFrom,
			startCopyFromURLOptions: t
		});
		return await n.poll(), n;
	}
	async abortCopyFromURL(e, t = {}) {
		return K.withSpan("BlobClient-abortCopyFromURL", t, async (n) => assertResponse(await this.blobContext.abortCopyFromURL(e, {
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			tracingOptions: n.tracingOptions
		})));
	}
	async syncCopyFromURL(e, t = {}) {
		return t.conditions = t.conditions || {}, t.sourceConditions = t.sourceConditions || {}, K.withSpan("BlobClient-syncCopyFromURL", t, async (n) => assertResponse(await this.blobContext.copyFromURL(e, {
			abortSignal: t.abortSignal,
			metadata: t.metadata,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			sourceModifiedAccessConditions: {
				sourceIfMatch: t.sourceConditions?.ifMatch,
				sourceIfModifiedSince: t.sourceConditions?.ifModifiedSince,
				sourceIfNoneMatch: t.sourceConditions?.ifNoneMatch,
				sourceIfUnmodifiedSince: t.sourceConditions?.ifUnmodifiedSince
			},
			sourceContentMD5: t.sourceContentMD5,
			copySourceAuthorization: httpAuthorizationToString(t.sourceAuthorization),
			tier: toAccessTier(t.tier),
			blobTagsString: toBlobTagsString(t.tags),
			immutabilityPolicyExpiry: t.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: t.immutabilityPolicy?.policyMode,
			legalHold: t.legalHold,
			encryptionScope: t.encryptionScope,
			copySourceTags: t.copySourceTags,
			fileRequestIntent: t.sourceShareTokenIntent,
			tracingOptions: n.tracingOptions
		})));
	}
	async setAccessTier(e, t = {}) {
		return K.withSpan("BlobClient-setAccessTier", t, async (n) => assertResponse(await this.blobContext.setTier(toAccessTier(e), {
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			rehydratePriority: t.rehydratePriority,
			tracingOptions: n.tracingOptions
		})));
	}
	async downloadToBuffer(e, t, n, r = {}) {
		let i, a = 0, o = 0, s = r;
		e instanceof Buffer ? (i = e, a = t || 0, o = typeof n == "number" ? n : 0) : (a = typeof e == "number" ? e : 0, o = typeof t == "number" ? t : 0, s = n || {});
		let c = s.blockSize ?? 0;
		if (c < 0) throw RangeError("blockSize option must be >= 0");
		if (c === 0 && (c = xl), a < 0) throw RangeError("offset option must be >= 0");
		if (o && o <= 0) throw RangeError("count option must be greater than 0");
		return s.conditions || (s.conditions = {}), K.withSpan("BlobClient-downloadToBuffer", s, async (e) => {
			if (!o) {
				let t = await this.getProperties({
					...s,
					tracingOptions: e.tracingOptions
				});
				if ((o = t.contentLength - a) < 0) throw RangeError(`offset ${a} shouldn't be larger than blob size ${t.contentLength}`);
			}
			if (!i) try {
				i = Buffer.alloc(o);
			} catch (e) {
				throw Error(`Unable to allocate the buffer of size: ${o}(in bytes). Please try passing your own buffer to the "downloadToBuffer" method or try using other methods like "download" or "downloadToFile".	 ${e.message}`);
			}
			if (i.length < o) throw RangeError(`The buffer's size should be equal to or larger than the request count of bytes: ${o}`);
			let t = 0, n = new Batch(s.concurrency);
			for (let r = a; r < a + o; r += c) n.addOperation(async () => {
				let n = a + o;
				r + c < n && (n = r + c), await streamToBuffer((await this.download(r, n - r, {
					abortSignal: s.abortSignal,
					conditions: s.conditions,
					maxRetryRequests: s.maxRetryRequestsPerBlock,
					customerProvidedKey: s.customerProvidedKey,
					tracingOptions: e.tracingOptions
				})).readableStreamBody, i, r - a, n - a), t += n - r, s.onProgress && s.onProgress({ loadedBytes: t });
			});
			return await n.do(), i;
		});
	}
	async downloadToFile(e, t = 0, n, r = {}) {
		return K.withSpan("BlobClient-downloadToFile", r, async (i) => {
			let a = await this.download(t, n, {
				...r,
				tracingOptions: i.tracingOptions
			});
			return a.readableStreamBody && await readStreamToLocalFile(a.readableStreamBody, e), a.blobDownloadStream = void 0, a;
		});
	}
	getBlobAndContainerNamesFromUrl() {
		let e, t;
		try {
			let n = new URL(this.url);
			if (n.host.split(".")[1] === "blob") {
				let r = n.pathname.match("/([^/]*)(/(.*))?");
				e = r[1], t = r[3];
			} else if (isIpEndpointStyle(n)) {
				let r = n.pathname.match("/([^/]*)/([^/]*)(/(.*))?");
				e = r[2], t = r[4];
			} else {
				let r = n.pathname.match("/([^/]*)(/(.*))?");
				e = r[1], t = r[3];
			}
			if (e = decodeURIComponent(e), t = decodeURIComponent(t), t = t.replace(/\\/g, "/"), !e) throw Error("Provided containerName is invalid.");
			return {
				blobName: t,
				containerName: e
			};
		} catch {
			throw Error("Unable to extract blobName and containerName with provided information.");
		}
	}
	async startCopyFromURL(e, t = {}) {
		return K.withSpan("BlobClient-startCopyFromURL", t, async (n) => (t.conditions = t.conditions || {}, t.sourceConditions = t.sourceConditions || {}, assertResponse(await this.blobContext.startCopyFromURL(e, {
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			metadata: t.metadata,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			sourceModifiedAccessConditions: {
				sourceIfMatch: t.sourceConditions.ifMatch,
				sourceIfModifiedSince: t.sourceConditions.ifModifiedSince,
				sourceIfNoneMatch: t.sourceConditions.ifNoneMatch,
				sourceIfUnmodifiedSince: t.sourceConditions.ifUnmodifiedSince,
				sourceIfTags: t.sourceConditions.tagConditions
			},
			immutabilityPolicyExpiry: t.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: t.immutabilityPolicy?.policyMode,
			legalHold: t.legalHold,
			rehydratePriority: t.rehydratePriority,
			tier: toAccessTier(t.tier),
			blobTagsString: toBlobTagsString(t.tags),
			sealBlob: t.sealBlob,
			tracingOptions: n.tracingOptions
		}))));
	}
	generateSasUrl(e) {
		return new Promise((t) => {
			if (!(this.credential instanceof StorageSharedKeyCredential)) throw RangeError("Can only generate the SAS when the client is initialized with a shared key credential");
			let n = generateBlobSASQueryParameters({
				containerName: this._containerName,
				blobName: this._name,
				snapshotTime: this._snapshot,
				versionId: this._versionId,
				...e
			}, this.credential).toString();
			t(appendToURLQuery(this.url, n));
		});
	}
	generateSasStringToSign(e) {
		if (!(this.credential instanceof StorageSharedKeyCredential)) throw RangeError("Can only generate the SAS when the client is initialized with a shared key credential");
		return generateBlobSASQueryParametersInternal({
			containerName: this._containerName,
			blobName: this._name,
			snapshotTime: this._snapshot,
			versionId: this._versionId,
			...e
		}, this.credential).stringToSign;
	}
	generateUserDelegationSasUrl(e, t) {
		return new Promise((n) => {
			let r = generateBlobSASQueryParameters({
				containerName: this._containerName,
				blobName: this._name,
				snapshotTime: this._snapshot,
				versionId: this._versionId,
				...e
			}, t, this.accountName).toString();
			n(appendToURLQuery(this.url, r));
		});
	}
	generateUserDelegationSasStringToSign(e, t) {
		return generateBlobSASQueryParametersInternal({
			containerName: this._containerName,
			blobName: this._name,
			snapshotTime: this._snapshot,
			versionId: this._versionId,
			...e
		}, t, this.accountName).stringToSign;
	}
	async deleteImmutabilityPolicy(e = {}) {
		return K.withSpan("BlobClient-deleteImmutabilityPolicy", e, async (e) => assertResponse(await this.blobContext.deleteImmutabilityPolicy({ tracingOptions: e.tracingOptions })));
	}
	async setImmutabilityPolicy(e, t = {}) {
		return K.withSpan("BlobClient-setImmutabilityPolicy", t, async (t) => assertResponse(await this.blobContext.setImmutabilityPolicy({
			immutabilityPolicyExpiry: e.expiriesOn,
			immutabilityPolicyMode: e.policyMode,
			tracingOptions: t.tracingOptions
		})));
	}
	async setLegalHold(e, t = {}) {
		return K.withSpan("BlobClient-setLegalHold", t, async (t) => assertResponse(await this.blobContext.setLegalHold(e, { tracingOptions: t.tracingOptions })));
	}
	async getAccountInfo(e = {}) {
		return K.withSpan("BlobClient-getAccountInfo", e, async (t) => assertResponse(await this.blobContext.getAccountInfo({
			abortSignal: e.abortSignal,
			tracingOptions: t.tracingOptions
		})));
	}
}, w3 = class AppendBlobClient extends C3 {
	appendBlobContext;
	constructor(e, t, n, r) {
		let i, a;
		if (r ||= {}, isPipelineLike(t)) a = e, i = t;
		else if (t instanceof StorageSharedKeyCredential || t instanceof AnonymousCredential || isTokenCredential(t)) a = e, r = n, i = newPipeline(t, r);
		else if (!t && typeof t != "string") a = e, i = newPipeline(new AnonymousCredential(), r);
		else if (t && typeof t == "string" && n && typeof n == "string") {
			let o = t, s = n, c = extractConnectionStringParts(e);
			if (c.kind === "AccountConnString") {
				let e = new StorageSharedKeyCredential(c.accountName, c.accountKey);
				a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)), r.proxyOptions || (r.proxyOptions = getDefaultProxySettings(c.proxyUri)), i = newPipeline(e, r);
			} else if (c.kind === "SASConnString") a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)) + "?" + c.accountSas, i = newPipeline(new AnonymousCredential(), r);
			else throw Error("Connection string must be either an Account connection string or a SAS connection string");
		} else throw Error("Expecting non-empty strings for containerName and blobName parameters");
		super(a, i), this.appendBlobContext = this.storageClientContext.appendBlob;
	}
	withSnapshot(e) {
		return new AppendBlobClient(setURLParameter(this.url, Sl.Parameters.SNAPSHOT, e.length === 0 ? void 0 : e), this.pipeline);
	}
	async create(e = {}) {
		return e.conditions = e.conditions || {}, ensureCpkIfSpecified(e.customerProvidedKey, this.isHttps), K.withSpan("AppendBlobClient-create", e, async (t) => assertResponse(await this.appendBlobContext.create(0, {
			abortSignal: e.abortSignal,
			blobHttpHeaders: e.blobHTTPHeaders,
			leaseAccessConditions: e.conditions,
			metadata: e.metadata,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			cpkInfo: e.customerProvidedKey,
			encryptionScope: e.encryptionScope,
			immutabilityPolicyExpiry: e.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: e.immutabilityPolicy?.policyMode,
			legalHold: e.legalHold,
			blobTagsString: toBlobTagsString(e.tags),
			tracingOptions: t.tracingOptions
		})));
	}
	async createIfNotExists(e = {}) {
		let t = { ifNoneMatch: "*" };
		return K.withSpan("AppendBlobClient-createIfNotExists", e, async (e) => {
			try {
				let n = assertResponse(await this.create({
					...e,
					conditions: t
				}));
				return {
					succeeded: !0,
					...n,
					_response: n._response
				};
			} catch (e) {
				if (e.details?.errorCode === "BlobAlreadyExists") return {
					succeeded: !1,
					...e.response?.parsedHeaders,
					_response: e.response
				};
				throw e;
			}
		});
	}
	async seal(e = {}) {
		return e.conditions = e.conditions || {}, K.withSpan("AppendBlobClient-seal", e, async (t) => assertResponse(await this.appendBlobContext.seal({
			abortSignal: e.abortSignal,
			appendPositionAccessConditions: e.conditions,
			leaseAccessConditions: e.conditions,
			modifiedAccessConditions: {
				...e.conditions,
				ifTags: e.conditions?.tagConditions
			},
			tracingOptions: t.tracingOptions
		})));
	}
	async appendBlock(e, t, n = {}) {
		return n.conditions = n.conditions || {}, ensureCpkIfSpecified(n.customerProvidedKey, this.isHttps), K.withSpan("AppendBlobClient-appendBlock", n, async (r) => assertResponse(await this.appendBlobContext.appendBlock(t, e, {
			abortSignal: n.abortSignal,
			appendPositionAccessConditions: n.conditions,
			leaseAccessConditions: n.conditions,
			modifiedAccessConditions: {
				...n.conditions,
				ifTags: n.conditions?.tagConditions
			},
			requestOptions: { onUploadProgress: n.onProgress },
			transactionalContentMD5: n.transactionalContentMD5,
			transactionalContentCrc64: n.transactionalContentCrc64,
			cpkInfo: n.customerProvidedKey,
			encryptionScope: n.encryptionScope,
			tracingOptions: r.tracingOptions
		})));
	}
	async appendBlockFromURL(e, t, n, r = {}) {
		return r.conditions = r.conditions || {}, r.sourceConditions = r.sourceConditions || {}, ensureCpkIfSpecified(r.customerProvidedKey, this.isHttps), K.withSpan("AppendBlobClient-appendBlockFromURL", r, async (i) => assertResponse(await this.appendBlobContext.appendBlockFromUrl(e, 0, {
			abortSignal: r.abortSignal,
			sourceRange: rangeToString({
				offset: t,
				count: n
			}),
			sourceContentMD5: r.sourceContentMD5,
			sourceContentCrc64: r.sourceContentCrc64,
			leaseAccessConditions: r.conditions,
			appendPositionAccessConditions: r.conditions,
			modifiedAccessConditions: {
				...r.conditions,
				ifTags: r.conditions?.tagConditions
			},
			sourceModifiedAccessConditions: {
				sourceIfMatch: r.sourceConditions?.ifMatch,
				sourceIfModifiedSince: r.sourceConditions?.ifModifiedSince,
				sourceIfNoneMatch: r.sourceConditions?.ifNoneMatch,
				sourceIfUnmodifiedSince: r.sourceConditions?.ifUnmodifiedSince
			},
			copySourceAuthorization: httpAuthorizationToString(r.sourceAuthorization),
			cpkInfo: r.customerProvidedKey,
			encryptionScope: r.encryptionScope,
			fileRequestIntent: r.sourceShareTokenIntent,
			tracingOptions: i.tracingOptions
		})));
	}
}, T3 = class BlockBlobClient extends C3 {
	_blobContext;
	blockBlobContext;
	constructor(e, t, n, r) {
		let i, a;
		if (r ||= {}, isPipelineLike(t)) a = e, i = t;
		else if (t instanceof StorageSharedKeyCredential || t instanceof AnonymousCredential || isTokenCredential(t)) a = e, r = n, i = newPipeline(t, r);
		else if (!t && typeof t != "string") a = e, n && typeof n != "string" && (r = n), i = newPipeline(new AnonymousCredential(), r);
		else if (t && typeof t == "string" && n && typeof n == "string") {
			let o = t, s = n, c = extractConnectionStringParts(e);
			if (c.kind === "AccountConnString") {
				let e = new StorageSharedKeyCredential(c.accountName, c.accountKey);
				a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)), r.proxyOptions || (r.proxyOptions = getDefaultProxySettings(c.proxyUri)), i = newPipeline(e, r);
			} else if (c.kind === "SASConnString") a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)) + "?" + c.accountSas, i = newPipeline(new AnonymousCredential(), r);
			else throw Error("Connection string must be either an Account connection string or a SAS connection string");
		} else throw Error("Expecting non-empty strings for containerName and blobName parameters");
		super(a, i), this.blockBlobContext = this.storageClientContext.blockBlob, this._blobContext = this.storageClientContext.blob;
	}
	withSnapshot(e) {
		return new BlockBlobClient(setURLParameter(this.url, Sl.Parameters.SNAPSHOT, e.length === 0 ? void 0 : e), this.pipeline);
	}
	async query(e, t = {}) {
		return ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-query", t, async (n) => new BlobQueryResponse(assertResponse(await this._blobContext.query({
			abortSignal: t.abortSignal,
			queryRequest: {
				queryType: "SQL",
				expression: e,
				inputSerialization: toQuerySerialization(t.inputTextConfiguration),
				outputSerialization: toQuerySerialization(t.outputTextConfiguration)
			},
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			cpkInfo: t.customerProvidedKey,
			tracingOptions: n.tracingOptions
		})), {
			abortSignal: t.abortSignal,
			onProgress: t.onProgress,
			onError: t.onError
		}));
	}
	async upload(e, t, n = {}) {
		return n.conditions = n.conditions || {}, ensureCpkIfSpecified(n.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-upload", n, async (r) => assertResponse(await this.blockBlobContext.upload(t, e, {
			abortSignal: n.abortSignal,
			blobHttpHeaders: n.blobHTTPHeaders,
			leaseAccessConditions: n.conditions,
			metadata: n.metadata,
			modifiedAccessConditions: {
				...n.conditions,
				ifTags: n.conditions?.tagConditions
			},
			requestOptions: { onUploadProgress: n.onProgress },
			cpkInfo: n.customerProvidedKey,
			encryptionScope: n.encryptionScope,
			immutabilityPolicyExpiry: n.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: n.immutabilityPolicy?.policyMode,
			legalHold: n.legalHold,
			tier: toAccessTier(n.tier),
			blobTagsString: toBlobTagsString(n.tags),
			tracingOptions: r.tracingOptions
		})));
	}
	async syncUploadFromURL(e, t = {}) {
		return t.conditions = t.conditions || {}, ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-syncUploadFromURL", t, async (n) => assertResponse(await this.blockBlobContext.putBlobFromUrl(0, e, {
			...t,
			blobHttpHeaders: t.blobHTTPHeaders,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			sourceModifiedAccessConditions: {
				sourceIfMatch: t.sourceConditions?.ifMatch,
				sourceIfModifiedSince: t.sourceConditions?.ifModifiedSince,
				sourceIfNoneMatch: t.sourceConditions?.ifNoneMatch,
				sourceIfUnmodifiedSince: t.sourceConditions?.ifUnmodifiedSince,
				sourceIfTags: t.sourceConditions?.tagConditions
			},
			cpkInfo: t.customerProvidedKey,
			copySourceAuthorization: httpAuthorizationToString(t.sourceAuthorization),
			tier: toAccessTier(t.tier),
			blobTagsString: toBlobTagsString(t.tags),
			copySourceTags: t.copySourceTags,
			fileRequestIntent: t.sourceShareTokenIntent,
			tracingOptions: n.tracingOptions
		})));
	}
	async stageBlock(e, t, n, r = {}) {
		return ensureCpkIfSpecified(r.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-stageBlock", r, async (i) => assertResponse(await this.blockBlobContext.stageBlock(e, n, t, {
			abortSignal: r.abortSignal,
			leaseAccessConditions: r.conditions,
			requestOptions: { onUploadProgress: r.onProgress },
			transactionalContentMD5: r.transactionalContentMD5,
			transactionalContentCrc64: r.transactionalContentCrc64,
			cpkInfo: r.customerProvidedKey,
			encryptionScope: r.encryptionScope,
			tracingOptions: i.tracingOptions
		})));
	}
	async stageBlockFromURL(e, t, n = 0, r, i = {}) {
		return ensureCpkIfSpecified(i.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-stageBlockFromURL", i, async (a) => assertResponse(await this.blockBlobContext.stageBlockFromURL(e, 0, t, {
			abortSignal: i.abortSignal,
			leaseAccessConditions: i.conditions,
			sourceContentMD5: i.sourceContentMD5,
			sourceContentCrc64: i.sourceContentCrc64,
			sourceRange: n === 0 && !r ? void 0 : rangeToString({
				offset: n,
				count: r
			}),
			cpkInfo: i.customerProvidedKey,
			encryptionScope: i.encryptionScope,
			copySourceAuthorization: httpAuthorizationToString(i.sourceAuthorization),
			fileRequestIntent: i.sourceShareTokenIntent,
			tracingOptions: a.tracingOptions
		})));
	}
	async commitBlockList(e, t = {}) {
		return t.conditions = t.conditions || {}, ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("BlockBlobClient-commitBlockList", t, async (n) => assertResponse(await this.blockBlobContext.commitBlockList({ latest: e }, {
			abortSignal: t.abortSignal,
			blobHttpHeaders: t.blobHTTPHeaders,
			leaseAccessConditions: t.conditions,
			metadata: t.metadata,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			cpkInfo: t.customerProvidedKey,
			encryptionScope: t.encryptionScope,
			immutabilityPolicyExpiry: t.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: t.immutabilityPolicy?.policyMode,
			legalHold: t.legalHold,
			tier: toAccessTier(t.tier),
			blobTagsString: toBlobTagsString(t.tags),
			tracingOptions: n.tracingOptions
		})));
	}
	async getBlockList(e, t = {}) {
		return K.withSpan("BlockBlobClient-getBlockList", t, async (n) => {
			let r = assertResponse(await this.blockBlobContext.getBlockList(e, {
				abortSignal: t.abortSignal,
				leaseAccessConditions: t.conditions,
				modifiedAccessConditions: {
					...t.conditions,
					ifTags: t.conditions?.tagConditions
				},
				tracingOptions: n.tracingOptions
			}));
			return r.committedBlocks ||= [], r.uncommittedBlocks ||= [], r;
		});
	}
	async uploadData(e, t = {}) {
		return K.withSpan("BlockBlobClient-uploadData", t, async (t) => {
			{
				let n;
				return e instanceof Buffer ? n = e : e instanceof ArrayBuffer ? n = Buffer.from(e) : (e = e, n = Buffer.from(e.buffer, e.byteOffset, e.byteLength)), this.uploadSeekableInternal((e, t) => n.slice(e, e + t), n.byteLength, t);
			}
		});
	}
	async uploadBrowserData(e, t = {}) {
		return K.withSpan("BlockBlobClient-uploadBrowserData", t, async (t) => {
			let n = new Blob([e]);
			return this.uploadSeekableInternal((e, t) => n.slice(e, e + t), n.size, t);
		});
	}
	async uploadSeekableInternal(e, t, n = {}) {
		let r = n.blockSize ?? 0;
		if (r < 0 || r > 4194304e3) throw RangeError("blockSize option must be >= 0 and <= 4194304000");
		let i = n.maxSingleShotSize ?? 268435456;
		if (i < 0 || i > 268435456) throw RangeError("maxSingleShotSize option must be >= 0 and <= 268435456");
		if (r === 0) {
			if (t > 2097152e8) throw RangeError(`${t} is too larger to upload to a block blob.`);
			t > i && (r = Math.ceil(t / bl)) < 4194304 && (r = xl);
		}
		return n.blobHTTPHeaders ||= {}, n.conditions ||= {}, K.withSpan("BlockBlobClient-uploadSeekableInternal", n, async (a) => {
			if (t <= i) return assertResponse(await this.upload(e(0, t), t, a));
			let o = Math.floor((t - 1) / r) + 1;
			if (o > 5e4) throw RangeError(`The buffer's size is too big or the BlockSize is too small;the number of blocks must be <= ${bl}`);
			let s = [], c = randomUUID(), l = 0, u = new Batch(n.concurrency);
			for (let i = 0; i < o; i++) u.addOperation(async () => {
				let u = generateBlockID(c, i), d = r * i, f = (i === o - 1 ? t : d + r) - d;
				s.push(u), await this.stageBlock(u, e(d, f), f, {
					abortSignal: n.abortSignal,
					conditions: n.conditions,
					encryptionScope: n.encryptionScope,
					tracingOptions: a.tracingOptions
				}), l += f, n.onProgress && n.onProgress({ loadedBytes: l });
			});
			return await u.do(), this.commitBlockList(s, a);
		});
	}
	async uploadFile(e, t = {}) {
		return K.withSpan("BlockBlobClient-uploadFile", t, async (n) => {
			let r = (await x3(e)).size;
			return this.uploadSeekableInternal((t, n) => () => S3(e, {
				autoClose: !0,
				end: n ? t + n - 1 : 1e400,
				start: t
			}), r, {
				...t,
				tracingOptions: n.tracingOptions
			});
		});
	}
	async uploadStream(e, t = 8388608, n = 5, r = {}) {
		return r.blobHTTPHeaders ||= {}, r.conditions ||= {}, K.withSpan("BlockBlobClient-uploadStream", r, async (i) => {
			let a = 0, o = randomUUID(), s = 0, c = [];
			return await new BufferScheduler(e, t, n, async (e, t) => {
				let n = generateBlockID(o, a);
				c.push(n), a++, await this.stageBlock(n, e, t, {
					customerProvidedKey: r.customerProvidedKey,
					conditions: r.conditions,
					encryptionScope: r.encryptionScope,
					tracingOptions: i.tracingOptions
				}), s += t, r.onProgress && r.onProgress({ loadedBytes: s });
			}, Math.ceil(n / 4 * 3)).do(), assertResponse(await this.commitBlockList(c, {
				...r,
				tracingOptions: i.tracingOptions
			}));
		});
	}
}, E3 = class PageBlobClient extends C3 {
	pageBlobContext;
	constructor(e, t, n, r) {
		let i, a;
		if (r ||= {}, isPipelineLike(t)) a = e, i = t;
		else if (t instanceof StorageSharedKeyCredential || t instanceof AnonymousCredential || isTokenCredential(t)) a = e, r = n, i = newPipeline(t, r);
		else if (!t && typeof t != "string") a = e, i = newPipeline(new AnonymousCredential(), r);
		else if (t && typeof t == "string" && n && typeof n == "string") {
			let o = t, s = n, c = extractConnectionStringParts(e);
			if (c.kind === "AccountConnString") {
				let e = new StorageSharedKeyCredential(c.accountName, c.accountKey);
				a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)), r.proxyOptions || (r.proxyOptions = getDefaultProxySettings(c.proxyUri)), i = newPipeline(e, r);
			} else if (c.kind === "SASConnString") a = appendToURLPath(appendToURLPath(c.url, encodeURIComponent(o)), encodeURIComponent(s)) + "?" + c.accountSas, i = newPipeline(new AnonymousCredential(), r);
			else throw Error("Connection string must be either an Account connection string or a SAS connection string");
		} else throw Error("Expecting non-empty strings for containerName and blobName parameters");
		super(a, i), this.pageBlobContext = this.storageClientContext.pageBlob;
	}
	withSnapshot(e) {
		return new PageBlobClient(setURLParameter(this.url, Sl.Parameters.SNAPSHOT, e.length === 0 ? void 0 : e), this.pipeline);
	}
	async create(e, t = {}) {
		return t.conditions = t.conditions || {}, ensureCpkIfSpecified(t.customerProvidedKey, this.isHttps), K.withSpan("PageBlobClient-create", t, async (n) => assertResponse(await this.pageBlobContext.create(0, e, {
			abortSignal: t.abortSignal,
			blobHttpHeaders: t.blobHTTPHeaders,
			blobSequenceNumber: t.blobSequenceNumber,
			leaseAccessConditions: t.conditions,
			metadata: t.metadata,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			cpkInfo: t.customerProvidedKey,
			encryptionScope: t.encryptionScope,
			immutabilityPolicyExpiry: t.immutabilityPolicy?.expiriesOn,
			immutabilityPolicyMode: t.immutabilityPolicy?.policyMode,
			legalHold: t.legalHold,
			tier: toAccessTier(t.tier),
			blobTagsString: toBlobTagsString(t.tags),
			tracingOptions: n.tracingOptions
		})));
	}
	async createIfNotExists(e, t = {}) {
		return K.withSpan("PageBlobClient-createIfNotExists", t, async (n) => {
			try {
				let r = { ifNoneMatch: "*" }, i = assertResponse(await this.create(e, {
					...t,
					conditions: r,
					tracingOptions: n.tracingOptions
				}));
				return {
					succeeded: !0,
					...i,
					_response: i._response
				};
			} catch (e) {
				if (e.details?.errorCode === "BlobAlreadyExists") return {
					succeeded: !1,
					...e.response?.parsedHeaders,
					_response: e.response
				};
				throw e;
			}
		});
	}
	async uploadPages(e, t, n, r = {}) {
		return r.conditions = r.conditions || {}, ensureCpkIfSpecified(r.customerProvidedKey, this.isHttps), K.withSpan("PageBlobClient-uploadPages", r, async (i) => assertResponse(await this.pageBlobContext.uploadPages(n, e, {
			abortSignal: r.abortSignal,
			leaseAccessConditions: r.conditions,
			modifiedAccessConditions: {
				...r.conditions,
				ifTags: r.conditions?.tagConditions
			},
			requestOptions: { onUploadProgress: r.onProgress },
			range: rangeToString({
				offset: t,
				count: n
			}),
			sequenceNumberAccessConditions: r.conditions,
			transactionalContentMD5: r.transactionalContentMD5,
			transactionalContentCrc64: r.transactionalContentCrc64,
			cpkInfo: r.customerProvidedKey,
			encryptionScope: r.encryptionScope,
			tracingOptions: i.tracingOptions
		})));
	}
	async uploadPagesFromURL(e, t, n, r, i = {}) {
		return i.conditions = i.conditions || {}, i.sourceConditions = i.sourceConditions || {}, ensureCpkIfSpecified(i.customerProvidedKey, this.isHttps), K.withSpan("PageBlobClient-uploadPagesFromURL", i, async (a) => assertResponse(await this.pageBlobContext.uploadPagesFromURL(e, rangeToString({
			offset: t,
			count: r
		}), 0, rangeToString({
			offset: n,
			count: r
		}), {
			abortSignal: i.abortSignal,
			sourceContentMD5: i.sourceContentMD5,
			sourceContentCrc64: i.sourceContentCrc64,
			leaseAccessConditions: i.conditions,
			sequenceNumberAccessConditions: i.conditions,
			modifiedAccessConditions: {
				...i.conditions,
				ifTags: i.conditions?.tagConditions
			},
			sourceModifiedAccessConditions: {
				sourceIfMatch: i.sourceConditions?.ifMatch,
				sourceIfModifiedSince: i.sourceConditions?.ifModifiedSince,
				sourceIfNoneMatch: i.sourceConditions?.ifNoneMatch,
				sourceIfUnmodifiedSince: i.sourceConditions?.ifUnmodifiedSince
			},
			cpkInfo: i.customerProvidedKey,
			encryptionScope: i.encryptionScope,
			copySourceAuthorization: httpAuthorizationToString(i.sourceAuthorization),
			fileRequestIntent: i.sourceShareTokenIntent,
			tracingOptions: a.tracingOptions
		})));
	}
	async clearPages(e = 0, t, n = {}) {
		return n.conditions = n.conditions || {}, K.withSpan("PageBlobClient-clearPages", n, async (r) => assertResponse(await this.pageBlobContext.clearPages(0, {
			abortSignal: n.abortSignal,
			leaseAccessConditions: n.conditions,
			modifiedAccessConditions: {
				...n.conditions,
				ifTags: n.conditions?.tagConditions
			},
			range: rangeToString({
				offset: e,
				count: t
			}),
			sequenceNumberAccessConditions: n.conditions,
			cpkInfo: n.customerProvidedKey,
			encryptionScope: n.encryptionScope,
			tracingOptions: r.tracingOptions
		})));
	}
	async getPageRanges(e = 0, t, n = {}) {
		return n.conditions = n.conditions || {}, K.withSpan("PageBlobClient-getPageRanges", n, async (r) => rangeResponseFromModel(assertResponse(await this.pageBlobContext.getPageRanges({
			abortSignal: n.abortSignal,
			leaseAccessConditions: n.conditions,
			modifiedAccessConditions: {
				...n.conditions,
				ifTags: n.conditions?.tagConditions
			},
			range: rangeToString({
				offset: e,
				count: t
			}),
			tracingOptions: r.tracingOptions
		}))));
	}
	async listPageRangesSegment(e = 0, t, n, r = {}) {
		return K.withSpan("PageBlobClient-getPageRangesSegment", r, async (i) => assertResponse(await this.pageBlobContext.getPageRanges({
			abortSignal: r.abortSignal,
			leaseAccessConditions: r.conditions,
			modifiedAccessConditions: {
				...r.conditions,
				ifTags: r.conditions?.tagConditions
			},
			range: rangeToString({
				offset: e,
				count: t
			}),
			marker: n,
			maxPageSize: r.maxPageSize,
			tracingOptions: i.tracingOptions
		})));
	}
	async *listPageRangeItemSegments(e = 0, t, n, r = {}) {
		let i;
		if (n || n === void 0) do
			i = await this.listPageRangesSegment(e, t, n, r), n = i.continuationToken, yield await i;
		while (n);
	}
	async *listPageRangeItems(e = 0, t, n = {}) {
		let r;
		for await (let i of this.listPageRangeItemSegments(e, t, r, n)) yield* ExtractPageRangeInfoItems(i);
	}
	listPageRanges(e = 0, t, n = {}) {
		n.conditions = n.conditions || {};
		let r = this.listPageRangeItems(e, t, n);
		return {
			next() {
				return r.next();
			},
			[Symbol.asyncIterator]() {
				return this;
			},
			byPage: (r = {}) => this.listPageRangeItemSegments(e, t, r.continuationToken, {
				maxPageSize: r.maxPageSize,
				...n
			})
		};
	}
	async getPageRangesDiff(e, t, n, r = {}) {
		return r.conditions = r.conditions || {}, K.withSpan("PageBlobClient-getPageRangesDiff", r, async (i) => rangeResponseFromModel(assertResponse(await this.pageBlobContext.getPageRangesDiff({
			abortSignal: r.abortSignal,
			leaseAccessConditions: r.conditions,
			modifiedAccessConditions: {
				...r.conditions,
				ifTags: r.conditions?.tagConditions
			},
			prevsnapshot: n,
			range: rangeToString({
				offset: e,
				count: t
			}),
			tracingOptions: i.tracingOptions
		}))));
	}
	async listPageRangesDiffSegment(e, t, n, r, i = {}) {
		return K.withSpan("PageBlobClient-getPageRangesDiffSegment", i, async (a) => assertResponse(await this.pageBlobContext.getPageRangesDiff({
			abortSignal: i?.abortSignal,
			leaseAccessConditions: i?.conditions,
			modifiedAccessConditions: {
				...i?.conditions,
				ifTags: i?.conditions?.tagConditions
			},
			prevsnapshot: n,
			range: rangeToString({
				offset: e,
				count: t
			}),
			marker: r,
			maxPageSize: i?.maxPageSize,
			tracingOptions: a.tracingOptions
		})));
	}
	async *listPageRangeDiffItemSegments(e, t, n, r, i) {
		let a;
		if (r || r === void 0) do
			a = await this.listPageRangesDiffSegment(e, t, n, r, i), r = a.continuationToken, yield await a;
		while (r);
	}
	async *listPageRangeDiffItems(e, t, n, r) {
		let i;
		for await (let a of this.listPageRangeDiffItemSegments(e, t, n, i, r)) yield* ExtractPageRangeInfoItems(a);
	}
	listPageRangesDiff(e, t, n, r = {}) {
		r.conditions = r.conditions || {};
		let i = this.listPageRangeDiffItems(e, t, n, { ...r });
		return {
			next() {
				return i.next();
			},
			[Symbol.asyncIterator]() {
				return this;
			},
			byPage: (i = {}) => this.listPageRangeDiffItemSegments(e, t, n, i.continuationToken, {
				maxPageSize: i.maxPageSize,
				...r
			})
		};
	}
	async getPageRangesDiffForManagedDisks(e, t, n, r = {}) {
		return r.conditions = r.conditions || {}, K.withSpan("PageBlobClient-GetPageRangesDiffForManagedDisks", r, async (i) => rangeResponseFromModel(assertResponse(await this.pageBlobContext.getPageRangesDiff({
			abortSignal: r.abortSignal,
			leaseAccessConditions: r.conditions,
			modifiedAccessConditions: {
				...r.conditions,
				ifTags: r.conditions?.tagConditions
			},
			prevSnapshotUrl: n,
			range: rangeToString({
				offset: e,
				count: t
			}),
			tracingOptions: i.tracingOptions
		}))));
	}
	async resize(e, t = {}) {
		return t.conditions = t.conditions || {}, K.withSpan("PageBlobClient-resize", t, async (n) => assertResponse(await this.pageBlobContext.resize(e, {
			abortSignal: t.abortSignal,
			leaseAccessConditions: t.conditions,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			encryptionScope: t.encryptionScope,
			tracingOptions: n.tracingOptions
		})));
	}
	async updateSequenceNumber(e, t, n = {}) {
		return n.conditions = n.conditions || {}, K.withSpan("PageBlobClient-updateSequenceNumber", n, async (r) => assertResponse(await this.pageBlobContext.updateSequenceNumber(e, {
			abortSignal: n.abortSignal,
			blobSequenceNumber: t,
			leaseAccessConditions: n.conditions,
			modifiedAccessConditions: {
				...n.conditions,
				ifTags: n.conditions?.tagConditions
			},
			tracingOptions: r.tracingOptions
		})));
	}
	async startCopyIncremental(e, t = {}) {
		return K.withSpan("PageBlobClient-startCopyIncremental", t, async (n) => assertResponse(await this.pageBlobContext.copyIncremental(e, {
			abortSignal: t.abortSignal,
			modifiedAccessConditions: {
				...t.conditions,
				ifTags: t.conditions?.tagConditions
			},
			tracingOptions: n.tracingOptions
		})));
	}
}, InvalidResponseError = class extends Error {
	constructor(e) {
		super(e), this.name = "InvalidResponseError";
	}
}, NetworkError = class extends Error {
	constructor(e) {
		let t = `Unable to make request: ${e}
If you are using self-hosted runners, please make sure your runner has access to all GitHub endpoints: https://docs.github.com/en/actions/hosting-your-own-runners/managing-self-hosted-runners/about-self-hosted-runners#communication-between-self-hosted-runners-and-github`;
		super(t), this.code = e, this.name = "NetworkError";
	}
};
NetworkError.isNetworkErrorCode = (e) => e ? [
	"ECONNRESET",
	"ENOTFOUND",
	"ETIMEDOUT",
	"ECONNREFUSED",
	"EHOSTUNREACH"
].includes(e) : !1;
var UsageError = class extends Error {
	constructor() {
		super("Cache storage quota has been hit. Unable to upload any new cache entries.\nMore info on storage limits: https://docs.github.com/en/billing/managing-billing-for-github-actions/about-billing-for-github-actions#calculating-minute-and-storage-spending"), this.name = "UsageError";
	}
};
UsageError.isUsageErrorMessage = (e) => e ? e.includes("insufficient usage") : !1;
var RateLimitError = class extends Error {
	constructor(e) {
		super(e), this.name = "RateLimitError";
	}
}, __awaiter$6 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, UploadProgress = class {
	constructor(e) {
		this.contentLength = e, this.sentBytes = 0, this.displayedComplete = !1, this.startTime = Date.now();
	}
	setSentBytes(e) {
		this.sentBytes = e;
	}
	getTransferredBytes() {
		return this.sentBytes;
	}
	isDone() {
		return this.getTransferredBytes() === this.contentLength;
	}
	display() {
		if (this.displayedComplete) return;
		let e = this.sentBytes, t = (100 * (e / this.contentLength)).toFixed(1), n = Date.now() - this.startTime, r = (e / 1048576 / (n / 1e3)).toFixed(1);
		d(`Sent ${e} of ${this.contentLength} (${t}%), ${r} MBs/sec`), this.isDone() && (this.displayedComplete = !0);
	}
	onProgress() {
		return (e) => {
			this.setSentBytes(e.loadedBytes);
		};
	}
	startDisplayTimer(e = 1e3) {
		let displayCallback = () => {
			this.display(), this.isDone() || (this.timeoutHandle = setTimeout(displayCallback, e));
		};
		this.timeoutHandle = setTimeout(displayCallback, e);
	}
	stopDisplayTimer() {
		this.timeoutHandle &&= (clearTimeout(this.timeoutHandle), void 0), this.display();
	}
};
function uploadCacheArchiveSDK(e, t, n) {
	return __awaiter$6(this, void 0, void 0, function* () {
		let r = new C3(e), i = r.getBlockBlobClient(), a = new UploadProgress(n?.archiveSizeBytes ?? 0), o = {
			blockSize: n?.uploadChunkSize,
			concurrency: n?.uploadConcurrency,
			maxSingleShotSize: 0x8000000,
			onProgress: a.onProgress()
		};
		try {
			a.startDisplayTimer(), m(`BlobClient: ${r.name}:${r.accountName}:${r.containerName}`);
			let e = yield i.uploadFile(t, o);
			if (e._response.status >= 400) throw new InvalidResponseError(`uploadCacheArchiveSDK: upload failed with status code ${e._response.status}`);
			return e;
		} catch (e) {
			throw f(`uploadCacheArchiveSDK: internal error uploading cache archive: ${e.message}`), e;
		} finally {
			a.stopDisplayTimer();
		}
	});
}
// node_modules/@actions/cache/lib/internal/requestUtils.js
var __awaiter$5 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
};
function isSuccessStatusCode(e) {
	return e ? e >= 200 && e < 300 : !1;
}
function isServerErrorStatusCode(e) {
	return !e || e >= 500;
}
function isRetryableStatusCode(e) {
	return e ? [
		c.BadGateway,
		c.ServiceUnavailable,
		c.GatewayTimeout
	].includes(e) : !1;
}
function sleep(e) {
	return __awaiter$5(this, void 0, void 0, function* () {
		return new Promise((t) => setTimeout(t, e));
	});
}
function retry(e, t, n) {
	return __awaiter$5(this, arguments, void 0, function* (e, t, n, r = 2, i = fi, a = void 0) {
		let o = "", s = 1;
		for (; s <= r;) {
			let c, l, u = !1;
			try {
				c = yield t();
			} catch (e) {
				a && (c = a(e)), u = !0, o = e.message;
			}
			if (c && (l = n(c), !isServerErrorStatusCode(l))) return c;
			if (l && (u = isRetryableStatusCode(l), o = `Cache service responded with ${l}`), m(`${e} - Attempt ${s} of ${r} failed with error: ${o}`), !u) {
				m(`${e} - Error is not retryable`);
				break;
			}
			yield sleep(i), s++;
		}
		throw Error(`${e} failed: ${o}`);
	});
}
function retryTypedResponse(e, t) {
	return __awaiter$5(this, arguments, void 0, function* (e, t, n = 2, r = fi) {
		return yield retry(e, t, (e) => e.statusCode, n, r, (e) => {
			if (e instanceof o) return {
				statusCode: e.statusCode,
				result: null,
				headers: {},
				error: e
			};
		});
	});
}
function retryHttpClientResponse(e, t) {
	return __awaiter$5(this, arguments, void 0, function* (e, t, n = 2, r = fi) {
		return yield retry(e, t, (e) => e.message.statusCode, n, r);
	});
}
// node_modules/@actions/cache/lib/internal/downloadUtils.js
var __awaiter$4 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, DownloadProgress = class {
	constructor(e) {
		this.contentLength = e, this.segmentIndex = 0, this.segmentSize = 0, this.segmentOffset = 0, this.receivedBytes = 0, this.displayedComplete = !1, this.startTime = Date.now();
	}
	nextSegment(e) {
		this.segmentOffset += this.segmentSize, this.segmentIndex += 1, this.segmentSize = e, this.receivedBytes = 0, m(`Downloading segment at offset ${this.segmentOffset} with length ${this.segmentSize}...`);
	}
	setReceivedBytes(e) {
		this.receivedBytes = e;
	}
	getTransferredBytes() {
		return this.segmentOffset + this.receivedBytes;
	}
	isDone() {
		return this.getTransferredBytes() === this.contentLength;
	}
	display() {
		if (this.displayedComplete) return;
		let e = this.segmentOffset + this.receivedBytes, t = (100 * (e / this.contentLength)).toFixed(1), n = Date.now() - this.startTime, r = (e / 1048576 / (n / 1e3)).toFixed(1);
		d(`Received ${e} of ${this.contentLength} (${t}%), ${r} MBs/sec`), this.isDone() && (this.displayedComplete = !0);
	}
	onProgress() {
		return (e) => {
			this.setReceivedBytes(e.loadedBytes);
		};
	}
	startDisplayTimer(e = 1e3) {
		let displayCallback = () => {
			this.display(), this.isDone() || (this.timeoutHandle = setTimeout(displayCallback, e));
		};
		this.timeoutHandle = setTimeout(displayCallback, e);
	}
	stopDisplayTimer() {
		this.timeoutHandle &&= (clearTimeout(this.timeoutHandle), void 0), this.display();
	}
};
function downloadCacheHttpClient(e, t) {
	return __awaiter$4(this, void 0, void 0, function* () {
		let n = x.createWriteStream(t), r = new s("actions/cache"), i = yield retryHttpClientResponse("downloadCache", () => __awaiter$4(this, void 0, void 0, function* () {
			return r.get(e);
		}));
		i.message.socket.setTimeout(pi, () => {
			i.message.destroy(), m(`Aborting download, socket timed out after ${pi} ms`);
		}), yield function(e, t) {
			return __awaiter$4(this, void 0, void 0, function* () {
				yield re.promisify(me.pipeline)(e.message, t);
			});
		}(i, n);
		let a = i.message.headers["content-length"];
		if (a) {
			let e = parseInt(a), n = getArchiveFileSizeInBytes(t);
			if (n !== e) throw Error(`Incomplete download. Expected file size: ${e}, actual file size: ${n}`);
		} else m("Unable to validate download, no Content-Length header");
	});
}
function downloadCacheHttpClientConcurrent(e, t, n) {
	return __awaiter$4(this, void 0, void 0, function* () {
		let r = yield x.promises.open(t, "w"), i = new s("actions/cache", void 0, {
			socketTimeout: n.timeoutInMs,
			keepAlive: !0
		});
		try {
			let t = (yield retryHttpClientResponse("downloadCacheMetadata", () => __awaiter$4(this, void 0, void 0, function* () {
				return yield i.request("HEAD", e, null, {});
			}))).message.headers["content-length"];
			if (t == null) throw Error("Content-Length not found on blob response");
			let a = parseInt(t);
			if (Number.isNaN(a)) throw Error(`Could not interpret Content-Length: ${a}`);
			let o = [], s = 4194304;
			for (let t = 0; t < a; t += s) {
				let n = Math.min(s, a - t);
				o.push({
					offset: t,
					promiseGetter: () => __awaiter$4(this, void 0, void 0, function* () {
						return yield downloadSegmentRetry(i, e, t, n);
					})
				});
			}
			o.reverse();
			let c = 0, l = 0, u = new DownloadProgress(a);
			u.startDisplayTimer();
			let d = u.onProgress(), f = [], p, waitAndWrite = () => __awaiter$4(this, void 0, void 0, function* () {
				let e = yield Promise.race(Object.values(f));
				yield r.write(e.buffer, 0, e.count, e.offset), c--, delete f[e.offset], l += e.count, d({ loadedBytes: l });
			});
			for (; p = o.pop();) f[p.offset] = p.promiseGetter(), ++c >= (n.downloadConcurrency ?? 10) && (yield waitAndWrite());
			for (; c > 0;) yield waitAndWrite();
		} finally {
			i.dispose(), yield r.close();
		}
	});
}
function downloadSegmentRetry(e, t, n, r) {
	return __awaiter$4(this, void 0, void 0, function* () {
		let i = 0;
		for (;;) try {
			let i = yield promiseWithTimeout(3e4, downloadSegment(e, t, n, r));
			if (typeof i == "string") throw Error("downloadSegmentRetry failed due to timeout");
			return i;
		} catch (e) {
			if (i >= 5) throw e;
			i++;
		}
	});
}
function downloadSegment(e, t, n, r) {
	return __awaiter$4(this, void 0, void 0, function* () {
		let i = yield retryHttpClientResponse("downloadCachePart", () => __awaiter$4(this, void 0, void 0, function* () {
			return yield e.get(t, { Range: `bytes=${n}-${n + r - 1}` });
		}));
		if (!i.readBodyBuffer) throw Error("Expected HttpClientResponse to implement readBodyBuffer");
		return {
			offset: n,
			count: r,
			buffer: yield i.readBodyBuffer()
		};
	});
}
function downloadCacheStorageSDK(e, t, n) {
	return __awaiter$4(this, void 0, void 0, function* () {
		let r = new T3(e, void 0, { retryOptions: { tryTimeoutInMs: n.timeoutInMs } }), i = (yield r.getProperties()).contentLength ?? -1;
		if (i < 0) m("Unable to determine content length, downloading file with http-client..."), yield downloadCacheHttpClient(e, t);
		else {
			let e = Math.min(0x8000000, le.constants.MAX_LENGTH), a = new DownloadProgress(i), o = x.openSync(t, "w");
			try {
				a.startDisplayTimer();
				let t = new AbortController(), s = t.signal;
				for (; !a.isDone();) {
					let c = a.segmentOffset + a.segmentSize, l = Math.min(e, i - c);
					a.nextSegment(l);
					let u = yield promiseWithTimeout(n.segmentTimeoutInMs || 36e5, r.downloadToBuffer(c, l, {
						abortSignal: s,
						concurrency: n.downloadConcurrency,
						onProgress: a.onProgress()
					}));
					if (u === "timeout") throw t.abort(), Error("Aborting cache download as the download time exceeded the timeout.");
					Buffer.isBuffer(u) && x.writeFileSync(o, u);
				}
			} finally {
				a.stopDisplayTimer(), x.closeSync(o);
			}
		}
	});
}
const promiseWithTimeout = (e, t) => __awaiter$4(void 0, void 0, void 0, function* () {
	let n, r = new Promise((t) => {
		n = setTimeout(() => t("timeout"), e);
	});
	return Promise.race([t, r]).then((e) => (clearTimeout(n), e));
});
// node_modules/@actions/cache/lib/options.js
function getUploadOptions(e) {
	let t = {
		useAzureSdk: !1,
		uploadConcurrency: 4,
		uploadChunkSize: 33554432
	};
	return e && (typeof e.useAzureSdk == "boolean" && (t.useAzureSdk = e.useAzureSdk), typeof e.uploadConcurrency == "number" && (t.uploadConcurrency = e.uploadConcurrency), typeof e.uploadChunkSize == "number" && (t.uploadChunkSize = e.uploadChunkSize)), t.uploadConcurrency = isNaN(Number(process.env.CACHE_UPLOAD_CONCURRENCY)) ? t.uploadConcurrency : Math.min(32, Number(process.env.CACHE_UPLOAD_CONCURRENCY)), t.uploadChunkSize = isNaN(Number(process.env.CACHE_UPLOAD_CHUNK_SIZE)) ? t.uploadChunkSize : Math.min(0x8000000, Number(process.env.CACHE_UPLOAD_CHUNK_SIZE) * 1024 * 1024), m(`Use Azure SDK: ${t.useAzureSdk}`), m(`Upload concurrency: ${t.uploadConcurrency}`), m(`Upload chunk size: ${t.uploadChunkSize}`), t;
}
function getDownloadOptions(e) {
	let t = {
		useAzureSdk: !1,
		concurrentBlobDownloads: !0,
		downloadConcurrency: 8,
		timeoutInMs: 3e4,
		segmentTimeoutInMs: 6e5,
		lookupOnly: !1
	};
	e && (typeof e.useAzureSdk == "boolean" && (t.useAzureSdk = e.useAzureSdk), typeof e.concurrentBlobDownloads == "boolean" && (t.concurrentBlobDownloads = e.concurrentBlobDownloads), typeof e.downloadConcurrency == "number" && (t.downloadConcurrency = e.downloadConcurrency), typeof e.timeoutInMs == "number" && (t.timeoutInMs = e.timeoutInMs), typeof e.segmentTimeoutInMs == "number" && (t.segmentTimeoutInMs = e.segmentTimeoutInMs), typeof e.lookupOnly == "boolean" && (t.lookupOnly = e.lookupOnly));
	let n = process.env.SEGMENT_DOWNLOAD_TIMEOUT_MINS;
	return n && !isNaN(Number(n)) && isFinite(Number(n)) && (t.segmentTimeoutInMs = Number(n) * 60 * 1e3), m(`Use Azure SDK: ${t.useAzureSdk}`), m(`Download concurrency: ${t.downloadConcurrency}`), m(`Request timeout (ms): ${t.timeoutInMs}`), m(`Cache segment download timeout mins env var: ${process.env.SEGMENT_DOWNLOAD_TIMEOUT_MINS}`), m(`Segment download timeout (ms): ${t.segmentTimeoutInMs}`), m(`Lookup only: ${t.lookupOnly}`), t;
}
// node_modules/@actions/cache/lib/internal/config.js
function isGhes() {
	let e = new URL(process.env.GITHUB_SERVER_URL || "https://github.com").hostname.trimEnd().toUpperCase(), t = e === "GITHUB.COM", n = e.endsWith(".GHE.COM"), r = e.endsWith(".LOCALHOST");
	return !t && !n && !r;
}
function getCacheServiceVersion() {
	return isGhes() ? "v1" : process.env.ACTIONS_CACHE_SERVICE_V2 ? "v2" : "v1";
}
const e6 = [
	"none",
	"read",
	"write",
	"write-only"
];
function getCacheMode() {
	return (process.env.ACTIONS_CACHE_MODE || "").trim().toLowerCase();
}
function getCacheServiceURL() {
	let e = getCacheServiceVersion();
	switch (e) {
		case "v1": return process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL || "";
		case "v2": return process.env.ACTIONS_RESULTS_URL || "";
		default: throw Error(`Unsupported cache service version: ${e}`);
	}
}
// node_modules/@actions/cache/package.json
var t6 = n(((e, t) => {
	t.exports = {
		name: "@actions/cache",
		version: "6.3.0",
		description: "Actions cache lib",
		keywords: [
			"github",
			"actions",
			"cache"
		],
		homepage: "https://github.com/actions/toolkit/tree/main/packages/cache",
		license: "MIT",
		type: "module",
		main: "lib/cache.js",
		types: "lib/cache.d.ts",
		exports: { ".": {
			types: "./lib/cache.d.ts",
			import: "./lib/cache.js"
		} },
		directories: {
			lib: "lib",
			test: "__tests__"
		},
		files: ["lib", "!.DS_Store"],
		publishConfig: { access: "public" },
		repository: {
			type: "git",
			url: "git+https://github.com/actions/toolkit.git",
			directory: "packages/cache"
		},
		scripts: {
			"audit-moderate": "npm install && npm audit --json --audit-level=moderate > audit.json",
			test: "echo \"Error: run tests from root\" && exit 1",
			tsc: "tsc && cp src/internal/shared/package-version.cjs lib/internal/shared/"
		},
		bugs: { url: "https://github.com/actions/toolkit/issues" },
		dependencies: {
			"@actions/core": "^3.0.1",
			"@actions/exec": "^3.0.0",
			"@actions/glob": "^0.7.0",
			"@actions/http-client": "^4.0.1",
			"@actions/io": "^3.0.2",
			"@azure/core-rest-pipeline": "~1.23.0",
			"@azure/storage-blob": "~12.31.0",
			"@protobuf-ts/runtime-rpc": "^2.11.1",
			semver: "^7.8.5"
		},
		devDependencies: {
			"@protobuf-ts/plugin": "^2.11.1",
			"@types/node": "^25.9.8",
			"@types/semver": "^7.8.0",
			typescript: "^5.9.3"
		},
		overrides: {
			"uri-js": "npm:uri-js-replace@^1.0.1",
			"node-fetch": "^3.3.2"
		}
	};
})), n6 = n(((e, t) => {
	t.exports = { version: t6().version };
}))();
function getUserAgentString() {
	return `@actions/cache-${n6.version}`;
}
// node_modules/@actions/cache/lib/internal/cacheHttpClient.js
var __awaiter$3 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
};
function getCacheApiUrl(e) {
	let t = getCacheServiceURL();
	if (!t) throw Error("Cache Service Url not found, unable to restore cache.");
	let n = `${t}_apis/artifactcache/${e}`;
	return m(`Resource Url: ${n}`), n;
}
function createHttpClient() {
	let e = process.env.ACTIONS_RUNTIME_TOKEN || "", t = new u(e);
	return new s(getUserAgentString(), [t], { headers: { Accept: "application/json;api-version=6.0-preview.1" } });
}
function getCacheEntry(e, t, n) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let r = createHttpClient(), i = getCacheVersion(t, n?.compressionMethod, n?.enableCrossOsArchive), a = `cache?keys=${encodeURIComponent(e.join(","))}&version=${i}`, o = yield retryTypedResponse("getCacheEntry", () => __awaiter$3(this, void 0, void 0, function* () {
			return r.getJson(getCacheApiUrl(a));
		}));
		if (o.statusCode === 204) return h() && (yield printCachesListForDiagnostics(e[0], r, i)), null;
		if (!isSuccessStatusCode(o.statusCode)) {
			let e = o.error?.message;
			throw e?.includes("cache read denied:") ? Error(e) : Error(`Cache service responded with ${o.statusCode}`);
		}
		let s = o.result, c = s?.archiveLocation;
		if (!c) throw Error("Cache not found.");
		return v(c), m("Cache Result:"), m(JSON.stringify(s)), s;
	});
}
function printCachesListForDiagnostics(e, t, n) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let r = `caches?key=${encodeURIComponent(e)}`, i = yield retryTypedResponse("listCache", () => __awaiter$3(this, void 0, void 0, function* () {
			return t.getJson(getCacheApiUrl(r));
		}));
		if (i.statusCode === 200) {
			let t = i.result, r = t?.totalCount;
			if (r && r > 0) {
				m(`No matching cache found for cache key '${e}', version '${n} and scope ${process.env.GITHUB_REF}. There exist one or more cache(s) with similar key but they have different version or scope. See more info on cache matching here: https://docs.github.com/en/actions/using-workflows/caching-dependencies-to-speed-up-workflows#matching-a-cache-key 
Other caches with similar key:`);
				for (let e of t?.artifactCaches || []) m(`Cache Key: ${e?.cacheKey}, Cache Version: ${e?.cacheVersion}, Cache Scope: ${e?.scope}, Cache Created: ${e?.creationTime}`);
			}
		}
	});
}
function downloadCache(e, t, n) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let r = new ee(e), i = getDownloadOptions(n);
		r.hostname.endsWith(".blob.core.windows.net") ? i.useAzureSdk ? yield downloadCacheStorageSDK(e, t, i) : i.concurrentBlobDownloads ? yield downloadCacheHttpClientConcurrent(e, t, i) : yield downloadCacheHttpClient(e, t) : yield downloadCacheHttpClient(e, t);
	});
}
function reserveCache(e, t, n) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let r = createHttpClient(), i = {
			key: e,
			version: getCacheVersion(t, n?.compressionMethod, n?.enableCrossOsArchive),
			cacheSize: n?.cacheSize
		};
		return yield retryTypedResponse("reserveCache", () => __awaiter$3(this, void 0, void 0, function* () {
			return r.postJson(getCacheApiUrl("caches"), i);
		}));
	});
}
function getContentRange(e, t) {
	return `bytes ${e}-${t}/*`;
}
function uploadChunk(e, t, n, r, i) {
	return __awaiter$3(this, void 0, void 0, function* () {
		m(`Uploading chunk of size ${i - r + 1} bytes at offset ${r} with content range: ${getContentRange(r, i)}`);
		let a = {
			"Content-Type": "application/octet-stream",
			"Content-Range": getContentRange(r, i)
		}, o = yield retryHttpClientResponse(`uploadChunk (start: ${r}, end: ${i})`, () => __awaiter$3(this, void 0, void 0, function* () {
			return e.sendStream("PATCH", t, n(), a);
		}));
		if (!isSuccessStatusCode(o.message.statusCode)) throw Error(`Cache service responded with ${o.message.statusCode} during upload chunk.`);
	});
}
function uploadFile(e, t, n, r) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let i = getArchiveFileSizeInBytes(n), a = getCacheApiUrl(`caches/${t.toString()}`), o = x.openSync(n, "r"), s = getUploadOptions(r), c = assertDefined("uploadConcurrency", s.uploadConcurrency), l = assertDefined("uploadChunkSize", s.uploadChunkSize), u = [...Array(c).keys()];
		m("Awaiting all uploads");
		let d = 0;
		try {
			yield Promise.all(u.map(() => __awaiter$3(this, void 0, void 0, function* () {
				for (; d < i;) {
					let t = Math.min(i - d, l), r = d, s = d + t - 1;
					d += l, yield uploadChunk(e, a, () => x.createReadStream(n, {
						fd: o,
						start: r,
						end: s,
						autoClose: !1
					}).on("error", (e) => {
						throw Error(`Cache upload failed because file read failed with ${e.message}`);
					}), r, s);
				}
			})));
		} finally {
			x.closeSync(o);
		}
	});
}
function commitCache(e, t, n) {
	return __awaiter$3(this, void 0, void 0, function* () {
		let r = { size: n };
		return yield retryTypedResponse("commitCache", () => __awaiter$3(this, void 0, void 0, function* () {
			return e.postJson(getCacheApiUrl(`caches/${t.toString()}`), r);
		}));
	});
}
function saveCache$1(e, t, n, r) {
	return __awaiter$3(this, void 0, void 0, function* () {
		if (getUploadOptions(r).useAzureSdk) {
			if (!n) throw Error("Azure Storage SDK can only be used when a signed URL is provided.");
			yield uploadCacheArchiveSDK(n, t, r);
		} else {
			let n = createHttpClient();
			m("Upload cache"), yield uploadFile(n, e, t, r), m("Commiting cache");
			let i = getArchiveFileSizeInBytes(t);
			d(`Cache Size: ~${Math.round(i / 1048576)} MB (${i} B)`);
			let a = yield commitCache(n, e, i);
			if (!isSuccessStatusCode(a.statusCode)) throw Error(`Cache service responded with ${a.statusCode} during commit cache.`);
			d("Cache saved successfully");
		}
	});
}
// node_modules/@protobuf-ts/runtime/build/es2015/json-typings.js
function typeofJsonValue(e) {
	let t = typeof e;
	if (t == "object") {
		if (Array.isArray(e)) return "array";
		if (e === null) return "null";
	}
	return t;
}
function isJsonObject(e) {
	return typeof e == "object" && !!e && !Array.isArray(e);
}
// node_modules/@protobuf-ts/runtime/build/es2015/base64.js
let r6 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""), i6 = [];
for (let e = 0; e < r6.length; e++) i6[r6[e].charCodeAt(0)] = e;
i6[45] = r6.indexOf("+"), i6[95] = r6.indexOf("/");
function base64decode(e) {
	let t = e.length * 3 / 4;
	e[e.length - 2] == "=" ? t -= 2 : e[e.length - 1] == "=" && --t;
	let n = new Uint8Array(t), r = 0, i = 0, a, o = 0;
	for (let t = 0; t < e.length; t++) {
		if ((a = i6[e.charCodeAt(t)]) === void 0) switch (e[t]) {
			case "=": i = 0;
			case "\n":
			case "\r":
			case "	":
			case " ": continue;
			default: throw Error("invalid base64 string.");
		}
		switch (i) {
			case 0:
				o = a, i = 1;
				break;
			case 1:
				n[r++] = o << 2 | (a & 48) >> 4, o = a, i = 2;
				break;
			case 2:
				n[r++] = (o & 15) << 4 | (a & 60) >> 2, o = a, i = 3;
				break;
			case 3: n[r++] = (o & 3) << 6 | a, i = 0;
		}
	}
	if (i == 1) throw Error("invalid base64 string.");
	return n.subarray(0, r);
}
function base64encode(e) {
	let t = "", n = 0, r, i = 0;
	for (let a = 0; a < e.length; a++) switch (r = e[a], n) {
		case 0:
			t += r6[r >> 2], i = (r & 3) << 4, n = 1;
			break;
		case 1:
			t += r6[i | r >> 4], i = (r & 15) << 2, n = 2;
			break;
		case 2: t += r6[i | r >> 6], t += r6[r & 63], n = 0;
	}
	return n && (t += r6[i], t += "=", n == 1 && (t += "=")), t;
}
// node_modules/@protobuf-ts/runtime/build/es2015/binary-format-contract.js
var Y;
{
	let e = Y ||= {};
	e.symbol = Symbol.for("protobuf-ts/unknown"), e.onRead = (t, n, r, i, a) => {
		(is(n) ? n[e.symbol] : n[e.symbol] = []).push({
			no: r,
			wireType: i,
			data: a
		});
	}, e.onWrite = (t, n, r) => {
		for (let { no: t, wireType: i, data: a } of e.list(n)) r.tag(t, i).raw(a);
	}, e.list = (t, n) => {
		if (is(t)) {
			let r = t[e.symbol];
			return n ? r.filter((e) => e.no == n) : r;
		}
		return [];
	}, e.last = (t, n) => e.list(t, n).slice(-1)[0];
	let is = (t) => t && Array.isArray(t[e.symbol]);
}
var X;
{
	let e = X ||= {};
	e[e.Varint = 0] = "Varint", e[e.Bit64 = 1] = "Bit64", e[e.LengthDelimited = 2] = "LengthDelimited", e[e.StartGroup = 3] = "StartGroup", e[e.EndGroup = 4] = "EndGroup", e[e.Bit32 = 5] = "Bit32";
}
// node_modules/@protobuf-ts/runtime/build/es2015/goog-varint.js
function varint64read() {
	let e = 0, t = 0;
	for (let n = 0; n < 28; n += 7) {
		let r = this.buf[this.pos++];
		if (e |= (r & 127) << n, !(r & 128)) return this.assertBounds(), [e, t];
	}
	let n = this.buf[this.pos++];
	if (e |= (n & 15) << 28, t = (n & 112) >> 4, !(n & 128)) return this.assertBounds(), [e, t];
	for (let n = 3; n <= 31; n += 7) {
		let r = this.buf[this.pos++];
		if (t |= (r & 127) << n, !(r & 128)) return this.assertBounds(), [e, t];
	}
	throw Error("invalid varint");
}
function varint64write(e, t, n) {
	for (let r = 0; r < 28; r += 7) {
		let i = e >>> r, a = !(!(i >>> 7) && t == 0), o = (a ? i | 128 : i) & 255;
		if (n.push(o), !a) return;
	}
	let r = e >>> 28 & 15 | (t & 7) << 4, i = !!(t >> 3);
	if (n.push((i ? r | 128 : r) & 255), i) {
		for (let e = 3; e < 31; e += 7) {
			let r = t >>> e, i = !!(r >>> 7), a = (i ? r | 128 : r) & 255;
			if (n.push(a), !i) return;
		}
		n.push(t >>> 31 & 1);
	}
}
const a6 = 4294967296;
function int64fromString(e) {
	let t = e[0] == "-";
	t && (e = e.slice(1));
	let n = 1e6, r = 0, i = 0;
	function add1e6digit(t, a) {
		let o = Number(e.slice(t, a));
		i *= n, (r = r * n + o) >= a6 && (i += r / a6 | 0, r %= a6);
	}
	return add1e6digit(-24, -18), add1e6digit(-18, -12), add1e6digit(-12, -6), add1e6digit(-6), [
		t,
		r,
		i
	];
}
function int64toString(e, t) {
	if (t >>> 0 <= 2097151) return "" + (a6 * t + (e >>> 0));
	let n = e & 0xffffff, r = (e >>> 24 | t << 8) >>> 0 & 0xffffff, i = t >> 16 & 65535, a = n + r * 6777216 + i * 6710656, o = r + i * 8147497, s = i * 2, c = 1e7;
	a >= c && (o += Math.floor(a / c), a %= c), o >= c && (s += Math.floor(o / c), o %= c);
	function decimalFrom1e7(e, t) {
		let n = e ? String(e) : "";
		return t ? "0000000".slice(n.length) + n : n;
	}
	return decimalFrom1e7(s, 0) + decimalFrom1e7(o, s) + decimalFrom1e7(a, 1);
}
function varint32write(e, t) {
	if (e >= 0) {
		for (; e > 127;) t.push(e & 127 | 128), e >>>= 7;
		t.push(e);
	} else {
		for (let n = 0; n < 9; n++) t.push(e & 127 | 128), e >>= 7;
		t.push(1);
	}
}
function varint32read() {
	let e = this.buf[this.pos++], t = e & 127;
	if (!(e & 128) || (e = this.buf[this.pos++], t |= (e & 127) << 7, !(e & 128)) || (e = this.buf[this.pos++], t |= (e & 127) << 14, !(e & 128)) || (e = this.buf[this.pos++], t |= (e & 127) << 21, !(e & 128))) return this.assertBounds(), t;
	e = this.buf[this.pos++], t |= (e & 15) << 28;
	for (let t = 5; e & 128 && t < 10; t++) e = this.buf[this.pos++];
	if (e & 128) throw Error("invalid varint");
	return this.assertBounds(), t >>> 0;
}
// node_modules/@protobuf-ts/runtime/build/es2015/pb-long.js
let Z;
{
	let e = new DataView(new ArrayBuffer(8));
	Z = globalThis.BigInt !== void 0 && typeof e.getBigInt64 == "function" && typeof e.getBigUint64 == "function" && typeof e.setBigInt64 == "function" && typeof e.setBigUint64 == "function" ? {
		MIN: BigInt("-9223372036854775808"),
		MAX: BigInt("9223372036854775807"),
		UMIN: BigInt("0"),
		UMAX: BigInt("18446744073709551615"),
		C: BigInt,
		V: e
	} : void 0;
}
function assertBi(e) {
	if (!e) throw Error("BigInt unavailable, see https://github.com/timostamm/protobuf-ts/blob/v1.0.8/MANUAL.md#bigint-support");
}
const o6 = /^-?[0-9]+$/, s6 = 4294967296, c6 = 0x80000000;
var SharedPbLong = class {
	constructor(e, t) {
		this.lo = e | 0, this.hi = t | 0;
	}
	isZero() {
		return this.lo == 0 && this.hi == 0;
	}
	toNumber() {
		let e = this.hi * s6 + (this.lo >>> 0);
		if (!Number.isSafeInteger(e)) throw Error("cannot convert to safe number");
		return e;
	}
}, l6 = class PbULong extends SharedPbLong {
	static from(e) {
		if (Z) switch (typeof e) {
			case "string":
				if (e == "0") return this.ZERO;
				if (e == "") throw Error("string is no integer");
				e = Z.C(e);
			case "number":
				if (e === 0) return this.ZERO;
				e = Z.C(e);
			case "bigint":
				if (!e) return this.ZERO;
				if (e < Z.UMIN) throw Error("signed value for ulong");
				if (e > Z.UMAX) throw Error("ulong too large");
				return Z.V.setBigUint64(0, e, !0), new PbULong(Z.V.getInt32(0, !0), Z.V.getInt32(4, !0));
		}
		else switch (typeof e) {
			case "string":
				if (e == "0") return this.ZERO;
				if (e = e.trim(), !o6.test(e)) throw Error("string is no integer");
				let [t, n, r] = int64fromString(e);
				if (t) throw Error("signed value for ulong");
				return new PbULong(n, r);
			case "number":
				if (e == 0) return this.ZERO;
				if (!Number.isSafeInteger(e)) throw Error("number is no integer");
				if (e < 0) throw Error("signed value for ulong");
				return new PbULong(e, e / s6);
		}
		throw Error("unknown value " + typeof e);
	}
	toString() {
		return Z ? this.toBigInt().toString() : int64toString(this.lo, this.hi);
	}
	toBigInt() {
		return assertBi(Z), Z.V.setInt32(0, this.lo, !0), Z.V.setInt32(4, this.hi, !0), Z.V.getBigUint64(0, !0);
	}
};
l6.ZERO = new l6(0, 0);
var Q = class PbLong extends SharedPbLong {
	static from(e) {
		if (Z) switch (typeof e) {
			case "string":
				if (e == "0") return this.ZERO;
				if (e == "") throw Error("string is no integer");
				e = Z.C(e);
			case "number":
				if (e === 0) return this.ZERO;
				e = Z.C(e);
			case "bigint":
				if (!e) return this.ZERO;
				if (e < Z.MIN) throw Error("signed long too small");
				if (e > Z.MAX) throw Error("signed long too large");
				return Z.V.setBigInt64(0, e, !0), new PbLong(Z.V.getInt32(0, !0), Z.V.getInt32(4, !0));
		}
		else switch (typeof e) {
			case "string":
				if (e == "0") return this.ZERO;
				if (e = e.trim(), !o6.test(e)) throw Error("string is no integer");
				let [t, n, r] = int64fromString(e);
				if (t) {
					if (r > c6 || r == c6 && n != 0) throw Error("signed long too small");
				} else if (r >= c6) throw Error("signed long too large");
				let i = new PbLong(n, r);
				return t ? i.negate() : i;
			case "number":
				if (e == 0) return this.ZERO;
				if (!Number.isSafeInteger(e)) throw Error("number is no integer");
				return e > 0 ? new PbLong(e, e / s6) : new PbLong(-e, -e / s6).negate();
		}
		throw Error("unknown value " + typeof e);
	}
	isNegative() {
		return !!(this.hi & c6);
	}
	negate() {
		let e = ~this.hi, t = this.lo;
		return t ? t = ~t + 1 : e += 1, new PbLong(t, e);
	}
	toString() {
		if (Z) return this.toBigInt().toString();
		if (this.isNegative()) {
			let e = this.negate();
			return "-" + int64toString(e.lo, e.hi);
		}
		return int64toString(this.lo, this.hi);
	}
	toBigInt() {
		return assertBi(Z), Z.V.setInt32(0, this.lo, !0), Z.V.setInt32(4, this.hi, !0), Z.V.getBigInt64(0, !0);
	}
};
Q.ZERO = new Q(0, 0);
// node_modules/@protobuf-ts/runtime/build/es2015/binary-reader.js
const u6 = {
	readUnknownField: !0,
	readerFactory: (e) => new BinaryReader(e)
};
function binaryReadOptions(e) {
	return e ? Object.assign(Object.assign({}, u6), e) : u6;
}
var BinaryReader = class {
	constructor(e, t) {
		this.varint64 = varint64read, this.uint32 = varint32read, this.buf = e, this.len = e.length, this.pos = 0, this.view = new DataView(e.buffer, e.byteOffset, e.byteLength), this.textDecoder = t ?? new TextDecoder("utf-8", {
			fatal: !0,
			ignoreBOM: !0
		});
	}
	tag() {
		let e = this.uint32(), t = e >>> 3, n = e & 7;
		if (t <= 0 || n < 0 || n > 5) throw Error("illegal tag: field no " + t + " wire type " + n);
		return [t, n];
	}
	skip(e) {
		let t = this.pos;
		switch (e) {
			case X.Varint:
				for (; this.buf[this.pos++] & 128;);
				break;
			case X.Bit64: this.pos += 4;
			case X.Bit32:
				this.pos += 4;
				break;
			case X.LengthDelimited:
				let t = this.uint32();
				this.pos += t;
				break;
			case X.StartGroup:
				let n;
				for (; (n = this.tag()[1]) !== X.EndGroup;) this.skip(n);
				break;
			default: throw Error("cant skip wire type " + e);
		}
		return this.assertBounds(), this.buf.subarray(t, this.pos);
	}
	assertBounds() {
		if (this.pos > this.len) throw RangeError("premature EOF");
	}
	int32() {
		return this.uint32() | 0;
	}
	sint32() {
		let e = this.uint32();
		return e >>> 1 ^ -(e & 1);
	}
	int64() {
		return new Q(...this.varint64());
	}
	uint64() {
		return new l6(...this.varint64());
	}
	sint64() {
		let [e, t] = this.varint64(), n = -(e & 1);
		return e = (e >>> 1 | (t & 1) << 31) ^ n, t = t >>> 1 ^ n, new Q(e, t);
	}
	bool() {
		let [e, t] = this.varint64();
		return e !== 0 || t !== 0;
	}
	fixed32() {
		return this.view.getUint32((this.pos += 4) - 4, !0);
	}
	sfixed32() {
		return this.view.getInt32((this.pos += 4) - 4, !0);
	}
	fixed64() {
		return new l6(this.sfixed32(), this.sfixed32());
	}
	sfixed64() {
		return new Q(this.sfixed32(), this.sfixed32());
	}
	float() {
		return this.view.getFloat32((this.pos += 4) - 4, !0);
	}
	double() {
		return this.view.getFloat64((this.pos += 8) - 8, !0);
	}
	bytes() {
		let e = this.uint32(), t = this.pos;
		return this.pos += e, this.assertBounds(), this.buf.subarray(t, t + e);
	}
	string() {
		return this.textDecoder.decode(this.bytes());
	}
};
// node_modules/@protobuf-ts/runtime/build/es2015/assert.js
function assert(e, t) {
	if (!e) throw Error(t);
}
function assertInt32(e) {
	if (typeof e != "number") throw Error("invalid int 32: " + typeof e);
	if (!Number.isInteger(e) || e > 0x7fffffff || e < -0x80000000) throw Error("invalid int 32: " + e);
}
function assertUInt32(e) {
	if (typeof e != "number") throw Error("invalid uint 32: " + typeof e);
	if (!Number.isInteger(e) || e > 0xffffffff || e < 0) throw Error("invalid uint 32: " + e);
}
function assertFloat32(e) {
	if (typeof e != "number") throw Error("invalid float 32: " + typeof e);
	if (Number.isFinite(e) && (e > 34028234663852886e22 || e < -34028234663852886e22)) throw Error("invalid float 32: " + e);
}
// node_modules/@protobuf-ts/runtime/build/es2015/binary-writer.js
const d6 = {
	writeUnknownFields: !0,
	writerFactory: () => new BinaryWriter()
};
function binaryWriteOptions(e) {
	return e ? Object.assign(Object.assign({}, d6), e) : d6;
}
var BinaryWriter = class {
	constructor(e) {
		this.stack = [], this.textEncoder = e ?? new TextEncoder(), this.chunks = [], this.buf = [];
	}
	finish() {
		this.chunks.push(new Uint8Array(this.buf));
		let e = 0;
		for (let t = 0; t < this.chunks.length; t++) e += this.chunks[t].length;
		let t = new Uint8Array(e), n = 0;
		for (let e = 0; e < this.chunks.length; e++) t.set(this.chunks[e], n), n += this.chunks[e].length;
		return this.chunks = [], t;
	}
	fork() {
		return this.stack.push({
			chunks: this.chunks,
			buf: this.buf
		}), this.chunks = [], this.buf = [], this;
	}
	join() {
		let e = this.finish(), t = this.stack.pop();
		if (!t) throw Error("invalid state, fork stack empty");
		return this.chunks = t.chunks, this.buf = t.buf, this.uint32(e.byteLength), this.raw(e);
	}
	tag(e, t) {
		return this.uint32((e << 3 | t) >>> 0);
	}
	raw(e) {
		return this.buf.length && (this.chunks.push(new Uint8Array(this.buf)), this.buf = []), this.chunks.push(e), this;
	}
	uint32(e) {
		for (assertUInt32(e); e > 127;) this.buf.push(e & 127 | 128), e >>>= 7;
		return this.buf.push(e), this;
	}
	int32(e) {
		return assertInt32(e), varint32write(e, this.buf), this;
	}
	bool(e) {
		return this.buf.push(+!!e), this;
	}
	bytes(e) {
		return this.uint32(e.byteLength), this.raw(e);
	}
	string(e) {
		let t = this.textEncoder.encode(e);
		return this.uint32(t.byteLength), this.raw(t);
	}
	float(e) {
		assertFloat32(e);
		let t = new Uint8Array(4);
		return new DataView(t.buffer).setFloat32(0, e, !0), this.raw(t);
	}
	double(e) {
		let t = new Uint8Array(8);
		return new DataView(t.buffer).setFloat64(0, e, !0), this.raw(t);
	}
	fixed32(e) {
		assertUInt32(e);
		let t = new Uint8Array(4);
		return new DataView(t.buffer).setUint32(0, e, !0), this.raw(t);
	}
	sfixed32(e) {
		assertInt32(e);
		let t = new Uint8Array(4);
		return new DataView(t.buffer).setInt32(0, e, !0), this.raw(t);
	}
	sint32(e) {
		return assertInt32(e), e = (e << 1 ^ e >> 31) >>> 0, varint32write(e, this.buf), this;
	}
	sfixed64(e) {
		let t = new Uint8Array(8), n = new DataView(t.buffer), r = Q.from(e);
		return n.setInt32(0, r.lo, !0), n.setInt32(4, r.hi, !0), this.raw(t);
	}
	fixed64(e) {
		let t = new Uint8Array(8), n = new DataView(t.buffer), r = l6.from(e);
		return n.setInt32(0, r.lo, !0), n.setInt32(4, r.hi, !0), this.raw(t);
	}
	int64(e) {
		let t = Q.from(e);
		return varint64write(t.lo, t.hi, this.buf), this;
	}
	sint64(e) {
		let t = Q.from(e), n = t.hi >> 31;
		return varint64write(t.lo << 1 ^ n, (t.hi << 1 | t.lo >>> 31) ^ n, this.buf), this;
	}
	uint64(e) {
		let t = l6.from(e);
		return varint64write(t.lo, t.hi, this.buf), this;
	}
};
// node_modules/@protobuf-ts/runtime/build/es2015/json-format-contract.js
const f6 = {
	emitDefaultValues: !1,
	enumAsInteger: !1,
	useProtoFieldName: !1,
	prettySpaces: 0
}, p6 = { ignoreUnknownFields: !1 };
function jsonReadOptions(e) {
	return e ? Object.assign(Object.assign({}, p6), e) : p6;
}
function jsonWriteOptions(e) {
	return e ? Object.assign(Object.assign({}, f6), e) : f6;
}
// node_modules/@protobuf-ts/runtime/build/es2015/message-type-contract.js
const m6 = Symbol.for("protobuf-ts/message-type");
// node_modules/@protobuf-ts/runtime/build/es2015/lower-camel-case.js
function lowerCamelCase(e) {
	let t = !1, n = [];
	for (let r = 0; r < e.length; r++) {
		let i = e.charAt(r);
		i == "_" ? t = !0 : /\d/.test(i) ? (n.push(i), t = !0) : t ? (n.push(i.toUpperCase()), t = !1) : r == 0 ? n.push(i.toLowerCase()) : n.push(i);
	}
	return n.join("");
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-info.js
var $;
{
	let e = $ ||= {};
	e[e.DOUBLE = 1] = "DOUBLE", e[e.FLOAT = 2] = "FLOAT", e[e.INT64 = 3] = "INT64", e[e.UINT64 = 4] = "UINT64", e[e.INT32 = 5] = "INT32", e[e.FIXED64 = 6] = "FIXED64", e[e.FIXED32 = 7] = "FIXED32", e[e.BOOL = 8] = "BOOL", e[e.STRING = 9] = "STRING", e[e.BYTES = 12] = "BYTES", e[e.UINT32 = 13] = "UINT32", e[e.SFIXED32 = 15] = "SFIXED32", e[e.SFIXED64 = 16] = "SFIXED64", e[e.SINT32 = 17] = "SINT32", e[e.SINT64 = 18] = "SINT64";
}
var h6;
{
	let e = h6 ||= {};
	e[e.BIGINT = 0] = "BIGINT", e[e.STRING = 1] = "STRING", e[e.NUMBER = 2] = "NUMBER";
}
var g6;
{
	let e = g6 ||= {};
	e[e.NO = 0] = "NO", e[e.PACKED = 1] = "PACKED", e[e.UNPACKED = 2] = "UNPACKED";
}
function normalizeFieldInfo(e) {
	return e.localName = e.localName ?? lowerCamelCase(e.name), e.jsonName = e.jsonName ?? lowerCamelCase(e.name), e.repeat = e.repeat ?? g6.NO, e.opt = e.opt ?? (!e.repeat && !e.oneof && e.kind == "message"), e;
}
// node_modules/@protobuf-ts/runtime/build/es2015/oneof.js
function isOneofGroup(e) {
	if (typeof e != "object" || !e || !e.hasOwnProperty("oneofKind")) return !1;
	switch (typeof e.oneofKind) {
		case "string": return e[e.oneofKind] !== void 0 && Object.keys(e).length == 2;
		case "undefined": return Object.keys(e).length == 1;
		default: return !1;
	}
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-type-check.js
var ReflectionTypeCheck = class {
	constructor(e) {
		this.fields = e.fields ?? [];
	}
	prepare() {
		if (this.data) return;
		let e = [], t = [], n = [];
		for (let r of this.fields) if (r.oneof) n.includes(r.oneof) || (n.push(r.oneof), e.push(r.oneof), t.push(r.oneof));
		else switch (t.push(r.localName), r.kind) {
			case "scalar":
			case "enum":
				(!r.opt || r.repeat) && e.push(r.localName);
				break;
			case "message":
				r.repeat && e.push(r.localName);
				break;
			case "map": e.push(r.localName);
		}
		this.data = {
			req: e,
			known: t,
			oneofs: Object.values(n)
		};
	}
	is(e, t, n = !1) {
		if (t < 0) return !0;
		if (typeof e != "object" || !e) return !1;
		this.prepare();
		let r = Object.keys(e), i = this.data;
		if (r.length < i.req.length || i.req.some((e) => !r.includes(e)) || !n && r.some((e) => !i.known.includes(e))) return !1;
		if (t < 1) return !0;
		for (let r of i.oneofs) {
			let i = e[r];
			if (!isOneofGroup(i)) return !1;
			if (i.oneofKind === void 0) continue;
			let a = this.fields.find((e) => e.localName === i.oneofKind);
			if (!a || !this.field(i[i.oneofKind], a, n, t)) return !1;
		}
		for (let r of this.fields) if (r.oneof === void 0 && !this.field(e[r.localName], r, n, t)) return !1;
		return !0;
	}
	field(e, t, n, r) {
		let i = t.repeat;
		switch (t.kind) {
			case "scalar": return e === void 0 ? t.opt : i ? this.scalars(e, t.T, r, t.L) : this.scalar(e, t.T, t.L);
			case "enum": return e === void 0 ? t.opt : i ? this.scalars(e, $.INT32, r) : this.scalar(e, $.INT32);
			case "message": return e === void 0 ? !0 : i ? this.messages(e, t.T(), n, r) : this.message(e, t.T(), n, r);
			case "map":
				if (typeof e != "object" || !e) return !1;
				if (r < 2) return !0;
				if (!this.mapKeys(e, t.K, r)) return !1;
				switch (t.V.kind) {
					case "scalar": return this.scalars(Object.values(e), t.V.T, r, t.V.L);
					case "enum": return this.scalars(Object.values(e), $.INT32, r);
					case "message": return this.messages(Object.values(e), t.V.T(), n, r);
				}
		}
		return !0;
	}
	message(e, t, n, r) {
		return n ? t.isAssignable(e, r) : t.is(e, r);
	}
	messages(e, t, n, r) {
		if (!Array.isArray(e)) return !1;
		if (r < 2) return !0;
		if (n) {
			for (let n = 0; n < e.length && n < r; n++) if (!t.isAssignable(e[n], r - 1)) return !1;
		} else for (let n = 0; n < e.length && n < r; n++) if (!t.is(e[n], r - 1)) return !1;
		return !0;
	}
	scalar(e, t, n) {
		let r = typeof e;
		switch (t) {
			case $.UINT64:
			case $.FIXED64:
			case $.INT64:
			case $.SFIXED64:
			case $.SINT64: switch (n) {
				case h6.BIGINT: return r == "bigint";
				case h6.NUMBER: return r == "number" && !isNaN(e);
				default: return r == "string";
			}
			case $.BOOL: return r == "boolean";
			case $.STRING: return r == "string";
			case $.BYTES: return e instanceof Uint8Array;
			case $.DOUBLE:
			case $.FLOAT: return r == "number" && !isNaN(e);
			default: return r == "number" && Number.isInteger(e);
		}
	}
	scalars(e, t, n, r) {
		if (!Array.isArray(e)) return !1;
		if (n < 2) return !0;
		if (Array.isArray(e)) {
			for (let i = 0; i < e.length && i < n; i++) if (!this.scalar(e[i], t, r)) return !1;
		}
		return !0;
	}
	mapKeys(e, t, n) {
		let r = Object.keys(e);
		switch (t) {
			case $.INT32:
			case $.FIXED32:
			case $.SFIXED32:
			case $.SINT32:
			case $.UINT32: return this.scalars(r.slice(0, n).map((e) => parseInt(e)), t, n);
			case $.BOOL: return this.scalars(r.slice(0, n).map((e) => e == "true" || e != "false" && e), t, n);
			default: return this.scalars(r, t, n, h6.STRING);
		}
	}
};
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-long-convert.js
function reflectionLongConvert(e, t) {
	switch (t) {
		case h6.BIGINT: return e.toBigInt();
		case h6.NUMBER: return e.toNumber();
		default: return e.toString();
	}
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-json-reader.js
var ReflectionJsonReader = class {
	constructor(e) {
		this.info = e;
	}
	prepare() {
		if (this.fMap === void 0) {
			this.fMap = {};
			let e = this.info.fields ?? [];
			for (let t of e) this.fMap[t.name] = t, this.fMap[t.jsonName] = t, this.fMap[t.localName] = t;
		}
	}
	assert(e, t, n) {
		if (!e) {
			let e = typeofJsonValue(n);
			throw (e == "number" || e == "boolean") && (e = n.toString()), Error(`Cannot parse JSON ${e} for ${this.info.typeName}#${t}`);
		}
	}
	read(e, t, n) {
		this.prepare();
		let r = [];
		for (let [i, a] of Object.entries(e)) {
			let e = this.fMap[i];
			if (!e) {
				if (!n.ignoreUnknownFields) throw Error(`Found unknown field while reading ${this.info.typeName} from JSON format. JSON key: ${i}`);
				continue;
			}
			let o = e.localName, s;
			if (e.oneof) {
				if (a === null && (e.kind !== "enum" || e.T()[0] !== "google.protobuf.NullValue")) continue;
				if (r.includes(e.oneof)) throw Error(`Multiple members of the oneof group "${e.oneof}" of ${this.info.typeName} are present in JSON.`);
				r.push(e.oneof), s = t[e.oneof] = { oneofKind: o };
			} else s = t;
			if (e.kind == "map") {
				if (a === null) continue;
				this.assert(isJsonObject(a), e.name, a);
				let t = s[o];
				for (let [r, i] of Object.entries(a)) {
					this.assert(i !== null, e.name + " map value", null);
					let a;
					switch (e.V.kind) {
						case "message":
							a = e.V.T().internalJsonRead(i, n);
							break;
						case "enum":
							if ((a = this.enum(e.V.T(), i, e.name, n.ignoreUnknownFields)) === !1) continue;
							break;
						case "scalar": a = this.scalar(i, e.V.T, e.V.L, e.name);
					}
					this.assert(a !== void 0, e.name + " map value", i);
					let o = r;
					e.K == $.BOOL && (o = o == "true" || o != "false" && o), o = this.scalar(o, e.K, h6.STRING, e.name).toString(), t[o] = a;
				}
			} else if (e.repeat) {
				if (a === null) continue;
				this.assert(Array.isArray(a), e.name, a);
				let t = s[o];
				for (let r of a) {
					this.assert(r !== null, e.name, null);
					let i;
					switch (e.kind) {
						case "message":
							i = e.T().internalJsonRead(r, n);
							break;
						case "enum":
							if ((i = this.enum(e.T(), r, e.name, n.ignoreUnknownFields)) === !1) continue;
							break;
						case "scalar": i = this.scalar(r, e.T, e.L, e.name);
					}
					this.assert(i !== void 0, e.name, a), t.push(i);
				}
			} else switch (e.kind) {
				case "message":
					if (a === null && e.T().typeName != "google.protobuf.Value") {
						this.assert(e.oneof === void 0, e.name + " (oneof member)", null);
						continue;
					}
					s[o] = e.T().internalJsonRead(a, n, s[o]);
					break;
				case "enum":
					if (a === null) continue;
					let t = this.enum(e.T(), a, e.name, n.ignoreUnknownFields);
					if (t === !1) continue;
					s[o] = t;
					break;
				case "scalar":
					if (a === null) continue;
					s[o] = this.scalar(a, e.T, e.L, e.name);
			}
		}
	}
	enum(e, t, n, r) {
		if (e[0] == "google.protobuf.NullValue" && assert(t === null || t === "NULL_VALUE", `Unable to parse field ${this.info.typeName}#${n}, enum ${e[0]} only accepts null.`), t === null) return 0;
		switch (typeof t) {
			case "number": return assert(Number.isInteger(t), `Unable to parse field ${this.info.typeName}#${n}, enum can only be integral number, got ${t}.`), t;
			case "string":
				let i = t;
				e[2] && t.substring(0, e[2].length) === e[2] && (i = t.substring(e[2].length));
				let a = e[1][i];
				return a === void 0 && r ? !1 : (assert(typeof a == "number", `Unable to parse field ${this.info.typeName}#${n}, enum ${e[0]} has no value for "${t}".`), a);
		}
		assert(!1, `Unable to parse field ${this.info.typeName}#${n}, cannot parse enum value from ${typeof t}".`);
	}
	scalar(e, t, n, r) {
		let i;
		try {
			switch (t) {
				case $.DOUBLE:
				case $.FLOAT:
					if (e === null) return 0;
					if (e === "NaN") return NaN;
					if (e === "Infinity") return 1e400;
					if (e === "-Infinity") return -1e400;
					if (e === "") {
						i = "empty string";
						break;
					}
					if (typeof e == "string" && e.trim().length !== e.length) {
						i = "extra whitespace";
						break;
					}
					if (typeof e != "string" && typeof e != "number") break;
					let r = Number(e);
					if (Number.isNaN(r)) {
						i = "not a number";
						break;
					}
					if (!Number.isFinite(r)) {
						i = "too large or small";
						break;
					}
					return t == $.FLOAT && assertFloat32(r), r;
				case $.INT32:
				case $.FIXED32:
				case $.SFIXED32:
				case $.SINT32:
				case $.UINT32:
					if (e === null) return 0;
					let a;
					if (typeof e == "number" ? a = e : e === "" ? i = "empty string" : typeof e == "string" && (e.trim().length === e.length ? a = Number(e) : i = "extra whitespace"), a === void 0) break;
					return t == $.UINT32 ? assertUInt32(a) : assertInt32(a), a;
				case $.INT64:
				case $.SFIXED64:
				case $.SINT64:
					if (e === null) return reflectionLongConvert(Q.ZERO, n);
					if (typeof e != "number" && typeof e != "string") break;
					return reflectionLongConvert(Q.from(e), n);
				case $.FIXED64:
				case $.UINT64:
					if (e === null) return reflectionLongConvert(l6.ZERO, n);
					if (typeof e != "number" && typeof e != "string") break;
					return reflectionLongConvert(l6.from(e), n);
				case $.BOOL:
					if (e === null) return !1;
					if (typeof e != "boolean") break;
					return e;
				case $.STRING:
					if (e === null) return "";
					if (typeof e != "string") {
						i = "extra whitespace";
						break;
					}
					try {
						encodeURIComponent(e);
					} catch (e) {
						e = "invalid UTF8";
						break;
					}
					return e;
				case $.BYTES:
					if (e === null || e === "") return new Uint8Array();
					if (typeof e != "string") break;
					return base64decode(e);
			}
		} catch (e) {
			i = e.message;
		}
		this.assert(!1, r + (i ? " - " + i : ""), e);
	}
}, ReflectionJsonWriter = class {
	constructor(e) {
		this.fields = e.fields ?? [];
	}
	write(e, t) {
		let n = {}, r = e;
		for (let e of this.fields) {
			if (!e.oneof) {
				let i = this.field(e, r[e.localName], t);
				i !== void 0 && (n[t.useProtoFieldName ? e.name : e.jsonName] = i);
				continue;
			}
			let i = r[e.oneof];
			if (i.oneofKind !== e.localName) continue;
			let a = e.kind == "scalar" || e.kind == "enum" ? Object.assign(Object.assign({}, t), { emitDefaultValues: !0 }) : t, o = this.field(e, i[e.localName], a);
			assert(o !== void 0), n[t.useProtoFieldName ? e.name : e.jsonName] = o;
		}
		return n;
	}
	field(e, t, n) {
		let r;
		if (e.kind == "map") {
			assert(typeof t == "object" && !!t);
			let i = {};
			switch (e.V.kind) {
				case "scalar":
					for (let [n, r] of Object.entries(t)) {
						let t = this.scalar(e.V.T, r, e.name, !1, !0);
						assert(t !== void 0), i[n.toString()] = t;
					}
					break;
				case "message":
					let r = e.V.T();
					for (let [a, o] of Object.entries(t)) {
						let t = this.message(r, o, e.name, n);
						assert(t !== void 0), i[a.toString()] = t;
					}
					break;
				case "enum":
					let a = e.V.T();
					for (let [r, o] of Object.entries(t)) {
						assert(o === void 0 || typeof o == "number");
						let t = this.enum(a, o, e.name, !1, !0, n.enumAsInteger);
						assert(t !== void 0), i[r.toString()] = t;
					}
			}
			(n.emitDefaultValues || Object.keys(i).length > 0) && (r = i);
		} else if (e.repeat) {
			assert(Array.isArray(t));
			let i = [];
			switch (e.kind) {
				case "scalar":
					for (let n = 0; n < t.length; n++) {
						let r = this.scalar(e.T, t[n], e.name, e.opt, !0);
						assert(r !== void 0), i.push(r);
					}
					break;
				case "enum":
					let r = e.T();
					for (let a = 0; a < t.length; a++) {
						assert(t[a] === void 0 || typeof t[a] == "number");
						let o = this.enum(r, t[a], e.name, e.opt, !0, n.enumAsInteger);
						assert(o !== void 0), i.push(o);
					}
					break;
				case "message":
					let a = e.T();
					for (let r = 0; r < t.length; r++) {
						let o = this.message(a, t[r], e.name, n);
						assert(o !== void 0), i.push(o);
					}
			}
			(n.emitDefaultValues || i.length > 0 || n.emitDefaultValues) && (r = i);
		} else switch (e.kind) {
			case "scalar":
				r = this.scalar(e.T, t, e.name, e.opt, n.emitDefaultValues);
				break;
			case "enum":
				r = this.enum(e.T(), t, e.name, e.opt, n.emitDefaultValues, n.enumAsInteger);
				break;
			case "message": r = this.message(e.T(), t, e.name, n);
		}
		return r;
	}
	enum(e, t, n, r, i, a) {
		if (e[0] == "google.protobuf.NullValue") return !i && !r ? void 0 : null;
		if (t === void 0) assert(r);
		else if (t !== 0 || i || r) return assert(typeof t == "number"), assert(Number.isInteger(t)), a || !e[1].hasOwnProperty(t) ? t : e[2] ? e[2] + e[1][t] : e[1][t];
	}
	message(e, t, n, r) {
		return t === void 0 ? r.emitDefaultValues ? null : void 0 : e.internalJsonWrite(t, r);
	}
	scalar(e, t, n, r, i) {
		if (t === void 0) {
			assert(r);
			return;
		}
		let a = i || r;
		switch (e) {
			case $.INT32:
			case $.SFIXED32:
			case $.SINT32: return t === 0 ? a ? 0 : void 0 : (assertInt32(t), t);
			case $.FIXED32:
			case $.UINT32: return t === 0 ? a ? 0 : void 0 : (assertUInt32(t), t);
			case $.FLOAT: assertFloat32(t);
			case $.DOUBLE: return t === 0 ? a ? 0 : void 0 : (assert(typeof t == "number"), Number.isNaN(t) ? "NaN" : t === 1e400 ? "Infinity" : t === -1e400 ? "-Infinity" : t);
			case $.STRING: return t === "" ? a ? "" : void 0 : (assert(typeof t == "string"), t);
			case $.BOOL: return t === !1 ? !a && void 0 : (assert(typeof t == "boolean"), t);
			case $.UINT64:
			case $.FIXED64:
				assert(typeof t == "number" || typeof t == "string" || typeof t == "bigint");
				let e = l6.from(t);
				return e.isZero() && !a ? void 0 : e.toString();
			case $.INT64:
			case $.SFIXED64:
			case $.SINT64:
				assert(typeof t == "number" || typeof t == "string" || typeof t == "bigint");
				let n = Q.from(t);
				return n.isZero() && !a ? void 0 : n.toString();
			case $.BYTES: return assert(t instanceof Uint8Array), t.byteLength ? base64encode(t) : a ? "" : void 0;
		}
	}
};
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-scalar-default.js
function reflectionScalarDefault(e, t = h6.STRING) {
	switch (e) {
		case $.BOOL: return !1;
		case $.UINT64:
		case $.FIXED64: return reflectionLongConvert(l6.ZERO, t);
		case $.INT64:
		case $.SFIXED64:
		case $.SINT64: return reflectionLongConvert(Q.ZERO, t);
		case $.DOUBLE:
		case $.FLOAT: return 0;
		case $.BYTES: return new Uint8Array();
		case $.STRING: return "";
		default: return 0;
	}
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-binary-reader.js
var ReflectionBinaryReader = class {
	constructor(e) {
		this.info = e;
	}
	prepare() {
		if (!this.fieldNoToField) {
			let e = this.info.fields ?? [];
			this.fieldNoToField = new Map(e.map((e) => [e.no, e]));
		}
	}
	read(e, t, n, r) {
		this.prepare();
		let i = r === void 0 ? e.len : e.pos + r;
		for (; e.pos < i;) {
			let [r, i] = e.tag(), a = this.fieldNoToField.get(r);
			if (!a) {
				let a = n.readUnknownField;
				if (a == "throw") throw Error(`Unknown field ${r} (wire type ${i}) for ${this.info.typeName}`);
				let o = e.skip(i);
				a !== !1 && (a === !0 ? Y.onRead : a)(this.info.typeName, t, r, i, o);
				continue;
			}
			let o = t, s = a.repeat, c = a.localName;
			switch (a.oneof && (o = o[a.oneof], o.oneofKind !== c && (o = t[a.oneof] = { oneofKind: c })), a.kind) {
				case "scalar":
				case "enum":
					let t = a.kind == "enum" ? $.INT32 : a.T, r = a.kind == "scalar" ? a.L : void 0;
					if (s) {
						let n = o[c];
						if (i == X.LengthDelimited && t != $.STRING && t != $.BYTES) {
							let i = e.uint32() + e.pos;
							for (; e.pos < i;) n.push(this.scalar(e, t, r));
						} else n.push(this.scalar(e, t, r));
					} else o[c] = this.scalar(e, t, r);
					break;
				case "message":
					if (s) {
						let t = o[c], r = a.T().internalBinaryRead(e, e.uint32(), n);
						t.push(r);
					} else o[c] = a.T().internalBinaryRead(e, e.uint32(), n, o[c]);
					break;
				case "map":
					let [l, u] = this.mapEntry(a, e, n);
					o[c][l] = u;
			}
		}
	}
	mapEntry(e, t, n) {
		let r = t.uint32(), i = t.pos + r, a, o;
		for (; t.pos < i;) {
			let [r, i] = t.tag();
			switch (r) {
				case 1:
					a = e.K == $.BOOL ? t.bool().toString() : this.scalar(t, e.K, h6.STRING);
					break;
				case 2:
					switch (e.V.kind) {
						case "scalar":
							o = this.scalar(t, e.V.T, e.V.L);
							break;
						case "enum":
							o = t.int32();
							break;
						case "message": o = e.V.T().internalBinaryRead(t, t.uint32(), n);
					}
					break;
				default: throw Error(`Unknown field ${r} (wire type ${i}) in map entry for ${this.info.typeName}#${e.name}`);
			}
		}
		if (a === void 0) {
			let t = reflectionScalarDefault(e.K);
			a = e.K == $.BOOL ? t.toString() : t;
		}
		if (o === void 0) switch (e.V.kind) {
			case "scalar":
				o = reflectionScalarDefault(e.V.T, e.V.L);
				break;
			case "enum":
				o = 0;
				break;
			case "message": o = e.V.T().create();
		}
		return [a, o];
	}
	scalar(e, t, n) {
		switch (t) {
			case $.INT32: return e.int32();
			case $.STRING: return e.string();
			case $.BOOL: return e.bool();
			case $.DOUBLE: return e.double();
			case $.FLOAT: return e.float();
			case $.INT64: return reflectionLongConvert(e.int64(), n);
			case $.UINT64: return reflectionLongConvert(e.uint64(), n);
			case $.FIXED64: return reflectionLongConvert(e.fixed64(), n);
			case $.FIXED32: return e.fixed32();
			case $.BYTES: return e.bytes();
			case $.UINT32: return e.uint32();
			case $.SFIXED32: return e.sfixed32();
			case $.SFIXED64: return reflectionLongConvert(e.sfixed64(), n);
			case $.SINT32: return e.sint32();
			case $.SINT64: return reflectionLongConvert(e.sint64(), n);
		}
	}
}, ReflectionBinaryWriter = class {
	constructor(e) {
		this.info = e;
	}
	prepare() {
		if (!this.fields) {
			let e = this.info.fields ? this.info.fields.concat() : [];
			this.fields = e.sort((e, t) => e.no - t.no);
		}
	}
	write(e, t, n) {
		this.prepare();
		for (let r of this.fields) {
			let i, a, o = r.repeat, s = r.localName;
			if (r.oneof) {
				let t = e[r.oneof];
				if (t.oneofKind !== s) continue;
				i = t[s], a = !0;
			} else i = e[s], a = !1;
			switch (r.kind) {
				case "scalar":
				case "enum":
					let e = r.kind == "enum" ? $.INT32 : r.T;
					if (o) {
						if (assert(Array.isArray(i)), o == g6.PACKED) this.packed(t, e, r.no, i);
						else for (let n of i) this.scalar(t, e, r.no, n, !0);
					} else i === void 0 ? assert(r.opt) : this.scalar(t, e, r.no, i, a || r.opt);
					break;
				case "message":
					if (o) {
						assert(Array.isArray(i));
						for (let e of i) this.message(t, n, r.T(), r.no, e);
					} else this.message(t, n, r.T(), r.no, i);
					break;
				case "map":
					assert(typeof i == "object" && !!i);
					for (let [e, a] of Object.entries(i)) this.mapEntry(t, n, r, e, a);
			}
		}
		let r = n.writeUnknownFields;
		r !== !1 && (r === !0 ? Y.onWrite : r)(this.info.typeName, e, t);
	}
	mapEntry(e, t, n, r, i) {
		e.tag(n.no, X.LengthDelimited), e.fork();
		let a = r;
		switch (n.K) {
			case $.INT32:
			case $.FIXED32:
			case $.UINT32:
			case $.SFIXED32:
			case $.SINT32:
				a = Number.parseInt(r);
				break;
			case $.BOOL: assert(r == "true" || r == "false"), a = r == "true";
		}
		switch (this.scalar(e, n.K, 1, a, !0), n.V.kind) {
			case "scalar":
				this.scalar(e, n.V.T, 2, i, !0);
				break;
			case "enum":
				this.scalar(e, $.INT32, 2, i, !0);
				break;
			case "message": this.message(e, t, n.V.T(), 2, i);
		}
		e.join();
	}
	message(e, t, n, r, i) {
		i !== void 0 && (n.internalBinaryWrite(i, e.tag(r, X.LengthDelimited).fork(), t), e.join());
	}
	scalar(e, t, n, r, i) {
		let [a, o, s] = this.scalarInfo(t, r);
		(!s || i) && (e.tag(n, a), e[o](r));
	}
	packed(e, t, n, r) {
		if (!r.length) return;
		assert(t !== $.BYTES && t !== $.STRING), e.tag(n, X.LengthDelimited), e.fork();
		let [, i] = this.scalarInfo(t);
		for (let t = 0; t < r.length; t++) e[i](r[t]);
		e.join();
	}
	scalarInfo(e, t) {
		let n = X.Varint, r, i = t === void 0, a = t === 0;
		switch (e) {
			case $.INT32:
				r = "int32";
				break;
			case $.STRING:
				a = i || !t.length, n = X.LengthDelimited, r = "string";
				break;
			case $.BOOL:
				a = t === !1, r = "bool";
				break;
			case $.UINT32:
				r = "uint32";
				break;
			case $.DOUBLE:
				n = X.Bit64, r = "double";
				break;
			case $.FLOAT:
				n = X.Bit32, r = "float";
				break;
			case $.INT64:
				a = i || Q.from(t).isZero(), r = "int64";
				break;
			case $.UINT64:
				a = i || l6.from(t).isZero(), r = "uint64";
				break;
			case $.FIXED64:
				a = i || l6.from(t).isZero(), n = X.Bit64, r = "fixed64";
				break;
			case $.BYTES:
				a = i || !t.byteLength, n = X.LengthDelimited, r = "bytes";
				break;
			case $.FIXED32:
				n = X.Bit32, r = "fixed32";
				break;
			case $.SFIXED32:
				n = X.Bit32, r = "sfixed32";
				break;
			case $.SFIXED64:
				a = i || Q.from(t).isZero(), n = X.Bit64, r = "sfixed64";
				break;
			case $.SINT32:
				r = "sint32";
				break;
			case $.SINT64: a = i || Q.from(t).isZero(), r = "sint64";
		}
		return [
			n,
			r,
			i || a
		];
	}
};
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-create.js
function reflectionCreate(e) {
	let t = e.messagePrototype ? Object.create(e.messagePrototype) : Object.defineProperty({}, m6, { value: e });
	for (let n of e.fields) {
		let e = n.localName;
		if (!n.opt) {
			if (n.oneof) t[n.oneof] = { oneofKind: void 0 };
			else if (n.repeat) t[e] = [];
			else switch (n.kind) {
				case "scalar":
					t[e] = reflectionScalarDefault(n.T, n.L);
					break;
				case "enum":
					t[e] = 0;
					break;
				case "map": t[e] = {};
			}
		}
	}
	return t;
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-merge-partial.js
function reflectionMergePartial(e, t, n) {
	let r, i = n, a;
	for (let n of e.fields) {
		let e = n.localName;
		if (n.oneof) {
			let o = i[n.oneof];
			if (o?.oneofKind == null) continue;
			if (r = o[e], a = t[n.oneof], a.oneofKind = o.oneofKind, r == null) {
				delete a[e];
				continue;
			}
		} else if (r = i[e], a = t, r == null) continue;
		switch (n.repeat && (a[e].length = r.length), n.kind) {
			case "scalar":
			case "enum":
				if (n.repeat) for (let t = 0; t < r.length; t++) a[e][t] = r[t];
				else a[e] = r;
				break;
			case "message":
				let t = n.T();
				if (n.repeat) for (let n = 0; n < r.length; n++) a[e][n] = t.create(r[n]);
				else a[e] === void 0 ? a[e] = t.create(r) : t.mergePartial(a[e], r);
				break;
			case "map": switch (n.V.kind) {
				case "scalar":
				case "enum":
					Object.assign(a[e], r);
					break;
				case "message":
					let t = n.V.T();
					for (let n of Object.keys(r)) a[e][n] = t.create(r[n]);
			}
		}
	}
}
// node_modules/@protobuf-ts/runtime/build/es2015/reflection-equals.js
function reflectionEquals(e, t, n) {
	if (t === n) return !0;
	if (!t || !n) return !1;
	for (let r of e.fields) {
		let e = r.localName, i = r.oneof ? t[r.oneof][e] : t[e], a = r.oneof ? n[r.oneof][e] : n[e];
		switch (r.kind) {
			case "enum":
			case "scalar":
				let e = r.kind == "enum" ? $.INT32 : r.T;
				if (!(r.repeat ? repeatedPrimitiveEq(e, i, a) : primitiveEq(e, i, a))) return !1;
				break;
			case "map":
				if (!(r.V.kind == "message" ? repeatedMsgEq(r.V.T(), _6(i), _6(a)) : repeatedPrimitiveEq(r.V.kind == "enum" ? $.INT32 : r.V.T, _6(i), _6(a)))) return !1;
				break;
			case "message":
				let t = r.T();
				if (!(r.repeat ? repeatedMsgEq(t, i, a) : t.equals(i, a))) return !1;
		}
	}
	return !0;
}
const _6 = Object.values;
function primitiveEq(e, t, n) {
	if (t === n) return !0;
	if (e !== $.BYTES) return !1;
	let r = t, i = n;
	if (r.length !== i.length) return !1;
	for (let e = 0; e < r.length; e++) if (r[e] != i[e]) return !1;
	return !0;
}
function repeatedPrimitiveEq(e, t, n) {
	if (t.length !== n.length) return !1;
	for (let r = 0; r < t.length; r++) if (!primitiveEq(e, t[r], n[r])) return !1;
	return !0;
}
function repeatedMsgEq(e, t, n) {
	if (t.length !== n.length) return !1;
	for (let r = 0; r < t.length; r++) if (!e.equals(t[r], n[r])) return !1;
	return !0;
}
// node_modules/@protobuf-ts/runtime/build/es2015/message-type.js
const v6 = Object.getOwnPropertyDescriptors(Object.getPrototypeOf({})), y6 = v6[m6] = {};
var MessageType = class {
	constructor(e, t, n) {
		this.defaultCheckDepth = 16, this.typeName = e, this.fields = t.map(normalizeFieldInfo), this.options = n ?? {}, y6.value = this, this.messagePrototype = Object.create(null, v6), this.refTypeCheck = new ReflectionTypeCheck(this), this.refJsonReader = new ReflectionJsonReader(this), this.refJsonWriter = new ReflectionJsonWriter(this), this.refBinReader = new ReflectionBinaryReader(this), this.refBinWriter = new ReflectionBinaryWriter(this);
	}
	create(e) {
		let t = reflectionCreate(this);
		return e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	clone(e) {
		let t = this.create();
		return reflectionMergePartial(this, t, e), t;
	}
	equals(e, t) {
		return reflectionEquals(this, e, t);
	}
	is(e, t = this.defaultCheckDepth) {
		return this.refTypeCheck.is(e, t, !1);
	}
	isAssignable(e, t = this.defaultCheckDepth) {
		return this.refTypeCheck.is(e, t, !0);
	}
	mergePartial(e, t) {
		reflectionMergePartial(this, e, t);
	}
	fromBinary(e, t) {
		let n = binaryReadOptions(t);
		return this.internalBinaryRead(n.readerFactory(e), e.byteLength, n);
	}
	fromJson(e, t) {
		return this.internalJsonRead(e, jsonReadOptions(t));
	}
	fromJsonString(e, t) {
		let n = JSON.parse(e);
		return this.fromJson(n, t);
	}
	toJson(e, t) {
		return this.internalJsonWrite(e, jsonWriteOptions(t));
	}
	toJsonString(e, t) {
		let n = this.toJson(e, t);
		return JSON.stringify(n, null, t?.prettySpaces ?? 0);
	}
	toBinary(e, t) {
		let n = binaryWriteOptions(t);
		return this.internalBinaryWrite(e, n.writerFactory(), n).finish();
	}
	internalJsonRead(e, t, n) {
		if (typeof e == "object" && e && !Array.isArray(e)) {
			let r = n ?? this.create();
			return this.refJsonReader.read(e, r, t), r;
		}
		throw Error(`Unable to parse message ${this.typeName} from JSON ${typeofJsonValue(e)}.`);
	}
	internalJsonWrite(e, t) {
		return this.refJsonWriter.write(e, t);
	}
	internalBinaryWrite(e, t, n) {
		return this.refBinWriter.write(e, t, n), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create();
		return this.refBinReader.read(e, i, n, t), i;
	}
};
// node_modules/@protobuf-ts/runtime-rpc/build/es2015/reflection-info.js
function normalizeMethodInfo(e, t) {
	let n = e;
	return n.service = t, n.localName = n.localName ?? lowerCamelCase(n.name), n.serverStreaming = !!n.serverStreaming, n.clientStreaming = !!n.clientStreaming, n.options = n.options ?? {}, n.idempotency = n.idempotency ?? void 0, n;
}
// node_modules/@protobuf-ts/runtime-rpc/build/es2015/service-type.js
var ServiceType = class {
	constructor(e, t, n) {
		this.typeName = e, this.methods = t.map((e) => normalizeMethodInfo(e, this)), this.options = n ?? {};
	}
};
const b6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.entities.v1.CacheScope", [{
			no: 1,
			name: "scope",
			kind: "scalar",
			T: 9
		}, {
			no: 2,
			name: "permission",
			kind: "scalar",
			T: 3
		}]);
	}
	create(e) {
		let t = {
			scope: "",
			permission: "0"
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.scope = e.string();
					break;
				case 2:
					i.permission = e.int64().toString();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.scope !== "" && t.tag(1, X.LengthDelimited).string(e.scope), e.permission !== "0" && t.tag(2, X.Varint).int64(e.permission);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), x6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.entities.v1.CacheMetadata", [{
			no: 1,
			name: "repository_id",
			kind: "scalar",
			T: 3
		}, {
			no: 2,
			name: "scope",
			kind: "message",
			repeat: 1,
			T: () => b6
		}]);
	}
	create(e) {
		let t = {
			repositoryId: "0",
			scope: []
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.repositoryId = e.int64().toString();
					break;
				case 2:
					i.scope.push(b6.internalBinaryRead(e, e.uint32(), n));
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.repositoryId !== "0" && t.tag(1, X.Varint).int64(e.repositoryId);
		for (let r = 0; r < e.scope.length; r++) b6.internalBinaryWrite(e.scope[r], t.tag(2, X.LengthDelimited).fork(), n).join();
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), S6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.CreateCacheEntryRequest", [
			{
				no: 1,
				name: "metadata",
				kind: "message",
				T: () => x6
			},
			{
				no: 2,
				name: "key",
				kind: "scalar",
				T: 9
			},
			{
				no: 3,
				name: "version",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			key: "",
			version: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.metadata = x6.internalBinaryRead(e, e.uint32(), n, i.metadata);
					break;
				case 2:
					i.key = e.string();
					break;
				case 3:
					i.version = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.metadata && x6.internalBinaryWrite(e.metadata, t.tag(1, X.LengthDelimited).fork(), n).join(), e.key !== "" && t.tag(2, X.LengthDelimited).string(e.key), e.version !== "" && t.tag(3, X.LengthDelimited).string(e.version);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), C6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.CreateCacheEntryResponse", [
			{
				no: 1,
				name: "ok",
				kind: "scalar",
				T: 8
			},
			{
				no: 2,
				name: "signed_upload_url",
				kind: "scalar",
				T: 9
			},
			{
				no: 3,
				name: "message",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			ok: !1,
			signedUploadUrl: "",
			message: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.ok = e.bool();
					break;
				case 2:
					i.signedUploadUrl = e.string();
					break;
				case 3:
					i.message = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.ok !== !1 && t.tag(1, X.Varint).bool(e.ok), e.signedUploadUrl !== "" && t.tag(2, X.LengthDelimited).string(e.signedUploadUrl), e.message !== "" && t.tag(3, X.LengthDelimited).string(e.message);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), w6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.FinalizeCacheEntryUploadRequest", [
			{
				no: 1,
				name: "metadata",
				kind: "message",
				T: () => x6
			},
			{
				no: 2,
				name: "key",
				kind: "scalar",
				T: 9
			},
			{
				no: 3,
				name: "size_bytes",
				kind: "scalar",
				T: 3
			},
			{
				no: 4,
				name: "version",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			key: "",
			sizeBytes: "0",
			version: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.metadata = x6.internalBinaryRead(e, e.uint32(), n, i.metadata);
					break;
				case 2:
					i.key = e.string();
					break;
				case 3:
					i.sizeBytes = e.int64().toString();
					break;
				case 4:
					i.version = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.metadata && x6.internalBinaryWrite(e.metadata, t.tag(1, X.LengthDelimited).fork(), n).join(), e.key !== "" && t.tag(2, X.LengthDelimited).string(e.key), e.sizeBytes !== "0" && t.tag(3, X.Varint).int64(e.sizeBytes), e.version !== "" && t.tag(4, X.LengthDelimited).string(e.version);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), T6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.FinalizeCacheEntryUploadResponse", [
			{
				no: 1,
				name: "ok",
				kind: "scalar",
				T: 8
			},
			{
				no: 2,
				name: "entry_id",
				kind: "scalar",
				T: 3
			},
			{
				no: 3,
				name: "message",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			ok: !1,
			entryId: "0",
			message: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.ok = e.bool();
					break;
				case 2:
					i.entryId = e.int64().toString();
					break;
				case 3:
					i.message = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.ok !== !1 && t.tag(1, X.Varint).bool(e.ok), e.entryId !== "0" && t.tag(2, X.Varint).int64(e.entryId), e.message !== "" && t.tag(3, X.LengthDelimited).string(e.message);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), E6 = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.GetCacheEntryDownloadURLRequest", [
			{
				no: 1,
				name: "metadata",
				kind: "message",
				T: () => x6
			},
			{
				no: 2,
				name: "key",
				kind: "scalar",
				T: 9
			},
			{
				no: 3,
				name: "restore_keys",
				kind: "scalar",
				repeat: 2,
				T: 9
			},
			{
				no: 4,
				name: "version",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			key: "",
			restoreKeys: [],
			version: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.metadata = x6.internalBinaryRead(e, e.uint32(), n, i.metadata);
					break;
				case 2:
					i.key = e.string();
					break;
				case 3:
					i.restoreKeys.push(e.string());
					break;
				case 4:
					i.version = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.metadata && x6.internalBinaryWrite(e.metadata, t.tag(1, X.LengthDelimited).fork(), n).join(), e.key !== "" && t.tag(2, X.LengthDelimited).string(e.key);
		for (let n = 0; n < e.restoreKeys.length; n++) t.tag(3, X.LengthDelimited).string(e.restoreKeys[n]);
		e.version !== "" && t.tag(4, X.LengthDelimited).string(e.version);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}(), eb = new class extends MessageType {
	constructor() {
		super("github.actions.results.api.v1.GetCacheEntryDownloadURLResponse", [
			{
				no: 1,
				name: "ok",
				kind: "scalar",
				T: 8
			},
			{
				no: 2,
				name: "signed_download_url",
				kind: "scalar",
				T: 9
			},
			{
				no: 3,
				name: "matched_key",
				kind: "scalar",
				T: 9
			}
		]);
	}
	create(e) {
		let t = {
			ok: !1,
			signedDownloadUrl: "",
			matchedKey: ""
		};
		return globalThis.Object.defineProperty(t, m6, {
			enumerable: !1,
			value: this
		}), e !== void 0 && reflectionMergePartial(this, t, e), t;
	}
	internalBinaryRead(e, t, n, r) {
		let i = r ?? this.create(), a = e.pos + t;
		for (; e.pos < a;) {
			let [t, r] = e.tag();
			switch (t) {
				case 1:
					i.ok = e.bool();
					break;
				case 2:
					i.signedDownloadUrl = e.string();
					break;
				case 3:
					i.matchedKey = e.string();
					break;
				default:
					let a = n.readUnknownField;
					if (a === "throw") throw new globalThis.Error(`Unknown field ${t} (wire type ${r}) for ${this.typeName}`);
					let o = e.skip(r);
					a !== !1 && (a === !0 ? Y.onRead : a)(this.typeName, i, t, r, o);
			}
		}
		return i;
	}
	internalBinaryWrite(e, t, n) {
		e.ok !== !1 && t.tag(1, X.Varint).bool(e.ok), e.signedDownloadUrl !== "" && t.tag(2, X.LengthDelimited).string(e.signedDownloadUrl), e.matchedKey !== "" && t.tag(3, X.LengthDelimited).string(e.matchedKey);
		let r = n.writeUnknownFields;
		return r !== !1 && (r == 1 ? Y.onWrite : r)(this.typeName, e, t), t;
	}
}();
new ServiceType("github.actions.results.api.v1.CacheService", [
	{
		name: "CreateCacheEntry",
		options: {},
		I: S6,
		O: C6
	},
	{
		name: "FinalizeCacheEntryUpload",
		options: {},
		I: w6,
		O: T6
	},
	{
		name: "GetCacheEntryDownloadURL",
		options: {},
		I: E6,
		O: eb
	}
]);
// node_modules/@actions/cache/lib/generated/results/api/v1/cache.twirp-client.js
var CacheServiceClientJSON = class {
	constructor(e) {
		this.rpc = e, this.CreateCacheEntry.bind(this), this.FinalizeCacheEntryUpload.bind(this), this.GetCacheEntryDownloadURL.bind(this);
	}
	CreateCacheEntry(e) {
		let t = S6.toJson(e, {
			useProtoFieldName: !0,
			emitDefaultValues: !1
		});
		return this.rpc.request("github.actions.results.api.v1.CacheService", "CreateCacheEntry", "application/json", t).then((e) => C6.fromJson(e, { ignoreUnknownFields: !0 }));
	}
	FinalizeCacheEntryUpload(e) {
		let t = w6.toJson(e, {
			useProtoFieldName: !0,
			emitDefaultValues: !1
		});
		return this.rpc.request("github.actions.results.api.v1.CacheService", "FinalizeCacheEntryUpload", "application/json", t).then((e) => T6.fromJson(e, { ignoreUnknownFields: !0 }));
	}
	GetCacheEntryDownloadURL(e) {
		let t = E6.toJson(e, {
			useProtoFieldName: !0,
			emitDefaultValues: !1
		});
		return this.rpc.request("github.actions.results.api.v1.CacheService", "GetCacheEntryDownloadURL", "application/json", t).then((e) => eb.fromJson(e, { ignoreUnknownFields: !0 }));
	}
};
// node_modules/@actions/cache/lib/internal/shared/util.js
function maskSigUrl(e) {
	if (e) try {
		let t = new URL(e).searchParams.get("sig");
		t && (v(t), v(encodeURIComponent(t)));
	} catch (t) {
		m(`Failed to parse URL: ${e} ${t instanceof Error ? t.message : String(t)}`);
	}
}
function maskSecretUrls(e) {
	typeof e != "object" || !e ? m("body is not an object or is null") : ("signed_upload_url" in e && typeof e.signed_upload_url == "string" && maskSigUrl(e.signed_upload_url), "signed_download_url" in e && typeof e.signed_download_url == "string" && maskSigUrl(e.signed_download_url));
}
// node_modules/@actions/cache/lib/internal/shared/cacheTwirpClient.js
var __awaiter$2 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, CacheServiceClient = class {
	constructor(e, t, n, r) {
		this.maxAttempts = 5, this.baseRetryIntervalMilliseconds = 3e3, this.retryMultiplier = 1.5;
		let i = getRuntimeToken();
		this.baseUrl = getCacheServiceURL(), t && (this.maxAttempts = t), n && (this.baseRetryIntervalMilliseconds = n), r && (this.retryMultiplier = r), this.httpClient = new s(e, [new u(i)]);
	}
	request(e, t, n, r) {
		return __awaiter$2(this, void 0, void 0, function* () {
			let i = new URL(`/twirp/${e}/${t}`, this.baseUrl).href;
			m(`[Request] ${t} ${i}`);
			let a = { "Content-Type": n };
			try {
				let { body: e } = yield this.retryableRequest(() => __awaiter$2(this, void 0, void 0, function* () {
					return this.httpClient.post(i, JSON.stringify(r), a);
				}));
				return e;
			} catch (e) {
				throw Error(`Failed to ${t}: ${e.message}`);
			}
		});
	}
	retryableRequest(e) {
		return __awaiter$2(this, void 0, void 0, function* () {
			let t = 0, n = "", r = "";
			for (; t < this.maxAttempts;) {
				let i = !1;
				try {
					let t = yield e(), a = t.message.statusCode;
					r = yield t.readBody(), m(`[Response] - ${t.message.statusCode}`), m(`Headers: ${JSON.stringify(t.message.headers, null, 2)}`);
					let o = JSON.parse(r);
					if (maskSecretUrls(o), m(`Body: ${JSON.stringify(o, null, 2)}`), this.isSuccessStatusCode(a)) return {
						response: t,
						body: o
					};
					if (i = this.isRetryableHttpStatusCode(a), n = `Failed request: (${a}) ${t.message.statusMessage}`, o.msg) {
						if (UsageError.isUsageErrorMessage(o.msg)) throw new UsageError();
						n = `${n}: ${o.msg}`;
					}
					if (a === c.TooManyRequests) {
						let e = t.message.headers["retry-after"];
						if (e) {
							let t = parseInt(e, 10);
							!isNaN(t) && t > 0 && f(`You've hit a rate limit, your rate limit will reset in ${t} seconds`);
						}
						throw new RateLimitError(`Rate limited: ${n}`);
					}
				} catch (e) {
					if (e instanceof SyntaxError && m(`Raw Body: ${r}`), e instanceof UsageError || e instanceof RateLimitError) throw e;
					if (NetworkError.isNetworkErrorCode(e?.code)) throw new NetworkError(e?.code);
					i = !0, n = e.message;
				}
				if (!i) throw Error(`Received non-retryable error: ${n}`);
				if (t + 1 === this.maxAttempts) throw Error(`Failed to make request after ${this.maxAttempts} attempts: ${n}`);
				let a = this.getExponentialRetryTimeMilliseconds(t);
				d(`Attempt ${t + 1} of ${this.maxAttempts} failed with error: ${n}. Retrying request in ${a} ms...`), yield this.sleep(a), t++;
			}
			throw Error("Request failed");
		});
	}
	isSuccessStatusCode(e) {
		return e ? e >= 200 && e < 300 : !1;
	}
	isRetryableHttpStatusCode(e) {
		return e ? [
			c.BadGateway,
			c.GatewayTimeout,
			c.InternalServerError,
			c.ServiceUnavailable
		].includes(e) : !1;
	}
	sleep(e) {
		return __awaiter$2(this, void 0, void 0, function* () {
			return new Promise((t) => setTimeout(t, e));
		});
	}
	getExponentialRetryTimeMilliseconds(e) {
		if (e < 0) throw Error("attempt should be a positive integer");
		if (e === 0) return this.baseRetryIntervalMilliseconds;
		let t = this.baseRetryIntervalMilliseconds * this.retryMultiplier ** +e, n = t * this.retryMultiplier;
		return Math.trunc(Math.random() * (n - t) + t);
	}
};
function internalCacheTwirpClient(e) {
	return new CacheServiceClientJSON(new CacheServiceClient(getUserAgentString(), e?.maxAttempts, e?.retryIntervalMs, e?.retryMultiplier));
}
// node_modules/@actions/cache/lib/internal/tar.js
var __awaiter$1 = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
};
const tb = process.platform === "win32";
function getTarPath() {
	return __awaiter$1(this, void 0, void 0, function* () {
		switch (process.platform) {
			case "win32": {
				let e = yield getGnuTarPathOnWindows(), t = hi;
				if (e) return {
					path: e,
					type: di.GNU
				};
				if (be(t)) return {
					path: t,
					type: di.BSD
				};
				break;
			}
			case "darwin": {
				let e = yield g("gtar", !1);
				return e ? {
					path: e,
					type: di.GNU
				} : {
					path: yield g("tar", !0),
					type: di.BSD
				};
			}
		}
		return {
			path: yield g("tar", !0),
			type: di.GNU
		};
	});
}
function getTarArgs(e, t, n) {
	return __awaiter$1(this, arguments, void 0, function* (e, t, n, r = "") {
		let i = [`"${e.path}"`], a = getCacheFileName(t), o = "cache.tar", s = getWorkingDirectory(), c = e.type === di.BSD && t !== ui.Gzip && tb;
		switch (n) {
			case "create":
				i.push("--posix", "-cf", c ? o : a.replace(RegExp(`\\${b.sep}`, "g"), "/"), "--exclude", c ? o : a.replace(RegExp(`\\${b.sep}`, "g"), "/"), "-P", "-C", s.replace(RegExp(`\\${b.sep}`, "g"), "/"), "--files-from", _i);
				break;
			case "extract":
				i.push("-xf", c ? o : r.replace(RegExp(`\\${b.sep}`, "g"), "/"), "-P", "-C", c ? quoteAbsolutePath(s) : s.replace(RegExp(`\\${b.sep}`, "g"), "/"));
				break;
			case "list": i.push("-tf", c ? o : r.replace(RegExp(`\\${b.sep}`, "g"), "/"), "-P");
		}
		if (e.type === di.GNU) switch (process.platform) {
			case "win32":
				i.push("--force-local");
				break;
			case "darwin": i.push("--delay-directory-restore");
		}
		return i;
	});
}
function getCommands(e, t) {
	return __awaiter$1(this, arguments, void 0, function* (e, t, n = "") {
		let r, i = yield getTarPath(), a = yield getTarArgs(i, e, t, n), o = t === "create" ? yield getCompressionProgram(i, e) : yield getDecompressionProgram(i, e, n), s = i.type === di.BSD && e !== ui.Gzip && tb;
		return r = s && t !== "create" ? [[...o].join(" "), [...a].join(" ")] : [[...a].join(" "), [...o].join(" ")], {
			commands: s ? r : [r.join(" ")],
			requiresTempDirectory: s && t !== "create"
		};
	});
}
function getWorkingDirectory() {
	return process.env.GITHUB_WORKSPACE ?? process.cwd();
}
function quoteAbsolutePath(e) {
	return `"${b.resolve(e).replace(RegExp(`\\${b.sep}`, "g"), "/")}"`;
}
function getDecompressionProgram(e, t, n) {
	return __awaiter$1(this, void 0, void 0, function* () {
		let r = e.type === di.BSD && t !== ui.Gzip && tb;
		switch (t) {
			case ui.Zstd: return r ? [
				"zstd -d --long=30 --force -o",
				gi,
				quoteAbsolutePath(n)
			] : ["--use-compress-program", tb ? "\"zstd -d --long=30\"" : "unzstd --long=30"];
			case ui.ZstdWithoutLong: return r ? [
				"zstd -d --force -o",
				gi,
				quoteAbsolutePath(n)
			] : ["--use-compress-program", tb ? "\"zstd -d\"" : "unzstd"];
			default: return ["-z"];
		}
	});
}
function getCompressionProgram(e, t) {
	return __awaiter$1(this, void 0, void 0, function* () {
		let n = getCacheFileName(t), r = e.type === di.BSD && t !== ui.Gzip && tb;
		switch (t) {
			case ui.Zstd: return r ? [
				"zstd -T0 --long=30 --force -o",
				n.replace(RegExp(`\\${b.sep}`, "g"), "/"),
				gi
			] : ["--use-compress-program", tb ? "\"zstd -T0 --long=30\"" : "zstdmt --long=30"];
			case ui.ZstdWithoutLong: return r ? [
				"zstd -T0 --force -o",
				n.replace(RegExp(`\\${b.sep}`, "g"), "/"),
				gi
			] : ["--use-compress-program", tb ? "\"zstd -T0\"" : "zstdmt"];
			default: return ["-z"];
		}
	});
}
function execCommands(e, t) {
	return __awaiter$1(this, void 0, void 0, function* () {
		for (let n of e) try {
			yield _(n, void 0, {
				cwd: t,
				env: Object.assign(Object.assign({}, process.env), { MSYS: "winsymlinks:nativestrict" })
			});
		} catch (e) {
			throw Error(`${n.split(" ")[0]} failed with error: ${e?.message}`);
		}
	});
}
function execReadCommands(e, t, n) {
	return __awaiter$1(this, void 0, void 0, function* () {
		let { commands: r, requiresTempDirectory: i } = yield getCommands(t, n, e), o = i ? yield createTempDirectory() : void 0;
		try {
			yield execCommands(r, o);
		} finally {
			if (o) try {
				yield a(o);
			} catch (e) {
				m(`Failed to delete temporary tar directory: ${e}`);
			}
		}
	});
}
function listTar(e, t) {
	return __awaiter$1(this, void 0, void 0, function* () {
		yield execReadCommands(e, t, "list");
	});
}
function extractTar(e, t) {
	return __awaiter$1(this, void 0, void 0, function* () {
		let n = getWorkingDirectory();
		yield l(n), yield execReadCommands(e, t, "extract");
	});
}
function createTar(e, t, n) {
	return __awaiter$1(this, void 0, void 0, function* () {
		xe(b.join(e, _i), t.join("\n"));
		let { commands: r } = yield getCommands(n, "create");
		yield execCommands(r, e);
	});
}
// node_modules/@actions/cache/lib/cache.js
var __awaiter = function(e, t, n, r) {
	return new (n ||= Promise)(function(i, a) {
		function fulfilled(e) {
			try {
				step(r.next(e));
			} catch (e) {
				a(e);
			}
		}
		function rejected(e) {
			try {
				step(r.throw(e));
			} catch (e) {
				a(e);
			}
		}
		function step(e) {
			e.done ? i(e.value) : function(e) {
				return e instanceof n ? e : new n(function(t) {
					t(e);
				});
			}(e.value).then(fulfilled, rejected);
		}
		step((r = r.apply(e, t || [])).next());
	});
}, nb = class ValidationError extends Error {
	constructor(e) {
		super(e), this.name = "ValidationError", Object.setPrototypeOf(this, ValidationError.prototype);
	}
}, rb = class ReserveCacheError extends Error {
	constructor(e) {
		super(e), this.name = "ReserveCacheError", Object.setPrototypeOf(this, ReserveCacheError.prototype);
	}
};
const ib = "cache write denied:";
var ab = class CacheWriteDeniedError extends rb {
	constructor(e) {
		super(e), this.name = "CacheWriteDeniedError", Object.setPrototypeOf(this, CacheWriteDeniedError.prototype);
	}
};
const ob = "cache read denied:";
var sb = class CacheReadDeniedError extends Error {
	constructor(e) {
		super(e), this.name = "CacheReadDeniedError", Object.setPrototypeOf(this, CacheReadDeniedError.prototype);
	}
}, cb = class FinalizeCacheError extends Error {
	constructor(e) {
		super(e), this.name = "FinalizeCacheError", Object.setPrototypeOf(this, FinalizeCacheError.prototype);
	}
};
function checkPaths(e) {
	if (!e || e.length === 0) throw new nb("Path Validation Error: At least one directory or file path is required");
}
function checkKey(e) {
	if (e.length > 512) throw new nb(`Key Validation Error: ${e} cannot be larger than 512 characters.`);
	if (!/^[^,]*$/.test(e)) throw new nb(`Key Validation Error: ${e} cannot contain commas.`);
}
function isFeatureAvailable() {
	return getCacheServiceVersion() === "v2" ? !!process.env.ACTIONS_RESULTS_URL : !!process.env.ACTIONS_CACHE_URL;
}
function restoreCache(e, t, n, r) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r, i = !1) {
		let a = getCacheServiceVersion();
		m(`Cache service version: ${a}`), checkPaths(e);
		let o = getCacheMode();
		if (e6.includes(o) && o !== "read" && o !== "write") d(`Cache restore skipped: the effective cache-mode '${o}' does not permit reads.`), m(`Skipped restore for paths [${e.join(", ")}] with primary key '${t}'.`);
		else return a === "v2" ? yield restoreCacheV2(e, t, n, r, i) : yield restoreCacheV1(e, t, n, r, i);
	});
}
function restoreCacheV1(e, t, n, r) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r, i = !1) {
		n ||= [];
		let a = [t, ...n];
		if (m("Resolved Keys:"), m(JSON.stringify(a)), a.length > 10) throw new nb("Key Validation Error: Keys are limited to a maximum of 10.");
		for (let e of a) checkKey(e);
		let s = yield getCompressionMethod(), c = "";
		try {
			let t;
			try {
				t = yield getCacheEntry(a, e, {
					compressionMethod: s,
					enableCrossOsArchive: i
				});
			} catch (e) {
				let t = e?.message ?? "";
				throw t.includes(ob) ? new sb(t) : e;
			}
			if (!t?.archiveLocation) return;
			if (r?.lookupOnly) return d("Lookup only - skipping download"), t.cacheKey;
			c = b.join(yield createTempDirectory(), getCacheFileName(s)), m(`Archive Path: ${c}`), yield downloadCache(t.archiveLocation, c, r), h() && (yield listTar(c, s));
			let n = getArchiveFileSizeInBytes(c);
			return d(`Cache Size: ~${Math.round(n / 1048576)} MB (${n} B)`), yield extractTar(c, s), d("Cache restored successfully"), t.cacheKey;
		} catch (e) {
			let t = e;
			if (t.name === nb.name) throw e;
			t instanceof o && typeof t.statusCode == "number" && t.statusCode >= 500 ? p(`Failed to restore: ${e.message}`) : f(`Failed to restore: ${e.message}`);
		} finally {
			try {
				yield unlinkFile(c);
			} catch (e) {
				m(`Failed to delete archive: ${e}`);
			}
		}
	});
}
function restoreCacheV2(e, t, n, r) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r, i = !1) {
		r = Object.assign(Object.assign({}, r), { useAzureSdk: !0 }), n ||= [];
		let a = [t, ...n];
		if (m("Resolved Keys:"), m(JSON.stringify(a)), a.length > 10) throw new nb("Key Validation Error: Keys are limited to a maximum of 10.");
		for (let e of a) checkKey(e);
		let s = "";
		try {
			let o = internalCacheTwirpClient(), c = yield getCompressionMethod(), l = {
				key: t,
				restoreKeys: n,
				version: getCacheVersion(e, c, i)
			}, u;
			try {
				u = yield o.GetCacheEntryDownloadURL(l);
			} catch (e) {
				let t = e?.message ?? "";
				throw t.includes(ob) ? new sb(t) : e;
			}
			if (!u.ok) {
				m(`Cache not found for version ${l.version} of keys: ${a.join(", ")}`);
				return;
			}
			if (l.key === u.matchedKey ? d(`Cache hit for: ${u.matchedKey}`) : d(`Cache hit for restore-key: ${u.matchedKey}`), r?.lookupOnly) return d("Lookup only - skipping download"), u.matchedKey;
			s = b.join(yield createTempDirectory(), getCacheFileName(c)), m(`Archive path: ${s}`), m(`Starting download of archive to: ${s}`), yield downloadCache(u.signedDownloadUrl, s, r);
			let f = getArchiveFileSizeInBytes(s);
			return d(`Cache Size: ~${Math.round(f / 1048576)} MB (${f} B)`), h() && (yield listTar(s, c)), yield extractTar(s, c), d("Cache restored successfully"), u.matchedKey;
		} catch (e) {
			let t = e;
			if (t.name === nb.name) throw e;
			t instanceof o && typeof t.statusCode == "number" && t.statusCode >= 500 ? p(`Failed to restore: ${e.message}`) : f(`Failed to restore: ${e.message}`);
		} finally {
			try {
				s && (yield unlinkFile(s));
			} catch (e) {
				m(`Failed to delete archive: ${e}`);
			}
		}
	});
}
function saveCache(e, t, n) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r = !1) {
		let i = getCacheServiceVersion();
		m(`Cache service version: ${i}`), checkPaths(e), checkKey(t);
		let a = getCacheMode();
		return e6.includes(a) && a !== "write" && a !== "write-only" ? (d(`Cache save skipped: the effective cache-mode '${a}' does not permit writes.`), m(`Skipped save for paths [${e.join(", ")}] with key '${t}'.`), -1) : i === "v2" ? yield saveCacheV2(e, t, n, r) : yield saveCacheV1(e, t, n, r);
	});
}
function saveCacheV1(e, t, n) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r = !1) {
		let i = yield getCompressionMethod(), a = -1, s = yield resolvePaths(e);
		if (m("Cache Paths:"), m(`${JSON.stringify(s)}`), s.length === 0) throw Error("Path Validation Error: Path(s) specified in the action for caching do(es) not exist, hence no cache is being saved.");
		let c = yield createTempDirectory(), l = b.join(c, getCacheFileName(i));
		m(`Archive Path: ${l}`);
		try {
			yield createTar(c, s, i), h() && (yield listTar(l, i));
			let o = getArchiveFileSizeInBytes(l);
			if (m(`File Size: ${o}`), o > 0x280000000 && !isGhes()) throw Error(`Cache size of ~${Math.round(o / 1048576)} MB (${o} B) is over the 10GB limit, not saving cache.`);
			m("Reserving Cache");
			let u = yield reserveCache(t, e, {
				compressionMethod: i,
				enableCrossOsArchive: r,
				cacheSize: o
			});
			if (u?.result?.cacheId) a = u?.result?.cacheId;
			else if (u?.statusCode === 400) throw Error(u?.error?.message ?? `Cache size of ~${Math.round(o / 1048576)} MB (${o} B) is over the data cap limit, not saving cache.`);
			else {
				let e = u?.error?.message;
				throw e?.startsWith("cache write denied:") ? new ab(`Unable to reserve cache with key ${t}. More details: ${e}`) : new rb(`Unable to reserve cache with key ${t}, another job may be creating this cache. More details: ${u?.error?.message}`);
			}
			m(`Saving Cache (ID: ${a})`), yield saveCache$1(a, l, "", n);
		} catch (e) {
			let t = e;
			if (t.name === nb.name) throw e;
			t.name === rb.name ? d(`Failed to save: ${t.message}`) : t instanceof o && typeof t.statusCode == "number" && t.statusCode >= 500 ? p(`Failed to save: ${t.message}`) : f(`Failed to save: ${t.message}`);
		} finally {
			try {
				yield unlinkFile(l);
			} catch (e) {
				m(`Failed to delete archive: ${e}`);
			}
		}
		return a;
	});
}
function saveCacheV2(e, t, n) {
	return __awaiter(this, arguments, void 0, function* (e, t, n, r = !1) {
		n = Object.assign(Object.assign({}, n), {
			uploadChunkSize: 67108864,
			uploadConcurrency: 8,
			useAzureSdk: !0
		});
		let i = yield getCompressionMethod(), a = internalCacheTwirpClient(), s = -1, c = yield resolvePaths(e);
		if (m("Cache Paths:"), m(`${JSON.stringify(c)}`), c.length === 0) throw Error("Path Validation Error: Path(s) specified in the action for caching do(es) not exist, hence no cache is being saved.");
		let l = yield createTempDirectory(), u = b.join(l, getCacheFileName(i));
		m(`Archive Path: ${u}`);
		try {
			yield createTar(l, c, i), h() && (yield listTar(u, i));
			let o = getArchiveFileSizeInBytes(u);
			m(`File Size: ${o}`), n.archiveSizeBytes = o, m("Reserving Cache");
			let d = getCacheVersion(e, i, r), p = {
				key: t,
				version: d
			}, g;
			try {
				let e = yield a.CreateCacheEntry(p);
				if (!e.ok) throw e.message && !e.message.startsWith("cache write denied:") && f(`Cache reservation failed: ${e.message}`), Error(e.message || "Response was not ok");
				g = e.signedUploadUrl;
			} catch (e) {
				m(`Failed to reserve cache: ${e}`);
				let n = e?.message ?? "";
				throw n.startsWith("cache write denied:") ? new ab(`Unable to reserve cache with key ${t}. More details: ${n}`) : new rb(`Unable to reserve cache with key ${t}, another job may be creating this cache.`);
			}
			m(`Attempting to upload cache located at: ${u}`), yield saveCache$1(s, u, g, n);
			let _ = {
				key: t,
				version: d,
				sizeBytes: `${o}`
			}, v = yield a.FinalizeCacheEntryUpload(_);
			if (m(`FinalizeCacheEntryUploadResponse: ${v.ok}`), !v.ok) throw v.message ? new cb(v.message) : Error(`Unable to finalize cache with key ${t}, another job may be finalizing this cache.`);
			s = parseInt(v.entryId);
		} catch (e) {
			let t = e;
			if (t.name === nb.name) throw e;
			t.name === rb.name ? d(`Failed to save: ${t.message}`) : t.name === cb.name ? f(t.message) : t instanceof o && typeof t.statusCode == "number" && t.statusCode >= 500 ? p(`Failed to save: ${t.message}`) : f(`Failed to save: ${t.message}`);
		} finally {
			try {
				yield unlinkFile(u);
			} catch (e) {
				m(`Failed to delete archive: ${e}`);
			}
		}
		return s;
	});
}
export { ob as CACHE_READ_DENIED_PREFIX, ib as CACHE_WRITE_DENIED_PREFIX, sb as CacheReadDeniedError, ab as CacheWriteDeniedError, cb as FinalizeCacheError, rb as ReserveCacheError, nb as ValidationError, isFeatureAvailable, restoreCache, saveCache };
