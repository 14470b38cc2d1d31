import { explain, words } from "../../i18n/words";
import { download } from "../../platform/download";
import { today } from "../../state/progress/days";
import { usePage } from "../page";

const LARGEST = 5_000_000;

/** An editor may have saved it as UTF-16, which a byte order mark shows. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, LARGEST).arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8").decode(
    bytes,
  );
}

export function ProgressFile() {
  const { notices, progress } = usePage();
  const text = words.value.progress;
  const save = () =>
    download(
      new Blob([progress.save()], { type: "application/json" }),
      `stacko-progress-${today()}.json`,
    );
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const refusal = progress.load(await textOf(file).catch(() => ""));
    input.value = "";
    notices.notify(refusal ? { text: explain(refusal), mood: "trouble" } : { text: text.loaded });
  };
  return (
    <footer class="column">
      <p class="soft">{text.kept}</p>
      <div class="pair">
        <button type="button" onClick={save}>
          {text.save}
        </button>
        <label class="button">
          {text.load}
          <input class="unseen" type="file" onChange={(event) => load(event.currentTarget)} />
        </label>
      </div>
    </footer>
  );
}
