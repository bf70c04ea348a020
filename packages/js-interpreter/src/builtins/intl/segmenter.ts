import {
  Attr,
  chargeBytes,
  createObject,
  DONE,
  defineObject,
  type Intrinsic,
  incompatibleReceiver,
  JSObject,
  method,
  NativeIterator,
  nextMethod,
  type Tracer,
  toInteger,
  toStringTag,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { IteratorClass } from "../library-globals.js";
import { chargeUnicodeScan } from "../string/text.js";
import { askHost, fromHost, HOST_CALL_STEPS, HOST_OBJECT_BYTES } from "./bridge.js";
import { type Service, thisBacked } from "./service.js";

/** https://tc39.es/ecma402/#sec-segments-objects */
class Segments extends JSObject {
  private readonly host: Intl.Segments;

  constructor(
    segmenter: Intl.Segmenter,
    private readonly text: string,
  ) {
    super(SegmentsPrototype.of());
    chargeUnicodeScan(text);
    chargeBytes(this.hostBytes);
    this.host = askHost(() => segmenter.segment(text));
  }

  /** The host keeps its own copy of the text. */
  private get hostBytes(): number {
    return HOST_OBJECT_BYTES / 4 + this.text.length * 2;
  }

  /** Some hosts copy the whole text for every segment. */
  containing(index: number): Intl.SegmentData | undefined {
    if (index < 0 || index >= this.text.length) return undefined;
    return askHost(() => this.host.containing(index), HOST_CALL_STEPS + this.text.length);
  }

  /** https://tc39.es/ecma402/#sec-createsegmentdataobject */
  describe({ segment, index, isWordLike }: Intl.SegmentData): JSObject {
    const object = createObject();
    object.add("segment", fromHost(segment), Attr.All);
    object.add("index", index, Attr.All);
    object.add("input", this.text, Attr.All);
    if (isWordLike !== undefined) object.add("isWordLike", isWordLike, Attr.All);
    return object;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.text);
    tracer.bytes(this.hostBytes);
  }
}

class SegmentIterator extends NativeIterator {
  private position = 0;

  constructor(private readonly segments: Segments) {
    super(SegmentIteratorPrototype.of());
  }

  step(): Value {
    const data = this.segments.containing(this.position);
    if (data === undefined) return DONE;
    this.position = data.index + data.segment.length;
    return this.segments.describe(data);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.segments);
  }
}

function thisSegments(value: Value, methodName: string): Segments {
  if (value instanceof Segments) return value;
  throw incompatibleReceiver(`%Segments.prototype%.${methodName}`, value);
}

const SegmentsPrototype: Intrinsic = defineObject(() => [
  method("containing", 1, (thisValue, args) => {
    const segments = thisSegments(thisValue, "containing");
    const data = segments.containing(toInteger(args[0]));
    return data && segments.describe(data);
  }),
  method(Symbol.iterator, 0, (thisValue) => new SegmentIterator(thisSegments(thisValue, "[Symbol.iterator]"))),
]);

const SegmentIteratorPrototype: Intrinsic = defineObject(
  () => [nextMethod(SegmentIterator, "Segmenter String Iterator"), toStringTag("Segmenter String Iterator")],
  (global) => IteratorClass.prototype.of(global),
);

/** https://tc39.es/ecma402/#segmenter-objects */
export const segmenter: Service<Intl.Segmenter> = {
  name: "Segmenter",
  options: { localeMatcher: "string", granularity: "string" },
  create: (locales, options) => new Intl.Segmenter(locales, options),
  supportedLocales: (locales, options) => Intl.Segmenter.supportedLocalesOf(locales, options),
  members: () => [
    method("segment", 1, (thisValue, args) => {
      const { host } = thisBacked<Intl.Segmenter>(thisValue, "Segmenter", "segment");
      return new Segments(host, toStringValue(args[0]));
    }),
  ],
};
