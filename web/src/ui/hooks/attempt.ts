import { useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import { asRequestError } from "../../net/host";
import { usePage } from "../page";

/** Runs one request at a time, and goes to the address that it gives or says why not. */
export function useAttempt() {
  const { notices, router } = usePage();
  const busy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    try {
      const address = await work();
      if (typeof address === "string") router.go(address);
    } catch (error) {
      notices.notify({ text: explain(asRequestError(error)), mood: "trouble" });
    }
    busy.current = false;
  };
}
