// A trial by its own address. A player keeps one table for all of their attempts.

import { useEffect, useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import { addressOf, type Route } from "../../net/address";
import { asRequestError, RequestError } from "../../net/host";
import type { AtTable } from "../../state/session";
import { MessageScreen, NoAnswer, type Page, useAnswer, usePage, WaitingScreen } from "../../ui";
import { PlayScreen } from "../play/PlayScreen";
import { TableScreen } from "./TableScreen";

export function TrialScreen({ name = "" }: Route) {
  const page = usePage();
  const { answer, ...asking } = useAnswer(() => tableFor(page, name.toLowerCase()));
  if (asking.refusal?.code === "no_such_trial")
    return <MessageScreen text={explain(asking.refusal)} />;
  if (!answer) return <NoAnswer {...asking} />;
  return (
    <TableScreen page="table" code={answer}>
      {(at) => <AtTrial {...at} wanted={name.toLowerCase()} />}
    </TableScreen>
  );
}

async function tableFor({ api, players, preferences, visits }: Page, trial: string) {
  const [{ chapters }, player] = await Promise.all([api.listTrials(), players.ensure()]);
  if (!chapters.some(({ trials }) => trials.some(({ id }) => id === trial)))
    throw new RequestError("no_such_trial");
  const known = preferences.trialTables.get()[player?.id ?? "guest"];
  if (known && visits.tokenFor(known)) {
    const table = await api.describeTable(known).catch((error) => {
      if (!["no_such_table", "damaged_table"].includes(asRequestError(error).code)) throw error;
    });
    if (table?.settings.trial && !table.players[0]?.bot) return known;
  }
  const { code } = await api.makeTable({ trial, seats: [{ player: player?.id }] });
  preferences.trialTables.set({ ...preferences.trialTables.get(), [player?.id ?? "guest"]: code });
  return code;
}

/** The table may be at another trial, or at the end of this one. After that the address follows it. */
function AtTrial({ session, room, wanted }: AtTable & { wanted: string }) {
  const { players, router } = usePage();
  const at = room.game?.trial;
  const stale = useRef(at?.trial.id !== wanted || at.attempt.verdict ? room.round : null);
  const waiting = stale.current === room.round && session.mySeats.value.includes(0);
  const open = session.transport.state.value === "open";
  useEffect(() => {
    const player = players.current.peek()?.id;
    // For a hat or a room that has been chosen since.
    if (open && player) session.send({ type: "edit", seat: 0, player }, true);
    if (open && waiting) session.send({ type: "rematch", trial: wanted });
  }, [open]);
  useEffect(() => {
    if (at && !waiting) router.rename(addressOf("trial", { name: at.trial.id }));
  }, [at?.trial.id, waiting]);
  if (waiting || !room.game) return <WaitingScreen />;
  return <PlayScreen session={session} room={room} game={room.game} />;
}
