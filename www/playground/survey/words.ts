import { text } from "../../locales/text.js";

/** Both languages write numbers alike. */
export const { format } = new Intl.NumberFormat("en-US", {
  maximumFractionDigits: 1,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
} as Intl.NumberFormatOptions);

export const words = {
  open: (seeds: number) => text(`Survey ${format(seeds)} seeds`, `시드 ${format(seeds)}개 조사`),
  title: text("Seed survey", "시드 조사"),
  counted: (done: number, all: number) =>
    text(`${format(done)} of ${format(all)} seeds`, `시드 ${format(all)}개 중 ${format(done)}개`),
  finished: (all: number) =>
    text(
      `Seeds 0 to ${all - 1}, with your options. Choose a bar to open one of its maps, and again for the next.`,
      `지금 옵션으로 시드 0~${all - 1}번을 돌린 결과입니다. 막대를 누르면 그 구간의 맵이 열리고, 다시 누르면 다음 맵이 열립니다.`,
    ),
  timeLeft: (seconds: number) => {
    const [amount, en, ko] =
      seconds < 90 ? [Math.ceil(seconds), "s", "초"] : [Math.round(seconds / 60), "min", "분"];
    return text(
      `About ${amount} ${en} to go. Stopping keeps what is charted.`,
      `약 ${amount}${ko} 남았습니다. 중단해도 그려진 결과는 남습니다.`,
    );
  },
  stop: text("Stop", "중단"),
  resume: text("Continue", "계속"),
  stale: text("These results are for earlier options.", "옵션을 바꾸기 전의 결과입니다."),
  again: text("Survey the current options", "지금 옵션으로 다시 조사"),
  worst: text("Open the worst map", "최악의 맵 열기"),
  flaws: {
    way: text("The shortest way to the goal", "목표까지 경로가 가장 짧은 맵"),
    deadEnds: text("The most dead ends", "막다른 길이 가장 많은 맵"),
    loops: text("The fewest loops", "순환로가 가장 적은 맵"),
  },
  seed: (seed: number) => text(`seed ${seed}`, `시드 ${seed}`),
  least: text("Least", "최솟값"),
  median: text("Median", "중앙값"),
  greatest: text("Greatest", "최댓값"),
  bar: (range: string, maps: number) =>
    text(`${range}: ${format(maps)} map${maps === 1 ? "" : "s"}`, `${range}: 맵 ${format(maps)}개`),
  shown: (value: number) => text(`This map: ${format(value)}`, `지금 맵: ${format(value)}`),
  constant: text("The same in all of them", "모든 시드에서 같은 값"),
  ownPoints: text(
    "Your points are fixed, so a seed only decides which loops stay.",
    "직접 넣은 점은 고정되어 있어, 시드는 어느 순환로를 남길지만 정합니다.",
  ),
};
