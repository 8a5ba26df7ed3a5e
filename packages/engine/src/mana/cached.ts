/** For what follows from a part of a card alone, which never changes. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

/** The same for what follows from two parts. `rest` may help to work it out, but must not bear on it. */
export function cachedByPair<First extends object, Second extends object, Rest extends unknown[], Value>(
  compute: (first: First, second: Second, ...rest: Rest) => Value,
): typeof compute {
  const knownFor = cached((_: First) => new WeakMap<Second, Value>());
  return (first, second, ...rest) => {
    const known = knownFor(first);
    let value = known.get(second);
    if (value === undefined) {
      value = compute(first, second, ...rest);
      known.set(second, value);
    }
    return value;
  };
}
