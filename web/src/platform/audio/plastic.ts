// The blocks: hollow plastic, which rings briefly at a few pitches that are no chord.

import type { Feel } from "../../protocol/parts";
import { keepUp, type Mixer } from "./mixer";

/** In Hz, with its strength and its decay in seconds. The first is the air inside, the rest the walls. */
const MODES = [
  [640, 0.55, 0.022],
  [1180, 1, 0.016],
  [1870, 0.7, 0.011],
  [2790, 0.45, 0.007],
  [4230, 0.3, 0.004],
] as const;

/** A loose block rings and rattles. The weight on a tight one deadens it. */
const TAPS = {
  loose: { pitch: 1.3, ring: 0.05, rattles: 2 },
  snug: { pitch: 0.9, ring: 0.025, rattles: 0 },
  tight: { pitch: 0.55, ring: 0.011, rattles: 0 },
};
/** The seconds that one frame's contacts are spread over. */
const FRAME = 1 / 30;

export class Plastic {
  private readonly struck: AudioBuffer;
  private readonly rub: AudioBufferSourceNode;
  private readonly rubTone: BiquadFilterNode;
  private readonly rubLevel: GainNode;

  constructor(private readonly mixer: Mixer) {
    const { audio } = mixer;
    this.struck = mixer.sampled(0.15, (time) => {
      const ringing = MODES.map(
        ([pitch, strength, decay]) =>
          strength * Math.sin(2 * Math.PI * pitch * time) * Math.exp(-time / decay),
      );
      // The same noise at every visit, since a bright draw would make a snug block sound loose.
      const edge = 0.8 * Math.sin((1e5 * time) ** 2) * Math.exp(-time / 0.0012);
      return ringing.reduce((sum, each) => sum + each, edge) / 3;
    });
    // A scrape is many tiny catches, which come faster as the block does.
    const catches = mixer.sampled(
      1,
      () => (2 * Math.random() - 1) * (Math.random() < 0.02 ? 1 : 0.1),
    );
    this.rub = new AudioBufferSourceNode(audio, { buffer: catches, loop: true });
    this.rubTone = new BiquadFilterNode(audio, { type: "bandpass", Q: 2.5 });
    this.rubLevel = new GainNode(audio, { gain: 0 });
    const body = new BiquadFilterNode(audio, {
      type: "peaking",
      frequency: MODES[1][0],
      Q: 5,
      gain: 8,
    });
    this.rub.connect(this.rubTone).connect(body).connect(this.rubLevel).connect(mixer.out);
    this.rub.start();
  }

  tap(at: number, feel: Feel): void {
    const { pitch, ring, rattles } = TAPS[feel];
    for (let hit = 0; hit <= rattles; hit++) {
      this.strike(at + 0.04 * hit, 0.5 * 0.35 ** hit, pitch * (1 + 0.05 * hit), ring);
    }
  }

  /** One frame of the simulation. A light knock is one click, and a crash is many blocks at once. */
  contacts(at: number, scrape: number, knock: number, resistance: number): void {
    keepUp(this.rubLevel.gain, at, 2 * Math.sqrt(scrape));
    this.rub.playbackRate.setTargetAtTime(0.4 + 0.9 * scrape, at, 0.05);
    this.rubTone.frequency.setTargetAtTime(2400 - 1600 * resistance, at, 0.05);
    if (knock < 0.02) return;
    this.strike(at, 0.12 + 0.5 * knock, 0.9 + 0.2 * Math.random(), 0.04);
    for (let hit = 1; hit < 6 * knock * knock; hit++) {
      const [late, pitch] = [FRAME * Math.random(), 0.6 + 0.9 * Math.random()];
      this.strike(at + late, 0.8 * knock * Math.random(), pitch, 0.05);
    }
  }

  private strike(at: number, gain: number, playbackRate: number, ring: number): void {
    const hit = new AudioBufferSourceNode(this.mixer.audio, { buffer: this.struck, playbackRate });
    hit.connect(this.mixer.fading(at, gain, ring));
    hit.start(at);
  }
}
