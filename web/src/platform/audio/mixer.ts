// What every sound is played through. It also works offline, so that sounds can be measured.

export class Mixer {
  readonly out: AudioNode;
  /** A second of white noise. */
  readonly noise: AudioBuffer;

  constructor(
    readonly audio: BaseAudioContext,
    destination: AudioNode = audio.destination,
  ) {
    // It only keeps a crash from clipping. Anything quieter passes as it is.
    this.out = new DynamicsCompressorNode(audio, {
      threshold: -12,
      knee: 6,
      ratio: 20,
      attack: 0,
    });
    this.out.connect(new GainNode(audio, { gain: 0.7 })).connect(destination);
    this.noise = this.sampled(1, () => 2 * Math.random() - 1);
  }

  sampled(seconds: number, wave: (time: number) => number): AudioBuffer {
    const { sampleRate } = this.audio;
    const buffer = this.audio.createBuffer(1, Math.round(seconds * sampleRate), sampleRate);
    const samples = Float32Array.from({ length: buffer.length }, (_, at) => wave(at / sampleRate));
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  /** From `at`, it loses two thirds of its gain in each `seconds`. */
  fading(at: number, gain: number, seconds: number): GainNode {
    const node = new GainNode(this.audio, { gain });
    node.gain.setTargetAtTime(0, at, seconds);
    node.connect(this.out);
    return node;
  }

  tone(at: number, options: OscillatorOptions, gain: number, seconds: number): OscillatorNode {
    const tone = new OscillatorNode(this.audio, options);
    tone.connect(this.fading(at, gain, seconds));
    tone.start(at);
    tone.stop(at + 7 * seconds);
    return tone;
  }
}

/** Holds a level for a moment. It dies away unless the next frame keeps it up. */
export function keepUp(gain: AudioParam, at: number, level: number): void {
  gain.cancelScheduledValues(at);
  gain.setTargetAtTime(level, at, 0.02);
  gain.setTargetAtTime(0, at + 0.11, 0.04);
}
