import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { playerName } from "../../i18n/words";
import { addressOf, type Route } from "../../net/address";
import { MAX_NAME, PAGES } from "../../protocol/constants";
import {
  Beside,
  Button,
  Character,
  HomeLink,
  LanguageChoice,
  MessageScreen,
  seatStyle,
  useArrival,
  useAttempt,
  usePage,
  useServer,
} from "../../ui";
import { LoadProgress } from "./ProgressFile";
import { words } from "./words";
import "./progress.css";

export function PlayersScreen({ secret }: Route) {
  return secret ? <Claim secret={secret} /> : <WhoIsPlaying next={PAGES.start} />;
}

/** With no `next`, it stands in for the screen that was asked for. */
export function WhoIsPlaying({ next }: { next?: string }) {
  const { players, router } = usePage();
  const { choosing, titles } = words.value;
  const [all, typed, attempt] = [players.all.value, useSignal(""), useAttempt()];
  const server = useServer();
  useArrival();
  useEffect(() => void players.refresh(), []);
  const choose = (id: string) => players.choose(id).then(() => next);
  const add = (event: Event) => {
    event.preventDefault();
    attempt(async () => choose((await players.add({ name: typed.value })).id));
  };
  return (
    <Beside class="tall sheet who">
      <header class="row spread">
        <h1>{titles.players}</h1>
        {next ? <HomeLink /> : <LanguageChoice bare />}
      </header>
      {all.length > 0 && (
        <div class="pair" data-first>
          {all.map((player) => (
            <Button
              key={player.id}
              class="who-is name"
              style={seatStyle(player)}
              aria-current={player.id === players.current.value?.id}
              onClick={() => attempt(() => choose(player.id))}
            >
              <Character look={player} mood="glad" />
              <bdi>{playerName(player)}</bdi>
            </Button>
          ))}
        </div>
      )}
      {players.hasRoom.value && (
        <form class="row" data-first onSubmit={add}>
          <input
            class="grow"
            aria-label={choosing.newName}
            placeholder={choosing.newName}
            maxLength={MAX_NAME}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
          <Button type="submit" class={all.length ? "" : "main"} label={choosing.add} />
        </form>
      )}
      <footer class="column">
        {server?.links && <p class="soft">{choosing.elsewhere}</p>}
        {!all.length && (
          <LoadProgress onLoaded={(player) => router.go(addressOf("player", { player }))} />
        )}
      </footer>
    </Beside>
  );
}

/** It takes a press, so that a chat's preview or another site cannot put a player here. */
function Claim({ secret }: { secret: string }) {
  const [{ api, players }, attempt] = [usePage(), useAttempt()];
  const { choosing } = words.value;
  const take = async () => {
    const { id } = await api.claimPlayer({ secret });
    await players.choose(id);
    return addressOf("player", { player: id });
  };
  return <MessageScreen text={choosing.claim} label={choosing.take} action={() => attempt(take)} />;
}
