// One press to a game: the one under way, a first-timer's lesson, or else the usual one.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { addressOf } from "../../net/address";
import { Button, Icon, type Page, useAttempt, useNewTable, usePage } from "../../ui";
import { nextLesson } from "../trials/nextLesson";
import { gameUnderWay, usualGame } from "./nextGame";
import { words } from "./words";

async function findUnderWay({ api, players }: Page): Promise<string | null> {
  // A host that is still starting has not named its players.
  await players.refresh();
  const player = players.current.peek();
  return player && gameUnderWay(await api.tablesOf(player.id, 0));
}

export function PlayButton() {
  const page = usePage();
  const { start } = words.value;
  const [underWay, attempt, open] = [useSignal(false), useAttempt(), useNewTable()];
  useEffect(() => {
    // It only words the second line. A press asks again, and tells of a failure.
    findUnderWay(page).then(
      (code) => (underWay.value = code !== null),
      () => {},
    );
  }, []);
  const learning = nextLesson(page) !== null;
  const play = async () => {
    const code = await findUnderWay(page);
    if (code) return addressOf("table", { code });
    if (page.players.undecided.peek()) return;
    return nextLesson(page) ?? open(usualGame(page.players.progress.peek()));
  };
  return (
    <Button class="main play-now" data-first onClick={() => attempt(play)}>
      <Icon name="play" />
      <span>
        {start.play}{" "}
        <small>{underWay.value ? start.goOn : learning ? start.learn : start.usual}</small>
      </span>
    </Button>
  );
}
