import type { Drawing } from '../accessories/accessory.ts';
import { ACCESSORIES } from '../accessories/index.ts';
import { contrast } from '../color/contrast.ts';
import { mix } from '../color/oklch.ts';
import { tones } from '../color/tones.ts';
import { type AvatarConfig, accentOf } from '../config/config.ts';
import type { Point } from '../geometry/math.ts';
import { matrix } from '../geometry/matrix.ts';
import { path } from '../geometry/path.ts';
import type { Pose } from '../pose/pose.ts';
import { line } from '../scene/paint.ts';
import type { Group } from '../scene/scene.ts';
import { bulbCenter, drawAntenna } from './antenna.ts';
import { EYE_SHAPES } from './eye-shapes.ts';
import { drawEyes, eyeLayout } from './eyes.ts';
import { createHead } from './head.ts';
import { drawMouth } from './mouth.ts';
import { unitOutline } from './outline.ts';
import { drawPods, drawShell, screenColor } from './shell.ts';
import { HEAD } from './stage.ts';

/** One avatar, ready to take any pose. Parts that a pose leaves alone are the same objects in every scene. */
export interface Figure {
  scene(pose: Pose): Group;
  points(pose: Pose): FigurePoints;
}

/** Places to attach things, in scene units. */
export interface FigurePoints {
  headTop: Point;
  leftEye: Point;
  rightEye: Point;
  /** The bulb's centre, if there is an antenna. */
  antenna: Point | undefined;
  /** The bottom centre of the head at rest. */
  pivot: Point;
}

function eyeColorOn(lens: string | undefined, eyes: string): string {
  if (!lens || contrast(eyes, lens) >= 4.5) return eyes;
  return mix(eyes, contrast('#ffffff', lens) > contrast('#000000', lens) ? '#ffffff' : '#000000', 0.88);
}

export function createFigure(config: AvatarConfig): Figure {
  const unit = unitOutline(config);
  const head = createHead(unit);
  const eyes = eyeLayout(config);
  const body = tones(config.body);
  const accent = tones(accentOf(config));
  const screen = screenColor(config.body, config.eyes);
  const accessory = ACCESSORIES.find(({ id }) => id === config.accessory);
  const worn: Drawing = accessory?.draw({ head, eyes, color: accent, body, screen }) ?? {};
  const hasAntenna = config.antenna && accessory?.category !== 'headwear' && worn.hides !== 'antenna';
  const antennaRoot = head.top(HEAD.x);
  const eyeColor = eyeColorOn(worn.lensColor, config.eyes);

  // With nothing to wear, the pods carry the accent; otherwise they step back and leave it to the accessory.
  const podShape = accessory ? drawPods(head, body, body.shade) : drawPods(head, accent, accent.base);
  const pods: Group = { name: 'pods', children: worn.hides === 'pods' ? [] : [podShape] };
  const shell: Group = { name: 'shell', children: drawShell(head, unit, body, screen) };
  const cheeks = line(path`M31.5 67h2.5m32 0h2.5`, mix(screen, '#ff6b8b', 0.55), 4);

  return {
    points: (pose) => ({
      headTop: [HEAD.x, antennaRoot],
      leftEye: [HEAD.x - eyes.offset + pose.gazeX * 3, eyes.y + pose.gazeY * 3],
      rightEye: [HEAD.x + eyes.offset + pose.gazeX * 3, eyes.y + pose.gazeY * 3],
      antenna: hasAntenna ? bulbCenter(antennaRoot, pose) : undefined,
      pivot: [HEAD.x, HEAD.bottom],
    }),
    scene: (pose) => ({
      children: [
        { name: 'behind', children: worn.behind ?? [] },
        { name: 'antenna', children: hasAntenna ? drawAntenna(antennaRoot, body, accent, pose) : [] },
        pods,
        shell,
        { name: 'mouth', children: [cheeks, drawMouth(config.eyes, pose)] },
        { name: 'lenses', children: worn.lenses ?? [] },
        {
          name: 'eyes',
          transform: matrix({ x: pose.gazeX * 3, y: pose.gazeY * 3 }),
          children: drawEyes(EYE_SHAPES[config.eyeShape], eyes, eyeColor, '#ffffff', pose),
        },
        { name: 'front', children: worn.front ?? [] },
      ],
    }),
  };
}
