const KEYS = [
  ["← →", "One step back or forward"],
  ["Shift ← →", "One whole move"],
  ["Home End", "The start or the end"],
  ["Space", "Play or pause"],
  ["Esc", "Close a dialog, or cancel a search"],
  ["?", "This help"],
] as const;

export function Help() {
  return (
    <>
      <dl class="facts">
        {KEYS.map(([keys, meaning]) => [
          <dt key={keys}>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
      <p>A step is one event. A move is one command with its dice, and all the steps that follow from it.</p>
      <p>Drop or paste a log or a transcript anywhere to open it.</p>
      <p>
        To share a game, send this file. Its address holds the step, as in <code>#step=12</code>. A game that
        was opened or played here is not in the file until you save it as a page.
      </p>
    </>
  );
}
