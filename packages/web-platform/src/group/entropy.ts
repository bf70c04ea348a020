import { sha256 } from "@noble/hashes/sha2.js";

const BLOCK_BYTES = 32;

/** All of a Realm's randomness, drawn from its seed. */
export class Entropy {
  private counter = 0;
  private block: Uint8Array = new Uint8Array(0);
  private used = 0;
  private state: Uint32Array | null = null;

  constructor(private readonly seed: number | string) {}

  /** SHA-256 in counter mode: without the seed, no output tells anything about another. */
  bytes(count: number): Uint8Array {
    const bytes = new Uint8Array(count);
    for (let i = 0; i < count; i++) {
      if (this.used === this.block.length) {
        this.block = sha256(new TextEncoder().encode(`${this.counter++} ${this.seed}`));
        this.used = 0;
      }
      bytes[i] = this.block[this.used++];
    }
    return bytes;
  }

  /** For `Math.random`: xorshift128, whose state is taken from the stream and gives none of it away. */
  random(): number {
    return (this.nextWord() >>> 5) / 2 ** 27 + (this.nextWord() >>> 6) / 2 ** 53;
  }

  private nextWord(): number {
    if (this.state === null) {
      const view = new DataView(this.bytes(BLOCK_BYTES).buffer);
      this.state = Uint32Array.from([0, 4, 8, 12], (offset) => view.getUint32(offset));
    }
    const { state } = this;
    const mixed = state[0] ^ (state[0] << 11);
    state.copyWithin(0, 1);
    state[3] ^= (state[3] >>> 19) ^ mixed ^ (mixed >>> 8);
    return state[3];
  }
}
