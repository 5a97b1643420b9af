import * as z from 'zod';
import { batchInputs, itemsInput } from '../schema/inputs.ts';
import { MANIFEST } from '../schema/outputs.ts';
import { manifest, resolveItems } from './records.ts';
import { defineTool, type Tool } from './tool.ts';

export const createAvatarBatch: Tool = defineTool({
  name: 'create_avatar_batch',
  title: 'Create several avatars',
  description: 'Up to 64 avatars in one call, such as a team. Each item has a unique id, and a config, a seed or both.',
  input: z.strictObject({ items: itemsInput(64), ...batchInputs }),
  output: MANIFEST,
  reduce: 'size or the number of items',
  run: (input, context) => manifest(resolveItems(input.items), input, context),
});
