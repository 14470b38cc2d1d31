// The room's nerves: a creak, a heartbeat and a breath.

import { keepUp, type Mixer } from "./mixer";

const BREATHS = { in: [2400, 3600, 0.04], out: [1100, 420, 0.3] } as const;

export class Suspense {
  private readonly creak: GainNode;
  private readonly pulses: OscillatorNode;
  /** The sway last heard, and when the next heartbeat may sound. */
  private sway = 0;
  private beatAt = 0;

  constructor(private readonly mixer: Mixer) {
    const { audio, out } = mixer;
    // Stick and slip: slow pulses through a narrow resonance.
    this.pulses = new OscillatorNode(audio, { type: "sawtooth", frequency: 24 });
    this.creak = new GainNode(audio, { gain: 0 });
    const resonance = new BiquadFilterNode(audio, { type: "bandpass", frequency: 760, Q: 6 });
    this.pulses.connect(resonance).connect(this.creak).connect(out);
    this.pulses.start();
  }

  /** One frame of a pull: the tower creaks as its sway changes, and the heart quickens with it. */
  strain(now: number, sway: number): void {
    const fear = Math.min(1, 3 * sway);
    keepUp(this.creak.gain, now, Math.min(0.5, 40 * Math.abs(sway - this.sway)));
    this.pulses.frequency.setTargetAtTime(24 + 50 * fear + 8 * Math.random(), now, 0.04);
    this.sway = sway;
    if (now < this.beatAt) return;
    this.beatAt = now + 0.95 - 0.55 * fear;
    for (const at of [now, now + 0.16]) {
      // A small speaker has nothing below 100 Hz, so the thud starts above that.
      const thud = this.mixer.tone(at, { frequency: 130 }, 0.06 + 0.4 * fear, 0.05);
      thud.frequency.setTargetAtTime(48, at, 0.03);
    }
  }

  breath(now: number, way: "in" | "out"): void {
    const [{ audio, noise, out }, [from, to, loudness]] = [this.mixer, BREATHS[way]];
    const air = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    const mouth = new BiquadFilterNode(audio, { type: "bandpass", frequency: from, Q: 2 });
    const swell = new GainNode(audio, { gain: 0 });
    mouth.frequency.linearRampToValueAtTime(to, now + 0.8);
    swell.gain.setTargetAtTime(loudness, now, 0.08);
    swell.gain.setTargetAtTime(0, now + 0.3, 0.18);
    air.connect(mouth).connect(swell).connect(out);
    air.start(now, 0, 1.2);
  }
}
