// Every sound is made here, from noise and sine waves. The simulation's contacts say how loud.

import { remembered } from "../net/memory";

export const muted = remembered("muted", false);

interface Desk {
  audio: AudioContext;
  out: AudioNode;
  noise: AudioBuffer;
  slide: GainNode;
  slideTone: BiquadFilterNode;
}

let desk: Desk | null = null;

/** Browsers allow sound only after a press. */
export function allowSound(): void {
  const open = () => {
    if (muted.peek() || !window.AudioContext) return;
    desk ??= buildDesk();
    if (desk.audio.state !== "running") desk.audio.resume().catch(() => {});
  };
  for (const press of ["pointerup", "keydown"]) window.addEventListener(press, open);
}

const live = (): Desk | null => (muted.peek() || desk?.audio.state !== "running" ? null : desk);

/** One frame's contacts. A scrape dies away unless the next frame keeps it up. */
export function playContacts(scrape: number, knock: number, resistance = 0): void {
  const desk = live();
  if (!desk) return;
  const now = desk.audio.currentTime;
  desk.slide.gain.cancelScheduledValues(now);
  desk.slide.gain.setTargetAtTime(0.22 * scrape, now, 0.02);
  desk.slide.gain.setTargetAtTime(0, now + 0.1, 0.04);
  desk.slideTone.frequency.setTargetAtTime(2600 - 1700 * resistance, now, 0.05);
  if (knock < 0.02) return;
  for (let hit = 0; hit < 1 + knock * knock * 3; hit++) {
    click(desk, now + hit * Math.random() * 0.015, knock, 900 + Math.random() * 1900);
  }
}

const TUNES = {
  turn: [660, 880],
  action: [523, 659, 784],
  no: [233, 196],
  warning: [311, 311],
  won: [523, 659, 784, 1047, 784, 1047],
};

export function playCue(cue: keyof typeof TUNES): void {
  const desk = live();
  if (!desk) return;
  TUNES[cue].forEach((frequency, index) => {
    const at = desk.audio.currentTime + index * 0.1;
    const tone = new OscillatorNode(desk.audio, { frequency, type: "triangle" });
    tone.connect(fading(desk, at, 0.14, 0.07));
    tone.start(at);
    tone.stop(at + 0.5);
  });
}

/** Hollow plastic: a burst of noise through a narrow resonance. */
function click(desk: Desk, at: number, loudness: number, frequency: number): void {
  const burst = new AudioBufferSourceNode(desk.audio, { buffer: desk.noise });
  const body = new BiquadFilterNode(desk.audio, { type: "bandpass", frequency, Q: 7 });
  burst.connect(body).connect(fading(desk, at, 0.5 + 3 * loudness, 0.012 + 0.012 * loudness));
  burst.start(at, Math.random() * 0.8, 0.15);
}

function fading(desk: Desk, at: number, gain: number, seconds: number): GainNode {
  const node = new GainNode(desk.audio, { gain });
  node.gain.setTargetAtTime(0, at, seconds);
  node.connect(desk.out);
  return node;
}

function buildDesk(): Desk {
  const audio = new AudioContext();
  const out = new DynamicsCompressorNode(audio);
  out.connect(audio.destination);
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  const rub = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const slideTone = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.2 });
  const slide = new GainNode(audio, { gain: 0 });
  rub.connect(slideTone).connect(slide).connect(out);
  rub.start();
  return { audio, out, noise, slide, slideTone };
}
