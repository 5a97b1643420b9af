export const liveGuides: Record<string, string> = {};
