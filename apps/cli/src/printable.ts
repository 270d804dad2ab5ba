const UNSAFE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A tab is a space. Other control characters are shown as JSON would write them, which also keeps JSON valid. */
export const printable = (text: string): string =>
  text
    .replaceAll("\t", " ")
    .replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
