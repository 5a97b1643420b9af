import { ACTIONS } from '../../catalog/actions/index.ts';
import { EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import { DEFAULT_LABEL } from '../../drawing/picture/attributes.ts';
import { svgDocument } from '../../drawing/picture/svg.ts';
import { animatedMarkup } from '../../formats/smil.ts';
import { type Animation, durationsOf, loopShots, posesOf, scenesOf } from './timeline.ts';

/** The actions in turn, looping for ever. Where SVG cannot move, it shows the first action's telling pose. */
export function animationSvg(animation: Animation): string {
  const { config, actions, size } = animation;
  const shots = loopShots(animation);
  const telling = ACTIONS[actions[0]].still(EXPRESSIONS[config.expression]);
  const [still, ...scenes] = scenesOf(animation, [telling, ...posesOf(shots)]);
  const durations = durationsOf(shots);
  return svgDocument(animatedMarkup(still, scenes, durations), { width: size, label: DEFAULT_LABEL });
}
