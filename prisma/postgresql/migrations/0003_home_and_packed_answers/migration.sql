-- AlterTable
ALTER TABLE "StoredAnswer" ADD COLUMN     "holderId" TEXT,
ADD COLUMN     "line" INTEGER;

-- CreateTable
CREATE TABLE "Home" (
    "id" TEXT NOT NULL,
    "place" TEXT NOT NULL,

    CONSTRAINT "Home_pkey" PRIMARY KEY ("id")
);
