// What a twist shows beside the prompt, and on the tower, while it is played.

import { useEffect } from "preact/hooks";
import { isDecided } from "../../state/moment";
import type { InGame } from "../../state/session";
import { slopeAt } from "../../state/tilt";
import { BlockPicture, usePage, usePolled } from "../../ui";
import { Tag } from "../board/Tag";
import { TwistTag } from "./Cards";
import { LOOKS } from "./looks";
import { words } from "./words";
import "./Gauges.css";

/** In seconds: a fuse is drawn whole from this long, and a warning is given at each of the others. */
const [WHOLE, WARNINGS] = [30, [10, 5]];
/** The share of its steepest slope below which a table is called level. */
const LEVEL = 0.2;

export function TwistGauges(props: InGame) {
  const { room, game } = props;
  if (!room.twist || room.stage !== "play" || isDecided(game)) return null;
  const { colour, owed } = game.asked;
  const rolled = LOOKS[room.twist].rolls && !owed && game.held === null && colour;
  const die = rolled && (
    <span key={game.moves} class="rolled" aria-hidden="true">
      <BlockPicture block={rolled} />
    </span>
  );
  return (
    <TwistTag twist={room.twist}>
      {room.fuse ? <Fuse {...props} /> : room.tilt ? <SpiritLevel {...props} /> : die}
    </TwistTag>
  );
}

function Fuse({ session, room }: InGame) {
  const [{ notices, sound }, { twists }] = [usePage(), words.value];
  const { seconds = 0, burning = false } = room.fuse ?? {};
  const burnt = () => (burning ? (performance.now() - session.updatedAt) / 1000 : 0);
  const left = usePolled(250, () => Math.max(0, Math.ceil(seconds - burnt())));
  const urgent = left <= Math.min(...WARNINGS);
  useEffect(() => {
    if (burning && urgent && !session.silent.value) sound.tap("loose");
    if (burning && session.myTurn.value && WARNINGS.includes(left))
      notices.announce(twists.fuse(left));
  }, [left]);
  return (
    <p
      class={`twist-gauge fuse ${urgent ? "urgent" : ""} ${burning ? "burning" : ""}`}
      role="timer"
    >
      {twists.fuse(left)}
      <span style={{ "--part": Math.min(1, left / WHOLE) }} />
    </p>
  );
}

function SpiritLevel({ session, room, game }: InGame) {
  const [{ azimuth }, { twists }] = [usePage().stage.seen, words.value];
  const slope = usePolled(100, () => slopeAt(session, performance.now()));
  const part = slope / Math.max(...(room.tilt?.slopes ?? []));
  // A bubble goes to the high end.
  const bubble = -part * Math.sign(Math.cos(azimuth) + Math.sin(azimuth));
  const level = Math.abs(part) < LEVEL;
  const spoken = session.myTurn.value && game.held === null;
  return (
    <p class={`twist-gauge spirit-level ${level ? "straight" : "strong"}`}>
      <b aria-live={spoken ? "polite" : "off"}>{level ? twists.level : twists.tilting}</b>
      <span style={{ "--part": bubble.toFixed(2) }} />
    </p>
  );
}

/** A badge on each marked block, and the torch's glow. */
export function TwistMarks({ session, room, game }: InGame) {
  const { picker, poses, pixelsPerCm } = usePage().stage.seen;
  if (!room.twist || room.stage !== "play" || isDecided(game) || !poses.length) return null;
  const shone = session.torch.block.value;
  return (
    <div class="tags" aria-hidden="true" style={{ "--cm": `${pixelsPerCm.toFixed(1)}px` }}>
      {game.marked.map((block) => (
        <Tag key={block} at={picker.nearEnd(poses, block)} class="twist-mark">
          <img src={room.twist ? LOOKS[room.twist].picture : ""} alt="" />
        </Tag>
      ))}
      {shone !== null && <Tag at={picker.axisBeside(poses, shone)} class="torch" />}
    </div>
  );
}
