/** Everything about an avatar that moves. Amounts run from 0 to 1 unless they say otherwise. */
export interface Pose {
  /** -1 to 1; right and down are positive. */
  gazeX: number;
  gazeY: number;
  blink: number;
  /** The eyes arch with joy. */
  beam: number;
  /** The eyes sag shut. */
  doze: number;
  /** How much of the eye the upper lid covers. */
  lid: number;
  /** The lid's slope: -1 is sad, 1 is angry. */
  slant: number;
  eyeScale: number;
  /** -1 is a frown. */
  smile: number;
  mouthOpen: number;
  mouthWidth: number;
  /** Degrees clockwise. */
  antennaBend: number;
  antennaStretch: number;
}

export const REST: Readonly<Pose> = {
  gazeX: 0,
  gazeY: 0,
  blink: 0,
  beam: 0,
  doze: 0,
  lid: 0,
  slant: 0,
  eyeScale: 1,
  smile: 0.9,
  mouthOpen: 0,
  mouthWidth: 1,
  antennaBend: 0,
  antennaStretch: 1,
};
