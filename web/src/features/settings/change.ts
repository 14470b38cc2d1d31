import type { Settings } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { usePage } from "../../ui";
import { scoringOf } from "../formats/formats";
import { familyWith } from "./family";
import { words } from "./words";

/** Only what differs is sent, so that it cannot undo another change. */
export function difference(from: Settings, chosen: Partial<Settings>): Partial<Settings> {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(from[key as keyof Settings]);
  return Object.fromEntries(Object.entries(chosen).filter(differs));
}

/** On a slow link, a second change builds on the first before the host has echoed it. */
export function useSettings({ session, room }: AtTable) {
  const { notices, players } = usePage();
  const { wipeTitle: title, wipeAbout: text, wipe: yes } = words.value.options;
  const latest = () => ({ ...room.settings, ...session.unansweredSettings });
  // A dropdown goes back to its value once a question has been answered.
  notices.question.value;
  const change = async (chosen: Partial<Settings>) => {
    const settings = difference(latest(), chosen);
    const costly = scoringOf(room).losesPoints(room, settings);
    if (costly && !(await notices.confirm({ title, text, yes }))) return;
    if (session.send({ type: "configure", settings }) === null) return;
    if (!room.game) players.keep(({ family }) => ({ family: familyWith(family, room, chosen) }));
  };
  return { settings: room.settings, latest, change, disabled: !session.isHost.value };
}
