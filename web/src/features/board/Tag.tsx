// Marks that follow things in the 3D view. They go in an element of class `tags`.

import type { ComponentChildren } from "preact";
import { Icon, usePage } from "../../ui";
import { sideOf } from "../../view/labelPlaces";
import "./Tag.css";

export function Tag(props: {
  at: Record<"x" | "y", number>;
  class: string;
  children?: ComponentChildren;
}) {
  const [x, y] = [props.at.x, props.at.y].map((part) => `${Math.round(part)}px`);
  return (
    <div class={`tag ${props.class}`} style={{ "--x": x, "--y": y }}>
      {props.children}
    </div>
  );
}

interface RingsProps {
  hinted: number | null;
  chosen: number | null;
  /** This block has a label where its arrow would be. */
  labelled?: number | null;
}

/** A ring round a block's end, and an arrow to it: gold for a hint, and white for a choice. */
export function Rings({ hinted, chosen, labelled }: RingsProps) {
  const { seen } = usePage().stage;
  return [...new Set([hinted, chosen])].map(
    (block) =>
      block !== null && (
        <Tag
          key={block}
          at={seen.picker.nearEnd(seen.poses, block)}
          class={`ring ${block === hinted ? "hinted" : ""} ${sideOf(seen, block)}`}
        >
          {block !== labelled && <Icon name="arrow" />}
        </Tag>
      ),
  );
}
