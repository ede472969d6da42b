/** What the browser keeps, and what a family file holds beside its version. */
interface Family {
  people: Person[];
  greeting: string;
}

interface Person {
  /** It stays the same when anything else changes, so that her prizes can follow her. */
  id: number;
  name: string;
  /** No two people have the same face. It also shows wherever her photo cannot. */
  face: string;
  /** This is 0 for a grown-up, 1 for a child and 2 for a small child. */
  age: number;
  /** The cropped square, as a JPEG in base 64. */
  photo: string | null;
}

/** rules.json, which web/family.py writes. */
interface FamilyRules {
  faces: string[];
  sliceRows: number;
  panels: Record<string, PanelNeeds>;
}

interface PanelNeeds {
  size: [width: number, height: number];
  /** The smallest comes first. */
  photos: { size: number; isSliced: boolean }[];
  boxes: Record<"title" | "caption" | "greeting", TextBox>;
  pixelFont: Record<string, number[]> | null;
}

type TextBox = [fontSize: number, width: number, height: number];
type Rgb = number[];

/** A picture as the device holds it. Each pixel is an index into `inks`, or else a level of the text's colour. */
interface Indexed {
  width: number;
  height: number;
  pixels: Uint8Array;
  bits: 1 | 2 | 4;
  inks?: { colour: Rgb; alpha: number }[];
}

/** A way of setting text: one font at one size. */
interface Pen {
  lineHeight: number;
  capitalHeight: number;
  widthOf(line: string): number;
  draw(context: CanvasRenderingContext2D, line: string, x: number, baseline: number): void;
}
