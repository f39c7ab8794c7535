/** @type {import("dicehall/simulation").Strategy} */
export default function passWithOdds(table) {
  if (table.point === null) table.keep({ type: "pass", amount: table.unit });
  const odds = table.allowed({ type: "passOdds" });
  if (odds) table.bet({ type: "passOdds", amount: odds.max });
}
