// What a link to a family's settings opens. Nothing is remembered until a game is begun with them.

import { namesOf } from "../../i18n/words";
import { currentAddress } from "../../net/root";
import { nameOfSet } from "../../state/blockSets";
import { Button, MessageScreen, PanelScreen, useNewTable, usePage } from "../../ui";
import { describeScoring } from "../formats/formats";
import { twistText } from "../twists/words";
import { seatsFor, unpackFamily } from "./family";
import { words } from "./words";

export function FamilyScreen() {
  const { family: text, houseRules, sets, options } = words.value;
  const family = unpackFamily(currentAddress().match(/#[^\w-]*([\w-]+)/)?.[1] ?? "");
  const [{ all, current }, open] = [usePage().players, useNewTable()];
  if (!family) return <MessageScreen text={text.broken} />;
  const { settings, seats } = family;
  const named = seats.map(({ name = "" }) => ({ name }));
  const facts = [
    namesOf(named),
    settings.physics ? options.physics : options.steady,
    describeScoring(settings),
    `${sets.title}: ${sets.names[nameOfSet(settings.blocks)]}`,
    settings.timer && `${options.timer}: ${options.seconds(settings.timer)}`,
    ...settings.twists.map(twistText),
    ...settings.house_rules.map((rule) => houseRules[rule].join(". ")),
  ];
  return (
    <PanelScreen name="family" title={text.title}>
      <ul class="card name">
        {facts.filter(Boolean).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <div class="column" data-first>
        <Button
          class="main big"
          label={text.use}
          onClick={() => open({ ...settings, seats: seatsFor(seats, all.value, current.value) })}
        />
      </div>
    </PanelScreen>
  );
}
