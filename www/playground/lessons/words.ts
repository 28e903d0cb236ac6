import { text } from "../../locales/text.js";

export const words = {
  lessons: text("Lessons", "레슨"),
  intro: text(
    "Six short lessons, each on a real run. Start with any; 3 and 4 build on 2.",
    "실제 실행 과정을 따라가는 짧은 레슨 여섯 개입니다. 어느 것부터 해도 되지만 3번과 4번은 2번에서 이어집니다.",
  ),
  all: text("All lessons", "레슨 목록"),
  again: text("Show this scene again", "이 장면 다시 보기"),
  back: text("Back", "이전"),
  next: text("Next", "다음"),
  nextLesson: text("Next lesson", "다음 레슨"),
  finish: text("Finish", "마치기"),
  code: text("Code", "코드"),
  unknown: (field: string, ids: string[]) =>
    text(
      `This link's lesson, "${field}", is not known. The lessons are ${ids.join(", ")}, each with an optional scene such as ".2".`,
      `링크의 lesson 값 "${field}"에 해당하는 레슨이 없습니다. ${ids.join(", ")} 중 하나여야 하며, 뒤에 ".2"처럼 장면 번호를 붙일 수 있습니다.`,
    ),

  doors: text("The doors of one cell", "한 칸의 문"),
  anotherTriangle: text("Another triangle", "다른 삼각형"),
  circle: (name: string, others: number[]) =>
    others.length > 0
      ? text(
          `The circumcircle of ${name} also passes through ${others.join(", ")}.`,
          `삼각형 ${name}의 외접원은 ${others.join(", ")}번 점도 지납니다.`,
        )
      : text(
          `The circumcircle of ${name}. Every other point is outside it.`,
          `삼각형 ${name}의 외접원입니다. 다른 점은 모두 원 밖에 있습니다.`,
        ),
};
