// Runs anew for each file, while the modules that it imports are shared by all the files of a worker.
import { afterAll } from "vitest";
import { cleanUp } from "../servers/database.js";

afterAll(cleanUp);
