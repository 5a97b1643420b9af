export const pixelGuides: Record<string, string> = {};
