import { outputOf, say, step } from "./run.mjs";

/** Installs packages when run as root on Debian, as in a container. Does nothing elsewhere. @param {string[]} packages */
export function installDebianPackages(packages) {
  if (!packages.length || process.getuid?.() !== 0 || !outputOf("apt-get", "--version")) return;
  say(`installing ${packages.join(", ")}`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  step("apt-get", "update", "--quiet");
  step("apt-get", "install", "--yes", "--quiet", ...packages);
}
