// What the kits for chat services share.
import { ACTIONS, type ActionName } from '../../catalog/actions/index.ts';
import { AvatarError } from '../../catalog/fields/read.ts';
import { EXPRESSION_NAMES, EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import { type Page, scenePage } from '../../drawing/picture/page.ts';
import { animationApng } from '../animation/animation-apng.ts';
import { animationGif, EMOJI } from '../animation/animation-gif.ts';
import { type Animation, DEFAULT_FPS, loopShots, scenesOf } from '../animation/timeline.ts';
import type { Still } from '../still/png.ts';
import { pictureOf, pngFile, presentationOf } from './files.ts';
import type { KitFile, KitOrder } from './kit.ts';

const DEFAULT_NAME = 'bot';
/** The shortest of the services' limits: that of a Discord sticker. */
const LONGEST_NAME = 30;

const movingEnding = ({ stickers }: KitOrder, action: ActionName): string =>
  `${action.replace('-', '_')}_${stickers ? 'sticker' : 'anim'}`;

/**
 * A service names an upload after its file, and takes only small letters, digits and `_`. All of a kit's names start
 * alike, so that typing that start finds them all.
 */
function uploadName(order: KitOrder, ending: string): string {
  const plain = (order.name ?? DEFAULT_NAME).normalize('NFKD').replace(/[\p{M}'\u2019]/gu, '');
  const words = plain.toLowerCase().match(/[a-z\d]+/g);
  if (!words) throw new AvatarError('name starts the name of each emoji, so it needs one of A to Z or 0 to 9');
  const endings = [...EXPRESSION_NAMES, ...order.actions.map((action) => movingEnding(order, action))];
  const room = LONGEST_NAME - 1 - Math.max(...endings.map(({ length }) => length));
  while (words.length > 1 && words.join('_').length > room) words.pop();
  return `${words.join('_').slice(0, room)}_${ending}`;
}

const clearStill = (order: KitOrder, size: number): Still => ({
  config: order.config,
  presentation: presentationOf(order, { crop: 'tight' }),
  size,
});

export const emojiFiles = (order: KitOrder): KitFile[] =>
  EXPRESSION_NAMES.map((expression) =>
    pngFile(`${uploadName(order, expression)}.png`, {
      ...clearStill(order, EMOJI.size),
      config: { ...order.config, expression },
    }),
  );

function movingPicture(still: Still, action: ActionName): KitFile['picture'] {
  const telling = ACTIONS[action].still(EXPRESSIONS[still.config.expression]);
  return { ...pictureOf(still), page: (): Page => scenePage(scenesOf(still, [telling])[0], still.size) };
}

/** At a rate that keeps it within an emoji's frames. */
function animationOf(still: Still, action: ActionName): Animation {
  const film = { ...still, actions: [action], fps: DEFAULT_FPS };
  return { ...film, fps: Math.min(film.fps, Math.floor((film.fps * EMOJI.frames) / loopShots(film).length)) };
}

/** Named apart from the still ones, as `love` is both an expression and an action. */
export function animatedEmoji(order: KitOrder, action: ActionName): KitFile {
  const still = clearStill(order, EMOJI.size);
  return {
    file: `${uploadName(order, movingEnding(order, action))}.gif`,
    format: 'gif',
    mostBytes: EMOJI.bytes,
    picture: movingPicture(still, action),
    make: (platform) => within(EMOJI.bytes, animationOf(still, action), (film) => animationGif(film, platform)),
  };
}

export function sticker(
  order: KitOrder,
  action: ActionName,
  { size, bytes }: { size: number; bytes: number },
): KitFile {
  const still = clearStill(order, size);
  return {
    file: `${uploadName(order, movingEnding(order, action))}.png`,
    format: 'apng',
    mostBytes: bytes,
    picture: movingPicture(still, action),
    make: (platform) => within(bytes, animationOf(still, action), (film) => animationApng(film, platform)),
  };
}

/** Drawn again at a lower rate for as long as it is too heavy to upload. */
async function within(
  bytes: number,
  film: Animation,
  encode: (film: Animation) => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Uint8Array<ArrayBuffer>> {
  const file = await encode(film);
  if (file.length <= bytes || film.fps === 1) return file;
  return within(bytes, { ...film, fps: Math.max(1, Math.floor((0.95 * film.fps * bytes) / file.length)) }, encode);
}
