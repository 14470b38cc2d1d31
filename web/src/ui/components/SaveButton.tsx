import { words } from "../../i18n/words";
import type { StoredGame } from "../../net/api";
import { download, fileName } from "../../platform/download";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";

/** Not a plain link, whose failure the page would never hear of. */
export function SaveButton(game: StoredGame) {
  const [{ api }, attempt] = [usePage(), useAttempt()];
  const save = async () => download(await api.storedRecord(game), fileName("json"));
  return (
    <button type="button" onClick={() => attempt(save)}>
      {words.value.menu.save}
    </button>
  );
}
