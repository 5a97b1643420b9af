import type { Accessory } from '../kit.ts';

export const pins: Accessory[] = [];
