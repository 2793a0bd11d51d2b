// \0rolldown/runtime.js
var e = Object.create, t = Object.defineProperty, n = Object.getOwnPropertyDescriptor, r = Object.getOwnPropertyNames, i = Object.getPrototypeOf, a = Object.prototype.hasOwnProperty, __commonJSMin = (e, t) => () => (t || (e((t = { exports: {} }).exports, t, t.exports), e = null), t.exports), __copyProps = (e, i, o, s) => {
	if (i && typeof i == "object" || typeof i == "function") for (let c of r(i)) !a.call(e, c) && c !== o && (s = n(i, c), t(e, c, {
		get: s && s.get && !s.configurable ? s.get : () => i[c],
		enumerable: !s || s.enumerable
	}));
	return e;
}, __toESM = (n, r, o) => (o = n == null ? {} : e(i(n)), __copyProps(r || !n || !n.__esModule || !a.call(n, "default") ? t(o, "default", {
	value: n,
	enumerable: !0
}) : o, n)), o;
{
	let e = o ||= {};
	e[e.NONE = 0] = "NONE", e[e._abstract = 1] = "_abstract", e[e._accessor = 2] = "_accessor", e[e._as = 3] = "_as", e[e._assert = 4] = "_assert", e[e._asserts = 5] = "_asserts", e[e._async = 6] = "_async", e[e._await = 7] = "_await", e[e._checks = 8] = "_checks", e[e._constructor = 9] = "_constructor", e[e._declare = 10] = "_declare", e[e._enum = 11] = "_enum", e[e._exports = 12] = "_exports", e[e._from = 13] = "_from", e[e._get = 14] = "_get", e[e._global = 15] = "_global", e[e._implements = 16] = "_implements", e[e._infer = 17] = "_infer", e[e._interface = 18] = "_interface", e[e._is = 19] = "_is", e[e._keyof = 20] = "_keyof", e[e._mixins = 21] = "_mixins", e[e._module = 22] = "_module", e[e._namespace = 23] = "_namespace", e[e._of = 24] = "_of", e[e._opaque = 25] = "_opaque", e[e._out = 26] = "_out", e[e._override = 27] = "_override", e[e._private = 28] = "_private", e[e._protected = 29] = "_protected", e[e._proto = 30] = "_proto", e[e._public = 31] = "_public", e[e._readonly = 32] = "_readonly", e[e._require = 33] = "_require", e[e._satisfies = 34] = "_satisfies", e[e._set = 35] = "_set", e[e._static = 36] = "_static", e[e._symbol = 37] = "_symbol", e[e._type = 38] = "_type", e[e._unique = 39] = "_unique", e[e._using = 40] = "_using";
}
// node_modules/sucrase/dist/esm/parser/tokenizer/types.js
var s;
{
	let e = s ||= {};
	e[e.PRECEDENCE_MASK = 15] = "PRECEDENCE_MASK", e[e.IS_KEYWORD = 16] = "IS_KEYWORD", e[e.IS_ASSIGN = 32] = "IS_ASSIGN", e[e.IS_RIGHT_ASSOCIATIVE = 64] = "IS_RIGHT_ASSOCIATIVE", e[e.IS_PREFIX = 128] = "IS_PREFIX", e[e.IS_POSTFIX = 256] = "IS_POSTFIX", e[e.IS_EXPRESSION_START = 512] = "IS_EXPRESSION_START", e[e.num = 512] = "num", e[e.bigint = 1536] = "bigint", e[e.decimal = 2560] = "decimal", e[e.regexp = 3584] = "regexp", e[e.string = 4608] = "string", e[e.name = 5632] = "name", e[e.eof = 6144] = "eof", e[e.bracketL = 7680] = "bracketL", e[e.bracketR = 8192] = "bracketR", e[e.braceL = 9728] = "braceL", e[e.braceBarL = 10752] = "braceBarL", e[e.braceR = 11264] = "braceR", e[e.braceBarR = 12288] = "braceBarR", e[e.parenL = 13824] = "parenL", e[e.parenR = 14336] = "parenR", e[e.comma = 15360] = "comma", e[e.semi = 16384] = "semi", e[e.colon = 17408] = "colon", e[e.doubleColon = 18432] = "doubleColon", e[e.dot = 19456] = "dot", e[e.question = 20480] = "question", e[e.questionDot = 21504] = "questionDot", e[e.arrow = 22528] = "arrow", e[e.template = 23552] = "template", e[e.ellipsis = 24576] = "ellipsis", e[e.backQuote = 25600] = "backQuote", e[e.dollarBraceL = 27136] = "dollarBraceL", e[e.at = 27648] = "at", e[e.hash = 29184] = "hash", e[e.eq = 29728] = "eq", e[e.assign = 30752] = "assign", e[e.preIncDec = 32640] = "preIncDec", e[e.postIncDec = 33664] = "postIncDec", e[e.bang = 34432] = "bang", e[e.tilde = 35456] = "tilde", e[e.pipeline = 35841] = "pipeline", e[e.nullishCoalescing = 36866] = "nullishCoalescing", e[e.logicalOR = 37890] = "logicalOR", e[e.logicalAND = 38915] = "logicalAND", e[e.bitwiseOR = 39940] = "bitwiseOR", e[e.bitwiseXOR = 40965] = "bitwiseXOR", e[e.bitwiseAND = 41990] = "bitwiseAND", e[e.equality = 43015] = "equality", e[e.lessThan = 44040] = "lessThan", e[e.greaterThan = 45064] = "greaterThan", e[e.relationalOrEqual = 46088] = "relationalOrEqual", e[e.bitShiftL = 47113] = "bitShiftL", e[e.bitShiftR = 48137] = "bitShiftR", e[e.plus = 49802] = "plus", e[e.minus = 50826] = "minus", e[e.modulo = 51723] = "modulo", e[e.star = 52235] = "star", e[e.slash = 53259] = "slash", e[e.exponent = 54348] = "exponent", e[e.jsxName = 55296] = "jsxName", e[e.jsxText = 56320] = "jsxText", e[e.jsxEmptyText = 57344] = "jsxEmptyText", e[e.jsxTagStart = 58880] = "jsxTagStart", e[e.jsxTagEnd = 59392] = "jsxTagEnd", e[e.typeParameterStart = 60928] = "typeParameterStart", e[e.nonNullAssertion = 61440] = "nonNullAssertion", e[e._break = 62480] = "_break", e[e._case = 63504] = "_case", e[e._catch = 64528] = "_catch", e[e._continue = 65552] = "_continue", e[e._debugger = 66576] = "_debugger", e[e._default = 67600] = "_default", e[e._do = 68624] = "_do", e[e._else = 69648] = "_else", e[e._finally = 70672] = "_finally", e[e._for = 71696] = "_for", e[e._function = 73232] = "_function", e[e._if = 73744] = "_if", e[e._return = 74768] = "_return", e[e._switch = 75792] = "_switch", e[e._throw = 77456] = "_throw", e[e._try = 77840] = "_try", e[e._var = 78864] = "_var", e[e._let = 79888] = "_let", e[e._const = 80912] = "_const", e[e._while = 81936] = "_while", e[e._with = 82960] = "_with", e[e._new = 84496] = "_new", e[e._this = 85520] = "_this", e[e._super = 86544] = "_super", e[e._class = 87568] = "_class", e[e._extends = 88080] = "_extends", e[e._export = 89104] = "_export", e[e._import = 90640] = "_import", e[e._yield = 91664] = "_yield", e[e._null = 92688] = "_null", e[e._true = 93712] = "_true", e[e._false = 94736] = "_false", e[e._in = 95256] = "_in", e[e._instanceof = 96280] = "_instanceof", e[e._typeof = 97936] = "_typeof", e[e._void = 98960] = "_void", e[e._delete = 99984] = "_delete", e[e._async = 100880] = "_async", e[e._get = 101904] = "_get", e[e._set = 102928] = "_set", e[e._declare = 103952] = "_declare", e[e._readonly = 104976] = "_readonly", e[e._abstract = 106e3] = "_abstract", e[e._static = 107024] = "_static", e[e._public = 107536] = "_public", e[e._private = 108560] = "_private", e[e._protected = 109584] = "_protected", e[e._override = 110608] = "_override", e[e._as = 112144] = "_as", e[e._enum = 113168] = "_enum", e[e._type = 114192] = "_type", e[e._implements = 115216] = "_implements";
}
function formatTokenType(e) {
	switch (e) {
		case s.num: return "num";
		case s.bigint: return "bigint";
		case s.decimal: return "decimal";
		case s.regexp: return "regexp";
		case s.string: return "string";
		case s.name: return "name";
		case s.eof: return "eof";
		case s.bracketL: return "[";
		case s.bracketR: return "]";
		case s.braceL: return "{";
		case s.braceBarL: return "{|";
		case s.braceR: return "}";
		case s.braceBarR: return "|}";
		case s.parenL: return "(";
		case s.parenR: return ")";
		case s.comma: return ",";
		case s.semi: return ";";
		case s.colon: return ":";
		case s.doubleColon: return "::";
		case s.dot: return ".";
		case s.question: return "?";
		case s.questionDot: return "?.";
		case s.arrow: return "=>";
		case s.template: return "template";
		case s.ellipsis: return "...";
		case s.backQuote: return "`";
		case s.dollarBraceL: return "${";
		case s.at: return "@";
		case s.hash: return "#";
		case s.eq: return "=";
		case s.assign: return "_=";
		case s.preIncDec:
		case s.postIncDec: return "++/--";
		case s.bang: return "!";
		case s.tilde: return "~";
		case s.pipeline: return "|>";
		case s.nullishCoalescing: return "??";
		case s.logicalOR: return "||";
		case s.logicalAND: return "&&";
		case s.bitwiseOR: return "|";
		case s.bitwiseXOR: return "^";
		case s.bitwiseAND: return "&";
		case s.equality: return "==/!=";
		case s.lessThan: return "<";
		case s.greaterThan: return ">";
		case s.relationalOrEqual: return "<=/>=";
		case s.bitShiftL: return "<<";
		case s.bitShiftR: return ">>/>>>";
		case s.plus: return "+";
		case s.minus: return "-";
		case s.modulo: return "%";
		case s.star: return "*";
		case s.slash: return "/";
		case s.exponent: return "**";
		case s.jsxName: return "jsxName";
		case s.jsxText: return "jsxText";
		case s.jsxEmptyText: return "jsxEmptyText";
		case s.jsxTagStart: return "jsxTagStart";
		case s.jsxTagEnd: return "jsxTagEnd";
		case s.typeParameterStart: return "typeParameterStart";
		case s.nonNullAssertion: return "nonNullAssertion";
		case s._break: return "break";
		case s._case: return "case";
		case s._catch: return "catch";
		case s._continue: return "continue";
		case s._debugger: return "debugger";
		case s._default: return "default";
		case s._do: return "do";
		case s._else: return "else";
		case s._finally: return "finally";
		case s._for: return "for";
		case s._function: return "function";
		case s._if: return "if";
		case s._return: return "return";
		case s._switch: return "switch";
		case s._throw: return "throw";
		case s._try: return "try";
		case s._var: return "var";
		case s._let: return "let";
		case s._const: return "const";
		case s._while: return "while";
		case s._with: return "with";
		case s._new: return "new";
		case s._this: return "this";
		case s._super: return "super";
		case s._class: return "class";
		case s._extends: return "extends";
		case s._export: return "export";
		case s._import: return "import";
		case s._yield: return "yield";
		case s._null: return "null";
		case s._true: return "true";
		case s._false: return "false";
		case s._in: return "in";
		case s._instanceof: return "instanceof";
		case s._typeof: return "typeof";
		case s._void: return "void";
		case s._delete: return "delete";
		case s._async: return "async";
		case s._get: return "get";
		case s._set: return "set";
		case s._declare: return "declare";
		case s._readonly: return "readonly";
		case s._abstract: return "abstract";
		case s._static: return "static";
		case s._public: return "public";
		case s._private: return "private";
		case s._protected: return "protected";
		case s._override: return "override";
		case s._as: return "as";
		case s._enum: return "enum";
		case s._type: return "type";
		case s._implements: return "implements";
		default: return "";
	}
}
// node_modules/sucrase/dist/esm/parser/tokenizer/state.js
var Scope = class {
	constructor(e, t, n) {
		this.startTokenIndex = e, this.endTokenIndex = t, this.isFunctionScope = n;
	}
}, StateSnapshot = class {
	constructor(e, t, n, r, i, a, o, s, c, l, u, d, f) {
		this.potentialArrowAt = e, this.noAnonFunctionType = t, this.inDisallowConditionalTypesContext = n, this.tokensLength = r, this.scopesLength = i, this.pos = a, this.type = o, this.contextualKeyword = s, this.start = c, this.end = l, this.isType = u, this.scopeDepth = d, this.error = f;
	}
}, c = class State {
	constructor() {
		State.prototype.__init.call(this), State.prototype.__init2.call(this), State.prototype.__init3.call(this), State.prototype.__init4.call(this), State.prototype.__init5.call(this), State.prototype.__init6.call(this), State.prototype.__init7.call(this), State.prototype.__init8.call(this), State.prototype.__init9.call(this), State.prototype.__init10.call(this), State.prototype.__init11.call(this), State.prototype.__init12.call(this), State.prototype.__init13.call(this);
	}
	__init() {
		this.potentialArrowAt = -1;
	}
	__init2() {
		this.noAnonFunctionType = !1;
	}
	__init3() {
		this.inDisallowConditionalTypesContext = !1;
	}
	__init4() {
		this.tokens = [];
	}
	__init5() {
		this.scopes = [];
	}
	__init6() {
		this.pos = 0;
	}
	__init7() {
		this.type = s.eof;
	}
	__init8() {
		this.contextualKeyword = o.NONE;
	}
	__init9() {
		this.start = 0;
	}
	__init10() {
		this.end = 0;
	}
	__init11() {
		this.isType = !1;
	}
	__init12() {
		this.scopeDepth = 0;
	}
	__init13() {
		this.error = null;
	}
	snapshot() {
		return new StateSnapshot(this.potentialArrowAt, this.noAnonFunctionType, this.inDisallowConditionalTypesContext, this.tokens.length, this.scopes.length, this.pos, this.type, this.contextualKeyword, this.start, this.end, this.isType, this.scopeDepth, this.error);
	}
	restoreFromSnapshot(e) {
		this.potentialArrowAt = e.potentialArrowAt, this.noAnonFunctionType = e.noAnonFunctionType, this.inDisallowConditionalTypesContext = e.inDisallowConditionalTypesContext, this.tokens.length = e.tokensLength, this.scopes.length = e.scopesLength, this.pos = e.pos, this.type = e.type, this.contextualKeyword = e.contextualKeyword, this.start = e.start, this.end = e.end, this.isType = e.isType, this.scopeDepth = e.scopeDepth, this.error = e.error;
	}
}, l;
{
	let e = l ||= {};
	e[e.backSpace = 8] = "backSpace", e[e.lineFeed = 10] = "lineFeed", e[e.tab = 9] = "tab", e[e.carriageReturn = 13] = "carriageReturn", e[e.shiftOut = 14] = "shiftOut", e[e.space = 32] = "space", e[e.exclamationMark = 33] = "exclamationMark", e[e.quotationMark = 34] = "quotationMark", e[e.numberSign = 35] = "numberSign", e[e.dollarSign = 36] = "dollarSign", e[e.percentSign = 37] = "percentSign", e[e.ampersand = 38] = "ampersand", e[e.apostrophe = 39] = "apostrophe", e[e.leftParenthesis = 40] = "leftParenthesis", e[e.rightParenthesis = 41] = "rightParenthesis", e[e.asterisk = 42] = "asterisk", e[e.plusSign = 43] = "plusSign", e[e.comma = 44] = "comma", e[e.dash = 45] = "dash", e[e.dot = 46] = "dot", e[e.slash = 47] = "slash", e[e.digit0 = 48] = "digit0", e[e.digit1 = 49] = "digit1", e[e.digit2 = 50] = "digit2", e[e.digit3 = 51] = "digit3", e[e.digit4 = 52] = "digit4", e[e.digit5 = 53] = "digit5", e[e.digit6 = 54] = "digit6", e[e.digit7 = 55] = "digit7", e[e.digit8 = 56] = "digit8", e[e.digit9 = 57] = "digit9", e[e.colon = 58] = "colon", e[e.semicolon = 59] = "semicolon", e[e.lessThan = 60] = "lessThan", e[e.equalsTo = 61] = "equalsTo", e[e.greaterThan = 62] = "greaterThan", e[e.questionMark = 63] = "questionMark", e[e.atSign = 64] = "atSign", e[e.uppercaseA = 65] = "uppercaseA", e[e.uppercaseB = 66] = "uppercaseB", e[e.uppercaseC = 67] = "uppercaseC", e[e.uppercaseD = 68] = "uppercaseD", e[e.uppercaseE = 69] = "uppercaseE", e[e.uppercaseF = 70] = "uppercaseF", e[e.uppercaseG = 71] = "uppercaseG", e[e.uppercaseH = 72] = "uppercaseH", e[e.uppercaseI = 73] = "uppercaseI", e[e.uppercaseJ = 74] = "uppercaseJ", e[e.uppercaseK = 75] = "uppercaseK", e[e.uppercaseL = 76] = "uppercaseL", e[e.uppercaseM = 77] = "uppercaseM", e[e.uppercaseN = 78] = "uppercaseN", e[e.uppercaseO = 79] = "uppercaseO", e[e.uppercaseP = 80] = "uppercaseP", e[e.uppercaseQ = 81] = "uppercaseQ", e[e.uppercaseR = 82] = "uppercaseR", e[e.uppercaseS = 83] = "uppercaseS", e[e.uppercaseT = 84] = "uppercaseT", e[e.uppercaseU = 85] = "uppercaseU", e[e.uppercaseV = 86] = "uppercaseV", e[e.uppercaseW = 87] = "uppercaseW", e[e.uppercaseX = 88] = "uppercaseX", e[e.uppercaseY = 89] = "uppercaseY", e[e.uppercaseZ = 90] = "uppercaseZ", e[e.leftSquareBracket = 91] = "leftSquareBracket", e[e.backslash = 92] = "backslash", e[e.rightSquareBracket = 93] = "rightSquareBracket", e[e.caret = 94] = "caret", e[e.underscore = 95] = "underscore", e[e.graveAccent = 96] = "graveAccent", e[e.lowercaseA = 97] = "lowercaseA", e[e.lowercaseB = 98] = "lowercaseB", e[e.lowercaseC = 99] = "lowercaseC", e[e.lowercaseD = 100] = "lowercaseD", e[e.lowercaseE = 101] = "lowercaseE", e[e.lowercaseF = 102] = "lowercaseF", e[e.lowercaseG = 103] = "lowercaseG", e[e.lowercaseH = 104] = "lowercaseH", e[e.lowercaseI = 105] = "lowercaseI", e[e.lowercaseJ = 106] = "lowercaseJ", e[e.lowercaseK = 107] = "lowercaseK", e[e.lowercaseL = 108] = "lowercaseL", e[e.lowercaseM = 109] = "lowercaseM", e[e.lowercaseN = 110] = "lowercaseN", e[e.lowercaseO = 111] = "lowercaseO", e[e.lowercaseP = 112] = "lowercaseP", e[e.lowercaseQ = 113] = "lowercaseQ", e[e.lowercaseR = 114] = "lowercaseR", e[e.lowercaseS = 115] = "lowercaseS", e[e.lowercaseT = 116] = "lowercaseT", e[e.lowercaseU = 117] = "lowercaseU", e[e.lowercaseV = 118] = "lowercaseV", e[e.lowercaseW = 119] = "lowercaseW", e[e.lowercaseX = 120] = "lowercaseX", e[e.lowercaseY = 121] = "lowercaseY", e[e.lowercaseZ = 122] = "lowercaseZ", e[e.leftCurlyBrace = 123] = "leftCurlyBrace", e[e.verticalBar = 124] = "verticalBar", e[e.rightCurlyBrace = 125] = "rightCurlyBrace", e[e.tilde = 126] = "tilde", e[e.nonBreakingSpace = 160] = "nonBreakingSpace", e[e.oghamSpaceMark = 5760] = "oghamSpaceMark", e[e.lineSeparator = 8232] = "lineSeparator", e[e.paragraphSeparator = 8233] = "paragraphSeparator";
}
// node_modules/sucrase/dist/esm/parser/traverser/base.js
let u, d, f, p, m, h;
function getNextContextId() {
	return h++;
}
function augmentError(e) {
	if ("pos" in e) {
		let t = locationForIndex(e.pos);
		e.message += ` (${t.line}:${t.column})`, e.loc = t;
	}
	return e;
}
var Loc = class {
	constructor(e, t) {
		this.line = e, this.column = t;
	}
};
function locationForIndex(e) {
	let t = 1, n = 1;
	for (let r = 0; r < e; r++) m.charCodeAt(r) === l.lineFeed ? (t++, n = 1) : n++;
	return new Loc(t, n);
}
function initParser(e, t, n, r) {
	m = e, p = new c(), h = 1, u = t, d = n, f = r;
}
// node_modules/sucrase/dist/esm/parser/traverser/util.js
function isContextual(e) {
	return p.contextualKeyword === e;
}
function isLookaheadContextual(e) {
	let t = lookaheadTypeAndKeyword();
	return t.type === s.name && t.contextualKeyword === e;
}
function eatContextual(e) {
	return p.contextualKeyword === e && eat(s.name);
}
function expectContextual(e) {
	eatContextual(e) || unexpected();
}
function canInsertSemicolon() {
	return match(s.eof) || match(s.braceR) || hasPrecedingLineBreak();
}
function hasPrecedingLineBreak() {
	let e = p.tokens[p.tokens.length - 1], t = e ? e.end : 0;
	for (let e = t; e < p.start; e++) {
		let t = m.charCodeAt(e);
		if (t === l.lineFeed || t === l.carriageReturn || t === 8232 || t === 8233) return !0;
	}
	return !1;
}
function hasFollowingLineBreak() {
	let e = nextTokenStart();
	for (let t = p.end; t < e; t++) {
		let e = m.charCodeAt(t);
		if (e === l.lineFeed || e === l.carriageReturn || e === 8232 || e === 8233) return !0;
	}
	return !1;
}
function isLineTerminator() {
	return eat(s.semi) || canInsertSemicolon();
}
function semicolon$1() {
	isLineTerminator() || unexpected("Unexpected token, expected \";\"");
}
function expect(e) {
	eat(e) || unexpected(`Unexpected token, expected "${formatTokenType(e)}"`);
}
function unexpected(e = "Unexpected token", t = p.start) {
	if (p.error) return;
	let n = SyntaxError(e);
	n.pos = t, p.error = n, p.pos = m.length, finishToken(s.eof);
}
// node_modules/sucrase/dist/esm/parser/util/whitespace.js
const g = [
	9,
	11,
	12,
	l.space,
	l.nonBreakingSpace,
	l.oghamSpaceMark,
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
	8239,
	8287,
	12288,
	65279
], _ = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g, v = new Uint8Array(65536);
for (let e of g) v[e] = 1;
// node_modules/sucrase/dist/esm/parser/util/identifier.js
function computeIsIdentifierChar(e) {
	if (e < 48) return e === 36;
	if (e < 58) return !0;
	if (e < 65) return !1;
	if (e < 91) return !0;
	if (e < 97) return e === 95;
	if (e < 123) return !0;
	if (e < 128) return !1;
	throw Error("Should not be called with non-ASCII char code.");
}
const y = new Uint8Array(65536);
for (let e = 0; e < 128; e++) y[e] = +!!computeIsIdentifierChar(e);
for (let e = 128; e < 65536; e++) y[e] = 1;
for (let e of g) y[e] = 0;
y[8232] = 0, y[8233] = 0;
const b = y.slice();
for (let e = l.digit0; e <= l.digit9; e++) b[e] = 0;
// node_modules/sucrase/dist/esm/parser/tokenizer/readWordTree.js
const x = new Int32Array([
	-1,
	27,
	783,
	918,
	1755,
	2376,
	2862,
	3483,
	-1,
	3699,
	-1,
	4617,
	4752,
	4833,
	5130,
	5508,
	5940,
	-1,
	6480,
	6939,
	7749,
	8181,
	8451,
	8613,
	-1,
	8829,
	-1,
	-1,
	-1,
	54,
	243,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	432,
	-1,
	-1,
	-1,
	675,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	81,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	108,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	135,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	162,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	189,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	216,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._abstract << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	270,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	297,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	324,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	351,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	378,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	405,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._accessor << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._as << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	459,
	-1,
	-1,
	-1,
	-1,
	-1,
	594,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	486,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	513,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	540,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._assert << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	567,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._asserts << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	621,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	648,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._async << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	702,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	729,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	756,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._await << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	810,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	837,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	864,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	891,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._break << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	945,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1107,
	-1,
	-1,
	-1,
	1242,
	-1,
	-1,
	1350,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	972,
	1026,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	999,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._case << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1053,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1080,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._catch << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1134,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1161,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1188,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1215,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._checks << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1269,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1296,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1323,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._class << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1377,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1404,
	1620,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1431,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._const << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1458,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1485,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1512,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1539,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1566,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1593,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._constructor << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1647,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1674,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1701,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1728,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._continue << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1782,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2349,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1809,
	1971,
	-1,
	-1,
	2106,
	-1,
	-1,
	-1,
	-1,
	-1,
	2241,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1836,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1863,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1890,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1917,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1944,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._debugger << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	1998,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2025,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2052,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2079,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._declare << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2133,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2160,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2187,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2214,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._default << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2268,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2295,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2322,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._delete << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._do << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2403,
	-1,
	2484,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2565,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2430,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2457,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._else << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2511,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2538,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._enum << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2592,
	-1,
	-1,
	-1,
	2727,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2619,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2646,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2673,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._export << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2700,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._exports << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2754,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2781,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2808,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2835,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._extends << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2889,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2997,
	-1,
	-1,
	-1,
	-1,
	-1,
	3159,
	-1,
	-1,
	3213,
	-1,
	-1,
	3294,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2916,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2943,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	2970,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._false << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3024,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3051,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3078,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3105,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3132,
	-1,
	(s._finally << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3186,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._for << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3240,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3267,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._from << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3321,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3348,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3375,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3402,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3429,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3456,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._function << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3510,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3564,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3537,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._get << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3591,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3618,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3645,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3672,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._global << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3726,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3753,
	4077,
	-1,
	-1,
	-1,
	-1,
	4590,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._if << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3780,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3807,
	-1,
	-1,
	3996,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3834,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3861,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3888,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3915,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3942,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	3969,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._implements << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4023,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4050,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._import << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._in << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4104,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4185,
	4401,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4131,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4158,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._infer << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4212,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4239,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4266,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4293,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4320,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4347,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4374,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._instanceof << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4428,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4455,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4482,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4509,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4536,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4563,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._interface << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._is << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4644,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4671,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4698,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4725,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._keyof << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4779,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4806,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._let << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4860,
	-1,
	-1,
	-1,
	-1,
	-1,
	4995,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4887,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4914,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4941,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	4968,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._mixins << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5022,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5049,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5076,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5103,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._module << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5157,
	-1,
	-1,
	-1,
	5373,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5427,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5184,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5211,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5238,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5265,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5292,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5319,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5346,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._namespace << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5400,
	-1,
	-1,
	-1,
	(s._new << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5454,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5481,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._null << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5535,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5562,
	-1,
	-1,
	-1,
	-1,
	5697,
	5751,
	-1,
	-1,
	-1,
	-1,
	o._of << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5589,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5616,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5643,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5670,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._opaque << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5724,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._out << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5778,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5805,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5832,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5859,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5886,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5913,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._override << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5967,
	-1,
	-1,
	6345,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	5994,
	-1,
	-1,
	-1,
	-1,
	-1,
	6129,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6021,
	-1,
	-1,
	-1,
	-1,
	-1,
	6048,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6075,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6102,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._private << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6156,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6183,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6318,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6210,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6237,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6264,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6291,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._protected << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._proto << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6372,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6399,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6426,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6453,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._public << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6507,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6534,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6696,
	-1,
	-1,
	6831,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6561,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6588,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6615,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6642,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6669,
	-1,
	o._readonly << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6723,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6750,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6777,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6804,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._require << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6858,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6885,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6912,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._return << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6966,
	-1,
	-1,
	-1,
	7182,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7236,
	7371,
	-1,
	7479,
	-1,
	7614,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	6993,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7020,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7047,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7074,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7101,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7128,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7155,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._satisfies << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7209,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._set << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7263,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7290,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7317,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7344,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._static << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7398,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7425,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7452,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._super << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7506,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7533,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7560,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7587,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._switch << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7641,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7668,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7695,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7722,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._symbol << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7776,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7938,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8046,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7803,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7857,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7830,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._this << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7884,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7911,
	-1,
	-1,
	-1,
	(s._throw << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7965,
	-1,
	-1,
	-1,
	8019,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	7992,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._true << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._try << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8073,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8100,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._type << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8127,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8154,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._typeof << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8208,
	-1,
	-1,
	-1,
	-1,
	8343,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8235,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8262,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8289,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8316,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._unique << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8370,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8397,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8424,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	o._using << 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8478,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8532,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8505,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._var << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8559,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8586,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._void << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8640,
	8748,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8667,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8694,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8721,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._while << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8775,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8802,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._with << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8856,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8883,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8910,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	8937,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	(s._yield << 1) + 1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1,
	-1
]);
// node_modules/sucrase/dist/esm/parser/tokenizer/readWord.js
function readWord() {
	let e = 0, t = 0, n = p.pos;
	for (; n < m.length && !((t = m.charCodeAt(n)) < l.lowercaseA || t > l.lowercaseZ);) {
		let r = x[e + (t - l.lowercaseA) + 1];
		if (r === -1) break;
		e = r, n++;
	}
	let r = x[e];
	if (r > -1 && !y[t]) p.pos = n, r & 1 ? finishToken(r >>> 1) : finishToken(s.name, r >>> 1);
	else {
		for (; n < m.length;) {
			let e = m.charCodeAt(n);
			if (y[e]) n++;
			else if (e === l.backslash) {
				if (n += 2, m.charCodeAt(n) === l.leftCurlyBrace) {
					for (; n < m.length && m.charCodeAt(n) !== l.rightCurlyBrace;) n++;
					n++;
				}
			} else if (e === l.atSign && m.charCodeAt(n + 1) === l.atSign) n += 2;
			else break;
		}
		p.pos = n, finishToken(s.name);
	}
}
// node_modules/sucrase/dist/esm/parser/tokenizer/index.js
var S;
{
	let e = S ||= {};
	e[e.Access = 0] = "Access", e[e.ExportAccess = 1] = "ExportAccess", e[e.TopLevelDeclaration = 2] = "TopLevelDeclaration", e[e.FunctionScopedDeclaration = 3] = "FunctionScopedDeclaration", e[e.BlockScopedDeclaration = 4] = "BlockScopedDeclaration", e[e.ObjectShorthandTopLevelDeclaration = 5] = "ObjectShorthandTopLevelDeclaration", e[e.ObjectShorthandFunctionScopedDeclaration = 6] = "ObjectShorthandFunctionScopedDeclaration", e[e.ObjectShorthandBlockScopedDeclaration = 7] = "ObjectShorthandBlockScopedDeclaration", e[e.ObjectShorthand = 8] = "ObjectShorthand", e[e.ImportDeclaration = 9] = "ImportDeclaration", e[e.ObjectKey = 10] = "ObjectKey", e[e.ImportAccess = 11] = "ImportAccess";
}
var C;
{
	let e = C ||= {};
	e[e.NoChildren = 0] = "NoChildren", e[e.OneChild = 1] = "OneChild", e[e.StaticChildren = 2] = "StaticChildren", e[e.KeyAfterPropSpread = 3] = "KeyAfterPropSpread";
}
function isDeclaration(e) {
	let t = e.identifierRole;
	return t === S.TopLevelDeclaration || t === S.FunctionScopedDeclaration || t === S.BlockScopedDeclaration || t === S.ObjectShorthandTopLevelDeclaration || t === S.ObjectShorthandFunctionScopedDeclaration || t === S.ObjectShorthandBlockScopedDeclaration;
}
function isNonTopLevelDeclaration(e) {
	let t = e.identifierRole;
	return t === S.FunctionScopedDeclaration || t === S.BlockScopedDeclaration || t === S.ObjectShorthandFunctionScopedDeclaration || t === S.ObjectShorthandBlockScopedDeclaration;
}
function isTopLevelDeclaration(e) {
	let t = e.identifierRole;
	return t === S.TopLevelDeclaration || t === S.ObjectShorthandTopLevelDeclaration || t === S.ImportDeclaration;
}
function isBlockScopedDeclaration(e) {
	let t = e.identifierRole;
	return t === S.TopLevelDeclaration || t === S.BlockScopedDeclaration || t === S.ObjectShorthandTopLevelDeclaration || t === S.ObjectShorthandBlockScopedDeclaration;
}
function isFunctionScopedDeclaration(e) {
	let t = e.identifierRole;
	return t === S.FunctionScopedDeclaration || t === S.ObjectShorthandFunctionScopedDeclaration;
}
function isObjectShorthandDeclaration(e) {
	return e.identifierRole === S.ObjectShorthandTopLevelDeclaration || e.identifierRole === S.ObjectShorthandBlockScopedDeclaration || e.identifierRole === S.ObjectShorthandFunctionScopedDeclaration;
}
var Token = class {
	constructor() {
		this.type = p.type, this.contextualKeyword = p.contextualKeyword, this.start = p.start, this.end = p.end, this.scopeDepth = p.scopeDepth, this.isType = p.isType, this.identifierRole = null, this.jsxRole = null, this.shadowsGlobal = !1, this.isAsyncOperation = !1, this.contextId = null, this.rhsEndIndex = null, this.isExpression = !1, this.numNullishCoalesceStarts = 0, this.numNullishCoalesceEnds = 0, this.isOptionalChainStart = !1, this.isOptionalChainEnd = !1, this.subscriptStartIndex = null, this.nullishStartIndex = null;
	}
};
function next() {
	p.tokens.push(new Token()), nextToken();
}
function nextTemplateToken() {
	p.tokens.push(new Token()), p.start = p.pos, readTmplToken();
}
function retokenizeSlashAsRegex() {
	p.type === s.assign && --p.pos, readRegexp();
}
function pushTypeContext(e) {
	for (let t = p.tokens.length - e; t < p.tokens.length; t++) p.tokens[t].isType = !0;
	let t = p.isType;
	return p.isType = !0, t;
}
function popTypeContext(e) {
	p.isType = e;
}
function eat(e) {
	return match(e) ? (next(), !0) : !1;
}
function eatTypeToken(e) {
	let t = p.isType;
	p.isType = !0, eat(e), p.isType = t;
}
function match(e) {
	return p.type === e;
}
function lookaheadType() {
	let e = p.snapshot();
	next();
	let t = p.type;
	return p.restoreFromSnapshot(e), t;
}
var TypeAndKeyword = class {
	constructor(e, t) {
		this.type = e, this.contextualKeyword = t;
	}
};
function lookaheadTypeAndKeyword() {
	let e = p.snapshot();
	next();
	let t = p.type, n = p.contextualKeyword;
	return p.restoreFromSnapshot(e), new TypeAndKeyword(t, n);
}
function nextTokenStart() {
	return nextTokenStartSince(p.pos);
}
function nextTokenStartSince(e) {
	return _.lastIndex = e, e + _.exec(m)[0].length;
}
function lookaheadCharCode() {
	return m.charCodeAt(nextTokenStart());
}
function nextToken() {
	if (skipSpace(), p.start = p.pos, p.pos >= m.length) {
		let e = p.tokens;
		e.length >= 2 && e[e.length - 1].start >= m.length && e[e.length - 2].start >= m.length && unexpected("Unexpectedly reached the end of input."), finishToken(s.eof);
	} else {
		let e = m.charCodeAt(p.pos);
		b[e] || e === l.backslash || e === l.atSign && m.charCodeAt(p.pos + 1) === l.atSign ? readWord() : getTokenFromCode(e);
	}
}
function skipBlockComment() {
	for (; m.charCodeAt(p.pos) !== l.asterisk || m.charCodeAt(p.pos + 1) !== l.slash;) if (p.pos++, p.pos > m.length) {
		unexpected("Unterminated comment", p.pos - 2);
		return;
	}
	p.pos += 2;
}
function skipLineComment(e) {
	let t = m.charCodeAt(p.pos += e);
	if (p.pos < m.length) for (; t !== l.lineFeed && t !== l.carriageReturn && t !== l.lineSeparator && t !== l.paragraphSeparator && ++p.pos < m.length;) t = m.charCodeAt(p.pos);
}
function skipSpace() {
	for (; p.pos < m.length;) {
		let e = m.charCodeAt(p.pos);
		switch (e) {
			case l.carriageReturn: m.charCodeAt(p.pos + 1) === l.lineFeed && ++p.pos;
			case l.lineFeed:
			case l.lineSeparator:
			case l.paragraphSeparator:
				++p.pos;
				break;
			case l.slash:
				switch (m.charCodeAt(p.pos + 1)) {
					case l.asterisk:
						p.pos += 2, skipBlockComment();
						break;
					case l.slash:
						skipLineComment(2);
						break;
					default: return;
				}
				break;
			default: if (v[e]) ++p.pos;
			else return;
		}
	}
}
function finishToken(e, t = o.NONE) {
	p.end = p.pos, p.type = e, p.contextualKeyword = t;
}
function readToken_dot() {
	let e = m.charCodeAt(p.pos + 1);
	e >= l.digit0 && e <= l.digit9 ? readNumber(!0) : e === l.dot && m.charCodeAt(p.pos + 2) === l.dot ? (p.pos += 3, finishToken(s.ellipsis)) : (++p.pos, finishToken(s.dot));
}
function readToken_slash() {
	m.charCodeAt(p.pos + 1) === l.equalsTo ? finishOp(s.assign, 2) : finishOp(s.slash, 1);
}
function readToken_mult_modulo(e) {
	let t = e === l.asterisk ? s.star : s.modulo, n = 1, r = m.charCodeAt(p.pos + 1);
	e === l.asterisk && r === l.asterisk && (n++, r = m.charCodeAt(p.pos + 2), t = s.exponent), r === l.equalsTo && m.charCodeAt(p.pos + 2) !== l.greaterThan && (n++, t = s.assign), finishOp(t, n);
}
function readToken_pipe_amp(e) {
	let t = m.charCodeAt(p.pos + 1);
	if (t === e) m.charCodeAt(p.pos + 2) === l.equalsTo ? finishOp(s.assign, 3) : finishOp(e === l.verticalBar ? s.logicalOR : s.logicalAND, 2);
	else {
		if (e === l.verticalBar) {
			if (t === l.greaterThan) {
				finishOp(s.pipeline, 2);
				return;
			}
			if (t === l.rightCurlyBrace && f) {
				finishOp(s.braceBarR, 2);
				return;
			}
		}
		t === l.equalsTo ? finishOp(s.assign, 2) : finishOp(e === l.verticalBar ? s.bitwiseOR : s.bitwiseAND, 1);
	}
}
function readToken_caret() {
	m.charCodeAt(p.pos + 1) === l.equalsTo ? finishOp(s.assign, 2) : finishOp(s.bitwiseXOR, 1);
}
function readToken_plus_min(e) {
	let t = m.charCodeAt(p.pos + 1);
	t === e ? finishOp(s.preIncDec, 2) : t === l.equalsTo ? finishOp(s.assign, 2) : e === l.plusSign ? finishOp(s.plus, 1) : finishOp(s.minus, 1);
}
function readToken_lt() {
	let e = m.charCodeAt(p.pos + 1);
	if (e === l.lessThan) {
		if (m.charCodeAt(p.pos + 2) === l.equalsTo) {
			finishOp(s.assign, 3);
			return;
		}
		p.isType ? finishOp(s.lessThan, 1) : finishOp(s.bitShiftL, 2);
	} else e === l.equalsTo ? finishOp(s.relationalOrEqual, 2) : finishOp(s.lessThan, 1);
}
function readToken_gt() {
	if (p.isType) {
		finishOp(s.greaterThan, 1);
		return;
	}
	let e = m.charCodeAt(p.pos + 1);
	if (e === l.greaterThan) {
		let e = m.charCodeAt(p.pos + 2) === l.greaterThan ? 3 : 2;
		if (m.charCodeAt(p.pos + e) === l.equalsTo) {
			finishOp(s.assign, e + 1);
			return;
		}
		finishOp(s.bitShiftR, e);
	} else e === l.equalsTo ? finishOp(s.relationalOrEqual, 2) : finishOp(s.greaterThan, 1);
}
function rescan_gt() {
	p.type === s.greaterThan && (--p.pos, readToken_gt());
}
function readToken_eq_excl(e) {
	let t = m.charCodeAt(p.pos + 1);
	t === l.equalsTo ? finishOp(s.equality, m.charCodeAt(p.pos + 2) === l.equalsTo ? 3 : 2) : e === l.equalsTo && t === l.greaterThan ? (p.pos += 2, finishToken(s.arrow)) : finishOp(e === l.equalsTo ? s.eq : s.bang, 1);
}
function readToken_question() {
	let e = m.charCodeAt(p.pos + 1), t = m.charCodeAt(p.pos + 2);
	e === l.questionMark && !(f && p.isType) ? t === l.equalsTo ? finishOp(s.assign, 3) : finishOp(s.nullishCoalescing, 2) : e === l.dot && !(t >= l.digit0 && t <= l.digit9) ? (p.pos += 2, finishToken(s.questionDot)) : (++p.pos, finishToken(s.question));
}
function getTokenFromCode(e) {
	switch (e) {
		case l.numberSign:
			++p.pos, finishToken(s.hash);
			return;
		case l.dot:
			readToken_dot();
			return;
		case l.leftParenthesis:
			++p.pos, finishToken(s.parenL);
			return;
		case l.rightParenthesis:
			++p.pos, finishToken(s.parenR);
			return;
		case l.semicolon:
			++p.pos, finishToken(s.semi);
			return;
		case l.comma:
			++p.pos, finishToken(s.comma);
			return;
		case l.leftSquareBracket:
			++p.pos, finishToken(s.bracketL);
			return;
		case l.rightSquareBracket:
			++p.pos, finishToken(s.bracketR);
			return;
		case l.leftCurlyBrace:
			f && m.charCodeAt(p.pos + 1) === l.verticalBar ? finishOp(s.braceBarL, 2) : (++p.pos, finishToken(s.braceL));
			return;
		case l.rightCurlyBrace:
			++p.pos, finishToken(s.braceR);
			return;
		case l.colon:
			m.charCodeAt(p.pos + 1) === l.colon ? finishOp(s.doubleColon, 2) : (++p.pos, finishToken(s.colon));
			return;
		case l.questionMark:
			readToken_question();
			return;
		case l.atSign:
			++p.pos, finishToken(s.at);
			return;
		case l.graveAccent:
			++p.pos, finishToken(s.backQuote);
			return;
		case l.digit0: {
			let e = m.charCodeAt(p.pos + 1);
			if (e === l.lowercaseX || e === l.uppercaseX || e === l.lowercaseO || e === l.uppercaseO || e === l.lowercaseB || e === l.uppercaseB) {
				readRadixNumber();
				return;
			}
		}
		case l.digit1:
		case l.digit2:
		case l.digit3:
		case l.digit4:
		case l.digit5:
		case l.digit6:
		case l.digit7:
		case l.digit8:
		case l.digit9:
			readNumber(!1);
			return;
		case l.quotationMark:
		case l.apostrophe:
			readString(e);
			return;
		case l.slash:
			readToken_slash();
			return;
		case l.percentSign:
		case l.asterisk:
			readToken_mult_modulo(e);
			return;
		case l.verticalBar:
		case l.ampersand:
			readToken_pipe_amp(e);
			return;
		case l.caret:
			readToken_caret();
			return;
		case l.plusSign:
		case l.dash:
			readToken_plus_min(e);
			return;
		case l.lessThan:
			readToken_lt();
			return;
		case l.greaterThan:
			readToken_gt();
			return;
		case l.equalsTo:
		case l.exclamationMark:
			readToken_eq_excl(e);
			return;
		case l.tilde:
			finishOp(s.tilde, 1);
			return;
	}
	unexpected(`Unexpected character '${String.fromCharCode(e)}'`, p.pos);
}
function finishOp(e, t) {
	p.pos += t, finishToken(e);
}
function readRegexp() {
	let e = p.pos, t = !1, n = !1;
	for (;;) {
		if (p.pos >= m.length) {
			unexpected("Unterminated regular expression", e);
			return;
		}
		let r = m.charCodeAt(p.pos);
		if (t) t = !1;
		else {
			if (r === l.leftSquareBracket) n = !0;
			else if (r === l.rightSquareBracket && n) n = !1;
			else if (r === l.slash && !n) break;
			t = r === l.backslash;
		}
		++p.pos;
	}
	++p.pos, skipWord(), finishToken(s.regexp);
}
function readInt() {
	for (;;) {
		let e = m.charCodeAt(p.pos);
		if (e >= l.digit0 && e <= l.digit9 || e === l.underscore) p.pos++;
		else break;
	}
}
function readRadixNumber() {
	for (p.pos += 2;;) {
		let e = m.charCodeAt(p.pos);
		if (e >= l.digit0 && e <= l.digit9 || e >= l.lowercaseA && e <= l.lowercaseF || e >= l.uppercaseA && e <= l.uppercaseF || e === l.underscore) p.pos++;
		else break;
	}
	m.charCodeAt(p.pos) === l.lowercaseN ? (++p.pos, finishToken(s.bigint)) : finishToken(s.num);
}
function readNumber(e) {
	let t = !1, n = !1;
	e || readInt();
	let r = m.charCodeAt(p.pos);
	r === l.dot && (++p.pos, readInt(), r = m.charCodeAt(p.pos)), (r === l.uppercaseE || r === l.lowercaseE) && (((r = m.charCodeAt(++p.pos)) === l.plusSign || r === l.dash) && ++p.pos, readInt(), r = m.charCodeAt(p.pos)), r === l.lowercaseN ? (++p.pos, t = !0) : r === l.lowercaseM && (++p.pos, n = !0), finishToken(t ? s.bigint : n ? s.decimal : s.num);
}
function readString(e) {
	for (p.pos++;;) {
		if (p.pos >= m.length) {
			unexpected("Unterminated string constant");
			return;
		}
		let t = m.charCodeAt(p.pos);
		if (t === l.backslash) p.pos++;
		else if (t === e) break;
		p.pos++;
	}
	p.pos++, finishToken(s.string);
}
function readTmplToken() {
	for (;;) {
		if (p.pos >= m.length) {
			unexpected("Unterminated template");
			return;
		}
		let e = m.charCodeAt(p.pos);
		if (e === l.graveAccent || e === l.dollarSign && m.charCodeAt(p.pos + 1) === l.leftCurlyBrace) {
			if (p.pos === p.start && match(s.template)) {
				if (e === l.dollarSign) {
					p.pos += 2, finishToken(s.dollarBraceL);
					return;
				}
				++p.pos, finishToken(s.backQuote);
				return;
			}
			finishToken(s.template);
			return;
		}
		e === l.backslash && p.pos++, p.pos++;
	}
}
function skipWord() {
	for (; p.pos < m.length;) {
		let e = m.charCodeAt(p.pos);
		if (y[e]) p.pos++;
		else if (e === l.backslash) {
			if (p.pos += 2, m.charCodeAt(p.pos) === l.leftCurlyBrace) {
				for (; p.pos < m.length && m.charCodeAt(p.pos) !== l.rightCurlyBrace;) p.pos++;
				p.pos++;
			}
		} else break;
	}
}
// node_modules/sucrase/dist/esm/util/getImportExportSpecifierInfo.js
function getImportExportSpecifierInfo(e, t = e.currentIndex()) {
	let n = t + 1;
	if (isSpecifierEnd(e, n)) {
		let r = e.identifierNameAtIndex(t);
		return {
			isType: !1,
			leftName: r,
			rightName: r,
			endIndex: n
		};
	}
	if (n++, isSpecifierEnd(e, n)) return {
		isType: !0,
		leftName: null,
		rightName: null,
		endIndex: n
	};
	if (n++, isSpecifierEnd(e, n)) return {
		isType: !1,
		leftName: e.identifierNameAtIndex(t),
		rightName: e.identifierNameAtIndex(t + 2),
		endIndex: n
	};
	if (n++, isSpecifierEnd(e, n)) return {
		isType: !0,
		leftName: null,
		rightName: null,
		endIndex: n
	};
	throw Error(`Unexpected import/export specifier at ${t}`);
}
function isSpecifierEnd(e, t) {
	let n = e.tokens[t];
	return n.type === s.braceR || n.type === s.comma;
}
// node_modules/sucrase/dist/esm/parser/plugins/jsx/xhtml.js
var w = new Map([
	["quot", "\""],
	["amp", "&"],
	["apos", "'"],
	["lt", "<"],
	["gt", ">"],
	["nbsp", "\u00A0"],
	["iexcl", "\u00A1"],
	["cent", "\u00A2"],
	["pound", "\u00A3"],
	["curren", "\u00A4"],
	["yen", "\u00A5"],
	["brvbar", "\u00A6"],
	["sect", "\u00A7"],
	["uml", "\u00A8"],
	["copy", "\u00A9"],
	["ordf", "\u00AA"],
	["laquo", "\u00AB"],
	["not", "\u00AC"],
	["shy", "\u00AD"],
	["reg", "\u00AE"],
	["macr", "\u00AF"],
	["deg", "\u00B0"],
	["plusmn", "\u00B1"],
	["sup2", "\u00B2"],
	["sup3", "\u00B3"],
	["acute", "\u00B4"],
	["micro", "\u00B5"],
	["para", "\u00B6"],
	["middot", "\u00B7"],
	["cedil", "\u00B8"],
	["sup1", "\u00B9"],
	["ordm", "\u00BA"],
	["raquo", "\u00BB"],
	["frac14", "\u00BC"],
	["frac12", "\u00BD"],
	["frac34", "\u00BE"],
	["iquest", "\u00BF"],
	["Agrave", "\u00C0"],
	["Aacute", "\u00C1"],
	["Acirc", "\u00C2"],
	["Atilde", "\u00C3"],
	["Auml", "\u00C4"],
	["Aring", "\u00C5"],
	["AElig", "\u00C6"],
	["Ccedil", "\u00C7"],
	["Egrave", "\u00C8"],
	["Eacute", "\u00C9"],
	["Ecirc", "\u00CA"],
	["Euml", "\u00CB"],
	["Igrave", "\u00CC"],
	["Iacute", "\u00CD"],
	["Icirc", "\u00CE"],
	["Iuml", "\u00CF"],
	["ETH", "\u00D0"],
	["Ntilde", "\u00D1"],
	["Ograve", "\u00D2"],
	["Oacute", "\u00D3"],
	["Ocirc", "\u00D4"],
	["Otilde", "\u00D5"],
	["Ouml", "\u00D6"],
	["times", "\u00D7"],
	["Oslash", "\u00D8"],
	["Ugrave", "\u00D9"],
	["Uacute", "\u00DA"],
	["Ucirc", "\u00DB"],
	["Uuml", "\u00DC"],
	["Yacute", "\u00DD"],
	["THORN", "\u00DE"],
	["szlig", "\u00DF"],
	["agrave", "\u00E0"],
	["aacute", "\u00E1"],
	["acirc", "\u00E2"],
	["atilde", "\u00E3"],
	["auml", "\u00E4"],
	["aring", "\u00E5"],
	["aelig", "\u00E6"],
	["ccedil", "\u00E7"],
	["egrave", "\u00E8"],
	["eacute", "\u00E9"],
	["ecirc", "\u00EA"],
	["euml", "\u00EB"],
	["igrave", "\u00EC"],
	["iacute", "\u00ED"],
	["icirc", "\u00EE"],
	["iuml", "\u00EF"],
	["eth", "\u00F0"],
	["ntilde", "\u00F1"],
	["ograve", "\u00F2"],
	["oacute", "\u00F3"],
	["ocirc", "\u00F4"],
	["otilde", "\u00F5"],
	["ouml", "\u00F6"],
	["divide", "\u00F7"],
	["oslash", "\u00F8"],
	["ugrave", "\u00F9"],
	["uacute", "\u00FA"],
	["ucirc", "\u00FB"],
	["uuml", "\u00FC"],
	["yacute", "\u00FD"],
	["thorn", "\u00FE"],
	["yuml", "\u00FF"],
	["OElig", "\u0152"],
	["oelig", "\u0153"],
	["Scaron", "\u0160"],
	["scaron", "\u0161"],
	["Yuml", "\u0178"],
	["fnof", "\u0192"],
	["circ", "\u02C6"],
	["tilde", "\u02DC"],
	["Alpha", "\u0391"],
	["Beta", "\u0392"],
	["Gamma", "\u0393"],
	["Delta", "\u0394"],
	["Epsilon", "\u0395"],
	["Zeta", "\u0396"],
	["Eta", "\u0397"],
	["Theta", "\u0398"],
	["Iota", "\u0399"],
	["Kappa", "\u039A"],
	["Lambda", "\u039B"],
	["Mu", "\u039C"],
	["Nu", "\u039D"],
	["Xi", "\u039E"],
	["Omicron", "\u039F"],
	["Pi", "\u03A0"],
	["Rho", "\u03A1"],
	["Sigma", "\u03A3"],
	["Tau", "\u03A4"],
	["Upsilon", "\u03A5"],
	["Phi", "\u03A6"],
	["Chi", "\u03A7"],
	["Psi", "\u03A8"],
	["Omega", "\u03A9"],
	["alpha", "\u03B1"],
	["beta", "\u03B2"],
	["gamma", "\u03B3"],
	["delta", "\u03B4"],
	["epsilon", "\u03B5"],
	["zeta", "\u03B6"],
	["eta", "\u03B7"],
	["theta", "\u03B8"],
	["iota", "\u03B9"],
	["kappa", "\u03BA"],
	["lambda", "\u03BB"],
	["mu", "\u03BC"],
	["nu", "\u03BD"],
	["xi", "\u03BE"],
	["omicron", "\u03BF"],
	["pi", "\u03C0"],
	["rho", "\u03C1"],
	["sigmaf", "\u03C2"],
	["sigma", "\u03C3"],
	["tau", "\u03C4"],
	["upsilon", "\u03C5"],
	["phi", "\u03C6"],
	["chi", "\u03C7"],
	["psi", "\u03C8"],
	["omega", "\u03C9"],
	["thetasym", "\u03D1"],
	["upsih", "\u03D2"],
	["piv", "\u03D6"],
	["ensp", "\u2002"],
	["emsp", "\u2003"],
	["thinsp", "\u2009"],
	["zwnj", "\u200C"],
	["zwj", "\u200D"],
	["lrm", "\u200E"],
	["rlm", "\u200F"],
	["ndash", "\u2013"],
	["mdash", "\u2014"],
	["lsquo", "\u2018"],
	["rsquo", "\u2019"],
	["sbquo", "\u201A"],
	["ldquo", "\u201C"],
	["rdquo", "\u201D"],
	["bdquo", "\u201E"],
	["dagger", "\u2020"],
	["Dagger", "\u2021"],
	["bull", "\u2022"],
	["hellip", "\u2026"],
	["permil", "\u2030"],
	["prime", "\u2032"],
	["Prime", "\u2033"],
	["lsaquo", "\u2039"],
	["rsaquo", "\u203A"],
	["oline", "\u203E"],
	["frasl", "\u2044"],
	["euro", "\u20AC"],
	["image", "\u2111"],
	["weierp", "\u2118"],
	["real", "\u211C"],
	["trade", "\u2122"],
	["alefsym", "\u2135"],
	["larr", "\u2190"],
	["uarr", "\u2191"],
	["rarr", "\u2192"],
	["darr", "\u2193"],
	["harr", "\u2194"],
	["crarr", "\u21B5"],
	["lArr", "\u21D0"],
	["uArr", "\u21D1"],
	["rArr", "\u21D2"],
	["dArr", "\u21D3"],
	["hArr", "\u21D4"],
	["forall", "\u2200"],
	["part", "\u2202"],
	["exist", "\u2203"],
	["empty", "\u2205"],
	["nabla", "\u2207"],
	["isin", "\u2208"],
	["notin", "\u2209"],
	["ni", "\u220B"],
	["prod", "\u220F"],
	["sum", "\u2211"],
	["minus", "\u2212"],
	["lowast", "\u2217"],
	["radic", "\u221A"],
	["prop", "\u221D"],
	["infin", "\u221E"],
	["ang", "\u2220"],
	["and", "\u2227"],
	["or", "\u2228"],
	["cap", "\u2229"],
	["cup", "\u222A"],
	["int", "\u222B"],
	["there4", "\u2234"],
	["sim", "\u223C"],
	["cong", "\u2245"],
	["asymp", "\u2248"],
	["ne", "\u2260"],
	["equiv", "\u2261"],
	["le", "\u2264"],
	["ge", "\u2265"],
	["sub", "\u2282"],
	["sup", "\u2283"],
	["nsub", "\u2284"],
	["sube", "\u2286"],
	["supe", "\u2287"],
	["oplus", "\u2295"],
	["otimes", "\u2297"],
	["perp", "\u22A5"],
	["sdot", "\u22C5"],
	["lceil", "\u2308"],
	["rceil", "\u2309"],
	["lfloor", "\u230A"],
	["rfloor", "\u230B"],
	["lang", "\u2329"],
	["rang", "\u232A"],
	["loz", "\u25CA"],
	["spades", "\u2660"],
	["clubs", "\u2663"],
	["hearts", "\u2665"],
	["diams", "\u2666"]
]);
// node_modules/sucrase/dist/esm/util/getJSXPragmaInfo.js
function getJSXPragmaInfo(e) {
	let [t, n] = splitPragma(e.jsxPragma || "React.createElement"), [r, i] = splitPragma(e.jsxFragmentPragma || "React.Fragment");
	return {
		base: t,
		suffix: n,
		fragmentBase: r,
		fragmentSuffix: i
	};
}
function splitPragma(e) {
	let t = e.indexOf(".");
	return t === -1 && (t = e.length), [e.slice(0, t), e.slice(t)];
}
// node_modules/sucrase/dist/esm/transformers/Transformer.js
var Transformer = class {
	getPrefixCode() {
		return "";
	}
	getHoistedCode() {
		return "";
	}
	getSuffixCode() {
		return "";
	}
}, T = class JSXTransformer extends Transformer {
	__init() {
		this.lastLineNumber = 1;
	}
	__init2() {
		this.lastIndex = 0;
	}
	__init3() {
		this.filenameVarName = null;
	}
	__init4() {
		this.esmAutomaticImportNameResolutions = {};
	}
	__init5() {
		this.cjsAutomaticModuleNameResolutions = {};
	}
	constructor(e, t, n, r, i) {
		super(), this.rootTransformer = e, this.tokens = t, this.importProcessor = n, this.nameManager = r, this.options = i, JSXTransformer.prototype.__init.call(this), JSXTransformer.prototype.__init2.call(this), JSXTransformer.prototype.__init3.call(this), JSXTransformer.prototype.__init4.call(this), JSXTransformer.prototype.__init5.call(this), this.jsxPragmaInfo = getJSXPragmaInfo(i), this.isAutomaticRuntime = i.jsxRuntime === "automatic", this.jsxImportSource = i.jsxImportSource || "react";
	}
	process() {
		return this.tokens.matches1(s.jsxTagStart) ? (this.processJSXTag(), !0) : !1;
	}
	getPrefixCode() {
		let e = "";
		if (this.filenameVarName && (e += `const ${this.filenameVarName} = ${JSON.stringify(this.options.filePath || "")};`), this.isAutomaticRuntime) {
			if (this.importProcessor) for (let [t, n] of Object.entries(this.cjsAutomaticModuleNameResolutions)) e += `var ${n} = require("${t}");`;
			else {
				let { createElement: t, ...n } = this.esmAutomaticImportNameResolutions;
				t && (e += `import {createElement as ${t}} from "${this.jsxImportSource}";`);
				let r = Object.entries(n).map(([e, t]) => `${e} as ${t}`).join(", ");
				if (r) {
					let t = this.jsxImportSource + (this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
					e += `import {${r}} from "${t}";`;
				}
			}
		}
		return e;
	}
	processJSXTag() {
		let { jsxRole: e, start: t } = this.tokens.currentToken(), n = this.options.production ? null : this.getElementLocationCode(t);
		this.isAutomaticRuntime && e !== C.KeyAfterPropSpread ? this.transformTagToJSXFunc(n, e) : this.transformTagToCreateElement(n);
	}
	getElementLocationCode(e) {
		return `lineNumber: ${this.getLineNumberForIndex(e)}`;
	}
	getLineNumberForIndex(e) {
		let t = this.tokens.code;
		for (; this.lastIndex < e && this.lastIndex < t.length;) t[this.lastIndex] === "\n" && this.lastLineNumber++, this.lastIndex++;
		return this.lastLineNumber;
	}
	transformTagToJSXFunc(e, t) {
		let n = t === C.StaticChildren;
		this.tokens.replaceToken(this.getJSXFuncInvocationCode(n));
		let r = null;
		if (this.tokens.matches1(s.jsxTagEnd)) this.tokens.replaceToken(`${this.getFragmentCode()}, {`), this.processAutomaticChildrenAndEndProps(t);
		else {
			if (this.processTagIntro(), this.tokens.appendCode(", {"), r = this.processProps(!0), this.tokens.matches2(s.slash, s.jsxTagEnd)) this.tokens.appendCode("}");
			else if (this.tokens.matches1(s.jsxTagEnd)) this.tokens.removeToken(), this.processAutomaticChildrenAndEndProps(t);
			else throw Error("Expected either /> or > at the end of the tag.");
			r && this.tokens.appendCode(`, ${r}`);
		}
		for (this.options.production || (r === null && this.tokens.appendCode(", void 0"), this.tokens.appendCode(`, ${n}, ${this.getDevSource(e)}, this`)), this.tokens.removeInitialToken(); !this.tokens.matches1(s.jsxTagEnd);) this.tokens.removeToken();
		this.tokens.replaceToken(")");
	}
	transformTagToCreateElement(e) {
		if (this.tokens.replaceToken(this.getCreateElementInvocationCode()), this.tokens.matches1(s.jsxTagEnd)) this.tokens.replaceToken(`${this.getFragmentCode()}, null`), this.processChildren(!0);
		else if (this.processTagIntro(), this.processPropsObjectWithDevInfo(e), !this.tokens.matches2(s.slash, s.jsxTagEnd)) {
			if (this.tokens.matches1(s.jsxTagEnd)) this.tokens.removeToken(), this.processChildren(!0);
			else throw Error("Expected either /> or > at the end of the tag.");
		}
		for (this.tokens.removeInitialToken(); !this.tokens.matches1(s.jsxTagEnd);) this.tokens.removeToken();
		this.tokens.replaceToken(")");
	}
	getJSXFuncInvocationCode(e) {
		return this.options.production ? e ? this.claimAutoImportedFuncInvocation("jsxs", "/jsx-runtime") : this.claimAutoImportedFuncInvocation("jsx", "/jsx-runtime") : this.claimAutoImportedFuncInvocation("jsxDEV", "/jsx-dev-runtime");
	}
	getCreateElementInvocationCode() {
		if (this.isAutomaticRuntime) return this.claimAutoImportedFuncInvocation("createElement", "");
		{
			let { jsxPragmaInfo: e } = this;
			return `${this.importProcessor && this.importProcessor.getIdentifierReplacement(e.base) || e.base}${e.suffix}(`;
		}
	}
	getFragmentCode() {
		if (this.isAutomaticRuntime) return this.claimAutoImportedName("Fragment", this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
		{
			let { jsxPragmaInfo: e } = this;
			return (this.importProcessor && this.importProcessor.getIdentifierReplacement(e.fragmentBase) || e.fragmentBase) + e.fragmentSuffix;
		}
	}
	claimAutoImportedFuncInvocation(e, t) {
		let n = this.claimAutoImportedName(e, t);
		return this.importProcessor ? `${n}.call(void 0, ` : `${n}(`;
	}
	claimAutoImportedName(e, t) {
		if (this.importProcessor) {
			let n = this.jsxImportSource + t;
			return this.cjsAutomaticModuleNameResolutions[n] || (this.cjsAutomaticModuleNameResolutions[n] = this.importProcessor.getFreeIdentifierForPath(n)), `${this.cjsAutomaticModuleNameResolutions[n]}.${e}`;
		}
		return this.esmAutomaticImportNameResolutions[e] || (this.esmAutomaticImportNameResolutions[e] = this.nameManager.claimFreeName(`_${e}`)), this.esmAutomaticImportNameResolutions[e];
	}
	processTagIntro() {
		let e = this.tokens.currentIndex() + 1;
		for (; this.tokens.tokens[e].isType || !this.tokens.matches2AtIndex(e - 1, s.jsxName, s.jsxName) && !this.tokens.matches2AtIndex(e - 1, s.greaterThan, s.jsxName) && !this.tokens.matches1AtIndex(e, s.braceL) && !this.tokens.matches1AtIndex(e, s.jsxTagEnd) && !this.tokens.matches2AtIndex(e, s.slash, s.jsxTagEnd);) e++;
		if (e === this.tokens.currentIndex() + 1) {
			let e = this.tokens.identifierName();
			startsWithLowerCase(e) && this.tokens.replaceToken(`'${e}'`);
		}
		for (; this.tokens.currentIndex() < e;) this.rootTransformer.processToken();
	}
	processPropsObjectWithDevInfo(e) {
		let t = this.options.production ? "" : `__self: this, __source: ${this.getDevSource(e)}`;
		!this.tokens.matches1(s.jsxName) && !this.tokens.matches1(s.braceL) ? t ? this.tokens.appendCode(`, {${t}}`) : this.tokens.appendCode(", null") : (this.tokens.appendCode(", {"), this.processProps(!1), t ? this.tokens.appendCode(` ${t}}`) : this.tokens.appendCode("}"));
	}
	processProps(e) {
		let t = null;
		for (;;) {
			if (this.tokens.matches2(s.jsxName, s.eq)) {
				let n = this.tokens.identifierName();
				if (e && n === "key") {
					t !== null && this.tokens.appendCode(t.replace(/[^\n]/g, "")), this.tokens.removeToken(), this.tokens.removeToken();
					let e = this.tokens.snapshot();
					this.processPropValue(), t = this.tokens.dangerouslyGetAndRemoveCodeSinceSnapshot(e);
					continue;
				}
				this.processPropName(n), this.tokens.replaceToken(": "), this.processPropValue();
			} else if (this.tokens.matches1(s.jsxName)) {
				let e = this.tokens.identifierName();
				this.processPropName(e), this.tokens.appendCode(": true");
			} else if (this.tokens.matches1(s.braceL)) this.tokens.replaceToken(""), this.rootTransformer.processBalancedCode(), this.tokens.replaceToken("");
			else break;
			this.tokens.appendCode(",");
		}
		return t;
	}
	processPropName(e) {
		e.includes("-") ? this.tokens.replaceToken(`'${e}'`) : this.tokens.copyToken();
	}
	processPropValue() {
		this.tokens.matches1(s.braceL) ? (this.tokens.replaceToken(""), this.rootTransformer.processBalancedCode(), this.tokens.replaceToken("")) : this.tokens.matches1(s.jsxTagStart) ? this.processJSXTag() : this.processStringPropValue();
	}
	processStringPropValue() {
		let e = this.tokens.currentToken(), t = this.tokens.code.slice(e.start + 1, e.end - 1), n = formatJSXTextReplacement(t), r = formatJSXStringValueLiteral(t);
		this.tokens.replaceToken(r + n);
	}
	processAutomaticChildrenAndEndProps(e) {
		e === C.StaticChildren ? (this.tokens.appendCode(" children: ["), this.processChildren(!1), this.tokens.appendCode("]}")) : (e === C.OneChild && this.tokens.appendCode(" children: "), this.processChildren(!1), this.tokens.appendCode("}"));
	}
	processChildren(e) {
		let t = e;
		for (;;) {
			if (this.tokens.matches2(s.jsxTagStart, s.slash)) return;
			let e = !1;
			if (this.tokens.matches1(s.braceL)) this.tokens.matches2(s.braceL, s.braceR) ? (this.tokens.replaceToken(""), this.tokens.replaceToken("")) : (this.tokens.replaceToken(t ? ", " : ""), this.rootTransformer.processBalancedCode(), this.tokens.replaceToken(""), e = !0);
			else if (this.tokens.matches1(s.jsxTagStart)) this.tokens.appendCode(t ? ", " : ""), this.processJSXTag(), e = !0;
			else if (this.tokens.matches1(s.jsxText) || this.tokens.matches1(s.jsxEmptyText)) e = this.processChildTextElement(t);
			else throw Error("Unexpected token when processing JSX children.");
			e && (t = !0);
		}
	}
	processChildTextElement(e) {
		let t = this.tokens.currentToken(), n = this.tokens.code.slice(t.start, t.end), r = formatJSXTextReplacement(n), i = formatJSXTextLiteral(n);
		return i === "\"\"" ? (this.tokens.replaceToken(r), !1) : (this.tokens.replaceToken(`${e ? ", " : ""}${i}${r}`), !0);
	}
	getDevSource(e) {
		return `{fileName: ${this.getFilenameVarName()}, ${e}}`;
	}
	getFilenameVarName() {
		return this.filenameVarName ||= this.nameManager.claimFreeName("_jsxFileName"), this.filenameVarName;
	}
};
function startsWithLowerCase(e) {
	let t = e.charCodeAt(0);
	return t >= l.lowercaseA && t <= l.lowercaseZ;
}
function formatJSXTextLiteral(e) {
	let t = "", n = "", r = !1, i = !1;
	for (let a = 0; a < e.length; a++) {
		let o = e[a];
		if (o === " " || o === "	" || o === "\r") r || (n += o);
		else if (o === "\n") n = "", r = !0;
		else {
			if (i && r && (t += " "), t += n, n = "", o === "&") {
				let { entity: n, newI: r } = processEntity(e, a + 1);
				a = r - 1, t += n;
			} else t += o;
			i = !0, r = !1;
		}
	}
	return r || (t += n), JSON.stringify(t);
}
function formatJSXTextReplacement(e) {
	let t = 0, n = 0;
	for (let r of e) r === "\n" ? (t++, n = 0) : r === " " && n++;
	return "\n".repeat(t) + " ".repeat(n);
}
function formatJSXStringValueLiteral(e) {
	let t = "";
	for (let n = 0; n < e.length; n++) {
		let r = e[n];
		if (r === "\n") {
			if (/\s/.test(e[n + 1])) for (t += " "; n < e.length && /\s/.test(e[n + 1]);) n++;
			else t += "\n";
		} else if (r === "&") {
			let { entity: r, newI: i } = processEntity(e, n + 1);
			t += r, n = i - 1;
		} else t += r;
	}
	return JSON.stringify(t);
}
function processEntity(e, t) {
	let n = "", r = 0, i, a = t;
	if (e[a] === "#") {
		let t = 10, n;
		if (a++, e[a] === "x") for (t = 16, a++, n = a; a < e.length && isHexDigit(e.charCodeAt(a));) a++;
		else for (n = a; a < e.length && isDecimalDigit(e.charCodeAt(a));) a++;
		if (e[a] === ";") {
			let r = e.slice(n, a);
			r && (a++, i = String.fromCodePoint(parseInt(r, t)));
		}
	} else for (; a < e.length && r++ < 10;) {
		let t = e[a];
		if (a++, t === ";") {
			i = w.get(n);
			break;
		}
		n += t;
	}
	return i ? {
		entity: i,
		newI: a
	} : {
		entity: "&",
		newI: t
	};
}
function isDecimalDigit(e) {
	return e >= l.digit0 && e <= l.digit9;
}
function isHexDigit(e) {
	return e >= l.digit0 && e <= l.digit9 || e >= l.lowercaseA && e <= l.lowercaseF || e >= l.uppercaseA && e <= l.uppercaseF;
}
// node_modules/sucrase/dist/esm/util/getNonTypeIdentifiers.js
function getNonTypeIdentifiers(e, t) {
	let n = getJSXPragmaInfo(t), r = new Set();
	for (let t = 0; t < e.tokens.length; t++) {
		let i = e.tokens[t];
		i.type !== s.name || i.isType || i.identifierRole !== S.Access && i.identifierRole !== S.ObjectShorthand && i.identifierRole !== S.ExportAccess || i.shadowsGlobal || r.add(e.identifierNameForToken(i)), i.type === s.jsxTagStart && r.add(n.base), i.type === s.jsxTagStart && t + 1 < e.tokens.length && e.tokens[t + 1].type === s.jsxTagEnd && (r.add(n.base), r.add(n.fragmentBase)), i.type === s.jsxName && i.identifierRole === S.Access && (startsWithLowerCase(e.identifierNameForToken(i)) && e.tokens[t + 1].type !== s.dot || r.add(e.identifierNameForToken(i)));
	}
	return r;
}
// node_modules/sucrase/dist/esm/CJSImportProcessor.js
var E = class CJSImportProcessor {
	__init() {
		this.nonTypeIdentifiers = new Set();
	}
	__init2() {
		this.importInfoByPath = new Map();
	}
	__init3() {
		this.importsToReplace = new Map();
	}
	__init4() {
		this.identifierReplacements = new Map();
	}
	__init5() {
		this.exportBindingsByLocalName = new Map();
	}
	constructor(e, t, n, r, i, a, o) {
		this.nameManager = e, this.tokens = t, this.enableLegacyTypeScriptModuleInterop = n, this.options = r, this.isTypeScriptTransformEnabled = i, this.keepUnusedImports = a, this.helperManager = o, CJSImportProcessor.prototype.__init.call(this), CJSImportProcessor.prototype.__init2.call(this), CJSImportProcessor.prototype.__init3.call(this), CJSImportProcessor.prototype.__init4.call(this), CJSImportProcessor.prototype.__init5.call(this);
	}
	preprocessTokens() {
		for (let e = 0; e < this.tokens.tokens.length; e++) this.tokens.matches1AtIndex(e, s._import) && !this.tokens.matches3AtIndex(e, s._import, s.name, s.eq) && this.preprocessImportAtIndex(e), this.tokens.matches1AtIndex(e, s._export) && !this.tokens.matches2AtIndex(e, s._export, s.eq) && this.preprocessExportAtIndex(e);
		this.generateImportReplacements();
	}
	pruneTypeOnlyImports() {
		this.nonTypeIdentifiers = getNonTypeIdentifiers(this.tokens, this.options);
		for (let [e, t] of this.importInfoByPath.entries()) t.hasBareImport || t.hasStarExport || t.exportStarNames.length > 0 || t.namedExports.length > 0 || [
			...t.defaultNames,
			...t.wildcardNames,
			...t.namedImports.map(({ localName: e }) => e)
		].every((e) => this.shouldAutomaticallyElideImportedName(e)) && this.importsToReplace.set(e, "");
	}
	shouldAutomaticallyElideImportedName(e) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(e);
	}
	generateImportReplacements() {
		for (let [e, t] of this.importInfoByPath.entries()) {
			let { defaultNames: n, wildcardNames: r, namedImports: i, namedExports: a, exportStarNames: o, hasStarExport: s } = t;
			if (n.length === 0 && r.length === 0 && i.length === 0 && a.length === 0 && o.length === 0 && !s) {
				this.importsToReplace.set(e, `require('${e}');`);
				continue;
			}
			let c = this.getFreeIdentifierForPath(e), l;
			l = this.enableLegacyTypeScriptModuleInterop ? c : r.length > 0 ? r[0] : this.getFreeIdentifierForPath(e);
			let u = `var ${c} = require('${e}');`;
			if (r.length > 0) for (let e of r) {
				let t = this.enableLegacyTypeScriptModuleInterop ? c : `${this.helperManager.getHelperName("interopRequireWildcard")}(${c})`;
				u += ` var ${e} = ${t};`;
			}
			else o.length > 0 && l !== c ? u += ` var ${l} = ${this.helperManager.getHelperName("interopRequireWildcard")}(${c});` : n.length > 0 && l !== c && (u += ` var ${l} = ${this.helperManager.getHelperName("interopRequireDefault")}(${c});`);
			for (let { importedName: e, localName: t } of a) u += ` ${this.helperManager.getHelperName("createNamedExportFrom")}(${c}, '${t}', '${e}');`;
			for (let e of o) u += ` exports.${e} = ${l};`;
			s && (u += ` ${this.helperManager.getHelperName("createStarExport")}(${c});`), this.importsToReplace.set(e, u);
			for (let e of n) this.identifierReplacements.set(e, `${l}.default`);
			for (let { importedName: e, localName: t } of i) this.identifierReplacements.set(t, `${c}.${e}`);
		}
	}
	getFreeIdentifierForPath(e) {
		let t = e.split("/"), n = t[t.length - 1].replace(/\W/g, "");
		return this.nameManager.claimFreeName(`_${n}`);
	}
	preprocessImportAtIndex(e) {
		let t = [], n = [], r = [];
		if (e++, (this.tokens.matchesContextualAtIndex(e, o._type) || this.tokens.matches1AtIndex(e, s._typeof)) && !this.tokens.matches1AtIndex(e + 1, s.comma) && !this.tokens.matchesContextualAtIndex(e + 1, o._from) || this.tokens.matches1AtIndex(e, s.parenL)) return;
		if (this.tokens.matches1AtIndex(e, s.name) && (t.push(this.tokens.identifierNameAtIndex(e)), e++, this.tokens.matches1AtIndex(e, s.comma) && e++), this.tokens.matches1AtIndex(e, s.star) && (e += 2, n.push(this.tokens.identifierNameAtIndex(e)), e++), this.tokens.matches1AtIndex(e, s.braceL)) {
			let n = this.getNamedImports(e + 1);
			e = n.newIndex;
			for (let e of n.namedImports) e.importedName === "default" ? t.push(e.localName) : r.push(e);
		}
		if (this.tokens.matchesContextualAtIndex(e, o._from) && e++, !this.tokens.matches1AtIndex(e, s.string)) throw Error("Expected string token at the end of import statement.");
		let i = this.tokens.stringValueAtIndex(e), a = this.getImportInfo(i);
		a.defaultNames.push(...t), a.wildcardNames.push(...n), a.namedImports.push(...r), t.length === 0 && n.length === 0 && r.length === 0 && (a.hasBareImport = !0);
	}
	preprocessExportAtIndex(e) {
		if (this.tokens.matches2AtIndex(e, s._export, s._var) || this.tokens.matches2AtIndex(e, s._export, s._let) || this.tokens.matches2AtIndex(e, s._export, s._const)) this.preprocessVarExportAtIndex(e);
		else if (this.tokens.matches2AtIndex(e, s._export, s._function) || this.tokens.matches2AtIndex(e, s._export, s._class)) {
			let t = this.tokens.identifierNameAtIndex(e + 2);
			this.addExportBinding(t, t);
		} else if (this.tokens.matches3AtIndex(e, s._export, s.name, s._function)) {
			let t = this.tokens.identifierNameAtIndex(e + 3);
			this.addExportBinding(t, t);
		} else this.tokens.matches2AtIndex(e, s._export, s.braceL) ? this.preprocessNamedExportAtIndex(e) : this.tokens.matches2AtIndex(e, s._export, s.star) && this.preprocessExportStarAtIndex(e);
	}
	preprocessVarExportAtIndex(e) {
		let t = 0;
		for (let n = e + 2;; n++) if (this.tokens.matches1AtIndex(n, s.braceL) || this.tokens.matches1AtIndex(n, s.dollarBraceL) || this.tokens.matches1AtIndex(n, s.bracketL)) t++;
		else if (this.tokens.matches1AtIndex(n, s.braceR) || this.tokens.matches1AtIndex(n, s.bracketR)) t--;
		else if (t === 0 && !this.tokens.matches1AtIndex(n, s.name)) break;
		else if (this.tokens.matches1AtIndex(1, s.eq)) {
			let e = this.tokens.currentToken().rhsEndIndex;
			if (e == null) throw Error("Expected = token with an end index.");
			n = e - 1;
		} else if (isDeclaration(this.tokens.tokens[n])) {
			let e = this.tokens.identifierNameAtIndex(n);
			this.identifierReplacements.set(e, `exports.${e}`);
		}
	}
	preprocessNamedExportAtIndex(e) {
		e += 2;
		let { newIndex: t, namedImports: n } = this.getNamedImports(e);
		if (e = t, this.tokens.matchesContextualAtIndex(e, o._from)) e++;
		else {
			for (let { importedName: e, localName: t } of n) this.addExportBinding(e, t);
			return;
		}
		if (!this.tokens.matches1AtIndex(e, s.string)) throw Error("Expected string token at the end of import statement.");
		let r = this.tokens.stringValueAtIndex(e);
		this.getImportInfo(r).namedExports.push(...n);
	}
	preprocessExportStarAtIndex(e) {
		let t = null;
		if (this.tokens.matches3AtIndex(e, s._export, s.star, s._as) ? (e += 3, t = this.tokens.identifierNameAtIndex(e), e += 2) : e += 3, !this.tokens.matches1AtIndex(e, s.string)) throw Error("Expected string token at the end of star export statement.");
		let n = this.tokens.stringValueAtIndex(e), r = this.getImportInfo(n);
		t === null ? r.hasStarExport = !0 : r.exportStarNames.push(t);
	}
	getNamedImports(e) {
		let t = [];
		for (;;) {
			if (this.tokens.matches1AtIndex(e, s.braceR)) {
				e++;
				break;
			}
			let n = getImportExportSpecifierInfo(this.tokens, e);
			if (e = n.endIndex, n.isType || t.push({
				importedName: n.leftName,
				localName: n.rightName
			}), this.tokens.matches2AtIndex(e, s.comma, s.braceR)) {
				e += 2;
				break;
			}
			if (this.tokens.matches1AtIndex(e, s.braceR)) {
				e++;
				break;
			}
			if (this.tokens.matches1AtIndex(e, s.comma)) e++;
			else throw Error(`Unexpected token: ${JSON.stringify(this.tokens.tokens[e])}`);
		}
		return {
			newIndex: e,
			namedImports: t
		};
	}
	getImportInfo(e) {
		let t = this.importInfoByPath.get(e);
		if (t) return t;
		let n = {
			defaultNames: [],
			wildcardNames: [],
			namedImports: [],
			namedExports: [],
			hasBareImport: !1,
			exportStarNames: [],
			hasStarExport: !1
		};
		return this.importInfoByPath.set(e, n), n;
	}
	addExportBinding(e, t) {
		this.exportBindingsByLocalName.has(e) || this.exportBindingsByLocalName.set(e, []), this.exportBindingsByLocalName.get(e).push(t);
	}
	claimImportCode(e) {
		let t = this.importsToReplace.get(e);
		return this.importsToReplace.set(e, ""), t || "";
	}
	getIdentifierReplacement(e) {
		return this.identifierReplacements.get(e) || null;
	}
	resolveExportBinding(e) {
		let t = this.exportBindingsByLocalName.get(e);
		return !t || t.length === 0 ? null : t.map((e) => `exports.${e}`).join(" = ");
	}
	getGlobalNames() {
		return new Set([...this.identifierReplacements.keys(), ...this.exportBindingsByLocalName.keys()]);
	}
}, D = 44, O = 59, k = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", A = new Uint8Array(64), j = new Uint8Array(128);
for (let e = 0; e < k.length; e++) {
	let t = k.charCodeAt(e);
	A[e] = t, j[t] = e;
}
function encodeInteger(e, t) {
	do {
		let n = t & 31;
		(t >>>= 5) > 0 && (n |= 32), e.write(A[n]);
	} while (t > 0);
}
function encodeSign(e) {
	return e < 0 ? -e << 1 | 1 : e << 1;
}
var M = 16384, N = typeof TextDecoder < "u" ? new TextDecoder() : typeof Buffer < "u" ? { decode(e) {
	return Buffer.from(e.buffer, e.byteOffset, e.byteLength).toString();
} } : { decode(e) {
	let t = "";
	for (let n = 0; n < e.length; n++) t += String.fromCharCode(e[n]);
	return t;
} }, StringWriter = class {
	constructor() {
		this.pos = 0, this.out = "", this.buffer = new Uint8Array(M);
	}
	write(e) {
		let { buffer: t } = this;
		t[this.pos++] = e, this.pos === M && (this.out += N.decode(t), this.pos = 0);
	}
	flush() {
		let { buffer: e, out: t, pos: n } = this;
		return n > 0 ? t + N.decode(e.subarray(0, n)) : t;
	}
};
function encode(e) {
	let t = new StringWriter(), n = 0, r = 0, i = 0, a = 0;
	for (let o = 0; o < e.length; o++) {
		let s = e[o];
		if (o > 0 && t.write(O), s.length === 0) continue;
		let c = 0;
		for (let e = 0; e < s.length; e++) {
			let o = s[e];
			e > 0 && t.write(D), encodeInteger(t, encodeSign(o[0] - c)), c = o[0], o.length !== 1 && (encodeInteger(t, encodeSign(o[1] - n)), encodeInteger(t, encodeSign(o[2] - r)), encodeInteger(t, encodeSign(o[3] - i)), n = o[1], r = o[2], i = o[3], o.length !== 4 && (encodeInteger(t, encodeSign(o[4] - a)), a = o[4]));
		}
	}
	return t.flush();
}
// node_modules/@jridgewell/gen-mapping/dist/gen-mapping.mjs
var SetArray = class {
	constructor() {
		this._indexes = { __proto__: null }, this.array = [];
	}
};
function cast(e) {
	return e;
}
function put(e, t) {
	let n = function(e, t) {
		return cast(e)._indexes[t];
	}(e, t);
	if (n !== void 0) return n;
	let { array: r, _indexes: i } = cast(e);
	return i[t] = r.push(t) - 1;
}
var P = 0, F = 1, I = 2, L = 3, R = 4, z = -1, GenMapping = class {
	constructor({ file: e, sourceRoot: t } = {}) {
		this._names = new SetArray(), this._sources = new SetArray(), this._sourcesContent = [], this._mappings = [], this.file = e, this.sourceRoot = t, this._ignoreList = new SetArray();
	}
};
function cast2(e) {
	return e;
}
var maybeAddSegment = (e, t, n, r, i, a, o, s) => addSegmentInternal(!0, e, t, n, r, i, a, o, s);
function toEncodedMap(e) {
	let t = function(e) {
		let { _mappings: t, _sources: n, _sourcesContent: r, _names: i, _ignoreList: a } = cast2(e);
		return removeEmptyFinalLines(t), {
			version: 3,
			file: e.file || void 0,
			names: i.array,
			sourceRoot: e.sourceRoot || void 0,
			sources: n.array,
			sourcesContent: r,
			mappings: t,
			ignoreList: a.array
		};
	}(e);
	return Object.assign({}, t, { mappings: encode(t.mappings) });
}
function addSegmentInternal(e, t, n, r, i, a, o, s, c) {
	let { _mappings: l, _sources: u, _sourcesContent: d, _names: f } = cast2(t), p = function(e, t) {
		for (let n = e.length; n <= t; n++) e[n] = [];
		return e[t];
	}(l, n), m = getColumnIndex(p, r);
	if (!i) return e && function(e, t) {
		return t === 0 || e[t - 1].length === 1;
	}(p, m) ? void 0 : insert(p, m, [r]);
	let h = put(u, i), g = s ? put(f, s) : z;
	if (h === d.length && (d[h] = c ?? null), !(e && skipSource(p, m, h, a, o, g))) return insert(p, m, s ? [
		r,
		h,
		a,
		o,
		g
	] : [
		r,
		h,
		a,
		o
	]);
}
function getColumnIndex(e, t) {
	let n = e.length;
	for (let r = n - 1; r >= 0 && !(t >= e[r][P]); n = r--);
	return n;
}
function insert(e, t, n) {
	for (let n = e.length; n > t; n--) e[n] = e[n - 1];
	e[t] = n;
}
function removeEmptyFinalLines(e) {
	let { length: t } = e, n = t;
	for (let t = n - 1; t >= 0 && !(e[t].length > 0); n = t, t--);
	n < t && (e.length = n);
}
function skipSource(e, t, n, r, i, a) {
	if (t === 0) return !1;
	let o = e[t - 1];
	return o.length !== 1 && n === o[F] && r === o[I] && i === o[L] && a === (o.length === 5 ? o[R] : z);
}
// node_modules/sucrase/dist/esm/computeSourceMap.js
function computeSourceMap({ code: e, mappings: t }, n, r, i, a) {
	let o = computeSourceColumns(i, a), s = new GenMapping({ file: r.compiledFilename }), c = 0, u = t[0];
	for (; u === void 0 && c < t.length - 1;) c++, u = t[c];
	let d = 0, f = 0;
	u !== f && maybeAddSegment(s, d, 0, n, d, 0);
	for (let r = 0; r < e.length; r++) {
		if (r === u) {
			let e = u - f, i = o[c];
			for (maybeAddSegment(s, d, e, n, d, i); (u === r || u === void 0) && c < t.length - 1;) c++, u = t[c];
		}
		e.charCodeAt(r) === l.lineFeed && (d++, f = r + 1, u !== f && maybeAddSegment(s, d, 0, n, d, 0));
	}
	let { sourceRoot: p, sourcesContent: m, ...h } = toEncodedMap(s);
	return h;
}
function computeSourceColumns(e, t) {
	let n = Array(t.length), r = 0, i = t[r].start, a = 0;
	for (let o = 0; o < e.length; o++) o === i && (n[r] = i - a, r++, i = t[r].start), e.charCodeAt(o) === l.lineFeed && (a = o + 1);
	return n;
}
// node_modules/sucrase/dist/esm/HelperManager.js
const B = {
	require: "\n    import {createRequire as CREATE_REQUIRE_NAME} from \"module\";\n    const require = CREATE_REQUIRE_NAME(import.meta.url);\n  ",
	interopRequireWildcard: "\n    function interopRequireWildcard(obj) {\n      if (obj && obj.__esModule) {\n        return obj;\n      } else {\n        var newObj = {};\n        if (obj != null) {\n          for (var key in obj) {\n            if (Object.prototype.hasOwnProperty.call(obj, key)) {\n              newObj[key] = obj[key];\n            }\n          }\n        }\n        newObj.default = obj;\n        return newObj;\n      }\n    }\n  ",
	interopRequireDefault: "\n    function interopRequireDefault(obj) {\n      return obj && obj.__esModule ? obj : { default: obj };\n    }\n  ",
	createNamedExportFrom: "\n    function createNamedExportFrom(obj, localName, importedName) {\n      Object.defineProperty(exports, localName, {enumerable: true, configurable: true, get: () => obj[importedName]});\n    }\n  ",
	createStarExport: "\n    function createStarExport(obj) {\n      Object.keys(obj)\n        .filter((key) => key !== \"default\" && key !== \"__esModule\")\n        .forEach((key) => {\n          if (exports.hasOwnProperty(key)) {\n            return;\n          }\n          Object.defineProperty(exports, key, {enumerable: true, configurable: true, get: () => obj[key]});\n        });\n    }\n  ",
	nullishCoalesce: "\n    function nullishCoalesce(lhs, rhsFn) {\n      if (lhs != null) {\n        return lhs;\n      } else {\n        return rhsFn();\n      }\n    }\n  ",
	asyncNullishCoalesce: "\n    async function asyncNullishCoalesce(lhs, rhsFn) {\n      if (lhs != null) {\n        return lhs;\n      } else {\n        return await rhsFn();\n      }\n    }\n  ",
	optionalChain: "\n    function optionalChain(ops) {\n      let lastAccessLHS = undefined;\n      let value = ops[0];\n      let i = 1;\n      while (i < ops.length) {\n        const op = ops[i];\n        const fn = ops[i + 1];\n        i += 2;\n        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {\n          return undefined;\n        }\n        if (op === 'access' || op === 'optionalAccess') {\n          lastAccessLHS = value;\n          value = fn(value);\n        } else if (op === 'call' || op === 'optionalCall') {\n          value = fn((...args) => value.call(lastAccessLHS, ...args));\n          lastAccessLHS = undefined;\n        }\n      }\n      return value;\n    }\n  ",
	asyncOptionalChain: "\n    async function asyncOptionalChain(ops) {\n      let lastAccessLHS = undefined;\n      let value = ops[0];\n      let i = 1;\n      while (i < ops.length) {\n        const op = ops[i];\n        const fn = ops[i + 1];\n        i += 2;\n        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {\n          return undefined;\n        }\n        if (op === 'access' || op === 'optionalAccess') {\n          lastAccessLHS = value;\n          value = await fn(value);\n        } else if (op === 'call' || op === 'optionalCall') {\n          value = await fn((...args) => value.call(lastAccessLHS, ...args));\n          lastAccessLHS = undefined;\n        }\n      }\n      return value;\n    }\n  ",
	optionalChainDelete: "\n    function optionalChainDelete(ops) {\n      const result = OPTIONAL_CHAIN_NAME(ops);\n      return result == null ? true : result;\n    }\n  ",
	asyncOptionalChainDelete: "\n    async function asyncOptionalChainDelete(ops) {\n      const result = await ASYNC_OPTIONAL_CHAIN_NAME(ops);\n      return result == null ? true : result;\n    }\n  "
};
var V = class HelperManager {
	__init() {
		this.helperNames = {};
	}
	__init2() {
		this.createRequireName = null;
	}
	constructor(e) {
		this.nameManager = e, HelperManager.prototype.__init.call(this), HelperManager.prototype.__init2.call(this);
	}
	getHelperName(e) {
		let t = this.helperNames[e];
		return t || (t = this.nameManager.claimFreeName(`_${e}`), this.helperNames[e] = t, t);
	}
	emitHelpers() {
		let e = "";
		this.helperNames.optionalChainDelete && this.getHelperName("optionalChain"), this.helperNames.asyncOptionalChainDelete && this.getHelperName("asyncOptionalChain");
		for (let [t, n] of Object.entries(B)) {
			let r = this.helperNames[t], i = n;
			t === "optionalChainDelete" ? i = i.replace("OPTIONAL_CHAIN_NAME", this.helperNames.optionalChain) : t === "asyncOptionalChainDelete" ? i = i.replace("ASYNC_OPTIONAL_CHAIN_NAME", this.helperNames.asyncOptionalChain) : t === "require" && (this.createRequireName === null && (this.createRequireName = this.nameManager.claimFreeName("_createRequire")), i = i.replace(/CREATE_REQUIRE_NAME/g, this.createRequireName)), r && (e += " ", e += i.replace(t, r).replace(/\s+/g, " ").trim());
		}
		return e;
	}
};
// node_modules/sucrase/dist/esm/identifyShadowedGlobals.js
function identifyShadowedGlobals(e, t, n) {
	hasShadowedGlobals(e, n) && markShadowedGlobals(e, t, n);
}
function hasShadowedGlobals(e, t) {
	for (let n of e.tokens) if (n.type === s.name && !n.isType && isNonTopLevelDeclaration(n) && t.has(e.identifierNameForToken(n))) return !0;
	return !1;
}
function markShadowedGlobals(e, t, n) {
	let r = [], i = t.length - 1;
	for (let a = e.tokens.length - 1;; a--) {
		for (; r.length > 0 && r[r.length - 1].startTokenIndex === a + 1;) r.pop();
		for (; i >= 0 && t[i].endTokenIndex === a + 1;) r.push(t[i]), i--;
		if (a < 0) break;
		let o = e.tokens[a], c = e.identifierNameForToken(o);
		if (r.length > 1 && !o.isType && o.type === s.name && n.has(c)) {
			if (isBlockScopedDeclaration(o)) markShadowedForScope(r[r.length - 1], e, c);
			else if (isFunctionScopedDeclaration(o)) {
				let t = r.length - 1;
				for (; t > 0 && !r[t].isFunctionScope;) t--;
				if (t < 0) throw Error("Did not find parent function scope.");
				markShadowedForScope(r[t], e, c);
			}
		}
	}
	if (r.length > 0) throw Error("Expected empty scope stack after processing file.");
}
function markShadowedForScope(e, t, n) {
	for (let r = e.startTokenIndex; r < e.endTokenIndex; r++) {
		let e = t.tokens[r];
		(e.type === s.name || e.type === s.jsxName) && t.identifierNameForToken(e) === n && (e.shadowsGlobal = !0);
	}
}
// node_modules/sucrase/dist/esm/util/getIdentifierNames.js
function getIdentifierNames(e, t) {
	let n = [];
	for (let r of t) r.type === s.name && n.push(e.slice(r.start, r.end));
	return n;
}
// node_modules/sucrase/dist/esm/NameManager.js
var H = class NameManager {
	__init() {
		this.usedNames = new Set();
	}
	constructor(e, t) {
		NameManager.prototype.__init.call(this), this.usedNames = new Set(getIdentifierNames(e, t));
	}
	claimFreeName(e) {
		let t = this.findFreeName(e);
		return this.usedNames.add(t), t;
	}
	findFreeName(e) {
		if (!this.usedNames.has(e)) return e;
		let t = 2;
		for (; this.usedNames.has(e + String(t));) t++;
		return e + String(t);
	}
}, U = __commonJSMin(((e, t, n) => {
	var r = n && n.__extends || (function() {
		var extendStatics = function(e, t) {
			return extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(e, t) {
				e.__proto__ = t;
			} || function(e, t) {
				for (var n in t) t.hasOwnProperty(n) && (e[n] = t[n]);
			}, extendStatics(e, t);
		};
		return function(e, t) {
			extendStatics(e, t);
			function __() {
				this.constructor = e;
			}
			e.prototype = t === null ? Object.create(t) : (__.prototype = t.prototype, new __());
		};
	})();
	Object.defineProperty(e, "__esModule", { value: !0 }), e.DetailContext = e.NoopContext = e.VError = void 0;
	var i = function(e) {
		r(VError, e);
		function VError(t, n) {
			var r = e.call(this, n) || this;
			return r.path = t, Object.setPrototypeOf(r, VError.prototype), r;
		}
		return VError;
	}(Error);
	e.VError = i, e.NoopContext = function() {
		function NoopContext() {}
		return NoopContext.prototype.fail = function(e, t, n) {
			return !1;
		}, NoopContext.prototype.unionResolver = function() {
			return this;
		}, NoopContext.prototype.createContext = function() {
			return this;
		}, NoopContext.prototype.resolveUnion = function(e) {}, NoopContext;
	}();
	var a = function() {
		function DetailContext() {
			this._propNames = [""], this._messages = [null], this._score = 0;
		}
		return DetailContext.prototype.fail = function(e, t, n) {
			return this._propNames.push(e), this._messages.push(t), this._score += n, !1;
		}, DetailContext.prototype.unionResolver = function() {
			return new o();
		}, DetailContext.prototype.resolveUnion = function(e) {
			for (var t, n, r = e, i = null, a = 0, o = r.contexts; a < o.length; a++) {
				var s = o[a];
				(!i || s._score >= i._score) && (i = s);
			}
			i && i._score > 0 && ((t = this._propNames).push.apply(t, i._propNames), (n = this._messages).push.apply(n, i._messages));
		}, DetailContext.prototype.getError = function(e) {
			for (var t = [], n = this._propNames.length - 1; n >= 0; n--) {
				var r = this._propNames[n];
				e += typeof r == "number" ? "[" + r + "]" : r ? "." + r : "";
				var a = this._messages[n];
				a && t.push(e + " " + a);
			}
			return new i(e, t.join("; "));
		}, DetailContext.prototype.getErrorDetail = function(e) {
			for (var t = [], n = this._propNames.length - 1; n >= 0; n--) {
				var r = this._propNames[n];
				e += typeof r == "number" ? "[" + r + "]" : r ? "." + r : "";
				var i = this._messages[n];
				i && t.push({
					path: e,
					message: i
				});
			}
			for (var a = null, n = t.length - 1; n >= 0; n--) a && (t[n].nested = [a]), a = t[n];
			return a;
		}, DetailContext;
	}();
	e.DetailContext = a;
	var o = function() {
		function DetailUnionResolver() {
			this.contexts = [];
		}
		return DetailUnionResolver.prototype.createContext = function() {
			var e = new a();
			return this.contexts.push(e), e;
		}, DetailUnionResolver;
	}();
})), W = __commonJSMin(((e, t, n) => {
	var r = n && n.__extends || (function() {
		var extendStatics = function(e, t) {
			return extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(e, t) {
				e.__proto__ = t;
			} || function(e, t) {
				for (var n in t) t.hasOwnProperty(n) && (e[n] = t[n]);
			}, extendStatics(e, t);
		};
		return function(e, t) {
			extendStatics(e, t);
			function __() {
				this.constructor = e;
			}
			e.prototype = t === null ? Object.create(t) : (__.prototype = t.prototype, new __());
		};
	})();
	Object.defineProperty(e, "__esModule", { value: !0 }), e.basicTypes = e.BasicType = e.TParamList = e.TParam = e.param = e.TFunc = e.func = e.TProp = e.TOptional = e.opt = e.TIface = e.iface = e.TEnumLiteral = e.enumlit = e.TEnumType = e.enumtype = e.TIntersection = e.intersection = e.TUnion = e.union = e.TTuple = e.tuple = e.TArray = e.array = e.TLiteral = e.lit = e.TName = e.name = e.TType = void 0;
	var i = U(), TType = function() {};
	e.TType = TType;
	function parseSpec(e) {
		return typeof e == "string" ? name(e) : e;
	}
	function getNamedType(e, t) {
		var n = e[t];
		if (!n) throw Error("Unknown type " + t);
		return n;
	}
	function name(e) {
		return new a(e);
	}
	e.name = name;
	var a = function(e) {
		r(TName, e);
		function TName(t) {
			var n = e.call(this) || this;
			return n.name = t, n._failMsg = "is not a " + t, n;
		}
		return TName.prototype.getChecker = function(e, t, n) {
			var r = this, i = getNamedType(e, this.name), a = i.getChecker(e, t, n);
			return i instanceof _ || i instanceof TName ? a : function(e, t) {
				return a(e, t) ? !0 : t.fail(null, r._failMsg, 0);
			};
		}, TName;
	}(TType);
	e.TName = a, e.lit = function(e) {
		return new o(e);
	};
	var o = function(e) {
		r(TLiteral, e);
		function TLiteral(t) {
			var n = e.call(this) || this;
			return n.value = t, n.name = JSON.stringify(t), n._failMsg = "is not " + n.name, n;
		}
		return TLiteral.prototype.getChecker = function(e, t) {
			var n = this;
			return function(e, t) {
				return e === n.value || t.fail(null, n._failMsg, -1);
			};
		}, TLiteral;
	}(TType);
	e.TLiteral = o, e.array = function(e) {
		return new s(parseSpec(e));
	};
	var s = function(e) {
		r(TArray, e);
		function TArray(t) {
			var n = e.call(this) || this;
			return n.ttype = t, n;
		}
		return TArray.prototype.getChecker = function(e, t) {
			var n = this.ttype.getChecker(e, t);
			return function(e, t) {
				if (!Array.isArray(e)) return t.fail(null, "is not an array", 0);
				for (var r = 0; r < e.length; r++) if (!n(e[r], t)) return t.fail(r, null, 1);
				return !0;
			};
		}, TArray;
	}(TType);
	e.TArray = s, e.tuple = function() {
		return new c([...arguments].map(function(e) {
			return parseSpec(e);
		}));
	};
	var c = function(e) {
		r(TTuple, e);
		function TTuple(t) {
			var n = e.call(this) || this;
			return n.ttypes = t, n;
		}
		return TTuple.prototype.getChecker = function(e, t) {
			var n = this.ttypes.map(function(n) {
				return n.getChecker(e, t);
			}), checker = function(e, t) {
				if (!Array.isArray(e)) return t.fail(null, "is not an array", 0);
				for (var r = 0; r < n.length; r++) if (!n[r](e[r], t)) return t.fail(r, null, 1);
				return !0;
			};
			return t ? function(e, t) {
				return checker(e, t) ? e.length <= n.length || t.fail(n.length, "is extraneous", 2) : !1;
			} : checker;
		}, TTuple;
	}(TType);
	e.TTuple = c, e.union = function() {
		return new l([...arguments].map(function(e) {
			return parseSpec(e);
		}));
	};
	var l = function(e) {
		r(TUnion, e);
		function TUnion(t) {
			var n = e.call(this) || this;
			n.ttypes = t;
			var r = t.map(function(e) {
				return e instanceof a || e instanceof o ? e.name : null;
			}).filter(function(e) {
				return e;
			}), i = t.length - r.length;
			return r.length ? (i > 0 && r.push(i + " more"), n._failMsg = "is none of " + r.join(", ")) : n._failMsg = "is none of " + i + " types", n;
		}
		return TUnion.prototype.getChecker = function(e, t) {
			var n = this, r = this.ttypes.map(function(n) {
				return n.getChecker(e, t);
			});
			return function(e, t) {
				for (var i = t.unionResolver(), a = 0; a < r.length; a++) if (r[a](e, i.createContext())) return !0;
				return t.resolveUnion(i), t.fail(null, n._failMsg, 0);
			};
		}, TUnion;
	}(TType);
	e.TUnion = l, e.intersection = function() {
		return new u([...arguments].map(function(e) {
			return parseSpec(e);
		}));
	};
	var u = function(e) {
		r(TIntersection, e);
		function TIntersection(t) {
			var n = e.call(this) || this;
			return n.ttypes = t, n;
		}
		return TIntersection.prototype.getChecker = function(e, t) {
			var n = new Set(), r = this.ttypes.map(function(r) {
				return r.getChecker(e, t, n);
			});
			return function(e, t) {
				return r.every(function(n) {
					return n(e, t);
				}) ? !0 : t.fail(null, null, 0);
			};
		}, TIntersection;
	}(TType);
	e.TIntersection = u, e.enumtype = function(e) {
		return new d(e);
	};
	var d = function(e) {
		r(TEnumType, e);
		function TEnumType(t) {
			var n = e.call(this) || this;
			return n.members = t, n.validValues = new Set(), n._failMsg = "is not a valid enum value", n.validValues = new Set(Object.keys(t).map(function(e) {
				return t[e];
			})), n;
		}
		return TEnumType.prototype.getChecker = function(e, t) {
			var n = this;
			return function(e, t) {
				return n.validValues.has(e) ? !0 : t.fail(null, n._failMsg, 0);
			};
		}, TEnumType;
	}(TType);
	e.TEnumType = d, e.enumlit = function(e, t) {
		return new f(e, t);
	};
	var f = function(e) {
		r(TEnumLiteral, e);
		function TEnumLiteral(t, n) {
			var r = e.call(this) || this;
			return r.enumName = t, r.prop = n, r._failMsg = "is not " + t + "." + n, r;
		}
		return TEnumLiteral.prototype.getChecker = function(e, t) {
			var n = this, r = getNamedType(e, this.enumName);
			if (!(r instanceof d)) throw Error("Type " + this.enumName + " used in enumlit is not an enum type");
			var i = r.members[this.prop];
			if (!r.members.hasOwnProperty(this.prop)) throw Error("Unknown value " + this.enumName + "." + this.prop + " used in enumlit");
			return function(e, t) {
				return e === i || t.fail(null, n._failMsg, -1);
			};
		}, TEnumLiteral;
	}(TType);
	e.TEnumLiteral = f, e.iface = function(e, t) {
		return new p(e, function(e) {
			return Object.keys(e).map(function(t) {
				return function(e, t) {
					return t instanceof m ? new TProp(e, t.ttype, !0) : new TProp(e, parseSpec(t), !1);
				}(t, e[t]);
			});
		}(t));
	};
	var p = function(e) {
		r(TIface, e);
		function TIface(t, n) {
			var r = e.call(this) || this;
			return r.bases = t, r.props = n, r.propSet = new Set(n.map(function(e) {
				return e.name;
			})), r;
		}
		return TIface.prototype.getChecker = function(e, t, n) {
			var r = this, a = this.bases.map(function(n) {
				return getNamedType(e, n).getChecker(e, t);
			}), o = this.props.map(function(n) {
				return n.ttype.getChecker(e, t);
			}), s = new i.NoopContext(), c = this.props.map(function(e, t) {
				return !e.isOpt && !o[t](void 0, s);
			}), checker = function(e, t) {
				if (typeof e != "object" || !e) return t.fail(null, "is not an object", 0);
				for (var n = 0; n < a.length; n++) if (!a[n](e, t)) return !1;
				for (var n = 0; n < o.length; n++) {
					var i = r.props[n].name, s = e[i];
					if (s === void 0) {
						if (c[n]) return t.fail(i, "is missing", 1);
					} else if (!o[n](s, t)) return t.fail(i, null, 1);
				}
				return !0;
			};
			if (!t) return checker;
			var l = this.propSet;
			return n && (this.propSet.forEach(function(e) {
				return n.add(e);
			}), l = n), function(e, t) {
				if (!checker(e, t)) return !1;
				for (var n in e) if (!l.has(n)) return t.fail(n, "is extraneous", 2);
				return !0;
			};
		}, TIface;
	}(TType);
	e.TIface = p, e.opt = function(e) {
		return new m(parseSpec(e));
	};
	var m = function(e) {
		r(TOptional, e);
		function TOptional(t) {
			var n = e.call(this) || this;
			return n.ttype = t, n;
		}
		return TOptional.prototype.getChecker = function(e, t) {
			var n = this.ttype.getChecker(e, t);
			return function(e, t) {
				return e === void 0 || n(e, t);
			};
		}, TOptional;
	}(TType);
	e.TOptional = m;
	var TProp = function(e, t, n) {
		this.name = e, this.ttype = t, this.isOpt = n;
	};
	e.TProp = TProp, e.func = function(e) {
		return new h(new g([...arguments].slice(1)), parseSpec(e));
	};
	var h = function(e) {
		r(TFunc, e);
		function TFunc(t, n) {
			var r = e.call(this) || this;
			return r.paramList = t, r.result = n, r;
		}
		return TFunc.prototype.getChecker = function(e, t) {
			return function(e, t) {
				return typeof e == "function" || t.fail(null, "is not a function", 0);
			};
		}, TFunc;
	}(TType);
	e.TFunc = h, e.param = function(e, t, n) {
		return new TParam(e, parseSpec(t), !!n);
	};
	var TParam = function(e, t, n) {
		this.name = e, this.ttype = t, this.isOpt = n;
	};
	e.TParam = TParam;
	var g = function(e) {
		r(TParamList, e);
		function TParamList(t) {
			var n = e.call(this) || this;
			return n.params = t, n;
		}
		return TParamList.prototype.getChecker = function(e, t) {
			var n = this, r = this.params.map(function(n) {
				return n.ttype.getChecker(e, t);
			}), a = new i.NoopContext(), o = this.params.map(function(e, t) {
				return !e.isOpt && !r[t](void 0, a);
			}), checker = function(e, t) {
				if (!Array.isArray(e)) return t.fail(null, "is not an array", 0);
				for (var i = 0; i < r.length; i++) {
					var a = n.params[i];
					if (e[i] === void 0) {
						if (o[i]) return t.fail(a.name, "is missing", 1);
					} else if (!r[i](e[i], t)) return t.fail(a.name, null, 1);
				}
				return !0;
			};
			return t ? function(e, t) {
				return checker(e, t) ? e.length <= r.length || t.fail(r.length, "is extraneous", 2) : !1;
			} : checker;
		}, TParamList;
	}(TType);
	e.TParamList = g;
	var _ = function(e) {
		r(BasicType, e);
		function BasicType(t, n) {
			var r = e.call(this) || this;
			return r.validator = t, r.message = n, r;
		}
		return BasicType.prototype.getChecker = function(e, t) {
			var n = this;
			return function(e, t) {
				return n.validator(e) ? !0 : t.fail(null, n.message, 0);
			};
		}, BasicType;
	}(TType);
	e.BasicType = _, e.basicTypes = {
		any: new _(function(e) {
			return !0;
		}, "is invalid"),
		number: new _(function(e) {
			return typeof e == "number";
		}, "is not a number"),
		object: new _(function(e) {
			return typeof e == "object" && e;
		}, "is not an object"),
		boolean: new _(function(e) {
			return typeof e == "boolean";
		}, "is not a boolean"),
		string: new _(function(e) {
			return typeof e == "string";
		}, "is not a string"),
		symbol: new _(function(e) {
			return typeof e == "symbol";
		}, "is not a symbol"),
		void: new _(function(e) {
			return e == null;
		}, "is not void"),
		undefined: new _(function(e) {
			return e === void 0;
		}, "is not undefined"),
		null: new _(function(e) {
			return e === null;
		}, "is not null"),
		never: new _(function(e) {
			return !1;
		}, "is unexpected"),
		Date: new _(getIsNativeChecker("[object Date]"), "is not a Date"),
		RegExp: new _(getIsNativeChecker("[object RegExp]"), "is not a RegExp")
	};
	var v = Object.prototype.toString;
	function getIsNativeChecker(e) {
		return function(t) {
			return typeof t == "object" && t && v.call(t) === e;
		};
	}
	typeof Buffer < "u" && (e.basicTypes.Buffer = new _(function(e) {
		return Buffer.isBuffer(e);
	}, "is not a Buffer"));
	for (var _loop_1 = function(t) {
		e.basicTypes[t.name] = new _(function(e) {
			return e instanceof t;
		}, "is not a " + t.name);
	}, y = 0, b = [
		Int8Array,
		Uint8Array,
		Uint8ClampedArray,
		Int16Array,
		Uint16Array,
		Int32Array,
		Uint32Array,
		Float32Array,
		Float64Array,
		ArrayBuffer
	]; y < b.length; y++) _loop_1(b[y]);
})), G = __toESM(__commonJSMin(((e, t, n) => {
	var r = n && n.__spreadArrays || function() {
		for (var e = 0, t = 0, n = arguments.length; t < n; t++) e += arguments[t].length;
		for (var r = Array(e), i = 0, t = 0; t < n; t++) for (var a = arguments[t], o = 0, s = a.length; o < s; o++, i++) r[i] = a[o];
		return r;
	};
	Object.defineProperty(e, "__esModule", { value: !0 }), e.Checker = e.createCheckers = void 0;
	var i = W(), a = U(), o = W();
	Object.defineProperty(e, "TArray", {
		enumerable: !0,
		get: function() {
			return o.TArray;
		}
	}), Object.defineProperty(e, "TEnumType", {
		enumerable: !0,
		get: function() {
			return o.TEnumType;
		}
	}), Object.defineProperty(e, "TEnumLiteral", {
		enumerable: !0,
		get: function() {
			return o.TEnumLiteral;
		}
	}), Object.defineProperty(e, "TFunc", {
		enumerable: !0,
		get: function() {
			return o.TFunc;
		}
	}), Object.defineProperty(e, "TIface", {
		enumerable: !0,
		get: function() {
			return o.TIface;
		}
	}), Object.defineProperty(e, "TLiteral", {
		enumerable: !0,
		get: function() {
			return o.TLiteral;
		}
	}), Object.defineProperty(e, "TName", {
		enumerable: !0,
		get: function() {
			return o.TName;
		}
	}), Object.defineProperty(e, "TOptional", {
		enumerable: !0,
		get: function() {
			return o.TOptional;
		}
	}), Object.defineProperty(e, "TParam", {
		enumerable: !0,
		get: function() {
			return o.TParam;
		}
	}), Object.defineProperty(e, "TParamList", {
		enumerable: !0,
		get: function() {
			return o.TParamList;
		}
	}), Object.defineProperty(e, "TProp", {
		enumerable: !0,
		get: function() {
			return o.TProp;
		}
	}), Object.defineProperty(e, "TTuple", {
		enumerable: !0,
		get: function() {
			return o.TTuple;
		}
	}), Object.defineProperty(e, "TType", {
		enumerable: !0,
		get: function() {
			return o.TType;
		}
	}), Object.defineProperty(e, "TUnion", {
		enumerable: !0,
		get: function() {
			return o.TUnion;
		}
	}), Object.defineProperty(e, "TIntersection", {
		enumerable: !0,
		get: function() {
			return o.TIntersection;
		}
	}), Object.defineProperty(e, "array", {
		enumerable: !0,
		get: function() {
			return o.array;
		}
	}), Object.defineProperty(e, "enumlit", {
		enumerable: !0,
		get: function() {
			return o.enumlit;
		}
	}), Object.defineProperty(e, "enumtype", {
		enumerable: !0,
		get: function() {
			return o.enumtype;
		}
	}), Object.defineProperty(e, "func", {
		enumerable: !0,
		get: function() {
			return o.func;
		}
	}), Object.defineProperty(e, "iface", {
		enumerable: !0,
		get: function() {
			return o.iface;
		}
	}), Object.defineProperty(e, "lit", {
		enumerable: !0,
		get: function() {
			return o.lit;
		}
	}), Object.defineProperty(e, "name", {
		enumerable: !0,
		get: function() {
			return o.name;
		}
	}), Object.defineProperty(e, "opt", {
		enumerable: !0,
		get: function() {
			return o.opt;
		}
	}), Object.defineProperty(e, "param", {
		enumerable: !0,
		get: function() {
			return o.param;
		}
	}), Object.defineProperty(e, "tuple", {
		enumerable: !0,
		get: function() {
			return o.tuple;
		}
	}), Object.defineProperty(e, "union", {
		enumerable: !0,
		get: function() {
			return o.union;
		}
	}), Object.defineProperty(e, "intersection", {
		enumerable: !0,
		get: function() {
			return o.intersection;
		}
	}), Object.defineProperty(e, "BasicType", {
		enumerable: !0,
		get: function() {
			return o.BasicType;
		}
	});
	var s = U();
	Object.defineProperty(e, "VError", {
		enumerable: !0,
		get: function() {
			return s.VError;
		}
	}), e.createCheckers = function() {
		for (var e = [...arguments], t = Object.assign.apply(Object, r([{}, i.basicTypes], e)), n = {}, a = 0, o = e; a < o.length; a++) for (var s = o[a], l = 0, u = Object.keys(s); l < u.length; l++) {
			var d = u[l];
			n[d] = new c(t, s[d]);
		}
		return n;
	};
	var c = function() {
		function Checker(e, t, n) {
			if (n === void 0 && (n = "value"), this.suite = e, this.ttype = t, this._path = n, this.props = new Map(), t instanceof i.TIface) for (var r = 0, a = t.props; r < a.length; r++) {
				var o = a[r];
				this.props.set(o.name, o.ttype);
			}
			this.checkerPlain = this.ttype.getChecker(e, !1), this.checkerStrict = this.ttype.getChecker(e, !0);
		}
		return Checker.prototype.setReportedPath = function(e) {
			this._path = e;
		}, Checker.prototype.check = function(e) {
			return this._doCheck(this.checkerPlain, e);
		}, Checker.prototype.test = function(e) {
			return this.checkerPlain(e, new a.NoopContext());
		}, Checker.prototype.validate = function(e) {
			return this._doValidate(this.checkerPlain, e);
		}, Checker.prototype.strictCheck = function(e) {
			return this._doCheck(this.checkerStrict, e);
		}, Checker.prototype.strictTest = function(e) {
			return this.checkerStrict(e, new a.NoopContext());
		}, Checker.prototype.strictValidate = function(e) {
			return this._doValidate(this.checkerStrict, e);
		}, Checker.prototype.getProp = function(e) {
			var t = this.props.get(e);
			if (!t) throw Error("Type has no property " + e);
			return new Checker(this.suite, t, this._path + "." + e);
		}, Checker.prototype.methodArgs = function(e) {
			var t = this._getMethod(e);
			return new Checker(this.suite, t.paramList);
		}, Checker.prototype.methodResult = function(e) {
			var t = this._getMethod(e);
			return new Checker(this.suite, t.result);
		}, Checker.prototype.getArgs = function() {
			if (!(this.ttype instanceof i.TFunc)) throw Error("getArgs() applied to non-function");
			return new Checker(this.suite, this.ttype.paramList);
		}, Checker.prototype.getResult = function() {
			if (!(this.ttype instanceof i.TFunc)) throw Error("getResult() applied to non-function");
			return new Checker(this.suite, this.ttype.result);
		}, Checker.prototype.getType = function() {
			return this.ttype;
		}, Checker.prototype._doCheck = function(e, t) {
			if (!e(t, new a.NoopContext())) {
				var n = new a.DetailContext();
				throw e(t, n), n.getError(this._path);
			}
		}, Checker.prototype._doValidate = function(e, t) {
			if (e(t, new a.NoopContext())) return null;
			var n = new a.DetailContext();
			return e(t, n), n.getErrorDetail(this._path);
		}, Checker.prototype._getMethod = function(e) {
			var t = this.props.get(e);
			if (!t) throw Error("Type has no property " + e);
			if (!(t instanceof i.TFunc)) throw Error("Property " + e + " is not a method");
			return t;
		}, Checker;
	}();
	e.Checker = c;
}))());
const K = {
	Transform: G.union(G.lit("jsx"), G.lit("typescript"), G.lit("flow"), G.lit("imports"), G.lit("react-hot-loader"), G.lit("jest")),
	SourceMapOptions: G.iface([], { compiledFilename: "string" }),
	Options: G.iface([], {
		transforms: G.array("Transform"),
		disableESTransforms: G.opt("boolean"),
		jsxRuntime: G.opt(G.union(G.lit("classic"), G.lit("automatic"), G.lit("preserve"))),
		production: G.opt("boolean"),
		jsxImportSource: G.opt("string"),
		jsxPragma: G.opt("string"),
		jsxFragmentPragma: G.opt("string"),
		keepUnusedImports: G.opt("boolean"),
		preserveDynamicImport: G.opt("boolean"),
		injectCreateRequireForImportRequire: G.opt("boolean"),
		enableLegacyTypeScriptModuleInterop: G.opt("boolean"),
		enableLegacyBabel5ModuleInterop: G.opt("boolean"),
		sourceMapOptions: G.opt("SourceMapOptions"),
		filePath: G.opt("string")
	})
}, { Options: q } = (0, G.createCheckers)(K);
// node_modules/sucrase/dist/esm/parser/traverser/lval.js
function parseSpread() {
	next(), parseMaybeAssign(!1);
}
function parseRest(e) {
	next(), parseBindingAtom(e);
}
function parseBindingIdentifier(e) {
	parseIdentifier(), markPriorBindingIdentifier(e);
}
function parseImportedIdentifier() {
	parseIdentifier(), p.tokens[p.tokens.length - 1].identifierRole = S.ImportDeclaration;
}
function markPriorBindingIdentifier(e) {
	let t;
	t = p.scopeDepth === 0 ? S.TopLevelDeclaration : e ? S.BlockScopedDeclaration : S.FunctionScopedDeclaration, p.tokens[p.tokens.length - 1].identifierRole = t;
}
function parseBindingAtom(e) {
	switch (p.type) {
		case s._this: {
			let e = pushTypeContext(0);
			next(), popTypeContext(e);
			return;
		}
		case s._yield:
		case s.name:
			p.type = s.name, parseBindingIdentifier(e);
			return;
		case s.bracketL:
			next(), parseBindingList(s.bracketR, e, !0);
			return;
		case s.braceL:
			parseObj(!0, e);
			return;
		default: unexpected();
	}
}
function parseBindingList(e, t, n = !1, r = !1, i = 0) {
	let a = !0, o = !1, c = p.tokens.length;
	for (; !eat(e) && !p.error;) if (a ? a = !1 : (expect(s.comma), p.tokens[p.tokens.length - 1].contextId = i, !o && p.tokens[c].isType && (p.tokens[p.tokens.length - 1].isType = !0, o = !0)), !(n && match(s.comma))) {
		if (eat(e)) break;
		if (match(s.ellipsis)) {
			parseRest(t), parseAssignableListItemTypes(), eat(s.comma), expect(e);
			break;
		}
		parseAssignableListItem(r, t);
	}
}
function parseAssignableListItem(e, t) {
	e && tsParseModifiers([
		o._public,
		o._protected,
		o._private,
		o._readonly,
		o._override
	]), parseMaybeDefault(t), parseAssignableListItemTypes(), parseMaybeDefault(t, !0);
}
function parseAssignableListItemTypes() {
	f ? function() {
		let e = pushTypeContext(0);
		eat(s.question), match(s.colon) && flowParseTypeAnnotation(), popTypeContext(e);
	}() : d && function() {
		let e = pushTypeContext(0);
		eat(s.question), tsTryParseTypeAnnotation(), popTypeContext(e);
	}();
}
function parseMaybeDefault(e, t = !1) {
	if (t || parseBindingAtom(e), !eat(s.eq)) return;
	let n = p.tokens.length - 1;
	parseMaybeAssign(), p.tokens[n].rhsEndIndex = p.tokens.length;
}
// node_modules/sucrase/dist/esm/parser/plugins/typescript.js
function tsIsIdentifier() {
	return match(s.name);
}
function tsNextTokenCanFollowModifier() {
	let e = p.snapshot();
	return next(), (match(s.bracketL) || match(s.braceL) || match(s.star) || match(s.ellipsis) || match(s.hash) || match(s.name) || p.type & s.IS_KEYWORD || match(s.string) || match(s.num) || match(s.bigint) || match(s.decimal)) && !hasPrecedingLineBreak() ? !0 : (p.restoreFromSnapshot(e), !1);
}
function tsParseModifiers(e) {
	for (; tsParseModifier(e) !== null;);
}
function tsParseModifier(e) {
	if (!match(s.name)) return null;
	let t = p.contextualKeyword;
	if (e.indexOf(t) !== -1 && tsNextTokenCanFollowModifier()) {
		switch (t) {
			case o._readonly:
				p.tokens[p.tokens.length - 1].type = s._readonly;
				break;
			case o._abstract:
				p.tokens[p.tokens.length - 1].type = s._abstract;
				break;
			case o._static:
				p.tokens[p.tokens.length - 1].type = s._static;
				break;
			case o._public:
				p.tokens[p.tokens.length - 1].type = s._public;
				break;
			case o._private:
				p.tokens[p.tokens.length - 1].type = s._private;
				break;
			case o._protected:
				p.tokens[p.tokens.length - 1].type = s._protected;
				break;
			case o._override:
				p.tokens[p.tokens.length - 1].type = s._override;
				break;
			case o._declare: p.tokens[p.tokens.length - 1].type = s._declare;
		}
		return t;
	}
	return null;
}
function tsParseEntityName() {
	for (parseIdentifier(); eat(s.dot);) parseIdentifier();
}
function tsParseTypeReference() {
	tsParseEntityName(), !hasPrecedingLineBreak() && match(s.lessThan) && tsParseTypeArguments();
}
function tsParseThisTypePredicate() {
	next(), tsParseTypeAnnotation();
}
function tsParseThisTypeNode() {
	next();
}
function tsParseTypeQuery() {
	expect(s._typeof), match(s._import) ? tsParseImportType() : tsParseEntityName(), !hasPrecedingLineBreak() && match(s.lessThan) && tsParseTypeArguments();
}
function tsParseImportType() {
	expect(s._import), expect(s.parenL), expect(s.string), expect(s.parenR), eat(s.dot) && tsParseEntityName(), match(s.lessThan) && tsParseTypeArguments();
}
function tsParseTypeParameter() {
	eat(s._const);
	let e = eat(s._in), t = eatContextual(o._out);
	eat(s._const), (e || t) && !match(s.name) ? p.tokens[p.tokens.length - 1].type = s.name : parseIdentifier(), eat(s._extends) && tsParseType(), eat(s.eq) && tsParseType();
}
function tsTryParseTypeParameters() {
	match(s.lessThan) && tsParseTypeParameters();
}
function tsParseTypeParameters() {
	let e = pushTypeContext(0);
	for (match(s.lessThan) || match(s.typeParameterStart) ? next() : unexpected(); !eat(s.greaterThan) && !p.error;) tsParseTypeParameter(), eat(s.comma);
	popTypeContext(e);
}
function tsFillSignature(e) {
	let t = e === s.arrow;
	tsTryParseTypeParameters(), expect(s.parenL), p.scopeDepth++, parseBindingList(s.parenR, !1), p.scopeDepth--, (t || match(e)) && tsParseTypeOrTypePredicateAnnotation(e);
}
function tsParseTypeMemberSemicolon() {
	eat(s.comma) || semicolon$1();
}
function tsParseSignatureMember() {
	tsFillSignature(s.colon), tsParseTypeMemberSemicolon();
}
function tsIsUnambiguouslyIndexSignature() {
	let e = p.snapshot();
	next();
	let t = eat(s.name) && match(s.colon);
	return p.restoreFromSnapshot(e), t;
}
function tsTryParseIndexSignature() {
	if (!(match(s.bracketL) && tsIsUnambiguouslyIndexSignature())) return !1;
	let e = pushTypeContext(0);
	return expect(s.bracketL), parseIdentifier(), tsParseTypeAnnotation(), expect(s.bracketR), tsTryParseTypeAnnotation(), tsParseTypeMemberSemicolon(), popTypeContext(e), !0;
}
function tsParsePropertyOrMethodSignature(e) {
	eat(s.question), !e && (match(s.parenL) || match(s.lessThan)) ? (tsFillSignature(s.colon), tsParseTypeMemberSemicolon()) : (tsTryParseTypeAnnotation(), tsParseTypeMemberSemicolon());
}
function tsParseTypeMember() {
	if (match(s.parenL) || match(s.lessThan)) {
		tsParseSignatureMember();
		return;
	}
	if (match(s._new)) {
		next(), match(s.parenL) || match(s.lessThan) ? tsParseSignatureMember() : tsParsePropertyOrMethodSignature(!1);
		return;
	}
	let e = !!tsParseModifier([o._readonly]);
	tsTryParseIndexSignature() || ((isContextual(o._get) || isContextual(o._set)) && tsNextTokenCanFollowModifier(), parsePropertyName(-1), tsParsePropertyOrMethodSignature(e));
}
function tsParseTypeLiteral() {
	tsParseObjectTypeMembers();
}
function tsParseObjectTypeMembers() {
	for (expect(s.braceL); !eat(s.braceR) && !p.error;) tsParseTypeMember();
}
function tsLookaheadIsStartOfMappedType() {
	let e = p.snapshot(), t = tsIsStartOfMappedType();
	return p.restoreFromSnapshot(e), t;
}
function tsIsStartOfMappedType() {
	return next(), eat(s.plus) || eat(s.minus) ? isContextual(o._readonly) : (isContextual(o._readonly) && next(), !match(s.bracketL) || (next(), !tsIsIdentifier()) ? !1 : (next(), match(s._in)));
}
function tsParseMappedType() {
	expect(s.braceL), match(s.plus) || match(s.minus) ? (next(), expectContextual(o._readonly)) : eatContextual(o._readonly), expect(s.bracketL), parseIdentifier(), expect(s._in), tsParseType(), eatContextual(o._as) && tsParseType(), expect(s.bracketR), match(s.plus) || match(s.minus) ? (next(), expect(s.question)) : eat(s.question), eat(s.colon) && tsParseType(), semicolon$1(), expect(s.braceR);
}
function tsParseTupleType() {
	for (expect(s.bracketL); !eat(s.bracketR) && !p.error;) tsParseTupleElementType(), eat(s.comma);
}
function tsParseTupleElementType() {
	eat(s.ellipsis) ? tsParseType() : (tsParseType(), eat(s.question)), eat(s.colon) && tsParseType();
}
function tsParseParenthesizedType() {
	expect(s.parenL), tsParseType(), expect(s.parenR);
}
function tsParseTemplateLiteralType() {
	for (nextTemplateToken(), nextTemplateToken(); !match(s.backQuote) && !p.error;) expect(s.dollarBraceL), tsParseType(), nextTemplateToken(), nextTemplateToken();
	next();
}
var J;
{
	let e = J ||= {};
	e[e.TSFunctionType = 0] = "TSFunctionType", e[e.TSConstructorType = 1] = "TSConstructorType", e[e.TSAbstractConstructorType = 2] = "TSAbstractConstructorType";
}
function tsParseFunctionOrConstructorType(e) {
	e === J.TSAbstractConstructorType && expectContextual(o._abstract), (e === J.TSConstructorType || e === J.TSAbstractConstructorType) && expect(s._new);
	let t = p.inDisallowConditionalTypesContext;
	p.inDisallowConditionalTypesContext = !1, tsFillSignature(s.arrow), p.inDisallowConditionalTypesContext = t;
}
function tsParseNonArrayType() {
	switch (p.type) {
		case s.name:
			tsParseTypeReference();
			return;
		case s._void:
		case s._null:
			next();
			return;
		case s.string:
		case s.num:
		case s.bigint:
		case s.decimal:
		case s._true:
		case s._false:
			parseLiteral();
			return;
		case s.minus:
			next(), parseLiteral();
			return;
		case s._this:
			tsParseThisTypeNode(), isContextual(o._is) && !hasPrecedingLineBreak() && tsParseThisTypePredicate();
			return;
		case s._typeof:
			tsParseTypeQuery();
			return;
		case s._import:
			tsParseImportType();
			return;
		case s.braceL:
			tsLookaheadIsStartOfMappedType() ? tsParseMappedType() : tsParseTypeLiteral();
			return;
		case s.bracketL:
			tsParseTupleType();
			return;
		case s.parenL:
			tsParseParenthesizedType();
			return;
		case s.backQuote:
			tsParseTemplateLiteralType();
			return;
		default: if (p.type & s.IS_KEYWORD) {
			next(), p.tokens[p.tokens.length - 1].type = s.name;
			return;
		}
	}
	unexpected();
}
function tsParseInferType() {
	if (expectContextual(o._infer), parseIdentifier(), match(s._extends)) {
		let e = p.snapshot();
		expect(s._extends);
		let t = p.inDisallowConditionalTypesContext;
		p.inDisallowConditionalTypesContext = !0, tsParseType(), p.inDisallowConditionalTypesContext = t, (p.error || !p.inDisallowConditionalTypesContext && match(s.question)) && p.restoreFromSnapshot(e);
	}
}
function tsParseTypeOperatorOrHigher() {
	if (isContextual(o._keyof) || isContextual(o._unique) || isContextual(o._readonly)) next(), tsParseTypeOperatorOrHigher();
	else if (isContextual(o._infer)) tsParseInferType();
	else {
		let e = p.inDisallowConditionalTypesContext;
		p.inDisallowConditionalTypesContext = !1, function() {
			for (tsParseNonArrayType(); !hasPrecedingLineBreak() && eat(s.bracketL);) eat(s.bracketR) || (tsParseType(), expect(s.bracketR));
		}(), p.inDisallowConditionalTypesContext = e;
	}
}
function tsParseIntersectionTypeOrHigher() {
	if (eat(s.bitwiseAND), tsParseTypeOperatorOrHigher(), match(s.bitwiseAND)) for (; eat(s.bitwiseAND);) tsParseTypeOperatorOrHigher();
}
function tsSkipParameterStart() {
	if (match(s.name) || match(s._this)) return next(), !0;
	if (match(s.braceL) || match(s.bracketL)) {
		let e = 1;
		for (next(); e > 0 && !p.error;) match(s.braceL) || match(s.bracketL) ? e++ : (match(s.braceR) || match(s.bracketR)) && e--, next();
		return !0;
	}
	return !1;
}
function tsIsUnambiguouslyStartOfFunctionType() {
	return next(), !!(match(s.parenR) || match(s.ellipsis) || tsSkipParameterStart() && (match(s.colon) || match(s.comma) || match(s.question) || match(s.eq) || match(s.parenR) && (next(), match(s.arrow))));
}
function tsParseTypeOrTypePredicateAnnotation(e) {
	let t = pushTypeContext(0);
	expect(e), tsParseTypePredicateOrAssertsPrefix() || tsParseType(), popTypeContext(t);
}
function tsTryParseTypeAnnotation() {
	match(s.colon) && tsParseTypeAnnotation();
}
function tsParseTypePredicateOrAssertsPrefix() {
	let e = p.snapshot();
	return isContextual(o._asserts) ? (next(), eatContextual(o._is) ? (tsParseType(), !0) : tsIsIdentifier() || match(s._this) ? (next(), eatContextual(o._is) && tsParseType(), !0) : (p.restoreFromSnapshot(e), !1)) : tsIsIdentifier() || match(s._this) ? (next(), isContextual(o._is) && !hasPrecedingLineBreak() ? (next(), tsParseType(), !0) : (p.restoreFromSnapshot(e), !1)) : !1;
}
function tsParseTypeAnnotation() {
	let e = pushTypeContext(0);
	expect(s.colon), tsParseType(), popTypeContext(e);
}
function tsParseType() {
	if (tsParseNonConditionalType(), p.inDisallowConditionalTypesContext || hasPrecedingLineBreak() || !eat(s._extends)) return;
	let e = p.inDisallowConditionalTypesContext;
	p.inDisallowConditionalTypesContext = !0, tsParseNonConditionalType(), p.inDisallowConditionalTypesContext = e, expect(s.question), tsParseType(), expect(s.colon), tsParseType();
}
function tsParseNonConditionalType() {
	match(s.lessThan) || match(s.parenL) && function() {
		let e = p.snapshot(), t = tsIsUnambiguouslyStartOfFunctionType();
		return p.restoreFromSnapshot(e), t;
	}() ? tsParseFunctionOrConstructorType(J.TSFunctionType) : match(s._new) ? tsParseFunctionOrConstructorType(J.TSConstructorType) : isContextual(o._abstract) && lookaheadType() === s._new ? tsParseFunctionOrConstructorType(J.TSAbstractConstructorType) : function() {
		if (eat(s.bitwiseOR), tsParseIntersectionTypeOrHigher(), match(s.bitwiseOR)) for (; eat(s.bitwiseOR);) tsParseIntersectionTypeOrHigher();
	}();
}
function tsTryParseJSXTypeArgument() {
	if (eat(s.jsxTagStart)) {
		p.tokens[p.tokens.length - 1].type = s.typeParameterStart;
		let e = pushTypeContext(1);
		for (; !match(s.greaterThan) && !p.error;) tsParseType(), eat(s.comma);
		nextJSXTagToken(), popTypeContext(e);
	}
}
function tsParseHeritageClause() {
	for (; !match(s.braceL) && !p.error;) tsParseExpressionWithTypeArguments(), eat(s.comma);
}
function tsParseExpressionWithTypeArguments() {
	tsParseEntityName(), match(s.lessThan) && tsParseTypeArguments();
}
function tsParseInterfaceDeclaration() {
	parseBindingIdentifier(!1), tsTryParseTypeParameters(), eat(s._extends) && tsParseHeritageClause(), tsParseObjectTypeMembers();
}
function tsParseTypeAliasDeclaration() {
	parseBindingIdentifier(!1), tsTryParseTypeParameters(), expect(s.eq), tsParseType(), semicolon$1();
}
function tsParseEnumMember() {
	if (match(s.string) ? parseLiteral() : parseIdentifier(), eat(s.eq)) {
		let e = p.tokens.length - 1;
		parseMaybeAssign(), p.tokens[e].rhsEndIndex = p.tokens.length;
	}
}
function tsParseEnumDeclaration() {
	for (parseBindingIdentifier(!1), expect(s.braceL); !eat(s.braceR) && !p.error;) tsParseEnumMember(), eat(s.comma);
}
function tsParseModuleBlock() {
	expect(s.braceL), parseBlockBody(s.braceR);
}
function tsParseModuleOrNamespaceDeclaration() {
	parseBindingIdentifier(!1), eat(s.dot) ? tsParseModuleOrNamespaceDeclaration() : tsParseModuleBlock();
}
function tsParseAmbientExternalModuleDeclaration() {
	isContextual(o._global) ? parseIdentifier() : match(s.string) ? parseExprAtom() : unexpected(), match(s.braceL) ? tsParseModuleBlock() : semicolon$1();
}
function tsParseImportEqualsDeclaration() {
	parseImportedIdentifier(), expect(s.eq), isContextual(o._require) && lookaheadType() === s.parenL ? (expectContextual(o._require), expect(s.parenL), match(s.string) || unexpected(), parseLiteral(), expect(s.parenR)) : tsParseEntityName(), semicolon$1();
}
function tsTryParseDeclare() {
	if (isLineTerminator()) return !1;
	switch (p.type) {
		case s._function: {
			let e = pushTypeContext(1);
			return next(), parseFunction(p.start, !0), popTypeContext(e), !0;
		}
		case s._class: {
			let e = pushTypeContext(1);
			return parseClass(!0, !1), popTypeContext(e), !0;
		}
		case s._const: if (match(s._const) && isLookaheadContextual(o._enum)) {
			let e = pushTypeContext(1);
			return expect(s._const), expectContextual(o._enum), p.tokens[p.tokens.length - 1].type = s._enum, tsParseEnumDeclaration(), popTypeContext(e), !0;
		}
		case s._var:
		case s._let: {
			let e = pushTypeContext(1);
			return parseVarStatement(p.type !== s._var), popTypeContext(e), !0;
		}
		case s.name: {
			let e = pushTypeContext(1), t = p.contextualKeyword, n = !1;
			return t === o._global ? (tsParseAmbientExternalModuleDeclaration(), n = !0) : n = tsParseDeclaration(t, !0), popTypeContext(e), n;
		}
		default: return !1;
	}
}
function tsTryParseExportDeclaration() {
	return tsParseDeclaration(p.contextualKeyword, !0);
}
function tsParseExpressionStatement(e) {
	switch (e) {
		case o._declare: {
			let e = p.tokens.length - 1;
			if (tsTryParseDeclare()) return p.tokens[e].type = s._declare, !0;
			break;
		}
		case o._global:
			if (match(s.braceL)) return tsParseModuleBlock(), !0;
			break;
		default: return tsParseDeclaration(e, !1);
	}
	return !1;
}
function tsParseDeclaration(e, t) {
	switch (e) {
		case o._abstract:
			if (tsCheckLineTerminator(t) && match(s._class)) return p.tokens[p.tokens.length - 1].type = s._abstract, parseClass(!0, !1), !0;
			break;
		case o._enum:
			if (tsCheckLineTerminator(t) && match(s.name)) return p.tokens[p.tokens.length - 1].type = s._enum, tsParseEnumDeclaration(), !0;
			break;
		case o._interface:
			if (tsCheckLineTerminator(t) && match(s.name)) {
				let e = pushTypeContext(t ? 2 : 1);
				return tsParseInterfaceDeclaration(), popTypeContext(e), !0;
			}
			break;
		case o._module:
			if (tsCheckLineTerminator(t)) {
				if (match(s.string)) {
					let e = pushTypeContext(t ? 2 : 1);
					return tsParseAmbientExternalModuleDeclaration(), popTypeContext(e), !0;
				}
				if (match(s.name)) {
					let e = pushTypeContext(t ? 2 : 1);
					return tsParseModuleOrNamespaceDeclaration(), popTypeContext(e), !0;
				}
			}
			break;
		case o._namespace:
			if (tsCheckLineTerminator(t) && match(s.name)) {
				let e = pushTypeContext(t ? 2 : 1);
				return tsParseModuleOrNamespaceDeclaration(), popTypeContext(e), !0;
			}
			break;
		case o._type: if (tsCheckLineTerminator(t) && match(s.name)) {
			let e = pushTypeContext(t ? 2 : 1);
			return tsParseTypeAliasDeclaration(), popTypeContext(e), !0;
		}
	}
	return !1;
}
function tsCheckLineTerminator(e) {
	return e ? (next(), !0) : !isLineTerminator();
}
function tsParseTypeArgumentsWithPossibleBitshift() {
	p.type === s.bitShiftL && (--p.pos, finishToken(s.lessThan)), tsParseTypeArguments();
}
function tsParseTypeArguments() {
	let e = pushTypeContext(0);
	for (expect(s.lessThan); !match(s.greaterThan) && !p.error;) tsParseType(), eat(s.comma);
	e ? (expect(s.greaterThan), popTypeContext(e)) : (popTypeContext(e), rescan_gt(), expect(s.greaterThan), p.tokens[p.tokens.length - 1].isType = !0);
}
function tsIsDeclarationStart() {
	if (match(s.name)) switch (p.contextualKeyword) {
		case o._abstract:
		case o._declare:
		case o._enum:
		case o._interface:
		case o._module:
		case o._namespace:
		case o._type: return !0;
	}
	return !1;
}
function tsParseFunctionBodyAndFinish(e, t) {
	if (match(s.colon) && tsParseTypeOrTypePredicateAnnotation(s.colon), !match(s.braceL) && isLineTerminator()) {
		let t = p.tokens.length - 1;
		for (; t >= 0 && (p.tokens[t].start >= e || p.tokens[t].type === s._default || p.tokens[t].type === s._export);) p.tokens[t].isType = !0, t--;
	} else parseFunctionBody(!1, t);
}
function tsParseSubscript(e, t, n) {
	if (!hasPrecedingLineBreak() && eat(s.bang)) p.tokens[p.tokens.length - 1].type = s.nonNullAssertion;
	else {
		if (match(s.lessThan) || match(s.bitShiftL)) {
			let n = p.snapshot();
			if (!t && atPossibleAsync() && function() {
				let e = p.snapshot();
				return tsParseTypeParameters(), parseFunctionParams(), match(s.colon) && tsParseTypeOrTypePredicateAnnotation(s.colon), expect(s.arrow), p.error ? (p.restoreFromSnapshot(e), !1) : (parseFunctionBody(!0), !0);
			}()) return;
			if (tsParseTypeArgumentsWithPossibleBitshift(), !t && eat(s.parenL) ? (p.tokens[p.tokens.length - 1].subscriptStartIndex = e, parseCallExpressionArguments()) : match(s.backQuote) ? parseTemplate() : (p.type === s.greaterThan || p.type !== s.parenL && p.type & s.IS_EXPRESSION_START && !hasPrecedingLineBreak()) && unexpected(), p.error) p.restoreFromSnapshot(n);
			else return;
		} else !t && match(s.questionDot) && lookaheadType() === s.lessThan && (next(), p.tokens[e].isOptionalChainStart = !0, p.tokens[p.tokens.length - 1].subscriptStartIndex = e, tsParseTypeArguments(), expect(s.parenL), parseCallExpressionArguments());
		baseParseSubscript(e, t, n);
	}
}
function tsTryParseExport() {
	if (eat(s._import)) return isContextual(o._type) && lookaheadType() !== s.eq && expectContextual(o._type), tsParseImportEqualsDeclaration(), !0;
	if (eat(s.eq)) return parseExpression(), semicolon$1(), !0;
	if (eatContextual(o._as)) return expectContextual(o._namespace), parseIdentifier(), semicolon$1(), !0;
	if (isContextual(o._type)) {
		let e = lookaheadType();
		(e === s.braceL || e === s.star) && next();
	}
	return !1;
}
function tsParseImportSpecifier() {
	parseIdentifier(), match(s.comma) || match(s.braceR) ? p.tokens[p.tokens.length - 1].identifierRole = S.ImportDeclaration : (parseIdentifier(), match(s.comma) || match(s.braceR) ? (p.tokens[p.tokens.length - 1].identifierRole = S.ImportDeclaration, p.tokens[p.tokens.length - 2].isType = !0, p.tokens[p.tokens.length - 1].isType = !0) : (parseIdentifier(), match(s.comma) || match(s.braceR) ? (p.tokens[p.tokens.length - 3].identifierRole = S.ImportAccess, p.tokens[p.tokens.length - 1].identifierRole = S.ImportDeclaration) : (parseIdentifier(), p.tokens[p.tokens.length - 3].identifierRole = S.ImportAccess, p.tokens[p.tokens.length - 1].identifierRole = S.ImportDeclaration, p.tokens[p.tokens.length - 4].isType = !0, p.tokens[p.tokens.length - 3].isType = !0, p.tokens[p.tokens.length - 2].isType = !0, p.tokens[p.tokens.length - 1].isType = !0)));
}
function tsParseExportSpecifier() {
	parseIdentifier(), match(s.comma) || match(s.braceR) ? p.tokens[p.tokens.length - 1].identifierRole = S.ExportAccess : (parseIdentifier(), match(s.comma) || match(s.braceR) ? (p.tokens[p.tokens.length - 1].identifierRole = S.ExportAccess, p.tokens[p.tokens.length - 2].isType = !0, p.tokens[p.tokens.length - 1].isType = !0) : (parseIdentifier(), match(s.comma) || match(s.braceR) ? p.tokens[p.tokens.length - 3].identifierRole = S.ExportAccess : (parseIdentifier(), p.tokens[p.tokens.length - 3].identifierRole = S.ExportAccess, p.tokens[p.tokens.length - 4].isType = !0, p.tokens[p.tokens.length - 3].isType = !0, p.tokens[p.tokens.length - 2].isType = !0, p.tokens[p.tokens.length - 1].isType = !0)));
}
function tsTryParseExportDefaultExpression() {
	if (isContextual(o._abstract) && lookaheadType() === s._class) return p.type = s._abstract, next(), parseClass(!0, !0), !0;
	if (isContextual(o._interface)) {
		let e = pushTypeContext(2);
		return tsParseDeclaration(o._interface, !0), popTypeContext(e), !0;
	}
	return !1;
}
function tsTryParseStatementContent() {
	if (p.type === s._const) {
		let e = lookaheadTypeAndKeyword();
		if (e.type === s.name && e.contextualKeyword === o._enum) return expect(s._const), expectContextual(o._enum), p.tokens[p.tokens.length - 1].type = s._enum, tsParseEnumDeclaration(), !0;
	}
	return !1;
}
function tsTryParseClassMemberWithIsStatic(e) {
	let t = p.tokens.length;
	tsParseModifiers([
		o._abstract,
		o._readonly,
		o._declare,
		o._static,
		o._override
	]);
	let n = p.tokens.length;
	if (tsTryParseIndexSignature()) {
		let r = e ? t - 1 : t;
		for (let e = r; e < n; e++) p.tokens[e].isType = !0;
		return !0;
	}
	return !1;
}
function tsParseExportDeclaration() {
	let e = eatContextual(o._declare);
	e && (p.tokens[p.tokens.length - 1].type = s._declare);
	let t = !1;
	if (match(s.name)) {
		if (e) {
			let e = pushTypeContext(2);
			t = tsTryParseExportDeclaration(), popTypeContext(e);
		} else t = tsTryParseExportDeclaration();
	}
	if (!t) {
		if (e) {
			let e = pushTypeContext(2);
			parseStatement(!0), popTypeContext(e);
		} else parseStatement(!0);
	}
}
function tsAfterParseClassSuper(e) {
	if (e && (match(s.lessThan) || match(s.bitShiftL)) && tsParseTypeArgumentsWithPossibleBitshift(), eatContextual(o._implements)) {
		p.tokens[p.tokens.length - 1].type = s._implements;
		let e = pushTypeContext(1);
		tsParseHeritageClause(), popTypeContext(e);
	}
}
function tsParseMaybeAssignWithJSX(e, t) {
	if (!match(s.lessThan)) return baseParseMaybeAssign(e, t);
	let n = p.snapshot(), r = baseParseMaybeAssign(e, t);
	if (p.error) p.restoreFromSnapshot(n);
	else return r;
	return p.type = s.typeParameterStart, tsParseTypeParameters(), (r = baseParseMaybeAssign(e, t)) || unexpected(), r;
}
function tsParseMaybeAssignWithoutJSX(e, t) {
	if (!match(s.lessThan)) return baseParseMaybeAssign(e, t);
	let n = p.snapshot();
	tsParseTypeParameters();
	let r = baseParseMaybeAssign(e, t);
	if (r || unexpected(), p.error) p.restoreFromSnapshot(n);
	else return r;
	return baseParseMaybeAssign(e, t);
}
function tsParseArrow() {
	if (match(s.colon)) {
		let e = p.snapshot();
		tsParseTypeOrTypePredicateAnnotation(s.colon), canInsertSemicolon() && unexpected(), match(s.arrow) || unexpected(), p.error && p.restoreFromSnapshot(e);
	}
	return eat(s.arrow);
}
// node_modules/sucrase/dist/esm/parser/plugins/jsx/index.js
function jsxReadToken() {
	let e = !1, t = !1;
	for (;;) {
		if (p.pos >= m.length) {
			unexpected("Unterminated JSX contents");
			return;
		}
		let n = m.charCodeAt(p.pos);
		if (n === l.lessThan || n === l.leftCurlyBrace) {
			if (p.pos === p.start) {
				if (n === l.lessThan) {
					p.pos++, finishToken(s.jsxTagStart);
					return;
				}
				getTokenFromCode(n);
				return;
			}
			finishToken(e && !t ? s.jsxEmptyText : s.jsxText);
			return;
		}
		n === l.lineFeed ? e = !0 : n !== l.space && n !== l.carriageReturn && n !== l.tab && (t = !0), p.pos++;
	}
}
function jsxReadString(e) {
	for (p.pos++;;) {
		if (p.pos >= m.length) {
			unexpected("Unterminated string constant");
			return;
		}
		if (m.charCodeAt(p.pos) === e) {
			p.pos++;
			break;
		}
		p.pos++;
	}
	finishToken(s.string);
}
function jsxReadWord() {
	let e;
	do {
		if (p.pos > m.length) {
			unexpected("Unexpectedly reached the end of input.");
			return;
		}
		e = m.charCodeAt(++p.pos);
	} while (y[e] || e === l.dash);
	finishToken(s.jsxName);
}
function jsxParseIdentifier() {
	nextJSXTagToken();
}
function jsxParseNamespacedName(e) {
	jsxParseIdentifier(), eat(s.colon) ? jsxParseIdentifier() : p.tokens[p.tokens.length - 1].identifierRole = e;
}
function jsxParseElementName() {
	let e = p.tokens.length;
	jsxParseNamespacedName(S.Access);
	let t = !1;
	for (; match(s.dot);) t = !0, nextJSXTagToken(), jsxParseIdentifier();
	if (!t) {
		let t = p.tokens[e], n = m.charCodeAt(t.start);
		n >= l.lowercaseA && n <= l.lowercaseZ && (t.identifierRole = null);
	}
}
function jsxParseAttributeValue() {
	switch (p.type) {
		case s.braceL:
			next(), parseExpression(), nextJSXTagToken();
			return;
		case s.jsxTagStart:
			jsxParseElement(), nextJSXTagToken();
			return;
		case s.string:
			nextJSXTagToken();
			return;
		default: unexpected("JSX value should be either an expression or a quoted JSX text");
	}
}
function jsxParseSpreadChild() {
	expect(s.ellipsis), parseExpression();
}
function jsxParseOpeningElement(e) {
	if (match(s.jsxTagEnd)) return !1;
	jsxParseElementName(), d && tsTryParseJSXTypeArgument();
	let t = !1;
	for (; !match(s.slash) && !match(s.jsxTagEnd) && !p.error;) eat(s.braceL) ? (t = !0, expect(s.ellipsis), parseMaybeAssign(), nextJSXTagToken()) : (t && p.end - p.start === 3 && m.charCodeAt(p.start) === l.lowercaseK && m.charCodeAt(p.start + 1) === l.lowercaseE && m.charCodeAt(p.start + 2) === l.lowercaseY && (p.tokens[e].jsxRole = C.KeyAfterPropSpread), jsxParseNamespacedName(S.ObjectKey), match(s.eq) && (nextJSXTagToken(), jsxParseAttributeValue()));
	let n = match(s.slash);
	return n && nextJSXTagToken(), n;
}
function jsxParseClosingElement() {
	match(s.jsxTagEnd) || jsxParseElementName();
}
function jsxParseElementAt() {
	let e = p.tokens.length - 1;
	p.tokens[e].jsxRole = C.NoChildren;
	let t = 0;
	if (!jsxParseOpeningElement(e)) for (nextJSXExprToken();;) switch (p.type) {
		case s.jsxTagStart:
			if (nextJSXTagToken(), match(s.slash)) {
				nextJSXTagToken(), jsxParseClosingElement(), p.tokens[e].jsxRole !== C.KeyAfterPropSpread && (t === 1 ? p.tokens[e].jsxRole = C.OneChild : t > 1 && (p.tokens[e].jsxRole = C.StaticChildren));
				return;
			}
			t++, jsxParseElementAt(), nextJSXExprToken();
			break;
		case s.jsxText:
			t++, nextJSXExprToken();
			break;
		case s.jsxEmptyText:
			nextJSXExprToken();
			break;
		case s.braceL:
			next(), match(s.ellipsis) ? (jsxParseSpreadChild(), nextJSXExprToken(), t += 2) : (match(s.braceR) || (t++, parseExpression()), nextJSXExprToken());
			break;
		default:
			unexpected();
			return;
	}
}
function jsxParseElement() {
	nextJSXTagToken(), jsxParseElementAt();
}
function nextJSXTagToken() {
	p.tokens.push(new Token()), skipSpace(), p.start = p.pos;
	let e = m.charCodeAt(p.pos);
	if (b[e]) jsxReadWord();
	else if (e === l.quotationMark || e === l.apostrophe) jsxReadString(e);
	else switch (++p.pos, e) {
		case l.greaterThan:
			finishToken(s.jsxTagEnd);
			break;
		case l.lessThan:
			finishToken(s.jsxTagStart);
			break;
		case l.slash:
			finishToken(s.slash);
			break;
		case l.equalsTo:
			finishToken(s.eq);
			break;
		case l.leftCurlyBrace:
			finishToken(s.braceL);
			break;
		case l.dot:
			finishToken(s.dot);
			break;
		case l.colon:
			finishToken(s.colon);
			break;
		default: unexpected();
	}
}
function nextJSXExprToken() {
	p.tokens.push(new Token()), p.start = p.pos, jsxReadToken();
}
// node_modules/sucrase/dist/esm/parser/plugins/types.js
function typedParseConditional(e) {
	if (match(s.question)) {
		let e = lookaheadType();
		if (e === s.colon || e === s.comma || e === s.parenR) return;
	}
	baseParseConditional(e);
}
// node_modules/sucrase/dist/esm/parser/traverser/expression.js
var StopState = class {
	constructor(e) {
		this.stop = e;
	}
};
function parseExpression(e = !1) {
	if (parseMaybeAssign(e), match(s.comma)) for (; eat(s.comma);) parseMaybeAssign(e);
}
function parseMaybeAssign(e = !1, t = !1) {
	return d ? function(e, t) {
		return u ? tsParseMaybeAssignWithJSX(e, t) : tsParseMaybeAssignWithoutJSX(e, t);
	}(e, t) : f ? flowParseMaybeAssign(e, t) : baseParseMaybeAssign(e, t);
}
function baseParseMaybeAssign(e, t) {
	if (match(s._yield)) return next(), !match(s.semi) && !canInsertSemicolon() && (eat(s.star), parseMaybeAssign()), !1;
	(match(s.parenL) || match(s.name) || match(s._yield)) && (p.potentialArrowAt = p.start);
	let n = function(e) {
		let t = p.tokens.length;
		return parseMaybeUnary() ? !0 : (parseExprOp(t, -1, e), !1);
	}(e) ? !0 : (function(e) {
		d || f ? typedParseConditional(e) : baseParseConditional(e);
	}(e), !1);
	return t && parseParenItem(), p.type & s.IS_ASSIGN ? (next(), parseMaybeAssign(e), !1) : n;
}
function baseParseConditional(e) {
	eat(s.question) && (parseMaybeAssign(), expect(s.colon), parseMaybeAssign(e));
}
function parseExprOp(e, t, n) {
	if (d && (s._in & s.PRECEDENCE_MASK) > t && !hasPrecedingLineBreak() && (eatContextual(o._as) || eatContextual(o._satisfies))) {
		let r = pushTypeContext(1);
		tsParseType(), popTypeContext(r), rescan_gt(), parseExprOp(e, t, n);
		return;
	}
	let r = p.type & s.PRECEDENCE_MASK;
	if (r > 0 && (!n || !match(s._in)) && r > t) {
		let i = p.type;
		next(), i === s.nullishCoalescing && (p.tokens[p.tokens.length - 1].nullishStartIndex = e);
		let a = p.tokens.length;
		parseMaybeUnary(), parseExprOp(a, i & s.IS_RIGHT_ASSOCIATIVE ? r - 1 : r, n), i === s.nullishCoalescing && (p.tokens[e].numNullishCoalesceStarts++, p.tokens[p.tokens.length - 1].numNullishCoalesceEnds++), parseExprOp(e, t, n);
	}
}
function parseMaybeUnary() {
	if (d && !u && eat(s.lessThan)) return function() {
		let e = pushTypeContext(1);
		tsParseType(), expect(s.greaterThan), popTypeContext(e), parseMaybeUnary();
	}(), !1;
	if (isContextual(o._module) && lookaheadCharCode() === l.leftCurlyBrace && !hasFollowingLineBreak()) return expectContextual(o._module), expect(s.braceL), parseBlockBody(s.braceR), !1;
	if (p.type & s.IS_PREFIX) return next(), parseMaybeUnary(), !1;
	if (parseExprSubscripts()) return !0;
	for (; p.type & s.IS_POSTFIX && !canInsertSemicolon();) p.type === s.preIncDec && (p.type = s.postIncDec), next();
	return !1;
}
function parseExprSubscripts() {
	let e = p.tokens.length;
	return parseExprAtom() ? !0 : (parseSubscripts(e), p.tokens.length > e && p.tokens[e].isOptionalChainStart && (p.tokens[p.tokens.length - 1].isOptionalChainEnd = !0), !1);
}
function parseSubscripts(e, t = !1) {
	f ? flowParseSubscripts(e, t) : baseParseSubscripts(e, t);
}
function baseParseSubscripts(e, t = !1) {
	let n = new StopState(!1);
	do
		parseSubscript(e, t, n);
	while (!n.stop && !p.error);
}
function parseSubscript(e, t, n) {
	d ? tsParseSubscript(e, t, n) : f ? flowParseSubscript(e, t, n) : baseParseSubscript(e, t, n);
}
function baseParseSubscript(e, t, n) {
	if (!t && eat(s.doubleColon)) parseNoCallExpr(), n.stop = !0, parseSubscripts(e, t);
	else if (match(s.questionDot)) {
		if (p.tokens[e].isOptionalChainStart = !0, t && lookaheadType() === s.parenL) {
			n.stop = !0;
			return;
		}
		next(), p.tokens[p.tokens.length - 1].subscriptStartIndex = e, eat(s.bracketL) ? (parseExpression(), expect(s.bracketR)) : eat(s.parenL) ? parseCallExpressionArguments() : parseMaybePrivateName();
	} else if (eat(s.dot)) p.tokens[p.tokens.length - 1].subscriptStartIndex = e, parseMaybePrivateName();
	else if (eat(s.bracketL)) p.tokens[p.tokens.length - 1].subscriptStartIndex = e, parseExpression(), expect(s.bracketR);
	else if (!t && match(s.parenL)) {
		if (atPossibleAsync()) {
			let t = p.snapshot(), r = p.tokens.length;
			next(), p.tokens[p.tokens.length - 1].subscriptStartIndex = e;
			let i = getNextContextId();
			p.tokens[p.tokens.length - 1].contextId = i, parseCallExpressionArguments(), p.tokens[p.tokens.length - 1].contextId = i, (match(s.colon) || match(s.arrow)) && (p.restoreFromSnapshot(t), n.stop = !0, p.scopeDepth++, parseFunctionParams(), function(e) {
				d ? match(s.colon) && tsParseTypeAnnotation() : f && flowStartParseAsyncArrowFromCallExpression(), expect(s.arrow), parseArrowExpression(e);
			}(r));
		} else {
			next(), p.tokens[p.tokens.length - 1].subscriptStartIndex = e;
			let t = getNextContextId();
			p.tokens[p.tokens.length - 1].contextId = t, parseCallExpressionArguments(), p.tokens[p.tokens.length - 1].contextId = t;
		}
	} else match(s.backQuote) ? parseTemplate() : n.stop = !0;
}
function atPossibleAsync() {
	return p.tokens[p.tokens.length - 1].contextualKeyword === o._async && !canInsertSemicolon();
}
function parseCallExpressionArguments() {
	let e = !0;
	for (; !eat(s.parenR) && !p.error;) {
		if (e) e = !1;
		else if (expect(s.comma), eat(s.parenR)) break;
		parseExprListItem(!1);
	}
}
function parseNoCallExpr() {
	let e = p.tokens.length;
	parseExprAtom(), parseSubscripts(e, !0);
}
function parseExprAtom() {
	if (eat(s.modulo)) return parseIdentifier(), !1;
	if (match(s.jsxText) || match(s.jsxEmptyText)) return parseLiteral(), !1;
	if (match(s.lessThan) && u) return p.type = s.jsxTagStart, jsxParseElement(), next(), !1;
	let e = p.potentialArrowAt === p.start;
	switch (p.type) {
		case s.slash:
		case s.assign: retokenizeSlashAsRegex();
		case s._super:
		case s._this:
		case s.regexp:
		case s.num:
		case s.bigint:
		case s.decimal:
		case s.string:
		case s._null:
		case s._true:
		case s._false: return next(), !1;
		case s._import: return next(), match(s.dot) && (p.tokens[p.tokens.length - 1].type = s.name, next(), parseIdentifier()), !1;
		case s.name: {
			let t = p.tokens.length, n = p.start, r = p.contextualKeyword;
			return parseIdentifier(), r === o._await ? (parseAwait(), !1) : r === o._async && match(s._function) && !canInsertSemicolon() ? (next(), parseFunction(n, !1), !1) : e && r === o._async && !canInsertSemicolon() && match(s.name) ? (p.scopeDepth++, parseBindingIdentifier(!1), expect(s.arrow), parseArrowExpression(t), !0) : match(s._do) && !canInsertSemicolon() ? (next(), parseBlock(), !1) : e && !canInsertSemicolon() && match(s.arrow) ? (p.scopeDepth++, markPriorBindingIdentifier(!1), expect(s.arrow), parseArrowExpression(t), !0) : (p.tokens[p.tokens.length - 1].identifierRole = S.Access, !1);
		}
		case s._do: return next(), parseBlock(), !1;
		case s.parenL: return parseParenAndDistinguishExpression(e);
		case s.bracketL: return next(), parseExprList(s.bracketR, !0), !1;
		case s.braceL: return parseObj(!1, !1), !1;
		case s._function: return parseFunctionExpression(), !1;
		case s.at: parseDecorators();
		case s._class: return parseClass(!1), !1;
		case s._new: return parseNew(), !1;
		case s.backQuote: return parseTemplate(), !1;
		case s.doubleColon: return next(), parseNoCallExpr(), !1;
		case s.hash: {
			let e = lookaheadCharCode();
			return b[e] || e === l.backslash ? parseMaybePrivateName() : next(), !1;
		}
		default: return unexpected(), !1;
	}
}
function parseMaybePrivateName() {
	eat(s.hash), parseIdentifier();
}
function parseFunctionExpression() {
	let e = p.start;
	parseIdentifier(), eat(s.dot) && parseIdentifier(), parseFunction(e, !1);
}
function parseLiteral() {
	next();
}
function parseParenExpression() {
	expect(s.parenL), parseExpression(), expect(s.parenR);
}
function parseParenAndDistinguishExpression(e) {
	let t = p.snapshot(), n = p.tokens.length;
	expect(s.parenL);
	let r = !0;
	for (; !match(s.parenR) && !p.error;) {
		if (r) r = !1;
		else if (expect(s.comma), match(s.parenR)) break;
		if (match(s.ellipsis)) {
			parseRest(!1), parseParenItem();
			break;
		}
		parseMaybeAssign(!1, !0);
	}
	return expect(s.parenR), e && (match(s.colon) || !canInsertSemicolon()) && parseArrow() ? (p.restoreFromSnapshot(t), p.scopeDepth++, parseFunctionParams(), parseArrow(), parseArrowExpression(n), !p.error || (p.restoreFromSnapshot(t), parseParenAndDistinguishExpression(!1), !1)) : !1;
}
function parseArrow() {
	return d ? tsParseArrow() : f ? flowParseArrow() : eat(s.arrow);
}
function parseParenItem() {
	(d || f) && (eatTypeToken(s.question), match(s.colon) && (d ? tsParseTypeAnnotation() : f && flowParseTypeAnnotation()));
}
function parseNew() {
	expect(s._new), eat(s.dot) ? parseIdentifier() : (parseNoCallExpr(), eat(s.questionDot), f && flowStartParseNewArguments(), eat(s.parenL) && parseExprList(s.parenR));
}
function parseTemplate() {
	for (nextTemplateToken(), nextTemplateToken(); !match(s.backQuote) && !p.error;) expect(s.dollarBraceL), parseExpression(), nextTemplateToken(), nextTemplateToken();
	next();
}
function parseObj(e, t) {
	let n = getNextContextId(), r = !0;
	for (next(), p.tokens[p.tokens.length - 1].contextId = n; !eat(s.braceR) && !p.error;) {
		if (r) r = !1;
		else if (expect(s.comma), eat(s.braceR)) break;
		let i = !1;
		if (match(s.ellipsis)) {
			let n = p.tokens.length;
			if (parseSpread(), e && (p.tokens.length === n + 2 && markPriorBindingIdentifier(t), eat(s.braceR))) break;
		} else e || (i = eat(s.star)), !e && isContextual(o._async) ? (i && unexpected(), parseIdentifier(), match(s.colon) || match(s.parenL) || match(s.braceR) || match(s.eq) || match(s.comma) || (match(s.star) && (next(), i = !0), parsePropertyName(n))) : parsePropertyName(n), parseObjPropValue(e, t, n);
	}
	p.tokens[p.tokens.length - 1].contextId = n;
}
function parseObjectMethod(e, t) {
	let n = p.start;
	return match(s.parenL) ? (e && unexpected(), parseMethod(n, !1), !0) : !e && (match(s.string) || match(s.num) || match(s.bracketL) || match(s.name) || p.type & s.IS_KEYWORD) ? (parsePropertyName(t), parseMethod(n, !1), !0) : !1;
}
function parseObjectProperty(e, t) {
	if (eat(s.colon)) {
		e ? parseMaybeDefault(t) : parseMaybeAssign(!1);
		return;
	}
	let n;
	n = e ? p.scopeDepth === 0 ? S.ObjectShorthandTopLevelDeclaration : t ? S.ObjectShorthandBlockScopedDeclaration : S.ObjectShorthandFunctionScopedDeclaration : S.ObjectShorthand, p.tokens[p.tokens.length - 1].identifierRole = n, parseMaybeDefault(t, !0);
}
function parseObjPropValue(e, t, n) {
	d ? tsTryParseTypeParameters() : f && match(s.lessThan) && (flowParseTypeParameterDeclaration(), match(s.parenL) || unexpected()), parseObjectMethod(e, n) || parseObjectProperty(e, t);
}
function parsePropertyName(e) {
	f && flowParseVariance(), eat(s.bracketL) ? (p.tokens[p.tokens.length - 1].contextId = e, parseMaybeAssign(), expect(s.bracketR), p.tokens[p.tokens.length - 1].contextId = e) : (match(s.num) || match(s.string) || match(s.bigint) || match(s.decimal) ? parseExprAtom() : parseMaybePrivateName(), p.tokens[p.tokens.length - 1].identifierRole = S.ObjectKey, p.tokens[p.tokens.length - 1].contextId = e);
}
function parseMethod(e, t) {
	let n = getNextContextId();
	p.scopeDepth++;
	let r = p.tokens.length;
	parseFunctionParams(t, n), parseFunctionBodyAndFinish(e, n);
	let i = p.tokens.length;
	p.scopes.push(new Scope(r, i, !0)), p.scopeDepth--;
}
function parseArrowExpression(e) {
	parseFunctionBody(!0);
	let t = p.tokens.length;
	p.scopes.push(new Scope(e, t, !0)), p.scopeDepth--;
}
function parseFunctionBodyAndFinish(e, t = 0) {
	d ? tsParseFunctionBodyAndFinish(e, t) : f ? function(e) {
		match(s.colon) && flowParseTypeAndPredicateInitialiser(), parseFunctionBody(!1, e);
	}(t) : parseFunctionBody(!1, t);
}
function parseFunctionBody(e, t = 0) {
	e && !match(s.braceL) ? parseMaybeAssign() : parseBlock(!0, t);
}
function parseExprList(e, t = !1) {
	let n = !0;
	for (; !eat(e) && !p.error;) {
		if (n) n = !1;
		else if (expect(s.comma), eat(e)) break;
		parseExprListItem(t);
	}
}
function parseExprListItem(e) {
	e && match(s.comma) || (match(s.ellipsis) ? (parseSpread(), parseParenItem()) : match(s.question) ? next() : parseMaybeAssign(!1, !0));
}
function parseIdentifier() {
	next(), p.tokens[p.tokens.length - 1].type = s.name;
}
function parseAwait() {
	parseMaybeUnary();
}
function flowParseTypeInitialiser(e) {
	let t = pushTypeContext(0);
	expect(e || s.colon), flowParseType(), popTypeContext(t);
}
function flowParsePredicate() {
	expect(s.modulo), expectContextual(o._checks), eat(s.parenL) && (parseExpression(), expect(s.parenR));
}
function flowParseTypeAndPredicateInitialiser() {
	let e = pushTypeContext(0);
	expect(s.colon), match(s.modulo) ? flowParsePredicate() : (flowParseType(), match(s.modulo) && flowParsePredicate()), popTypeContext(e);
}
function flowParseDeclare() {
	match(s._class) ? (next(), flowParseInterfaceish(!0)) : match(s._function) ? (next(), parseIdentifier(), match(s.lessThan) && flowParseTypeParameterDeclaration(), expect(s.parenL), flowParseFunctionTypeParams(), expect(s.parenR), flowParseTypeAndPredicateInitialiser(), semicolon$1()) : match(s._var) ? (next(), flowParseTypeAnnotatableIdentifier(), semicolon$1()) : eatContextual(o._module) ? eat(s.dot) ? (expectContextual(o._exports), flowParseTypeAnnotation(), semicolon$1()) : function() {
		for (match(s.string) ? parseExprAtom() : parseIdentifier(), expect(s.braceL); !match(s.braceR) && !p.error;) match(s._import) ? (next(), parseImport()) : unexpected();
		expect(s.braceR);
	}() : isContextual(o._type) ? (next(), flowParseTypeAlias()) : isContextual(o._opaque) ? (next(), flowParseOpaqueType(!0)) : isContextual(o._interface) ? (next(), flowParseInterfaceish()) : match(s._export) ? flowParseDeclareExportDeclaration() : unexpected();
}
function flowParseDeclareExportDeclaration() {
	expect(s._export), eat(s._default) ? match(s._function) || match(s._class) ? flowParseDeclare() : (flowParseType(), semicolon$1()) : match(s._var) || match(s._function) || match(s._class) || isContextual(o._opaque) ? flowParseDeclare() : match(s.star) || match(s.braceL) || isContextual(o._interface) || isContextual(o._type) || isContextual(o._opaque) ? parseExport() : unexpected();
}
function flowParseInterfaceish(e = !1) {
	if (flowParseRestrictedIdentifier(), match(s.lessThan) && flowParseTypeParameterDeclaration(), eat(s._extends)) do
		flowParseInterfaceExtends();
	while (!e && eat(s.comma));
	if (isContextual(o._mixins)) {
		next();
		do
			flowParseInterfaceExtends();
		while (eat(s.comma));
	}
	if (isContextual(o._implements)) {
		next();
		do
			flowParseInterfaceExtends();
		while (eat(s.comma));
	}
	flowParseObjectType(e, !1, e);
}
function flowParseInterfaceExtends() {
	flowParseQualifiedTypeIdentifier(!1), match(s.lessThan) && flowParseTypeParameterInstantiation();
}
function flowParseInterface() {
	flowParseInterfaceish();
}
function flowParseRestrictedIdentifier() {
	parseIdentifier();
}
function flowParseTypeAlias() {
	flowParseRestrictedIdentifier(), match(s.lessThan) && flowParseTypeParameterDeclaration(), flowParseTypeInitialiser(s.eq), semicolon$1();
}
function flowParseOpaqueType(e) {
	expectContextual(o._type), flowParseRestrictedIdentifier(), match(s.lessThan) && flowParseTypeParameterDeclaration(), match(s.colon) && flowParseTypeInitialiser(s.colon), e || flowParseTypeInitialiser(s.eq), semicolon$1();
}
function flowParseTypeParameter() {
	flowParseVariance(), flowParseTypeAnnotatableIdentifier(), eat(s.eq) && flowParseType();
}
function flowParseTypeParameterDeclaration() {
	let e = pushTypeContext(0);
	match(s.lessThan) || match(s.typeParameterStart) ? next() : unexpected();
	do
		flowParseTypeParameter(), match(s.greaterThan) || expect(s.comma);
	while (!match(s.greaterThan) && !p.error);
	expect(s.greaterThan), popTypeContext(e);
}
function flowParseTypeParameterInstantiation() {
	let e = pushTypeContext(0);
	for (expect(s.lessThan); !match(s.greaterThan) && !p.error;) flowParseType(), match(s.greaterThan) || expect(s.comma);
	expect(s.greaterThan), popTypeContext(e);
}
function flowParseInterfaceType() {
	if (expectContextual(o._interface), eat(s._extends)) do
		flowParseInterfaceExtends();
	while (eat(s.comma));
	flowParseObjectType(!1, !1, !1);
}
function flowParseObjectPropertyKey() {
	match(s.num) || match(s.string) ? parseExprAtom() : parseIdentifier();
}
function flowParseObjectTypeIndexer() {
	lookaheadType() === s.colon ? (flowParseObjectPropertyKey(), flowParseTypeInitialiser()) : flowParseType(), expect(s.bracketR), flowParseTypeInitialiser();
}
function flowParseObjectTypeInternalSlot() {
	flowParseObjectPropertyKey(), expect(s.bracketR), expect(s.bracketR), match(s.lessThan) || match(s.parenL) ? flowParseObjectTypeMethodish() : (eat(s.question), flowParseTypeInitialiser());
}
function flowParseObjectTypeMethodish() {
	for (match(s.lessThan) && flowParseTypeParameterDeclaration(), expect(s.parenL); !match(s.parenR) && !match(s.ellipsis) && !p.error;) flowParseFunctionTypeParam(), match(s.parenR) || expect(s.comma);
	eat(s.ellipsis) && flowParseFunctionTypeParam(), expect(s.parenR), flowParseTypeInitialiser();
}
function flowParseObjectTypeCallProperty() {
	flowParseObjectTypeMethodish();
}
function flowParseObjectType(e, t, n) {
	let r;
	for (t && match(s.braceBarL) ? (expect(s.braceBarL), r = s.braceBarR) : (expect(s.braceL), r = s.braceR); !match(r) && !p.error;) {
		if (n && isContextual(o._proto)) {
			let t = lookaheadType();
			t !== s.colon && t !== s.question && (next(), e = !1);
		}
		if (e && isContextual(o._static)) {
			let e = lookaheadType();
			e !== s.colon && e !== s.question && next();
		}
		if (flowParseVariance(), eat(s.bracketL)) eat(s.bracketL) ? flowParseObjectTypeInternalSlot() : flowParseObjectTypeIndexer();
		else if (match(s.parenL) || match(s.lessThan)) flowParseObjectTypeCallProperty();
		else {
			if (isContextual(o._get) || isContextual(o._set)) {
				let e = lookaheadType();
				(e === s.name || e === s.string || e === s.num) && next();
			}
			flowParseObjectTypeProperty();
		}
		flowObjectTypeSemicolon();
	}
	expect(r);
}
function flowParseObjectTypeProperty() {
	if (match(s.ellipsis)) {
		if (expect(s.ellipsis), eat(s.comma) || eat(s.semi), match(s.braceR)) return;
		flowParseType();
	} else flowParseObjectPropertyKey(), match(s.lessThan) || match(s.parenL) ? flowParseObjectTypeMethodish() : (eat(s.question), flowParseTypeInitialiser());
}
function flowObjectTypeSemicolon() {
	eat(s.semi) || eat(s.comma) || match(s.braceR) || match(s.braceBarR) || unexpected();
}
function flowParseQualifiedTypeIdentifier(e) {
	for (e || parseIdentifier(); eat(s.dot);) parseIdentifier();
}
function flowParseGenericType() {
	flowParseQualifiedTypeIdentifier(!0), match(s.lessThan) && flowParseTypeParameterInstantiation();
}
function flowParseTypeofType() {
	expect(s._typeof), flowParsePrimaryType();
}
function flowParseTupleType() {
	for (expect(s.bracketL); p.pos < m.length && !match(s.bracketR) && (flowParseType(), !match(s.bracketR));) expect(s.comma);
	expect(s.bracketR);
}
function flowParseFunctionTypeParam() {
	let e = lookaheadType();
	e === s.colon || e === s.question ? (parseIdentifier(), eat(s.question), flowParseTypeInitialiser()) : flowParseType();
}
function flowParseFunctionTypeParams() {
	for (; !match(s.parenR) && !match(s.ellipsis) && !p.error;) flowParseFunctionTypeParam(), match(s.parenR) || expect(s.comma);
	eat(s.ellipsis) && flowParseFunctionTypeParam();
}
function flowParsePrimaryType() {
	let e = !1, t = p.noAnonFunctionType;
	switch (p.type) {
		case s.name:
			if (isContextual(o._interface)) {
				flowParseInterfaceType();
				return;
			}
			parseIdentifier(), flowParseGenericType();
			return;
		case s.braceL:
			flowParseObjectType(!1, !1, !1);
			return;
		case s.braceBarL:
			flowParseObjectType(!1, !0, !1);
			return;
		case s.bracketL:
			flowParseTupleType();
			return;
		case s.lessThan:
			flowParseTypeParameterDeclaration(), expect(s.parenL), flowParseFunctionTypeParams(), expect(s.parenR), expect(s.arrow), flowParseType();
			return;
		case s.parenL:
			if (next(), !match(s.parenR) && !match(s.ellipsis)) {
				if (match(s.name)) {
					let t = lookaheadType();
					e = t !== s.question && t !== s.colon;
				} else e = !0;
			}
			if (e) {
				if (p.noAnonFunctionType = !1, flowParseType(), p.noAnonFunctionType = t, p.noAnonFunctionType || !(match(s.comma) || match(s.parenR) && lookaheadType() === s.arrow)) {
					expect(s.parenR);
					return;
				}
				eat(s.comma);
			}
			flowParseFunctionTypeParams(), expect(s.parenR), expect(s.arrow), flowParseType();
			return;
		case s.minus:
			next(), parseLiteral();
			return;
		case s.string:
		case s.num:
		case s._true:
		case s._false:
		case s._null:
		case s._this:
		case s._void:
		case s.star:
			next();
			return;
		default:
			if (p.type === s._typeof) {
				flowParseTypeofType();
				return;
			}
			if (p.type & s.IS_KEYWORD) {
				next(), p.tokens[p.tokens.length - 1].type = s.name;
				return;
			}
	}
	unexpected();
}
function flowParsePrefixType() {
	eat(s.question) ? flowParsePrefixType() : function() {
		for (flowParsePrimaryType(); !canInsertSemicolon() && (match(s.bracketL) || match(s.questionDot));) eat(s.questionDot), expect(s.bracketL), eat(s.bracketR) || (flowParseType(), expect(s.bracketR));
	}();
}
function flowParseAnonFunctionWithoutParens() {
	flowParsePrefixType(), !p.noAnonFunctionType && eat(s.arrow) && flowParseType();
}
function flowParseIntersectionType() {
	for (eat(s.bitwiseAND), flowParseAnonFunctionWithoutParens(); eat(s.bitwiseAND);) flowParseAnonFunctionWithoutParens();
}
function flowParseType() {
	for (eat(s.bitwiseOR), flowParseIntersectionType(); eat(s.bitwiseOR);) flowParseIntersectionType();
}
function flowParseTypeAnnotation() {
	flowParseTypeInitialiser();
}
function flowParseTypeAnnotatableIdentifier() {
	parseIdentifier(), match(s.colon) && flowParseTypeAnnotation();
}
function flowParseVariance() {
	(match(s.plus) || match(s.minus)) && (next(), p.tokens[p.tokens.length - 1].isType = !0);
}
function flowParseSubscript(e, t, n) {
	if (match(s.questionDot) && lookaheadType() === s.lessThan) {
		if (t) {
			n.stop = !0;
			return;
		}
		next(), flowParseTypeParameterInstantiation(), expect(s.parenL), parseCallExpressionArguments();
	} else {
		if (!t && match(s.lessThan)) {
			let e = p.snapshot();
			if (flowParseTypeParameterInstantiation(), expect(s.parenL), parseCallExpressionArguments(), p.error) p.restoreFromSnapshot(e);
			else return;
		}
		baseParseSubscript(e, t, n);
	}
}
function flowStartParseNewArguments() {
	if (match(s.lessThan)) {
		let e = p.snapshot();
		flowParseTypeParameterInstantiation(), p.error && p.restoreFromSnapshot(e);
	}
}
function flowTryParseStatement() {
	if (match(s.name) && p.contextualKeyword === o._interface) {
		let e = pushTypeContext(0);
		return next(), flowParseInterface(), popTypeContext(e), !0;
	}
	return isContextual(o._enum) ? (flowParseEnumDeclaration(), !0) : !1;
}
function flowParseIdentifierStatement(e) {
	if (e === o._declare) {
		if (match(s._class) || match(s.name) || match(s._function) || match(s._var) || match(s._export)) {
			let e = pushTypeContext(1);
			flowParseDeclare(), popTypeContext(e);
		}
	} else if (match(s.name)) {
		if (e === o._interface) {
			let e = pushTypeContext(1);
			flowParseInterface(), popTypeContext(e);
		} else if (e === o._type) {
			let e = pushTypeContext(1);
			flowParseTypeAlias(), popTypeContext(e);
		} else if (e === o._opaque) {
			let e = pushTypeContext(1);
			flowParseOpaqueType(!1), popTypeContext(e);
		}
	}
	semicolon$1();
}
function flowParseExportDeclaration() {
	if (isContextual(o._type)) {
		let e = pushTypeContext(1);
		next(), match(s.braceL) ? (parseExportSpecifiers(), parseExportFrom()) : flowParseTypeAlias(), popTypeContext(e);
	} else if (isContextual(o._opaque)) {
		let e = pushTypeContext(1);
		next(), flowParseOpaqueType(!1), popTypeContext(e);
	} else if (isContextual(o._interface)) {
		let e = pushTypeContext(1);
		next(), flowParseInterface(), popTypeContext(e);
	} else parseStatement(!0);
}
function flowParseExportStar() {
	if (eatContextual(o._type)) {
		let e = pushTypeContext(2);
		baseParseExportStar(), popTypeContext(e);
	} else baseParseExportStar();
}
function flowAfterParseClassSuper(e) {
	if (e && match(s.lessThan) && flowParseTypeParameterInstantiation(), isContextual(o._implements)) {
		let e = pushTypeContext(0);
		next(), p.tokens[p.tokens.length - 1].type = s._implements;
		do
			flowParseRestrictedIdentifier(), match(s.lessThan) && flowParseTypeParameterInstantiation();
		while (eat(s.comma));
		popTypeContext(e);
	}
}
function flowStartParseImportSpecifiers() {
	if (match(s._typeof) || isContextual(o._type)) {
		let e = lookaheadTypeAndKeyword();
		(function(e) {
			return (e.type === s.name || !!(e.type & s.IS_KEYWORD)) && e.contextualKeyword !== o._from;
		}(e) || e.type === s.braceL || e.type === s.star) && next();
	}
}
function flowParseImportSpecifier() {
	let e = p.contextualKeyword === o._type || p.type === s._typeof;
	e ? next() : parseIdentifier(), isContextual(o._as) && !isLookaheadContextual(o._as) ? (parseIdentifier(), e && !match(s.name) && !(p.type & s.IS_KEYWORD) || parseIdentifier()) : (e && (match(s.name) || p.type & s.IS_KEYWORD) && parseIdentifier(), eatContextual(o._as) && parseIdentifier());
}
function flowStartParseFunctionParams() {
	if (match(s.lessThan)) {
		let e = pushTypeContext(0);
		flowParseTypeParameterDeclaration(), popTypeContext(e);
	}
}
function flowStartParseAsyncArrowFromCallExpression() {
	if (match(s.colon)) {
		let e = p.noAnonFunctionType;
		p.noAnonFunctionType = !0, flowParseTypeAnnotation(), p.noAnonFunctionType = e;
	}
}
function flowParseMaybeAssign(e, t) {
	if (match(s.lessThan)) {
		let n = p.snapshot(), r = baseParseMaybeAssign(e, t);
		if (p.error) p.restoreFromSnapshot(n), p.type = s.typeParameterStart;
		else return r;
		let i = pushTypeContext(0);
		if (flowParseTypeParameterDeclaration(), popTypeContext(i), r = baseParseMaybeAssign(e, t)) return !0;
		unexpected();
	}
	return baseParseMaybeAssign(e, t);
}
function flowParseArrow() {
	if (match(s.colon)) {
		let e = pushTypeContext(0), t = p.snapshot(), n = p.noAnonFunctionType;
		p.noAnonFunctionType = !0, flowParseTypeAndPredicateInitialiser(), p.noAnonFunctionType = n, canInsertSemicolon() && unexpected(), match(s.arrow) || unexpected(), p.error && p.restoreFromSnapshot(t), popTypeContext(e);
	}
	return eat(s.arrow);
}
function flowParseSubscripts(e, t = !1) {
	if (p.tokens[p.tokens.length - 1].contextualKeyword === o._async && match(s.lessThan)) {
		let e = p.snapshot();
		if (function() {
			p.scopeDepth++;
			let e = p.tokens.length;
			return parseFunctionParams(), parseArrow() ? (parseArrowExpression(e), !0) : !1;
		}() && !p.error) return;
		p.restoreFromSnapshot(e);
	}
	baseParseSubscripts(e, t);
}
function flowParseEnumDeclaration() {
	expectContextual(o._enum), p.tokens[p.tokens.length - 1].type = s._enum, parseIdentifier(), eatContextual(o._of) && next(), expect(s.braceL), function() {
		for (; !match(s.braceR) && !p.error && !eat(s.ellipsis);) flowParseEnumMember(), match(s.braceR) || expect(s.comma);
	}(), expect(s.braceR);
}
function flowParseEnumMember() {
	parseIdentifier(), eat(s.eq) && next();
}
function parseStatement(e) {
	f && flowTryParseStatement() || (match(s.at) && parseDecorators(), parseStatementContent(e));
}
function parseStatementContent(e) {
	if (d && tsTryParseStatementContent()) return;
	let t = p.type;
	switch (t) {
		case s._break:
		case s._continue:
			parseBreakContinueStatement();
			return;
		case s._debugger:
			parseDebuggerStatement();
			return;
		case s._do:
			parseDoStatement();
			return;
		case s._for:
			parseForStatement();
			return;
		case s._function:
			if (lookaheadType() === s.dot) break;
			e || unexpected(), parseFunctionStatement();
			return;
		case s._class:
			e || unexpected(), parseClass(!0);
			return;
		case s._if:
			parseIfStatement();
			return;
		case s._return:
			parseReturnStatement();
			return;
		case s._switch:
			parseSwitchStatement();
			return;
		case s._throw:
			parseThrowStatement();
			return;
		case s._try:
			parseTryStatement();
			return;
		case s._let:
		case s._const: e || unexpected();
		case s._var:
			parseVarStatement(t !== s._var);
			return;
		case s._while:
			parseWhileStatement();
			return;
		case s.braceL:
			parseBlock();
			return;
		case s.semi:
			parseEmptyStatement();
			return;
		case s._export:
		case s._import: {
			let e = lookaheadType();
			if (e === s.parenL || e === s.dot) break;
			next(), t === s._import ? parseImport() : parseExport();
			return;
		}
		case s.name: if (p.contextualKeyword === o._async) {
			let e = p.start, t = p.snapshot();
			if (next(), match(s._function) && !canInsertSemicolon()) {
				expect(s._function), parseFunction(e, !0);
				return;
			}
			p.restoreFromSnapshot(t);
		} else if (p.contextualKeyword === o._using && !hasFollowingLineBreak() && lookaheadType() === s.name) {
			parseVarStatement(!0);
			return;
		} else if (startsAwaitUsing()) {
			expectContextual(o._await), parseVarStatement(!0);
			return;
		}
	}
	let n = p.tokens.length;
	parseExpression();
	let r = null;
	if (p.tokens.length === n + 1) {
		let e = p.tokens[p.tokens.length - 1];
		e.type === s.name && (r = e.contextualKeyword);
	}
	r == null ? semicolon$1() : eat(s.colon) ? parseStatement(!0) : function(e) {
		d ? function(e) {
			tsParseExpressionStatement(e) || semicolon$1();
		}(e) : f ? flowParseIdentifierStatement(e) : semicolon$1();
	}(r);
}
function startsAwaitUsing() {
	if (!isContextual(o._await)) return !1;
	let e = p.snapshot();
	return next(), !isContextual(o._using) || hasPrecedingLineBreak() || (next(), !match(s.name) || hasPrecedingLineBreak()) ? (p.restoreFromSnapshot(e), !1) : (p.restoreFromSnapshot(e), !0);
}
function parseDecorators() {
	for (; match(s.at);) parseDecorator();
}
function parseDecorator() {
	if (next(), eat(s.parenL)) parseExpression(), expect(s.parenR);
	else {
		for (parseIdentifier(); eat(s.dot);) parseIdentifier();
		d && (match(s.lessThan) || match(s.bitShiftL)) && tsParseTypeArgumentsWithPossibleBitshift(), eat(s.parenL) && parseCallExpressionArguments();
	}
}
function parseBreakContinueStatement() {
	next(), isLineTerminator() || (parseIdentifier(), semicolon$1());
}
function parseDebuggerStatement() {
	next(), semicolon$1();
}
function parseDoStatement() {
	next(), parseStatement(!1), expect(s._while), parseParenExpression(), eat(s.semi);
}
function parseForStatement() {
	p.scopeDepth++;
	let e = p.tokens.length;
	parseAmbiguousForStatement();
	let t = p.tokens.length;
	p.scopes.push(new Scope(e, t, !1)), p.scopeDepth--;
}
function parseAmbiguousForStatement() {
	next();
	let e = !1;
	if (isContextual(o._await) && (e = !0, next()), expect(s.parenL), match(s.semi)) {
		e && unexpected(), parseFor();
		return;
	}
	let t = startsAwaitUsing();
	if (t || match(s._var) || match(s._let) || match(s._const) || isContextual(o._using) && !isLookaheadContextual(o._of)) {
		if (t && expectContextual(o._await), next(), parseVar(!0, p.type !== s._var), match(s._in) || isContextual(o._of)) {
			parseForIn(e);
			return;
		}
		parseFor();
	} else parseExpression(!0), match(s._in) || isContextual(o._of) ? parseForIn(e) : (e && unexpected(), parseFor());
}
function parseFunctionStatement() {
	let e = p.start;
	next(), parseFunction(e, !0);
}
function parseIfStatement() {
	next(), parseParenExpression(), parseStatement(!1), eat(s._else) && parseStatement(!1);
}
function parseReturnStatement() {
	next(), isLineTerminator() || (parseExpression(), semicolon$1());
}
function parseSwitchStatement() {
	next(), parseParenExpression(), p.scopeDepth++;
	let e = p.tokens.length;
	for (expect(s.braceL); !match(s.braceR) && !p.error;) if (match(s._case) || match(s._default)) {
		let e = match(s._case);
		next(), e && parseExpression(), expect(s.colon);
	} else parseStatement(!0);
	next();
	let t = p.tokens.length;
	p.scopes.push(new Scope(e, t, !1)), p.scopeDepth--;
}
function parseThrowStatement() {
	next(), parseExpression(), semicolon$1();
}
function parseTryStatement() {
	if (next(), parseBlock(), match(s._catch)) {
		next();
		let e = null;
		if (match(s.parenL) && (p.scopeDepth++, e = p.tokens.length, expect(s.parenL), parseBindingAtom(!0), d && tsTryParseTypeAnnotation(), expect(s.parenR)), parseBlock(), e != null) {
			let t = p.tokens.length;
			p.scopes.push(new Scope(e, t, !1)), p.scopeDepth--;
		}
	}
	eat(s._finally) && parseBlock();
}
function parseVarStatement(e) {
	next(), parseVar(!1, e), semicolon$1();
}
function parseWhileStatement() {
	next(), parseParenExpression(), parseStatement(!1);
}
function parseEmptyStatement() {
	next();
}
function parseBlock(e = !1, t = 0) {
	let n = p.tokens.length;
	p.scopeDepth++, expect(s.braceL), t && (p.tokens[p.tokens.length - 1].contextId = t), parseBlockBody(s.braceR), t && (p.tokens[p.tokens.length - 1].contextId = t);
	let r = p.tokens.length;
	p.scopes.push(new Scope(n, r, e)), p.scopeDepth--;
}
function parseBlockBody(e) {
	for (; !eat(e) && !p.error;) parseStatement(!0);
}
function parseFor() {
	expect(s.semi), match(s.semi) || parseExpression(), expect(s.semi), match(s.parenR) || parseExpression(), expect(s.parenR), parseStatement(!1);
}
function parseForIn(e) {
	e ? eatContextual(o._of) : next(), parseExpression(), expect(s.parenR), parseStatement(!1);
}
function parseVar(e, t) {
	for (;;) {
		if (parseVarHead(t), eat(s.eq)) {
			let t = p.tokens.length - 1;
			parseMaybeAssign(e), p.tokens[t].rhsEndIndex = p.tokens.length;
		}
		if (!eat(s.comma)) break;
	}
}
function parseVarHead(e) {
	parseBindingAtom(e), d ? function() {
		let e = pushTypeContext(0);
		hasPrecedingLineBreak() || eat(s.bang), tsTryParseTypeAnnotation(), popTypeContext(e);
	}() : f && match(s.colon) && flowParseTypeAnnotation();
}
function parseFunction(e, t, n = !1) {
	match(s.star) && next(), t && !n && !match(s.name) && !match(s._yield) && unexpected();
	let r = null;
	match(s.name) && (t || (r = p.tokens.length, p.scopeDepth++), parseBindingIdentifier(!1));
	let i = p.tokens.length;
	p.scopeDepth++, parseFunctionParams(), parseFunctionBodyAndFinish(e);
	let a = p.tokens.length;
	p.scopes.push(new Scope(i, a, !0)), p.scopeDepth--, r !== null && (p.scopes.push(new Scope(r, a, !0)), p.scopeDepth--);
}
function parseFunctionParams(e = !1, t = 0) {
	d ? tsTryParseTypeParameters() : f && flowStartParseFunctionParams(), expect(s.parenL), t && (p.tokens[p.tokens.length - 1].contextId = t), parseBindingList(s.parenR, !1, !1, e, t), t && (p.tokens[p.tokens.length - 1].contextId = t);
}
function parseClass(e, t = !1) {
	let n = getNextContextId();
	next(), p.tokens[p.tokens.length - 1].contextId = n, p.tokens[p.tokens.length - 1].isExpression = !e;
	let r = null;
	e || (r = p.tokens.length, p.scopeDepth++), parseClassId(e, t), function() {
		let e = !1;
		eat(s._extends) ? (parseExprSubscripts(), e = !0) : e = !1, d ? tsAfterParseClassSuper(e) : f && flowAfterParseClassSuper(e);
	}();
	let i = p.tokens.length;
	if (function(e) {
		for (expect(s.braceL); !eat(s.braceR) && !p.error;) eat(s.semi) || (match(s.at) ? parseDecorator() : parseClassMember(p.start, e));
	}(n), !p.error && (p.tokens[i].contextId = n, p.tokens[p.tokens.length - 1].contextId = n, r !== null)) {
		let e = p.tokens.length;
		p.scopes.push(new Scope(r, e, !1)), p.scopeDepth--;
	}
}
function isClassProperty() {
	return match(s.eq) || match(s.semi) || match(s.braceR) || match(s.bang) || match(s.colon);
}
function isClassMethod() {
	return match(s.parenL) || match(s.lessThan);
}
function parseClassMember(e, t) {
	d && tsParseModifiers([
		o._declare,
		o._public,
		o._protected,
		o._private,
		o._override
	]);
	let n = !1;
	if (match(s.name) && p.contextualKeyword === o._static) {
		if (parseIdentifier(), isClassMethod()) {
			parseClassMethod(e, !1);
			return;
		}
		if (isClassProperty()) {
			parseClassProperty();
			return;
		}
		if (p.tokens[p.tokens.length - 1].type = s._static, n = !0, match(s.braceL)) {
			p.tokens[p.tokens.length - 1].contextId = t, parseBlock();
			return;
		}
	}
	parseClassMemberWithIsStatic(e, n, t);
}
function parseClassMemberWithIsStatic(e, t, n) {
	if (d && tsTryParseClassMemberWithIsStatic(t)) return;
	if (eat(s.star)) {
		parseClassPropertyName(n), parseClassMethod(e, !1);
		return;
	}
	parseClassPropertyName(n);
	let r = !1, i = p.tokens[p.tokens.length - 1];
	i.contextualKeyword === o._constructor && (r = !0), parsePostMemberNameModifiers(), isClassMethod() ? parseClassMethod(e, r) : isClassProperty() ? parseClassProperty() : i.contextualKeyword === o._async && !isLineTerminator() ? (p.tokens[p.tokens.length - 1].type = s._async, match(s.star) && next(), parseClassPropertyName(n), parsePostMemberNameModifiers(), parseClassMethod(e, !1)) : (i.contextualKeyword === o._get || i.contextualKeyword === o._set) && !(isLineTerminator() && match(s.star)) ? (i.contextualKeyword === o._get ? p.tokens[p.tokens.length - 1].type = s._get : p.tokens[p.tokens.length - 1].type = s._set, parseClassPropertyName(n), parseClassMethod(e, !1)) : i.contextualKeyword === o._accessor && !isLineTerminator() ? (parseClassPropertyName(n), parseClassProperty()) : isLineTerminator() ? parseClassProperty() : unexpected();
}
function parseClassMethod(e, t) {
	d ? tsTryParseTypeParameters() : f && match(s.lessThan) && flowParseTypeParameterDeclaration(), parseMethod(e, t);
}
function parseClassPropertyName(e) {
	parsePropertyName(e);
}
function parsePostMemberNameModifiers() {
	if (d) {
		let e = pushTypeContext(0);
		eat(s.question), popTypeContext(e);
	}
}
function parseClassProperty() {
	if (d ? (eatTypeToken(s.bang), tsTryParseTypeAnnotation()) : f && match(s.colon) && flowParseTypeAnnotation(), match(s.eq)) {
		let e = p.tokens.length;
		next(), parseMaybeAssign(), p.tokens[e].rhsEndIndex = p.tokens.length;
	}
	semicolon$1();
}
function parseClassId(e, t = !1) {
	(!d || e && !t || !isContextual(o._implements)) && (match(s.name) && parseBindingIdentifier(!0), d ? tsTryParseTypeParameters() : f && match(s.lessThan) && flowParseTypeParameterDeclaration());
}
function parseExport() {
	let e = p.tokens.length - 1;
	d && tsTryParseExport() || ((f ? match(s.star) || isContextual(o._type) && lookaheadType() === s.star : match(s.star)) ? f ? flowParseExportStar() : baseParseExportStar() : isExportDefaultSpecifier() ? (parseIdentifier(), match(s.comma) && lookaheadType() === s.star ? (expect(s.comma), expect(s.star), expectContextual(o._as), parseIdentifier()) : parseExportSpecifiersMaybe(), parseExportFrom()) : eat(s._default) ? parseExportDefaultExpression() : shouldParseExportDeclaration() ? d ? tsParseExportDeclaration() : f ? flowParseExportDeclaration() : parseStatement(!0) : (parseExportSpecifiers(), parseExportFrom()), p.tokens[e].rhsEndIndex = p.tokens.length);
}
function parseExportDefaultExpression() {
	if (d && tsTryParseExportDefaultExpression() || f && isContextual(o._enum) && (flowParseEnumDeclaration(), 1)) return;
	let e = p.start;
	eat(s._function) ? parseFunction(e, !0, !0) : isContextual(o._async) && lookaheadType() === s._function ? (eatContextual(o._async), eat(s._function), parseFunction(e, !0, !0)) : match(s._class) ? parseClass(!0, !0) : match(s.at) ? (parseDecorators(), parseClass(!0, !0)) : (parseMaybeAssign(), semicolon$1());
}
function isExportDefaultSpecifier() {
	if (d && tsIsDeclarationStart() || f && match(s.name) && (p.contextualKeyword === o._type || p.contextualKeyword === o._interface || p.contextualKeyword === o._opaque || p.contextualKeyword === o._enum)) return !1;
	if (match(s.name)) return p.contextualKeyword !== o._async;
	if (!match(s._default)) return !1;
	let e = nextTokenStart(), t = lookaheadTypeAndKeyword(), n = t.type === s.name && t.contextualKeyword === o._from;
	if (t.type === s.comma) return !0;
	if (n) {
		let t = m.charCodeAt(nextTokenStartSince(e + 4));
		return t === l.quotationMark || t === l.apostrophe;
	}
	return !1;
}
function parseExportSpecifiersMaybe() {
	eat(s.comma) && parseExportSpecifiers();
}
function parseExportFrom() {
	eatContextual(o._from) && (parseExprAtom(), maybeParseImportAttributes()), semicolon$1();
}
function baseParseExportStar() {
	expect(s.star), isContextual(o._as) && (next(), p.tokens[p.tokens.length - 1].type = s._as, parseIdentifier(), parseExportSpecifiersMaybe()), parseExportFrom();
}
function shouldParseExportDeclaration() {
	return d && tsIsDeclarationStart() || f && (isContextual(o._type) || isContextual(o._interface) || isContextual(o._opaque) || isContextual(o._enum)) || p.type === s._var || p.type === s._const || p.type === s._let || p.type === s._function || p.type === s._class || isContextual(o._async) || match(s.at);
}
function parseExportSpecifiers() {
	let e = !0;
	for (expect(s.braceL); !eat(s.braceR) && !p.error;) {
		if (e) e = !1;
		else if (expect(s.comma), eat(s.braceR)) break;
		parseExportSpecifier();
	}
}
function parseExportSpecifier() {
	d ? tsParseExportSpecifier() : (parseIdentifier(), p.tokens[p.tokens.length - 1].identifierRole = S.ExportAccess, eatContextual(o._as) && parseIdentifier());
}
function isImportReflection() {
	let e = p.snapshot();
	return expectContextual(o._module), eatContextual(o._from) ? isContextual(o._from) ? (p.restoreFromSnapshot(e), !0) : (p.restoreFromSnapshot(e), !1) : match(s.comma) ? (p.restoreFromSnapshot(e), !1) : (p.restoreFromSnapshot(e), !0);
}
function parseImport() {
	if (d && match(s.name) && lookaheadType() === s.eq) tsParseImportEqualsDeclaration();
	else {
		if (d && isContextual(o._type)) {
			let e = lookaheadTypeAndKeyword();
			if (e.type === s.name && e.contextualKeyword !== o._from) {
				if (expectContextual(o._type), lookaheadType() === s.eq) {
					tsParseImportEqualsDeclaration();
					return;
				}
			} else (e.type === s.star || e.type === s.braceL) && expectContextual(o._type);
		}
		match(s.string) || (isContextual(o._module) && isImportReflection() && next(), parseImportSpecifiers(), expectContextual(o._from)), parseExprAtom(), maybeParseImportAttributes(), semicolon$1();
	}
}
function parseImportSpecifierLocal() {
	parseImportedIdentifier();
}
function parseImportSpecifiers() {
	f && flowStartParseImportSpecifiers();
	let e = !0;
	if (!(match(s.name) && (parseImportSpecifierLocal(), !eat(s.comma)))) {
		if (match(s.star)) next(), expectContextual(o._as), parseImportSpecifierLocal();
		else for (expect(s.braceL); !eat(s.braceR) && !p.error;) {
			if (e) e = !1;
			else if (eat(s.colon) && unexpected("ES2015 named imports do not destructure. Use another statement for destructuring after the import."), expect(s.comma), eat(s.braceR)) break;
			parseImportSpecifier();
		}
	}
}
function parseImportSpecifier() {
	d ? tsParseImportSpecifier() : f ? flowParseImportSpecifier() : (parseImportedIdentifier(), isContextual(o._as) && (p.tokens[p.tokens.length - 1].identifierRole = S.ImportAccess, next(), parseImportedIdentifier()));
}
function maybeParseImportAttributes() {
	(match(s._with) || isContextual(o._assert) && !hasPrecedingLineBreak()) && (next(), parseObj(!1, !1));
}
// node_modules/sucrase/dist/esm/parser/traverser/index.js
function parseFile() {
	return p.pos === 0 && m.charCodeAt(0) === l.numberSign && m.charCodeAt(1) === l.exclamationMark && skipLineComment(2), nextToken(), function() {
		if (parseBlockBody(s.eof), p.scopes.push(new Scope(0, p.tokens.length, !0)), p.scopeDepth !== 0) throw Error(`Invalid scope depth at end of file: ${p.scopeDepth}`);
		return new File(p.tokens, p.scopes);
	}();
}
// node_modules/sucrase/dist/esm/parser/index.js
var File = class {
	constructor(e, t) {
		this.tokens = e, this.scopes = t;
	}
};
function parse(e, t, n, r) {
	if (r && n) throw Error("Cannot combine flow and typescript plugins.");
	initParser(e, t, n, r);
	let i = parseFile();
	if (p.error) throw augmentError(p.error);
	return i;
}
// node_modules/sucrase/dist/esm/util/isAsyncOperation.js
function isAsyncOperation(e) {
	let t = e.currentIndex(), n = 0, r = e.currentToken();
	do {
		let i = e.tokens[t];
		if (i.isOptionalChainStart && n++, i.isOptionalChainEnd && n--, n += i.numNullishCoalesceStarts, n -= i.numNullishCoalesceEnds, i.contextualKeyword === o._await && i.identifierRole == null && i.scopeDepth === r.scopeDepth) return !0;
		t += 1;
	} while (n > 0 && t < e.tokens.length);
	return !1;
}
// node_modules/sucrase/dist/esm/TokenProcessor.js
var Y = class TokenProcessor {
	__init() {
		this.resultCode = "";
	}
	__init2() {
		this.resultMappings = Array(this.tokens.length);
	}
	__init3() {
		this.tokenIndex = 0;
	}
	constructor(e, t, n, r, i) {
		this.code = e, this.tokens = t, this.isFlowEnabled = n, this.disableESTransforms = r, this.helperManager = i, TokenProcessor.prototype.__init.call(this), TokenProcessor.prototype.__init2.call(this), TokenProcessor.prototype.__init3.call(this);
	}
	snapshot() {
		return {
			resultCode: this.resultCode,
			tokenIndex: this.tokenIndex
		};
	}
	restoreToSnapshot(e) {
		this.resultCode = e.resultCode, this.tokenIndex = e.tokenIndex;
	}
	dangerouslyGetAndRemoveCodeSinceSnapshot(e) {
		let t = this.resultCode.slice(e.resultCode.length);
		return this.resultCode = e.resultCode, t;
	}
	reset() {
		this.resultCode = "", this.resultMappings = Array(this.tokens.length), this.tokenIndex = 0;
	}
	matchesContextualAtIndex(e, t) {
		return this.matches1AtIndex(e, s.name) && this.tokens[e].contextualKeyword === t;
	}
	identifierNameAtIndex(e) {
		return this.identifierNameForToken(this.tokens[e]);
	}
	identifierNameAtRelativeIndex(e) {
		return this.identifierNameForToken(this.tokenAtRelativeIndex(e));
	}
	identifierName() {
		return this.identifierNameForToken(this.currentToken());
	}
	identifierNameForToken(e) {
		return this.code.slice(e.start, e.end);
	}
	rawCodeForToken(e) {
		return this.code.slice(e.start, e.end);
	}
	stringValueAtIndex(e) {
		return this.stringValueForToken(this.tokens[e]);
	}
	stringValue() {
		return this.stringValueForToken(this.currentToken());
	}
	stringValueForToken(e) {
		return this.code.slice(e.start + 1, e.end - 1);
	}
	matches1AtIndex(e, t) {
		return this.tokens[e].type === t;
	}
	matches2AtIndex(e, t, n) {
		return this.tokens[e].type === t && this.tokens[e + 1].type === n;
	}
	matches3AtIndex(e, t, n, r) {
		return this.tokens[e].type === t && this.tokens[e + 1].type === n && this.tokens[e + 2].type === r;
	}
	matches1(e) {
		return this.tokens[this.tokenIndex].type === e;
	}
	matches2(e, t) {
		return this.tokens[this.tokenIndex].type === e && this.tokens[this.tokenIndex + 1].type === t;
	}
	matches3(e, t, n) {
		return this.tokens[this.tokenIndex].type === e && this.tokens[this.tokenIndex + 1].type === t && this.tokens[this.tokenIndex + 2].type === n;
	}
	matches4(e, t, n, r) {
		return this.tokens[this.tokenIndex].type === e && this.tokens[this.tokenIndex + 1].type === t && this.tokens[this.tokenIndex + 2].type === n && this.tokens[this.tokenIndex + 3].type === r;
	}
	matches5(e, t, n, r, i) {
		return this.tokens[this.tokenIndex].type === e && this.tokens[this.tokenIndex + 1].type === t && this.tokens[this.tokenIndex + 2].type === n && this.tokens[this.tokenIndex + 3].type === r && this.tokens[this.tokenIndex + 4].type === i;
	}
	matchesContextual(e) {
		return this.matchesContextualAtIndex(this.tokenIndex, e);
	}
	matchesContextIdAndLabel(e, t) {
		return this.matches1(e) && this.currentToken().contextId === t;
	}
	previousWhitespaceAndComments() {
		let e = this.code.slice(this.tokenIndex > 0 ? this.tokens[this.tokenIndex - 1].end : 0, this.tokenIndex < this.tokens.length ? this.tokens[this.tokenIndex].start : this.code.length);
		return this.isFlowEnabled && (e = e.replace(/@flow/g, "")), e;
	}
	replaceToken(e) {
		this.resultCode += this.previousWhitespaceAndComments(), this.appendTokenPrefix(), this.resultMappings[this.tokenIndex] = this.resultCode.length, this.resultCode += e, this.appendTokenSuffix(), this.tokenIndex++;
	}
	replaceTokenTrimmingLeftWhitespace(e) {
		this.resultCode += this.previousWhitespaceAndComments().replace(/[^\r\n]/g, ""), this.appendTokenPrefix(), this.resultMappings[this.tokenIndex] = this.resultCode.length, this.resultCode += e, this.appendTokenSuffix(), this.tokenIndex++;
	}
	removeInitialToken() {
		this.replaceToken("");
	}
	removeToken() {
		this.replaceTokenTrimmingLeftWhitespace("");
	}
	removeBalancedCode() {
		let e = 0;
		for (; !this.isAtEnd();) {
			if (this.matches1(s.braceL)) e++;
			else if (this.matches1(s.braceR)) {
				if (e === 0) return;
				e--;
			}
			this.removeToken();
		}
	}
	copyExpectedToken(e) {
		if (this.tokens[this.tokenIndex].type !== e) throw Error(`Expected token ${e}`);
		this.copyToken();
	}
	copyToken() {
		this.resultCode += this.previousWhitespaceAndComments(), this.appendTokenPrefix(), this.resultMappings[this.tokenIndex] = this.resultCode.length, this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end), this.appendTokenSuffix(), this.tokenIndex++;
	}
	copyTokenWithPrefix(e) {
		this.resultCode += this.previousWhitespaceAndComments(), this.appendTokenPrefix(), this.resultCode += e, this.resultMappings[this.tokenIndex] = this.resultCode.length, this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end), this.appendTokenSuffix(), this.tokenIndex++;
	}
	appendTokenPrefix() {
		let e = this.currentToken();
		if ((e.numNullishCoalesceStarts || e.isOptionalChainStart) && (e.isAsyncOperation = isAsyncOperation(this)), !this.disableESTransforms) {
			if (e.numNullishCoalesceStarts) for (let t = 0; t < e.numNullishCoalesceStarts; t++) e.isAsyncOperation ? (this.resultCode += "await ", this.resultCode += this.helperManager.getHelperName("asyncNullishCoalesce")) : this.resultCode += this.helperManager.getHelperName("nullishCoalesce"), this.resultCode += "(";
			e.isOptionalChainStart && (e.isAsyncOperation && (this.resultCode += "await "), this.tokenIndex > 0 && this.tokenAtRelativeIndex(-1).type === s._delete ? e.isAsyncOperation ? this.resultCode += this.helperManager.getHelperName("asyncOptionalChainDelete") : this.resultCode += this.helperManager.getHelperName("optionalChainDelete") : e.isAsyncOperation ? this.resultCode += this.helperManager.getHelperName("asyncOptionalChain") : this.resultCode += this.helperManager.getHelperName("optionalChain"), this.resultCode += "([");
		}
	}
	appendTokenSuffix() {
		let e = this.currentToken();
		if (e.isOptionalChainEnd && !this.disableESTransforms && (this.resultCode += "])"), e.numNullishCoalesceEnds && !this.disableESTransforms) for (let t = 0; t < e.numNullishCoalesceEnds; t++) this.resultCode += "))";
	}
	appendCode(e) {
		this.resultCode += e;
	}
	currentToken() {
		return this.tokens[this.tokenIndex];
	}
	currentTokenCode() {
		let e = this.currentToken();
		return this.code.slice(e.start, e.end);
	}
	tokenAtRelativeIndex(e) {
		return this.tokens[this.tokenIndex + e];
	}
	currentIndex() {
		return this.tokenIndex;
	}
	nextToken() {
		if (this.tokenIndex === this.tokens.length) throw Error("Unexpectedly reached end of input.");
		this.tokenIndex++;
	}
	previousToken() {
		this.tokenIndex--;
	}
	finish() {
		if (this.tokenIndex !== this.tokens.length) throw Error("Tried to finish processing tokens before reaching the end.");
		return this.resultCode += this.previousWhitespaceAndComments(), {
			code: this.resultCode,
			mappings: this.resultMappings
		};
	}
	isAtEnd() {
		return this.tokenIndex === this.tokens.length;
	}
};
// node_modules/sucrase/dist/esm/util/getClassInfo.js
function getClassInfo(e, t, n, r) {
	let i = t.snapshot(), a = processClassHeader(t), c = [], l = [], u = [], d = null, f = [], p = [], m = t.currentToken().contextId;
	if (m == null) throw Error("Expected non-null class context ID on class open-brace.");
	for (t.nextToken(); !t.matchesContextIdAndLabel(s.braceR, m);) if (t.matchesContextual(o._constructor) && !t.currentToken().isType) ({constructorInitializerStatements: c, constructorInsertPos: d} = processConstructor(t));
	else if (t.matches1(s.semi)) r || p.push({
		start: t.currentIndex(),
		end: t.currentIndex() + 1
	}), t.nextToken();
	else if (t.currentToken().isType) t.nextToken();
	else {
		let i = t.currentIndex(), a = !1, h = !1, g = !1;
		for (; isAccessModifier(t.currentToken());) t.matches1(s._static) && (a = !0), t.matches1(s.hash) && (h = !0), (t.matches1(s._declare) || t.matches1(s._abstract)) && (g = !0), t.nextToken();
		if (a && t.matches1(s.braceL) || h) {
			skipToNextClassElement(t, m);
			continue;
		}
		if (t.matchesContextual(o._constructor) && !t.currentToken().isType) {
			({constructorInitializerStatements: c, constructorInsertPos: d} = processConstructor(t));
			continue;
		}
		let _ = t.currentIndex();
		if (skipFieldName(t), t.matches1(s.lessThan) || t.matches1(s.parenL)) {
			skipToNextClassElement(t, m);
			continue;
		}
		for (; t.currentToken().isType;) t.nextToken();
		if (t.matches1(s.eq)) {
			let r = t.currentIndex(), i = t.currentToken().rhsEndIndex, o;
			if (i == null) throw Error("Expected rhsEndIndex on class field assignment.");
			for (t.nextToken(); t.currentIndex() < i;) e.processToken();
			a ? (o = n.claimFreeName("__initStatic"), u.push(o)) : (o = n.claimFreeName("__init"), l.push(o)), f.push({
				initializerName: o,
				equalsIndex: r,
				start: _,
				end: t.currentIndex()
			});
		} else (!r || g) && p.push({
			start: i,
			end: t.currentIndex()
		});
	}
	return t.restoreToSnapshot(i), r ? {
		headerInfo: a,
		constructorInitializerStatements: c,
		instanceInitializerNames: [],
		staticInitializerNames: [],
		constructorInsertPos: d,
		fields: [],
		rangesToRemove: p
	} : {
		headerInfo: a,
		constructorInitializerStatements: c,
		instanceInitializerNames: l,
		staticInitializerNames: u,
		constructorInsertPos: d,
		fields: f,
		rangesToRemove: p
	};
}
function skipToNextClassElement(e, t) {
	for (e.nextToken(); e.currentToken().contextId !== t;) e.nextToken();
	for (; isAccessModifier(e.tokenAtRelativeIndex(-1));) e.previousToken();
}
function processClassHeader(e) {
	let t = e.currentToken(), n = t.contextId;
	if (n == null) throw Error("Expected context ID on class token.");
	let r = t.isExpression;
	if (r == null) throw Error("Expected isExpression on class token.");
	let i = null, a = !1;
	for (e.nextToken(), e.matches1(s.name) && (i = e.identifierName()); !e.matchesContextIdAndLabel(s.braceL, n);) e.matches1(s._extends) && !e.currentToken().isType && (a = !0), e.nextToken();
	return {
		isExpression: r,
		className: i,
		hasSuperclass: a
	};
}
function processConstructor(e) {
	let t = [];
	e.nextToken();
	let n = e.currentToken().contextId;
	if (n == null) throw Error("Expected context ID on open-paren starting constructor params.");
	for (; !e.matchesContextIdAndLabel(s.parenR, n);) if (e.currentToken().contextId === n) {
		if (e.nextToken(), isAccessModifier(e.currentToken())) {
			for (e.nextToken(); isAccessModifier(e.currentToken());) e.nextToken();
			let n = e.currentToken();
			if (n.type !== s.name) throw Error("Expected identifier after access modifiers in constructor arg.");
			let r = e.identifierNameForToken(n);
			t.push(`this.${r} = ${r}`);
		}
	} else e.nextToken();
	for (e.nextToken(); e.currentToken().isType;) e.nextToken();
	let r = e.currentIndex(), i = !1;
	for (; !e.matchesContextIdAndLabel(s.braceR, n);) {
		if (!i && e.matches2(s._super, s.parenL)) {
			e.nextToken();
			let t = e.currentToken().contextId;
			if (t == null) throw Error("Expected a context ID on the super call");
			for (; !e.matchesContextIdAndLabel(s.parenR, t);) e.nextToken();
			r = e.currentIndex(), i = !0;
		}
		e.nextToken();
	}
	return e.nextToken(), {
		constructorInitializerStatements: t,
		constructorInsertPos: r
	};
}
function isAccessModifier(e) {
	return [
		s._async,
		s._get,
		s._set,
		s.plus,
		s.minus,
		s._readonly,
		s._static,
		s._public,
		s._private,
		s._protected,
		s._override,
		s._abstract,
		s.star,
		s._declare,
		s.hash
	].includes(e.type);
}
function skipFieldName(e) {
	if (e.matches1(s.bracketL)) {
		let t = e.currentToken().contextId;
		if (t == null) throw Error("Expected class context ID on computed name open bracket.");
		for (; !e.matchesContextIdAndLabel(s.bracketR, t);) e.nextToken();
		e.nextToken();
	} else e.nextToken();
}
// node_modules/sucrase/dist/esm/util/elideImportEquals.js
function elideImportEquals(e) {
	if (e.removeInitialToken(), e.removeToken(), e.removeToken(), e.removeToken(), e.matches1(s.parenL)) e.removeToken(), e.removeToken(), e.removeToken();
	else for (; e.matches1(s.dot);) e.removeToken(), e.removeToken();
}
// node_modules/sucrase/dist/esm/util/getDeclarationInfo.js
const X = {
	typeDeclarations: new Set(),
	valueDeclarations: new Set()
};
function getDeclarationInfo(e) {
	let t = new Set(), n = new Set();
	for (let r = 0; r < e.tokens.length; r++) {
		let i = e.tokens[r];
		i.type === s.name && isTopLevelDeclaration(i) && (i.isType ? t.add(e.identifierNameForToken(i)) : n.add(e.identifierNameForToken(i)));
	}
	return {
		typeDeclarations: t,
		valueDeclarations: n
	};
}
// node_modules/sucrase/dist/esm/util/isExportFrom.js
function isExportFrom(e) {
	let t = e.currentIndex();
	for (; !e.matches1AtIndex(t, s.braceR);) t++;
	return e.matchesContextualAtIndex(t + 1, o._from) && e.matches1AtIndex(t + 2, s.string);
}
// node_modules/sucrase/dist/esm/util/removeMaybeImportAttributes.js
function removeMaybeImportAttributes(e) {
	(e.matches2(s._with, s.braceL) || e.matches2(s.name, s.braceL) && e.matchesContextual(o._assert)) && (e.removeToken(), e.removeToken(), e.removeBalancedCode(), e.removeToken());
}
// node_modules/sucrase/dist/esm/util/shouldElideDefaultExport.js
function shouldElideDefaultExport(e, t, n, r) {
	if (!e || t) return !1;
	let i = n.currentToken();
	if (i.rhsEndIndex == null) throw Error("Expected non-null rhsEndIndex on export token.");
	let a = i.rhsEndIndex - n.currentIndex();
	if (a !== 3 && !(a === 4 && n.matches1AtIndex(i.rhsEndIndex - 1, s.semi))) return !1;
	let o = n.tokenAtRelativeIndex(2);
	if (o.type !== s.name) return !1;
	let c = n.identifierNameForToken(o);
	return r.typeDeclarations.has(c) && !r.valueDeclarations.has(c);
}
// node_modules/sucrase/dist/esm/transformers/CJSImportTransformer.js
var Z = class CJSImportTransformer extends Transformer {
	__init() {
		this.hadExport = !1;
	}
	__init2() {
		this.hadNamedExport = !1;
	}
	__init3() {
		this.hadDefaultExport = !1;
	}
	constructor(e, t, n, r, i, a, o, s, c, l, u, d) {
		super(), this.rootTransformer = e, this.tokens = t, this.importProcessor = n, this.nameManager = r, this.helperManager = i, this.reactHotLoaderTransformer = a, this.enableLegacyBabel5ModuleInterop = o, this.enableLegacyTypeScriptModuleInterop = s, this.isTypeScriptTransformEnabled = c, this.isFlowTransformEnabled = l, this.preserveDynamicImport = u, this.keepUnusedImports = d, CJSImportTransformer.prototype.__init.call(this), CJSImportTransformer.prototype.__init2.call(this), CJSImportTransformer.prototype.__init3.call(this), this.declarationInfo = c ? getDeclarationInfo(t) : X;
	}
	getPrefixCode() {
		let e = "";
		return this.hadExport && (e += "Object.defineProperty(exports, \"__esModule\", {value: true});"), e;
	}
	getSuffixCode() {
		return this.enableLegacyBabel5ModuleInterop && this.hadDefaultExport && !this.hadNamedExport ? "\nmodule.exports = exports.default;\n" : "";
	}
	process() {
		return this.tokens.matches3(s._import, s.name, s.eq) ? this.processImportEquals() : this.tokens.matches1(s._import) ? (this.processImport(), !0) : this.tokens.matches2(s._export, s.eq) ? (this.tokens.replaceToken("module.exports"), !0) : this.tokens.matches1(s._export) && !this.tokens.currentToken().isType ? (this.hadExport = !0, this.processExport()) : this.tokens.matches2(s.name, s.postIncDec) && this.processPostIncDec() ? !0 : this.tokens.matches1(s.name) || this.tokens.matches1(s.jsxName) ? this.processIdentifier() : this.tokens.matches1(s.eq) ? this.processAssignment() : this.tokens.matches1(s.assign) ? this.processComplexAssignment() : this.tokens.matches1(s.preIncDec) ? this.processPreIncDec() : !1;
	}
	processImportEquals() {
		let e = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		return this.importProcessor.shouldAutomaticallyElideImportedName(e) ? elideImportEquals(this.tokens) : this.tokens.replaceToken("const"), !0;
	}
	processImport() {
		if (this.tokens.matches2(s._import, s.parenL)) {
			if (this.preserveDynamicImport) {
				this.tokens.copyToken();
				return;
			}
			let e = this.enableLegacyTypeScriptModuleInterop ? "" : `${this.helperManager.getHelperName("interopRequireWildcard")}(`;
			this.tokens.replaceToken(`Promise.resolve().then(() => ${e}require`);
			let t = this.tokens.currentToken().contextId;
			if (t == null) throw Error("Expected context ID on dynamic import invocation.");
			for (this.tokens.copyToken(); !this.tokens.matchesContextIdAndLabel(s.parenR, t);) this.rootTransformer.processToken();
			this.tokens.replaceToken(e ? ")))" : "))");
		} else {
			if (this.removeImportAndDetectIfShouldElide()) this.tokens.removeToken();
			else {
				let e = this.tokens.stringValue();
				this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(e)), this.tokens.appendCode(this.importProcessor.claimImportCode(e));
			}
			removeMaybeImportAttributes(this.tokens), this.tokens.matches1(s.semi) && this.tokens.removeToken();
		}
	}
	removeImportAndDetectIfShouldElide() {
		if (this.tokens.removeInitialToken(), this.tokens.matchesContextual(o._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, s.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, o._from)) return this.removeRemainingImport(), !0;
		if (this.tokens.matches1(s.name) || this.tokens.matches1(s.star)) return this.removeRemainingImport(), !1;
		if (this.tokens.matches1(s.string)) return !1;
		let e = !1, t = !1;
		for (; !this.tokens.matches1(s.string);) (!e && this.tokens.matches1(s.braceL) || this.tokens.matches1(s.comma)) && (this.tokens.removeToken(), this.tokens.matches1(s.braceR) || (t = !0), this.tokens.matches2(s.name, s.comma) || this.tokens.matches2(s.name, s.braceR) || this.tokens.matches4(s.name, s.name, s.name, s.comma) || this.tokens.matches4(s.name, s.name, s.name, s.braceR)) && (e = !0), this.tokens.removeToken();
		return this.keepUnusedImports ? !1 : this.isTypeScriptTransformEnabled ? !e : this.isFlowTransformEnabled ? t && !e : !1;
	}
	removeRemainingImport() {
		for (; !this.tokens.matches1(s.string);) this.tokens.removeToken();
	}
	processIdentifier() {
		let e = this.tokens.currentToken();
		if (e.shadowsGlobal) return !1;
		if (e.identifierRole === S.ObjectShorthand) return this.processObjectShorthand();
		if (e.identifierRole !== S.Access) return !1;
		let t = this.importProcessor.getIdentifierReplacement(this.tokens.identifierNameForToken(e));
		if (!t) return !1;
		let n = this.tokens.currentIndex() + 1;
		for (; n < this.tokens.tokens.length && this.tokens.tokens[n].type === s.parenR;) n++;
		return this.tokens.tokens[n].type === s.parenL ? this.tokens.tokenAtRelativeIndex(1).type === s.parenL && this.tokens.tokenAtRelativeIndex(-1).type !== s._new ? (this.tokens.replaceToken(`${t}.call(void 0, `), this.tokens.removeToken(), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR)) : this.tokens.replaceToken(`(0, ${t})`) : this.tokens.replaceToken(t), !0;
	}
	processObjectShorthand() {
		let e = this.tokens.identifierName(), t = this.importProcessor.getIdentifierReplacement(e);
		return t ? (this.tokens.replaceToken(`${e}: ${t}`), !0) : !1;
	}
	processExport() {
		if (this.tokens.matches2(s._export, s._enum) || this.tokens.matches3(s._export, s._const, s._enum)) return this.hadNamedExport = !0, !1;
		if (this.tokens.matches2(s._export, s._default)) return this.tokens.matches3(s._export, s._default, s._enum) ? (this.hadDefaultExport = !0, !1) : (this.processExportDefault(), !0);
		if (this.tokens.matches2(s._export, s.braceL)) return this.processExportBindings(), !0;
		if (this.tokens.matches2(s._export, s.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, o._type)) {
			if (this.tokens.removeInitialToken(), this.tokens.removeToken(), this.tokens.matches1(s.braceL)) {
				for (; !this.tokens.matches1(s.braceR);) this.tokens.removeToken();
				this.tokens.removeToken();
			} else this.tokens.removeToken(), this.tokens.matches1(s._as) && (this.tokens.removeToken(), this.tokens.removeToken());
			return this.tokens.matchesContextual(o._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, s.string) && (this.tokens.removeToken(), this.tokens.removeToken(), removeMaybeImportAttributes(this.tokens)), !0;
		}
		if (this.hadNamedExport = !0, this.tokens.matches2(s._export, s._var) || this.tokens.matches2(s._export, s._let) || this.tokens.matches2(s._export, s._const)) return this.processExportVar(), !0;
		if (this.tokens.matches2(s._export, s._function) || this.tokens.matches3(s._export, s.name, s._function)) return this.processExportFunction(), !0;
		if (this.tokens.matches2(s._export, s._class) || this.tokens.matches3(s._export, s._abstract, s._class) || this.tokens.matches2(s._export, s.at)) return this.processExportClass(), !0;
		if (this.tokens.matches2(s._export, s.star)) return this.processExportStar(), !0;
		throw Error("Unrecognized export syntax.");
	}
	processAssignment() {
		let e = this.tokens.currentIndex(), t = this.tokens.tokens[e - 1];
		if (t.isType || t.type !== s.name || t.shadowsGlobal || e >= 2 && this.tokens.matches1AtIndex(e - 2, s.dot) || e >= 2 && [
			s._var,
			s._let,
			s._const
		].includes(this.tokens.tokens[e - 2].type)) return !1;
		let n = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(t));
		return n ? (this.tokens.copyToken(), this.tokens.appendCode(` ${n} =`), !0) : !1;
	}
	processComplexAssignment() {
		let e = this.tokens.currentIndex(), t = this.tokens.tokens[e - 1];
		if (t.type !== s.name || t.shadowsGlobal || e >= 2 && this.tokens.matches1AtIndex(e - 2, s.dot)) return !1;
		let n = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(t));
		return n ? (this.tokens.appendCode(` = ${n}`), this.tokens.copyToken(), !0) : !1;
	}
	processPreIncDec() {
		let e = this.tokens.currentIndex(), t = this.tokens.tokens[e + 1];
		if (t.type !== s.name || t.shadowsGlobal || e + 2 < this.tokens.tokens.length && (this.tokens.matches1AtIndex(e + 2, s.dot) || this.tokens.matches1AtIndex(e + 2, s.bracketL) || this.tokens.matches1AtIndex(e + 2, s.parenL))) return !1;
		let n = this.tokens.identifierNameForToken(t), r = this.importProcessor.resolveExportBinding(n);
		return r ? (this.tokens.appendCode(`${r} = `), this.tokens.copyToken(), !0) : !1;
	}
	processPostIncDec() {
		let e = this.tokens.currentIndex(), t = this.tokens.tokens[e], n = this.tokens.tokens[e + 1];
		if (t.type !== s.name || t.shadowsGlobal || e >= 1 && this.tokens.matches1AtIndex(e - 1, s.dot)) return !1;
		let r = this.tokens.identifierNameForToken(t), i = this.importProcessor.resolveExportBinding(r);
		if (!i) return !1;
		let a = this.tokens.rawCodeForToken(n), o = this.importProcessor.getIdentifierReplacement(r) || r;
		if (a === "++") this.tokens.replaceToken(`(${o} = ${i} = ${o} + 1, ${o} - 1)`);
		else if (a === "--") this.tokens.replaceToken(`(${o} = ${i} = ${o} - 1, ${o} + 1)`);
		else throw Error(`Unexpected operator: ${a}`);
		return this.tokens.removeToken(), !0;
	}
	processExportDefault() {
		let e = !0;
		if (this.tokens.matches4(s._export, s._default, s._function, s.name) || this.tokens.matches5(s._export, s._default, s.name, s._function, s.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, o._async)) {
			this.tokens.removeInitialToken(), this.tokens.removeToken();
			let e = this.processNamedFunction();
			this.tokens.appendCode(` exports.default = ${e};`);
		} else if (this.tokens.matches4(s._export, s._default, s._class, s.name) || this.tokens.matches5(s._export, s._default, s._abstract, s._class, s.name) || this.tokens.matches3(s._export, s._default, s.at)) {
			this.tokens.removeInitialToken(), this.tokens.removeToken(), this.copyDecorators(), this.tokens.matches1(s._abstract) && this.tokens.removeToken();
			let e = this.rootTransformer.processNamedClass();
			this.tokens.appendCode(` exports.default = ${e};`);
		} else if (shouldElideDefaultExport(this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) e = !1, this.tokens.removeInitialToken(), this.tokens.removeToken(), this.tokens.removeToken();
		else if (this.reactHotLoaderTransformer) {
			let e = this.nameManager.claimFreeName("_default");
			this.tokens.replaceToken(`let ${e}; exports.`), this.tokens.copyToken(), this.tokens.appendCode(` = ${e} =`), this.reactHotLoaderTransformer.setExtractedDefaultExportName(e);
		} else this.tokens.replaceToken("exports."), this.tokens.copyToken(), this.tokens.appendCode(" =");
		e && (this.hadDefaultExport = !0);
	}
	copyDecorators() {
		for (; this.tokens.matches1(s.at);) if (this.tokens.copyToken(), this.tokens.matches1(s.parenL)) this.tokens.copyExpectedToken(s.parenL), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR);
		else {
			for (this.tokens.copyExpectedToken(s.name); this.tokens.matches1(s.dot);) this.tokens.copyExpectedToken(s.dot), this.tokens.copyExpectedToken(s.name);
			this.tokens.matches1(s.parenL) && (this.tokens.copyExpectedToken(s.parenL), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR));
		}
	}
	processExportVar() {
		this.isSimpleExportVar() ? this.processSimpleExportVar() : this.processComplexExportVar();
	}
	isSimpleExportVar() {
		let e = this.tokens.currentIndex();
		if (e++, e++, !this.tokens.matches1AtIndex(e, s.name)) return !1;
		for (e++; e < this.tokens.tokens.length && this.tokens.tokens[e].isType;) e++;
		return !!this.tokens.matches1AtIndex(e, s.eq);
	}
	processSimpleExportVar() {
		this.tokens.removeInitialToken(), this.tokens.copyToken();
		let e = this.tokens.identifierName();
		for (; !this.tokens.matches1(s.eq);) this.rootTransformer.processToken();
		let t = this.tokens.currentToken().rhsEndIndex;
		if (t == null) throw Error("Expected = token with an end index.");
		for (; this.tokens.currentIndex() < t;) this.rootTransformer.processToken();
		this.tokens.appendCode(`; exports.${e} = ${e}`);
	}
	processComplexExportVar() {
		this.tokens.removeInitialToken(), this.tokens.removeToken();
		let e = this.tokens.matches1(s.braceL);
		e && this.tokens.appendCode("(");
		let t = 0;
		for (;;) if (this.tokens.matches1(s.braceL) || this.tokens.matches1(s.dollarBraceL) || this.tokens.matches1(s.bracketL)) t++, this.tokens.copyToken();
		else if (this.tokens.matches1(s.braceR) || this.tokens.matches1(s.bracketR)) t--, this.tokens.copyToken();
		else if (t === 0 && !this.tokens.matches1(s.name) && !this.tokens.currentToken().isType) break;
		else if (this.tokens.matches1(s.eq)) {
			let e = this.tokens.currentToken().rhsEndIndex;
			if (e == null) throw Error("Expected = token with an end index.");
			for (; this.tokens.currentIndex() < e;) this.rootTransformer.processToken();
		} else {
			let e = this.tokens.currentToken();
			if (isDeclaration(e)) {
				let t = this.tokens.identifierName(), n = this.importProcessor.getIdentifierReplacement(t);
				if (n === null) throw Error(`Expected a replacement for ${t} in \`export var\` syntax.`);
				isObjectShorthandDeclaration(e) && (n = `${t}: ${n}`), this.tokens.replaceToken(n);
			} else this.rootTransformer.processToken();
		}
		if (e) {
			let e = this.tokens.currentToken().rhsEndIndex;
			if (e == null) throw Error("Expected = token with an end index.");
			for (; this.tokens.currentIndex() < e;) this.rootTransformer.processToken();
			this.tokens.appendCode(")");
		}
	}
	processExportFunction() {
		this.tokens.replaceToken("");
		let e = this.processNamedFunction();
		this.tokens.appendCode(` exports.${e} = ${e};`);
	}
	processNamedFunction() {
		if (this.tokens.matches1(s._function)) this.tokens.copyToken();
		else if (this.tokens.matches2(s.name, s._function)) {
			if (!this.tokens.matchesContextual(o._async)) throw Error("Expected async keyword in function export.");
			this.tokens.copyToken(), this.tokens.copyToken();
		}
		if (this.tokens.matches1(s.star) && this.tokens.copyToken(), !this.tokens.matches1(s.name)) throw Error("Expected identifier for exported function name.");
		let e = this.tokens.identifierName();
		if (this.tokens.copyToken(), this.tokens.currentToken().isType) for (this.tokens.removeInitialToken(); this.tokens.currentToken().isType;) this.tokens.removeToken();
		return this.tokens.copyExpectedToken(s.parenL), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR), this.rootTransformer.processPossibleTypeRange(), this.tokens.copyExpectedToken(s.braceL), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.braceR), e;
	}
	processExportClass() {
		this.tokens.removeInitialToken(), this.copyDecorators(), this.tokens.matches1(s._abstract) && this.tokens.removeToken();
		let e = this.rootTransformer.processNamedClass();
		this.tokens.appendCode(` exports.${e} = ${e};`);
	}
	processExportBindings() {
		this.tokens.removeInitialToken(), this.tokens.removeToken();
		let e = isExportFrom(this.tokens), t = [];
		for (;;) {
			if (this.tokens.matches1(s.braceR)) {
				this.tokens.removeToken();
				break;
			}
			let n = getImportExportSpecifierInfo(this.tokens);
			for (; this.tokens.currentIndex() < n.endIndex;) this.tokens.removeToken();
			if (!(n.isType || !e && this.shouldElideExportedIdentifier(n.leftName))) {
				let e = n.rightName;
				e === "default" ? this.hadDefaultExport = !0 : this.hadNamedExport = !0;
				let r = n.leftName, i = this.importProcessor.getIdentifierReplacement(r);
				t.push(`exports.${e} = ${i || r};`);
			}
			if (this.tokens.matches1(s.braceR)) {
				this.tokens.removeToken();
				break;
			}
			if (this.tokens.matches2(s.comma, s.braceR)) {
				this.tokens.removeToken(), this.tokens.removeToken();
				break;
			}
			if (this.tokens.matches1(s.comma)) this.tokens.removeToken();
			else throw Error(`Unexpected token: ${JSON.stringify(this.tokens.currentToken())}`);
		}
		if (this.tokens.matchesContextual(o._from)) {
			this.tokens.removeToken();
			let e = this.tokens.stringValue();
			this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(e)), removeMaybeImportAttributes(this.tokens);
		} else this.tokens.appendCode(t.join(" "));
		this.tokens.matches1(s.semi) && this.tokens.removeToken();
	}
	processExportStar() {
		for (this.tokens.removeInitialToken(); !this.tokens.matches1(s.string);) this.tokens.removeToken();
		let e = this.tokens.stringValue();
		this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(e)), removeMaybeImportAttributes(this.tokens), this.tokens.matches1(s.semi) && this.tokens.removeToken();
	}
	shouldElideExportedIdentifier(e) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.declarationInfo.valueDeclarations.has(e);
	}
}, ESMImportTransformer = class extends Transformer {
	constructor(e, t, n, r, i, a, o, s) {
		super(), this.tokens = e, this.nameManager = t, this.helperManager = n, this.reactHotLoaderTransformer = r, this.isTypeScriptTransformEnabled = i, this.isFlowTransformEnabled = a, this.keepUnusedImports = o, this.nonTypeIdentifiers = i && !o ? getNonTypeIdentifiers(e, s) : new Set(), this.declarationInfo = i && !o ? getDeclarationInfo(e) : X, this.injectCreateRequireForImportRequire = !!s.injectCreateRequireForImportRequire;
	}
	process() {
		if (this.tokens.matches3(s._import, s.name, s.eq)) return this.processImportEquals();
		if (this.tokens.matches4(s._import, s.name, s.name, s.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, o._type)) {
			this.tokens.removeInitialToken();
			for (let e = 0; e < 7; e++) this.tokens.removeToken();
			return !0;
		}
		if (this.tokens.matches2(s._export, s.eq)) return this.tokens.replaceToken("module.exports"), !0;
		if (this.tokens.matches5(s._export, s._import, s.name, s.name, s.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, o._type)) {
			this.tokens.removeInitialToken();
			for (let e = 0; e < 8; e++) this.tokens.removeToken();
			return !0;
		}
		if (this.tokens.matches1(s._import)) return this.processImport();
		if (this.tokens.matches2(s._export, s._default)) return this.processExportDefault();
		if (this.tokens.matches2(s._export, s.braceL)) return this.processNamedExports();
		if (this.tokens.matches2(s._export, s.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, o._type)) {
			if (this.tokens.removeInitialToken(), this.tokens.removeToken(), this.tokens.matches1(s.braceL)) {
				for (; !this.tokens.matches1(s.braceR);) this.tokens.removeToken();
				this.tokens.removeToken();
			} else this.tokens.removeToken(), this.tokens.matches1(s._as) && (this.tokens.removeToken(), this.tokens.removeToken());
			return this.tokens.matchesContextual(o._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, s.string) && (this.tokens.removeToken(), this.tokens.removeToken(), removeMaybeImportAttributes(this.tokens)), !0;
		}
		return !1;
	}
	processImportEquals() {
		let e = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		return this.shouldAutomaticallyElideImportedName(e) ? elideImportEquals(this.tokens) : this.injectCreateRequireForImportRequire ? (this.tokens.replaceToken("const"), this.tokens.copyToken(), this.tokens.copyToken(), this.tokens.replaceToken(this.helperManager.getHelperName("require"))) : this.tokens.replaceToken("const"), !0;
	}
	processImport() {
		if (this.tokens.matches2(s._import, s.parenL)) return !1;
		let e = this.tokens.snapshot();
		if (this.removeImportTypeBindings()) {
			for (this.tokens.restoreToSnapshot(e); !this.tokens.matches1(s.string);) this.tokens.removeToken();
			this.tokens.removeToken(), removeMaybeImportAttributes(this.tokens), this.tokens.matches1(s.semi) && this.tokens.removeToken();
		}
		return !0;
	}
	removeImportTypeBindings() {
		if (this.tokens.copyExpectedToken(s._import), this.tokens.matchesContextual(o._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, s.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, o._from)) return !0;
		if (this.tokens.matches1(s.string)) return this.tokens.copyToken(), !1;
		this.tokens.matchesContextual(o._module) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, o._from) && this.tokens.copyToken();
		let e = !1, t = !1, n = !1;
		if (this.tokens.matches1(s.name) && (this.shouldAutomaticallyElideImportedName(this.tokens.identifierName()) ? (this.tokens.removeToken(), this.tokens.matches1(s.comma) && this.tokens.removeToken()) : (e = !0, this.tokens.copyToken(), this.tokens.matches1(s.comma) && (n = !0, this.tokens.removeToken()))), this.tokens.matches1(s.star)) this.shouldAutomaticallyElideImportedName(this.tokens.identifierNameAtRelativeIndex(2)) ? (this.tokens.removeToken(), this.tokens.removeToken(), this.tokens.removeToken()) : (n && this.tokens.appendCode(","), e = !0, this.tokens.copyExpectedToken(s.star), this.tokens.copyExpectedToken(s.name), this.tokens.copyExpectedToken(s.name));
		else if (this.tokens.matches1(s.braceL)) {
			for (n && this.tokens.appendCode(","), this.tokens.copyToken(); !this.tokens.matches1(s.braceR);) {
				t = !0;
				let n = getImportExportSpecifierInfo(this.tokens);
				if (n.isType || this.shouldAutomaticallyElideImportedName(n.rightName)) {
					for (; this.tokens.currentIndex() < n.endIndex;) this.tokens.removeToken();
					this.tokens.matches1(s.comma) && this.tokens.removeToken();
				} else {
					for (e = !0; this.tokens.currentIndex() < n.endIndex;) this.tokens.copyToken();
					this.tokens.matches1(s.comma) && this.tokens.copyToken();
				}
			}
			this.tokens.copyExpectedToken(s.braceR);
		}
		return this.keepUnusedImports ? !1 : this.isTypeScriptTransformEnabled ? !e : this.isFlowTransformEnabled ? t && !e : !1;
	}
	shouldAutomaticallyElideImportedName(e) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(e);
	}
	processExportDefault() {
		if (shouldElideDefaultExport(this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) return this.tokens.removeInitialToken(), this.tokens.removeToken(), this.tokens.removeToken(), !0;
		if (!(this.tokens.matches4(s._export, s._default, s._function, s.name) || this.tokens.matches5(s._export, s._default, s.name, s._function, s.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, o._async) || this.tokens.matches4(s._export, s._default, s._class, s.name) || this.tokens.matches5(s._export, s._default, s._abstract, s._class, s.name)) && this.reactHotLoaderTransformer) {
			let e = this.nameManager.claimFreeName("_default");
			return this.tokens.replaceToken(`let ${e}; export`), this.tokens.copyToken(), this.tokens.appendCode(` ${e} =`), this.reactHotLoaderTransformer.setExtractedDefaultExportName(e), !0;
		}
		return !1;
	}
	processNamedExports() {
		if (!this.isTypeScriptTransformEnabled) return !1;
		this.tokens.copyExpectedToken(s._export), this.tokens.copyExpectedToken(s.braceL);
		let e = isExportFrom(this.tokens), t = !1;
		for (; !this.tokens.matches1(s.braceR);) {
			let n = getImportExportSpecifierInfo(this.tokens);
			if (n.isType || !e && this.shouldElideExportedName(n.leftName)) {
				for (; this.tokens.currentIndex() < n.endIndex;) this.tokens.removeToken();
				this.tokens.matches1(s.comma) && this.tokens.removeToken();
			} else {
				for (t = !0; this.tokens.currentIndex() < n.endIndex;) this.tokens.copyToken();
				this.tokens.matches1(s.comma) && this.tokens.copyToken();
			}
		}
		return this.tokens.copyExpectedToken(s.braceR), !this.keepUnusedImports && e && !t && (this.tokens.removeToken(), this.tokens.removeToken(), removeMaybeImportAttributes(this.tokens)), !0;
	}
	shouldElideExportedName(e) {
		return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && this.declarationInfo.typeDeclarations.has(e) && !this.declarationInfo.valueDeclarations.has(e);
	}
}, FlowTransformer = class extends Transformer {
	constructor(e, t, n) {
		super(), this.rootTransformer = e, this.tokens = t, this.isImportsTransformEnabled = n;
	}
	process() {
		return this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange() ? !0 : this.tokens.matches1(s._enum) ? (this.processEnum(), !0) : this.tokens.matches2(s._export, s._enum) ? (this.processNamedExportEnum(), !0) : this.tokens.matches3(s._export, s._default, s._enum) ? (this.processDefaultExportEnum(), !0) : !1;
	}
	processNamedExportEnum() {
		if (this.isImportsTransformEnabled) {
			this.tokens.removeInitialToken();
			let e = this.tokens.identifierNameAtRelativeIndex(1);
			this.processEnum(), this.tokens.appendCode(` exports.${e} = ${e};`);
		} else this.tokens.copyToken(), this.processEnum();
	}
	processDefaultExportEnum() {
		this.tokens.removeInitialToken(), this.tokens.removeToken();
		let e = this.tokens.identifierNameAtRelativeIndex(1);
		this.processEnum(), this.isImportsTransformEnabled ? this.tokens.appendCode(` exports.default = ${e};`) : this.tokens.appendCode(` export default ${e};`);
	}
	processEnum() {
		this.tokens.replaceToken("const"), this.tokens.copyExpectedToken(s.name);
		let e = !1;
		this.tokens.matchesContextual(o._of) && (this.tokens.removeToken(), e = this.tokens.matchesContextual(o._symbol), this.tokens.removeToken());
		let t = this.tokens.matches3(s.braceL, s.name, s.eq);
		this.tokens.appendCode(" = require(\"flow-enums-runtime\")");
		let n = !e && !t;
		for (this.tokens.replaceTokenTrimmingLeftWhitespace(n ? ".Mirrored([" : "({"); !this.tokens.matches1(s.braceR);) {
			if (this.tokens.matches1(s.ellipsis)) {
				this.tokens.removeToken();
				break;
			}
			this.processEnumElement(e, t), this.tokens.matches1(s.comma) && this.tokens.copyToken();
		}
		this.tokens.replaceToken(n ? "]);" : "});");
	}
	processEnumElement(e, t) {
		if (e) {
			let e = this.tokens.identifierName();
			this.tokens.copyToken(), this.tokens.appendCode(`: Symbol("${e}")`);
		} else t ? (this.tokens.copyToken(), this.tokens.replaceTokenTrimmingLeftWhitespace(":"), this.tokens.copyToken()) : this.tokens.replaceToken(`"${this.tokens.identifierName()}"`);
	}
};
// node_modules/sucrase/dist/esm/transformers/JestHoistTransformer.js
function _optionalChain(e) {
	let t, n = e[0], r = 1;
	for (; r < e.length;) {
		let i = e[r], a = e[r + 1];
		if (r += 2, (i === "optionalAccess" || i === "optionalCall") && n == null) return;
		i === "access" || i === "optionalAccess" ? (t = n, n = a(n)) : (i === "call" || i === "optionalCall") && (n = a((...e) => n.call(t, ...e)), t = void 0);
	}
	return n;
}
const Q = "jest", $ = [
	"mock",
	"unmock",
	"enableAutomock",
	"disableAutomock"
];
var ee = class JestHoistTransformer extends Transformer {
	__init() {
		this.hoistedFunctionNames = [];
	}
	constructor(e, t, n, r) {
		super(), this.rootTransformer = e, this.tokens = t, this.nameManager = n, this.importProcessor = r, JestHoistTransformer.prototype.__init.call(this);
	}
	process() {
		return this.tokens.currentToken().scopeDepth === 0 && this.tokens.matches4(s.name, s.dot, s.name, s.parenL) && this.tokens.identifierName() === Q ? !_optionalChain([
			this,
			"access",
			(e) => e.importProcessor,
			"optionalAccess",
			(e) => e.getGlobalNames,
			"call",
			(e) => e(),
			"optionalAccess",
			(e) => e.has,
			"call",
			(e) => e(Q)
		]) && this.extractHoistedCalls() : !1;
	}
	getHoistedCode() {
		return this.hoistedFunctionNames.length > 0 ? this.hoistedFunctionNames.map((e) => `${e}();`).join("") : "";
	}
	extractHoistedCalls() {
		this.tokens.removeToken();
		let e = !1;
		for (; this.tokens.matches3(s.dot, s.name, s.parenL);) {
			let t = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
			if ($.includes(t)) {
				let t = this.nameManager.claimFreeName("__jestHoist");
				this.hoistedFunctionNames.push(t), this.tokens.replaceToken(`function ${t}(){${Q}.`), this.tokens.copyToken(), this.tokens.copyToken(), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR), this.tokens.appendCode(";}"), e = !1;
			} else e ? this.tokens.copyToken() : this.tokens.replaceToken(`${Q}.`), this.tokens.copyToken(), this.tokens.copyToken(), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.parenR), e = !0;
		}
		return !0;
	}
}, NumericSeparatorTransformer = class extends Transformer {
	constructor(e) {
		super(), this.tokens = e;
	}
	process() {
		if (this.tokens.matches1(s.num)) {
			let e = this.tokens.currentTokenCode();
			if (e.includes("_")) return this.tokens.replaceToken(e.replace(/_/g, "")), !0;
		}
		return !1;
	}
}, OptionalCatchBindingTransformer = class extends Transformer {
	constructor(e, t) {
		super(), this.tokens = e, this.nameManager = t;
	}
	process() {
		return this.tokens.matches2(s._catch, s.braceL) ? (this.tokens.copyToken(), this.tokens.appendCode(` (${this.nameManager.claimFreeName("e")})`), !0) : !1;
	}
}, OptionalChainingNullishTransformer = class extends Transformer {
	constructor(e, t) {
		super(), this.tokens = e, this.nameManager = t;
	}
	process() {
		if (this.tokens.matches1(s.nullishCoalescing)) {
			let e = this.tokens.currentToken();
			return this.tokens.tokens[e.nullishStartIndex].isAsyncOperation ? this.tokens.replaceTokenTrimmingLeftWhitespace(", async () => (") : this.tokens.replaceTokenTrimmingLeftWhitespace(", () => ("), !0;
		}
		if (this.tokens.matches1(s._delete) && this.tokens.tokenAtRelativeIndex(1).isOptionalChainStart) return this.tokens.removeInitialToken(), !0;
		let e = this.tokens.currentToken().subscriptStartIndex;
		if (e != null && this.tokens.tokens[e].isOptionalChainStart && this.tokens.tokenAtRelativeIndex(-1).type !== s._super) {
			let t = this.nameManager.claimFreeName("_"), n;
			if (n = e > 0 && this.tokens.matches1AtIndex(e - 1, s._delete) && this.isLastSubscriptInChain() ? `${t} => delete ${t}` : `${t} => ${t}`, this.tokens.tokens[e].isAsyncOperation && (n = `async ${n}`), this.tokens.matches2(s.questionDot, s.parenL) || this.tokens.matches2(s.questionDot, s.lessThan)) this.justSkippedSuper() && this.tokens.appendCode(".bind(this)"), this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalCall', ${n}`);
			else if (this.tokens.matches2(s.questionDot, s.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${n}`);
			else if (this.tokens.matches1(s.questionDot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${n}.`);
			else if (this.tokens.matches1(s.dot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${n}.`);
			else if (this.tokens.matches1(s.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${n}[`);
			else if (this.tokens.matches1(s.parenL)) this.justSkippedSuper() && this.tokens.appendCode(".bind(this)"), this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'call', ${n}(`);
			else throw Error("Unexpected subscript operator in optional chain.");
			return !0;
		}
		return !1;
	}
	isLastSubscriptInChain() {
		let e = 0;
		for (let t = this.tokens.currentIndex() + 1;; t++) {
			if (t >= this.tokens.tokens.length) throw Error("Reached the end of the code while finding the end of the access chain.");
			if (this.tokens.tokens[t].isOptionalChainStart ? e++ : this.tokens.tokens[t].isOptionalChainEnd && e--, e < 0) return !0;
			if (e === 0 && this.tokens.tokens[t].subscriptStartIndex != null) return !1;
		}
	}
	justSkippedSuper() {
		let e = 0, t = this.tokens.currentIndex() - 1;
		for (;;) {
			if (t < 0) throw Error("Reached the start of the code while finding the start of the access chain.");
			if (this.tokens.tokens[t].isOptionalChainStart ? e-- : this.tokens.tokens[t].isOptionalChainEnd && e++, e < 0) return !1;
			if (e === 0 && this.tokens.tokens[t].subscriptStartIndex != null) return this.tokens.tokens[t - 1].type === s._super;
			t--;
		}
	}
}, ReactDisplayNameTransformer = class extends Transformer {
	constructor(e, t, n, r) {
		super(), this.rootTransformer = e, this.tokens = t, this.importProcessor = n, this.options = r;
	}
	process() {
		let e = this.tokens.currentIndex();
		if (this.tokens.identifierName() === "createReactClass") {
			let t = this.importProcessor && this.importProcessor.getIdentifierReplacement("createReactClass");
			return t ? this.tokens.replaceToken(`(0, ${t})`) : this.tokens.copyToken(), this.tryProcessCreateClassCall(e), !0;
		}
		if (this.tokens.matches3(s.name, s.dot, s.name) && this.tokens.identifierName() === "React" && this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 2) === "createClass") {
			let t = this.importProcessor && this.importProcessor.getIdentifierReplacement("React") || "React";
			return t ? (this.tokens.replaceToken(t), this.tokens.copyToken(), this.tokens.copyToken()) : (this.tokens.copyToken(), this.tokens.copyToken(), this.tokens.copyToken()), this.tryProcessCreateClassCall(e), !0;
		}
		return !1;
	}
	tryProcessCreateClassCall(e) {
		let t = this.findDisplayName(e);
		t && this.classNeedsDisplayName() && (this.tokens.copyExpectedToken(s.parenL), this.tokens.copyExpectedToken(s.braceL), this.tokens.appendCode(`displayName: '${t}',`), this.rootTransformer.processBalancedCode(), this.tokens.copyExpectedToken(s.braceR), this.tokens.copyExpectedToken(s.parenR));
	}
	findDisplayName(e) {
		return e < 2 ? null : this.tokens.matches2AtIndex(e - 2, s.name, s.eq) || e >= 2 && this.tokens.tokens[e - 2].identifierRole === S.ObjectKey ? this.tokens.identifierNameAtIndex(e - 2) : this.tokens.matches2AtIndex(e - 2, s._export, s._default) ? this.getDisplayNameFromFilename() : null;
	}
	getDisplayNameFromFilename() {
		let e = (this.options.filePath || "unknown").split("/"), t = e[e.length - 1], n = t.lastIndexOf("."), r = n === -1 ? t : t.slice(0, n);
		return r === "index" && e[e.length - 2] ? e[e.length - 2] : r;
	}
	classNeedsDisplayName() {
		let e = this.tokens.currentIndex();
		if (!this.tokens.matches2(s.parenL, s.braceL)) return !1;
		let t = e + 1, n = this.tokens.tokens[t].contextId;
		if (n == null) throw Error("Expected non-null context ID on object open-brace.");
		for (; e < this.tokens.tokens.length; e++) {
			let t = this.tokens.tokens[e];
			if (t.type === s.braceR && t.contextId === n) {
				e++;
				break;
			}
			if (this.tokens.identifierNameAtIndex(e) === "displayName" && this.tokens.tokens[e].identifierRole === S.ObjectKey && t.contextId === n) return !1;
		}
		if (e === this.tokens.tokens.length) throw Error("Unexpected end of input when processing React class.");
		return this.tokens.matches1AtIndex(e, s.parenR) || this.tokens.matches2AtIndex(e, s.comma, s.parenR);
	}
}, te = class ReactHotLoaderTransformer extends Transformer {
	__init() {
		this.extractedDefaultExportName = null;
	}
	constructor(e, t) {
		super(), this.tokens = e, this.filePath = t, ReactHotLoaderTransformer.prototype.__init.call(this);
	}
	setExtractedDefaultExportName(e) {
		this.extractedDefaultExportName = e;
	}
	getPrefixCode() {
		return "\n      (function () {\n        var enterModule = require('react-hot-loader').enterModule;\n        enterModule && enterModule(module);\n      })();".replace(/\s+/g, " ").trim();
	}
	getSuffixCode() {
		let e = new Set();
		for (let t of this.tokens.tokens) !t.isType && isTopLevelDeclaration(t) && t.identifierRole !== S.ImportDeclaration && e.add(this.tokens.identifierNameForToken(t));
		let t = Array.from(e).map((e) => ({
			variableName: e,
			uniqueLocalName: e
		}));
		return this.extractedDefaultExportName && t.push({
			variableName: this.extractedDefaultExportName,
			uniqueLocalName: "default"
		}), `
;(function () {
  var reactHotLoader = require('react-hot-loader').default;
  var leaveModule = require('react-hot-loader').leaveModule;
  if (!reactHotLoader) {
    return;
  }
${t.map(({ variableName: e, uniqueLocalName: t }) => `  reactHotLoader.register(${e}, "${t}", ${JSON.stringify(this.filePath || "")});`).join("\n")}
  leaveModule(module);
})();`;
	}
	process() {
		return !1;
	}
};
// node_modules/sucrase/dist/esm/util/isIdentifier.js
const ne = new Set("break.case.catch.class.const.continue.debugger.default.delete.do.else.export.extends.finally.for.function.if.import.in.instanceof.new.return.super.switch.this.throw.try.typeof.var.void.while.with.yield.enum.implements.interface.let.package.private.protected.public.static.await.false.null.true".split("."));
function isIdentifier(e) {
	if (e.length === 0 || !b[e.charCodeAt(0)]) return !1;
	for (let t = 1; t < e.length; t++) if (!y[e.charCodeAt(t)]) return !1;
	return !ne.has(e);
}
// node_modules/sucrase/dist/esm/transformers/TypeScriptTransformer.js
var TypeScriptTransformer = class extends Transformer {
	constructor(e, t, n) {
		super(), this.rootTransformer = e, this.tokens = t, this.isImportsTransformEnabled = n;
	}
	process() {
		return this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange() ? !0 : this.tokens.matches1(s._public) || this.tokens.matches1(s._protected) || this.tokens.matches1(s._private) || this.tokens.matches1(s._abstract) || this.tokens.matches1(s._readonly) || this.tokens.matches1(s._override) || this.tokens.matches1(s.nonNullAssertion) ? (this.tokens.removeInitialToken(), !0) : this.tokens.matches1(s._enum) || this.tokens.matches2(s._const, s._enum) ? (this.processEnum(), !0) : this.tokens.matches2(s._export, s._enum) || this.tokens.matches3(s._export, s._const, s._enum) ? (this.processEnum(!0), !0) : !1;
	}
	processEnum(e = !1) {
		for (this.tokens.removeInitialToken(); this.tokens.matches1(s._const) || this.tokens.matches1(s._enum);) this.tokens.removeToken();
		let t = this.tokens.identifierName();
		this.tokens.removeToken(), e && !this.isImportsTransformEnabled && this.tokens.appendCode("export "), this.tokens.appendCode(`var ${t}; (function (${t})`), this.tokens.copyExpectedToken(s.braceL), this.processEnumBody(t), this.tokens.copyExpectedToken(s.braceR), e && this.isImportsTransformEnabled ? this.tokens.appendCode(`)(${t} || (exports.${t} = ${t} = {}));`) : this.tokens.appendCode(`)(${t} || (${t} = {}));`);
	}
	processEnumBody(e) {
		let t = null;
		for (; !this.tokens.matches1(s.braceR);) {
			let { nameStringCode: n, variableName: r } = this.extractEnumKeyInfo(this.tokens.currentToken());
			this.tokens.removeInitialToken(), this.tokens.matches3(s.eq, s.string, s.comma) || this.tokens.matches3(s.eq, s.string, s.braceR) ? this.processStringLiteralEnumMember(e, n, r) : this.tokens.matches1(s.eq) ? this.processExplicitValueEnumMember(e, n, r) : this.processImplicitValueEnumMember(e, n, r, t), this.tokens.matches1(s.comma) && this.tokens.removeToken(), t = r ?? `${e}[${n}]`;
		}
	}
	extractEnumKeyInfo(e) {
		if (e.type === s.name) {
			let t = this.tokens.identifierNameForToken(e);
			return {
				nameStringCode: `"${t}"`,
				variableName: isIdentifier(t) ? t : null
			};
		}
		if (e.type === s.string) {
			let t = this.tokens.stringValueForToken(e);
			return {
				nameStringCode: this.tokens.code.slice(e.start, e.end),
				variableName: isIdentifier(t) ? t : null
			};
		}
		throw Error("Expected name or string at beginning of enum element.");
	}
	processStringLiteralEnumMember(e, t, n) {
		n == null ? (this.tokens.appendCode(`${e}[${t}]`), this.tokens.copyToken(), this.tokens.copyToken(), this.tokens.appendCode(";")) : (this.tokens.appendCode(`const ${n}`), this.tokens.copyToken(), this.tokens.copyToken(), this.tokens.appendCode(`; ${e}[${t}] = ${n};`));
	}
	processExplicitValueEnumMember(e, t, n) {
		let r = this.tokens.currentToken().rhsEndIndex;
		if (r == null) throw Error("Expected rhsEndIndex on enum assign.");
		if (n != null) {
			for (this.tokens.appendCode(`const ${n}`), this.tokens.copyToken(); this.tokens.currentIndex() < r;) this.rootTransformer.processToken();
			this.tokens.appendCode(`; ${e}[${e}[${t}] = ${n}] = ${t};`);
		} else {
			for (this.tokens.appendCode(`${e}[${e}[${t}]`), this.tokens.copyToken(); this.tokens.currentIndex() < r;) this.rootTransformer.processToken();
			this.tokens.appendCode(`] = ${t};`);
		}
	}
	processImplicitValueEnumMember(e, t, n, r) {
		let i = r == null ? "0" : `${r} + 1`;
		n != null && (this.tokens.appendCode(`const ${n} = ${i}; `), i = n), this.tokens.appendCode(`${e}[${e}[${t}] = ${i}] = ${t};`);
	}
}, re = class RootTransformer {
	__init() {
		this.transformers = [];
	}
	__init2() {
		this.generatedVariables = [];
	}
	constructor(e, t, n, r) {
		RootTransformer.prototype.__init.call(this), RootTransformer.prototype.__init2.call(this), this.nameManager = e.nameManager, this.helperManager = e.helperManager;
		let { tokenProcessor: i, importProcessor: a } = e;
		this.tokens = i, this.isImportsTransformEnabled = t.includes("imports"), this.isReactHotLoaderTransformEnabled = t.includes("react-hot-loader"), this.disableESTransforms = !!r.disableESTransforms, r.disableESTransforms || (this.transformers.push(new OptionalChainingNullishTransformer(i, this.nameManager)), this.transformers.push(new NumericSeparatorTransformer(i)), this.transformers.push(new OptionalCatchBindingTransformer(i, this.nameManager))), t.includes("jsx") && (r.jsxRuntime !== "preserve" && this.transformers.push(new T(this, i, a, this.nameManager, r)), this.transformers.push(new ReactDisplayNameTransformer(this, i, a, r)));
		let o = null;
		if (t.includes("react-hot-loader")) {
			if (!r.filePath) throw Error("filePath is required when using the react-hot-loader transform.");
			o = new te(i, r.filePath), this.transformers.push(o);
		}
		if (t.includes("imports")) {
			if (a === null) throw Error("Expected non-null importProcessor with imports transform enabled.");
			this.transformers.push(new Z(this, i, a, this.nameManager, this.helperManager, o, n, !!r.enableLegacyTypeScriptModuleInterop, t.includes("typescript"), t.includes("flow"), !!r.preserveDynamicImport, !!r.keepUnusedImports));
		} else this.transformers.push(new ESMImportTransformer(i, this.nameManager, this.helperManager, o, t.includes("typescript"), t.includes("flow"), !!r.keepUnusedImports, r));
		t.includes("flow") && this.transformers.push(new FlowTransformer(this, i, t.includes("imports"))), t.includes("typescript") && this.transformers.push(new TypeScriptTransformer(this, i, t.includes("imports"))), t.includes("jest") && this.transformers.push(new ee(this, i, this.nameManager, a));
	}
	transform() {
		this.tokens.reset(), this.processBalancedCode();
		let e = this.isImportsTransformEnabled ? "\"use strict\";" : "";
		for (let t of this.transformers) e += t.getPrefixCode();
		e += this.helperManager.emitHelpers(), e += this.generatedVariables.map((e) => ` var ${e};`).join("");
		for (let t of this.transformers) e += t.getHoistedCode();
		let t = "";
		for (let e of this.transformers) t += e.getSuffixCode();
		let n = this.tokens.finish(), { code: r } = n;
		if (r.startsWith("#!")) {
			let i = r.indexOf("\n");
			return i === -1 && (i = r.length, r += "\n"), {
				code: r.slice(0, i + 1) + e + r.slice(i + 1) + t,
				mappings: this.shiftMappings(n.mappings, e.length)
			};
		}
		return {
			code: e + r + t,
			mappings: this.shiftMappings(n.mappings, e.length)
		};
	}
	processBalancedCode() {
		let e = 0, t = 0;
		for (; !this.tokens.isAtEnd();) {
			if (this.tokens.matches1(s.braceL) || this.tokens.matches1(s.dollarBraceL)) e++;
			else if (this.tokens.matches1(s.braceR)) {
				if (e === 0) return;
				e--;
			}
			if (this.tokens.matches1(s.parenL)) t++;
			else if (this.tokens.matches1(s.parenR)) {
				if (t === 0) return;
				t--;
			}
			this.processToken();
		}
	}
	processToken() {
		if (this.tokens.matches1(s._class)) this.processClass();
		else {
			for (let e of this.transformers) if (e.process()) return;
			this.tokens.copyToken();
		}
	}
	processNamedClass() {
		if (!this.tokens.matches2(s._class, s.name)) throw Error("Expected identifier for exported class name.");
		let e = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
		return this.processClass(), e;
	}
	processClass() {
		let e = getClassInfo(this, this.tokens, this.nameManager, this.disableESTransforms), t = (e.headerInfo.isExpression || !e.headerInfo.className) && e.staticInitializerNames.length + e.instanceInitializerNames.length > 0, n = e.headerInfo.className;
		t && (n = this.nameManager.claimFreeName("_class"), this.generatedVariables.push(n), this.tokens.appendCode(` (${n} =`));
		let r = this.tokens.currentToken().contextId;
		if (r == null) throw Error("Expected class to have a context ID.");
		for (this.tokens.copyExpectedToken(s._class); !this.tokens.matchesContextIdAndLabel(s.braceL, r);) this.processToken();
		this.processClassBody(e, n);
		let i = e.staticInitializerNames.map((e) => `${n}.${e}()`);
		t ? this.tokens.appendCode(`, ${i.map((e) => `${e}, `).join("")}${n})`) : e.staticInitializerNames.length > 0 && this.tokens.appendCode(` ${i.map((e) => `${e};`).join(" ")}`);
	}
	processClassBody(e, t) {
		let { headerInfo: n, constructorInsertPos: r, constructorInitializerStatements: i, fields: a, instanceInitializerNames: o, rangesToRemove: c } = e, l = 0, u = 0, d = this.tokens.currentToken().contextId;
		if (d == null) throw Error("Expected non-null context ID on class.");
		this.tokens.copyExpectedToken(s.braceL), this.isReactHotLoaderTransformEnabled && this.tokens.appendCode("__reactstandin__regenerateByEval(key, code) {this[key] = eval(code);}");
		let f = i.length + o.length > 0;
		if (r === null && f) {
			let e = this.makeConstructorInitCode(i, o, t);
			if (n.hasSuperclass) {
				let t = this.nameManager.claimFreeName("args");
				this.tokens.appendCode(`constructor(...${t}) { super(...${t}); ${e}; }`);
			} else this.tokens.appendCode(`constructor() { ${e}; }`);
		}
		for (; !this.tokens.matchesContextIdAndLabel(s.braceR, d);) if (l < a.length && this.tokens.currentIndex() === a[l].start) {
			let e = !1;
			for (this.tokens.matches1(s.bracketL) ? this.tokens.copyTokenWithPrefix(`${a[l].initializerName}() {this`) : this.tokens.matches1(s.string) || this.tokens.matches1(s.num) ? (this.tokens.copyTokenWithPrefix(`${a[l].initializerName}() {this[`), e = !0) : this.tokens.copyTokenWithPrefix(`${a[l].initializerName}() {this.`); this.tokens.currentIndex() < a[l].end;) e && this.tokens.currentIndex() === a[l].equalsIndex && this.tokens.appendCode("]"), this.processToken();
			this.tokens.appendCode("}"), l++;
		} else if (u < c.length && this.tokens.currentIndex() >= c[u].start) {
			for (this.tokens.currentIndex() < c[u].end && this.tokens.removeInitialToken(); this.tokens.currentIndex() < c[u].end;) this.tokens.removeToken();
			u++;
		} else this.tokens.currentIndex() === r && (this.tokens.copyToken(), f && this.tokens.appendCode(`;${this.makeConstructorInitCode(i, o, t)};`)), this.processToken();
		this.tokens.copyExpectedToken(s.braceR);
	}
	makeConstructorInitCode(e, t, n) {
		return [...e, ...t.map((e) => `${n}.prototype.${e}.call(this)`)].join(";");
	}
	processPossibleArrowParamEnd() {
		if (this.tokens.matches2(s.parenR, s.colon) && this.tokens.tokenAtRelativeIndex(1).isType) {
			let e = this.tokens.currentIndex() + 1;
			for (; this.tokens.tokens[e].isType;) e++;
			if (this.tokens.matches1AtIndex(e, s.arrow)) {
				for (this.tokens.removeInitialToken(); this.tokens.currentIndex() < e;) this.tokens.removeToken();
				return this.tokens.replaceTokenTrimmingLeftWhitespace(") =>"), !0;
			}
		}
		return !1;
	}
	processPossibleAsyncArrowWithTypeParams() {
		if (!this.tokens.matchesContextual(o._async) && !this.tokens.matches1(s._async)) return !1;
		let e = this.tokens.tokenAtRelativeIndex(1);
		if (e.type !== s.lessThan || !e.isType) return !1;
		let t = this.tokens.currentIndex() + 1;
		for (; this.tokens.tokens[t].isType;) t++;
		if (this.tokens.matches1AtIndex(t, s.parenL)) {
			for (this.tokens.replaceToken("async ("), this.tokens.removeInitialToken(); this.tokens.currentIndex() < t;) this.tokens.removeToken();
			return this.tokens.removeToken(), this.processBalancedCode(), this.processToken(), !0;
		}
		return !1;
	}
	processPossibleTypeRange() {
		if (this.tokens.currentToken().isType) {
			for (this.tokens.removeInitialToken(); this.tokens.currentToken().isType;) this.tokens.removeToken();
			return !0;
		}
		return !1;
	}
	shiftMappings(e, t) {
		for (let n = 0; n < e.length; n++) {
			let r = e[n];
			r !== void 0 && (e[n] = r + t);
		}
		return e;
	}
};
__commonJSMin(((e) => {
	e.__esModule = !0, e.LinesAndColumns = void 0;
	var t = "\n", n = "\r";
	e.LinesAndColumns = function() {
		function LinesAndColumns(e) {
			this.string = e;
			for (var r = [0], i = 0; i < e.length;) switch (e[i]) {
				case t:
					i += t.length, r.push(i);
					break;
				case n:
					i += n.length, e[i] === t && (i += t.length), r.push(i);
					break;
				default: i++;
			}
			this.offsets = r;
		}
		return LinesAndColumns.prototype.locationForIndex = function(e) {
			if (e < 0 || e > this.string.length) return null;
			for (var t = 0, n = this.offsets; n[t + 1] <= e;) t++;
			var r = e - n[t];
			return {
				line: t,
				column: r
			};
		}, LinesAndColumns.prototype.indexForLocation = function(e) {
			var t = e.line, n = e.column;
			return t < 0 || t >= this.offsets.length || n < 0 || n > this.lengthOfLine(t) ? null : this.offsets[t] + n;
		}, LinesAndColumns.prototype.lengthOfLine = function(e) {
			var t = this.offsets[e];
			return (e === this.offsets.length - 1 ? this.string.length : this.offsets[e + 1]) - t;
		}, LinesAndColumns;
	}();
}))();
// node_modules/sucrase/dist/esm/util/getTSImportedNames.js
function getTSImportedNames(e) {
	let t = new Set();
	for (let n = 0; n < e.tokens.length; n++) e.matches1AtIndex(n, s._import) && !e.matches3AtIndex(n, s._import, s.name, s.eq) && collectNamesForImport(e, n, t);
	return t;
}
function collectNamesForImport(e, t, n) {
	t++, e.matches1AtIndex(t, s.parenL) || (e.matches1AtIndex(t, s.name) && (n.add(e.identifierNameAtIndex(t)), t++, e.matches1AtIndex(t, s.comma) && t++), e.matches1AtIndex(t, s.star) && (t += 2, n.add(e.identifierNameAtIndex(t)), t++), e.matches1AtIndex(t, s.braceL) && (t++, collectNamesForNamedImport(e, t, n)));
}
function collectNamesForNamedImport(e, t, n) {
	for (;;) {
		if (e.matches1AtIndex(t, s.braceR)) return;
		let r = getImportExportSpecifierInfo(e, t);
		if (t = r.endIndex, r.isType || n.add(r.rightName), e.matches2AtIndex(t, s.comma, s.braceR) || e.matches1AtIndex(t, s.braceR)) return;
		if (e.matches1AtIndex(t, s.comma)) t++;
		else throw Error(`Unexpected token: ${JSON.stringify(e.tokens[t])}`);
	}
}
// node_modules/sucrase/dist/esm/index.js
function transform(e, t) {
	{
		let e = t;
		q.strictCheck(e);
	}
	try {
		let n = getSucraseContext(e, t), r = new re(n, t.transforms, !!t.enableLegacyBabel5ModuleInterop, t).transform(), i = { code: r.code };
		if (t.sourceMapOptions) {
			if (!t.filePath) throw Error("filePath must be specified when generating a source map.");
			i = {
				...i,
				sourceMap: computeSourceMap(r, t.filePath, t.sourceMapOptions, e, n.tokenProcessor.tokens)
			};
		}
		return i;
	} catch (e) {
		throw t.filePath && (e.message = `Error transforming ${t.filePath}: ${e.message}`), e;
	}
}
function getSucraseContext(e, t) {
	let n = t.transforms.includes("jsx"), r = t.transforms.includes("typescript"), i = t.transforms.includes("flow"), a = t.disableESTransforms === !0, o = parse(e, n, r, i), s = o.tokens, c = o.scopes, l = new H(e, s), u = new V(l), d = new Y(e, s, i, a, u), f = !!t.enableLegacyTypeScriptModuleInterop, p = null;
	return t.transforms.includes("imports") ? ((p = new E(l, d, f, t, t.transforms.includes("typescript"), !!t.keepUnusedImports, u)).preprocessTokens(), identifyShadowedGlobals(d, c, p.getGlobalNames()), t.transforms.includes("typescript") && !t.keepUnusedImports && p.pruneTypeOnlyImports()) : t.transforms.includes("typescript") && !t.keepUnusedImports && identifyShadowedGlobals(d, c, getTSImportedNames(d)), {
		tokenProcessor: d,
		scopes: c,
		nameManager: l,
		importProcessor: p,
		helperManager: u
	};
}
export { transform as t };
