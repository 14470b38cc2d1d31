import { useEffect } from "preact/hooks";
import { watchRemote } from "../../input/remote";
import { MAX_PLAYERS } from "../../protocol/constants";
import { ME } from "../../state/progress/players";
import { Beside, Button, HomeLink, useArrival, useNewTable, usePage } from "../../ui";
import { seatsFor } from "../settings/family";
import { CodeBox } from "./CodeBox";
import { useNewScreen } from "./TvMenu";
import { words } from "./words";

export function FriendsScreen() {
  const [{ api }, { start }] = [usePage(), words.value];
  const [openLobby, openScreen] = [useNewLobby(), useNewScreen()];
  useArrival();
  useEffect(watchRemote, []);
  return (
    <Beside class="message friends">
      <header class="row spread">
        <h1>{start.withFriends}</h1>
        <HomeLink />
      </header>
      <Button
        class="main big"
        data-first
        label={start.friends}
        about={api.reachable ? start.friendsAbout : start.passAbout}
        onClick={openLobby}
      />
      {api.reachable && (
        <Button class="warm big" label={start.tv} about={start.tvAbout} onClick={openScreen} />
      )}
      <CodeBox />
    </Beside>
  );
}

/** Makes a table with the seats and settings of the last time. */
export function useNewLobby() {
  const [{ players }, open] = [usePage(), useNewTable()];
  return () => {
    const family = players.progress.value?.family;
    const seats = seatsFor(family?.seats ?? [], players.all.value, players.current.value);
    const seated = seats.some((seat) => !seat.bot) || seats.length === MAX_PLAYERS;
    open({ ...family?.settings, seats: seated ? seats : [...seats, ME] });
  };
}
