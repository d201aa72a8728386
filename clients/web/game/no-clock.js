/** The server gives a game without clocks a week for each side. */
const NO_CLOCK_MS = 604800000;

/** @param {{clock_ms: number} | null | undefined} settings */
export function hasNoClock(settings) {
  return settings?.clock_ms === NO_CLOCK_MS;
}
