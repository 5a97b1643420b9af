import type { Tool } from './tool.ts';

export const liveTools: Tool[] = [];
