import type { Accessory } from '../kit.ts';

export const neckwear: Accessory[] = [];
