// Fails when the committed dist/ is not what the source builds.
import { execFileSync } from 'node:child_process';
import './bundle.js';

const stale = execFileSync('git', ['status', '--porcelain', 'dist'], { encoding: 'utf8' });
if (stale) {
  console.error(`dist/ is stale. Run "npm run bundle" and commit:\n${stale}`);
  process.exitCode = 1;
}
