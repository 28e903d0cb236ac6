/** What is said of a file that cannot be opened. */

import { type Text, text } from "../locales/text.js";
import { algorithms } from "../maps/index.js";

/** Its message is the English of its text. */
export function fault(words: Text): Error {
  return Object.assign(new Error(words.en), { code: "file", text: words });
}

function damaged(en: string, ko: string): Text {
  return text(`The file is damaged: ${en}`, `파일이 손상되었습니다. ${ko}`);
}

function changed(en: string, ko: string): Text {
  return text(`The file was edited or damaged: ${en}`, `파일이 수정되었거나 손상되었습니다. ${ko}`);
}

export const causes = {
  notText: text(
    "text must be a string: the content of an exported file",
    "text 값은 내보낸 파일의 내용을 담은 문자열이어야 합니다",
  ),
  tooLarge: (most: number) =>
    text(
      `The file is over the limit of ${most / 1e6} MB`,
      `파일이 최대 크기인 ${most / 1e6} MB를 넘습니다`,
    ),
  tooMany: text(
    "The file holds more values than any exported map does",
    "내보낸 맵이라고 하기에는 파일에 든 값이 너무 많습니다",
  ),
  cutShort: damaged("it ends too early", "내용이 중간에 잘렸습니다"),
  syntax: (language: string, line: number) =>
    damaged(
      `line ${line} is not valid ${language}`,
      `${line}번째 줄의 ${language} 문법이 잘못되었습니다`,
    ),
  tooDeep: damaged("it is nested too deeply", "중첩이 너무 깊습니다"),
  zip: damaged("it cannot be unzipped", "압축을 풀 수 없습니다"),
  notMap: text(
    "The file is not a map that dungeonscope exported: it has no format, algorithm and options",
    "dungeonscope에서 내보낸 맵이 아닙니다. format, algorithm, options가 없습니다",
  ),
  newer: (format: number, known: number) =>
    text(
      `The file is from a newer dungeonscope: it has format ${format}, and this one reads format ${known}`,
      `더 새로운 버전에서 만든 파일입니다. 파일은 format ${format}인데 이 버전은 format ${known}만 읽습니다`,
    ),
  format: damaged(
    "format must be a whole number, such as 1",
    "format 값은 1과 같은 정수여야 합니다",
  ),
  algorithm: damaged(
    `algorithm must be one of ${algorithms.join(", ")}`,
    `algorithm 값은 ${algorithms.join(", ")} 중 하나여야 합니다`,
  ),
  options: damaged("options must be a JSON object", "options 값은 JSON 객체여야 합니다"),
  option: (reason: Text) => damaged(reason.en, reason.ko),
  encoded: text(
    "The tile layers are encoded. In Tiled, set the map's Tile Layer Format to CSV and save again",
    "타일 레이어가 인코딩되어 있습니다. Tiled의 맵 속성에서 타일 레이어 형식을 CSV로 바꾸고 다시 저장하세요",
  ),
  missing: (field: string) => changed(`${field} is missing`, `${field} 필드가 없습니다`),
  changed: (field: string) =>
    changed(`${field} is not what its options make`, `${field} 값이 옵션으로 만든 맵과 다릅니다`),
  length: (field: string) =>
    changed(
      `${field} is not as long as its options make it`,
      `${field}의 길이가 옵션으로 만든 맵과 다릅니다`,
    ),
};
