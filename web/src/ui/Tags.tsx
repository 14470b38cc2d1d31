// Labels that follow things in the 3D scene. The announcer says the same things aloud.

import type { ComponentChildren } from "preact";
import type { Vector2 } from "three";
import type { Session } from "../game/session";
import { nameOf, words } from "../i18n/words";
import { aimedSlot } from "../input/carrying";
import { dragPoint } from "../input/grabbing";
import type { Felt } from "../net/protocol";
import { centreOf } from "../scene/picking";
import { stage } from "../scene/stage";
import type { InGame } from "./Play";
import { BlockPicture, Icon } from "./pictures";

export function Tags({ session, room, game }: InGame) {
  stage.drawn.value;
  const { picker, poses } = stage;
  const [phase, inHand, mine] = [session.phase.value, session.inHand.value, session.myTurn.value];
  const held = game.blocks[inHand ?? -1];
  const pulling = phase === "pull" && room.settings.physics && game.held === null;
  const hinted = session.advice.value?.block ?? null;
  const carried = dragPoint.value && game.blocks[session.touched.value ?? -1];
  const beside = (block: number) => picker.nearEnd(poses, block, 3.2);
  return (
    <div class="tags" aria-hidden="true">
      {game.loser === null &&
        Object.entries(game.feels).map(
          ([block, feel]) =>
            !(pulling && Number(block) === inHand) && (
              <FeelTag
                key={block}
                block={Number(block)}
                feel={feel}
                latest={Number(block) === session.lastFelt.value}
              />
            ),
        )}
      {hinted !== null && !dragPoint.value && <HintTag block={hinted} />}
      {mine &&
        (phase === "place" || phase === "carry") &&
        Object.entries(game.spots).map(([slot, spot]) => (
          <Tag
            key={slot}
            at={picker.nearEnd(spot, 0, 0.2)}
            class={slot === aimedSlot.value ? "slot aimed" : "slot"}
          >
            {slot.toUpperCase()}
          </Tag>
        ))}
      {dragPoint.value && carried && !pulling && (
        <Tag at={dragPoint.value} class="carried">
          <BlockPicture block={carried} />
        </Tag>
      )}
      {inHand !== null && held && (pulling || !mine) && (
        <Tag
          at={dragPoint.value ?? beside(inHand)}
          class={dragPoint.value ? "grip raised" : "grip"}
        >
          <span class="row">
            {mine ? <BlockPicture block={held} /> : <Icon name="hand" />}
            {!mine && <bdi>{nameOf(room.seats, game.to_move)}</bdi>}
            {pulling && <LiveMeter session={session} />}
          </span>
        </Tag>
      )}
    </div>
  );
}

/** A ring round the block's end, and an arrow to it from beside the tower. */
function HintTag({ block }: { block: number }) {
  stage.drawn.value;
  const { picker, poses } = stage;
  const end = picker.nearEnd(poses, block);
  const axis = picker.project(centreOf(poses, block).setX(0).setZ(0)).x;
  return (
    <Tag at={end} class={`hinted ${end.x < axis ? "left" : "right"}`}>
      <Icon name="arrow" />
    </Tag>
  );
}

type Feel = Felt["feel"];

const PIPS = { loose: "•", snug: "••", tight: "•••" };

/** Pips on the block. A word there would hide its neighbours, so the latest stands to one side. */
function FeelTag({ block, feel, latest }: { block: number; feel: Feel; latest: boolean }) {
  stage.drawn.value;
  const { picker, poses, orbit } = stage;
  const end = picker.nearEnd(poses, block);
  const axis = picker.project(centreOf(poses, block).setX(0).setZ(0)).x;
  const side = end.x < axis ? -1 : 1;
  const clear = Math.max(6 * orbit.pixelsPerCm, Math.abs(end.x - axis) + 1.3 * orbit.pixelsPerCm);
  const edge = end.clone().setX(axis + side * clear);
  return (
    <>
      <Tag at={end.setY(end.y + 0.7 * orbit.pixelsPerCm)} class={`pips ${feel}`}>
        {PIPS[feel]}
      </Tag>
      {latest && (
        <Tag at={edge} class={`feel ${feel} ${side < 0 ? "left" : "right"}`}>
          {PIPS[feel]} {words.value.hand.feels[feel]}
        </Tag>
      )}
    </>
  );
}

function Tag(props: { at: Vector2; class: string; children: ComponentChildren }) {
  const [x, y] = [props.at.x, props.at.y].map((part) => `${Math.round(part)}px`);
  return (
    <div class={`tag ${props.class}`} style={{ "--x": x, "--y": y }}>
      {props.children}
    </div>
  );
}

/** How hard the block is to move, and whether the tower is coming along. */
export function LiveMeter({ session }: { session: Session }) {
  const { hand } = words.value;
  const { resistance = 0, warning = false } = session.frame.value ?? {};
  const feel = resistance < 1 / 3 ? "loose" : resistance > 2 / 3 ? "tight" : "snug";
  return (
    <span class={`meter ${feel} ${warning ? "warning" : ""}`}>
      <strong>{warning ? hand.warning : resistance ? hand.feels[feel] : hand.resistance}</strong>
      <span class="bar" style={{ "--part": resistance }} />
    </span>
  );
}
