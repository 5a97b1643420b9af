import type { Tool } from './tool.ts';

export const pixelTools: Tool[] = [];
