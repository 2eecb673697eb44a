/** Positions are in voxels from the drawn block's corner. Colours are sRGB throughout, as in CSS. */

const EDGES = /* glsl */ `
  uniform float ratio;
  varying vec2 onFace;

  /**
   * How much of this pixel the outline of a face covers. It fades as the face gets too small for one.
   * Its four sides are weighted, in the order low u, low v, high u, high v.
   */
  float outline(float width, vec4 sides) {
    vec2 pixel = vec2(length(vec2(dFdx(onFace.x), dFdy(onFace.x))), length(vec2(dFdx(onFace.y), dFdy(onFace.y))));
    vec4 covered = sides * clamp(width * ratio + 0.5 - vec4(onFace, 1.0 - onFace) / pixel.xyxy, 0.0, 1.0);
    float side = 1.0 / (ratio * max(pixel.x, pixel.y));
    return max(max(covered.x, covered.y), max(covered.z, covered.w)) * smoothstep(1.0, 18.0, side);
  }
`;

/** How bright each side is. */
const LIGHT = /* glsl */ `const float LIGHT[6] = float[6](0.98, 0.94, 0.86, 1.34, 1.08, 1.15);`;

export const FACE_VERTEX = /* glsl */ `
  uniform highp usampler3D voxels;
  uniform vec3 toward;
  attribute vec4 face;
  varying vec2 onFace;
  varying float light;
  flat varying vec4 brinks;

  const uint SOLID = 1u;
  ${LIGHT}

  float solidAt(vec3 cell) {
    ivec3 at = ivec3(round(cell));
    if (any(lessThan(at, ivec3(0))) || any(greaterThanEqual(at, textureSize(voxels, 0)))) return 0.0;
    return float(texelFetch(voxels, at, 0).r == SOLID);
  }

  void main() {
    int side = int(face.w);
    mat3 axes = mat3(1.0);
    vec3 normal = axes[side / 2] * float(side % 2 * 2 - 1);
    vec3 u = axes[(side / 2 + 1) % 3];
    vec3 v = axes[(side / 2 + 2) % 3];
    vec3 cell = face.xyz + modelMatrix[3].xyz;
    onFace = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    light = LIGHT[side];
    brinks = vec4(0.0);
    // A face that is turned away or cut away shrinks to a point, so a new cut needs no new mesh.
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (dot(normal, toward) <= 0.0) return;
    #ifndef GHOST
      if (solidAt(cell) == 0.0) return;
      vec3 du = u * (onFace.x * 2.0 - 1.0);
      vec3 dv = v * (onFace.y * 2.0 - 1.0);
      // Where the surface ends it gets a firmer line, or a ledge would melt into the floor behind it.
      brinks = 1.0 - vec4(solidAt(cell - u), solidAt(cell - v), solidAt(cell + u), solidAt(cell + v));
      vec3 front = cell + normal;
      light *= 1.0 - 0.065 * (solidAt(front + du) + solidAt(front + dv) + solidAt(front + du + dv));
    #endif
    gl_Position = projectionMatrix * vec4(cell + max(normal, 0.0) + u * onFace.x + v * onFace.y, 1.0);
  }
`;

/** A side of a slab, of stairs or of a fence, for `FACE_FRAGMENT`. */
export const BLOCK_VERTEX = /* glsl */ `
  attribute float side;
  varying vec2 onFace;
  varying float light;
  flat varying vec4 brinks;
  ${LIGHT}

  void main() {
    onFace = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    light = LIGHT[int(side)];
    brinks = vec4(1.0);
    gl_Position = projectionMatrix * vec4(position, 1.0);
  }
`;

export const FACE_FRAGMENT = /* glsl */ `
  ${EDGES}
  uniform vec3 solid;
  uniform vec3 ink;
  varying float light;
  flat varying vec4 brinks;

  void main() {
    float edge = outline(0.5, vec4(1.0));
    vec3 colour = solid + (light - 1.0) * (0.2 + 0.6 * solid.g);
    #ifdef GHOST
      gl_FragColor = mix(vec4(colour, 0.2), vec4(mix(solid, ink, 0.5), 0.45), edge);
    #else
      #ifdef HATCHED
        float stripe = abs(fract((gl_FragCoord.x - gl_FragCoord.y) / (7.0 * ratio)) - 0.5);
        colour = mix(colour, ink, 0.13 * smoothstep(0.3, 0.45, stripe));
      #endif
      gl_FragColor = vec4(mix(colour * (1.0 - 0.15 * edge), solid * 0.6, 0.8 * outline(0.9, brinks)), 1.0);
    #endif
  }
`;

export const GLASS_VERTEX = /* glsl */ `
  attribute vec4 tint;
  attribute vec3 edgeTint;
  varying vec3 edgeColour;
  varying vec2 onFace;
  varying vec4 colour;

  void main() {
    onFace = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    colour = tint;
    edgeColour = edgeTint;
    gl_Position = projectionMatrix * vec4(position, 1.0);
    // The depth range is the block's, and a path may lead far beyond it.
    gl_Position.z = clamp(gl_Position.z, -0.99, 0.99);
  }
`;

export const GLASS_FRAGMENT = /* glsl */ `
  ${EDGES}
  varying vec4 colour;
  varying vec3 edgeColour;

  void main() {
    gl_FragColor = mix(colour, vec4(edgeColour, 0.7), outline(0.8, vec4(1.0)));
  }
`;
