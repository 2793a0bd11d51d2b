import { n as e } from "./rolldown-runtime-DX-Sp-OA.js";
import { X509Certificate as t, generateKeyPairSync as n, randomBytes as r, sign as i } from "node:crypto";
import { isIPv4 as a } from "node:net";
import { promisify as o } from "node:util";
var s = class BufferSourceConverter {
	static isArrayBuffer(e) {
		return Object.prototype.toString.call(e) === "[object ArrayBuffer]";
	}
	static toArrayBuffer(e) {
		return this.isArrayBuffer(e) ? e : e.byteLength === e.buffer.byteLength || e.byteOffset === 0 && e.byteLength === e.buffer.byteLength ? e.buffer : this.toUint8Array(e.buffer).slice(e.byteOffset, e.byteOffset + e.byteLength).buffer;
	}
	static toUint8Array(e) {
		return this.toView(e, Uint8Array);
	}
	static toView(e, t) {
		if (e.constructor === t) return e;
		if (this.isArrayBuffer(e)) return new t(e);
		if (this.isArrayBufferView(e)) return new t(e.buffer, e.byteOffset, e.byteLength);
		throw TypeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'");
	}
	static isBufferSource(e) {
		return this.isArrayBufferView(e) || this.isArrayBuffer(e);
	}
	static isArrayBufferView(e) {
		return ArrayBuffer.isView(e) || e && this.isArrayBuffer(e.buffer);
	}
	static isEqual(e, t) {
		let n = BufferSourceConverter.toUint8Array(e), r = BufferSourceConverter.toUint8Array(t);
		if (n.length !== r.byteLength) return !1;
		for (let e = 0; e < n.length; e++) if (n[e] !== r[e]) return !1;
		return !0;
	}
	static concat(...e) {
		let t;
		t = Array.isArray(e[0]) && !(e[1] instanceof Function) || Array.isArray(e[0]) && e[1] instanceof Function ? e[0] : e[e.length - 1] instanceof Function ? e.slice(0, e.length - 1) : e;
		let n = 0;
		for (let e of t) n += e.byteLength;
		let r = new Uint8Array(n), i = 0;
		for (let e of t) {
			let t = this.toUint8Array(e);
			r.set(t, i), i += t.length;
		}
		return e[e.length - 1] instanceof Function ? this.toView(r, e[e.length - 1]) : r.buffer;
	}
};
const c = "string", l = /^[0-9a-f\s]+$/i, u = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/, d = /^[a-zA-Z0-9-_]+$/;
var Utf8Converter = class {
	static fromString(e) {
		let t = unescape(encodeURIComponent(e)), n = new Uint8Array(t.length);
		for (let e = 0; e < t.length; e++) n[e] = t.charCodeAt(e);
		return n.buffer;
	}
	static toString(e) {
		let t = s.toUint8Array(e), n = "";
		for (let e = 0; e < t.length; e++) n += String.fromCharCode(t[e]);
		return decodeURIComponent(escape(n));
	}
}, Utf16Converter = class {
	static toString(e, t = !1) {
		let n = s.toArrayBuffer(e), r = new DataView(n), i = "";
		for (let e = 0; e < n.byteLength; e += 2) {
			let n = r.getUint16(e, t);
			i += String.fromCharCode(n);
		}
		return i;
	}
	static fromString(e, t = !1) {
		let n = new ArrayBuffer(e.length * 2), r = new DataView(n);
		for (let n = 0; n < e.length; n++) r.setUint16(n * 2, e.charCodeAt(n), t);
		return n;
	}
}, f = class Convert {
	static isHex(e) {
		return typeof e == c && l.test(e);
	}
	static isBase64(e) {
		return typeof e == c && u.test(e);
	}
	static isBase64Url(e) {
		return typeof e == c && d.test(e);
	}
	static ToString(e, t = "utf8") {
		let n = s.toUint8Array(e);
		switch (t.toLowerCase()) {
			case "utf8": return this.ToUtf8String(n);
			case "binary": return this.ToBinary(n);
			case "hex": return this.ToHex(n);
			case "base64": return this.ToBase64(n);
			case "base64url": return this.ToBase64Url(n);
			case "utf16le": return Utf16Converter.toString(n, !0);
			case "utf16":
			case "utf16be": return Utf16Converter.toString(n);
			default: throw Error(`Unknown type of encoding '${t}'`);
		}
	}
	static FromString(e, t = "utf8") {
		if (!e) return new ArrayBuffer(0);
		switch (t.toLowerCase()) {
			case "utf8": return this.FromUtf8String(e);
			case "binary": return this.FromBinary(e);
			case "hex": return this.FromHex(e);
			case "base64": return this.FromBase64(e);
			case "base64url": return this.FromBase64Url(e);
			case "utf16le": return Utf16Converter.fromString(e, !0);
			case "utf16":
			case "utf16be": return Utf16Converter.fromString(e);
			default: throw Error(`Unknown type of encoding '${t}'`);
		}
	}
	static ToBase64(e) {
		let t = s.toUint8Array(e);
		if (typeof btoa < "u") {
			let e = this.ToString(t, "binary");
			return btoa(e);
		}
		return Buffer.from(t).toString("base64");
	}
	static FromBase64(e) {
		let t = this.formatString(e);
		if (!t) return new ArrayBuffer(0);
		if (!Convert.isBase64(t)) throw TypeError("Argument 'base64Text' is not Base64 encoded");
		return typeof atob < "u" ? this.FromBinary(atob(t)) : new Uint8Array(Buffer.from(t, "base64")).buffer;
	}
	static FromBase64Url(e) {
		let t = this.formatString(e);
		if (!t) return new ArrayBuffer(0);
		if (!Convert.isBase64Url(t)) throw TypeError("Argument 'base64url' is not Base64Url encoded");
		return this.FromBase64(this.Base64Padding(t.replace(/\-/g, "+").replace(/\_/g, "/")));
	}
	static ToBase64Url(e) {
		return this.ToBase64(e).replace(/\+/g, "-").replace(/\//g, "_").replace(/\=/g, "");
	}
	static FromUtf8String(e, t = Convert.DEFAULT_UTF8_ENCODING) {
		switch (t) {
			case "ascii": return this.FromBinary(e);
			case "utf8": return Utf8Converter.fromString(e);
			case "utf16":
			case "utf16be": return Utf16Converter.fromString(e);
			case "utf16le":
			case "usc2": return Utf16Converter.fromString(e, !0);
			default: throw Error(`Unknown type of encoding '${t}'`);
		}
	}
	static ToUtf8String(e, t = Convert.DEFAULT_UTF8_ENCODING) {
		switch (t) {
			case "ascii": return this.ToBinary(e);
			case "utf8": return Utf8Converter.toString(e);
			case "utf16":
			case "utf16be": return Utf16Converter.toString(e);
			case "utf16le":
			case "usc2": return Utf16Converter.toString(e, !0);
			default: throw Error(`Unknown type of encoding '${t}'`);
		}
	}
	static FromBinary(e) {
		let t = e.length, n = new Uint8Array(t);
		for (let r = 0; r < t; r++) n[r] = e.charCodeAt(r);
		return n.buffer;
	}
	static ToBinary(e) {
		let t = s.toUint8Array(e), n = "";
		for (let e = 0; e < t.length; e++) n += String.fromCharCode(t[e]);
		return n;
	}
	static ToHex(e) {
		let t = s.toUint8Array(e), n = "", r = t.length;
		for (let e = 0; e < r; e++) {
			let r = t[e];
			r < 16 && (n += "0"), n += r.toString(16);
		}
		return n;
	}
	static FromHex(e) {
		let t = this.formatString(e);
		if (!t) return new ArrayBuffer(0);
		if (!Convert.isHex(t)) throw TypeError("Argument 'hexString' is not HEX encoded");
		t.length % 2 && (t = `0${t}`);
		let n = new Uint8Array(t.length / 2);
		for (let e = 0; e < t.length; e += 2) {
			let r = t.slice(e, e + 2);
			n[e / 2] = parseInt(r, 16);
		}
		return n.buffer;
	}
	static ToUtf16String(e, t = !1) {
		return Utf16Converter.toString(e, t);
	}
	static FromUtf16String(e, t = !1) {
		return Utf16Converter.fromString(e, t);
	}
	static Base64Padding(e) {
		let t = 4 - e.length % 4;
		if (t < 4) for (let n = 0; n < t; n++) e += "=";
		return e;
	}
	static formatString(e) {
		return e?.replace(/[\n\r\t ]/g, "") || "";
	}
};
f.DEFAULT_UTF8_ENCODING = "utf8";
// node_modules/pvutils/build/utils.es.js
function utilFromBase(e, t) {
	let n = 0;
	if (e.length === 1) return e[0];
	for (let r = e.length - 1; r >= 0; r--) n += e[e.length - 1 - r] * 2 ** (t * r);
	return n;
}
function utilToBase(e, t, n = -1) {
	let r = n, i = e, a = 0, o = 2 ** t;
	for (let n = 1; n < 8; n++) {
		if (e < o) {
			let e;
			if (r < 0) e = new ArrayBuffer(n), a = n;
			else {
				if (r < n) return new ArrayBuffer(0);
				e = new ArrayBuffer(r), a = r;
			}
			let o = new Uint8Array(e);
			for (let e = n - 1; e >= 0; e--) {
				let n = 2 ** (e * t);
				o[a - e - 1] = Math.floor(i / n), i -= o[a - e - 1] * n;
			}
			return e;
		}
		o *= 2 ** t;
	}
	return new ArrayBuffer(0);
}
function utilDecodeTC() {
	let e = new Uint8Array(this.valueHex);
	if (this.valueHex.byteLength >= 2) {
		let t = e[0] === 255 && e[1] & 128, n = e[0] === 0 && !(e[1] & 128);
		(t || n) && this.warnings.push("Needlessly long format");
	}
	let t = new ArrayBuffer(this.valueHex.byteLength), n = new Uint8Array(t);
	for (let e = 0; e < this.valueHex.byteLength; e++) n[e] = 0;
	n[0] = e[0] & 128;
	let r = utilFromBase(n, 8), i = new ArrayBuffer(this.valueHex.byteLength), a = new Uint8Array(i);
	for (let t = 0; t < this.valueHex.byteLength; t++) a[t] = e[t];
	return a[0] &= 127, utilFromBase(a, 8) - r;
}
function utilEncodeTC(e) {
	let t = e < 0 ? e * -1 : e, n = 128;
	for (let r = 1; r < 8; r++) {
		if (t <= n) {
			if (e < 0) {
				let e = utilToBase(n - t, 8, r), i = new Uint8Array(e);
				return i[0] |= 128, e;
			}
			let i = utilToBase(t, 8, r), a = new Uint8Array(i);
			if (a[0] & 128) {
				let e = i.slice(0), t = new Uint8Array(e);
				i = new ArrayBuffer(i.byteLength + 1), a = new Uint8Array(i);
				for (let n = 0; n < e.byteLength; n++) a[n + 1] = t[n];
				a[0] = 0;
			}
			return i;
		}
		n *= 256;
	}
	return new ArrayBuffer(0);
}
function isEqualBuffer(e, t) {
	if (e.byteLength !== t.byteLength) return !1;
	let n = new Uint8Array(e), r = new Uint8Array(t);
	for (let e = 0; e < n.length; e++) if (n[e] !== r[e]) return !1;
	return !0;
}
function padNumber(e, t) {
	let n = e.toString(10);
	if (t < n.length) return "";
	let r = t - n.length, i = Array.from({ length: r });
	for (let e = 0; e < r; e++) i[e] = "0";
	return i.join("").concat(n);
}
// node_modules/asn1js/build/index.es.js
var p = e({
	Any: () => Any,
	BaseBlock: () => BaseBlock,
	BaseStringBlock: () => BaseStringBlock,
	BitString: () => BitString$1,
	BmpString: () => BmpString,
	Boolean: () => Boolean$1,
	CharacterString: () => CharacterString,
	Choice: () => Choice,
	Constructed: () => Constructed,
	DATE: () => DATE,
	DEFAULT_MAX_CONTENT_LENGTH: () => ot,
	DEFAULT_MAX_DEPTH: () => 100,
	DEFAULT_MAX_NODES: () => at,
	DateTime: () => DateTime,
	Duration: () => Duration,
	EndOfContent: () => EndOfContent,
	Enumerated: () => Enumerated,
	GeneralString: () => GeneralString,
	GeneralizedTime: () => GeneralizedTime,
	GraphicString: () => GraphicString,
	HexBlock: () => HexBlock,
	IA5String: () => IA5String,
	Integer: () => Integer,
	Null: () => Null,
	NumericString: () => NumericString,
	ObjectIdentifier: () => ObjectIdentifier,
	OctetString: () => OctetString$1,
	Primitive: () => Primitive,
	PrintableString: () => PrintableString,
	RawData: () => RawData,
	RelativeObjectIdentifier: () => RelativeObjectIdentifier,
	Repeated: () => Repeated,
	Sequence: () => Sequence,
	Set: () => Set$1,
	TIME: () => TIME,
	TeletexString: () => TeletexString,
	TimeOfDay: () => TimeOfDay,
	UTCTime: () => UTCTime,
	UniversalString: () => UniversalString,
	Utf8String: () => Utf8String,
	ValueBlock: () => ValueBlock,
	VideotexString: () => VideotexString,
	ViewWriter: () => ViewWriter,
	VisibleString: () => VisibleString,
	compareSchema: () => compareSchema,
	fromBER: () => fromBER,
	verifySchema: () => verifySchema
});
function assertBigInt() {
	if (typeof BigInt > "u") throw Error("BigInt is not defined. Your environment doesn't implement BigInt.");
}
function concat(e) {
	let t = 0, n = 0;
	for (let n = 0; n < e.length; n++) {
		let r = e[n];
		t += r.byteLength;
	}
	let r = new Uint8Array(t);
	for (let t = 0; t < e.length; t++) {
		let i = e[t];
		r.set(i instanceof Uint8Array ? i : new Uint8Array(i), n), n += i.byteLength;
	}
	return r.buffer;
}
function checkBufferParams(e, t, n, r) {
	return t instanceof Uint8Array ? t.byteLength ? n < 0 ? (e.error = "Wrong parameter: inputOffset less than zero", !1) : r < 0 ? (e.error = "Wrong parameter: inputLength less than zero", !1) : t.byteLength - n - r < 0 ? (e.error = "End of input reached before message was fully decoded (inconsistent offset and length values)", !1) : !0 : (e.error = "Wrong parameter: inputBuffer has zero length", !1) : (e.error = "Wrong parameter: inputBuffer must be 'Uint8Array'", !1);
}
var ViewWriter = class {
	constructor() {
		this.items = [];
	}
	write(e) {
		this.items.push(e instanceof ArrayBuffer ? e : concat([e]));
	}
	final() {
		return concat(this.items);
	}
};
const ee = ViewWriter.prototype.write, te = ViewWriter.prototype.final, m = "name", ne = "valueHexView", h = new ArrayBuffer(0), g = new Uint8Array(), _ = "EndOfContent", re = "OCTET STRING", ie = "BIT STRING";
function HexBlock(e) {
	var _a = class extends e {
		get valueHex() {
			return this.valueHexView.slice().buffer;
		}
		set valueHex(e) {
			this.valueHexView = new Uint8Array(e);
		}
		constructor(...e) {
			super(...e);
			let t = e[0] || {};
			this.isHexOnly = t.isHexOnly ?? !1, this.valueHexView = t.valueHex ? s.toUint8Array(t.valueHex) : g;
		}
		fromBER(e, t, n, r) {
			let i = e instanceof ArrayBuffer ? new Uint8Array(e) : e;
			if (!checkBufferParams(this, i, t, n)) return -1;
			let a = t + n;
			return this.valueHexView = i.subarray(t, a), this.valueHexView.length ? (this.blockLength = n, a) : (this.warnings.push("Zero buffer length"), t);
		}
		toBER(e = !1) {
			return this.isHexOnly ? e ? new ArrayBuffer(this.valueHexView.byteLength) : this.valueHexView.buffer instanceof ArrayBuffer && this.valueHexView.byteLength === this.valueHexView.buffer.byteLength ? this.valueHexView.buffer : s.toArrayBuffer(this.valueHexView) : (this.error = "Flag 'isHexOnly' is not set, abort", h);
		}
		toJSON() {
			return {
				...super.toJSON(),
				isHexOnly: this.isHexOnly,
				valueHex: f.ToHex(this.valueHexView)
			};
		}
	};
	return _a.NAME = "hexBlock", _a;
}
var LocalBaseBlock = class {
	static blockName() {
		return this.NAME;
	}
	get valueBeforeDecode() {
		return this.valueBeforeDecodeView.slice().buffer;
	}
	set valueBeforeDecode(e) {
		this.valueBeforeDecodeView = new Uint8Array(e);
	}
	constructor({ blockLength: e = 0, error: t = "", warnings: n = [], valueBeforeDecode: r = g } = {}) {
		this.blockLength = e, this.error = t, this.warnings = n, this.valueBeforeDecodeView = s.toUint8Array(r);
	}
	toJSON() {
		return {
			blockName: this.constructor.NAME,
			blockLength: this.blockLength,
			error: this.error,
			warnings: this.warnings,
			valueBeforeDecode: f.ToHex(this.valueBeforeDecodeView)
		};
	}
};
LocalBaseBlock.NAME = "baseBlock";
var ValueBlock = class extends LocalBaseBlock {
	fromBER(e, t, n, r) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
	toBER(e, t) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
};
ValueBlock.NAME = "valueBlock";
var LocalIdentificationBlock = class extends HexBlock(LocalBaseBlock) {
	constructor({ idBlock: e = {} } = {}) {
		super(), e ? (this.isHexOnly = e.isHexOnly ?? !1, this.valueHexView = e.valueHex ? s.toUint8Array(e.valueHex) : g, this.tagClass = e.tagClass ?? -1, this.tagNumber = e.tagNumber ?? -1, this.isConstructed = e.isConstructed ?? !1) : (this.tagClass = -1, this.tagNumber = -1, this.isConstructed = !1);
	}
	toBER(e = !1) {
		let t = 0;
		switch (this.tagClass) {
			case 1:
				t |= 0;
				break;
			case 2:
				t |= 64;
				break;
			case 3:
				t |= 128;
				break;
			case 4:
				t |= 192;
				break;
			default: return this.error = "Unknown tag class", h;
		}
		if (this.isConstructed && (t |= 32), this.tagNumber < 31 && !this.isHexOnly) {
			let n = new Uint8Array(1);
			if (!e) {
				let e = this.tagNumber;
				e &= 31, t |= e, n[0] = t;
			}
			return n.buffer;
		}
		if (!this.isHexOnly) {
			let n = utilToBase(this.tagNumber, 7), r = new Uint8Array(n), i = n.byteLength, a = new Uint8Array(i + 1);
			if (a[0] = t | 31, !e) {
				for (let e = 0; e < i - 1; e++) a[e + 1] = r[e] | 128;
				a[i] = r[i - 1];
			}
			return a.buffer;
		}
		let n = new Uint8Array(this.valueHexView.byteLength + 1);
		if (n[0] = t | 31, !e) {
			let e = this.valueHexView;
			for (let t = 0; t < e.length - 1; t++) n[t + 1] = e[t] | 128;
			n[this.valueHexView.byteLength] = e[e.length - 1];
		}
		return n.buffer;
	}
	fromBER(e, t, n) {
		let r = s.toUint8Array(e);
		if (!checkBufferParams(this, r, t, n)) return -1;
		let i = Number.isInteger(t) && Number.isInteger(n), a = i ? r : r.subarray(t, t + n), o = i ? t : 0, c = i ? n : a.length;
		if (c === 0) return this.error = "Zero buffer length", -1;
		switch (a[o] & 192) {
			case 0:
				this.tagClass = 1;
				break;
			case 64:
				this.tagClass = 2;
				break;
			case 128:
				this.tagClass = 3;
				break;
			case 192:
				this.tagClass = 4;
				break;
			default: return this.error = "Unknown tag class", -1;
		}
		this.isConstructed = (a[o] & 32) == 32, this.isHexOnly = !1;
		let l = a[o] & 31;
		if (l !== 31) this.tagNumber = l, this.blockLength = 1;
		else {
			let e = 0;
			for (;;) {
				let t = e + 1;
				if (t >= c) return this.error = "End of input reached before message was fully decoded", -1;
				if (e++, !(a[o + t] & 128)) break;
			}
			this.blockLength = e + 1;
			let t = this.valueHexView = new Uint8Array(e);
			for (let n = 0; n < e; n++) t[n] = a[o + n + 1] & 127;
			this.blockLength <= 9 ? this.tagNumber = utilFromBase(t, 7) : (this.isHexOnly = !0, this.warnings.push("Tag too long, represented as hex-coded"));
		}
		if (this.tagClass === 1 && this.isConstructed) switch (this.tagNumber) {
			case 1:
			case 2:
			case 5:
			case 6:
			case 9:
			case 13:
			case 14:
			case 23:
			case 24:
			case 31:
			case 32:
			case 33:
			case 34: return this.error = "Constructed encoding used for primitive type", -1;
		}
		return t + this.blockLength;
	}
	toJSON() {
		return {
			...super.toJSON(),
			tagClass: this.tagClass,
			tagNumber: this.tagNumber,
			isConstructed: this.isConstructed
		};
	}
};
LocalIdentificationBlock.NAME = "identificationBlock";
const ae = LocalIdentificationBlock.prototype.toBER, oe = LocalIdentificationBlock.prototype.fromBER;
var LocalLengthBlock = class extends LocalBaseBlock {
	constructor({ lenBlock: e = {} } = {}) {
		super(), this.isIndefiniteForm = e.isIndefiniteForm ?? !1, this.longFormUsed = e.longFormUsed ?? !1, this.length = e.length ?? 0;
	}
	fromBER(e, t, n) {
		let r = s.toUint8Array(e);
		if (!checkBufferParams(this, r, t, n)) return -1;
		let i = Number.isInteger(t) && Number.isInteger(n), a = i ? r : r.subarray(t, t + n), o = i ? t : 0, c = i ? n : a.length;
		if (c === 0) return this.error = "Zero buffer length", -1;
		if (a[o] === 255) return this.error = "Length block 0xFF is reserved by standard", -1;
		if (this.isIndefiniteForm = a[o] === 128, this.isIndefiniteForm) return this.blockLength = 1, t + this.blockLength;
		if (this.longFormUsed = !!(a[o] & 128), this.longFormUsed === !1) return this.length = a[o], this.blockLength = 1, t + this.blockLength;
		let l = a[o] & 127;
		if (l > 8) return this.error = "Too big integer", -1;
		if (l + 1 > c) return this.error = "End of input reached before message was fully decoded", -1;
		let u = t + 1, d = r.subarray(u, u + l);
		return d[l - 1] === 0 && this.warnings.push("Needlessly long encoded length"), this.length = utilFromBase(d, 8), this.longFormUsed && this.length <= 127 && this.warnings.push("Unnecessary usage of long length form"), this.blockLength = l + 1, t + this.blockLength;
	}
	toBER(e = !1) {
		let t, n;
		if (this.length > 127 && (this.longFormUsed = !0), this.isIndefiniteForm) return t = new ArrayBuffer(1), e === !1 && (n = new Uint8Array(t), n[0] = 128), t;
		if (this.longFormUsed) {
			let r = utilToBase(this.length, 8);
			if (r.byteLength > 127) return this.error = "Too big length", h;
			if (t = new ArrayBuffer(r.byteLength + 1), e) return t;
			let i = new Uint8Array(r);
			n = new Uint8Array(t), n[0] = r.byteLength | 128;
			for (let e = 0; e < r.byteLength; e++) n[e + 1] = i[e];
			return t;
		}
		return t = new ArrayBuffer(1), e === !1 && (n = new Uint8Array(t), n[0] = this.length), t;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			longFormUsed: this.longFormUsed,
			length: this.length
		};
	}
};
LocalLengthBlock.NAME = "lengthBlock";
const se = LocalLengthBlock.prototype.toBER, ce = LocalLengthBlock.prototype.fromBER, v = {}, le = function(e, t) {
	let n = e;
	for (; n;) {
		let e = Object.getOwnPropertyDescriptor(n, t);
		if (e) return "value" in e && typeof e.value == "function" ? {
			declaringPrototype: n,
			method: e.value
		} : void 0;
		n = Object.getPrototypeOf(n);
	}
}(Uint8Array.prototype, "slice"), ue = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor")?.value, de = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator)?.value, et = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), "byteLength")?.get;
let y;
function dataProperty(e, t) {
	let n = Object.getOwnPropertyDescriptor(e, t);
	if (n && "value" in n) return n.value;
}
function intrinsicPayloadByteLength(e) {
	if (et && e && typeof e == "object") try {
		let t = et.call(e);
		return typeof t == "number" ? t : void 0;
	} catch {}
}
function largePayloadOrChain(e, t) {
	if (t > 64 || !e || typeof e != "object") return !1;
	let n = Object.getOwnPropertyDescriptor(e, "valueBlock");
	if (!n || !("value" in n)) return !1;
	let r = n.value;
	if (!r || typeof r != "object") return !1;
	let i = Object.getOwnPropertyDescriptor(r, "valueHexView");
	if (i) {
		if (!("value" in i)) return !1;
		let e = intrinsicPayloadByteLength(i.value);
		return e !== void 0 && e >= 16384;
	}
	let a = Object.getOwnPropertyDescriptor(r, "value");
	if (!a || !("value" in a) || !Array.isArray(a.value)) return !1;
	let o = a.value, s = Object.getOwnPropertyDescriptor(o, "length");
	if (!s || !("value" in s) || s.value !== 1) return !1;
	let c = Object.getOwnPropertyDescriptor(o, "0");
	return !c || !("value" in c) ? !1 : largePayloadOrChain(c.value, t + 1);
}
function shouldUseBuiltinEncoder(e) {
	try {
		return largePayloadOrChain(e, 0);
	} catch {
		return !1;
	}
}
function sameDataMethod(e, t) {
	return !!e && "value" in e && e.value === t && e.writable === !0 && e.enumerable === !1 && e.configurable === !0;
}
function stableInheritedMethod(e, t, n) {
	if (!n) return !1;
	let r = e;
	for (; r;) {
		let e = Object.getOwnPropertyDescriptor(r, t);
		if (r === n.declaringPrototype) return !!e && "value" in e && e.value === n.method;
		if (e) return !1;
		r = Object.getPrototypeOf(r);
	}
	return !1;
}
function prototypeMethod(e, t, n, r) {
	if (Object.prototype.hasOwnProperty.call(e, n) || Object.getPrototypeOf(e) !== t) return !1;
	let i = Object.getOwnPropertyDescriptor(t, n);
	return !!i && "value" in i && i.value === r;
}
function inheritedMethod(e, t, n, r) {
	if (Object.prototype.hasOwnProperty.call(e, t)) return !1;
	let i = Object.getPrototypeOf(e), a = Object.getPrototypeOf(r.prototype);
	if (i !== r.prototype || Object.getPrototypeOf(i) !== a || i && Object.getOwnPropertyDescriptor(i, t)) return !1;
	let o = Object.getOwnPropertyDescriptor(a, t);
	return !!o && "value" in o && o.value === n;
}
function plainPayload(e, t = !1) {
	if (!(e instanceof Uint8Array) || Object.getPrototypeOf(e) !== Uint8Array.prototype) return;
	for (let t of [
		"buffer",
		"byteOffset",
		"byteLength",
		"length",
		"slice",
		"constructor"
	]) if (Object.prototype.hasOwnProperty.call(e, t)) return;
	let n = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor");
	if (n && "value" in n && n.value === ue && stableInheritedMethod(Uint8Array.prototype, "slice", le)) {
		try {
			let n = e.buffer;
			if (!(n instanceof ArrayBuffer) || Object.getPrototypeOf(n) !== ArrayBuffer.prototype || Object.prototype.hasOwnProperty.call(n, "byteLength") || e.byteLength !== e.length || !t && e.byteLength === 0 || e.byteOffset < 0 || e.byteOffset + e.byteLength > n.byteLength) return;
		} catch {
			return;
		}
		return e;
	}
}
function validIdBlock(e, t, n) {
	if (Object.getPrototypeOf(e) !== n.LocalIdentificationBlock.prototype || !prototypeMethod(e, n.LocalIdentificationBlock.prototype, "toBER", n.originalIdentificationToBER)) return !1;
	let r = dataProperty(e, "tagClass"), i = dataProperty(e, "tagNumber"), a = dataProperty(e, "isConstructed"), o = dataProperty(e, "isHexOnly"), s = dataProperty(e, "valueHexView");
	return typeof r != "number" || !Number.isInteger(r) || r < 1 || r > 4 || typeof i != "number" || !Number.isInteger(i) || i < 0 || a !== t || typeof o != "boolean" ? !1 : o ? !!plainPayload(s) : Number.isSafeInteger(i);
}
function validLengthBlock(e, t, n) {
	if (Object.getPrototypeOf(e) !== n.LocalLengthBlock.prototype || !prototypeMethod(e, n.LocalLengthBlock.prototype, "toBER", n.originalLengthToBER)) return !1;
	let r = dataProperty(e, "isIndefiniteForm"), i = dataProperty(e, "longFormUsed"), a = Object.getOwnPropertyDescriptor(e, "length"), o = a && "value" in a ? a.value : void 0, s = Object.getOwnPropertyDescriptor(e, "longFormUsed");
	return typeof r == "boolean" && (r === !1 || t) && typeof i == "boolean" && !!s && "value" in s && s.writable === !0 && !!a && "value" in a && a.writable === !0 && typeof o == "number" && Number.isSafeInteger(o) && o >= 0;
}
function validBaseBlock(e, t, n) {
	let r = dataProperty(e, "idBlock"), i = dataProperty(e, "lenBlock");
	return !!r && !!i && validIdBlock(r, t, n) && validLengthBlock(i, t, n);
}
function constructedChild(e, t) {
	let n = dataProperty(e, "valueBlock");
	if (!n || Object.getPrototypeOf(n) !== t.LocalConstructedValueBlock.prototype || !prototypeMethod(n, t.LocalConstructedValueBlock.prototype, "toBER", t.originalConstructedToBER)) return;
	let r = dataProperty(n, "value");
	if (!Array.isArray(r) || Object.getPrototypeOf(r) !== Array.prototype) return;
	let i = Object.getOwnPropertyDescriptor(r, "length");
	if (!i || !("value" in i) || i.value !== 1 || Object.prototype.hasOwnProperty.call(r, Symbol.iterator)) return;
	let a = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator);
	if (!a || !("value" in a) || a.value !== de) return;
	let o = Object.getOwnPropertyDescriptor(r, "0");
	if (o && "value" in o && Object.getOwnPropertyNames(r).length === 2) return o.value;
}
function bitPayload(e, t) {
	let n = dataProperty(e, "valueBlock");
	if (!n || Object.getPrototypeOf(n) !== t.LocalBitStringValueBlock.prototype || !prototypeMethod(n, t.LocalBitStringValueBlock.prototype, "toBER", t.originalBitStringToBER) || dataProperty(n, "isConstructed") !== !1) return;
	let r = dataProperty(n, "unusedBits");
	if (typeof r != "number" || !Number.isInteger(r) || r < 0 || r > 7) return;
	let i = plainPayload(dataProperty(n, "valueHexView"), !0);
	if (i) return {
		payload: i,
		prefix: Uint8Array.of(i.byteLength ? r : 0)
	};
}
function primitivePayload(e, t, n) {
	let r = dataProperty(e, "valueBlock");
	if (r) {
		if (t === "integer") {
			if (Object.getPrototypeOf(r) !== n.LocalIntegerValueBlock.prototype || !prototypeMethod(r, n.LocalIntegerValueBlock.prototype, "toBER", n.originalIntegerToBER)) return;
		} else if (t === "octet") {
			if (Object.getPrototypeOf(r) !== n.LocalOctetStringValueBlock.prototype || !prototypeMethod(r, n.LocalOctetStringValueBlock.prototype, "toBER", n.originalOctetStringToBER) || dataProperty(r, "isConstructed") !== !1) return;
		} else if (Object.getPrototypeOf(r) !== n.LocalPrimitiveValueBlock.prototype || !inheritedMethod(r, "toBER", n.originalPrimitiveToBER, n.LocalPrimitiveValueBlock)) return;
		if ((t !== "primitive" || dataProperty(r, "isHexOnly") === !0) && typeof dataProperty(r, "isHexOnly") == "boolean") return plainPayload(dataProperty(r, "valueHexView"));
	}
}
function validOuterMethod(e, t) {
	if (Object.prototype.hasOwnProperty.call(e, "toBER")) return !1;
	let n = e;
	for (; n;) {
		let e = Object.getOwnPropertyDescriptor(n, "toBER");
		if (e) return "value" in e && e.value === t.originalBaseBlockToBER;
		n = Object.getPrototypeOf(n);
	}
	return !1;
}
function isPrimitive(e, t, n) {
	let r = n[t];
	return !!r && Object.getPrototypeOf(e) === r.prototype;
}
function isConstructed(e, t) {
	return Object.getPrototypeOf(e) === t.Sequence.prototype || Object.getPrototypeOf(e) === t.Set.prototype || Object.getPrototypeOf(e) === t.Constructed.prototype;
}
function inspectNode(e, t, n) {
	if (!(t > 64 || !e || typeof e != "object")) try {
		if (!validOuterMethod(e, n)) return;
		let r = isPrimitive(e, "BitString", n) ? "bit" : isPrimitive(e, "Integer", n) ? "integer" : isPrimitive(e, "OctetString", n) ? "octet" : isPrimitive(e, "Primitive", n) ? "primitive" : void 0, i = r === void 0 && isConstructed(e, n);
		if (!r && !i || !validBaseBlock(e, i, n)) return;
		let a = dataProperty(e, "idBlock"), o = dataProperty(e, "lenBlock");
		if (!a || !o) return;
		if (r) {
			let t = r === "bit" ? bitPayload(e, n) : void 0, i = r === "bit" ? t?.payload : primitivePayload(e, r, n);
			return i ? {
				block: e,
				kind: r,
				idBlock: a,
				lenBlock: o,
				indefinite: !1,
				payload: i,
				prefix: t?.prefix
			} : void 0;
		}
		let s = constructedChild(e, n), c = s && inspectNode(s, t + 1, n), l = dataProperty(o, "isIndefiniteForm");
		return c ? {
			block: e,
			kind: "constructed",
			idBlock: a,
			lenBlock: o,
			indefinite: l === !0,
			child: c
		} : void 0;
	} catch {}
}
function buildNode(e, t, n) {
	let r = Reflect.apply(n.originalIdentificationToBER, e.idBlock, [t]), i;
	if (!(r instanceof ArrayBuffer) || r.byteLength === 0) throw TypeError("Built-in identifier encoding failed");
	i = e.kind === "constructed" ? buildNode(e.child, t, n) : e.payload;
	let a = (i instanceof Uint8Array ? i.byteLength : i.total) + (e.prefix?.byteLength ?? 0), o;
	if (e.indefinite) o = Uint8Array.of(128).buffer;
	else if (e.lenBlock.length = a, !((o = Reflect.apply(n.originalLengthToBER, e.lenBlock, [t])) instanceof ArrayBuffer) || o.byteLength === 0) throw TypeError("Built-in length encoding failed");
	let s = r.byteLength + o.byteLength + a + (e.indefinite ? 2 : 0);
	if (!Number.isSafeInteger(s)) throw RangeError("Built-in encoding is too large");
	return {
		id: r,
		len: o,
		payload: i,
		length: a,
		total: s,
		indefinite: e.indefinite,
		prefix: e.prefix
	};
}
function flatten(e, t, n, r) {
	return t.set(new Uint8Array(e.id), n), n += e.id.byteLength, t.set(new Uint8Array(e.len), n), n += e.len.byteLength, e.prefix && (r || t.set(e.prefix, n), n += e.prefix.byteLength), e.payload instanceof Uint8Array ? (r || t.set(e.payload, n), n += e.payload.byteLength) : n = flatten(e.payload, t, n, r), e.indefinite && (n += 2), n;
}
function tryEncodeBuiltin(e, t = !1) {
	let n = y;
	if (!n || !(sameDataMethod(Object.getOwnPropertyDescriptor(n.ViewWriter.prototype, "write"), n.originalWriterWrite) && sameDataMethod(Object.getOwnPropertyDescriptor(n.ViewWriter.prototype, "final"), n.originalWriterFinal))) return;
	let r = inspectNode(e, 0, n);
	if (!r) return;
	let i = buildNode(r, t, n), a = new Uint8Array(i.total);
	return flatten(i, a, 0, t), a.buffer;
}
var BaseBlock = class extends LocalBaseBlock {
	constructor({ name: e = "", optional: t = !1, primitiveSchema: n, ...r } = {}, i) {
		super(r), this.name = e, this.optional = t, n && (this.primitiveSchema = n), this.idBlock = new LocalIdentificationBlock(r), this.lenBlock = new LocalLengthBlock(r), this.valueBlock = i ? new i(r) : new ValueBlock(r);
	}
	fromBER(e, t, n, r) {
		let i = this.valueBlock.fromBER(e, t, this.lenBlock.isIndefiniteForm ? n : this.lenBlock.length, r);
		return i === -1 ? (this.error = this.valueBlock.error, i) : (this.idBlock.error.length || (this.blockLength += this.idBlock.blockLength), this.lenBlock.error.length || (this.blockLength += this.lenBlock.blockLength), this.valueBlock.error.length || (this.blockLength += this.valueBlock.blockLength), i);
	}
	toBER(e, t) {
		let n = t || new ViewWriter();
		if (!t && (prepareIndefiniteForm(this), e === !0 || e === !1 || e === void 0) && shouldUseBuiltinEncoder(this)) {
			let t = tryEncodeBuiltin(this, e === !0);
			if (t) return t;
		}
		let r = this.idBlock.toBER(e);
		if (n.write(r), this.lenBlock.isIndefiniteForm) n.write(new Uint8Array([128]).buffer), this.valueBlock.toBER(e, n), n.write(new ArrayBuffer(2));
		else {
			let t = this.valueBlock.toBER(e);
			this.lenBlock.length = t.byteLength;
			let r = this.lenBlock.toBER(e);
			n.write(r), n.write(t);
		}
		return t ? h : n.final();
	}
	toJSON() {
		let e = {
			...super.toJSON(),
			idBlock: this.idBlock.toJSON(),
			lenBlock: this.lenBlock.toJSON(),
			valueBlock: this.valueBlock.toJSON(),
			name: this.name,
			optional: this.optional
		};
		return this.primitiveSchema && (e.primitiveSchema = this.primitiveSchema.toJSON()), e;
	}
	toString(e = "ascii") {
		return e === "ascii" ? this.onAsciiEncoding() : f.ToHex(this.toBER());
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${f.ToHex(this.valueBlock.valueBeforeDecodeView)}`;
	}
	isEqual(e) {
		return this === e || e instanceof this.constructor && isEqualBuffer(this.toBER(), e.toBER());
	}
};
BaseBlock.NAME = "BaseBlock";
const tt = BaseBlock.prototype.toBER;
function prepareIndefiniteForm(e) {
	if (e instanceof v.Constructed) for (let t of e.valueBlock.value) prepareIndefiniteForm(t) && (e.lenBlock.isIndefiniteForm = !0);
	return !!e.lenBlock?.isIndefiniteForm;
}
var BaseStringBlock = class extends BaseBlock {
	getValue() {
		return this.valueBlock.value;
	}
	setValue(e) {
		this.valueBlock.value = e;
	}
	constructor({ value: e = "", ...t } = {}, n) {
		super(t, n), e && this.fromString(e);
	}
	fromBER(e, t, n) {
		let r = this.valueBlock.fromBER(e, t, this.lenBlock.isIndefiniteForm ? n : this.lenBlock.length);
		return r === -1 ? (this.error = this.valueBlock.error, r) : (this.fromBuffer(this.valueBlock.valueHexView), this.idBlock.error.length || (this.blockLength += this.idBlock.blockLength), this.lenBlock.error.length || (this.blockLength += this.lenBlock.blockLength), this.valueBlock.error.length || (this.blockLength += this.valueBlock.blockLength), r);
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : '${this.valueBlock.value}'`;
	}
};
BaseStringBlock.NAME = "BaseStringBlock";
var LocalPrimitiveValueBlock = class extends HexBlock(ValueBlock) {
	constructor({ isHexOnly: e = !0, ...t } = {}) {
		super(t), this.isHexOnly = e;
	}
};
LocalPrimitiveValueBlock.NAME = "PrimitiveValueBlock";
const nt = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(LocalPrimitiveValueBlock.prototype), "toBER")?.value;
var rt, Primitive = class extends BaseBlock {
	constructor(e = {}) {
		super(e, LocalPrimitiveValueBlock), this.idBlock.isConstructed = !1;
	}
};
rt = Primitive, v.Primitive = rt, Primitive.NAME = "PRIMITIVE";
let it;
function fastParserContext(e) {
	let t = Object.getOwnPropertyDescriptor(e, "nodesCount"), n = Object.getOwnPropertyDescriptor(e, "maxNodes"), r = Object.getOwnPropertyDescriptor(e, "maxContentLength");
	return !t || !("value" in t) || t.writable !== !0 || !n || !("value" in n) || !r || !("value" in r) ? !1 : typeof t.value == "number" && Number.isSafeInteger(t.value) && t.value >= 0 && typeof n.value == "number" && Number.isSafeInteger(n.value) && n.value >= 0 && typeof r.value == "number" && Number.isSafeInteger(r.value) && r.value >= 0 && t.value < n.value;
}
function fastParserType(e, t, n) {
	let r = Object.getOwnPropertyDescriptor(e, t);
	return !!r && "value" in r && r.value === n;
}
function tryFastFromBER(e, t, n, r) {
	let i = it;
	if (!i) return;
	let a, o = 0;
	try {
		if (Object.getPrototypeOf(e) !== Uint8Array.prototype || !Number.isSafeInteger(t) || t < 0 || !Number.isSafeInteger(n) || n < 2 || t > e.byteLength || n > e.byteLength - t) return;
		let s = e[t];
		if (s !== 2 && s !== 5 && s !== 48 || (o = e[t + 1]) >= 128 || o > n - 2 || s === 5 && o !== 0 || !fastParserContext(r) || o > Object.getOwnPropertyDescriptor(r, "maxContentLength").value) return;
		let c = s === 2 ? "Integer" : s === 5 ? "Null" : "Sequence";
		if (a = i[c], !fastParserType(v, c, a)) return;
		let l = Object.getOwnPropertyDescriptor(LocalIdentificationBlock.prototype, "fromBER"), u = Object.getOwnPropertyDescriptor(LocalLengthBlock.prototype, "fromBER");
		if (!l || !("value" in l) || l.value !== oe || !u || !("value" in u) || u.value !== ce) return;
	} catch {
		return;
	}
	if (!a) return;
	let s = new a();
	s.idBlock.tagClass = 1, s.idBlock.tagNumber = e[t] & 31, s.idBlock.isConstructed = e[t] === 48, s.idBlock.isHexOnly = !1, s.idBlock.blockLength = 1, s.lenBlock.isIndefiniteForm = !1, s.lenBlock.longFormUsed = !1, s.lenBlock.length = o, s.lenBlock.blockLength = 1, r.nodesCount += 1;
	let c = s.fromBER(e, t + 2, o, r);
	return s.valueBeforeDecodeView = e.subarray(t, t + s.blockLength), {
		offset: c,
		result: s
	};
}
const at = 1e4, ot = 16777216;
function createFromBerContext(e = {}) {
	return {
		depth: 0,
		maxDepth: e.maxDepth ?? 100,
		nodesCount: 0,
		maxNodes: e.maxNodes ?? at,
		maxContentLength: e.maxContentLength ?? ot,
		parseEmbedded: e.parseEmbedded ?? !0
	};
}
function localFromBERWithChildContext(e, t, n, r) {
	let i = r.depth + 1;
	if (i > r.maxDepth) return function(e) {
		let t = new BaseBlock({}, ValueBlock);
		return t.error = e, {
			offset: -1,
			result: t
		};
	}("Maximum ASN.1 nesting depth exceeded");
	r.depth = i;
	try {
		return localFromBER(e, t, n, r);
	} finally {
		--r.depth;
	}
}
function localChangeType(e, t) {
	if (e instanceof t) return e;
	let n = new t();
	return n.idBlock = e.idBlock, n.lenBlock = e.lenBlock, n.warnings = e.warnings, n.valueBeforeDecodeView = e.valueBeforeDecodeView, n;
}
function localFromBER(e, t = 0, n = e.length, r = createFromBerContext()) {
	let i = tryFastFromBER(e, t, n, r);
	if (i) return i;
	let a = t, o = new BaseBlock({}, ValueBlock);
	if (!checkBufferParams(o, e, t, n)) return {
		offset: -1,
		result: o
	};
	if (Number.isInteger(t) && Number.isInteger(n) ? n === 0 : e.subarray(t, t + n).length === 0) return o.error = "Zero buffer length", {
		offset: -1,
		result: o
	};
	let s = function(e) {
		if (e.nodesCount += 1, e.nodesCount > e.maxNodes) return "Maximum ASN.1 node count exceeded";
	}(r);
	if (s) return o.error = s, {
		offset: -1,
		result: o
	};
	let c = o.idBlock.fromBER(e, t, n);
	if (o.idBlock.warnings.length && o.warnings.concat(o.idBlock.warnings), c === -1) return o.error = o.idBlock.error, {
		offset: -1,
		result: o
	};
	if (t = c, n -= o.idBlock.blockLength, c = o.lenBlock.fromBER(e, t, n), o.lenBlock.warnings.length && o.warnings.concat(o.lenBlock.warnings), c === -1) return o.error = o.lenBlock.error, {
		offset: -1,
		result: o
	};
	t = c, n -= o.lenBlock.blockLength;
	let l = o.lenBlock.isIndefiniteForm ? n : o.lenBlock.length, u = function(e, t) {
		if (e > t.maxContentLength) return "Maximum ASN.1 content length exceeded";
	}(l, r);
	if (u) return o.error = u, {
		offset: -1,
		result: o
	};
	if (!o.idBlock.isConstructed && o.lenBlock.isIndefiniteForm) return o.error = "Indefinite length form used for primitive encoding form", {
		offset: -1,
		result: o
	};
	let d = BaseBlock;
	if (o.idBlock.tagClass === 1) {
		if (o.idBlock.tagNumber >= 37 && o.idBlock.isHexOnly === !1) return o.error = "UNIVERSAL 37 and upper tags are reserved by ASN.1 standard", {
			offset: -1,
			result: o
		};
		switch (o.idBlock.tagNumber) {
			case 0:
				if (o.idBlock.isConstructed && o.lenBlock.length > 0) return o.error = "Type [UNIVERSAL 0] is reserved", {
					offset: -1,
					result: o
				};
				d = v.EndOfContent;
				break;
			case 1:
				d = v.Boolean;
				break;
			case 2:
				d = v.Integer;
				break;
			case 3:
				d = v.BitString;
				break;
			case 4:
				d = v.OctetString;
				break;
			case 5:
				d = v.Null;
				break;
			case 6:
				d = v.ObjectIdentifier;
				break;
			case 10:
				d = v.Enumerated;
				break;
			case 12:
				d = v.Utf8String;
				break;
			case 13:
				d = v.RelativeObjectIdentifier;
				break;
			case 14:
				d = v.TIME;
				break;
			case 15: return o.error = "[UNIVERSAL 15] is reserved by ASN.1 standard", {
				offset: -1,
				result: o
			};
			case 16:
				d = v.Sequence;
				break;
			case 17:
				d = v.Set;
				break;
			case 18:
				d = v.NumericString;
				break;
			case 19:
				d = v.PrintableString;
				break;
			case 20:
				d = v.TeletexString;
				break;
			case 21:
				d = v.VideotexString;
				break;
			case 22:
				d = v.IA5String;
				break;
			case 23:
				d = v.UTCTime;
				break;
			case 24:
				d = v.GeneralizedTime;
				break;
			case 25:
				d = v.GraphicString;
				break;
			case 26:
				d = v.VisibleString;
				break;
			case 27:
				d = v.GeneralString;
				break;
			case 28:
				d = v.UniversalString;
				break;
			case 29:
				d = v.CharacterString;
				break;
			case 30:
				d = v.BmpString;
				break;
			case 31:
				d = v.DATE;
				break;
			case 32:
				d = v.TimeOfDay;
				break;
			case 33:
				d = v.DateTime;
				break;
			case 34:
				d = v.Duration;
				break;
			default: {
				let e = o.idBlock.isConstructed ? new v.Constructed() : new v.Primitive();
				e.idBlock = o.idBlock, e.lenBlock = o.lenBlock, e.warnings = o.warnings, o = e;
			}
		}
	} else d = o.idBlock.isConstructed ? v.Constructed : v.Primitive;
	return o = localChangeType(o, d), c = o.fromBER(e, t, l, r), o.valueBeforeDecodeView = e.subarray(a, a + o.blockLength), {
		offset: c,
		result: o
	};
}
function fromBER(e, t = {}) {
	if (!e.byteLength) {
		let e = new BaseBlock({}, ValueBlock);
		return e.error = "Input buffer has zero length", {
			offset: -1,
			result: e
		};
	}
	let n = s.toUint8Array(e);
	return localFromBER(t.copyInput === !1 ? n : n.slice(), 0, e.byteLength, createFromBerContext(t));
}
function checkLen(e, t) {
	return e ? 1 : t;
}
var LocalConstructedValueBlock = class extends ValueBlock {
	constructor({ value: e = [], isIndefiniteForm: t = !1, ...n } = {}) {
		super(n), this.value = e, this.isIndefiniteForm = t;
	}
	fromBER(e, t, n, r) {
		let i = s.toUint8Array(e), a = r ?? createFromBerContext();
		if (!checkBufferParams(this, i, t, n)) return -1;
		if (this.valueBeforeDecodeView = i.subarray(t, t + n), this.valueBeforeDecodeView.length === 0) return this.warnings.push("Zero buffer length"), t;
		let o = t;
		for (; checkLen(this.isIndefiniteForm, n) > 0;) {
			let e = localFromBERWithChildContext(i, o, n, a);
			if (e.offset === -1) return this.error = e.result.error, this.warnings.concat(e.result.warnings), -1;
			if (o = e.offset, this.blockLength += e.result.blockLength, n -= e.result.blockLength, this.value.push(e.result), this.isIndefiniteForm && e.result.constructor.NAME === _) break;
		}
		return this.isIndefiniteForm && (this.value[this.value.length - 1].constructor.NAME === _ ? this.value.pop() : this.warnings.push("No EndOfContent block encoded")), o;
	}
	toBER(e, t) {
		let n = t || new ViewWriter();
		for (let t = 0; t < this.value.length; t++) this.value[t].toBER(e, n);
		return t ? h : n.final();
	}
	toJSON() {
		let e = {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			value: []
		};
		for (let t of this.value) e.value.push(t.toJSON());
		return e;
	}
};
LocalConstructedValueBlock.NAME = "ConstructedValueBlock";
const st = LocalConstructedValueBlock.prototype.toBER;
var ct, Constructed = class extends BaseBlock {
	constructor(e = {}) {
		super(e, LocalConstructedValueBlock), this.idBlock.isConstructed = !0;
	}
	fromBER(e, t, n, r) {
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		let i = this.valueBlock.fromBER(e, t, this.lenBlock.isIndefiniteForm ? n : this.lenBlock.length, r);
		return i === -1 ? (this.error = this.valueBlock.error, i) : (this.idBlock.error.length || (this.blockLength += this.idBlock.blockLength), this.lenBlock.error.length || (this.blockLength += this.lenBlock.blockLength), this.valueBlock.error.length || (this.blockLength += this.valueBlock.blockLength), i);
	}
	onAsciiEncoding() {
		let e = [];
		for (let t of this.valueBlock.value) e.push(t.toString("ascii").split("\n").map((e) => `  ${e}`).join("\n"));
		let t = this.idBlock.tagClass === 3 ? `[${this.idBlock.tagNumber}]` : this.constructor.NAME;
		return e.length ? `${t} :
${e.join("\n")}` : `${t} :`;
	}
};
ct = Constructed, v.Constructed = ct, Constructed.NAME = "CONSTRUCTED";
var LocalEndOfContentValueBlock = class extends ValueBlock {
	fromBER(e, t, n) {
		return t;
	}
	toBER(e) {
		return h;
	}
};
LocalEndOfContentValueBlock.override = "EndOfContentValueBlock";
var lt, EndOfContent = class extends BaseBlock {
	constructor(e = {}) {
		super(e, LocalEndOfContentValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 0;
	}
};
lt = EndOfContent, v.EndOfContent = lt, EndOfContent.NAME = _;
var ut, Null = class extends BaseBlock {
	constructor(e = {}) {
		super(e, ValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 5;
	}
	fromBER(e, t, n) {
		return this.lenBlock.length > 0 && this.warnings.push("Non-zero length of value block for Null type"), this.idBlock.error.length || (this.blockLength += this.idBlock.blockLength), this.lenBlock.error.length || (this.blockLength += this.lenBlock.blockLength), this.blockLength += n, t + n > e.byteLength ? (this.error = "End of input reached before message was fully decoded (inconsistent offset and length values)", -1) : t + n;
	}
	toBER(e, t) {
		let n = new ArrayBuffer(2);
		if (!e) {
			let e = new Uint8Array(n);
			e[0] = 5, e[1] = 0;
		}
		return t && t.write(n), n;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME}`;
	}
};
ut = Null, v.Null = ut, Null.NAME = "NULL";
var LocalBooleanValueBlock = class extends HexBlock(ValueBlock) {
	get value() {
		for (let e of this.valueHexView) if (e > 0) return !0;
		return !1;
	}
	set value(e) {
		this.valueHexView[0] = e ? 255 : 0;
	}
	constructor({ value: e, ...t } = {}) {
		super(t), this.valueHexView = t.valueHex ? s.toUint8Array(t.valueHex) : new Uint8Array(1), e && (this.value = e);
	}
	fromBER(e, t, n) {
		let r = s.toUint8Array(e);
		return checkBufferParams(this, r, t, n) ? (this.valueHexView = r.subarray(t, t + n), n > 1 && this.warnings.push("Boolean value encoded in more then 1 octet"), this.isHexOnly = !0, utilDecodeTC.call(this), this.blockLength = n, t + n) : -1;
	}
	toBER() {
		return this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
LocalBooleanValueBlock.NAME = "BooleanValueBlock";
var dt, Boolean$1 = class extends BaseBlock {
	getValue() {
		return this.valueBlock.value;
	}
	setValue(e) {
		this.valueBlock.value = e;
	}
	constructor(e = {}) {
		super(e, LocalBooleanValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 1;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.getValue}`;
	}
};
dt = Boolean$1, v.Boolean = dt, Boolean$1.NAME = "BOOLEAN";
var LocalOctetStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	constructor({ isConstructed: e = !1, ...t } = {}) {
		super(t), this.isConstructed = e;
	}
	fromBER(e, t, n, r) {
		let i = 0;
		if (this.isConstructed) {
			if (this.isHexOnly = !1, (i = LocalConstructedValueBlock.prototype.fromBER.call(this, e, t, n, r)) === -1) return i;
			for (let e = 0; e < this.value.length; e++) {
				let t = this.value[e].constructor.NAME;
				if (t === _) {
					if (this.isIndefiniteForm) break;
					return this.error = "EndOfContent is unexpected, OCTET STRING may consists of OCTET STRINGs only", -1;
				}
				if (t !== re) return this.error = "OCTET STRING may consists of OCTET STRINGs only", -1;
			}
		} else this.isHexOnly = !0, i = super.fromBER(e, t, n), this.blockLength = n;
		return i;
	}
	toBER(e, t) {
		return this.isConstructed ? LocalConstructedValueBlock.prototype.toBER.call(this, e, t) : e ? new ArrayBuffer(this.valueHexView.byteLength) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isConstructed: this.isConstructed
		};
	}
};
LocalOctetStringValueBlock.NAME = "OctetStringValueBlock";
const en = LocalOctetStringValueBlock.prototype.toBER;
var b, OctetString$1 = class extends BaseBlock {
	constructor({ idBlock: e = {}, lenBlock: t = {}, ...n } = {}) {
		n.isConstructed ??= !!n.value?.length, super({
			idBlock: {
				isConstructed: n.isConstructed,
				...e
			},
			lenBlock: {
				...t,
				isIndefiniteForm: !!n.isIndefiniteForm
			},
			...n
		}, LocalOctetStringValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 4;
	}
	fromBER(e, t, n, r) {
		if (this.valueBlock.isConstructed = this.idBlock.isConstructed, this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm, n === 0) return this.idBlock.error.length === 0 && (this.blockLength += this.idBlock.blockLength), this.lenBlock.error.length === 0 && (this.blockLength += this.lenBlock.blockLength), t;
		if (!this.valueBlock.isConstructed && r?.parseEmbedded !== !1) {
			let i = (e instanceof ArrayBuffer ? new Uint8Array(e) : e).subarray(t, t + n);
			try {
				if (i.byteLength) {
					let e = r ?? createFromBerContext(), t = localFromBERWithChildContext(i, 0, i.byteLength, e);
					t.offset !== -1 && t.offset === n && (this.valueBlock.value = [t.result]);
				}
			} catch {}
		}
		return super.fromBER(e, t, n, r);
	}
	onAsciiEncoding() {
		return this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length ? Constructed.prototype.onAsciiEncoding.call(this) : `${this.constructor.NAME} : ${f.ToHex(this.valueBlock.valueHexView)}`;
	}
	getValue() {
		if (!this.idBlock.isConstructed) return this.valueBlock.valueHexView.slice().buffer;
		let e = [];
		for (let t of this.valueBlock.value) t instanceof b && e.push(t.valueBlock.valueHexView);
		return s.concat(e);
	}
};
b = OctetString$1, v.OctetString = b, OctetString$1.NAME = re;
var LocalBitStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	constructor({ unusedBits: e = 0, isConstructed: t = !1, ...n } = {}) {
		super(n), this.unusedBits = e, this.isConstructed = t, this.blockLength = this.valueHexView.byteLength;
	}
	fromBER(e, t, n, r) {
		if (!n) return t;
		let i = -1;
		if (this.isConstructed) {
			if ((i = LocalConstructedValueBlock.prototype.fromBER.call(this, e, t, n, r)) === -1) return i;
			for (let e of this.value) {
				let t = e.constructor.NAME;
				if (t === _) {
					if (this.isIndefiniteForm) break;
					return this.error = "EndOfContent is unexpected, BIT STRING may consists of BIT STRINGs only", -1;
				}
				if (t !== ie) return this.error = "BIT STRING may consists of BIT STRINGs only", -1;
				let n = e.valueBlock;
				if (this.unusedBits > 0 && n.unusedBits > 0) return this.error = "Using of \"unused bits\" inside constructive BIT STRING allowed for least one only", -1;
				this.unusedBits = n.unusedBits;
			}
			return i;
		}
		let a = s.toUint8Array(e);
		if (!checkBufferParams(this, a, t, n)) return -1;
		let o = a.subarray(t, t + n);
		if (this.unusedBits = o[0], this.unusedBits > 7) return this.error = "Unused bits for BitString must be in range 0-7", -1;
		if (!this.unusedBits && r?.parseEmbedded !== !1) {
			let e = o.subarray(1);
			try {
				if (e.byteLength) {
					let t = r ?? createFromBerContext(), i = localFromBERWithChildContext(e, 0, e.byteLength, t);
					i.offset !== -1 && i.offset === n - 1 && (this.value = [i.result]);
				}
			} catch {}
		}
		return this.valueHexView = o.subarray(1), this.blockLength = o.length, t + n;
	}
	toBER(e, t) {
		if (this.isConstructed) return LocalConstructedValueBlock.prototype.toBER.call(this, e, t);
		if (e) return new ArrayBuffer(this.valueHexView.byteLength + 1);
		if (!this.valueHexView.byteLength) {
			let e = new Uint8Array(1);
			return e[0] = 0, e.buffer;
		}
		let n = new Uint8Array(this.valueHexView.length + 1);
		return n[0] = this.unusedBits, n.set(this.valueHexView, 1), n.buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			unusedBits: this.unusedBits,
			isConstructed: this.isConstructed
		};
	}
};
LocalBitStringValueBlock.NAME = "BitStringValueBlock";
const tn = LocalBitStringValueBlock.prototype.toBER;
var nn, BitString$1 = class extends BaseBlock {
	constructor({ idBlock: e = {}, lenBlock: t = {}, ...n } = {}) {
		n.isConstructed ??= !!n.value?.length, super({
			idBlock: {
				isConstructed: n.isConstructed,
				...e
			},
			lenBlock: {
				...t,
				isIndefiniteForm: !!n.isIndefiniteForm
			},
			...n
		}, LocalBitStringValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 3;
	}
	fromBER(e, t, n, r) {
		return this.valueBlock.isConstructed = this.idBlock.isConstructed, this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm, super.fromBER(e, t, n, r);
	}
	onAsciiEncoding() {
		if (this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length) return Constructed.prototype.onAsciiEncoding.call(this);
		{
			let e = [], t = this.valueBlock.valueHexView;
			for (let n of t) e.push(n.toString(2).padStart(8, "0"));
			let n = e.join("");
			return `${this.constructor.NAME} : ${n.substring(0, n.length - this.valueBlock.unusedBits)}`;
		}
	}
};
nn = BitString$1, v.BitString = nn, BitString$1.NAME = ie;
function bytesToSignedBigInt(e) {
	if (!e.byteLength) return BigInt(0);
	let t = BigInt(`0x${f.ToHex(e)}`);
	return e[0] & 128 ? t - (BigInt(1) << BigInt(e.byteLength * 8)) : t;
}
function bytesToSignedDecimal(e) {
	if (typeof BigInt < "u") return bytesToSignedBigInt(e).toString(10);
	let t = 1e7;
	if (!e.byteLength) return "0";
	let n = !!(e[0] & 128), r = e;
	if (n) {
		r = new Uint8Array(e.length);
		let t = 1;
		for (let n = e.length - 1; n >= 0; n--) {
			let i = (e[n] ^ 255) + t;
			r[n] = i & 255, t = i >> 8;
		}
	}
	let i = [0];
	for (let e = 0; e < r.length; e++) {
		let n = r[e];
		for (let e = 0; e < i.length; e++) {
			let r = i[e] * 256 + n;
			i[e] = r % t, n = Math.floor(r / t);
		}
		n && i.push(n);
	}
	let a = i.length - 1;
	for (; a > 0 && i[a] === 0;) a--;
	let o = String(i[a]);
	for (let e = a - 1; e >= 0; e--) o += String(i[e]).padStart(7, "0");
	return n && o !== "0" ? `-${o}` : o;
}
var rn, LocalIntegerValueBlock = class extends HexBlock(ValueBlock) {
	setValueHex() {
		this.valueHexView.length >= 4 ? (this.warnings.push("Too big Integer for decoding, hex only"), this.isHexOnly = !0, this._valueDec = 0) : (this.isHexOnly = !1, this.valueHexView.length > 0 && (this._valueDec = utilDecodeTC.call(this)));
	}
	constructor({ value: e, ...t } = {}) {
		super(t), this._valueDec = 0, t.valueHex && this.setValueHex(), e !== void 0 && (this.valueDec = e);
	}
	set valueDec(e) {
		this._valueDec = e, this.isHexOnly = !1, this.valueHexView = new Uint8Array(utilEncodeTC(e));
	}
	get valueDec() {
		return this._valueDec;
	}
	fromDER(e, t, n, r = 0) {
		let i = this.fromBER(e, t, n);
		if (i === -1) return i;
		let a = this.valueHexView;
		return a[0] === 0 && a[1] & 128 ? this.valueHexView = a.subarray(1) : r !== 0 && a.length < r && (r - a.length > 1 && (r = a.length + 1), this.valueHexView = a.subarray(r - a.length)), i;
	}
	toDER(e = !1) {
		let t = this.valueHexView;
		switch (!0) {
			case !!(t[0] & 128):
				{
					let e = new Uint8Array(this.valueHexView.length + 1);
					e[0] = 0, e.set(t, 1), this.valueHexView = e;
				}
				break;
			case t[0] === 0 && !(t[1] & 128): this.valueHexView = this.valueHexView.subarray(1);
		}
		return this.toBER(e);
	}
	fromBER(e, t, n) {
		let r = super.fromBER(e, t, n);
		return r === -1 || this.setValueHex(), r;
	}
	toBER(e) {
		return e ? new ArrayBuffer(this.valueHexView.length) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
	toString() {
		return bytesToSignedDecimal(this.valueHexView);
	}
};
rn = LocalIntegerValueBlock, LocalIntegerValueBlock.NAME = "IntegerValueBlock", Object.defineProperty(rn.prototype, "valueHex", {
	set: function(e) {
		this.valueHexView = new Uint8Array(e), this.setValueHex();
	},
	get: function() {
		return this.valueHexView.slice().buffer;
	}
});
const an = LocalIntegerValueBlock.prototype.toBER, on = LocalIntegerValueBlock.prototype.toString;
var x, Integer = class extends BaseBlock {
	constructor(e = {}) {
		super(e, LocalIntegerValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 2;
	}
	toBigInt() {
		assertBigInt();
		let e = this.valueBlock, t = e.toString;
		return t === on ? bytesToSignedBigInt(e.valueHexView) : BigInt(Reflect.apply(t, e, []));
	}
	static fromBigInt(e) {
		assertBigInt();
		let t = BigInt(e), n = new ViewWriter(), r = t.toString(16).replace(/^-/, ""), i = new Uint8Array(f.FromHex(r));
		if (t < 0) {
			let e = new Uint8Array(i.length + (i[0] & 128 ? 1 : 0));
			e[0] |= 128;
			let r = BigInt(`0x${f.ToHex(e)}`) + t, a = s.toUint8Array(f.FromHex(r.toString(16)));
			a[0] |= 128, n.write(a);
		} else i[0] & 128 && n.write(new Uint8Array([0])), n.write(i);
		return new x({ valueHex: n.final() });
	}
	convertToDER() {
		let e = new x({ valueHex: this.valueBlock.valueHexView });
		return e.valueBlock.toDER(), e;
	}
	convertFromDER() {
		return new x({ valueHex: this.valueBlock.valueHexView[0] === 0 ? this.valueBlock.valueHexView.subarray(1) : this.valueBlock.valueHexView });
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString()}`;
	}
};
x = Integer, v.Integer = x, Integer.NAME = "INTEGER";
var S, Enumerated = class extends Integer {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 10;
	}
};
S = Enumerated, v.Enumerated = S, Enumerated.NAME = "ENUMERATED";
var LocalSidValueBlock = class extends HexBlock(ValueBlock) {
	constructor({ valueDec: e = -1, isFirstSid: t = !1, ...n } = {}) {
		super(n), this.valueDec = e, this.isFirstSid = t;
	}
	fromBER(e, t, n) {
		if (!n) return t;
		let r = s.toUint8Array(e);
		if (!checkBufferParams(this, r, t, n)) return -1;
		let i = r.subarray(t, t + n);
		if (this.blockLength === 0 && Number.isInteger(t) && Number.isInteger(n)) {
			let e = 0;
			for (; e < n;) {
				let t = i[e];
				if (e++, !(t & 128)) break;
			}
			this.blockLength = e, this.valueHexView = new Uint8Array(e);
			for (let t = 0; t < e; t++) this.valueHexView[t] = i[t] & 127;
		} else {
			this.valueHexView = new Uint8Array(n);
			for (let e = 0; e < n && (this.valueHexView[e] = i[e] & 127, this.blockLength++, i[e] & 128); e++);
			let e = new Uint8Array(this.blockLength);
			for (let t = 0; t < this.blockLength; t++) e[t] = this.valueHexView[t];
			this.valueHexView = e;
		}
		return i[this.blockLength - 1] & 128 ? (this.error = "End of input reached before message was fully decoded", -1) : (this.valueHexView[0] === 0 && this.warnings.push("Needlessly long format of SID encoding"), this.blockLength <= 8 ? this.valueDec = utilFromBase(this.valueHexView, 7) : (this.isHexOnly = !0, this.warnings.push("Too big SID for decoding, hex only")), t + this.blockLength);
	}
	set valueBigInt(e) {
		assertBigInt();
		let t = BigInt(e).toString(2);
		for (; t.length % 7;) t = "0" + t;
		let n = new Uint8Array(t.length / 7);
		for (let e = 0; e < n.length; e++) n[e] = parseInt(t.slice(e * 7, e * 7 + 7), 2) + (e + 1 < n.length ? 128 : 0);
		this.fromBER(n.buffer, 0, n.length);
	}
	toBER(e) {
		if (this.isHexOnly) {
			if (e) return new ArrayBuffer(this.valueHexView.byteLength);
			let t = this.valueHexView, n = new Uint8Array(this.blockLength);
			for (let e = 0; e < this.blockLength - 1; e++) n[e] = t[e] | 128;
			return n[this.blockLength - 1] = t[this.blockLength - 1], s.toArrayBuffer(n);
		}
		let t = utilToBase(this.valueDec, 7);
		if (t.byteLength === 0) return this.error = "Error during encoding SID value", h;
		let n = new Uint8Array(t.byteLength);
		if (!e) {
			let e = new Uint8Array(t), r = t.byteLength - 1;
			for (let t = 0; t < r; t++) n[t] = e[t] | 128;
			n[r] = e[r];
		}
		return s.toArrayBuffer(n);
	}
	toString() {
		let e = "";
		if (this.isHexOnly) e = f.ToHex(this.valueHexView);
		else if (this.isFirstSid) {
			let t = this.valueDec;
			this.valueDec <= 39 ? e = "0." : this.valueDec <= 79 ? (e = "1.", t -= 40) : (e = "2.", t -= 80), e += t.toString();
		} else e = this.valueDec.toString();
		return e;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec,
			isFirstSid: this.isFirstSid
		};
	}
};
LocalSidValueBlock.NAME = "sidBlock";
var LocalObjectIdentifierValueBlock = class extends ValueBlock {
	constructor({ value: e = "", ...t } = {}) {
		super(t), this.value = [], e && this.fromString(e);
	}
	fromBER(e, t, n) {
		let r = t;
		for (; n > 0;) {
			let t = new LocalSidValueBlock();
			if ((r = t.fromBER(e, r, n)) === -1) return this.blockLength = 0, this.error = t.error, r;
			this.value.length === 0 && (t.isFirstSid = !0), this.blockLength += t.blockLength, n -= t.blockLength, this.value.push(t);
		}
		return r;
	}
	toBER(e) {
		let t = [];
		for (let n = 0; n < this.value.length; n++) {
			let r = this.value[n].toBER(e);
			if (r.byteLength === 0) return this.error = this.value[n].error, h;
			t.push(r);
		}
		return concat(t);
	}
	fromString(e) {
		this.value = [];
		let t = 0, n = 0, r = "", i = !1;
		do
			if (n = e.indexOf(".", t), r = n === -1 ? e.substring(t) : e.substring(t, n), t = n + 1, i) {
				let e = this.value[0], t = 0;
				switch (e.valueDec) {
					case 0: break;
					case 1:
						t = 40;
						break;
					case 2:
						t = 80;
						break;
					default:
						this.value = [];
						return;
				}
				let n = parseInt(r, 10);
				if (isNaN(n)) return;
				e.valueDec = n + t, i = !1;
			} else {
				let e = new LocalSidValueBlock();
				if (r > 2 ** 53 - 1) assertBigInt(), e.valueBigInt = BigInt(r);
				else if (e.valueDec = parseInt(r, 10), isNaN(e.valueDec)) return;
				this.value.length || (e.isFirstSid = !0, i = !0), this.value.push(e);
			}
		while (n !== -1);
	}
	toString() {
		let e = "", t = !1;
		for (let n = 0; n < this.value.length; n++) {
			t = this.value[n].isHexOnly;
			let r = this.value[n].toString();
			n !== 0 && (e = `${e}.`), t ? (r = `{${r}}`, this.value[n].isFirstSid ? e = `2.{${r} - 80}` : e += r) : e += r;
		}
		return e;
	}
	toJSON() {
		let e = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let t = 0; t < this.value.length; t++) e.sidArray.push(this.value[t].toJSON());
		return e;
	}
};
LocalObjectIdentifierValueBlock.NAME = "ObjectIdentifierValueBlock";
var C, ObjectIdentifier = class extends BaseBlock {
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(e) {
		this.valueBlock.fromString(e);
	}
	constructor(e = {}) {
		super(e, LocalObjectIdentifierValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 6;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
C = ObjectIdentifier, v.ObjectIdentifier = C, ObjectIdentifier.NAME = "OBJECT IDENTIFIER";
var LocalRelativeSidValueBlock = class extends HexBlock(LocalBaseBlock) {
	constructor({ valueDec: e = 0, ...t } = {}) {
		super(t), this.valueDec = e;
	}
	fromBER(e, t, n) {
		if (n === 0) return t;
		let r = s.toUint8Array(e);
		if (!checkBufferParams(this, r, t, n)) return -1;
		let i = r.subarray(t, t + n);
		if (this.blockLength === 0 && Number.isInteger(t) && Number.isInteger(n)) {
			let e = 0;
			for (; e < n;) {
				let t = i[e];
				if (e++, !(t & 128)) break;
			}
			this.blockLength = e, this.valueHexView = new Uint8Array(e);
			for (let t = 0; t < e; t++) this.valueHexView[t] = i[t] & 127;
		} else {
			this.valueHexView = new Uint8Array(n);
			for (let e = 0; e < n && (this.valueHexView[e] = i[e] & 127, this.blockLength++, i[e] & 128); e++);
			let e = new Uint8Array(this.blockLength);
			for (let t = 0; t < this.blockLength; t++) e[t] = this.valueHexView[t];
			this.valueHexView = e;
		}
		return i[this.blockLength - 1] & 128 ? (this.error = "End of input reached before message was fully decoded", -1) : (this.valueHexView[0] === 0 && this.warnings.push("Needlessly long format of SID encoding"), this.blockLength <= 8 ? this.valueDec = utilFromBase(this.valueHexView, 7) : (this.isHexOnly = !0, this.warnings.push("Too big SID for decoding, hex only")), t + this.blockLength);
	}
	toBER(e) {
		if (this.isHexOnly) {
			if (e) return new ArrayBuffer(this.valueHexView.byteLength);
			let t = this.valueHexView, n = new Uint8Array(this.blockLength);
			for (let e = 0; e < this.blockLength - 1; e++) n[e] = t[e] | 128;
			return n[this.blockLength - 1] = t[this.blockLength - 1], n.buffer;
		}
		let t = utilToBase(this.valueDec, 7);
		if (t.byteLength === 0) return this.error = "Error during encoding SID value", h;
		let n = new Uint8Array(t.byteLength);
		if (!e) {
			let e = new Uint8Array(t), r = t.byteLength - 1;
			for (let t = 0; t < r; t++) n[t] = e[t] | 128;
			n[r] = e[r];
		}
		return n.buffer;
	}
	toString() {
		return this.isHexOnly ? f.ToHex(this.valueHexView) : this.valueDec.toString();
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
};
LocalRelativeSidValueBlock.NAME = "relativeSidBlock";
var LocalRelativeObjectIdentifierValueBlock = class extends ValueBlock {
	constructor({ value: e = "", ...t } = {}) {
		super(t), this.value = [], e && this.fromString(e);
	}
	fromBER(e, t, n) {
		let r = t;
		for (; n > 0;) {
			let t = new LocalRelativeSidValueBlock();
			if ((r = t.fromBER(e, r, n)) === -1) return this.blockLength = 0, this.error = t.error, r;
			this.blockLength += t.blockLength, n -= t.blockLength, this.value.push(t);
		}
		return r;
	}
	toBER(e, t) {
		let n = [];
		for (let t = 0; t < this.value.length; t++) {
			let r = this.value[t].toBER(e);
			if (r.byteLength === 0) return this.error = this.value[t].error, h;
			n.push(r);
		}
		return concat(n);
	}
	fromString(e) {
		this.value = [];
		let t = 0, n = 0, r = "";
		do {
			n = e.indexOf(".", t), r = n === -1 ? e.substring(t) : e.substring(t, n), t = n + 1;
			let i = new LocalRelativeSidValueBlock();
			if (i.valueDec = parseInt(r, 10), isNaN(i.valueDec)) return !0;
			this.value.push(i);
		} while (n !== -1);
		return !0;
	}
	toString() {
		let e = "", t = !1;
		for (let n = 0; n < this.value.length; n++) {
			t = this.value[n].isHexOnly;
			let r = this.value[n].toString();
			n !== 0 && (e = `${e}.`), t && (r = `{${r}}`), e += r;
		}
		return e;
	}
	toJSON() {
		let e = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let t = 0; t < this.value.length; t++) e.sidArray.push(this.value[t].toJSON());
		return e;
	}
};
LocalRelativeObjectIdentifierValueBlock.NAME = "RelativeObjectIdentifierValueBlock";
var w, RelativeObjectIdentifier = class extends BaseBlock {
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(e) {
		this.valueBlock.fromString(e);
	}
	constructor(e = {}) {
		super(e, LocalRelativeObjectIdentifierValueBlock), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 13;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
w = RelativeObjectIdentifier, v.RelativeObjectIdentifier = w, RelativeObjectIdentifier.NAME = "RelativeObjectIdentifier";
var T, Sequence = class extends Constructed {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 16;
	}
};
T = Sequence, v.Sequence = T, Sequence.NAME = "SEQUENCE";
var E, Set$1 = class extends Constructed {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 17;
	}
};
E = Set$1, v.Set = E, Set$1.NAME = "SET";
var LocalStringValueBlock = class extends HexBlock(ValueBlock) {
	constructor({ ...e } = {}) {
		super(e), this.isHexOnly = !0, this.value = "";
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
LocalStringValueBlock.NAME = "StringValueBlock";
var LocalSimpleStringValueBlock = class extends LocalStringValueBlock {};
LocalSimpleStringValueBlock.NAME = "SimpleStringValueBlock";
var LocalSimpleStringBlock = class extends BaseStringBlock {
	constructor({ ...e } = {}) {
		super(e, LocalSimpleStringValueBlock);
	}
	fromBuffer(e) {
		this.valueBlock.value = String.fromCharCode.apply(null, s.toUint8Array(e));
	}
	fromString(e) {
		let t = e.length, n = this.valueBlock.valueHexView = new Uint8Array(t);
		for (let r = 0; r < t; r++) n[r] = e.charCodeAt(r);
		this.valueBlock.value = e;
	}
};
LocalSimpleStringBlock.NAME = "SIMPLE STRING";
var LocalUtf8StringValueBlock = class extends LocalSimpleStringBlock {
	fromBuffer(e) {
		this.valueBlock.valueHexView = s.toUint8Array(e);
		try {
			this.valueBlock.value = f.ToUtf8String(e);
		} catch (t) {
			this.warnings.push(`Error during "decodeURIComponent": ${t}, using raw string`), this.valueBlock.value = f.ToBinary(e);
		}
	}
	fromString(e) {
		this.valueBlock.valueHexView = new Uint8Array(f.FromUtf8String(e)), this.valueBlock.value = e;
	}
};
LocalUtf8StringValueBlock.NAME = "Utf8StringValueBlock";
var D, Utf8String = class extends LocalUtf8StringValueBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 12;
	}
};
D = Utf8String, v.Utf8String = D, Utf8String.NAME = "UTF8String";
var LocalBmpStringValueBlock = class extends LocalSimpleStringBlock {
	fromBuffer(e) {
		this.valueBlock.value = f.ToUtf16String(e), this.valueBlock.valueHexView = s.toUint8Array(e);
	}
	fromString(e) {
		this.valueBlock.value = e, this.valueBlock.valueHexView = new Uint8Array(f.FromUtf16String(e));
	}
};
LocalBmpStringValueBlock.NAME = "BmpStringValueBlock";
var sn, BmpString = class extends LocalBmpStringValueBlock {
	constructor({ ...e } = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 30;
	}
};
sn = BmpString, v.BmpString = sn, BmpString.NAME = "BMPString";
var LocalUniversalStringValueBlock = class extends LocalSimpleStringBlock {
	fromBuffer(e) {
		let t = ArrayBuffer.isView(e) ? e.slice().buffer : e.slice(0), n = new Uint8Array(t);
		for (let e = 0; e < n.length; e += 4) n[e] = n[e + 3], n[e + 1] = n[e + 2], n[e + 2] = 0, n[e + 3] = 0;
		this.valueBlock.value = String.fromCharCode.apply(null, new Uint32Array(t));
	}
	fromString(e) {
		let t = e.length, n = this.valueBlock.valueHexView = new Uint8Array(t * 4);
		for (let r = 0; r < t; r++) {
			let t = utilToBase(e.charCodeAt(r), 8), i = new Uint8Array(t);
			if (i.length > 4) continue;
			let a = 4 - i.length;
			for (let e = i.length - 1; e >= 0; e--) n[r * 4 + e + a] = i[e];
		}
		this.valueBlock.value = e;
	}
};
LocalUniversalStringValueBlock.NAME = "UniversalStringValueBlock";
var cn, UniversalString = class extends LocalUniversalStringValueBlock {
	constructor({ ...e } = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 28;
	}
};
cn = UniversalString, v.UniversalString = cn, UniversalString.NAME = "UniversalString";
var ln, NumericString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 18;
	}
};
ln = NumericString, v.NumericString = ln, NumericString.NAME = "NumericString";
var un, PrintableString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 19;
	}
};
un = PrintableString, v.PrintableString = un, PrintableString.NAME = "PrintableString";
var dn, TeletexString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 20;
	}
};
dn = TeletexString, v.TeletexString = dn, TeletexString.NAME = "TeletexString";
var er, VideotexString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 21;
	}
};
er = VideotexString, v.VideotexString = er, VideotexString.NAME = "VideotexString";
var tr, IA5String = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 22;
	}
};
tr = IA5String, v.IA5String = tr, IA5String.NAME = "IA5String";
var nr, GraphicString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 25;
	}
};
nr = GraphicString, v.GraphicString = nr, GraphicString.NAME = "GraphicString";
var rr, VisibleString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 26;
	}
};
rr = VisibleString, v.VisibleString = rr, VisibleString.NAME = "VisibleString";
var ir, GeneralString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 27;
	}
};
ir = GeneralString, v.GeneralString = ir, GeneralString.NAME = "GeneralString";
var ar, CharacterString = class extends LocalSimpleStringBlock {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 29;
	}
};
ar = CharacterString, v.CharacterString = ar, CharacterString.NAME = "CharacterString";
var or, UTCTime = class extends VisibleString {
	constructor({ value: e, valueDate: t, ...n } = {}) {
		if (super(n), this.year = 0, this.month = 0, this.day = 0, this.hour = 0, this.minute = 0, this.second = 0, e) {
			this.fromString(e), this.valueBlock.valueHexView = new Uint8Array(e.length);
			for (let t = 0; t < e.length; t++) this.valueBlock.valueHexView[t] = e.charCodeAt(t);
		}
		t && (this.fromDate(t), this.valueBlock.valueHexView = new Uint8Array(this.toBuffer())), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 23;
	}
	fromBuffer(e) {
		this.fromString(String.fromCharCode.apply(null, s.toUint8Array(e)));
	}
	toBuffer() {
		let e = this.toString(), t = new ArrayBuffer(e.length), n = new Uint8Array(t);
		for (let t = 0; t < e.length; t++) n[t] = e.charCodeAt(t);
		return t;
	}
	fromDate(e) {
		this.year = e.getUTCFullYear(), this.month = e.getUTCMonth() + 1, this.day = e.getUTCDate(), this.hour = e.getUTCHours(), this.minute = e.getUTCMinutes(), this.second = e.getUTCSeconds();
	}
	toDate() {
		return new Date(Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second));
	}
	fromString(e) {
		let t = /(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})Z/gi.exec(e);
		if (t === null) {
			this.error = "Wrong input string for conversion";
			return;
		}
		let n = parseInt(t[1], 10);
		this.year = n >= 50 ? 1900 + n : 2e3 + n, this.month = parseInt(t[2], 10), this.day = parseInt(t[3], 10), this.hour = parseInt(t[4], 10), this.minute = parseInt(t[5], 10), this.second = parseInt(t[6], 10);
	}
	toString(e = "iso") {
		if (e === "iso") {
			let e = Array.from({ length: 7 });
			return e[0] = padNumber(this.year < 2e3 ? this.year - 1900 : this.year - 2e3, 2), e[1] = padNumber(this.month, 2), e[2] = padNumber(this.day, 2), e[3] = padNumber(this.hour, 2), e[4] = padNumber(this.minute, 2), e[5] = padNumber(this.second, 2), e[6] = "Z", e.join("");
		}
		return super.toString(e);
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.toDate().toISOString()}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			year: this.year,
			month: this.month,
			day: this.day,
			hour: this.hour,
			minute: this.minute,
			second: this.second
		};
	}
};
or = UTCTime, v.UTCTime = or, UTCTime.NAME = "UTCTime";
var sr, GeneralizedTime = class extends UTCTime {
	constructor(e = {}) {
		super(e), this.millisecond ??= 0, this.idBlock.tagClass = 1, this.idBlock.tagNumber = 24;
	}
	fromDate(e) {
		super.fromDate(e), this.millisecond = e.getUTCMilliseconds();
	}
	toDate() {
		let e = Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second, this.millisecond);
		return new Date(e);
	}
	fromString(e) {
		let t = !1, n = "", r = "", i = 0, a, o = 0, s = 0;
		if (e[e.length - 1] === "Z") n = e.substring(0, e.length - 1), t = !0;
		else {
			let t = new Number(e[e.length - 1]);
			if (isNaN(t.valueOf())) throw Error("Wrong input string for conversion");
			n = e;
		}
		if (t) {
			if (n.indexOf("+") !== -1 || n.indexOf("-") !== -1) throw Error("Wrong input string for conversion");
		} else {
			let e = 1, t = n.indexOf("+"), r = "";
			if (t === -1 && (t = n.indexOf("-"), e = -1), t !== -1) {
				if (r = n.substring(t + 1), n = n.substring(0, t), r.length !== 2 && r.length !== 4) throw Error("Wrong input string for conversion");
				let i = parseInt(r.substring(0, 2), 10);
				if (isNaN(i.valueOf())) throw Error("Wrong input string for conversion");
				if (o = e * i, r.length === 4) {
					if (i = parseInt(r.substring(2, 4), 10), isNaN(i.valueOf())) throw Error("Wrong input string for conversion");
					s = e * i;
				}
			}
		}
		let c = n.indexOf(".");
		if (c === -1 && (c = n.indexOf(",")), c !== -1) {
			let e = new Number(`0${n.substring(c)}`);
			if (isNaN(e.valueOf())) throw Error("Wrong input string for conversion");
			i = e.valueOf(), r = n.substring(0, c);
		} else r = n;
		switch (!0) {
			case r.length === 8:
				if (a = /(\d{4})(\d{2})(\d{2})/gi, c !== -1) throw Error("Wrong input string for conversion");
				break;
			case r.length === 10:
				if (a = /(\d{4})(\d{2})(\d{2})(\d{2})/gi, c !== -1) {
					let e = 60 * i;
					this.minute = Math.floor(e), e = 60 * (e - this.minute), this.second = Math.floor(e), e = 1e3 * (e - this.second), this.millisecond = Math.floor(e);
				}
				break;
			case r.length === 12:
				if (a = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})/gi, c !== -1) {
					let e = 60 * i;
					this.second = Math.floor(e), e = 1e3 * (e - this.second), this.millisecond = Math.floor(e);
				}
				break;
			case r.length === 14:
				if (a = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})/gi, c !== -1) {
					let e = 1e3 * i;
					this.millisecond = Math.floor(e);
				}
				break;
			default: throw Error("Wrong input string for conversion");
		}
		let l = a.exec(r);
		if (l === null) throw Error("Wrong input string for conversion");
		for (let e = 1; e < l.length; e++) switch (e) {
			case 1:
				this.year = parseInt(l[e], 10);
				break;
			case 2:
				this.month = parseInt(l[e], 10);
				break;
			case 3:
				this.day = parseInt(l[e], 10);
				break;
			case 4:
				this.hour = parseInt(l[e], 10) + o;
				break;
			case 5:
				this.minute = parseInt(l[e], 10) + s;
				break;
			case 6:
				this.second = parseInt(l[e], 10);
				break;
			default: throw Error("Wrong input string for conversion");
		}
		if (t === !1) {
			let e = new Date(this.year, this.month, this.day, this.hour, this.minute, this.second, this.millisecond);
			this.year = e.getUTCFullYear(), this.month = e.getUTCMonth(), this.day = e.getUTCDay(), this.hour = e.getUTCHours(), this.minute = e.getUTCMinutes(), this.second = e.getUTCSeconds(), this.millisecond = e.getUTCMilliseconds();
		}
	}
	toString(e = "iso") {
		if (e === "iso") {
			let e = [];
			return e.push(padNumber(this.year, 4)), e.push(padNumber(this.month, 2)), e.push(padNumber(this.day, 2)), e.push(padNumber(this.hour, 2)), e.push(padNumber(this.minute, 2)), e.push(padNumber(this.second, 2)), this.millisecond !== 0 && (e.push("."), e.push(padNumber(this.millisecond, 3).replace(/0+$/, ""))), e.push("Z"), e.join("");
		}
		return super.toString(e);
	}
	toJSON() {
		return {
			...super.toJSON(),
			millisecond: this.millisecond
		};
	}
};
sr = GeneralizedTime, v.GeneralizedTime = sr, GeneralizedTime.NAME = "GeneralizedTime";
var cr, DATE = class extends Utf8String {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 31;
	}
};
cr = DATE, v.DATE = cr, DATE.NAME = "DATE";
var lr, TimeOfDay = class extends Utf8String {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 32;
	}
};
lr = TimeOfDay, v.TimeOfDay = lr, TimeOfDay.NAME = "TimeOfDay";
var ur, DateTime = class extends Utf8String {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 33;
	}
};
ur = DateTime, v.DateTime = ur, DateTime.NAME = "DateTime";
var dr, Duration = class extends Utf8String {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 34;
	}
};
dr = Duration, v.Duration = dr, Duration.NAME = "Duration";
var ei, TIME = class extends Utf8String {
	constructor(e = {}) {
		super(e), this.idBlock.tagClass = 1, this.idBlock.tagNumber = 14;
	}
};
ei = TIME, v.TIME = ei, TIME.NAME = "TIME";
var Any = class {
	constructor({ name: e = "", optional: t = !1 } = {}) {
		this.name = e, this.optional = t;
	}
}, Choice = class extends Any {
	constructor({ value: e = [], ...t } = {}) {
		super(t), this.value = e;
	}
}, Repeated = class extends Any {
	constructor({ value: e = new Any(), local: t = !1, ...n } = {}) {
		super(n), this.value = e, this.local = t;
	}
}, RawData = class {
	get data() {
		return this.dataView.slice().buffer;
	}
	set data(e) {
		this.dataView = s.toUint8Array(e);
	}
	constructor({ data: e = g } = {}) {
		this.dataView = s.toUint8Array(e);
	}
	fromBER(e, t, n) {
		let r = t + n;
		return this.dataView = s.toUint8Array(e).subarray(t, r), r;
	}
	toBER(e) {
		return this.dataView.slice().buffer;
	}
};
function compareSchema(e, t, n) {
	if (n instanceof Choice) {
		for (let r of n.value) if (compareSchema(e, t, r).verified) return {
			verified: !0,
			result: e
		};
		{
			let e = {
				verified: !1,
				result: { error: "Wrong values for Choice type" }
			};
			return n.hasOwnProperty(m) && (e.name = n.name), e;
		}
	}
	if (n instanceof Any) return n.hasOwnProperty(m) && (e[n.name] = t), {
		verified: !0,
		result: e
	};
	if (!(e instanceof Object)) return {
		verified: !1,
		result: { error: "Wrong root object" }
	};
	if (!(t instanceof Object)) return {
		verified: !1,
		result: { error: "Wrong ASN.1 data" }
	};
	if (!(n instanceof Object) || !("idBlock" in n) || !("fromBER" in n.idBlock) || !("toBER" in n.idBlock)) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema" }
	};
	let r = n.idBlock.toBER(!1);
	if (r.byteLength === 0) return {
		verified: !1,
		result: { error: "Error encoding idBlock for ASN.1 schema" }
	};
	if (n.idBlock.fromBER(r, 0, r.byteLength) === -1) return {
		verified: !1,
		result: { error: "Error decoding idBlock for ASN.1 schema" }
	};
	if (n.idBlock.hasOwnProperty("tagClass") === !1) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (n.idBlock.tagClass !== t.idBlock.tagClass) return {
		verified: !1,
		result: e
	};
	if (n.idBlock.hasOwnProperty("tagNumber") === !1) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (n.idBlock.tagNumber !== t.idBlock.tagNumber) return {
		verified: !1,
		result: e
	};
	if (n.idBlock.hasOwnProperty("isConstructed") === !1) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (n.idBlock.isConstructed !== t.idBlock.isConstructed) return {
		verified: !1,
		result: e
	};
	if (!("isHexOnly" in n.idBlock)) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (n.idBlock.isHexOnly !== t.idBlock.isHexOnly) return {
		verified: !1,
		result: e
	};
	if (n.idBlock.isHexOnly) {
		if (!(ne in n.idBlock)) return {
			verified: !1,
			result: { error: "Wrong ASN.1 schema" }
		};
		let r = n.idBlock.valueHexView, i = t.idBlock.valueHexView;
		if (r.length !== i.length) return {
			verified: !1,
			result: e
		};
		for (let t = 0; t < r.length; t++) if (r[t] !== i[1]) return {
			verified: !1,
			result: e
		};
	}
	if (n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && (e[n.name] = t)), n instanceof v.Constructed) {
		let r = 0, i = {
			verified: !1,
			result: { error: "Unknown error" }
		}, a = n.valueBlock.value.length;
		if (a > 0 && n.valueBlock.value[0] instanceof Repeated && (a = t.valueBlock.value.length), a === 0) return {
			verified: !0,
			result: e
		};
		if (t.valueBlock.value.length === 0 && n.valueBlock.value.length !== 0) {
			let t = !0;
			for (let e = 0; e < n.valueBlock.value.length; e++) t &&= n.valueBlock.value[e].optional || !1;
			return t ? {
				verified: !0,
				result: e
			} : (n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && delete e[n.name]), e.error = "Inconsistent object length", {
				verified: !1,
				result: e
			});
		}
		for (let o = 0; o < a; o++) if (o - r >= t.valueBlock.value.length) {
			if (n.valueBlock.value[o].optional === !1) {
				let t = {
					verified: !1,
					result: e
				};
				return e.error = "Inconsistent length between ASN.1 data and schema", n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && (delete e[n.name], t.name = n.name)), t;
			}
		} else if (n.valueBlock.value[0] instanceof Repeated) {
			if (i = compareSchema(e, t.valueBlock.value[o], n.valueBlock.value[0].value), i.verified === !1) {
				if (n.valueBlock.value[0].optional) r++;
				else return n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && delete e[n.name]), i;
			}
			if (m in n.valueBlock.value[0] && n.valueBlock.value[0].name.length > 0) {
				let r = {};
				r = "local" in n.valueBlock.value[0] && n.valueBlock.value[0].local ? t : e, r[n.valueBlock.value[0].name] === void 0 && (r[n.valueBlock.value[0].name] = []), r[n.valueBlock.value[0].name].push(t.valueBlock.value[o]);
			}
		} else if (i = compareSchema(e, t.valueBlock.value[o - r], n.valueBlock.value[o]), i.verified === !1) {
			if (n.valueBlock.value[o].optional) r++;
			else return n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && delete e[n.name]), i;
		}
		if (i.verified === !1) {
			let t = {
				verified: !1,
				result: e
			};
			return n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && (delete e[n.name], t.name = n.name)), t;
		}
		return {
			verified: !0,
			result: e
		};
	}
	if (n.primitiveSchema && ne in t.valueBlock) {
		let r = localFromBER(t.valueBlock.valueHexView);
		if (r.offset === -1) {
			let t = {
				verified: !1,
				result: r.result
			};
			return n.name && (n.name = n.name.replace(/^\s+|\s+$/g, ""), n.name && (delete e[n.name], t.name = n.name)), t;
		}
		return compareSchema(e, r.result, n.primitiveSchema);
	}
	return {
		verified: !0,
		result: e
	};
}
function verifySchema(e, t) {
	if (!(t instanceof Object)) return {
		verified: !1,
		result: { error: "Wrong ASN.1 schema type" }
	};
	let n = localFromBER(s.toUint8Array(e));
	return n.offset === -1 ? {
		verified: !1,
		result: n.result
	} : compareSchema(n.result, n.result, t);
}
(function(e, t) {
	let n = t || y;
	y = n ? {
		...n,
		...e
	} : void 0;
})({
	BitString: BitString$1,
	Integer,
	OctetString: OctetString$1,
	Primitive,
	Constructed,
	Sequence,
	Set: Set$1
}, {
	BaseBlock,
	ViewWriter,
	LocalIdentificationBlock,
	LocalLengthBlock,
	LocalIntegerValueBlock,
	LocalOctetStringValueBlock,
	LocalConstructedValueBlock,
	LocalBitStringValueBlock,
	LocalPrimitiveValueBlock,
	originalBaseBlockToBER: tt,
	originalWriterWrite: ee,
	originalWriterFinal: te,
	originalIdentificationToBER: ae,
	originalLengthToBER: se,
	originalIntegerToBER: an,
	originalOctetStringToBER: en,
	originalBitStringToBER: tn,
	originalConstructedToBER: st,
	originalPrimitiveToBER: nt
}), function(e) {
	it = {
		Integer: e.Integer,
		Null: e.Null,
		Sequence: e.Sequence
	};
}({
	Integer,
	Null,
	Sequence
});
function tagOf(e) {
	return Object.prototype.toString.call(e);
}
function isArrayBufferViewLike(e) {
	if (ArrayBuffer.isView(e)) return !0;
	if (!e || typeof e != "object") return !1;
	let t = e;
	return typeof t.byteOffset == "number" && typeof t.byteLength == "number" && isArrayBufferLike(t.buffer);
}
function isArrayBuffer(e) {
	return tagOf(e) === "[object ArrayBuffer]";
}
function isArrayBufferLike(e) {
	return isArrayBuffer(e) || function(e) {
		return typeof SharedArrayBuffer < "u" && tagOf(e) === "[object SharedArrayBuffer]";
	}(e);
}
function isBufferSource(e) {
	return isArrayBufferLike(e) || function(e) {
		return isArrayBufferViewLike(e);
	}(e);
}
function assertBufferSource(e) {
	if (!isBufferSource(e)) throw TypeError("Expected ArrayBuffer, SharedArrayBuffer, or ArrayBufferView");
}
function toUint8Array(e) {
	return assertBufferSource(e), isArrayBufferLike(e) ? new Uint8Array(e) : new Uint8Array(e.buffer, e.byteOffset, e.byteLength);
}
function toArrayBuffer(e) {
	if (assertBufferSource(e), isArrayBuffer(e)) return e;
	let t = new ArrayBuffer(e.byteLength);
	return new Uint8Array(t).set(toUint8Array(e)), t;
}
// node_modules/@peculiar/utils/build/esm/bytes/equal.js
function equal(e, t, n = {}) {
	let r = toUint8Array(e), i = toUint8Array(t);
	if (!n.constantTime && r.byteLength !== i.byteLength) return !1;
	let a = Math.max(r.byteLength, i.byteLength), o = r.byteLength ^ i.byteLength;
	for (let e = 0; e < a; e++) o |= (r[e] ?? 0) ^ (i[e] ?? 0);
	return o === 0;
}
// node_modules/@peculiar/utils/build/esm/encoding/binary.js
function encode$7(e) {
	let t = toUint8Array(e), n = "";
	for (let e of t) n += String.fromCharCode(e);
	return n;
}
function decode$7(e) {
	let t = new Uint8Array(e.length);
	for (let n = 0; n < e.length; n++) t[n] = e.charCodeAt(n) & 255;
	return t;
}
// node_modules/@peculiar/utils/build/esm/encoding/hex.js
const ti = /^[0-9a-f]$/i, ni = [
	" ",
	"	",
	"\n",
	"\r",
	":",
	"-",
	"."
];
function validateSeparator(e) {
	if (!e) throw TypeError("Hex separators must be non-empty strings");
}
function matchSeparator(e, t, n) {
	for (let r of n) if (e.startsWith(r, t)) return r;
}
function compactForDetection(e) {
	return e.replace(/[^0-9a-f]/gi, "");
}
function detectGroup(e) {
	let t = e.match(/[0-9A-Fa-f]+|[^0-9A-Fa-f]+/g) ?? [];
	if (t.length < 3) return;
	let n = t.filter((e, t) => t % 2 == 0), r = t.filter((e, t) => t % 2 == 1), i = r[0];
	if (!i || r.some((e) => e !== i) || n.some((e) => e.length === 0 || e.length % 2 != 0)) return;
	let a = n[0]?.length ?? 0;
	if (a && !n.slice(0, -1).some((e) => e.length !== a) && !((n[n.length - 1]?.length ?? 0) > a)) return {
		size: a / 2,
		separator: i
	};
}
function detectFormat(e) {
	let t = e.trim(), n = /^0x/i.test(t) ? "0x" : "", r = n ? t.slice(2) : t, i = function(e) {
		let t = /\r\n|\n/.exec(e);
		if (t) return t[0] === "\r\n" ? "\r\n" : "\n";
	}(r), a = r.split(/\r\n|\n/).filter((e) => e.length > 0), o = detectGroup(a[0]?.trim() ?? ""), s = {
		case: function(e) {
			let t = /[A-F]/.test(e), n = /[a-f]/.test(e);
			return t && !n ? "upper" : "lower";
		}(t),
		prefix: n
	};
	if (o && (s.group = o), i && a.length > 1) {
		let e = compactForDetection(a[0] ?? "").length / 2;
		e > 0 && a.slice(0, -1).every((t) => compactForDetection(t).length / 2 === e) && (s.line = {
			bytesPerLine: e,
			separator: i
		});
	}
	return s;
}
function normalizeText(e, t) {
	let n = t.allowPrefix ?? !0, r = [...t.separators === "none" ? [] : !t.separators || t.separators === "common" ? ni : t.separators].sort((e, t) => t.length - e.length);
	for (let e of r) validateSeparator(e);
	let i = e.trim();
	if (/^0x/i.test(i)) {
		if (!n) throw TypeError("Hexadecimal text must not include a 0x prefix");
		i = i.slice(2);
	}
	let a = "", o = !1;
	for (let e = 0; e < i.length;) {
		let n = i[e] ?? "";
		if (ti.test(n)) {
			a += n, o = !1, e += 1;
			continue;
		}
		let s = matchSeparator(i, e, r);
		if (!s) throw TypeError("Input is not valid hexadecimal text");
		if (t.strict && (o || a.length === 0)) throw TypeError("Hexadecimal text contains misplaced separators");
		o = !0, e += s.length;
	}
	if (t.strict && o && a.length > 0) throw TypeError("Hexadecimal text must not end with a separator");
	if (a.length % 2 != 0) {
		if (!t.allowOddLength) throw TypeError("Hexadecimal text must contain an even number of characters");
		a = `0${a}`;
	}
	return a.toLowerCase();
}
function groupPairs(e, t) {
	if (!t) return e.join("");
	if (!Number.isInteger(t.size) || t.size < 1) throw RangeError("Hex group size must be a positive integer");
	let n = [];
	for (let r = 0; r < e.length; r += t.size) n.push(e.slice(r, r + t.size).join(""));
	return n.join(t.separator);
}
function normalize$3(e, t = {}) {
	return normalizeText(e, t);
}
function encode$6(e, t = {}) {
	let n = toUint8Array(e), r = t.case ?? "lower", i = Array.from(n, (e) => {
		let t = e.toString(16).padStart(2, "0");
		return r === "upper" ? t.toUpperCase() : t;
	}), a = "";
	if (t.line) {
		let e = t.line.bytesPerLine;
		if (!Number.isInteger(e) || e < 1) throw RangeError("Hex bytesPerLine must be a positive integer");
		let n = t.line.separator ?? "\n", r = [];
		for (let n = 0; n < i.length; n += e) r.push(groupPairs(i.slice(n, n + e), t.group));
		a = r.join(n);
	} else a = groupPairs(i, t.group);
	return `${t.prefix ?? ""}${a}`;
}
function decode$6(e, t = {}) {
	let n = normalize$3(e, t), r = new Uint8Array(n.length / 2);
	for (let e = 0; e < n.length; e += 2) r[e / 2] = Number.parseInt(n.slice(e, e + 2), 16);
	return r;
}
Object.freeze({}), Object.freeze({ case: "upper" }), Object.freeze({ group: {
	size: 1,
	separator: ":"
} }), Object.freeze({
	case: "upper",
	group: {
		size: 1,
		separator: ":"
	}
}), Object.freeze({ group: {
	size: 4,
	separator: " "
} }), Object.freeze({ prefix: "0x" });
// node_modules/@peculiar/utils/build/esm/encoding/utf16.js
function encode$4(e, t = {}) {
	let n = new ArrayBuffer(e.length * 2), r = new DataView(n);
	for (let n = 0; n < e.length; n++) r.setUint16(n * 2, e.charCodeAt(n), t.littleEndian ?? !1);
	return new Uint8Array(n);
}
function decode$4(e, t = {}) {
	let n = toArrayBuffer(e), r = new DataView(n), i = "";
	for (let e = 0; e < n.byteLength; e += 2) i += String.fromCharCode(r.getUint16(e, t.littleEndian ?? !1));
	return i;
}
// node_modules/@peculiar/utils/build/esm/encoding/base64.js
const ri = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;
function nodeBuffer() {
	return globalThis.Buffer;
}
function normalize$2(e) {
	return e.replace(/[\n\r\t ]/g, "");
}
function is$1(e) {
	if (typeof e != "string") return !1;
	let t = normalize$2(e);
	return t === "" || ri.test(t);
}
function encode$3(e, t) {
	let n = toUint8Array(e), r = nodeBuffer();
	return r ? r.from(n).toString("base64") : btoa(encode$7(n));
}
function decode$3(e, t) {
	let n = normalize$2(e);
	if (!is$1(n)) throw TypeError("Input is not valid Base64 text");
	let r = nodeBuffer();
	return r ? new Uint8Array(r.from(n, "base64")) : decode$7(atob(n));
}
const O = {
	encode: encode$3,
	decode: decode$3,
	is: is$1,
	normalize: normalize$2,
	pad: function(e) {
		let t = e.length % 4;
		return t ? e + "=".repeat(4 - t) : e;
	}
}, ii = /^[A-Za-z0-9_-]*$/;
function normalize$1(e) {
	return e.replace(/[\n\r\t ]/g, "");
}
function is(e) {
	return typeof e == "string" && ii.test(normalize$1(e));
}
// node_modules/@peculiar/utils/build/esm/pem/pem.js
const ai = /^[A-Z0-9][A-Z0-9 ._-]*[A-Z0-9]$/i, oi = /-----BEGIN ([^-]+)-----([\s\S]*?)-----END \1-----/g;
function assertLabel(e) {
	if (!ai.test(e)) throw TypeError(`Invalid PEM label '${e}'`);
}
function wrap(e, t) {
	let n = [];
	for (let r = 0; r < e.length; r += t) n.push(e.slice(r, r + t));
	return n;
}
function parseBody(e) {
	let t = e.trim().replace(/\r\n/g, "\n").split("\n").map((e) => e.trim()).filter(Boolean), n = {}, r = 0;
	for (; r < t.length; r++) {
		let e = t[r], i = e.indexOf(":");
		if (i <= 0) break;
		n[e.slice(0, i).trim()] = e.slice(i + 1).trim();
	}
	return {
		headers: Object.keys(n).length ? n : void 0,
		base64Lines: t.slice(r),
		base64Text: t.slice(r).join("")
	};
}
function detectNewline(e) {
	return /\r\n/.test(e) ? "\r\n" : "\n";
}
function collectBlocks(e, t = {}) {
	let n = [], r = t.label, i;
	for (oi.lastIndex = 0; i = oi.exec(e);) {
		let e = i[1].trim();
		if (r && e !== r) continue;
		assertLabel(e);
		let t = parseBody(i[2]);
		n.push({
			label: e,
			data: O.decode(t.base64Text),
			headers: t.headers,
			lineLength: t.base64Lines[0]?.length ?? 64,
			newline: detectNewline(i[0])
		});
	}
	if (t.strict && n.length === 0) throw TypeError(r ? `No PEM block with label '${r}' was found` : "No PEM blocks were found");
	return n;
}
function encode$1(e, t, n = {}) {
	assertLabel(e);
	let r = n.lineLength ?? 64;
	if (!Number.isInteger(r) || r < 1) throw RangeError("PEM lineLength must be a positive integer");
	let i = n.newline ?? "\n", a = [`-----BEGIN ${e}-----`];
	if (n.headers) {
		for (let [e, t] of Object.entries(n.headers)) a.push(`${e}: ${t}`);
		a.push("");
	}
	return a.push(...wrap(O.encode(t), r)), a.push(`-----END ${e}-----`), `${a.join(i)}${i}`;
}
function decode$1(e, t = {}) {
	return collectBlocks(e, t).map(({ lineLength: e, newline: t, ...n }) => n);
}
// node_modules/@peculiar/utils/build/esm/converters/registry.js
function keyOf(e) {
	return e.trim().toLowerCase();
}
function toError(e) {
	return e instanceof Error ? e : Error(String(e));
}
function removeConverter(e, t, n) {
	for (let t of [n.name, ...n.aliases ?? []]) e.delete(keyOf(t));
	t.delete(keyOf(n.name));
}
function requireCapability(e, t, n) {
	let r = e[n];
	if (typeof r != "function") throw Error(`Converter '${t}' does not support ${n}()`);
	return r;
}
function detectConfidence(e, t, n) {
	let r = keyOf(n.name || e), i = t.trim();
	if (!i) return 0;
	let a = !1;
	n.is && (a = n.is(t));
	let o = !1;
	try {
		n.decode(t), o = !0;
	} catch {
		o = !1;
	}
	if (!a && !o) return 0;
	switch (r) {
		case "pem": return +!!/-----BEGIN [^-]+-----/.test(t);
		case "hex": {
			let e = i.replace(/^0x/i, "").replace(/[\s:.-]/g, "");
			return !e || /[^0-9a-f]/i.test(e) || e.length % 2 != 0 ? 0 : /^0x/i.test(i) || /[:\s.-]/.test(i) ? .95 : /[a-f]/.test(i) || /[A-F]/.test(i) ? .8 : .45;
		}
		case "base64url": return /[-_]/.test(i) ? .95 : /=/.test(i) ? .1 : .6;
		case "base64": return /[+/=]/.test(i) ? .9 : .55;
		case "binary":
		case "utf8":
		case "utf16be":
		case "utf16le": return 0;
		default: return a && o ? .75 : .5;
	}
}
(function(e = []) {
	let t = new Map(), n = new Set(), r = {
		register(e, r = {}) {
			if (!e.name || !keyOf(e.name)) throw TypeError("Converter name is required");
			let i = [...new Set([e.name, ...e.aliases ?? []].map(keyOf))], a = new Set();
			for (let e of i) {
				let n = t.get(e);
				if (n) {
					if (!r.override) throw Error(`Converter '${e}' is already registered`);
					a.add(n);
				}
			}
			for (let e of a) removeConverter(t, n, e);
			for (let n of i) t.set(n, e);
			return n.add(keyOf(e.name)), this;
		},
		unregister(e) {
			let r = t.get(keyOf(e));
			return r ? (removeConverter(t, n, r), !0) : !1;
		},
		has(e) {
			return t.has(keyOf(e));
		},
		get(e) {
			let n = t.get(keyOf(e));
			if (!n) throw Error(`Converter '${e}' is not registered`);
			return n;
		},
		list() {
			return [...n].map((e) => this.get(e));
		},
		encode(e, t, n) {
			return this.get(e).encode(t, n);
		},
		decode(e, t, n) {
			return this.get(e).decode(t, n);
		},
		tryDecode(e, t, n) {
			try {
				return {
					ok: !0,
					bytes: this.decode(e, t, n)
				};
			} catch (e) {
				return {
					ok: !1,
					error: toError(e)
				};
			}
		},
		normalize(e, t, n) {
			let r = this.get(e);
			return requireCapability(r, e, "normalize").call(r, t, n);
		},
		parse(e, t, n) {
			let r = this.get(e);
			return requireCapability(r, e, "parse").call(r, t, n);
		},
		format(e, t, n) {
			let r = this.get(e);
			return requireCapability(r, e, "format").call(r, t, n);
		},
		transcode(e, t) {
			let n = this.decode(t.from, e, t.fromOptions);
			return this.encode(t.to, n, t.toOptions);
		},
		detect(e, t = {}) {
			let n = t.formats?.length ? t.formats.map((e) => String(e)) : this.list().map((e) => e.name).filter((e) => ![
				"binary",
				"utf8",
				"utf16be",
				"utf16le"
			].includes(keyOf(e))), r = new Map();
			for (let t of n) {
				let n = this.get(t), i = detectConfidence(t, e, n);
				if (i <= 0) continue;
				let a = n.name, o = r.get(a);
				(!o || i > o.confidence) && r.set(a, {
					format: a,
					confidence: i
				});
			}
			return [...r.values()].sort((e, t) => t.confidence - e.confidence);
		}
	};
	for (let t of e) r.register(t);
	return r;
})([
	{
		name: "binary",
		aliases: ["latin1"],
		encode: encode$7,
		decode: decode$7,
		is: function(e) {
			return typeof e == "string";
		}
	},
	{
		name: "hex",
		encode: encode$6,
		decode: decode$6,
		format: function(e, t) {
			return encode$6(e, t);
		},
		is: function(e, t = {}) {
			if (typeof e != "string") return !1;
			try {
				return normalize$3(e, t), !0;
			} catch {
				return !1;
			}
		},
		normalize: normalize$3,
		parse: function(e, t = {}) {
			let n = normalize$3(e, t);
			return {
				bytes: decode$6(n),
				format: detectFormat(e),
				normalized: n
			};
		}
	},
	{
		name: "base64",
		aliases: ["b64"],
		encode: encode$3,
		decode: decode$3,
		is: is$1,
		normalize: normalize$2
	},
	{
		name: "base64url",
		aliases: ["base64-url", "b64url"],
		encode: function(e, t) {
			return O.encode(e).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/g, "");
		},
		decode: function(e, t) {
			let n = normalize$1(e);
			if (!is(n)) throw TypeError("Input is not valid Base64Url text");
			return O.decode(O.pad(n.replace(/-/g, "+").replace(/_/g, "/")));
		},
		is,
		normalize: normalize$1
	},
	{
		name: "utf8",
		aliases: ["utf-8"],
		encode: (e) => function(e) {
			return new TextDecoder("utf-8", { fatal: !1 }).decode(toUint8Array(e));
		}(e),
		decode: (e) => function(e) {
			return new TextEncoder().encode(e);
		}(e),
		is: (e) => typeof e == "string"
	},
	{
		name: "utf16be",
		aliases: [
			"utf16",
			"utf-16",
			"utf-16be"
		],
		encode: (e) => decode$4(e),
		decode: (e) => encode$4(e),
		is: (e) => typeof e == "string"
	},
	{
		name: "utf16le",
		aliases: [
			"utf-16le",
			"ucs2",
			"usc2"
		],
		encode: (e) => decode$4(e, { littleEndian: !0 }),
		decode: (e) => encode$4(e, { littleEndian: !0 }),
		is: (e) => typeof e == "string"
	},
	{
		name: "pem",
		encode: (e, t) => {
			if (!t?.label) throw TypeError("PEM label is required");
			return encode$1(t.label, e, t);
		},
		decode: (e, t) => function(e, t) {
			let [n] = decode$1(e, {
				label: t,
				strict: !0
			});
			return n.data;
		}(e, t?.label),
		format: function(e, t) {
			return encode$1(t.label, e, t);
		},
		is: (e) => typeof e == "string" && /-----BEGIN [^-]+-----/.test(e),
		parse: function(e, t = {}) {
			let [n] = collectBlocks(e, {
				...t,
				strict: !0
			}), r = {
				label: n.label,
				headers: n.headers,
				lineLength: n.lineLength,
				newline: n.newline
			};
			return {
				bytes: n.data,
				format: r,
				normalized: encode$1(n.label, n.data, r)
			};
		}
	}
]);
// node_modules/@peculiar/asn1-schema/build/es2015/enums.js
var k;
{
	let e = k ||= {};
	e[e.Sequence = 0] = "Sequence", e[e.Set = 1] = "Set", e[e.Choice = 2] = "Choice";
}
var A;
{
	let e = A ||= {};
	e[e.Any = 1] = "Any", e[e.Boolean = 2] = "Boolean", e[e.OctetString = 3] = "OctetString", e[e.BitString = 4] = "BitString", e[e.Integer = 5] = "Integer", e[e.Enumerated = 6] = "Enumerated", e[e.ObjectIdentifier = 7] = "ObjectIdentifier", e[e.Utf8String = 8] = "Utf8String", e[e.BmpString = 9] = "BmpString", e[e.UniversalString = 10] = "UniversalString", e[e.NumericString = 11] = "NumericString", e[e.PrintableString = 12] = "PrintableString", e[e.TeletexString = 13] = "TeletexString", e[e.VideotexString = 14] = "VideotexString", e[e.IA5String = 15] = "IA5String", e[e.GraphicString = 16] = "GraphicString", e[e.VisibleString = 17] = "VisibleString", e[e.GeneralString = 18] = "GeneralString", e[e.CharacterString = 19] = "CharacterString", e[e.UTCTime = 20] = "UTCTime", e[e.GeneralizedTime = 21] = "GeneralizedTime", e[e.DATE = 22] = "DATE", e[e.TimeOfDay = 23] = "TimeOfDay", e[e.DateTime = 24] = "DateTime", e[e.Duration = 25] = "Duration", e[e.TIME = 26] = "TIME", e[e.Null = 27] = "Null", e[e.RelativeObjectIdentifier = 28] = "RelativeObjectIdentifier";
}
// node_modules/@peculiar/asn1-schema/build/es2015/types/bit_string.js
var BitString = class {
	unusedBits = 0;
	value = new ArrayBuffer(0);
	constructor(e, t = 0) {
		if (e) {
			if (typeof e == "number") this.fromNumber(e);
			else if (isBufferSource(e)) this.unusedBits = t, this.value = toArrayBuffer(e);
			else throw TypeError("Unsupported type of 'params' argument for BitString");
		}
	}
	fromASN(e) {
		if (!(e instanceof BitString$1)) throw TypeError("Argument 'asn' is not instance of ASN.1 BitString");
		return this.unusedBits = e.valueBlock.unusedBits, this.value = toArrayBuffer(e.valueBlock.valueHex), this;
	}
	toASN() {
		return new BitString$1({
			unusedBits: this.unusedBits,
			valueHex: this.value
		});
	}
	toSchema(e) {
		return new BitString$1({ name: e });
	}
	toNumber() {
		let e = "", t = new Uint8Array(this.value);
		for (let n of t) e += n.toString(2).padStart(8, "0");
		return e = e.split("").reverse().join(""), this.unusedBits && (e = e.slice(this.unusedBits).padStart(this.unusedBits, "0")), parseInt(e, 2);
	}
	fromNumber(e) {
		let t = e.toString(2), n = t.length + 7 >> 3;
		this.unusedBits = (n << 3) - t.length;
		let r = new Uint8Array(n);
		t = t.padStart(n << 3, "0").split("").reverse().join("");
		let i = 0;
		for (; i < n;) r[i] = parseInt(t.slice(i << 3, (i << 3) + 8), 2), i++;
		this.value = r.buffer;
	}
}, OctetString = class {
	buffer;
	get byteLength() {
		return this.buffer.byteLength;
	}
	get byteOffset() {
		return 0;
	}
	constructor(e) {
		this.buffer = typeof e == "number" ? new ArrayBuffer(e) : isBufferSource(e) ? toArrayBuffer(e) : Array.isArray(e) ? new Uint8Array(e).buffer : new ArrayBuffer(0);
	}
	fromASN(e) {
		if (!(e instanceof OctetString$1)) throw TypeError("Argument 'asn' is not instance of ASN.1 OctetString");
		return this.buffer = toArrayBuffer(e.valueBlock.valueHex), this;
	}
	toASN() {
		return new OctetString$1({ valueHex: this.buffer });
	}
	toSchema(e) {
		return new OctetString$1({ name: e });
	}
};
// node_modules/@peculiar/asn1-schema/build/es2015/converters.js
const si = {
	fromASN: (e) => e instanceof Null ? null : toArrayBuffer(e.valueBeforeDecodeView),
	toASN: (e) => {
		if (e === null) return new Null();
		let t = fromBER(e, {
			maxDepth: 1e400,
			maxNodes: 1e400,
			maxContentLength: 1e400
		});
		if (t.result.error) throw Error(t.result.error);
		return t.result;
	}
}, ci = {
	fromASN: (e) => e.valueBlock.valueHexView.byteLength >= 4 ? e.valueBlock.toString() : e.valueBlock.valueDec,
	toASN: (e) => new Integer({ value: +e })
}, li = {
	fromASN: (e) => e.valueBlock.valueDec,
	toASN: (e) => new Enumerated({ value: e })
}, j = {
	fromASN: (e) => toArrayBuffer(e.valueBlock.valueHexView),
	toASN: (e) => new Integer({ valueHex: e })
}, ui = {
	fromASN: (e) => toArrayBuffer(e.valueBlock.valueHexView),
	toASN: (e) => new BitString$1({ valueHex: e })
}, di = {
	fromASN: (e) => e.valueBlock.toString(),
	toASN: (e) => new ObjectIdentifier({ value: e })
}, ea = {
	fromASN: (e) => e.valueBlock.toString(),
	toASN: (e) => new RelativeObjectIdentifier({ value: e })
}, ta = {
	fromASN: (e) => e.valueBlock.value,
	toASN: (e) => new Boolean$1({ value: e })
}, M = {
	fromASN: (e) => toArrayBuffer(e.valueBlock.valueHexView),
	toASN: (e) => new OctetString$1({ valueHex: e })
};
function createStringConverter(e) {
	return {
		fromASN: (e) => e.valueBlock.value,
		toASN: (t) => new e({ value: t })
	};
}
const na = createStringConverter(Utf8String), ra = createStringConverter(BmpString), ia = createStringConverter(UniversalString), aa = createStringConverter(NumericString), oa = createStringConverter(PrintableString), sa = createStringConverter(TeletexString), ca = createStringConverter(VideotexString), la = createStringConverter(IA5String), ua = createStringConverter(GraphicString), da = createStringConverter(VisibleString), eo = createStringConverter(GeneralString), to = createStringConverter(CharacterString), no = {
	fromASN: (e) => e.toDate(),
	toASN: (e) => new UTCTime({ valueDate: e })
}, ro = {
	fromASN: (e) => e.toDate(),
	toASN: (e) => new GeneralizedTime({ valueDate: e })
}, io = {
	fromASN: () => null,
	toASN: () => new Null()
};
function defaultConverter(e) {
	switch (e) {
		case A.Any: return si;
		case A.BitString: return ui;
		case A.BmpString: return ra;
		case A.Boolean: return ta;
		case A.CharacterString: return to;
		case A.Enumerated: return li;
		case A.GeneralString: return eo;
		case A.GeneralizedTime: return ro;
		case A.GraphicString: return ua;
		case A.IA5String: return la;
		case A.Integer: return ci;
		case A.Null: return io;
		case A.NumericString: return aa;
		case A.ObjectIdentifier: return di;
		case A.RelativeObjectIdentifier: return ea;
		case A.OctetString: return M;
		case A.PrintableString: return oa;
		case A.TeletexString: return sa;
		case A.UTCTime: return no;
		case A.UniversalString: return ia;
		case A.Utf8String: return na;
		case A.VideotexString: return ca;
		case A.VisibleString: return da;
		default: return null;
	}
}
// node_modules/@peculiar/asn1-schema/build/es2015/helper.js
function isConvertible(e) {
	return typeof e == "function" && e.prototype ? e.prototype.toASN && e.prototype.fromASN ? !0 : isConvertible(e.prototype) : !!(e && typeof e == "object" && "toASN" in e && "fromASN" in e);
}
function isTypeOfArray(e) {
	if (e) {
		let t = Object.getPrototypeOf(e);
		return t?.prototype?.constructor === Array || isTypeOfArray(t);
	}
	return !1;
}
function isArrayEqual(e, t) {
	if (!(e && t) || e.byteLength !== t.byteLength) return !1;
	let n = new Uint8Array(e), r = new Uint8Array(t);
	for (let t = 0; t < e.byteLength; t++) if (n[t] !== r[t]) return !1;
	return !0;
}
// node_modules/@peculiar/asn1-schema/build/es2015/storage.js
const N = new class {
	items = new WeakMap();
	has(e) {
		return this.items.has(e);
	}
	get(e, t = !1) {
		let n = this.items.get(e);
		if (!n) throw Error(`Cannot get schema for '${e.prototype.constructor.name}' target`);
		if (t && !n.schema) throw Error(`Schema '${e.prototype.constructor.name}' doesn't contain ASN.1 schema. Call 'AsnSchemaStorage.cache'.`);
		return n;
	}
	cache(e) {
		let t = this.get(e);
		t.schema ||= this.create(e, !0);
	}
	createDefault(e) {
		let t = {
			type: k.Sequence,
			items: {}
		}, n = this.findParentSchema(e);
		return n && (Object.assign(t, n), t.items = Object.assign({}, t.items, n.items)), t;
	}
	create(e, t) {
		let n = this.items.get(e) || this.createDefault(e), r = [];
		for (let e in n.items) {
			let i = n.items[e], a = t ? e : "", o;
			if (typeof i.type == "number") {
				let e = A[i.type], t = p[e];
				if (!t) throw Error(`Cannot get ASN1 class by name '${e}'`);
				o = new t({ name: a });
			} else isConvertible(i.type) ? o = new i.type().toSchema(a) : i.optional ? this.get(i.type).type === k.Choice ? o = new Any({ name: a }) : (o = this.create(i.type, !1), o.name = a) : o = new Any({ name: a });
			let s = !!i.optional || i.defaultValue !== void 0;
			if (i.repeated && (o.name = "", o = new (i.repeated === "set" ? Set$1 : Sequence)({
				name: "",
				value: [new Repeated({
					name: a,
					value: o
				})]
			})), i.context !== null && i.context !== void 0) {
				if (i.implicit) {
					if (typeof i.type == "number" || isConvertible(i.type)) {
						let e = i.repeated ? Constructed : Primitive;
						r.push(new e({
							name: a,
							optional: s,
							idBlock: {
								tagClass: 3,
								tagNumber: i.context
							}
						}));
					} else {
						this.cache(i.type);
						let e = !!i.repeated, t = e ? o : this.get(i.type, !0).schema;
						t = "valueBlock" in t ? t.valueBlock.value : t.value, r.push(new Constructed({
							name: e ? "" : a,
							optional: s,
							idBlock: {
								tagClass: 3,
								tagNumber: i.context
							},
							value: t
						}));
					}
				} else r.push(new Constructed({
					optional: s,
					idBlock: {
						tagClass: 3,
						tagNumber: i.context
					},
					value: [o]
				}));
			} else o.optional = s, r.push(o);
		}
		switch (n.type) {
			case k.Sequence: return new Sequence({
				value: r,
				name: ""
			});
			case k.Set: return new Set$1({
				value: r,
				name: ""
			});
			case k.Choice: return new Choice({
				value: r,
				name: ""
			});
			default: throw Error("Unsupported ASN1 type in use");
		}
	}
	set(e, t) {
		return this.items.set(e, t), this;
	}
	findParentSchema(e) {
		let t = Object.getPrototypeOf(e);
		return t ? this.items.get(t) || this.findParentSchema(t) : null;
	}
}(), AsnType = (e) => (t) => {
	let n;
	N.has(t) ? n = N.get(t) : (n = N.createDefault(t), N.set(t, n)), Object.assign(n, e);
}, AsnProp = (e) => (t, n) => {
	let r;
	N.has(t.constructor) ? r = N.get(t.constructor) : (r = N.createDefault(t.constructor), N.set(t.constructor, r));
	let i = Object.assign({}, e);
	if (typeof i.type == "number" && !i.converter) {
		let r = defaultConverter(e.type);
		if (!r) throw Error(`Cannot get default converter for property '${n}' of ${t.constructor.name}`);
		i.converter = r;
	}
	i.raw = e.raw, r.items[n] = i;
};
// node_modules/@peculiar/asn1-schema/build/es2015/errors/schema_validation.js
var AsnSchemaValidationError = class extends Error {
	schemas = [];
}, AsnParser = class {
	static parse(e, t, n) {
		let r = fromBER(toArrayBuffer(e), n?.berOptions);
		if (r.result.error) throw Error(r.result.error);
		return this.fromASN(r.result, t, n);
	}
	static fromASN(e, t, n) {
		try {
			if (isConvertible(t)) return new t().fromASN(e);
			let r = N.get(t);
			N.cache(t);
			let i = r.schema, a = this.handleChoiceTypes(e, r, t, i, n);
			if (a?.result) return a.result;
			a?.targetSchema && (i = a.targetSchema);
			let o = this.handleSequenceTypes(e, r, t, i), s = new t();
			return isTypeOfArray(t) ? this.handleArrayTypes(e, r, t, n) : (this.processSchemaItems(r, o, s, n), s);
		} catch (e) {
			throw e instanceof AsnSchemaValidationError && e.schemas.push(t.name), e;
		}
	}
	static handleChoiceTypes(e, t, n, r, i) {
		if (e.constructor === Constructed && t.type === k.Choice && e.idBlock.tagClass === 3) for (let r in t.items) {
			let a = t.items[r];
			if (a.context === e.idBlock.tagNumber && a.implicit && typeof a.type == "function" && N.has(a.type)) {
				let t = N.get(a.type);
				if (t && t.type === k.Sequence) {
					let t = new Sequence();
					if ("value" in e.valueBlock && Array.isArray(e.valueBlock.value) && "value" in t.valueBlock) {
						t.valueBlock.value = e.valueBlock.value;
						let o = this.fromASN(t, a.type, i), s = new n();
						return s[r] = o, { result: s };
					}
				}
			}
		}
		else if (e.constructor === Constructed && t.type !== k.Choice) {
			let n = new Constructed({
				idBlock: {
					tagClass: 3,
					tagNumber: e.idBlock.tagNumber
				},
				value: t.schema.valueBlock.value
			});
			for (let n in t.items) delete e[n];
			return { targetSchema: n };
		}
		return null;
	}
	static handleSequenceTypes(e, t, n, r) {
		if (t.type === k.Sequence) {
			let t = compareSchema({}, e, r);
			if (!t.verified) throw new AsnSchemaValidationError(`Data does not match to ${n.name} ASN1 schema.${t.result.error ? ` ${t.result.error}` : ""}`);
			return t;
		}
		{
			let t = compareSchema({}, e, r);
			if (!t.verified) throw new AsnSchemaValidationError(`Data does not match to ${n.name} ASN1 schema.${t.result.error ? ` ${t.result.error}` : ""}`);
			return t;
		}
	}
	static processRepeatedField(e, t, n) {
		let r = e.slice(t);
		if (r.length === 1 && r[0].constructor.name === "Sequence") {
			let e = r[0];
			e.valueBlock && e.valueBlock.value && Array.isArray(e.valueBlock.value) && (r = e.valueBlock.value);
		}
		if (typeof n.type == "number") {
			let e = defaultConverter(n.type);
			if (!e) throw Error(`No converter for ASN.1 type ${n.type}`);
			return r.filter((e) => e && e.valueBlock).map((t) => {
				try {
					return e.fromASN(t);
				} catch {}
			}).filter((e) => e !== void 0);
		}
		return r.filter((e) => e && e.valueBlock).map((e) => {
			try {
				return this.fromASN(e, n.type);
			} catch {}
		}).filter((e) => e !== void 0);
	}
	static processPrimitiveField(e, t) {
		let n = defaultConverter(t.type);
		if (!n) throw Error(`No converter for ASN.1 type ${t.type}`);
		return n.fromASN(e);
	}
	static isOptionalChoiceField(e) {
		return e.optional && typeof e.type == "function" && N.has(e.type) && N.get(e.type).type === k.Choice;
	}
	static processOptionalChoiceField(e, t) {
		try {
			return {
				processed: !0,
				value: this.fromASN(e, t.type)
			};
		} catch (e) {
			if (e instanceof AsnSchemaValidationError && /Wrong values for Choice type/.test(e.message)) return { processed: !1 };
			throw e;
		}
	}
	static handleArrayTypes(e, t, n, r) {
		if (!("value" in e.valueBlock && Array.isArray(e.valueBlock.value))) throw Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");
		let i = t.itemType;
		if (typeof i == "number") {
			let t = defaultConverter(i);
			if (!t) throw Error(`Cannot get default converter for array item of ${n.name} ASN1 schema`);
			return n.from(e.valueBlock.value, (e) => t.fromASN(e));
		}
		return n.from(e.valueBlock.value, (e) => this.fromASN(e, i, r));
	}
	static processSchemaItems(e, t, n, r) {
		for (let i in e.items) {
			let a = t.result[i];
			if (!a) continue;
			let o = e.items[i], s = o.type, c;
			(c = typeof s == "number" || isConvertible(s) ? this.processPrimitiveSchemaItem(a, o, s, r) : this.processComplexSchemaItem(a, o, s, r)) && typeof c == "object" && "value" in c && "raw" in c ? (n[i] = c.value, n[`${i}Raw`] = c.raw) : n[i] = c;
		}
	}
	static processPrimitiveSchemaItem(e, t, n, r) {
		let i = t.converter ?? (isConvertible(n) ? new n() : null);
		if (!i) throw Error("Converter is empty");
		return t.repeated ? this.processRepeatedPrimitiveItem(e, t, i, r) : this.processSinglePrimitiveItem(e, t, n, i, r);
	}
	static processRepeatedPrimitiveItem(e, t, n, r) {
		if (t.implicit) {
			let i = new (t.repeated === "sequence" ? Sequence : Set$1)();
			i.valueBlock = e.valueBlock;
			let a = fromBER(i.toBER(!1), r?.berOptions);
			if (a.offset === -1) throw Error(`Cannot parse the child item. ${a.result.error}`);
			if (!("value" in a.result.valueBlock && Array.isArray(a.result.valueBlock.value))) throw Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");
			let o = a.result.valueBlock.value;
			return Array.from(o, (e) => n.fromASN(e));
		}
		return Array.from(e, (e) => n.fromASN(e));
	}
	static processSinglePrimitiveItem(e, t, n, r, i) {
		let a = e;
		if (t.implicit) {
			let e;
			if (isConvertible(n)) e = new n().toSchema("");
			else {
				let t = A[n], r = p[t];
				if (!r) throw Error(`Cannot get '${t}' class from asn1js module`);
				e = new r();
			}
			e.valueBlock = a.valueBlock, a = fromBER(e.toBER(!1), i?.berOptions).result;
		}
		return r.fromASN(a);
	}
	static processComplexSchemaItem(e, t, n, r) {
		if (t.repeated) {
			if (!Array.isArray(e)) throw Error("Cannot get list of items from the ASN.1 parsed value. ASN.1 value should be iterable.");
			return Array.from(e, (e) => this.fromASN(e, n, r));
		}
		{
			let i = this.handleImplicitTagging(e, t, n);
			if (this.isOptionalChoiceField(t)) try {
				return this.fromASN(i, n, r);
			} catch (e) {
				if (e instanceof AsnSchemaValidationError && /Wrong values for Choice type/.test(e.message)) return;
				throw e;
			}
			{
				let a = this.fromASN(i, n, r);
				return t.raw ? {
					value: a,
					raw: e.valueBeforeDecodeView
				} : a;
			}
		}
	}
	static handleImplicitTagging(e, t, n) {
		if (t.implicit && typeof t.context == "number") {
			let t = N.get(n);
			if (t.type === k.Sequence) {
				let t = new Sequence();
				if ("value" in e.valueBlock && Array.isArray(e.valueBlock.value) && "value" in t.valueBlock) return t.valueBlock.value = e.valueBlock.value, t;
			} else if (t.type === k.Set) {
				let t = new Set$1();
				if ("value" in e.valueBlock && Array.isArray(e.valueBlock.value) && "value" in t.valueBlock) return t.valueBlock.value = e.valueBlock.value, t;
			}
		}
		return e;
	}
}, ao = class AsnSerializer {
	static serialize(e) {
		return e instanceof BaseBlock ? e.toBER(!1) : this.toASN(e).toBER(!1);
	}
	static toASN(e) {
		if (e && typeof e == "object" && isConvertible(e)) return e.toASN();
		if (!(e && typeof e == "object")) throw TypeError("Parameter 1 should be type of Object.");
		let t = e.constructor, n = N.get(t);
		N.cache(t);
		let r = [], i;
		if (n.itemType) {
			if (!Array.isArray(e)) throw TypeError("Parameter 1 should be type of Array.");
			if (typeof n.itemType == "number") {
				let i = defaultConverter(n.itemType);
				if (!i) throw Error(`Cannot get default converter for array item of ${t.name} ASN1 schema`);
				r = e.map((e) => i.toASN(e));
			} else r = e.map((e) => this.toAsnItem({ type: n.itemType }, "[]", t, e));
		} else for (let i in n.items) {
			let a = n.items[i], o = e[i];
			if (o === void 0 || a.defaultValue === o || typeof a.defaultValue == "object" && typeof o == "object" && isArrayEqual(this.serialize(a.defaultValue), this.serialize(o))) continue;
			let s = AsnSerializer.toAsnItem(a, i, t, o);
			if (typeof a.context == "number") {
				if (a.implicit) {
					if (!a.repeated && (typeof a.type == "number" || isConvertible(a.type))) {
						let e = {};
						e.valueHex = s instanceof Null ? toArrayBuffer(s.valueBeforeDecodeView) : s.valueBlock.toBER(), r.push(new Primitive({
							optional: a.optional,
							idBlock: {
								tagClass: 3,
								tagNumber: a.context
							},
							...e
						}));
					} else r.push(new Constructed({
						optional: a.optional,
						idBlock: {
							tagClass: 3,
							tagNumber: a.context
						},
						value: s.valueBlock.value
					}));
				} else r.push(new Constructed({
					optional: a.optional,
					idBlock: {
						tagClass: 3,
						tagNumber: a.context
					},
					value: [s]
				}));
			} else a.repeated ? r = r.concat(s) : r.push(s);
		}
		switch (n.type) {
			case k.Sequence:
				i = new Sequence({ value: r });
				break;
			case k.Set:
				i = new Set$1({ value: r });
				break;
			case k.Choice:
				if (!r[0]) throw Error(`Schema '${t.name}' has wrong data. Choice cannot be empty.`);
				i = r[0];
		}
		return i;
	}
	static toAsnItem(e, t, n, r) {
		let i;
		if (typeof e.type == "number") {
			let a = e.converter;
			if (!a) throw Error(`Property '${t}' doesn't have converter for type ${A[e.type]} in schema '${n.name}'`);
			if (e.repeated) {
				if (!Array.isArray(r)) throw TypeError("Parameter 'objProp' should be type of Array.");
				let t = Array.from(r, (e) => a.toASN(e));
				i = new (e.repeated === "sequence" ? Sequence : Set$1)({ value: t });
			} else i = a.toASN(r);
		} else if (e.repeated) {
			if (!Array.isArray(r)) throw TypeError("Parameter 'objProp' should be type of Array.");
			let t = Array.from(r, (e) => this.toASN(e));
			i = new (e.repeated === "sequence" ? Sequence : Set$1)({ value: t });
		} else i = this.toASN(r);
		return i;
	}
}, AsnArray = class extends Array {
	constructor(e = []) {
		if (typeof e == "number") super(e);
		else {
			super();
			for (let t of e) this.push(t);
		}
	}
}, P = class AsnConvert {
	static serialize(e) {
		return ao.serialize(e);
	}
	static parse(e, t, n) {
		return AsnParser.parse(e, t, n);
	}
	static toString(e, t) {
		let n = fromBER(isBufferSource(e) ? toArrayBuffer(e) : AsnConvert.serialize(e), t?.berOptions);
		if (n.offset === -1) throw Error(`Cannot decode ASN.1 data. ${n.result.error}`);
		return n.result.toString();
	}
};
// node_modules/tslib/tslib.es6.mjs
function __decorate(e, t, n, r) {
	var i = arguments.length, a = i < 3 ? t : r === null ? r = Object.getOwnPropertyDescriptor(t, n) : r, o;
	if (typeof Reflect == "object" && typeof Reflect.decorate == "function") a = Reflect.decorate(e, t, n, r);
	else for (var s = e.length - 1; s >= 0; s--) (o = e[s]) && (a = (i < 3 ? o(a) : i > 3 ? o(t, n, a) : o(t, n)) || a);
	return i > 3 && a && Object.defineProperty(t, n, a), a;
}
// node_modules/@peculiar/asn1-x509/build/es2015/ip_converter.js
var IpConverter = class {
	static isIPv4(e) {
		return /^(\d{1,3}\.){3}\d{1,3}$/.test(e);
	}
	static parseIPv4(e) {
		let t = e.split(".");
		if (t.length !== 4) throw Error("Invalid IPv4 address");
		return t.map((e) => {
			let t = parseInt(e, 10);
			if (isNaN(t) || t < 0 || t > 255) throw Error("Invalid IPv4 address part");
			return t;
		});
	}
	static parseIPv6(e) {
		let t = this.expandIPv6(e).split(":");
		if (t.length !== 8) throw Error("Invalid IPv6 address");
		return t.reduce((e, t) => {
			let n = parseInt(t, 16);
			if (isNaN(n) || n < 0 || n > 65535) throw Error("Invalid IPv6 address part");
			return e.push(n >> 8 & 255), e.push(n & 255), e;
		}, []);
	}
	static expandIPv6(e) {
		if (!e.includes("::")) return e;
		let t = e.split("::");
		if (t.length > 2) throw Error("Invalid IPv6 address");
		let n = t[0] ? t[0].split(":") : [], r = t[1] ? t[1].split(":") : [], i = 8 - (n.length + r.length);
		if (i < 0) throw Error("Invalid IPv6 address");
		return [
			...n,
			...Array(i).fill("0"),
			...r
		].join(":");
	}
	static formatIPv6(e) {
		let t = [];
		for (let n = 0; n < 16; n += 2) t.push((e[n] << 8 | e[n + 1]).toString(16));
		return this.compressIPv6(t.join(":"));
	}
	static compressIPv6(e) {
		let t = e.split(":"), n = -1, r = 0, i = -1, a = 0;
		for (let e = 0; e < t.length; e++) t[e] === "0" ? (i === -1 && (i = e), a++) : (a > r && (n = i, r = a), i = -1, a = 0);
		return a > r && (n = i, r = a), r > 1 ? `${t.slice(0, n).join(":")}::${t.slice(n + r).join(":")}` : e;
	}
	static parseCIDR(e) {
		let [t, n] = e.split("/"), r = parseInt(n, 10);
		if (this.isIPv4(t)) {
			if (r < 0 || r > 32) throw Error("Invalid IPv4 prefix length");
			return [this.parseIPv4(t), r];
		}
		if (r < 0 || r > 128) throw Error("Invalid IPv6 prefix length");
		return [this.parseIPv6(t), r];
	}
	static decodeIP(e) {
		if (e.length === 64 && parseInt(e, 16) === 0) return "::/0";
		if (e.length !== 16) return e;
		let t = parseInt(e.slice(8), 16).toString(2).split("").reduce((e, t) => e + +t, 0), n = e.slice(0, 8).replace(/(.{2})/g, (e) => `${parseInt(e, 16)}.`);
		return n = n.slice(0, -1), `${n}/${t}`;
	}
	static toString(e) {
		let t = new Uint8Array(e);
		if (t.length === 4) return Array.from(t).join(".");
		if (t.length === 16) return this.formatIPv6(t);
		if (t.length === 8 || t.length === 32) {
			let e = t.length / 2, n = t.slice(0, e), r = t.slice(e);
			if (t.every((e) => e === 0)) return t.length === 8 ? "0.0.0.0/0" : "::/0";
			let i = r.reduce((e, t) => e + (t.toString(2).match(/1/g) || []).length, 0);
			return t.length === 8 ? `${Array.from(n).join(".")}/${i}` : `${this.formatIPv6(n)}/${i}`;
		}
		return this.decodeIP(encode$6(e));
	}
	static fromString(e) {
		if (e.includes("/")) {
			let [t, n] = this.parseCIDR(e), r = new Uint8Array(t.length), i = n;
			for (let e = 0; e < r.length; e++) i >= 8 ? (r[e] = 255, i -= 8) : i > 0 && (r[e] = 255 << 8 - i, i = 0);
			let a = new Uint8Array(t.length * 2);
			return a.set(t, 0), a.set(r, t.length), a.buffer;
		}
		let t = this.isIPv4(e) ? this.parseIPv4(e) : this.parseIPv6(e);
		return new Uint8Array(t).buffer;
	}
}, RelativeDistinguishedName_1, RDNSequence_1, Name_1;
let DirectoryString = class {
	teletexString;
	printableString;
	universalString;
	utf8String;
	bmpString;
	constructor(e = {}) {
		Object.assign(this, e);
	}
	toString() {
		return this.bmpString || this.printableString || this.teletexString || this.universalString || this.utf8String || "";
	}
};
__decorate([AsnProp({ type: A.TeletexString })], DirectoryString.prototype, "teletexString", void 0), __decorate([AsnProp({ type: A.PrintableString })], DirectoryString.prototype, "printableString", void 0), __decorate([AsnProp({ type: A.UniversalString })], DirectoryString.prototype, "universalString", void 0), __decorate([AsnProp({ type: A.Utf8String })], DirectoryString.prototype, "utf8String", void 0), __decorate([AsnProp({ type: A.BmpString })], DirectoryString.prototype, "bmpString", void 0), DirectoryString = __decorate([AsnType({ type: k.Choice })], DirectoryString);
let AttributeValue = class extends DirectoryString {
	ia5String;
	anyValue;
	constructor(e = {}) {
		super(e), Object.assign(this, e);
	}
	toString() {
		return this.ia5String || (this.anyValue ? encode$6(this.anyValue) : super.toString());
	}
};
__decorate([AsnProp({ type: A.IA5String })], AttributeValue.prototype, "ia5String", void 0), __decorate([AsnProp({ type: A.Any })], AttributeValue.prototype, "anyValue", void 0), AttributeValue = __decorate([AsnType({ type: k.Choice })], AttributeValue);
var AttributeTypeAndValue = class {
	type = "";
	value = new AttributeValue();
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], AttributeTypeAndValue.prototype, "type", void 0), __decorate([AsnProp({ type: AttributeValue })], AttributeTypeAndValue.prototype, "value", void 0);
let F = RelativeDistinguishedName_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, RelativeDistinguishedName_1.prototype);
	}
};
F = RelativeDistinguishedName_1 = __decorate([AsnType({
	type: k.Set,
	itemType: AttributeTypeAndValue
})], F);
let I = RDNSequence_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, RDNSequence_1.prototype);
	}
};
I = RDNSequence_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: F
})], I);
let L = Name_1 = class extends I {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, Name_1.prototype);
	}
};
L = Name_1 = __decorate([AsnType({ type: k.Sequence })], L);
// node_modules/@peculiar/asn1-x509/build/es2015/general_name.js
const oo = {
	fromASN: (e) => IpConverter.toString(M.fromASN(e)),
	toASN: (e) => M.toASN(IpConverter.fromString(e))
};
var OtherName = class {
	typeId = "";
	value = new ArrayBuffer(0);
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], OtherName.prototype, "typeId", void 0), __decorate([AsnProp({
	type: A.Any,
	context: 0
})], OtherName.prototype, "value", void 0);
var EDIPartyName = class {
	nameAssigner;
	partyName = new DirectoryString();
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: DirectoryString,
	optional: !0,
	context: 0,
	implicit: !0
})], EDIPartyName.prototype, "nameAssigner", void 0), __decorate([AsnProp({
	type: DirectoryString,
	context: 1,
	implicit: !0
})], EDIPartyName.prototype, "partyName", void 0);
let GeneralName = class {
	otherName;
	rfc822Name;
	dNSName;
	x400Address;
	directoryName;
	ediPartyName;
	uniformResourceIdentifier;
	iPAddress;
	registeredID;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: OtherName,
	context: 0,
	implicit: !0
})], GeneralName.prototype, "otherName", void 0), __decorate([AsnProp({
	type: A.IA5String,
	context: 1,
	implicit: !0
})], GeneralName.prototype, "rfc822Name", void 0), __decorate([AsnProp({
	type: A.IA5String,
	context: 2,
	implicit: !0
})], GeneralName.prototype, "dNSName", void 0), __decorate([AsnProp({
	type: A.Any,
	context: 3,
	implicit: !0
})], GeneralName.prototype, "x400Address", void 0), __decorate([AsnProp({
	type: L,
	context: 4,
	implicit: !1
})], GeneralName.prototype, "directoryName", void 0), __decorate([AsnProp({
	type: EDIPartyName,
	context: 5
})], GeneralName.prototype, "ediPartyName", void 0), __decorate([AsnProp({
	type: A.IA5String,
	context: 6,
	implicit: !0
})], GeneralName.prototype, "uniformResourceIdentifier", void 0), __decorate([AsnProp({
	type: A.OctetString,
	context: 7,
	implicit: !0,
	converter: oo
})], GeneralName.prototype, "iPAddress", void 0), __decorate([AsnProp({
	type: A.ObjectIdentifier,
	context: 8,
	implicit: !0
})], GeneralName.prototype, "registeredID", void 0), GeneralName = __decorate([AsnType({ type: k.Choice })], GeneralName);
const R = "2.5.29";
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/authority_information_access.js
var AuthorityInfoAccessSyntax_1, AccessDescription = class {
	accessMethod = "";
	accessLocation = new GeneralName();
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], AccessDescription.prototype, "accessMethod", void 0), __decorate([AsnProp({ type: GeneralName })], AccessDescription.prototype, "accessLocation", void 0);
let so = AuthorityInfoAccessSyntax_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, AuthorityInfoAccessSyntax_1.prototype);
	}
};
so = AuthorityInfoAccessSyntax_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: AccessDescription
})], so);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/authority_key_identifier.js
const co = `${R}.35`;
var KeyIdentifier = class extends OctetString {}, AuthorityKeyIdentifier = class {
	keyIdentifier;
	authorityCertIssuer;
	authorityCertSerialNumber;
	constructor(e = {}) {
		e && Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: KeyIdentifier,
	context: 0,
	optional: !0,
	implicit: !0
})], AuthorityKeyIdentifier.prototype, "keyIdentifier", void 0), __decorate([AsnProp({
	type: GeneralName,
	context: 1,
	optional: !0,
	implicit: !0,
	repeated: "sequence"
})], AuthorityKeyIdentifier.prototype, "authorityCertIssuer", void 0), __decorate([AsnProp({
	type: A.Integer,
	context: 2,
	optional: !0,
	implicit: !0,
	converter: j
})], AuthorityKeyIdentifier.prototype, "authorityCertSerialNumber", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/basic_constraints.js
const lo = `${R}.19`;
var BasicConstraints = class {
	cA = !1;
	pathLenConstraint;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.Boolean,
	defaultValue: !1
})], BasicConstraints.prototype, "cA", void 0), __decorate([AsnProp({
	type: A.Integer,
	optional: !0
})], BasicConstraints.prototype, "pathLenConstraint", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/general_names.js
var GeneralNames_1;
let z = GeneralNames_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, GeneralNames_1.prototype);
	}
};
z = GeneralNames_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: GeneralName
})], z);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/certificate_issuer.js
var CertificateIssuer_1;
let uo = CertificateIssuer_1 = class extends z {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, CertificateIssuer_1.prototype);
	}
};
uo = CertificateIssuer_1 = __decorate([AsnType({ type: k.Sequence })], uo);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/certificate_policies.js
var CertificatePolicies_1;
let DisplayText = class {
	ia5String;
	visibleString;
	bmpString;
	utf8String;
	constructor(e = {}) {
		Object.assign(this, e);
	}
	toString() {
		return this.ia5String || this.visibleString || this.bmpString || this.utf8String || "";
	}
};
__decorate([AsnProp({ type: A.IA5String })], DisplayText.prototype, "ia5String", void 0), __decorate([AsnProp({ type: A.VisibleString })], DisplayText.prototype, "visibleString", void 0), __decorate([AsnProp({ type: A.BmpString })], DisplayText.prototype, "bmpString", void 0), __decorate([AsnProp({ type: A.Utf8String })], DisplayText.prototype, "utf8String", void 0), DisplayText = __decorate([AsnType({ type: k.Choice })], DisplayText);
var NoticeReference = class {
	organization = new DisplayText();
	noticeNumbers = [];
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: DisplayText })], NoticeReference.prototype, "organization", void 0), __decorate([AsnProp({
	type: A.Integer,
	repeated: "sequence"
})], NoticeReference.prototype, "noticeNumbers", void 0);
var UserNotice = class {
	noticeRef;
	explicitText;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: NoticeReference,
	optional: !0
})], UserNotice.prototype, "noticeRef", void 0), __decorate([AsnProp({
	type: DisplayText,
	optional: !0
})], UserNotice.prototype, "explicitText", void 0);
let Qualifier = class {
	cPSuri;
	userNotice;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.IA5String })], Qualifier.prototype, "cPSuri", void 0), __decorate([AsnProp({ type: UserNotice })], Qualifier.prototype, "userNotice", void 0), Qualifier = __decorate([AsnType({ type: k.Choice })], Qualifier);
var PolicyQualifierInfo = class {
	policyQualifierId = "";
	qualifier = new ArrayBuffer(0);
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], PolicyQualifierInfo.prototype, "policyQualifierId", void 0), __decorate([AsnProp({ type: A.Any })], PolicyQualifierInfo.prototype, "qualifier", void 0);
var PolicyInformation = class {
	policyIdentifier = "";
	policyQualifiers;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], PolicyInformation.prototype, "policyIdentifier", void 0), __decorate([AsnProp({
	type: PolicyQualifierInfo,
	repeated: "sequence",
	optional: !0
})], PolicyInformation.prototype, "policyQualifiers", void 0);
let es = CertificatePolicies_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, CertificatePolicies_1.prototype);
	}
};
es = CertificatePolicies_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: PolicyInformation
})], es);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_number.js
let CRLNumber = class {
	value;
	constructor(e = 0) {
		this.value = e;
	}
};
__decorate([AsnProp({ type: A.Integer })], CRLNumber.prototype, "value", void 0), CRLNumber = __decorate([AsnType({ type: k.Choice })], CRLNumber);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_delta_indicator.js
let BaseCRLNumber = class extends CRLNumber {};
BaseCRLNumber = __decorate([AsnType({ type: k.Choice })], BaseCRLNumber);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_distribution_points.js
var CRLDistributionPoints_1, B;
{
	let e = B ||= {};
	e[e.unused = 1] = "unused", e[e.keyCompromise = 2] = "keyCompromise", e[e.cACompromise = 4] = "cACompromise", e[e.affiliationChanged = 8] = "affiliationChanged", e[e.superseded = 16] = "superseded", e[e.cessationOfOperation = 32] = "cessationOfOperation", e[e.certificateHold = 64] = "certificateHold", e[e.privilegeWithdrawn = 128] = "privilegeWithdrawn", e[e.aACompromise = 256] = "aACompromise";
}
var Reason = class extends BitString {
	toJSON() {
		let e = [], t = this.toNumber();
		return t & B.aACompromise && e.push("aACompromise"), t & B.affiliationChanged && e.push("affiliationChanged"), t & B.cACompromise && e.push("cACompromise"), t & B.certificateHold && e.push("certificateHold"), t & B.cessationOfOperation && e.push("cessationOfOperation"), t & B.keyCompromise && e.push("keyCompromise"), t & B.privilegeWithdrawn && e.push("privilegeWithdrawn"), t & B.superseded && e.push("superseded"), t & B.unused && e.push("unused"), e;
	}
	toString() {
		return `[${this.toJSON().join(", ")}]`;
	}
};
let DistributionPointName = class {
	fullName;
	nameRelativeToCRLIssuer;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: GeneralName,
	context: 0,
	repeated: "sequence",
	implicit: !0
})], DistributionPointName.prototype, "fullName", void 0), __decorate([AsnProp({
	type: F,
	context: 1,
	implicit: !0
})], DistributionPointName.prototype, "nameRelativeToCRLIssuer", void 0), DistributionPointName = __decorate([AsnType({ type: k.Choice })], DistributionPointName);
var DistributionPoint = class {
	distributionPoint;
	reasons;
	cRLIssuer;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: DistributionPointName,
	context: 0,
	optional: !0
})], DistributionPoint.prototype, "distributionPoint", void 0), __decorate([AsnProp({
	type: Reason,
	context: 1,
	optional: !0,
	implicit: !0
})], DistributionPoint.prototype, "reasons", void 0), __decorate([AsnProp({
	type: GeneralName,
	context: 2,
	optional: !0,
	repeated: "sequence",
	implicit: !0
})], DistributionPoint.prototype, "cRLIssuer", void 0);
let V = CRLDistributionPoints_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, CRLDistributionPoints_1.prototype);
	}
};
V = CRLDistributionPoints_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: DistributionPoint
})], V);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_freshest.js
var FreshestCRL_1;
let ts = FreshestCRL_1 = class extends V {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, FreshestCRL_1.prototype);
	}
};
ts = FreshestCRL_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: DistributionPoint
})], ts);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_issuing_distribution_point.js
var H = class IssuingDistributionPoint {
	static ONLY = !1;
	distributionPoint;
	onlyContainsUserCerts = IssuingDistributionPoint.ONLY;
	onlyContainsCACerts = IssuingDistributionPoint.ONLY;
	onlySomeReasons;
	indirectCRL = IssuingDistributionPoint.ONLY;
	onlyContainsAttributeCerts = IssuingDistributionPoint.ONLY;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: DistributionPointName,
	context: 0,
	optional: !0
})], H.prototype, "distributionPoint", void 0), __decorate([AsnProp({
	type: A.Boolean,
	context: 1,
	defaultValue: H.ONLY,
	implicit: !0
})], H.prototype, "onlyContainsUserCerts", void 0), __decorate([AsnProp({
	type: A.Boolean,
	context: 2,
	defaultValue: H.ONLY,
	implicit: !0
})], H.prototype, "onlyContainsCACerts", void 0), __decorate([AsnProp({
	type: Reason,
	context: 3,
	optional: !0,
	implicit: !0
})], H.prototype, "onlySomeReasons", void 0), __decorate([AsnProp({
	type: A.Boolean,
	context: 4,
	defaultValue: H.ONLY,
	implicit: !0
})], H.prototype, "indirectCRL", void 0), __decorate([AsnProp({
	type: A.Boolean,
	context: 5,
	defaultValue: H.ONLY,
	implicit: !0
})], H.prototype, "onlyContainsAttributeCerts", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/crl_reason.js
var U;
{
	let e = U ||= {};
	e[e.unspecified = 0] = "unspecified", e[e.keyCompromise = 1] = "keyCompromise", e[e.cACompromise = 2] = "cACompromise", e[e.affiliationChanged = 3] = "affiliationChanged", e[e.superseded = 4] = "superseded", e[e.cessationOfOperation = 5] = "cessationOfOperation", e[e.certificateHold = 6] = "certificateHold", e[e.removeFromCRL = 8] = "removeFromCRL", e[e.privilegeWithdrawn = 9] = "privilegeWithdrawn", e[e.aACompromise = 10] = "aACompromise";
}
let CRLReason = class {
	reason = U.unspecified;
	constructor(e = U.unspecified) {
		this.reason = e;
	}
	toJSON() {
		return U[this.reason];
	}
	toString() {
		return this.toJSON();
	}
};
__decorate([AsnProp({ type: A.Enumerated })], CRLReason.prototype, "reason", void 0), CRLReason = __decorate([AsnType({ type: k.Choice })], CRLReason);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/extended_key_usage.js
var ExtendedKeyUsage_1;
const ns = `${R}.37`;
let W = ExtendedKeyUsage_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, ExtendedKeyUsage_1.prototype);
	}
};
W = ExtendedKeyUsage_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: A.ObjectIdentifier
})], W), `${ns}`;
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/inhibit_any_policy.js
let InhibitAnyPolicy = class {
	value;
	constructor(e = new ArrayBuffer(0)) {
		this.value = e;
	}
};
__decorate([AsnProp({
	type: A.Integer,
	converter: j
})], InhibitAnyPolicy.prototype, "value", void 0), InhibitAnyPolicy = __decorate([AsnType({ type: k.Choice })], InhibitAnyPolicy);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/invalidity_date.js
let InvalidityDate = class {
	value = new Date();
	constructor(e) {
		e && (this.value = e);
	}
};
__decorate([AsnProp({ type: A.GeneralizedTime })], InvalidityDate.prototype, "value", void 0), InvalidityDate = __decorate([AsnType({ type: k.Choice })], InvalidityDate);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/issuer_alternative_name.js
var IssueAlternativeName_1;
let rs = IssueAlternativeName_1 = class extends z {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, IssueAlternativeName_1.prototype);
	}
};
rs = IssueAlternativeName_1 = __decorate([AsnType({ type: k.Sequence })], rs);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/key_usage.js
const as = `${R}.15`;
var G;
{
	let e = G ||= {};
	e[e.digitalSignature = 1] = "digitalSignature", e[e.nonRepudiation = 2] = "nonRepudiation", e[e.keyEncipherment = 4] = "keyEncipherment", e[e.dataEncipherment = 8] = "dataEncipherment", e[e.keyAgreement = 16] = "keyAgreement", e[e.keyCertSign = 32] = "keyCertSign", e[e.cRLSign = 64] = "cRLSign", e[e.encipherOnly = 128] = "encipherOnly", e[e.decipherOnly = 256] = "decipherOnly";
}
var KeyUsage = class extends BitString {
	toJSON() {
		let e = this.toNumber(), t = [];
		return e & G.cRLSign && t.push("crlSign"), e & G.dataEncipherment && t.push("dataEncipherment"), e & G.decipherOnly && t.push("decipherOnly"), e & G.digitalSignature && t.push("digitalSignature"), e & G.encipherOnly && t.push("encipherOnly"), e & G.keyAgreement && t.push("keyAgreement"), e & G.keyCertSign && t.push("keyCertSign"), e & G.keyEncipherment && t.push("keyEncipherment"), e & G.nonRepudiation && t.push("nonRepudiation"), t;
	}
	toString() {
		return `[${this.toJSON().join(", ")}]`;
	}
}, GeneralSubtrees_1, GeneralSubtree = class {
	base = new GeneralName();
	minimum = 0;
	maximum;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: GeneralName })], GeneralSubtree.prototype, "base", void 0), __decorate([AsnProp({
	type: A.Integer,
	context: 0,
	defaultValue: 0,
	implicit: !0
})], GeneralSubtree.prototype, "minimum", void 0), __decorate([AsnProp({
	type: A.Integer,
	context: 1,
	optional: !0,
	implicit: !0
})], GeneralSubtree.prototype, "maximum", void 0);
let K = GeneralSubtrees_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, GeneralSubtrees_1.prototype);
	}
};
K = GeneralSubtrees_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: GeneralSubtree
})], K);
var NameConstraints = class {
	permittedSubtrees;
	excludedSubtrees;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: K,
	context: 0,
	optional: !0,
	implicit: !0
})], NameConstraints.prototype, "permittedSubtrees", void 0), __decorate([AsnProp({
	type: K,
	context: 1,
	optional: !0,
	implicit: !0
})], NameConstraints.prototype, "excludedSubtrees", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/policy_constraints.js
var PolicyConstraints = class {
	requireExplicitPolicy;
	inhibitPolicyMapping;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.Integer,
	context: 0,
	implicit: !0,
	optional: !0,
	converter: j
})], PolicyConstraints.prototype, "requireExplicitPolicy", void 0), __decorate([AsnProp({
	type: A.Integer,
	context: 1,
	implicit: !0,
	optional: !0,
	converter: j
})], PolicyConstraints.prototype, "inhibitPolicyMapping", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/policy_mappings.js
var PolicyMappings_1, PolicyMapping = class {
	issuerDomainPolicy = "";
	subjectDomainPolicy = "";
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], PolicyMapping.prototype, "issuerDomainPolicy", void 0), __decorate([AsnProp({ type: A.ObjectIdentifier })], PolicyMapping.prototype, "subjectDomainPolicy", void 0);
let os = PolicyMappings_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, PolicyMappings_1.prototype);
	}
};
os = PolicyMappings_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: PolicyMapping
})], os);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/subject_alternative_name.js
var SubjectAlternativeName_1;
const ss = `${R}.17`;
let q = SubjectAlternativeName_1 = class extends z {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, SubjectAlternativeName_1.prototype);
	}
};
q = SubjectAlternativeName_1 = __decorate([AsnType({ type: k.Sequence })], q);
// node_modules/@peculiar/asn1-x509/build/es2015/attribute.js
var Attribute = class {
	type = "";
	values = [];
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], Attribute.prototype, "type", void 0), __decorate([AsnProp({
	type: A.Any,
	repeated: "set"
})], Attribute.prototype, "values", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/subject_directory_attributes.js
var SubjectDirectoryAttributes_1;
let cs = SubjectDirectoryAttributes_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, SubjectDirectoryAttributes_1.prototype);
	}
};
cs = SubjectDirectoryAttributes_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: Attribute
})], cs);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/subject_key_identifier.js
const ls = `${R}.14`;
var SubjectKeyIdentifier = class extends KeyIdentifier {}, PrivateKeyUsagePeriod = class {
	notBefore;
	notAfter;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.GeneralizedTime,
	context: 0,
	implicit: !0,
	optional: !0
})], PrivateKeyUsagePeriod.prototype, "notBefore", void 0), __decorate([AsnProp({
	type: A.GeneralizedTime,
	context: 1,
	implicit: !0,
	optional: !0
})], PrivateKeyUsagePeriod.prototype, "notAfter", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/entrust_version_info.js
var J;
{
	let e = J ||= {};
	e[e.keyUpdateAllowed = 1] = "keyUpdateAllowed", e[e.newExtensions = 2] = "newExtensions", e[e.pKIXCertificate = 4] = "pKIXCertificate";
}
var EntrustInfo = class extends BitString {
	toJSON() {
		let e = [], t = this.toNumber();
		return t & J.pKIXCertificate && e.push("pKIXCertificate"), t & J.newExtensions && e.push("newExtensions"), t & J.keyUpdateAllowed && e.push("keyUpdateAllowed"), e;
	}
	toString() {
		return `[${this.toJSON().join(", ")}]`;
	}
}, EntrustVersionInfo = class {
	entrustVers = "";
	entrustInfoFlags = new EntrustInfo();
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.GeneralString })], EntrustVersionInfo.prototype, "entrustVers", void 0), __decorate([AsnProp({ type: EntrustInfo })], EntrustVersionInfo.prototype, "entrustInfoFlags", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extensions/subject_info_access.js
var SubjectInfoAccessSyntax_1;
let Y = SubjectInfoAccessSyntax_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, SubjectInfoAccessSyntax_1.prototype);
	}
};
Y = SubjectInfoAccessSyntax_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: AccessDescription
})], Y);
// node_modules/@peculiar/asn1-x509/build/es2015/algorithm_identifier.js
var X = class AlgorithmIdentifier {
	algorithm = "";
	parameters;
	constructor(e = {}) {
		Object.assign(this, e);
	}
	isEqual(e) {
		return e instanceof AlgorithmIdentifier && e.algorithm == this.algorithm && (e.parameters && this.parameters && equal(e.parameters, this.parameters) || e.parameters === this.parameters);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], X.prototype, "algorithm", void 0), __decorate([AsnProp({
	type: A.Any,
	optional: !0
})], X.prototype, "parameters", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/subject_public_key_info.js
var SubjectPublicKeyInfo = class {
	algorithm = new X();
	subjectPublicKey = new ArrayBuffer(0);
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: X })], SubjectPublicKeyInfo.prototype, "algorithm", void 0), __decorate([AsnProp({ type: A.BitString })], SubjectPublicKeyInfo.prototype, "subjectPublicKey", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/time.js
let Time = class {
	utcTime;
	generalTime;
	constructor(e) {
		if (e) {
			if (typeof e == "string" || typeof e == "number" || e instanceof Date) {
				let t = new Date(e);
				t.setUTCMilliseconds(0), t.getUTCFullYear() > 2049 ? this.generalTime = t : this.utcTime = t;
			} else Object.assign(this, e);
		}
	}
	getTime() {
		let e = this.utcTime || this.generalTime;
		if (!e) throw Error("Cannot get time from CHOICE object");
		return e;
	}
};
__decorate([AsnProp({ type: A.UTCTime })], Time.prototype, "utcTime", void 0), __decorate([AsnProp({ type: A.GeneralizedTime })], Time.prototype, "generalTime", void 0), Time = __decorate([AsnType({ type: k.Choice })], Time);
// node_modules/@peculiar/asn1-x509/build/es2015/validity.js
var Validity = class {
	notBefore = new Time(new Date());
	notAfter = new Time(new Date());
	constructor(e) {
		e && (this.notBefore = new Time(e.notBefore), this.notAfter = new Time(e.notAfter));
	}
};
__decorate([AsnProp({ type: Time })], Validity.prototype, "notBefore", void 0), __decorate([AsnProp({ type: Time })], Validity.prototype, "notAfter", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/extension.js
var Extensions_1, Z = class Extension {
	static CRITICAL = !1;
	extnID = "";
	critical = Extension.CRITICAL;
	extnValue = new OctetString();
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({ type: A.ObjectIdentifier })], Z.prototype, "extnID", void 0), __decorate([AsnProp({
	type: A.Boolean,
	defaultValue: Z.CRITICAL
})], Z.prototype, "critical", void 0), __decorate([AsnProp({ type: OctetString })], Z.prototype, "extnValue", void 0);
let Q = Extensions_1 = class extends AsnArray {
	constructor(e) {
		super(e), Object.setPrototypeOf(this, Extensions_1.prototype);
	}
};
Q = Extensions_1 = __decorate([AsnType({
	type: k.Sequence,
	itemType: Z
})], Q);
// node_modules/@peculiar/asn1-x509/build/es2015/types.js
var $;
{
	let e = $ ||= {};
	e[e.v1 = 0] = "v1", e[e.v2 = 1] = "v2", e[e.v3 = 2] = "v3";
}
// node_modules/@peculiar/asn1-x509/build/es2015/tbs_certificate.js
var TBSCertificate = class {
	version = $.v1;
	serialNumber = new ArrayBuffer(0);
	signature = new X();
	issuer = new L();
	validity = new Validity();
	subject = new L();
	subjectPublicKeyInfo = new SubjectPublicKeyInfo();
	issuerUniqueID;
	subjectUniqueID;
	extensions;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.Integer,
	context: 0,
	defaultValue: $.v1
})], TBSCertificate.prototype, "version", void 0), __decorate([AsnProp({
	type: A.Integer,
	converter: j
})], TBSCertificate.prototype, "serialNumber", void 0), __decorate([AsnProp({ type: X })], TBSCertificate.prototype, "signature", void 0), __decorate([AsnProp({ type: L })], TBSCertificate.prototype, "issuer", void 0), __decorate([AsnProp({ type: Validity })], TBSCertificate.prototype, "validity", void 0), __decorate([AsnProp({ type: L })], TBSCertificate.prototype, "subject", void 0), __decorate([AsnProp({ type: SubjectPublicKeyInfo })], TBSCertificate.prototype, "subjectPublicKeyInfo", void 0), __decorate([AsnProp({
	type: A.BitString,
	context: 1,
	implicit: !0,
	optional: !0
})], TBSCertificate.prototype, "issuerUniqueID", void 0), __decorate([AsnProp({
	type: A.BitString,
	context: 2,
	implicit: !0,
	optional: !0
})], TBSCertificate.prototype, "subjectUniqueID", void 0), __decorate([AsnProp({
	type: Q,
	context: 3,
	optional: !0
})], TBSCertificate.prototype, "extensions", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/certificate.js
var Certificate = class {
	tbsCertificate = new TBSCertificate();
	tbsCertificateRaw;
	signatureAlgorithm = new X();
	signatureValue = new ArrayBuffer(0);
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: TBSCertificate,
	raw: !0
})], Certificate.prototype, "tbsCertificate", void 0), __decorate([AsnProp({ type: X })], Certificate.prototype, "signatureAlgorithm", void 0), __decorate([AsnProp({ type: A.BitString })], Certificate.prototype, "signatureValue", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/tbs_cert_list.js
var RevokedCertificate = class {
	userCertificate = new ArrayBuffer(0);
	revocationDate = new Time();
	crlEntryExtensions;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.Integer,
	converter: j
})], RevokedCertificate.prototype, "userCertificate", void 0), __decorate([AsnProp({ type: Time })], RevokedCertificate.prototype, "revocationDate", void 0), __decorate([AsnProp({
	type: Z,
	optional: !0,
	repeated: "sequence"
})], RevokedCertificate.prototype, "crlEntryExtensions", void 0);
var TBSCertList = class {
	version;
	signature = new X();
	issuer = new L();
	thisUpdate = new Time();
	nextUpdate;
	revokedCertificates;
	crlExtensions;
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: A.Integer,
	optional: !0
})], TBSCertList.prototype, "version", void 0), __decorate([AsnProp({ type: X })], TBSCertList.prototype, "signature", void 0), __decorate([AsnProp({ type: L })], TBSCertList.prototype, "issuer", void 0), __decorate([AsnProp({ type: Time })], TBSCertList.prototype, "thisUpdate", void 0), __decorate([AsnProp({
	type: Time,
	optional: !0
})], TBSCertList.prototype, "nextUpdate", void 0), __decorate([AsnProp({
	type: RevokedCertificate,
	repeated: "sequence",
	optional: !0
})], TBSCertList.prototype, "revokedCertificates", void 0), __decorate([AsnProp({
	type: Z,
	optional: !0,
	context: 0,
	repeated: "sequence"
})], TBSCertList.prototype, "crlExtensions", void 0);
// node_modules/@peculiar/asn1-x509/build/es2015/certificate_list.js
var CertificateList = class {
	tbsCertList = new TBSCertList();
	tbsCertListRaw;
	signatureAlgorithm = new X();
	signature = new ArrayBuffer(0);
	constructor(e = {}) {
		Object.assign(this, e);
	}
};
__decorate([AsnProp({
	type: TBSCertList,
	raw: !0
})], CertificateList.prototype, "tbsCertList", void 0), __decorate([AsnProp({ type: X })], CertificateList.prototype, "signatureAlgorithm", void 0), __decorate([AsnProp({ type: A.BitString })], CertificateList.prototype, "signature", void 0);
const us = new X({ algorithm: "1.2.840.10045.4.3.2" }), ds = new X({
	algorithm: "1.2.840.10045.2.1",
	parameters: Uint8Array.from(Buffer.from("06082a8648ce3d030107", "hex")).buffer
}), ec = 864e5;
async function createAuthority() {
	let e = newParty("lumen-bench upstream CA"), t = new BasicConstraints({
		cA: !0,
		pathLenConstraint: 0
	}), n = new KeyUsage(G.keyCertSign | G.cRLSign), r = await certify(e, e, [extension(lo, t, { critical: !0 }), extension(as, n, { critical: !0 })]), issue = async (t) => {
		let n = newParty("lumen-bench upstream"), r = a(t) || t.includes(":"), i = new GeneralName(r ? { iPAddress: t } : { dNSName: t }), o = new KeyIdentifier(e.keyId), s = await certify(n, e, [
			extension(ns, new W(["1.3.6.1.5.5.7.3.1"])),
			extension(ss, new q([i])),
			extension(co, new AuthorityKeyIdentifier({ keyIdentifier: o }))
		]);
		return {
			key: n.privateKey.export({
				type: "pkcs8",
				format: "pem"
			}),
			cert: s,
			ca: []
		};
	}, i = new Map();
	return {
		certificate: r,
		credentialsFor(e) {
			return i.has(e) || i.set(e, issue(e)), i.get(e);
		}
	};
}
function newParty(e) {
	let { privateKey: t, publicKey: i } = n("ec", { namedCurve: "P-256" }), a = Uint8Array.from(i.export({
		type: "spki",
		format: "der"
	}).subarray(-65)), o = new AttributeTypeAndValue({
		type: "2.5.4.3",
		value: new AttributeValue({ printableString: e })
	});
	return {
		name: new L([new F([o])]),
		privateKey: t,
		publicKey: new SubjectPublicKeyInfo({
			algorithm: ds,
			subjectPublicKey: a.buffer
		}),
		keyId: r(20)
	};
}
function extension(e, t, { critical: n = !1 } = {}) {
	return new Z({
		extnID: e,
		critical: n,
		extnValue: new OctetString(P.serialize(t))
	});
}
async function certify(e, n, a) {
	let s = new TBSCertificate({
		version: $.v3,
		serialNumber: Uint8Array.of(1, ...r(15)).buffer,
		signature: us,
		issuer: n.name,
		validity: new Validity({
			notBefore: new Date(Date.now() - ec),
			notAfter: new Date(Date.now() + 7 * ec)
		}),
		subject: e.name,
		subjectPublicKeyInfo: e.publicKey,
		extensions: new Q([...a, extension(ls, new SubjectKeyIdentifier(e.keyId))])
	}), c = Buffer.from(P.serialize(s)), l = Uint8Array.from(await o(i)("sha256", c, n.privateKey)).buffer, u = new Certificate({
		tbsCertificate: s,
		signatureAlgorithm: us,
		signatureValue: l
	});
	return new t(Buffer.from(P.serialize(u))).toString();
}
export { createAuthority };
