import { useSignal } from "@preact/signals";
import { CHARACTERS, LADDER, SEAT_COLOURS } from "../../protocol/constants";
import { playsGently } from "../../state/progress/bests";
import { ME } from "../../state/progress/players";
import {
  Button,
  Character,
  Checkbox,
  PanelScreen,
  PlayingAs,
  useNewTable,
  useProgress,
} from "../../ui";
import { words } from "./words";
import "./LadderScreen.css";

export const lookOf = (rung: number) => ({
  bot: LADDER[rung] ?? null,
  character: CHARACTERS[rung] ?? "fox",
  colour: SEAT_COLOURS[rung + 1] ?? "sky",
});

export function LadderScreen() {
  const progress = useProgress();
  const { beaten = [], beaten_gently: gently = [] } = progress ?? {};
  const chosen = useSignal<boolean | null>(null);
  const gentle = chosen.value ?? playsGently(progress);
  const { ladder, titles, seats } = words.value;
  const open = useNewTable();
  const next = LADDER.find((bot) => !beaten.includes(bot));
  return (
    <PanelScreen name="ladder" title={titles.ladder}>
      <p class="soft">
        {ladder.tally(LADDER.filter((bot) => beaten.includes(bot)).length, LADDER.length)}
      </p>
      <Checkbox
        label={ladder.gentle}
        about={ladder.gentleAbout}
        checked={gentle}
        onChange={(on) => (chosen.value = on)}
      />
      <ol class="column">
        {LADDER.map((bot, rung) => (
          <li key={bot}>
            <Button
              class={`rung ${bot === next ? "main" : ""}`}
              data-first={bot === next || undefined}
              onClick={() => open({ start: true, seats: [{ ...ME, gentle }, { bot }] })}
            >
              <b>{rung + 1}</b>
              <Character
                look={lookOf(rung)}
                mood={beaten.includes(bot) ? "sad" : rung > 4 ? "smug" : "calm"}
              />
              <span class="grow">
                {seats.levels[bot]} <small>{ladder.about[bot]}</small>
              </span>
              {beaten.includes(bot) && (
                <small class="beaten">{gently.includes(bot) ? ladder.gently : ladder.beaten}</small>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <PlayingAs />
    </PanelScreen>
  );
}
