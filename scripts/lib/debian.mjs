import { outputOf } from "./run.mjs";
import { stage } from "./stages.mjs";

/** Installs packages when run as root on Debian, as in a container. Does nothing elsewhere. @param {string[]} packages */
export async function installDebianPackages(packages) {
  if (!packages.length || process.getuid?.() !== 0 || !outputOf("apt-get", "--version")) return;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  await stage("updating apt's lists", "apt-get", "update", "--quiet");
  await stage(`installing ${packages.join(", ")}`, "apt-get", "install", "--yes", "--quiet", ...packages);
}
