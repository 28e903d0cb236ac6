// All that can be wrong with a text of points, in both languages.

export interface Wording {
  en: string;
  ko: string;
}

/** What `parsePoints` throws. `line` counts from 1, and is absent when no one line is at fault. */
export interface PointsError extends Error {
  code: "points";
  text: Wording;
  line?: number;
}

/** A line number, or a way to find it that is too slow to use unless there is a fault. */
export type Place = number | (() => number);

export function fault(cause: Wording, place?: Place): PointsError {
  const line = typeof place === "function" ? place() : place;
  const text = line
    ? { en: `Line ${line}: ${cause.en}`, ko: `${line}번째 줄: ${cause.ko}` }
    : cause;
  return Object.assign(new Error(text.en), { code: "points" as const, text }, line ? { line } : {});
}

const quote = (text: string) => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
const count = (value: number) => value.toLocaleString("en-US");

export const causes = {
  notText: {
    en: "Points must be given as a string of text.",
    ko: "점 목록은 문자열이어야 합니다.",
  },
  notUtf8: {
    en: "This is not UTF-8 text. Save it as CSV UTF-8, or copy the cells and paste them.",
    ko: "UTF-8 텍스트가 아닙니다. CSV UTF-8로 저장하거나 셀을 복사해 붙여 넣으세요.",
  },
  noPoints: {
    en: 'No points were found. Write one on each line, like "1.5, 2".',
    ko: '점을 찾지 못했습니다. "1.5, 2"처럼 한 줄에 하나씩 적어 주세요.',
  },
  tooLong: (limit: number) => ({
    en: `The text is too long: the limit is ${count(limit)} characters.`,
    ko: `텍스트가 너무 깁니다. 최대 ${count(limit)}자까지 읽을 수 있습니다.`,
  }),
  tooManyValues: (limit: number) => ({
    en: `The text has over ${count(limit)} separators and brackets. Keep only the x and y columns.`,
    ko: `구분자와 괄호가 ${count(limit)}개를 넘습니다. x, y 열만 남겨 주세요.`,
  }),
  tooManyPoints: (limit: number) => ({
    en: `There are too many points: the limit is ${count(limit)}.`,
    ko: `점이 너무 많습니다. 최대 ${count(limit)}개까지 읽을 수 있습니다.`,
  }),
  missing: {
    en: "a point needs both x and y, and one is missing.",
    ko: "x와 y 중 빠진 값이 있습니다.",
  },
  notNumber: (text: string) => ({
    en: `${quote(text)} is not a finite number.`,
    ko: `${quote(text)} 값은 유한한 숫자가 아닙니다.`,
  }),
  decimalOrThousands: (text: string) => {
    const [whole, fraction] = [
      text.trim().replace(/[.,]/, ""),
      text.trim().replace(/[.,]\d+/, "$&0"),
    ];
    return {
      en: `the mark in ${quote(text)} could be a decimal mark or a thousands separator. Write ${quote(whole)} or ${quote(fraction)}.`,
      ko: `${quote(text)}의 기호가 소수점인지 천 단위 구분자인지 알 수 없습니다. ${quote(whole)} 또는 ${quote(fraction)}처럼 적어 주세요.`,
    };
  },
  pairsOrDecimals: (text: string) => ({
    en: `${quote(text)} could be two points, or one with decimal commas. Put each point on its own line, with ";" between x and y.`,
    ko: `${quote(text)}만으로는 점 두 개인지, 소수점을 쉼표로 쓴 점 하나인지 알 수 없습니다. 한 줄에 점 하나씩 적고 x와 y 사이에 ";"를 넣어 주세요.`,
  }),
  whichColumns: (numbers: number) => ({
    en: `there are ${numbers} numbers, and nothing says which are x and y. Add a header, such as "id,x,y".`,
    ko: `숫자가 ${numbers}개여서 어느 것이 x와 y인지 알 수 없습니다. "id,x,y" 같은 머리글 행을 추가해 주세요.`,
  }),
  whichName: (first: string, second: string) => ({
    en: `both ${quote(first)} and ${quote(second)} could be the coordinate. Name just one "x" and one "y".`,
    ko: `${quote(first)}, ${quote(second)} 중 어느 것이 좌표인지 알 수 없습니다. "x"와 "y"를 하나씩만 남겨 주세요.`,
  }),
  whichPoint: (first: string, second: string) => ({
    en: `both ${quote(first)} and ${quote(second)} have coordinates. Keep only the position.`,
    ko: `${quote(first)}, ${quote(second)} 양쪽에 좌표가 있습니다. 위치 값만 남겨 주세요.`,
  }),
  cellCount: (found: number, expected: number) => ({
    en: `the header has ${expected} columns, but this row has ${found}. Put quotes around a value that contains the separator.`,
    ko: `머리글은 ${expected}열인데 이 행은 ${found}열입니다. 구분자가 들어간 값은 큰따옴표로 감싸 주세요.`,
  }),
  aboveHeader: {
    en: "these numbers stand above the header. Move the header to the top.",
    ko: "머리글 행보다 위에 숫자가 있습니다. 머리글을 맨 위로 옮겨 주세요.",
  },
  quotes: {
    en: "a quoted value is not closed properly.",
    ko: "큰따옴표가 제대로 닫히지 않았습니다.",
  },
  notPoint: (text: string) => ({
    en: `${quote(text)} is not a point. Write all points the same way, each with an x and a y.`,
    ko: `${quote(text)} 부분을 점으로 읽을 수 없습니다. 모든 점을 x와 y가 있는 같은 형식으로 적어 주세요.`,
  }),
  badJson: (near: string) => ({
    en: near ? `the JSON is damaged at ${quote(near)}.` : "the JSON ends too early.",
    ko: near ? `JSON의 ${quote(near)} 부분이 잘못되었습니다.` : "JSON이 중간에 끊겼습니다.",
  }),
  deepJson: {
    en: "The JSON is nested too deeply to be a list of points.",
    ko: "JSON이 너무 깊게 중첩되어 점 목록으로 읽을 수 없습니다.",
  },
};
