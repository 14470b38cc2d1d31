import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { addressOf } from "../../net/address";
import { asRequestError, RequestError } from "../../net/host";
import type { TableSummary } from "../../protocol/types";
import { ASK_EVERY, Link, useEvery, usePage } from "../../ui";
import { words } from "./words";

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
  const [gone, asking] = [useSignal(!visits.tokenFor(code)), useRef(false)];
  useEvery(!gone.value && ASK_EVERY, async () => {
    if (document.hidden || asking.current) return;
    asking.current = true;
    const answer = await api.describeTable(code).catch(asRequestError);
    asking.current = false;
    if (answer instanceof RequestError) gone.value = answer.code === "no_such_table";
    else started.value = playsOnAfter(answer, round);
  });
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
          <Link to={addressOf("table", { code })} class="button main" label={replay.toTable} />
        </div>
      )}
    </div>
  );
}
