import type { Accessory } from '../kit.ts';

export const headwear: Accessory[] = [];
