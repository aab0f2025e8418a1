// Sound effects.

const FOLDER = "/packages/game/static/sounds";
/** An audio device that is left running costs battery. */
const REST_AFTER_MS = 8000;
/** A sound that can't start within this is dropped, so that none pile up behind a locked screen. */
const LATE_MS = 400;

/**
 * The WAV file that `delta_coded` in `game/site/bundle.py` was given.
 * @param {Uint8Array} coded
 */
export function restored(coded) {
  const words = new Uint16Array(coded.length / 2);
  for (let at = 0, slope = 0, word = 0; at < words.length; at++) {
    const folded = coded[at] | (coded[words.length + at] << 8);
    slope = (slope + ((folded >> 1) ^ -(folded & 1))) & 0xffff;
    word = (word + slope) & 0xffff;
    words[at] = word;
  }
  return words.buffer;
}

export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #clips = new Map();
  #timer = 0;
  #fs;

  /** @param {Files} fs */
  constructor(fs) {
    this.#fs = fs;
    // Browsers allow sound only from a gesture, and Safari needs a new one after the screen has been locked.
    for (const type of ["pointerup", "touchend", "keydown", "click"]) {
      addEventListener(type, () => this.#open(), { capture: true });
    }
  }

  #open() {
    if (!window.AudioContext) return;
    this.#audio ??= new AudioContext();
    this.#wake(this.#audio).catch(() => {});
  }

  /** @param {AudioContext} audio */
  #wake(audio) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => audio.suspend().catch(() => {}), REST_AFTER_MS);
    return audio.resume();
  }

  /**
   * @param {string} name
   * @param {number} volume
   */
  async play(name, volume) {
    const audio = this.#audio;
    if (!audio || !volume) return;
    const asked = performance.now();
    const clip =
      this.#clips.get(name) ?? audio.decodeAudioData(restored(this.#fs.readFile(`${FOLDER}/${name}.wav.delta`)));
    this.#clips.set(name, clip);
    const [buffer] = await Promise.all([clip, this.#wake(audio)]).catch(() => []); // With no device, stay silent.
    if (!buffer || performance.now() - asked > LATE_MS) return;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
    source.start();
  }
}
