// An attempt under way: what is asked, how it stands, and the trial's one idea.

import { useEffect, useMemo } from "preact/hooks";
import { demandOf, placeText } from "../../i18n/moves";
import { PAGES } from "../../protocol/constants";
import type { Attempt, AttemptView, Limit } from "../../protocol/types";
import type { InGame } from "../../state/session";
import { Button, classes, usePage, usePolled } from "../../ui";
import { Prompt } from "../board/Prompt";
import { goalText, limitText, Sign, Star } from "./signs";
import { said, words } from "./words";
import "./Attempt.css";

export type InTrial = InGame & AttemptView;

export function TrialPrompt({ session, room, game, trial, attempt }: InTrial) {
  const { notices } = usePage();
  const { trials: text } = words.value;
  const [{ verdict }, { goal, limits, stars }] = [attempt, trial];
  const brief = [
    `${said(trial.name)}. ${goalText(goal)}. ${said(trial.tip)}`,
    ...limits.map((limit) => `${text.must}: ${limitText(limit)}.`),
    ...stars.map((limit) => `${text.forAStar}: ${limitText(limit)}.`),
  ].join(" ");
  useEffect(() => notices.announce(brief), [trial.id]);
  const heardAt = useMemo(() => session.updatedAt, [attempt.seconds, attempt.timing]);
  const seconds = usePolled(250, () =>
    Math.floor(attempt.seconds + (attempt.timing ? (performance.now() - heardAt) / 1000 : 0)),
  );
  const now = { ...attempt, seconds };
  const asked = goal.kind === "find" ? { text: text.tapThem, pictures: [] } : demandOf(game);
  const headline = verdict
    ? { title: text.verdicts[verdict], text: said(trial.name), pictures: [] }
    : { title: goalText(goal), ...asked };
  const [ended, face] =
    verdict === "won" ? (["won", "cheer"] as const) : (["fallen", "sad"] as const);
  return (
    <Prompt
      {...headline}
      mood={verdict ? ended : session.myTurn.value ? "mine" : ""}
      seat={room.seats[0]}
      face={verdict ? face : undefined}
    >
      {!verdict && (
        <ul class="targets">
          <li>
            <Sign name={goal.kind} />
            {["straighten", "lean"].includes(goal.kind)
              ? `${attempt.reached} → ${goal.amount}`
              : `${attempt.reached}/${goal.amount}`}
          </li>
          {limits.map((limit) => (
            <Target key={limit.measure} limit={limit} attempt={now} />
          ))}
          {!trial.lesson &&
            stars.map((limit, at) => (
              <Target key={at} limit={limit} attempt={now} kept={attempt.kept[at]} />
            ))}
        </ul>
      )}
    </Prompt>
  );
}

/** Only a star's limit has `kept`. */
function Target({ limit, attempt, kept }: { limit: Limit; attempt: Attempt; kept?: boolean }) {
  const { measure, most } = limit;
  const used = measure === "taps" ? attempt.tapped.length : Math.ceil(attempt[measure]);
  return (
    <li class={classes("", { must: kept === undefined })} title={limitText(limit)}>
      {kept !== undefined && <Star lit={kept} />}
      <Sign name={measure} />
      <span class="unseen">{limitText(limit)}: </span>
      {kept !== false && `${used}/${most}`}
    </li>
  );
}

/** What the ghost hand shows is said too, and written for those who play by keys. */
export function TrialTip({ game, trial, shown }: InTrial) {
  const { hands, notices, preferences, router } = usePage();
  const { trials: text } = words.value;
  const step = shown ? text.shown[shown.kind](placeText(game, shown.block ?? -1)) : "";
  useEffect(() => void (step && notices.announce(step)), [step]);
  const skip = () => {
    preferences.lesson.value = "over";
    router.go(PAGES.start);
  };
  const keys = hands.byKeyboard.value && shown?.block != null;
  return (
    <div class="tip row idea">
      <p class="grow">
        {!trial.lesson && <strong>{said(trial.name)}:</strong>}{" "}
        {keys ? `${step} ${text.keys}` : said(trial.tip)}
      </p>
      {trial.lesson && <Button label={text.skip} onClick={skip} />}
    </div>
  );
}
