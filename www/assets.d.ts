// What the bundler makes of imports that are not TypeScript; see scripts/lib/bundle.mjs.

/** A style sheet as minified text, for a shadow root. */
declare module "*.css?text" {
  const text: string;
  export default text;
}

/** A style sheet that is written next to the bundle. */
declare module "*.css" {}

/** A WebAssembly module, compressed and then written in base64. */
declare module "*.wasm.packed" {
  const base64: string;
  export default base64;
}

/** The package lzma1 has types for its entry alone. */
declare module "lzma1-parts/*" {
  export class InputBuffer {
    constructor(bytes: Uint8Array);
  }
  export class OutputBuffer {
    constructor(capacity: number);
    toArray(): Uint8Array<ArrayBuffer>;
  }
  export class Decoder {
    decompress(input: InputBuffer, output: OutputBuffer): void;
  }
}
