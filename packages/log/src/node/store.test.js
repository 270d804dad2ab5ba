import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { header, lines, moveAt, moves, text, unsealed } from "../../test/sample.js";
import { LogReader, linesOf } from "../index.ts";
import { LogFile, readChunks } from "./index.ts";

let [folder, path] = [];
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "dicetrace-test-"));
  path = join(folder, "game.jsonl");
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

const content = (file = path) => fs.readFileSync(file, "utf8");
const failure = (code) => Object.assign(new Error(code), { code });

async function resume(afterReading = () => {}) {
  const file = LogFile.hold(path);
  try {
    const reader = new LogReader(linesOf(readChunks(path)));
    const count = [...reader.moves].length;
    afterReading();
    return { file, count, warning: file.continueAfter(reader) };
  } catch (error) {
    file.close();
    throw error;
  }
}

async function playToEnd() {
  const { file, count, warning } = await resume();
  file.append(moves.slice(count), { sync: false });
  file.close();
  return warning;
}

/** The next write stores a few bytes, and the one after it fails. */
function fillDisk() {
  const write = fs.writeSync;
  vi.spyOn(fs, "writeSync")
    .mockImplementationOnce((fd, bytes) => write(fd, bytes, 0, 20))
    .mockImplementationOnce(() => {
      throw failure("ENOSPC");
    });
}

test("a log cut at any byte resumes to the same bytes, and its torn end is set aside", async () => {
  vi.spyOn(fs, "fsyncSync").mockImplementation(() => {});
  const bytes = Buffer.from(text);
  for (let length = Buffer.byteLength(lines[0]); length <= bytes.length; length++) {
    const cut = bytes.subarray(0, length);
    fs.writeFileSync(path, cut);
    const tornCopy = (await playToEnd())?.match(/set aside in (.*)\.$/)[1];
    expect(content(), `cut at ${length}`).toBe(text);
    expect(tornCopy !== undefined).toBe(bytes[length] !== 10 && bytes[length - 1] !== 10);
    if (!tornCopy) continue;
    expect(fs.readFileSync(tornCopy).equals(cut.subarray(cut.lastIndexOf(10) + 1))).toBe(true);
    fs.rmSync(tornCopy);
  }
});

test("a second torn end does not replace the first", async () => {
  for (const piece of ['{"a', '{"b']) {
    fs.writeFileSync(path, text + piece);
    await playToEnd();
  }
  expect(content(`${path}.torn`)).toEqual('{"a');
  expect(content(`${path}.torn-2`)).toEqual('{"b');
});

test("an unsealed log stays unsealed", async () => {
  fs.writeFileSync(path, unsealed.slice(0, unsealed.indexOf('{"seq":3')));
  await playToEnd();
  expect(content()).toBe(unsealed);
});

test.each([
  ["damaged", Buffer.from(`${text.replace("talk", "tale")}{"se`), /does not match its sum/],
  ["in UTF-16", Buffer.from(text, "utf16le"), /Use fork/],
])("a log that is %s is left untouched, and unlocked", async (_, bytes, message) => {
  fs.writeFileSync(path, bytes);
  await expect(resume()).rejects.toThrow(message);
  expect(fs.readFileSync(path).equals(bytes)).toBe(true);
  expect(fs.readdirSync(folder)).toEqual(["game.jsonl"]);
});

test("a move is synced if asked, after it is written", () => {
  const file = LogFile.create(path, { header, moves: [] }, false);
  const stored = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation(() => stored.push(content().split("\n").length - 2));
  file.append([moves[0]], { sync: false });
  file.append([moves[1]], { sync: true });
  expect(stored).toEqual([2]);
  file.close();
});

test("a full disk leaves the log as it was", () => {
  const file = LogFile.create(path, { header, moves }, false);
  fillDisk();
  expect(() => file.append([moveAt(5)], { sync: true })).toThrow(`cannot write ${path}: the disk is full.`);
  file.close();
  expect(content()).toBe(text);
});

test.each([false, true])(
  "a new log that cannot be finished leaves nothing, and replaces nothing (replace: %s)",
  (replace) => {
    if (replace) fs.writeFileSync(path, "old");
    function* failing() {
      fillDisk();
      yield* moves;
    }
    expect(() => LogFile.create(path, { header, moves: failing() }, replace)).toThrow("the disk is full");
    expect(fs.readdirSync(folder).map((name) => content(join(folder, name)))).toEqual(replace ? ["old"] : []);
  },
);

test.each([
  ["EACCES", "permission is denied"],
  ["EROFS", "the file system is read-only"],
])("a folder that says %s", (code, cause) => {
  vi.spyOn(fs, "openSync").mockImplementation(() => {
    throw failure(code);
  });
  expect(() => LogFile.create(path, { header, moves }, false)).toThrow(`cannot write ${path}: ${cause}.`);
});

test("a second writer is refused, also through a link, and reading needs no lock", async () => {
  const first = LogFile.create(path, { header, moves }, false);
  fs.symlinkSync(path, join(folder, "link"));
  await expect(resume()).rejects.toThrow(`is being written by process ${process.pid}`);
  expect(() => LogFile.create(join(folder, "link"), { header, moves: [] }, true)).toThrow(
    "a log has one writer",
  );
  expect([...linesOf(readChunks(path))]).toHaveLength(5);
  first.close();
  await playToEnd();
  expect(content()).toBe(text);
});

test("a writer that the lock did not stop is noticed before a move is added", () => {
  const file = LogFile.create(path, { header, moves: moves.slice(0, 3) }, false);
  fs.appendFileSync(path, `${lines[4]}\n`);
  expect(() => file.append([moves[3]], { sync: false })).toThrow("changed by another writer");
  file.close();
  expect(content()).toBe(text);
});

test("a dead writer's lock is taken over, but not one from another machine", async () => {
  const { pid } = spawnSync(process.execPath, ["-e", ""]);
  fs.writeFileSync(path, text);
  for (const lock of [JSON.stringify({ pid, host: hostname() }), ""]) {
    for (const name of [`${path}.lock`, `${path}.lock.lock`]) fs.writeFileSync(name, lock);
    await playToEnd();
    expect(fs.readdirSync(folder)).toEqual(["game.jsonl"]);
  }
  fs.writeFileSync(`${path}.lock`, JSON.stringify({ pid, host: "elsewhere" }));
  await expect(resume()).rejects.toThrow(/on elsewhere.*delete .*game.jsonl.lock/);
});

test.each([
  "# yarn lockfile v1\n",
  "",
  '{"pid": 2147483647}',
  '{"pid": 2147483647, "host": "a", "port": 80}',
])("another program's file under the lock's name is left alone: %j", (foreign) => {
  fs.writeFileSync(`${path}.lock`, foreign);
  expect(() => LogFile.create(path, { header, moves }, true)).toThrow("another program's file");
  expect(fs.readdirSync(folder)).toEqual(["game.jsonl.lock"]);
  expect(content(`${path}.lock`)).toBe(foreign);
});

test("a file that is replaced keeps its permissions", () => {
  for (const mode of [0o600, 0o664]) {
    fs.writeFileSync(path, "old");
    fs.chmodSync(path, mode);
    LogFile.create(path, { header, moves }, true).close();
    expect(fs.statSync(path).mode & 0o777).toBe(mode);
  }
});

test("a log that is replaced while it is read for resuming is left as it is", async () => {
  fs.writeFileSync(path, `${text}{"torn`);
  const resuming = resume(() => {
    fs.writeFileSync(`${path}.new`, text);
    fs.renameSync(`${path}.new`, path);
  });
  await expect(resuming).rejects.toThrow("was replaced");
  expect(content()).toBe(text);
});

test("a drive without hard links takes logs and locks too", () => {
  vi.spyOn(fs, "linkSync").mockImplementation(() => {
    throw failure("EPERM");
  });
  const file = LogFile.create(path, { header, moves }, false);
  expect(() => LogFile.create(path, { header, moves }, true)).toThrow("a log has one writer");
  file.close();
  expect(fs.readdirSync(folder)).toEqual(["game.jsonl"]);
  expect(content()).toBe(text);
});
