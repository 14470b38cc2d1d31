import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { MAX_GAMES, PAGES, PARTY_TOWER_FROM } from "../../../../protocol/constants";
import type { RoomView, Settings } from "../../../../protocol/types";
import { nameOfSet } from "../../../../state/blockSets";
import { familyAt, familyWith, packFamily } from "../../../../state/family";
import { PRESETS, type Preset, presetOf } from "../../../../state/match";
import { Checkbox, Dropdown } from "../../../components/controls";
import { HouseRuleChoices } from "../../../components/HouseRuleChoices";
import { BlockPicture } from "../../../components/pictures";
import { Phones } from "../../../owner/Phones";
import { usePage } from "../../../page";
import { BlockSetChoice } from "./BlockSetChoice";
import { CopyLink } from "./Invite";
import type { AtTable } from "./props";

/** On a slow link, a second change builds on the first before the server has echoed it. */
function useSettings({ session, room }: AtTable) {
  const { family } = usePage().preferences;
  const asked = useRef({ over: room, settings: room.settings });
  const latest = () => (asked.current.over === room ? asked.current.settings : room.settings);
  const change = (changes: (settings: Settings) => Partial<Settings>) => {
    const chosen = changes(latest());
    const settings = { ...latest(), ...chosen };
    if (session.send({ type: "configure", settings }) === null) return;
    asked.current = { over: room, settings };
    if (!room.game) family.set(familyWith(family.get(), room, chosen));
  };
  return { settings: room.settings, change, disabled: !session.isHost.value };
}

const PRESET_BLOCKS = { classic: ["R3", "B3"], party: ["GR", "W"], together: ["Y1", "G2"] };

export function GameSettings({ session, room }: AtTable) {
  const { lobby, presets, sets } = words.value;
  const { settings, change, disabled } = useSettings({ session, room });
  const party = settings.games > 1 && settings.house_rules.includes("mercy");
  const partyTower =
    party && room.seats.length >= PARTY_TOWER_FROM && nameOfSet(settings.blocks) === "standard";
  return (
    <section class="column" aria-label={lobby.game}>
      <div class="presets">
        {(Object.keys(PRESETS) as Preset[]).map((preset) => (
          <button
            key={preset}
            type="button"
            disabled={disabled}
            aria-pressed={presetOf(settings) === preset}
            onClick={() => presetOf(settings) !== preset && change(() => PRESETS[preset])}
          >
            <span class="fan">
              {PRESET_BLOCKS[preset].map((block) => (
                <BlockPicture key={block} block={block} />
              ))}
            </span>
            {presets[preset][0]} <small>{presets[preset][1]}</small>
          </button>
        ))}
      </div>
      <BlockSetChoice
        blocks={settings.blocks}
        disabled={disabled}
        onChange={(blocks) => change(() => ({ blocks }))}
      />
      {partyTower && <p class="soft">{sets.party}</p>}
      <details class="card">
        <summary>{lobby.more}</summary>
        <DetailedSettings room={room} {...{ settings, change, disabled }}>
          <TimerAndHints session={session} room={room} />
        </DetailedSettings>
      </details>
    </section>
  );
}

type DetailProps = ReturnType<typeof useSettings> & { room: RoomView; children: ComponentChildren };

function DetailedSettings({ room, settings, change, disabled, children }: DetailProps) {
  const { lobby, family } = words.value;
  return (
    <div class="column">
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
      {!settings.together && (
        <Dropdown
          label={lobby.games}
          disabled={disabled}
          value={settings.games}
          options={Array.from({ length: MAX_GAMES }, (_, at) => [at + 1, String(at + 1)])}
          onChange={(games) => change(() => ({ games }))}
        />
      )}
      {children}
      <HouseRuleChoices
        rules={settings.house_rules}
        disabled={disabled}
        onChange={(changed) => change(({ house_rules }) => ({ house_rules: changed(house_rules) }))}
      />
      <h2>{family.share}</h2>
      {room.link ? (
        <CopyLink
          link={`${room.link.replace(/\/t\/\w+$/, "")}${PAGES.family}#${packFamily(familyAt(room))}`}
          label={family.copy}
        />
      ) : (
        <Phones link={null} />
      )}
    </div>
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
