import path from 'node:path';

/** `target` as git would name it from `root` (`''` for the root), or undefined when outside. */
export function relativeInside(root: string, target: string): string | undefined {
  const relative = path.relative(root, target);
  const outside = relative.split(path.sep)[0] === '..' || path.isAbsolute(relative);
  return outside ? undefined : relative.replaceAll(path.sep, '/');
}

/** The folders above a repository path, nearest first, each with its final slash; the root is `''`. */
export function foldersAbove(file: string): string[] {
  const folders = [''];
  for (let end = file.indexOf('/'); end >= 0; end = file.indexOf('/', end + 1)) {
    folders.unshift(file.slice(0, end + 1));
  }
  return folders;
}

/** For `a/b/c`, these are `a`, `a/b` and `a/b/c`. */
export function pathsTo(file: string): string[] {
  const names = file.split('/');
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1);
}

/** The first of `start` and the folders above it that is wanted. */
export function nearest(start: string, wanted: (folder: string) => unknown): string | undefined {
  for (let folder = start; ; folder = path.dirname(folder)) {
    if (wanted(folder)) return folder;
    if (folder === path.dirname(folder)) return undefined;
  }
}

/** For a URL. Round brackets are encoded too, since one would end a Markdown link. */
export function encodePath(file: string): string {
  const encoded = file.split('/').map(encodeURIComponent).join('/');
  return encoded.replaceAll('(', '%28').replaceAll(')', '%29');
}

/** To git, `[id]` is one letter. In a web project it is a folder's name, so a pattern gets both readings. */
export function withLiteralBrackets(pattern: string): string[] {
  const literal = pattern.replace(/(?<!\\)[[\]]/g, '\\$&');
  return literal === pattern ? [pattern] : [pattern, literal];
}
