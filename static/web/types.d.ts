// What the page's scripts share with each other and with Python.

/** From `game/site/build.py`. */
interface Settings {
  folder: string;
  sizes: Record<string, number>;
  runtime: import("pyodide").LockfileInfo;
  texts: Record<string, Record<string, string>>;
}

/** The title picture, which covers the game until it runs. Messages and remedies are keys of `Settings.texts`. */
interface Cover {
  settings: Settings;
  recent: boolean;
  show(message: string, remedy?: string, act?: () => void): void;
  fail(message: string): void;
  progress(share: number): void;
  lift(): void;
}
declare var cover: Cover;

/** The part of Emscripten's file system that is used. */
interface Files {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  utime(path: string, accessed: number, modified: number): void;
  getPath(node: object): string;
  filesystems: { MEMFS: { ops_table: Record<"dir" | "file", Record<"node" | "stream", Operations>> } };
}
type Operations = Record<string, (...args: unknown[]) => unknown>;

// The shapes of `game/draw/marks.py`, as `game/web/shapes.py` sends them.
type Rect = [x: number, y: number, width: number, height: number];
type Colour = [red: number, green: number, blue: number];
type Size = [width: number, height: number];
/** The number of each mark's shape, and each mark's rectangle. */
type Marks = [shapes: number[], rects: Rect[]];
type Shape =
  | { kind: "Fill"; colour: Colour; radius: number; corners: number }
  | { kind: "Outline"; colour: Colour; radius: number; width: number }
  | { kind: "Text"; text: string; face: string; size: number; colour: Colour; turn: number }
  | { kind: "Drawing"; markup: string; size: Size; turn: number }
  | { kind: "Photo"; thumbnail: string; radius: number; turn: number; part?: Rect | null }
  | { kind: "Polygon"; colour: Colour; corners: [number, number][] }
  | { kind: "Gradient"; stops: [number, Colour, number][] }
  | { kind: "Reflection"; rows: [number, number][] }
  | { kind: "Faded"; shape: number; opacity: number }
  | { kind: "Layer"; size: Size; marks: Marks; turn: number }
  | { kind: "Group"; marks: Marks };

/** `Scene` in `game/web/shapes.py`. */
interface Scene {
  defined: [number, Shape["kind"], object][];
  freed: number[];
  marks: Marks | null;
  damage: Rect[];
  upcoming: number[];
}

/** `Output` in `game/web/app.py`. */
interface Output {
  scene: Scene;
  wake_in: number | null;
  sounds: string[];
  volume: number;
  news: string[];
  speech: string[];
  hush: boolean;
  language: string;
  keep_awake: boolean;
  in_play: boolean;
  at_home: boolean;
}

/** `Control` in `game/ui/screen_reader.py`. */
interface Control {
  key: string;
  name: string;
  rect: Rect;
  target: string | null;
  why: string | null;
  chosen: boolean | null;
  focused: boolean;
}

/** The name of an input of `game/platform.py`, or of a report to `game/web/app.py`, and its fields. */
type Input = [kind: string, fields: object];
/** With `now`, the frame is run before the event's handler returns, while the browser still allows a dialog. */
type Send = (input: Input, now?: boolean) => void;

/** `WebApp` in `game/web/app.py`. Inputs and answers are JSON. */
interface WebApp {
  frame(elapsed: number, width: number, height: number, inputs: string): string;
  controls(): string;
}
