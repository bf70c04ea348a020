import { toBigInt, toNumber, type Value } from "../../runtime/index.js";

export type Numeric = number | bigint;

/** What we use of the host's typed arrays, whatever their element type. */
export interface HostView {
  [index: number]: Numeric;
  readonly length: number;
  fill(value: Numeric, start?: number, end?: number): unknown;
  reverse(): unknown;
  sort(): unknown;
  set(source: ArrayLike<Numeric>, offset?: number): void;
}

interface HostViewClass {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): unknown;
  readonly BYTES_PER_ELEMENT: number;
}

/** https://tc39.es/ecma262/#table-the-typedarray-constructors */
export class ElementType {
  readonly size: number;
  readonly isBigInt: boolean;
  /** Stored as its bits, in the host's Uint16Array. */
  readonly isHalf: boolean;

  constructor(
    readonly name: string,
    private readonly viewClass: HostViewClass,
  ) {
    this.size = viewClass.BYTES_PER_ELEMENT;
    this.isBigInt = name.startsWith("Big");
    this.isHalf = name === "Float16";
  }

  get arrayName(): string {
    return `${this.name}Array`;
  }

  viewOf(bytes: Uint8Array, byteOffset: number, length: number): HostView {
    return new this.viewClass(bytes.buffer, byteOffset, length) as HostView;
  }

  /** The conversion that comes before every store. It may run a script. */
  coerce(value: Value): Numeric {
    return this.isBigInt ? toBigInt(value) : toNumber(value);
  }
}

export const UINT8 = new ElementType("Uint8", Uint8Array);

export const ELEMENT_TYPES: readonly ElementType[] = [
  new ElementType("Int8", Int8Array),
  UINT8,
  new ElementType("Uint8Clamped", Uint8ClampedArray),
  new ElementType("Int16", Int16Array),
  new ElementType("Uint16", Uint16Array),
  new ElementType("Int32", Int32Array),
  new ElementType("Uint32", Uint32Array),
  new ElementType("Float16", Uint16Array),
  new ElementType("Float32", Float32Array),
  new ElementType("Float64", Float64Array),
  new ElementType("BigInt64", BigInt64Array),
  new ElementType("BigUint64", BigUint64Array),
];
