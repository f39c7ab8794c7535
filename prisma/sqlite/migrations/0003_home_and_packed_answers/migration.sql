-- AlterTable
ALTER TABLE "StoredAnswer" ADD COLUMN "holderId" TEXT;
ALTER TABLE "StoredAnswer" ADD COLUMN "line" INTEGER;

-- CreateTable
CREATE TABLE "Home" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "place" TEXT NOT NULL
);
