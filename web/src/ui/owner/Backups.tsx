import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import { asRequestError } from "../../net/host";
import { download, fileName } from "../../platform/download";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";
import { Question } from "./Question";

export function Backups({ onRestored }: { onRestored(): void }) {
  const { api, notices } = usePage();
  const text = words.value.backups;
  const [asking, working, attempt] = [useSignal<File | null>(null), useSignal(false), useAttempt()];
  const restore = (file: File, replace: boolean) =>
    attempt(async () => {
      working.value = true;
      try {
        await api.restoreBackup(file, replace);
        notices.notify({ text: text.restored });
        onRestored();
      } catch (error) {
        if (asRequestError(error).code !== "has_games") throw error;
        asking.value = file;
      } finally {
        working.value = false;
      }
    });
  const save = async () => download(await api.fetchBackup(), fileName("sqlite3"));
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) restore(file, false);
  };
  const asked = asking.value;
  return (
    <section class="card" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p class="soft" role="status">
        {working.value ? text.restoring : text.about}
      </p>
      <div class="pair">
        <button type="button" onClick={() => attempt(save)}>
          {text.download}
        </button>
        <label class="button">
          {text.restore}
          <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
        </label>
      </div>
      {asked && (
        <Question
          title={text.replaceTitle}
          text={text.replaceAbout(asked.name)}
          yes={text.replace}
          onYes={() => restore(asked, true)}
          onClose={() => (asking.value = null)}
        />
      )}
    </section>
  );
}
