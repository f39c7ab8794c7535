import { expect, test } from "vitest";
import { inTables } from "../../src/web/class/teacher/grouping.js";
import { guessReading, namesIn, rowsIn } from "../../src/web/class/teacher/pasted.js";

test.each([
  ["one column with gaps", "Ana\r\n\r\n  Ben \n\u200B\n李明\n", ["Ana", "Ben", "李明"]],
  ["a heading", "Pupil name\nAna\nBen", ["Ana", "Ben"]],
  [
    "headed columns",
    "ID\tSurname\tFirst name\tClass\n1\tRuiz\tAna\t3A\n2\tOkafor\tBen\t3A",
    ["Ana Ruiz", "Ben Okafor"],
  ],
  ["columns with no headings", "1\tAna\tRuiz\tF\n2\tBen\tOkafor\tM", ["Ana Ruiz", "Ben Okafor"]],
  ["a column that is not a surname", "Ana\tRed\nBen\tRed\nCleo\tBlue\nDev\tBlue", ["Ana", "Ben", "Cleo", "Dev"]],
  ["an address beside the name", "Ana\tana@school.test\nBen\tben@school.test", ["Ana", "Ben"]],
  ["a comma in each name", "Ruiz, Ana\nOkafor, Ben", ["Ruiz, Ana", "Okafor, Ben"]],
  ["a CSV file", 'Name,Age\n"Ruiz, Ana",7\nBen,8', ["Ruiz, Ana", "Ben"]],
  ["one line", "Ana, Ben, Cleo", ["Ana", "Ben", "Cleo"]],
  ["a cell of two lines", '"Ana\nRuiz"\nBen', ["Ana Ruiz", "Ben"]],
  ["a stray quotation mark", '"Bo" Li\nBen\nCleo', ['"Bo" Li', "Ben", "Cleo"]],
  ["a sheet with a title", "Autumn register\t\nLast name\tFirst name\nRuiz\tAna", ["Ana Ruiz"]],
  ["another language", "姓名\t年龄\n李明\t7\n王芳\t8", ["李明", "王芳"]],
  ["one row of a sheet", "Ana\tBen\tCleo\n", ["Ana", "Ben", "Cleo"]],
  ["notes beside the names", "Ana\tpeanut allergy\nBen\tdyslexia\nCleo\tEAL", ["Ana", "Ben", "Cleo"]],
  ["a sheet with parents", "Pupil\tParent first name\tParent last name\nAna\tEva\tRuiz", ["Ana"]],
  ["a sheet with the class first", "Class name\tPupil name\nOak\tAna\nOak\tBen", ["Ana", "Ben"]],
  ["several lines of names", "Ana, Ben, Cleo\nDev, Eli, Fay", ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]],
  ["one column with a title", "Year 3 Oak\nName\nAna\nBen", ["Ana", "Ben"]],
  ["nothing", " \n\t\n", []],
])("names are found in %s", (_, pasted, names) => {
  const rows = rowsIn(pasted);
  expect(namesIn(rows, guessReading(rows))).toEqual(names);
});

test("tables seat everyone once, evenly, and leave nobody alone", () => {
  for (let count = 2; count <= 40; count++)
    for (let size = 2; size <= 10; size++) {
      const children = Array.from({ length: count }, (_, index) => index);
      const tables = inTables(children, size);
      const sizes = tables.map(({ length }) => length);
      expect(tables.flat()).toEqual(children);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(size, 3));
    }
});
