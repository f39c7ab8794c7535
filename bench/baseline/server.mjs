// The textbook way on Dicehall's own stack: one Prisma interactive transaction a roll, durable before it answers.
// It has no authentication and no logging, and its answers are tiny.
import { createHmac, randomBytes } from "node:crypto";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import Fastify from "fastify";
import { z } from "zod";

const url = process.env.DATABASE_URL;
const provider = url.startsWith("file:") ? "sqlite" : "postgresql";
const { PrismaClient } = await import(`./generated/${provider}/index.js`);
const db = new PrismaClient({
  adapter: provider === "sqlite" ? new PrismaBetterSqlite3({ url }) : new PrismaPg({ connectionString: url }),
  transactionOptions: { maxWait: 60_000, timeout: 60_000 },
});
if (provider === "sqlite") await db.$queryRawUnsafe("PRAGMA synchronous=FULL");

const Roll = z.object({ amount: z.int().positive() });
const app = Fastify();
app.get("/readyz", () => ({}));
app.post("/games/:id/rolls", (request) => {
  const id = Number(request.params.id);
  const { amount } = Roll.parse(request.body);
  return db.$transaction(async (tx) => {
    // Without the lock, two servers would corrupt balances.
    if (provider === "postgresql")
      await tx.$queryRaw`SELECT 1 FROM "Game" JOIN "Account" USING (id) WHERE id = ${id} FOR UPDATE`;
    const game = await tx.game.findUniqueOrThrow({ where: { id } });
    const account = await tx.account.findUniqueOrThrow({ where: { id } });
    const bytes = createHmac("sha256", JSON.parse(game.state).seed).update(String(game.seq)).digest();
    const dice = [(bytes[0] % 6) + 1, (bytes[1] % 6) + 1];
    const net = (dice[0] + dice[1]) % 2 ? amount : -amount;
    const roll = { seq: game.seq + 1, dice, net, balance: Number(account.balance) + net };
    await tx.game.update({
      where: { id },
      data: { seq: roll.seq, state: JSON.stringify({ seed: randomBytes(32).toString("hex") }) },
    });
    await tx.account.update({ where: { id }, data: { balance: roll.balance } });
    await tx.event.create({ data: { gameId: id, seq: roll.seq, body: JSON.stringify(roll) } });
    await tx.entry.create({ data: { accountId: id, amount: net, balance: roll.balance } });
    return roll;
  });
});
await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT) });
