const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  share: "M12 15V4M8 8l4-4 4 4M6 12v8h12v-8",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M19 14.5A8 8 0 0 1 9.5 5 8 8 0 1 0 19 14.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  title?: string;
  onClick(): void;
}

export function IconButton({ icon, label, title, onClick }: ButtonProps) {
  return (
    <button type="button" class="icon" aria-label={label} title={title} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
