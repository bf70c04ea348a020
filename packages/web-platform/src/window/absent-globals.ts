import { splitOnWhitespace } from "@stillpage/html-parser";
import { once } from "@stillpage/js-interpreter";

/**
 * Standard globals that Chromium has and we lack. Only the ways into each feature are listed: polyfills look at the
 * names of many lesser interfaces, and a report of those would bury what the page really wanted.
 */
const NAMES = `SharedWorker ServiceWorker ServiceWorkerRegistration WebAssembly Atomics Temporal
  CompressionStream DecompressionStream ScrollTimeline ViewTimeline Highlight CSSStyleValue
  indexedDB IDBKeyRange caches cookieStore showOpenFilePicker showSaveFilePicker showDirectoryPicker
  OffscreenCanvas ImageBitmap createImageBitmap WebGLRenderingContext WebGL2RenderingContext GPU DOMQuad
  AudioContext OfflineAudioContext AudioDecoder AudioEncoder VideoDecoder VideoEncoder ImageDecoder MediaSource
  MediaRecorder MediaStream MediaMetadata VTTCue speechSynthesis SpeechSynthesisUtterance SpeechRecognition
  RTCPeerConnection WebTransport
  ReportingObserver scheduler TaskController navigation CloseWatcher URLPattern XSLTProcessor
  trustedTypes Sanitizer SubtleCrypto CryptoKey PublicKeyCredential PaymentRequest Notification PushManager
  ClipboardItem EditContext EyeDropper DeviceMotionEvent DeviceOrientationEvent`;

export const absentGlobals = once((): ReadonlySet<string> => new Set(splitOnWhitespace(NAMES)));
