/** flashing.json: the constants and device scripts that the page shares with `zvonek flash`. */
interface Flashing {
  agent: string;
  probe: string;
  identify: string;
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
type Identity = { mayHaveGames: boolean; board: string; decks: string };
/** A progress callback, which takes the completed share of a step, from 0 to 1. */
type Progress = (share: number) => void;

/** Whoever watches an installation and answers its questions. Strings are keys of texts.js. */
interface Visitor {
  step(name: string): Progress;
  ask(question: string, yes: string, values?: Values): Promise<boolean>;
  /** Asks a question, and throws unless the answer is yes. */
  confirm(question: string, yes: string, values?: Values): Promise<void>;
  /** Resolves to null if no port is picked. The browser opens its list only after a click, so pass a `question` if
   * there has just been none. */
  pickPort(question?: string): Promise<SerialPort | null>;
  pickImage(url: string, refusal?: import("./problem.js").Problem): Promise<File>;
}

declare const SparkMD5: { ArrayBuffer: { hash(bytes: ArrayBuffer): string } };
