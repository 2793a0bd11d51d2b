const MOST_REMEMBERED = 256;

/** Caches what `make` returns. Two arguments are the same if their JSON is. */
export function memoisedByJson<Argument, Made>(
  make: (argument: Argument) => Made,
): (argument: Argument) => Made {
  const known = new Map<string, Made>();
  return (argument) => {
    const key = JSON.stringify(argument);
    if (!known.has(key)) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(key, make(argument));
    }
    return known.get(key)!;
  };
}
