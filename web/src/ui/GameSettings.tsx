import { useRef } from "preact/hooks";
import { nameOf, words } from "../i18n/words";
import type { Settings } from "../net/protocol";
import { Choice, Tick } from "./controls";
import type { AtTable } from "./Lobby";

const HOUSE_RULES = ["mercy", "symbols", "reverse-skips", "paid-number"] as const;

/** On a slow link, a second change builds on the first before the server has echoed it. */
function useSettings({ session, room }: AtTable) {
  const asked = useRef({ over: room, settings: room.settings });
  const latest = () => (asked.current.over === room ? asked.current.settings : room.settings);
  const change = (changes: (settings: Settings) => Partial<Settings>) => {
    const settings = { ...latest(), ...changes(latest()) };
    if (session.send({ type: "configure", settings }) !== null)
      asked.current = { over: room, settings };
  };
  return { settings: room.settings, change, disabled: !session.isHost.value };
}

export function GameSettings({ session, room }: AtTable) {
  const { lobby, houseRules } = words.value;
  const { settings, change, disabled } = useSettings({ session, room });
  const preset = (label: string, house_rules: Settings["house_rules"]) => (
    <button
      type="button"
      disabled={disabled}
      aria-pressed={String(settings.house_rules) === String(house_rules)}
      onClick={() => change(() => ({ house_rules }))}
    >
      {label}
    </button>
  );
  return (
    <section class="card" aria-label={lobby.game}>
      <h2>{lobby.game}</h2>
      {[true, false].map((physics) => (
        <Tick
          key={physics}
          group="way"
          label={physics ? lobby.physics : lobby.steady}
          about={physics ? lobby.physicsAbout : lobby.steadyAbout}
          disabled={disabled}
          checked={settings.physics === physics}
          onChange={() => change(() => ({ physics }))}
        />
      ))}
      <Choice
        label={lobby.first}
        disabled={disabled}
        value={settings.first}
        options={[
          ...room.seats.map((_, seat): [number, string] => [seat, nameOf(room.seats, seat)]),
          [null, lobby.byLot],
        ]}
        onChange={(first) => change(() => ({ first }))}
      />
      <TimerAndHints session={session} room={room} />
      <div class="row spread">
        <h3>{lobby.houseRules}</h3>
        <div class="row presets">
          {preset(lobby.classic, [])}
          {preset(lobby.family, ["mercy"])}
        </div>
      </div>
      {HOUSE_RULES.map((rule) => (
        <Tick
          key={rule}
          label={houseRules[rule][0] ?? ""}
          about={houseRules[rule][1]}
          disabled={disabled}
          checked={settings.house_rules.includes(rule)}
          onChange={(on) =>
            change(({ house_rules }) => ({
              house_rules: HOUSE_RULES.filter((each) =>
                each === rule ? on : house_rules.includes(each),
              ),
            }))
          }
        />
      ))}
    </section>
  );
}

/** The two settings that may change during a game. */
export function TimerAndHints(table: AtTable) {
  const { lobby } = words.value;
  const { settings, change, disabled } = useSettings(table);
  const timers = [...new Set([null, 15, 30, 60, 120, settings.timer])];
  return (
    <>
      <Choice
        label={lobby.timer}
        disabled={disabled}
        value={settings.timer}
        options={timers.map((timer) => [timer, timer ? lobby.seconds(timer) : lobby.noTimer])}
        onChange={(timer) => change(() => ({ timer }))}
      />
      <Tick
        label={lobby.hints}
        disabled={disabled}
        checked={settings.hints}
        onChange={(hints) => change(() => ({ hints }))}
      />
    </>
  );
}
