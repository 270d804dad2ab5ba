/** Seats differ by shape and number as well as by colour. */
const SHAPES = [
  "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0z",
  "M-21-21h42v42h-42z",
  "M0-28L28 0 0 28-28 0z",
  "M-13-23h26L26 0 13 23h-26L-26 0z",
  "M0-30L28 20h-56z",
  "M-22-22h44V6L0 26-22 6z",
  "M0-26L26-7 16 23h-32L-26-7z",
  "M0 30L28-20h-56z",
];

export const seatClass = (seat: number): string => `seat-${seat % SHAPES.length}`;

/** A token around the origin, about 56 units wide. */
export function TokenShape({ seat }: { seat: number }) {
  return (
    <g class={`token-shape ${seatClass(seat)}`}>
      <path d={SHAPES[seat % SHAPES.length]} />
      <text y="1">{seat + 1}</text>
    </g>
  );
}

export function PlayerName({ seat, name }: { seat: number; name: string | undefined }) {
  return (
    <span class="player-name" title={name}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <TokenShape seat={seat} />
      </svg>
      <bdi>{name}</bdi>
    </span>
  );
}
