import { type Attributes, attributesOf } from '../../catalog/scene/attributes.ts';
import { isGroup, type SceneNode } from '../../catalog/scene/scene.ts';

/** An SVG element and what was last written to it, so that a frame never reads the DOM. */
export interface Painted {
  readonly element: SVGElement;
  readonly children: Painted[];
  attributes: Attributes;
  node?: SceneNode;
}

export const createPainted = (tag: string): Painted => ({
  element: document.createElementNS('http://www.w3.org/2000/svg', tag) as SVGElement,
  children: [],
  attributes: {},
});

export function writeAttributes(painted: Painted, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === painted.attributes[name]) continue;
    if (value === undefined) painted.element.removeAttribute(name);
    else painted.element.setAttribute(name, value as string);
  }
  painted.attributes = attributes;
}

/** Makes `parent`'s children show `nodes`, leaving alone each one that is the same object as last time. */
export function paint({ element, children }: Painted, nodes: readonly SceneNode[]): void {
  const truncate = (length: number): void => {
    while (children.length > length) children.pop()?.element.remove();
  };
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const before = children[i]?.node;
    if (node === before) continue;
    const group = isGroup(node);
    if (!before || isGroup(before) !== group) {
      truncate(i);
      children[i] = createPainted(group ? 'g' : 'path');
      element.append(children[i].element);
    }
    children[i].node = node;
    writeAttributes(children[i], attributesOf(node));
    if (group) paint(children[i], node.children);
  }
  truncate(nodes.length);
}
