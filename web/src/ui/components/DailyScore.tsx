import { words } from "../../i18n/words";
import { shareText } from "../../presenters/shareText";
import { type FirstTry, type Medal, medalOf } from "../../state/progress/progress";
import { usePage } from "../page";
import { ShareButton } from "../share/ShareButton";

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
  const { progress, visits } = usePage();
  const { daily } = words.value;
  const par = progress.par(day);
  const medal = medalOf(first.blocks, par);
  return (
    <div class="row daily-score">
      {medal && <MedalPicture medal={medal} />}
      <p class="grow">
        {medal && <strong>{daily.medals[medal]}</strong>} {daily.score(first.blocks, par)}
      </p>
      <ShareButton
        text={shareText(day, first, par, progress.streak())}
        game={visits.tokenFor(first.code) ? first : undefined}
      />
    </div>
  );
}
