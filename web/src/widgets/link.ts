/** A link that a page shows. It may have to come from the host. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type LinkParameters, linkTo } from "../platform/links.ts";

/** Null until it has come, and if there is none. */
export function useLink(parameters: LinkParameters): string | null {
  const about = JSON.stringify(parameters);
  const [links, setLinks] = useState<Record<string, string | null>>({});
  useLayoutEffect(() => {
    void linkTo(parameters).then((link) => setLinks((known) => ({ ...known, [about]: link })));
  }, [about]);
  return links[about] ?? null;
}
