export const motionJobs = {};
