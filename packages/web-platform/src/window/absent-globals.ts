import { splitOnWhitespace } from "@stillpage/html-parser";
import { once } from "@stillpage/js-interpreter";
import type { GlobalScope } from "./global-scope.js";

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

/** The lesser ones, which are reported only if their absence throws. */
const LESSER_NAMES = `CSSCounterStyleRule CSSFontFaceRule CSSFontFeatureValuesRule CSSKeyframeRule CSSLayerStatementRule
  CSSNamespaceRule CSSNestedDeclarations CSSPageRule CSSPropertyRule CSSScopeRule CSSStartingStyleRule CSSKeywordValue
  CSSNumericValue CSSUnitValue StylePropertyMap StylePropertyMapReadOnly HighlightRegistry ViewTransition
  DOMStringList HTMLAllCollection HTMLSelectedContentElement MimeType Plugin QuotaExceededError Observable find
  AnalyserNode AudioBuffer AudioBufferSourceNode AudioData AudioNode AudioParam AudioWorklet AudioWorkletNode
  BaseAudioContext GainNode OscillatorNode Worklet BlobEvent EncodedAudioChunk EncodedVideoChunk VideoFrame ImageCapture
  MediaCapabilities MediaDeviceInfo MediaDevices MediaKeys MediaSession MediaStreamTrack SourceBuffer TextTrack
  TextTrackCue TextTrackCueList TextTrackList TimeRanges TrackEvent SpeechSynthesis SpeechSynthesisVoice
  ImageBitmapRenderingContext OffscreenCanvasRenderingContext2D WebGLBuffer WebGLProgram WebGLShader WebGLTexture
  Cache CacheStorage CookieStore IDBCursor IDBDatabase IDBFactory IDBIndex IDBObjectStore IDBOpenDBRequest IDBRequest
  IDBTransaction FileSystemDirectoryHandle FileSystemFileHandle FileSystemHandle StorageManager Lock LockManager
  RTCDataChannel RTCIceCandidate RTCRtpReceiver RTCRtpSender RTCSessionDescription WebSocketStream fetchLater
  Clipboard Credential CredentialsContainer PasswordCredential Gamepad GamepadEvent Geolocation GeolocationPosition
  GeolocationPositionError Permissions PermissionStatus PushSubscription ServiceWorkerContainer ScreenOrientation
  Accelerometer Gyroscope WakeLock NavigateEvent Navigation NavigationHistoryEntry Scheduler TaskSignal
  FontFaceSetLoadEvent SecurityPolicyViolationEvent ContentVisibilityAutoStateChangeEvent
  TrustedHTML TrustedScript TrustedScriptURL TrustedTypePolicy TrustedTypePolicyFactory
  LargestContentfulPaint LayoutShift PerformanceEventTiming PerformanceLongTaskTiming PerformanceNavigation
  PerformanceNavigationTiming PerformancePaintTiming PerformanceResourceTiming PerformanceServerTiming
  SVGAngle SVGAnimateElement SVGAnimateMotionElement SVGAnimateTransformElement SVGAnimationElement SVGSetElement
  SVGAnimatedAngle SVGAnimatedBoolean SVGAnimatedEnumeration SVGAnimatedInteger SVGAnimatedLengthList SVGAnimatedNumber
  SVGAnimatedNumberList SVGAnimatedPreserveAspectRatio SVGLengthList SVGNumber SVGNumberList SVGPointList
  SVGPreserveAspectRatio SVGStringList SVGUnitTypes SVGFEBlendElement SVGFEColorMatrixElement SVGFEGaussianBlurElement`;

export const lesserAbsentGlobals = once((): ReadonlySet<string> => new Set(splitOnWhitespace(LESSER_NAMES)));

/** A script is about to get a `ReferenceError` for `name`. */
export function reportUndeclared({ group }: GlobalScope, name: string): void {
  if (absentGlobals().has(name) || lesserAbsentGlobals().has(name)) group.reporter.unsupported(name);
}
