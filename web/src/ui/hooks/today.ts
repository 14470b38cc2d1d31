import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { today } from "../../state/progress/days";

/** It changes at midnight on a page that was left open. */
export function useToday(): string {
  const day = useSignal(today());
  useEffect(() => {
    const timer = setInterval(() => (day.value = today()), 5_000);
    return () => clearInterval(timer);
  }, []);
  return day.value;
}
