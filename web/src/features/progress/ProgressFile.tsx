import { explain } from "../../i18n/words";
import { download } from "../../platform/download";
import { today } from "../../state/progress/days";
import { Button, FileButton, usePage } from "../../ui";
import { words } from "./words";

const LARGEST = 5_000_000;

export function ProgressFile() {
  const { notices, progress } = usePage();
  const text = words.value.progress;
  const save = () => download(new Blob([progress.save()]), `stacko-progress-${today()}.json`);
  const load = async (file: File) => {
    const refusal = progress.load(
      await file
        .slice(0, LARGEST)
        .text()
        .catch(() => ""),
    );
    notices.notify(refusal ? { text: explain(refusal), mood: "trouble" } : { text: text.loaded });
  };
  return (
    <footer class="column">
      <p class="soft">{text.kept}</p>
      <div class="pair">
        <Button label={text.save} onClick={save} />
        <FileButton label={text.load} onFile={load} />
      </div>
    </footer>
  );
}
