// Plain JavaScript for any Node, since it runs before anything is installed or built.

/** @param {string} version */
const partsOf = (version) => version.split(".").map(Number);

/**
 * A sentence if this Node is outside a range of the form `^20.19.0 || >=22.12.0`.
 * @param {string} range
 * @returns {string | undefined}
 */
export function whyUnsupported(range, version = process.versions.node) {
  const [major = 0, minor = 0] = partsOf(version);
  const supported = range.split(" || ").some((choice) => {
    const [leastMajor = 0, leastMinor = 0] = partsOf(choice.replace(/^\D+/, ""));
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && choice.startsWith(">=");
  });
  if (supported) return undefined;
  return `dicetrace needs Node ${range}, and this is Node ${version}. Install a newer one from nodejs.org.`;
}
