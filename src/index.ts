// The root of the one bundle. The action and the command each load only their own half of it, and
// scripts/bundle.js writes the two small files that call these.

export async function action(): Promise<void> {
  const { main } = await import('./action.js');
  await main();
}

export async function cli(version: string): Promise<void> {
  const { main } = await import('./cli.js');
  process.exitCode = await main(process.argv.slice(2), version);
}
