const FRAME_COUNT = 12;

/** `draw_sprite` arguments: a 48 × 48 avatar that leaps through 12 frames, with an emblem and a shadow. */
export const spriteCall = (seed: string, format: string): object => ({
  width: 48,
  height: 48,
  palette: [{ key: 'abc', ramp: '#f2a516', hueShift: 30 }],
  frames: Array.from({ length: FRAME_COUNT }, () => ({ duration: 100 })),
  tags: [{ name: 'leap', from: 0, to: FRAME_COUNT - 1 }],
  layers: [{ name: 'shadow' }, { name: 'robot' }, { name: 'emblem', follows: 'robot' }],
  steps: [
    { op: 'ellipse', layer: 'shadow', x: 11, y: 42, width: 26, height: 5, color: '#8b93af' },
    { op: 'avatar', layer: 'robot', seed, action: 'success' },
    { op: 'map', layer: 'emblem', x: 34, y: 35, width: 5, rows: ['..c..', '.cbb.', 'cbbba', '.bba.', '..a..'] },
    { op: 'outline', layer: 'emblem', color: '#1a1c2c' },
  ],
  pivot: { x: 24, y: 44 },
  format,
});
