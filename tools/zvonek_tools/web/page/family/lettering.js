// Sets a name or the greeting to fit a box on the screen, in the type and on the baseline of the firmware's own texts.

import { scratch } from "../dom.js";

const SMALLEST_SIZE = 9;
const BREAK = /(?<!(?:^| )\p{L}) /u; // In Czech, a line must not end with a word of one letter.
const PIXEL_FONT = { rows: 12, baseline: 10, capitalHeight: 7 };

/** The font must have loaded before anything is set in it. */
export const loadFont = () => document.fonts.load("800 16px Nunito");

/** Returns null if there are no words.
 * @param {string} text @param {keyof PanelNeeds["boxes"]} style @param {PanelNeeds} panel @returns {Indexed | null} */
export function lettered(text, style, { boxes, pixelFont }) {
  const words = text
    .normalize("NFC")
    .replace(/[^\S\n]+/g, " ")
    .trim();
  if (!words) return null;
  const [size, width, height] = boxes[style];
  const isInPixelFont = pixelFont && [...words].every((letter) => letter in pixelFont || letter === "\n");
  const pens = isInPixelFont ? [pixelPen(pixelFont)] : outlinePens(pixelFont ? PIXEL_FONT.rows - 2 : size);
  const { pen, lines } = fitted(words, pens, width, height);

  // The canvas has spare rows above and below the box, for accents that stick out of it.
  const context = scratch(Math.min(width, Math.ceil(Math.max(1, ...lines.map(pen.widthOf)))), 3 * height);
  const first = height + Math.floor((height - pen.lineHeight * (lines.length - 1) + pen.capitalHeight) / 2);
  for (const [index, line] of lines.entries()) {
    pen.draw(context, line, Math.round((context.canvas.width - pen.widthOf(line)) / 2), first + index * pen.lineHeight);
  }
  return maskOf(context, height, pixelFont ? 1 : 2);
}

/** Takes the first pen with which the words fit. If none does, the last one breaks words, and cuts the rest off.
 * @param {string} words @param {Pen[]} pens @param {number} width @param {number} height */
function fitted(words, pens, width, height) {
  for (const pen of pens) {
    const lines = words.split(/ ?\n\s*/).flatMap((paragraph) => wrapped(paragraph.split(BREAK), " ", pen, width));
    const isNarrowEnough = lines.every((line) => pen.widthOf(line) <= width);
    if (isNarrowEnough && lines.length * pen.lineHeight <= height) return { pen, lines };
  }
  const pen = pens[pens.length - 1];
  const rows = Math.max(1, Math.floor(height / pen.lineHeight));
  const lines = wrapped(words.split(/\s+/), " ", pen, width).flatMap((line) => wrapped([...line], "", pen, width));
  if (lines.length > rows)
    lines[rows - 1] = `${wrapped([...lines[rows - 1]], "", pen, width - pen.widthOf("..."))[0]}...`;
  return { pen, lines: lines.slice(0, rows) };
}

/** @param {string[]} pieces @param {string} joint @param {Pen} pen @param {number} width */
function wrapped([first, ...pieces], joint, pen, width) {
  const lines = [first];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + joint + piece;
    if (pen.widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** @param {number} largest @returns {Pen[]} */
function outlinePens(largest) {
  const ruler = scratch(1);
  return Array.from({ length: largest - SMALLEST_SIZE + 1 }, (_, index) => {
    const size = largest - index;
    const font = `800 ${size}px Nunito, sans-serif`;
    return {
      lineHeight: Math.round(size * 1.2),
      capitalHeight: Math.round(size * 0.76),
      widthOf: (line) => Object.assign(ruler, { font }).measureText(line).width,
      draw: (context, line, x, baseline) => Object.assign(context, { font }).fillText(line, x, baseline),
    };
  });
}

/** @param {Record<string, number[]>} font @returns {Pen} */
function pixelPen(font) {
  const columnsOf = (/** @type {string} */ line) => [...line].flatMap((letter) => font[letter]);
  return {
    lineHeight: PIXEL_FONT.rows,
    capitalHeight: PIXEL_FONT.capitalHeight,
    widthOf: (line) => columnsOf(line).length,
    draw(context, line, x, baseline) {
      for (const [index, column] of columnsOf(line).entries()) {
        for (let row = 0; row < PIXEL_FONT.rows; row++) {
          if ((column >> row) & 1) context.fillRect(x + index, baseline - PIXEL_FONT.baseline + row, 1, 1);
        }
      }
    },
  };
}

/** Cuts the box out of the canvas. The words leave the common baseline only if they would stick out.
 * @param {CanvasRenderingContext2D} context @param {number} height @param {1 | 2} bits @returns {Indexed} */
function maskOf(context, height, bits) {
  const { width } = context.canvas;
  const { data } = context.getImageData(0, 0, width, 3 * height);
  const levels = Uint8Array.from({ length: data.length / 4 }, (_, at) =>
    Math.round((data[4 * at + 3] * (2 ** bits - 1)) / 255),
  );
  const top = Math.floor(levels.findIndex(Boolean) / width);
  const bottom = Math.floor(levels.findLastIndex(Boolean) / width) + 1;
  const firstRow = Math.max(0, Math.min(top, Math.max(height, bottom - height)));
  return { width, height, bits, pixels: levels.slice(firstRow * width, (firstRow + height) * width) };
}
