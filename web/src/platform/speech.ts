export const canSpeak = (): boolean => "speechSynthesis" in window;

/** In place of whatever is still being said. */
export function speak(text: string, lang: string): void {
  if (!canSpeak()) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
}
