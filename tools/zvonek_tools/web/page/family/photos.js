// Opens a photo as a phone saves it, and keeps the square that has been cropped from it.

import { bytesOf, textOf } from "../bytes.js";
import { scratch } from "../dom.js";
import { Problem } from "../problem.js";

export const MOST_PHOTO_MB = 30;

const WORKING_SIDE = 2048; // A larger photo is shrunk to this first, so that dragging it stays smooth.
const KEPT_SIDE = 224; // This is twice the largest face on any screen.
const UNDER_TRANSPARENCY = "#fff6e0";

/** @typedef {HTMLCanvasElement | ImageBitmap} Photo */

/** The browser turns the photo by its EXIF tag as it decodes it. @param {File} file */
export async function openPhoto(file) {
  const { name } = file;
  if (file.size > MOST_PHOTO_MB * 1e6) throw new Problem("photoTooLarge", { name, limit: MOST_PHOTO_MB });
  const bitmap = await createImageBitmap(file).catch(async () => {
    const format = await formatOf(file);
    throw new Problem(["JPG", "JPEG", "PNG"].includes(format) ? "photoDamaged" : "photoFormat", { name, format });
  });
  const scale = Math.min(1, WORKING_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = scratch(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const { width, height } = context.canvas;
  Object.assign(context, { fillStyle: UNDER_TRANSPARENCY, imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.canvas;
}

/** An iPhone's HEIC is known by its content, since people rename it to .jpg. @param {File} file */
async function formatOf(file) {
  const start = await file
    .slice(0, 12)
    .text()
    .catch(() => "");
  if (/ftyp(hei|mif1)/.test(start)) return "HEIC";
  return /\.(\w+)$/.exec(file.name)?.[1].toUpperCase() ?? "?";
}

/** Scales a square of the photo. It halves step by step, since some browsers skip pixels in one large step.
 * @param {Photo} photo @param {number} size @returns {CanvasRenderingContext2D} */
export function scaled(photo, size, { x = 0, y = 0, side = photo.width } = {}) {
  const step = scratch(Math.max(size, Math.ceil(side / 2)));
  step.drawImage(photo, x, y, side, side, 0, 0, step.canvas.width, step.canvas.width);
  return step.canvas.width === size ? step : scaled(step.canvas, size);
}

/** @param {Photo} photo @param {{x: number, y: number, side: number}} crop */
export async function keptSquare(photo, crop) {
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) =>
    scaled(photo, KEPT_SIDE, crop).canvas.toBlob(resolve, "image/jpeg", 0.93),
  );
  return jpeg && btoa(textOf(new Uint8Array(await jpeg.arrayBuffer())));
}

/** Returns null for a photo that is absent or damaged. @param {Person} person */
export async function photoOf({ photo }) {
  try {
    return photo ? await createImageBitmap(new Blob([bytesOf(atob(photo))])) : null;
  } catch {
    return null;
  }
}
