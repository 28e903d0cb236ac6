/** Line icons on a 24 x 24 grid, and the button that shows one. */

import { html, nothing, type TemplateResult } from "lit/html.js";

export const icons = {
  play: "M8 5.5v13L18.5 12z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  restart: "M5.5 9A7.2 7.2 0 1 1 5 13.5M5 4.5V9h4.5",
  detailBack: "m14.5 7-5 5 5 5",
  detailForward: "m9.5 7 5 5-5 5",
  iterationBack: "m11 7-5 5 5 5m7-10-5 5 5 5",
  iterationForward: "m13 7 5 5-5 5M6 7l5 5-5 5",
  phaseBack: "M7 7v10M17 7l-5 5 5 5",
  phaseForward: "M17 7v10M7 7l5 5-5 5",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  fit: "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4",
  why: "M12 3v4m0 10v4M3 12h4m10 0h4M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13",
  predict:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.7 9.8a2.3 2.3 0 1 1 3.5 2c-.8.5-1.2.9-1.2 1.7m0 3v.01",
  edit: "m5 19 1-4L16 5l3 3L9 18zM14 7l3 3",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  remove: "M5 7h14m-9-3h4M7 7l1 13h8l1-13",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m7 7 10 10M17 7 7 17",
  unfold: "m7 10 5 5 5-5",
  warning: "M12 4 3 19.5h18zm0 6v4m0 2.8v.01",
};

/** Takes one of `icons`, or any path on the same grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export interface ButtonOptions {
  /** The shortcut that the tooltip names. */
  key?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** It keeps the focus, so a keyboard user who steps to the end is not thrown out. */
  disabled?: boolean;
  /** More classes: `primary`, and `tip-below`, `tip-start` or `tip-end` to place the tooltip. */
  classes?: string;
}

export function iconButton(
  path: string,
  label: string,
  action: () => void,
  { key, pressed, disabled, classes = "" }: ButtonOptions = {},
): TemplateResult {
  return html`<button type="button" class="button icon-button ${classes}" aria-label=${label}
    data-tip=${key ? `${label}  ·  ${key}` : label} aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing} @click=${disabled ? nothing : action}>${icon(path)}</button>`;
}

export function textButton(label: string, action: () => void, classes = ""): TemplateResult {
  return html`<button type="button" class="button ${classes}" @click=${action}>${label}</button>`;
}
