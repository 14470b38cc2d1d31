import { expect, test } from "vitest";
import { moved, packed } from "../../../testkit/table";
import { FAR } from "../../protocol/constants";
import { POSE } from "../../protocol/poses";
import type { ReplayStep } from "../../protocol/types";
import { Timeline } from "./timeline";

const bytesOf = (view: DataView) => [...new Uint8Array(view.buffer)];
const base64 = (bytes: Iterable<number>) => btoa(String.fromCharCode(...bytes));

/** A frame of `ms` in which a block, held in the hand, gets to `x`. */
const frame = (ms: number, block: number, x: number) => [
  ms,
  0,
  255,
  0,
  block,
  1,
  ...bytesOf(packed([block, x, 0, 0])),
];

async function step(kind: "take" | "stack", frames: number[][]): Promise<ReplayStep> {
  const stream = new Blob([new Uint8Array(frames.flat())])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const motion = base64(new Uint8Array(await new Response(stream).arrayBuffer()));
  return { seat: 0, move: "", block: "R1", motion, stand_in: false, parsed: moved(kind, 0).parsed };
}

const load = (steps: ReplayStep[]) =>
  Timeline.load({
    players: [],
    blocks: Array(180).fill("R1"),
    poses: base64(bytesOf(packed([1, 5, 0, 0]))),
    steps,
    crash: "",
    loser: null,
    turning_point: null,
    cooperative: false,
    twist: null,
    marked: [],
    out_of_time: false,
  });

function look(timeline: Timeline, time: number) {
  const poses = new Float32Array(180 * POSE);
  const { inHand } = timeline.sample(time, poses);
  return [poses[0], poses[POSE], inHand];
}

test("any moment can be shown, in any order", async () => {
  const timeline = await load([
    await step("take", [frame(100, 0, 1), frame(100, 0, 3)]),
    await step("stack", [frame(100, 0, 4)]),
    await step("take", [frame(100, 1, 7)]),
  ]);
  expect([timeline.moves, timeline.length]).toEqual([[201, 302, 653], 653]);
  expect([653, -900, 602, 150, 251, 400, 50].map((time) => look(timeline, time))).toEqual([
    [4, 7, 1],
    [0, 5, null],
    [4, 6, null],
    [2, 5, 0],
    [3.5, 5, 0],
    [4, 5, 0],
    [0.5, 5, null],
  ]);
});

/** The bytes in all the typed arrays that can be reached from here. */
const weight = (value: unknown): number =>
  ArrayBuffer.isView(value)
    ? value.buffer.byteLength
    : Object.values(typeof value === "object" ? (value ?? {}) : {}).reduce(
        (sum: number, each) => sum + weight(each),
        0,
      );

test("a million frames from a small file take little memory, and end where they should", async () => {
  const far = frame(1, 1, 2);
  far[5] = 2;
  far.push(FAR, 0, 0, 200, 0, ...Array(8).fill(0));
  const frames = [far, ...Array(6_698).fill(frame(1, 0, 1)), frame(1, 0, 9)];
  const timeline = await load(Array(150).fill(await step("take", frames)));
  expect(weight(timeline)).toBeLessThan(2_000_000);
  expect(timeline.length).toBe(150 * 6_701);
  expect(look(timeline, timeline.moves[70] ?? 0)).toEqual([9, 65_536, 0]);
}, 60_000);
