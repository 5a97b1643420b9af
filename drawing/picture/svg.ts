import { type Attributes, attributesOf, INHERITED, VIEW_BOX } from './attributes.ts';
import { isGroup, type PaintedPath, type PictureNode } from './picture.ts';

/** Safe in XML and HTML, as content or in a quoted attribute. Characters that XML cannot hold become spaces. */
const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');

export function attributeText(attributes: Attributes): string {
  let text = '';
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined) text += ` ${name}="${value}"`;
  }
  return text;
}

/** The frames of one film share most of their paths. With one `written` for them all, each is written once. */
export function markup(node: PictureNode, written?: Map<PaintedPath, string>): string {
  if (isGroup(node)) {
    let inner = '';
    for (const child of node.children) inner += markup(child, written);
    const attributes = inner && node.transform ? attributeText(attributesOf(node)) : '';
    return attributes ? `<g${attributes}>${inner}</g>` : inner;
  }
  const text = written?.get(node) ?? (node.path.length ? `<path${attributeText(attributesOf(node))}/>` : '');
  written?.set(node, text);
  return text;
}

export interface SvgFrame {
  /** In pixels. Without them, the picture fills its container. */
  width?: number;
  height?: number;
  viewBox?: string;
  /** The accessible name. */
  label?: string;
}

const INHERITED_TEXT = attributeText(INHERITED);

export function svgDocument(content: string, { width, height = width, viewBox = VIEW_BOX, label }: SvgFrame): string {
  const size = width ? ` width="${width}" height="${height}"` : '';
  const name = label ? ` role="img" aria-label="${escapeMarkup(label)}"` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"${size}${name}${INHERITED_TEXT}>${content}</svg>`;
}
