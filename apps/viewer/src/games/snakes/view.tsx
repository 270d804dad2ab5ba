import { percent } from "@dicetrace/engine";
import { linesOf, writeLog } from "@dicetrace/log";
import {
  BOARD_NAMES,
  type SnakesSetup,
  type SnakesState,
  snakesAndLadders,
} from "@dicetrace/snakes-and-ladders/internal";
import {
  BoardMissing,
  Examination,
  readBoard,
  type SetupSources,
  setupFrom,
} from "@dicetrace/snakes-and-ladders/read";
import { useRef } from "preact/hooks";
import type { FormInput, GameView } from "../view.ts";
import { SnakesStage } from "./stage.tsx";
import "./snakes.css";

const OWN = "own";

function BoardFields({ names, first }: { names: readonly string[]; first: string }) {
  const select = useRef<HTMLSelectElement>(null);
  const chooseOwn = () => {
    select.current!.value = OWN;
  };
  const options = [...names.map((name) => [name, name]), [OWN, "typed or pasted below"]];
  return (
    <>
      <label class="field">
        Board
        <select name="board" ref={select}>
          {options
            .toSorted(([a], [b]) => Number(b === first) - Number(a === first))
            .map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
        </select>
      </label>
      <label class="field">
        Your own snakes and ladders
        <textarea
          name="board-text"
          rows={4}
          spellcheck={false}
          onInput={chooseOwn}
          placeholder={"Size: 36\nLadder 3 16\nSnake 30 4\n… or a board file of any form"}
        />
      </label>
    </>
  );
}

function sourcesIn({ common, fields }: FormInput): SetupSources {
  const [choice, text] = [String(fields.get("board")), String(fields.get("board-text"))];
  if (choice !== OWN) return { ...common, board: choice };
  return { ...common, board: text.trim() === "" ? undefined : readBoard(text) };
}

export const snakesView: GameView<SnakesState, SnakesSetup> = {
  game: snakesAndLadders,
  Stage: SnakesStage,
  SetupFields: () => <BoardFields names={BOARD_NAMES} first="classic" />,
  readSetup: (form) => setupFrom(sourcesIn(form), form.seed),
  label: () => "roll",
  odds: { title: "Chance to win", format: (chance) => percent(chance) },
  transcripts: {
    Fields: () => <BoardFields names={BOARD_NAMES.filter((name) => name !== "random")} first={OWN} />,
    read(name, content, form) {
      try {
        const examination = new Examination(linesOf(content, name), form ? sourcesIn(form) : {}, {
          file: name,
        });
        const text = writeLog({ header: examination.header, moves: [...examination.moves] });
        const { fault, notes } = examination.verdict();
        return { name, text, transcript: { fault, notes } };
      } catch (error) {
        if (!(error instanceof BoardMissing)) throw error;
        if (form) throw new BoardMissing("This transcript does not show its board. Choose one, or paste it.");
        return undefined;
      }
    },
  },
};
