import { useRef } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { HOUSE_RULES } from "../../../../protocol/constants";
import type { Settings } from "../../../../protocol/types";
import { Checkbox, Dropdown } from "../../../components/controls";
import type { AtTable } from "./props";

/** Mercy comes first, next to the preset that sets it. */
const RULES_IN_ORDER = [...new Set(["mercy", ...HOUSE_RULES] as const)];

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
        <Checkbox
          key={physics}
          group="way"
          label={physics ? lobby.physics : lobby.steady}
          about={physics ? lobby.physicsAbout : lobby.steadyAbout}
          disabled={disabled}
          checked={settings.physics === physics}
          onChange={() => change(() => ({ physics }))}
        />
      ))}
      <Dropdown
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
      {RULES_IN_ORDER.map((rule) => (
        <Checkbox
          key={rule}
          label={houseRules[rule][0] ?? ""}
          about={houseRules[rule][1]}
          disabled={disabled}
          checked={settings.house_rules.includes(rule)}
          onChange={(on) =>
            change(({ house_rules }) => ({
              house_rules: RULES_IN_ORDER.filter((each) =>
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
      <Dropdown
        label={lobby.timer}
        disabled={disabled}
        value={settings.timer}
        options={timers.map((timer) => [timer, timer ? lobby.seconds(timer) : lobby.noTimer])}
        onChange={(timer) => change(() => ({ timer }))}
      />
      <Checkbox
        label={lobby.hints}
        disabled={disabled}
        checked={settings.hints}
        onChange={(hints) => change(() => ({ hints }))}
      />
    </>
  );
}
