// The hats and rooms that stars unlock.

import { HATS, SCENES } from "../../protocol/constants";
import type { PlayerCard, Progress } from "../../protocol/types";
import { Button, Character, useAttempt, usePage } from "../../ui";
import { Sign, Star } from "./signs";
import { words } from "./words";
import "./map.css";

type Reward = { stars: number } & (
  | { kind: "hat"; name: PlayerCard["hat"] }
  | { kind: "scene"; name: PlayerCard["scene"] }
);

const REWARDS = [
  ...Object.entries(HATS).map(([name, stars]) => ({ kind: "hat", name, stars })),
  ...Object.entries(SCENES).map(([name, stars]) => ({ kind: "scene", name, stars })),
] as Reward[];

export const starsOf = (progress: Progress | null): number =>
  Object.values(progress?.trials ?? {}).reduce((sum, stars) => sum + stars, 0);

export const rewardsBetween = (before: number, now: number): Reward[] =>
  REWARDS.filter(({ stars }) => before < stars && stars <= now);

export function RewardPicture({ reward, player }: { reward: Reward; player: PlayerCard }) {
  return (
    <span class="reward" data-scene={reward.kind === "scene" ? reward.name : undefined}>
      {reward.kind === "hat" && <Character look={{ ...player, hat: reward.name }} />}
    </span>
  );
}

export function Rewards({ progress }: { progress: Progress }) {
  const [{ players }, attempt] = [usePage(), useAttempt()];
  const [{ trials: text }, { player }] = [words.value, progress];
  const choice = (reward: Reward) => {
    const { kind, name, stars } = reward;
    const locked = starsOf(progress) < stars;
    return (
      <Button
        key={name}
        aria-label={locked ? `${text.names[name]}: ${text.locked(stars)}` : text.names[name]}
        title={text.names[name]}
        aria-pressed={player[kind] === name}
        aria-disabled={locked}
        onClick={() => locked || attempt(() => players.change(player.id, { [kind]: name }))}
      >
        <RewardPicture reward={reward} player={player} />
        {locked && (
          <small class="row">
            <Sign name="lock" />
            {stars}
            <Star />
          </small>
        )}
      </Button>
    );
  };
  return (
    <details class="card">
      <summary>{text.rewards}</summary>
      <div class="column">
        {(["hat", "scene"] as const).map((kind) => (
          <fieldset key={kind} class="rewards" aria-label={text[`${kind}s`]}>
            {REWARDS.filter((reward) => reward.kind === kind).map(choice)}
          </fieldset>
        ))}
      </div>
    </details>
  );
}
