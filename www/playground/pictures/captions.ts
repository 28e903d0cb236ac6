/** The words under a picture, broken into lines. */

import { type Span, spanAt } from "../../element/pace.js";
import type { Run } from "../../engine/run.js";
import { phaseWording, say } from "../../locales/stories/index.js";
import type { Settings } from "./settings.js";

/** The phase's name, and then the caption; nothing without captions. */
export function captionOf(run: Run, spans: Span[], step: number, settings: Settings): string[] {
  const { captions, language } = settings;
  const phase = spanAt(spans, step);
  if (captions === "none" || !phase) return [];
  const { caption } = run.step(captions === "phase" ? phase.start : step);
  return [phaseWording(phase.key).name[language], say(caption, language)];
}

/** Makes a function that breaks a text into lines of at most `room` pixels. */
export function lineBreaker(fontSize: number, room: number): (text: string) => string[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.font = `600 ${fontSize}px system-ui, sans-serif`;
  const widths = new Map<string, number>();
  const widthOf = (piece: string) => {
    if (!widths.has(piece)) widths.set(piece, context.measureText(piece).width);
    return widths.get(piece) as number;
  };

  return (text) => {
    // Korean breaks at spaces too. Only a word wider than the picture is cut.
    const pieces = text
      .split(/(?<= )/)
      .flatMap((word) => (widthOf(word) > room ? [...word] : word));
    const lines = [""];
    let used = 0;
    for (const piece of pieces) {
      if (used + widthOf(piece) > room) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += widthOf(piece);
    }
    return lines.map((line) => line.trimEnd());
  };
}
