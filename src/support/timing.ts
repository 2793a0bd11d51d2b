export const TIMED_OUT = Symbol('timed out');

/** The longest delay that `setTimeout` supports. With a longer one, the timer fires at once. */
export const LONGEST_DELAY = 2 ** 31 - 1;

export async function withTimeout<T>(milliseconds: number, work: Promise<T>): Promise<T | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<typeof TIMED_OUT>((resolve) => {
    // Wait for pending I/O before timing out, in case the result arrived while this thread was busy.
    timer = setTimeout(() => setImmediate(resolve, TIMED_OUT), Math.min(milliseconds, LONGEST_DELAY));
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
