import { type AvatarConfig, normalizeConfig } from './config/config.ts';
import { type Fields, range } from './config/field.ts';
import { PRESENTATION_FIELDS, type Presentation } from './config/presentation.ts';
import { readFields } from './config/read.ts';
import { createFigure } from './figure/figure.ts';
import { EXPRESSIONS } from './pose/expressions.ts';
import { present } from './presentation/present.ts';
import { DEFAULT_LABEL } from './scene/attributes.ts';
import type { Group } from './scene/scene.ts';
import { markup, svgDocument } from './scene/svg.ts';

/** The avatar in its config's expression. Both arguments are already normalized. */
export const stillScene = (config: AvatarConfig, presentation: Presentation): Group =>
  present(createFigure(config).scene(EXPRESSIONS[config.expression]), presentation);

export const stillSvg = (
  config: AvatarConfig,
  presentation: Presentation,
  size: number,
  label = DEFAULT_LABEL,
): string => svgDocument(markup(stillScene(config, presentation)), { width: size, label });

export interface SvgOptions extends Partial<Presentation> {
  /** Width and height in pixels; 256 by default. */
  size?: number;
  /** The accessible name. */
  label?: string;
}

const SVG_FIELDS: Fields<Required<SvgOptions>> = {
  ...PRESENTATION_FIELDS,
  size: range(1, 16384, 256),
  label: { type: 'string', default: DEFAULT_LABEL },
};

/** The avatar as SVG text. Throws an `AvatarError` that says what would work if a value is wrong. */
export function renderSvg(config?: Partial<AvatarConfig>, options?: SvgOptions): string {
  const settings = readFields(SVG_FIELDS, options, 'options');
  return stillSvg(normalizeConfig(config), settings, settings.size, settings.label);
}
