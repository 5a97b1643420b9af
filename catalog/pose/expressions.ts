import { type Pose, REST } from './pose.ts';

export type Expression = 'idle' | 'happy' | 'sad' | 'angry' | 'sleep' | 'surprise';

export const EXPRESSIONS: Readonly<Record<Expression, Readonly<Pose>>> = {
  idle: REST,
  happy: { ...REST, beam: 1, smile: 1, mouthOpen: 1, mouthWidth: 1.3 },
  sad: { ...REST, lid: 0.3, slant: -1, smile: -1, antennaBend: 26, tear: 1 },
  angry: { ...REST, lid: 0.45, slant: 1.2, smile: -0.8, mouthOpen: 0.85, mouthWidth: 1.5, antennaBend: -24, fury: 1 },
  sleep: { ...REST, doze: 1, smile: 0, mouthOpen: 0.3, mouthWidth: 0.3, antennaBend: 32, snore: 1 },
  surprise: {
    ...REST,
    eyeScale: 1.15,
    smile: 0,
    mouthOpen: 1.3,
    mouthWidth: 0.75,
    antennaBend: -24,
    antennaStretch: 1.1,
    exclaim: 0.8,
  },
};
