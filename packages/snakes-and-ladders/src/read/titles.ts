// The lines above a plain board that are neither counts nor pairs. A damaged first line must not pass as one.

/** Whether a line is more likely a mistyped size, count or pair than a title. */
export function isDamagedData(text: string): boolean {
  if (/^\d{1,4}([/.-])\d\d?\1\d{1,4}\b|^\d+ ?[x×] ?\d+/i.test(text)) return false;
  const cells = text.split(/[\s,;]+/);
  const digital = cells.filter((cell) => /^\d/.test(cell)).length;
  if (cells.length === 1) return digital === 1;
  const isRow = cells.length <= 3 && /[,;](?! )/.test(text);
  return (
    /^\d+\W+\d/.test(text) ||
    (cells.length === 2 && /^\d/.test(text) && (digital === 2 || /^\d{1,3} /.test(text))) ||
    (isRow && digital > 0)
  );
}

/** The size in a sentence such as "The board has 64 cells" or "8x8 board". */
export function sizeInTitle(text: string): number | undefined {
  const [, rows, columns] = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/i.exec(text) ?? [];
  if (columns) return Number(rows) * Number(columns);
  const [, before, after] =
    /\b(\d{1,6})[ -](?:squares?|cells?|tiles?)\b|\bsize\D{1,12}(\d{1,6})\b/i.exec(text) ?? [];
  return (before ?? after) === undefined ? undefined : Number(before ?? after);
}
