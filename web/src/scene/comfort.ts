const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The player has asked for no movement beyond the game's own. */
export const calm = (): boolean => reducedMotion.matches;
