// The bot of docs/guides/chat-bot.md, with fair dice and the default limits.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { importFrom } from "../../support/calls/guides.js";
import { CRAPS, everyItem } from "../../support/calls/http.js";

const { diceBot } = await importFrom("guides/chat-bot.md");
const app = await startApp({ RATE_LIMIT: "", ALLOW_LOADED_DICE: "" });

async function chat() {
  const owner = await app.signUp("Dice bot");
  const bot = diceBot(app.url, owner.token);
  const sent = [];
  /** Delivers a message twice at once. */
  async function say(user, text, { community = "north", date = "2030-01-07", name = user } = {}) {
    const message = {
      id: sent.filter((each) => each.community === community).length,
      community,
      user: { id: user, name },
      text,
      date,
    };
    sent.push(message);
    const [first, second] = await Promise.all([bot.reply(message), bot.reply(message)]);
    expect(second).toBe(first);
    return first;
  }
  return { owner, bot, sent, say };
}

const balanceIn = (reply) => Number(/Balance: (\d+)\.$/u.exec(reply)[1]);

test("members claim coins, wager and give, and each community has its weekly board", async () => {
  const { bot, say } = await chat();
  await bot.startWeek("north", "2030-01-07");
  for (const user of ["ana", "ana", "ben"]) await say(user, "/daily");
  await bot.startWeek("東京", "2030-01-07");
  for (const _ of [1, 2, 3]) await say("ana", "/daily", { community: "東京" });
  expect(await say("ana", "/craps 5", { community: "東京" })).toMatch(/Balance: (?:95|105)\.$/u);
  expect(await say("ana", "/craps")).toContain("Try /daily");
  expect(await say("ana", "/give ben 20")).toBe("You gave 20, and have 80.");
  expect(await say("ana", "/give ben 81")).toContain("The balance is 80");
  expect(await say("ana", "/give bne 20")).toContain("Name a member");
  expect(await say("ana", "/rich", { name: "Ana M" })).toBe("1. ben: 120\n2. Ana M: 80");

  const story = await say("ben", "/craps 50");
  expect(story).toMatch(/^ben rolled \d \+ \d/u);
  const net = balanceIn(story) - 120;
  expect(Math.abs(net)).toBe(50);
  expect([await say("ana", "/top"), await say("ben", "/rank"), await say("ana", "/rank")]).toEqual([
    `1. ben: ${net}`,
    `1. ben: ${net}`,
    "No scores yet.",
  ]);

  await bot.startWeek("north", "2030-01-14");
  expect(await say("ana", "/top")).toBe("No scores yet.");
});

test("a message that ended the game can be delivered again, also once the next game is open", async () => {
  const { owner, bot, sent, say } = await chat();
  await say("ana", "/daily");
  let reply = "Balance: 100.";
  while (balanceIn(reply) > 0) reply = await say("ana", `/craps ${balanceIn(reply)}`);
  const last = sent.at(-1);

  expect(await bot.reply(last)).toBe(reply);
  expect(await everyItem(owner, CRAPS)).toMatchObject([{ endReason: "bust" }]);

  await say("ana", "/daily", { date: "2030-01-08" });
  const balance = balanceIn(await say("ana", "/craps 10"));
  expect(await bot.reply(last)).toBe("That is done already.");
  expect(await everyItem(owner, CRAPS)).toMatchObject([{ status: "open" }, { status: "ended" }]);
  expect(await say("ana", "/rich")).toBe(`1. ana: ${balance}`);
});
