// One phone beside a real tower.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { demandOf } from "../../i18n/moves";
import { blockName, explain, language, nameOf } from "../../i18n/words";
import { asRequestError } from "../../net/host";
import { listenTo } from "../../platform/events";
import { canSpeak, speak } from "../../platform/speech";
import { stayAwake } from "../../platform/wakeLock";
import type { Ruling } from "../../protocol/types";
import {
  BlockPicture,
  BlockPictures,
  Button,
  Checkbox,
  Countdown,
  PanelScreen,
  SureButton,
  useArrival,
  usePage,
} from "../../ui";
import { BlockPad } from "./BlockPad";
import { Evening } from "./evening";
import { RefereeForm } from "./RefereeForm";
import { words } from "./words";
import "./referee.css";

export function RefereeScreen() {
  const { api, notices, preferences } = usePage();
  const evening = useMemo(() => new Evening(preferences.evening, api.askReferee), []);
  const attempt = (change: Promise<void>) =>
    change.catch((error) => notices.complain(explain(error)));
  useEffect(() => listenTo(window, ["storage", "focus", "pageshow"], () => evening.refresh()), []);
  const ruling = evening.game?.ruling;
  return (
    <PanelScreen name="referee" title={words.value.referee.short}>
      {ruling ? (
        <Refereeing evening={evening} ruling={ruling} attempt={attempt} />
      ) : (
        <RefereeForm
          before={evening.state.value}
          onBegin={(setUp) => attempt(evening.begin(setUp))}
        />
      )}
    </PanelScreen>
  );
}

/** What has just happened, who is next, and what they must take. */
function callOf(evening: Evening, ruling: Ruling) {
  const { turn, news, result } = words.value;
  const { players } = evening;
  const last = evening.game?.entries.at(-1) ?? "";
  if (ruling.loser !== null) {
    const won = ruling.winner === null ? "" : result.won(nameOf(players, ruling.winner));
    const lost = result.lost(nameOf(players, ruling.loser));
    return { news: "", title: won || lost, text: won && lost, pictures: [] };
  }
  const told = [
    /^!?[RYGB]R$/.test(last) && news.reversed(ruling.clockwise),
    ruling.skipped !== null && news.skipped(nameOf(players, ruling.skipped)),
  ];
  const demand_dropped = last === "none";
  const asked = demandOf({ asked: ruling.asked, blocks: [], held: null, demand_dropped });
  return {
    news: told.filter(Boolean).join(" "),
    title: turn.of(nameOf(players, ruling.to_move)),
    ...asked,
  };
}

interface RefereeingProps {
  evening: Evening;
  ruling: Ruling;
  attempt(change: Promise<void>): void;
}

function Refereeing({ evening, ruling, attempt }: RefereeingProps) {
  const { notices, preferences, sound } = usePage();
  const { referee: text, seats, turn, result } = words.value;
  const { house_rules, timer, since, games } = evening.state.value;
  const objection = useSignal<{ block: string; text: string; under: Ruling } | null>(null);
  const objected = objection.value?.under === ruling ? objection.value : null;
  // The pad starts afresh at each press, without waiting for the ruling.
  const presses = useSignal(0);
  const [call, over] = [callOf(evening, ruling), ruling.loser !== null];
  const untouched = !evening.game?.entries.length && games.length === 1;
  const say = (said: string) => {
    notices.announce(said);
    if (preferences.aloud.peek()) speak(said, language.value);
  };
  useEffect(stayAwake, []);
  useEffect(() => {
    say([call.news, call.title.replace(/[^!]$/, "$&."), call.text].filter(Boolean).join(" "));
  }, [ruling, preferences.aloud.value]);
  useArrival(`${since} ${games.length} ${objected?.block} ${presses.value}`);

  const timeUp = () => {
    sound.cue("warning");
    say(text.timeUp);
  };
  const undo = () => {
    if (objected) objection.value = null;
    else attempt(evening.undo());
  };
  const enter = (entry: string) => {
    objection.value = null;
    presses.value++;
    attempt(
      evening.enter(entry).catch((error) => {
        const [{ code }, under] = [asRequestError(error), evening.game?.ruling];
        if (!under || (code !== "no_match" && code !== "action_in_draw_two")) throw error;
        const why = code === "no_match" ? text.noMatch(blockName(entry)) : explain(code);
        objection.value = { block: entry, text: `${why} ${callOf(evening, under).text}.`, under };
        sound.cue("no");
        say(objection.value.text);
      }),
    );
  };
  return (
    <>
      <section
        class={`card call ${over ? "over" : ""}`}
        aria-busy={evening.waiting.value.length > 0}
      >
        <p class="soft row spread">
          <span>{call.news || seats[ruling.clockwise ? "clockwise" : "anticlockwise"]}</span>
          {timer && !over && (
            <Countdown
              left={() => timer + (since - Date.now()) / 1000}
              say={(left) => (left ? turn.timer(left) : text.timeUp)}
              onOut={timeUp}
            />
          )}
        </p>
        <h2>{call.title}</h2>
        <p class="row demand">
          <span class="grow">{call.text}</span>
          <BlockPictures blocks={call.pictures} />
        </p>
      </section>
      {evening.dropped.value && (
        <p class="trap" role="alert">
          {text.dropped}
        </p>
      )}
      {objected ? (
        <section class="card objection">
          <p class="row">
            <BlockPicture block={objected.block} /> <strong>{objected.text}</strong>
          </p>
          <div class="pair">
            <Button
              class="main"
              data-first
              label={text.putBack}
              onClick={() => (objection.value = null)}
            />
            <Button label={text.overrule} onClick={() => enter(`!${objected.block}`)} />
          </div>
        </section>
      ) : over ? (
        <Button
          class="main big"
          data-first
          label={result.next}
          onClick={() => attempt(evening.nextGame())}
        />
      ) : (
        <BlockPad
          key={presses.value}
          naming={evening.naming}
          onBlock={enter}
          onColour={(colour) => enter(`=${colour}`)}
        />
      )}
      <div class="row thirds">
        <Button disabled={!objected && untouched} label={text.undo} onClick={undo} />
        <Button
          disabled={over || !ruling.asked.colour}
          label={house_rules.includes("mercy") ? text.noneSafe : text.none}
          onClick={() => enter("none")}
        />
        <Button disabled={over} label={text.fell} onClick={() => enter("fell")} />
      </div>
      <Score evening={evening} />
      <footer class="column">
        {canSpeak() && (
          <Checkbox
            label={text.aloud}
            checked={preferences.aloud.value}
            onChange={(on) => (preferences.aloud.value = on)}
          />
        )}
        <SureButton label={text.end} onClick={() => evening.end()} />
      </footer>
    </>
  );
}

function Score({ evening }: { evening: Evening }) {
  const { referee, seats } = words.value;
  const { players } = evening;
  return (
    <section class="card">
      <h2>{referee.score}</h2>
      <ol class="evening">
        {players.map((_, seat) => (
          <li key={seat} class="row spread name">
            <bdi>{nameOf(players, seat)}</bdi>
            <small>{seats.score(evening.score(seat).wins, evening.score(seat).topples)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
