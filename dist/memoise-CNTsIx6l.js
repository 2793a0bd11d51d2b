function memoisedByJson(e) {
	let t = new Map();
	return (n) => {
		let r = JSON.stringify(n);
		return t.has(r) || (t.size >= 256 && t.clear(), t.set(r, e(n))), t.get(r);
	};
}
export { memoisedByJson as t };
