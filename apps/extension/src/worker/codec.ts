import type { ImageCodec } from "@stillpage/page-driver";

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (context === null) throw new Error("Chrome gave no canvas");
  return context;
}

/** The browser's own decoder and JPEG encoder. */
export const jpegCodec: ImageCodec = {
  lossy: true,
  async decode({ bytes, mimeType }) {
    const image = await createImageBitmap(new Blob([bytes as BufferSource], { type: mimeType }));
    const context = canvasOf(image.width, image.height);
    context.drawImage(image, 0, 0);
    image.close();
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  },
  async encode({ width, height, data }, quality) {
    const context = canvasOf(width, height);
    context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    const blob = await context.canvas.convertToBlob({ type: "image/jpeg", quality });
    return { mimeType: blob.type, bytes: new Uint8Array(await blob.arrayBuffer()) };
  },
};
