// Keeps a page that `dicetrace dev` serves in step with the user's code.
import { type Move, messageOf } from "@dicetrace/engine";
import {
  type CheckStatus,
  DECIDE_PATH,
  type DecideReply,
  type DecideRequest,
  type EmbeddedLog,
  type LiveStatus,
  STATUS_PATH,
} from "@dicetrace/page";
import { sameMove } from "@dicetrace/replay";
import { type Games, loadGames } from "./model/games.ts";

import { Playback } from "./model/playback.ts";
import { addressOfOwn, type Banner, type Viewer } from "./model/viewer.ts";

/** A step as the move that holds it and how far it is from that move's end. Other rules give moves other lengths. */
interface Place {
  address: string;
  seq: number;
  stepsToGo: number;
}

const movesOf = (log: EmbeddedLog): Move[] =>
  new Playback({ ...log, precomputed: undefined }, () => undefined).moves;

function firstChange(before: readonly Move[], now: readonly Move[]): number | undefined {
  const index = now.findIndex((move, at) => !before[at] || !sameMove(move, before[at]));
  if (index >= 0) return index + 1;
  return now.length < before.length ? now.length + 1 : undefined;
}

/** The first move that the latest save changed. A save that changed nothing keeps the mark, and one that undid all takes it away. */
function changedAt(original: EmbeddedLog, shown: EmbeddedLog, decided: EmbeddedLog): number | undefined {
  const moves = movesOf(decided);
  if (firstChange(movesOf(original), moves) === undefined) return undefined;
  return firstChange(movesOf(shown), moves) ?? shown.changedAt;
}

async function decide(request: DecideRequest): Promise<DecideReply & { games: Games }> {
  const body = JSON.stringify({
    ...request,
    logs: request.logs.map((log) => ({ ...log, precomputed: undefined })),
  });
  const response = await fetch(DECIDE_PATH, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  if (!response.ok) throw new Error(await response.text());
  const reply: DecideReply = await response.json();
  const games = await loadGames(reply.game);
  const failedHere = reply.game?.code !== undefined && games.outside?.whyNoCode !== undefined;
  return failedHere && !request.withData ? decide({ ...request, withData: true }) : { ...reply, games };
}

class Follower {
  readonly #viewer: Viewer;
  /** By address: each game as it first opened. Its commands and dice outlast a save that cuts it short. */
  readonly #originals = new Map<string, EmbeddedLog>();
  /** The failure that `check` found last follows the page's own logs. */
  readonly #foundIndex: number;
  #version: string | undefined;
  #checkedVersion: string | undefined;
  /** Where the user was before a save cut the game short, and where that left them. */
  #displaced: { wanted: Place; step: number } | undefined;
  #remarks: string[] = [];
  #problems: string[] = [];

  constructor(viewer: Viewer, version: string | undefined) {
    this.#viewer = viewer;
    this.#version = version;
    this.#foundIndex = viewer.ownLogs.length;
  }

  async follow({ version, problem, check }: LiveStatus): Promise<void> {
    if (version !== this.#version) {
      if (this.#version === undefined) return location.reload();
      this.#version = version;
      await this.#decideAgain().catch((error) => {
        this.#remarks = [];
        this.#problems = [`This game was not decided again: ${messageOf(error)}`];
      });
    }
    if (check?.outcome === "failed" && version !== this.#checkedVersion) {
      this.#checkedVersion = version;
      this.#showFound(check.log, check.summary);
    }
    this.#viewer.set({ banner: problem ? { tone: "bad", text: problem } : this.#bannerFor(check) });
  }

  #bannerFor(check: CheckStatus | undefined): Banner {
    if (!check) return { tone: "unsure", text: "Loading the game…" };
    const verdict = check.outcome === "running" ? "Checking the rules…" : `Check: ${check.summary}`;
    const text = [...this.#problems, ...this.#remarks, verdict].join(" ");
    const isReadable = this.#viewer.open === this.#viewer.current;
    if (
      check.outcome === "failed" ||
      check.outcome === "impossible" ||
      this.#problems.length > 0 ||
      !isReadable
    )
      return { tone: "bad", text };
    return { tone: check.outcome === "passed" ? "good" : "unsure", text };
  }

  #originalOf(address: string, log: EmbeddedLog): EmbeddedLog {
    const save = this.#viewer.entryAt(address)?.save;
    if (save) return { name: log.name, text: save.read() };
    if (!this.#originals.has(address)) this.#originals.set(address, log);
    return this.#originals.get(address)!;
  }

  /** Decides the page's own logs again, and the shown game if it is another of the same kind. */
  async #decideAgain(): Promise<void> {
    const viewer = this.#viewer;
    const listings = viewer.ownLogs.map((log, index) => ({ address: addressOfOwn(index + 1), log }));
    const { open } = viewer;
    const isOwn = listings.some(({ address }) => address === open?.address);
    if (open && !isOwn && open.playback.header.game === viewer.games.outside?.id) listings.push(open);

    const originals = listings.map(({ address, log }) => this.#originalOf(address, log));
    const { games, logs, problems } = await decide({ logs: originals, withData: false });
    const decided = logs.map(({ log }, index) => ({
      ...log,
      changedAt: changedAt(originals[index]!, listings[index]!.log, log),
    }));

    const place = this.#place();
    const shown = listings.findIndex(({ address }) => address === viewer.current?.address);
    const own = viewer.ownLogs.length;
    viewer.load(games, decided.slice(0, own));
    if (shown === own) viewer.replace(decided[shown]!);
    if (place) this.#returnTo(place);

    const change = decided[shown]?.changedAt;
    const remarks = [
      change === undefined ? "No move has changed." : `Move ${change} is the first that changed.`,
      logs[shown]?.note,
    ];
    this.#remarks = shown < 0 ? [] : remarks.filter((remark) => remark !== undefined);
    this.#problems = problems;
    viewer.set({ problems: [] });
  }

  #place(): Place | undefined {
    if (!this.#viewer.open) return undefined;
    const { address, cursor, playback } = this.#viewer.open;
    const displaced = this.#displaced;
    if (displaced?.wanted.address === address && displaced.step === cursor.step) return displaced.wanted;
    return { address, seq: cursor.seq, stepsToGo: playback.timeline.stepAfter(cursor.seq) - cursor.step };
  }

  #returnTo(wanted: Place): void {
    if (!this.#viewer.open) return;
    const { cursor, playback } = this.#viewer.open;
    const { timeline } = playback;
    const firstStep = timeline.stepAfter(wanted.seq - 1) + Math.min(wanted.seq, 1);
    cursor.seek(Math.max(firstStep, timeline.stepAfter(wanted.seq) - wanted.stepsToGo));
    this.#displaced = { wanted, step: cursor.step };
  }

  /** Opens what `check` found, unless that would lose the user's place or the failure that they are looking at. */
  #showFound(log: EmbeddedLog, summary: string): void {
    const viewer = this.#viewer;
    const address = addressOfOwn(this.#foundIndex + 1);
    const { open } = viewer;
    const isOpen = open?.address === address;
    if (isOpen && open.failures.length > 0) return;

    const hasPlace = open !== undefined && !isOpen && (open.cursor.step > 0 || this.#displaced?.wanted.seq);
    this.#originals.set(address, log);
    viewer.load(viewer.games, [...viewer.ownLogs.slice(0, this.#foundIndex), log]);
    const apply = () => {
      viewer.show(address);
      viewer.open?.cursor.seek(viewer.open.openingStep);
      this.#remarks = [];
      viewer.set({
        problems: [],
        panel: "Why",
        banner: this.#bannerFor({ outcome: "failed", summary, log }),
      });
    };
    const text = `Check found a failure at move ${log.at} of another game.`;
    if (hasPlace) viewer.set({ problems: [{ text, remedy: { label: "Step through it", apply } }] });
    else apply();
  }
}

/** `version` names the code that the page was made with. */
export function followSaves(viewer: Viewer, version: string | undefined): void {
  const follower = new Follower(viewer, version);
  const tell = (text: string) => viewer.set({ banner: { tone: "bad", text } });
  const statuses = new EventSource(STATUS_PATH);
  let latest = Promise.resolve();
  statuses.onmessage = ({ data }) => {
    latest = latest.then(() => follower.follow(JSON.parse(data))).catch((error) => tell(messageOf(error)));
  };
  statuses.onerror = () => tell("dicetrace dev has stopped, so this page no longer follows your saves.");
}
