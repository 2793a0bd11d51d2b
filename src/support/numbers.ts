export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Adds thousands separators, whatever the locale. */
export function grouped(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

export function signed(value: number, show: (value: number) => string = String): string {
  return `${value > 0 ? '+' : ''}${show(value)}`;
}

/** `part` as a percentage of `whole`, to one decimal. Null if `whole` is 0. */
export function toPercent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 1000) / 10 + 0;
}

export function percentText(percent: number): string {
  return `${percent.toFixed(1)}%`;
}

/** Formats dollars with two decimals. An amount under $0.10 gets more, as in `$0.0042`. */
export function dollars(amount: number): string {
  const size = Math.abs(amount);
  const digits = size === 0 || size >= 0.1 ? 2 : Math.min(8, 1 - Math.floor(Math.log10(size)));
  const [whole = '', fraction = ''] = size.toFixed(digits).split('.');
  return `${amount < 0 ? '-' : ''}$${grouped(Number(whole))}.${fraction}`;
}
