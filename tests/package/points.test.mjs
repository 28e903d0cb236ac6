import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePoints } from "../../dist/index.js";

const CLEAN = [1.5, 2.5, -3, 40.25];

/** Each gives CLEAN, unless it comes with other coordinates. */
const READ = {
  "plain CSV": "1.5,2.5\n-3,40.25",
  "a spreadsheet's file":
    "\uFEFFRooms of level 3;;\r\n;;\r\nName;X;Y\r\nHall;1,5;2,5\r\n\r\n;;\r\nCrypt;-3;40,25\r\n",
  "copied cells": "1.5\t2.5\n-3\t40.25\n",
  "copied cells with decimal commas": "1,5\t2,5\n-3\t40,25\n",
  "old Mac line ends": "x,y\r1.5,2.5\r-3,40.25",
  "y before x, with other numbers": "id,Y,z,X\n7,2.5,9,1.5\n8,40.25,9,-3",
  "decorated names": "Position X (m),posY\n1.5,2.5\n-3,40.25",
  "Korean names": "이름,X좌표,Y좌표\n입구,1.5,2.5\n보스,-3,40.25",
  "a position beside a size": "size_x,size_y,pos_x,pos_y\n9,9,1.5,2.5\n9,9,-3,40.25",
  "a floor's x and z": "x,z\n1.5,2.5\n-3,40.25",
  "a row of units": "x,y\n(m),(m)\n1.5,2.5\n-3,40.25",
  "a row of totals": "name,x,y\na,1.5,2.5\nb,-3,40.25\nTotal,-1.5,42.75",
  "two files joined": "x,y\n1.5,2.5\ny,x\n40.25,-3",
  "quoted decimal commas": '"x","y"\n"1,5","2,5"\n"-3","40,25"',
  "a note of several lines": 'note,x,y\n"one,\n""two"" (8, 9)",1.5,2.5\n,-3,40.25',
  "a title that names x and y": "Room x and y positions\n1.5,2.5\n-3,40.25",
  "a title with a number": "Level 3\n1.5,2.5\n-3,40.25",
  "names and no header": "Room 1,1.5,2.5\nRoom 2,-3,40.25",
  "aligned columns": "  x      y\n  1.5    2.5\n -3     40.25",
  "spaces and decimal commas": "1,5 2,5\n-3 40,25",
  "NumPy's savetxt": "# y x\n2.5e+00 1.5e+00\n4.025e+01 -3.0e+00",
  "a Markdown table": "| x | y |\n|---|---:|\n| 1.5 | 2.5 |\n| -3 | 40.25 |",
  "a code fence": "```csv\n1.5,2.5\n-3,40.25\n```",
  comments: "# by hand\n1.5,2.5\n# 8,9\n// 8,9\n-3,40.25",
  "typographic digits": "＋１．５;2.5\n−3;40.25",
  "the element's attribute": "1.5,2.5 -3,40.25",
  "whole-number pairs": ["0,0 1,0", [0, 0, 1, 0]],
  "a wrapped attribute": ["0,0 1,0 0,1\n2,2", [0, 0, 1, 0, 0, 1, 2, 2]],
  "numbered rows": ["1,5,6\n2,7,8\n3,9,4", [5, 6, 7, 8, 9, 4]],
  "a z of zero": ["5,6,0\n7,8,0\n9,4,0", [5, 6, 7, 8, 9, 4]],
  "thousands, English": ['"1,234.5","2,000"', [1234.5, 2000]],
  "thousands, German": ["1.234,5;2.000", [1234.5, 2000]],
  "thousands, French and Swiss": ["1\u202f234,5;2'000", [1234.5, 2000]],
  "three decimals": ["1.234;2.000", [1.234, 2]],
  "three decimals after a comma": ["1,234;2,000", [1.234, 2]],
  "three decimals beside whole numbers": ["1.234,5", [1.234, 5]],
  "three decimals beside an ungrouped thousand": ["1.234\t5\n2000\t7", [1.234, 5, 2000, 7]],
  "full-width brackets": "Room （1.5，2.5）\nRoom (-3, 40.25)",
  "a terminal's colours":
    "\u001b[32mRoom (1.5, 2.5)\u001b[0m\nRoom (\u001b[1;31m-3\u001b[0m, 40.25)",
  "negative zero": ["-0,0", [-0, 0]],
  "Unity's console":
    "Room (1.50, 2.50)\nUnityEngine.Debug:Log (object)\nMap:Start () (at Assets/Map.cs:12)\n" +
    "Assets/Map.cs(12,5): warning CS0414\nRoom (-3.00, 40.25)",
  "Unity with decimal commas": "(1,5, 2,5, 0,0)\n(-3,0, 40,25, 0,0)",
  "a level floor in 3D": "(1.5, 1, 2.5)\n(-3, 1, 40.25)",
  "Unreal's log":
    "[2025.01.02-03.04.05:678][  0]LogTemp: X=1.500 Y=2.500 Z=7.000\nLogInit: done\n" +
    "[2025.01.02-03.04.05:679][  1]LogTemp: X=-3.000 Y=40.250 Z=7.000",
  "Unreal's copied property": "((X=1.5,Y=2.5),(X=-3,Y=40.25))",
  "a long log": `${"LogInit: loading\n".repeat(500)}X=1.5 Y=2.5\nY=40.25 X=-3`,
  "C# source": "new Vector2(1.5f, 2.5f), new Vector2(-3f, 40.25f),",
  "Python tuples": "[(1.5, 2.5), (-3, 40.25)]",
  "NumPy's print": "[[ 1.5   2.5 ]\n [-3.   40.25]]",
  "JavaScript objects": "[{ x: 1.5, y: 2.5 }, { x: -3, y: 40.25 }]",
  "flat JSON": "[1.5, 2.5, -3, 40.25]",
  "JSON pairs": "[[1.5, 2.5], [-3, 40.25]]",
  "JSON objects": '{"seed": 1, "rooms": [{"X": 1.5, "Y": "2.5"}, {"y": 40.25, "x": -3}]}',
  "JSON positions": '[{"size": [9, 9], "position": {"x": 1.5, "y": 2.5}}, {"pos": [-3, 40.25]}]',
  "JSON columns": '{"x": [1.5, -3], "y": [2.5, 40.25]}',
  "JSON by hand": '// rooms\n{"edges": [[0, 1]], "points": [[1.5, 2.5], [-3, 40.25],],}',
  "JSON Lines": '{"x": 1.5, "y": 2.5}\n\n{"x": -3, "y": 40.25}\n',
};

for (const [name, entry] of Object.entries(READ)) {
  const [text, expected] = Array.isArray(entry) ? entry : [entry, CLEAN];
  test(`reads ${name}`, () => assert.deepEqual(parsePoints(text), Float64Array.from(expected)));
}

/** The text, the line at fault and the cause. */
const REFUSE = [
  ["", undefined, /No points/],
  ["x,y\n", undefined, /No points/],
  [null, undefined, /string/],
  ["x\0,\0y\0", undefined, /UTF-8/],
  ["x,y\n1,2\n\n3,oops", 4, /"oops" is not a finite number/],
  ["x,y\nabc,def", 2, /"abc"/],
  ["y,x\n1;2", 2, /missing/],
  ["x,y\n1,2\n3,", 3, /missing/],
  ["x,y\n#N/A,#N/A\n1,2", 2, /#N\/A/],
  ["x,y\n1e999,2", 2, /1e999/],
  ["x,y\n0x10,2", 2, /0x10/],
  ["x,y\n1,5,2,5", 2, /2 columns.*4/],
  ["name x y\nHall 1 2\n3 4", 3, /3 columns.*2/],
  ["1,2\nx,y\n3,4", 1, /above the header/],
  ["x1,y1,x2,y2\n1,2,3,4", 1, /"x1" and "x2"/],
  ['note,x,y\n"a\nb",1,2\nc,3,?', 4, /"\?"/],
  ['x,y\n1,2\n"3,4\n5,6', 3, /quoted/],
  ["1,oops\n3,4", 1, /"1,oops"/],
  ["Hall oops 2\nCrypt 3 4", 1, /not a point/],
  ["NaN,NaN\n3,4", 1, /NaN/],
  ["1,2\n3\n5,6", 2, /missing/],
  ["oops,1,2\n3,4,5", 2, /3 numbers/],
  ["5,6,7\n8,9,1\n2,3,4", 1, /Add a header/],
  ["1,5,2,5", 1, /4 numbers/],
  ["1,5 2,5\n3,5 4,5", 1, /two points, or one/],
  ["1.5,oops 3.5,4.5", 1, /"oops"/],
  ["1.5,2.5 3.5,1.2.3", 1, /"1.2.3"/],
  ["1.5,a b,4.5", 1, /not a point/],
  ["0,0 1,0 2", 1, /"2"/],
  ["1\t2\n1,234\t5", 2, /"1,234".*thousands/],
  ["1,5;2.5\n1.234;3", 2, /thousands/],
  ["x\ty\n20\t7\n1.500\t-3", 3, /thousands.*"1500" or "1.5000"/],
  ["1.5;2.5\n3,4\n5,6", 1, /"1.5;2.5"/],
  ["1，2\n3,4", 1, /not a point/],
  ["Room (1, 2)\nRoom, 4)", 2, /not a point/],
  ["(1, 2)\n(3, oops)", 2, /oops/],
  ["(1, 2)\n(3, 4", 2, /"\(3, 4"/],
  ["(1, 2)\n3,4", 2, /"3,4"/],
  ["(1,5,2,5)", 1, /not a point/],
  ["at (1, 2) size (3, 4)", 1, /"at" and "size"/],
  ["X=1 Y=2\nX=3", 2, /"X=3"/],
  ["X=1 Y=2\nX=nan Y=4", 2, /"nan"/],
  ["[1,\n2,\n3]", 3, /missing/],
  ["[1,2,3", 1, /ends too early/],
  ["[[1, 2],\n[3, 4]\n", 2, /ends too early/],
  ["[\n[1, 2],\n[3, null]\n]", 3, /"null"/],
  ["[\n[1, 2],\n[3]\n]", 3, /"\[3\]"/],
  ['{"points": [\n{"x": 1, "y": 2},\n{"x": 3}]}', 3, /not a point/],
  ['[{"x": 1, "y": 2}\n{"x": 3, "y": 4}]', 2, /damaged/],
  ['{"x": 1, "y": 2}\n{"x": 3, "y"', 2, /ends too early/],
  ['{"a": [1, 2], "b": [3, 4]}', 1, /"a" and "b"/],
  ["[".repeat(100_000), undefined, /nested too deeply/],
];

for (const [text, line, cause] of REFUSE) {
  test(`refuses ${JSON.stringify(text).slice(0, 50)}`, () => {
    assert.throws(
      () => parsePoints(text),
      (error) => {
        assert.match(error.message, cause);
        assert.equal(error.line, line);
        assert.equal(error.text.en, error.message);
        assert.match(error.text.ko, /[가-힣]/);
        if (line) assert.match(error.message, new RegExp(`^Line ${line}: `));
        if (line) assert.match(error.text.ko, new RegExp(`^${line}번째 줄: `));
        return true;
      },
    );
  });
}

test("reads as many points as the limit, and refuses one more", () => {
  const list = (count) => `[${"1,2,".repeat(count - 1)}1,2]`;
  assert.equal(parsePoints(list(4_000_000)).length, 8_000_000);
  assert.throws(() => parsePoints(list(4_000_001)), /too many points.*4,000,000/);
});

test("refuses a text too large to read", () => {
  assert.throws(() => parsePoints("1".repeat(200_000_001)), /200,000,000 characters/);
  assert.throws(() => parsePoints(",".repeat(40_000_001)), /40,000,000 separators/);
});
