import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../i18n/words";
import { describeServer } from "../../net/api";
import { ownLink } from "../../net/root";
import { copyTextOf } from "../../platform/clipboard";
import { shareText } from "../../presenters/shareText";
import type { FirstTry, Medal } from "../../state/progress/progress";
import { medalOf } from "../../state/progress/progress";
import { usePage } from "../page";
import { Dialog } from "./Dialog";

const PLACES = { gold: 1, silver: 2, bronze: 3 };

export function MedalPicture({ medal }: { medal: Medal }) {
  return (
    <span class={`medal ${medal}`} aria-hidden="true">
      {PLACES[medal]}
    </span>
  );
}

/** A finished first try, and the way to share it. */
export function DailyScore({ day, first }: { day: string; first: FirstTry }) {
  const { progress } = usePage();
  const { daily } = words.value;
  const [par, sharing] = [progress.par(day), useSignal(false)];
  const medal = medalOf(first.blocks, par);
  return (
    <div class="row daily-score">
      {medal && <MedalPicture medal={medal} />}
      <p class="grow">
        {medal && <strong>{daily.medals[medal]}</strong>} {daily.score(first.blocks, par)}
      </p>
      <button type="button" class="warm" onClick={() => (sharing.value = true)}>
        {daily.share}
      </button>
      {sharing.value && (
        <ShareDialog day={day} first={first} onClose={() => (sharing.value = false)} />
      )}
    </div>
  );
}

function ShareDialog({ day, first, onClose }: { day: string; first: FirstTry; onClose(): void }) {
  const { notices, progress } = usePage();
  const { daily } = words.value;
  const [site, shown] = [useSignal(ownLink("")), useRef<HTMLPreElement>(null)];
  useEffect(() => {
    // At localhost, the page's own address is no use to anyone else.
    describeServer().then(
      ({ link }) => (site.value = link ?? site.value),
      () => {},
    );
  }, []);
  const text = shareText(day, first, progress.par(day), progress.streak(), site.value);
  const copy = () =>
    notices.notify({ text: copyTextOf(shown.current) ? daily.copied : daily.notCopied });
  return (
    <Dialog title={daily.share} onClose={onClose}>
      <pre ref={shown} class="shared">
        {text}
      </pre>
      <div class="row">
        <button type="button" class="main grow" onClick={copy}>
          {daily.copy}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="grow"
            onClick={() => navigator.share({ text }).catch(() => {})}
          >
            {daily.send}
          </button>
        )}
      </div>
    </Dialog>
  );
}
