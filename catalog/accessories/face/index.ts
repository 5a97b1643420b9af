import { headphones } from './headphones.ts';
import { moustache } from './moustache.ts';

export const face = [headphones, moustache] as const;
