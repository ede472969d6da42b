// The dialog in which a photo is dragged and zoomed until the face fills the circle.

import { answerOf, dialog, one } from "../dom.js";
import { keptSquare, scaled } from "./photos.js";
import { portraits } from "./portrait.js";
import { preview } from "./preview.js";

const CIRCLE = 0.8; // The circle takes this share of the view's width, as in family.css.
const KEY_STEP = 0.04;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const box = dialog("#cropper");
const view = /** @type {HTMLCanvasElement} */ (one("#view"));
const zoom = /** @type {HTMLInputElement} */ (one("#zoom"));

/** Resolves to the cropped square, or to null if the visitor gives up.
 * @param {HTMLCanvasElement} photo @param {number[]} sizes the smallest and the largest that the screen shows */
export async function cropped(photo, sizes) {
  const centre = { x: photo.width / 2, y: photo.height / 2 };
  const side = () => Math.min(photo.width, photo.height) / 2 ** zoom.valueAsNumber;
  const crop = () => ({ x: centre.x - side() / 2, y: centre.y - side() / 2, side: side() });
  /** Moves the photo by these shares of the circle, but never lets the circle leave it. */
  const move = (across = 0, down = 0) => {
    centre.x = Math.min(photo.width - side() / 2, Math.max(side() / 2, centre.x - across * side()));
    centre.y = Math.min(photo.height - side() / 2, Math.max(side() / 2, centre.y - down * side()));
    show(photo, crop(), sizes);
  };

  /** @type {PointerEvent | null} */
  let last = null;
  view.onpointerdown = (event) => {
    view.setPointerCapture(event.pointerId);
    last = event;
  };
  view.onpointermove = (event) => {
    if (last?.pointerId !== event.pointerId || !view.hasPointerCapture(event.pointerId)) return;
    const circle = view.clientWidth * CIRCLE;
    move((event.clientX - last.clientX) / circle, (event.clientY - last.clientY) / circle);
    last = event;
  };
  view.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    move(...ARROWS[event.key].map((direction) => direction * KEY_STEP));
  };
  zoom.oninput = () => move();
  zoom.valueAsNumber = 0.3; // This leaves room to drag the photo both ways.
  move();
  return (await answerOf(box)) === "yes" ? keptSquare(photo, crop()) : null;
}

/** @param {HTMLCanvasElement} photo @param {{x: number, y: number, side: number}} crop @param {number[]} sizes */
function show(photo, crop, sizes) {
  const context = /** @type {CanvasRenderingContext2D} */ (view.getContext("2d"));
  const scale = (view.width * CIRCLE) / crop.side;
  const margin = (view.width * (1 - CIRCLE)) / 2;
  context.clearRect(0, 0, view.width, view.height);
  context.drawImage(photo, margin - crop.x * scale, margin - crop.y * scale, photo.width * scale, photo.height * scale);
  const [small, large] = portraits(scaled(photo, 2 * sizes[1], crop).canvas, sizes);
  preview(one("#small"), small);
  preview(one("#large"), large);
}
