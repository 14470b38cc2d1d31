import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRequestError, type RequestError } from "../../net/host";

/** Asks once when the component arrives, and again on `retry`. */
export function useAnswer<T>(ask: () => Promise<T>) {
  const [answer, refusal] = [useSignal<T | null>(null), useSignal<RequestError | null>(null)];
  const retry = () => {
    refusal.value = null;
    ask().then(
      (given) => (answer.value = given),
      (error) => (refusal.value = asRequestError(error)),
    );
  };
  useEffect(retry, []);
  return { answer: answer.value, refusal: refusal.value, retry };
}
