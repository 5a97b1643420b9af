import factory from '@jsquash/webp/codec/enc/webp_enc.js';
import binary from '@jsquash/webp/codec/enc/webp_enc.wasm';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { type Encode, encoderOf } from './jsquash.ts';

/**
 * Method 2 is the quickest whose files are smaller than our PNGs. In a lossless file, `quality` is only effort: the
 * default takes nearly twice as long, to save a tenth of the bytes.
 */
export const encodeWebp: Encode = encoderOf(factory, binary, {
  ...defaultOptions,
  lossless: 1,
  method: 2,
  quality: 20,
});
