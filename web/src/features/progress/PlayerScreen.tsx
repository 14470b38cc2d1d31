import { useSignal } from "@preact/signals";
import { explain, playerName } from "../../i18n/words";
import type { Route } from "../../net/address";
import { MAX_NAME, PAGES } from "../../protocol/constants";
import type { PlayerChange, Progress } from "../../protocol/types";
import { today } from "../../state/progress/days";
import {
  Button,
  Character,
  NoAnswer,
  PanelScreen,
  seatStyle,
  useAnswer,
  useAttempt,
  usePage,
  useServer,
} from "../../ui";
import { LookDialog } from "../lobby/LookDialog";
import { Devices } from "./Devices";
import { Earned } from "./Earned";
import { LoadProgress, SaveProgress } from "./ProgressFile";
import { words } from "./words";
import "./progress.css";

export function PlayerScreen({ player = "" }: Route) {
  const { api } = usePage();
  const { answer, ...asking } = useAnswer(() => api.progressOf(player, today()));
  return answer ? <PlayerPage first={answer} /> : <NoAnswer {...asking} />;
}

function PlayerPage({ first }: { first: Progress }) {
  const { api, notices, players } = usePage();
  const { profile: text } = words.value;
  const [progress, dressing, attempt] = [useSignal(first), useSignal(false), useAttempt()];
  const [{ player }, draft, server] = [progress.value, useSignal<string | null>(null), useServer()];
  const [{ id }, name] = [player, playerName(player)];
  const reload = async () => {
    progress.value = await api.progressOf(id, today());
    await players.refresh();
  };
  const change = (wanted: PlayerChange) =>
    players.change(id, wanted).then(
      (changed) => (progress.value = changed),
      (error) => notices.complain(explain(error)),
    );
  const rename = async (typed: string) => {
    await change({ name: typed });
    if (draft.value === typed) draft.value = null;
  };
  const play = () => players.choose(id).then(() => PAGES.start);
  const remove = async () => {
    const question = { title: text.deleteTitle(name), text: text.deleteAbout, yes: text.delete };
    if (!(await notices.confirm(question))) return;
    await api.deletePlayer(id);
    const held = players.holds(id);
    await players.refresh();
    return held ? PAGES.start : PAGES.owner;
  };
  return (
    <PanelScreen name="profile" title={name}>
      <section class="card row" style={seatStyle(player)}>
        <Button class="portrait" aria-label={text.dress} onClick={() => (dressing.value = true)}>
          <Character look={player} mood="glad" />
        </Button>
        <div class="column grow">
          <input
            aria-label={text.name}
            placeholder={text.name}
            maxLength={MAX_NAME}
            value={draft.value ?? player.name}
            onInput={(event) => (draft.value = event.currentTarget.value)}
            onChange={(event) => rename(event.currentTarget.value)}
          />
          {players.holds(id) && (
            <Button class="main" data-first label={text.play} onClick={() => attempt(play)} />
          )}
        </div>
      </section>
      {dressing.value && (
        <LookDialog look={player} onChange={change} onClose={() => (dressing.value = false)} />
      )}
      {/* For the owner, giving the player back comes first. */}
      {server?.links && !players.holds(id) && (
        <Devices progress={progress.value} onChange={reload} />
      )}
      <Earned progress={progress.value} />
      {server?.links && players.holds(id) && (
        <Devices progress={progress.value} onChange={reload} />
      )}
      <footer class="column">
        <div class="pair">
          <SaveProgress id={id} />
          <LoadProgress id={id} onLoaded={reload} />
        </div>
        <Button class="quiet" label={text.deleteThis} onClick={() => attempt(remove)} />
      </footer>
    </PanelScreen>
  );
}
