import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check } from '../../catalog/test/support.ts';
import { LineSplitter } from '../protocol/lines.ts';
import { callOf, expectToDraw, requestOf, Wire } from './wire.ts';

const anyCuts = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 8 });

function* chunksOf(bytes, cuts) {
  for (let at = 0, i = 0; at < bytes.length; at += cuts[i++ % cuts.length]) {
    yield bytes.subarray(at, at + cuts[i % cuts.length]);
  }
}

it('splits the same lines however the bytes are cut, even inside a character', () => {
  const anyLine = fc.string({ unit: fc.constantFrom('a', '"', '\r', 'é', '€', '🤖'), maxLength: 40, size: 'max' });
  check(fc.tuple(fc.array(anyLine), anyCuts, fc.integer({ min: 1, max: 100 })), 2000, ([lines, cuts, limit]) => {
    const splitter = new LineSplitter(limit);
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
    const small = cuts.map((cut) => 1 + (cut % 90));
    const read = [...chunksOf(bytes, small)].flatMap((chunk) => [...splitter.split(chunk)]);
    expect(read.map((line) => (typeof line === 'string' ? line : 'oversized'))).toEqual(
      lines.map((line) => (Buffer.byteLength(line) <= limit ? line : 'oversized')),
    );
  });
});

it('keeps both ends of an oversized line however it is cut', () => {
  check(fc.tuple(fc.string({ minLength: 700, maxLength: 2000 }), anyCuts), 300, ([line, cuts]) => {
    const splitter = new LineSplitter(600);
    const read = [...chunksOf(Buffer.from(`${line}\n`), cuts)].flatMap((chunk) => [...splitter.split(chunk)]);
    expect(read).toEqual([{ head: line.slice(0, 256), tail: line.slice(-256) }]);
  });
});

it('answers each sound request once, in a stream of damaged ones cut at random', async () => {
  const models = [
    requestOf('damaged', 'initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: {} }),
    requestOf('damaged', 'prompts/get', { name: 'x', arguments: { brief: 'é' }, _meta: { progressToken: 1 } }),
    requestOf(undefined, 'notifications/cancelled', { requestId: 'damaged' }),
    callOf('damaged', 'validate_avatar', { config: { body: '#123456', eyeSize: 90 } }),
  ].map((message) => Buffer.from(JSON.stringify(message)));
  const splice = fc.tuple(fc.nat(150), fc.nat(6), fc.uint8Array({ maxLength: 3 }));
  const anyDamage = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.json().map((text) => Buffer.from(text)),
    fc.nat(1500).map((length) => Buffer.alloc(500 + length, '{"id":')),
    fc
      .tuple(fc.constantFrom(...models), splice)
      .map(([line, [at, cut, added]]) => Buffer.concat([line.subarray(0, at), added, line.subarray(at + cut)])),
  );
  const damage = fc.sample(anyDamage, { seed: 1, numRuns: 3000 });
  // Sound lines come with Windows line ends and byte-order marks too.
  const sound = (id) => `\n${id % 3 ? '' : '\ufeff'}${JSON.stringify(requestOf(id, 'ping'))}${id % 2 ? '\r' : ''}\n`;
  const stream = Buffer.concat(damage.flatMap((bytes, id) => [bytes, Buffer.from(sound(id))]));

  const wire = new Wire(['--max-message-bytes=1000']);
  for (const chunk of chunksOf(stream, [1, 7, 3000, 64, 900, 2, 70_000])) await wire.write(chunk);
  await expectToDraw(wire);
  const answers = (await wire.finish()).filter(({ id }) => typeof id === 'number');
  expect(answers.sort((a, b) => a.id - b.id)).toEqual(damage.map((_, id) => ({ jsonrpc: '2.0', id, result: {} })));
});
