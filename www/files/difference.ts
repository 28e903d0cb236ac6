/** Compares what a caller or a file holds with what a generator made. */

export interface Difference {
  /** Such as `.rooms[3].x`. */
  path: string;
  kind: "missing" | "added" | "changed" | "length";
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !isList(value);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * The first place where `given` is not `made`. It goes only as far and as deep as `made` does, so
 * no input can make it loop. Fields that `made` lacks count only if `strict`.
 */
export function difference(made: unknown, given: unknown, strict = false): Difference | undefined {
  if (made === given) return undefined;
  if (given === undefined) return { path: "", kind: "missing" };
  if (isList(made) && isList(given)) return inList(made, given, given.length, strict);
  if (!isFields(given)) return { path: "", kind: "changed" };
  // JSON.stringify writes a typed array as an object with a field for each index.
  if (ArrayBuffer.isView(made) && isList(made)) {
    return inList(made, given as Record<number, unknown>, Object.keys(given).length, strict);
  }
  return isFields(made) ? inFields(made, given, strict) : { path: "", kind: "changed" };
}

function inList(
  made: ArrayLike<unknown>,
  given: Record<number, unknown>,
  length: number,
  strict: boolean,
): Difference | undefined {
  if (length !== made.length) return { path: "", kind: "length" };
  for (let index = 0; index < length; index++) {
    const found = made[index] !== given[index] && difference(made[index], given[index], strict);
    if (found) return { ...found, path: `[${index}]${found.path}` };
  }
  return undefined;
}

function inFields(made: Fields, given: Fields, strict: boolean): Difference | undefined {
  for (const name of Object.keys(made)) {
    const found = difference(made[name], given[name], strict);
    if (found) return { ...found, path: `.${name}${found.path}` };
  }
  const isAdded = (name: string) => !Object.hasOwn(made, name) && given[name] !== undefined;
  const added = strict ? Object.keys(given).find(isAdded) : undefined;
  return added === undefined ? undefined : { path: `.${added}`, kind: "added" };
}
