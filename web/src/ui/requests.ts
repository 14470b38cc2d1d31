// Hooks for what a screen asks of the host.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "../i18n/words";
import { addressOf } from "../net/address";
import { asRequestError, type RequestError } from "../net/host";
import type { ServerSummary, TableOptions } from "../protocol/types";
import { ME } from "../state/progress/players";
import { usePage } from "./page";
import { useEvery, useToday } from "./timers";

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

/** Runs one request at a time, and goes to the address that it gives or says why not. */
export function useAttempt() {
  const { notices, players, router } = usePage();
  const busy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    try {
      const address = await work();
      if (typeof address === "string") router.go(address);
    } catch (error) {
      notices.complain(explain(error));
      if (asRequestError(error).code === "no_such_player") players.refresh();
    }
    busy.current = false;
  };
}

/** `open` makes a table and goes to it. Unless told otherwise, `ME` has its only seat. */
export function useNewTable() {
  const [{ api, players }, attempt] = [usePage(), useAttempt()];
  return ({ seats, ...options }: TableOptions) =>
    attempt(async () => {
      const player = (await players.ensure())?.id;
      // The press came before a host that was starting had named its players.
      if (players.undecided.value) return;
      const table = await api.makeTable({
        ...options,
        seats: (seats ?? [ME]).map((seat) =>
          seat.player === ME.player ? { ...seat, player } : seat,
        ),
        utc_offset: -new Date().getTimezoneOffset(),
      });
      return addressOf("table", table);
    });
}

/** The progress of whoever is playing. It is asked for again on arrival, and on a new day. */
export function useProgress() {
  const [{ players }, today] = [usePage(), useToday()];
  useEffect(() => void players.refresh(), [today]);
  return players.progress.value;
}

export const ASK_EVERY = 3_000;

/** Asks on arrival and when `change` changes, and goes on asking while `waiting` holds. */
export function useServer(change?: unknown, waiting?: (summary: ServerSummary) => boolean) {
  const { server } = usePage();
  const summary = server.summary.value;
  useEffect(() => void server.refresh(), [change]);
  useEvery(Boolean(summary && waiting?.(summary)) && ASK_EVERY, () => server.refresh());
  return summary;
}
