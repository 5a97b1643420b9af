import { alienAntennae } from './alien-antennae.ts';
import { antlers } from './antlers.ts';
import { bearEars } from './bear-ears.ts';
import { bunnyEars } from './bunny-ears.ts';
import { catEars } from './cat-ears.ts';
import { foxEars } from './fox-ears.ts';
import { horns } from './horns.ts';

export const ears = [catEars, bunnyEars, bearEars, foxEars, horns, antlers, alienAntennae] as const;
