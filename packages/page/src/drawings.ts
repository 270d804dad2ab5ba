// A board looks much the same at every step, so a page holds the first drawing whole, and of the others what differs.

/** SVG in full, or what stands between the first drawing's first `head` and last `tail` characters. */
export type Drawing = string | { head: number; middle: string; tail: number };

export function drawingFrom(first: string, svg: string): Drawing {
  const most = Math.min(first.length, svg.length);
  let head = 0;
  while (head < most && first.charCodeAt(head) === svg.charCodeAt(head)) head++;
  const fromEnd = (text: string, back: number) => text.charCodeAt(text.length - 1 - back);
  let tail = 0;
  while (head + tail < most && fromEnd(first, tail) === fromEnd(svg, tail)) tail++;
  return { head, middle: svg.slice(head, svg.length - tail), tail };
}

export function svgAt(steps: readonly { drawing?: Drawing }[], step: number): string | undefined {
  const drawing = steps[step]?.drawing;
  if (typeof drawing !== "object") return drawing;
  const first = steps[0]!.drawing as string;
  return first.slice(0, drawing.head) + drawing.middle + first.slice(first.length - drawing.tail);
}
