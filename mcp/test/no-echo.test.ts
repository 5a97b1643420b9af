import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { placesIn, tools, Values } from './schemas.ts';
import { codeOf, expectToDraw, requestOf, textOf, Wire } from './wire.ts';

/** It is a valid seed, ID and name, so it also reaches the checks behind the schemas. */
const MARKER = 'zqxjmarker';
const NUMBER = 987654321987;
const ECHO = new RegExp(`zqxj|${String(NUMBER).slice(0, 6)}`, 'i');
const PLANTS = [MARKER, `<${MARKER}>`, NUMBER, [MARKER], { [MARKER]: MARKER }, `{"${MARKER}":1}`, `{"${MARKER}`];

function expectWordedRefusal(answer, args) {
  const about = JSON.stringify(args);
  expect(answer.result, about).toEqual({ isError: true, content: [{ type: 'text', text: expect.any(String) }] });
  expect(textOf(answer), about).toMatch(/^(invalid_arguments|too_large): \S/);
  expect(textOf(answer), about).not.toMatch(ECHO);
  expect(textOf(answer), about).not.toMatch(/undefined|NaN|\[object/);
}

describe.each(tools)('$name', ({ name: tool, schema: root }) => {
  it('never repeats a marker planted at any place, and refuses unknown properties at every level', async () => {
    const wire = new Wire();
    const values = new Values(1);
    for (const { schema, put, name } of placesIn(root, values)) {
      const plant = async (value) => {
        const answer = await wire.call(tool, put(value));
        if (codeOf(answer) !== 'ok') expectWordedRefusal(answer, put(value));
        else if (name.endsWith('seed')) expect(JSON.stringify(answer)).not.toMatch(ECHO);
        return textOf(answer);
      };
      await Promise.all(PLANTS.map(plant));
      if (schema.properties) {
        expect(await plant({ ...values.of(schema), [MARKER]: 1 })).toContain(`${name} has an unknown property`);
      } else expect(await plant({ [MARKER]: 1 })).toContain(`: ${name} must be `);
    }
    expect(await wire.finish()).toEqual([]);
  });

  it('words a refusal for any JSON at any place', async () => {
    const wire = new Wire();
    const values = new Values(2);
    const places = [...placesIn(root, values)];
    const junk = fc.sample(fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), { seed: 1, numRuns: 100 });
    for (const value of junk) {
      // The unknown property keeps even a lucky value from costing a render.
      const args = { ...values.pick(places).put(value), [MARKER]: 1 };
      const answer = await wire.call(tool, args);
      if (answer.error) expect(textOf(answer)).toContain('prototype');
      else expectWordedRefusal(answer, args);
    }
    expect(await wire.finish()).toEqual([]);
  });
});

it('never repeats a marker planted in any other part of a refused message', async () => {
  const wire = new Wire();
  const requests = PLANTS.flatMap((plant) => [
    { ...requestOf(1, 'ping'), jsonrpc: plant },
    requestOf(1, plant),
    requestOf([plant], 'ping'),
    requestOf(1, 'ping', [plant]),
    requestOf(1, 'ping', { _meta: { progressToken: [plant] } }),
    requestOf(1, 'initialize', { protocolVersion: plant, clientInfo: plant }),
    requestOf(1, 'tools/call', { name: plant }),
    requestOf(1, 'tools/list', { cursor: [plant] }),
    requestOf(1, 'prompts/get', { name: plant }),
    requestOf(1, 'resources/read', { uri: plant }),
    requestOf(1, 'resources/read', { uri: `avatar://generated/${plant}` }),
    requestOf(1, 'logging/setLevel', { level: plant }),
    requestOf(1, 'ping', { pad: Array(30_000).fill(plant) }),
  ]);
  await wire.send(...requests);
  await wire.write(`{"${MARKER}":}\n`);
  await expectToDraw(wire);
  const answers = await wire.finish();
  expect(answers.filter(({ error }) => error)).toHaveLength(requests.length + 1);
  expect(JSON.stringify(answers)).not.toMatch(ECHO);
});
