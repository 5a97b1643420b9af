export const spriteJobs = {};
