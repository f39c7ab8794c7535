-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "otherAccountId" TEXT;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN "managerId" TEXT;

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "board" TEXT NOT NULL,
    "group" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "startedMs" BIGINT NOT NULL,
    "endedMs" BIGINT
);

-- CreateTable
CREATE TABLE "LobbySpot" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "expiresMs" BIGINT NOT NULL,
    CONSTRAINT "LobbySpot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Token" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "name" TEXT,
    "gameId" TEXT,
    "gameType" TEXT,
    "createdMs" BIGINT NOT NULL,
    "expiresMs" BIGINT,
    CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
-- An older token's id sorts before any new one. Its age was not recorded, so it gets its player's.
INSERT INTO "new_Token" ("hash", "id", "playerId", "gameId", "gameType", "createdMs")
SELECT "hash", 'tok_00' || lower(hex(randomblob(12))), "playerId", "gameId",
    (SELECT "type" FROM "Game" WHERE "id" = "gameId"),
    COALESCE((SELECT "createdMs" FROM "Player" WHERE "id" = "playerId"), 0)
FROM "Token";
DROP TABLE "Token";
ALTER TABLE "new_Token" RENAME TO "Token";
CREATE INDEX "Token_playerId_gameId_idx" ON "Token"("playerId", "gameId");
CREATE INDEX "Token_playerId_id_idx" ON "Token"("playerId", "id");
CREATE INDEX "Token_gameId_idx" ON "Token"("gameId") WHERE "gameId" IS NOT NULL;
CREATE INDEX "Token_expiresMs_idx" ON "Token"("expiresMs") WHERE "expiresMs" IS NOT NULL;
CREATE TABLE "new_Stat" (
    "playerId" TEXT NOT NULL,
    "seasonId" TEXT NOT NULL DEFAULT '',
    "name" TEXT NOT NULL,
    "value" BIGINT NOT NULL,
    "board" TEXT,
    "group" TEXT,

    PRIMARY KEY ("playerId", "seasonId", "name"),
    CONSTRAINT "Stat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Stat" ("board", "group", "name", "playerId", "value") SELECT "board", "group", "name", "playerId", "value" FROM "Stat";
DROP TABLE "Stat";
ALTER TABLE "new_Stat" RENAME TO "Stat";
CREATE INDEX "Stat_seasonId_name_board_value_playerId_idx" ON "Stat"("seasonId", "name", "board", "value", "playerId") WHERE "board" IS NOT NULL;
CREATE INDEX "Stat_seasonId_name_board_group_value_playerId_idx" ON "Stat"("seasonId", "name", "board", "group", "value", "playerId") WHERE "group" IS NOT NULL;
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Season_board_id_idx" ON "Season"("board", "id");

-- CreateIndex
CREATE INDEX "Season_board_group_id_idx" ON "Season"("board", "group", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Season_board_group_key" ON "Season"("board", "group") WHERE "endedMs" IS NULL;

-- CreateIndex
CREATE INDEX "LobbySpot_type_gameId_idx" ON "LobbySpot"("type", "gameId");

-- CreateIndex
CREATE INDEX "LobbySpot_expiresMs_idx" ON "LobbySpot"("expiresMs");

-- CreateIndex
CREATE INDEX "Player_externalId_id_idx" ON "Player"("externalId", "id") WHERE "externalId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Player_group_id_idx" ON "Player"("group", "id") WHERE "group" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Member_managerId_type_gameId_idx" ON "Member"("managerId", "type", "gameId") WHERE "managerId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Member_managerId_type_status_gameId_idx" ON "Member"("managerId", "type", "status", "gameId") WHERE "managerId" IS NOT NULL;

-- Put the games of managed players on their managers' lists.
UPDATE "Member" SET "managerId" = player."managerId"
FROM "Player" AS player WHERE player."id" = "playerId" AND player."managerId" IS NOT NULL;

-- Put managed players on their managers' coin boards.
INSERT INTO "Stat" ("playerId", "name", "value", "board", "group")
SELECT "id", 'coins',
    (SELECT COALESCE(SUM(CAST("balance" + "inPlay" AS BIGINT)), 0) FROM "Account" WHERE "playerId" = player."id"),
    "managerId", "group"
FROM "Player" AS player WHERE "managerId" IS NOT NULL;

-- Keep each open public game in the lobby for an hour after its last action.
INSERT INTO "LobbySpot" ("gameId", "type", "expiresMs")
SELECT "id", "type",
    COALESCE((SELECT "atMs" FROM "Action" WHERE "gameId" = game."id" ORDER BY "lastSeq" DESC LIMIT 1), 0) + 3600000
FROM "Game" AS game WHERE "visibility" = 'public' AND "status" = 'open';
