/** For the faces 1 to 6, their pips among nine places, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ face }: { face: number }) {
  const pips = PIPS[face - 1];
  if (pips) {
    return pips.map((place) => (
      <circle key={place} cx={11 + 9 * (place % 3)} cy={11 + 9 * Math.floor(place / 3)} r="3.4" />
    ));
  }
  const digits = String(face).replace("-", "−");
  return (
    <text x="20" y="21" font-size={Math.min(26, 48 / digits.length)}>
      {digits}
    </text>
  );
}

/** A die. One without a face has not been rolled. */
export function Die({ face, label }: { face: number | undefined; label?: string }) {
  return (
    <svg
      class={face === undefined ? "die blank" : "die"}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <rect x="1" y="1" width="38" height="38" rx="9" />
      {face !== undefined && <Face face={face} />}
    </svg>
  );
}

/** The first of a throw's dice, and how many more there are. */
export function DiceRow({ faces, most = 12 }: { faces: readonly number[]; most?: number }) {
  const shown = faces.length > most ? faces.slice(0, most - 1) : faces;
  return (
    <span class="dice-row">
      {shown.map((face, place) => (
        <Die key={place} face={face} label={`a die showing ${face}`} />
      ))}
      {shown !== faces && <small>{faces.length - shown.length} more</small>}
    </span>
  );
}
