/** The text of dungeonscope.js. It comes as a script, since a page on file:// cannot fetch. */

import { WordedError } from "../../locales/errors.js";
import { shareWords } from "./words.js";

declare const dungeonscopeText: string;

let loading: Promise<string> | undefined;

export function embedText(): Promise<string> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "dungeonscope-text.js" });
    script.addEventListener("load", () => resolve(dungeonscopeText));
    script.addEventListener("error", () => {
      loading = undefined;
      reject(new WordedError(shareWords.noScript));
    });
    document.head.append(script);
  });
  return loading;
}
