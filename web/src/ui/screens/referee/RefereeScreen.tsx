// One phone beside a real tower.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { blockName, explain, nameOf, words } from "../../../i18n/words";
import { asRequestError } from "../../../net/host";
import { listenTo } from "../../../platform/events";
import { canSpeak, speak } from "../../../platform/speech";
import { stayAwake } from "../../../platform/wakeLock";
import { demandOf } from "../../../presenters/turnText";
import type { Ruling } from "../../../protocol/types";
import { Evening } from "../../../state/evening";
import { Checkbox, SureButton } from "../../components/controls";
import { PanelScreen } from "../../components/PanelScreen";
import { BlockPicture } from "../../components/pictures";
import { useArrival } from "../../hooks/focus";
import { usePage } from "../../page";
import { BlockPad } from "./BlockPad";
import { RefereeForm } from "./RefereeForm";

type Attempt = (change: Promise<void>) => void;

export function RefereeScreen() {
  const { api, notices, preferences } = usePage();
  const evening = useMemo(() => new Evening(preferences.evening, api.askReferee), []);
  const attempt: Attempt = (change) =>
    change.catch((error) =>
      notices.notify({ text: explain(asRequestError(error)), mood: "trouble" }),
    );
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
  const players = evening.state.value.names.map((name) => ({ name }));
  const last = evening.game?.entries.at(-1) ?? "";
  if (ruling.loser !== null) {
    const text = ruling.winner === null ? "" : result.won(nameOf(players, ruling.winner));
    return { news: "", title: result.lost(nameOf(players, ruling.loser)), text, pictures: [] };
  }
  const told = [
    /^!?[RYGB]R$/.test(last) && news.reversed(ruling.clockwise),
    ruling.skipped !== null && news.skipped(nameOf(players, ruling.skipped)),
  ];
  const asked = demandOf({
    asked: ruling.asked,
    blocks: [],
    held: null,
    demand_dropped: last === "none",
  });
  return {
    news: told.filter(Boolean).join(" "),
    title: turn.of(nameOf(players, ruling.to_move)),
    ...asked,
  };
}

function Refereeing({
  evening,
  ruling,
  attempt,
}: {
  evening: Evening;
  ruling: Ruling;
  attempt: Attempt;
}) {
  const { notices, preferences, sound } = usePage();
  const { referee: text, match, seats, tags } = words.value;
  const { house_rules, timer, since, games } = evening.state.value;
  const objection = useSignal<{ block: string; text: string; under: Ruling } | null>(null);
  const objected = objection.value?.under === ruling ? objection.value : null;
  // The pad starts afresh at each press, without waiting for the ruling.
  const presses = useSignal(0);
  const [call, entries, over] = [
    callOf(evening, ruling),
    evening.game?.entries ?? [],
    ruling.loser !== null,
  ];
  const say = (said: string) => {
    notices.announce(said);
    if (preferences.aloud.peek()) speak(said, tags[0] ?? "en");
  };
  useEffect(stayAwake, []);
  useEffect(() => {
    say([call.news, call.title.replace(/[^!]$/, "$&."), call.text].filter(Boolean).join(" "));
  }, [ruling, preferences.aloud.value]);
  useArrival(`${since} ${games.length} ${objected?.block} ${presses.value}`);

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
            <Clock
              until={since + 1000 * timer}
              onOut={() => {
                sound.cue("warning");
                say(text.timeUp);
              }}
            />
          )}
        </p>
        <h2>{call.title}</h2>
        <p class="row demand">
          <span class="grow">{call.text}</span>
          {call.pictures.map((block) => (
            <BlockPicture key={block} block={block} />
          ))}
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
            <button type="button" class="main" data-first onClick={() => (objection.value = null)}>
              {text.putBack}
            </button>
            <button type="button" onClick={() => enter(`!${objected.block}`)}>
              {text.overrule}
            </button>
          </div>
        </section>
      ) : over ? (
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => attempt(evening.nextGame())}
        >
          {match.next}
        </button>
      ) : (
        <BlockPad
          key={presses.value}
          naming={evening.naming}
          onBlock={enter}
          onColour={(colour) => enter(`=${colour}`)}
        />
      )}
      <div class="row thirds">
        <button
          type="button"
          disabled={!objected && !entries.length && games.length === 1}
          onClick={undo}
        >
          {text.undo}
        </button>
        <button type="button" disabled={over || !ruling.asked.colour} onClick={() => enter("none")}>
          {house_rules.includes("mercy") ? text.noneSafe : text.none}
        </button>
        <button type="button" disabled={over} onClick={() => enter("fell")}>
          {text.fell}
        </button>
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

function Clock({ until, onOut }: { until: number; onOut(): void }) {
  const { turn, referee } = words.value;
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((until - Math.max(now.value, Date.now())) / 1000));
  useEffect(() => void (left || onOut()), [left === 0]);
  return (
    <span class={`clock ${left <= 5 ? "urgent" : ""}`} role="timer">
      {left ? turn.timer(left) : referee.timeUp}
    </span>
  );
}

function Score({ evening }: { evening: Evening }) {
  const { referee, seats } = words.value;
  const players = evening.state.value.names.map((name) => ({ name }));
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
