import { nameOf } from "../../i18n/words";
import { ownLink } from "../../net/root";
import { MAX_GAMES, PAGES } from "../../protocol/constants";
import type { RoomView } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { BlockPictures, Button, Checkbox, Dropdown, usePage } from "../../ui";
import { presetOf, SCORINGS } from "../formats/formats";
import { CopyLink } from "../invite/Invite";
import { Phones } from "../invite/Phones";
import { TwistChoices } from "../twists/TwistChoices";
import { BlockSetChoice } from "./BlockSetChoice";
import { useSettings } from "./change";
import { familyAt, packFamily } from "./family";
import { HouseRuleChoices, TimerChoice } from "./RuleChoices";
import { words } from "./words";
import "./GameSettings.css";

export function GameSettings({ session, room }: AtTable) {
  const { options, sets } = words.value;
  const controls = useSettings({ session, room });
  const { settings, latest, change, disabled } = controls;
  return (
    <section class="column" aria-label={options.game}>
      <div class="presets">
        {Object.values(SCORINGS).map((each) => (
          <Button
            key={each}
            disabled={disabled}
            aria-pressed={presetOf(room) === each}
            label={each.name()[0]}
            about={each.name()[1]}
            onClick={() => presetOf(room) !== each && change(each.preset)}
          >
            <span class="fan">
              <BlockPictures blocks={each.pictures} />
            </span>
          </Button>
        ))}
      </div>
      <BlockSetChoice
        blocks={settings.blocks}
        disabled={disabled}
        onChange={(blocks) => change({ blocks })}
      />
      {room.format.taller && <p class="soft">{sets.party}</p>}
      <TwistChoices
        room={room}
        disabled={disabled}
        onChange={(changed) => change({ twists: changed(latest().twists) })}
      />
      <details class="card">
        <summary>{options.more}</summary>
        <DetailedSettings room={room} {...controls} />
      </details>
    </section>
  );
}

type Controls = ReturnType<typeof useSettings>;

function DetailedSettings({ room, ...controls }: Controls & { room: RoomView }) {
  const { options, family } = words.value;
  const { settings, latest, change, disabled } = controls;
  const site = usePage().api.reachable ? room.link?.replace(/\/t\/\w+$/, "") : ownLink("");
  return (
    <div class="column">
      {[true, false].map((physics) => (
        <Checkbox
          key={physics}
          group="way"
          label={physics ? options.physics : options.steady}
          about={physics ? options.physicsAbout : options.steadyAbout}
          disabled={disabled}
          checked={settings.physics === physics}
          onChange={() => change({ physics })}
        />
      ))}
      <Dropdown
        label={options.first}
        disabled={disabled}
        value={settings.first}
        options={[
          ...room.seats.map((_, seat): [number, string] => [seat, nameOf(room.seats, seat)]),
          [null, options.byLot],
        ]}
        onChange={(first) => change({ first })}
      />
      {!room.format.cooperative && (
        <Dropdown
          label={options.games}
          disabled={disabled}
          value={settings.games}
          options={Array.from({ length: MAX_GAMES }, (_, at) => [at + 1, String(at + 1)])}
          onChange={(games) => change({ games })}
        />
      )}
      {room.match && (
        <Checkbox
          label={options.finale}
          disabled={disabled}
          checked={settings.finale}
          onChange={(finale) => change({ finale })}
        />
      )}
      <TimerAndHints {...controls} />
      <HouseRuleChoices
        rules={settings.house_rules}
        disabled={disabled}
        onChange={(changed) => change({ house_rules: changed(latest().house_rules) })}
      />
      <h2>{family.share}</h2>
      {site ? (
        <CopyLink
          link={`${site}${PAGES.family}#${packFamily(familyAt(room))}`}
          label={family.copy}
        />
      ) : (
        <Phones link={null} />
      )}
    </div>
  );
}

/** The two settings that may change during a game. */
export function TimerAndHints({ settings, change, disabled }: Controls) {
  const { options } = words.value;
  return (
    <>
      <TimerChoice
        timer={settings.timer}
        disabled={disabled}
        onChange={(timer) => change({ timer })}
      />
      <Checkbox
        label={options.hints}
        disabled={disabled}
        checked={settings.hints}
        onChange={(hints) => change({ hints })}
      />
    </>
  );
}
