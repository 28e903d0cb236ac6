import { causes, fault } from "./faults.js";

export const MAX_POINTS = 4_000_000;
export const MAX_CHARACTERS = 200_000_000;

/** A parser spends far more memory on a cell or a list than on a character. */
const MAX_DIVIDERS = 40_000_000;

const DIVIDES = new Uint8Array(128);
for (const divider of ",;|\t\n[]{}") DIVIDES[divider.charCodeAt(0)] = 1;

/** Refuses a text that could not be read in bounded memory, before any of it is copied. */
export function checkSize(text: string): void {
  if (text.length > MAX_CHARACTERS) throw fault(causes.tooLong(MAX_CHARACTERS));
  if (text.length <= MAX_DIVIDERS) return;
  let dividers = 0;
  for (let index = 0; index < text.length; index++) {
    if (DIVIDES[text.charCodeAt(index)] && ++dividers > MAX_DIVIDERS) {
      throw fault(causes.tooManyValues(MAX_DIVIDERS));
    }
  }
}
