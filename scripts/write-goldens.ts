// Usage: npm run goldens. Run it after a redraw, and look at what changed before committing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOLDEN_FOLDER, goldenImages } from './golden-images.ts';

mkdirSync(GOLDEN_FOLDER, { recursive: true });
for (const [name, draw] of Object.entries(goldenImages())) writeFileSync(join(GOLDEN_FOLDER, `${name}.png`), draw());
