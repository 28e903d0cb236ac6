/** embed.html: the element alone, set up by the page's link. */

import "./element.js";
import { languageOf } from "./element/surroundings.js";
import { loadWasm } from "./engine/index.js";
import { linkAttributes, linkLanguage, readLink } from "./link/link.js";
import { setFields } from "./link/scene.js";
import { errorText } from "./locales/errors.js";

const page = document.documentElement;
const fault = document.querySelector("[role=alert]") as HTMLElement;
const scope = document.createElement("dungeon-scope");

function openLink(): void {
  page.lang = linkLanguage(location.hash) ?? "";
  const language = languageOf(page);
  page.lang = language;
  try {
    const attributes = linkAttributes(readLink(location.hash));
    setFields(scope, attributes, scope.getAttributeNames());
    fault.hidden = true;
    if (!scope.isConnected) fault.after(scope);
  } catch (error) {
    scope.remove();
    fault.hidden = false;
    fault.textContent = errorText(error)[language];
  }
}

loadWasm().then(
  () => {
    openLink();
    addEventListener("hashchange", openLink);
  },
  // The element says why WebAssembly did not start.
  () => fault.after(scope),
);
