/** Every string stands beside its translation, so the compiler refuses one that lacks it. */

export type Language = "en" | "ko";
export type Text = Record<Language, string>;

/** A sentence that is filled with a step's numbers. */
export type Wording = (...values: number[]) => Text;

export interface PhaseWording {
  name: Text;
  /** The caption of its opening step: one sentence on its idea, one on its cost. */
  idea: Text;
  /** Pseudocode, in order, by the names that steps give. Leading spaces indent. */
  code: Record<string, Text>;
}

/** All the words of one generator's story. Keys are those of its file in src/story/. */
export interface StoryWording {
  phases: Record<string, PhaseWording>;
  /** Captions, rows of live data, questions and their choices. */
  phrases: Record<string, Wording>;
  /** The legend, by role, and the titles of lists. */
  labels: Record<string, Text>;
  /** By an error's code: the rest of a Korean sentence that starts with the option's name. */
  errors: Record<string, string>;
}

export function text(en: string, ko: string): Text {
  return { en, ko };
}

/** "1 door", "2 doors". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A measure, to four significant digits. */
export function rounded(value: number): string {
  return String(Number(value.toPrecision(4)));
}

const particles = { 은: "는", 이: "가", 을: "를", 과: "와", 으로: "로" };

/** A number, or a text that ends in one, with the form of a Korean particle that suits its sound. */
export function josa(subject: number | string, particle: keyof typeof particles): string {
  const lastDigit = String(subject).match(/(\d)\D*$/)?.[1] ?? "";
  // 1, 7 and 8 end in ㄹ, which takes 로 as a vowel does.
  const closedDigits = particle === "으로" ? "036" : "013678";
  return subject + (closedDigits.includes(lastDigit) ? particle : particles[particle]);
}
