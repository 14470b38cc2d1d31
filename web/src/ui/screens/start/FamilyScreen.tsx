// What a link to a family's settings opens. Nothing is remembered until a game is begun with them.

import { nameOf, words } from "../../../i18n/words";
import { nameOfSet } from "../../../state/blockSets";
import { unpackFamily } from "../../../state/family";
import { MessageScreen } from "../../components/MessageScreen";
import { PanelScreen } from "../../components/PanelScreen";
import { useNewTable } from "../../hooks/newTable";

export function FamilyScreen() {
  const { family: text, lobby, houseRules, sets, presets } = words.value;
  const [family, { open }] = [unpackFamily(location.hash.slice(1)), useNewTable()];
  if (!family) return <MessageScreen text={text.broken} />;
  const { settings, seats } = family;
  const named = seats.map(({ name = "" }) => ({ name }));
  const facts = [
    named.map((_, seat) => nameOf(named, seat)).join(", "),
    settings.physics ? lobby.physics : lobby.steady,
    settings.together
      ? presets.together[0]
      : settings.games > 1 && `${lobby.games}: ${settings.games}`,
    `${sets.title}: ${sets.names[nameOfSet(settings.blocks)]}`,
    settings.timer && `${lobby.timer}: ${lobby.seconds(settings.timer)}`,
    ...settings.house_rules.map((rule) => houseRules[rule].join(". ")),
  ];
  return (
    <PanelScreen name="family" title={text.title}>
      <ul class="card name">
        {facts.filter(Boolean).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <div class="column">
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => open({ ...settings, seats })}
        >
          {text.use}
        </button>
      </div>
    </PanelScreen>
  );
}
