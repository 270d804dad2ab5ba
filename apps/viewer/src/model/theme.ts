import { tryStorage } from "./saves.ts";

const KEY = "dicetrace:theme";

export function restoreTheme(): void {
  document.documentElement.style.colorScheme = tryStorage(() => localStorage.getItem(KEY)) ?? "";
}

export function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  tryStorage(() => localStorage.setItem(KEY, style.colorScheme));
}
