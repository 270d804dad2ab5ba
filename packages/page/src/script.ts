import type { PageData } from "./data.ts";

/** The id of the script element that holds a page's data. */
export const DATA_ELEMENT = "page-data";

/** A long log's text comes in pieces, so that it need never be in memory whole. */
export type StreamedText = string | Iterable<string>;

/** Without a "<", nothing in a log can end the script or begin markup. */
const json = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

/** A page's data as JSON for its script element, in pieces. */
export function* dataAsScript({ logs, ...others }: PageData<StreamedText>): Generator<string> {
  yield json({ ...others, logs: [] }).slice(0, -"]}".length);
  for (const [index, { text, ...rest }] of logs.entries()) {
    yield `${index > 0 ? "," : ""}${json(rest).slice(0, -1)},"text":"`;
    for (const piece of typeof text === "string" ? [text] : text) yield json(piece).slice(1, -1);
    yield '"}';
  }
  yield "]}";
}
