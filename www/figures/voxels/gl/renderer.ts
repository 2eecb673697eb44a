/** Draws the voxels with three.js. Only this folder imports it, and it is fetched when the tab opens. */

import {
  BufferGeometry,
  Camera,
  Color,
  Data3DTexture,
  DoubleSide,
  Group,
  LinearSRGBColorSpace,
  Mesh,
  RedIntegerFormat,
  Scene,
  ShaderMaterial,
  type ShaderMaterialParameters,
  WebGLRenderer,
} from "three";
import { dot, minus, same, type Vec } from "../../../../common/scene/vec.js";
import type { Projection } from "../../../stage/projection.js";
import type { Theme } from "../../../stage/theme.js";
import { Block } from "../block.js";
import type { DrawnBlocks } from "../block-boxes.js";
import { changedChunks, CHUNK, chunkFaces, cutFaces, NORMALS } from "../faces.js";
import type { Glass } from "../subject.js";
import { blockGeometry, faceGeometry, glassGeometry } from "./geometry.js";
import { BLOCK_VERTEX, FACE_FRAGMENT, FACE_VERTEX, GLASS_FRAGMENT, GLASS_VERTEX } from "./shaders.js";

export interface Frame {
  block: Block;
  /** The block after the cut-away. */
  shown: Block;
  blocks: DrawnBlocks;
  tile_size: Vec;
  glass: readonly Glass[];
  view: Projection;
  theme: Theme;
  /** Device pixels for one CSS pixel. */
  ratio: number;
}

const NOTHING = new Block([0, 0, 0], [0, 0, 0], new Uint8Array());
const rgbOf = (hex: string): Vec => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);

function meshOf(material: ShaderMaterial, geometry = new BufferGeometry()): Mesh {
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
}

function replaceGeometry(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}

function discard(group?: Group): void {
  group?.removeFromParent().traverse((part) => part instanceof Mesh && (part as Mesh).geometry.dispose());
}

/** The rows of the matrix from the block's voxels to clip space, worked out in f64 so that far worlds hold still. */
function clipRows({ block, tile_size, view }: Frame): Vec {
  const inScene = (cells: Vec): Vec => cells.map((k, axis) => k * tile_size[axis]);
  const corner = minus(inScene(block.first), view.camera.center);
  const row = (direction: Vec, shift: number, factor: number): Vec =>
    [...inScene(direction), shift].map((x) => x * factor);
  const [across, upwards] = view.size.map((pixels) => (2 * view.camera.scale) / pixels);
  return [
    ...row(view.right, dot(corner, view.right), across),
    ...row(view.up, dot(corner, view.up), upwards),
    ...row(view.toward, 0, -0.25 / Math.hypot(...inScene(block.size))),
    ...[0, 0, 0, 1],
  ];
}

export class Renderer {
  readonly #three: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new Camera();
  readonly #uniforms = {
    voxels: { value: new Data3DTexture() },
    toward: { value: [] as Vec },
    solid: { value: [] as Vec },
    ink: { value: [] as Vec },
    ratio: { value: 1 },
  };
  readonly #materials: ShaderMaterial[] = [];
  /** One for each side, so that those turned away are not even sent. */
  readonly #sides = NORMALS.map(() => this.#material({}));
  readonly #chunks = new Map<string, { chunk: Vec; group: Group }>();
  readonly #solids = new Group();
  readonly #bared = meshOf(this.#material({ defines: { HATCHED: true } }));
  readonly #taken = meshOf(this.#material({ defines: { GHOST: true }, transparent: true, depthWrite: false }));
  readonly #blocks = meshOf(this.#material({ vertexShader: BLOCK_VERTEX }));
  readonly #cutBlocks = meshOf(
    this.#material({ vertexShader: BLOCK_VERTEX, defines: { GHOST: true }, transparent: true, depthWrite: false }),
  );
  readonly #glass = meshOf(
    this.#material({
      vertexShader: GLASS_VERTEX,
      fragmentShader: GLASS_FRAGMENT,
      transparent: true,
      depthWrite: false,
      // A lit face lies exactly on its voxel.
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -8,
    }),
  );
  #block = NOTHING;
  #shown = NOTHING;
  /** The blocks that are meshed, and which of their sides. */
  #meshedBlocks: (DrawnBlocks & { sides: string }) | undefined;
  /** How many chunks have been meshed, which the canvas reports as `data-meshed`. */
  #meshed = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.#three = new WebGLRenderer({ canvas, context });
    Object.assign(this.#three, { outputColorSpace: LinearSRGBColorSpace, sortObjects: false });
    // What was cut away is nearer than the glass, but goes under it so as not to dull the path.
    this.#scene.add(this.#solids, this.#blocks, this.#bared, this.#taken, this.#cutBlocks, this.#glass);
  }

  #material(parameters: ShaderMaterialParameters): ShaderMaterial {
    const shaders = { vertexShader: FACE_VERTEX, fragmentShader: FACE_FRAGMENT, uniforms: this.#uniforms };
    const material = new ShaderMaterial({ ...shaders, side: DoubleSide, forceSinglePass: true, ...parameters });
    this.#materials.push(material);
    return material;
  }

  #remesh(block: Block): void {
    for (const chunk of changedChunks(this.#block, block)) {
      discard(this.#chunks.get(chunk.join())?.group);
      const group = new Group();
      chunkFaces(block, chunk).forEach((faces, side) => {
        if (faces.length > 0) group.add(meshOf(this.#sides[side], faceGeometry(faces)));
      });
      this.#chunks.delete(chunk.join());
      if (group.children.length === 0) continue;
      this.#solids.add(group);
      this.#chunks.set(chunk.join(), { chunk, group });
      this.canvas.dataset.meshed = String(++this.#meshed);
    }
    for (const { chunk, group } of this.#chunks.values()) {
      group.position.fromArray(chunk.map((k, axis) => k * CHUNK - block.first[axis]));
    }
    this.#block = block;
  }

  #recut(shown: Block): void {
    const { voxels } = this.#uniforms;
    if (!same(shown.size, this.#shown.size)) {
      voxels.value.dispose();
      voxels.value = Object.assign(new Data3DTexture(null, ...shown.size), { format: RedIntegerFormat });
    }
    voxels.value.image.data = shown.voxels;
    voxels.value.needsUpdate = true;
    const { bared, taken } = cutFaces(shown);
    replaceGeometry(this.#bared, faceGeometry(bared));
    replaceGeometry(this.#taken, faceGeometry(taken));
    this.#shown = shown;
  }

  #remeshBlocks(blocks: DrawnBlocks, toward: Vec): void {
    const [sides, before] = [toward.map((d) => d > 0).join(), this.#meshedBlocks];
    // Each turn of the view makes a new cut, which seldom changes the blocks.
    const isSame = (part: keyof DrawnBlocks): boolean =>
      before?.sides === sides &&
      before[part].length === blocks[part].length &&
      before[part].every(({ name, cell }, at) => name === blocks[part][at].name && same(cell, blocks[part][at].cell));
    if (!isSame("solid")) replaceGeometry(this.#blocks, blockGeometry(blocks.solid, toward));
    if (!isSame("cut")) replaceGeometry(this.#cutBlocks, blockGeometry(blocks.cut, toward));
    this.#meshedBlocks = { ...blocks, sides };
  }

  draw(frame: Frame): void {
    const { block, shown, tile_size, view, theme, ratio } = frame;
    if (block !== this.#block) this.#remesh(block);
    if (shown !== this.#shown) this.#recut(shown);
    this.#remeshBlocks(frame.blocks, view.toward);
    const inBlock = (point: Vec): Vec => point.map((x, axis) => x / tile_size[axis] - block.first[axis]);
    const boxes = frame.glass.map(({ box: [low, high], colour, alpha, edge = colour }) => ({
      low: inBlock(low),
      high: inBlock(high),
      rgba: [...rgbOf(theme[colour]), alpha],
      edgeRgb: rgbOf(theme[edge]),
    }));
    replaceGeometry(this.#glass, glassGeometry(boxes, view.toward));

    this.#sides.forEach((material, side) => (material.visible = dot(NORMALS[side], view.toward) > 0));
    this.#uniforms.toward.value = view.toward;
    this.#uniforms.solid.value = rgbOf(theme.solid);
    this.#uniforms.ink.value = rgbOf(theme.ink);
    this.#uniforms.ratio.value = ratio;
    this.#camera.projectionMatrix.fromArray(clipRows(frame)).transpose();
    const [width, height] = view.size.map((pixels) => Math.round(pixels * ratio));
    if (this.canvas.width !== width || this.canvas.height !== height) this.#three.setSize(width, height, false);
    this.#three.setClearColor(new Color().fromArray(rgbOf(theme.paper)));
    this.#three.render(this.#scene, this.#camera);
    this.canvas.hidden = this.#three.getContext().isContextLost();
  }

  dispose(): void {
    for (const mesh of [this.#blocks, this.#bared, this.#taken, this.#cutBlocks, this.#glass]) mesh.geometry.dispose();
    discard(this.#solids);
    for (const material of this.#materials) material.dispose();
    this.#uniforms.voxels.value.dispose();
    this.#three.dispose();
  }
}
