import { useEffect } from "preact/hooks";
import type { ServerSummary } from "../../protocol/types";
import { usePage } from "../page";

const ASK_EVERY = 3_000;

/** Asks on arrival and when `change` changes, and goes on asking while `waiting` holds. */
export function useServer(change?: unknown, waiting?: (summary: ServerSummary) => boolean) {
  const { server } = usePage();
  const summary = server.summary.value;
  useEffect(() => void server.refresh(), [change]);
  const again = Boolean(summary && waiting?.(summary));
  useEffect(() => {
    const timer = again ? setInterval(() => server.refresh(), ASK_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [again]);
  return summary;
}
