// Every sound is made here, from noise and sine waves. The simulation's contacts say how loud.

interface AudioGraph {
  audio: AudioContext;
  out: AudioNode;
  noise: AudioBuffer;
  slide: GainNode;
  slideTone: BiquadFilterNode;
  creak: GainNode;
  creakPitch: AudioParam;
  /** The sway last heard, and when the next heartbeat may sound. */
  sway: number;
  beatAt: number;
}

type Cue = keyof typeof TUNES;

export class SoundPlayer {
  private graph: AudioGraph | null = null;

  constructor(private readonly isMuted: () => boolean) {}

  /** Browsers allow sound only after a press. */
  unlock(): void {
    if (this.isMuted() || !window.AudioContext) return;
    this.graph ??= buildAudioGraph();
    if (this.graph.audio.state !== "running") this.graph.audio.resume().catch(() => {});
  }

  contacts(scrape: number, knock: number, resistance = 0): void {
    if (this.audible) playContacts(this.audible, scrape, knock, resistance);
  }

  cue(cue: Cue): void {
    if (this.audible) playCue(this.audible, cue);
  }

  /** One frame of a pull: the tower creaks as its sway changes, and the heart quickens with it. */
  strain(sway: number): void {
    if (this.audible) playStrain(this.audible, sway);
  }

  /** A room that draws its breath, or lets it out. */
  breath(way: "in" | "out"): void {
    if (this.audible) playBreath(this.audible, way);
  }

  /** The browser is waiting for a press before it plays anything. */
  get locked(): boolean {
    return !this.isMuted() && this.graph?.audio.state !== "running";
  }

  private get audible(): AudioGraph | null {
    return this.isMuted() || this.graph?.audio.state !== "running" ? null : this.graph;
  }
}

/** One frame's contacts. A scrape dies away unless the next frame keeps it up. */
function playContacts(graph: AudioGraph, scrape: number, knock: number, resistance: number): void {
  const now = graph.audio.currentTime;
  graph.slide.gain.cancelScheduledValues(now);
  graph.slide.gain.setTargetAtTime(0.22 * scrape, now, 0.02);
  graph.slide.gain.setTargetAtTime(0, now + 0.1, 0.04);
  graph.slideTone.frequency.setTargetAtTime(2600 - 1700 * resistance, now, 0.05);
  if (knock < 0.02) return;
  for (let hit = 0; hit < 1 + knock * knock * 3; hit++) {
    click(graph, now + hit * Math.random() * 0.015, knock, 900 + Math.random() * 1900);
  }
}

function playStrain(graph: AudioGraph, sway: number): void {
  const [now, fear] = [graph.audio.currentTime, Math.min(1, 3 * sway)];
  graph.creak.gain.cancelScheduledValues(now);
  graph.creak.gain.setTargetAtTime(Math.min(0.5, 40 * Math.abs(sway - graph.sway)), now, 0.03);
  graph.creak.gain.setTargetAtTime(0, now + 0.12, 0.05);
  graph.creakPitch.setTargetAtTime(24 + 50 * fear + 8 * Math.random(), now, 0.04);
  graph.sway = sway;
  if (now < graph.beatAt) return;
  graph.beatAt = now + 0.95 - 0.55 * fear;
  for (const at of [now, now + 0.16]) {
    // A small speaker has nothing below 100 Hz, so the thud starts above that.
    const thud = new OscillatorNode(graph.audio, { frequency: 130 });
    thud.frequency.setTargetAtTime(48, at, 0.03);
    thud.connect(fading(graph, at, 0.08 + 0.6 * fear, 0.05));
    thud.start(at);
    thud.stop(at + 0.3);
  }
}

function playBreath({ audio, noise, out }: AudioGraph, way: "in" | "out"): void {
  const [now, [from, to, loudness]] = [audio.currentTime, BREATHS[way]];
  const air = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const mouth = new BiquadFilterNode(audio, { type: "bandpass", frequency: from, Q: 2 });
  const swell = new GainNode(audio, { gain: 0 });
  mouth.frequency.linearRampToValueAtTime(to, now + 0.8);
  swell.gain.setTargetAtTime(loudness, now, 0.08);
  swell.gain.setTargetAtTime(0, now + 0.3, 0.18);
  air.connect(mouth).connect(swell).connect(out);
  air.start(now, 0, 1.2);
}

const BREATHS = { in: [2400, 3600, 0.04], out: [1100, 420, 0.3] } as const;

const TUNES = {
  trap: [392, 370, 349, 262],
  turn: [660, 880],
  action: [523, 659, 784],
  no: [233, 196],
  warning: [311, 311],
  won: [523, 659, 784, 1047, 784, 1047],
};

function playCue(graph: AudioGraph, cue: Cue): void {
  TUNES[cue].forEach((frequency, index) => {
    const at = graph.audio.currentTime + index * 0.1;
    const tone = new OscillatorNode(graph.audio, { frequency, type: "triangle" });
    tone.connect(fading(graph, at, 0.14, 0.07));
    tone.start(at);
    tone.stop(at + 0.5);
  });
}

/** Hollow plastic: a burst of noise through a narrow resonance. */
function click(graph: AudioGraph, at: number, loudness: number, frequency: number): void {
  const burst = new AudioBufferSourceNode(graph.audio, { buffer: graph.noise });
  const body = new BiquadFilterNode(graph.audio, { type: "bandpass", frequency, Q: 7 });
  burst.connect(body).connect(fading(graph, at, 0.5 + 3 * loudness, 0.012 + 0.012 * loudness));
  burst.start(at, Math.random() * 0.8, 0.15);
}

function fading(graph: AudioGraph, at: number, gain: number, seconds: number): GainNode {
  const node = new GainNode(graph.audio, { gain });
  node.gain.setTargetAtTime(0, at, seconds);
  node.connect(graph.out);
  return node;
}

function buildAudioGraph(): AudioGraph {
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
  // Stick and slip: slow pulses through a narrow resonance.
  const pulses = new OscillatorNode(audio, { type: "sawtooth", frequency: 24 });
  const creak = new GainNode(audio, { gain: 0 });
  const resonance = new BiquadFilterNode(audio, { type: "bandpass", frequency: 760, Q: 6 });
  pulses.connect(resonance).connect(creak).connect(out);
  pulses.start();
  const creakPitch = pulses.frequency;
  return { audio, out, noise, slide, slideTone, creak, creakPitch, sway: 0, beatAt: 0 };
}
