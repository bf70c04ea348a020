const FINAL_TEXT_FRAME = 0x81;
const SHORT_LENGTH = 126;
const LONG_LENGTH = 127;

function headerBytes(length: number): number {
  return length < SHORT_LENGTH ? 2 : length <= 0xffff ? 4 : 10;
}

/** A server's frames are not masked. https://www.rfc-editor.org/rfc/rfc6455#section-5.2 */
function textFrames(texts: readonly string[]): Buffer {
  const lengths = texts.map((text) => Buffer.byteLength(text));
  const frames = Buffer.allocUnsafe(lengths.reduce((sum, length) => sum + headerBytes(length) + length, 0));
  let offset = 0;
  for (let index = 0; index < texts.length; index++) {
    const length = lengths[index];
    const header = headerBytes(length);
    frames[offset] = FINAL_TEXT_FRAME;
    frames[offset + 1] = header === 2 ? length : header === 4 ? SHORT_LENGTH : LONG_LENGTH;
    if (header === 4) frames.writeUInt16BE(length, offset + 2);
    else if (header === 10) frames.writeBigUInt64BE(BigInt(length), offset + 2);
    offset += header + frames.write(texts[index], offset + header);
  }
  return frames;
}

/** Past this, messages do not wait for the rest, so that the socket's backlog shows a client that has stopped reading. */
const MAX_WAITING_CHARACTERS = 2 ** 20;

/**
 * One command gives many small messages. `ws` would make two stream writes of each; here they become WebSocket frames in
 * one buffer, which costs one system call and wakes the client once.
 */
export class Outbox {
  #texts: string[] = [];
  #characters = 0;

  constructor(private readonly write: (frames: Buffer) => void) {}

  add(text: string): void {
    if (this.#texts.push(text) === 1) process.nextTick(this.flush);
    this.#characters += text.length;
    if (this.#characters > MAX_WAITING_CHARACTERS) this.flush();
  }

  readonly flush = (): void => {
    const texts = this.#texts;
    if (texts.length === 0) return;
    this.#texts = [];
    this.#characters = 0;
    this.write(textFrames(texts));
  };
}
