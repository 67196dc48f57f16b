// The root of the one bundle. The action and the command each load only their own half of it, and
// scripts/bundle.js writes the two small files that call these. `programs` is the folder of
// what it builds from src/programs.

export async function action(programs: string): Promise<void> {
  const { main } = await import('./action.js');
  await main(programs);
}

export async function cli(version: string, programs: string): Promise<void> {
  const { main } = await import('./cli.js');
  process.exitCode = await main(process.argv.slice(2), version, programs);
}
