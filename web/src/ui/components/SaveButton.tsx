import { words } from "../../i18n/words";
import { storedRecord } from "../../net/api";
import { download } from "../../platform/download";
import { useAttempt } from "../hooks/attempt";

/** Not a plain link, whose failure the page would never hear of. */
export function SaveButton({ code, round }: { code: string; round: number }) {
  const attempt = useAttempt();
  const save = async () => {
    const record = new Blob([await storedRecord(code, round)], { type: "application/json" });
    download(record, `stacko-${code}-${round}.json`);
    return undefined;
  };
  return (
    <button type="button" onClick={() => attempt(save)}>
      {words.value.menu.save}
    </button>
  );
}
