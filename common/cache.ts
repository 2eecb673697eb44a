/** Results that are kept, so that they are not worked out again. */

/** Keeps the result for each object, for as long as that lives. */
export function cached<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}

/** Keeps the result for the latest inputs. */
export function keepingLatest<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let latest: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!latest?.inputs.every((input, at) => input === inputs[at])) latest = { inputs, result: work(...inputs) };
    return latest.result;
  };
}
