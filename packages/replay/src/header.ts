import {
  assertGame,
  type Game,
  InputError,
  type Place,
  quote,
  resolveSetup,
  type Setup,
} from "@dicetrace/engine";
import type { LogSource } from "@dicetrace/log";

/** Refuses a header that was written under later rules of this game. */
export function refuseNewerRules(game: Game, rulesVersion: unknown, place?: Place): void {
  if (typeof rulesVersion === "number" && rulesVersion > game.rulesVersion) {
    throw new InputError(
      `this log has rulesVersion ${rulesVersion}, and ${game.title} is known here up to rulesVersion ${game.rulesVersion}. Upgrade to read it.`,
      place,
    );
  }
}

/** Checks that a log's header is this game's, and gives its setup with every house rule filled in. */
export function setupOf(game: Game, { header, place }: LogSource): Setup {
  assertGame(game as unknown);
  if (header.game !== game.id) {
    throw new InputError(`this is a log of ${quote(header.game)}, not of ${quote(game.id)}.`, place);
  }
  refuseNewerRules(game, header.rulesVersion, place);
  try {
    const setup = resolveSetup(game, header.setup);
    // A default or a name would make the log's meaning depend on something outside it.
    const given = new Map(Object.entries(header.setup));
    for (const [key, value] of Object.entries(setup)) {
      if (key !== "rules" && typeof given.get(key) !== typeof value)
        throw new InputError(`"${key}" must be given in full.`);
    }
    return setup;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`the setup in the header cannot be used: ${error.message}`, place);
  }
}
