// Turns a square photo into a round portrait in the 15 colours that a sprite can have, with our drawings' outline.

import { scaled } from "./photos.js";

const OUTLINE = [0x39, 0x24, 0x18];
const OWN_COLOURS = 13; // The other two are the outline, and its half-transparent edge.
const SAMPLED_SIZE = 64;
const DITHER = 0.7; // This share of a pixel's error is passed on. All of it would make cheeks look grainy.
const CHANNELS = [0, 1, 2];
const LEVELS = [31, 63, 31]; // These are the highest values of red, green and blue on the panel.
// These are Floyd and Steinberg's neighbours, each as x, y and its share of the error.
const NEIGHBOURS = [
  [1, 0, 7 / 16],
  [-1, 1, 3 / 16],
  [0, 1, 5 / 16],
  [1, 1, 1 / 16],
];

/** @param {import("./photos.js").Photo} square @param {number[]} sizes @returns {Indexed[]} */
export function portraits(square, sizes) {
  const inside = coloursOf(square, SAMPLED_SIZE).filter((_, at) => depthOf(at, SAMPLED_SIZE) > 0);
  const palette = [...paletteOf(inside), OUTLINE];
  const inks = [
    { colour: OUTLINE, alpha: 0 },
    ...palette.map((colour) => ({ colour, alpha: 1 })),
    { colour: OUTLINE, alpha: 0.5 },
  ];
  return sizes.map((size) => {
    const pixels = dithered(coloursOf(square, size), size, palette);
    return { width: size, height: size, pixels, bits: 4, inks };
  });
}

/** @param {import("./photos.js").Photo} square @param {number} size @returns {Rgb[]} */
function coloursOf(square, size) {
  const { data } = scaled(square, size).getImageData(0, 0, size, size);
  return Array.from({ length: size * size }, (_, at) => [...data.subarray(4 * at, 4 * at + 3)]);
}

/** How far a pixel's centre lies inside the circle. @param {number} at @param {number} size */
function depthOf(at, size) {
  const middle = (size - 1) / 2;
  return size / 2 - Math.hypot((at % size) - middle, Math.floor(at / size) - middle);
}

/** Splits the group of colours that varies most, again and again, and returns each group's mean.
 * @param {Rgb[]} colours */
function paletteOf(colours) {
  const groups = [groupOf(colours)];
  while (groups.length < OWN_COLOURS) {
    groups.sort((a, b) => b.spread - a.spread);
    const [{ members, mean, channel, spread }] = groups;
    if (spread < 1) break;
    const low = members.filter((colour) => colour[channel] <= mean[channel]);
    const high = members.filter((colour) => colour[channel] > mean[channel]);
    groups.splice(0, 1, groupOf(low), groupOf(high));
  }
  return groups.map(({ mean }) => mean.map((value, channel) => onThePanel(value, LEVELS[channel])));
}

/** @param {Rgb[]} members */
function groupOf(members) {
  const mean = CHANNELS.map((c) => members.reduce((sum, colour) => sum + colour[c], 0) / members.length);
  const spreads = CHANNELS.map((c) => members.reduce((sum, colour) => sum + (colour[c] - mean[c]) ** 2, 0));
  const spread = Math.max(...spreads);
  return { members, mean, spread, channel: spreads.indexOf(spread) };
}

/** @param {number} value @param {number} levels */
const onThePanel = (value, levels) => Math.round((Math.round((value * levels) / 255) * 255) / levels);

/** Returns each pixel's ink: 0 is transparent, the palette follows, and the last is the outline's edge.
 * @param {Rgb[]} colours @param {number} size @param {Rgb[]} palette */
function dithered(colours, size, palette) {
  const thickness = Math.max(1, size / 36);
  return Uint8Array.from(colours, (colour, at) => {
    const depth = depthOf(at, size);
    if (depth < 0.25) return depth < -0.25 ? 0 : palette.length + 1;
    const share = Math.min(1, Math.max(0, depth - thickness + 0.5));
    const wanted = colour.map((value, c) => Math.min(255, Math.max(0, value)) * share + OUTLINE[c] * (1 - share));
    const distances = palette.map((ink) => CHANNELS.reduce((sum, c) => sum + (ink[c] - wanted[c]) ** 2, 0));
    const nearest = distances.indexOf(Math.min(...distances));
    for (const [x, y, part] of NEIGHBOURS) {
      const neighbour = colours[at + y * size + x];
      if (neighbour) for (const c of CHANNELS) neighbour[c] += (wanted[c] - palette[nearest][c]) * part * DITHER;
    }
    return nearest + 1;
  });
}
