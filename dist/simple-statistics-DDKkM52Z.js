import { i as e, t } from "./rolldown-runtime-DX-Sp-OA.js";
import { E as n } from "./start-CdGyIAbZ.js";
import "node:stream";
import { promisify as r } from "node:util";
import "node:events";
import { fileURLToPath as i } from "node:url";
import a from "node:fs";
import o from "node:path";
import { execFile as s } from "node:child_process";
import c from "node:os";
import l from "node:process";
import "node:stream/promises";
import u from "node:fs/promises";
import { createRequire as d } from "node:module";
function __require() {
	let e = d(import.meta.url);
	return __require = () => e, e;
}
// node_modules/fast-glob/out/utils/array.js
var f = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.splitWhen = e.flatten = void 0, e.flatten = function(e) {
		return e.reduce((e, t) => [].concat(e, t), []);
	}, e.splitWhen = function(e, t) {
		let n = [[]], r = 0;
		for (let i of e) t(i) ? (r++, n[r] = []) : n[r].push(i);
		return n;
	};
})), p = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.isEnoentCodeError = void 0, e.isEnoentCodeError = function(e) {
		return e.code === "ENOENT";
	};
})), m = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.createDirentFromStats = void 0;
	var DirentFromStats = class {
		constructor(e, t) {
			this.name = e, this.isBlockDevice = t.isBlockDevice.bind(t), this.isCharacterDevice = t.isCharacterDevice.bind(t), this.isDirectory = t.isDirectory.bind(t), this.isFIFO = t.isFIFO.bind(t), this.isFile = t.isFile.bind(t), this.isSocket = t.isSocket.bind(t), this.isSymbolicLink = t.isSymbolicLink.bind(t);
		}
	};
	e.createDirentFromStats = function(e, t) {
		return new DirentFromStats(e, t);
	};
})), h = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.convertPosixPathToPattern = e.convertWindowsPathToPattern = e.convertPathToPattern = e.escapePosixPath = e.escapeWindowsPath = e.escape = e.removeLeadingDotSegment = e.makeAbsolute = e.unixify = void 0;
	let t = __require()("os"), n = __require()("path"), r = t.platform() === "win32", i = /(\\?)([()*?[\]{|}]|^!|[!+@](?=\()|\\(?![!()*+?@[\]{|}]))/g, a = /(\\?)([()[\]{}]|^!|[!+@](?=\())/g, o = /^\\\\([.?])/, s = /\\(?![!()+@[\]{}])/g;
	e.unixify = function(e) {
		return e.replace(/\\/g, "/");
	}, e.makeAbsolute = function(e, t) {
		return n.resolve(e, t);
	}, e.removeLeadingDotSegment = function(e) {
		if (e.charAt(0) === ".") {
			let t = e.charAt(1);
			if (t === "/" || t === "\\") return e.slice(2);
		}
		return e;
	}, e.escape = r ? escapeWindowsPath : escapePosixPath;
	function escapeWindowsPath(e) {
		return e.replace(a, "\\$2");
	}
	e.escapeWindowsPath = escapeWindowsPath;
	function escapePosixPath(e) {
		return e.replace(i, "\\$2");
	}
	e.escapePosixPath = escapePosixPath, e.convertPathToPattern = r ? convertWindowsPathToPattern : convertPosixPathToPattern;
	function convertWindowsPathToPattern(e) {
		return escapeWindowsPath(e).replace(o, "//$1").replace(s, "/");
	}
	e.convertWindowsPathToPattern = convertWindowsPathToPattern;
	function convertPosixPathToPattern(e) {
		return escapePosixPath(e);
	}
	e.convertPosixPathToPattern = convertPosixPathToPattern;
})), g = t(((e, t) => {
	t.exports = function(e) {
		if (typeof e != "string" || e === "") return !1;
		for (var t; t = /(\\).|([@?!+*]\(.*\))/g.exec(e);) {
			if (t[2]) return !0;
			e = e.slice(t.index + t[0].length);
		}
		return !1;
	};
})), _ = t(((e, t) => {
	var n = g(), r = {
		"{": "}",
		"(": ")",
		"[": "]"
	}, strictCheck = function(e) {
		if (e[0] === "!") return !0;
		for (var t = 0, n = -2, i = -2, a = -2, o = -2, s = -2; t < e.length;) {
			if (e[t] === "*" || e[t + 1] === "?" && /[\].+)]/.test(e[t]) || i !== -1 && e[t] === "[" && e[t + 1] !== "]" && (i < t && (i = e.indexOf("]", t)), i > t && (s === -1 || s > i || (s = e.indexOf("\\", t)) === -1 || s > i)) || a !== -1 && e[t] === "{" && e[t + 1] !== "}" && (a = e.indexOf("}", t)) > t && ((s = e.indexOf("\\", t)) === -1 || s > a) || o !== -1 && e[t] === "(" && e[t + 1] === "?" && /[:!=]/.test(e[t + 2]) && e[t + 3] !== ")" && (o = e.indexOf(")", t)) > t && ((s = e.indexOf("\\", t)) === -1 || s > o) || n !== -1 && e[t] === "(" && e[t + 1] !== "|" && (n < t && (n = e.indexOf("|", t)), n !== -1 && e[n + 1] !== ")" && (o = e.indexOf(")", n)) > n && ((s = e.indexOf("\\", n)) === -1 || s > o))) return !0;
			if (e[t] === "\\") {
				var c = e[t + 1];
				t += 2;
				var l = r[c];
				if (l) {
					var u = e.indexOf(l, t);
					u !== -1 && (t = u + 1);
				}
				if (e[t] === "!") return !0;
			} else t++;
		}
		return !1;
	}, relaxedCheck = function(e) {
		if (e[0] === "!") return !0;
		for (var t = 0; t < e.length;) {
			if (/[*?{}()[\]]/.test(e[t])) return !0;
			if (e[t] === "\\") {
				var n = e[t + 1];
				t += 2;
				var i = r[n];
				if (i) {
					var a = e.indexOf(i, t);
					a !== -1 && (t = a + 1);
				}
				if (e[t] === "!") return !0;
			} else t++;
		}
		return !1;
	};
	t.exports = function(e, t) {
		if (typeof e != "string" || e === "") return !1;
		if (n(e)) return !0;
		var r = strictCheck;
		return t && t.strict === !1 && (r = relaxedCheck), r(e);
	};
})), v = t(((e, t) => {
	var n = _(), r = __require()("path").posix.dirname, i = __require()("os").platform() === "win32", a = "/", o = /\\/g, s = /[\{\[].*[\}\]]$/, c = /(^|[^\\])([\{\[]|\([^\)]+$)/, l = /\\([\!\*\?\|\[\]\(\)\{\}])/g;
	t.exports = function(e, t) {
		Object.assign({ flipBackslashes: !0 }, t).flipBackslashes && i && e.indexOf(a) < 0 && (e = e.replace(o, a)), s.test(e) && (e += a), e += "a";
		do
			e = r(e);
		while (n(e) || c.test(e));
		return e.replace(l, "$1");
	};
})), y = t(((e) => {
	e.isInteger = (e) => typeof e == "number" ? Number.isInteger(e) : typeof e == "string" && e.trim() !== "" && Number.isInteger(Number(e)), e.find = (e, t) => e.nodes.find((e) => e.type === t), e.exceedsLimit = (t, n, r = 1, i) => i === !1 || !e.isInteger(t) || !e.isInteger(n) ? !1 : (Number(n) - Number(t)) / Number(r) >= i, e.escapeNode = (e, t = 0, n) => {
		let r = e.nodes[t];
		r && (n && r.type === n || r.type === "open" || r.type === "close") && r.escaped !== !0 && (r.value = "\\" + r.value, r.escaped = !0);
	}, e.encloseBrace = (e) => e.type === "brace" ? e.commas >> 0 + e.ranges | 0 ? !1 : (e.invalid = !0, !0) : !1, e.isInvalidBrace = (e) => e.type === "brace" ? e.invalid === !0 || e.dollar ? !0 : !(e.commas >> 0 + e.ranges | 0) || e.open !== !0 || e.close !== !0 ? (e.invalid = !0, !0) : !1 : !1, e.isOpenOrClose = (e) => e.type === "open" || e.type === "close" || e.open === !0 || e.close === !0, e.reduce = (e) => e.reduce((e, t) => (t.type === "text" && e.push(t.value), t.type === "range" && (t.type = "text"), e), []), e.flatten = (...e) => {
		let t = [], flat = (e) => {
			for (let n = 0; n < e.length; n++) {
				let r = e[n];
				Array.isArray(r) ? flat(r) : r !== void 0 && t.push(r);
			}
			return t;
		};
		return flat(e), t;
	};
})), b = t(((e, t) => {
	let n = y();
	t.exports = (e, t = {}) => {
		let stringify = (e, r = {}) => {
			let i = t.escapeInvalid && n.isInvalidBrace(r), a = e.invalid === !0 && t.escapeInvalid === !0, o = "";
			if (e.value) return (i || a) && n.isOpenOrClose(e) ? "\\" + e.value : e.value;
			if (e.value) return e.value;
			if (e.nodes) for (let t of e.nodes) o += stringify(t);
			return o;
		};
		return stringify(e);
	};
})), x = t(((e, t) => {
	t.exports = function(e) {
		return typeof e == "number" ? e - e === 0 : typeof e == "string" && e.trim() !== "" ? Number.isFinite ? Number.isFinite(+e) : isFinite(+e) : !1;
	};
})), S = t(((e, t) => {
	let n = x(), toRegexRange = (e, t, r) => {
		if (n(e) === !1) throw TypeError("toRegexRange: expected the first argument to be a number");
		if (t === void 0 || e === t) return String(e);
		if (n(t) === !1) throw TypeError("toRegexRange: expected the second argument to be a number.");
		let i = {
			relaxZeros: !0,
			...r
		};
		typeof i.strictZeros == "boolean" && (i.relaxZeros = i.strictZeros === !1);
		let a = String(i.relaxZeros), o = String(i.shorthand), s = String(i.capture), c = String(i.wrap), l = e + ":" + t + "=" + a + o + s + c;
		if (toRegexRange.cache.hasOwnProperty(l)) return toRegexRange.cache[l].result;
		let u = Math.min(e, t), d = Math.max(e, t);
		if (Math.abs(u - d) === 1) {
			let n = e + "|" + t;
			return i.capture ? `(${n})` : i.wrap === !1 ? n : `(?:${n})`;
		}
		let f = hasPadding(e) || hasPadding(t), p = {
			min: e,
			max: t,
			a: u,
			b: d
		}, m = [], h = [];
		return f && (p.isPadded = f, p.maxLen = String(p.max).length), u < 0 && (h = splitToPatterns(d < 0 ? Math.abs(d) : 1, Math.abs(u), p, i), u = p.a = 0), d >= 0 && (m = splitToPatterns(u, d, p, i)), p.negatives = h, p.positives = m, p.result = function(e, t, n) {
			let r = filterPatterns(e, t, "-", !1, n) || [], i = filterPatterns(t, e, "", !1, n) || [], a = filterPatterns(e, t, "-?", !0, n) || [];
			return r.concat(a).concat(i).join("|");
		}(h, m, i), i.capture === !0 ? p.result = `(${p.result})` : i.wrap !== !1 && m.length + h.length > 1 && (p.result = `(?:${p.result})`), toRegexRange.cache[l] = p, p.result;
	};
	function splitToRanges(e, t) {
		let n = 1, r = 1, i = countNines(e, n), a = new Set([t]);
		for (; e <= i && i <= t;) a.add(i), n += 1, i = countNines(e, n);
		for (i = countZeros(t + 1, r) - 1; e < i && i <= t;) a.add(i), r += 1, i = countZeros(t + 1, r) - 1;
		return (a = [...a]).sort(compare), a;
	}
	function rangeToPattern(e, t, n) {
		if (e === t) return {
			pattern: e,
			count: [],
			digits: 0
		};
		let r = zip(e, t), i = r.length, a = "", o = 0;
		for (let e = 0; e < i; e++) {
			let [t, i] = r[e];
			t === i ? a += t : t !== "0" || i !== "9" ? a += toCharacterClass(t, i, n) : o++;
		}
		return o && (a += n.shorthand === !0 ? "\\d" : "[0-9]"), {
			pattern: a,
			count: [o],
			digits: i
		};
	}
	function splitToPatterns(e, t, n, r) {
		let i = splitToRanges(e, t), a = [], o = e, s;
		for (let e = 0; e < i.length; e++) {
			let t = i[e], c = rangeToPattern(String(o), String(t), r), l = "";
			!n.isPadded && s && s.pattern === c.pattern ? (s.count.length > 1 && s.count.pop(), s.count.push(c.count[0]), s.string = s.pattern + toQuantifier(s.count), o = t + 1) : (n.isPadded && (l = padZeros(t, n, r)), c.string = l + c.pattern + toQuantifier(c.count), a.push(c), o = t + 1, s = c);
		}
		return a;
	}
	function filterPatterns(e, t, n, r, i) {
		let a = [];
		for (let i of e) {
			let { string: e } = i;
			!r && !contains(t, "string", e) && a.push(n + e), r && contains(t, "string", e) && a.push(n + e);
		}
		return a;
	}
	function zip(e, t) {
		let n = [];
		for (let r = 0; r < e.length; r++) n.push([e[r], t[r]]);
		return n;
	}
	function compare(e, t) {
		return e > t ? 1 : t > e ? -1 : 0;
	}
	function contains(e, t, n) {
		return e.some((e) => e[t] === n);
	}
	function countNines(e, t) {
		return Number(String(e).slice(0, -t) + "9".repeat(t));
	}
	function countZeros(e, t) {
		return e - e % 10 ** t;
	}
	function toQuantifier(e) {
		let [t = 0, n = ""] = e;
		return n || t > 1 ? `{${t + (n ? "," + n : "")}}` : "";
	}
	function toCharacterClass(e, t, n) {
		return `[${e}${t - e === 1 ? "" : "-"}${t}]`;
	}
	function hasPadding(e) {
		return /^-?(0+)\d/.test(e);
	}
	function padZeros(e, t, n) {
		if (!t.isPadded) return e;
		let r = Math.abs(t.maxLen - String(e).length), i = n.relaxZeros !== !1;
		switch (r) {
			case 0: return "";
			case 1: return i ? "0?" : "0";
			case 2: return i ? "0{0,2}" : "00";
			default: return i ? `0{0,${r}}` : `0{${r}}`;
		}
	}
	toRegexRange.cache = {}, toRegexRange.clearCache = () => toRegexRange.cache = {}, t.exports = toRegexRange;
})), C = t(((e, t) => {
	let n = __require()("util"), r = S(), isObject = (e) => typeof e == "object" && !!e && !Array.isArray(e), transform = (e) => (t) => e === !0 ? Number(t) : String(t), isValidValue = (e) => typeof e == "number" || typeof e == "string" && e !== "", isNumber = (e) => Number.isInteger(+e), zeros = (e) => {
		let t = `${e}`, n = -1;
		if (t[0] === "-" && (t = t.slice(1)), t === "0") return !1;
		for (; t[++n] === "0";);
		return n > 0;
	}, stringify = (e, t, n) => typeof e == "string" || typeof t == "string" || n.stringify === !0, pad = (e, t, n) => {
		if (t > 0) {
			let n = e[0] === "-" ? "-" : "";
			n && (e = e.slice(1)), e = n + e.padStart(n ? t - 1 : t, "0");
		}
		return n === !1 ? String(e) : e;
	}, toMaxLen = (e, t) => {
		let n = e[0] === "-" ? "-" : "";
		for (n && (e = e.slice(1), t--); e.length < t;) e = "0" + e;
		return n ? "-" + e : e;
	}, toSequence = (e, t, n) => {
		e.negatives.sort((e, t) => e < t ? -1 : +(e > t)), e.positives.sort((e, t) => e < t ? -1 : +(e > t));
		let r = t.capture ? "" : "?:", i = "", a = "", o;
		return e.positives.length && (i = e.positives.map((e) => toMaxLen(String(e), n)).join("|")), e.negatives.length && (a = `-(${r}${e.negatives.map((e) => toMaxLen(String(e), n)).join("|")})`), o = i && a ? `${i}|${a}` : i || a, t.wrap ? `(${r}${o})` : o;
	}, toRange = (e, t, n, i) => {
		if (n) return r(e, t, {
			wrap: !1,
			...i
		});
		let a = String.fromCharCode(e);
		return e === t ? a : `[${a}-${String.fromCharCode(t)}]`;
	}, toRegex = (e, t, n) => {
		if (Array.isArray(e)) {
			let t = n.wrap === !0, r = n.capture ? "" : "?:";
			return t ? `(${r}${e.join("|")})` : e.join("|");
		}
		return r(e, t, n);
	}, rangeError = (...e) => RangeError("Invalid range arguments: " + n.inspect(...e)), invalidRange = (e, t, n) => {
		if (n.strictRanges === !0) throw rangeError([e, t]);
		return [];
	}, invalidStep = (e, t) => {
		if (t.strictRanges === !0) throw TypeError(`Expected step "${e}" to be a number`);
		return [];
	}, fillNumbers = (e, t, n = 1, r = {}) => {
		let i = Number(e), a = Number(t);
		if (!Number.isInteger(i) || !Number.isInteger(a)) {
			if (r.strictRanges === !0) throw rangeError([e, t]);
			return [];
		}
		i === 0 && (i = 0), a === 0 && (a = 0);
		let o = i > a, s = String(e), c = String(t), l = String(n);
		n = Math.max(Math.abs(n), 1);
		let u = zeros(s) || zeros(c) || zeros(l), d = u ? Math.max(s.length, c.length, l.length) : 0, f = u === !1 && stringify(e, t, r) === !1, p = r.transform || transform(f);
		if (r.toRegex && n === 1) return toRange(toMaxLen(e, d), toMaxLen(t, d), !0, r);
		let m = {
			negatives: [],
			positives: []
		}, push = (e) => m[e < 0 ? "negatives" : "positives"].push(Math.abs(e)), h = [], g = 0;
		for (; o ? i >= a : i <= a;) r.toRegex === !0 && n > 1 ? push(i) : h.push(pad(p(i, g), d, f)), i = o ? i - n : i + n, g++;
		return r.toRegex === !0 ? n > 1 ? toSequence(m, r, d) : toRegex(h, null, {
			wrap: !1,
			...r
		}) : h;
	}, fillLetters = (e, t, n = 1, r = {}) => {
		if (!isNumber(e) && e.length > 1 || !isNumber(t) && t.length > 1) return invalidRange(e, t, r);
		let i = r.transform || ((e) => String.fromCharCode(e)), a = `${e}`.charCodeAt(0), o = `${t}`.charCodeAt(0), s = a > o, c = Math.min(a, o), l = Math.max(a, o);
		if (r.toRegex && n === 1) return toRange(c, l, !1, r);
		let u = [], d = 0;
		for (; s ? a >= o : a <= o;) u.push(i(a, d)), a = s ? a - n : a + n, d++;
		return r.toRegex === !0 ? toRegex(u, null, {
			wrap: !1,
			options: r
		}) : u;
	}, fill = (e, t, n, r = {}) => {
		if (t == null && isValidValue(e)) return [e];
		if (!isValidValue(e) || !isValidValue(t)) return invalidRange(e, t, r);
		if (typeof n == "function") return fill(e, t, 1, { transform: n });
		if (isObject(n)) return fill(e, t, 0, n);
		let i = { ...r };
		return i.capture === !0 && (i.wrap = !0), n = n || i.step || 1, isNumber(n) ? isNumber(e) && isNumber(t) ? fillNumbers(e, t, n, i) : fillLetters(e, t, Math.max(Math.abs(n), 1), i) : n != null && !isObject(n) ? invalidStep(n, i) : fill(e, t, 1, n);
	};
	t.exports = fill;
})), w = t(((e, t) => {
	let n = C(), r = y();
	t.exports = (e, t = {}) => {
		let walk = (e, i = {}) => {
			let a = r.isInvalidBrace(i), o = e.invalid === !0 && t.escapeInvalid === !0, s = a === !0 || o === !0, c = t.escapeInvalid === !0 ? "\\" : "", l = "";
			if (e.isOpen === !0) return c + e.value;
			if (e.isClose === !0) return console.log("node.isClose", c, e.value), c + e.value;
			if (e.type === "open") return s ? c + e.value : "(";
			if (e.type === "close") return s ? c + e.value : ")";
			if (e.type === "comma") return e.prev.type === "comma" ? "" : s ? e.value : "|";
			if (e.value) return e.value;
			if (e.nodes && e.ranges > 0) {
				let i = r.reduce(e.nodes), a = n(...i, {
					...t,
					wrap: !1,
					toRegex: !0,
					strictZeros: !0
				});
				if (a.length !== 0) return i.length > 1 && a.length > 1 ? `(${a})` : a;
			}
			if (e.nodes) for (let t of e.nodes) l += walk(t, e);
			return l;
		};
		return walk(e);
	};
})), T = t(((e, t) => {
	let n = C(), r = b(), i = y(), append = (e = "", t = "", n = !1) => {
		let r = [];
		if (e = [].concat(e), !(t = [].concat(t)).length) return e;
		if (!e.length) return n ? i.flatten(t).map((e) => `{${e}}`) : t;
		for (let i of e) if (Array.isArray(i)) for (let e of i) r.push(append(e, t, n));
		else for (let e of t) n === !0 && typeof e == "string" && (e = `{${e}}`), r.push(Array.isArray(e) ? append(i, e, n) : i + e);
		return i.flatten(r);
	};
	t.exports = (e, t = {}) => {
		let a = t.rangeLimit === void 0 ? 1e3 : t.rangeLimit, walk = (e, o = {}) => {
			e.queue = [];
			let s = o, c = o.queue;
			for (; s.type !== "brace" && s.type !== "root" && s.parent;) s = s.parent, c = s.queue;
			if (e.invalid || e.dollar) {
				c.push(append(c.pop(), r(e, t)));
				return;
			}
			if (e.type === "brace" && e.invalid !== !0 && e.nodes.length === 2) {
				c.push(append(c.pop(), ["{}"]));
				return;
			}
			if (e.nodes && e.ranges > 0) {
				let o = i.reduce(e.nodes);
				if (i.exceedsLimit(...o, t.step, a)) throw RangeError("expanded array length exceeds range limit. Use options.rangeLimit to increase or disable the limit.");
				let s = n(...o, t);
				s.length === 0 && (s = r(e, t)), c.push(append(c.pop(), s)), e.nodes = [];
				return;
			}
			let l = i.encloseBrace(e), u = e.queue, d = e;
			for (; d.type !== "brace" && d.type !== "root" && d.parent;) d = d.parent, u = d.queue;
			for (let t = 0; t < e.nodes.length; t++) {
				let n = e.nodes[t];
				n.type === "comma" && e.type === "brace" ? (t === 1 && u.push(""), u.push("")) : n.type === "close" ? c.push(append(c.pop(), u, l)) : n.value && n.type !== "open" ? u.push(append(u.pop(), n.value)) : n.nodes && walk(n, e);
			}
			return u;
		};
		return i.flatten(walk(e));
	};
})), E = t(((e, t) => {
	t.exports = {
		MAX_LENGTH: 1e4,
		CHAR_0: "0",
		CHAR_9: "9",
		CHAR_UPPERCASE_A: "A",
		CHAR_LOWERCASE_A: "a",
		CHAR_UPPERCASE_Z: "Z",
		CHAR_LOWERCASE_Z: "z",
		CHAR_LEFT_PARENTHESES: "(",
		CHAR_RIGHT_PARENTHESES: ")",
		CHAR_ASTERISK: "*",
		CHAR_AMPERSAND: "&",
		CHAR_AT: "@",
		CHAR_BACKSLASH: "\\",
		CHAR_BACKTICK: "`",
		CHAR_CARRIAGE_RETURN: "\r",
		CHAR_CIRCUMFLEX_ACCENT: "^",
		CHAR_COLON: ":",
		CHAR_COMMA: ",",
		CHAR_DOLLAR: "$",
		CHAR_DOT: ".",
		CHAR_DOUBLE_QUOTE: "\"",
		CHAR_EQUAL: "=",
		CHAR_EXCLAMATION_MARK: "!",
		CHAR_FORM_FEED: "\f",
		CHAR_FORWARD_SLASH: "/",
		CHAR_HASH: "#",
		CHAR_HYPHEN_MINUS: "-",
		CHAR_LEFT_ANGLE_BRACKET: "<",
		CHAR_LEFT_CURLY_BRACE: "{",
		CHAR_LEFT_SQUARE_BRACKET: "[",
		CHAR_LINE_FEED: "\n",
		CHAR_NO_BREAK_SPACE: "\u00A0",
		CHAR_PERCENT: "%",
		CHAR_PLUS: "+",
		CHAR_QUESTION_MARK: "?",
		CHAR_RIGHT_ANGLE_BRACKET: ">",
		CHAR_RIGHT_CURLY_BRACE: "}",
		CHAR_RIGHT_SQUARE_BRACKET: "]",
		CHAR_SEMICOLON: ";",
		CHAR_SINGLE_QUOTE: "'",
		CHAR_SPACE: " ",
		CHAR_TAB: "	",
		CHAR_UNDERSCORE: "_",
		CHAR_VERTICAL_LINE: "|",
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: "\uFEFF"
	};
})), D = t(((e, t) => {
	let n = b(), { MAX_LENGTH: r, CHAR_BACKSLASH: i, CHAR_BACKTICK: a, CHAR_COMMA: o, CHAR_DOT: s, CHAR_LEFT_PARENTHESES: c, CHAR_RIGHT_PARENTHESES: l, CHAR_LEFT_CURLY_BRACE: u, CHAR_RIGHT_CURLY_BRACE: d, CHAR_LEFT_SQUARE_BRACKET: f, CHAR_RIGHT_SQUARE_BRACKET: p, CHAR_DOUBLE_QUOTE: m, CHAR_SINGLE_QUOTE: h, CHAR_NO_BREAK_SPACE: g, CHAR_ZERO_WIDTH_NOBREAK_SPACE: _ } = E();
	t.exports = (e, t = {}) => {
		if (typeof e != "string") throw TypeError("Expected a string");
		let v = t || {}, y = typeof v.maxLength == "number" ? Math.min(r, v.maxLength) : r;
		if (e.length > y) throw SyntaxError(`Input length (${e.length}), exceeds max characters (${y})`);
		let b = {
			type: "root",
			input: e,
			nodes: []
		}, x = [b], S = b, C = b, w = 0, T = e.length, E = 0, D = 0, O, advance = () => e[E++], push = (e) => {
			if (e.type === "text" && C.type === "dot" && (C.type = "text"), C && C.type === "text" && e.type === "text") C.value += e.value;
			else return S.nodes.push(e), e.parent = S, e.prev = C, C = e, e;
		};
		for (push({ type: "bos" }); E < T;) if (S = x[x.length - 1], (O = advance()) !== _ && O !== g) {
			if (O === i) push({
				type: "text",
				value: (t.keepEscaping ? O : "") + advance()
			});
			else if (O === p) push({
				type: "text",
				value: "\\" + O
			});
			else if (O === f) {
				w++;
				let e;
				for (; E < T && (e = advance());) if (O += e, e === f) w++;
				else if (e === i) O += advance();
				else if (e === p && --w === 0) break;
				push({
					type: "text",
					value: O
				});
			} else if (O === c) S = push({
				type: "paren",
				nodes: []
			}), x.push(S), push({
				type: "text",
				value: O
			});
			else if (O === l) {
				if (S.type !== "paren") {
					push({
						type: "text",
						value: O
					});
					continue;
				}
				S = x.pop(), push({
					type: "text",
					value: O
				}), S = x[x.length - 1];
			} else if (O === m || O === h || O === a) {
				let e = O, n;
				for (t.keepQuotes !== !0 && (O = ""); E < T && (n = advance());) if (n === i) O += n + advance();
				else {
					if (n === e) {
						t.keepQuotes === !0 && (O += n);
						break;
					}
					O += n;
				}
				push({
					type: "text",
					value: O
				});
			} else if (O === u) D++, S = push({
				type: "brace",
				open: !0,
				close: !1,
				dollar: C.value && C.value.slice(-1) === "$" || S.dollar === !0,
				depth: D,
				commas: 0,
				ranges: 0,
				nodes: []
			}), x.push(S), push({
				type: "open",
				value: O
			});
			else if (O === d) {
				if (S.type !== "brace") {
					push({
						type: "text",
						value: O
					});
					continue;
				}
				S = x.pop(), S.close = !0, push({
					type: "close",
					value: O
				}), D--, S = x[x.length - 1];
			} else if (O === o && D > 0) {
				if (S.ranges > 0) {
					S.ranges = 0;
					let e = S.nodes.shift();
					S.nodes = [e, {
						type: "text",
						value: n(S)
					}];
				}
				push({
					type: "comma",
					value: O
				}), S.commas++;
			} else if (O === s && D > 0 && S.commas === 0) {
				let e = S.nodes;
				if (D === 0 || e.length === 0) {
					push({
						type: "text",
						value: O
					});
					continue;
				}
				if (C.type === "dot") {
					if (S.range = [], C.value += O, C.type = "range", S.nodes.length !== 3 && S.nodes.length !== 5) {
						S.invalid = !0, S.ranges = 0, C.type = "text";
						continue;
					}
					S.ranges++, S.args = [];
					continue;
				}
				if (C.type === "range") {
					e.pop();
					let t = e[e.length - 1];
					t.value += C.value + O, C = t, S.ranges--;
					continue;
				}
				push({
					type: "dot",
					value: O
				});
			} else push({
				type: "text",
				value: O
			});
		}
		do
			if ((S = x.pop()).type !== "root") {
				S.nodes.forEach((e) => {
					e.nodes || (e.type === "open" && (e.isOpen = !0), e.type === "close" && (e.isClose = !0), e.nodes || (e.type = "text"), e.invalid = !0);
				});
				let e = x[x.length - 1], t = e.nodes.indexOf(S);
				e.nodes.splice(t, 1, ...S.nodes);
			}
		while (x.length > 0);
		return push({ type: "eos" }), b;
	};
})), O = t(((e, t) => {
	let n = b(), r = w(), i = T(), a = D(), braces = (e, t = {}) => {
		let n = [];
		if (Array.isArray(e)) for (let r of e) {
			let e = braces.create(r, t);
			Array.isArray(e) ? n.push(...e) : n.push(e);
		}
		else n = [].concat(braces.create(e, t));
		return t && t.expand === !0 && t.nodupes === !0 && (n = [...new Set(n)]), n;
	};
	braces.parse = (e, t = {}) => a(e, t), braces.stringify = (e, t = {}) => n(typeof e == "string" ? braces.parse(e, t) : e, t), braces.compile = (e, t = {}) => (typeof e == "string" && (e = braces.parse(e, t)), r(e, t)), braces.expand = (e, t = {}) => {
		typeof e == "string" && (e = braces.parse(e, t));
		let n = i(e, t);
		return t.noempty === !0 && (n = n.filter(Boolean)), t.nodupes === !0 && (n = [...new Set(n)]), n;
	}, braces.create = (e, t = {}) => e === "" || e.length < 3 ? [e] : t.expand === !0 ? braces.expand(e, t) : braces.compile(e, t), t.exports = braces;
})), k = t(((e, t) => {
	let n = __require()("path"), r = "[^\\\\/]", i = "[^/]", a = "(?:\\/|$)", o = "(?:^|\\/)", s = `\\.{1,2}${a}`, c = {
		DOT_LITERAL: "\\.",
		PLUS_LITERAL: "\\+",
		QMARK_LITERAL: "\\?",
		SLASH_LITERAL: "\\/",
		ONE_CHAR: "(?=.)",
		QMARK: i,
		END_ANCHOR: a,
		DOTS_SLASH: s,
		NO_DOT: "(?!\\.)",
		NO_DOTS: `(?!${o}${s})`,
		NO_DOT_SLASH: `(?!\\.{0,1}${a})`,
		NO_DOTS_SLASH: `(?!${s})`,
		QMARK_NO_DOT: "[^.\\/]",
		STAR: `${i}*?`,
		START_ANCHOR: o
	}, l = {
		...c,
		SLASH_LITERAL: "[\\\\/]",
		QMARK: r,
		STAR: `${r}*?`,
		DOTS_SLASH: "\\.{1,2}(?:[\\\\/]|$)",
		NO_DOT: "(?!\\.)",
		NO_DOTS: "(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
		NO_DOT_SLASH: "(?!\\.{0,1}(?:[\\\\/]|$))",
		NO_DOTS_SLASH: "(?!\\.{1,2}(?:[\\\\/]|$))",
		QMARK_NO_DOT: "[^.\\\\/]",
		START_ANCHOR: "(?:^|[\\\\/])",
		END_ANCHOR: "(?:[\\\\/]|$)"
	};
	t.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION: 0,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		SEP: n.sep,
		extglobChars(e) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${e.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(e) {
			return e === !0 ? l : c;
		}
	};
})), A = t(((e) => {
	let t = __require()("path"), n = process.platform === "win32", { REGEX_BACKSLASH: r, REGEX_REMOVE_BACKSLASH: i, REGEX_SPECIAL_CHARS: a, REGEX_SPECIAL_CHARS_GLOBAL: o } = k();
	e.isObject = (e) => typeof e == "object" && !!e && !Array.isArray(e), e.hasRegexChars = (e) => a.test(e), e.isRegexChar = (t) => t.length === 1 && e.hasRegexChars(t), e.escapeRegex = (e) => e.replace(o, "\\$1"), e.toPosixSlashes = (e) => e.replace(r, "/"), e.removeBackslashes = (e) => e.replace(i, (e) => e === "\\" ? "" : e), e.supportsLookbehinds = () => {
		let e = process.version.slice(1).split(".").map(Number);
		return e.length === 3 && e[0] >= 9 || e[0] === 8 && e[1] >= 10;
	}, e.isWindows = (e) => e && typeof e.windows == "boolean" ? e.windows : n === !0 || t.sep === "\\", e.escapeLast = (t, n, r) => {
		let i = t.lastIndexOf(n, r);
		return i === -1 ? t : t[i - 1] === "\\" ? e.escapeLast(t, n, i - 1) : `${t.slice(0, i)}\\${t.slice(i)}`;
	}, e.removePrefix = (e, t = {}) => {
		let n = e;
		return n.startsWith("./") && (n = n.slice(2), t.prefix = "./"), n;
	}, e.wrapOutput = (e, t = {}, n = {}) => {
		let r = `${n.contains ? "" : "^"}(?:${e})${n.contains ? "" : "$"}`;
		return t.negated === !0 && (r = `(?:^(?!${r}).*$)`), r;
	};
})), j = t(((e, t) => {
	let n = A(), { CHAR_ASTERISK: r, CHAR_AT: i, CHAR_BACKWARD_SLASH: a, CHAR_COMMA: o, CHAR_DOT: s, CHAR_EXCLAMATION_MARK: c, CHAR_FORWARD_SLASH: l, CHAR_LEFT_CURLY_BRACE: u, CHAR_LEFT_PARENTHESES: d, CHAR_LEFT_SQUARE_BRACKET: f, CHAR_PLUS: p, CHAR_QUESTION_MARK: m, CHAR_RIGHT_CURLY_BRACE: h, CHAR_RIGHT_PARENTHESES: g, CHAR_RIGHT_SQUARE_BRACKET: _ } = k(), isPathSeparator = (e) => e === l || e === a, depth = (e) => {
		e.isPrefix !== !0 && (e.depth = e.isGlobstar ? 1e400 : 1);
	};
	t.exports = (e, t) => {
		let v = t || {}, y = e.length - 1, b = v.parts === !0 || v.scanToEnd === !0, x = [], S = [], C = [], w = e, T = -1, E = 0, D = 0, O = !1, k = !1, A = !1, j = !1, M = !1, N = !1, P = !1, F = !1, I = !1, L = !1, R = 0, z, B, V = {
			value: "",
			depth: 0,
			isGlob: !1
		}, eos = () => T >= y, peek = () => w.charCodeAt(T + 1), advance = () => (z = B, w.charCodeAt(++T));
		for (; T < y;) {
			B = advance();
			let e;
			if (B === a) P = V.backslashes = !0, (B = advance()) === u && (N = !0);
			else {
				if (N === !0 || B === u) {
					for (R++; eos() !== !0 && (B = advance());) if (B === a) P = V.backslashes = !0, advance();
					else if (B === u) R++;
					else {
						if (N !== !0 && B === s && (B = advance()) === s || N !== !0 && B === o) {
							if (O = V.isBrace = !0, A = V.isGlob = !0, L = !0, b === !0) continue;
							break;
						}
						if (B === h && --R === 0) {
							N = !1, O = V.isBrace = !0, L = !0;
							break;
						}
					}
					if (b === !0) continue;
					break;
				}
				if (B === l) {
					if (x.push(T), S.push(V), V = {
						value: "",
						depth: 0,
						isGlob: !1
					}, L === !0) continue;
					if (z === s && T === E + 1) {
						E += 2;
						continue;
					}
					D = T + 1;
				} else {
					if (v.noext !== !0 && (B === p || B === i || B === r || B === m || B === c) && peek() === d) {
						if (A = V.isGlob = !0, j = V.isExtglob = !0, L = !0, B === c && T === E && (I = !0), b === !0) {
							for (; eos() !== !0 && (B = advance());) if (B === a) P = V.backslashes = !0, B = advance();
							else if (B === g) {
								A = V.isGlob = !0, L = !0;
								break;
							}
							continue;
						}
						break;
					}
					if (B === r) {
						if (z === r && (M = V.isGlobstar = !0), A = V.isGlob = !0, L = !0, b === !0) continue;
						break;
					}
					if (B === m) {
						if (A = V.isGlob = !0, L = !0, b === !0) continue;
						break;
					}
					if (B === f) {
						for (; eos() !== !0 && (e = advance());) if (e === a) P = V.backslashes = !0, advance();
						else if (e === _) {
							k = V.isBracket = !0, A = V.isGlob = !0, L = !0;
							break;
						}
						if (b === !0) continue;
						break;
					}
					if (v.nonegate !== !0 && B === c && T === E) F = V.negated = !0, E++;
					else {
						if (v.noparen !== !0 && B === d) {
							if (A = V.isGlob = !0, b === !0) {
								for (; eos() !== !0 && (B = advance());) if (B === d) P = V.backslashes = !0, B = advance();
								else if (B === g) {
									L = !0;
									break;
								}
								continue;
							}
							break;
						}
						if (A === !0) {
							if (L = !0, b === !0) continue;
							break;
						}
					}
				}
			}
		}
		v.noext === !0 && (A = j = !1);
		let H = w, U = "", W = "";
		E > 0 && (U = w.slice(0, E), w = w.slice(E), D -= E), H && A === !0 && D > 0 ? (H = w.slice(0, D), W = w.slice(D)) : A === !0 ? (H = "", W = w) : H = w, H && H !== "" && H !== "/" && H !== w && isPathSeparator(H.charCodeAt(H.length - 1)) && (H = H.slice(0, -1)), v.unescape === !0 && (W &&= n.removeBackslashes(W), H && P === !0 && (H = n.removeBackslashes(H)));
		let G = {
			prefix: U,
			input: e,
			start: E,
			base: H,
			glob: W,
			isBrace: O,
			isBracket: k,
			isGlob: A,
			isExtglob: j,
			isGlobstar: M,
			negated: F,
			negatedExtglob: I
		};
		if (v.tokens === !0 && (G.maxDepth = 0, isPathSeparator(B) || S.push(V), G.tokens = S), v.parts === !0 || v.tokens === !0) {
			let t;
			for (let n = 0; n < x.length; n++) {
				let r = t ? t + 1 : E, i = x[n], a = e.slice(r, i);
				v.tokens && (n === 0 && E !== 0 ? (S[n].isPrefix = !0, S[n].value = U) : S[n].value = a, depth(S[n]), G.maxDepth += S[n].depth), (n !== 0 || a !== "") && C.push(a), t = i;
			}
			if (t && t + 1 < e.length) {
				let n = e.slice(t + 1);
				C.push(n), v.tokens && (S[S.length - 1].value = n, depth(S[S.length - 1]), G.maxDepth += S[S.length - 1].depth);
			}
			G.slashes = x, G.parts = C;
		}
		return G;
	};
})), M = t(((e, t) => {
	let n = k(), r = A(), { MAX_LENGTH: i, POSIX_REGEX_SOURCE: a, REGEX_NON_SPECIAL_CHARS: o, REGEX_SPECIAL_CHARS_BACKREF: s, REPLACEMENTS: c } = n, expandRange = (e, t) => {
		if (typeof t.expandRange == "function") return t.expandRange(...e, t);
		e.sort();
		let n = `[${e.join("-")}]`;
		try {
			new RegExp(n);
		} catch {
			return e.map((e) => r.escapeRegex(e)).join("..");
		}
		return n;
	}, syntaxError = (e, t) => `Missing ${e}: "${t}" - use "\\\\${t}" to match literal characters`, splitTopLevel = (e) => {
		let t = [], n = 0, r = 0, i = 0, a = "", o = !1;
		for (let s of e) if (o === !0) a += s, o = !1;
		else if (s === "\\") a += s, o = !0;
		else if (s === "\"") i = i === 1 ? 0 : 1, a += s;
		else {
			if (i === 0) {
				if (s === "[") n++;
				else if (s === "]" && n > 0) n--;
				else if (n === 0) {
					if (s === "(") r++;
					else if (s === ")" && r > 0) r--;
					else if (s === "|" && r === 0) {
						t.push(a), a = "";
						continue;
					}
				}
			}
			a += s;
		}
		return t.push(a), t;
	}, isPlainBranch = (e) => {
		let t = !1;
		for (let n of e) if (t === !0) t = !1;
		else if (n === "\\") t = !0;
		else if (/[?*+@!()[\]{}]/.test(n)) return !1;
		return !0;
	}, normalizeSimpleBranch = (e) => {
		let t = e.trim(), n = !0;
		for (; n === !0;) n = !1, /^@\([^\\()[\]{}|]+\)$/.test(t) && (t = t.slice(2, -1), n = !0);
		if (isPlainBranch(t)) return t.replace(/\\(.)/g, "$1");
	}, hasRepeatedCharPrefixOverlap = (e) => {
		let t = e.map(normalizeSimpleBranch).filter(Boolean);
		for (let e = 0; e < t.length; e++) for (let n = e + 1; n < t.length; n++) {
			let r = t[e], i = t[n], a = r[0];
			if (a && r === a.repeat(r.length) && i === a.repeat(i.length) && (r === i || r.startsWith(i) || i.startsWith(r))) return !0;
		}
		return !1;
	}, parseRepeatedExtglob = (e, t = !0) => {
		if (e[0] !== "+" && e[0] !== "*" || e[1] !== "(") return;
		let n = 0, r = 0, i = 0, a = !1;
		for (let o = 1; o < e.length; o++) {
			let s = e[o];
			if (a === !0) a = !1;
			else if (s === "\\") a = !0;
			else if (s === "\"") i = i === 1 ? 0 : 1;
			else if (i !== 1) {
				if (s === "[") n++;
				else if (s === "]" && n > 0) n--;
				else if (!(n > 0)) {
					if (s === "(") r++;
					else if (s === ")" && --r === 0) return t === !0 && o !== e.length - 1 ? void 0 : {
						type: e[0],
						body: e.slice(2, o),
						end: o
					};
				}
			}
		}
	}, getStarExtglobSequenceOutput = (e) => {
		let t = 0, n = [];
		for (; t < e.length;) {
			let r = parseRepeatedExtglob(e.slice(t), !1);
			if (!r || r.type !== "*") return;
			let i = splitTopLevel(r.body).map((e) => e.trim());
			if (i.length !== 1) return;
			let a = normalizeSimpleBranch(i[0]);
			if (!a || a.length !== 1) return;
			n.push(a), t += r.end + 1;
		}
		if (!(n.length < 1)) return `${n.length === 1 ? r.escapeRegex(n[0]) : `[${n.map((e) => r.escapeRegex(e)).join("")}]`}*`;
	}, repeatedExtglobRecursion = (e) => {
		let t = 0, n = e.trim(), r = parseRepeatedExtglob(n);
		for (; r;) t++, n = r.body.trim(), r = parseRepeatedExtglob(n);
		return t;
	}, analyzeRepeatedExtglob = (e, t) => {
		if (t.maxExtglobRecursion === !1) return { risky: !1 };
		let r = typeof t.maxExtglobRecursion == "number" ? t.maxExtglobRecursion : n.DEFAULT_MAX_EXTGLOB_RECURSION, i = splitTopLevel(e).map((e) => e.trim());
		if (i.length > 1 && (i.some((e) => e === "") || i.some((e) => /^[*?]+$/.test(e)) || hasRepeatedCharPrefixOverlap(i))) return { risky: !0 };
		for (let e of i) {
			let t = getStarExtglobSequenceOutput(e);
			if (t) return {
				risky: !0,
				safeOutput: t
			};
			if (repeatedExtglobRecursion(e) > r) return { risky: !0 };
		}
		return { risky: !1 };
	}, parse = (e, t) => {
		if (typeof e != "string") throw TypeError("Expected a string");
		e = c[e] || e;
		let l = { ...t }, u = typeof l.maxLength == "number" ? Math.min(i, l.maxLength) : i, d = e.length;
		if (d > u) throw SyntaxError(`Input length: ${d}, exceeds maximum allowed length: ${u}`);
		let f = {
			type: "bos",
			value: "",
			output: l.prepend || ""
		}, p = [f], m = l.capture ? "" : "?:", h = r.isWindows(t), g = n.globChars(h), _ = n.extglobChars(g), { DOT_LITERAL: v, PLUS_LITERAL: y, SLASH_LITERAL: b, ONE_CHAR: x, DOTS_SLASH: S, NO_DOT: C, NO_DOT_SLASH: w, NO_DOTS_SLASH: T, QMARK: E, QMARK_NO_DOT: D, STAR: O, START_ANCHOR: k } = g, globstar = (e) => `(${m}(?:(?!${k}${e.dot ? S : v}).)*?)`, A = l.dot ? "" : C, j = l.dot ? E : D, M = l.bash === !0 ? globstar(l) : O;
		l.capture && (M = `(${M})`), typeof l.noext == "boolean" && (l.noextglob = l.noext);
		let N = {
			input: e,
			index: -1,
			start: 0,
			dot: l.dot === !0,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: !1,
			negated: !1,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: !1,
			tokens: p
		};
		e = r.removePrefix(e, N), d = e.length;
		let P = [], F = [], I = [], L = f, R, eos = () => N.index === d - 1, z = N.peek = (t = 1) => e[N.index + t], B = N.advance = () => e[++N.index] || "", remaining = () => e.slice(N.index + 1), consume = (e = "", t = 0) => {
			N.consumed += e, N.index += t;
		}, append = (e) => {
			N.output += e.output == null ? e.value : e.output, consume(e.value);
		}, negate = () => {
			let e = 1;
			for (; z() === "!" && (z(2) !== "(" || z(3) === "?");) B(), N.start++, e++;
			return e % 2 != 0 && (N.negated = !0, N.start++, !0);
		}, increment = (e) => {
			N[e]++, I.push(e);
		}, decrement = (e) => {
			N[e]--, I.pop();
		}, push = (e) => {
			if (L.type === "globstar") {
				let t = N.braces > 0 && (e.type === "comma" || e.type === "brace"), n = e.extglob === !0 || P.length && (e.type === "pipe" || e.type === "paren");
				e.type !== "slash" && e.type !== "paren" && !t && !n && (N.output = N.output.slice(0, -L.output.length), L.type = "star", L.value = "*", L.output = M, N.output += L.output);
			}
			P.length && e.type !== "paren" && (P[P.length - 1].inner += e.value), (e.value || e.output) && append(e), L && L.type === "text" && e.type === "text" ? (L.value += e.value, L.output = (L.output || "") + e.value) : (e.prev = L, p.push(e), L = e);
		}, extglobOpen = (e, t) => {
			let n = {
				..._[t],
				conditions: 1,
				inner: ""
			};
			n.prev = L, n.parens = N.parens, n.output = N.output, n.startIndex = N.index, n.tokensIndex = p.length;
			let r = (l.capture ? "(" : "") + n.open;
			increment("parens"), push({
				type: e,
				value: t,
				output: N.output ? "" : x
			}), push({
				type: "paren",
				extglob: !0,
				value: B(),
				output: r
			}), P.push(n);
		}, extglobClose = (n) => {
			let i = e.slice(n.startIndex, N.index + 1), a = e.slice(n.startIndex + 2, N.index), o = analyzeRepeatedExtglob(a, l);
			if ((n.type === "plus" || n.type === "star") && o.risky) {
				let e = o.safeOutput ? (n.output ? "" : x) + (l.capture ? `(${o.safeOutput})` : o.safeOutput) : void 0, t = p[n.tokensIndex];
				t.type = "text", t.value = i, t.output = e || r.escapeRegex(i);
				for (let e = n.tokensIndex + 1; e < p.length; e++) p[e].value = "", p[e].output = "", delete p[e].suffix;
				N.output = n.output + t.output, N.backtrack = !0, push({
					type: "paren",
					extglob: !0,
					value: R,
					output: ""
				}), decrement("parens");
				return;
			}
			let s = n.close + (l.capture ? ")" : ""), c;
			if (n.type === "negate") {
				let e = M;
				n.inner && n.inner.length > 1 && n.inner.includes("/") && (e = globstar(l)), (e !== M || eos() || /^\)+$/.test(remaining())) && (s = n.close = `)$))${e}`), n.inner.includes("*") && (c = remaining()) && /^\.[^\\/.]+$/.test(c) && (s = n.close = `)${parse(c, {
					...t,
					fastpaths: !1
				}).output})${e})`), n.prev.type === "bos" && (N.negatedExtglob = !0);
			}
			push({
				type: "paren",
				extglob: !0,
				value: R,
				output: s
			}), decrement("parens");
		};
		if (l.fastpaths !== !1 && !/(^[*!]|[/()[\]{}"])/.test(e)) {
			let n = !1, i = e.replace(s, (e, t, r, i, a, o) => i === "\\" ? (n = !0, e) : i === "?" ? t ? t + i + (a ? E.repeat(a.length) : "") : o === 0 ? j + (a ? E.repeat(a.length) : "") : E.repeat(r.length) : i === "." ? v.repeat(r.length) : i === "*" ? t ? t + i + (a ? M : "") : M : t ? e : `\\${e}`);
			return n === !0 && (i = l.unescape === !0 ? i.replace(/\\/g, "") : i.replace(/\\+/g, (e) => e.length % 2 == 0 ? "\\\\" : e ? "\\" : "")), i === e && l.contains === !0 ? (N.output = e, N) : (N.output = r.wrapOutput(i, N, t), N);
		}
		for (; !eos();) {
			if ((R = B()) === "\0") continue;
			if (R === "\\") {
				let e = z();
				if (e === "/" && l.bash !== !0 || e === "." || e === ";") continue;
				if (!e) {
					R += "\\", push({
						type: "text",
						value: R
					});
					continue;
				}
				let t = /^\\+/.exec(remaining()), n = 0;
				if (t && t[0].length > 2 && (n = t[0].length, N.index += n, n % 2 != 0 && (R += "\\")), l.unescape === !0 ? R = B() : R += B(), N.brackets === 0) {
					push({
						type: "text",
						value: R
					});
					continue;
				}
			}
			if (N.brackets > 0 && (R !== "]" || L.value === "[" || L.value === "[^")) {
				if (l.posix !== !1 && R === ":") {
					let e = L.value.slice(1);
					if (e.includes("[") && (L.posix = !0, e.includes(":"))) {
						let e = L.value.lastIndexOf("["), t = L.value.slice(0, e), n = L.value.slice(e + 2), r = a[n];
						if (r) {
							L.value = t + r, N.backtrack = !0, B(), !f.output && p.indexOf(L) === 1 && (f.output = x);
							continue;
						}
					}
				}
				(R === "[" && z() !== ":" || R === "-" && z() === "]") && (R = `\\${R}`), R === "]" && (L.value === "[" || L.value === "[^") && (R = `\\${R}`), l.posix === !0 && R === "!" && L.value === "[" && (R = "^"), L.value += R, append({ value: R });
				continue;
			}
			if (N.quotes === 1 && R !== "\"") {
				R = r.escapeRegex(R), L.value += R, append({ value: R });
				continue;
			}
			if (R === "\"") {
				N.quotes = N.quotes === 1 ? 0 : 1, l.keepQuotes === !0 && push({
					type: "text",
					value: R
				});
				continue;
			}
			if (R === "(") {
				increment("parens"), push({
					type: "paren",
					value: R
				});
				continue;
			}
			if (R === ")") {
				if (N.parens === 0 && l.strictBrackets === !0) throw SyntaxError(syntaxError("opening", "("));
				let e = P[P.length - 1];
				if (e && N.parens === e.parens + 1) {
					extglobClose(P.pop());
					continue;
				}
				push({
					type: "paren",
					value: R,
					output: N.parens ? ")" : "\\)"
				}), decrement("parens");
				continue;
			}
			if (R === "[") {
				if (l.nobracket === !0 || !remaining().includes("]")) {
					if (l.nobracket !== !0 && l.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "]"));
					R = `\\${R}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value: R
				});
				continue;
			}
			if (R === "]") {
				if (l.nobracket === !0 || L && L.type === "bracket" && L.value.length === 1) {
					push({
						type: "text",
						value: R,
						output: `\\${R}`
					});
					continue;
				}
				if (N.brackets === 0) {
					if (l.strictBrackets === !0) throw SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value: R,
						output: `\\${R}`
					});
					continue;
				}
				decrement("brackets");
				let e = L.value.slice(1);
				if (L.posix !== !0 && e[0] === "^" && !e.includes("/") && (R = `/${R}`), L.value += R, append({ value: R }), l.literalBrackets === !1 || r.hasRegexChars(e)) continue;
				let t = r.escapeRegex(L.value);
				if (N.output = N.output.slice(0, -L.value.length), l.literalBrackets === !0) {
					N.output += t, L.value = t;
					continue;
				}
				L.value = `(${m}${t}|${L.value})`, N.output += L.value;
				continue;
			}
			if (R === "{" && l.nobrace !== !0) {
				increment("braces");
				let e = {
					type: "brace",
					value: R,
					output: "(",
					outputIndex: N.output.length,
					tokensIndex: N.tokens.length
				};
				F.push(e), push(e);
				continue;
			}
			if (R === "}") {
				let e = F[F.length - 1];
				if (l.nobrace === !0 || !e) {
					push({
						type: "text",
						value: R,
						output: R
					});
					continue;
				}
				let t = ")";
				if (e.dots === !0) {
					let e = p.slice(), n = [];
					for (let t = e.length - 1; t >= 0 && (p.pop(), e[t].type !== "brace"); t--) e[t].type !== "dots" && n.unshift(e[t].value);
					t = expandRange(n, l), N.backtrack = !0;
				}
				if (e.comma !== !0 && e.dots !== !0) {
					let n = N.output.slice(0, e.outputIndex), r = N.tokens.slice(e.tokensIndex);
					e.value = e.output = "\\{", R = t = "\\}", N.output = n;
					for (let e of r) N.output += e.output || e.value;
				}
				push({
					type: "brace",
					value: R,
					output: t
				}), decrement("braces"), F.pop();
				continue;
			}
			if (R === "|") {
				P.length > 0 && P[P.length - 1].conditions++, push({
					type: "text",
					value: R
				});
				continue;
			}
			if (R === ",") {
				let e = R, t = F[F.length - 1];
				t && I[I.length - 1] === "braces" && (t.comma = !0, e = "|"), push({
					type: "comma",
					value: R,
					output: e
				});
				continue;
			}
			if (R === "/") {
				if (L.type === "dot" && N.index === N.start + 1) {
					N.start = N.index + 1, N.consumed = "", N.output = "", p.pop(), L = f;
					continue;
				}
				push({
					type: "slash",
					value: R,
					output: b
				});
				continue;
			}
			if (R === ".") {
				if (N.braces > 0 && L.type === "dot") {
					L.value === "." && (L.output = v);
					let e = F[F.length - 1];
					L.type = "dots", L.output += R, L.value += R, e.dots = !0;
					continue;
				}
				if (N.braces + N.parens === 0 && L.type !== "bos" && L.type !== "slash") {
					push({
						type: "text",
						value: R,
						output: v
					});
					continue;
				}
				push({
					type: "dot",
					value: R,
					output: v
				});
				continue;
			}
			if (R === "?") {
				if (!(L && L.value === "(") && l.noextglob !== !0 && z() === "(" && z(2) !== "?") {
					extglobOpen("qmark", R);
					continue;
				}
				if (L && L.type === "paren") {
					let e = z(), t = R;
					if (e === "<" && !r.supportsLookbehinds()) throw Error("Node.js v10 or higher is required for regex lookbehinds");
					(L.value === "(" && !/[!=<:]/.test(e) || e === "<" && !/<([!=]|\w+>)/.test(remaining())) && (t = `\\${R}`), push({
						type: "text",
						value: R,
						output: t
					});
					continue;
				}
				if (l.dot !== !0 && (L.type === "slash" || L.type === "bos")) {
					push({
						type: "qmark",
						value: R,
						output: D
					});
					continue;
				}
				push({
					type: "qmark",
					value: R,
					output: E
				});
				continue;
			}
			if (R === "!") {
				if (l.noextglob !== !0 && z() === "(" && (z(2) !== "?" || !/[!=<:]/.test(z(3)))) {
					extglobOpen("negate", R);
					continue;
				}
				if (l.nonegate !== !0 && N.index === 0) {
					negate();
					continue;
				}
			}
			if (R === "+") {
				if (l.noextglob !== !0 && z() === "(" && z(2) !== "?") {
					extglobOpen("plus", R);
					continue;
				}
				if (L && L.value === "(" || l.regex === !1) {
					push({
						type: "plus",
						value: R,
						output: y
					});
					continue;
				}
				if (L && (L.type === "bracket" || L.type === "paren" || L.type === "brace") || N.parens > 0) {
					push({
						type: "plus",
						value: R
					});
					continue;
				}
				push({
					type: "plus",
					value: y
				});
				continue;
			}
			if (R === "@") {
				if (l.noextglob !== !0 && z() === "(" && z(2) !== "?") {
					push({
						type: "at",
						extglob: !0,
						value: R,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value: R
				});
				continue;
			}
			if (R !== "*") {
				(R === "$" || R === "^") && (R = `\\${R}`);
				let e = o.exec(remaining());
				e && (R += e[0], N.index += e[0].length), push({
					type: "text",
					value: R
				});
				continue;
			}
			if (L && (L.type === "globstar" || L.star === !0)) {
				L.type = "star", L.star = !0, L.value += R, L.output = M, N.backtrack = !0, N.globstar = !0, consume(R);
				continue;
			}
			let t = remaining();
			if (l.noextglob !== !0 && /^\([^?]/.test(t)) {
				extglobOpen("star", R);
				continue;
			}
			if (L.type === "star") {
				if (l.noglobstar === !0) {
					consume(R);
					continue;
				}
				let n = L.prev, r = n.prev, i = n.type === "slash" || n.type === "bos", a = r && (r.type === "star" || r.type === "globstar");
				if (l.bash === !0 && (!i || t[0] && t[0] !== "/")) {
					push({
						type: "star",
						value: R,
						output: ""
					});
					continue;
				}
				let o = N.braces > 0 && (n.type === "comma" || n.type === "brace"), s = P.length && (n.type === "pipe" || n.type === "paren");
				if (!i && n.type !== "paren" && !o && !s) {
					push({
						type: "star",
						value: R,
						output: ""
					});
					continue;
				}
				for (; t.slice(0, 3) === "/**";) {
					let n = e[N.index + 4];
					if (n && n !== "/") break;
					t = t.slice(3), consume("/**", 3);
				}
				if (n.type === "bos" && eos()) {
					L.type = "globstar", L.value += R, L.output = globstar(l), N.output = L.output, N.globstar = !0, consume(R);
					continue;
				}
				if (n.type === "slash" && n.prev.type !== "bos" && !a && eos()) {
					N.output = N.output.slice(0, -(n.output + L.output).length), n.output = `(?:${n.output}`, L.type = "globstar", L.output = globstar(l) + (l.strictSlashes ? ")" : "|$)"), L.value += R, N.globstar = !0, N.output += n.output + L.output, consume(R);
					continue;
				}
				if (n.type === "slash" && n.prev.type !== "bos" && t[0] === "/") {
					let e = t[1] === void 0 ? "" : "|$";
					N.output = N.output.slice(0, -(n.output + L.output).length), n.output = `(?:${n.output}`, L.type = "globstar", L.output = `${globstar(l)}${b}|${b}${e})`, L.value += R, N.output += n.output + L.output, N.globstar = !0, consume(R + B()), push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (n.type === "bos" && t[0] === "/") {
					L.type = "globstar", L.value += R, L.output = `(?:^|${b}|${globstar(l)}${b})`, N.output = L.output, N.globstar = !0, consume(R + B()), push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				N.output = N.output.slice(0, -L.output.length), L.type = "globstar", L.output = globstar(l), L.value += R, N.output += L.output, N.globstar = !0, consume(R);
				continue;
			}
			let n = {
				type: "star",
				value: R,
				output: M
			};
			l.bash === !0 ? (n.output = ".*?", (L.type === "bos" || L.type === "slash") && (n.output = A + n.output), push(n)) : L && (L.type === "bracket" || L.type === "paren") && l.regex === !0 ? (n.output = R, push(n)) : ((N.index === N.start || L.type === "slash" || L.type === "dot") && (L.type === "dot" ? (N.output += w, L.output += w) : l.dot === !0 ? (N.output += T, L.output += T) : (N.output += A, L.output += A), z() !== "*" && (N.output += x, L.output += x)), push(n));
		}
		for (; N.brackets > 0;) {
			if (l.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "]"));
			N.output = r.escapeLast(N.output, "["), decrement("brackets");
		}
		for (; N.parens > 0;) {
			if (l.strictBrackets === !0) throw SyntaxError(syntaxError("closing", ")"));
			N.output = r.escapeLast(N.output, "("), decrement("parens");
		}
		for (; N.braces > 0;) {
			if (l.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "}"));
			N.output = r.escapeLast(N.output, "{"), decrement("braces");
		}
		if (l.strictSlashes !== !0 && (L.type === "star" || L.type === "bracket") && push({
			type: "maybe_slash",
			value: "",
			output: `${b}?`
		}), N.backtrack === !0) {
			N.output = "";
			for (let e of N.tokens) N.output += e.output == null ? e.value : e.output, e.suffix && (N.output += e.suffix);
		}
		return N;
	};
	parse.fastpaths = (e, t) => {
		let a = { ...t }, o = typeof a.maxLength == "number" ? Math.min(i, a.maxLength) : i, s = e.length;
		if (s > o) throw SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${o}`);
		e = c[e] || e;
		let l = r.isWindows(t), { DOT_LITERAL: u, SLASH_LITERAL: d, ONE_CHAR: f, DOTS_SLASH: p, NO_DOT: m, NO_DOTS: h, NO_DOTS_SLASH: g, STAR: _, START_ANCHOR: v } = n.globChars(l), y = a.dot ? h : m, b = a.dot ? g : m, x = a.capture ? "" : "?:", S = {
			negated: !1,
			prefix: ""
		}, C = a.bash === !0 ? ".*?" : _;
		a.capture && (C = `(${C})`);
		let globstar = (e) => e.noglobstar === !0 ? C : `(${x}(?:(?!${v}${e.dot ? p : u}).)*?)`, create = (e) => {
			switch (e) {
				case "*": return `${y}${f}${C}`;
				case ".*": return `${u}${f}${C}`;
				case "*.*": return `${y}${C}${u}${f}${C}`;
				case "*/*": return `${y}${C}${d}${f}${b}${C}`;
				case "**": return y + globstar(a);
				case "**/*": return `(?:${y}${globstar(a)}${d})?${b}${f}${C}`;
				case "**/*.*": return `(?:${y}${globstar(a)}${d})?${b}${C}${u}${f}${C}`;
				case "**/.*": return `(?:${y}${globstar(a)}${d})?${u}${f}${C}`;
				default: {
					let t = /^(.*?)\.(\w+)$/.exec(e);
					if (!t) return;
					let n = create(t[1]);
					return n ? n + u + t[2] : void 0;
				}
			}
		}, w = create(r.removePrefix(e, S));
		return w && a.strictSlashes !== !0 && (w += `${d}?`), w;
	}, t.exports = parse;
})), N = t(((e, t) => {
	let n = __require()("path"), r = j(), i = M(), a = A(), o = k(), isObject = (e) => e && typeof e == "object" && !Array.isArray(e), picomatch = (e, t, n = !1) => {
		if (Array.isArray(e)) {
			let r = e.map((e) => picomatch(e, t, n));
			return (e) => {
				for (let t of r) {
					let n = t(e);
					if (n) return n;
				}
				return !1;
			};
		}
		let r = isObject(e) && e.tokens && e.input;
		if (e === "" || typeof e != "string" && !r) throw TypeError("Expected pattern to be a non-empty string");
		let i = t || {}, o = a.isWindows(t), s = r ? picomatch.compileRe(e, t) : picomatch.makeRe(e, t, !1, !0), c = s.state;
		delete s.state;
		let isIgnored = () => !1;
		if (i.ignore) {
			let e = {
				...t,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(i.ignore, e, n);
		}
		let matcher = (n, r = !1) => {
			let { isMatch: a, match: l, output: u } = picomatch.test(n, s, t, {
				glob: e,
				posix: o
			}), d = {
				glob: e,
				state: c,
				regex: s,
				posix: o,
				input: n,
				output: u,
				match: l,
				isMatch: a
			};
			return typeof i.onResult == "function" && i.onResult(d), a === !1 ? (d.isMatch = !1, r ? d : !1) : isIgnored(n) ? (typeof i.onIgnore == "function" && i.onIgnore(d), d.isMatch = !1, r ? d : !1) : (typeof i.onMatch == "function" && i.onMatch(d), !r || d);
		};
		return n && (matcher.state = c), matcher;
	};
	picomatch.test = (e, t, n, { glob: r, posix: i } = {}) => {
		if (typeof e != "string") throw TypeError("Expected input to be a string");
		if (e === "") return {
			isMatch: !1,
			output: ""
		};
		let o = n || {}, s = o.format || (i ? a.toPosixSlashes : null), c = e === r, l = c && s ? s(e) : e;
		return c === !1 && (l = s ? s(e) : e, c = l === r), (c === !1 || o.capture === !0) && (c = o.matchBase === !0 || o.basename === !0 ? picomatch.matchBase(e, t, n, i) : t.exec(l)), {
			isMatch: !!c,
			match: c,
			output: l
		};
	}, picomatch.matchBase = (e, t, r, i = a.isWindows(r)) => (t instanceof RegExp ? t : picomatch.makeRe(t, r)).test(n.basename(e)), picomatch.isMatch = (e, t, n) => picomatch(t, n)(e), picomatch.parse = (e, t) => Array.isArray(e) ? e.map((e) => picomatch.parse(e, t)) : i(e, {
		...t,
		fastpaths: !1
	}), picomatch.scan = (e, t) => r(e, t), picomatch.compileRe = (e, t, n = !1, r = !1) => {
		if (n === !0) return e.output;
		let i = t || {}, a = i.contains ? "" : "^", o = i.contains ? "" : "$", s = `${a}(?:${e.output})${o}`;
		e && e.negated === !0 && (s = `^(?!${s}).*$`);
		let c = picomatch.toRegex(s, t);
		return r === !0 && (c.state = e), c;
	}, picomatch.makeRe = (e, t = {}, n = !1, r = !1) => {
		if (!e || typeof e != "string") throw TypeError("Expected a non-empty string");
		let a = {
			negated: !1,
			fastpaths: !0
		};
		return t.fastpaths !== !1 && (e[0] === "." || e[0] === "*") && (a.output = i.fastpaths(e, t)), a.output || (a = i(e, t)), picomatch.compileRe(a, t, n, r);
	}, picomatch.toRegex = (e, t) => {
		try {
			let n = t || {};
			return new RegExp(e, n.flags || (n.nocase ? "i" : ""));
		} catch (e) {
			if (t && t.debug === !0) throw e;
			return /$^/;
		}
	}, picomatch.constants = o, t.exports = picomatch;
})), P = t(((e, t) => {
	t.exports = N();
})), F = t(((e, t) => {
	let n = __require()("util"), r = O(), i = P(), a = A(), isEmptyString = (e) => e === "" || e === "./", hasBraces = (e) => {
		let t = e.indexOf("{");
		return t > -1 && e.indexOf("}", t) > -1;
	}, micromatch = (e, t, n) => {
		t = [].concat(t), e = [].concat(e);
		let r = new Set(), a = new Set(), o = new Set(), s = 0, onResult = (e) => {
			o.add(e.output), n && n.onResult && n.onResult(e);
		};
		for (let o = 0; o < t.length; o++) {
			let c = i(String(t[o]), {
				...n,
				onResult
			}, !0), l = c.state.negated || c.state.negatedExtglob;
			l && s++;
			for (let t of e) {
				let e = c(t, !0);
				(l ? !e.isMatch : e.isMatch) && (l ? r.add(e.output) : (r.delete(e.output), a.add(e.output)));
			}
		}
		let c = (s === t.length ? [...o] : [...a]).filter((e) => !r.has(e));
		if (n && c.length === 0) {
			if (n.failglob === !0) throw Error(`No matches found for "${t.join(", ")}"`);
			if (n.nonull === !0 || n.nullglob === !0) return n.unescape ? t.map((e) => e.replace(/\\/g, "")) : t;
		}
		return c;
	};
	micromatch.match = micromatch, micromatch.matcher = (e, t) => i(e, t), micromatch.isMatch = (e, t, n) => i(t, n)(e), micromatch.any = micromatch.isMatch, micromatch.not = (e, t, n = {}) => {
		t = [].concat(t).map(String);
		let r = new Set(), i = [], onResult = (e) => {
			n.onResult && n.onResult(e), i.push(e.output);
		}, a = new Set(micromatch(e, t, {
			...n,
			onResult
		}));
		for (let e of i) a.has(e) || r.add(e);
		return [...r];
	}, micromatch.contains = (e, t, r) => {
		if (typeof e != "string") throw TypeError(`Expected a string: "${n.inspect(e)}"`);
		if (Array.isArray(t)) return t.some((t) => micromatch.contains(e, t, r));
		if (typeof t == "string") {
			if (isEmptyString(e) || isEmptyString(t)) return !1;
			if (e.includes(t) || e.startsWith("./") && e.slice(2).includes(t)) return !0;
		}
		return micromatch.isMatch(e, t, {
			...r,
			contains: !0
		});
	}, micromatch.matchKeys = (e, t, n) => {
		if (!a.isObject(e)) throw TypeError("Expected the first argument to be an object");
		let r = micromatch(Object.keys(e), t, n), i = {};
		for (let t of r) i[t] = e[t];
		return i;
	}, micromatch.some = (e, t, n) => {
		let r = [].concat(e);
		for (let e of [].concat(t)) {
			let t = i(String(e), n);
			if (r.some((e) => t(e))) return !0;
		}
		return !1;
	}, micromatch.every = (e, t, n) => {
		let r = [].concat(e);
		for (let e of [].concat(t)) {
			let t = i(String(e), n);
			if (!r.every((e) => t(e))) return !1;
		}
		return !0;
	}, micromatch.all = (e, t, r) => {
		if (typeof e != "string") throw TypeError(`Expected a string: "${n.inspect(e)}"`);
		return [].concat(t).every((t) => i(t, r)(e));
	}, micromatch.capture = (e, t, n) => {
		let r = a.isWindows(n), o = i.makeRe(String(e), {
			...n,
			capture: !0
		}).exec(r ? a.toPosixSlashes(t) : t);
		if (o) return o.slice(1).map((e) => e === void 0 ? "" : e);
	}, micromatch.makeRe = (...e) => i.makeRe(...e), micromatch.scan = (...e) => i.scan(...e), micromatch.parse = (e, t) => {
		let n = [];
		for (let a of [].concat(e || [])) for (let e of r(String(a), t)) n.push(i.parse(e, t));
		return n;
	}, micromatch.braces = (e, t) => {
		if (typeof e != "string") throw TypeError("Expected a string");
		return t && t.nobrace === !0 || !hasBraces(e) ? [e] : r(e, t);
	}, micromatch.braceExpand = (e, t) => {
		if (typeof e != "string") throw TypeError("Expected a string");
		return micromatch.braces(e, {
			...t,
			expand: !0
		});
	}, micromatch.hasBraces = hasBraces, t.exports = micromatch;
})), I = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.isAbsolute = e.partitionAbsoluteAndRelative = e.removeDuplicateSlashes = e.matchAny = e.convertPatternsToRe = e.makeRe = e.getPatternParts = e.expandBraceExpansion = e.expandPatternsWithBraceExpansion = e.isAffectDepthOfReadingPattern = e.endsWithSlashGlobStar = e.hasGlobStar = e.getBaseDirectory = e.isPatternRelatedToParentDirectory = e.getPatternsOutsideCurrentDirectory = e.getPatternsInsideCurrentDirectory = e.getPositivePatterns = e.getNegativePatterns = e.isPositivePattern = e.isNegativePattern = e.convertToNegativePattern = e.convertToPositivePattern = e.isDynamicPattern = e.isStaticPattern = void 0;
	let t = __require()("path"), n = v(), r = F(), i = /[*?]|^!/, a = /\[[^[]*]/, o = /(?:^|[^!*+?@])\([^(]*\|[^|]*\)/, s = /[!*+?@]\([^(]*\)/, c = /,|\.\./, l = /(?!^)\/{2,}/g;
	function isStaticPattern(e, t = {}) {
		return !isDynamicPattern(e, t);
	}
	e.isStaticPattern = isStaticPattern;
	function isDynamicPattern(e, t = {}) {
		return e !== "" && !!(t.caseSensitiveMatch === !1 || e.includes("\\") || i.test(e) || a.test(e) || o.test(e) || t.extglob !== !1 && s.test(e) || t.braceExpansion !== !1 && hasBraceExpansion(e));
	}
	e.isDynamicPattern = isDynamicPattern;
	function hasBraceExpansion(e) {
		let t = e.indexOf("{");
		if (t === -1) return !1;
		let n = e.indexOf("}", t + 1);
		if (n === -1) return !1;
		let r = e.slice(t, n);
		return c.test(r);
	}
	e.convertToPositivePattern = function(e) {
		return isNegativePattern(e) ? e.slice(1) : e;
	}, e.convertToNegativePattern = function(e) {
		return "!" + e;
	};
	function isNegativePattern(e) {
		return e.startsWith("!") && e[1] !== "(";
	}
	e.isNegativePattern = isNegativePattern;
	function isPositivePattern(e) {
		return !isNegativePattern(e);
	}
	e.isPositivePattern = isPositivePattern, e.getNegativePatterns = function(e) {
		return e.filter(isNegativePattern);
	}, e.getPositivePatterns = function(e) {
		return e.filter(isPositivePattern);
	}, e.getPatternsInsideCurrentDirectory = function(e) {
		return e.filter((e) => !isPatternRelatedToParentDirectory(e));
	}, e.getPatternsOutsideCurrentDirectory = function(e) {
		return e.filter(isPatternRelatedToParentDirectory);
	};
	function isPatternRelatedToParentDirectory(e) {
		return e.startsWith("..") || e.startsWith("./..");
	}
	e.isPatternRelatedToParentDirectory = isPatternRelatedToParentDirectory, e.getBaseDirectory = function(e) {
		return n(e, { flipBackslashes: !1 });
	}, e.hasGlobStar = function(e) {
		return e.includes("**");
	};
	function endsWithSlashGlobStar(e) {
		return e.endsWith("/**");
	}
	e.endsWithSlashGlobStar = endsWithSlashGlobStar, e.isAffectDepthOfReadingPattern = function(e) {
		let n = t.basename(e);
		return endsWithSlashGlobStar(e) || isStaticPattern(n);
	}, e.expandPatternsWithBraceExpansion = function(e) {
		return e.reduce((e, t) => e.concat(expandBraceExpansion(t)), []);
	};
	function expandBraceExpansion(e) {
		let t = r.braces(e, {
			expand: !0,
			nodupes: !0,
			keepEscaping: !0
		});
		return t.sort((e, t) => e.length - t.length), t.filter((e) => e !== "");
	}
	e.expandBraceExpansion = expandBraceExpansion, e.getPatternParts = function(e, t) {
		let { parts: n } = r.scan(e, Object.assign(Object.assign({}, t), { parts: !0 }));
		return n.length === 0 && (n = [e]), n[0].startsWith("/") && (n[0] = n[0].slice(1), n.unshift("")), n;
	};
	function makeRe(e, t) {
		return r.makeRe(e, t);
	}
	e.makeRe = makeRe, e.convertPatternsToRe = function(e, t) {
		return e.map((e) => makeRe(e, t));
	}, e.matchAny = function(e, t) {
		return t.some((t) => t.test(e));
	}, e.removeDuplicateSlashes = function(e) {
		return e.replace(l, "/");
	}, e.partitionAbsoluteAndRelative = function(e) {
		let t = [], n = [];
		for (let r of e) isAbsolute(r) ? t.push(r) : n.push(r);
		return [t, n];
	};
	function isAbsolute(e) {
		return t.isAbsolute(e);
	}
	e.isAbsolute = isAbsolute;
})), L = t(((e, t) => {
	let n = __require()("stream").PassThrough, r = Array.prototype.slice;
	t.exports = function() {
		let e = [], t = r.call(arguments), i = !1, a = t[t.length - 1];
		a && !Array.isArray(a) && a.pipe == null ? t.pop() : a = {};
		let o = a.end !== !1, s = a.pipeError === !0;
		a.objectMode ?? (a.objectMode = !0), a.highWaterMark ?? (a.highWaterMark = 65536);
		let c = n(a);
		function addStream() {
			for (let t = 0, n = arguments.length; t < n; t++) e.push(pauseStreams(arguments[t], a));
			return mergeStream(), this;
		}
		function mergeStream() {
			if (i) return;
			i = !0;
			let t = e.shift();
			if (!t) {
				process.nextTick(endStream);
				return;
			}
			Array.isArray(t) || (t = [t]);
			let n = t.length + 1;
			function next() {
				--n > 0 || (i = !1, mergeStream());
			}
			function pipe(e) {
				function onend() {
					e.removeListener("merge2UnpipeEnd", onend), e.removeListener("end", onend), s && e.removeListener("error", onerror), next();
				}
				function onerror(e) {
					c.emit("error", e);
				}
				if (e._readableState.endEmitted) return next();
				e.on("merge2UnpipeEnd", onend), e.on("end", onend), s && e.on("error", onerror), e.pipe(c, { end: !1 }), e.resume();
			}
			for (let e = 0; e < t.length; e++) pipe(t[e]);
			next();
		}
		function endStream() {
			i = !1, c.emit("queueDrain"), o && c.end();
		}
		return c.setMaxListeners(0), c.add = addStream, c.on("unpipe", function(e) {
			e.emit("merge2UnpipeEnd");
		}), t.length && addStream.apply(null, t), c;
	};
	function pauseStreams(e, t) {
		if (Array.isArray(e)) for (let n = 0, r = e.length; n < r; n++) e[n] = pauseStreams(e[n], t);
		else {
			if (!e._readableState && e.pipe && (e = e.pipe(n(t))), !e._readableState || !e.pause || !e.pipe) throw Error("Only readable stream can be merged.");
			e.pause();
		}
		return e;
	}
})), R = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.merge = void 0;
	let t = L();
	e.merge = function(e) {
		let n = t(e);
		return e.forEach((e) => {
			e.once("error", (e) => n.emit("error", e));
		}), n.once("close", () => propagateCloseEventToSources(e)), n.once("end", () => propagateCloseEventToSources(e)), n;
	};
	function propagateCloseEventToSources(e) {
		e.forEach((e) => e.emit("close"));
	}
})), z = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.isEmpty = e.isString = void 0, e.isString = function(e) {
		return typeof e == "string";
	}, e.isEmpty = function(e) {
		return e === "";
	};
})), B = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.string = e.stream = e.pattern = e.path = e.fs = e.errno = e.array = void 0, e.array = f(), e.errno = p(), e.fs = m(), e.path = h(), e.pattern = I(), e.stream = R(), e.string = z();
})), V = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.convertPatternGroupToTask = e.convertPatternGroupsToTasks = e.groupPatternsByBaseDirectory = e.getNegativePatternsAsPositive = e.getPositivePatterns = e.convertPatternsToTasks = e.generate = void 0;
	let t = B();
	e.generate = function(e, n) {
		let r = processPatterns(e, n), i = processPatterns(n.ignore, n), a = getPositivePatterns(r), o = getNegativePatternsAsPositive(r, i), s = a.filter((e) => t.pattern.isStaticPattern(e, n)), c = a.filter((e) => t.pattern.isDynamicPattern(e, n)), l = convertPatternsToTasks(s, o, !1), u = convertPatternsToTasks(c, o, !0);
		return l.concat(u);
	};
	function processPatterns(e, n) {
		let r = e;
		return n.braceExpansion && (r = t.pattern.expandPatternsWithBraceExpansion(r)), n.baseNameMatch && (r = r.map((e) => e.includes("/") ? e : `**/${e}`)), r.map((e) => t.pattern.removeDuplicateSlashes(e));
	}
	function convertPatternsToTasks(e, n, r) {
		let i = [], a = t.pattern.getPatternsOutsideCurrentDirectory(e), o = t.pattern.getPatternsInsideCurrentDirectory(e), s = groupPatternsByBaseDirectory(a), c = groupPatternsByBaseDirectory(o);
		return i.push(...convertPatternGroupsToTasks(s, n, r)), "." in c ? i.push(convertPatternGroupToTask(".", o, n, r)) : i.push(...convertPatternGroupsToTasks(c, n, r)), i;
	}
	e.convertPatternsToTasks = convertPatternsToTasks;
	function getPositivePatterns(e) {
		return t.pattern.getPositivePatterns(e);
	}
	e.getPositivePatterns = getPositivePatterns;
	function getNegativePatternsAsPositive(e, n) {
		return t.pattern.getNegativePatterns(e).concat(n).map(t.pattern.convertToPositivePattern);
	}
	e.getNegativePatternsAsPositive = getNegativePatternsAsPositive;
	function groupPatternsByBaseDirectory(e) {
		return e.reduce((e, n) => {
			let r = t.pattern.getBaseDirectory(n);
			return r in e ? e[r].push(n) : e[r] = [n], e;
		}, {});
	}
	e.groupPatternsByBaseDirectory = groupPatternsByBaseDirectory;
	function convertPatternGroupsToTasks(e, t, n) {
		return Object.keys(e).map((r) => convertPatternGroupToTask(r, e[r], t, n));
	}
	e.convertPatternGroupsToTasks = convertPatternGroupsToTasks;
	function convertPatternGroupToTask(e, n, r, i) {
		return {
			dynamic: i,
			positive: n,
			negative: r,
			base: e,
			patterns: [].concat(n, r.map(t.pattern.convertToNegativePattern))
		};
	}
	e.convertPatternGroupToTask = convertPatternGroupToTask;
})), H = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.read = void 0, e.read = function(e, t, n) {
		t.fs.lstat(e, (r, i) => {
			r === null ? !i.isSymbolicLink() || !t.followSymbolicLink ? callSuccessCallback(n, i) : t.fs.stat(e, (e, r) => {
				if (e !== null) {
					if (t.throwErrorOnBrokenSymbolicLink) {
						callFailureCallback(n, e);
						return;
					}
					callSuccessCallback(n, i);
				} else t.markSymbolicLink && (r.isSymbolicLink = () => !0), callSuccessCallback(n, r);
			}) : callFailureCallback(n, r);
		});
	};
	function callFailureCallback(e, t) {
		e(t);
	}
	function callSuccessCallback(e, t) {
		e(null, t);
	}
})), U = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.read = void 0, e.read = function(e, t) {
		let n = t.fs.lstatSync(e);
		if (!n.isSymbolicLink() || !t.followSymbolicLink) return n;
		try {
			let n = t.fs.statSync(e);
			return t.markSymbolicLink && (n.isSymbolicLink = () => !0), n;
		} catch (e) {
			if (!t.throwErrorOnBrokenSymbolicLink) return n;
			throw e;
		}
	};
})), W = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.createFileSystemAdapter = e.FILE_SYSTEM_ADAPTER = void 0;
	let t = __require()("fs");
	e.FILE_SYSTEM_ADAPTER = {
		lstat: t.lstat,
		stat: t.stat,
		lstatSync: t.lstatSync,
		statSync: t.statSync
	}, e.createFileSystemAdapter = function(t) {
		return t === void 0 ? e.FILE_SYSTEM_ADAPTER : Object.assign(Object.assign({}, e.FILE_SYSTEM_ADAPTER), t);
	};
})), G = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = W();
	e.default = class {
		constructor(e = {}) {
			this._options = e, this.followSymbolicLink = this._getValue(this._options.followSymbolicLink, !0), this.fs = t.createFileSystemAdapter(this._options.fs), this.markSymbolicLink = this._getValue(this._options.markSymbolicLink, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !0);
		}
		_getValue(e, t) {
			return e ?? t;
		}
	};
})), K = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.statSync = e.stat = e.Settings = void 0;
	let t = H(), n = U(), r = G();
	e.Settings = r.default, e.stat = function(e, n, r) {
		typeof n == "function" ? t.read(e, getSettings(), n) : t.read(e, getSettings(n), r);
	}, e.statSync = function(e, t) {
		let r = getSettings(t);
		return n.read(e, r);
	};
	function getSettings(e = {}) {
		return e instanceof r.default ? e : new r.default(e);
	}
})), ee = t(((e, t) => {
	let n;
	t.exports = typeof queueMicrotask == "function" ? queueMicrotask.bind(typeof window < "u" ? window : global) : (e) => (n ||= Promise.resolve()).then(e).catch((e) => setTimeout(() => {
		throw e;
	}, 0));
})), te = t(((e, t) => {
	t.exports = function(e, t) {
		let r, i, a, o = !0;
		Array.isArray(e) ? (r = [], i = e.length) : (a = Object.keys(e), r = {}, i = a.length);
		function done(e) {
			function end() {
				t && t(e, r), t = null;
			}
			o ? n(end) : end();
		}
		function each(e, t, n) {
			r[e] = n, (--i === 0 || t) && done(t);
		}
		i ? a ? a.forEach(function(t) {
			e[t](function(e, n) {
				each(t, e, n);
			});
		}) : e.forEach(function(e, t) {
			e(function(e, n) {
				each(t, e, n);
			});
		}) : done(null), o = !1;
	};
	let n = ee();
})), ne = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.IS_SUPPORT_READDIR_WITH_FILE_TYPES = void 0;
	let t = process.versions.node.split(".");
	if (t[0] === void 0 || t[1] === void 0) throw Error(`Unexpected behavior. The 'process.versions.node' variable has invalid value: ${process.versions.node}`);
	let n = Number.parseInt(t[0], 10), r = Number.parseInt(t[1], 10);
	e.IS_SUPPORT_READDIR_WITH_FILE_TYPES = n > 10 || n === 10 && r >= 10;
})), re = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.createDirentFromStats = void 0;
	var DirentFromStats = class {
		constructor(e, t) {
			this.name = e, this.isBlockDevice = t.isBlockDevice.bind(t), this.isCharacterDevice = t.isCharacterDevice.bind(t), this.isDirectory = t.isDirectory.bind(t), this.isFIFO = t.isFIFO.bind(t), this.isFile = t.isFile.bind(t), this.isSocket = t.isSocket.bind(t), this.isSymbolicLink = t.isSymbolicLink.bind(t);
		}
	};
	e.createDirentFromStats = function(e, t) {
		return new DirentFromStats(e, t);
	};
})), ie = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.fs = void 0, e.fs = re();
})), ae = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.joinPathSegments = void 0, e.joinPathSegments = function(e, t, n) {
		return e.endsWith(n) ? e + t : e + n + t;
	};
})), oe = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.readdir = e.readdirWithFileTypes = e.read = void 0;
	let t = K(), n = te(), r = ne(), i = ie(), a = ae();
	e.read = function(e, t, n) {
		!t.stats && r.IS_SUPPORT_READDIR_WITH_FILE_TYPES ? readdirWithFileTypes(e, t, n) : readdir(e, t, n);
	};
	function readdirWithFileTypes(e, t, r) {
		t.fs.readdir(e, { withFileTypes: !0 }, (i, o) => {
			if (i !== null) {
				callFailureCallback(r, i);
				return;
			}
			let s = o.map((n) => ({
				dirent: n,
				name: n.name,
				path: a.joinPathSegments(e, n.name, t.pathSegmentSeparator)
			}));
			if (!t.followSymbolicLinks) {
				callSuccessCallback(r, s);
				return;
			}
			let c = s.map((e) => makeRplTaskEntry(e, t));
			n(c, (e, t) => {
				e === null ? callSuccessCallback(r, t) : callFailureCallback(r, e);
			});
		});
	}
	e.readdirWithFileTypes = readdirWithFileTypes;
	function makeRplTaskEntry(e, t) {
		return (n) => {
			e.dirent.isSymbolicLink() ? t.fs.stat(e.path, (r, a) => {
				if (r !== null) {
					if (t.throwErrorOnBrokenSymbolicLink) {
						n(r);
						return;
					}
					n(null, e);
				} else e.dirent = i.fs.createDirentFromStats(e.name, a), n(null, e);
			}) : n(null, e);
		};
	}
	function readdir(e, r, o) {
		r.fs.readdir(e, (s, c) => {
			if (s !== null) {
				callFailureCallback(o, s);
				return;
			}
			let l = c.map((n) => {
				let o = a.joinPathSegments(e, n, r.pathSegmentSeparator);
				return (e) => {
					t.stat(o, r.fsStatSettings, (t, a) => {
						if (t !== null) {
							e(t);
							return;
						}
						let s = {
							name: n,
							path: o,
							dirent: i.fs.createDirentFromStats(n, a)
						};
						r.stats && (s.stats = a), e(null, s);
					});
				};
			});
			n(l, (e, t) => {
				e === null ? callSuccessCallback(o, t) : callFailureCallback(o, e);
			});
		});
	}
	e.readdir = readdir;
	function callFailureCallback(e, t) {
		e(t);
	}
	function callSuccessCallback(e, t) {
		e(null, t);
	}
})), se = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.readdir = e.readdirWithFileTypes = e.read = void 0;
	let t = K(), n = ne(), r = ie(), i = ae();
	e.read = function(e, t) {
		return !t.stats && n.IS_SUPPORT_READDIR_WITH_FILE_TYPES ? readdirWithFileTypes(e, t) : readdir(e, t);
	};
	function readdirWithFileTypes(e, t) {
		return t.fs.readdirSync(e, { withFileTypes: !0 }).map((n) => {
			let a = {
				dirent: n,
				name: n.name,
				path: i.joinPathSegments(e, n.name, t.pathSegmentSeparator)
			};
			if (a.dirent.isSymbolicLink() && t.followSymbolicLinks) try {
				let e = t.fs.statSync(a.path);
				a.dirent = r.fs.createDirentFromStats(a.name, e);
			} catch (e) {
				if (t.throwErrorOnBrokenSymbolicLink) throw e;
			}
			return a;
		});
	}
	e.readdirWithFileTypes = readdirWithFileTypes;
	function readdir(e, n) {
		return n.fs.readdirSync(e).map((a) => {
			let o = i.joinPathSegments(e, a, n.pathSegmentSeparator), s = t.statSync(o, n.fsStatSettings), c = {
				name: a,
				path: o,
				dirent: r.fs.createDirentFromStats(a, s)
			};
			return n.stats && (c.stats = s), c;
		});
	}
	e.readdir = readdir;
})), ce = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.createFileSystemAdapter = e.FILE_SYSTEM_ADAPTER = void 0;
	let t = __require()("fs");
	e.FILE_SYSTEM_ADAPTER = {
		lstat: t.lstat,
		stat: t.stat,
		lstatSync: t.lstatSync,
		statSync: t.statSync,
		readdir: t.readdir,
		readdirSync: t.readdirSync
	}, e.createFileSystemAdapter = function(t) {
		return t === void 0 ? e.FILE_SYSTEM_ADAPTER : Object.assign(Object.assign({}, e.FILE_SYSTEM_ADAPTER), t);
	};
})), le = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("path"), n = K(), r = ce();
	e.default = class {
		constructor(e = {}) {
			this._options = e, this.followSymbolicLinks = this._getValue(this._options.followSymbolicLinks, !1), this.fs = r.createFileSystemAdapter(this._options.fs), this.pathSegmentSeparator = this._getValue(this._options.pathSegmentSeparator, t.sep), this.stats = this._getValue(this._options.stats, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !0), this.fsStatSettings = new n.Settings({
				followSymbolicLink: this.followSymbolicLinks,
				fs: this.fs,
				throwErrorOnBrokenSymbolicLink: this.throwErrorOnBrokenSymbolicLink
			});
		}
		_getValue(e, t) {
			return e ?? t;
		}
	};
})), q = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.Settings = e.scandirSync = e.scandir = void 0;
	let t = oe(), n = se(), r = le();
	e.Settings = r.default, e.scandir = function(e, n, r) {
		typeof n == "function" ? t.read(e, getSettings(), n) : t.read(e, getSettings(n), r);
	}, e.scandirSync = function(e, t) {
		let r = getSettings(t);
		return n.read(e, r);
	};
	function getSettings(e = {}) {
		return e instanceof r.default ? e : new r.default(e);
	}
})), ue = t(((e, t) => {
	t.exports = function(e) {
		var t = new e(), n = t;
		return {
			get: function() {
				var r = t;
				return r.next ? t = r.next : n = t = new e(), r.next = null, r;
			},
			release: function(e) {
				n.next = e, n = e;
			}
		};
	};
})), de = t(((e, t) => {
	var n = ue(), r = typeof process == "object" && typeof process.nextTick == "function" ? process.nextTick : queueMicrotask;
	function fastqueue(e, t, r) {
		if (typeof e == "function" && (r = t, t = e, e = null), !(r >= 1)) throw Error("fastqueue concurrency must be equal to or greater than 1");
		var i = n(Task), a = null, o = null, s = 0, c = 0, l = null, u = {
			push: function(n, d) {
				var f = i.get();
				f.context = e, f.release = release, f.value = n, f.callback = d || noop, f.errorHandler = l, c >= r || u.paused ? (s++, o ? (o.next = f, o = f) : (o = a = f, u.saturated())) : (c++, t.call(e, f.value, f.worked));
			},
			drain: noop,
			saturated: noop,
			pause: function() {
				u.paused = !0;
			},
			paused: !1,
			get concurrency() {
				return r;
			},
			set concurrency(e) {
				if (!(e >= 1)) throw Error("fastqueue concurrency must be equal to or greater than 1");
				if (r = e, !u.paused) for (; !u.paused && a && c < r;) c++, release();
			},
			running: function() {
				return c;
			},
			resume: function() {
				if (u.paused) {
					if (u.paused = !1, a === null) c++, release();
					else for (; !u.paused && a && c < r;) c++, release();
				}
			},
			idle: function() {
				return c === 0 && a === null;
			},
			length: function() {
				return s;
			},
			getQueue: function() {
				for (var e = a, t = []; e;) t.push(e.value), e = e.next;
				return t;
			},
			unshift: function(n, d) {
				var f = i.get();
				f.context = e, f.release = release, f.value = n, f.callback = d || noop, f.errorHandler = l, c >= r || u.paused ? (s++, a ? (f.next = a, a = f) : (o = a = f, u.saturated())) : (c++, t.call(e, f.value, f.worked));
			},
			empty: noop,
			kill: function() {
				o = a = null, s = 0, u.drain = noop;
			},
			killAndDrain: function() {
				o = a = null, s = 0, u.drain(), u.drain = noop;
			},
			error: function(e) {
				l = e;
			},
			abort: function() {
				var e = a;
				for (o = a = null, s = 0; e;) {
					var t = e.next, n = e.callback, r = e.errorHandler, c = e.value, l = e.context;
					e.value = null, e.callback = noop, e.errorHandler = null, e.next = null, r && r(Error("abort"), c), n.call(l, Error("abort")), i.release(e), e = t;
				}
				u.drain = noop;
			}
		};
		return u;
		function release(n) {
			n && i.release(n);
			var l = a;
			l && c <= r ? u.paused ? c-- : (o === a && (o = null), a = l.next, s--, l.next = null, t.call(e, l.value, l.worked), o === null && u.empty()) : --c === 0 && u.drain();
		}
	}
	function noop() {}
	function Task() {
		this.value = null, this.callback = noop, this.next = null, this.release = noop, this.context = null, this.errorHandler = null;
		var e = this;
		this.worked = function(t, n, r) {
			var i = e.callback, a = e.errorHandler, o = e.value;
			e.value = null, e.callback = noop, e.errorHandler && a(t, o), i.call(e.context, t, n, r), e.release(e);
		};
	}
	t.exports = fastqueue, t.exports.promise = function(e, t, n) {
		typeof e == "function" && (n = t, t = e, e = null);
		var i = fastqueue(e, function(e, n) {
			t.call(this, e).then(function(e) {
				n(null, e);
			}, function(e) {
				n(e, void 0, !0);
			});
		}, n), a = i.push, o = i.unshift;
		return i.push = function(e) {
			var t = new Promise(function(t, n) {
				a(e, function(e, r, i) {
					e || i ? n(e) : t(r);
				});
			});
			return t.catch(noop), t;
		}, i.unshift = function(e) {
			var t = new Promise(function(t, n) {
				o(e, function(e, r, i) {
					e || i ? n(e) : t(r);
				});
			});
			return t.catch(noop), t;
		}, i.drained = function() {
			return new Promise(function(e) {
				r(function() {
					if (i.idle()) e();
					else {
						var t = i.drain;
						i.drain = function() {
							typeof t == "function" && t(), e(), i.drain = t;
						};
					}
				});
			});
		}, i;
	};
})), J = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.joinPathSegments = e.replacePathSegmentSeparator = e.isAppliedFilter = e.isFatalError = void 0, e.isFatalError = function(e, t) {
		return e.errorFilter === null || !e.errorFilter(t);
	}, e.isAppliedFilter = function(e, t) {
		return e === null || e(t);
	}, e.replacePathSegmentSeparator = function(e, t) {
		return e.split(/[/\\]/).join(t);
	}, e.joinPathSegments = function(e, t, n) {
		return e === "" ? t : e.endsWith(n) ? e + t : e + n + t;
	};
})), et = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = J();
	e.default = class {
		constructor(e, n) {
			this._root = e, this._settings = n, this._root = t.replacePathSegmentSeparator(e, n.pathSegmentSeparator);
		}
	};
})), tt = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("events"), n = q(), r = de(), i = J(), a = et();
	e.default = class extends a.default {
		constructor(e, i) {
			super(e, i), this._settings = i, this._scandir = n.scandir, this._emitter = new t.EventEmitter(), this._queue = r(this._worker.bind(this), this._settings.concurrency), this._isFatalError = !1, this._isDestroyed = !1, this._queue.drain = () => {
				this._isFatalError || this._emitter.emit("end");
			};
		}
		read() {
			return this._isFatalError = !1, this._isDestroyed = !1, setImmediate(() => {
				this._pushToQueue(this._root, this._settings.basePath);
			}), this._emitter;
		}
		get isDestroyed() {
			return this._isDestroyed;
		}
		destroy() {
			if (this._isDestroyed) throw Error("The reader is already destroyed");
			this._isDestroyed = !0, this._queue.killAndDrain();
		}
		onEntry(e) {
			this._emitter.on("entry", e);
		}
		onError(e) {
			this._emitter.once("error", e);
		}
		onEnd(e) {
			this._emitter.once("end", e);
		}
		_pushToQueue(e, t) {
			let n = {
				directory: e,
				base: t
			};
			this._queue.push(n, (e) => {
				e !== null && this._handleError(e);
			});
		}
		_worker(e, t) {
			this._scandir(e.directory, this._settings.fsScandirSettings, (n, r) => {
				if (n !== null) t(n, void 0);
				else {
					for (let t of r) this._handleEntry(t, e.base);
					t(null, void 0);
				}
			});
		}
		_handleError(e) {
			!this._isDestroyed && i.isFatalError(this._settings, e) && (this._isFatalError = !0, this._isDestroyed = !0, this._emitter.emit("error", e));
		}
		_handleEntry(e, t) {
			if (this._isDestroyed || this._isFatalError) return;
			let n = e.path;
			t !== void 0 && (e.path = i.joinPathSegments(t, e.name, this._settings.pathSegmentSeparator)), i.isAppliedFilter(this._settings.entryFilter, e) && this._emitEntry(e), e.dirent.isDirectory() && i.isAppliedFilter(this._settings.deepFilter, e) && this._pushToQueue(n, t === void 0 ? void 0 : e.path);
		}
		_emitEntry(e) {
			this._emitter.emit("entry", e);
		}
	};
})), nt = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = tt();
	e.default = class {
		constructor(e, n) {
			this._root = e, this._settings = n, this._reader = new t.default(this._root, this._settings), this._storage = [];
		}
		read(e) {
			this._reader.onError((t) => {
				callFailureCallback(e, t);
			}), this._reader.onEntry((e) => {
				this._storage.push(e);
			}), this._reader.onEnd(() => {
				callSuccessCallback(e, this._storage);
			}), this._reader.read();
		}
	};
	function callFailureCallback(e, t) {
		e(t);
	}
	function callSuccessCallback(e, t) {
		e(null, t);
	}
})), rt = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("stream"), n = tt();
	e.default = class {
		constructor(e, r) {
			this._root = e, this._settings = r, this._reader = new n.default(this._root, this._settings), this._stream = new t.Readable({
				objectMode: !0,
				read: () => {},
				destroy: () => {
					this._reader.isDestroyed || this._reader.destroy();
				}
			});
		}
		read() {
			return this._reader.onError((e) => {
				this._stream.emit("error", e);
			}), this._reader.onEntry((e) => {
				this._stream.push(e);
			}), this._reader.onEnd(() => {
				this._stream.push(null);
			}), this._reader.read(), this._stream;
		}
	};
})), it = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = q(), n = J(), r = et();
	e.default = class extends r.default {
		constructor() {
			super(...arguments), this._scandir = t.scandirSync, this._storage = [], this._queue = new Set();
		}
		read() {
			return this._pushToQueue(this._root, this._settings.basePath), this._handleQueue(), this._storage;
		}
		_pushToQueue(e, t) {
			this._queue.add({
				directory: e,
				base: t
			});
		}
		_handleQueue() {
			for (let e of this._queue.values()) this._handleDirectory(e.directory, e.base);
		}
		_handleDirectory(e, t) {
			try {
				let n = this._scandir(e, this._settings.fsScandirSettings);
				for (let e of n) this._handleEntry(e, t);
			} catch (e) {
				this._handleError(e);
			}
		}
		_handleError(e) {
			if (n.isFatalError(this._settings, e)) throw e;
		}
		_handleEntry(e, t) {
			let r = e.path;
			t !== void 0 && (e.path = n.joinPathSegments(t, e.name, this._settings.pathSegmentSeparator)), n.isAppliedFilter(this._settings.entryFilter, e) && this._pushToStorage(e), e.dirent.isDirectory() && n.isAppliedFilter(this._settings.deepFilter, e) && this._pushToQueue(r, t === void 0 ? void 0 : e.path);
		}
		_pushToStorage(e) {
			this._storage.push(e);
		}
	};
})), at = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = it();
	e.default = class {
		constructor(e, n) {
			this._root = e, this._settings = n, this._reader = new t.default(this._root, this._settings);
		}
		read() {
			return this._reader.read();
		}
	};
})), ot = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("path"), n = q();
	e.default = class {
		constructor(e = {}) {
			this._options = e, this.basePath = this._getValue(this._options.basePath, void 0), this.concurrency = this._getValue(this._options.concurrency, 1e400), this.deepFilter = this._getValue(this._options.deepFilter, null), this.entryFilter = this._getValue(this._options.entryFilter, null), this.errorFilter = this._getValue(this._options.errorFilter, null), this.pathSegmentSeparator = this._getValue(this._options.pathSegmentSeparator, t.sep), this.fsScandirSettings = new n.Settings({
				followSymbolicLinks: this._options.followSymbolicLinks,
				fs: this._options.fs,
				pathSegmentSeparator: this._options.pathSegmentSeparator,
				stats: this._options.stats,
				throwErrorOnBrokenSymbolicLink: this._options.throwErrorOnBrokenSymbolicLink
			});
		}
		_getValue(e, t) {
			return e ?? t;
		}
	};
})), Y = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.Settings = e.walkStream = e.walkSync = e.walk = void 0;
	let t = nt(), n = rt(), r = at(), i = ot();
	e.Settings = i.default, e.walk = function(e, n, r) {
		typeof n == "function" ? new t.default(e, getSettings()).read(n) : new t.default(e, getSettings(n)).read(r);
	}, e.walkSync = function(e, t) {
		let n = getSettings(t);
		return new r.default(e, n).read();
	}, e.walkStream = function(e, t) {
		let r = getSettings(t);
		return new n.default(e, r).read();
	};
	function getSettings(e = {}) {
		return e instanceof i.default ? e : new i.default(e);
	}
})), X = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("path"), n = K(), r = B();
	e.default = class {
		constructor(e) {
			this._settings = e, this._fsStatSettings = new n.Settings({
				followSymbolicLink: this._settings.followSymbolicLinks,
				fs: this._settings.fs,
				throwErrorOnBrokenSymbolicLink: this._settings.followSymbolicLinks
			});
		}
		_getFullEntryPath(e) {
			return t.resolve(this._settings.cwd, e);
		}
		_makeEntry(e, t) {
			let n = {
				name: t,
				path: t,
				dirent: r.fs.createDirentFromStats(t, e)
			};
			return this._settings.stats && (n.stats = e), n;
		}
		_isFatalError(e) {
			return !r.errno.isEnoentCodeError(e) && !this._settings.suppressErrors;
		}
	};
})), st = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("stream"), n = K(), r = Y(), i = X();
	e.default = class extends i.default {
		constructor() {
			super(...arguments), this._walkStream = r.walkStream, this._stat = n.stat;
		}
		dynamic(e, t) {
			return this._walkStream(e, t);
		}
		static(e, n) {
			let r = e.map(this._getFullEntryPath, this), i = new t.PassThrough({ objectMode: !0 });
			i._write = (t, a, o) => this._getEntry(r[t], e[t], n).then((e) => {
				e !== null && n.entryFilter(e) && i.push(e), t === r.length - 1 && i.end(), o();
			}).catch(o);
			for (let e = 0; e < r.length; e++) i.write(e);
			return i;
		}
		_getEntry(e, t, n) {
			return this._getStat(e).then((e) => this._makeEntry(e, t)).catch((e) => {
				if (n.errorFilter(e)) return null;
				throw e;
			});
		}
		_getStat(e) {
			return new Promise((t, n) => {
				this._stat(e, this._fsStatSettings, (e, r) => e === null ? t(r) : n(e));
			});
		}
	};
})), ct = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = Y(), n = X(), r = st();
	e.default = class extends n.default {
		constructor() {
			super(...arguments), this._walkAsync = t.walk, this._readerStream = new r.default(this._settings);
		}
		dynamic(e, t) {
			return new Promise((n, r) => {
				this._walkAsync(e, t, (e, t) => {
					e === null ? n(t) : r(e);
				});
			});
		}
		async static(e, t) {
			let n = [], r = this._readerStream.static(e, t);
			return new Promise((e, t) => {
				r.once("error", t), r.on("data", (e) => n.push(e)), r.once("end", () => e(n));
			});
		}
	};
})), lt = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = B();
	e.default = class {
		constructor(e, t, n) {
			this._patterns = e, this._settings = t, this._micromatchOptions = n, this._storage = [], this._fillStorage();
		}
		_fillStorage() {
			for (let e of this._patterns) {
				let t = this._getPatternSegments(e), n = this._splitSegmentsIntoSections(t);
				this._storage.push({
					complete: n.length <= 1,
					pattern: e,
					segments: t,
					sections: n
				});
			}
		}
		_getPatternSegments(e) {
			return t.pattern.getPatternParts(e, this._micromatchOptions).map((e) => t.pattern.isDynamicPattern(e, this._settings) ? {
				dynamic: !0,
				pattern: e,
				patternRe: t.pattern.makeRe(e, this._micromatchOptions)
			} : {
				dynamic: !1,
				pattern: e
			});
		}
		_splitSegmentsIntoSections(e) {
			return t.array.splitWhen(e, (e) => e.dynamic && t.pattern.hasGlobStar(e.pattern));
		}
	};
})), ut = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = lt();
	e.default = class extends t.default {
		match(e) {
			let t = e.split("/"), n = t.length, r = this._storage.filter((e) => !e.complete || e.segments.length > n);
			for (let e of r) {
				let r = e.sections[0];
				if (!e.complete && n > r.length || t.every((t, n) => {
					let r = e.segments[n];
					return !!(r.dynamic && r.patternRe.test(t) || !r.dynamic && r.pattern === t);
				})) return !0;
			}
			return !1;
		}
	};
})), dt = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = B(), n = ut();
	e.default = class {
		constructor(e, t) {
			this._settings = e, this._micromatchOptions = t;
		}
		getFilter(e, t, n) {
			let r = this._getMatcher(t), i = this._getNegativePatternsRe(n);
			return (t) => this._filter(e, t, r, i);
		}
		_getMatcher(e) {
			return new n.default(e, this._settings, this._micromatchOptions);
		}
		_getNegativePatternsRe(e) {
			let n = e.filter(t.pattern.isAffectDepthOfReadingPattern);
			return t.pattern.convertPatternsToRe(n, this._micromatchOptions);
		}
		_filter(e, n, r, i) {
			if (this._isSkippedByDeep(e, n.path) || this._isSkippedSymbolicLink(n)) return !1;
			let a = t.path.removeLeadingDotSegment(n.path);
			return !this._isSkippedByPositivePatterns(a, r) && this._isSkippedByNegativePatterns(a, i);
		}
		_isSkippedByDeep(e, t) {
			return this._settings.deep !== 1e400 && this._getEntryLevel(e, t) >= this._settings.deep;
		}
		_getEntryLevel(e, t) {
			let n = t.split("/").length;
			return e === "" ? n : n - e.split("/").length;
		}
		_isSkippedSymbolicLink(e) {
			return !this._settings.followSymbolicLinks && e.dirent.isSymbolicLink();
		}
		_isSkippedByPositivePatterns(e, t) {
			return !this._settings.baseNameMatch && !t.match(e);
		}
		_isSkippedByNegativePatterns(e, n) {
			return !t.pattern.matchAny(e, n);
		}
	};
})), en = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = B();
	e.default = class {
		constructor(e, t) {
			this._settings = e, this._micromatchOptions = t, this.index = new Map();
		}
		getFilter(e, n) {
			let [r, i] = t.pattern.partitionAbsoluteAndRelative(n), a = {
				positive: { all: t.pattern.convertPatternsToRe(e, this._micromatchOptions) },
				negative: {
					absolute: t.pattern.convertPatternsToRe(r, Object.assign(Object.assign({}, this._micromatchOptions), { dot: !0 })),
					relative: t.pattern.convertPatternsToRe(i, Object.assign(Object.assign({}, this._micromatchOptions), { dot: !0 }))
				}
			};
			return (e) => this._filter(e, a);
		}
		_filter(e, n) {
			let r = t.path.removeLeadingDotSegment(e.path);
			if (this._settings.unique && this._isDuplicateEntry(r) || this._onlyFileFilter(e) || this._onlyDirectoryFilter(e)) return !1;
			let i = this._isMatchToPatternsSet(r, n, e.dirent.isDirectory());
			return this._settings.unique && i && this._createIndexRecord(r), i;
		}
		_isDuplicateEntry(e) {
			return this.index.has(e);
		}
		_createIndexRecord(e) {
			this.index.set(e, void 0);
		}
		_onlyFileFilter(e) {
			return this._settings.onlyFiles && !e.dirent.isFile();
		}
		_onlyDirectoryFilter(e) {
			return this._settings.onlyDirectories && !e.dirent.isDirectory();
		}
		_isMatchToPatternsSet(e, t, n) {
			return !(!this._isMatchToPatterns(e, t.positive.all, n) || this._isMatchToPatterns(e, t.negative.relative, n) || this._isMatchToAbsoluteNegative(e, t.negative.absolute, n));
		}
		_isMatchToAbsoluteNegative(e, n, r) {
			if (n.length === 0) return !1;
			let i = t.path.makeAbsolute(this._settings.cwd, e);
			return this._isMatchToPatterns(i, n, r);
		}
		_isMatchToPatterns(e, n, r) {
			if (n.length === 0) return !1;
			let i = t.pattern.matchAny(e, n);
			return !i && r ? t.pattern.matchAny(e + "/", n) : i;
		}
	};
})), tn = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = B();
	e.default = class {
		constructor(e) {
			this._settings = e;
		}
		getFilter() {
			return (e) => this._isNonFatalError(e);
		}
		_isNonFatalError(e) {
			return t.errno.isEnoentCodeError(e) || this._settings.suppressErrors;
		}
	};
})), nn = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = B();
	e.default = class {
		constructor(e) {
			this._settings = e;
		}
		getTransformer() {
			return (e) => this._transform(e);
		}
		_transform(e) {
			let n = e.path;
			return this._settings.absolute && (n = t.path.makeAbsolute(this._settings.cwd, n), n = t.path.unixify(n)), this._settings.markDirectories && e.dirent.isDirectory() && (n += "/"), this._settings.objectMode ? Object.assign(Object.assign({}, e), { path: n }) : n;
		}
	};
})), Z = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("path"), n = dt(), r = en(), i = tn(), a = nn();
	e.default = class {
		constructor(e) {
			this._settings = e, this.errorFilter = new i.default(this._settings), this.entryFilter = new r.default(this._settings, this._getMicromatchOptions()), this.deepFilter = new n.default(this._settings, this._getMicromatchOptions()), this.entryTransformer = new a.default(this._settings);
		}
		_getRootDirectory(e) {
			return t.resolve(this._settings.cwd, e.base);
		}
		_getReaderOptions(e) {
			let t = e.base === "." ? "" : e.base;
			return {
				basePath: t,
				pathSegmentSeparator: "/",
				concurrency: this._settings.concurrency,
				deepFilter: this.deepFilter.getFilter(t, e.positive, e.negative),
				entryFilter: this.entryFilter.getFilter(e.positive, e.negative),
				errorFilter: this.errorFilter.getFilter(),
				followSymbolicLinks: this._settings.followSymbolicLinks,
				fs: this._settings.fs,
				stats: this._settings.stats,
				throwErrorOnBrokenSymbolicLink: this._settings.throwErrorOnBrokenSymbolicLink,
				transform: this.entryTransformer.getTransformer()
			};
		}
		_getMicromatchOptions() {
			return {
				dot: this._settings.dot,
				matchBase: this._settings.baseNameMatch,
				nobrace: !this._settings.braceExpansion,
				nocase: !this._settings.caseSensitiveMatch,
				noext: !this._settings.extglob,
				noglobstar: !this._settings.globstar,
				posix: !0,
				strictSlashes: !1
			};
		}
	};
})), rn = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = ct(), n = Z();
	e.default = class extends n.default {
		constructor() {
			super(...arguments), this._reader = new t.default(this._settings);
		}
		async read(e) {
			let t = this._getRootDirectory(e), n = this._getReaderOptions(e);
			return (await this.api(t, e, n)).map((e) => n.transform(e));
		}
		api(e, t, n) {
			return t.dynamic ? this._reader.dynamic(e, n) : this._reader.static(t.patterns, n);
		}
	};
})), an = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = __require()("stream"), n = st(), r = Z();
	e.default = class extends r.default {
		constructor() {
			super(...arguments), this._reader = new n.default(this._settings);
		}
		read(e) {
			let n = this._getRootDirectory(e), r = this._getReaderOptions(e), i = this.api(n, e, r), a = new t.Readable({
				objectMode: !0,
				read: () => {}
			});
			return i.once("error", (e) => a.emit("error", e)).on("data", (e) => a.emit("data", r.transform(e))).once("end", () => a.emit("end")), a.once("close", () => i.destroy()), a;
		}
		api(e, t, n) {
			return t.dynamic ? this._reader.dynamic(e, n) : this._reader.static(t.patterns, n);
		}
	};
})), on = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = K(), n = Y(), r = X();
	e.default = class extends r.default {
		constructor() {
			super(...arguments), this._walkSync = n.walkSync, this._statSync = t.statSync;
		}
		dynamic(e, t) {
			return this._walkSync(e, t);
		}
		static(e, t) {
			let n = [];
			for (let r of e) {
				let e = this._getFullEntryPath(r), i = this._getEntry(e, r, t);
				i !== null && t.entryFilter(i) && n.push(i);
			}
			return n;
		}
		_getEntry(e, t, n) {
			try {
				let n = this._getStat(e);
				return this._makeEntry(n, t);
			} catch (e) {
				if (n.errorFilter(e)) return null;
				throw e;
			}
		}
		_getStat(e) {
			return this._statSync(e, this._fsStatSettings);
		}
	};
})), sn = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 });
	let t = on(), n = Z();
	e.default = class extends n.default {
		constructor() {
			super(...arguments), this._reader = new t.default(this._settings);
		}
		read(e) {
			let t = this._getRootDirectory(e), n = this._getReaderOptions(e);
			return this.api(t, e, n).map(n.transform);
		}
		api(e, t, n) {
			return t.dynamic ? this._reader.dynamic(e, n) : this._reader.static(t.patterns, n);
		}
	};
})), cn = t(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.DEFAULT_FILE_SYSTEM_ADAPTER = void 0;
	let t = __require()("fs"), n = __require()("os"), r = Math.max(n.cpus().length, 1);
	e.DEFAULT_FILE_SYSTEM_ADAPTER = {
		lstat: t.lstat,
		lstatSync: t.lstatSync,
		stat: t.stat,
		statSync: t.statSync,
		readdir: t.readdir,
		readdirSync: t.readdirSync
	}, e.default = class {
		constructor(e = {}) {
			this._options = e, this.absolute = this._getValue(this._options.absolute, !1), this.baseNameMatch = this._getValue(this._options.baseNameMatch, !1), this.braceExpansion = this._getValue(this._options.braceExpansion, !0), this.caseSensitiveMatch = this._getValue(this._options.caseSensitiveMatch, !0), this.concurrency = this._getValue(this._options.concurrency, r), this.cwd = this._getValue(this._options.cwd, process.cwd()), this.deep = this._getValue(this._options.deep, 1e400), this.dot = this._getValue(this._options.dot, !1), this.extglob = this._getValue(this._options.extglob, !0), this.followSymbolicLinks = this._getValue(this._options.followSymbolicLinks, !0), this.fs = this._getFileSystemMethods(this._options.fs), this.globstar = this._getValue(this._options.globstar, !0), this.ignore = this._getValue(this._options.ignore, []), this.markDirectories = this._getValue(this._options.markDirectories, !1), this.objectMode = this._getValue(this._options.objectMode, !1), this.onlyDirectories = this._getValue(this._options.onlyDirectories, !1), this.onlyFiles = this._getValue(this._options.onlyFiles, !0), this.stats = this._getValue(this._options.stats, !1), this.suppressErrors = this._getValue(this._options.suppressErrors, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !1), this.unique = this._getValue(this._options.unique, !0), this.onlyDirectories && (this.onlyFiles = !1), this.stats && (this.objectMode = !0), this.ignore = [].concat(this.ignore);
		}
		_getValue(e, t) {
			return e === void 0 ? t : e;
		}
		_getFileSystemMethods(t = {}) {
			return Object.assign(Object.assign({}, e.DEFAULT_FILE_SYSTEM_ADAPTER), t);
		}
	};
})), Q = e(t(((e, t) => {
	let n = V(), r = rn(), i = an(), a = sn(), o = cn(), s = B();
	async function FastGlob(e, t) {
		assertPatternsInput(e);
		let n = getWorks(e, r.default, t), i = await Promise.all(n);
		return s.array.flatten(i);
	}
	(function(e) {
		e.glob = e, e.globSync = sync, e.globStream = stream, e.async = e;
		function sync(e, t) {
			assertPatternsInput(e);
			let n = getWorks(e, a.default, t);
			return s.array.flatten(n);
		}
		e.sync = sync;
		function stream(e, t) {
			assertPatternsInput(e);
			let n = getWorks(e, i.default, t);
			return s.stream.merge(n);
		}
		e.stream = stream, e.generateTasks = function(e, t) {
			assertPatternsInput(e);
			let r = [].concat(e), i = new o.default(t);
			return n.generate(r, i);
		}, e.isDynamicPattern = function(e, t) {
			assertPatternsInput(e);
			let n = new o.default(t);
			return s.pattern.isDynamicPattern(e, n);
		}, e.escapePath = function(e) {
			return assertPatternsInput(e), s.path.escape(e);
		}, e.convertPathToPattern = function(e) {
			return assertPatternsInput(e), s.path.convertPathToPattern(e);
		};
		{
			let t = e.posix ||= {};
			t.escapePath = function(e) {
				return assertPatternsInput(e), s.path.escapePosixPath(e);
			}, t.convertPathToPattern = function(e) {
				return assertPatternsInput(e), s.path.convertPosixPathToPattern(e);
			};
		}
		{
			let t = e.win32 ||= {};
			t.escapePath = function(e) {
				return assertPatternsInput(e), s.path.escapeWindowsPath(e);
			}, t.convertPathToPattern = function(e) {
				return assertPatternsInput(e), s.path.convertWindowsPathToPattern(e);
			};
		}
	})(FastGlob ||= {});
	function getWorks(e, t, r) {
		let i = [].concat(e), a = new o.default(r), s = n.generate(i, a), c = new t(a);
		return s.map(c.read, c);
	}
	function assertPatternsInput(e) {
		if (![].concat(e).every((e) => s.string.isString(e) && !s.string.isEmpty(e))) throw TypeError("Patterns must be a string (non empty) or an array of strings");
	}
	t.exports = FastGlob;
}))(), 1);
r(s);
function toPath(e) {
	return e instanceof URL ? i(e) : e;
}
// node_modules/is-path-inside/index.js
var ln = e(n(), 1);
function isPathInside(e, t) {
	let n = o.relative(t, e);
	return !(!n || n === ".." || n.startsWith(`..${o.sep}`) || n === o.resolve(e));
}
// node_modules/slash/index.js
function slash(e) {
	return e.startsWith("\\\\?\\") ? e : e.replace(/\\/g, "/");
}
// node_modules/globby/utilities.js
var un = e(F(), 1);
const isNegativePattern = (e) => e[0] === "!", normalizeAbsolutePatternToRelative = (e) => {
	if (!e.startsWith("/")) return e;
	let t = e.slice(1), n = t.indexOf("/"), r = n > 0 ? t.slice(0, n) : t;
	return n > 0 && !Q.default.isDynamicPattern(r) ? e : t;
}, absolutePrefixesMatch = (e, t) => t === e, getStaticAbsolutePathPrefix = (e) => {
	if (!o.isAbsolute(e)) return;
	let t = [];
	for (let n of e.split("/")) if (n) {
		if (Q.default.isDynamicPattern(n)) break;
		t.push(n);
	}
	return t.length === 0 ? void 0 : `/${t.join("/")}`;
}, normalizeNegativePattern = (e, t = [], n = !1) => {
	if (!e.startsWith("/")) return e;
	let r = normalizeAbsolutePatternToRelative(e);
	if (r !== e) return r;
	if (n) return e.slice(1);
	let i = getStaticAbsolutePathPrefix(e);
	return i !== void 0 && t.some((e) => absolutePrefixesMatch(e, i)) ? e : e.slice(1);
}, bindFsMethod = (e, t) => {
	let n = e?.[t];
	return typeof n == "function" ? n.bind(e) : void 0;
}, promisifyFsMethod = (e, t) => {
	let n = e?.[t];
	if (typeof n == "function") return r(n.bind(e));
}, normalizeDirectoryPatternForFastGlob = (e) => {
	if (!e.endsWith("/")) return e;
	let t = e.replace(/\/+$/u, "");
	if (!t) return "/**";
	if (t === "**") return "**/**";
	let n = t.startsWith("/"), r = (n ? t.slice(1) : t).includes("/");
	return `${!n && !r && !t.startsWith("**/") ? "**/" : ""}${t}/**`;
}, getParentDirectoryPrefix = (e) => {
	let t = (isNegativePattern(e) ? e.slice(1) : e).match(/^(\.\.\/)+/);
	return t ? t[0] : "";
}, adjustIgnorePatternsForParentDirectories = (e, t) => {
	if (e.length === 0 || t.length === 0) return t;
	let n = e.map((e) => getParentDirectoryPrefix(e)), r = n[0];
	return !r || !n.every((e) => e === r) ? t : t.map((e) => e.startsWith("**/") && !e.startsWith("../") ? r + e : e);
}, getAsyncStatMethod = (e) => bindFsMethod(e?.promises, "stat") ?? bindFsMethod(a.promises, "stat"), getStatSyncMethod$1 = (e) => bindFsMethod(e || a, "statSync"), pathHasGitDirectory = (e) => !!(e?.isDirectory?.() || e?.isFile?.()), buildPathChain = (e, t) => {
	let n = [], r = e;
	for (n.push(r); r !== t;) {
		let e = o.dirname(r);
		if (e === r) break;
		r = e, n.push(r);
	}
	return n;
}, findGitRootInChain = async (e, t) => {
	for (let n of e) {
		let e = o.join(n, ".git");
		try {
			let r = await t(e);
			if (pathHasGitDirectory(r)) return n;
		} catch {}
	}
}, findGitRootSyncUncached = (e, t) => {
	let n = getStatSyncMethod$1(t);
	if (!n) return;
	let r = o.resolve(e), { root: i } = o.parse(r), a = buildPathChain(r, i);
	for (let e of a) {
		let t = o.join(e, ".git");
		try {
			let r = n(t);
			if (pathHasGitDirectory(r)) return e;
		} catch {}
	}
}, findGitRootSync = (e, t) => {
	if (typeof e != "string") throw TypeError("cwd must be a string");
	return findGitRootSyncUncached(e, t);
}, findGitRootAsyncUncached = async (e, t) => {
	let n = getAsyncStatMethod(t);
	if (!n) return findGitRootSync(e, t);
	let r = o.resolve(e), { root: i } = o.parse(r), a = buildPathChain(r, i);
	return findGitRootInChain(a, n);
}, findGitRoot = async (e, t) => {
	if (typeof e != "string") throw TypeError("cwd must be a string");
	return findGitRootAsyncUncached(e, t);
}, isWithinGitRoot = (e, t) => {
	let n = o.resolve(e), r = o.resolve(t);
	return r === n || isPathInside(r, n);
}, getParentGitignorePaths = (e, t) => {
	if (e && typeof e != "string") throw TypeError("gitRoot must be a string or undefined");
	if (typeof t != "string") throw TypeError("cwd must be a string");
	return !e || !isWithinGitRoot(e, t) ? [] : [...buildPathChain(o.resolve(t), o.resolve(e))].reverse().map((e) => o.join(e, ".gitignore"));
}, dn = /(?<!\\)[*?[]/u, hasGitignoreWildcards = (e) => dn.test(e), $ = /[(){}|\\]/u, unescapeGitignorePattern = (e) => e.replaceAll(/\\(.)/gu, "$1"), normalizeGitignorePatternForIgnore = (e) => e.replaceAll(/\\(.)/gu, (e, t) => "*[]\\".includes(t) ? e : t), toLiteralPattern = (e) => Q.default.escapePath(unescapeGitignorePattern(e)), finalSegment = (e) => e.replace(/\/+$/u, "").split("/").pop(), toStandaloneRule = (e) => e.replace(/^([#!])/u, String.raw`\$1`), isInsideCwd = (e) => e !== "" && !e.startsWith("..") && !o.isAbsolute(e), anchorToCwd = (e, t, n) => {
	let r = slash(o.relative(n, o.join(e, t)));
	return isInsideCwd(r) ? r : void 0;
}, createNameComparer = () => {
	let e = new Map(), matchesName = (t, n) => {
		let r = unescapeGitignorePattern(n);
		if (!(0, ln.isPathValid)(r)) return !0;
		let i = normalizeGitignorePatternForIgnore(t), a = e.get(i);
		return a || (a = (0, ln.default)().add([toStandaloneRule(i)]), e.set(i, a)), a.ignores(r);
	};
	return (e, t) => hasGitignoreWildcards(e) && hasGitignoreWildcards(t) ? !0 : hasGitignoreWildcards(t) ? matchesName(t, e) : matchesName(e, t);
}, getNegationFinalSegments = (e) => e.filter((e) => isNegativePattern(e.pattern)).map((e) => finalSegment(e.pattern.slice(1))).filter(Boolean), negationsCouldRescue = (e, t) => {
	if (t.length === 0) return !1;
	let n = createNameComparer();
	return getNegationFinalSegments(e).some((e) => t.some((t) => n(t, e)));
}, expandBraceGroups = (e) => {
	if (!e.includes("{")) return [e];
	let t = Q.default.generateTasks(e).flatMap((e) => e.patterns);
	return t.length > 0 ? t : [e];
}, convertIgnorePatternsForIgnoreFileSearch = (e, t) => {
	if (e.length === 0) return e;
	let n = createNameComparer(), r = t.flatMap((e) => expandBraceGroups(e));
	if (r.some((e) => $.test(e.slice(0, e.lastIndexOf("/") + 1)))) return [];
	let i = r.map((e) => finalSegment(e)).filter(Boolean), couldNameAnIgnoreFile = (e) => {
		let t = finalSegment(e.replace(/\/\*\*$/u, ""));
		return !t || $.test(t) ? !0 : i.some((e) => $.test(e) ? hasGitignoreWildcards(t) || un.default.isMatch(unescapeGitignorePattern(t), e, {
			dot: !0,
			nocase: !0
		}) : n(t, e));
	};
	return e.filter((e) => !expandBraceGroups(e).some((e) => couldNameAnIgnoreFile(e)));
}, getRulePrune = ({ pattern: e, directory: t }, { cwd: n, matcher: r, hasNegations: i, canSkipAtAnyDepth: a, canMatchIgnoreFile: s, gitignoreOnlySearch: c }) => {
	if (isNegativePattern(e)) return;
	let l = e.endsWith("/"), u = e.replace(/\/+$/u, "");
	if (!u) return;
	let d = u.startsWith("**/") && !u.slice(3).includes("/") ? u.slice(3) : u;
	if (s(finalSegment(d))) return;
	let f = hasGitignoreWildcards(d);
	if (f && $.test(d)) return;
	let toFastGlob = (e) => normalizeDirectoryPatternForFastGlob(`/${e}${l ? "/" : ""}`).replace(/^\//u, "");
	if (!d.includes("/") && a(d)) {
		let e = slash(o.relative(n, t));
		return {
			pattern: toFastGlob(`${isInsideCwd(e) ? `${Q.default.escapePath(e)}/` : ""}**/${f ? d : toLiteralPattern(d)}`),
			guardName: d
		};
	}
	let p = d.replace(/^\//u, ""), m = anchorToCwd(t, f ? p : unescapeGitignorePattern(p), n);
	if (m === void 0) return;
	let h = finalSegment(p);
	if (f) return i ? void 0 : {
		pattern: toFastGlob(m),
		guardName: h
	};
	if (!r(o.resolve(n, m) + o.sep).ignored) return;
	let g = !c || m.includes("/");
	return {
		pattern: toFastGlob(Q.default.escapePath(m)),
		guardName: g ? h : void 0
	};
}, buildPrunePatternsAndGuards = (e, t, n, { gitignoreOnlySearch: r = !1, searchesForGitignoreFiles: i = !1 } = {}) => {
	if (!t || !n || !e || e.length === 0) return {
		patterns: [],
		guardNames: []
	};
	let a = getNegationFinalSegments(e), o = createNameComparer(), s = {
		cwd: n,
		matcher: t,
		hasNegations: a.length > 0,
		canSkipAtAnyDepth: (e) => !a.some((t) => o(e, t)),
		canMatchIgnoreFile: (e) => i && o(e, ".gitignore"),
		gitignoreOnlySearch: r
	}, c = [], l = [];
	for (let t of e) {
		let e = getRulePrune(t, s);
		e && (c.push(e.pattern), e.guardName !== void 0 && l.push(e.guardName));
	}
	return {
		patterns: c,
		guardNames: l
	};
}, convertPatternsForFastGlob = (e, t, n) => buildPrunePatternsAndGuards(e, t, n).patterns, er = [
	"**/node_modules",
	"**/flow-typed",
	"**/coverage",
	"**/.git"
], tr = {
	absolute: !0,
	dot: !0
}, nr = "**/.gitignore", getReadFileMethod = (e) => bindFsMethod(e?.promises, "readFile") ?? bindFsMethod(u, "readFile") ?? promisifyFsMethod(e, "readFile"), shouldSkipIgnoreFileError = (e, t) => e && (e.code === "ENOENT" || e.code === "ENOTDIR") || !!t, createReadError = (e, t, n) => {
	let r = `Failed to read ${e} at ${t}`;
	return n instanceof Error ? Error(`${r}: ${n.message}`, { cause: n }) : Error(`${r}: ${String(n)}`);
}, createIgnoreFileReadError = (e, t) => createReadError("ignore file", e, t), createGitConfigReadError = (e, t) => createReadError("git config", e, t), readIgnoreFilesSafely = async (e, t, n) => (await Promise.all(e.map(async (e) => {
	try {
		return {
			filePath: e,
			content: await t(e, "utf8")
		};
	} catch (t) {
		if (shouldSkipIgnoreFileError(t, n)) return;
		throw createIgnoreFileReadError(e, t);
	}
}))).filter(Boolean), dedupePaths = (e) => {
	let t = new Set();
	return e.filter((e) => !t.has(e) && (t.add(e), !0));
}, globIgnoreFiles = (e, t, n) => e(t, {
	...n,
	...tr
}), normalizeIgnoreFileLine = (e) => {
	e = e.replace(/^\uFEFF/u, "");
	let t = e.length;
	for (; t > 0 && /\s/u.test(e[t - 1]);) t--;
	if (t === e.length) return e;
	let n = 0;
	for (let r = t - 1; r >= 0 && e[r] === "\\"; r--) n++;
	return n % 2 == 1 ? e.slice(0, t) + " " : e.slice(0, t);
}, readIgnoreFileLines = (e) => e.split(/\r?\n/).map((e) => normalizeIgnoreFileLine(e)).filter((e) => e && !e.startsWith("#")), getIgnoreRules = (e) => e.flatMap((e) => {
	let t = o.dirname(e.filePath);
	return readIgnoreFileLines(e.content).map((e) => ({
		pattern: e,
		directory: t
	}));
}), buildIgnoreResult = (e, t, n) => {
	let r = n || t.cwd, i = getPatternsFromIgnoreFiles(e, r), a = createIgnoreMatcher(i, t.cwd, r);
	return {
		patterns: i,
		rules: getIgnoreRules(e),
		matcher: a,
		predicate: (e) => a(e).ignored,
		usingGitRoot: !!(n && n !== t.cwd)
	};
}, applyBaseToPattern = (e, t) => {
	if (!t) return e;
	let n = isNegativePattern(e), r = n ? e.slice(1) : e, i = r.indexOf("/"), a = i !== -1 && i !== r.length - 1, s;
	return s = a ? r.startsWith("/") ? o.posix.join(t, r.slice(1)) : o.posix.join(t, r) : o.posix.join(t, "**", r), n ? "!" + s : s;
}, parseIgnoreFile = (e, t) => {
	let n = slash(o.relative(t, o.dirname(e.filePath)));
	return readIgnoreFileLines(e.content).map((e) => applyBaseToPattern(e, n));
}, toRelativePath = (e, t) => {
	if (o.isAbsolute(e)) {
		let n = o.relative(t, e);
		return n && !isPathInside(e, t) ? void 0 : n;
	}
	if (e.startsWith("./")) return e.slice(2);
	if (!e.startsWith("../")) return e;
}, rr = {
	ignored: !1,
	unignored: !1
}, createIgnoreMatcher = (e, t, n) => {
	let r = (0, ln.default)().add(e), i = o.normalize(o.resolve(t)), a = o.normalize(o.resolve(n));
	return (e) => {
		e = toPath(e);
		let t = /[/\\]$/.test(e);
		if (o.normalize(o.resolve(e)) === i) return rr;
		let n = toRelativePath(e, a);
		return n === void 0 || !n ? rr : (t && !n.endsWith(o.sep) && (n += o.sep), r.test(slash(n)));
	};
}, normalizeOptions$1 = (e = {}) => {
	let t = e.ignore ? Array.isArray(e.ignore) ? e.ignore : [e.ignore] : [], n = toPath(e.cwd) ?? l.cwd(), r = typeof e.deep == "number" ? Math.max(0, e.deep) + 1 : 1e400;
	return {
		cwd: n,
		suppressErrors: e.suppressErrors ?? !1,
		deep: r,
		ignore: [...t, ...er],
		followSymbolicLinks: e.followSymbolicLinks ?? !0,
		concurrency: e.concurrency,
		throwErrorOnBrokenSymbolicLink: e.throwErrorOnBrokenSymbolicLink ?? !1,
		fs: e.fs
	};
}, unescapeGitQuotedValue = (e) => e.replaceAll(/\\(["\\abfnrtv])/g, (e, t) => {
	switch (t) {
		case "a": return "\x07";
		case "b": return "\b";
		case "f": return "\f";
		case "n": return "\n";
		case "r": return "\r";
		case "t": return "	";
		case "v": return "\v";
		default: return t;
	}
}), parseGitConfigValue = (e) => {
	let t = e.trim(), n = t.match(/^"((?:[^"\\]|\\.)*)"\s*(?:[#;].*)?$/);
	return n ? unescapeGitQuotedValue(n[1]) : t.replace(/\s[#;].*$/, "").trim();
}, resolveConfigPath = (e, t) => {
	if (t.startsWith("~/")) {
		let e = c.homedir(), n = o.join(e, t.slice(2));
		return isPathInside(n, e) ? n : o.join(e, ".globby-invalid-path-traversal");
	}
	return o.isAbsolute(t) ? t : o.resolve(o.dirname(e), t);
}, parseGitConfigSection = (e) => {
	if (!e.startsWith("[")) return;
	let t = !1, n = !1;
	for (let r = 1; r < e.length; r++) {
		let i = e[r];
		if (n) n = !1;
		else if (i === "\\") n = !0;
		else if (i === "\"") t = !t;
		else if (i === "]" && !t) {
			let t = e.slice(r + 1).trimStart();
			return t && !t.startsWith("#") && !t.startsWith(";") ? void 0 : e.slice(1, r).trim();
		}
	}
}, parseGitConfigEntry = (e) => {
	let t = e.match(/^([A-Za-z\d-.]+)\s*=\s*(.*)$/);
	if (t) return {
		key: t[1].toLowerCase(),
		value: parseGitConfigValue(t[2])
	};
}, parseIncludeIfCondition = (e) => {
	if (!e) return;
	let t = e.match(/^includeif\s+"([^"]+)"$/i);
	return t ? t[1] : void 0;
}, normalizeGitConfigConditionPattern = (e, t) => (e.startsWith("~/") ? e = o.join(c.homedir(), e.slice(2)) : e.startsWith("./") ? e = o.resolve(o.dirname(t), e.slice(2)) : o.isAbsolute(e) || (e = `**/${e}`), e.endsWith("/") && (e += "**"), slash(e)), gitConfigGlobToRegex = (e, t) => {
	let n = "";
	for (let t = 0; t < e.length; t++) {
		let r = e[t], i = e[t + 1], a = e[t + 2];
		if (r === "*" && i === "*" && a === "/") n += "(?:.*/)?", t += 2;
		else if (r === "*" && i === "*") n += ".*", t += 1;
		else if (r === "*") n += "[^/]*";
		else if (r === "?") n += "[^/]";
		else {
			if (r === "[") {
				let r = e.indexOf("]", t + 1);
				if (r !== -1) {
					let i = e.slice(t + 1, r);
					if (i) {
						let e = i[0] === "!" ? `^${i.slice(1)}` : i;
						n += `[${e}]`, t = r;
						continue;
					}
				}
			}
			n += /[|\\{}()[\]^$+?.]/.test(r) ? `\\${r}` : r;
		}
	}
	try {
		return RegExp(`^${n}$`, t);
	} catch {
		return /(?!)/;
	}
}, matchesIncludeIfCondition = (e, t, n) => {
	if (!t) return !1;
	let r = e.match(/^(gitdir|gitdir\/i):(.*)$/i);
	if (!r) return !1;
	let [, i, a] = r, s = normalizeGitConfigConditionPattern(a.trim(), n), c = i.toLowerCase() === "gitdir/i", l = gitConfigGlobToRegex(s, c ? "i" : void 0), u = slash(o.resolve(t));
	return l.test(u);
}, shouldIncludeConfigSection = (e, t, n) => {
	if (e?.toLowerCase() === "include") return !0;
	let r = parseIncludeIfCondition(e);
	return r ? matchesIncludeIfCondition(r, t, n) : !1;
}, createExcludesFileValue = (e, t) => ({
	value: e,
	declaringFilePath: t
}), parseGitConfigForExcludesFile = (e, t, n) => {
	let r, i, a = [];
	for (let o of e.split(/\r?\n/)) {
		let e = o.trim();
		if (!e || e.startsWith("#") || e.startsWith(";")) continue;
		if (e.startsWith("[")) {
			r = parseGitConfigSection(e);
			continue;
		}
		let s = parseGitConfigEntry(e);
		s && (r?.toLowerCase() === "core" && s.key === "excludesfile" ? i = createExcludesFileValue(s.value, t) : shouldIncludeConfigSection(r, n, t) && s.key === "path" && s.value && a.push(resolveConfigPath(t, s.value)));
	}
	return {
		excludesFile: i,
		includePaths: a
	};
}, getExcludesFileFromGitConfigAsync = async (e, t, n, r = {}) => {
	let { suppressErrors: i, includeStack: a = new Set(), depth: s = 0 } = r, c = o.resolve(e), l;
	if (a.has(c) || s >= 10) return;
	a.add(c);
	try {
		l = await t(c, "utf8");
	} catch (e) {
		if (a.delete(c), shouldSkipIgnoreFileError(e, i)) return;
		throw createGitConfigReadError(c, e);
	}
	let { excludesFile: u, includePaths: d } = parseGitConfigForExcludesFile(l, c, n);
	for (let e of d) {
		let r = await getExcludesFileFromGitConfigAsync(e, t, n, {
			suppressErrors: i,
			includeStack: a,
			depth: s + 1
		});
		r !== void 0 && (u = r);
	}
	return a.delete(c), u;
}, resolveGitDirectoryFromFile = (e, t) => {
	let n = t.match(/^gitdir:\s*(.+?)\s*$/i);
	return n ? o.resolve(o.dirname(e), n[1]) : e;
}, getGitDirectoryAsync = async (e, t) => {
	if (!e) return;
	let n = o.join(e, ".git");
	try {
		return resolveGitDirectoryFromFile(n, await t(n, "utf8"));
	} catch {
		return n;
	}
}, getXdgConfigHome = () => l.env.XDG_CONFIG_HOME || o.join(c.homedir(), ".config"), getGitConfigPaths = () => {
	if ("GIT_CONFIG_GLOBAL" in l.env) {
		let e = l.env.GIT_CONFIG_GLOBAL;
		return e ? [e] : [];
	}
	return [o.join(getXdgConfigHome(), "git", "config"), o.join(c.homedir(), ".gitconfig")];
}, getDefaultGlobalGitignorePath = () => o.join(getXdgConfigHome(), "git", "ignore"), resolveExcludesFilePath = (e) => {
	if (e?.value !== "") return e === void 0 ? getDefaultGlobalGitignorePath() : resolveConfigPath(e.declaringFilePath, e.value);
}, getGlobalGitignoreFileAsync = async (e = {}) => {
	let t = toPath(e.cwd) ?? l.cwd(), n = getReadFileMethod(e.fs), r = await findGitRoot(t, e.fs), i = await getGitDirectoryAsync(r, n), a = (await Promise.all(getGitConfigPaths().map((t) => getExcludesFileFromGitConfigAsync(t, n, i, { suppressErrors: e.suppressErrors })))).findLast((e) => e !== void 0), o = resolveExcludesFilePath(a);
	if (o !== void 0) try {
		return {
			filePath: o,
			content: await n(o, "utf8")
		};
	} catch (t) {
		if (shouldSkipIgnoreFileError(t, e.suppressErrors)) return;
		throw createIgnoreFileReadError(o, t);
	}
}, buildGlobalMatcher = (e, t, n = t) => {
	let r = parseIgnoreFile(e, o.dirname(e.filePath));
	return createIgnoreMatcher(r, t, n);
}, getKnownIgnoreFilePaths = (e, t, n) => [e].flat().includes("**/.gitignore") ? n ? getParentGitignorePaths(n, t.cwd) : [o.join(t.cwd, ".gitignore")] : [], getKnownIgnoreFileSearchOptions = (e, t) => ({
	...t,
	ignore: [...t.ignore, ...[e].flat().filter((e) => isNegativePattern(e)).map((e) => e.slice(1))]
}), getKnownIgnoreFilePattern = (e, t) => {
	let n = isPathInside(e, t) ? o.relative(t, e) : e;
	return Q.default.convertPathToPattern(n);
}, getMatchingKnownIgnoreFilePaths = (e, t) => {
	let n = new Set(t.map((e) => o.resolve(e)));
	return e.filter((e) => n.has(o.resolve(e)));
}, globKnownIgnoreFilePaths = (e, t, n, r) => t.length === 0 ? [] : globIgnoreFiles(e, t.map((e) => getKnownIgnoreFilePattern(e, r.cwd)), getKnownIgnoreFileSearchOptions(n, r)), filterKnownIgnoreFilePathsAsync = async (e, t, n) => {
	let r = await globKnownIgnoreFilePaths(Q.default, e, t, n);
	return getMatchingKnownIgnoreFilePaths(e, r);
}, getIgnoreFileSearchPrune = (e, t, n, r) => {
	if (t.length === 0) return {
		patterns: [],
		guardNames: []
	};
	let { cwd: i } = n, a = r || i, o = getPatternsFromIgnoreFiles(t, a), s = createIgnoreMatcher(o, i, a), c = [e].flat(), l = c.every((e) => e === nr), u = c.includes(nr);
	return buildPrunePatternsAndGuards(getIgnoreRules(t), s, i, {
		gitignoreOnlySearch: l,
		searchesForGitignoreFiles: u
	});
}, withPrunedSearch = (e, t) => t.length === 0 ? e : {
	...e,
	ignore: [...e.ignore, ...t]
}, getUnreadPaths = (e, t) => {
	let n = new Set(t.map((e) => o.resolve(e)));
	return dedupePaths(e).filter((e) => !n.has(o.resolve(e)));
}, collectIgnoreFileArtifactsAsync = async (e, t, n) => {
	let r = normalizeOptions$1(t), i = getReadFileMethod(r.fs), a = n ? await findGitRoot(r.cwd, r.fs) : void 0, o = await filterKnownIgnoreFilePathsAsync(getKnownIgnoreFilePaths(e, r, a), e, r), s = await readIgnoreFilesSafely(o, i, r.suppressErrors), { patterns: c, guardNames: l } = getIgnoreFileSearchPrune(e, s, r, a), u = await globIgnoreFiles(Q.default, e, withPrunedSearch(r, c)), d = await readIgnoreFilesSafely(getUnreadPaths(u, o), i, r.suppressErrors);
	if (negationsCouldRescue(getIgnoreRules(d), l)) {
		let t = await globIgnoreFiles(Q.default, e, r);
		d = await readIgnoreFilesSafely(getUnreadPaths(t, o), i, r.suppressErrors);
	}
	return {
		files: [...s, ...d],
		normalizedOptions: r,
		gitRoot: a
	};
}, getPatternsFromIgnoreFiles = (e, t) => e.flatMap((e) => parseIgnoreFile(e, t)), getIgnorePatternsAndPredicate = async (e, t, n = !1) => {
	let { files: r, normalizedOptions: i, gitRoot: a } = await collectIgnoreFileArtifactsAsync(e, t, n);
	return buildIgnoreResult(r, i, a);
}, assertPatternsInput = (e) => {
	if (e.some((e) => typeof e != "string")) throw TypeError("Patterns must be a string or an array of strings");
}, getStatMethod = (e) => e ? bindFsMethod(e.promises, "stat") ?? promisifyFsMethod(e, "stat") : bindFsMethod(a.promises, "stat"), isDirectory = async (e, t) => {
	try {
		return (await getStatMethod(t)(e)).isDirectory();
	} catch {
		return !1;
	}
}, normalizePathForDirectoryGlob = (e, t) => {
	let n = isNegativePattern(e) ? e.slice(1) : e;
	return o.isAbsolute(n) ? n : o.join(t, n);
}, shouldExpandGlobstarDirectory = (e) => {
	let t = e?.match(/\*\*\/([^/]+)$/);
	if (!t) return !1;
	let n = t[1], r = /[*?[\]{}]/.test(n), i = o.extname(n) && !n.startsWith(".");
	return !r && !i;
}, getDirectoryGlob = ({ directoryPath: e, files: t, extensions: n }) => {
	let r = n?.length > 0 ? `.${n.length > 1 ? `{${n.join(",")}}` : n[0]}` : "";
	return t ? t.map((t) => o.posix.join(e, `**/${o.extname(t) ? t : `${t}${r}`}`)) : [o.posix.join(e, `**${r ? `/*${r}` : ""}`)];
}, directoryToGlob = async (e, { cwd: t = l.cwd(), files: n, extensions: r, fs: i } = {}) => (await Promise.all(e.map(async (e) => {
	let a = isNegativePattern(e) ? e.slice(1) : e;
	if (shouldExpandGlobstarDirectory(a)) return getDirectoryGlob({
		directoryPath: e,
		files: n,
		extensions: r
	});
	let o = normalizePathForDirectoryGlob(e, t);
	return await isDirectory(o, i) ? getDirectoryGlob({
		directoryPath: e,
		files: n,
		extensions: r
	}) : e;
}))).flat(), toPatternsArray = (e) => (e = [...new Set([e].flat())], assertPatternsInput(e), e), checkCwdOption = (e, t = a) => {
	if (!e || !t.statSync) return;
	let n;
	try {
		n = t.statSync(e);
	} catch {
		return;
	}
	if (!n.isDirectory()) throw Error(`The \`cwd\` option must be a path to a directory, got: ${e}`);
}, normalizeOptions = (e = {}) => {
	let t = e.ignore ? Array.isArray(e.ignore) ? e.ignore : [e.ignore] : [];
	return e = {
		...e,
		ignore: t,
		expandDirectories: e.expandDirectories ?? !0,
		cwd: toPath(e.cwd)
	}, checkCwdOption(e.cwd, e.fs), e;
}, normalizeArguments = (e) => async (t, n) => e(toPatternsArray(t), normalizeOptions(n)), getIgnoreFilesPatterns = (e) => {
	let { ignoreFiles: t, gitignore: n } = e, r = t ? toPatternsArray(t) : [];
	return n && r.push(nr), r;
}, isPathIgnored = (e, t, n) => {
	let r = t ? t(n) : void 0, i = e ? e(n) : void 0;
	return !i?.unignored && !!(i?.ignored || r?.ignored);
}, hasIgnoredAncestorDirectory = (e, t, n) => {
	let r = n;
	for (;;) {
		let n = o.dirname(r);
		if (n === r) return !1;
		if (isPathIgnored(e, t, `${n}${o.sep}`)) return !0;
		r = n;
	}
}, combinePredicate = (e, t) => !e && !t ? !1 : (n) => (e ? e(n) : void 0)?.unignored ? (t ? t(n) : void 0)?.ignored && hasIgnoredAncestorDirectory(e, t, n) : isPathIgnored(e, t, n), buildIgnoreFilterResult = ({ options: e, cwd: t, ignoreResult: { rules: n, matcher: r }, globalMatcher: i, createFilter: a }) => {
	let o = combinePredicate(r, i);
	return {
		options: e,
		pruneIgnorePatterns: convertPatternsForFastGlob(n, r, t),
		filter: a(o, t, e.fs)
	};
}, getIgnoreFileSearchOptions = (e, t) => ({
	...e,
	ignore: convertIgnorePatternsForIgnoreFileSearch(e.ignore, t)
}), applyIgnoreFilesAndGetFilter = async (e) => {
	let t = e.cwd ?? l.cwd(), n = getIgnoreFilesPatterns(e), r = e.globalGitignore ? await getGlobalGitignoreFileAsync(e) : void 0;
	if (n.length === 0 && !r) return {
		options: e,
		pruneIgnorePatterns: [],
		filter: createFilterFunctionAsync(!1, t, e.fs)
	};
	let i = e.gitignore === !0, a = n.length > 0 ? await getIgnorePatternsAndPredicate(n, getIgnoreFileSearchOptions(e, n), i) : {
		rules: [],
		matcher: !1
	}, o = r ? await findGitRoot(t, e.fs) : void 0, s = r ? buildGlobalMatcher(r, t, o ?? t) : void 0;
	return buildIgnoreFilterResult({
		options: e,
		cwd: t,
		ignoreResult: a,
		globalMatcher: s,
		createFilter: createFilterFunctionAsync
	});
}, assertGlobalGitignoreAsyncSupport = (e) => {
	if (e.globalGitignore && e.fs && !e.fs.promises?.stat && !e.fs.stat) throw Error("The `globalGitignore` option in `globby()` and `globbyStream()` requires `fs.promises.stat` or `fs.stat` when a custom `fs` is provided.");
}, createPathResolver = (e) => {
	let t = e || l.cwd(), n = new Map();
	return (e) => {
		let r = n.get(e);
		return r === void 0 && (n.size > 1e4 && n.clear(), r = o.isAbsolute(e) ? e : o.resolve(t, e), n.set(e, r)), r;
	};
}, createAsyncDirectoryCheck = (e) => {
	let t = new Map();
	return async (n) => {
		let r = t.get(n);
		if (r !== void 0) return r;
		try {
			r = !!(await e?.(n))?.isDirectory();
		} catch {
			r = !1;
		}
		return t.size > 1e4 && t.clear(), t.set(n, r), r;
	};
}, createFilterFunctionAsync = (e, t, n) => {
	let r = createPathResolver(t), i = createAsyncDirectoryCheck(getStatMethod(n));
	return async (t) => {
		if (!e) return !0;
		let n = r(o.normalize(t.path ?? t));
		return !e(n) && !(await i(n) && e(`${n}${o.sep}`));
	};
}, unionFastGlobResultsAsync = async (e, t) => {
	e = e.flat();
	let n = await Promise.all(e.map((e) => t(e))), r = new Set();
	return e.filter((e, t) => {
		if (!n[t]) return !1;
		let i = o.normalize(e.path ?? e);
		return !r.has(i) && (r.add(i), !0);
	});
}, convertNegativePatterns = (e, t) => {
	if (e.length > 0 && e.every((e) => isNegativePattern(e))) {
		if (t.expandNegationOnlyPatterns === !1) return [];
		e = ["**/*", ...e];
	}
	let n = [], r = !1, i = [];
	for (let t of e) {
		if (isNegativePattern(t)) {
			i.push(`!${normalizeNegativePattern(t.slice(1), n, r)}`);
			continue;
		}
		i.push(t);
		let e = getStaticAbsolutePathPrefix(t);
		e === void 0 ? r = !0 : n.push(e);
	}
	e = i;
	let a = [];
	for (; e.length > 0;) {
		let n = e.findIndex((e) => isNegativePattern(e));
		if (n === -1) {
			a.push({
				patterns: e,
				options: t
			});
			break;
		}
		let r = e[n].slice(1);
		for (let e of a) e.options.ignore.push(r);
		n !== 0 && a.push({
			patterns: e.slice(0, n),
			options: {
				...t,
				ignore: [...t.ignore, r]
			}
		}), e = e.slice(n + 1);
	}
	return a;
}, applyParentDirectoryIgnoreAdjustments = (e) => e.map((e) => ({
	patterns: e.patterns,
	options: {
		...e.options,
		ignore: adjustIgnorePatternsForParentDirectories(e.patterns, e.options.ignore)
	}
})), appendPruneIgnorePatterns = (e, t) => t.length === 0 ? e : e.map((e) => ({
	patterns: e.patterns,
	options: {
		...e.options,
		ignore: [...e.options.ignore, ...t]
	}
})), normalizeExpandDirectoriesOption = (e, t) => ({
	...t ? { cwd: t } : {},
	...Array.isArray(e) ? { files: e } : e
}), generateTasks = async (e, t, n = []) => {
	let r = convertNegativePatterns(e, t), { cwd: i, expandDirectories: a, fs: o } = t;
	if (!a) return appendPruneIgnorePatterns(applyParentDirectoryIgnoreAdjustments(r), n);
	let s = {
		...normalizeExpandDirectoriesOption(a, i),
		fs: o
	}, c = await Promise.all(r.map(async (e) => {
		let { patterns: t, options: n } = e;
		return [t, n.ignore] = await Promise.all([directoryToGlob(t, s), directoryToGlob(n.ignore, {
			cwd: i,
			fs: o
		})]), n.ignore = adjustIgnorePatternsForParentDirectories(t, n.ignore), {
			patterns: t,
			options: n
		};
	}));
	return appendPruneIgnorePatterns(c, n);
}, ir = normalizeArguments(async (e, t) => {
	assertGlobalGitignoreAsyncSupport(t);
	let { options: n, pruneIgnorePatterns: r, filter: i } = await applyIgnoreFilesAndGetFilter(t), a = await generateTasks(e, n, r), o = await Promise.all(a.map((e) => (0, Q.default)(e.patterns, e.options)));
	return unionFastGlobResultsAsync(o, i);
}), { convertPathToPattern: ar } = Q.default;
// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum(e) {
	if (e.length === 0) return 0;
	let t = e[0], n = 0, r;
	if (typeof t != "number") return NaN;
	for (let i = 1; i < e.length; i++) {
		if (typeof e[i] != "number") return NaN;
		r = t + e[i], Math.abs(t) >= Math.abs(e[i]) ? n += t - r + e[i] : n += e[i] - r + t, t = r;
	}
	return t + n;
}
function mean(e) {
	if (e.length === 0) throw Error("mean requires at least one data point");
	return sum(e) / e.length;
}
function sumNthPowerDeviations(e, t) {
	let n = mean(e), r = 0, i, a;
	if (t === 2) for (a = 0; a < e.length; a++) i = e[a] - n, r += i * i;
	else for (a = 0; a < e.length; a++) r += (e[a] - n) ** +t;
	return r;
}
function sampleVariance(e) {
	if (e.length < 2) throw Error("sampleVariance requires at least two data points");
	return sumNthPowerDeviations(e, 2) / (e.length - 1);
}
function max(e) {
	if (e.length === 0) throw Error("max requires at least one data point");
	let t = e[0];
	for (let n = 1; n < e.length; n++) {
		if (Number.isNaN(e[n])) return NaN;
		e[n] > t && (t = e[n]);
	}
	return t;
}
function quantileSorted(e, t) {
	let n = (e.length - 1) * t;
	if (e.length === 0) throw Error("quantile requires at least one data point.");
	if (t < 0 || t > 1) throw Error("quantiles must be between 0 and 1");
	if (t === 1) return e[e.length - 1];
	if (t === 0) return e[0];
	if (n % 1 != 0) {
		let t = Math.floor(n), r = Math.ceil(n), i = n - t;
		return e[t] + i * (e[r] - e[t]);
	}
	return e[n];
}
function quickselect(e, t, n, r) {
	for (n ||= 0, r ??= e.length - 1; r > n;) {
		if (r - n > 600) {
			let i = r - n + 1, a = t - n + 1, o = Math.log(i), s = .5 * Math.exp(2 * o / 3), c = .5 * Math.sqrt(o * s * (i - s) / i);
			a - i / 2 < 0 && (c *= -1), quickselect(e, t, Math.max(n, Math.floor(t - a * s / i + c)), Math.min(r, Math.floor(t + (i - a) * s / i + c)));
		}
		let i = e[t], a = n, o = r;
		for (swap(e, n, t), e[r] > i && swap(e, n, r); a < o;) {
			for (swap(e, a, o), a++, o--; e[a] < i;) a++;
			for (; e[o] > i;) o--;
		}
		e[n] === i ? swap(e, n, o) : (o++, swap(e, o, r)), o <= t && (n = o + 1), t <= o && (r = o - 1);
	}
}
function swap(e, t, n) {
	let r = e[t];
	e[t] = e[n], e[n] = r;
}
function quantile(e, t) {
	let n = e.slice();
	if (Array.isArray(t)) {
		multiQuantileSelect(n, t);
		let e = [];
		for (let r = 0; r < t.length; r++) e[r] = quantileSorted(n, t[r]);
		return e;
	}
	return quantileSelect(n, quantileIndex(n.length, t), 0, n.length - 1), quantileSorted(n, t);
}
function quantileSelect(e, t, n, r) {
	t % 1 == 0 ? quickselect(e, t, n, r) : (t = Math.floor(t), quickselect(e, t, n, r), quickselect(e, t + 1, t + 1, r));
}
function multiQuantileSelect(e, t) {
	let n = new Set();
	for (let r = 0; r < t.length; r++) {
		let i = quantileIndex(e.length, t[r]);
		n.add(Math.floor(i)), n.add(Math.ceil(i));
	}
	let r = Array.from(n).sort(compare);
	multiselect(e, r, 0, r.length - 1, 0, e.length - 1);
}
function multiselect(e, t, n, r, i, a) {
	if (n > r) return;
	let o = n + r >> 1;
	quickselect(e, t[o], i, a), multiselect(e, t, n, o - 1, i, t[o] - 1), multiselect(e, t, o + 1, r, t[o] + 1, a);
}
function compare(e, t) {
	return e - t;
}
function quantileIndex(e, t) {
	let n = (e - 1) * t;
	return t === 1 ? e - 1 : t === 0 ? 0 : (n % 1, n);
}
function median(e) {
	return +quantile(e, .5);
}
function shuffleInPlace(e, t) {
	t ||= Math.random;
	let n = e.length, r, i;
	for (; n > 0;) i = Math.floor(t() * n--), r = e[n], e[n] = e[i], e[i] = r;
	return e;
}
function shuffle(e, t) {
	return shuffleInPlace(e.slice(), t);
}
function sign(e) {
	if (typeof e == "number") return e < 0 ? -1 : e === 0 ? 0 : 1;
	throw TypeError("not a number");
}
function bisect(e, t, n, r, i) {
	if (typeof e != "function") throw TypeError("func must be a function");
	for (let a = 0; a < r; a++) {
		let r = (t + n) / 2;
		if (e(r) === 0 || Math.abs((n - t) / 2) < i) return r;
		sign(e(r)) === sign(e(t)) ? t = r : n = r;
	}
	throw Error("maximum number of iterations exceeded");
}
const or = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(e) {
	let t = e, n = e;
	for (let r = 1; r < 30; r++) n *= e * e / (2 * r + 1), t += n;
	return Math.round((.5 + t / or * Math.exp(-e * e / 2)) * 1e4) / 1e4;
}
const sr = [];
for (let e = 0; e <= 3.09; e += .01) sr.push(cumulativeDistribution(e));
2 / Math.sqrt(Math.PI);
export { sampleVariance as a, ir as c, median as i, max as n, shuffle as o, mean as r, ar as s, bisect as t };
