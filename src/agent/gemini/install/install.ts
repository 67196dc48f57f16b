import fs from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import valid from 'semver/functions/valid.js';
import { codeOf, Failure } from '../../../util/failure.js';
import { nearest } from '../../../util/paths.js';
import { code, tryJson } from '../../../util/text.js';
import type { Downloader, Release } from './download.js';
import { PACKAGE, refuseIfTooOld, TESTED_VERSIONS } from './versions.js';

export interface Cli {
  entry: string;
  version: string;
  /** Its folder, if an earlier run installed it. Only such an install is worth a compile cache. */
  cachedFolder?: string;
}

const ENTRY = 'bundle/gemini.js';
/** Written last, with the size of each file that the CLI loads. */
const MANIFEST = 'installed.json';

function versionOfPackageIn(folder: string): string | undefined {
  const file = path.join(folder, 'package.json');
  const found = fs.existsSync(file) && tryJson(fs.readFileSync(file, 'utf8'));
  const { name, version } = (found || {}) as { name?: string; version?: string };
  return (name === PACKAGE && valid(version)) || undefined;
}

/** The CLI at `gemini_cli_path`: an entry script, or a link to one. */
export function cliAt(file: string): Cli {
  const entry = fs.statSync(file, { throwIfNoEntry: false })?.isFile() && fs.realpathSync(file);
  const folder = entry && nearest(path.dirname(entry), versionOfPackageIn);
  const version = folder && versionOfPackageIn(folder);
  if (!entry || !version) {
    throw new Failure(
      `\`gemini_cli_path\` ${code(file)} is not a script of an installed ${PACKAGE}: point it at the package's \`${ENTRY}\`, or at a link to that.`,
    );
  }
  refuseIfTooOld(version, 'gemini_cli_path');
  return { entry, version };
}

function sizes(folder: string): string {
  const names = ['bundle', 'bundle/policies'].flatMap((inner) =>
    fs
      .readdirSync(path.join(folder, inner), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => `${inner}/${name}`),
  );
  const sizeOf = (name: string): number => fs.statSync(path.join(folder, name)).size;
  return JSON.stringify(['package.json', ...names.sort()].map((name) => [name, sizeOf(name)]));
}

function isWhole(folder: string): boolean {
  try {
    return fs.readFileSync(path.join(folder, MANIFEST), 'utf8') === sizes(folder);
  } catch {
    return false;
  }
}

/** Builds the install beside its place, then renames it in, so a racing job sees all of it or none. */
async function installInto(
  folder: string,
  release: Release,
  downloader: Downloader,
): Promise<void> {
  const { download } = await import('./download.js');
  await mkdir(path.dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.staging-`);
  try {
    const unpacked = path.join(staging, 'new');
    await download(release, unpacked, downloader);
    fs.writeFileSync(path.join(unpacked, MANIFEST), sizes(unpacked));
    try {
      if (fs.existsSync(folder) && !isWhole(folder)) {
        fs.renameSync(folder, path.join(staging, 'broken'));
      }
      fs.renameSync(unpacked, folder);
    } catch (error) {
      if (!isWhole(folder)) throw error;
    }
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

const NOT_WRITABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR'];

/** Finds the CLI of an exact version or a dist-tag in `cache`, and installs it there if need be. */
export async function installCli(
  spec: string,
  { cache, scratch }: { cache: string; scratch: string },
  downloader: Downloader,
): Promise<Cli> {
  const folderOf = (version: string): string => path.join(cache, 'gemini-plan-guard', version);
  const cached = (version: string): Cli | undefined => {
    const folder = folderOf(version);
    return isWhole(folder)
      ? { entry: path.join(folder, ENTRY), version, cachedFolder: folder }
      : undefined;
  };
  const known = valid(spec) ? cached(spec) : undefined;
  if (known) return known;

  const { lookUp } = await import('./download.js');
  const integrity = TESTED_VERSIONS.get(spec);
  const release = integrity ? { version: spec, integrity } : await lookUp(spec, downloader);
  const { version } = release;
  refuseIfTooOld(version, 'gemini_cli_version');
  const tagged = cached(version);
  if (tagged) return tagged;

  downloader.log.info(`Installing Gemini CLI ${version}`);
  try {
    await installInto(folderOf(version), release, downloader);
    return { entry: path.join(folderOf(version), ENTRY), version };
  } catch (error) {
    if (!NOT_WRITABLE.includes(codeOf(error) ?? '')) throw error;
  }
  // A container's user often cannot write to the runner's tool cache.
  downloader.log.info(`The cache folder ${cache} is not writable, so the install is not kept`);
  const forThisRun = path.join(scratch, 'gemini-cli');
  await installInto(forThisRun, release, downloader);
  return { entry: path.join(forThisRun, ENTRY), version };
}
