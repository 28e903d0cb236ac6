// The licences of the libraries inside the bundles, which ask to be passed on with them.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** `folders` are those of npm packages and crates. Of a choice of licences, MIT is taken. */
export function writeNotices(file, folders) {
  const notices = [...new Set(folders)].sort().flatMap((folder) => {
    const licences = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const chosen = licences.find((name) => /mit/i.test(name)) ?? licences[0];
    return chosen
      ? `== ${basename(folder)} ==\n\n${readFileSync(join(folder, chosen), "utf8")}`
      : [];
  });
  writeFileSync(file, notices.join("\n\n"));
}
