import { execFileSync } from 'node:child_process';

/** Adds `count` commits to main. `filesOf(index)` gives the files that each one writes. */
export function addCommits(root, count, filesOf) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commits = Array.from({ length: count }, (_, index) => {
    const files = Object.entries(filesOf(index)).map(
      ([name, text]) => `M 100644 inline ${name}\n${data(text)}`,
    );
    const parent = index === 0 ? 'from refs/heads/main^0\n' : '';
    const committer = `committer test <test@example.com> ${1_700_000_000 + index} +0000`;
    return `commit refs/heads/main\n${committer}\n${data(`Step ${index}`)}${parent}${files.join('')}\n`;
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: commits.join('') });
  execFileSync('git', ['reset', '--quiet', '--hard'], { cwd: root });
}
