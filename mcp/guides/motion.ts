export const motionGuides: Record<string, string> = {};
