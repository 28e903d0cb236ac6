/** What the page remembers between visits. A browser that refuses storage simply forgets. */

type Name = "language" | "theme" | "address";

export function recall(name: Name): string | undefined {
  try {
    return localStorage.getItem(`dungeonscope.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(`dungeonscope.${name}`, value);
  } catch {}
}
