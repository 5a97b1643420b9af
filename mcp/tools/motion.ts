import type { Tool } from './tool.ts';

export const motionTools: Tool[] = [];
