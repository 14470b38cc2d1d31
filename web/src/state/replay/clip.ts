// One move's motion. It stays packed, and is unpacked from its first poses when it is shown.

import { unzlibSync } from "fflate";
import { ENTRY_SIZE, FAR, NO_BLOCK } from "../../protocol/constants";
import { POSE, type Poses, unpackPoses } from "../../protocol/poses";

const HEAD = 6;
/** Real motion packs to about half. Only a crafted record unpacks to more than this. */
const budget = (compressed: number) => 8_000 + 8 * compressed;

export interface Clip {
  /** In ms, and the poses at that time. */
  start: number;
  first: Poses;
  /** When each frame is reached, in ms. */
  times: Float64Array;
  /** Where each frame begins in `bytes`, and where the last one ends. */
  offsets: Uint32Array;
  bytes: Uint8Array;
}

const typed = (times: number[], offsets: number[]) => ({
  times: new Float64Array(times),
  offsets: new Uint32Array(offsets),
});

export function readClip(base64: string, start: number, first: Poses): Clip {
  const compressed = fromBase64(base64);
  const bytes = base64 ? unzlibSync(compressed) : compressed;
  const [times, offsets, data] = [[] as number[], [0], new DataView(bytes.buffer)];
  for (let [at, time] = [0, start]; at < bytes.length; ) {
    time += Math.max(1, data.getUint16(at, true));
    at += HEAD + data.getUint8(at + 5) * ENTRY_SIZE;
    times.push(time);
    offsets.push(at);
  }
  const clip = { start, first, bytes, ...typed(times, offsets) };
  const most = budget(compressed.length);
  // A block that has gone far takes two entries.
  const fullest = HEAD + 2 * ENTRY_SIZE * (first.length / POSE);
  return bytes.length > most ? thin(clip, Math.floor(most / fullest)) : clip;
}

export const endOf = ({ start, times }: Clip): number => times.at(-1) ?? start;

/** Applies the frames from `from` up to, but not including, `to`. */
export function applyFrames({ bytes, offsets }: Clip, from: number, to: number, into: Poses): void {
  const data = new DataView(bytes.buffer);
  for (let frame = from; frame < to; frame++) {
    unpackPoses(data, into, (offsets[frame] ?? 0) + HEAD, offsets[frame + 1]);
  }
}

export function contactsAt({ bytes, offsets }: Clip, frame: number) {
  const at = offsets[frame] ?? 0;
  const [scrape = 0, knock = 0, block = NO_BLOCK] = frame < 0 ? [] : bytes.subarray(at + 2, at + 5);
  return { scrape: scrape / 255, knock: knock / 255, inHand: block === NO_BLOCK ? null : block };
}

/** Merges runs of frames, each into the last place of every block that moved in it. */
function thin(clip: Clip, frames: number): Clip {
  const { bytes, offsets } = clip;
  const run = Math.ceil(clip.times.length / frames);
  const [kept, times, ends]: [number[], number[], number[]] = [[], [], [0]];
  for (let from = 0; from < clip.times.length; from += run) {
    const last = Math.min(from + run, clip.times.length) - 1;
    const latest = new Map<number, [pose: number, far?: number]>();
    let block = 0;
    for (let frame = from; frame <= last; frame++) {
      for (
        let at = (offsets[frame] ?? 0) + HEAD;
        at < (offsets[frame + 1] ?? 0);
        at += ENTRY_SIZE
      ) {
        if (bytes[at] === FAR) {
          latest.set(block, [latest.get(block)?.[0] ?? at, at]);
        } else {
          block = bytes[at] ?? 0;
          latest.set(block, [at]);
        }
      }
    }
    const copy = (at = 0, size: number = ENTRY_SIZE) => kept.push(...bytes.subarray(at, at + size));
    copy(offsets[last], HEAD);
    for (const at of [...latest.values()].flat()) copy(at);
    times.push(clip.times[last] ?? 0);
    ends.push(kept.length);
  }
  return { ...clip, ...typed(times, ends), bytes: new Uint8Array(kept) };
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
