// Plays the speaker pin's square wave.

const VOLUME = 0.07;
const DELAY_S = 0.025; // Tones are reported after they began, so all are delayed equally to keep the rhythm.
const FADE_S = 0.002;
const CUTOFF_HZ = 4500;

/** The firmware sets its volume by the duty, on which a piezo's amplitude depends as a sine. The root halves that range
 * in decibels, since the page is much quieter than a piezo and its lowest volume must still be heard.
 * @param {number} duty */
const loudness = (duty) => Math.sqrt(Math.sin(Math.PI * duty));

export class Speaker {
  #muted = false;
  /** @type {{audio: AudioContext, wave: OscillatorNode, gate: GainNode} | null} */
  #parts = null;

  constructor() {
    // Browsers allow sound only after a gesture, and differ in which ones count.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.#muted = muted;
    // An iPad's mute switch silences every session type but "playback". That type stops other apps' music, so it is
    // used only while our sound is on.
    if (navigator.audioSession) navigator.audioSession.type = muted ? "ambient" : "playback";
    this.hush();
  }

  /** @param {News["tones"]} tones @param {number} nowMs */
  play(tones, nowMs) {
    if (this.#muted || this.#parts?.audio.state !== "running") return;
    const { audio, wave, gate } = this.#parts;
    for (const [atMs, hertz, duty] of tones) {
      const at = audio.currentTime + Math.max(0, DELAY_S + (atMs - nowMs) / 1000);
      gate.gain.cancelScheduledValues(at);
      wave.frequency.cancelScheduledValues(at);
      gate.gain.setTargetAtTime(VOLUME * loudness(duty), at, FADE_S);
      if (hertz) wave.frequency.setValueAtTime(hertz, at);
    }
  }

  hush() {
    if (!this.#parts) return;
    const { audio, gate } = this.#parts;
    gate.gain.cancelScheduledValues(audio.currentTime);
    gate.gain.setTargetAtTime(0, audio.currentTime, FADE_S);
  }

  #unlock() {
    if (!this.#parts) {
      const audio = new AudioContext();
      const wave = new OscillatorNode(audio, { type: "square" });
      const gate = new GainNode(audio, { gain: 0 });
      const softener = new BiquadFilterNode(audio, { frequency: CUTOFF_HZ });
      wave.connect(gate).connect(softener).connect(audio.destination);
      wave.start();
      this.#parts = { audio, wave, gate };
    }
    if (this.#parts.audio.state !== "running") this.#parts.audio.resume();
  }
}
