/** The page's own icons, on the element's 24 x 24 grid, and a button with both icon and words. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon } from "../element/icons.js";

export const pageIcons = {
  dice: "M7.5 4.5h9a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3v-9a3 3 0 0 1 3-3M8.5 8.7h.4v.1h-.4zm6.6 0h.4v.1h-.4zM11.8 12h.4v.1h-.4zm-3.3 3.2h.4v.1h-.4zm6.6 0h.4v.1h-.4z",
  options:
    "M4 8h8m4 0h4M4 16h4m4 0h8M14 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4m-4 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  share: "M12 14.5V4M8.5 7.5 12 4l3.5 3.5M8 11H5.5v8.5h13V11H16",
  download: "M12 4.5V15m-4-4 4 4 4-4M5 19h14",
  copy: "M9 9h10v10H9zM6 15H5V5h10v1",
  keyboard: "M3.5 6.5h17v11h-17zM8 14.5h8M7 10.5h.01m3.3 0h.01m3.4 0h.01m3.3 0h.01",
  enlarge: "M14 5h5v5m0-5-5.5 5.5M10 19H5v-5m0 5 5.5-5.5",
  shrink: "M19 10h-5V5m0 5 5.5-5.5M5 14h5v5m0-5-5.5 5.5",
  auto: "M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15v15m1.6-14.6v14.2m1.6-13.6v13m1.6-12v11m1.4-9v7",
  light:
    "M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M12 3.5V5m0 14v1.5M3.5 12H5m14 0h1.5M6 6l1 1m10 10 1 1M6 18l1-1M17 7l1-1",
  dark: "M19.5 14A8 8 0 1 1 10 4.5a6.8 6.8 0 0 0 9.5 9.5",
};

export function labelledButton(
  path: string,
  label: string,
  action: () => void,
  { pressed, classes = "" }: { pressed?: boolean; classes?: string } = {},
): TemplateResult {
  return html`<button type="button" class="button labelled ${classes}" aria-pressed=${pressed ?? nothing}
    @click=${action}>${icon(path)}<span>${label}</span></button>`;
}
