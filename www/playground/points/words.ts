import { type Text, text } from "../../locales/text.js";

const grouped = (count: number) => count.toLocaleString("en-US");
const pointCount = (count: number) => `${grouped(count)} point${count === 1 ? "" : "s"}`;

export const words = {
  open: text("Import points…", "점 가져오기…"),
  title: text("Import points", "점 가져오기"),
  label: text("Paste or type the points", "점을 붙여 넣거나 입력하세요"),
  forms: text(
    "Cells from a spreadsheet, CSV, JSON, or lines of an engine's log such as (1.5, 2.0) and X=1.5 Y=2.0. You can also paste or drop them anywhere on the page.",
    "스프레드시트의 셀, CSV, JSON은 물론 (1.5, 2.0)이나 X=1.5 Y=2.0 같은 엔진 로그도 읽습니다. 페이지 어디에든 바로 붙여 넣거나 파일을 끌어다 놓아도 됩니다.",
  ),
  chooseFile: text("Choose a file…", "파일 선택…"),
  use: text("Use these points", "이 점 사용하기"),
  cancel: text("Cancel", "취소"),
  reading: text("Reading the points", "점을 읽는 중"),
  found: (points: Float64Array) => {
    const [count, first] = [points.length / 2, `(${points[0]}, ${points[1]})`];
    return text(
      `${pointCount(count)}, starting at ${first}.`,
      `점 ${grouped(count)}개를 찾았습니다. 첫 점은 ${first}입니다.`,
    );
  },
  imported: (count: number) =>
    text(`Imported ${pointCount(count)}.`, `점 ${grouped(count)}개를 가져왔습니다.`),
  tooLarge: (bytes: number, limit: number) => {
    const [size, most] = [bytes, limit].map((each) => `${grouped(Math.ceil(each / 1e6))} MB`);
    return text(
      `This is ${size}, and the limit is ${most}. Keep only the x and y columns.`,
      `크기가 ${size}인데 ${most}까지만 읽을 수 있습니다. x, y 열만 남겨 주세요.`,
    );
  },
  inFile: (name: string, fault: Text) => text(`${name}: ${fault.en}`, `${name}: ${fault.ko}`),
};
