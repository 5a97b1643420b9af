export type { Atlas } from '../catalog/encode/atlas.ts';
export * from './library/animation.ts';
export * from './library/stills.ts';
