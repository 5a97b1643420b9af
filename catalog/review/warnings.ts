import { contrast } from '../color/contrast.ts';
import { EYE_CONTRAST } from '../color/legible.ts';
import type { AvatarConfig } from '../config/config.ts';
import type { Presentation } from '../config/presentation.ts';

/** A sentence for each real problem. */
export function warningsFor(config: AvatarConfig, _presentation?: Presentation): string[] {
  return contrast(config.eyes, config.body) < EYE_CONTRAST ? ['The eyes have low contrast on the body.'] : [];
}
