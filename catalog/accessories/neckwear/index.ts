import { bandana } from './bandana.ts';
import { bow } from './bow.ts';
import { choker } from './choker.ts';
import { medal } from './medal.ts';
import { necklace } from './necklace.ts';
import { scarf } from './scarf.ts';
import { tie } from './tie.ts';

export const neckwear = [bow, scarf, tie, necklace, medal, choker, bandana] as const;
