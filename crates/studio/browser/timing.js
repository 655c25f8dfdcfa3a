// What the page's benchmarks share.

/** The median and the 95th percentile of some times, each after its name. */
export function percentiles(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return Object.entries({ median: at(0.5), "95th percentile": at(0.95) });
}
