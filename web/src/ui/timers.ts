import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { today } from "../state/progress/days";

/** With `ms` false, it waits. */
export function useEvery(ms: number | false, action: () => void): void {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    const timer = ms ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms]);
}

/** For what changes with no signal, such as the day on a page that was left open. */
export function usePolled<T>(ms: number, read: () => T): T {
  const last = useSignal(read());
  useEvery(ms, () => (last.value = read()));
  last.value;
  return read();
}

export const useToday = (): string => usePolled(5_000, today);
