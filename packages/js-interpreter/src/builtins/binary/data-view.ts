import {
  type BuiltinClass,
  chargeBytes,
  chargeSteps,
  defineClass,
  JSObject,
  type Member,
  rangeError,
  Size,
  type Tracer,
  toBoolean,
  toIndex,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { type BrandedRows, brandedRows } from "../receiver.js";
import { ByteRange, JSArrayBuffer } from "./buffer.js";
import { ELEMENT_TYPES, type ElementType, type Numeric } from "./element-type.js";
import { decodeHalf, encodeHalf } from "./float16.js";

const OUT_OF_RANGE = "Offset is outside the bounds of the DataView";
const ACCESS_STEPS = 8;

type HostGetter = (this: DataView, offset: number, littleEndian: boolean) => Numeric;
type HostSetter = (this: DataView, offset: number, value: Numeric, littleEndian: boolean) => void;

/** https://tc39.es/ecma262/#sec-dataview-objects */
export class JSDataView extends JSObject {
  private viewed: Uint8Array | null = null;
  private hostView: DataView | null = null;

  constructor(
    prototype: JSObject,
    readonly range: ByteRange,
  ) {
    super(prototype);
    chargeBytes(Size.Object);
  }

  /** The host's view of the range, once `size` bytes at `index` are known to be in it. */
  viewFor(index: number, size: number, operation: string): DataView {
    const { range } = this;
    chargeSteps(ACCESS_STEPS);
    range.requireInBounds(operation);
    if (index + size > range.length) throw rangeError(OUT_OF_RANGE);
    if (this.hostView === null || this.viewed !== range.buffer.bytes) {
      this.viewed = range.buffer.bytes;
      this.hostView = new DataView(this.viewed.buffer, range.offset, range.length);
    }
    return this.hostView;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.bytes(Size.Object);
    tracer.visit(this.range.buffer);
    // Or it would keep alive, uncounted, the storage that its buffer has given up.
    this.viewed = null;
    this.hostView = null;
  }
}

/** https://tc39.es/ecma262/#sec-dataview-buffer-byteoffset-bytelength */
function constructDataView([buffer, byteOffset, byteLength]: Value[], newTarget: JSObject): JSObject {
  if (!(buffer instanceof JSArrayBuffer))
    throw typeError("First argument to DataView constructor must be an ArrayBuffer");
  const offset = toIndex(byteOffset, "Start offset is outside the bounds of the buffer");
  const checkRange = (length: number, available: number): void => {
    if (offset > available) throw rangeError(`Start offset ${offset} is outside the bounds of the buffer`);
    if (offset + length > available) throw rangeError(`Invalid DataView length ${length}`);
  };
  buffer.requireAttached("DataView");
  const available = buffer.bytes.length;
  checkRange(0, available);
  const length = byteLength === undefined ? null : toIndex(byteLength, "Invalid DataView length");
  checkRange(length ?? 0, available);
  const prototype = DataViewClass.prototype.forNewTarget(newTarget);
  buffer.requireAttached("DataView");
  checkRange(length ?? 0, buffer.bytes.length);
  const implied = buffer.maxByteLength === null ? available - offset : null;
  return new JSDataView(prototype, new ByteRange(buffer, offset, length ?? implied));
}

/** https://tc39.es/ecma262/#sec-getviewvalue and https://tc39.es/ecma262/#sec-setviewvalue */
function accessMembers(rows: BrandedRows<JSDataView>, type: ElementType): Member[] {
  const hostName = type.isHalf ? "Uint16" : type.name;
  const read: HostGetter = Reflect.get(DataView.prototype, `get${hostName}`);
  const write: HostSetter = Reflect.get(DataView.prototype, `set${hostName}`);
  const getName = `DataView.prototype.get${type.name}`;
  const setName = `DataView.prototype.set${type.name}`;
  return [
    rows.method(`get${type.name}`, 1, (view, args) => {
      const index = toIndex(args[0], OUT_OF_RANGE);
      const stored = read.call(view.viewFor(index, type.size, getName), index, toBoolean(args[1]));
      return type.isHalf ? decodeHalf(stored as number) : stored;
    }),
    rows.method(`set${type.name}`, 2, (view, args): undefined => {
      const index = toIndex(args[0], OUT_OF_RANGE);
      const value = type.coerce(args[1]);
      const stored = type.isHalf ? encodeHalf(value as number) : value;
      write.call(view.viewFor(index, type.size, setName), index, stored, toBoolean(args[2]));
    }),
  ];
}

export const DataViewClass: BuiltinClass = defineClass(() => {
  const rows = brandedRows(JSDataView, "DataView");
  const extent = (name: string, field: "length" | "offset"): Member =>
    rows.getter(name, ({ range }) => {
      range.requireInBounds(`get DataView.prototype.${name}`);
      return range[field];
    });
  return {
    name: "DataView",
    length: 1,
    construct: constructDataView,
    members: [
      rows.getter("buffer", ({ range }) => range.buffer),
      extent("byteLength", "length"),
      extent("byteOffset", "offset"),
      ...ELEMENT_TYPES.filter(({ name }) => name !== "Uint8Clamped").flatMap((type) => accessMembers(rows, type)),
      toStringTag("DataView"),
    ],
  };
});
