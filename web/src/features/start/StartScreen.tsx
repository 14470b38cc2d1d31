import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { playerName } from "../../i18n/words";
import { watchRemote } from "../../input/remote";
import { addressOf } from "../../net/address";
import { PAGES } from "../../protocol/constants";
import {
  Beside,
  Button,
  Character,
  Dialog,
  Icon,
  IconButton,
  Link,
  Logo,
  useArrival,
  usePage,
  useProgress,
  useServer,
} from "../../ui";
import { useDailyNote } from "../daily/DailyScore";
import { KeepOffer } from "../device/Keeping";
import { DeviceSettings } from "../settings/DeviceSettings";
import { useNewLobby } from "./FriendsScreen";
import { PlayButton } from "./PlayButton";
import { BackToScreen } from "./TvMenu";
import { words } from "./words";
import "./StartScreen.css";

export function StartScreen() {
  const { api } = usePage();
  const { start } = words.value;
  const server = useServer(null, ({ full }) => full);
  const [showSettings, openLobby] = [useSignal(false), useNewLobby()];
  useArrival();
  useEffect(watchRemote, []);
  const friends = {
    class: "button friends",
    label: start.withFriends,
    children: <Icon name="friends" />,
  };
  return (
    <Beside class="start">
      <header>
        <Logo />
        <p class="tagline">{start.tagline}</p>
        <div role="status">{server?.full && <p class="trap">{start.full}</p>}</div>
      </header>
      <BackToScreen />
      <PlayButton />
      <div class="ways">
        {/* With no server there is only one way to play with friends. */}
        {api.reachable ? (
          <Link to={PAGES.friends} {...friends} />
        ) : (
          <Button onClick={openLobby} {...friends} />
        )}
        <Link to={PAGES.daily} class="button today" label={start.today} about={useDailyNote()}>
          <Icon name="sun" />
        </Link>
        <Link to={PAGES.more} label={start.more}>
          <Icon name="more" />
        </Link>
      </div>
      <KeepOffer />
      <footer class="row spread">
        <Face />
        <IconButton
          icon="settings"
          label={start.settings}
          onClick={() => (showSettings.value = true)}
        />
      </footer>
      {showSettings.value && (
        <Dialog title={start.settings} onClose={() => (showSettings.value = false)}>
          <DeviceSettings />
        </Dialog>
      )}
    </Beside>
  );
}

function Face() {
  const [player, { start, myPage }] = [useProgress()?.player, words.value];
  if (!player) return <Link to={PAGES.players} class="button quiet" label={start.known} />;
  return (
    <Link to={addressOf("player", { player: player.id })} class="button player-link">
      <Character look={player} />
      <bdi class="name">{playerName(player)}</bdi> <span class="unseen">{myPage}</span>
    </Link>
  );
}
