// Renders the page's sounds offline, for testkit/browser/sound.py.

import { Mixer } from "../src/platform/audio/mixer";
import { Music } from "../src/platform/audio/music";
import { Plastic } from "../src/platform/audio/plastic";
import type { Feel } from "../src/protocol/parts";

interface Take {
  seconds: number;
  rate: number;
  tap?: Feel;
  /** Thirty to the second. */
  frames?: [scrape: number, knock: number, resistance: number][];
  tightness?: number;
}

/** A compressor takes a moment to open. */
const LEAD = 0.3;

/** The samples, as 32-bit floats in a data URL. */
export async function render({ seconds, rate, tap, frames = [], tightness }: Take) {
  const audio = new OfflineAudioContext(1, Math.round((LEAD + seconds) * rate), rate);
  const mixer = new Mixer(audio);
  const plastic = new Plastic(mixer);
  if (tap) plastic.tap(LEAD, tap);
  for (const [index, frame] of frames.entries()) plastic.contacts(LEAD + index / 30, ...frame);
  if (tightness !== undefined) new Music(mixer).play(LEAD, LEAD + seconds, tightness);
  const samples = (await audio.startRendering()).getChannelData(0).slice(LEAD * rate);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((read) => (reader.onload = read));
  return reader.result;
}
