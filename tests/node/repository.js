// For tests that install the project outside the checkout, as its users do.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../www/scripts/shell.js";

/** A temporary folder, with a Cargo target folder of its own. */
export class Scratch {
  folder = mkdtempSync(join(tmpdir(), "fair-tally-"));

  run(cwd, command, ...args) {
    const env = { ...process.env, CARGO_TARGET_DIR: join(this.folder, "target") };
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  }

  /** Makes a user's project from `files`, and returns its folder. */
  project(name, files) {
    const folder = join(this.folder, name);
    mkdirSync(join(folder, "src"), { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    return folder;
  }

  /** Commits the working tree to a new repository, and returns its URL. */
  repository() {
    const folder = join(this.folder, "repository");
    const files = this.run(root, "git", "ls-files", "-co", "--exclude-standard").trim().split("\n");
    for (const path of files.filter((file) => existsSync(join(root, file)))) {
      cpSync(join(root, path), join(folder, path), { recursive: true });
    }
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    this.run(folder, "git", "init");
    this.run(folder, "git", "add", "--force", ".");
    this.run(folder, "git", ...author, "commit", "-m", "Test");
    return pathToFileURL(folder).href;
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
