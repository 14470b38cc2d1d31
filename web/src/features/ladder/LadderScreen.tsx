import { CHARACTERS, LADDER, SEAT_COLOURS } from "../../protocol/constants";
import { Button, Character, PanelScreen, useNewTable, usePage } from "../../ui";
import { ProgressFile } from "../progress/ProgressFile";
import { words } from "./words";
import "./LadderScreen.css";

const lookOf = (rung: number) => ({
  bot: LADDER[rung] ?? null,
  character: CHARACTERS[rung] ?? "fox",
  colour: SEAT_COLOURS[rung + 1] ?? "sky",
});

export function LadderScreen() {
  const { progress } = usePage();
  const { ladder, titles, seats } = words.value;
  const { me, open } = useNewTable();
  const next = LADDER.find((bot) => !progress.wins(bot));
  return (
    <PanelScreen name="ladder" title={titles.ladder}>
      <p class="soft">
        {ladder.tally(LADDER.filter((bot) => progress.wins(bot)).length, LADDER.length)}
      </p>
      <ol class="column">
        {LADDER.map((bot, rung) => (
          <li key={bot}>
            <Button
              class={`rung ${bot === next ? "main" : ""}`}
              data-first={bot === next || undefined}
              onClick={() => open({ start: true, seats: [me, { bot }] })}
            >
              <b>{rung + 1}</b>
              <Character
                look={lookOf(rung)}
                mood={progress.wins(bot) ? "sad" : rung > 4 ? "smug" : "calm"}
              />
              <span class="grow">
                {seats.levels[bot]} <small>{ladder.about[bot]}</small>
              </span>
              {progress.wins(bot) > 0 && <small class="beaten">{ladder.beaten}</small>}
            </Button>
          </li>
        ))}
      </ol>
      <ProgressFile />
    </PanelScreen>
  );
}
