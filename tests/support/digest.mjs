// The hash that tests/golden.rs also computes: FNV-1a over every key and value, keys sorted.

export function digest(map) {
  let hash = 0x811c9dc5;
  const add = (bytes) => {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  };
  const visit = (value) => {
    if (typeof value === "number") add(new Uint8Array(Float64Array.of(value).buffer));
    else if (typeof value !== "object") add(new TextEncoder().encode(String(value)));
    else if (Symbol.iterator in value) for (const item of [value.length, ...value]) visit(item);
    else {
      const keys = Object.keys(value).filter(
        (key) => value[key] !== undefined && value[key] !== null,
      );
      for (const key of keys.sort()) [key, value[key]].forEach(visit);
    }
  };
  visit(map);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
