import { beanie } from './beanie.ts';
import { beret } from './beret.ts';
import { bucket } from './bucket.ts';
import { cap } from './cap.ts';
import { chef } from './chef.ts';
import { cowboy } from './cowboy.ts';
import { crown } from './crown.ts';
import { fedora } from './fedora.ts';
import { graduation } from './graduation.ts';
import { halo } from './halo.ts';
import { party } from './party.ts';
import { pirate } from './pirate.ts';
import { santa } from './santa.ts';
import { topHat } from './top-hat.ts';
import { wizard } from './wizard.ts';

export const headwear = [
  crown,
  party,
  halo,
  beanie,
  topHat,
  fedora,
  cowboy,
  cap,
  beret,
  bucket,
  wizard,
  santa,
  chef,
  graduation,
  pirate,
] as const;
