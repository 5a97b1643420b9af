import type { Readable, Writable } from 'node:stream';
import type { LaunchOptions } from '../limits.ts';
import type { RenderPool } from '../pool/pool.ts';
import { Dispatcher } from './dispatcher.ts';
import { LineSplitter, type OversizedLine } from './lines.ts';
import { openSession } from './session.ts';

/** Unsent bytes past which we stop reading and rendering until the client catches up. */
const MAX_UNSENT_BYTES = 2 ** 20;

/** Serves one client. Resolves once input has ended and every accepted request is answered, or output has closed. */
export async function serve(
  input: Readable,
  output: Writable,
  pool: RenderPool,
  options: LaunchOptions,
): Promise<void> {
  const session = await openSession(options.textResults);
  const splitter = new LineSplitter(options.limits.messageBytes);
  /** The lines of each chunk that was read and not yet worked through. */
  const unread: Iterator<string | OversizedLine>[] = [];
  let ended = false;
  let congested = false;

  return new Promise((finish) => {
    const send = (line: string): void => {
      output.write(line);
      if (output.writableLength > MAX_UNSENT_BYTES) {
        congested = true;
        pool.hold(true);
      }
    };

    const advance = (): void => {
      while (unread.length && !congested && dispatcher.hasRoom) {
        const next = unread[0].next();
        if (next.done) unread.shift();
        else dispatcher.receive(next.value);
      }
      if (unread.length) input.pause();
      else if (!ended) input.resume();
      else if (dispatcher.isIdle) output.write('', () => finish());
    };

    const dispatcher = new Dispatcher({ pool, options, session, send, onSettled: advance });

    const read = (chunk: Buffer): void => {
      unread.push(splitter.split(chunk));
      advance();
    };
    const end = (): void => {
      ended = true;
      // A last line with no line end still counts.
      read(Buffer.from('\n'));
    };
    input.on('data', read).on('end', end).on('error', end);
    output.on('error', () => finish());
    output.on('drain', () => {
      congested = false;
      pool.hold(false);
      advance();
    });
  });
}
