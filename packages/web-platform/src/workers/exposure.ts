import { splitOnWhitespace } from "@stillpage/html-parser";
import { once } from "@stillpage/js-interpreter";

/** None of these leads to a node: that is what keeps a worker out of the document. */
const NAMES = `WorkerGlobalScope DedicatedWorkerGlobalScope WorkerLocation WorkerNavigator FileReaderSync Worker
  DOMException EventTarget Event CustomEvent ErrorEvent MessageEvent CloseEvent ProgressEvent PromiseRejectionEvent
  AbortController AbortSignal MessageChannel MessagePort BroadcastChannel Crypto
  Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList
  URL URLSearchParams TextEncoder TextDecoder Blob File FileList FileReader FormData Headers Request Response
  XMLHttpRequest XMLHttpRequestEventTarget XMLHttpRequestUpload WebSocket EventSource DOMRect DOMRectReadOnly
  DOMPoint DOMPointReadOnly DOMMatrix DOMMatrixReadOnly ImageData Path2D
  ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStreamDefaultController
  ReadableByteStreamController ReadableStreamBYOBRequest WritableStream WritableStreamDefaultWriter
  WritableStreamDefaultController TransformStream TransformStreamDefaultController CountQueuingStrategy
  ByteLengthQueuingStrategy TextDecoderStream TextEncoderStream`;

/** The interfaces that a worker has. */
export const workerInterfaces = once((): readonly string[] => splitOnWhitespace(NAMES));
