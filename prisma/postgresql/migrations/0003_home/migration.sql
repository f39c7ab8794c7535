-- CreateTable
CREATE TABLE "Home" (
    "id" TEXT NOT NULL,
    "place" TEXT NOT NULL,

    CONSTRAINT "Home_pkey" PRIMARY KEY ("id")
);
