import assert from "node:assert/strict";
import { test } from "node:test";
import { sourcesOf, sqlOf } from "./mappings";

const range = (line: number, from: number, to: number) => ({
  start: { line, character: from },
  end: { line, character: to },
});
const select = { uri: "file:///model.sql", range: range(2, 0, 6) };
const call = { uri: "file:///model.sql", range: range(3, 3, 12) };
const body = { uri: "file:///macro.sql", range: range(1, 2, 10) };
const mappings = [
  { range: range(0, 2, 8), source: select, callers: [] },
  { range: range(0, 9, 17), source: body, callers: [call] },
];

void test("SQL leads to the macro that wrote it, and then to the call", () => {
  assert.deepEqual(sourcesOf(mappings, { line: 0, character: 10 }), [body, call]);
});

void test("indentation goes with the first SQL of its line", () => {
  assert.deepEqual(sourcesOf(mappings, { line: 0, character: 0 }), [select]);
});

void test("a line that nothing wrote leads nowhere", () => {
  assert.deepEqual(sourcesOf(mappings, { line: 1, character: 0 }), []);
});

void test("a call and the macro's body both lead to its SQL", () => {
  assert.deepEqual(sqlOf(mappings, call.uri, 3), [range(0, 9, 17)]);
  assert.deepEqual(sqlOf(mappings, body.uri, 1), [range(0, 9, 17)]);
  assert.deepEqual(sqlOf(mappings, body.uri, 3), []);
});
