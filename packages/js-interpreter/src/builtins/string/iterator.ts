import { advanceIndex } from "../../regexp/utf16.js";
import {
  DONE,
  defineObject,
  type Intrinsic,
  NativeIterator,
  nextMethod,
  type Tracer,
  toStringTag,
  type Value,
} from "../../runtime/index.js";
import { IteratorClass } from "../library-globals.js";

/** https://tc39.es/ecma262/#sec-string-iterator-objects */
export class StringIterator extends NativeIterator {
  private position = 0;

  constructor(private readonly text: string) {
    super(StringIteratorPrototype.of());
  }

  step(): Value {
    const { text, position } = this;
    if (position >= text.length) return DONE;
    this.position = advanceIndex(text, position, true);
    return text.substring(position, this.position);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.text);
  }
}

const StringIteratorPrototype: Intrinsic = defineObject(
  () => [nextMethod(StringIterator, "String Iterator"), toStringTag("String Iterator")],
  (global) => IteratorClass.prototype.of(global),
);
