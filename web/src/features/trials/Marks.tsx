// Shows which blocks are gold and which asleep, and how high to build.

import type { ComponentChildren } from "preact";
import { usePage } from "../../ui";
import { Tag } from "../board/Tag";
import type { InTrial } from "./Attempt";
import { Sign } from "./signs";
import "./Marks.css";

export function Marks({ game, trial, attempt }: InTrial) {
  const { picker, poses, measures, pixelsPerCm } = usePage().stage.seen;
  if (game.loser !== null || !poses.length) return null;
  const mark = (kind: string, badge: ComponentChildren) => (block: number) => (
    <Tag key={block} at={picker.nearEnd(poses, block)} class={`mark ${kind}`}>
      <b>{badge}</b>
    </Tag>
  );
  const summit = [0, trial.goal.amount * measures.height, 0, 0, 0, 0, 1];
  return (
    <div class="tags" aria-hidden="true" style={{ "--cm": `${pixelsPerCm.toFixed(1)}px` }}>
      {trial.gold.filter((b) => !attempt.gold.includes(b)).map(mark("gold", <Sign name="gold" />))}
      {trial.sleepers.map(mark("sleeper", attempt.verdict === "woke" ? "!" : "zZ"))}
      {trial.goal.kind === "height" && (
        <Tag at={picker.nearEnd(summit, 0, -measures.length / 2)} class="summit">
          {trial.goal.amount}
        </Tag>
      )}
    </div>
  );
}
