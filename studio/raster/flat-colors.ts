import { isGroup, type PictureNode } from '../../drawing/picture/picture.ts';
import { toPixel } from '../../formats/bitmap.ts';

function addColors(node: PictureNode, colors: Set<string>): Set<string> {
  if (isGroup(node)) for (const child of node.children) addColors(child, colors);
  else {
    if (node.fill) colors.add(node.fill);
    if (node.stroke) colors.add(node.stroke);
  }
  return colors;
}

/** Every colour that a picture names, as pixels. */
export const flatColors = (picture: PictureNode): number[] => Array.from(addColors(picture, new Set()), toPixel);
