import manifest from '../package.json' with { type: 'json' };

export const NAME = 'avatar-studio';
export const VERSION: string = manifest.version;
