// src/engine/tokenizer/tokenizer.ts
const e = {
	cl100k_base: () => import("./cl100k_base-BaohChpv.js"),
	o200k_base: () => import("./o200k_base-Dr4XJCtN.js")
}, t = {};
function loadTokenizer(e) {
	return t[e] ??= load(e);
}
async function load(t) {
	let [{ Counter: n }, r] = await Promise.all([import("./counter-IL_o0KUy.js"), e[t]()]);
	return new n(t, r.default.bpe_ranks);
}
async function loadCounter(e) {
	let t = await loadTokenizer(e);
	return memoised((e) => t.count(e));
}
function memoised(e) {
	let t = new Map(), n = 0;
	return (r) => {
		if (r.length < 256) return e(r);
		let i = t.get(r);
		return i === void 0 && ((n += r.length) > 8e6 && (t.clear(), n = r.length), t.set(r, i = e(r))), i;
	};
}
export { memoised as n, loadTokenizer as r, loadCounter as t };
