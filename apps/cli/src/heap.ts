/** For long work. V8 would let the heap grow to four times what is kept before it collects the rest. */
export function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=20");
}
