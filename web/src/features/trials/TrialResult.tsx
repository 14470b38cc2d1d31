// How an attempt ended, and the ways on from it.

import { useEffect, useMemo } from "preact/hooks";
import { MOST_STARS, PAGES } from "../../protocol/constants";
import { Button, Icon, Link, useAttempt, usePage } from "../../ui";
import type { InTrial } from "./Attempt";
import { RewardPicture, rewardsBetween, starsOf } from "./Rewards";
import { goalText, limitText, Sign, Star, Stars } from "./signs";
import { words } from "./words";
import "./TrialResult.css";

export function TrialResult(props: InTrial) {
  const { session, trial, attempt, next } = props;
  const { notices } = usePage();
  const { trials: text } = words.value;
  const [won, mine] = [attempt.verdict === "won", session.mySeats.value.includes(0)];
  useEffect(() => void (won && notices.announce(text.stars(attempt.stars, MOST_STARS))), []);
  const main = { class: "main", "data-first": true };
  return (
    <>
      {won && (
        <section class="card trial-result">
          <Stars count={attempt.stars} />
          <ul>
            <li>
              <Star />
              <Sign name={trial.goal.kind} /> {goalText(trial.goal)}
            </li>
            {trial.stars.map((limit, at) => (
              <li key={at}>
                <Star lit={attempt.kept[at]} />
                <Sign name={limit.measure} /> {limitText(limit)}
                <span class="unseen">: {attempt.kept[at] ? text.kept : text.missed}</span>
              </li>
            ))}
          </ul>
          {mine && <Unlocked {...props} />}
        </section>
      )}
      {mine && (
        <div class="row">
          <Link to={PAGES.trials} label={text.map}>
            <Icon name="flag" />
          </Link>
          <Button
            {...(!(won && next) && main)}
            label={text.again}
            onClick={() => session.send({ type: "rematch" })}
          >
            <Icon name="anticlockwise" />
          </Button>
          {next && (
            <Button
              {...(won && main)}
              label={text.next}
              onClick={() => session.send({ type: "rematch", trial: next })}
            >
              <Icon name="play" />
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Unlocked({ session }: InTrial) {
  const [{ players }, attempt] = [usePage(), useAttempt()];
  const { trials: text } = words.value;
  const [progress, player] = [players.progress.value, players.current.value];
  const before = useMemo(() => starsOf(progress), []);
  useEffect(() => void players.refresh(), []);
  const [reward] = rewardsBetween(before, starsOf(progress));
  if (!reward || !player) return null;
  const use = async () => {
    await players.change(player.id, { [reward.kind]: reward.name });
    session.send({ type: "edit", seat: 0, player: player.id });
  };
  return (
    <div class="row unlocked" role="status">
      <RewardPicture reward={reward} player={player} />
      <strong class="grow">{text.unlocked(text.names[reward.name])}</strong>
      <Button
        aria-disabled={player[reward.kind] === reward.name}
        label={text.use}
        onClick={() => attempt(use)}
      />
    </div>
  );
}
