// Finding and running programs, the same way on Windows, macOS and Linux.

import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const systemCaches = {
  win32: process.env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"),
  darwin: join(homedir(), "Library", "Caches"),
};
const systemCache =
  systemCaches[process.platform] ?? (process.env.XDG_CACHE_HOME || join(homedir(), ".cache"));

/** Where tools are installed, once for all checkouts. */
export const cache = process.env.DUNGEONSCOPE_CACHE || join(systemCache, "dungeonscope");

/** A fault that the user can act on: it is printed without a stack trace. */
export class Failure extends Error {}

export function say(message) {
  // On stderr, because `npm pack` prints its result on stdout after building.
  console.error(`dungeonscope: ${message}`);
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Runs a program without a shell, in the project's root unless told otherwise. */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options });
    let printed = "";
    child.stdout?.setEncoding("utf8").on("data", (text) => {
      printed += text;
    });
    child.on("error", (error) => reject(new Failure(`cannot run ${program}: ${error.message}`)));
    child.on("close", (code, signal) => {
      if (code === 0) resolve(printed);
      else reject(new Failure(`${[program, ...args].join(" ")} failed (${signal ?? code})`));
    });
  });
}

/** Runs a program and returns what it printed. */
export function output(program, args, options = {}) {
  return run(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
}

export function node(args, options) {
  return run(process.execPath, args, options);
}

/** The program and arguments that run npm, which on Windows is otherwise a shell script. */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, [script, ...args]] : ["npm", args];
}

export function readArguments(options, allowPositionals = false) {
  try {
    return parseArgs({ options, allowPositionals });
  } catch (error) {
    throw new Failure(error.message);
  }
}

/** Runs a script's job, and ends with one plain line if it fails. */
export async function main(job) {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
