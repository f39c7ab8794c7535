// Checks that the document's examples are what the built app answers. With --write, makes them so.
import { checkOrWrite } from "../generated-file.mjs";
import { recordAnswers } from "./answers.mjs";
import { recordCommonMistakes, recordRateLimits } from "./common-mistakes.mjs";
import { recordMistakes, recordRefusalsBySettings } from "./problems.mjs";
import { OPERATOR_KEY, recording, withApp } from "./recorder.mjs";

await withApp({ ALLOW_LOADED_DICE: true }, recordAnswers);
// The mistakes come with successes of their own, which make poorer examples.
const answers = structuredClone(recording.answers);
await withApp({ ALLOW_LOADED_DICE: true }, recordMistakes);
await withApp({ SIGNUP: "closed" }, (send) => recordRefusalsBySettings(send, OPERATOR_KEY));
await withApp({ RATE_LIMIT: 0 }, recordCommonMistakes);
await withApp({ RATE_LIMIT: 60 }, (send) => recordRateLimits(send, 60), 0);

const text = `${JSON.stringify({ answers, problems: recording.problems }, null, 2)}\n`;
checkOrWrite("src/http/plugins/openapi-examples.json", text, "what the app answers");
