// Keeps a page that `dicetrace dev` serves in step with the user's code.
import { type Game, type Move, messageOf, resolveSetup } from "@dicetrace/engine";
import {
  type CheckStatus,
  DECIDE_PATH,
  type DecideReply,
  type DecideRequest,
  type EmbeddedLog,
  type LiveStatus,
  STATUS_PATH,
  type Warning,
} from "@dicetrace/page";
import { redecide, sameMove } from "@dicetrace/replay";
import { type Games, knownGame, loadGames } from "./model/games.ts";
import { Playback } from "./model/playback.ts";
import { addressOfOwn, type Banner, type Viewer } from "./model/viewer.ts";

const RECONNECT_MILLISECONDS = 3000;

/** A step as the move that holds it and how far it is from that move's end. Other rules give moves other lengths. */
interface Place {
  address: string;
  seq: number;
  stepsToGo: number;
}

const playbackOf = (log: EmbeddedLog) => new Playback({ ...log, precomputed: undefined }, () => undefined);

type Change = Pick<EmbeddedLog, "changedAt" | "earlier">;

function changeBetween(before: readonly Move[], now: readonly Move[]): Change | undefined {
  const index = now.findIndex((move, at) => !before[at] || !sameMove(move, before[at]));
  if (index >= 0) return { changedAt: index + 1, earlier: before[index]?.events };
  return now.length < before.length ? { changedAt: now.length + 1 } : undefined;
}

/** The first move that the latest save changed. A save that changed nothing keeps the mark, and one that undid all takes it away. */
function latestChange(original: EmbeddedLog, shown: EmbeddedLog, decided: EmbeddedLog): Change | undefined {
  const moves = playbackOf(decided).moves;
  if (!changeBetween(playbackOf(original).moves, moves)) return undefined;
  return (
    changeBetween(playbackOf(shown).moves, moves) ?? { changedAt: shown.changedAt, earlier: shown.earlier }
  );
}

/** Where an earlier version of the game first plays a log otherwise. It may have no such setup, or allow no such move. */
function changeSince(earlier: Game, log: EmbeddedLog): Change | undefined {
  const { header, moves } = playbackOf(log);
  try {
    return changeBetween(redecide(earlier, resolveSetup(earlier, header.setup), moves).moves, moves);
  } catch {
    return undefined;
  }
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
  const games = await loadGames(reply.game, reply.properties);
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
  #hasPassed = false;
  /** The game as it last passed, if the page had its code. */
  #passing: Game | undefined;
  /** Where the user was before a save cut the game short, and where that left them. */
  #displaced: { wanted: Place; step: number } | undefined;
  #remarks: string[] = [];
  #problems: string[] = [];

  constructor(viewer: Viewer, version: string | undefined) {
    this.#viewer = viewer;
    this.#version = version;
    this.#foundIndex = viewer.ownLogs.length;
  }

  async follow(status: LiveStatus): Promise<void> {
    const { version, problem, check } = status;
    const { games } = this.#viewer;
    if (version !== this.#version) {
      if (this.#version === undefined) return location.reload();
      this.#version = version;
      if (this.#hasPassed) this.#passing = knownGame(games, games.outside?.id)?.game;
      await this.#decideAgain().catch((error) => {
        this.#remarks = [];
        this.#problems = [`This game was not decided again: ${messageOf(error)}`];
      });
    }
    if (check) this.#hasPassed = check.outcome === "passed";
    if (check?.outcome === "passed") this.#warn(check.warnings);
    if (check?.outcome === "failed" && version !== this.#checkedVersion) {
      this.#checkedVersion = version;
      this.#showFound(check.log);
    }
    this.#viewer.set({
      dev: status,
      banner: problem ? { tone: "bad", text: problem } : this.#bannerFor(check),
    });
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
      ...latestChange(originals[index]!, listings[index]!.log, log),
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
    viewer.set({ problems: [], notes: [] });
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
    const step = Math.max(firstStep, timeline.stepAfter(wanted.seq) - wanted.stepsToGo);
    // Someone who is still at the start is taken to the first failure or change.
    cursor.seek(wanted.seq === 0 ? this.#viewer.open.openingStep : step);
    this.#displaced = { wanted, step: cursor.step };
  }

  get #foundAddress(): string {
    return addressOfOwn(this.#foundIndex + 1);
  }

  #listFound(log: EmbeddedLog): void {
    const viewer = this.#viewer;
    this.#originals.set(this.#foundAddress, log);
    viewer.load(viewer.games, [...viewer.ownLogs.slice(0, this.#foundIndex), log]);
  }

  #openFound(): void {
    const viewer = this.#viewer;
    viewer.show(this.#foundAddress);
    viewer.open?.cursor.seek(viewer.open.openingStep);
    this.#remarks = [];
    viewer.set({ problems: [], panel: "Why", banner: this.#bannerFor(viewer.dev?.check) });
  }

  /** Opens what `check` found, unless that would lose the user's place or the failure that they are looking at. */
  #showFound(log: EmbeddedLog): void {
    const { open } = this.#viewer;
    const isOpen = open?.address === this.#foundAddress;
    if (isOpen && open.failures.length > 0) return;

    const hasPlace = !isOpen && Boolean(this.#place()?.seq);
    this.#listFound({ ...log, ...(this.#passing && changeSince(this.#passing, log)) });
    const text = `Check found a failure at move ${log.at} of another game.`;
    const remedy = { label: "Step through it", apply: () => this.#openFound() };
    if (hasPlace) this.#viewer.set({ problems: [{ text, remedy }] });
    else this.#openFound();
  }

  #warn(warnings: readonly Warning[]): void {
    const notes = warnings.map(({ text, log }) => {
      const apply = () => {
        this.#listFound(log);
        this.#openFound();
      };
      return { text: `Warning: ${text}`, remedy: { label: "Step through it", apply } };
    });
    if (notes.length > 0) this.#viewer.set({ notes });
  }
}

/** `version` names the code that the page was made with. */
export async function followSaves(viewer: Viewer, version: string | undefined): Promise<never> {
  // What a check found does not outlast a reload. If it still fails, it is found again.
  if (viewer.isLost && viewer.ownLogs.length > 0) viewer.show(addressOfOwn(1));
  const follower = new Follower(viewer, version);
  const tell = (text: string) => viewer.set({ banner: { tone: "bad", text } });
  let seen = "";
  while (true) {
    try {
      const response = await fetch(`${STATUS_PATH}?seen=${seen}`);
      if (response.status === 204) continue;
      const status: LiveStatus = await response.json();
      seen = status.id;
      await follower.follow(status).catch((error) => tell(messageOf(error)));
    } catch {
      seen = "";
      tell("dicetrace dev has stopped, so this page no longer follows your saves.");
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
    }
  }
}
