import "./widgets.css";

export * from "./die.tsx";
export * from "./players.tsx";
export * from "./token.tsx";
export type * from "./view.ts";
