import * as z from 'zod';
import { ACTION_NAMES } from '../../catalog/actions/index.ts';
import { EXPRESSION_NAMES } from '../../catalog/pose/expressions.ts';
import { RECIPE_VERSION } from '../../catalog/recipes/identity.ts';
import { STILL_FORMATS } from '../../studio/still/limits.ts';
import { GUIDES } from '../guides/index.ts';
import { WORKFLOWS } from '../guides/workflows.ts';
import { listOf, OBJECT, objectOf, TEXT } from '../schema/outputs.ts';
import { NAME, VERSION } from '../version.ts';
import { defineTool, type Tool } from './tool.ts';

const TOPICS = Object.keys(GUIDES);
const NAMES = listOf(TEXT);

export const getCapabilities: Tool = defineTool({
  name: 'get_capabilities',
  title: 'Capabilities and guides',
  description:
    'The version, formats, limits, expressions, actions and workflows. With a topic, returns that longer guide.',
  input: z.strictObject({ topic: z.enum(TOPICS).optional() }),
  output: objectOf(
    { name: TEXT, version: TEXT },
    {
      tools: NAMES,
      formats: NAMES,
      limits: OBJECT,
      expressions: NAMES,
      actions: NAMES,
      identityRecipeVersion: TEXT,
      workflows: listOf(OBJECT),
      topics: NAMES,
      topic: TEXT,
      guide: TEXT,
    },
  ),
  run({ topic }, { limits, toolNames }) {
    const about = { name: NAME, version: VERSION };
    if (topic) return { data: { ...about, topic, guide: GUIDES[topic] } };
    return {
      data: {
        ...about,
        tools: toolNames,
        formats: [...STILL_FORMATS, 'gif', 'apng', 'lottie', 'sheet', 'aseprite', 'review', 'rows'],
        limits,
        expressions: EXPRESSION_NAMES,
        actions: ACTION_NAMES,
        identityRecipeVersion: RECIPE_VERSION,
        workflows: WORKFLOWS.map(({ name, title, steps }) => ({ name, title, steps })),
        topics: TOPICS,
      },
    };
  },
});
