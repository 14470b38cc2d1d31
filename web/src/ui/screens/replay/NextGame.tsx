import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../../i18n/words";
import { addressOf } from "../../../net/address";
import { asRequestError } from "../../../net/host";
import type { TableSummary } from "../../../protocol/types";
import { Link } from "../../components/Link";
import { usePage } from "../../page";

const ASK_EVERY = 3_000;

function playsOnAfter({ stage, games }: TableSummary, round: number): boolean {
  const last = games.at(-1);
  return stage === "build" || (stage === "play" && last?.loser === null && last.round > round);
}

/** Calls a player back from a replay. It asks, since a socket would take their other tab's seat. */
export function NextGame({ code, round }: { code: string; round: number }) {
  const { api, sound, visits } = usePage();
  const { replay } = words.value;
  const started = useSignal(false);
  const call = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!visits.all()[code]) return;
    let asking = false;
    const timer = setInterval(async () => {
      if (document.hidden || asking) return;
      asking = true;
      try {
        started.value = playsOnAfter(await api.describeTable(code), round);
      } catch (error) {
        if (asRequestError(error).code === "no_such_table") clearInterval(timer);
      }
      asking = false;
    }, ASK_EVERY);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!started.value) return;
    sound.cue("turn");
    call.current?.querySelector("a")?.focus();
  }, [started.value]);
  return (
    <div role="alert" ref={call}>
      {started.value && (
        <div class="card row next-game">
          <strong class="grow">{replay.nextGame}</strong>
          <Link to={addressOf("table", { code })} class="button main">
            {replay.toTable}
          </Link>
        </div>
      )}
    </div>
  );
}
