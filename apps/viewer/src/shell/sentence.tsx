const SHORT_NAME = 8;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A sentence in which each long name stands apart, so that the styles can shorten it and leave the rest whole. */
export function Sentence({ text, players }: { text: string; players: readonly string[] }) {
  const names = players.filter((name) => name.length > SHORT_NAME && text.includes(name));
  if (names.length === 0) return text;
  const longestFirst = names.sort((a, b) => b.length - a.length);
  return text.split(new RegExp(`(${longestFirst.map(escaped).join("|")})`)).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <bdi key={index} class="long-name">
        {part}
      </bdi>
    ),
  );
}
