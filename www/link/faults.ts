/** What is said of a link that cannot be opened. */

import { type Text, text } from "../locales/text.js";

function shortened(written: string): string {
  return written.length > 40 ? `${written.slice(0, 40)}…` : written;
}

function damaged(en: string, ko: string): Text {
  return text(`This link is damaged: ${en}`, `링크가 손상되었습니다. ${ko}`);
}

export const linkFaults = {
  field: (reason: Text) => damaged(reason.en, reason.ko),
  version: damaged("v must be a whole number, such as 1", "v 값은 1과 같은 정수여야 합니다"),
  newer: (version: string, known: number) =>
    text(
      `This link is from a newer dungeonscope: it has v=${shortened(version)}, and this one reads v=${known}`,
      `더 새로운 버전에서 만든 링크입니다. 링크는 v=${shortened(version)}인데 이 버전은 v=${known}만 읽습니다`,
    ),
  unknown: (name: string, algorithm: string, options: string[]) =>
    damaged(
      `"${shortened(name)}" is not a field. The options of ${algorithm} are ${options.join(", ")}`,
      `"${shortened(name)}" 필드는 없습니다. ${algorithm}의 옵션: ${options.join(", ")}`,
    ),
  twice: (name: string) =>
    damaged(`"${shortened(name)}" is given twice`, `"${shortened(name)}" 필드가 두 번 나옵니다`),
  cut: (name: string) =>
    damaged(
      `${name} is not as long as length says, so the link was probably cut short`,
      `${name} 값의 길이가 length 값과 다릅니다. 링크가 중간에 잘린 것 같습니다`,
    ),
  tooLarge: (name: string, most: number) =>
    text(
      `${shortened(name)} is too large for a link, which holds at most ${most.toLocaleString("en")} characters`,
      `${shortened(name)} 값이 너무 큽니다. 링크에는 ${most.toLocaleString("ko")}자까지 담을 수 있습니다`,
    ),
};
