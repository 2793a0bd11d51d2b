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
const e = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(t) {
	let n = t, r = t;
	for (let e = 1; e < 30; e++) r *= t * t / (2 * e + 1), n += r;
	return Math.round((.5 + n / e * Math.exp(-t * t / 2)) * 1e4) / 1e4;
}
const t = [];
for (let e = 0; e <= 3.09; e += .01) t.push(cumulativeDistribution(e));
2 / Math.sqrt(Math.PI);
export { sampleVariance as a, median as i, max as n, shuffle as o, mean as r, bisect as t };
