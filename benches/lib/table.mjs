// Markdown tables, printed a row at a time so that a long run shows its progress.

/** Prints the heading, and returns a function that prints one row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map((_, index) => (index === 0 ? "---" : "---:")));
  return row;
}

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const count = (value) => value.toLocaleString("en");
export const milliseconds = (value) => `${rounded(value)} ms`;
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;
export const times = (ratio) => `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`;

export const atLeast = (ratio, goal) => `${goal}x${ratio < goal ? ", **missed**" : ""}`;
export const atMost = (value, goal, unit = "x") =>
  `at most ${goal}${unit}${value > goal ? ", **missed**" : ""}`;
