import path from 'node:path';
import { git, tempFolder } from './files.js';
import { ROOT } from './gemini-cli.js';

const FIRST_RELEASE = '04bf669';

/** The action as release 1.0.0 shipped it. This needs the project's history. */
export function firstRelease() {
  const folder = tempFolder();
  git(folder, 'clone', '--quiet', '--no-checkout', '--shared', ROOT, '.');
  git(folder, 'checkout', '--quiet', FIRST_RELEASE, '--', 'dist', 'package.json');
  return path.join(folder, 'dist', 'action', 'index.js');
}

/** Release 1.0.0 can read a reply only if it comes in one event. */
export function inOneEvent({ parts }) {
  const candidates = [{ content: { parts, role: 'model' }, finishReason: 'STOP', index: 0 }];
  return { events: [{ candidates, usageMetadata: { promptTokenCount: 1, totalTokenCount: 1 } }] };
}
