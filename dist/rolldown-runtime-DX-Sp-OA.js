import { createRequire as e } from "node:module";
// \0rolldown/runtime.js
var t = Object.create, n = Object.defineProperty, r = Object.getOwnPropertyDescriptor, i = Object.getOwnPropertyNames, a = Object.getPrototypeOf, o = Object.prototype.hasOwnProperty, __commonJSMin = (e, t) => () => (t || (e((t = { exports: {} }).exports, t, t.exports), e = null), t.exports), __exportAll = (e, t) => {
	let r = Object.setPrototypeOf({}, null);
	for (var i in e) n(r, i, {
		get: e[i],
		enumerable: !0
	});
	return t & 1 || n(r, Symbol.toStringTag, { value: "Module" }), t & 2 ? r : Object.preventExtensions(r);
}, __copyProps = (e, t, a, s) => {
	if (t && typeof t == "object" || typeof t == "function") for (let c of i(t)) !o.call(e, c) && c !== a && (s = r(t, c), n(e, c, {
		get: s && s.get && !s.configurable ? s.get : () => t[c],
		enumerable: !s || s.enumerable
	}));
	return e;
}, __toESM = (e, r, i) => (i = e == null ? {} : t(a(e)), __copyProps(r || !e || !e.__esModule || !o.call(e, "default") ? n(i, "default", {
	value: e,
	enumerable: !0
}) : i, e)), s = e(import.meta.url);
export { __toESM as i, __exportAll as n, s as r, __commonJSMin as t };
