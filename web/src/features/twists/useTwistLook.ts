import { useLayoutEffect } from "preact/hooks";
import type { TwistName } from "../../protocol/parts";
import { usePage } from "../../ui";
import { LOOKS, UNLIT } from "./looks";
import "./room.css";

/** Dresses the room and the blocks, for as long as the component is shown. */
export function useTwistLook(twist: TwistName | null, marked: number[], lit: number[] | null) {
  const [{ stage }, look] = [usePage(), twist && LOOKS[twist]];
  useLayoutEffect(() => {
    if (!twist || !look) return;
    const { body } = document;
    body.dataset.twist = twist;
    body.style.setProperty("--wall", look.wall);
    body.style.setProperty("--wallpaper", `url("${look.picture}")`);
    return () => delete body.dataset.twist;
  }, [look]);
  useLayoutEffect(() => {
    const finish = (block: number) =>
      lit && !lit.includes(block) ? UNLIT : marked.includes(block) ? look?.marked : look?.finish;
    return look ? stage.dress({ table: look.table, finish }) : undefined;
  }, [look, String(marked), String(lit)]);
}
