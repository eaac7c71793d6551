// Makes a file fit for `uploadImage`. One that fits is sent as it is, and the server judges it.
import { base64 } from '@scure/base';
import { Refusal } from '../api/refusal.ts';

export const ACCEPTED_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

const MAX_BYTES = 1_400_000;
const MAX_PIXELS = 25_000_000;
/** A file that claims more would take gigabytes to decode here. */
const MAX_DECODED_PIXELS = 210_000_000;
/** The server keeps no more than the first. The others are for a picture that compresses badly. */
const LONGEST_SIDES = [1920, 1280, 640];
const QUALITY = 0.9;

/** Returns the bytes in base64. */
export async function prepareUpload(file: File): Promise<string> {
  const picture = ACCEPTED_TYPES.includes(file.type) ? await open(file) : undefined;
  const pixels = picture ? picture.naturalWidth * picture.naturalHeight : 0;
  if (pixels > MAX_DECODED_PIXELS)
    throw new Refusal(`The picture has ${Math.round(pixels / 1e6)} megapixels, too many to scale down here.`);
  const fits = file.size <= MAX_BYTES && pixels <= MAX_PIXELS;
  if (!fits && !picture) throw new Refusal('The file is not a whole PNG, JPEG or WebP picture.');
  const sent = picture && !fits ? await scaledDown(picture) : file;
  return base64.encode(new Uint8Array(await sent.arrayBuffer()));
}

/** Undefined if the browser cannot read it. */
function open(file: File): Promise<HTMLImageElement | undefined> {
  const picture = new Image();
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    picture.onload = () => resolve(picture);
    picture.onerror = () => resolve(undefined);
    picture.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(picture.src));
}

async function scaledDown(picture: HTMLImageElement): Promise<Blob> {
  for (const longestSide of LONGEST_SIDES) {
    const canvas = drawn(picture, longestSide);
    // A browser that cannot write WebP writes PNG, which is too large for a photo.
    for (const type of ['image/webp', 'image/jpeg']) {
      const scaled = await canvas.convertToBlob({ type, quality: QUALITY });
      if (scaled.size <= MAX_BYTES) return scaled;
    }
  }
  throw new Refusal('The picture could not be made small enough to send.');
}

function drawn(picture: HTMLImageElement, longestSide: number): OffscreenCanvas {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Refusal('This browser cannot scale the picture down. Send one of up to 1.4 MB.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
