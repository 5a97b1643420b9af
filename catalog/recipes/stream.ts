import alea from 'seedrandom/lib/alea.js';

export interface Stream {
  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** One stream a feature, so that a new feature never shifts the choices of the others. */
export function stream(feature: string, seed: string | number): Stream {
  const next = alea(`${seed}/${feature}`);
  return {
    between: (min, max) => min + (max - min) * next(),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}
