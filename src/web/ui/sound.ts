import type { ZZFX } from 'zzfx';
import { settings } from './settings.ts';

/** ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
export type Sound = readonly (number | undefined)[];

const QUIET = 0.15;

let synthesizer: typeof ZZFX | undefined;
/** Synthesis is slow enough to delay a tap on an old phone, so each sound is made once. */
const samplesOf = new WeakMap<Sound, number[]>();

async function loadSynthesizer(): Promise<void> {
  synthesizer = (await import('zzfx')).ZZFX;
  synthesizer.volume = QUIET;
}

/** Browsers allow sound only after a tap or a key, and may suspend it again while the page is hidden. */
export function wakeSoundOnInput(): void {
  const wake = (): void => {
    if (!settings.get().sound) return;
    const waking = synthesizer ? synthesizer.audioContext.resume() : loadSynthesizer();
    // A game goes on without sound.
    waking.catch(() => undefined);
  };
  addEventListener('click', wake, { capture: true });
  addEventListener('keyup', wake, { capture: true });
}

/** Silent when muted, and before the first tap. Pass constants, since samples are kept by identity. */
export function playSound(sound: Sound, delayMs = 0): void {
  if (!settings.get().sound) return;
  // Even with no delay, the tap's own effect is drawn first.
  setTimeout(() => {
    if (!synthesizer) return;
    const samples = samplesOf.get(sound) ?? synthesizer.buildSamples(...sound);
    samplesOf.set(sound, samples);
    synthesizer.playSamples([samples]);
  }, delayMs);
}
