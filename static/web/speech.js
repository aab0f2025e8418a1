// Reading aloud.

/**
 * Only a voice on the device itself is used: it needs no network, and tells nobody the players' names.
 * @param {string} language
 */
export function voiceFor(language) {
  const codes = language === "nb" || language === "nn" ? ["nb", "nn", "no"] : [language];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find(({ localService, lang }) => localService && codes.includes(lang.split(/[-_]/)[0]));
}

/** @param {Output} output */
export function speak({ speech, hush, language, volume }) {
  if (hush) window.speechSynthesis?.cancel();
  const voice = speech.length ? voiceFor(language) : undefined;
  if (!voice) return;
  for (const line of speech) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, volume }));
  }
}
