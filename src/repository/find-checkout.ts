import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { nearest, relativeInside } from '../util/paths.js';

/** The user's files. Nothing is ever written here. */
export interface Checkout {
  root: string;
  /** The working directory from the root, with a final slash, or `''`. */
  prefix: string;
  isRepository: boolean;
}

/** The working directory need not exist yet: a pull request's head may add it. */
export function findCheckout(workspace: string, workingDirectory: string): Checkout {
  const wanted = path.resolve(workspace, workingDirectory);
  const existing = nearest(wanted, existsSync) ?? wanted;
  const folder = path.join(realpathSync.native(existing), path.relative(existing, wanted));
  const top = nearest(folder, (candidate) => existsSync(path.join(candidate, '.git')));
  const home = realpathSync.native(workspace);
  const root = top ?? (relativeInside(home, folder) === undefined ? folder : home);
  const prefix = relativeInside(root, folder) ?? '';
  return { root, prefix: prefix && `${prefix}/`, isRepository: top !== undefined };
}
