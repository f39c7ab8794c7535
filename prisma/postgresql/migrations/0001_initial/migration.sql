-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameRevision" INTEGER NOT NULL,
    "managerId" TEXT,
    "externalId" TEXT,
    "group" TEXT,
    "managedCount" INTEGER NOT NULL,
    "deleted" BOOLEAN NOT NULL,
    "createdMs" BIGINT NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FormerName" (
    "playerId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "expiresMs" BIGINT NOT NULL,

    CONSTRAINT "FormerName_pkey" PRIMARY KEY ("playerId","revision")
);

-- CreateTable
CREATE TABLE "Token" (
    "hash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "gameId" TEXT,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Stat" (
    "playerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "value" BIGINT NOT NULL,
    "board" TEXT,
    "group" TEXT,

    CONSTRAINT "Stat_pkey" PRIMARY KEY ("playerId","name")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "balance" BIGINT NOT NULL,
    "inPlay" BIGINT NOT NULL,
    "version" BIGINT NOT NULL,
    "createdMs" BIGINT NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "accountId" TEXT NOT NULL,
    "seq" BIGINT NOT NULL,
    "atMs" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "gameId" TEXT,
    "note" TEXT,
    "balanceChange" BIGINT NOT NULL,
    "inPlayChange" BIGINT NOT NULL,
    "balance" BIGINT NOT NULL,
    "inPlay" BIGINT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("accountId","seq")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "inviteCode" TEXT NOT NULL,
    "deadlineMs" BIGINT,
    "playerIds" TEXT NOT NULL,
    "accountIds" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "playerId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "externalId" TEXT,
    "hosts" BOOLEAN NOT NULL,
    "sits" BOOLEAN NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("gameId","playerId")
);

-- CreateTable
CREATE TABLE "Action" (
    "gameId" TEXT NOT NULL,
    "lastSeq" BIGINT NOT NULL,
    "atMs" BIGINT NOT NULL,
    "events" TEXT NOT NULL,

    CONSTRAINT "Action_pkey" PRIMARY KEY ("gameId","lastSeq")
);

-- CreateTable
CREATE TABLE "StoredAnswer" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "expiresMs" BIGINT NOT NULL,
    "answer" BYTEA NOT NULL,

    CONSTRAINT "StoredAnswer_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Player_managerId_id_idx" ON "Player"("managerId", "id");

-- CreateIndex
CREATE INDEX "Player_managerId_group_id_idx" ON "Player"("managerId", "group", "id");

-- CreateIndex
CREATE INDEX "Player_name_idx" ON "Player"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Player_managerId_externalId_key" ON "Player"("managerId", "externalId");

-- CreateIndex
CREATE INDEX "FormerName_expiresMs_idx" ON "FormerName"("expiresMs");

-- CreateIndex
CREATE INDEX "Token_playerId_gameId_idx" ON "Token"("playerId", "gameId");

-- CreateIndex
CREATE INDEX "Token_gameId_idx" ON "Token"("gameId") WHERE ("gameId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Stat_name_board_value_playerId_idx" ON "Stat"("name", "board", "value", "playerId") WHERE ("board" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Stat_name_board_group_value_playerId_idx" ON "Stat"("name", "board", "group", "value", "playerId") WHERE ("group" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Account_playerId_id_idx" ON "Account"("playerId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Game_inviteCode_key" ON "Game"("inviteCode");

-- CreateIndex
CREATE INDEX "Game_type_visibility_status_id_idx" ON "Game"("type", "visibility", "status", "id");

-- CreateIndex
CREATE INDEX "Game_deadlineMs_idx" ON "Game"("deadlineMs") WHERE ("deadlineMs" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Member_playerId_type_gameId_idx" ON "Member"("playerId", "type", "gameId");

-- CreateIndex
CREATE INDEX "Member_playerId_type_status_gameId_idx" ON "Member"("playerId", "type", "status", "gameId");

-- CreateIndex
CREATE INDEX "Member_playerId_externalId_type_gameId_idx" ON "Member"("playerId", "externalId", "type", "gameId");

-- CreateIndex
CREATE INDEX "StoredAnswer_expiresMs_idx" ON "StoredAnswer"("expiresMs");

-- AddForeignKey
ALTER TABLE "FormerName" ADD CONSTRAINT "FormerName_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stat" ADD CONSTRAINT "Stat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Action" ADD CONSTRAINT "Action_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
