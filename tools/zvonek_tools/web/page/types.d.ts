/** site.json */
interface SiteIndex {
  colours: string[];
  boards: Board[];
  bundles: { url: string; boards: string[]; files: [path: string, size: number][] }[];
}

interface Board {
  name: string;
  title: string;
  hardware: { glass: { width: number; height: number } };
  /** The GPIO of each seat's button. */
  seats: number[];
  /** Where each lies: 0 is top-left, and the others follow clockwise. */
  places: number[];
  menu: number | null;
  /** The index of the seat that ends a light sleep. */
  wake: number | null;
}

/** What `advance` in the virtual board's browser.py reports. */
interface News {
  now_ms: number;
  ending: string | null;
  handler_errors: number;
  stored: boolean;
  asleep: boolean;
  tones: [atMs: number, hertz: number][];
  changed: boolean;
  brightness: number;
  inverted: boolean;
  swapped: boolean;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
