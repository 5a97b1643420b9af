import type { Accessory } from '../kit.ts';

export const face: Accessory[] = [];
