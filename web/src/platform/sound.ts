// Every sound is made here, from noise and sine waves. The simulation's contacts say how loud.

interface AudioGraph {
  audio: AudioContext;
  out: AudioNode;
  noise: AudioBuffer;
  slide: GainNode;
  slideTone: BiquadFilterNode;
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

const TUNES = {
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
  return { audio, out, noise, slide, slideTone };
}
