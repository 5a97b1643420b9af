import { createAvatarComponent } from './create-avatar-component.ts';
import type { Tool } from './tool.ts';

export const liveTools: Tool[] = [createAvatarComponent];
