/** The games' sounds, made from oscillators and noise. */

/** `cue_kind` in apps/archery/core/game.h. */
enum Cue {
  Round,
  Release,
  Thud,
  Bounce,
  Hit,
  Pop,
  Star,
  Points,
  Win,
  Loss,
}

/** A major pentatonic scale, in which any run of notes sounds well. */
function note(step: number): number {
  return 523.25 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5] / 12);
}

class Synth {
  readonly audio = new AudioContext();
  private readonly hiss: AudioBuffer;

  constructor() {
    const { sampleRate } = this.audio;
    this.hiss = this.audio.createBuffer(1, sampleRate / 2, sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  }

  /** A note that slides from one pitch to another as it dies away. */
  tone(type: OscillatorType, from: number, to: number, seconds: number, gain: number, delay = 0) {
    const start = this.audio.currentTime + delay;
    const source = new OscillatorNode(this.audio, { type });
    source.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    source.connect(this.envelope(start, seconds, gain));
    source.start(start);
    source.stop(start + seconds);
  }

  noise(frequency: number, seconds: number, gain: number): void {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.hiss });
    source
      .connect(new BiquadFilterNode(this.audio, { type: "bandpass", frequency }))
      .connect(this.envelope(this.audio.currentTime, seconds, gain));
    source.start();
  }

  chime(step: number, delay = 0): void {
    this.tone("triangle", note(step), note(step), 0.5, 0.16, delay);
  }

  private envelope(start: number, seconds: number, gain: number): GainNode {
    const node = new GainNode(this.audio, { gain: 0 });
    node.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.004)
      .exponentialRampToValueAtTime(0.0001, start + seconds);
    node.connect(this.audio.destination);
    return node;
  }
}

function perform(synth: Synth, cue: Cue, value: number): void {
  switch (cue) {
    case Cue.Release:
      synth.tone("triangle", 170 + value, 90 + value / 2, 0.25, 0.3);
      synth.noise(1400 + 16 * value, 0.35, 0.16);
      break;
    case Cue.Thud:
      synth.tone("sine", 130, 50, 0.16, 0.35);
      synth.noise(450, 0.1, 0.3);
      break;
    case Cue.Bounce:
      synth.tone("sine", 190, 620, 0.2, 0.3);
      break;
    case Cue.Hit:
      synth.tone("triangle", 240, 70, 0.2, 0.45);
      synth.noise(1000, 0.08, 0.4);
      synth.chime(value + 2, 0.07);
      break;
    case Cue.Pop:
      synth.noise(1900, 0.1, 0.6);
      synth.chime(value);
      break;
    case Cue.Star:
      synth.chime(value + 4);
      break;
    case Cue.Win:
      for (let i = 0; i <= value; i++) synth.chime([0, 2, 3, 5][i], 0.15 * i);
      break;
    case Cue.Loss:
      synth.tone("triangle", 330, 196, 0.7, 0.2);
      break;
  }
}

export class Sound {
  private synth?: Synth;

  constructor(private readonly muted: () => boolean) {
    // A browser lets sound start only from a gesture, and some stop it again in a hidden tab.
    for (const gesture of ["pointerup", "keyup", "keydown"])
      addEventListener(gesture, () => this.wake(), { capture: true });
  }

  play(cue: number, value: number): void {
    if (this.synth && !this.muted()) perform(this.synth, cue, value);
  }

  private wake(): void {
    if (this.muted() || navigator.userActivation?.isActive === false) return;
    this.synth ??= new Synth();
    if (this.synth.audio.state !== "running") void this.synth.audio.resume();
  }
}
