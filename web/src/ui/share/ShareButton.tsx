import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import { addressOf } from "../../net/address";
import type { StoredGame } from "../../net/api";
import { underRoot } from "../../net/root";
import { usePage } from "../page";
import { ShareDialog } from "./ShareDialog";

/** With no `game`, the text goes alone. */
export function ShareButton({ text, game }: { text: string; game?: StoredGame }) {
  const [{ api }, sharing] = [usePage(), useSignal(false)];
  const findPath = async () => {
    if (!game || "share" in game) return game && underRoot(addressOf("share", game));
    const { games } = await api.describeTable(game.code);
    return games.find(({ round }) => round === game.round)?.share ?? undefined;
  };
  return (
    <>
      <button type="button" class="warm" onClick={() => (sharing.value = true)}>
        {words.value.daily.share}
      </button>
      {sharing.value && (
        <ShareDialog text={text} findPath={findPath} onClose={() => (sharing.value = false)} />
      )}
    </>
  );
}
