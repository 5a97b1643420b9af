// Types for the entry points that our libraries publish without any.

declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
