// The package's own entry would bring its encoder along, which is three times the size.
import { Decoder } from "lzma1-parts/decoder.js";
import { InputBuffer, OutputBuffer } from "lzma1-parts/streams.js";

/** Slower than gzip, and a sixth less to download. */
export async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<BufferSource> {
  const output = new OutputBuffer(3 * packed.length);
  new Decoder().decompress(new InputBuffer(packed), output);
  return output.toArray();
}
