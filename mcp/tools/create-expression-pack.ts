import * as z from 'zod';
import { EXPRESSIONS, type Expression } from '../../catalog/pose/expressions.ts';
import { resolveConfig } from '../../catalog/recipes/identity.ts';
import { avatarInputs, batchInputs, noRepeats } from '../schema/inputs.ts';
import { MANIFEST } from '../schema/outputs.ts';
import { manifest } from './records.ts';
import { defineTool, type Tool } from './tool.ts';

const ALL = Object.keys(EXPRESSIONS) as Expression[];

export const createExpressionPack: Tool = defineTool({
  name: 'create_expression_pack',
  title: 'Create an expression pack',
  description: 'One avatar in several expressions, all six by default. Each id is its expression.',
  input: z.strictObject({
    ...avatarInputs,
    expressions: z
      .array(z.enum(ALL))
      .min(1)
      .max(ALL.length)
      .superRefine(noRepeats((name) => name))
      .optional(),
    ...batchInputs,
  }),
  output: MANIFEST,
  reduce: 'size or the number of expressions',
  run(input, context) {
    const config = resolveConfig(input);
    const items = (input.expressions ?? ALL).map((expression) => ({
      id: expression,
      config: { ...config, expression },
    }));
    return manifest(items, input, context);
  },
});
