/** flashing.json: the constants and device scripts that the page shares with `zvonek flash`. */
interface Flashing {
  agent: string;
  probe: string;
  identify: string;
  showSplash: string;
  oldest: [major: number, minor: number];
  bytecode: number;
  smallestFlash: number;
  main: string;
  draft: string;
  folder: string;
  boardFile: string;
  decksFile: string;
  spareBlocks: number;
  saveBlocks: number;
  store: string;
  signature: string;
  unfinished: string;
  chips: Record<string, { id: number; address: number; url: string }>;
}

/** A file's bytes; a folder has none. */
type Content = Uint8Array<ArrayBuffer> | null | undefined;
/** Files and folders by absolute path, with parents first. */
type Tree = Map<string, Content>;
type Entry = { size: number | null; crc: number | null };
/** The board and the decks that a device has, as the JSON that a build wrote, or empty. */
type Identity = { mayHaveGames: boolean; board: string; decks: string; version: string };
/** A progress callback, which takes the completed share of a step, from 0 to 1. */
type Progress = (share: number) => void;

/** cures/BOARD.json, which boards/cures.py describes. */
interface Cures {
  was: object;
  swapBit: number;
  panels: { looks: { matrix: number[]; use: DisplayChanges }[] }[];
}
/** Keys that replace those of the display's configuration. The page reads only these two. */
type DisplayChanges = { madctl?: number; invert?: boolean };
/** A way in which the picture may look. Its name is a key of texts.js. */
type Look = { name: string; matrix?: number[]; inverted?: boolean; swapped?: boolean };

/** Whoever answers an installation's questions. Strings are keys of texts.js. */
interface Questions {
  ask(question: string, yes: string, values?: Values): Promise<boolean>;
  /** Asks a question, and throws unless the answer is yes. */
  confirm(question: string, yes: string, values?: Values): Promise<void>;
}

/** Whoever watches an installation. */
interface Visitor extends Questions {
  step(name: string): Progress;
  showVersion(found: Identity): void;
  /** From now on, a question fails at once if this port's cable is pulled. */
  watch(port: SerialPort | null): void;
  /** Resolves to null if no port is picked. The browser opens its list only after a click, so pass a `question` if
   * there has just been none. */
  pickPort(question?: string): Promise<SerialPort | null>;
  pickImage(url: string, refusal?: import("../problem.js").Problem): Promise<File>;
  /** Resolves to null if none is picked. */
  pickLook(question: string, looks: Look[], board: Board, colours: string[]): Promise<Look | null>;
}

declare const SparkMD5: { ArrayBuffer: { hash(bytes: ArrayBuffer): string } };
