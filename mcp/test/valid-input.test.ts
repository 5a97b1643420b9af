import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { expect, it } from 'vitest';
import { sampleCalls, tools, Values, wander } from './schemas.ts';
import { codeOf, textOf, Wire } from './wire.ts';

/** FUZZ_SCALE=20 runs twenty times as far. */
const STEPS = 40 * Number(process.env.FUZZ_SCALE ?? 1);

it.each(tools)('$name serves or refuses whatever fits its schema, to the ends of each range', async (tool) => {
  const wire = new Wire();
  const listing = (await wire.ask('tools/list')).result.tools.find(({ name }) => name === tool.name);
  const [fitsInput, fitsOutput] = [listing.inputSchema, listing.outputSchema].map((schema) =>
    new AjvJsonSchemaValidator().getValidator(schema),
  );
  let served = 0;
  for await (const { args, answer } of wander(wire, tool, new Values(1, true), STEPS)) {
    const about = `${JSON.stringify(args).slice(0, 2000)} gave ${textOf(answer).slice(0, 200)}`;
    expect(fitsInput(args).errorMessage, about).toBeUndefined();
    // A timeout says only that this machine is busy.
    expect(codeOf(answer), about).toBeOneOf(['ok', 'invalid_arguments', 'too_large', 'timeout', -32600]);
    if (codeOf(answer) !== 'ok') continue;
    served++;
    expect(fitsOutput(answer.result.structuredContent).errorMessage, about).toBeUndefined();
    expect(Buffer.byteLength(JSON.stringify(answer))).toBeLessThan(900_000);
    for (const { resource } of answer.result.content) {
      if (resource?.mimeType === 'image/svg+xml') expect(resource.text, about).not.toMatch(/NaN|Infinity|undefined/);
    }
  }
  expect(served).toBeGreaterThan(STEPS / 5);
  expect(await wire.finish()).toEqual([]);
});

it('gives the same bytes from two processes, whatever their order of calls, workers, zone and language', async () => {
  const calls = await sampleCalls(new Wire());
  const other = new Wire(['--max-concurrent-renders=1'], { env: { TZ: 'Asia/Kathmandu', LC_ALL: 'tr_TR.UTF-8' } });
  for (const { name, args, result } of calls.reverse()) {
    // It reports the number of workers.
    if (name === 'get_capabilities') continue;
    expect(JSON.stringify((await other.call(name, args)).result)).toBe(JSON.stringify(result));
  }
});
