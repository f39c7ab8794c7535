-- DropIndex
DROP INDEX "Stat_name_board_value_playerId_idx";

-- DropIndex
DROP INDEX "Stat_name_board_group_value_playerId_idx";

-- AlterTable
ALTER TABLE "Token" ADD COLUMN     "createdMs" BIGINT,
ADD COLUMN     "expiresMs" BIGINT,
ADD COLUMN     "gameType" TEXT,
ADD COLUMN     "id" TEXT,
ADD COLUMN     "name" TEXT;

-- An older token's id sorts before any new one. Its age was not recorded, so it gets its player's.
UPDATE "Token" SET "id" = 'tok_00' || left(md5("hash"), 24),
    "gameType" = (SELECT "type" FROM "Game" WHERE "Game"."id" = "gameId"),
    "createdMs" = COALESCE((SELECT "createdMs" FROM "Player" WHERE "Player"."id" = "playerId"), 0);
ALTER TABLE "Token" ALTER COLUMN "id" SET NOT NULL, ALTER COLUMN "createdMs" SET NOT NULL;

-- AlterTable
ALTER TABLE "Stat" DROP CONSTRAINT "Stat_pkey",
ADD COLUMN     "seasonId" TEXT NOT NULL DEFAULT '',
ADD CONSTRAINT "Stat_pkey" PRIMARY KEY ("playerId", "seasonId", "name");

-- AlterTable
ALTER TABLE "Entry" ADD COLUMN     "otherAccountId" TEXT;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "managerId" TEXT;

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "group" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "startedMs" BIGINT NOT NULL,
    "endedMs" BIGINT,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LobbySpot" (
    "gameId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "expiresMs" BIGINT NOT NULL,

    CONSTRAINT "LobbySpot_pkey" PRIMARY KEY ("gameId")
);

-- CreateIndex
CREATE INDEX "Season_board_id_idx" ON "Season"("board", "id");

-- CreateIndex
CREATE INDEX "Season_board_group_id_idx" ON "Season"("board", "group", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Season_board_group_key" ON "Season"("board", "group") WHERE ("endedMs" IS NULL);

-- CreateIndex
CREATE INDEX "LobbySpot_type_gameId_idx" ON "LobbySpot"("type", "gameId");

-- CreateIndex
CREATE INDEX "LobbySpot_expiresMs_idx" ON "LobbySpot"("expiresMs");

-- CreateIndex
CREATE INDEX "Player_externalId_id_idx" ON "Player"("externalId", "id") WHERE ("externalId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Player_group_id_idx" ON "Player"("group", "id") WHERE ("group" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Token_playerId_id_idx" ON "Token"("playerId", "id");

-- CreateIndex
CREATE INDEX "Token_expiresMs_idx" ON "Token"("expiresMs") WHERE ("expiresMs" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Stat_seasonId_name_board_value_playerId_idx" ON "Stat"("seasonId", "name", "board", "value", "playerId") WHERE ("board" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Stat_seasonId_name_board_group_value_playerId_idx" ON "Stat"("seasonId", "name", "board", "group", "value", "playerId") WHERE ("group" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Member_managerId_type_gameId_idx" ON "Member"("managerId", "type", "gameId") WHERE ("managerId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Member_managerId_type_status_gameId_idx" ON "Member"("managerId", "type", "status", "gameId") WHERE ("managerId" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "LobbySpot" ADD CONSTRAINT "LobbySpot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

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
