import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PlayerList } from "../../protocol/types";
import { Button, PlayerLink, useAttempt, usePage } from "../../ui";
import { words } from "./words";

export function ServerPlayers() {
  const [{ api }, { owner, seats }] = [usePage(), words.value];
  const [list, attempt] = [useSignal<PlayerList>({ players: [], more: false }), useAttempt()];
  const { players, more } = list.value;
  const askMore = () =>
    attempt(async () => {
      const next = await api.listEveryPlayer(players.length);
      const byId = new Map([...players, ...next.players].map((each) => [each.id, each]));
      list.value = { players: [...byId.values()], more: next.more };
    });
  useEffect(() => void askMore(), []);
  if (!players.length) return null;
  return (
    <section class="card" aria-label={seats.players}>
      <h2>{seats.players}</h2>
      <p class="soft">{owner.playersAbout}</p>
      <div class="pair">
        {players.map((player) => (
          <PlayerLink key={player.id} player={player} />
        ))}
      </div>
      {more && <Button class="quiet" label={owner.morePlayers} onClick={askMore} />}
    </section>
  );
}
