// Sound effects and speech.

const FOLDER = "/packages/game/static/sounds";
/** An audio device that is left running costs battery. */
const REST_AFTER_MS = 8000;
/** A sound that can't start within this is dropped, so that none pile up behind a locked screen. */
const LATE_MS = 400;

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
    const clip = this.#clips.get(name) ?? audio.decodeAudioData(this.#fs.readFile(`${FOLDER}/${name}.wav`).buffer);
    this.#clips.set(name, clip);
    const [buffer] = await Promise.all([clip, this.#wake(audio)]).catch(() => []); // With no device, stay silent.
    if (!buffer || performance.now() - asked > LATE_MS) return;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
    source.start();
  }
}

/**
 * Read aloud, in place of whatever is still being read.
 * @param {string[]} lines
 * @param {string} language
 * @param {number} volume
 */
export function speak(lines, language, volume) {
  speechSynthesis.cancel();
  // No device has a voice for nynorsk. A voice on the device itself needs no network, and tells nobody the names.
  const wanted = language === "nb" || language === "nn" ? /^(nb|nn|no)\b/ : new RegExp(`^${language}\\b`);
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const voice = voices.find(({ lang }) => wanted.test(lang.replace("_", "-"))) ?? voices[0];
  if (!voice) return;
  for (const line of lines) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, volume }));
  }
}
