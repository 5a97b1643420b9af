import sharp from 'sharp';
import { identity } from '../../catalog/recipes/identity.ts';
import { svgDocument } from '../../drawing/picture/svg.ts';
import { blinkFilm } from '../../studio/animation/blink.ts';
import { presentationFor } from '../../studio/still/presentation.ts';
import { renderSvg } from '../../studio/still/svg.ts';
import type { Peer } from './peer.ts';

export const sharpOnOurSvg: Peer = {
  png: (seed, size) =>
    sharp(Buffer.from(renderSvg(identity(seed), { size })))
      .png()
      .toBuffer(),
  gif(seed, size) {
    const film = blinkFilm({ config: identity(seed), presentation: presentationFor('gif'), size });
    const frames = film.frames.map((content) => Buffer.from(svgDocument(content, { width: size })));
    return sharp(frames, { join: { animated: true } })
      .gif({ delay: frames.map(() => 100), loop: 0, keepDuplicateFrames: true })
      .toBuffer();
  },
};
