import { addressOf } from "../../net/address";
import { MOST_STARS } from "../../protocol/constants";
import type { TrialView } from "../../protocol/types";
import {
  classes,
  Link,
  NoAnswer,
  PanelScreen,
  PlayingAs,
  useAnswer,
  usePage,
  useProgress,
  useScene,
} from "../../ui";
import { Rewards, starsOf } from "./Rewards";
import { Sign, Star, Stars } from "./signs";
import { said, words } from "./words";
import "./map.css";

export function MapScreen() {
  const [{ api }, progress] = [usePage(), useProgress()];
  const { answer, ...asking } = useAnswer(api.listTrials);
  const { trials: text, titles } = words.value;
  useScene(progress?.player.scene);
  if (!answer) return <NoAnswer {...asking} />;
  const all = answer.chapters.flatMap(({ trials }) => trials);
  const won = ({ id }: TrialView) => progress?.trials[id] ?? 0;
  // On from the furthest that is won, so that one which was passed by is not pressed on anyone.
  const next =
    all[all.map((trial) => won(trial) > 0).lastIndexOf(true) + 1] ??
    all.find((trial) => won(trial) < MOST_STARS) ??
    null;
  const title = (trial: TrialView) => text.numbered(all.indexOf(trial) + 1, said(trial.name));
  return (
    <PanelScreen name="trials" title={titles.trials}>
      <div class="row" data-first>
        <strong class="row total">
          <Star />
          <span aria-hidden="true">{starsOf(progress)}</span>
          <span class="unseen">{text.stars(starsOf(progress), all.length * MOST_STARS)}</span>
        </strong>
        {next && <Link to={addressTo(next)} class="button main grow" label={title(next)} />}
      </div>
      {progress && <Rewards progress={progress} />}
      {answer.chapters.map(({ name, trials }, chapter) => (
        <section key={chapter} class="card chapter" style={{ "--hue": 150 + 24 * chapter }}>
          <h2>{said(name)}</h2>
          <ol>
            {trials.map((trial) => (
              <li key={trial.id}>
                <Link
                  to={addressTo(trial)}
                  class={classes("button stop", { passed: won(trial), due: trial === next })}
                >
                  <Sign name={trial.goal.kind} />
                  <small aria-hidden="true">{all.indexOf(trial) + 1}</small>
                  <span class="unseen">{title(trial)}</span>
                  <Stars count={won(trial)} />
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
      <PlayingAs />
    </PanelScreen>
  );
}

const addressTo = ({ id }: TrialView) => addressOf("trial", { name: id });
