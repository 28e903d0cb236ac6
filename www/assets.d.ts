// What the bundler makes of imports that are not TypeScript; see scripts/lib/bundle.mjs.

/** A style sheet as minified text, for a shadow root. */
declare module "*.css?text" {
  const text: string;
  export default text;
}

/** A style sheet that is written next to the bundle. */
declare module "*.css" {}

/** A WebAssembly module, gzipped and then written in base64. */
declare module "*.wasm.gz" {
  const base64: string;
  export default base64;
}
