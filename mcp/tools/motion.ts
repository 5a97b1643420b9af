import { createAnimation } from './create-animation.ts';
import { reviewAvatar } from './review-avatar.ts';
import type { Tool } from './tool.ts';

export const motionTools: Tool[] = [createAnimation, reviewAvatar];
