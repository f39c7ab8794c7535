import { beforeAll, expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import {
  createClass,
  downloadCsv,
  endLesson,
  follow,
  linkOf,
  main,
  playRound,
  scan,
  startLesson,
  teacherOf,
} from "./support/class.js";
import { button, enterAs, expectAccessible, expectText, openPage, panel, play, press } from "./support/pages.js";

const REFUSED = /status of 40[19]|status of 422/u;
const SHEET = "No.\tName\tAge\n1\tAna\t7\n\n2\t=1+1\t7\n3\tSam\t8\n4\t李明\t7\n5\tSam\t7\n";
const SIX = "Ana\nBen\nCleo\nDev\nEli\nFay";

let server;
beforeAll(async () => {
  server = await startApp({ LOG_LEVEL: "trace" });
});

const tokenOf = (page) => page.evaluate(() => localStorage.getItem("dicehall.token"));
const rowOf = (page, name) => page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });

async function otherDevice(teacher, options?) {
  const page = await openPage(server, "/#/class", options);
  await page.getByText("I already have a token").click();
  await page.getByLabel("Token").fill(await tokenOf(teacher));
  await press(page, "Sign in");
  await page.getByRole("link", { name: "3/Oak" }).click();
  return page;
}

async function read(teacher, path) {
  const headers = { authorization: `Bearer ${await tokenOf(teacher)}` };
  return (await (await fetch(`${server.url}/v1/${path}`, { headers })).json()).data;
}

test("two lessons a week apart, on two devices, with a class list that changes", async () => {
  const teacher = await teacherOf(server, SHEET);
  await expectText(main(teacher), "5 children at 2 tables");
  await expectAccessible(teacher);
  await teacher.getByLabel("Dice").selectOption("3");
  await teacher.getByLabel("Sam (2)").uncheck();
  const streams = [];
  teacher.on("request", (request) => request.url().includes("/stream") && streams.push(request.url()));
  await startLesson(teacher, 2);
  await expectAccessible(teacher);
  const link = await scan(teacher, 1);
  expect(link).toBe(await linkOf(teacher, 1));

  const tablet = await openPage(server, link, { expected: REFUSED });
  await follow(teacher, "Lesson");
  await expectText(panel(teacher, "Not playing"), "Sam (2)");
  await playRound(tablet, 2);
  await expectText(panel(teacher, "Table 1"), "1 point");
  await expectText(panel(teacher, "Table 2"), "Not started yet");
  expect(streams).toHaveLength(1);
  await expectAccessible(teacher);
  await expectAccessible(tablet);
  await endLesson(teacher);
  await expectText(main(tablet), "The lesson has ended");
  await tablet.reload();
  await expectText(main(tablet), "The lesson has ended");
  await expectText(main(await openPage(server, link, { expected: REFUSED })), "This link no longer works");
  await expectText(rowOf(teacher, "Ana"), "in 1 round Best number 1 of 1 (100%)");

  server.advance(7 * 24 * 3600);
  const laptop = await otherDevice(teacher);
  await follow(laptop, "Children");
  await press(laptop, "Rename Ana");
  await laptop.getByLabel("New name").fill("Anna");
  await press(laptop, "Save");
  for (const name of ["=1+1", "李明"]) {
    await press(laptop, `Remove ${name}`);
    await press(laptop, "Yes, remove");
    await expectText(panel(laptop, "No longer in the class"), name);
  }
  await press(laptop, "Add children");
  await laptop.getByLabel("Children's names").fill("Sam\n=1+1\nZoë");
  await expectText(laptop.getByRole("dialog"), "Sam already in the class =1+1 comes back Zoë new");
  await press(laptop, "Add to class");
  await panel(laptop, "5 children").waitFor();
  await expectAccessible(laptop);
  await follow(laptop, "Lesson");
  expect(await laptop.getByLabel("Dice").inputValue()).toBe("3");
  await startLesson(laptop);
  await tablet.goto(await linkOf(laptop, 1));
  await playRound(tablet, 3);
  await endLesson(laptop);
  await expectText(rowOf(laptop, "Sam"), "(100%) No finished round");
  await expectAccessible(laptop);

  const { text, rows } = await downloadCsv(laptop);
  expect(text.startsWith("\uFEFFName,")).toBe(true);
  expect(rows.map((row) => [row.Name, row.Rounds, row["Last lesson: Rounds"]])).toEqual([
    ["Anna", "1", "1"],
    ["'=1+1", "1", "1"],
    ["Sam", "1", ""],
    ["Sam (2)", "", ""],
    ["Zoë", "", ""],
  ]);
});

test("a tablet keeps its token to itself, leaves its own player alone, and says when its link expires", async () => {
  const teacher = await teacherOf(server, SIX);
  await startLesson(teacher);
  const link = await linkOf(teacher, 1);
  const token = link.split("/").at(-1);
  await teacher.reload();
  expect(await linkOf(teacher, 1)).toBe(link);

  const tablet = await enterAs(server, "Owner", { expected: REFUSED });
  const sent = [];
  tablet.on("request", (request) => sent.push(`${request.url()} ${request.headers().referer}`));
  await tablet.goto(link);
  await button(tablet, "Roll the dice").waitFor();
  expect(tablet.url()).not.toContain(token);
  await tablet.reload();
  await button(tablet, "Roll the dice").waitFor();
  expect(await tablet.locator("body").innerText()).not.toMatch(/Owner|Ms Ito|Invite|Rename|Remove|Take a seat|Add/u);
  expect(await tablet.getByRole("link").count()).toBe(0);
  expect(server.log.join()).toContain("/tokens/");
  expect([...sent, ...server.log].join()).not.toContain(token);

  server.advance(3 * 3600 + 1);
  await expectText(main(tablet), "It has expired");
  await expect.poll(() => linkOf(teacher, 1)).not.toBe(link);
  await tablet.goto(await linkOf(teacher, 1));
  await button(tablet, "Roll the dice").waitFor();
  await tablet.goto("/");
  await expectText(main(tablet), "Hello, Owner");
});

test("a start that is cut off is finished by a reload, and a second start or end does no harm", async () => {
  const teacher = await teacherOf(server, SIX, { expected: /ERR_FAILED|status of 40[49]/u });
  const late = await otherDevice(teacher, { expected: /status of (?:40[49]|422)/u });
  await button(late, "Start lesson").waitFor();
  // The second device is slow, and hears nothing of the lesson until it has tried to start its own.
  const { promise: started, resolve } = deferred();
  await late.route("**/v1/seasons*", (route) => started.then(() => route.continue()));
  await press(late, "Start lesson");

  let posts = 0;
  await teacher.route("**/beat-that/games", (route) =>
    route.request().method() === "POST" && ++posts > 1 ? route.abort() : route.continue(),
  );
  await teacher.getByLabel("Children at a table").selectOption("2");
  await press(teacher, "Start lesson");
  await expect.poll(() => posts).toBeGreaterThan(1);
  await teacher.goto("about:blank");
  await teacher.unrouteAll();
  await teacher.goBack();
  await panel(teacher, "Table 3").waitFor();
  resolve();
  await late.getByLabel("Link for Table 3").waitFor();
  expect(await read(teacher, "seasons")).toHaveLength(1);
  expect(await read(teacher, "beat-that/games")).toHaveLength(3);

  for (const page of [teacher, late]) await press(page, "End lesson");
  const ended = deferred();
  await late.route("**/v1/seasons*", (route) => ended.promise.then(() => route.continue()));
  await press(teacher, "Yes, end lesson");
  await panel(teacher, "Results").waitFor();
  await press(late, "Yes, end lesson");
  ended.resolve();
  await panel(late, "Results").waitFor();
  expect(await read(teacher, "beat-that/games?status=open")).toEqual([]);
  expect(await read(teacher, "players/me/tokens")).toHaveLength(1);
});

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test("a latecomer is seated, a child who goes home holds nobody up, and other play stays out", async () => {
  const teacher = await teacherOf(server, "Ana\nBen\nCleo");
  await teacher.getByLabel("Cleo").uncheck();
  await startLesson(teacher);
  const tablet = await openPage(server, await linkOf(teacher, 1));
  await follow(teacher, "Lesson");
  await press(teacher, "Seat Cleo");
  await press(teacher, "Save");
  await expectText(panel(tablet, "Scoreboard"), "Cleo");
  await press(tablet, "Roll the dice");
  await press(teacher, "Move Ana");
  await press(teacher, "Save");
  await expectText(main(tablet), "Ben's turn");

  await createClass(teacher, "Elm", "Ana\nBen");
  await follow(teacher, "Dicehall");
  await play(teacher, "Beat That");
  await teacher.getByLabel("Another player on this screen").fill("Ben");
  await press(teacher, "Add");
  await expectText(panel(teacher, "Scoreboard"), "Ben");
  await playRound(teacher, 2);
  await teacher.goto("/#/class/3%2FOak/results");
  await expectText(rowOf(teacher, "Ben"), "No finished round");

  await follow(teacher, "Children");
  await press(teacher, "Delete class");
  await press(teacher, "Yes, delete for good");
  await panel(teacher, "New class").waitFor();
  expect((await read(teacher, "players")).map(({ group }) => group).toSorted()).toEqual(["Elm", "Elm", null]);
});

test("a table that has finished plays again, and a lesson's table seats nobody from outside the class", async () => {
  const teacher = await teacherOf(server, "Ana Ruiz\nBen Okafor");
  await teacher.getByLabel("Rounds").selectOption("3");
  await startLesson(teacher);
  const tablet = await openPage(server, await linkOf(teacher, 1));
  for (const ending of ["Play again", "Play again", "Your teacher can start another game."])
    await playRound(tablet, 2, ending);

  await follow(teacher, "Lesson");
  await press(teacher, "Play again at Table 1");
  await press(teacher, "Yes, play again");
  await expectText(panel(teacher, "Table 2"), "Ben Okafor");
  await follow(teacher, "Open Table 2");
  await button(teacher, "Roll the dice").waitFor();
  expect(await main(teacher).innerText()).not.toMatch(/Another player|End game|Take a seat/u);
  await follow(teacher, "Back to your classes");
});

test("the class's code loads only when opened, and on this computer's own address it says what to do", async () => {
  const teacher = await enterAs(server, "Ms Ito", { baseURL: server.url.replace("127.0.0.1", "localhost") });
  const scripts = () =>
    teacher.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toMatch(/teacher|tablet/u);
  await createClass(teacher, "Oak", "Ana");
  expect(await scripts()).toMatch(/teacher/u);
  await startLesson(teacher);
  await expectText(main(teacher), "Tablets cannot open these codes yet");
  await teacher.getByLabel("This computer's network address").fill("classroom.test");
  await press(teacher, "Use it");
  await expectText(main(teacher), "The codes lead to");
  const link = await scan(teacher, 1);
  expect(link).toContain("//classroom.test:");
  await expectText(panel(await openPage(server, link), "Scoreboard"), "Computer");
});

test("under a base path, a class whose code failed to load recovers, and its links lead there", async () => {
  const under = await startApp({ BASE_PATH: "/dice" });
  const teacher = await enterAs(under, "Ms Ito", { path: "/dice/", expected: /ERR_FAILED/u });
  await teacher.route("**/assets/teacher-*.js", (route) => route.abort(), { times: 1 });
  await createClass(teacher, "Oak", "Ana\nBen");
  await startLesson(teacher);
  const tablet = await openPage(under, await linkOf(teacher, 1));
  await expectText(panel(tablet, "Scoreboard"), "Ana 0 Ben 0");
  expect(tablet.url()).toMatch(/\/dice\/#\/table$/u);
});
