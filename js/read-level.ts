import instantiate, * as wasm from "../wasm/levels/pkg/levels.js";
import { loader, notLoaded } from "./load.js";
import type { Face } from "./types.js";

/** A rectangle of cells, with y pointing down. `new Grid(layer)` takes it as it is. */
export interface Layer {
  /** The layer's own name, without its groups. Empty for CSV and text art. */
  name: string;
  /** The name of the LDtk level that holds the layer. */
  level: string | null;
  /** Width and height in cells; `[1, 1]` for a layer without cells. */
  size: [number, number];
  /** The index of the top left cell. */
  first_cell: [number, number];
  /** A cell's size in pixels; `[1, 1]` where the file has none. */
  tile_size: [number, number];
  /** The layer's shift in pixels, its groups' included. A `Grid` that is made of the layer applies it. */
  offset: [number, number];
  /** Row by row: 0 for empty, otherwise a positive tile id or value. */
  cells: Uint32Array;
}

export interface Level {
  /** The layers that can hold tiles, hidden ones too, in file order. */
  layers: Layer[];
}

export type LevelShape = ({ polygon: [number, number][] } | { line: [number, number][] }) & {
  one_way?: Face;
  layers?: number;
};

export const ROLES = ["empty", "solid", "drawn", "one_way", "water", "ladder", "hazard", "sensor"] as const;

/** What a tile, a value or a kind of object is made into. "drawn" is the shapes that the file gives it. */
export type Role = (typeof ROLES)[number];

export interface ReadOptions {
  /** Tilesets, templates and LDtk's other files, by name. Each is matched by the end of its path. */
  files?: Readonly<Record<string, Uint8Array>>;
  /** The level of an LDtk project. The default is the first that may have walls. */
  level?: string;
  /** Names of tile and object layers. The default is those that the file says collide. */
  layers?: readonly string[];
  /** By a value's label, such as "tile 7"; or by a layer's name, for its values of which the file states nothing. */
  roles?: Readonly<Record<string, Role>>;
}

/** How one layer was read, and why. */
export interface LayerReading {
  /** With the Tiled groups around it, such as "World / Walls". */
  name: string;
  taken: boolean;
  reason: string;
  /** What each of its values became, if it was taken. */
  values: { label: string; count: number; role: Role; reason: string }[];
  /** What was assumed about a CSV file or text art, in sentences. */
  assumed: string | null;
}

/** One of Tiled's objects or LDtk's entities. */
export interface LevelObject {
  /** Its name, or an entity's identifier. */
  name: string;
  /** Its class, or else its tile's; or an entity's identifier. */
  type: string;
  /** The name of its layer, without the groups. */
  layer: string;
  /** Its top left corner in the level's pixels. For a polygon or a polyline, the point that its vertices count from. */
  position: [number, number];
  size: [number, number];
  /** In degrees, clockwise about `position`. */
  rotation: number;
  properties: Record<string, unknown>;
}

/** A level as it collides, in pixels with y pointing down. `new Terrain(level)` takes it as it is. */
export interface LevelTerrain {
  /** Width and height in cells. With `first_cell` and `cells`, it is left out where only object layers were read. */
  size?: [number, number];
  first_cell?: [number, number];
  /** Row by row: the file's own values, with Tiled's flip flags. */
  cells?: Uint32Array;
  tile_size: [number, number];
  /** The shapes of each value that is no full tile, in tile units. */
  tiles: Record<number, LevelShape[]>;
  /** The objects, and the tiles that do not lie on the grid. */
  shapes: LevelShape[];
  /** The tiles' shift in pixels. The shapes count from it too, and a `Terrain` applies it. */
  offset: [number, number];
  /** The paths of the files that were needed and not given. Their tiles count as full. */
  missing: string[];
  /** A sentence for each shape or mark that could not be used. */
  skipped: string[];
  /** The name of the LDtk level that was read. */
  level: string | null;
  /** The names of the layers that were taken. */
  layers: string[];
  /** For every layer of the level: why it was taken or left, and what its values became. */
  reasons: LayerReading[];
  /** The bit of the collision layer that each kind of thing is on, for a query's `mask`. */
  masks: Record<"solid" | "water" | "ladder" | "hazard" | "sensor", number>;
  /** The objects or entities of all the level's layers, taken or not, in file order. */
  objects: LevelObject[];
}

export const MAX_LEVEL_BYTES = 64 * 2 ** 20;

let ready = false;

/** Loads the level reader, which is a WebAssembly module of its own. @internal */
export const loadLevels = loader("levels", async (module_or_path) => {
  await instantiate({ module_or_path });
  ready = true;
});

/**
 * Reads a Tiled map (TMX or JSON), an LDtk project or level, CSV or text art, told from the content.
 * Throws an `Error` that names the cause and the place; past a limit it is a `RangeError`.
 */
export function read_level(bytes: Uint8Array): Level {
  return { layers: wasm.read_level(checkedFile(bytes)) as Layer[] };
}

/**
 * Reads a level with its collision shapes: those of its tiles, and those of its object layers.
 * It throws as `read_level` does. Where the file does not say what collides, it throws an `Error` that lists the
 * `candidates` and says how to choose. A missing file or an unusable shape is no error, and is named in the result.
 */
export function read_terrain(
  bytes: Uint8Array,
  { files = {}, level, layers, roles = {} }: ReadOptions = {},
): LevelTerrain {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isObject = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";
  if (!isObject(files)) throw new TypeError("files must be an object that has a Uint8Array for each file's name");
  if (!isObject(roles) || !Object.values(roles).every((role) => ROLES.includes(role))) {
    throw new TypeError(`roles must be an object that gives each label one of: ${ROLES.join(", ")}`);
  }
  if (level !== undefined && !isText(level)) throw new TypeError("level must be a level's name");
  if (layers !== undefined && !(Array.isArray(layers) && Array.from(layers).every(isText))) {
    throw new TypeError("layers must be an array of layers' names");
  }
  const given = Object.entries(files);
  const contents = given.map(([name, content]) => checkedFile(content, `files[${JSON.stringify(name)}]`));
  const paths = given.map(([name]) => name);
  return wasm.read_terrain(
    checkedFile(bytes),
    paths,
    contents,
    JSON.stringify({ level, layers, roles }),
  ) as LevelTerrain;
}

export function checkedFile(bytes: unknown, name = "bytes"): Uint8Array {
  // Unlike instanceof, the tag also knows arrays from another frame or test sandbox.
  if (!ArrayBuffer.isView(bytes) || Object.prototype.toString.call(bytes) !== "[object Uint8Array]") {
    throw new TypeError(`${name} must be a Uint8Array that holds the file's content`);
  }
  if (bytes.byteLength > MAX_LEVEL_BYTES) {
    throw new RangeError("The file is larger than the limit of 64 MB.");
  }
  if (!ready) throw notLoaded();
  return bytes as Uint8Array;
}
