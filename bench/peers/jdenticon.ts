import { toPng, toSvg } from 'jdenticon';
import type { Peer } from './peer.ts';

export const jdenticon: Peer = { svg: (seed) => toSvg(seed, 256), png: (seed, size) => toPng(seed, size) };
