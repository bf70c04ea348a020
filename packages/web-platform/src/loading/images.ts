// https://html.spec.whatwg.org/multipage/images.html#update-the-image-data
import { fire } from "@stillpage/dom-events";
import { DomError, type Element, resolveUrl } from "@stillpage/html-parser";
import { createPromise, type JSPromise } from "@stillpage/js-interpreter";
import { nodeData } from "../dom/node-data.js";
import type { ImageSize } from "../group/embedder.js";
import { definePartial, domErrorValue, promiseOperation } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { selectImageSource } from "./image-source.js";
import { subresourceOptions } from "./subresource.js";

export interface ImageState {
  url: string;
  size: ImageSize | "pending" | "broken";
  bytes: Uint8Array | null;
  /** Tells the answer to the latest request from those to earlier ones. */
  generation: number;
  readonly decodePromises: JSPromise[];
}

interface FetchedImage {
  readonly bytes: Uint8Array;
  readonly size: ImageSize;
}

interface SharedRequest {
  /** Undefined until answered; null when it failed. */
  image?: FetchedImage | null;
  readonly waiters: (() => void)[];
}

export function imageOf(element: Element): ImageState {
  const data = nodeData(element);
  data.image ??= { url: "", size: "broken", bytes: null, generation: 0, decodePromises: [] };
  return data.image;
}

/** A document asks for each image once, however many elements show it. */
export class ImageLoader {
  private readonly requests = new Map<string, SharedRequest>();

  constructor(private readonly window: Window) {}

  /** The source is chosen in a later task, when the script or the parser has set all the attributes. */
  update(element: Element): void {
    const state = imageOf(element);
    const generation = ++state.generation;
    const release = this.window.loader.delayLoad();
    state.size = "pending";
    this.window.queueTask(() => {
      if (state.generation !== generation) return release();
      const source = selectImageSource(this.window, element);
      const url = source === null ? undefined : resolveUrl(this.window.document, source.address)?.href;
      state.url = url ?? "";
      this.fetch(element, url, (image) => {
        release();
        if (state.generation === generation) this.show(element, image, source?.density ?? 1);
      });
    });
  }

  private fetch(element: Element, url: string | undefined, done: (image: FetchedImage | null) => void): void {
    const { window } = this;
    if (url === undefined) {
      done(null);
      return;
    }
    const known = this.requests.get(url);
    const request = known ?? { waiters: [] };
    const finish = (): void => window.queueTask(() => done(request.image ?? null));
    if (request.image === undefined) request.waiters.push(finish);
    else finish();
    if (known !== undefined) return;

    this.requests.set(url, request);
    window.fetcher.start({ url, destination: "image", ...subresourceOptions(element) }, (response) => {
      const size = response === null ? null : window.group.embedder.imageSize(response.body);
      request.image = response === null || size === null ? null : { bytes: response.body, size };
      for (const waiter of request.waiters.splice(0)) waiter();
    });
  }

  private show(element: Element, image: FetchedImage | null, density: number): void {
    const state = imageOf(element);
    const scaled = (length: number | null): number | null => (length === null ? null : length / density);
    state.bytes = image?.bytes ?? null;
    state.size =
      image === null ? "broken" : { ...image.size, width: scaled(image.size.width), height: scaled(image.size.height) };
    this.window.presentation.imageChanged(element);
    settleDecodes(state);
    if (image !== null) fire(element, "load");
    else if (element.hasAttribute("src") || element.hasAttribute("srcset")) fire(element, "error");
  }
}

function settleDecodes({ size, decodePromises }: ImageState): void {
  if (size === "pending") return;
  for (const promise of decodePromises.splice(0)) {
    if (size !== "broken") promise.resolve(undefined);
    else promise.reject(domErrorValue(new DomError("EncodingError", "The source image cannot be decoded.")));
  }
}

function naturalLength(image: Element, side: "width" | "height"): number {
  const { size } = imageOf(image);
  return typeof size === "string" ? 0 : Math.floor(size[side] ?? 0);
}

export const imageBinding = definePartial<Element>(["HTMLImageElement"], () => ({
  attributes: {
    complete: (image) => imageOf(image).size !== "pending",
    currentSrc: (image) => imageOf(image).url,
    naturalWidth: (image) => naturalLength(image, "width"),
    naturalHeight: (image) => naturalLength(image, "height"),
  },
  operations: {
    decode: promiseOperation([], (image) => {
      const promise = createPromise();
      imageOf(image).decodePromises.push(promise);
      settleDecodes(imageOf(image));
      return promise;
    }),
  },
}));
