// Labels that follow things in the 3D view. The announcer says the same things aloud.

import type { ComponentChildren } from "preact";
import { nameOf, words } from "../../../../i18n/words";
import type { InputContext } from "../../../../input/context";
import type { Point } from "../../../../input/pointerPaths";
import type { Feel } from "../../../../protocol/parts";
import type { Session } from "../../../../state/session";
import { feelOf } from "../../../../state/turn";
import { centreOf } from "../../../../view/poses";
import { BlockPicture, Icon } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";

export function Tags({ session, room, game, input }: InGame & { input: InputContext }) {
  const { view, viewStatus } = usePage();
  const { dragPoint, aimedSlot } = input;
  viewStatus.drawn.value;
  const { picker, poses } = view;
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
  const { view, viewStatus } = usePage();
  viewStatus.drawn.value;
  const { picker, poses } = view;
  const end = picker.nearEnd(poses, block);
  const axis = picker.project(centreOf(poses, block).setX(0).setZ(0)).x;
  return (
    <Tag at={end} class={`hinted ${end.x < axis ? "left" : "right"}`}>
      <Icon name="arrow" />
    </Tag>
  );
}

const PIPS = { loose: "•", snug: "••", tight: "•••" };

/** Pips on the block. A word there would hide its neighbours, so the latest stands to one side. */
function FeelTag({ block, feel, latest }: { block: number; feel: Feel; latest: boolean }) {
  const { view, viewStatus } = usePage();
  viewStatus.drawn.value;
  const { picker, poses, orbit } = view;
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

function Tag(props: { at: Point; class: string; children: ComponentChildren }) {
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
  const feel = feelOf(resistance, session.measures.value);
  return (
    <span class={`meter ${feel} ${warning ? "warning" : ""}`}>
      <strong>{warning ? hand.warning : resistance ? hand.feels[feel] : hand.resistance}</strong>
      <span class="bar" style={{ "--part": resistance }} />
    </span>
  );
}
