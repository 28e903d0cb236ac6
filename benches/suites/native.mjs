// The crate against other crates, on one thread. The measuring is in ../native/.

import { output } from "../../scripts/lib/system.mjs";
import { atLeast, milliseconds, table, times } from "../lib/table.mjs";

export default async function ({ seed }) {
  const cargo = ["run", "--quiet", "--release", "--manifest-path", "benches/native/Cargo.toml"];
  const printed = await output("cargo", [...cargo, "--", String(seed)]);
  const row = table("Native", ["Work", "dungeonscope", "Rival", "Time", "Lead", "Goal"]);
  for (const line of printed.trim().split("\n")) {
    const [work, ours, rival, theirs, goal] = line.split("\t");
    const lead = [times(theirs / ours), atLeast(theirs / ours, Number(goal))];
    row(work, milliseconds(Number(ours)), rival, milliseconds(Number(theirs)), ...lead);
  }
}
