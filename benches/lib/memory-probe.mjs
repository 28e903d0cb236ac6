// The process that memory.mjs starts.

const { url, name, args } = JSON.parse(process.argv[2]);

// The package keeps its instance to itself, so note it as it is made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parameters) {
    super(...parameters);
    memory = this.exports.memory;
  }
};

const job = await (await import(url))[name](...args);
globalThis.gc();
const before = { wasm: memory.buffer.byteLength, process: process.memoryUsage.rss() };
job();
console.log(
  JSON.stringify({
    wasm: memory.buffer.byteLength - before.wasm,
    wasmInAll: memory.buffer.byteLength,
    process: process.resourceUsage().maxRSS * 1024 - before.process,
  }),
);
