import { words } from "../../i18n/words";
import type { StoredGame } from "../../net/api";
import { storedRecord } from "../../net/api";
import { download, fileName } from "../../platform/download";
import { useAttempt } from "../hooks/attempt";

/** Not a plain link, whose failure the page would never hear of. */
export function SaveButton(game: StoredGame) {
  const attempt = useAttempt();
  const save = async () => {
    const record = new Blob([await storedRecord(game)], { type: "application/json" });
    download(record, fileName("json"));
    return undefined;
  };
  return (
    <button type="button" onClick={() => attempt(save)}>
      {words.value.menu.save}
    </button>
  );
}
