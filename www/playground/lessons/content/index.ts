import type { Lesson } from "../lesson.js";
import { degenerate } from "./degenerate.js";
import { emptyCircle } from "./empty-circle.js";
import { fourBits } from "./four-bits.js";
import { oneDoor } from "./one-door.js";
import { pruning } from "./pruning.js";
import { superTriangle } from "./super-triangle.js";

export const course: Lesson[] = [
  fourBits,
  emptyCircle,
  superTriangle,
  degenerate,
  pruning,
  oneDoor,
];
