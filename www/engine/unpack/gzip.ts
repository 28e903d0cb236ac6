/** The browser does this one itself, quickly. */
export function unpack(packed: Uint8Array<ArrayBuffer>): Promise<BufferSource> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
