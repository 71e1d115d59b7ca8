import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` brings, loaded again whenever `inputs` change. Null until the first has come. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): T | null {
  const [loaded, setLoaded] = useState<T | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded(() => value));
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
