import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SERVER } from './support.ts';
import { tempFolder } from './wire.ts';

/** A body colour for each thing that the wrapped worker can be made to do. */
const TRIGGERS = {
  exit: '#bad001',
  crash: '#bad002',
  exitWhenIdle: '#bad003',
  hang: '#bad004',
  repeatUntilCancelled: '#bad005',
  tellEnvironment: '#bad006',
  tellPermissions: '#bad007',
  print: '#bad008',
  lateProgress: '#bad009',
  tellThread: '#bad00a',
};

/** Arguments of `create_avatar` that bring a fault about. */
export const fault = (name) => ({ format: 'png', size: 32, config: { body: TRIGGERS[name] } });

const WRAPPER = `
const { default: work, warmUp } = require('./real-worker.cjs');
const { parentPort, threadId } = require('node:worker_threads');
const tell = (facts) => ({ code: 'render_failed', message: JSON.stringify(facts) });
let late;
const faults = {
  exit: () => process.exit(1),
  crash: () => new Promise(() => setImmediate(() => { throw new Error('/secret/path'); })),
  exitWhenIdle: (order) => work(order).finally(() => setTimeout(() => process.exit(1), 5)),
  hang: (order) => work({ ...order, get input() { for (;;); } }),
  async repeatUntilCancelled(order) {
    for (;;) {
      const reply = await work(order);
      if (reply.code) return reply;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  },
  tellThread: () => tell(threadId),
  tellEnvironment: () => tell(process.env),
  tellPermissions: () => tell(['fs.read', 'fs.write', 'child'].filter((scope) => process.permission.has(scope))),
  print(order) { console.log('stray'); return new Promise((resolve) => setTimeout(resolve, 50)).then(() => work(order)); },
  lateProgress(order) { late = { id: order.id, done: 7, total: 7 }; return work(order); },
};
exports.__esModule = true;
exports.warmUp = warmUp;
exports.default = async (order) => {
  if (late) parentPort.postMessage(late), late = undefined, await new Promise((resolve) => setTimeout(resolve, 50));
  const name = Object.entries(${JSON.stringify(TRIGGERS)}).find(([, color]) => JSON.stringify(order).includes(color))?.[0];
  return (faults[name] ?? work)(order);
};
`;

/** A copy of the built server with another worker file, so that the product needs no test hook. */
export function faultyServer(worker = WRAPPER) {
  const folder = tempFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  symlinkSync(join(ROOT, 'dist/codecs'), join(folder, 'codecs'), 'junction');
  copyFileSync(SERVER, join(folder, 'server.cjs'));
  copyFileSync(join(ROOT, 'dist/worker.cjs'), join(folder, 'real-worker.cjs'));
  writeFileSync(join(folder, 'worker.cjs'), worker);
  return join(folder, 'server.cjs');
}
