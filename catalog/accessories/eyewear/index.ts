import type { Accessory } from '../kit.ts';

export const eyewear: Accessory[] = [];
