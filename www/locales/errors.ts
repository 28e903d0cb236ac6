/** Errors in both languages: the engine's, and those of the element's own attributes. */

import { kebabCase, type OptionError, optionsOf, type Rule } from "../engine/options.js";
import type { Algorithm } from "../maps/index.js";
import { koreanReason } from "./stories/index.js";
import { type Text, text } from "./text.js";

/** An error that brings its own words. Its message is the English. */
export class WordedError extends Error {
  readonly text: Text;
  /** The attribute at fault, if one is. */
  readonly option?: string;

  constructor(words: Text, option?: string, options?: ErrorOptions) {
    super(words.en, options);
    this.text = words;
    this.option = option;
  }
}

/** Work that was cancelled or overtaken is no fault, and needs no words. */
export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}

function koreanOneOf(words: readonly string[]): string {
  return `${words.join(", ")} 중 하나여야 합니다`;
}

export const faults = {
  oneOf: (name: string, words: readonly string[]) =>
    text(`${name} must be one of ${words.join(", ")}`, `${name} 값은 ${koreanOneOf(words)}`),
  misspelt: (name: string, meant: string) =>
    text(
      `${name} is not an option. Did you mean ${meant}?`,
      `${name} 옵션은 없습니다. ${meant} 옵션을 뜻했나요?`,
    ),
  step: (name: string, last: number, phases: string[]) =>
    text(
      `${name} must be a step from 0 to ${last}, or one of ${phases.join(", ")}`,
      `${name} 값은 0 이상 ${last} 이하의 스텝 번호이거나 ${koreanOneOf(phases)}`,
    ),
  order: text("from must not come after to", "from 값은 to 값보다 뒤일 수 없습니다"),
  speed: text("speed must be a number above 0", "speed 값은 0보다 큰 수여야 합니다"),
  noWasm: text(
    "This map needs WebAssembly, which could not start. If the site has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src, or show embed.html in an iframe.",
    "이 맵에 필요한 WebAssembly를 시작하지 못했습니다. 사이트에 콘텐츠 보안 정책(CSP)이 있다면 script-src에 'wasm-unsafe-eval'을 추가하거나 embed.html을 iframe으로 넣으세요.",
  ),
};

function koreanRule(rule: Rule): string {
  if (rule.kind === "choice") return koreanOneOf(rule.words);
  if (rule.kind === "cell") return "격자 안의 칸을 가리키는 두 정수 x,y여야 합니다";
  if (rule.kind === "points") return "x,y 좌표의 목록이어야 합니다";
  const range = `${rule.min} 이상 ${rule.max} 이하의`;
  if (rule.kind === "curves") return `${range} 곡선 개수이거나 곡선별 제어점 목록이어야 합니다`;
  if (rule.kind === "numberOrWord") return `${rule.word} 또는 ${range} 수여야 합니다`;
  return `${range} ${rule.kind === "integer" ? "정수" : "수"}여야 합니다`;
}

/** Words whatever was thrown. An option is named as its attribute, in kebab case. */
export function errorText(error: unknown, algorithm?: Algorithm): Text {
  if (error instanceof WordedError) return error.text;
  const { message = String(error), option, code = "" } = Object(error) as Partial<OptionError>;
  if (!option) return text(message, message);
  const name = kebabCase(option);
  const english = message.replace(option, () => name);
  const rule = algorithm && optionsOf(algorithm).find((spec) => spec.name === option)?.rule;
  const reason = code === "rule" && rule ? koreanRule(rule) : koreanReason(code);
  return text(english, reason ? `${name} 값은 ${reason}` : english);
}
