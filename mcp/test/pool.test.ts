import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { fault, faultyServer } from './faulty.ts';
import { callOf, cancelOf, codeOf, expectToDraw, requestOf, textOf, Wire } from './wire.ts';

const SMALL_PNG = { format: 'png', size: 32 };
const oneWorker = (...flags) => new Wire(['--max-concurrent-renders=1', ...flags], { server: faultyServer() });
const blocker = (id) => callOf(id, 'create_avatar', fault('repeatUntilCancelled'));

describe('the queue', () => {
  it('holds 1,024 waiting calls; the next is busy, and calls that need no worker go on', async () => {
    const wire = oneWorker();
    const waiting = Array.from({ length: 1024 }, (_, i) => callOf(i, 'create_avatar', SMALL_PNG));
    await wire.send(blocker('running'), ...waiting);
    expect(textOf(await wire.call('create_avatar', SMALL_PNG))).toMatch(/^busy: .*retry after \d+ ms$/);
    expect(codeOf(await wire.call('create_avatar', { format: 'svg' }))).toBe('ok');
    await wire.send(cancelOf('running'));
    const answers = await wire.finish();
    expect(answers.map((answer) => [answer.id, codeOf(answer)])).toEqual(waiting.map(({ id }) => [id, 'ok']));
  });

  it('keeps the place of a sheet, which is drawn and then joined', async () => {
    const wire = oneWorker('--max-waiting-calls=2');
    const sheet = (id) => callOf(id, 'create_sprite_sheet', { items: [{ id: 'a', seed: id }] });
    await wire.send(sheet(1), sheet(2), callOf(3, 'create_avatar', SMALL_PNG));
    expect((await wire.finish()).map((answer) => `${answer.id} ${codeOf(answer)}`)).toEqual(['1 ok', '2 ok', '3 ok']);
  });

  it('starts no render while the client is not reading, and that wait is under no deadline', async () => {
    const wire = oneWorker('--max-render-ms=1000');
    await expectToDraw(wire);
    wire.child.stdout.pause();
    const calls = Array.from({ length: 80 }, (_, i) => callOf(i, 'create_avatar', { format: 'png', size: 1024 }));
    await wire.send(...calls, callOf('last', 'create_avatar', fault('print')));
    await sleep(1500);
    expect(wire.stderr).toBe('');
    const last = wire.answerTo('last');
    wire.child.stdout.resume();
    expect([await last, ...wire.unasked].map(codeOf)).toEqual(Array(81).fill('ok'));
  });

  it('answers both of two requests that share an ID', async () => {
    const wire = new Wire();
    await wire.send(callOf(1, 'create_avatar', SMALL_PNG), callOf(1, 'create_avatar', SMALL_PNG));
    expect((await wire.finish()).map(codeOf)).toEqual(['ok', 'ok']);
  });
});

describe('a cancellation', () => {
  it.each([0, '', 'text'])('of running request %j frees its worker, still warm, and it gets no answer', async (id) => {
    const wire = oneWorker('--max-waiting-calls=0');
    const thread = async () => textOf(await wire.call('create_avatar', fault('tellThread')));
    const before = await thread();
    await wire.send(blocker(id));
    expect(codeOf(await wire.call('create_avatar', SMALL_PNG))).toBe('busy');
    await wire.send(cancelOf(id));
    await expectToDraw(wire);
    expect(await thread()).toBe(before);
    expect(await wire.finish()).toEqual([]);
  });

  it('of a waiting request frees its place and spares the others', async () => {
    const wire = oneWorker('--max-waiting-calls=2');
    const png = (id) => callOf(id, 'create_avatar', SMALL_PNG);
    await expectToDraw(wire);
    // It would print if it reached the worker.
    const dropped = callOf(2, 'create_avatar', fault('print'));
    await wire.send(blocker(1), dropped, png(3), cancelOf(2), cancelOf('3'), cancelOf(99), png(4), cancelOf(1));
    expect((await wire.finish()).map((answer) => [answer.id, codeOf(answer)])).toEqual([
      [3, 'ok'],
      [4, 'ok'],
    ]);
  });
});

describe.skipIf(availableParallelism() < 2)('a large WebP or JPEG', () => {
  const twoWorkers = async (...flags) => {
    const wire = new Wire(['--max-concurrent-renders=2', ...flags], { server: faultyServer() });
    const thread = async (args) => textOf(await wire.call('create_avatar', { ...fault('tellThread'), ...args }));
    const oldest = await thread();
    await wire.send(blocker('first'));
    expect(await thread({ format: 'webp', size: 512 })).not.toBe(oldest);
    return { wire, thread, oldest };
  };

  it('waits for the oldest worker, so that no other holds the memory of its codec', async () => {
    const { wire, thread, oldest } = await twoWorkers();
    const large = thread({ format: 'jpeg', size: 513 });
    await wire.ask('ping');
    await wire.send(cancelOf('first'));
    expect(await large).toBe(oldest);
    await wire.finish();
  });

  it('goes to the next worker if that one is ended', async () => {
    const { wire } = await twoWorkers('--max-render-ms=2000');
    expect(codeOf(await wire.call('create_avatar', { format: 'webp', size: 513 }))).toBe('ok');
    expect((await wire.finish()).map(codeOf)).toEqual(['timeout']);
  });
});

describe('a render', () => {
  it('that hangs times out, and the call behind it works', async () => {
    const wire = oneWorker('--max-render-ms=1000');
    const answers = await Promise.all([fault('hang'), SMALL_PNG].map((args) => wire.call('create_avatar', args)));
    expect(answers.map(codeOf)).toEqual(['timeout', 'ok']);
    await wire.finish();
  });

  it('can be cut off inside native code, again and again, without ending the process', async () => {
    const wire = new Wire(['--max-render-ms=3']);
    const items = Array.from({ length: 24 }, (_, i) => ({ id: `m${i}`, seed: i }));
    const batch = () => wire.call('create_avatar_batch', { items, format: 'png', size: 256 });
    const answers = await Promise.all(Array.from({ length: 8 }, batch));
    expect(answers.map(codeOf)).toContain('timeout');
    expect(answers.map(codeOf)).not.toContain('render_failed');
    expect(await wire.finish()).toEqual([]);
  });

  it("never reports another call's progress", async () => {
    const wire = oneWorker();
    for (const [progressToken, args] of [fault('lateProgress'), SMALL_PNG].entries()) {
      await wire.ask('tools/call', { name: 'create_avatar', arguments: args, _meta: { progressToken } });
    }
    expect(await wire.finish()).toEqual([]);
  });
});

describe('a worker', () => {
  it.each(['exit', 'crash'])('that dies (%s) fails its own call alone, and tells nothing', async (name) => {
    const wire = oneWorker();
    const calls = [fault(name), SMALL_PNG, fault(name), SMALL_PNG];
    const answers = await Promise.all(calls.map((args) => wire.call('create_avatar', args)));
    expect(answers.map(codeOf)).toEqual(['render_failed', 'ok', 'render_failed', 'ok']);
    expect(textOf(answers[0])).not.toContain('secret');
    await wire.finish();
  });

  it('that dies while idle is replaced', async () => {
    const wire = oneWorker();
    expect(codeOf(await wire.call('create_avatar', fault('exitWhenIdle')))).toBe('ok');
    await sleep(1000);
    await expectToDraw(wire);
    await wire.finish();
  });

  it.each(['load', 'start'])('that cannot %s fails each render with the cause, and SVG still works', async (step) => {
    const server = faultyServer("if (!require('node:worker_threads').isMainThread) throw new Error('/secret/path')");
    const nodeFlags = step === 'start' ? ['--require', server.replace('server.cjs', 'worker.cjs')] : [];
    const wire = new Wire([], { server, nodeFlags });
    const draw = () => wire.call('create_avatar', SMALL_PNG);
    for (const answer of [...(await Promise.all([draw(), draw(), draw()])), await draw()]) {
      expect(textOf(answer)).toMatch(/^render_failed: the renderer could not be loaded[^/]*$/);
    }
    expect(codeOf(await wire.call('create_avatar', { format: 'svg' }))).toBe('ok');
    await wire.finish();
  });

  it('cannot print to stdout', async () => {
    const wire = oneWorker();
    expect(codeOf(await wire.call('create_avatar', fault('print')))).toBe('ok');
    wire.child.stdin.end();
    await wire.exited;
    expect(wire.stderr).toBe('stray\n');
  });
});

describe('the process', () => {
  it('exits 0 when stdin closes, after answering what it had accepted, even a last line with no end', async () => {
    const wire = new Wire();
    wire.send(callOf(1, 'create_avatar', { format: 'gif' }), callOf(2, 'create_avatar', { format: 'png', size: 1024 }));
    wire.write(JSON.stringify(requestOf(3, 'tools/list')));
    const answers = await wire.finish();
    expect(answers.map((answer) => `${answer.id} ${codeOf(answer)}`).sort()).toEqual(['1 ok', '2 ok', '3 ok']);
  });

  it('exits 0 when stdin closes while its first worker is still loading', async () => {
    for (const delay of [0, 100, 150, 200, 250, 300]) {
      const wire = new Wire();
      await sleep(delay);
      expect(await wire.finish()).toEqual([]);
    }
  });

  it('exits 0 at its next answer once stdout is closed, with stdin open and a worker stuck', async () => {
    const wire = oneWorker();
    await expectToDraw(wire);
    wire.child.stdout.destroy();
    await once(wire.child.stdout, 'close');
    await wire.send(callOf(1, 'create_avatar', fault('hang')), requestOf(2, 'ping'));
    expect({ exit: await wire.exited, stderr: wire.stderr }).toEqual({ exit: 0, stderr: '' });
  });

  it('ends on SIGTERM with a worker stuck', async () => {
    const wire = oneWorker();
    await expectToDraw(wire);
    await wire.send(callOf(1, 'create_avatar', fault('hang')));
    await wire.ask('ping');
    wire.child.kill('SIGTERM');
    expect(await wire.exited).toBe('SIGTERM');
    expect(wire.unasked).toEqual([]);
  });
});
