import { drawSprite } from './draw-sprite.ts';
import type { Tool } from './tool.ts';

export const pixelTools: Tool[] = [drawSprite];
