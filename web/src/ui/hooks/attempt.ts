import { useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import { asRequestError } from "../../net/api";
import { usePage } from "../page";

/** Runs one request at a time, and goes to the address that it gives or says why not. */
export function useAttempt() {
  const { notices, router } = usePage();
  const busy = useRef(false);
  return async (work: () => Promise<string | undefined>) => {
    if (busy.current) return;
    busy.current = true;
    try {
      const address = await work();
      if (address) router.go(address);
    } catch (error) {
      notices.notify({ text: explain(asRequestError(error)), mood: "trouble" });
    }
    busy.current = false;
  };
}
