import { type Text, text } from "../../locales/text.js";

export const words = {
  json: text("Map data (JSON)", "맵 데이터 (JSON)"),
  jsonHint: text(
    "For Unity, Unreal or Godot, or to open again",
    "유니티·언리얼·고도에서 쓰거나 다시 열 때",
  ),
  tiled: (extension: string) => text(`Tiled map (.${extension})`, `Tiled 맵 (.${extension})`),
  tmxHint: text("XML, zipped with its tileset", "XML 형식, 타일셋과 함께 zip으로"),
  tmjHint: text("JSON, zipped with its tileset", "JSON 형식, 타일셋과 함께 zip으로"),
  saving: text("Exporting the map", "맵을 내보내는 중"),
  opening: text("Opening the file", "파일을 여는 중"),
  opened: (name: string) => text(`Opened ${name}.`, `${name} 파일을 열었습니다.`),
  notOpened: (name: string, cause: Text) =>
    text(`${name} was not opened. ${cause.en}.`, `${name} 파일을 열지 못했습니다. ${cause.ko}.`),
  tooLarge: (format: string, count: string, most: string) =>
    format === "json"
      ? text(
          `This map has ${count} points, and JSON export takes at most ${most}.`,
          `이 맵은 점이 ${count}개입니다. JSON으로는 ${most}개까지 내보낼 수 있습니다.`,
        )
      : text(
          `This map has ${count} tiles, and Tiled export takes at most ${most}. JSON has room for it.`,
          `이 맵은 타일이 ${count}개입니다. Tiled로는 ${most}개까지 내보낼 수 있으니 JSON을 이용하세요.`,
        ),
};
