// Checks that the document's examples are what the built app answers. With --write, makes them so.
import { checkOrWrite } from "../generated-file.mjs";
import { recordAnswers } from "./answers.mjs";
import { recordMistakes, recordRefusalsBySettings } from "./problems.mjs";
import { OPERATOR_KEY, recording, withApp } from "./recorder.mjs";

await withApp({ ALLOW_LOADED_DICE: true }, recordAnswers);
// The mistakes come with successes of their own, which make poorer examples.
const answers = structuredClone(recording.answers);
await withApp({ ALLOW_LOADED_DICE: true }, recordMistakes);
await withApp({ SIGNUP: "closed", RATE_LIMIT: 2 }, (send) => recordRefusalsBySettings(send, OPERATOR_KEY));

const text = `${JSON.stringify({ answers, problems: recording.problems }, null, 2)}\n`;
checkOrWrite("src/http/plugins/openapi-examples.json", text, "what the app answers");
