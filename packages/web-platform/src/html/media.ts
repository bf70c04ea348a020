// https://html.spec.whatwg.org/multipage/media.html, for a browser that knows no format: every source fails, unfetched.
import { fire } from "@stillpage/dom-events";
import { DomError, type Element, resolveUrl } from "@stillpage/html-parser";
import { chargeBytes } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { nodeData, windowOf } from "../dom/node-data.js";
import {
  type AttributeSpec,
  attribute,
  defineInterface,
  type IdlType,
  idl,
  operation,
  promiseOperation,
} from "../idl/index.js";
import { defineElement } from "./define-element.js";
import { enumerated, reflect } from "./reflect.js";

const NETWORK_STATES = { NETWORK_EMPTY: 0, NETWORK_IDLE: 1, NETWORK_LOADING: 2, NETWORK_NO_SOURCE: 3 };
const ERROR_CODES = { MEDIA_ERR_ABORTED: 1, MEDIA_ERR_NETWORK: 2, MEDIA_ERR_DECODE: 3, MEDIA_ERR_SRC_NOT_SUPPORTED: 4 };
const TASK_BYTES = 160;

class MediaError {
  readonly code = ERROR_CODES.MEDIA_ERR_SRC_NOT_SUPPORTED;
  readonly message = "No media format is supported.";
}

export class MediaState {
  error: MediaError | null = null;
  networkState = NETWORK_STATES.NETWORK_EMPTY;
  currentSrc = "";
  currentTime = 0;
  volume = 1;
  playbackRate = 1;
  defaultPlaybackRate = 1;
  /** Tells the latest selection of a source from earlier ones. */
  generation = 0;

  constructor(public muted: boolean) {}
}

function stateOf(media: Element): MediaState {
  const data = nodeData(media);
  data.media ??= new MediaState(media.hasAttribute("muted"));
  return data.media;
}

export function isMedia({ htmlTag }: Element): boolean {
  return htmlTag === "video" || htmlTag === "audio";
}

/** https://html.spec.whatwg.org/multipage/media.html#media-element-load-algorithm. Safe in the middle of a change to the tree. */
export function loadMedia(media: Element, isWanted = false): void {
  const state = stateOf(media);
  const generation = ++state.generation;
  state.error = null;
  state.networkState = NETWORK_STATES.NETWORK_NO_SOURCE;
  windowOf(media)?.queueTask(() => state.generation === generation && selectSource(media, state, isWanted));
}

/** A `<source>` has been put in `media`. */
export function offerSource(media: Element): void {
  if (!media.hasAttribute("src")) loadMedia(media);
}

function selectSource(media: Element, state: MediaState, isWanted: boolean): void {
  const { generation } = state;
  const address = media.attribute("src");
  chargeVisits(media.childCount);
  const sources = address === null ? media.childElements().filter(({ htmlTag }) => htmlTag === "source") : [];
  if (address === null && sources.length === 0) {
    state.networkState = NETWORK_STATES.NETWORK_EMPTY;
    return;
  }
  state.currentSrc = (address && resolveUrl(media.document, address)?.href) || "";
  fire(media, "loadstart");
  if (state.generation !== generation) return;
  if (!isWanted && media.attribute("preload") === "none" && !media.hasAttribute("autoplay")) {
    state.networkState = NETWORK_STATES.NETWORK_IDLE;
    return;
  }
  windowOf(media)?.group.reporter.unsupported("media playback");
  if (address !== null) state.error = new MediaError();
  for (const failed of address === null ? sources : [media]) if (state.generation === generation) fire(failed, "error");
}

function play(media: Element): never {
  if (stateOf(media).networkState === NETWORK_STATES.NETWORK_IDLE) loadMedia(media, true);
  windowOf(media)?.group.reporter.unsupported("media playback");
  throw new DomError("NotSupportedError", "The element has no supported sources.");
}

function queueEvent(media: Element, type: string): void {
  chargeBytes(TASK_BYTES);
  windowOf(media)?.queueTask(() => fire(media, type));
}

function setting<Name extends keyof MediaState>(
  name: Name,
  type: IdlType<MediaState[Name]>,
  event?: string,
): AttributeSpec<Element> {
  return attribute(
    type,
    (media) => stateOf(media)[name],
    (media, value) => {
      const state = stateOf(media);
      if (event !== undefined && state[name] !== value) queueEvent(media, event);
      state[name] = value;
    },
  );
}

function volumeType(): IdlType<number> {
  return idl.custom((value) => {
    const volume = idl.double.convert(value);
    if (volume >= 0 && volume <= 1) return volume;
    throw new DomError("IndexSizeError", `The volume provided (${volume}) is outside the range [0, 1].`);
  });
}

export const mediaBindings = [
  defineElement("Media", "", () => ({
    constants: {
      ...NETWORK_STATES,
      ...{ HAVE_NOTHING: 0, HAVE_METADATA: 1, HAVE_CURRENT_DATA: 2, HAVE_FUTURE_DATA: 3, HAVE_ENOUGH_DATA: 4 },
    },
    attributes: {
      ...reflect({ boolean: "autoplay loop controls defaultMuted=muted", url: "src", shared: "crossOrigin" }),
      preload: enumerated("preload", "none metadata auto", "metadata"),
      error: (media) => stateOf(media).error,
      networkState: (media) => stateOf(media).networkState,
      currentSrc: (media) => stateOf(media).currentSrc,
      currentTime: setting("currentTime", idl.double),
      volume: setting("volume", volumeType(), "volumechange"),
      muted: setting("muted", idl.boolean, "volumechange"),
      playbackRate: setting("playbackRate", idl.double, "ratechange"),
      defaultPlaybackRate: setting("defaultPlaybackRate", idl.double, "ratechange"),
      readyState: () => 0,
      duration: () => Number.NaN,
      paused: () => true,
      seeking: () => false,
      ended: () => false,
    },
    operations: {
      canPlayType: operation([idl.DOMString], () => ""),
      play: promiseOperation([], play),
      pause: operation([], () => {}),
      load: operation([], (media) => {
        chargeBytes(TASK_BYTES);
        loadMedia(media, true);
      }),
    },
  })),
  defineInterface({ name: "MediaError", impl: MediaError }, () => ({
    constants: ERROR_CODES,
    attributes: { code: (error) => error.code, message: (error) => error.message },
  })),
];
