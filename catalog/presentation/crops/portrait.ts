import { type Cropper, createCropper, type Opening } from '../../../drawing/crop/crop.ts';
import { bust } from '../../body/bust.ts';
import { HEAD } from '../../kit/kit.ts';
import { addInk, createRuler, largestFit, raisedFit } from './extent.ts';
import { placer } from './fitted.ts';
import {
  CANVAS,
  type Crop,
  type Frame,
  type Framing,
  type Group,
  isGroup,
  type Matrix,
  MIDDLE,
  multiply,
  type PartName,
  type Scene,
} from './kit.ts';

/** These run off the picture. */
const CUT: readonly PartName[] = ['body', 'left-arm', 'right-arm'];

/** How far below the chin a portrait shows: bare shoulders, and something that hangs on the chest. */
const CHEST = { bare: 4.75, dressed: 13.5 };

/** Past this, a head leaves no room for shoulders or backdrop. */
const LARGEST_PORTRAIT = 1.11;

/** With nothing on top, a head stops rising once this height of it is in the middle. */
const HIGHEST_PORTRAIT = 55;

const wearsOnChest = ({ name, parts = [] }: Scene): boolean =>
  name === 'body' ? parts.length > 0 : parts.some(wearsOnChest);

const openingOf =
  ({ holds }: Frame): Opening =>
  (inset) => {
    const growth = MIDDLE / (MIDDLE - inset);
    return {
      middle: [MIDDLE, MIDDLE],
      reach: CANVAS,
      holds: (x, y) => holds(Math.abs(x - MIDDLE) * growth, Math.abs(y - MIDDLE) * growth),
    };
  };

function cutBody(group: Group, outer: Matrix, crop: Cropper): Group {
  if (CUT.includes(group.name as PartName)) return crop(group, outer);
  if (group.name === 'head' || group.name === 'air-marks') return group;
  const m = group.transform ? multiply(outer, group.transform) : outer;
  return { ...group, children: group.children.map((child) => (isGroup(child) ? cutBody(child, m, crop) : child)) };
}

/** The head as large as fits and as high as it goes, over shoulders that the frame cuts. */
const framing: Framing = {
  fit(scenes, frame) {
    const extentOf = createRuler(CUT);
    const extent = extentOf(scenes);
    addInk(extent, { points: [[HEAD.x, HEAD.bottom + CHEST[wearsOnChest(scenes[0]) ? 'dressed' : 'bare']]], pen: 0 });
    const largest = largestFit(extent, frame);
    const raised = raisedFit(extent, frame, { ...largest, scale: Math.min(largest.scale, LARGEST_PORTRAIT) });
    return placer({ ...raised, y: Math.min(raised.y, Math.max(largest.y, HIGHEST_PORTRAIT)) }, frame, extentOf);
  },
  cutter(frame) {
    const crop = createCropper(openingOf(frame));
    return (artwork, placed) => cutBody(artwork, placed, crop);
  },
};

export const portrait: Crop = { build: bust, framing };
