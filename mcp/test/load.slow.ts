import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { manifestIn, run } from '../../cli/test/command.ts';
import { sampleCalls } from './schemas.ts';
import { codeOf, tempFolder, Wire } from './wire.ts';

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Node flags that make a process note its peak resident memory as it exits, and a function that reads it. */
function peakMeter(cores) {
  const file = join(tempFolder(), 'peak');
  const note = `require('fs').writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS))`;
  // The server starts no more workers than there are cores, so it is told of as many as the test needs.
  const pretend = cores ? `require('os').availableParallelism = () => ${cores};` : '';
  writeFileSync(`${file}.cjs`, `${pretend} process.on('exit', () => ${note});`);
  return { nodeFlags: ['--require', `${file}.cjs`], peakMb: () => Math.round(readFileSync(file, 'utf8') / 1024) };
}

/** Makes the calls eight at a time, and checks that resident memory levels off and stays under the ceiling. */
async function expectFlatMemory({ count, workers, ceilingMb, driftMb }, callAt) {
  const { nodeFlags, peakMb } = peakMeter(workers);
  const wire = new Wire([], { nodeFlags });
  const samples = [];
  let next = 0;
  async function client() {
    for (let i = next++; i < count; i = next++) {
      const { name, args, code = 'ok' } = callAt(i);
      const answer = await wire.call(name, args);
      if (codeOf(answer) !== code) throw new Error(`${name} gave ${JSON.stringify(answer).slice(0, 300)}`);
      if (i % (count / 100) === 0) samples.push(Math.round(wire.residentMb()));
    }
  }
  await Promise.all(Array.from({ length: 8 }, client));
  await wire.finish();
  const quarters = [0, 25, 50, 75].map((start) => median(samples.slice(start, start + 25)));
  console.log(`${count} calls, ${workers} workers: ${quarters.join(', ')} MB by quarter, ${peakMb()} MB at most`);
  expect(peakMb()).toBeLessThan(ceilingMb);
  expect(quarters[3] - quarters[1]).toBeLessThan(driftMb);
}

it('keeps memory flat over 100,000 mixed calls', async () => {
  const everyKind = await sampleCalls(new Wire());
  await expectFlatMemory({ count: 100_000, workers: 2, ceilingMb: 300, driftMb: 25 }, (seed) => {
    if (seed % 50 === 0) return everyKind[(seed / 50) % everyKind.length];
    if (seed % 10 === 1) return { name: 'create_avatar', args: { size: 0 }, code: 'invalid_arguments' };
    if (seed % 10 < 4) return { name: 'create_avatar', args: { seed, format: 'png', size: 64 } };
    if (seed % 10 < 7) return { name: 'create_avatar', args: { seed, config: { bodyShape: 'random' } } };
    return { name: 'generate_identity', args: { seed } };
  });
});

it.each([
  { workers: 2, ceilingMb: 300, formats: [] },
  { workers: 4, ceilingMb: 330, formats: [] },
  // One worker's codecs keep the most memory that they ever needed.
  { workers: 4, ceilingMb: 420, formats: ['webp', 'jpeg'] },
])('leaks no pixels over 600 of the largest pictures: %j', async ({ workers, ceilingMb, formats }) => {
  const team = (seed, count) => Array.from({ length: count }, (_, i) => ({ id: `m${i}`, seed: `${seed}-${i}` }));
  const kinds = [
    ...['png', ...formats].map((format) => (seed) => ['create_avatar', { seed, format, size: 1024 }]),
    (seed) => ['create_avatar', { seed, format: 'gif', size: 512 }],
    (seed) => ['create_avatar_batch', { items: team(seed, 24), format: 'png', size: 256 }],
    (seed) => ['create_sprite_sheet', { items: team(seed, 16) }],
    (seed) => ['create_animation', { seed, actions: ['success'], format: 'gif', size: 512 }],
    (seed) => ['create_animation', { seed, actions: ['send'], format: 'apng', size: 512 }],
    (seed) => ['create_animation', { seed, actions: ['send', 'success'], format: 'sheet', size: 256 }],
    (seed) => ['review_avatar', { seed }],
    (seed) => ['draw_sprite', { width: 128, height: 128, scale: 16, steps: [{ op: 'avatar', seed }] }],
  ];
  // The C allocator keeps freed buffers of this size for reuse. A leak of one frame a call would add 300 MB.
  await expectFlatMemory({ count: 600, workers, ceilingMb, driftMb: 50 }, (seed) => {
    const [name, args] = kinds[seed % kinds.length](seed);
    return { name, args };
  });
});

it('takes little more memory for 100,000 IDs than for 10,000', async () => {
  const peaks = [];
  for (const count of [10_000, 100_000]) {
    const cwd = tempFolder();
    const { nodeFlags, peakMb } = peakMeter();
    writeFileSync(join(cwd, 'ids.txt'), Array.from({ length: count }, (_, i) => `auth0|${i}\n`).join(''));
    const result = await run(cwd, ['identities', 'ids.txt', '--out=out', '--format=svg'], { nodeFlags });
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(new Set(Object.values(manifestIn(cwd, 'out'))).size).toBe(count);
    expect(readdirSync(join(cwd, 'out'))).toHaveLength(count + 2);
    peaks.push(peakMb());
  }
  console.log(`10,000 IDs: ${peaks[0]} MB at most; 100,000 IDs: ${peaks[1]} MB`);
  // Tracking repeats takes 4 MB. The rest of the allowance is for when the collector happens to run.
  expect(peaks[1] - peaks[0]).toBeLessThan(20);
});
