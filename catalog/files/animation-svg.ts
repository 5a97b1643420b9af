import { ACTIONS } from '../actions/index.ts';
import { animatedMarkup } from '../encode/smil.ts';
import { EXPRESSIONS } from '../pose/expressions.ts';
import { DEFAULT_LABEL } from '../scene/attributes.ts';
import { svgDocument } from '../scene/svg.ts';
import { type Animation, loopShots, posesOf, scenesOf } from './timeline.ts';

/** The actions in turn, looping for ever. Where SVG cannot move, it shows the first action's telling pose. */
export function animationSvg(animation: Animation): string {
  const { config, actions, size } = animation;
  const shots = loopShots(animation);
  const telling = ACTIONS[actions[0]].still(EXPRESSIONS[config.expression]);
  const [still, ...scenes] = scenesOf(animation, [telling, ...posesOf(shots)]);
  const durations = shots.map(({ duration }) => duration);
  return svgDocument(animatedMarkup(still, scenes, durations), { width: size, label: DEFAULT_LABEL });
}
