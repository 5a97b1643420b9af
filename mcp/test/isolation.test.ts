import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fault, faultyServer } from './faulty.ts';
import { sampleCalls } from './schemas.ts';
import { ROOT } from './support.ts';
import { lacks, tempFolder, textOf, Wire } from './wire.ts';

const told = async (wire, name) =>
  JSON.parse(textOf(await wire.call('create_avatar', fault(name))).replace('render_failed: ', ''));

it('gives workers no environment, not even a worker that replaces another', async () => {
  const wire = new Wire(['--max-concurrent-renders=1'], { server: faultyServer(), env: { API_TOKEN: 'secret' } });
  expect(await told(wire, 'tellEnvironment')).toEqual({});
  await wire.call('create_avatar', fault('exit'));
  expect(await told(wire, 'tellEnvironment')).toEqual({});
});

const noStrace = lacks('strace', spawnSync('strace', ['-qq', '-e', 'trace=none', 'true']).status === 0);

/** System calls that only look, or that start or end a thread. */
const HARMLESS =
  /^(open|openat|access|faccessat2?|[lf]?stat|statx|statfs|newfstatat|readlink(at)?|getcwd|getsock(name|opt)|exit|exit_group|clone3?)$/;
/** What Node, the C library and the allocator read about the machine. */
const SYSTEM =
  /^\/(proc\/|sys\/|dev\/(null|urandom)$|etc\/(ld\.so\.|localtime|ssl\/|pki\/)|usr\/(lib\/ssl|share\/zoneinfo)\/)|\.so[.\d]*$|openssl[\w-]*\.cnf$/;

it.skipIf(noStrace)('under strace, writes nothing, reads no font or user file, and starts nothing', async () => {
  const [home, traces] = [tempFolder(), tempFolder()];
  for (const name of ['.env', 'font.ttf']) writeFileSync(join(home, name), 'private');
  // One file a thread, so that no call is cut in two.
  const strace = ['strace', '-ff', '-qq', '-o', join(traces, 'thread'), '-e', 'trace=%file,%network,%process'];
  const wire = new Wire([], {
    under: [...strace, '-e', 'signal=none'],
    cwd: home,
    env: { HOME: home, PATH: process.env.PATH },
  });
  await sampleCalls(wire);
  await wire.ask('tools/list');
  for (const { uri } of (await wire.ask('resources/list')).result.resources) await wire.ask('resources/read', { uri });
  await wire.finish();

  const calls = readdirSync(traces).flatMap(
    (file) => readFileSync(join(traces, file), 'utf8').match(/^\w+\(.*/gm) ?? [],
  );
  expect(calls.filter((call) => !HARMLESS.test(call.split('(')[0]))).toEqual([
    expect.stringContaining(`execve("${process.execPath}"`),
  ]);
  expect(calls.filter((call) => call.startsWith('clone') && !call.includes('CLONE_THREAD'))).toEqual([]);
  const opens = calls.filter((call) => call.startsWith('open'));
  expect(opens.filter((call) => /O_(WRONLY|RDWR|CREAT|TRUNC)/.test(call))).toEqual([]);

  const paths = opens.map((call) => resolve(home, /"(.*?)"/.exec(call)[1]));
  expect(paths.filter((path) => /resvg.*\.node$/.test(path)).length).toBeGreaterThan(0);
  const own = ['dist/', 'node_modules/', 'package.json'].map((part) => join(ROOT, part));
  const isOwn = (path) => path === process.execPath || own.some((prefix) => path.startsWith(prefix));
  expect(paths.filter((path) => !isOwn(path) && !SYSTEM.test(path))).toEqual([]);
  expect(readdirSync(home).sort()).toEqual(['.env', 'font.ttf']);
});

// CI comes here again on Node 22 and 24.
describe.skipIf(!process.allowedNodeEnvironmentFlags.has('--permission'))(
  'under --permission (Node 22 or newer)',
  () => {
    const flags = (...readable) => [
      '--permission',
      '--allow-worker',
      '--allow-addons',
      '--disable-warning=SecurityWarning',
      ...[...readable, realpathSync(join(ROOT, 'node_modules'))].map((folder) => `--allow-fs-read=${folder}`),
    ];

    it('serves every tool with read access to its own files only', async () => {
      const wire = new Wire([], { nodeFlags: flags(join(ROOT, 'dist')) });
      expect(await sampleCalls(wire)).toEqual(await sampleCalls(new Wire()));
      await wire.finish();
    });

    it('binds the workers too', async () => {
      const server = faultyServer();
      const wire = new Wire([], { server, nodeFlags: flags(dirname(server)) });
      expect(await told(wire, 'tellPermissions')).toEqual([]);
    });
  },
);
