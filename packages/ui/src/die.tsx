/** For each face, its pips among nine places, row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die. Face 0 is one that has not been rolled. */
export function Die({ face, label }: { face: number; label?: string }) {
  return (
    <svg
      class={face === 0 ? "die blank" : "die"}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <rect x="1" y="1" width="38" height="38" rx="9" />
      {PIPS[face]?.map((place) => (
        <circle key={place} cx={11 + 9 * (place % 3)} cy={11 + 9 * Math.floor(place / 3)} r="3.4" />
      )) ?? (
        <text x="20" y="21">
          {face}
        </text>
      )}
    </svg>
  );
}

export function DiceRow({ faces }: { faces: readonly number[] }) {
  return (
    <span class="dice-row">
      {faces.slice(0, 20).map((face, place) => (
        <Die key={place} face={face} label={`a die showing ${face}`} />
      ))}
    </span>
  );
}
