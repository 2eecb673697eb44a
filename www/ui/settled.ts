import { useEffect, useState } from "preact/hooks";

/** In milliseconds. */
const PAUSE = 150;

/**
 * The latest result of slow work on `input`, such as packing a scene. The work begins at once, and again whenever
 * the input has changed and then paused, so that a drag or typing does not repeat it in every frame.
 */
export function useSettled<Input, Result>(input: Input, work: (input: Input) => Promise<Result>): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => void work(input).then((done) => isWanted && setResult(done)), result ? PAUSE : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [input]);
  return result;
}
