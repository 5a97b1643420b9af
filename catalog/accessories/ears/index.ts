import type { Accessory } from '../kit.ts';

export const ears: Accessory[] = [];
