// The ways onto the big screen. A TV comes here by a short address.

import { useEffect } from "preact/hooks";
import { watchRemote } from "../../input/remote";
import { addressOf } from "../../net/address";
import {
  Beside,
  Button,
  LanguageChoice,
  Link,
  useArrival,
  useAttempt,
  useBigScreen,
  usePage,
  useProgress,
} from "../../ui";
import { CodeBox } from "./CodeBox";
import { words } from "./words";

/** In ms. */
const ONE_NIGHT = 12 * 3_600_000;

export function TvMenu() {
  const { tv } = words.value;
  useBigScreen();
  useEffect(watchRemote, []);
  useArrival();
  return (
    <Beside class="tv-menu">
      <h1>{tv.title}</h1>
      <BackToScreen />
      <Button class="main big" data-first label={tv.open} onClick={useNewScreen()} />
      <CodeBox screen />
      <LanguageChoice bare />
    </Beside>
  );
}

/** It has the focus, so Enter undoes a slip of the remote's Back. */
export function BackToScreen() {
  const { code, seen = 0 } = usePage().preferences.screen.get();
  if (!code || Date.now() - seen > ONE_NIGHT) return null;
  return (
    <div class="column" data-first>
      <Link to={addressOf("screen", { code })} label={words.value.tv.back(code)} />
    </div>
  );
}

/** Makes a table as on the last night, and shows it. */
export function useNewScreen() {
  const [{ api, players, preferences }, attempt] = [usePage(), useAttempt()];
  useProgress();
  return () =>
    attempt(async () => {
      // The settings that the phones choose are kept for whoever opened the screen.
      await players.ensure();
      const settings = players.progress.value?.family?.settings;
      const gentle = preferences.gentle.get().split("\n");
      return addressOf("screen", await api.makeTable({ ...settings, first: 0, seats: [], gentle }));
    });
}
