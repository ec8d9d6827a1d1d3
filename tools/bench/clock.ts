/** The result of some work, and the process's CPU time for it. */
export async function cpuMilliseconds<Result>(work: () => Result): Promise<[Awaited<Result>, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
