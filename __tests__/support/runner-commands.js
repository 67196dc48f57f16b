// How the GitHub runner finds commands in a log: actions/runner, src/Runner.Common/ActionCommand.cs.
// Any name counts as registered here, and invisible characters are skipped as a culture-aware
// string comparison would skip them, so this errs towards finding too much.

export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((raw) => {
    const line = raw.replace(/(?!\s)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '');
    const match =
      /^[\s\u0085]*::([^ ]*?)(?: (.*?))?::(.*)$/s.exec(line) ??
      /##\[([^ \]]*)(?: ([^\]]*))?\](.*)/s.exec(line);
    return match ? { name: match[1], properties: match[2] ?? '', data: match[3] } : [];
  });
}

export function annotationsIn(log, level) {
  return commandsIn(log).filter(({ name }) => name === level);
}
