import { words } from "../../../i18n/words";
import { CHARACTERS, LADDER, SEAT_COLOURS } from "../../../protocol/constants";
import { Character } from "../../components/Character";
import { PanelScreen } from "../../components/PanelScreen";
import { ProgressFile } from "../../components/ProgressFile";
import { useNewTable } from "../../hooks/newTable";
import { usePage } from "../../page";

export function LadderScreen() {
  const { progress } = usePage();
  const { ladder, lobby } = words.value;
  const { me, open } = useNewTable();
  const next = LADDER.find((bot) => !progress.wins(bot));
  return (
    <PanelScreen name="ladder" title={ladder.title}>
      <p class="soft">
        {ladder.tally(LADDER.filter((bot) => progress.wins(bot)).length, LADDER.length)}
      </p>
      <ol class="column">
        {LADDER.map((bot, rung) => (
          <li key={bot}>
            <button
              type="button"
              class={`rung ${bot === next ? "main" : ""}`}
              data-first={bot === next || undefined}
              onClick={() => open({ start: true, seats: [me, { bot }] })}
            >
              <b>{rung + 1}</b>
              <Character
                look={{
                  bot,
                  character: CHARACTERS[rung] ?? "fox",
                  colour: SEAT_COLOURS[rung + 1] ?? "sky",
                }}
                mood={progress.wins(bot) ? "sad" : rung > 4 ? "smug" : "calm"}
              />
              <span class="grow">
                {lobby.levels[bot]} <small>{ladder.about[bot]}</small>
              </span>
              {progress.wins(bot) > 0 && <small class="beaten">{ladder.beaten}</small>}
            </button>
          </li>
        ))}
      </ol>
      <ProgressFile />
    </PanelScreen>
  );
}
